"""The one file that names the games."""

from engine.dice.roll import Check, Terms
from engine.errors import Refusal
from engine.games.praetoria.game import Praetoria
from engine.games.sumnium.game import Sumnium
from engine.phrase import clip
from engine.system import System

DEFAULT: System = Sumnium()
SYSTEMS: dict[str, System] = {system.id: system for system in (DEFAULT, Praetoria())}


def system_named(system_id: str) -> System:
    if system_id not in SYSTEMS:
        raise Refusal("unknown-game", typed=clip(system_id), games=list(SYSTEMS))
    return SYSTEMS[system_id]


def bare_pool(terms: Terms) -> Check | None:
    return next((check for system in SYSTEMS.values() if (check := system.bare(terms))), None)
