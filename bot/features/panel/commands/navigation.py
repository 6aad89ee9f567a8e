"""Walking through a door. A control's id holds the answers so far, each checked against the present."""

import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

from bot.chat.errors import log_failure
from bot.chat.interaction.context import CommandContext
from bot.chat.interaction.handlers import run_command
from bot.chat.message import MAX_CHOICES, Message
from bot.chat.panel.actions import (
    PANEL_ACTIONS,
    Choice,
    PanelAction,
    PanelContext,
    Prompt,
    TextBox,
    fingerprint,
)
from bot.features.panel import views
from bot.features.panel.situation import situation
from bot.state.panel_situation import Situation
from engine.errors import Refusal
from engine.phrase import clip

# An answer to a pick of many is its ticked places, over this many bits that check what they held.
_CHECK_BITS = 24


class _Changed(Exception):
    """What was chosen is no longer offered."""


async def show_home(ctx: CommandContext, character_id: int = 0, news: Message | None = None) -> None:
    """Show the first screen as things stand, with any `news` of what was just done."""
    now = await ctx.read(situation, character_id, is_fixed=False)
    offered = await _open_among(ctx, now, PANEL_ACTIONS.values())
    ctx.panel, ctx.guides = None, False
    await ctx.update(views.home(ctx.reader, now, offered, news))


async def walk(
    ctx: CommandContext, character_id: int, door_key: int, answers: Sequence[int], chosen: Sequence[int]
) -> None:
    """Ask a door's next question, or with none left run its command. `chosen` is what a menu just gave."""
    ctx.panel = character_id
    moment = PanelContext(ctx, await ctx.read(situation, character_id, is_fixed=True))
    door = next((door for door in PANEL_ACTIONS.values() if door.key_in(moment.situation) == door_key), None)
    try:
        if door is None or not door.when(moment.situation):
            raise _Changed
        await _go_on(moment, door, [character_id, door_key], list(answers), list(chosen))
    except _Changed:
        await show_home(ctx, character_id, Message(ctx.reader("panel-changed")))


async def with_remedy(ctx: CommandContext, error: Exception, why: Message) -> Message:
    """Return a refusal with the button of its next step, if it has one that is open to this member."""
    doors = [
        door
        for door in PANEL_ACTIONS.values()
        if isinstance(error, Refusal) and error.key in door.fixes_refusals
    ]
    if not doors or why.controls:
        return why
    try:
        now = await ctx.read(situation, 0, is_fixed=False)
        offered = await _open_among(ctx, now, doors)
    except Exception as failure:
        log_failure(failure, "Could not offer a next step")
        return why
    return replace(why, controls=[views.door_button(ctx.reader, now, door) for door, _ in offered])


async def _open_among(
    ctx: CommandContext, now: Situation, doors: Iterable[PanelAction]
) -> list[views.Offered]:
    """Return the doors that are open, by rank. One whose first question has no answer is shut."""
    offered: list[views.Offered] = []
    for door in sorted((door for door in doors if door.when(now)), key=lambda door: (door.rank, door.name)):
        with suppress(Refusal):
            choices = await _choices(PanelContext(ctx, now), door.prompts[0]) if door.prompts else []
            offered += [(door, choices)] if choices or not door.prompts else []
    return offered


async def _go_on(
    moment: PanelContext, door: PanelAction, path: list[int], answers: list[int], chosen: list[int]
) -> None:
    """Go through an action's prompts: show the first that has no answer yet, or else run the command.

    `answers` come from the control's id, and `path` grows into the id of the next screen's controls.
    """
    ctx, boxes, command = moment.ctx, list(door.boxes), door.command
    for prompt in door.prompts:
        choices = await _choices(moment, prompt)
        if not choices:
            raise _Changed
        if answers:
            answer = answers.pop(0)
        elif chosen or _is_obvious(door, prompt, choices):
            keys, chosen = chosen or [choices[0].key], []
            answer = _ticked(choices, keys) if prompt.many else keys[0]
        else:
            return await _show_prompt(moment, prompt, choices, path)
        choice = _merged(choices, answer) if prompt.many else _one(choices, answer)
        path.append(answer)
        moment.given.update(choice.options)
        boxes, command = [*boxes, *choice.boxes], choice.command or command
    if boxes and not ctx.fields:
        return await ctx.show_form(views.boxes_form(moment.t, door, boxes, path))
    options = _command_options(moment, door, boxes)
    await (run_command(ctx, command, options) if isinstance(command, str) else command(ctx, **options))


def _is_obvious(door: PanelAction, prompt: Prompt, choices: Sequence[Choice]) -> bool:
    """Return whether a prompt's only choice may be made without asking the member."""
    # The last prompt's choice is what acts, so it is skipped only if it sets nothing.
    return len(choices) == 1 and (prompt is not door.prompts[-1] or not choices[0].options)


async def _show_prompt(
    moment: PanelContext, prompt: Prompt, choices: Sequence[Choice], path: Sequence[int]
) -> None:
    """Replace the panel with the screen that asks a prompt."""
    text = moment.t(prompt.prompt) if isinstance(prompt.prompt, str) else await prompt.prompt(moment)
    many = moment.t.plain("panel-tick") if prompt.many else None
    await moment.ctx.update(views.question(text, choices, path, many=many))


def _command_options(moment: PanelContext, door: PanelAction, boxes: Sequence[TextBox]) -> dict[str, Any]:
    """Return the options of an action's command: its own, the character, the choices, then what was typed."""
    character = {door.acts_as: moment.name} if door.acts_as else {}
    chosen = {name: value for name, value in moment.given.items() if not name.startswith("_")}
    typed = {box.option: _value(box, moment.ctx.fields.get(box.option, "")) for box in boxes}
    return {**door.options, **character, **chosen, **typed}


async def _choices(moment: PanelContext, pick: Prompt) -> list[Choice]:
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


def _value(box: TextBox, text: str) -> str | int | None:
    if not (box.is_number and text.strip()):
        return text.strip() or None
    digits = re.sub(r"\s", "", text).replace("−", "-")
    if not re.fullmatch(r"[+-]?[0-9]{1,12}", digits):
        raise Refusal("panel-not-a-number", typed=clip(text))
    return int(digits)
