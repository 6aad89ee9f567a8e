"""`/history` and `/privacy`."""

import json
from typing import Literal

from bot.chat import autocomplete as complete
from bot.chat.message import Message
from bot.chat.registry import action, command
from bot.chat.respond import Call
from bot.chat.views import history as views
from bot.chat.views import pickers, settings
from bot.services import history as log
from bot.services import privacy as member_data
from bot.services.history import Scope
from bot.services.log_export import export_parts
from engine.errors import Refusal

# Parts are built in memory, so they stay small even where the server allows more.
LARGEST_PART = 8 * 1024 * 1024


@command("history", private=True, character=complete.visible_character)
async def history(
    call: Call,
    character: str | None = None,
    export: Literal["csv", "json"] | None = None,
    before: int | None = None,
) -> None:
    if export:
        await _send_log(call, await call.read(log.scope_of, character), export)
    else:
        await call.private(views.page(call.reader, await call.read(log.first_page, character, before)))


@action("history")
async def turn_page(call: Call, character_id: int, before: int, after: int) -> None:
    page = await call.read(log.turn_page, character_id or None, before or None, after or None)
    await call.update(views.page(call.reader, page))


async def _send_log(call: Call, scope: Scope, kind: str) -> None:
    limit = min(call.interaction.filesize_limit, LARGEST_PART)
    part = 0
    async for content in export_parts(call.services, call.actor, scope, kind, limit):
        part += 1
        filename = f"relance-log{f'-{part}' if part > 1 else ''}.{kind}"
        if not await call.reply(
            Message(call.reader("export-part", part=part), file=(filename, content)), private=True
        ):
            raise Refusal("export-failed", part=part)
    if part > 1:
        await call.private(call.reader("export-complete", parts=part))


@command("privacy", private=True)
async def privacy(
    call: Call, action: Literal["export", "erase"] | None = None, confirm: bool = False
) -> None:
    if action == "export":
        await export_my_data(call)
    elif action == "erase":
        await erase_my_data(call, confirm)
    else:
        await call.private(settings.privacy(call.reader))


@action("my-data")
async def export_my_data(call: Call) -> None:
    mine = await call.read(member_data.export_member)
    content = json.dumps(mine.data, indent=2).encode()
    await call.private(Message(call.reader("privacy-exported"), file=("relance-member.json", content)))
    await _send_log(call, mine.log, "json")


@action("erase")
async def erase_my_data(call: Call, confirmed: int) -> None:
    t = call.reader
    if confirmed:
        await call.update(t("privacy-erased", count=await call.write(member_data.erase_member)))
    else:
        await call.update(pickers.confirm(t, t("privacy-confirm"), "button-erase", "erase", 1))
