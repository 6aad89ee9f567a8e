"""The public line of a secret roll, and its reveal."""

from bot.chat.message import Message, button, mention, with_pings
from bot.chat.views import duel_texts
from bot.chat.views.roll_results import log_number, result_embed
from bot.chat.views.view_registry import log_detail_view, result_view
from bot.core.duel_results import Duelled, side_result
from bot.core.results import LogLine
from bot.core.roll_results import FreeRolled, Tested
from bot.features.rolls.checks import PlotRevealed, Revealed, SecretNotice
from bot.i18n import Locale, Markup
from bot.store.payloads.log_entries import RevealDetail


def _roller_mention(result: Tested | FreeRolled) -> Markup:
    """Return the mention of the member who made a roll."""
    return mention(result.roll.user_id if isinstance(result, Tested) else result.user_id)


@result_view(SecretNotice)
def secret_line(t: Locale, notice: SecretNotice) -> Message:
    """Return the public line about a secret roll, with the button that shows it to its roller and GMs."""
    text = t("secret-notice", user=mention(notice.user_id), number=notice.number)
    return Message(text, controls=[button(t.plain("button-peek"), "peek", notice.number)])


def revealed_roll(t: Locale, rolled: Tested | FreeRolled) -> Message:
    """Return the message that shows a secret roll to everybody."""
    return Message(
        t("secret-revealed", user=_roller_mention(rolled), number=log_number(rolled)),
        [result_embed(t, rolled)],
    )


@result_view(Revealed)
def _revealed_message(t: Locale, result: Revealed) -> Message:
    """Return the message for a roll that has been revealed."""
    return revealed_roll(t, result.roll)


@log_detail_view(RevealDetail)
def _log_details(t: Locale, line: LogLine, facts: RevealDetail) -> list[str | None]:
    """Return what `/history` shows of a reveal: the number of the roll."""
    return [t("roll-short", number=facts.number)]


@result_view(PlotRevealed)
def _revealed_plot_message(t: Locale, result: PlotRevealed) -> Message:
    """Return the message that shows a secret confrontation to everybody, and pings its target."""
    rolls = zip((result.attack, result.defence), result.handicaps, strict=True)
    attack, defence = (side_result(t.games, roll, handicap) for roll, handicap in rolls)
    shown = duel_texts.full(t, Duelled(attack, defence, None, 0, None, None))
    return with_pings(Message(t("plot-revealed"), shown.embeds), [result.target_id])
