"""The one message that shows a group of waits, from its opening to its end."""

from collections.abc import Sequence

from bot.chat.message import Message, addressed, button
from bot.chat.views import announcements, challenges, consent, offers, pending, rolls, waits
from bot.i18n import Locale, join
from bot.payloads.waits import WaitKind, WaitStatus
from bot.services.rolls.blows import Duelled
from bot.services.rolls.checks import Tested
from bot.services.table.wait_status import WaitView


def board(t: Locale, group: Sequence[WaitView]) -> Message:
    first = group[0]
    match first.kind:
        case WaitKind.REQUEST:
            return waits.request(t, group)
        case WaitKind.INVITATION | WaitKind.AGREEMENT:
            return consent.board(t, group)
        case WaitKind.ANNOUNCEMENT:
            return announcements.board(t, first)
        case WaitKind.OFFER:
            return offers.board(t, first)
        case WaitKind.APPROVAL:
            return waits.approval(t, first)
    return challenges.board(t, group)


def nudge(t: Locale, group: Sequence[WaitView], user_ids: Sequence[int]) -> Message:
    """One line on what has just changed there."""
    last, result = group[-1], next((view.result for view in reversed(group) if view.result), None)
    parts: list[str] = []
    if isinstance(result, Duelled):
        parts = [rolls.duel_verdict(t, result), rolls.duel_numbers(t, result)]
    elif isinstance(result, Tested):
        outcome = t("strong", text=t("outcome", outcome=result.roll.outcome))
        parts = [t(pending.summary(last)), outcome, t("roll-number", number=result.roll.number)]
    if last.status == WaitStatus.OPEN:
        parts.append(t(pending.summary(last)))
    elif not parts:
        status = WaitStatus.REJECTED if last.kind == WaitKind.AGREEMENT else last.status
        parts = [t(pending.summary(last)), t("wait-ended", status=status)]
    # Wounds need no choice, so they can be accepted without going back up the channel.
    is_wound = last.status == WaitStatus.OPEN and last.kind == WaitKind.WOUND
    controls = [button(t.plain("button-accept"), "answer", last.id, style="danger")] if is_wound else []
    return addressed(Message(join(" · ", (*parts, pending.link(t, group[0]))), controls=controls), user_ids)
