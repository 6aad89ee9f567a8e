"""The lines and buttons of lists of waits, for `/pending` and reminders."""

from collections.abc import Sequence
from dataclasses import replace

from bot.chat.message import (
    Control,
    channel_link,
    number_duplicate_labels,
    timestamp,
)
from bot.chat.views.common import deadline_text
from bot.chat.views.wait_display import display_of
from bot.core.results import link_to
from bot.i18n import Locale, Markup, join
from bot.state.wait_views import WaitView
from engine.phrase import Phrase

MAX_CONTROLS = 20


def summary(view: WaitView) -> Phrase:
    """Return what is awaited, in a few words."""
    return display_of(view).summary(view)


def message_link(t: Locale, view: WaitView) -> Markup | None:
    """Return a link to the wait's message, or None if it has none."""
    return t("link", url=Markup(link_to(view.guild_id, *view.message))) if view.message else None


def location_text(t: Locale, view: WaitView) -> Markup:
    """Say where a wait is: its channel and a link to its message, or only that it is secret."""
    if view.kind.terms.is_secret:
        return t("log-confided")
    return join(" ", (channel_link(view.channel_id), message_link(t, view)))


def due_text(t: Locale, view: WaitView) -> Markup | None:
    """Say until when a wait lasts: its player's return if they are away, or else its deadline."""
    if view.player_id and view.card and view.card.away_until:
        return t("waits-for-return", at=timestamp(view.card.away_until, "D"))
    return deadline_text(t, view.deadline)


def list_line(t: Locale, view: WaitView) -> Markup:
    """Return a wait on one line: what is awaited, where, and since when."""
    return join(" · ", (t(summary(view)), location_text(t, view), timestamp(view.opened_at, "R")))


def without_gm_link(view: WaitView) -> WaitView:
    """Return the wait without its link if that leads to the GM channel, for a line that players may read."""
    return replace(view, message=None) if view.message and view.message[0] != view.channel_id else view


def own_controls(t: Locale, views: Sequence[WaitView]) -> list[Control]:
    """Return a button to answer each of these waits, for the member who is awaited."""
    return number_duplicate_labels([display_of(view).own_control(t, view) for view in views[:MAX_CONTROLS]])


def gm_controls(t: Locale, views: Sequence[WaitView], max_controls: int = MAX_CONTROLS) -> list[Control]:
    """Return a GM's buttons for as many of these waits as fit."""
    controls: list[Control] = []
    for view in views:
        if len(controls) + 2 > max_controls:
            break
        controls += display_of(view).gm_controls(t, view)
    return number_duplicate_labels(controls)
