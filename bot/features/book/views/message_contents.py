"""The words that a message holds beside its text: forwards, embeds, polls, stickers and files."""

import re
from collections.abc import Iterable, Iterator
from typing import Any

from bot.features.book.views.asides import opens_aside
from bot.i18n import escape

_TEXT_DISPLAY = 10
_SPOILER_FLAG = 8


def beside_text(message: dict[str, Any], *, with_embeds: bool = True) -> list[str]:
    """Return each of them in Discord's markup. A link's preview is none of the story's words."""
    found = [_forward(snapshot["message"]) for snapshot in message.get("message_snapshots") or ()]
    embeds = message.get("embeds") or () if with_embeds else ()
    found += (_embed(embed) for embed in embeds if embed.get("type", "rich") == "rich")
    found += _displays(message.get("components") or ())
    if poll := message.get("poll"):
        answers = (f"* {escape(answer['poll_media'].get('text') or '')}" for answer in poll["answers"])
        found.append("\n".join((f"📊 {escape(poll['question'].get('text') or '')}", *answers)))
    found += (f"-# 🏷️ {escape(sticker['name'])}" for sticker in message.get("sticker_items") or ())
    found += map(_file, message.get("attachments") or ())
    return [text for text in found if text.strip()]


def _forward(message: dict[str, Any]) -> str:
    if opens_aside(text := message.get("content") or ""):
        return ""
    whole = "\n".join(filter(None, (text, *beside_text(message))))
    return whole and f">>> {whole}"


def _embed(embed: dict[str, Any]) -> str:
    author, footer = (embed.get("author") or {}).get("name"), (embed.get("footer") or {}).get("text")
    title, description = embed.get("title"), embed.get("description")
    if opens_aside(title or description or ""):
        return ""
    fields = (f"### {field['name']}\n{field['value']}" for field in embed.get("fields") or ())
    lines = (author and f"-# {escape(author)}", title and f"### {title}", description, *fields)
    # An invisible name makes a field with no heading.
    return re.sub(
        "(?m)^### [\u200b ]*\n", "", "\n".join(filter(None, (*lines, footer and f"-# {escape(footer)}")))
    )


def _displays(components: Iterable[dict[str, Any]]) -> Iterator[str]:
    for component in components:
        if component["type"] == _TEXT_DISPLAY:
            yield component["content"]
        for text in _displays(component.get("components") or ()):
            yield f"||{text.replace('||', '')}||" if component.get("spoiler") else text


def _file(attachment: dict[str, Any]) -> str:
    name = attachment["filename"]
    is_hidden = name.startswith("SPOILER_") or (attachment.get("flags") or 0) & _SPOILER_FLAG
    said = escape(" · ".join(filter(None, (name.removeprefix("SPOILER_"), attachment.get("description")))))
    return f"-# 📎 ||{said}||" if is_hidden else f"-# 📎 {said}"
