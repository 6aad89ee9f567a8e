"""The bot's replies to a post: results that no copy carries, and its one-line questions."""

from collections.abc import Collection, Sequence

import discord

from bot.chat.message import Message, button, embed, mention
from bot.chat.views import pickers
from bot.chat.views.common import BAD
from bot.chat.views.roll_results import end_turn, result_embed
from bot.chat.views.view_registry import shows
from bot.core.roll_results import FreeRolled, Tested
from bot.features.posts.play_post import PostAsked, PostPlayed
from bot.features.posts.unplayed_brackets import Explained, NotRolled, PostRolled
from bot.features.posts.views.short_results import brief_embed
from bot.i18n import Locale, join
from engine.phrase import clip

# Five results share one message's 6,000 characters.
POST_ROOM = 250


@shows(PostPlayed)
def _played(t: Locale, post: PostPlayed) -> Message:
    # The post may be gone by now, reposted by a proxy bot, so the answer says whose it was.
    return Message(mention(post.author_id), [brief_embed(t, shown, named=True) for shown in post.shown])


@shows(PostAsked)
def _asked(t: Locale, asked: PostAsked) -> Message:
    return question(t, asked.explained, asked.author_id, spoiler=asked.spoiler)


def question(
    t: Locale, explained: Explained, author_id: int | None = None, *, spoiler: bool = False
) -> Message:
    """Return why a bracket was not played, with a button for each likely reading."""
    why = " ".join(clip(t(explained.why), 900).splitlines())
    line = join(" ", (t("post-asked", typed=explained.typed), why))
    kept = t("turn-kept", is_asked=bool(explained.draft_id)) if explained.keeps_turn else None
    controls = [
        button(
            t.plain(label),
            "reading",
            explained.draft_id or 0,
            place,
            style="secondary" if place else "primary",
        )
        for place, label in enumerate(explained.answers)
    ]
    if explained.draft_id:
        controls.append(button(t.plain("button-no-roll"), "reading", explained.draft_id, -1))
    return Message(
        join(" ", (mention(author_id), f"||{line}||" if spoiler else line, kept)), controls=controls
    )


def _spoilered(shown: discord.Embed) -> discord.Embed:
    """Return the embed with its lines as spoilers, and without its colour, which tells the outcome."""
    lines = (f"||{line.removeprefix('> ')}||" for line in (shown.description or "").splitlines() if line)
    return embed(lines, footer=shown.footer.text)


def post_results(
    t: Locale,
    results: Sequence[Tested | FreeRolled | NotRolled | Explained],
    author_id: int | None,
    spoilers: Collection[int] = (),
) -> Message:
    embeds, controls, turn_id = [], [], None
    for place, item in enumerate(results):
        if isinstance(item, NotRolled | Explained):
            shown = embed([t("post-not-rolled", typed=item.typed), clip(t(item.why), 900)], colour=BAD)
        else:
            shown, turn_id = result_embed(t, item, POST_ROOM), turn_id or item.turn_id
        if isinstance(item, Explained) and item.draft_id:
            controls += pickers.answers(t, item.answers, item.draft_id)
        embeds.append(_spoilered(shown) if place in spoilers else shown)
    # The post may be gone by now, reposted by a proxy bot, so the answer says whose it was.
    return Message(mention(author_id), embeds, [*controls, *end_turn(t, turn_id)])


@shows(PostRolled)
def _post_rolled(t: Locale, result: PostRolled) -> Message:
    return post_results(t, result.results, result.author_id, result.spoilers)
