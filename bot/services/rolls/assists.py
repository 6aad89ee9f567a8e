"""Lending a hand: a test that wins somebody else a Relance."""

from dataclasses import dataclass

from bot.payloads.entries import EntryKind
from bot.payloads.steps import StepKind
from bot.services.core import hidden
from bot.services.core.access import writes
from bot.services.core.context import Work
from bot.services.core.events import owed
from bot.services.core.log import rolled
from bot.services.core.public import PublicName, PublicResult
from bot.services.core.results import Rolled
from bot.services.core.undoable import undoable
from bot.services.rolls.lines import read_line
from bot.services.table import lookup, scene_state
from bot.services.table.rolling import roll_and_record
from engine.errors import Refusal
from engine.system import PASSED
from engine.text.options import Line


@owed("assisted")
@dataclass(frozen=True, slots=True)
class Assisted(PublicResult):
    roll: Rolled
    target: PublicName
    turn_id: int | None


@writes
async def assist(work: Work, line: Line, target_name: str) -> Assisted:
    helper, check, line = await read_line(work, line)
    if helper is None or check.trait is None:
        raise Refusal("assist-needs-aptitude")
    target, channel_id = await lookup.find(work, target_name, as_target=True), work.actor.channel_id
    lookup.require_one_game(check.system, work.game_of(target).id)
    game = work.game(check.system)
    if game.assistance is None:
        raise Refusal("assist-no-rule", game=game.name)
    lookup.require_no_extra(work, helper)
    if target is helper or (helper.owner_id and helper.owner_id == target.player_id):
        raise Refusal("assist-own")
    for character in (helper, target):
        await lookup.require_able(work, character)
    if channel_id in target.notes.help:
        raise Refusal("assist-used", name=target.name)
    entry, roll = roll_and_record(work, EntryKind.ASSIST, helper, check, game.assistance)
    target.notes = target.notes.but(help=target.notes.help | {channel_id: int(entry.outcome in PASSED)})
    undoable(work, StepKind.ROLL, helper)
    return work.tell(
        Assisted(
            rolled(entry, roll),
            hidden.public_name(work, target),
            await scene_state.turn_of_roller(work, helper),
        )
    )
