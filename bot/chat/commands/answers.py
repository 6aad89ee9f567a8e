"""`/answer` and `/pending`, and the buttons of whatever waits."""

from bot.chat import autocomplete as complete
from bot.chat.call import Call
from bot.chat.message import Message
from bot.chat.registry import action, command
from bot.chat.views import pending as pending_views
from bot.chat.views import waits
from bot.payloads.waits import WaitStatus
from bot.services.core import wait_status
from bot.services.core.wait_status import WaitView
from bot.services.pending import answers
from bot.services.pending.answers import Answered, Reply
from bot.services.rolls.requests import RequestAnswered
from engine.text.options import parse_line


@command(
    "answer",
    id=complete.wait,
    aptitude=complete.aptitude,
    spe=complete.speciality,
    weapon=complete.weapon,
    character=complete.own_character,
)
async def answer(
    call: Call,
    id: int | None = None,
    aptitude: str | None = None,
    spe: str | None = None,
    rerolls: int | None = None,
    weapon: str | None = None,
    character: str | None = None,
    decline: bool = False,
) -> None:

    reply = Reply(None, spe, rerolls or 0, weapon)
    if aptitude:
        line = parse_line(
            aptitude, spe=spe, rerolls=rerolls, weapon=weapon, character=character, decline=decline or None
        )
        reply = Reply(line.aptitude, line.text("spe"), line.number("rerolls"), line.text("weapon"))
        character, decline = line.text("character"), line.switch("decline")
    if decline:
        return await decline_wait(call, id, character)
    await _show(call, await call.write(answers.answer, id, character, reply))


@action("answer")
async def answer_by_button(call: Call, wait_id: int, choice: int | None = None) -> None:
    choice = int(call.chosen[0]) if call.chosen else choice
    await _show(call, await call.write(answers.answer, wait_id, None, Reply(choice=choice)))


async def _show(call: Call, result: Answered) -> None:
    """Any other result is public, and the outbox's."""
    if isinstance(result, RequestAnswered) and result.roll is None:
        await call.private(call.reader("request-rolled-blind", name=result.name, number=result.number))


@action("decline")
async def decline_wait(call: Call, wait_id: int | None, character: str | None = None) -> None:
    declined = await call.write(answers.decline, wait_id, character)
    key = "declined-withdrawn" if declined[0].withdrawn else "declined-handed"
    await call.private(call.reader(key, names=[item.name for item in declined[:10]]))


async def _offer(call: Call, view: WaitView) -> None:
    """Ask for a Spécialité where one fits; otherwise answer at once."""
    if view.status == WaitStatus.OPEN and view.choices:
        await call.private(waits.speciality_picker(call.reader, view))
    else:
        await _show(call, await call.write(answers.answer, view.id, None, Reply()))


@action("choose")
async def choose(call: Call, wait_id: int) -> None:
    await _offer(call, await call.read(wait_status.view_wait, wait_id))


@action("request")
async def roll_request(call: Call, group_id: int) -> None:
    views, is_gm = await call.read(answers.my_part, group_id)
    # A GM who presses it is asked first: the bot never acts for a player unasked.
    if len(views) == 1 and views[0].player_id in (None, call.actor.user_id):
        await _offer(call, views[0])
    else:
        await call.private(waits.request_picker(call.reader, views, is_gm))


@action("request-for")
async def roll_request_for(call: Call, group_id: int) -> None:
    await choose(call, int(call.chosen[0]))


@action("request-all")
async def settle_request(call: Call, group_id: int, roll: int) -> None:
    count = await call.write(answers.settle_request, group_id, roll=bool(roll))
    await call.update(call.reader("request-settled", count=count))


@action("unblind")
async def unblind(call: Call, group_id: int) -> None:
    board = waits.request(call.reader, await call.read(wait_status.view_group, group_id, unblind=True))
    await call.private(Message(board.content, board.embeds))


@command("pending", private=True)
@action("pending")
async def pending(call: Call, page: int = 1) -> None:
    await call.update(pending_views.pending(call.reader, await call.read(wait_status.pending), page))
