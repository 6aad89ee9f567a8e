"""Tables that features fill in as they are imported, so that no central module lists the features."""

import pkgutil
from collections.abc import Callable
from functools import cache
from importlib import import_module
from typing import TypeVar, cast

_Key = TypeVar("_Key")
_Value = TypeVar("_Value")
_Declared = TypeVar("_Declared")

# In a feature's folder, only the files or folders with these names may import Discord.
DISCORD_SIDE = ("autocomplete", "commands", "delivery", "listeners", "views")


class Registry(dict[_Key, _Value]):
    """A dictionary that is filled by decorators, such as the one that gives each result its view."""

    def declare(self, *keys: _Key) -> Callable[[_Declared], _Declared]:
        """Return a decorator that stores a function or a class under each of these keys."""

        def store(declared: _Declared) -> _Declared:
            assert not self.keys() & keys, f"{keys} is declared twice"
            self.update(dict.fromkeys(keys, cast(_Value, declared)))
            return declared

        return store


@cache
def import_use_cases() -> None:
    """Import every feature's use cases, and nothing that needs Discord."""
    _import_package("bot.features", left_out=DISCORD_SIDE)


@cache
def import_everything() -> None:
    """Import every feature whole, with the commands and views that features share."""
    _import_package("bot.chat")
    _import_package("bot.features")


def _import_package(name: str, left_out: tuple[str, ...] = ()) -> None:
    """Import all the modules under a package, except the files and folders that have one of these names."""
    for module in pkgutil.iter_modules(import_module(name).__path__):
        if module.name in left_out:
            continue
        if module.ispkg:
            _import_package(f"{name}.{module.name}", left_out)
        else:
            import_module(f"{name}.{module.name}")
