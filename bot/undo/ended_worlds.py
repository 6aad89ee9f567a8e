"""Keeping what left with a world from coming back, through an undo or with a deleted character."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from sqlalchemy import func

from bot.core.log import record
from bot.core.transaction import Transaction
from bot.state import effects, ledger, scene_state
from bot.store.payloads.log_entries import EffectDetail, EntryKind, Visibility
from bot.store.payloads.undo_steps import DeletedCharacterData, Step, StepKind
from bot.store.tables import Character, DeletedCharacter, Entry, Ruleset, UndoStep
from bot.undo import batched_steps
from engine.errors import Refusal
from engine.formats.world_files import SECTIONS
from engine.ruleset import name_in


@dataclass(frozen=True, slots=True)
class RemovedRules:
    """The things and effects that left a game's rules with a world, at the revision `number`."""

    number: int
    system: str
    things: tuple[str, ...]
    effects: tuple[str, ...]
    # Whether the world was ended, which can be undone. Otherwise its start was undone.
    was_ended: bool


@dataclass(frozen=True, slots=True)
class MissedChanges:
    """What happened while a character was deleted: the undos that it missed, and the worlds that left."""

    character_id: int
    data: DeletedCharacterData
    removals: Sequence[RemovedRules]


async def _removals_since(tx: Transaction, number: int) -> list[RemovedRules]:
    """Return what has left with worlds since that line of the log, the latest first."""
    if not tx.guild.rule_revisions or ((world := tx.guild.world) and world.number <= number):
        return []
    # The line that follows a revision's own says what it was made for.
    follows = (Entry.guild_id == Ruleset.guild_id) & (Entry.number == Ruleset.number + 1)
    query = tx.scope.select(Ruleset, Entry).join(Entry, follows).order_by(Ruleset.number.desc())
    query = query.where(Ruleset.number > number)
    found = await tx.session.execute(query.where(Entry.kind.in_((EntryKind.WORLD_END, EntryKind.UNDO))))
    return [
        await _removal_at(tx, revision, was_ended=line.kind == EntryKind.WORLD_END)
        for revision, line in found.all()
        if line.kind == EntryKind.WORLD_END or line.detail.get("what") == StepKind.WORLD_START
    ]


async def revision_before(tx: Transaction, system: str, number: int) -> Ruleset | None:
    """Return the revision of a game's rules that the one with this number replaced."""
    query = tx.scope.select(Ruleset).filter_by(system=system).where(Ruleset.number < number)
    return await tx.session.scalar(query.order_by(Ruleset.number.desc()).limit(1))


async def _removal_at(tx: Transaction, revision: Ruleset, *, was_ended: bool) -> RemovedRules:
    """Return the things and effects that a revision of the rules took out."""
    before = await revision_before(tx, revision.system, revision.number)
    had, has = before.data if before else {}, revision.data
    left = {key: [name for name in had.get(key, ()) if name not in has.get(key, ())] for key in SECTIONS}
    effect_names = tuple(left.pop("effects"))
    things = tuple(name for names in left.values() for name in names)
    return RemovedRules(revision.number, revision.system, things, effect_names, was_ended)


async def require_no_removed_thing(tx: Transaction, step: Step) -> None:
    """Refuse to undo a step that moved something which has since left with its world."""
    for removed in await _removals_since(tx, step.span[1]) if step.span and step.moves else ():
        for move in step.moves:
            if name_in(dict.fromkeys(removed.things), move.what):
                raise Refusal("undo-left-with-world", what=move.what)


async def without_removed_effects(tx: Transaction, step: Step) -> Step:
    """Return the step, changed so that undoing it brings back no effect that has left with its world."""
    if not (step.span and any(change.before for change in step.effects)):
        return step
    effect_names = dict.fromkeys(
        name for removed in await _removals_since(tx, step.span[1]) for name in removed.effects
    )
    changes = (
        c.with_changes(before=None) if c.before and name_in(effect_names, c.before.name) else c
        for c in step.effects
    )
    return step.with_changes(effects=tuple(changes))


async def changes_missed_by(tx: Transaction, deleted: Sequence[DeletedCharacter]) -> list[MissedChanges]:
    """Return what these deleted characters have missed, if anything. Call it before they are restored."""
    all_missed = []
    for row in deleted:
        data = DeletedCharacterData.load(row.data)
        holdings = data.holdings
        if (
            holdings.counters
            or holdings.secret
            or holdings.effects
            or data.missed_moves
            or data.missed_effects
        ):
            deleted_at = await tx.session.scalar(
                tx.scope.select(func.max(Entry.number), by_key=True).filter_by(character_id=row.id)
            )
            all_missed.append(MissedChanges(row.id, data, await _removals_since(tx, deleted_at or 0)))
    return all_missed


async def apply_missed_changes(tx: Transaction, all_missed: Sequence[MissedChanges]) -> None:
    """Do to restored characters what undos and ended worlds did to all the others meanwhile."""
    journal = tx.journal
    # None of this is part of the command that brings them back.
    own = journal.moves, journal.effects
    for missed in all_missed:
        character = await tx.scope.load(Character, missed.character_id, "character-gone")
        journal.moves, journal.effects = [], []
        for move in missed.data.missed_moves:
            batched_steps.reverse_move(tx, character, move)
        for change in missed.data.missed_effects:
            effects.swap_effect(character, change.after, change.before)
        for removed in (removed for removed in missed.removals if removed.system == character.sheet.system):
            journal.moves, journal.effects = [], []
            await remove_world_holdings(tx, character, removed.things, removed.effects)
            if removed.was_ended and (journal.moves or journal.effects):
                _save_with_world_end(tx, removed)
    journal.moves, journal.effects = own


def _save_with_world_end(tx: Transaction, removed: RemovedRules) -> None:
    """Store what was just taken as a part of a world's end, so that undoing that end gives it back."""
    step = Step(fields=(), moves=tuple(tx.journal.moves), effects=tuple(tx.journal.effects))
    place = dict.fromkeys(("channel_id", "asked_in"), batched_steps.pseudo_channel_of(removed.number))
    tx.session.add(UndoStep(guild_id=tx.guild.id, kind=StepKind.GIFT, at=tx.now, data=step.dump(), **place))


async def remove_world_holdings(
    tx: Transaction, character: Character, things: Collection[str], effect_names: Collection[str]
) -> None:
    """Take from a character the things and effects that have these names, as their world has ended."""
    holdings = character.holdings
    for name in [
        name for name in holdings.counters | holdings.secret if name_in(dict.fromkeys(things), name)
    ]:
        unseen = character.holdings.secret.get(name, 0)
        seen = ledger.balance(character, name) - unseen
        # What is given back comes first, so that no balance goes below zero on the way.
        for amount, visibility in sorted(
            ((-seen, Visibility.PUBLIC), (-unseen, Visibility.PRIVATE)), reverse=True
        ):
            if amount:
                ledger.change_balance(tx, character, name, amount, "world", visibility=visibility)
    for effect in [
        effect for effect in holdings.effects if name_in(dict.fromkeys(effect_names), effect.name)
    ]:
        effects.change_effect(tx, character, effect, None)
        detail = EffectDetail(name=effect.name, system=character.sheet.system)
        entry = record(tx, EntryKind.EFFECT_REMOVED, character, detail)
        entry.visibility = Visibility.PRIVATE if effect.is_secret else entry.visibility
        await scene_state.redraw_scenes_of(tx, character)
