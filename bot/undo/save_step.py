"""Turning the journal into one undo step a command."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial

from bot.core.transaction import Transaction
from bot.core.undo_journal import StepJournal
from bot.state import clocks
from bot.state.waits import ROLLED
from bot.store.change_tracking import RowChange
from bot.store.payloads.undo_steps import CharacterChange, Step, UndoFlag
from bot.store.payloads.wait_terms import WaitStatus
from bot.store.tables import Character, Scene, UndoStep, Wait
from bot.undo import restore_fields
from engine.health import Vitals
from engine.turns import Turns


def _begin_step(tx: Transaction) -> None:
    """Record what changes from here on, apart from what came before."""
    tx.journal = StepJournal()
    tx.journal.rows.start(tx.session)


async def end_step(tx: Transaction) -> None:
    """Store the undo step of the changes so far, if they were marked as undoable, and begin another step."""
    journal = tx.journal
    label = journal.label
    if label is None or not label.is_kept:
        _begin_step(tx)
        return
    # New rows get their keys, and deleted ones are noted.
    await tx.session.flush()
    _begin_step(tx)
    span = journal.first_number and (journal.first_number, tx.guild.last_number)
    step = label.step.with_changes(fields=(), span=span)
    if UndoFlag.RESTORES_NOTHING not in label.kind.flags:
        step = _with_changes(step, journal)
    tx.session.add(
        UndoStep(
            guild_id=tx.guild.id,
            channel_id=label.channel_id or label.asked_in,
            asked_in=label.asked_in,
            scene_id=label.scene_id,
            kind=label.kind,
            at=tx.now,
            data=step.dump(),
        )
    )


def _with_changes(step: Step, journal: StepJournal) -> Step:
    """Return the step, filled with all that the journal has recorded."""
    traces = [trace for trace in journal.rows if not _is_rolled_wait(trace)]
    step = step.with_changes(
        fields=tuple(change for trace in traces for change in restore_fields.changes_in(trace)),
        characters={
            trace.row.id: _character_change(trace, trace.row)
            for trace in traces
            if isinstance(trace.row, Character) and _has_changed_character(trace)
        },
        moves=tuple(journal.moves),
        effects=tuple(journal.effects),
        sold=journal.sold,
    )
    return _with_wait_changes(_with_scene_changes(step, traces, journal.attackers), traces)


def _with_scene_changes(step: Step, traces: Sequence[RowChange], attackers: Mapping[int, int]) -> Step:
    """Return the step with the scenes that it opened and ended, and the turn orders that it changed."""
    begun, ended = [], []
    before, after = {}, {}
    ended_on_attack = False
    for trace in traces:
        if not isinstance(scene := trace.row, Scene):
            continue
        if trace.is_new:
            begun.append(scene.id)
        elif trace.earlier_value("open_in") and not scene.open_in:
            ended.append(scene.id)
        if trace.changed("turns"):
            before[scene.id] = _order_to_restore(
                trace.earlier_value("turns"), scene.turns, attackers.get(scene.id)
            )
            after[scene.id] = scene.turns
            ended_on_attack |= before[scene.id] != trace.earlier_value("turns")
    return step.with_changes(
        begun=tuple(begun),
        ended=tuple(ended),
        turns=before,
        turns_after=after,
        ended_on_attack=ended_on_attack,
    )


def _with_wait_changes(step: Step, traces: Sequence[RowChange]) -> Step:
    """Return the step with the turns that it ended, and the other waits that it opened and closed."""
    opened, closed, ended_turns = [], [], []
    for trace in traces:
        if not isinstance(wait := trace.row, Wait):
            continue
        is_turn = not wait.kind.terms.has_message
        if trace.is_new:
            if not is_turn:
                opened.append(wait.id)
        elif trace.earlier_value("status") == WaitStatus.OPEN and wait.status != WaitStatus.OPEN:
            if is_turn:
                ended_turns.append(wait.id)
            else:
                closed.append(wait.id)
    return step.with_changes(turn_ids=tuple(ended_turns), lapsed=tuple(closed), opened=tuple(opened))


def _order_to_restore(before: Turns, after: Turns, attacker_id: int | None) -> Turns:
    """Return the order to go back to. A turn that ended with its attack comes back with an attack to make."""
    is_over = attacker_id not in after.awaited or after.round != before.round
    if attacker_id in before.awaited and is_over:
        return replace(before, attacked=before.attacked - {attacker_id})
    return before


def _is_rolled_wait(trace: RowChange) -> bool:
    """Return whether a changed row is a wait that was closed by a roll, which no undo reopens."""
    row = trace.row
    return isinstance(row, Wait) and row.kind in ROLLED and row.status == WaitStatus.DONE


def _has_changed_character(trace: RowChange) -> bool:
    """Return whether a character was created, deleted, or changed in more than its holdings and notes."""
    if trace.is_new or trace.is_deleted or trace.changed(*trace.before.keys() - {"holdings", "notes"}):
        return True
    # Two sheets that differ only by their notes are equal.
    return isinstance(trace.row, Character) and trace.earlier_value("sheet").notes != trace.row.sheet.notes


def _character_change(trace: RowChange, character: Character) -> CharacterChange:
    """Return a character's health and clock before and after the step."""
    was = partial(getattr, character) if trace.is_new else trace.earlier_value
    health, *rest = map(was, clocks.VITALS)
    return CharacterChange(
        vitals=Vitals(health or 0, *rest),
        revision=was("revision"),
        base=was("clock_base"),
        held=was("held"),
        after=character.vitals,
        changed_at=character.revision,
        created=trace.is_new,
        deleted=trace.is_deleted,
    )
