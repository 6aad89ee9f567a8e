"""Sheets that wait for a GM, and the GM's verdict."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.core.log import clean_posted_note
from bot.core.outbox_messages import outbox_message
from bot.core.public_types import PublicCard, PublicResult
from bot.core.transaction import Transaction
from bot.core.undoable import mark_undoable
from bot.core.use_cases import writes
from bot.state import character_cards, ledger, lookup, scene_state, sheet_limits
from bot.state.character_changes import change_character
from bot.state.waits import (
    amend_wait,
    close_wait,
    close_waits,
    get_open_wait,
    list_open_waits,
    open_wait,
    open_waits_for,
    terms_of,
)
from bot.store.payloads.log_entries import EntryKind, SheetDetail
from bot.store.payloads.undo_steps import StepKind
from bot.store.payloads.wait_terms import ApprovalWait, WaitKind, WaitStatus
from bot.store.tables import Character, Wait
from engine.errors import Refusal
from engine.sheets.diff import all_changes
from engine.sheets.model import Sheet
from engine.sheets.replay import reapply_changes


@outbox_message("judged")
@dataclass(frozen=True, slots=True)
class Judged(PublicResult):
    """A GM's verdict on a sheet, to be told to its player."""

    card: PublicCard
    approved: bool
    channel_id: int
    reason: str | None = None
    # How many more voices were judged with it.
    others: int = 0


async def _open_approvals(tx: Transaction, character: Character) -> Sequence[Wait]:
    """Return the character's sheets that wait for a GM."""
    return await list_open_waits(tx, Wait.kind == WaitKind.APPROVAL, Wait.character_id == character.id)


async def awaiting_ids(tx: Transaction) -> set[int | None]:
    """Return the ids of the characters whose sheet waits for a GM."""
    return {wait.character_id for wait in await list_open_waits(tx, Wait.kind == WaitKind.APPROVAL)}


async def _last_rejected(tx: Transaction, character: Character) -> Wait | None:
    """Return the character's latest proposal if a GM rejected it, or else None."""
    query = tx.scope.select(Wait, by_key=True).where(
        Wait.character_id == character.id, Wait.kind == WaitKind.APPROVAL
    )
    last = await tx.session.scalar(query.order_by(Wait.id.desc()).limit(1))
    return last if last and last.status == WaitStatus.REJECTED else None


def _with_proposed_changes(character: Character, terms: ApprovalWait, *, insist: bool = True) -> Sheet:
    """Return the present sheet with a proposal's changes, so that an advance or a GM's edit stays."""
    return reapply_changes(terms.changes, terms.sheet, character.sheet, insist=insist)[0]


async def proposed_sheet(tx: Transaction, character: Character) -> Sheet | None:
    """Return the sheet as it would be if its waiting proposal were approved, or None if none waits."""
    waits = await _open_approvals(tx, character)
    return _with_proposed_changes(character, ApprovalWait.load(waits[0].data)) if waits else None


async def rejected_sheet(tx: Transaction, character: Character) -> Sheet | None:
    """Return the sheet that a GM last rejected, unless its player has saved another since."""
    wait = await _last_rejected(tx, character)
    terms = terms_of(wait) if wait else None
    if isinstance(terms, ApprovalWait) and not terms.superseded:
        return _with_proposed_changes(character, terms, insist=False)
    return None


async def ask_approval(tx: Transaction, character: Character, sheet: Sheet) -> None:
    """Open the wait that asks a GM to approve this sheet."""
    await open_wait(
        tx, character, ApprovalWait(sheet=sheet, changes=tuple(all_changes(character.sheet, sheet)))
    )


async def ask_approval_of_voices(tx: Transaction, voices: Sequence[Character]) -> None:
    """Ask a GM, in one message, to approve many new voices."""
    terms = [ApprovalWait(sheet=voice.sheet, changes=()) for voice in voices]
    # With no author, they leave the member's own limit of waits to their play.
    first = await open_wait(tx, voices[0], terms[0], author_id=None)
    others = await open_waits_for(tx, voices[1:], terms[0], author_id=None, group_id=first.group_id)
    for wait, own in zip(others, terms[1:], strict=True):
        wait.data = own.dump()


async def supersede(tx: Transaction, character: Character) -> None:
    """Set aside a character's earlier proposals, waiting or rejected, for a new sheet."""
    if rejected := await _last_rejected(tx, character):
        rejected.data = terms_of(rejected).with_changes(superseded=True).dump()
    for earlier in await _open_approvals(tx, character):
        await close_wait(tx, earlier, WaitStatus.WITHDRAWN)


async def rebase_proposal(tx: Transaction, character: Character) -> bool:
    """Update a waiting proposal after the sheet itself has changed. Return whether one still waits."""
    for wait in await _open_approvals(tx, character):
        sheet = _with_proposed_changes(character, ApprovalWait.load(wait.data))
        if changes := all_changes(character.sheet, sheet):
            amend_wait(tx, wait, sheet=sheet, changes=changes)
            return True
        await close_wait(tx, wait, WaitStatus.DONE)
    return False


async def apply_sheet(tx: Transaction, character: Character, sheet: Sheet, *, approved: bool = True) -> None:
    """Put a sheet in force and log what changed. A newly approved one gets its starting amounts."""
    detail = SheetDetail(changes=tuple(all_changes(character.sheet, sheet)))
    is_new = not character.approved
    change_character(tx, character, EntryKind.EDITED, detail, sheet=sheet, approved=approved)
    if is_new:
        await ledger.grant_starting_amounts(tx, [character])
    for scene in await scene_state.scenes_of(tx, character):
        scene_state.redraw_tracker(tx, scene)


@writes
async def judge(tx: Transaction, typed: str, approve: bool, reason: str | None = None) -> Judged:
    """Approve or reject, as a GM, the sheet of the character with that name."""
    tx.require_gm()
    character = await lookup.by_typed_name(tx, typed, or_voice=True)
    if waits := await _open_approvals(tx, character):
        return await judge_by_id(tx, waits[0].id, approve, reason)
    if character.approved or not approve:
        raise Refusal("nothing-to-approve", name=character.name)
    # A GM who rejected a new sheet may think again.
    await supersede(tx, character)
    return await _record_verdict(tx, character, character.sheet, reason, tx.actor.channel_id)


@writes
async def judge_by_id(tx: Transaction, wait_id: int, approve: bool, reason: str | None = None) -> Judged:
    """Approve or reject the proposal that a wait holds.

    It is exactly what the GM was shown, so a player cannot swap it meanwhile.
    """
    tx.require_gm()
    wait = await get_open_wait(tx, wait_id, WaitKind.APPROVAL)
    character = await lookup.by_id(tx, wait.character_id)
    sheet = _with_proposed_changes(character, ApprovalWait.load(wait.data))
    await close_wait(tx, wait, WaitStatus.DONE if approve else WaitStatus.REJECTED)
    return await _record_verdict(tx, character, sheet if approve else None, reason, wait.channel_id)


@writes
async def judge_group(tx: Transaction, group_id: int, approve: bool) -> Judged:
    """Approve or reject all the voices of one import that still wait.

    One that was edited since has a wait of its own.
    """
    tx.require_gm()
    if not (waits := await list_open_waits(tx, Wait.kind == WaitKind.APPROVAL, Wait.group_id == group_id)):
        raise Refusal("voices-settled")
    if len(waits) == 1:
        return await judge_by_id(tx, waits[0].id, approve)
    query = tx.scope.select(Character, by_key=True).where(
        Character.id.in_([wait.character_id for wait in waits])
    )
    voices, channel_id = (await tx.session.scalars(query.order_by(Character.id))).all(), waits[0].channel_id
    await close_waits(tx, waits, WaitStatus.DONE if approve else WaitStatus.REJECTED)
    for voice in voices:
        change_character(tx, voice, EntryKind.APPROVED if approve else EntryKind.REJECTED, approved=approve)
    mark_undoable(tx, StepKind.APPROVAL, *voices, channel_id=channel_id)
    judged = Judged(character_cards.public_card(tx, voices[0]), approve, channel_id, others=len(voices) - 1)
    return tx.queue_result(judged, channel_id)


async def _record_verdict(
    tx: Transaction, character: Character, approved: Sheet | None, reason: str | None, channel_id: int
) -> Judged:
    """Log a GM's verdict, put the `approved` sheet in force if there is one, and tell its player."""
    kind, reason = EntryKind.APPROVED if approved else EntryKind.REJECTED, clean_posted_note(tx, reason)
    change_character(tx, character, kind, approved=bool(approved) or character.approved).note = reason
    await ledger.grant_starting_amounts(tx, [character])
    if approved and all_changes(character.sheet, approved):
        await sheet_limits.require_acceptable_sheet(tx, approved, character.owner_id, character)
        await apply_sheet(tx, character, approved)
    mark_undoable(tx, StepKind.APPROVAL, character, channel_id=channel_id)
    return tx.queue_result(
        Judged(character_cards.public_card(tx, character), bool(approved), channel_id, reason), channel_id
    )
