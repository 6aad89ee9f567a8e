"""`/announce`, and the form that objects to one."""

from bot.chat.autocomplete import suggest
from bot.chat.interaction.call import Call
from bot.chat.interaction.handlers import action, command
from bot.chat.panel import prompts
from bot.chat.panel.actions import Door, Pick, add_doors
from bot.features.announcements import announced_rolls, views
from bot.features.answers import answering
from bot.state.wait_rules import Reply
from engine.text.options import parse_line


@command(
    "announce",
    aptitude=suggest.aptitude,
    diff=suggest.difficulty,
    spe=suggest.speciality,
    character=suggest.own_character,
    using=suggest.using,
)
async def announce(
    call: Call,
    aptitude: str,
    diff: str | None = None,
    spe: str | None = None,
    character: str | None = None,
    mod: int | None = None,
    rerolls: int | None = None,
    note: str | None = None,
    using: str | None = None,
) -> None:
    line = parse_line(
        aptitude, diff=diff, spe=spe, character=character, mod=mod, rerolls=rerolls, note=note, using=using
    )
    await call.write(announced_rolls.announce, line)


@action("object")
async def open_objection(call: Call, wait_id: int) -> None:
    await call.show_form(views.objection_form(call.reader, wait_id))


@action("objected")
async def objected(call: Call, wait_id: int) -> None:
    await call.write(answering.answer, wait_id, None, Reply(diff=call.fields["diff"]))


_TERMS = (*prompts.SKILL, Pick("pick-difficulty", prompts.difficulties))
add_doors(
    Door("announce", "announce", 540, lambda now: now.is_able and not now.is_gm, _TERMS, acts_as="character")
)
