"""What `/undo` took back, or could not."""

from bot.chat.message import Message
from bot.chat.views import pickers
from bot.chat.views.common import bullet_list, name_and_health
from bot.chat.views.view_registry import result_view
from bot.i18n import Locale, join
from bot.undo import stored_steps
from bot.undo.revert_step import Undone
from bot.undo.undo_last import UndoBlocked


@result_view(Undone)
def undone(t: Locale, result: Undone) -> Message:
    """Return the message that says what was undone, with the health of the characters that it changed."""
    states = [name_and_health(t, card) for card in result.cards]
    text = t(
        "undone-by-host" if result.by_host else "undone",
        what=stored_steps.describe_step(result.kind, [result.weapon] if result.weapon else result.names),
    )
    return Message(join("\n", (text, *bullet_list(t, states, 1400))))


def undo_blocked(t: Locale, blocked: UndoBlocked) -> Message:
    """Say which step cannot be undone and why, and offer a way past it."""
    text = t("undo-blocked", what=blocked.what, why=blocked.phrase)
    if blocked.older is None:
        return Message(text)
    question = join("\n", (text, t("undo-pass", older=blocked.older)))
    return pickers.confirm(t, question, "button-undo", "undo", blocked.step_id, blocked.passing)
