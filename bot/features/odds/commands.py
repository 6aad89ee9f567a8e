"""`/odds` and `/luck`."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from bot.chat.autocomplete import suggest
from bot.chat.autocomplete.suggest import ROLL_OPTIONS
from bot.chat.interaction.call import Call
from bot.chat.interaction.handlers import command
from bot.chat.interaction.progress import Progress
from bot.chat.message import Message
from bot.chat.panel import prompts
from bot.chat.panel.actions import Door, add_doors
from bot.features.history import dice_totals
from bot.features.odds import chances
from bot.features.odds.views import chart_contents
from bot.features.odds.views import figures as chance_views
from engine.text.options import parse_line


async def _illustrate(
    call: Call, figures: Message, draw: Callable[[], chart_contents.Picture | None]
) -> None:
    """Reply with the figures and their chart, or the figures alone if Discord refuses the picture."""
    picture = await call.services.queues.draw(call.actor.user_id, draw)
    figures = await call.with_next_step(figures)
    whole = picture and replace(figures, file=(picture.name, picture.png), alt=picture.alt)
    if not (whole and await call.reply(whole, private=True)):
        await call.private(figures)


@command("odds", private=True, choices=None, target=suggest.visible_character, **ROLL_OPTIONS)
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
        call, chance_views.odds(call.reader, result), partial(chart_contents.odds, call.reader, result)
    )


@command("luck", private=True, character=suggest.visible_character)
async def luck(call: Call, character: str | None = None) -> None:
    progress = Progress(call, "luck-progress")
    async for share in dice_totals.catch_up(call.services, call.actor.guild_id, dice_totals.LUCK_BEHIND):
        await progress.show(share)
    report = await call.read(chances.luck, character)
    await _illustrate(
        call, chance_views.luck(call.reader, report), partial(chart_contents.luck, call.reader, report)
    )


add_doors(
    Door(
        "odds",
        "odds",
        650,
        lambda now: now.is_able,
        (*prompts.SKILL, prompts.DIFFICULTY),
        acts_as="character",
    )
)
