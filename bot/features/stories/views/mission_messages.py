"""A mission's message, its line in a list, and its closing line."""

from collections.abc import Sequence

from bot.chat.message import Message, button, channel_link, embed, with_pings
from bot.chat.views.modifiers import amount_texts
from bot.chat.views.view_registry import result_view
from bot.features.economy.views import ledger_messages
from bot.features.stories.missions import MissionClosed, MissionView
from bot.i18n import Locale, Markup, escape, join
from engine.phrase import clip


def _places_text(t: Locale, view: MissionView) -> Markup:
    """Say how many of a mission's places are taken."""
    places = view.mission.places if view.mission else None
    return t("mission-places", taken=len(view.names), places=places)


def _reward_text(t: Locale, view: MissionView) -> Markup | None:
    """Say what a mission's reward is and whether it was paid, or return None if it has none."""
    reward = view.mission.reward if view.mission else None
    key = "mission-reward-paid" if view.mission and view.mission.is_paid else "mission-reward"
    return t(key, things=amount_texts(t, reward.items())) if reward else None


def mission_message(t: Locale, view: MissionView, pinged_ids: Sequence[int] = ()) -> Message:
    """Return the one message that shows a mission, with its buttons.

    It pings those who are offered it first.
    """
    title = t("mission-title", title=view.title)
    if not (view.mission and view.is_open):
        return Message(join(" · ", (title, t("mission-over" if view.mission else "mission-withdrawn"))))
    names = join(", ", (escape(clip(name, 40)) for name in view.names))
    controls = [
        # Join stays even when the mission is full: a tap is how the bot learns that a holder has left the
        # server.
        button(t.plain("button-join"), "enlist", style="success"),
        button(t.plain("button-step-down"), "step-down"),
    ]
    lines = [join(" · ", (_places_text(t, view), names)), _reward_text(t, view)]
    return with_pings(Message(title, [embed(lines)], controls), pinged_ids)


def listed_line(t: Locale, view: MissionView) -> str:
    """Return a mission's line in the list of stories."""
    facts = (t("mission-title", title=view.title), channel_link(view.channel_id), _places_text(t, view))
    return f"- {join(' · ', (*facts, _reward_text(t, view)))}"


@result_view(MissionClosed)
def _closing_message(t: Locale, result: MissionClosed) -> Message:
    """Return the message that closes a mission, with who took part or what they were paid."""
    names = [clip(name, 40) for name in result.names] if not result.paid else []
    closing = t("mission-closed", title=result.title, names=names or None)
    return Message(
        join("\n", (closing, ledger_messages.gift_message(t, result.paid).content if result.paid else None))
    )
