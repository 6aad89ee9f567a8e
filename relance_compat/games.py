"""Games written when `System` was a protocol, and formats that read the registry."""

from functools import cache
from typing import Any

from engine.dice.roll import Terms
from engine.formats.guided import Unfinished
from engine.registry import SYSTEMS
from engine.sheets.model import Layout, Sheet
from engine.system import Games, System


class _Adopted:
    """Gives such a game the members that `System` has gained since."""

    def __init__(self, game: Any) -> None:
        self._game = game

    def __getattr__(self, name: str) -> Any:
        if hasattr(self._game, name):
            return getattr(self._game, name)
        member = getattr(System, name)
        return member.__get__(self) if hasattr(member, "__get__") else member

    def under(self, rules: object) -> "_Adopted":
        return _Adopted(self._game.under(rules))


@cache
def _adopt(game: Any) -> Any:
    return _Adopted(game)


def adopted(games: Games) -> Games:
    """Return the games, each with all the members of today's `System`."""
    if all(System in type(game).__mro__ for game in games.values()):
        return games
    return {key: game if isinstance(game, System) else _adopt(game) for key, game in games.items()}


class Progress(Unfinished):
    """An unfinished sheet that finds its game among those shipped."""

    def __init__(
        self, sheet: Sheet, page: str, trait: str, speciality: str | None = None, layout: Layout | None = None
    ) -> None:
        super().__init__(sheet, page, trait, speciality, layout=layout or SYSTEMS[sheet.system].layout)


def weapon_pool(game: System, text: str) -> tuple[int, int, str | None] | None:
    """Parse a pool such as `3D 1R VIS` into dice, Relances, and the trait if it is given."""
    traits = game.combat.traits if game.combat else ()
    pool, _, last = text.rpartition(" ")
    trait = last.upper() if last.upper() in traits else None
    check = game.bare(Terms(pool if trait else text))
    return (check.dice, check.rerolls, trait) if check and check.dice else None


GAME_CHOICES = {"game": {system.id: system.name for system in SYSTEMS.values()}}
