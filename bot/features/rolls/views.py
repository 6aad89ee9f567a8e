"""The public line of a secret roll, and its reveal."""

from bot.chat.message import Message, addressed, button, mention
from bot.chat.views import duel_forms
from bot.chat.views.roll_results import log_number, result_embed
from bot.chat.views.view_registry import details, shows
from bot.core.duel_results import Duelled, side_of
from bot.core.results import LogLine
from bot.core.roll_results import FreeRolled, Tested
from bot.features.rolls.checks import PlotRevealed, Revealed, SecretNotice
from bot.i18n import Locale, Markup
from bot.store.payloads.log_entries import RevealDetail


def _roller(result: Tested | FreeRolled) -> Markup:
    """Return the mention of the member who made a roll."""
    return mention(result.roll.user_id if isinstance(result, Tested) else result.user_id)


@shows(SecretNotice)
def secret_line(t: Locale, notice: SecretNotice) -> Message:
    """Return the public line about a secret roll, with the button that shows it to its roller and GMs."""
    text = t("secret-notice", user=mention(notice.user_id), number=notice.number)
    return Message(text, controls=[button(t.plain("button-peek"), "peek", notice.number)])


def revealed(t: Locale, rolled: Tested | FreeRolled) -> Message:
    """Return the message that shows a secret roll to everybody."""
    return Message(
        t("secret-revealed", user=_roller(rolled), number=log_number(rolled)), [result_embed(t, rolled)]
    )


@shows(Revealed)
def _revealed(t: Locale, result: Revealed) -> Message:
    """Return the message for a roll that has been revealed."""
    return revealed(t, result.roll)


@details(RevealDetail)
def _logged_reveal(t: Locale, line: LogLine, facts: RevealDetail) -> list[str | None]:
    """Return what `/history` shows of a reveal: the number of the roll."""
    return [t("roll-short", number=facts.number)]


@shows(PlotRevealed)
def _plot_revealed(t: Locale, result: PlotRevealed) -> Message:
    """Return the message that shows a secret confrontation to everybody, and pings its target."""
    rolls = zip((result.attack, result.defence), result.handicaps, strict=True)
    attack, defence = (side_of(t.games, roll, handicap) for roll, handicap in rolls)
    shown = duel_forms.full(t, Duelled(attack, defence, None, 0, None, None))
    return addressed(Message(t("plot-revealed"), shown.embeds), [result.target_id])
