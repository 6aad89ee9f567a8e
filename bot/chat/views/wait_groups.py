"""The one message that shows a group of waits from its opening to its end, and the pings that point to it."""

from collections.abc import Sequence

from bot.chat.message import Message, with_pings
from bot.chat.views import wait_lists
from bot.chat.views.wait_display import display_of
from bot.i18n import Locale, join
from bot.state.wait_views import WaitView
from bot.store.payloads.wait_terms import WaitStatus


def group_message(t: Locale, group: Sequence[WaitView]) -> Message:
    """Return the message of a group of waits."""
    return display_of(group[0]).build_message(t, group)


def ping_message(t: Locale, group: Sequence[WaitView], user_ids: Sequence[int]) -> Message:
    """Return one line that pings these members, says what changed in the waits, and links to them."""
    last, rolled = group[-1], next((view for view in reversed(group) if view.result), None)
    display, is_open = display_of(last), last.status == WaitStatus.OPEN
    parts = display_of(rolled).dice(t, rolled) if rolled else []
    if is_open:
        parts.append(t(display.summary(last)))
    elif not parts:
        parts = display.news(t, last)
    controls = display.ping_controls(t, last) if is_open else []
    return with_pings(
        Message(
            join(" · ", (*parts, wait_lists.message_link(t, wait_lists.without_gm_link(group[0])))),
            controls=controls,
        ),
        user_ids,
    )
