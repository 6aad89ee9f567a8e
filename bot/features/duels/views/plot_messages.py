"""A secret confrontation: its request to the GM, and its result."""

from collections.abc import Sequence

from bot.chat.message import Message, button, channel_link
from bot.chat.views import duel_texts, wait_parts
from bot.chat.views.common import play_button, pool_text
from bot.chat.views.modifiers import check_modifiers_text
from bot.chat.views.roll_results import note_line
from bot.chat.views.view_registry import PRIVATE_REPLY_VIEWS, result_view
from bot.chat.views.wait_display import DISPLAYS, WaitDisplay
from bot.features.duels.plots import PlotRolled, Plotted
from bot.features.intrigue.views import gm_notice
from bot.i18n import Locale, escape, join
from bot.state.wait_views import WaitView
from bot.store.payloads.wait_terms import PlotWait


@result_view(PlotRolled)
def _plot_notice(t: Locale, result: PlotRolled) -> Message:
    """Return the line that tells GMs of a secret confrontation, with a button that shows it."""
    peek = button(t.plain("button-peek"), "peek", result.number) if result.number else play_button(t)
    return Message(t("plot-rolled-line"), controls=[peek])


@PRIVATE_REPLY_VIEWS.declare(Plotted)
def plot_result(t: Locale, result: Plotted) -> Message:
    """Return a secret confrontation's dice with a Reveal button, for those who may read it."""
    reveal = button(t.plain("button-reveal"), "reveal", result.duelled.attacker.roll.number)
    return Message(t("plot-rolled"), duel_texts.full(t, result.duelled).embeds, [reveal])


@DISPLAYS.declare(PlotWait)
class _Plot(WaitDisplay):
    """How a secret confrontation that waits for a GM is shown."""

    def build_message(self, t: Locale, group: Sequence[WaitView]) -> Message:
        """Return a neutral notice, which says nothing of the confrontation."""
        # Only one that an earlier release posted in the GM channel has a message, which this replaces.
        return gm_notice(t)

    def picker(self, t: Locale, view: WaitView) -> Message:
        """Return the private message in which a GM allows or refuses the confrontation."""
        terms = view.terms_as(PlotWait)
        attack = join(" · ", (pool_text(t, terms.attack.check), check_modifiers_text(t, terms.attack.check)))
        lines = [
            t("duel-attack", is_blow=False, terms=attack),
            t(
                "duel-defence",
                is_blow=False,
                terms=join(" · ", map(escape, (terms.aptitude, terms.spe or ""))),
            ),
            channel_link(terms.place_id),
            note_line(terms.note),
        ]
        controls = [
            button(t.plain("button-roll"), "answer", view.id, style="primary"),
            button(t.plain("button-refuse"), "decline", view.id),
        ]
        shown = wait_parts.open_message(t, view, lines, controls)
        return Message(t(self.summary(view)), shown.embeds, shown.controls)
