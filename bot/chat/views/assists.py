"""A helper's test."""

from bot.chat.message import Message
from bot.chat.views.rolls import end_turn, roll_embed
from bot.chat.views.showing import shows
from bot.i18n import Locale
from bot.services.rolls.assists import Assisted
from engine.system import PASSED


@shows(Assisted)
def assisted(t: Locale, result: Assisted) -> Message:
    said = t("assisted", name=result.target, won=result.roll.outcome in PASSED)
    return Message(embeds=[roll_embed(t, result.roll, said)], controls=end_turn(t, result.turn_id))
