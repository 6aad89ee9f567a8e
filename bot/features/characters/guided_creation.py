"""Guided creation. Every step is stored, so a newcomer can come back to it any time."""

from collections.abc import Mapping
from dataclasses import dataclass

from bot.core.drafts import drop_draft, keep_draft, own_draft, rewrite_draft
from bot.core.transaction import Work
from bot.core.use_cases import reads, writes
from bot.features.characters.sheets import Saved, import_sheet
from bot.state import lookup
from bot.store.payloads.draft_data import DraftKind, GuideDraft
from bot.store.tables import Character, Draft
from engine.errors import Refusal
from engine.formats import guided
from engine.formats.guided import Unfinished
from engine.formats.json_sheet import rechecked
from engine.system import System


@dataclass(frozen=True, slots=True)
class Guided:
    id: int
    progress: Unfinished
    refused: Mapping[str, str] | None = None
    # As this server plays it.
    game: System | None = None


def _guided(
    work: Work, draft_id: int, progress: Unfinished, refused: Mapping[str, str] | None = None
) -> Guided:
    return Guided(draft_id, progress, refused, work.games.get(progress.sheet.system))


def _load(work: Work, draft: Draft) -> Unfinished:
    data = GuideDraft.load(draft.data)
    game = work.game(data.sheet.system)
    progress = Unfinished(data.sheet, data.page, data.trait, data.speciality, layout=game.layout)
    return guided.refitted(progress) if game.may_change else progress


def _dump(progress: Unfinished) -> GuideDraft:
    return GuideDraft(
        sheet=progress.sheet, page=progress.page, trait=progress.trait, speciality=progress.speciality
    )


@writes
async def start(work: Work, game: str | None) -> Guided:
    """Resume the member's unfinished sheet for this game, or begin one."""
    game = work.game(game).id if game else None
    mine = work.scope.select(Draft).filter_by(user_id=work.actor.user_id, kind=DraftKind.GUIDE)
    for draft in await work.session.scalars(mine.order_by(Draft.at.desc())):
        its_game = GuideDraft.load(draft.data).sheet.system
        if game in (None, its_game) and its_game in work.games:
            return _guided(work, draft.id, _load(work, draft))
    layouts = [work.game(game).layout] if game else [one.layout for one in work.games.values()]
    if (layout := next((layout for layout in layouts if layout.traits), None)) is None:
        raise Refusal("guide-no-traits")
    progress = guided.blank(layout)
    return _guided(work, await keep_draft(work, _dump(progress)), progress)


@reads
async def look(work: Work, draft_id: int) -> Guided:
    draft = await own_draft(work, DraftKind.GUIDE, draft_id)
    return _guided(work, draft_id, _load(work, draft), GuideDraft.load(draft.data).refused)


@writes
async def keep_refused(work: Work, draft_id: int, fields: dict[str, str]) -> None:
    await rewrite_draft(work, draft_id, _dump((await look(work, draft_id)).progress).but(refused=fields))


@writes
async def change_game(work: Work, draft_id: int, game: str) -> Guided:
    """Start a guided sheet in another game.

    An untouched sheet is dropped; one that was begun is kept for later.
    """
    progress = (await look(work, draft_id)).progress
    if progress.sheet == guided.blank(progress.layout).sheet:
        await drop_draft(work, DraftKind.GUIDE, draft_id)
    return await start(work, game)


async def _own_voice(work: Work, name: str) -> Character | None:
    """Return the actor's voice of that name, which the finished sheet makes a character."""
    return await lookup.voice_named(work, name, work.actor.user_id)


@writes
async def step(work: Work, draft_id: int, change: guided.Step) -> Guided:
    before = (await look(work, draft_id)).progress
    progress = change(before)
    if progress.sheet.name != before.sheet.name:
        await lookup.require_free_name(work, progress.sheet.name, await _own_voice(work, progress.sheet.name))
    await rewrite_draft(work, draft_id, _dump(progress))
    return _guided(work, draft_id, progress)


@writes
async def finish(work: Work, draft_id: int) -> Saved:
    sheet = (await look(work, draft_id)).progress.sheet
    if not sheet.name:
        raise Refusal("guide-needs-name")
    await lookup.require_free_name(work, sheet.name, await _own_voice(work, sheet.name))
    await drop_draft(work, DraftKind.GUIDE, draft_id)
    return await import_sheet(work, rechecked(work.game(sheet.system).layout, sheet), overwrite=True)
