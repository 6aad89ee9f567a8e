"""Results of tests and free dice."""

import re

import discord

from bot.chat.message import Control, Message, button, embed
from bot.chat.views.common import BAD, GOOD, NEUTRAL, dice_line, health_state, health_text
from bot.chat.views.modifiers import aftermath, of_check
from bot.chat.views.view_registry import shows
from bot.core.results import HealthChange, Rolled
from bot.core.roll_results import FreeRolled, Tested
from bot.i18n import Locale, Markup, escape, join
from bot.store.payloads.engine_values import Wording, word_roll
from engine.phrase import clip
from engine.system import PASSED

DICE_ROOM = 1500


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


def result_embed(t: Locale, result: Tested | FreeRolled, room: int = DICE_ROOM) -> discord.Embed:
    return (
        roll_embed(t, result.roll, room=room) if isinstance(result, Tested) else _free_embed(t, result, room)
    )


def log_number(result: Tested | FreeRolled) -> int:
    return result.roll.number if isinstance(result, Tested) else result.number


def end_turn(t: Locale, turn_id: int | None, name: str | None = None) -> list[Control]:
    """Return the button that ends a turn, if any. Give `name` where two sides read the same message."""
    label = t.plain("button-done-for", name=name) if name else t.plain("button-done")
    return [button(label, "done", turn_id, style="success")] if turn_id else []


@shows(Tested, FreeRolled)
def result(t: Locale, rolled: Tested | FreeRolled, *, secret: bool = False) -> Message:
    controls = end_turn(t, rolled.turn_id)
    if secret:
        controls.append(button(t.plain("button-reveal"), "reveal", log_number(rolled)))
    return Message(embeds=[result_embed(t, rolled)], controls=controls)


def health_line(t: Locale, change: HealthChange) -> Markup:
    card = change.card
    if card.owner_id is None or card.health == change.before:
        return health_state(t, card)
    return t("health-moved", name=card.name, before=change.before, health=health_text(t, card))
