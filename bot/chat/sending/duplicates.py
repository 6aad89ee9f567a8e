"""Telling whether a message that Discord holds is one that the bot was about to send."""

import re
from collections.abc import Iterator, Mapping
from typing import Any

from bot.chat.message import Message

_EPHEMERAL = 64


def _without_whitespace(text: str | None) -> str:
    return "".join((text or "").split())


def _custom_ids(node: Mapping[str, Any]) -> Iterator[str]:
    """Yield the ids of all the controls in a message's JSON."""
    if "custom_id" in node:
        yield node["custom_id"]
    for child in node.get("components") or ():
        yield from _custom_ids(child)


def identifying_parts(message: Message) -> tuple[list[str], list[str]]:
    """Return what identifies a message: its controls' ids, and the texts that do not change with play."""
    ids = [getattr(control, "custom_id", "") for control in message.controls]
    texts = [part for embed in message.embeds for part in (embed.title, embed.footer.text)]
    if not ids and not any(embed.footer.text for embed in message.embeds):
        texts += [(embed.description or "")[:500] for embed in message.embeds]
    return ids, [_without_whitespace(text) for text in (message.content[:500], *texts) if text]


def is_same_message(posted: Mapping[str, Any] | None, message: Message) -> bool:
    """Return whether `posted`, which is Discord's JSON, is this message, with its embeds or as plain text."""
    if not posted or posted.get("flags", 0) & _EPHEMERAL:
        return False
    parts = [posted.get("content")]
    for embed in posted.get("embeds") or ():
        parts += [embed.get("title"), embed.get("description"), (embed.get("footer") or {}).get("text")]
    text, (ids, texts) = "\n".join(map(_without_whitespace, parts)), identifying_parts(message)
    # A text that ends in a digit must not match a longer number: roll 1 is not roll 12.
    return set(ids) == set(_custom_ids(posted)) and all(
        re.search(re.escape(part) + (r"(?!\d)" if part[-1:].isdigit() else ""), text) for part in texts
    )
