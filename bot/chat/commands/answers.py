"""`/answer` and `/pending`, and the buttons of whatever waits."""

from dataclasses import replace

from bot.chat.autocomplete import ledger
from bot.chat.autocomplete import names as complete
from bot.chat.interaction.call import Call
from bot.chat.interaction.registry import action, command
from bot.chat.message import Message
from bot.chat.views import announcements, boards, stories, waits
from bot.chat.views import pending as pending_views
from bot.payloads.waits import DuelWait, WaitStatus
from bot.services.pending import answers, declining
from bot.services.pending.answers import Answered, Reply
from bot.services.rolls.requests import RequestAnswered
from bot.services.stories import following
from bot.services.table import wait_status
from bot.services.table.wait_status import WaitView
from engine.text.options import Line, Value, parse_line


@command(
    "answer",
    id=complete.wait,
    aptitude=complete.aptitude,
    spe=complete.speciality,
    weapon=complete.weapon,
    character=complete.own_character,
    diff=complete.difficulty,
    using=ledger.using,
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
    diff: str | None = None,
    using: str | None = None,
) -> None:
    given: dict[str, Value] = {
        "spe": spe,
        "rerolls": rerolls,
        "weapon": weapon,
        "character": character,
        "diff": diff,
        "using": using,
    }
    given |= {"decline": decline or None, "mod": None}
    line = parse_line(aptitude, **given) if aptitude else Line("", given)
    if line.switch("decline"):
        return await decline_wait(call, id, line.text("character"))
    terms = (line.aptitude or None, line.text("spe"), line.number("rerolls"), line.text("weapon"))
    reply = Reply(*terms, mod=line.number("mod"), diff=line.text("diff"), using=line.text("using"))
    await _show(call, await call.write(answers.answer, id, line.text("character"), reply))


@action("dodge")
async def dodge(call: Call, wait_id: int, choice: int) -> None:
    await call.write(answers.answer, wait_id, None, Reply(dodge_choice=choice))


@action("wield")
async def defend_with_weapon(call: Call, wait_id: int) -> None:
    await call.write(answers.answer, wait_id, None, Reply(weapon_choice=int(call.chosen[0])))


@action("agree")
async def agree(call: Call, group_id: int, agrees: int) -> None:
    await call.write(answers.reply_for_mine, group_id, agrees=bool(agrees))


@action("object")
async def open_objection(call: Call, wait_id: int) -> None:
    await call.show_form(announcements.objection_form(call.reader, wait_id))


@action("objected")
async def objected(call: Call, wait_id: int) -> None:
    await call.write(answers.answer, wait_id, None, Reply(diff=call.fields["diff"]))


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
    declined = await call.write(declining.decline, wait_id, character)
    key = f"declined-{declined[0].ending or ('withdrawn' if declined[0].withdrawn else 'handed')}"
    await call.private(call.reader(key, names=[item.name for item in declined[:10]]))


async def _offer(call: Call, view: WaitView) -> None:
    """Ask for a Spécialité where one fits; otherwise answer at once."""
    if view.status == WaitStatus.OPEN and isinstance(view.terms, DuelWait) and view.terms.dodges is not None:
        await call.private(replace(boards.board(call.reader, [view]), pings=(), role_pings=()))
    elif view.status == WaitStatus.OPEN and view.choices:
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
    threads = stories.awaiting(call.reader, await call.read(following.awaiting_me))
    await call.update(pending_views.pending(call.reader, await call.read(wait_status.pending), page, threads))
