"""A pytest plugin that keeps every core busy until the last test."""

import os

import pytest

# Each worker starts with one of these lists of long tests, named by the start of their ids. The wire tests
# stay together, as each worker that runs one must start a fork server. mypy is slow until it has a cache.
_LONG_TESTS = (
    ("tests/wire/",),
    ("tests/simulation/",),
    ("tests/core/test_public_types.py::test_mypy", "tests/browser/"),
)


@pytest.hookimpl(wrapper=True, optionalhook=True)
def pytest_xdist_auto_num_workers():
    """Add a worker to `-n auto`, as there is usually one that only waits for a process or for the disk."""
    cores = yield
    return cores if "PYTEST_XDIST_AUTO_NUM_WORKERS" in os.environ else cores + 1


@pytest.hookimpl(trylast=True)
def pytest_collection_modifyitems(config, items):
    """Have the workers start with the long tests, so that the run ends on short ones.

    `--dist worksteal` cuts the list into one slice a worker, the shorter slices first. A worker that has
    finished takes tests from the end of another's slice. Neighbours stay together, as they share caches.
    """
    if not (workers := getattr(config, "workerinput", {}).get("workercount")):
        return
    long = [[item for item in items if item.nodeid.startswith(starts)] for starts in _LONG_TESTS]
    ordered = [item for item in items if not item.nodeid.startswith(sum(_LONG_TESTS, ()))]
    for place, tests in enumerate(long):
        start = sum((len(items) + worker) // workers for worker in range(min(place, workers - 1)))
        ordered[start:start] = tests
    items[:] = ordered
