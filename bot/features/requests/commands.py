"""`/ask`, and the buttons of a request."""

from bot.chat.autocomplete import suggest
from bot.chat.interaction.call import Call
from bot.chat.interaction.handlers import action, command
from bot.chat.message import Message
from bot.chat.panel import prompts
from bot.chat.panel.actions import Choice, Door, Moment, Pick, add_doors
from bot.features.answers.commands import choose, offer
from bot.features.requests import asked_rolls, group_efforts, views
from bot.state import wait_views
from engine.text.options import parse_line


@command(
    "ask",
    aptitude=suggest.aptitude,
    characters=suggest.cast,
    diff=suggest.difficulty,
    goal=suggest.goal,
    spe=suggest.any_speciality,
)
async def ask(
    call: Call,
    aptitude: str,
    characters: str,
    diff: str | None = None,
    note: str | None = None,
    blind: bool | None = None,
    spe: str | None = None,
    goal: str | None = None,
    tries: int | None = None,
) -> None:
    line = parse_line(
        aptitude,
        characters=characters,
        diff=diff,
        note=note,
        blind=blind,
        spe=spe,
        mod=None,
        goal=goal,
        tries=None,
    )
    await call.write(
        asked_rolls.ask,
        line,
        line.text("characters") or characters,
        line.text("goal"),
        tries if tries is not None else line.number("tries") or None,
    )


@action("request")
async def roll_request(call: Call, group_id: int) -> None:
    mine, is_gm = await call.read(asked_rolls.my_part, group_id)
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
    count = await call.write(asked_rolls.settle_request, group_id, roll=bool(roll))
    await call.update(call.reader("request-settled", count=count))


@action("end-effort")
async def end_effort(call: Call, group_id: int) -> None:
    await call.write(group_efforts.end_effort, group_id)


@action("unblind")
async def unblind(call: Call, group_id: int) -> None:
    board = views.request(call.reader, await call.read(wait_views.view_group, group_id, unblind=True))
    await call.private(Message(board.content, board.embeds))


_ASKED = prompts.whom("pick-asked", "characters", prompts.is_player, many=True)


def _goals(moment: Moment) -> list[Choice]:
    rules = (
        Choice(moment.t.plain("effort-rule", rule=rule), {"goal": rule}) for rule in ("all", "most", "any")
    )
    sizes = (Choice(moment.t.plain("effort-goal", goal=size), {"goal": str(size)}) for size in (5, 10, 20))
    return [*rules, *sizes]


def _difficulties(moment: Moment) -> list[Choice]:
    is_gathered = moment.given["goal"].isdigit() and moment.now.game.counts_successes
    return [Choice("")] if is_gathered else prompts.difficulties(moment) or [Choice("")]


_GROUP = prompts.whom(
    "pick-asked", "characters", lambda moment, other: other.card.owner_id, many=True, me=True
)
_EFFORT = (
    _GROUP,
    Pick("pick-skill", prompts.traits),
    Pick("pick-goal", _goals),
    Pick("pick-difficulty", _difficulties),
)
_TERMS = (_ASKED, Pick("pick-skill", prompts.traits), prompts.DIFFICULTY)
add_doors(
    Door("ask", "ask", 250, lambda now: now.is_gm, _TERMS),
    Door("ask-blind", "ask", 521, lambda now: now.is_gm, _TERMS, options={"blind": True}),
    Door("propose", "ask", 590, lambda now: now.card and not now.is_gm, _TERMS),
    Door("effort", "ask", 530, lambda now: now.card or now.is_gm, _EFFORT),
)
