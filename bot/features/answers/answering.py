"""Saying yes or no to whatever waits. What follows is for each kind's `WaitRules` to say."""

from bot.core.transaction import Work
from bot.core.use_cases import writes
from bot.features.answers.wait_choice import choose
from bot.state import lookup
from bot.state.wait_rules import Declined, Reply, rules_of
from bot.state.waits import ANSWERABLE, get_wait, open_waits
from bot.store.payloads.wait_terms import WaitStatus
from bot.store.tables import Wait
from engine.errors import Refusal


@writes
async def answer(work: Work, wait_id: int | None, typed: str | None, reply: Reply) -> object:
    """Answer that wait, or the one that is meant. Returns its kind's result, if it has one."""
    (wait,) = await choose(work, wait_id, typed, objecting=reply.diff is not None)
    return await _answer(work, wait, typed, reply)


async def _answer(work: Work, wait: Wait, typed: str | None, reply: Reply) -> object:
    rules = rules_of(wait)
    if reply.typed - set(rules.options(wait)):
        raise Refusal("answer-as-it-stands")
    return await rules.answer(work, wait, await rules.answerer(work, wait, typed), reply)


async def decline_one(work: Work, wait: Wait) -> Declined:
    """Say no to one wait."""
    return await rules_of(wait).decline(work, wait, await lookup.by_id(work, wait.character_id))


@writes
async def reply_for_mine(work: Work, group_id: int, *, agrees: bool) -> None:
    """Give the yes or no of a shared message, for each of the presser's characters on it."""
    waits = await open_waits(
        work, Wait.group_id == (await get_wait(work, group_id)).group_id, Wait.kind.in_(ANSWERABLE)
    )
    mine = [wait for wait in waits if work.plays(await lookup.by_id(work, wait.character_id))]
    if not mine and work.is_gm and waits and waits[0].kind.terms.is_collective:
        mine = list(waits)
    if not mine:
        raise Refusal("nothing-asked-of-you")
    work.place_id = mine[0].channel_id
    for wait in mine:
        if wait.status == WaitStatus.OPEN:
            await (_answer(work, wait, None, Reply()) if agrees else decline_one(work, wait))


@writes
async def decline(work: Work, wait_id: int | None, typed: str | None = None) -> tuple[Declined, ...]:
    """Say no to that wait, or to those that are meant."""
    return tuple(
        [await decline_one(work, wait) for wait in await choose(work, wait_id, typed, declining=True)]
    )
