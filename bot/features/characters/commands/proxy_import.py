"""The part of `/character import` that takes a Tupperbox or PluralKit export."""

import asyncio
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import TypeVar

from bot.chat.interaction.context import CommandContext
from bot.chat.interaction.handlers import component
from bot.core import drafts
from bot.features.characters import voice_import
from bot.features.characters.views import free_sheets
from bot.store.payloads.draft_data import DraftKind, ExportDraft
from engine.formats.proxy_exports import Export, read_if_export
from engine.formats.proxy_plans import plan_import

_LARGE_BYTES, _LARGE_COUNT = 256 * 1024, 300
_T = TypeVar("_T")


async def _run_in_thread(ctx: CommandContext, job: Callable[[], _T], *, is_large: bool) -> _T:
    """Work on an export off the event loop. Large ones take turns, and nothing else waits behind them."""
    async with ctx.services.queues.of("exports" if is_large else ("exports", ctx.actor.user_id)):
        return await asyncio.to_thread(job)


async def read_export(ctx: CommandContext, text: str) -> Export | None:
    """Return the export that a text holds, or None if it is meant as something else."""
    return await _run_in_thread(ctx, partial(read_if_export, text), is_large=len(text) > _LARGE_BYTES)


async def import_or_ask(ctx: CommandContext, export: Export, *, is_agreed: bool = False) -> None:
    """Import an export, or show what that would do and ask. The draft holds only what would be taken."""
    is_large = len(export.speakers) + len(export.left_out) > _LARGE_COUNT
    plan = await _run_in_thread(
        ctx, partial(plan_import, export, await ctx.read(voice_import.existing_speakers)), is_large=is_large
    )
    draft_id, awaits_gm = None, False
    if plan.speakers and is_agreed:
        done = await ctx.write(voice_import.import_export, Export(plan.speakers))
        plan, awaits_gm = replace(done.plan, left_out=(*plan.left_out, *done.plan.left_out)), done.awaits_gm
    elif plan.speakers:
        draft_id = await ctx.write(drafts.save_draft, ExportDraft(speakers=plan.speakers))
    report = partial(free_sheets.import_report, ctx.user_locale, plan, draft_id, awaits_gm=awaits_gm)
    await ctx.reply_privately(await _run_in_thread(ctx, report, is_large=is_large))


@component("import-all")
async def confirm_import(ctx: CommandContext, draft_id: int, is_agreed: int) -> None:
    """Do the import that was shown, or forget it."""
    if not is_agreed:
        await ctx.write(drafts.delete_draft, DraftKind.EXPORT, draft_id)
        return await ctx.update(ctx.user_locale("cancelled"))
    done = await ctx.write(voice_import.import_draft, draft_id)
    report = free_sheets.import_report(ctx.user_locale, done.plan, awaits_gm=done.awaits_gm)
    # What was left out is stored nowhere, so it stays on screen from the question.
    asked = ctx.interaction.message
    earlier = asked.embeds[1:] if asked and not done.plan.left_out else []
    return await ctx.update(replace(report, embeds=[*report.embeds, *earlier]))
