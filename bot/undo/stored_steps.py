"""Reading a stored undo step: what it is about, and whether anything of it is left to take back."""

from collections.abc import Sequence

from bot.core import hidden_characters
from bot.core.transaction import Transaction
from bot.state.waits import list_open_waits
from bot.store.payloads.undo_steps import STEPS, InitiativeStep, Step, StepKind, TimeStep, WeaponStep
from bot.store.tables import Character, DeletedCharacter, Scene, UndoStep, Wait
from bot.undo import restore_characters, restore_fields, restore_holdings, restore_scenes
from engine.phrase import Phrase, say


def describe_step(kind: str, names: Sequence[str]) -> Phrase:
    """Return the phrase that names a kind of step, with the first few names of what it is about."""
    what = say(f"undo-kind-{kind}")
    shown = [*names[:5], *(["…"] if names[5:] else [])]
    return say("undo-named", what=what, names=shown) if names else what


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
        or await deleted_by(tx, step)
        or await list_open_waits(tx, Wait.id.in_(step.opened))
        or await restore_scenes.reopenable_waits(tx, step)
    )


async def deleted_by(tx: Transaction, step: Step) -> list[DeletedCharacter]:
    """Return the rows of the characters that a step deleted, and that can still be restored."""
    deleted = [key for key, change in step.characters.items() if change.deleted]
    return [row for key in deleted if (row := await tx.scope.find(DeletedCharacter, key))]
