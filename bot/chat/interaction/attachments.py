"""Reading the text of a file that a member attached to a command."""

import asyncio

import discord

from bot.chat.interaction.context import CommandContext
from bot.chat.sending.sender import SEND_ERRORS
from engine.errors import Refusal
from engine.sheets.reading.decoding import MAX_BYTES, check_file, decode


async def download(ctx: CommandContext, file: discord.Attachment, unreadable: str | None = None) -> str:
    """Return an attachment's text. `unreadable` is the refusal for a file that is not meant to be a sheet."""
    try:
        check_file(file.filename, file.size)
        async with ctx.sender.uploads.reading(ctx.actor.user_id, file) as contents:
            return await asyncio.to_thread(decode, contents[0])
    except SEND_ERRORS:
        raise Refusal("file-unreachable") from None
    except Refusal:
        if unreadable is None:
            raise
        raise Refusal(unreadable, limit=MAX_BYTES // 1024) from None
