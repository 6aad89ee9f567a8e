"""`/privacy`."""

import json
from typing import Literal

from bot.chat.interaction.context import CommandContext
from bot.chat.interaction.handlers import command, component
from bot.chat.interaction.progress import Progress
from bot.chat.message import Message
from bot.chat.views import pickers
from bot.features.history.commands import send_log
from bot.features.privacy import erasure, member_rights, views


@command("privacy", private=True)
async def privacy(
    ctx: CommandContext, action: Literal["export", "erase"] | None = None, confirm: bool = False
) -> None:
    """Handle `/privacy`: export or erase the member's data, or else say what the bot keeps."""
    if action == "export":
        await export_my_data(ctx)
    elif action == "erase":
        await erase_my_data(ctx, confirm)
    else:
        await ctx.reply_privately(
            views.privacy(ctx.user_locale, _policy_url(ctx), in_server=ctx.interaction.guild_id is not None)
        )


def _policy_url(ctx: CommandContext) -> str | None:
    """Return the URL of the host's privacy policy, if one is configured."""
    return getattr(getattr(ctx.interaction.client, "options", None), "privacy_url", None)


@component("my-data")
async def export_my_data(ctx: CommandContext) -> None:
    """Send the member their data and their part of the log, as JSON files."""
    mine = await ctx.read(member_rights.export_member)
    content = json.dumps(mine.data, indent=2).encode()
    await ctx.reply_privately(
        Message(ctx.user_locale("privacy-exported"), file=("relance-member.json", content))
    )
    await send_log(ctx, mine.log, "json")


@component("erase")
async def erase_my_data(ctx: CommandContext, confirmed: int) -> None:
    """Erase the member's data while showing the progress, or first ask them to confirm."""
    t = ctx.user_locale
    if confirmed:
        async with ctx.services.queues.of(("erasure", ctx.actor.guild_id, ctx.interaction.user.id)):
            count = await ctx.write(member_rights.erase_member)
            progress = Progress(ctx, "erase-progress")
            async for share in erasure.finish(ctx.services, ctx.actor.guild_id, ctx.interaction.user.id):
                await progress.show(share)
        await ctx.update(t("privacy-erased", count=count))
    else:
        await ctx.update(pickers.confirm(t, t("privacy-confirm"), "button-erase", "erase", 1))
