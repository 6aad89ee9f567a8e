"""Returning a member's text when it could not be used: Discord keeps no copy of a command or a form."""

from dataclasses import replace
from typing import Any

from bot.chat.errors import log_failure
from bot.chat.interaction.call import Call
from bot.chat.message import CONTENT, Message
from bot.chat.sending.sender import Outage
from bot.chat.views.voice import given_back
from bot.services.core import outbox
from bot.services.core.events import Told
from engine.phrase import clip

# The options that hold prose.
PROSE = ("text",)


def typed_text(call: Call) -> str:
    """Return the prose that came with this interaction: a form's boxes, or the text of a `/say`."""
    data: dict[str, Any] = dict(call.interaction.data or {})
    given = {option["name"]: option.get("value") for option in data.get("options", ())}
    options = call.command[1] if call.command else given
    texts = [*call.fields.values(), *(str(options.get(name) or "") for name in PROSE)]
    return "\n".join(text for text in texts if text.strip())


async def refuse(call: Call, why: Message) -> None:
    """Say in private why the interaction failed, with any text that came with it."""
    if text := typed_text(call):
        await hand_back(call, text, why)
    else:
        await call.private(why)


async def hand_back(call: Call, text: str, why: Message | None = None) -> None:
    """Return the text in a private reply; failing that in a direct message, now or from the outbox."""
    message = given_back(call.reader, text)
    if why:
        content = f"{clip(why.content, CONTENT - len(message.content) - 1)}\n{message.content}"
        message = replace(why, content=content, file=message.file)
    if await call.reply(message, private=True):
        return
    try:
        if await call.sender.whisper(call.interaction.user.id, message):
            return
    except Outage:
        pass
    try:
        unposted = Told(outbox.Unposted(call.interaction.user.id, text), call.actor.channel_id)
        await call.services.write(replace(call.actor, takes_receipt=False), outbox.owe, unposted)
    except Exception as error:
        log_failure(error, "Could neither hand a text back nor keep it")
