"""The games that are written in code. No other module may import them."""

from engine.dice.roll import Check, Terms
from engine.games.free.game import Free
from engine.games.praetoria.game import Praetoria
from engine.games.sumnium.game import Sumnium
from engine.system import System, game_named

DEFAULT: System = Sumnium()
SYSTEMS: dict[str, System] = {system.id: system for system in (DEFAULT, Praetoria(), Free())}


def system_named(system_id: str) -> System:
    """Return the built-in game that has this id or name, or refuse."""
    return game_named(SYSTEMS, system_id)


def bare_pool(terms: Terms) -> Check | None:
    """Return the check for a pool that needs no sheet, such as `5D 1R`, if any built-in game reads one."""
    return next((check for system in SYSTEMS.values() if (check := system.plan_bare_pool(terms))), None)
