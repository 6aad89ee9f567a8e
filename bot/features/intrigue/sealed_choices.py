"""Sealed choices: each answers alone, and all are opened together."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from bot.core.log import clean_posted_note, record
from bot.core.outbox_messages import outbox_message
from bot.core.public_types import PublicResult
from bot.core.transaction import Transaction
from bot.core.undoable import mark_undoable
from bot.core.use_cases import reads, writes
from bot.state import character_lists, deleted_characters, lookup
from bot.state.timed_groups import end_group_if_due
from bot.state.wait_rules import RULES, Declined, Reply, WaitRules
from bot.state.waits import (
    amend_wait,
    close_wait,
    close_waits,
    get_wait,
    is_overdue,
    list_open_waits,
    open_wait,
    terms_of,
)
from bot.store.payloads.log_entries import EntryKind
from bot.store.payloads.undo_steps import StepKind
from bot.store.payloads.wait_terms import ChoiceWait, WaitStatus
from bot.store.tables import Character, Wait
from engine.errors import Refusal
from engine.phrase import clip
from engine.text.choice_options import split_options
from engine.text.names import pick, tidy

MAX_CHOOSERS = 25
MAX_OPTIONS = 10
MAX_OPTION = 60
MAX_ANSWER = 500
_MINUS = ("-", "−")


@dataclass(frozen=True, slots=True)
class Sealed:
    """A sealed answer that was accepted, to show back to its writer."""

    name: str
    answer: str


@outbox_message("choice_opened")
@dataclass(frozen=True, slots=True)
class Opened(PublicResult):
    """A sealed choice whose answers are now public, with the members to ping."""

    question: str
    # Each character with its answer, or None if it gave none.
    answers: tuple[tuple[str, str | None], ...]
    user_ids: tuple[int, ...]


@writes
async def choose(tx: Transaction, question: str, characters: str, options: str | None) -> None:
    """Put a question to characters. With no `options`, each writes an answer."""
    listed = split_options(options or "")
    if not (asked := clean_posted_note(tx, question)):
        raise Refusal("choice-needs-question")
    if listed and not (1 < len(listed) <= MAX_OPTIONS and max(map(len, listed)) <= MAX_OPTION):
        raise Refusal("choice-options", limit=MAX_OPTIONS, size=MAX_OPTION)
    cast = [
        character
        for character, _ in await character_lists.read_character_list(tx, characters, with_fallen=True)
    ]
    if cast[MAX_CHOOSERS:]:
        raise Refusal("cast-too-large", limit=MAX_CHOOSERS)
    terms, group_id = ChoiceWait(note=asked, options=tuple(listed), is_timed=True), 0
    for character in cast:
        gm_id = tx.actor.user_id if tx.is_gm else None
        group_id = (await open_wait(tx, character, terms, gm_id=gm_id, group_id=group_id)).group_id
    mark_undoable(tx, StepKind.CHOICE, *cast)


@writes
async def seal(tx: Transaction, group_id: int, reply: Reply) -> Sealed:
    """Answer for the first of the actor's characters that has yet to."""
    first = await get_wait(tx, group_id)
    for wait in await list_open_waits(tx, Wait.group_id == first.group_id, Wait.kind == ChoiceWait.kind):
        if tx.plays(character := await lookup.by_id(tx, wait.character_id)):
            tx.log_channel_id = wait.channel_id
            return await _Rules().answer(tx, wait, character, reply)
    raise Refusal("choice-not-yours")


def _answer_in(terms: ChoiceWait, reply: Reply) -> str:
    """Return the option or the text that a reply gives, or refuse an empty or overlong one."""
    if reply.choice is not None and 0 <= reply.choice < len(terms.options):
        return terms.options[reply.choice]
    if not (text := tidy(reply.text or "")):
        raise Refusal("choice-needs-answer")
    if terms.options:
        return _option_meant(text, terms.options)
    if len(text) > MAX_ANSWER:
        raise Refusal("choice-too-long", typed=clip(text, 30), limit=MAX_ANSWER)
    return text


def _option_meant(text: str, options: Sequence[str]) -> str:
    """Return the option that a typed answer means, or refuse it."""
    if text in options:
        return text
    if len(alike := [option for option in options if option.casefold() == text.casefold()]) == 1:
        return alike[0]
    # Names are matched without their dashes, and `2` is not `-2`.
    same_sign = [option for option in options if option.startswith(_MINUS) == text.startswith(_MINUS)]
    return pick(text, [(option, option) for option in same_sign], "choice-unknown")


@RULES.declare(ChoiceWait)
class _Rules(WaitRules):
    """How a sealed choice is answered, declined, and opened once everybody has answered."""

    def options(self, wait: Wait) -> Collection[str]:
        return ("text",)

    async def answerer(self, tx: Transaction, wait: Wait, typed: str | None) -> Character:
        character = await super().answerer(tx, wait, typed)
        # Not even a GM: that would be reading it.
        if not tx.plays(character):
            raise Refusal("choice-not-yours")
        return character

    async def answer(self, tx: Transaction, wait: Wait, character: Character, reply: Reply) -> Sealed:
        if (terms := ChoiceWait.load(wait.data)).is_opened:
            raise Refusal("wait-closed", status=WaitStatus.DONE)
        if not terms.options:
            tx.require_right_to_post()
        answer = _answer_in(terms, reply)
        await close_wait(tx, wait, WaitStatus.DONE, answer=answer, writer_id=tx.actor.user_id)
        await end_group_if_due(tx, wait.group_id)
        return Sealed(character.name, answer)

    async def decline(self, tx: Transaction, wait: Wait, character: Character) -> Declined:
        # A player who could excuse the others would read the first answers before giving theirs.
        if not (tx.is_gm or tx.plays(character)):
            raise Refusal("wait-not-yours", name=character.name)
        # Even from a GM who asked, this excuses one character: the others' answers must still open.
        await self.refuse(tx, wait, character)
        mark_undoable(tx, StepKind.WITHDRAWAL, character, channel_id=wait.channel_id)
        return Declined(character.name, False, "refused")

    async def refuse(self, tx: Transaction, wait: Wait, character: Character) -> None:
        await close_wait(tx, wait, WaitStatus.REJECTED)
        # A GM's may be undone, so the sweep opens it.
        if not tx.is_gm:
            await end_group_if_due(tx, wait.group_id)

    async def has_gone_on_without(self, tx: Transaction, wait: Wait) -> bool:
        return wait.status == WaitStatus.REJECTED and bool(ChoiceWait.load(wait.data).is_opened)

    async def follow_up(self, tx: Transaction, group: Sequence[Wait]) -> None:
        choices = [(wait, terms) for wait in group if isinstance(terms := terms_of(wait), ChoiceWait)]
        silent = [wait for wait in group if wait.status == WaitStatus.OPEN]
        is_over = any(terms.is_opened or wait.status == WaitStatus.WITHDRAWN for wait, terms in choices)
        if not choices or (silent and not is_overdue(tx, silent[0]) and not choices[0][1].is_opened):
            return
        await close_waits(tx, silent, WaitStatus.LAPSED)
        if not is_over:
            await _open(tx, choices)


async def _open(tx: Transaction, choices: Sequence[tuple[Wait, ChoiceWait]]) -> None:
    """Mark a choice as opened, log it and post all its answers."""
    for wait, _ in choices:
        amend_wait(tx, wait, is_opened=True)
    opened = await _answers_of(tx, choices)
    entry = record(tx, EntryKind.CHOICE, by_itself=True)
    entry.note, entry.author_id = opened.question, choices[0][0].author_id
    tx.queue_result(opened, choices[0][0].channel_id)


async def _answers_of(tx: Transaction, choices: Sequence[tuple[Wait, ChoiceWait]]) -> Opened:
    """Gather each character's answer to a choice, and the members to ping."""
    answers, told = [], [choices[0][0].author_id]
    for wait, terms in choices:
        if character := await tx.scope.find(Character, wait.character_id):
            answers.append((character.name, terms.answer))
            told.append(character.player_id)
        elif terms.answer:
            # Its character was deleted, and its words are still their writer's.
            answers.append((await deleted_characters.name_awaited_in(tx, wait) or "?", terms.answer))
    return Opened(choices[0][1].note or "", tuple(answers), tuple(filter(None, dict.fromkeys(told))))


@reads
async def opened_answers(tx: Transaction, group_id: int) -> Opened:
    """Return a choice's answers once they are open, as the message that opened them may not have gone out."""
    query = (
        tx.scope.select(Wait, by_key=True)
        .where(Wait.group_id == (await get_wait(tx, group_id)).group_id)
        .order_by(Wait.id)
    )
    group = await tx.session.scalars(query)
    choices = [(wait, terms) for wait in group if isinstance(terms := terms_of(wait), ChoiceWait)]
    if not any(terms.is_opened for _, terms in choices):
        raise Refusal("choice-not-opened")
    return await _answers_of(tx, choices)
