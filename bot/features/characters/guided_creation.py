"""Guided creation. Every step is stored, so a newcomer can come back to it any time."""

from collections.abc import Mapping
from dataclasses import dataclass

from bot.core.drafts import delete_draft, load_own_draft, rewrite_draft, save_draft
from bot.core.transaction import Transaction
from bot.core.use_cases import reads, writes
from bot.features.characters.sheets import Saved, import_sheet
from bot.state import lookup, sheet_limits
from bot.store.payloads.draft_data import DraftKind, GuideDraft
from bot.store.tables import Character, Draft
from engine.errors import Refusal
from engine.formats import guided_creation
from engine.formats.guided_creation import SheetInProgress
from engine.formats.json_sheet import validate_sheet
from engine.system import System


@dataclass(frozen=True, slots=True)
class CreationDraft:
    """A sheet being created step by step, with its draft's id and what was typed in a refused form."""

    id: int
    progress: SheetInProgress
    refused: Mapping[str, str] | None = None
    # As this server plays it.
    game: System | None = None


def _creation_draft(
    tx: Transaction, draft_id: int, progress: SheetInProgress, refused: Mapping[str, str] | None = None
) -> CreationDraft:
    """Return a sheet in progress together with its game."""
    return CreationDraft(draft_id, progress, refused, tx.games.get(progress.sheet.system))


def _load(tx: Transaction, draft: Draft) -> SheetInProgress:
    """Return the sheet in progress that a draft holds, adjusted to any change in its game."""
    data = GuideDraft.load(draft.data)
    game = tx.game(data.sheet.system)
    progress = SheetInProgress(data.sheet, data.page, data.trait, data.speciality, layout=game.layout)
    return guided_creation.fit_to_game(progress) if game.is_user_defined else progress


def _dump(progress: SheetInProgress) -> GuideDraft:
    """Return a sheet in progress in the form that a draft stores."""
    return GuideDraft(
        sheet=progress.sheet, page=progress.page, trait=progress.trait, speciality=progress.speciality
    )


@writes
async def start(tx: Transaction, game: str | None) -> CreationDraft:
    """Resume the member's unfinished sheet for this game, or begin one."""
    game = tx.game(game).id if game else None
    mine = tx.scope.select(Draft).filter_by(user_id=tx.actor.user_id, kind=DraftKind.GUIDE)
    for draft in await tx.session.scalars(mine.order_by(Draft.at.desc())):
        its_game = GuideDraft.load(draft.data).sheet.system
        if game in (None, its_game) and its_game in tx.games:
            return _creation_draft(tx, draft.id, _load(tx, draft))
    layouts = [tx.game(game).layout] if game else [one.layout for one in tx.games.values()]
    if (layout := next((layout for layout in layouts if layout.traits), None)) is None:
        raise Refusal("guide-no-traits")
    progress = guided_creation.blank_sheet(layout)
    return _creation_draft(tx, await save_draft(tx, _dump(progress)), progress)


@reads
async def read_draft(tx: Transaction, draft_id: int) -> CreationDraft:
    """Return the actor's sheet in progress."""
    draft = await load_own_draft(tx, DraftKind.GUIDE, draft_id)
    return _creation_draft(tx, draft_id, _load(tx, draft), GuideDraft.load(draft.data).refused)


@writes
async def keep_refused(tx: Transaction, draft_id: int, fields: dict[str, str]) -> None:
    """Remember what was typed in a refused form, so that it can be shown again."""
    await rewrite_draft(
        tx, draft_id, _dump((await read_draft(tx, draft_id)).progress).with_changes(refused=fields)
    )


@writes
async def change_game(tx: Transaction, draft_id: int, game: str) -> CreationDraft:
    """Start a guided sheet in another game.

    An untouched sheet is dropped; one that was begun is kept for later.
    """
    progress = (await read_draft(tx, draft_id)).progress
    if progress.sheet == guided_creation.blank_sheet(progress.layout).sheet:
        await delete_draft(tx, DraftKind.GUIDE, draft_id)
    return await start(tx, game)


async def _own_voice(tx: Transaction, name: str) -> Character | None:
    """Return the actor's voice of that name, which the finished sheet makes a character."""
    return await lookup.voice_named(tx, name, tx.actor.user_id)


@writes
async def apply_step(tx: Transaction, draft_id: int, change: guided_creation.Step) -> CreationDraft:
    """Apply one change to the sheet in progress and store it. A new name must be free."""
    before = (await read_draft(tx, draft_id)).progress
    progress = change(before)
    if progress.sheet.name != before.sheet.name:
        await sheet_limits.require_free_name(
            tx, progress.sheet.name, await _own_voice(tx, progress.sheet.name)
        )
    await rewrite_draft(tx, draft_id, _dump(progress))
    return _creation_draft(tx, draft_id, progress)


@writes
async def finish(tx: Transaction, draft_id: int) -> Saved:
    """Turn the sheet in progress into a character, and delete its draft."""
    sheet = (await read_draft(tx, draft_id)).progress.sheet
    if not sheet.name:
        raise Refusal("guide-needs-name")
    await sheet_limits.require_free_name(tx, sheet.name, await _own_voice(tx, sheet.name))
    await delete_draft(tx, DraftKind.GUIDE, draft_id)
    return await import_sheet(tx, validate_sheet(tx.game(sheet.system).layout, sheet), overwrite=True)
