"""The pieces that the messages of several kinds of wait share."""

from collections.abc import Sequence

from bot.chat.message import Control, Message, button, embed, menu, with_pings
from bot.chat.views import wait_lists
from bot.chat.views.common import bullet_list, with_gm_ping
from bot.chat.views.view_registry import result_view
from bot.chat.views.wait_display import display_of
from bot.i18n import Locale, join
from bot.state.wait_rules import Dismissed
from bot.state.wait_views import WaitView

SPECIALITY_BUTTONS = 4


def closed_message(t: Locale, view: WaitView) -> Message:
    """Return what a wait's message says once the wait is over."""
    return display_of(view).closed(t, view)


def open_message(
    t: Locale, view: WaitView, lines: Sequence[str | None], controls: Sequence[Control]
) -> Message:
    """Return an open wait's message, with these lines and its deadline.

    It pings the player, or else the GM.
    """
    message = Message(t(wait_lists.summary(view)), [embed([*lines, wait_lists.due_text(t, view)])], controls)
    return with_pings(message, [view.player_id]) if view.player_id else with_gm_ping(message, view.gm)


def answer_controls(t: Locale, view: WaitView, verb: str) -> list[Control]:
    """Return the controls that answer a wait in one tap: one for each speciality that fits, and one for none.

    `verb` is the locale key of the buttons' label.
    """
    names = view.choices
    if not names:
        return [button(t.plain(verb), "answer", view.id, style="primary")]
    without = button(t.plain("button-without"), "answer", view.id, -1)
    if len(names) > SPECIALITY_BUTTONS:
        options = [(name, str(index), False) for index, name in enumerate(names)]
        return [menu(t.plain("choose-speciality"), options, "answer", view.id), without]
    labels = [t.plain("button-with", verb=t.plain(verb), speciality=name) for name in names]
    return [
        *(button(label, "answer", view.id, n, style="primary") for n, label in enumerate(labels)),
        without,
    ]


def speciality_picker(t: Locale, view: WaitView) -> Message:
    """Return the private message that asks with which speciality to answer a wait."""
    return Message(
        join("\n", (t(wait_lists.summary(view)), t("choose-speciality"))),
        controls=answer_controls(t, view, "button-roll"),
    )


def handed_over_message(t: Locale, view: WaitView) -> Message:
    """Return the message that tells the GM of a wait that a player contests, or an absent GM has left."""
    if view.is_contested and not view.terms.is_optional:
        text = t(
            "handed-over", what=display_of(view).contested(view), place=wait_lists.location_text(t, view)
        )
    else:
        text = t("passed-on", what=wait_lists.list_line(t, view))
    return with_gm_ping(Message(text, controls=wait_lists.gm_controls(t, [view])), view.gm)


@result_view(Dismissed)
def dismissed_message(t: Locale, result: Dismissed) -> Message:
    """Return the message that tells a player that their character's wait was dismissed."""
    return with_pings(
        Message(t("dismissed", what=t(f"dismissed-{result.kind}", name=result.card.name))),
        [result.card.owner_id],
    )


def which_wait(t: Locale, views: Sequence[WaitView]) -> Message:
    """Return the question "which one?", with a line and a button for each of these waits."""
    lines = bullet_list(t, (wait_lists.list_line(t, view) for view in views), 3800)
    return Message(t("which-wait"), [embed(lines)], wait_lists.own_controls(t, views))
