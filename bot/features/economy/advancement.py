"""`/advance`: spending experience points on a sheet."""

from collections import Counter
from dataclasses import dataclass

from bot.core import hidden_characters
from bot.core.outbox_messages import outbox_message
from bot.core.public_types import PublicBalance, PublicName, PublicResult
from bot.core.transaction import Transaction
from bot.core.undoable import mark_undoable
from bot.core.use_cases import writes
from bot.features.characters import approvals
from bot.state import character_checks, ledger, lookup
from bot.state.character_changes import change_character
from bot.store.payloads.log_entries import EntryKind, SheetDetail
from bot.store.payloads.undo_steps import StepKind
from engine import advancement
from engine.errors import Refusal
from engine.sheets.diff import all_changes
from engine.state import XP


@outbox_message("advanced")
@dataclass(frozen=True, slots=True)
class Advanced(PublicResult):
    """A score, level or Atout that a character has bought, and the points that it has left."""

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
async def advance(tx: Transaction, what: str, aptitude: str | None, typed: str | None) -> Advanced:
    """Spend a character's experience points to raise a score, a Spécialité or an Atout by one step."""
    character = await lookup.acting_character(tx, typed)
    if not tx.game_of(character).layout.traits:
        raise Refusal("free-no-advance", name=character.name)
    character_checks.require_approved(character)
    character_checks.require_no_extra(tx, character)
    if await approvals.proposed_sheet(tx, character):
        raise Refusal("advance-proposal-waits", name=character.name)
    game = tx.game_of(character)
    step = advancement.find_advance(game, character.sheet, what, aptitude)
    earned = dict(Counter(character.earned or {}) + Counter({step.budget: step.worth}))
    before, after = tx.review(character), game.review(step.sheet, earned)
    if not tx.is_gm and (faults := [f for f in after.over if f not in (*before.over, *after.budgets)]):
        raise Refusal("advance-needs-gm", details=faults)
    mark_undoable(tx, StepKind.ADVANCE, character)
    left = ledger.change_balance(tx, character, XP, -(step.price or 0), "advance", step.what)
    detail = SheetDetail(changes=tuple(all_changes(character.sheet, step.sheet)))
    change_character(tx, character, EntryKind.ADVANCE, detail, sheet=step.sheet, earned=earned)
    facts = (step.what, step.budget, step.before, step.after, step.price or 0, left)
    result = Advanced(
        hidden_characters.public_name(tx, character), game.id, *facts, character.owner_id is not None
    )
    return tx.queue_result(result) if result.is_public else result
