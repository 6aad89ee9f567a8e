"""Answering the attacks that wait for a character, once its standing defence applies."""

from bot.core import stored_jobs
from bot.core.transaction import Actor, Work
from bot.features.duels import challenges, defences
from bot.state import scene_state
from bot.state.waits import legible
from bot.store.payloads.row_state import DefencesDue
from bot.store.payloads.wait_terms import DuelWait, WaitKind, WaitStatus
from bot.store.tables import Character, Wait
from engine.errors import Refusal


@stored_jobs.chore("defences_due", DefencesDue)
async def _answer_next(work: Work, due: DefencesDue) -> DefencesDue | None:
    """Answer one attack. Each has its own transaction, and so its own undo step."""
    waiting = work.scope.select(Wait, by_key=True).filter_by(
        character_id=due.character_id, kind=WaitKind.DUEL, status=WaitStatus.OPEN
    )
    wait = await work.session.scalar(waiting.where(Wait.id > due.last_id).order_by(Wait.id).limit(1))
    if wait is None or (defender := await work.scope.find(Character, due.character_id)) is None:
        return None
    work.actor = Actor(work.guild.id, wait.channel_id, sight=work.actor.sight)
    if legible([wait]) and await _needs_no_word(work, wait, defender):
        await defences.defend_by_default(work, wait)
    return due.but(last_id=wait.id)


async def _needs_no_word(work: Work, wait: Wait, defender: Character) -> bool:
    """Return whether the attack would be rolled at once, if it were made now."""
    duel, scene = DuelWait.load(wait.data), await scene_state.scene_in(work, wait.channel_id)
    if (
        duel.reason
        or duel.counter
        or wait.handed_over
        or not challenges.answers_at_once(work, scene, defender)
    ):
        return False
    try:
        await defences.default_defence(work, wait)
    except Refusal:
        return False
    return True
