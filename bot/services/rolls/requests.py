"""A GM asks several characters for one roll each."""

from dataclasses import asdict, dataclass

from bot.services.core import clocks, lookup, scene_state
from bot.services.core.context import Work
from bot.services.core.log import check_note, roll_and_record, rolled
from bot.services.core.results import Rolled
from bot.services.core.waits import close_wait, open_wait
from bot.services.rolls.checks import difficulty_of
from bot.store.tables import Character, Wait
from engine.dice.roll import Check, Difficulty, Terms
from engine.errors import Refusal
from engine.odds.contest import chance
from engine.registry import bare_pool
from engine.text.names import unlabelled
from engine.text.options import Line

MAX_ASKED = 25


@dataclass(frozen=True, slots=True)
class RequestAnswered:
    """A blind request's roll is left out."""

    name: str
    number: int
    roll: Rolled | None
    channel_id: int
    turn_id: int | None


def _plan(character: Character, terms: Terms) -> Check:
    check = bare_pool(terms) or clocks.system_of(character).plan(character.sheet, terms)
    lookup.require_one_game(check.system, character.sheet.system)
    return check


async def ask(work: Work, line: Line, characters: str) -> None:
    work.require_gm()
    note = check_note(line.text("note"))
    asked = await lookup.read_cast(work, characters)
    if len(asked) > MAX_ASKED:
        raise Refusal("cast-too-large", limit=MAX_ASKED)
    lookup.require_one_game(*(character.sheet.system for character, _ in asked))
    system = clocks.system_of(asked[0][0])
    difficulty = difficulty_of(line, system.id)
    await scene_state.keep_alive(work)
    group_id = 0
    for character, mod in asked:
        await lookup.require_able(work, character)
        check = _plan(character, Terms(line.aptitude, line.text("spe"), mod))
        visible = character.owner_id is not None
        open_choice = visible and check.trait and not check.speciality
        data = {
            "system": system.id,
            "aptitude": check.trait or unlabelled(line.aptitude),
            "spe": check.speciality,
            "mod": mod,
            "difficulty": asdict(difficulty) if difficulty else None,
            "note": note,
            "blind": line.switch("blind"),
            "chance": float(chance(system, check, difficulty)) if difficulty and visible else None,
            "choices": [s.name for s in system.fitting(character.sheet, str(check.trait))]
            if open_choice
            else [],
        }
        wait = await open_wait(work, "request", character, data, gm_id=work.actor.user_id, group_id=group_id)
        group_id = wait.group_id


async def answer_request(
    work: Work, wait: Wait, character: Character, aptitude: str | None, spe: str | None, rerolls: int
) -> RequestAnswered:
    data = wait.data
    await lookup.require_able(work, character)
    if aptitude:
        chosen = _plan(character, Terms(aptitude))
        if chosen.trait != data["aptitude"]:
            raise Refusal("request-fixed", trait=data["aptitude"])
        spe = spe or chosen.speciality
    check = _plan(
        character, Terms(data["aptitude"], data["spe"] if spe is None else spe, data["mod"], rerolls)
    )
    difficulty = Difficulty(**data["difficulty"]) if data["difficulty"] else None
    turn_id = await scene_state.turn_of_roller(work, character)
    entry, roll = roll_and_record(work, "test", character, check, difficulty, data["note"])
    if data["blind"]:
        entry.visibility = "blind"
    await close_wait(work, wait, "done", number=entry.number, score=roll.score)
    return RequestAnswered(
        character.name, entry.number, None if data["blind"] else rolled(entry, roll), wait.channel_id, turn_id
    )
