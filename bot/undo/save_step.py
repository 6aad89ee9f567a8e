"""Turning the journal into one undo step a command."""

from dataclasses import replace
from functools import partial

from bot.core.transaction import Transaction
from bot.core.undo_journal import StepJournal
from bot.state import clocks
from bot.state.waits import ROLLED
from bot.store.change_tracking import Trace
from bot.store.payloads.undo_steps import CharacterChange, Step, Undo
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
    """Store the step under way, if it was named, and begin another."""
    if tx.journal.heading and tx.journal.heading.is_kept:
        # New rows get their keys, and deleted ones are noted.
        await tx.session.flush()
    close_step(tx)


def close_step(tx: Transaction) -> None:
    """Do as `end_step`, in a session that is flushed already."""
    journal = tx.journal
    _begin_step(tx)
    if (heading := journal.heading) is None or not heading.is_kept:
        return
    step = heading.step.with_changes(
        fields=(), span=journal.first_number and (journal.first_number, tx.guild.last_number)
    )
    if Undo.MARK not in heading.kind.facts:
        step = _with_changes(step, journal)
    tx.session.add(
        UndoStep(
            guild_id=tx.guild.id,
            channel_id=heading.channel_id or heading.asked_in,
            asked_in=heading.asked_in,
            scene_id=heading.scene_id,
            kind=heading.kind,
            at=tx.now,
            data=step.dump(),
        )
    )


def _with_changes(step: Step, journal: StepJournal) -> Step:
    traces = [trace for trace in journal.rows if not _was_rolled(trace)]
    characters = [(t, t.row) for t in traces if isinstance(t.row, Character) and _moved(t)]
    scenes = [(t, t.row) for t in traces if isinstance(t.row, Scene)]
    waits = [(t, t.row) for t in traces if isinstance(t.row, Wait)]
    closed = [w for t, w in waits if not t.is_new and t.was("status") == WaitStatus.OPEN != w.status]
    turned = [(t, scene) for t, scene in scenes if t.changed("turns")]
    earlier = {s.id: _playable(t.was("turns"), s.turns, journal.attackers.get(s.id)) for t, s in turned}
    return step.with_changes(
        fields=tuple(change for trace in traces for change in restore_fields.changes_in(trace)),
        characters={character.id: _change(trace, character) for trace, character in characters},
        begun=tuple(scene.id for t, scene in scenes if t.is_new),
        ended=tuple(
            scene.id for t, scene in scenes if not t.is_new and t.was("open_in") and not scene.open_in
        ),
        turns=earlier,
        ended_on_attack=any(earlier[scene.id] != trace.was("turns") for trace, scene in turned),
        turns_after={scene.id: scene.turns for _, scene in turned},
        turn_ids=tuple(wait.id for wait in closed if not wait.kind.terms.has_message),
        lapsed=tuple(wait.id for wait in closed if wait.kind.terms.has_message),
        opened=tuple(wait.id for t, wait in waits if t.is_new and wait.kind.terms.has_message),
        moves=tuple(journal.moves),
        effects=tuple(journal.effects),
        sold=journal.sold,
    )


def _playable(before: Turns, after: Turns, attacker_id: int | None) -> Turns:
    """Return the order to go back to. A turn that ended with its attack comes back with an attack to make."""
    is_over = attacker_id not in after.awaited or after.round != before.round
    if attacker_id in before.awaited and is_over:
        return replace(before, attacked=before.attacked - {attacker_id})
    return before


def _was_rolled(trace: Trace) -> bool:
    """Return whether it is a wait that its dice have settled, for good."""
    row = trace.row
    return isinstance(row, Wait) and row.kind in ROLLED and row.status == WaitStatus.DONE


def _moved(trace: Trace) -> bool:
    """Return whether anything happened to a character, beyond what it holds."""
    if trace.is_new or trace.is_deleted or trace.changed(*trace.before.keys() - {"holdings", "notes"}):
        return True
    # Two sheets that differ only by their notes are equal.
    return isinstance(trace.row, Character) and trace.was("sheet").notes != trace.row.sheet.notes


def _change(trace: Trace, character: Character) -> CharacterChange:
    was = partial(getattr, character) if trace.is_new else trace.was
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
