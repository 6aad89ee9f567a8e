"""`/test`, `/roll` and `/reveal`."""

from bot.chat.autocomplete.suggest import ROLL_OPTIONS
from bot.chat.interaction.call import Call
from bot.chat.interaction.handlers import action, command
from bot.chat.panel import prompts
from bot.chat.panel.actions import Box, Choice, Door, Moment, Pick, add_doors
from bot.chat.views import roll_results
from bot.core.duel_results import Duelled
from bot.core.roll_results import FreeRolled, Tested
from bot.features.duels.commands import plot
from bot.features.duels.plots import Plotted
from bot.features.duels.views import plot_messages
from bot.features.rolls import checks
from engine.text.options import parse_dice_line, parse_line
from engine.text.secrecy import speaks_of_secrecy


async def _show(call: Call, rolled: Tested | FreeRolled) -> None:
    if rolled.secret:
        await call.private(roll_results.result(call.reader, rolled, secret=True))
    else:
        call.show(rolled)


@command("test", private=False, choices=None, **ROLL_OPTIONS)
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
    call.defers_in_public = not (character or using or call.expects_private or speaks_of_secrecy(aptitude))
    if line.switch("secret") and (target := line.text("target")):
        await plot(call, line, target)
    elif tested := await call.write(checks.test_or_oppose, line):
        await _show(call, tested)


@command("roll")
async def roll(call: Call, dice: str, note: str | None = None, secret: bool | None = None) -> None:
    line = parse_dice_line(dice, note=note, secret=secret)
    call.expects_private = hidden = line.switch("secret")
    call.defers_in_public = not (hidden or speaks_of_secrecy(dice))
    await _show(call, await call.write(checks.roll_free, line.aptitude, line.text("note"), hidden))


@action("peek")
async def peek(call: Call, number: int) -> None:
    t, found = call.reader, await call.read(checks.peek, number)
    await call.private(
        plot_messages.plotted(t, Plotted(found))
        if isinstance(found, Duelled)
        else roll_results.result(t, found, secret=True)
    )


@command("reveal")
@action("reveal")
async def reveal(call: Call, number: int) -> None:
    await call.write(checks.reveal, number)


_FREE_DICE = ("1d6", "2d6", "1d10", "1d20", "1d100")


def _free_dice(moment: Moment) -> list[Choice]:
    return [
        *(Choice(dice, {"dice": dice}) for dice in _FREE_DICE),
        prompts.typed(moment, Box("dice", "pick-dice")),
    ]


add_doors(
    Door(
        "test",
        "test",
        150,
        lambda now: now.is_able,
        (*prompts.SKILL, prompts.DIFFICULTY),
        acts_as="character",
        is_open=True,
    ),
    Door(
        "edge",
        "test",
        541,
        lambda now: now.is_able and now.game.edges,
        (prompts.EDGE, *prompts.SKILL, prompts.DIFFICULTY),
        acts_as="character",
    ),
    Door("dice", "roll", 700, lambda now: True, (Pick("pick-dice", _free_dice),)),
)
