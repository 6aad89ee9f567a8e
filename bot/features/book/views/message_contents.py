"""The words that a message holds beside its text: forwards, embeds, polls, stickers and files."""

import re
from collections.abc import Iterable, Iterator
from typing import Any

from bot.features.book.views.out_of_character import opens_out_of_character
from bot.i18n import escape

_TEXT_DISPLAY = 10
_SPOILER_FLAG = 8


def extra_contents(message: dict[str, Any], *, with_embeds: bool = True) -> list[str]:
    """Return a message's forwards, embeds, poll, stickers and files, each as a text in Discord's markup.

    A link's preview is left out, as it is not part of the story.
    """
    found = [_forward_text(snapshot["message"]) for snapshot in message.get("message_snapshots") or ()]
    embeds = message.get("embeds") or () if with_embeds else ()
    found += (_embed_text(embed) for embed in embeds if embed.get("type", "rich") == "rich")
    found += _component_texts(message.get("components") or ())
    if poll := message.get("poll"):
        answers = (f"* {escape(answer['poll_media'].get('text') or '')}" for answer in poll["answers"])
        found.append("\n".join((f"📊 {escape(poll['question'].get('text') or '')}", *answers)))
    found += (f"-# 🏷️ {escape(sticker['name'])}" for sticker in message.get("sticker_items") or ())
    found += map(_attachment_line, message.get("attachments") or ())
    return [text for text in found if text.strip()]


def _forward_text(message: dict[str, Any]) -> str:
    """Return a forwarded message as a quote, or nothing if it is out of character."""
    if opens_out_of_character(text := message.get("content") or ""):
        return ""
    whole = "\n".join(filter(None, (text, *extra_contents(message))))
    return whole and f">>> {whole}"


def _embed_text(embed: dict[str, Any]) -> str:
    """Return an embed's words as lines of markup, or nothing if it is out of character."""
    author, footer = (embed.get("author") or {}).get("name"), (embed.get("footer") or {}).get("text")
    title, description = embed.get("title"), embed.get("description")
    if opens_out_of_character(title or description or ""):
        return ""
    fields = (f"### {field['name']}\n{field['value']}" for field in embed.get("fields") or ())
    lines = (author and f"-# {escape(author)}", title and f"### {title}", description, *fields)
    # An invisible name makes a field with no heading.
    return re.sub(
        "(?m)^### [\u200b ]*\n", "", "\n".join(filter(None, (*lines, footer and f"-# {escape(footer)}")))
    )


def _component_texts(components: Iterable[dict[str, Any]]) -> Iterator[str]:
    """Yield the texts that a message's components show, at any depth, keeping their spoilers."""
    for component in components:
        if component["type"] == _TEXT_DISPLAY:
            yield component["content"]
        for text in _component_texts(component.get("components") or ()):
            yield f"||{text.replace('||', '')}||" if component.get("spoiler") else text


def _attachment_line(attachment: dict[str, Any]) -> str:
    """Return a small line with an attachment's name and description, as a spoiler if it is one."""
    name = attachment["filename"]
    is_hidden = name.startswith("SPOILER_") or (attachment.get("flags") or 0) & _SPOILER_FLAG
    said = escape(" · ".join(filter(None, (name.removeprefix("SPOILER_"), attachment.get("description")))))
    return f"-# 📎 ||{said}||" if is_hidden else f"-# 📎 {said}"
