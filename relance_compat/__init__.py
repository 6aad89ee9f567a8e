"""Keeps every released Python name importable, from the table of where each has gone."""

import sys
from collections.abc import Sequence
from importlib import import_module
from importlib.abc import Loader, MetaPathFinder
from importlib.machinery import ModuleSpec, PathFinder
from inspect import isfunction
from operator import attrgetter
from types import ModuleType

from relance_compat.table import ATTRIBUTES, IDLE_METHODS, MOVED, RENAMED

_RELEASED = {*MOVED, *(name.rpartition(".")[0] for name in (*RENAMED, *ATTRIBUTES, *IDLE_METHODS))}


class _ReleasedModule(ModuleType):
    """Reads and sets, where they live now, the names that have left it."""

    def _home(self, name: str) -> tuple[ModuleType, str] | None:
        if name.startswith("_") or f"{self.__name__}.{name}" in MOVED:
            return None
        place, _, today = RENAMED.get(f"{self.__name__}.{name}", name).rpartition(".")
        # `from package import submodule` asks here first, and must not import the package's other modules.
        if PathFinder.find_spec(name, self.__dict__.get("__path__", [])):
            return None
        homes = map(import_module, (place or MOVED.get(self.__name__, self.__name__)).split())
        return next(((home, today) for home in homes if today in vars(home)), None)

    def __getattr__(self, name: str) -> object:
        if name == "__all__":
            homes = map(import_module, MOVED.get(self.__name__, self.__name__).split())
            renamed = (old.rpartition(".") for old in RENAMED)
            names = {key for home in homes for key in vars(home) if not key.startswith("_")}
            return sorted(names | {key for module, _, key in renamed if module == self.__name__})
        if home := self._home(name):
            return getattr(*home)
        raise AttributeError(f"module {self.__name__!r} has no attribute {name!r}")

    def __setattr__(self, name: str, value: object) -> None:
        home = None if name in vars(self) or isinstance(value, ModuleType) else self._home(name)
        if home:
            vars(self).setdefault("_replaced", {}).setdefault(name, getattr(*home))
        ModuleType.__setattr__(*(home or (self, name)), value)

    def __delattr__(self, name: str) -> None:
        """Patching libraries undo by deleting what they take for an inherited attribute."""
        if name in vars(self).get("_replaced", {}) and (home := self._home(name)):
            ModuleType.__setattr__(*home, vars(self)["_replaced"].pop(name))
        else:
            super().__delattr__(name)


class _ReleasedLoader(Loader):
    def __init__(self, living: Loader | None) -> None:
        self._living = living

    def create_module(self, spec: ModuleSpec) -> ModuleType:
        return _ReleasedModule(spec.name)

    def exec_module(self, module: ModuleType) -> None:
        if self._living:
            self._living.exec_module(module)
        for name, attributes in ATTRIBUTES.items():
            place, _, owner = name.rpartition(".")
            for old, new in attributes.items() if place == module.__name__ else ():
                today = getattr(vars(module)[owner], new, None)
                setattr(vars(module)[owner], old, today if isfunction(today) else property(attrgetter(new)))
        for name, methods in IDLE_METHODS.items():
            place, _, owner = name.rpartition(".")
            for method in methods if place == module.__name__ else ():
                setattr(vars(module)[owner], method, lambda self: None)

    def __getattr__(self, name: str) -> object:
        return getattr(self._living, name)


class _Finder(MetaPathFinder):
    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        if name not in _RELEASED:
            return None
        spec = PathFinder.find_spec(name, path) or ModuleSpec(name, None, is_package=True)
        spec.loader = _ReleasedLoader(spec.loader)
        return spec


def install() -> None:
    if not any(isinstance(finder, _Finder) for finder in sys.meta_path):
        sys.meta_path.insert(0, _Finder())
