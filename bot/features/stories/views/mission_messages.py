"""A mission's board and its closing line."""

from collections.abc import Sequence

from bot.chat.message import Message, addressed, button, channel_link, embed
from bot.chat.views.modifiers import amounts
from bot.chat.views.view_registry import shows
from bot.features.economy.views import ledger_messages
from bot.features.stories.missions import Board, MissionClosed
from bot.i18n import Locale, Markup, escape, join
from engine.phrase import clip


def _places(t: Locale, shown: Board) -> Markup:
    places = shown.mission.places if shown.mission else None
    return t("mission-places", taken=len(shown.names), places=places)


def _reward(t: Locale, shown: Board) -> Markup | None:
    reward = shown.mission.reward if shown.mission else None
    key = "mission-reward-paid" if shown.mission and shown.mission.is_paid else "mission-reward"
    return t(key, things=amounts(t, reward.items())) if reward else None


def board(t: Locale, shown: Board, called_ids: Sequence[int] = ()) -> Message:
    """Return the one message that shows a mission, and calls those who are first in line."""
    title = t("mission-title", title=shown.title)
    if not (shown.mission and shown.is_open):
        return Message(join(" · ", (title, t("mission-over" if shown.mission else "mission-withdrawn"))))
    names = join(", ", (escape(clip(name, 40)) for name in shown.names))
    controls = [
        # Even when it is full: a tap is how the bot learns that a holder has left the server.
        button(t.plain("button-join"), "enlist", style="success"),
        button(t.plain("button-step-down"), "step-down"),
    ]
    lines = [join(" · ", (_places(t, shown), names)), _reward(t, shown)]
    return addressed(Message(title, [embed(lines)], controls), called_ids)


def listed_line(t: Locale, shown: Board) -> str:
    """Return a mission in a list of stories."""
    facts = (t("mission-title", title=shown.title), channel_link(shown.channel_id), _places(t, shown))
    return f"- {join(' · ', (*facts, _reward(t, shown)))}"


@shows(MissionClosed)
def _closed(t: Locale, result: MissionClosed) -> Message:
    names = [clip(name, 40) for name in result.names] if not result.paid else []
    closing = t("mission-closed", title=result.title, names=names or None)
    return Message(
        join("\n", (closing, ledger_messages.given(t, result.paid).content if result.paid else None))
    )
