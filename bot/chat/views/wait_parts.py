"""The pieces that the messages of several kinds of wait share."""

from collections.abc import Sequence

from bot.chat.message import Control, Message, addressed, button, embed, menu
from bot.chat.views import wait_lists
from bot.chat.views.common import listed, to_gm
from bot.chat.views.view_registry import shows
from bot.chat.views.wait_display import display_of
from bot.i18n import Locale, join
from bot.state.wait_rules import Dismissed
from bot.state.wait_views import WaitView

SPECIALITY_BUTTONS = 4


def closed(t: Locale, view: WaitView) -> Message:
    """Return what is left of a wait's message once it is over."""
    return display_of(view).closed(t, view)


def waiting(t: Locale, view: WaitView, lines: Sequence[str | None], controls: Sequence[Control]) -> Message:
    message = Message(t(wait_lists.summary(view)), [embed([*lines, wait_lists.until(t, view)])], controls)
    return addressed(message, [view.player_id]) if view.player_id else to_gm(message, view.gm)


def choices(t: Locale, view: WaitView, verb: str) -> list[Control]:
    """Return a button for each Spécialité that fits, so that answering is one tap."""
    names = view.choices
    if not names:
        return [button(t.plain(verb), "answer", view.id, style="primary")]
    without = button(t.plain("button-without"), "answer", view.id, -1)
    if len(names) > SPECIALITY_BUTTONS:
        options = [(name, str(place), False) for place, name in enumerate(names)]
        return [menu(t.plain("choose-speciality"), options, "answer", view.id), without]
    labelled = [t.plain("button-with", verb=t.plain(verb), speciality=name) for name in names]
    return [
        *(button(label, "answer", view.id, n, style="primary") for n, label in enumerate(labelled)),
        without,
    ]


def speciality_picker(t: Locale, view: WaitView) -> Message:
    return Message(
        join("\n", (t(wait_lists.summary(view)), t("choose-speciality"))),
        controls=choices(t, view, "button-roll"),
    )


def handed_over(t: Locale, view: WaitView) -> Message:
    """Tell the GM of a wait that a player contests, or that an absent GM has left."""
    if view.is_contested and not view.terms.is_optional:
        text = t("handed-over", what=display_of(view).contested(view), place=wait_lists.place(t, view))
    else:
        text = t("passed-on", what=wait_lists.line(t, view))
    return to_gm(Message(text, controls=wait_lists.gm_controls(t, [view])), view.gm)


@shows(Dismissed)
def dismissed(t: Locale, result: Dismissed) -> Message:
    return addressed(
        Message(t("dismissed", what=t(f"dismissed-{result.kind}", name=result.card.name))),
        [result.card.owner_id],
    )


def which_wait(t: Locale, views: Sequence[WaitView]) -> Message:
    lines = listed(t, (wait_lists.line(t, view) for view in views), 3800)
    return Message(t("which-wait"), [embed(lines)], wait_lists.own_controls(t, views))
