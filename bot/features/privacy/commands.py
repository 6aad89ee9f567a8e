"""`/privacy`."""

import json
from typing import Literal

from bot.chat.interaction.call import Call
from bot.chat.interaction.handlers import action, command
from bot.chat.interaction.progress import Progress
from bot.chat.message import Message
from bot.chat.views import pickers
from bot.features.history.commands import send_log
from bot.features.privacy import erasure, member_rights, views


@command("privacy", private=True)
async def privacy(
    call: Call, action: Literal["export", "erase"] | None = None, confirm: bool = False
) -> None:
    if action == "export":
        await export_my_data(call)
    elif action == "erase":
        await erase_my_data(call, confirm)
    else:
        await call.private(
            views.privacy(call.reader, _policy_url(call), in_server=call.interaction.guild_id is not None)
        )


def _policy_url(call: Call) -> str | None:
    return getattr(getattr(call.interaction.client, "options", None), "privacy_url", None)


@action("my-data")
async def export_my_data(call: Call) -> None:
    mine = await call.read(member_rights.export_member)
    content = json.dumps(mine.data, indent=2).encode()
    await call.private(Message(call.reader("privacy-exported"), file=("relance-member.json", content)))
    await send_log(call, mine.log, "json")


@action("erase")
async def erase_my_data(call: Call, confirmed: int) -> None:
    t = call.reader
    if confirmed:
        async with call.services.queues.of(("erasure", call.actor.guild_id, call.interaction.user.id)):
            count, progress = await call.write(member_rights.erase_member), Progress(call, "erase-progress")
            async for share in erasure.finish(call.services, call.actor.guild_id, call.interaction.user.id):
                await progress.show(share)
        await call.update(t("privacy-erased", count=count))
    else:
        await call.update(pickers.confirm(t, t("privacy-confirm"), "button-erase", "erase", 1))
