"""A character's post, and its voice's settings."""

import re
from dataclasses import dataclass, replace

import discord

from bot.chat.message import CONTENT, Field, Message, addressed, form, mention
from bot.chat.views import rolls
from bot.chat.views.showing import shows
from bot.i18n import Locale, Markup, escape, join
from bot.services.rolls.blows import Duelled
from bot.services.stories.missed import Missed
from bot.services.stories.speaking import Spoken
from bot.services.stories.voices import VoiceState
from engine.phrase import clip
from engine.text.prose import split_post

FORM_ROOM = 4000
EMBEDS_ROOM = 6000
_HEADER = re.compile(r"(?:-# (?:↪|🎭) [^\n]*\n?)*")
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


def _embeds(t: Locale, spoken: Spoken) -> list[list[discord.Embed]]:
    """Return the embeds of a post's rolls, grouped as they fit in a message."""
    groups: list[list[discord.Embed]] = []
    for place, result in enumerate(spoken.results):
        if isinstance(result, Duelled):
            (shown,) = rolls.duel(t, result).embeds
        else:
            (shown,) = rolls.post_results(t, [result], None, [0] if place in spoken.spoilers else ()).embeds
        if not groups or sum(map(len, groups[-1])) + len(shown) > EMBEDS_ROOM:
            groups.append([])
        groups[-1].append(shown)
    return groups


def parts(
    t: Locale, spoken: Spoken, text: str, quote: Quote | None = None, *, as_bot: bool = False
) -> list[Message]:
    header = f"-# 🎭 **{escape(spoken.name)}**\n" if as_bot else _quote_line(quote) if quote else ""
    text = text if spoken.rights.embeds_links else without_previews(text)
    first, *rest = split_post(text, CONTENT - len(header)) or [""]
    messages = [Message(header + first), *(Message(header * as_bot + part) for part in rest)]
    beside, *more = _embeds(t, spoken) or [[]]
    # Where the bot may not embed, its dice join the text, which they must not push out.
    if as_bot and len(replace(messages[-1], embeds=beside).flattened().content) > CONTENT:
        beside, more = [], [beside, *more]
    return [*messages[:-1], replace(messages[-1], embeds=beside), *(Message(embeds=group) for group in more)]


def dice(t: Locale, spoken: Spoken) -> list[Message]:
    """Show the rolls of a post that stays as its writer sent it."""
    return [Message(mention(spoken.user_id), group) for group in _embeds(t, spoken)]


def say_form(t: Locale, name: str, character_id: int, done: bool) -> discord.ui.Modal:
    field = Field(
        "text", t.plain("say-label"), limit=FORM_ROOM, required=True, placeholder=t.plain("say-hint")
    )
    return form(name, [field], "said", character_id, int(done))


def edit_form(t: Locale, name: str, copy_id: int, content: str) -> discord.ui.Modal:
    header, text = behead(content)
    field = Field("text", t.plain("say-label"), text, CONTENT - len(header), True, None, t.plain("edit-hint"))
    return form(name, [field], "reworded", copy_id)


def given_back(t: Locale, text: str) -> Message:
    return Message(t("say-given-back"), file=("post.txt", text.encode()))


@shows(Missed)
def _missed(t: Locale, post: Missed) -> Message:
    return addressed(Message(t("post-missed", url=Markup(post.link))), [post.user_id])


def state(t: Locale, voice: VoiceState, *, hears_posts: bool) -> Message:
    portrait = "shown" if voice.portrait_url else "kept" if voice.has_portrait else "none"
    lines: list[Markup | None] = [
        t("voice-title", name=voice.name),
        t("voice-prefix", prefix=voice.prefix) if voice.prefix else None,
        t("voice-auto") if voice.is_auto else None,
        t("voice-portrait", state=portrait),
        t("voice-deaf") if (voice.prefix or voice.is_auto) and not hears_posts else t("voice-say"),
    ]
    return Message(join("\n", lines))
