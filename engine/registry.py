"""The one file that names the games."""

from engine.dice.roll import Check, Terms
from engine.games.free.game import Free
from engine.games.praetoria.game import Praetoria
from engine.games.sumnium.game import Sumnium
from engine.system import System, game_named

DEFAULT: System = Sumnium()
SYSTEMS: dict[str, System] = {system.id: system for system in (DEFAULT, Praetoria(), Free())}


def system_named(system_id: str) -> System:
    """Return the shipped game with that id, or refuse."""
    return game_named(SYSTEMS, system_id)


def bare_pool(terms: Terms) -> Check | None:
    return next((check for system in SYSTEMS.values() if (check := system.bare(terms))), None)
