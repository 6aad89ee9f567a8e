"""A sheet's text, kept for a button to use later, by when the stored sheet may have changed."""

from dataclasses import replace

from bot.core import drafts
from bot.core.transaction import Transaction
from bot.core.use_cases import reads, writes
from bot.features.characters.sheets import Saved, edit_sheet
from bot.store.payloads.draft_data import SheetDraft
from bot.store.tables import Character
from engine.sheets.diff import all_changes
from engine.sheets.model import Sheet
from engine.sheets.reading.builder import Reading
from engine.sheets.replay import reapply_changes


async def _character_of(tx: Transaction, draft: SheetDraft) -> Character | None:
    """Return the character that a kept text would edit or replace, if there is one."""
    return await tx.scope.find(Character, draft.character_id or draft.replaces)


@writes
async def keep_text(tx: Transaction, draft: SheetDraft) -> int:
    """Store a sheet's text, with the sheet that it was written against. Return the draft's id."""
    character = await _character_of(tx, draft)
    return await drafts.save_draft(
        tx, draft.with_changes(base=draft.base or character.sheet) if character else draft
    )


@reads
async def has_sheet_changed(tx: Transaction, draft: SheetDraft) -> bool:
    """Return whether the stored sheet is no longer the one that the kept text was written against."""
    character = await _character_of(tx, draft)
    if character is None or not tx.controls(character):
        return False
    # A draft from before bases were kept can only be behind an advance if there was one.
    return bool(all_changes(draft.base, character.sheet) if draft.base else character.earned)


@reads
async def merge_with_stored_sheet(tx: Transaction, draft: SheetDraft, written: Sheet) -> Sheet:
    """Return the stored sheet, with the changes that the kept text made."""
    character = await _character_of(tx, draft)
    if (
        character is None
        or character.sheet.system != written.system
        or not await has_sheet_changed(tx, draft)
    ):
        return written
    return reapply_changes(all_changes(draft.base or written, written), written, character.sheet)[0]


@writes
async def edit_from(tx: Transaction, draft: SheetDraft, reading: Reading) -> Saved:
    """Edit the draft's character by what the text changes."""
    sheet = await merge_with_stored_sheet(tx, draft, reading.sheet)
    return await edit_sheet(tx, draft.character_id or draft.replaces or 0, replace(reading, sheet=sheet))
