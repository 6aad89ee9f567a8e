"""What the bot says unprompted: automatic attacks, a fallen character, a scene about to close."""

from dataclasses import replace

from bot.chat.message import Message, addressed, channel_link, embed, moment, paginate
from bot.chat.views.common import to_gm
from bot.chat.views.duel_forms import short
from bot.chat.views.view_registry import shows
from bot.features.autoplay.automatic_turns import PlayedOn
from bot.features.autoplay.timers import ClosingSoon, StillDown
from bot.i18n import Locale, join


@shows(PlayedOn)
def played_on(t: Locale, result: PlayedOn) -> list[Message]:
    """Show a run of automatic attacks in as few messages as Discord's limits allow."""
    messages, shown, title = [], 0, t.plain("unprompted", why="orders")
    # The title says it once for all.
    unlabelled = (
        replace(one, attacker=replace(one.attacker, roll=replace(one.attacker.roll, unprompted=None)))
        for one in result.duels
    )
    for page in paginate((join("\n", short(t, duelled)) + "\n" for duelled in unlabelled), 3900):
        first, last = result.duels[shown], result.duels[shown + len(page) - 1]
        end = last.blow.roll.number if last.blow and last.blow.roll else last.defender.roll.number
        footer = t.plain("roll-span", first=first.attacker.roll.number, last=end)
        messages.append(Message(embeds=[embed(page, title=title, footer=footer)]))
        shown += len(page)
    return messages


@shows(StillDown)
def still_down(t: Locale, result: StillDown) -> Message:
    """Return the reminder that a character is still down, for the GM or else its player."""
    message = Message(
        t("still-down", name=result.card.name, channel=channel_link(result.channel_id), gm=bool(result.gm))
    )
    return to_gm(message, result.gm) if result.gm else addressed(message, [result.card.owner_id])


@shows(ClosingSoon)
def closing_soon(t: Locale, result: ClosingSoon) -> Message:
    """Return the warning that an idle scene is about to close."""
    return addressed(Message(t("closing-soon", left=moment(result.closes_at, "R"))), result.user_ids)
