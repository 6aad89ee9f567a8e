"""`/history`."""

from typing import Literal

from bot.chat.autocomplete import suggest
from bot.chat.interaction.call import Call
from bot.chat.interaction.handlers import action, command
from bot.chat.interaction.progress import Progress
from bot.chat.message import Message
from bot.chat.panel.actions import Door, add_doors
from bot.features.history import log_pages
from bot.features.history.log_export import export_parts
from bot.features.history.log_pages import Scope
from bot.features.history.views import log_page
from bot.i18n import join
from engine.errors import Refusal

# A part is in memory while it is sent, so they stay small even where the server allows more.
LARGEST_PART = 8 * 1024 * 1024


@command("history", private=True, character=suggest.visible_character)
async def history(
    call: Call,
    character: str | None = None,
    export: Literal["csv", "json"] | None = None,
    before: int | None = None,
) -> None:
    if export:
        await send_log(call, await call.read(log_pages.scope_of, character), export)
    else:
        await call.private(
            log_page.page(call.reader, await call.read(log_pages.first_page, character, before))
        )


@action("history")
async def turn_page(call: Call, character_id: int, before: int, after: int) -> None:
    page = await call.read(log_pages.turn_page, character_id or None, before or None, after or None)
    await call.update(log_page.page(call.reader, page))


async def send_log(call: Call, scope: Scope, kind: str) -> None:
    limit = min(call.interaction.filesize_limit, LARGEST_PART)
    queue = call.services.queues.of(("export", call.actor.user_id))
    if queue.locked():
        raise Refusal("export-under-way")
    async with queue:
        await _send_parts(call, scope, kind, limit)


async def _send_parts(call: Call, scope: Scope, kind: str, limit: int) -> None:
    part, progress = 0, Progress(call, "export-progress")
    async for content in export_parts(call.services, call.actor, scope, kind, limit, progress.show):
        part += 1
        filename = f"relance-log{f'-{part}' if part > 1 else ''}.{kind}"
        said = call.reader("export-part", part=part)
        if progress.percent < 100 and part > 1:
            said = join(" ", (said, call.reader("export-progress", percent=progress.percent)))
        if not await call.reply(Message(said, file=(filename, content)), private=True):
            raise Refusal("export-failed", part=part)
        del content
    if part > 1:
        await call.private(call.reader("export-complete", parts=part))


add_doors(Door("history", "history", 670, lambda now: now.own or now.is_gm))
