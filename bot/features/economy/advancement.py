"""Spending earned points."""

from collections import Counter
from dataclasses import dataclass

from bot.core import hidden_characters
from bot.core.events import owed
from bot.core.public_types import PublicBalance, PublicName, PublicResult
from bot.core.transaction import Work
from bot.core.undoable import undoable
from bot.core.use_cases import writes
from bot.features.characters import approvals
from bot.state import ledger, lookup
from bot.state.character_changes import change_character
from bot.store.payloads.log_entries import EntryKind, SheetDetail
from bot.store.payloads.undo_steps import StepKind
from engine import advancing
from engine.errors import Refusal
from engine.sheets.diff import all_changes
from engine.state import XP


@owed("advanced")
@dataclass(frozen=True, slots=True)
class Advanced(PublicResult):
    name: PublicName
    system: str
    what: str
    budget: str
    before: int
    after: int
    price: int
    left: PublicBalance
    is_public: bool


@writes
async def advance(work: Work, what: str, aptitude: str | None, typed: str | None) -> Advanced:
    character = await lookup.acting(work, typed)
    if not work.game_of(character).layout.traits:
        raise Refusal("free-no-advance", name=character.name)
    lookup.require_approved(character)
    lookup.require_no_extra(work, character)
    if await approvals.proposed_sheet(work, character):
        raise Refusal("advance-proposal-waits", name=character.name)
    game = work.game_of(character)
    step = advancing.next_step(game, character.sheet, what, aptitude)
    earned = dict(Counter(character.earned or {}) + Counter({step.budget: step.worth}))
    before, after = work.review(character), game.review(step.sheet, earned)
    if not work.is_gm and (faults := [f for f in after.over if f not in (*before.over, *after.budgets)]):
        raise Refusal("advance-needs-gm", details=faults)
    undoable(work, StepKind.ADVANCE, character)
    left = ledger.move(work, character, XP, -(step.price or 0), "advance", step.what)
    detail = SheetDetail(changes=tuple(all_changes(character.sheet, step.sheet)))
    change_character(work, character, EntryKind.ADVANCE, detail, sheet=step.sheet, earned=earned)
    facts = (step.what, step.budget, step.before, step.after, step.price or 0, left)
    result = Advanced(
        hidden_characters.public_name(work, character), game.id, *facts, character.owner_id is not None
    )
    return work.tell(result) if result.is_public else result
