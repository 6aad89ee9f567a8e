"""Bringing characters into a scene, with their initiative."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from bot.core.log import roll_from_entry
from bot.core.outbox_messages import outbox_message
from bot.core.public_types import PublicCard, PublicResult
from bot.core.results import Rolled
from bot.core.transaction import Transaction
from bot.state import character_cards, character_checks, character_lists, scene_state
from bot.state.roll_planning import Initiative, plan_check
from bot.state.rolling import roll_and_record
from bot.store.payloads.log_entries import EntryKind
from bot.store.tables import Character, Scene
from engine import turns as order
from engine.errors import Refusal
from engine.turns import Fighter, Turns

# Characters who are to enter a scene, each with its bonus or malus to initiative.
Newcomers = Sequence[tuple[Character, int]]


@dataclass(frozen=True, slots=True)
class Entrant:
    """A fighter who enters a scene, with its initiative.

    It has no roll if it comes back to its earlier place, or if it is unconscious: it then comes last.
    """

    card: PublicCard
    rank: tuple[int, ...]
    roll: Rolled | None


@outbox_message("entered")
@dataclass(frozen=True, slots=True)
class Entered(PublicResult):
    """The result of fighters' entering a scene, best initiative first. They are `late` if it had started."""

    entrants: tuple[Entrant, ...]
    late: bool


def require_may_enter(tx: Transaction, fighters: Newcomers, scene: Scene | None = None) -> None:
    """Refuse fighters who cannot enter a scene: too many, not approved, another scene's, or of two games."""
    if len(fighters) + (len(scene.turns.fighters) if scene else 0) > character_lists.MAX_LISTED:
        raise Refusal("cast-too-large", limit=character_lists.MAX_LISTED)
    for character, mod in fighters:
        character_checks.require_approved(character)
        plan_check(tx, character, Initiative(mod))
        if character.extra_of not in (None, scene and scene.id):
            raise Refusal("extra-only-fights", name=character.name)
    character_checks.require_one_game(
        *([scene.system] if scene else []), *(c.sheet.system for c, _ in fighters)
    )


async def new_scene(tx: Transaction, fighters: Newcomers, **columns: object) -> Scene:
    """Open an empty scene in the actor's channel, for the game of these fighters, and return it."""
    tx.refuse_in_flashback()
    place = {"guild_id": tx.guild.id, "channel_id": tx.actor.channel_id}
    scene = Scene(**place, system=fighters[0][0].sheet.system, turns=Turns(), **columns)
    await scene_state.mark_open(tx, scene)
    return scene


async def enter_scene(tx: Transaction, scene: Scene, fighters: Newcomers) -> tuple[Entrant, ...]:
    """Roll the fighters' initiative and add them to the turn order. Queue and return them, by rank."""
    late = bool(scene.turns.fighters)
    entrants = [await _seat_and_roll(tx, scene, character, mod) for character, mod in fighters]
    scene_state.update_notes(scene, gathering=False)
    newcomers = [Fighter(e.card.id, e.rank, e.card.owner_id is not None, not e.card.down) for e in entrants]
    turns = scene.turns
    if not late and any(f.id in scene.notes.ambushers and f.conscious for f in newcomers):
        turns = replace(turns, acted=frozenset(f.id for f in newcomers if f.id not in scene.notes.ambushers))
    await scene_state.set_turns(tx, scene, order.join(turns, newcomers, blocks=tx.guild.blocks))
    ranked = tuple(sorted(entrants, key=lambda entrant: entrant.rank, reverse=True))
    return tx.queue_result(Entered(ranked, late), scene.channel_id).entrants


async def _seat_and_roll(tx: Transaction, scene: Scene, character: Character, mod: int) -> Entrant:
    """Seat one character in a scene, and return it with its initiative."""
    await scene_state.seat_character(tx, scene, character)
    card = character_cards.public_card(tx, character)
    if scene.host_id and not tx.is_gm and character.id in scene.notes.ranks:
        return Entrant(card, scene.notes.ranks[character.id], None)
    if card.down:
        return Entrant(card, (), None)
    check = plan_check(tx, character, Initiative(mod))
    entry, roll = roll_and_record(tx, EntryKind.INITIATIVE, character, check, channel_id=scene.channel_id)
    entry.outcome = None
    return Entrant(card, tx.game_of(character).rank(roll), roll_from_entry(entry, roll))
