"""Carrying out what a bracket asks for, by the use case of its command."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass

from sqlalchemy import bindparam

from bot.core import roll_results
from bot.core.outbox_messages import ResultMessage, WaitChanged, outbox_message
from bot.core.public_types import PublicResult
from bot.core.scope import scoped_loader
from bot.core.transaction import Transaction
from bot.features.answers import answering
from bot.features.assists import helping
from bot.features.duels import challenges
from bot.features.economy import item_use
from bot.features.health import healing
from bot.features.requests.asked_rolls import RequestAnswered
from bot.features.rolls import checks
from bot.features.scenes import combat
from bot.state import lookup
from bot.state.roll_lines import read_line
from bot.state.roll_sentences import line_of
from bot.state.wait_rules import Reply
from bot.state.waits import amend_wait, open_waits, terms_of
from bot.store.payloads.wait_terms import DuelWait, RequestWait, WaitStatus
from bot.store.tables import Character, Wait
from engine.errors import Refusal
from engine.sentences.actions import ANSWERS_ATTACK, Action
from engine.sentences.dice_words import as_notation
from engine.text.names import fold
from engine.text.options import Line

_AWAITING = scoped_loader(
    Wait,
    Wait.status == WaitStatus.OPEN,
    Wait.character_id == bindparam("character"),
)


@outbox_message("left")
@dataclass(frozen=True, slots=True)
class Left(PublicResult):
    """A character leaves its scene, at once or after the attacks that await it."""

    name: str
    is_later: bool


@outbox_message("rolled_blind")
@dataclass(frozen=True, slots=True)
class RolledBlind(PublicResult):
    """A character answered a blind request."""

    name: str
    number: int


async def awaiting(tx: Transaction, character: Character) -> list[Wait]:
    """Return the attacks, requests and wounds that await a character in this channel, oldest first."""
    waits = await tx.scope.all(_AWAITING, character=character.id)
    here = (w for w in waits if w.channel_id == tx.actor.channel_id and not w.kind.terms.is_secret)
    fitting = (
        w
        for w in here
        if (w.kind.terms.is_rolled or w.kind.terms.follows_dice) and not w.kind.terms.is_for_anybody
    )
    return sorted(fitting, key=lambda wait: wait.id)


async def perform(tx: Transaction, act: Action, *, spoiler: bool = False) -> PublicResult | None:
    """Carry out an act, and return the result that its post is to show, which nothing else then shows."""
    if act.options.get("secret"):
        raise Refusal("post-secret")
    if spoiler and act.command not in ("test", "roll"):
        raise Refusal("post-oppose-in-spoiler")
    line, since = line_of(act, (*challenges.OPPOSE_OPTIONS, *checks.TEST_OPTIONS, "apart")), len(tx.outbox)
    result = await _USE_CASES[act.command](tx, act, line, spoiler)
    tx.outbox[since:] = [
        e for e in tx.outbox[since:] if not (isinstance(e, ResultMessage) and e.result == result)
    ]
    if groups := [event.group_id for event in tx.outbox if isinstance(event, WaitChanged)]:
        for wait in await open_waits(tx, Wait.group_id.in_(groups)):
            if wait.data.get("result") and result:
                amend_wait(tx, wait, result=None, is_told_apart=True)
    return result


async def _dice(tx: Transaction, act: Action, line: Line, spoiler: bool) -> PublicResult | None:
    return await checks.roll_free(tx, as_notation(act))


async def _test(tx: Transaction, act: Action, line: Line, spoiler: bool) -> PublicResult | None:
    """Roll a test. With no difficulty of its own, a roll of the trait that is awaited answers."""
    character = None if line.text("diff") or line.switch("apart") else await _actor_if_any(tx, line)
    if character and (waits := await awaiting(tx, character)):
        _, check, read = await read_line(tx, line)
        for wait in (
            wait for wait in waits if fold(_asked(wait) or "") == fold(check.trait or read.aptitude)
        ):
            if spoiler:
                raise Refusal("post-oppose-in-spoiler")
            return await _reply(tx, wait, read.with_options(spe=check.speciality or read.text("spe")), None)
    return await checks.roll_test(tx, line)


async def _actor_if_any(tx: Transaction, line: Line) -> Character | None:
    named = line.text("character")
    return await lookup.acting(tx, named) if named else await lookup.default_or_none(tx)


async def _oppose(tx: Transaction, act: Action, line: Line, spoiler: bool) -> PublicResult | None:
    if not (target := line.text("target")):
        raise Refusal("post-oppose-needs-target")
    since = len(tx.outbox)
    if (duelled := await challenges.oppose(tx, line, target)) is None:
        groups = [event.group_id for event in tx.outbox[since:] if isinstance(event, WaitChanged)]
        for wait in await open_waits(tx, Wait.group_id.in_(groups), Wait.kind == DuelWait.kind):
            amend_wait(tx, wait, in_post=True)
    return duelled


async def _answer(tx: Transaction, act: Action, line: Line, spoiler: bool) -> PublicResult | None:
    """Answer the oldest wait that fits: of the named opponent, and one that can be dodged for a dodge."""
    waits = await _waits_that_fit(tx, act, line)
    if act.command == "dodge":
        waits = _dodgeable(tx, waits)
    if not waits:
        raise Refusal("nothing-waits")
    wait = next((wait for wait in waits if _asked(wait) == line.aptitude), waits[0])
    trait = line.aptitude or (_dodge(tx, wait) if act.command == "dodge" else None)
    return await _reply(tx, wait, line, None if trait == _asked(wait) else trait)


async def _waits_that_fit(tx: Transaction, act: Action, line: Line) -> list[Wait]:
    """Return the character's waits here that match the opponent, the id and the kind that a bracket names."""
    waits = await awaiting(tx, await lookup.acting(tx, line.text("character")))
    if target := line.text("target"):
        other = await lookup.find(tx, target, as_target=True)
        waits = [wait for wait in waits if wait.other_id == other.id]
    waits = [wait for wait in waits if line.number("id") in (0, wait.id)]
    if act.options.get(ANSWERS_ATTACK):
        waits = [wait for wait in waits if wait.kind == DuelWait.kind]
    return waits


def _dodgeable(tx: Transaction, waits: list[Wait]) -> list[Wait]:
    """Return the attacks among these waits that can be dodged. Refuse if there are attacks, but none can."""
    dodgeable = [wait for wait in waits if _dodge(tx, wait)]
    if not dodgeable and any(wait.kind == DuelWait.kind for wait in waits):
        raise Refusal("no-dodge")
    return dodgeable


async def _reply(tx: Transaction, wait: Wait, line: Line, trait: str | None) -> PublicResult | None:
    terms = (trait, line.text("spe"), line.number("rerolls"), line.text("weapon"))
    reply = Reply(*terms, mod=line.number("mod"), using=line.text("using"))
    answered = await answering.answer(tx, wait.id, None, reply)
    if isinstance(answered, RequestAnswered):
        if answered.roll is None:
            return RolledBlind(answered.name, answered.number)
        answered = roll_results.Tested(answered.roll, answered.turn_id)
    if wait.status == WaitStatus.OPEN or not isinstance(answered, PublicResult | None):
        return None
    if terms_of(wait).is_timed:
        return answered
    amend_wait(tx, wait, is_told_apart=True, **({"result": None} if "result" in wait.data else {}))
    return answered


def _asked(wait: Wait) -> str | None:
    terms = terms_of(wait)
    return terms.aptitude if isinstance(terms, DuelWait | RequestWait) else None


def _dodge(tx: Transaction, wait: Wait) -> str | None:
    if not isinstance(terms := terms_of(wait), DuelWait):
        return None
    combat = tx.game(terms.attack.check.system).combat
    is_asked = combat is not None and terms.aptitude == combat.dodge
    return terms.aptitude if is_asked else challenges.dodge_of(tx, terms.attack.check, terms.aptitude)


async def _use(tx: Transaction, act: Action, line: Line, spoiler: bool) -> PublicResult | None:
    return await item_use.use(tx, line.text("using") or "", line.text("character"), line.text("target"))


async def _first_aid(tx: Transaction, act: Action, line: Line, spoiler: bool) -> PublicResult | None:
    return await healing.first_aid(tx, line.text("target") or "", line.text("character"), line.text("spe"))


async def _heal(tx: Transaction, act: Action, line: Line, spoiler: bool) -> PublicResult | None:
    healed = await healing.heal(tx, line.text("character"), line.text("spe"))
    if not healed.is_public:
        raise Refusal("post-no-healing", name=healed.card.name)
    return healed


async def _assist(tx: Transaction, act: Action, line: Line, spoiler: bool) -> PublicResult | None:
    return await helping.assist(tx, line, line.text("target") or "")


async def _leave(tx: Transaction, act: Action, line: Line, spoiler: bool) -> PublicResult | None:
    return Left(*await combat.leave(tx, line.text("character")))


_USE_CASES: dict[str, Callable[[Transaction, Action, Line, bool], Awaitable[PublicResult | None]]] = {
    "roll": _dice,
    "test": _test,
    "oppose": _oppose,
    "answer": _answer,
    "dodge": _answer,
    "use": _use,
    "firstaid": _first_aid,
    "heal": _heal,
    "assist": _assist,
    "leave": _leave,
}
