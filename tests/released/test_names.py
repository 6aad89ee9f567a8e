"""A program written against a release keeps importing its names and passing its arguments."""

import inspect
from functools import reduce
from importlib import import_module
from pathlib import Path

import pytest


def released():
    modules = {}
    for file in sorted(Path(__file__).parent.glob("names-*.txt")):
        for line in file.read_text(encoding="utf-8").splitlines():
            if not line.startswith((" ", "#")):
                names = modules.setdefault(line, [])
            elif line.startswith(" "):
                names.append(line.strip())
    return modules


def check_call(target, parameters):
    """Binds the shortest call, the longest by position and the longest by name."""
    signature = inspect.signature(target)
    leading, _, named_only = f",{parameters}".partition(",*")
    unnamed, _, either = leading.rpartition("/")
    unnamed, either = ([name for name in part.split(",") if name] for part in (unnamed, either))
    named_only = [name for name in named_only.split(",")[1:] if not name.startswith("*")]
    if leading.count(",") and not unnamed and signature.parameters and "self" in either:
        unnamed, either = either[:1], either[1:]

    def by_name(names):
        return {name.rstrip("="): name for name in names}

    def required(names):
        return [name for name in names if not name.endswith("=")]

    signature.bind(*required(unnamed + either), **by_name(required(named_only)))
    signature.bind(*unnamed, **by_name(either + named_only))
    bound = signature.bind(*unnamed, *either, **by_name(named_only)).arguments
    assert all(bound.get(name.rstrip("="), name) == name for name in either), "parameters changed places"


@pytest.mark.parametrize(("module", "names"), released().items(), ids=released())
def test_a_released_module_keeps_its_names_and_signatures(module, names):
    imported = import_module(module)
    for line in names:
        name, bracket, parameters = line.partition("(")
        target = reduce(getattr, name.split("."), imported)
        assert not inspect.ismodule(target), f"a submodule hides {name}"
        if bracket:
            try:
                check_call(target, parameters.removesuffix(")"))
            except (TypeError, AssertionError) as error:
                pytest.fail(f"{module}.{line}: {error}")
