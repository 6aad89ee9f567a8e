"""`/test`, `/roll`, `/reveal`, `/odds` and `/luck`."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from bot.chat.autocomplete import ledger
from bot.chat.autocomplete import names as complete
from bot.chat.interaction.call import Call
from bot.chat.interaction.progress import Progress
from bot.chat.interaction.registry import action, command
from bot.chat.message import Message
from bot.chat.views import chances as chance_views
from bot.chat.views import pictures, rolls
from bot.services.history import totals
from bot.services.rolls import chances, checks, duels
from bot.services.rolls.checks import FreeRolled, Tested
from engine.text.options import parse_dice_line, parse_line

_TERMS = {
    "aptitude": complete.aptitude,
    "spe": complete.speciality,
    "diff": complete.difficulty,
    "character": complete.own_character,
    "using": ledger.using,
}


async def _show(call: Call, rolled: Tested | FreeRolled) -> None:
    if rolled.secret:
        await call.private(rolls.result(call.reader, rolled, secret=True))
    else:
        call.show(rolled)


@command("test", private=False, choices=None, **_TERMS)
async def test(
    call: Call,
    aptitude: str,
    spe: str | None = None,
    diff: str | None = None,
    character: str | None = None,
    mod: int | None = None,
    rerolls: int | None = None,
    note: str | None = None,
    secret: bool | None = None,
    apart: bool | None = None,
    using: str | None = None,
) -> None:
    line = parse_line(
        aptitude,
        spe=spe,
        diff=diff,
        character=character,
        mod=mod,
        rerolls=rerolls,
        note=note,
        secret=secret,
        apart=apart,
        using=using,
        target=None,
        weapon=None,
        done=None,
    )
    call.expects_private = line.switch("secret")
    if target := line.text("target"):
        await call.write(duels.oppose, line, target)
    else:
        await _show(call, await call.write(checks.roll_test, line))


@command("roll")
async def roll(call: Call, dice: str, note: str | None = None, secret: bool | None = None) -> None:
    line = parse_dice_line(dice, note=note, secret=secret)
    call.expects_private = hidden = line.switch("secret")
    await _show(call, await call.write(checks.roll_free, line.aptitude, line.text("note"), hidden))


@action("peek")
async def peek(call: Call, number: int) -> None:
    await call.private(rolls.result(call.reader, await call.read(checks.peek, number), secret=True))


@command("reveal")
@action("reveal")
async def reveal(call: Call, number: int) -> None:
    await call.write(checks.reveal, number)


async def _illustrate(call: Call, figures: Message, draw: Callable[[], pictures.Picture | None]) -> None:
    """The figures come alone if Discord will not take the picture."""
    picture = await call.services.queues.draw(call.actor.user_id, draw)
    figures = await call.with_next_step(figures)
    whole = picture and replace(figures, file=(picture.name, picture.png), alt=picture.alt)
    if not (whole and await call.reply(whole, private=True)):
        await call.private(figures)


@command("odds", private=True, choices=None, target=complete.visible_character, **_TERMS)
async def odds(
    call: Call,
    aptitude: str,
    spe: str | None = None,
    diff: str | None = None,
    character: str | None = None,
    mod: int | None = None,
    rerolls: int | None = None,
    target: str | None = None,
    using: str | None = None,
) -> None:
    line = parse_line(
        aptitude,
        spe=spe,
        diff=diff,
        character=character,
        mod=mod,
        rerolls=rerolls,
        target=target,
        using=using,
    )
    result = await call.read(chances.odds, line)
    await _illustrate(
        call, chance_views.odds(call.reader, result), partial(pictures.odds, call.reader, result)
    )


@command("luck", private=True, character=complete.visible_character)
async def luck(call: Call, character: str | None = None) -> None:
    progress = Progress(call, "luck-progress")
    async for share in totals.catch_up(call.services, call.actor.guild_id, totals.LUCK_BEHIND):
        await progress.show(share)
    report = await call.read(chances.luck, character)
    await _illustrate(
        call, chance_views.luck(call.reader, report), partial(pictures.luck, call.reader, report)
    )
