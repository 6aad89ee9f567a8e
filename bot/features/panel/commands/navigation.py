"""Walking through a door. A control's id holds the answers so far, each checked against the present."""

import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import replace

from bot.chat.errors import log_failure
from bot.chat.interaction.call import Call
from bot.chat.interaction.handlers import run_command
from bot.chat.message import MAX_CHOICES, Message
from bot.chat.panel.actions import DOORS, Box, Choice, Door, Moment, Pick, fingerprint
from bot.features.panel import views
from bot.features.panel.situation import situation
from bot.state.panel_situation import Situation
from engine.errors import Refusal
from engine.phrase import clip

# An answer to a pick of many is its ticked places, over this many bits that check what they held.
_CHECK_BITS = 24


class _Changed(Exception):
    """What was chosen is no longer offered."""


async def show_home(call: Call, character_id: int = 0, news: Message | None = None) -> None:
    """Show the first screen as things stand, with any `news` of what was just done."""
    now = await call.read(situation, character_id, is_fixed=False)
    offered = await _open_among(call, now, DOORS.values())
    call.panel, call.guides = None, False
    await call.update(views.home(call.reader, now, offered, news))


async def walk(
    call: Call, character_id: int, door_key: int, answers: Sequence[int], chosen: Sequence[int]
) -> None:
    """Ask a door's next question, or with none left run its command. `chosen` is what a menu just gave."""
    call.panel = character_id
    moment = Moment(call, await call.read(situation, character_id, is_fixed=True))
    door = next((door for door in DOORS.values() if door.key_in(moment.now) == door_key), None)
    try:
        if door is None or not door.when(moment.now):
            raise _Changed
        await _go_on(moment, door, [character_id, door_key], list(answers), list(chosen))
    except _Changed:
        await show_home(call, character_id, Message(call.reader("panel-changed")))


async def with_remedy(call: Call, error: Exception, why: Message) -> Message:
    """Return a refusal with the button of its next step, if it has one that is open to this member."""
    doors = [door for door in DOORS.values() if isinstance(error, Refusal) and error.key in door.mends]
    if not doors or why.controls:
        return why
    try:
        now = await call.read(situation, 0, is_fixed=False)
        offered = await _open_among(call, now, doors)
    except Exception as failure:
        log_failure(failure, "Could not offer a next step")
        return why
    return replace(why, controls=[views.door_button(call.reader, now, door) for door, _ in offered])


async def _open_among(call: Call, now: Situation, doors: Iterable[Door]) -> list[views.Offered]:
    """Return the doors that are open, by rank. One whose first question has no answer is shut."""
    offered: list[views.Offered] = []
    for door in sorted((door for door in doors if door.when(now)), key=lambda door: (door.rank, door.name)):
        with suppress(Refusal):
            choices = await _choices(Moment(call, now), door.picks[0]) if door.picks else []
            offered += [(door, choices)] if choices or not door.picks else []
    return offered


async def _go_on(moment: Moment, door: Door, path: list[int], answers: list[int], chosen: list[int]) -> None:
    call, boxes, command = moment.call, list(door.boxes), door.command
    for pick in door.picks:
        choices = await _choices(moment, pick)
        if not choices:
            raise _Changed
        # The last choice is never made for the member, as it is what acts.
        is_obvious = len(choices) == 1 and (pick is not door.picks[-1] or not choices[0].options)
        if answers:
            answer = answers.pop(0)
        elif chosen or is_obvious:
            keys, chosen = chosen or [choices[0].key], []
            answer = _ticked(choices, keys) if pick.many else keys[0]
        else:
            prompt = moment.t(pick.prompt) if isinstance(pick.prompt, str) else await pick.prompt(moment)
            many = moment.t.plain("panel-tick") if pick.many else None
            return await call.update(views.question(prompt, choices, path, many=many))
        choice = _merged(choices, answer) if pick.many else _one(choices, answer)
        path.append(answer)
        moment.given.update(choice.options)
        boxes, command = [*boxes, *choice.boxes], choice.command or command
    if boxes and not call.fields:
        return await call.show_form(views.boxes_form(moment.t, door, boxes, path))
    options = {name: value for name, value in moment.given.items() if not name.startswith("_")}
    options = {**door.options, **({door.acts_as: moment.name} if door.acts_as else {}), **options}
    options |= {box.option: _value(box, call.fields.get(box.option, "")) for box in boxes}
    await (run_command(call, command, options) if isinstance(command, str) else command(call, **options))


async def _choices(moment: Moment, pick: Pick) -> list[Choice]:
    choices = list({choice.key: choice for choice in await moment.ask(pick.choices)}.values())
    return choices[:MAX_CHOICES] if pick.many else choices


def _one(choices: Sequence[Choice], key: int) -> Choice:
    for choice in choices:
        if choice.key == key:
            return choice
    raise _Changed


def _check(choices: Sequence[Choice]) -> int:
    return fingerprint(repr([choice.key for choice in choices])) % (1 << _CHECK_BITS)


def _ticked(choices: Sequence[Choice], keys: Sequence[int]) -> int:
    places = sorted(choices.index(_one(choices, key)) for key in keys)
    return sum(1 << place for place in places) << _CHECK_BITS | _check([choices[place] for place in places])


def _merged(choices: Sequence[Choice], answer: int) -> Choice:
    ticked = [choice for place, choice in enumerate(choices) if answer >> (_CHECK_BITS + place) & 1]
    if not ticked or _check(ticked) != answer % (1 << _CHECK_BITS):
        raise _Changed
    return Choice("", {name: ", ".join(c.options[name] for c in ticked) for name in ticked[0].options})


def _value(box: Box, text: str) -> str | int | None:
    if not (box.is_number and text.strip()):
        return text.strip() or None
    digits = re.sub(r"\s", "", text).replace("−", "-")
    if not re.fullmatch(r"[+-]?[0-9]{1,12}", digits):
        raise Refusal("panel-not-a-number", typed=clip(text))
    return int(digits)
