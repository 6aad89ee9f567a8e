"""The part of `/character import` that takes a Tupperbox or PluralKit export."""

import asyncio
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import TypeVar

from bot.chat.interaction.call import Call
from bot.chat.interaction.handlers import action
from bot.core import drafts
from bot.features.characters import voice_import
from bot.features.characters.views import free_sheets
from bot.store.payloads.draft_data import DraftKind, ExportDraft
from engine.formats.proxy_exports import Export, export_in
from engine.formats.proxy_plans import plan_import

_LARGE_BYTES, _LARGE_COUNT = 256 * 1024, 300
_T = TypeVar("_T")


async def _apart(call: Call, job: Callable[[], _T], *, is_large: bool) -> _T:
    """Work on an export off the event loop. Large ones take turns, and nothing else waits behind them."""
    async with call.services.queues.of("exports" if is_large else ("exports", call.actor.user_id)):
        return await asyncio.to_thread(job)


async def read(call: Call, text: str) -> Export | None:
    """Return the export that a text holds, or None if it is meant as something else."""
    return await _apart(call, partial(export_in, text), is_large=len(text) > _LARGE_BYTES)


async def take_in(call: Call, export: Export, *, is_agreed: bool = False) -> None:
    """Import an export, or show what that would do and ask. The draft holds only what would be taken."""
    is_large = len(export.speakers) + len(export.left_out) > _LARGE_COUNT
    plan = await _apart(
        call, partial(plan_import, export, await call.read(voice_import.estate)), is_large=is_large
    )
    draft_id, awaits_gm = None, False
    if plan.speakers and is_agreed:
        done = await call.write(voice_import.import_export, Export(plan.speakers))
        plan, awaits_gm = replace(done.plan, left_out=(*plan.left_out, *done.plan.left_out)), done.awaits_gm
    elif plan.speakers:
        draft_id = await call.write(drafts.keep_draft, ExportDraft(speakers=plan.speakers))
    report = partial(free_sheets.import_report, call.reader, plan, draft_id, awaits_gm=awaits_gm)
    await call.private(await _apart(call, report, is_large=is_large))


@action("import-all")
async def answer(call: Call, draft_id: int, is_agreed: int) -> None:
    """Do the import that was shown, or forget it."""
    if not is_agreed:
        await call.write(drafts.drop_draft, DraftKind.EXPORT, draft_id)
        return await call.update(call.reader("cancelled"))
    done = await call.write(voice_import.import_draft, draft_id)
    report = free_sheets.import_report(call.reader, done.plan, awaits_gm=done.awaits_gm)
    # What was left out is stored nowhere, so it stays on screen from the question.
    asked = call.interaction.message
    earlier = asked.embeds[1:] if asked and not done.plan.left_out else []
    return await call.update(replace(report, embeds=[*report.embeds, *earlier]))
