"""Tables that features fill in, so that no central module lists them."""

import pkgutil
from collections.abc import Callable
from functools import cache
from importlib import import_module
from typing import Generic, TypeVar, cast

_K = TypeVar("_K")
_V = TypeVar("_V")
_Part = TypeVar("_Part")


@cache
def import_all(package: str) -> None:
    """Import every module of a package, so that each makes its declarations."""
    for module in pkgutil.walk_packages(import_module(package).__path__, f"{package}."):
        import_module(module.name)


class Kinds(Generic[_K, _V]):
    """A map from each kind of something to the part that a module of `package` declares for it."""

    def __init__(self, package: str) -> None:
        self._package = package
        self._parts: dict[_K, _V] = {}

    def declare(self, *kinds: _K) -> Callable[[_Part], _Part]:
        """Return the decorator that makes something the part of these kinds."""

        def keep(part: _Part) -> _Part:
            assert not self._parts.keys() & kinds, f"{kinds} is declared twice"
            self._parts |= dict.fromkeys(kinds, cast(_V, part))
            return part

        return keep

    def all(self) -> dict[_K, _V]:
        """Return every declared part, by kind."""
        import_all(self._package)
        return self._parts

    def __getitem__(self, kind: _K) -> _V:
        return self._parts.get(kind) or self.all()[kind]
