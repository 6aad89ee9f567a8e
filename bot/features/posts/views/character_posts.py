"""A character's post, and its voice's settings."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace

import discord

from bot.chat.message import CONTENT, Field, Message, addressed, form, mention
from bot.chat.views.view_registry import shows
from bot.features.posts.missed_activity import Missed
from bot.features.posts.speaking import Spoken
from bot.features.posts.views.short_results import brief_embed
from bot.i18n import Locale, Markup, escape, join
from engine.phrase import clip
from engine.text.prose import split_post

FORM_ROOM = 4000
EMBEDS_ROOM = 6000
_HEADER = re.compile(r"(?:-# (?:↪|🎭|⏭️) [^\n]*\n?)*")
_LINK = re.compile(r"<https?://[^\s>]+>|(https?://[^\s<>|]*[^\s<>|.,;:!?*_~)])")


@dataclass(frozen=True, slots=True)
class Quote:
    name: str
    text: str
    link: str
    ping_id: int | None


def behead(content: str) -> tuple[str, str]:
    """Split a copy's text into the lines that the bot put above the post, and the post."""
    found = _HEADER.match(content)
    return (found[0], content[found.end() :]) if found else ("", content)


def without_previews(text: str) -> str:
    return _LINK.sub(lambda found: f"<{found[1]}>" if found[1] else found[0], text)


def _quote_line(quote: Quote) -> str:
    shown = re.sub(r"\|\|.*?(?:\|\||$)", "…", behead(quote.text)[1], flags=re.DOTALL)
    excerpt = clip(" ".join(re.sub(r"<[@#:at][^>]*>|[*_~`]", "", shown).split()), 80)
    said = join(" · ", (f"[{escape(quote.name)}](<{quote.link}>)", escape(excerpt), mention(quote.ping_id)))
    return f"-# ↪ {said}\n"


def _embeds(t: Locale, spoken: Spoken, *, named: bool = False) -> list[list[discord.Embed]]:
    """Return the embeds of a post's rolls, grouped as they fit in a message."""
    groups: list[list[discord.Embed]] = []
    for shown in (brief_embed(t, one, named=named) for one in spoken.shown):
        if not groups or sum(map(len, groups[-1])) + len(shown) > EMBEDS_ROOM:
            groups.append([])
        groups[-1].append(shown)
    return groups


def parts(
    t: Locale, spoken: Spoken, text: str, quote: Quote | None = None, *, as_bot: bool = False
) -> list[Message]:
    header = f"-# 🎭 **{escape(spoken.name)}**\n" if as_bot else _quote_line(quote) if quote else ""
    if spoken.marks and not (text or spoken.shown):
        header += f"-# ⏭️ {t('post-ends-turn')}\n"
    text = text if spoken.rights.embeds_links else without_previews(text)
    first, *rest = split_post(text, CONTENT - len(header)) or [""]
    messages = [Message(header + first), *(Message(header * as_bot + part) for part in rest)]
    beside, *more = _embeds(t, spoken) or [[]]
    # Where the bot may not embed, its dice join the text, which they must not push out.
    if as_bot and len(replace(messages[-1], embeds=beside).flattened().content) > CONTENT:
        beside, more = [], [beside, *more]
    return [*messages[:-1], replace(messages[-1], embeds=beside), *(Message(embeds=group) for group in more)]


def dice(t: Locale, spoken: Spoken, *, named: bool = True) -> list[Message]:
    """Show the rolls of a post that stays as its writer sent it."""
    return [
        Message(mention(spoken.user_id), group)
        for one in (spoken, *spoken.others)
        for group in _embeds(t, one, named=named)
    ]


def say_form(t: Locale, name: str, character_id: int, done: bool) -> discord.ui.Modal:
    field = Field(
        "text", t.plain("say-label"), limit=FORM_ROOM, required=True, placeholder=t.plain("say-hint")
    )
    return form(name, [field], "said", character_id, int(done))


def whole_edit_form(t: Locale, name: str, contents: Mapping[int, str]) -> discord.ui.Modal:
    """Return the form that edits a post, with a box for each of its messages that holds text."""
    written = {key: behead(content) for key, content in contents.items() if behead(content)[1]}
    parts = written or {key: behead(content) for key, content in list(contents.items())[:1]}
    fields = [
        Field(
            f"text:{key}" if place else "text",
            t.plain("say-sequel" if place else "say-label"),
            text,
            CONTENT - len(header),
            not place,
            None,
            None if place else t.plain("edit-hint"),
        )
        for place, (key, (header, text)) in enumerate(parts.items())
    ]
    return form(name, fields[:5], "reworded", next(iter(parts)))


@shows(Missed)
def _missed(t: Locale, post: Missed) -> Message:
    return addressed(Message(t("post-missed", url=Markup(post.link))), [post.user_id])
