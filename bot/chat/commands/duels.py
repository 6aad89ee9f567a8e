"""Rolls that involve somebody else: `/oppose`, `/ask`, `/announce` and `/assist`."""

from bot.chat.autocomplete import ledger
from bot.chat.autocomplete import names as complete
from bot.chat.interaction.call import Call
from bot.chat.interaction.registry import command
from bot.services.rolls import announcements, assists, duels, requests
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


@command(
    "ask",
    aptitude=complete.aptitude,
    characters=complete.cast,
    diff=complete.difficulty,
    spe=complete.any_speciality,
)
async def ask(
    call: Call,
    aptitude: str,
    characters: str,
    diff: str | None = None,
    note: str | None = None,
    blind: bool | None = None,
    spe: str | None = None,
) -> None:
    line = parse_line(aptitude, characters=characters, diff=diff, note=note, blind=blind, spe=spe, mod=None)
    await call.write(requests.ask, line, line.text("characters") or characters)


@command(
    "announce",
    aptitude=complete.aptitude,
    diff=complete.difficulty,
    spe=complete.speciality,
    character=complete.own_character,
    using=ledger.using,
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
    await call.write(announcements.announce, line)


@command(
    "assist",
    target=complete.any_character,
    aptitude=complete.aptitude,
    spe=complete.speciality,
    character=complete.own_character,
)
async def assist(
    call: Call, target: str, aptitude: str, spe: str | None = None, character: str | None = None
) -> None:
    line = parse_line(aptitude, target=target, spe=spe, character=character)
    await call.write(assists.assist, line, line.text("target") or target)
