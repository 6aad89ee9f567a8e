"""Results of tests and free dice."""

import re
from collections.abc import Collection, Sequence

import discord

from bot.chat.message import Control, Message, button, embed, mention
from bot.chat.views import pickers
from bot.chat.views.common import BAD, GOOD, NEUTRAL, dice_line, health_state, health_text
from bot.chat.views.modifiers import aftermath, of_check
from bot.chat.views.view_registry import details, shows
from bot.core.results import HealthChange, Rolled
from bot.features.history.log_pages import LogLine
from bot.features.posts.unplayed_brackets import Explained, NotRolled, PostRolled
from bot.features.rolls.checks import FreeRolled, Revealed, SecretNotice, Tested
from bot.i18n import Locale, Markup, escape, join
from bot.store.payloads.engine_values import Wording, word_roll
from bot.store.payloads.log_entries import RevealDetail
from engine.phrase import clip
from engine.system import PASSED

DICE_ROOM = 1500
# Five results share one message's 6,000 characters.
POST_ROOM = 250


def colour(outcome: str | None) -> int:
    return NEUTRAL if outcome is None else GOOD if outcome in PASSED else BAD


def wording_of(t: Locale, rolled: Rolled) -> Wording:
    """Return a roll's words: those stored with it, or else its game's."""
    return rolled.wording or word_roll(
        t.games[rolled.roll.check.system], rolled.roll, rolled.difficulty, rolled.outcome
    )


def title(t: Locale, rolled: Rolled, wording: Wording) -> Markup:
    """Say who rolled, and what."""
    return join(" · ", (rolled.name and t("strong", text=rolled.name), t(wording.pool)))


def dice(t: Locale, rolled: Rolled, room: int, wording: Wording | None = None) -> list[str]:
    """Return the line of a roll's dice, and those that explain them."""
    if rolled.difficulty and rolled.difficulty.automatic:
        return [*filter(None, [of_check(t, rolled.roll.check, room // 2)]), *aftermath(t, rolled)]
    return [
        dice_line(
            t,
            rolled.marks or (rolled.roll.faces and t.games[rolled.roll.check.system].draw(rolled.roll)) or (),
            room,
        ),
        *map(t, (wording or wording_of(t, rolled)).explained),
        *([t("rolled-helped")] if rolled.helped else []),
        *([of_check(t, rolled.roll.check, room // 2)] if rolled.roll.check.modifiers else []),
        *aftermath(t, rolled),
    ]


def weapon_dice(t: Locale, rolled: Rolled, room: int) -> Markup:
    return join(" · ", (t(wording_of(t, rolled).pool), *dice(t, rolled, room)))


def note_line(note: str | None, length: int = 500) -> str | None:
    return f"> {escape(clip(note, length))}" if note else None


def by_gm(t: Locale, rolled: Rolled) -> str | None:
    """Say how the roll came to be made, if its player did not simply roll it."""
    if rolled.unprompted:
        return t("unprompted", why=rolled.unprompted)
    if rolled.witnessed is not None:
        return t("rolled-witnessed" if rolled.witnessed else "rolled-unwitnessed")
    return t("rolled-by-gm") if rolled.by_gm else None


def roll_embed(t: Locale, rolled: Rolled, *after: str | None, room: int = DICE_ROOM) -> discord.Embed:
    wording = wording_of(t, rolled)
    lines = [
        title(t, rolled, wording),
        t(wording.verdict),
        *dice(t, rolled, room, wording),
        *after,
        by_gm(t, rolled),
    ]
    footer = t.numbered("roll-number", rolled.number)
    return embed([*lines, note_line(rolled.note, room // 3)], footer=footer, colour=colour(rolled.outcome))


def _free_embed(t: Locale, free: FreeRolled, room: int) -> discord.Embed:
    roll = free.roll
    if len(roll.totals) > 1:
        total = t("free-totals", totals=list(map(str, roll.totals)))
    else:
        total = t("free-counted" if free.counted else "free-total", total=roll.total)
    lines = [
        join(" · ", (escape(roll.formula.text), total)),
        t("free-outcome", outcome=free.outcome) if free.outcome else None,
        re.sub(" ?\n ?", "\n", dice_line(t, roll.drawn, room)),
        note_line(free.note, room // 3),
    ]
    return embed(lines, footer=t.plain("roll-number", number=free.number), colour=colour(free.outcome))


def _embed(t: Locale, result: Tested | FreeRolled, room: int = DICE_ROOM) -> discord.Embed:
    return (
        roll_embed(t, result.roll, room=room) if isinstance(result, Tested) else _free_embed(t, result, room)
    )


def _number(result: Tested | FreeRolled) -> int:
    return result.roll.number if isinstance(result, Tested) else result.number


def _roller(result: Tested | FreeRolled) -> Markup:
    return mention(result.roll.user_id if isinstance(result, Tested) else result.user_id)


def end_turn(t: Locale, turn_id: int | None, name: str | None = None) -> list[Control]:
    """Return the button that ends a turn, if any. Give `name` where two sides read the same message."""
    label = t.plain("button-done-for", name=name) if name else t.plain("button-done")
    return [button(label, "done", turn_id, style="success")] if turn_id else []


@shows(Tested, FreeRolled)
def result(t: Locale, rolled: Tested | FreeRolled, *, secret: bool = False) -> Message:
    controls = end_turn(t, rolled.turn_id)
    if secret:
        controls.append(button(t.plain("button-reveal"), "reveal", _number(rolled)))
    return Message(embeds=[_embed(t, rolled)], controls=controls)


@shows(SecretNotice)
def secret_line(t: Locale, notice: SecretNotice) -> Message:
    text = t("secret-notice", user=mention(notice.user_id), number=notice.number)
    return Message(text, controls=[button(t.plain("button-peek"), "peek", notice.number)])


def revealed(t: Locale, rolled: Tested | FreeRolled) -> Message:
    return Message(t("secret-revealed", user=_roller(rolled), number=_number(rolled)), [_embed(t, rolled)])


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
            shown, turn_id = _embed(t, item, POST_ROOM), turn_id or item.turn_id
        if isinstance(item, Explained) and item.draft_id:
            controls += pickers.answers(t, item.answers, item.draft_id)
        embeds.append(_spoilered(shown) if place in spoilers else shown)
    # The post may be gone by now, reposted by a proxy bot, so the answer says whose it was.
    return Message(mention(author_id), embeds, [*controls, *end_turn(t, turn_id)])


def health_line(t: Locale, change: HealthChange) -> Markup:
    card = change.card
    if card.owner_id is None or card.health == change.before:
        return health_state(t, card)
    return t("health-moved", name=card.name, before=change.before, health=health_text(t, card))


@shows(Revealed)
def _revealed(t: Locale, result: Revealed) -> Message:
    return revealed(t, result.roll)


@shows(PostRolled)
def _post_rolled(t: Locale, result: PostRolled) -> Message:
    return post_results(t, result.results, result.author_id, result.spoilers)


@details(RevealDetail)
def _logged_reveal(t: Locale, line: LogLine, facts: RevealDetail) -> list[str | None]:
    return [t("roll-short", number=facts.number)]
