"""Released use cases and helpers, under the untyped arguments that they took."""

from collections.abc import AsyncIterator, Sequence
from dataclasses import dataclass
from typing import Any, ParamSpec, TypeVar, cast

from pydantic import ConfigDict
from sqlalchemy import delete

from bot.payloads.base import Json
from bot.payloads.entries import DETAILS, Detail, EntryKind
from bot.payloads.notes import News
from bot.payloads.steps import STEPS, EffectChange, Identity, Move, StepKind
from bot.payloads.waits import TERMS
from bot.services.core import drafts, log
from bot.services.core.access import writes
from bot.services.core.context import Actor, UseCase, Work
from bot.services.core.journal import Heading, StepJournal
from bot.services.core.outbox import FIRST_LEASE
from bot.services.core.results import Rolled
from bot.services.core.undoable import undoable
from bot.services.health import weapons
from bot.services.health.wounds import Damaged
from bot.services.pending.reminders import Reminder
from bot.services.rolls.blows import Duelled, plan_defence
from bot.services.rolls.checks import Tested
from bot.services.rolls.defences import Countered
from bot.services.rolls.requests import RequestAnswered
from bot.services.scenes import tracker
from bot.services.table import waits
from bot.services.table.house_rules import characters_of
from bot.services.undo.steps import close_step
from bot.store.recording import Recording
from bot.store.tables import Character, Debt, Draft, Entry, Guild, Scene, Wait
from engine.dice.roll import Check, Difficulty, Terms
from engine.dice.sources import SystemDice
from engine.health import Combat, Vitals, Weapon
from engine.registry import SYSTEMS
from engine.system import System
from engine.text.options import Line

P = ParamSpec("P")
T = TypeVar("T")


class _AnyDetail(Detail):
    model_config = ConfigDict(extra="allow")


def system_of(character: Character) -> System:
    return SYSTEMS[character.sheet.system]


def is_down(character: Character) -> bool:
    return character.health is not None and system_of(character).gauge.is_down(character.health)


def remember(work: Work, character: Character) -> None:
    work.journal.rows.of(character)


def record(
    work: Work,
    kind: str,
    character: Character | None = None,
    *,
    hidden: bool = False,
    by_itself: bool = False,
    **detail: Any,
) -> Entry:
    typed = DETAILS.get(kind, _AnyDetail).load(detail)
    return log.record(work, cast(EntryKind, kind), character, typed, hidden=hidden, by_itself=by_itself)


async def open_wait(work: Work, kind: str, character: Character, data: Json, **columns: Any) -> Wait:
    return await waits.open_wait(work, character, TERMS[kind].load(data), **columns)


def keep_step(
    work: Work, kind: str, *, channel_id: int | None = None, scene: Scene | None = None, **data: Any
) -> None:
    undoable(work, StepKind[kind.upper()], channel_id=channel_id, scene=scene, step=STEPS[kind].load(data))
    close_step(work)


async def keep_draft(work: Work, kind: str, data: Json) -> int:
    draft = Draft(guild_id=work.guild.id, user_id=work.actor.user_id, kind=kind, at=work.now, data=data)
    work.session.add(draft)
    await work.session.flush()
    return draft.id


async def read_draft(work: Work, kind: str, draft_id: int) -> Json:
    return dict((await drafts.own_draft(work, kind, draft_id)).data)


async def take_draft(work: Work, kind: str, draft_id: int) -> Json:
    draft = await drafts.own_draft(work, kind, draft_id)
    await work.session.delete(draft)
    return dict(draft.data)


async def amend_draft(work: Work, kind: str, draft_id: int, changes: Json) -> Json:
    draft = await drafts.own_draft(work, kind, draft_id)
    draft.data, draft.at = draft.data | changes, work.now
    return dict(draft.data)


async def using(
    work: Work, kind: str, draft_id: int, use_case: UseCase[P, T], /, *args: P.args, **kwargs: P.kwargs
) -> T:
    await take_draft(work, kind, draft_id)
    return await use_case(work, *args, **kwargs)


def roll_weapon(work: Work, combat: Combat, striker: Character | None, weapon: Weapon) -> Rolled:
    return weapons.roll_weapon(work, work.game(combat.pool(weapon).system), striker, weapon)


def difficulty_of(line: Line, system_id: str) -> Difficulty | None:
    typed = line.text("diff")
    return None if typed is None else SYSTEMS[system_id].difficulty(typed)


def defence_check(defender: Character, terms: Terms) -> Check:
    # Planning reads only the games and who asks.
    work = Work(cast(Any, None), Guild(), Actor(defender.guild_id), 0, SystemDice())
    return plan_defence(work, defender, terms)


# A wait's message is now owed from its opening, and is first tried again this much later.
ANNOUNCE_GRACE = FIRST_LEASE


async def mark_reminded(work: Work, reminder: Reminder) -> None:
    """Its caller sent the reminder, so the outbox no longer owes it."""
    sent = delete(Debt).filter_by(guild_id=work.guild.id, kind="reminder", channel_id=reminder.channel_id)
    await work.session.execute(sent)


@dataclass(frozen=True, slots=True)
class CharacterBefore:
    vitals: Vitals
    revision: int
    base: int
    held: bool
    identity: Identity


class UndoJournal(StepJournal):
    """Changes are recorded as they are made, so the lists that were kept by hand are taken and not needed."""

    def __init__(
        self,
        characters: object = None,
        turns: object = None,
        lapsed: object = None,
        opened: object = None,
        created: object = None,
        deleted: object = None,
        moves: list[Move] | None = None,
        effects: list[EffectChange] | None = None,
        sold: dict[str, int] | None = None,
        heading: Heading | None = None,
    ) -> None:
        super().__init__(Recording(), moves or [], effects or [], sold or {}, heading)
        self.characters, self.turns, self.lapsed = characters or {}, turns or {}, lapsed or []
        self.opened, self.created, self.deleted = opened or [], created or set(), deleted or set()

    def remember(self, character: Character) -> None:
        self.rows.of(character)


BATCH = 100


async def players_of(work: Work, game: System) -> AsyncIterator[Sequence[Character]]:
    query, last = characters_of(work, game).where(Character.owner_id.is_not(None)).limit(BATCH), 0
    while batch := (await work.session.scalars(query.where(Character.id > last))).all():
        yield batch
        last = batch[-1].id


def claims_bonus(check: Check) -> bool:
    return check.claims_bonus


@writes
async def move_tracker(
    work: Work, scene_id: int, message_id: int | None, announced: list[int], news: Sequence[News] = ()
) -> None:
    await tracker.note_posted(work, scene_id, message_id, announced, news)


Answered = Duelled | RequestAnswered | Damaged | Tested | Countered | None
