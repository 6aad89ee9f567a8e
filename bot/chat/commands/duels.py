"""`/oppose`, and the buttons that defend against it."""

from bot.chat.autocomplete import ledger
from bot.chat.autocomplete import names as complete
from bot.chat.interaction.call import Call
from bot.chat.interaction.registry import action, command
from bot.services.pending import answers
from bot.services.rolls import duels
from bot.services.table.wait_rules import Reply
from engine.text.options import parse_line


@command(
    "oppose",
    aptitude=complete.aptitude,
    target=complete.any_character,
    spe=complete.speciality,
    character=complete.own_character,
    target_aptitude=complete.target_aptitude,
    target_spe=complete.target_speciality,
    weapon=complete.weapon,
    using=ledger.using,
)
async def oppose(
    call: Call,
    aptitude: str,
    target: str,
    spe: str | None = None,
    character: str | None = None,
    target_aptitude: str | None = None,
    target_spe: str | None = None,
    handicap: int | None = None,
    target_handicap: int | None = None,
    rerolls: int | None = None,
    weapon: str | None = None,
    note: str | None = None,
    mod: int | None = None,
    done: bool | None = None,
    using: str | None = None,
) -> None:
    line = parse_line(
        aptitude,
        target=target,
        spe=spe,
        character=character,
        target_aptitude=target_aptitude,
        target_spe=target_spe,
        handicap=handicap,
        target_handicap=target_handicap,
        rerolls=rerolls,
        weapon=weapon,
        note=note,
        mod=mod,
        done=done,
        using=using,
    )
    await call.write(duels.oppose, line, line.text("target") or target)


@action("dodge")
async def dodge(call: Call, wait_id: int, choice: int) -> None:
    await call.write(answers.answer, wait_id, None, Reply(dodge_choice=choice))


@action("wield")
async def defend_with_weapon(call: Call, wait_id: int) -> None:
    await call.write(answers.answer, wait_id, None, Reply(weapon_choice=int(call.chosen[0])))
