"""Worlds: house rules that come for a season, on top of the table's, and go with all that they brought."""

from collections import Counter
from dataclasses import dataclass, replace

from sqlalchemy import func

from bot.core import batches, stored_jobs
from bot.core.events import owed
from bot.core.log import record
from bot.core.public_types import PublicResult
from bot.core.transaction import Actor, Work
from bot.core.undoable import undoable
from bot.core.use_cases import reads, writes
from bot.features.house_rules.rollout import Rollout
from bot.features.house_rules.rule_editing import game_meant
from bot.state import ledger, rule_revisions
from bot.state.weapon_table import table_of
from bot.store.payloads.base import Json, Payload
from bot.store.payloads.log_entries import EntryKind
from bot.store.payloads.row_state import World
from bot.store.payloads.undo_steps import StepKind, WorldEndStep, WorldStartStep
from bot.store.tables import Character, Ruleset, UndoStep
from bot.undo import batched_steps, ended_worlds, restore_holdings
from bot.undo.restore_server import RESTORERS
from engine.errors import Refusal
from engine.formats import rule_files, world_files
from engine.formats.loose_toml import Document
from engine.formats.rule_checks import check_thing_name
from engine.ruleset import entry, name_in
from engine.system import System


@owed("world_started")
@dataclass(frozen=True, slots=True)
class WorldStarted(PublicResult):
    name: str
    things: tuple[str, ...]
    starts: tuple[tuple[str, int], ...]


@owed("world_ended")
@dataclass(frozen=True, slots=True)
class WorldEnded(PublicResult):
    """What goes with a world, each with how many characters hold it, and what stays."""

    name: str
    number: int
    gone: tuple[tuple[str, int], ...]
    kept: tuple[str, ...]


class _Clearing(Payload):
    """How far the end of a world has come through the characters."""

    system: str
    number: int
    channel_id: int
    things: tuple[str, ...]
    effects: tuple[str, ...]
    last_id: int = 0
    # False where the world goes because its start was undone.
    can_be_undone: bool = True


async def _held(work: Work, game: System) -> Counter[str]:
    """Return how many of the game's characters hold each thing."""
    query = (
        rule_revisions.characters_of(work, game)
        .filter_by(voice_key=None)
        .with_only_columns(Character.holdings)
    )
    return Counter(name for held in await work.session.scalars(query) for name in held.counters)


async def _checked(work: Work, game: System, document: Document) -> Json:
    weapons = [weapon.name for weapon in await table_of(work, game)] if game.combat else []
    return rule_files.checked(document, game, weapons)


@writes
async def start_world(work: Work, name: str, document: Document) -> WorldStarted:
    """Bring a world's entries into the rules, and its starting amounts to every player's character."""
    work.require_gm()
    if running := work.guild.world:
        raise Refusal("world-running", name=running.name)
    if work.guild.stored_jobs:
        raise Refusal("world-busy")
    name, game = (
        check_thing_name(name),
        rule_files.game_named_in(document, work.games) or await game_meant(work, None),
    )
    table, held = rule_revisions.written(game), await _held(work, game)
    merged, kept = world_files.on_top_of(table, document, held)
    data = await _checked(work, game, merged)
    own = world_files.names_added(table, data)
    data = world_files.priced_in_own_money(data, own)
    data = await _checked(work, game, replace(merged, data=data))
    step = await rule_revisions.install(work, game.id, data)
    work.guild.world = World(name=name, system=game.id, number=step.number, names=own, kept=kept)
    undoable(work, StepKind.WORLD_START, step=WorldStartStep(**dict(step)))
    record(work, EntryKind.WORLD_START).note = name
    last_id = await work.session.scalar(work.scope.select(func.max(Character.id)))
    stored_jobs.begin(
        work,
        Rollout(
            system=game.id,
            number=step.number,
            channel_id=work.actor.channel_id,
            earlier_number=step.before,
            everyone_up_to=last_id or 0,
        ),
    )
    counters = work.game(game.id).rules.counters
    starts = tuple((key, counters[key].start) for key in own.get("counters", ()) if counters[key].start)
    return work.tell(WorldStarted(name, tuple(key for some in own.values() for key in some), starts))


@RESTORERS.declare(WorldStartStep)
async def _unstart(work: Work, row: UndoStep, step: WorldStartStep) -> None:
    if (world := work.guild.world) is None or world.number != step.number:
        raise Refusal("undo-world-ended")
    if work.guild.stored_jobs:
        raise Refusal("world-busy")
    await _require_unplayed(work, world)
    await restore_holdings.restore_rules(work, step)
    work.guild.world = None
    await batched_steps.take_back_later(work, step.number, row.channel_id)
    # Characters that came later got their starting amounts outside of those parts.
    clearing = _Clearing(
        system=world.system,
        number=step.number,
        channel_id=row.channel_id,
        things=_things_of(world),
        effects=(),
        can_be_undone=False,
    )
    stored_jobs.begin(work, clearing)


def _things_of(world: World) -> tuple[str, ...]:
    return tuple(name for section, names in world.names.items() if section != "effects" for name in names)


async def _require_unplayed(work: Work, world: World) -> None:
    """Refuse if a character holds more of the world than its starting amounts: an undo would lose that."""
    game, lifted = work.game(world.system), dict.fromkeys(world.names.get("effects", ()))
    starts = {
        name: rule.start if (rule := entry(game.rules.counters, name)) else 0 for name in _things_of(world)
    }
    query = rule_revisions.characters_of(work, game).filter_by(voice_key=None)
    for name, held in await work.session.execute(query.with_only_columns(Character.name, Character.holdings)):
        changed = [
            *(what for what, count in held.counters.items() if entry(starts, what) not in (None, count)),
            *(what for what in held.secret if name_in(starts, what)),
            *(effect.name for effect in held.effects if name_in(lifted, effect.name)),
        ]
        if changed:
            raise Refusal("undo-world-played", name=name, what=changed[0])


def _running(work: Work) -> World:
    work.require_gm()
    if work.guild.world is None:
        raise Refusal("world-none")
    return work.guild.world


@reads
async def what_would_go(work: Work) -> WorldEnded:
    """Return what the end of the present world would take, and leave."""
    world = _running(work)
    game = work.game(world.system)
    held, rules = await _held(work, game), rule_revisions.written(game)
    stays = world_files.staying(rules, world.names, world.kept)
    names = [name for some in world.names.values() for name in some]
    gone = tuple((name, held[name_in(held, name) or name]) for name in names if name not in stays)
    return WorldEnded(world.name, world.number, gone, tuple(name for name in names if name in stays))


@writes
async def end_world(work: Work, number: int | None = None) -> WorldEnded:
    """Take the world out of the rules, then out of every sheet. `number` is the one that was agreed to."""
    world, ended = _running(work), await what_would_go(work)
    if number not in (None, world.number):
        raise Refusal("world-none")
    if work.guild.stored_jobs:
        raise Refusal("world-busy")
    game = work.game(world.system)
    rules = rule_revisions.written(game)
    left = await _checked(work, game, Document(world_files.without(rules, world.names, ended.kept), {}, []))
    revision = await rule_revisions.install(work, game.id, left)
    work.guild.world = None
    own = world_files.only(rules, world.names)
    undoable(work, StepKind.WORLD_END, step=WorldEndStep(world=world, entries=own, number=revision.number))
    record(work, EntryKind.WORLD_END).note = world.name
    for name in world.names.get("items", ()):
        if sold := work.guild.sold_stock.get(key := ledger.stock_key(game.id, name)):
            ledger.count_sold(work, key, -sold)
    lifted = tuple(name for name in world.names.get("effects", ()) if name not in ended.kept)
    things = tuple(name for name, _ in ended.gone if name not in lifted)
    stored_jobs.begin(
        work,
        _Clearing(
            system=game.id,
            number=revision.number,
            channel_id=work.actor.channel_id,
            things=things,
            effects=lifted,
        ),
    )
    return work.tell(ended)


@stored_jobs.chore("world_end", _Clearing)
async def _clear(work: Work, clearing: _Clearing) -> _Clearing | None:
    # An undo has brought it back.
    if work.guild.world:
        return None
    work.actor = Actor(work.guild.id, batched_steps.place_of(clearing.number), sight=work.actor.sight)
    work.unprompted, work.place_id = "rules", clearing.channel_id
    query = rule_revisions.characters_of(work, work.game(clearing.system)).filter_by(voice_key=None)
    async for character in batches.rows(work, "characters", query.where(Character.id > clearing.last_id)):
        await ended_worlds.strip(work, character, clearing.things, clearing.effects)
        clearing = clearing.but(last_id=character.id)
    if clearing.can_be_undone and (work.journal.moves or work.journal.effects):
        undoable(work, StepKind.GIFT)
    return clearing if batches.has_more(work) else None


@RESTORERS.declare(WorldEndStep)
async def _bring_back(work: Work, row: UndoStep, step: WorldEndStep) -> None:
    if running := work.guild.world:
        raise Refusal("world-running", name=running.name)
    game = work.game(step.world.system)
    at_end, now = [
        await work.scope.find(Ruleset, number)
        for number in (step.number, work.guild.rule_revisions[game.id].number)
    ]
    before = await ended_worlds.revision_before(work, game.id, step.number)
    if before and at_end and now and now.data == at_end.data:
        # The very same rules, by which the steps before the end know that they can still be undone.
        await rule_revisions.reinstall(work, game.id, before.data)
    else:
        await rule_revisions.install(
            work, game.id, world_files.merged(rule_revisions.written(game), step.entries)
        )
    work.guild.world = step.world
    await batched_steps.take_back_later(work, step.number, row.channel_id)
