"""The message that shows a helper's test."""

from bot.chat.message import Message
from bot.chat.views.roll_results import end_turn_buttons, roll_embed
from bot.chat.views.view_registry import result_view
from bot.features.assists.helping import Assisted
from bot.i18n import Locale
from engine.system import PASSED


@result_view(Assisted)
def assist_message(t: Locale, result: Assisted) -> Message:
    """Return the message with the helper's roll, and whether it won a Relance."""
    said = t("assisted", name=result.target, won=result.roll.outcome in PASSED)
    return Message(embeds=[roll_embed(t, result.roll, said)], controls=end_turn_buttons(t, result.turn_id))
