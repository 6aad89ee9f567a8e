"""Bringing characters into a scene, with their initiative."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from bot.core.events import owed
from bot.core.log import rolled
from bot.core.public_types import PublicCard, PublicResult
from bot.core.results import Rolled
from bot.core.transaction import Work
from bot.state import clocks, lookup, scene_state
from bot.state.roll_planning import Initiative, plan
from bot.state.rolling import roll_and_record
from bot.store.payloads.log_entries import EntryKind
from bot.store.tables import Character, Scene
from engine import turns as order
from engine.errors import Refusal
from engine.turns import Fighter, Turns

Cast = Sequence[tuple[Character, int]]


@dataclass(frozen=True, slots=True)
class Entrant:
    """A fighter who enters a scene. An unconscious one has no roll, and comes last if revived.

    Nor has one that comes back to its place.
    """

    card: PublicCard
    rank: tuple[int, ...]
    roll: Rolled | None


@owed("entered")
@dataclass(frozen=True, slots=True)
class Entered(PublicResult):
    entrants: tuple[Entrant, ...]
    late: bool


def check_entry(work: Work, fighters: Cast, scene: Scene | None = None) -> None:
    if len(fighters) + (len(scene.turns.fighters) if scene else 0) > lookup.MAX_CAST:
        raise Refusal("cast-too-large", limit=lookup.MAX_CAST)
    for character, mod in fighters:
        lookup.require_approved(character)
        plan(work, character, Initiative(mod))
        if character.extra_of not in (None, scene and scene.id):
            raise Refusal("extra-only-fights", name=character.name)
    lookup.require_one_game(*([scene.system] if scene else []), *(c.sheet.system for c, _ in fighters))


async def new_scene(work: Work, fighters: Cast, **columns: object) -> Scene:
    work.require_present()
    place = {"guild_id": work.guild.id, "channel_id": work.actor.channel_id}
    scene = Scene(**place, system=fighters[0][0].sheet.system, turns=Turns(), **columns)
    await scene_state.open_up(work, scene)
    return scene


async def enter(work: Work, scene: Scene, fighters: Cast) -> tuple[Entrant, ...]:
    late = bool(scene.turns.fighters)
    entrants = [await _entrant(work, scene, character, mod) for character, mod in fighters]
    scene_state.note(scene, gathering=False)
    newcomers = [Fighter(e.card.id, e.rank, e.card.owner_id is not None, not e.card.down) for e in entrants]
    turns = scene.turns
    if not late and any(f.id in scene.notes.ambushers and f.conscious for f in newcomers):
        turns = replace(turns, acted=frozenset(f.id for f in newcomers if f.id not in scene.notes.ambushers))
    await scene_state.set_turns(work, scene, order.join(turns, newcomers, blocks=work.guild.blocks))
    ranked = tuple(sorted(entrants, key=lambda entrant: entrant.rank, reverse=True))
    return work.tell(Entered(ranked, late), scene.channel_id).entrants


async def _entrant(work: Work, scene: Scene, character: Character, mod: int) -> Entrant:
    await scene_state.seat(work, scene, character)
    card = clocks.public_card(work, character)
    if scene.host_id and not work.is_gm and character.id in scene.notes.ranks:
        return Entrant(card, scene.notes.ranks[character.id], None)
    if card.down:
        return Entrant(card, (), None)
    check = plan(work, character, Initiative(mod))
    entry, roll = roll_and_record(work, EntryKind.INITIATIVE, character, check, channel_id=scene.channel_id)
    entry.outcome = None
    return Entrant(card, work.game_of(character).rank(roll), rolled(entry, roll))
