"""`/ask`, and the buttons of a request."""

from bot.chat.autocomplete import names as complete
from bot.chat.commands.pending import choose, offer
from bot.chat.interaction.call import Call
from bot.chat.interaction.registry import action, command
from bot.chat.message import Message
from bot.chat.panel import picks
from bot.chat.panel.doors import Door, Pick, add_doors
from bot.chat.views import requests as views
from bot.services.rolls import requests
from bot.services.table import wait_status
from engine.text.options import parse_line


@command(
    "ask",
    aptitude=complete.aptitude,
    characters=complete.cast,
    diff=complete.difficulty,
    spe=complete.any_speciality,
)
async def ask(
    call: Call,
    aptitude: str,
    characters: str,
    diff: str | None = None,
    note: str | None = None,
    blind: bool | None = None,
    spe: str | None = None,
) -> None:
    line = parse_line(aptitude, characters=characters, diff=diff, note=note, blind=blind, spe=spe, mod=None)
    await call.write(requests.ask, line, line.text("characters") or characters)


@action("request")
async def roll_request(call: Call, group_id: int) -> None:
    mine, is_gm = await call.read(requests.my_part, group_id)
    # A GM who presses it is asked first: the bot never acts for a player unasked.
    if len(mine) == 1 and mine[0].player_id in (None, call.actor.user_id):
        await offer(call, mine[0])
    else:
        await call.private(views.request_picker(call.reader, mine, is_gm))


@action("request-for")
async def roll_request_for(call: Call, group_id: int) -> None:
    await choose(call, int(call.chosen[0]))


@action("request-all")
async def settle_request(call: Call, group_id: int, roll: int) -> None:
    count = await call.write(requests.settle_request, group_id, roll=bool(roll))
    await call.update(call.reader("request-settled", count=count))


@action("unblind")
async def unblind(call: Call, group_id: int) -> None:
    board = views.request(call.reader, await call.read(wait_status.view_group, group_id, unblind=True))
    await call.private(Message(board.content, board.embeds))


_ASKED = picks.whom("pick-asked", "characters", picks.is_player, many=True)
_TERMS = (_ASKED, Pick("pick-skill", picks.traits), picks.DIFFICULTY)
add_doors(
    Door("ask", "ask", 25, lambda now: now.is_gm, _TERMS),
    Door("ask-blind", "ask", 52, lambda now: now.is_gm, _TERMS, options={"blind": True}),
    Door("propose", "ask", 59, lambda now: now.card and not now.is_gm, _TERMS),
)
