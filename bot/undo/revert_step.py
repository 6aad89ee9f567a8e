"""Taking back one undo step, and saying what was taken back."""

from collections.abc import Sequence
from contextlib import nullcontext
from dataclasses import dataclass
from itertools import groupby
from typing import Any

from sqlalchemy import or_

from bot.core import hidden_characters
from bot.core.log import record
from bot.core.outbox_messages import outbox_message
from bot.core.public_types import PublicCard, PublicName, PublicResult
from bot.core.transaction import Transaction
from bot.core.use_cases import writes
from bot.state import clocks, deleted_characters, scene_state
from bot.state.autoplay_queue import AutoplayQueue
from bot.state.waits import mark_changed, open_waits
from bot.store.payloads.log_entries import EndReason, EntryKind, TakenBackDetail, Visibility
from bot.store.payloads.undo_steps import (
    STEPS,
    FieldChange,
    InitiativeStep,
    Step,
    StepKind,
    TimeStep,
    UndoFlag,
    WeaponStep,
)
from bot.store.tables import Character, DeletedCharacter, Scene, Seat, UndoStep, Wait
from bot.undo import ended_worlds, restore_characters, restore_fields, restore_holdings, restore_scenes
from bot.undo.restore_server import RESTORERS
from engine.errors import Refusal
from engine.phrase import Phrase, say

_MAX_STEPS_SEARCHED = 50


@outbox_message("undone")
@dataclass(frozen=True, slots=True)
class Undone(PublicResult):
    """The result of an undo. `cards` are the characters whose health changed, and `names` its subjects."""

    kind: StepKind
    cards: tuple[PublicCard, ...]
    names: tuple[PublicName, ...] = ()
    by_host: bool = False
    # It moved nothing but what non-player characters hold, or concerned only hidden ones.

    # Whether it moved nothing but what non-player characters hold, or concerned only hidden characters.
    is_hidden: bool = False
    # The weapon whose change was taken back.
    weapon: str | None = None

    @property
    def is_public(self) -> bool:
        """Whether it is posted in the channel, and not just shown to whoever asked."""
        return UndoFlag.PRIVATE_REPLY not in self.kind.flags and not self.is_hidden


class UndoReachesBack(Refusal):
    """The last command left nothing to take back, so the bot asks before it takes an older one."""

    def __init__(self, passed: Phrase, older: Phrase, step_id: int) -> None:
        super().__init__("undo-reaches-back", passed=passed, older=older)
        self.step_id = step_id


class UndoBlocked(Refusal):
    """A step cannot be taken back. The GM may pass over it, to the older one `step_id`, if any."""

    def __init__(
        self, cause: Refusal, what: Phrase, passing: int, older: Phrase | None, step_id: int
    ) -> None:
        super().__init__(cause.key, cause.details, **cause.phrase.values)
        self.what, self.passing, self.older, self.step_id = what, passing, older, step_id


def describe_step(kind: str, names: Sequence[str]) -> Phrase:
    """Return the phrase that names a kind of step, with the first few names of what it is about."""
    what = say(f"undo-kind-{kind}")
    shown = [*names[:5], *(["…"] if names[5:] else [])]
    return say("undo-named", what=what, names=shown) if names else what


@writes
async def undo(tx: Transaction, agreed: bool | int = False, passing: int = 0) -> Undone:
    """Take back the last step made here.

    `agreed` is True for whatever comes next, or the id of the step that the GM agreed to reach. The steps
    from `passing` down to that one could not be undone, and are dropped.
    """
    tx.require_gm()
    row = await choose_step(tx, agreed, passing=passing)
    what = describe_step(row.kind, await subject_names(tx, row))
    try:
        return await revert(tx, row)
    except Refusal as cause:
        for older in await _latest_steps(tx, tx.actor.channel_id):
            if older.id < row.id and await has_something_to_revert(tx, older):
                older_step = describe_step(older.kind, await subject_names(tx, older))
                raise UndoBlocked(cause, what, passing or row.id, older_step, older.id) from None
        raise UndoBlocked(cause, what, row.id, None, 0) from None


async def _latest_steps(tx: Transaction, channel_id: int) -> Sequence[UndoStep]:
    """Return the latest steps of a channel that the actor may know of, newest first."""
    query = tx.scope.select(UndoStep).where(
        or_(UndoStep.channel_id == channel_id, UndoStep.asked_in == channel_id)
    )
    if not tx.is_gm:
        query = query.where(
            UndoStep.kind.not_in([kind for kind in StepKind if UndoFlag.SECRET in kind.flags])
        )
    rows = (await tx.session.scalars(query.order_by(UndoStep.id.desc()).limit(_MAX_STEPS_SEARCHED))).all()
    return rows if tx.is_gm else await _without_hidden_steps(tx, rows)


async def _without_hidden_steps(tx: Transaction, rows: Sequence[UndoStep]) -> list[UndoStep]:
    """Return the steps without those that concern only hidden characters, which no player may learn of."""
    ours = tx.scope.select(Character.id, hidden_characters.known_to_players(tx)).filter_by(voice_key=None)
    is_known = {row[0]: bool(row[1]) for row in await tx.session.execute(ours)}
    concerned = ([is_known[key] for key in subject_ids(row) if key in is_known] for row in rows)
    return [row for row, known in zip(rows, concerned, strict=True) if any(known) or not known]


async def next_step(tx: Transaction) -> tuple[UndoStep, UndoStep]:
    """Return the last step made here, and the one that an undo would take back, which may be older."""
    rows = await _latest_steps(tx, tx.actor.channel_id)
    for row in rows:
        if await has_something_to_revert(tx, row):
            return rows[0], row
    raise Refusal("undo-nothing")


async def choose_step(
    tx: Transaction, agreed: bool | int, channel_id: int | None = None, passing: int = 0
) -> UndoStep:
    """Return the step that an undo will take back, and delete the later ones that it passes over.

    `agreed` and `passing` are as for `undo`. It raises `UndoReachesBack` if the actor must first agree to
    reach an older step than the last.
    """
    rows = await _latest_steps(tx, channel_id or tx.actor.channel_id)
    for row in rows:
        if agreed < row.id <= passing or not await has_something_to_revert(tx, row):
            await tx.session.delete(row)
        elif agreed is True or agreed == row.id or (not agreed and row is rows[0]):
            return row
        elif agreed:
            raise Refusal("undo-moved-on")
        else:
            passed, older = [describe_step(r.kind, await subject_names(tx, r)) for r in (rows[0], row)]
            raise UndoReachesBack(passed, older, row.id)
    raise Refusal("undo-nothing")


def load_step(row: UndoStep) -> Step:
    """Return a row's step. One stored before schema 0006 gets the scenes that its kind implies."""
    step = STEPS[row.kind].load(row.data)
    if step.fields is None and isinstance(step, InitiativeStep):
        return step.with_changes(begun=(row.scene_id,), ended=tuple(filter(None, [step.replaced_id])))
    if step.fields is None and row.kind == StepKind.SCENE_END:
        return step.with_changes(ended=(row.scene_id,))
    return step


async def subject_names(tx: Transaction, row: UndoStep) -> tuple[str, ...]:
    """Return the names of what a step is about, less the hidden characters unless the actor is a GM."""
    if isinstance(step := load_step(row), WeaponStep):
        return (step.name,)
    subjects = await load_subjects(tx, row)
    return tuple(
        one.name
        for one in subjects
        if tx.is_gm or hidden_characters.is_known_in(tx, one, row.channel_id or 0)
    )


def subject_ids(row: UndoStep) -> Sequence[int]:
    """Return the ids of the characters that a step is about."""
    step = load_step(row)
    return step.subjects or (() if row.scene_id or isinstance(step, TimeStep) else tuple(step.characters))


async def load_subjects(tx: Transaction, row: UndoStep) -> list[Character]:
    """Return the characters that a step is about, and that still exist."""
    return [found for key in subject_ids(row) if (found := await tx.scope.find(Character, key))]


async def has_something_to_revert(tx: Transaction, row: UndoStep) -> bool:
    """Return whether undoing a step would change anything, now that some of its rows may be gone."""
    step, scene = load_step(row), await tx.scope.find(Scene, row.scene_id)
    if step.is_of_server or step.ended:
        return True
    if scene:
        return scene.open_in is not None
    return bool(
        await restore_characters.changes_by_character(tx, step)
        or any(change.table not in restore_fields.TABLES_WITH_OWN_RULE for change in step.fields or ())
        or await restore_holdings.holders_changed_by(tx, step)
        or await _deleted_by(tx, step)
        or await open_waits(tx, Wait.id.in_(step.opened))
        or await restore_scenes.reopenable_waits(tx, step)
    )


async def _deleted_by(tx: Transaction, step: Step) -> list[DeletedCharacter]:
    """Return the rows of the characters that a step deleted, and that can still be restored."""
    deleted = [key for key, change in step.characters.items() if change.deleted]
    return [row for key in deleted if (row := await tx.scope.find(DeletedCharacter, key))]


async def revert(tx: Transaction, row: UndoStep) -> Undone:
    """Undo a step, log that, and delete the step. Refuse if later play stands in the way."""
    step = await ended_worlds.without_removed_effects(tx, load_step(row))
    tx.log_channel_id = row.channel_id
    await ended_worlds.require_no_removed_thing(tx, step)
    deleted = await _deleted_by(tx, step)
    missed = await ended_worlds.absences_of(tx, deleted)
    await deleted_characters.restore_characters(tx, deleted)
    subjects = await load_subjects(tx, row)
    changes = await restore_characters.changes_by_character(tx, step)
    health_changed = await _restore_all(tx, row, step, changes)
    await ended_worlds.catch_up(tx, missed)

    secrecy = await _secrecy_of(tx, row, step, subjects, health_changed)
    undone = Undone(
        kind=row.kind,
        cards=tuple(clocks.public_card(tx, one) for one in health_changed if secrecy.may_name(one)),
        names=tuple(hidden_characters.public_name(tx, one) for one in subjects if secrecy.may_name(one)),
        by_host=not tx.is_gm,
        is_hidden=secrecy.is_hidden,
        weapon=step.name if isinstance(step, WeaponStep) else None,
    )
    _log_undo(tx, row, step, changes, secrecy)
    # The characters that the step created go last, as the result and the log entry name them.
    await deleted_characters.remove_all(tx, [one for one, change in changes.items() if change.created])
    await tx.session.delete(row)
    if undone.is_public and row.channel_id:
        tx.queue_result(undone, row.channel_id)
    return undone


async def _restore_all(
    tx: Transaction, row: UndoStep, step: Step, changes: restore_characters.Changes
) -> list[Character]:
    """Put back all that a step changed, and return the characters whose health changes with that."""
    await restore_characters.require_unchanged(tx, changes)
    spent = restore_characters.spent_since(tx, changes)
    await restore_holdings.restore_balances(tx, step)
    if restore := RESTORERS.get(type(step)):
        await restore(tx, row, step)
    await _restore_open_scenes(tx, row, step, changes)
    await _restore_fields(tx, _character_field_changes(step))
    health_changed = await restore_characters.restore_health(tx, step, changes, spent)
    await restore_scenes.rewind_turns(tx, row, step)
    for character in health_changed:
        await scene_state.follow_health(tx, character)
        # Since schema 0006, a scene's count of wounds is among the step's fields.
        if row.kind == StepKind.WOUND and step.fields is None:
            change = changes[character]
            await scene_state.count_wounds(tx, character, change.after.health - change.vitals.health)
    await restore_holdings.restore_effects(tx, step)
    await restore_scenes.restore_waits(tx, step)
    await restore_scenes.restore_orders(tx, row, step)
    await _restore_fields(tx, [change for change in step.fields or () if change.table != "characters"])
    await restore_scenes.pause_automatic_turns(tx, row)
    return health_changed


@dataclass(frozen=True, slots=True)
class _Secrecy:
    """What players may learn of an undo."""

    # The characters of the step that the players of its channel know of.
    known: Sequence[Character]
    # Whether the step has subjects, and players know of none of its characters.
    is_about_unknown: bool
    # As in `Undone`.
    is_hidden: bool
    # Whether the result is shown only to whoever asked for the undo.
    is_private: bool

    def may_name(self, character: Character) -> bool:
        """Return whether the undo's result may name the character."""
        return self.is_private or character in self.known


async def _secrecy_of(
    tx: Transaction,
    row: UndoStep,
    step: Step,
    subjects: Sequence[Character],
    health_changed: Sequence[Character],
) -> _Secrecy:
    """Work out what players may learn of a step that has just been undone."""
    holders = (await restore_holdings.holders_changed_by(tx, step)).values()
    moves_only_npcs = (
        UndoFlag.MOVES_BALANCES in row.kind.flags and bool(holders) and not any(c.owner_id for c in holders)
    )
    known = [
        character
        for character in (*subjects, *health_changed)
        if hidden_characters.is_known_in(tx, character, row.channel_id or 0)
    ]
    is_about_unknown = bool(subjects) and not known
    is_hidden = moves_only_npcs or (is_about_unknown and not row.scene_id)
    return _Secrecy(known, is_about_unknown, is_hidden, is_hidden or UndoFlag.PRIVATE_REPLY in row.kind.flags)


def _log_undo(
    tx: Transaction, row: UndoStep, step: Step, changes: restore_characters.Changes, secrecy: _Secrecy
) -> None:
    """Add an undo's entry to the log. It names a character if the step changed exactly one."""
    nameable = [character for character in changes if secrecy.may_name(character) or not character.is_hidden]
    only = nameable[0] if len(nameable) == 1 else None
    is_for_gms = secrecy.is_hidden or (secrecy.is_private and only is not None and only.owner_id is None)
    detail = TakenBackDetail(what=row.kind, span=step.span)
    entry = record(tx, EntryKind.UNDO, only, detail, hidden=is_for_gms or not row.channel_id)
    if UndoFlag.SECRET in row.kind.flags or (secrecy.is_private and secrecy.is_about_unknown):
        entry.visibility = Visibility.CONFIDED


async def _restore_open_scenes(
    tx: Transaction, row: UndoStep, step: Step, changes: restore_characters.Changes
) -> None:
    """Close the scenes that a step opened, and reopen those that it ended."""
    for scene_id in step.begun:
        await scene_state.close_scene(
            tx, await tx.scope.load(Scene, scene_id, "scene-over"), EndReason.UNDONE
        )
    for scene_id in step.ended:
        await restore_scenes.require_no_time_passed(tx, row, changes)
        await restore_scenes.reopen_scene(
            tx, await tx.scope.load(Scene, scene_id, "scene-over"), changes, step.turn_ids
        )


def _character_field_changes(step: Step) -> list[FieldChange]:
    """Return a step's changes to the columns of characters, in whichever form they were stored."""
    stored = [change for change in step.fields or () if change.table == "characters"]
    pairs = ((key, change.identities) for key, change in step.characters.items() if change.identities)
    return [
        *stored,
        *(
            change
            for key, pair in pairs
            for change in restore_fields.changes_between("characters", key, *pair)
        ),
    ]


async def _restore_fields(tx: Transaction, changes: Sequence[FieldChange]) -> None:
    """Take back these changes, newest first, and redraw whatever shows their rows."""
    rows = await restore_fields.load_rows(tx, changes)
    restored_ids = {change.key[0] for change in changes if change.table == "characters" and not change.name}
    for key, row_changes in groupby(reversed(changes), key=lambda change: (change.table, change.key)):
        row: Any = rows.get(key)
        is_altered = isinstance(row, Character) and key[1][0] not in restored_ids
        async with restore_characters.following_changes(tx, row) if is_altered else nullcontext():
            for change in row_changes:
                row = rows[key] = await restore_fields.revert_change(tx, change, row)
        if isinstance(row, Wait):
            mark_changed(tx, row)
        elif isinstance(row, Scene):
            scene_state.redraw(tx, row)
        elif isinstance(row, Seat):
            tx.local(AutoplayQueue).scene_ids.add(row.scene_id)
        tx.wake_sweep_by(tx.now)
