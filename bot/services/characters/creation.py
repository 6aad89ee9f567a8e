"""Guided creation. Every step is stored, so a newcomer can come back to it any time."""

from dataclasses import dataclass

from sqlalchemy import select

from bot.services.characters.sheets import NameIsTaken, Saved, import_sheet
from bot.services.core.context import Work
from bot.services.core.drafts import keep_draft, own_draft
from bot.store.tables import Draft
from engine.errors import Refusal
from engine.formats import guided
from engine.formats.guided import Progress
from engine.formats.json_sheet import check_json, from_trusted, to_json
from engine.registry import DEFAULT, system_named


@dataclass(frozen=True, slots=True)
class Guided:
    id: int
    progress: Progress


def _load(draft: Draft) -> Progress:
    data = draft.data
    return Progress(from_trusted(data["sheet"]), data["page"], data["trait"], data["speciality"])


def _dump(progress: Progress) -> dict[str, object]:
    focus = {"page": progress.page, "trait": progress.trait, "speciality": progress.speciality}
    return {"sheet": to_json(progress.sheet), **focus}


async def start(work: Work, game: str | None) -> Guided:
    """Resume the member's unfinished sheet for this game, or begin one."""
    mine = (Draft.guild_id == work.guild.id, Draft.user_id == work.actor.user_id, Draft.kind == "guide")
    for draft in await work.session.scalars(select(Draft).where(*mine).order_by(Draft.at.desc())):
        if game in (None, draft.data["sheet"]["system"]):
            return Guided(draft.id, _load(draft))
    progress = guided.blank((system_named(game) if game else DEFAULT).layout)
    return Guided(await keep_draft(work, "guide", _dump(progress)), progress)


async def look(work: Work, draft_id: int) -> Guided:
    return Guided(draft_id, _load(await own_draft(work, "guide", draft_id)))


async def step(work: Work, draft_id: int, change: guided.Step) -> Guided:
    draft = await own_draft(work, "guide", draft_id)
    progress = change(_load(draft))
    draft.data, draft.at = _dump(progress), work.now
    return Guided(draft_id, progress)


async def finish(work: Work, draft_id: int) -> Saved:
    draft = await own_draft(work, "guide", draft_id)
    sheet = _load(draft).sheet
    if not sheet.name:
        raise Refusal("guide-needs-name")
    try:
        saved = await import_sheet(work, check_json(to_json(sheet)))
    except NameIsTaken:
        raise Refusal("name-taken", name=sheet.name) from None
    await work.session.delete(draft)
    return saved
