"""What the bot says unprompted: automatic attacks, a fallen character, a scene about to close."""

from dataclasses import replace

from bot.chat.message import Message, channel_link, embed, paginate, timestamp, with_pings
from bot.chat.views.common import with_gm_ping
from bot.chat.views.duel_texts import short
from bot.chat.views.view_registry import result_view
from bot.features.autoplay.automatic_turns import PlayedOn
from bot.features.autoplay.timers import ClosingSoon, StillDown
from bot.i18n import Locale, join


@result_view(PlayedOn)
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


@result_view(StillDown)
def still_down(t: Locale, result: StillDown) -> Message:
    """Return the reminder that a character is still down, for the GM or else its player."""
    message = Message(
        t("still-down", name=result.card.name, channel=channel_link(result.channel_id), gm=bool(result.gm))
    )
    return with_gm_ping(message, result.gm) if result.gm else with_pings(message, [result.card.owner_id])


@result_view(ClosingSoon)
def closing_soon(t: Locale, result: ClosingSoon) -> Message:
    """Return the warning that an idle scene is about to close."""
    return with_pings(Message(t("closing-soon", left=timestamp(result.closes_at, "R"))), result.user_ids)
