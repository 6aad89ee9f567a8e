"""What a feature must say of how its kind of wait looks."""

from abc import ABC, abstractmethod
from collections.abc import Sequence

from bot.chat.message import Control, Message, button
from bot.i18n import Locale, join
from bot.registries import Registry
from bot.state.wait_views import WaitView
from bot.store.payloads.wait_terms import WaitTerms
from engine.phrase import Phrase, clip, say


def button_label(key: str, view: WaitView) -> Phrase:
    """Return the label of a button that acts on a wait from a list, with its characters' names."""
    other = clip(view.other.name, 24) if view.other else say("someone")
    return say(key, name=clip(view.card.name if view.card else "", 30), other=other)


def list_button(t: Locale, key: str, view: WaitView, action: str, *more: int, style: str) -> Control:
    """Return a button that acts on a wait from a list."""
    return button(t.plain(button_label(key, view)), action, view.id, *more, style=style)


def character_names(view: WaitView) -> tuple[str | Phrase, ...]:
    """Return the names of the character that a wait is for, and of the other one."""
    return tuple(card.name if card else say("someone") for card in (view.card, view.other))


class WaitDisplay(ABC):
    """How one kind of wait is shown. A feature declares a subclass with `@DISPLAYS.declare(its terms)`."""

    @abstractmethod
    def build_message(self, t: Locale, group: Sequence[WaitView]) -> Message:
        """Return the one message that shows a group of waits, from its opening to its end."""

    def summary(self, view: WaitView) -> Phrase:
        """Return what is awaited, in a few words."""
        name, other = character_names(view)
        return say(f"wait-{view.kind}", name=name, other=other)

    def closed(self, t: Locale, view: WaitView) -> Message:
        """Return what the wait's message says once the wait is over."""
        return Message(join(" · ", (t(self.summary(view)), t("wait-ended", status=view.status))))

    def news(self, t: Locale, view: WaitView) -> list[str]:
        """Return what a ping says of the wait once it is over, if it has no dice to show."""
        return [t(self.summary(view)), t("wait-ended", status=view.status)]

    def dice(self, t: Locale, view: WaitView) -> list[str]:
        """Return the wait's result in a few words, for a ping."""
        return []

    def ping_controls(self, t: Locale, view: WaitView) -> list[Control]:
        """Return the buttons of a ping about the wait, while it is open."""
        return []

    def own_control(self, t: Locale, view: WaitView) -> Control:
        """Return the button that answers the wait from a list, for the member who is awaited."""
        return list_button(t, f"button-answer-for-{view.kind}", view, "choose", style="primary")

    def panel_control(self, t: Locale, view: WaitView) -> Control:
        """Return the wait's button in `/play`, where its message is not shown."""
        return self.own_control(t, view)

    def gm_controls(self, t: Locale, view: WaitView) -> list[Control]:
        """Return the buttons with which a GM rolls or cancels the wait from a list."""
        return [
            list_button(t, f"button-roll-for-{view.kind}", view, "answer", style="primary"),
            list_button(t, f"button-cancel-for-{view.kind}", view, "decline", style="secondary"),
        ]

    def picker(self, t: Locale, view: WaitView) -> Message | None:
        """Return the private choice that comes before the wait is answered, if there is one to make."""
        return None

    def contested(self, view: WaitView) -> Phrase:
        """Return the words that tell the GM what the wait's player contests."""
        name, other = character_names(view)
        return say(f"contested-{view.kind}", name=name, other=other)


DISPLAYS = Registry[type[WaitTerms], type[WaitDisplay]]()


def display_of(view: WaitView) -> WaitDisplay:
    """Return the object that shows this kind of wait."""
    return DISPLAYS[view.kind.terms]()
