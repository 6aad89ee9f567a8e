"""A pytest plugin that keeps every core busy until the last test."""

import os

import pytest

# The ids of the long tests start like this. mypy is slow only until it has a cache.
_LONG_TESTS = (
    "tests/simulation/",
    "tests/core/test_public_types.py::test_mypy",
    "tests/browser/",
    "tests/wire/",
)


@pytest.hookimpl(wrapper=True, optionalhook=True)
def pytest_xdist_auto_num_workers():
    """Add a worker to `-n auto`, as there is usually one that only waits for a process or for the disk."""
    cores = yield
    return cores if "PYTEST_XDIST_AUTO_NUM_WORKERS" in os.environ else cores + 1


@pytest.hookimpl(trylast=True)
def pytest_collection_modifyitems(config, items):
    """Have each worker start with its share of the long tests, so that the run ends on short ones.

    `--dist worksteal` cuts the list into one slice a worker, the shorter slices first. A worker that has
    finished takes tests from the end of another's slice.
    """
    if workers := getattr(config, "workerinput", {}).get("workercount"):
        ordered = sorted(items, key=lambda item: [not item.nodeid.startswith(start) for start in _LONG_TESTS])
        items[:] = [item for first in reversed(range(workers)) for item in ordered[first::workers]]
