"""Reading and changing house rules."""

import re
from collections import Counter
from dataclasses import dataclass, replace

from bot.core import stored_jobs
from bot.core.events import owed
from bot.core.public_types import PublicResult
from bot.core.transaction import Work
from bot.core.undoable import undoable
from bot.core.use_cases import reads, writes
from bot.features.house_rules import custom_games
from bot.features.house_rules.rollout import MAX_SHOWN, Rollout, reach_some
from bot.state import clocks, ledger, lookup, rule_revisions
from bot.state.weapon_table import table_of
from bot.store.payloads.base import Json
from bot.store.payloads.engine_values import StoredPhrase
from bot.store.payloads.undo_steps import StepKind
from bot.store.tables import Character
from engine.errors import Answer, Question, Refusal
from engine.formats import game_files, game_spelling, rule_files, world_files
from engine.formats.loose_toml import Document, write_value
from engine.phrase import say
from engine.ruleset import CATALOGUES, HouseRules, ItemRule, entry, name_in
from engine.sheets.diff import Change
from engine.system import System, chosen_of
from engine.text.names import is_misspelling, matches


@dataclass(frozen=True, slots=True)
class Rulebook:
    game: System
    rules: Json
    # Its line in the log.
    revision: int | None


@owed("rules_changed")
@dataclass(frozen=True, slots=True)
class RulesChanged(PublicResult):
    """The result of a change of house rules. `changes` and `misfits` are the first few of their counts."""

    system: str
    changes: tuple[Change, ...] = ()
    count: int = 0
    # The players' characters that fitted the creation rules and no longer do, each with its first fault.
    misfits: tuple[tuple[str, StoredPhrase], ...] = ()
    misfit_count: int = 0
    restocked: tuple[str, ...] = ()
    # For a game that came or went: added, chosen (added, and made the server's) or removed.
    event: str | None = None


async def game_meant(work: Work, game_id: str | None) -> System:
    """Return the game named; else the server's, the only one with rules, the actor's or the most played."""
    if game_id:
        return work.game(game_id)
    chosen = chosen_of(work.games)
    ruled = [chosen] if chosen else [game for game in work.games.values() if rule_revisions.written(game)]
    own = None if work.is_gm and ruled else await lookup.default_or_none(work)
    if own and clocks.is_playable(work, own):
        return work.game_of(own)
    if len(ruled) == 1:
        return ruled[0]
    systems = work.scope.select(Character.sheet["system"].as_string()).filter_by(voice_key=None)
    played = Counter(await work.session.scalars(systems))
    return max(work.games.values(), key=lambda game: played[game.id])


@reads
async def read_rules(work: Work, game_id: str | None) -> Rulebook:
    game = await game_meant(work, game_id)
    revision = work.guild.rule_revisions.get(game.id)
    return Rulebook(game, rule_revisions.written(game), revision.number if revision else None)


@writes
async def import_rules(work: Work, document: Document) -> RulesChanged:
    """Replace a game's house rules by a file's. A file that defines a game brings or replaces that too."""
    work.require_gm()
    if game_spelling.is_game(document.data):
        return await _define(work, _with_world(work, game_files.id_in(document), document))
    game = rule_files.game_named_in(document, work.games) or await game_meant(work, None)
    return await _adopt(work, game, _with_world(work, game.id, document))


def _with_world(work: Work, game_id: str, document: Document) -> Document:
    if (world := work.guild.world) and world.system == game_id:
        own = world_files.only(rule_revisions.written(work.game(game_id)), world.names)
        return replace(document, data=world_files.merged(document.data, own))
    return document


async def _define(work: Work, document: Document) -> RulesChanged:
    new = await custom_games.read_game(work, document)
    if old := work.games.get(new.id):
        return await _revise(work, old, new, rule_revisions.written(new))
    is_first = await custom_games.is_blank_server(work)
    step = await rule_revisions.install(work, new.id, rule_revisions.written(new), new.definition)
    undoable(work, StepKind.RULES, step=step)
    if is_first:
        rule_revisions.choose(work, new.id)
    return work.tell(RulesChanged(new.id, count=1, event="chosen" if is_first else "added"))


@writes
async def remove_game(work: Work, game_id: str) -> RulesChanged:
    """Remove a game that the server defined, and that no character plays."""
    work.require_gm()
    game = work.game(game_id)
    if not game.definition:
        raise Refusal("game-stays", game=game.name)
    undoable(work, StepKind.RULES, step=await rule_revisions.reinstall(work, game.id, {}))
    if work.guild.game_id == game.id:
        rule_revisions.choose(work, None)
    return work.tell(RulesChanged(game.id, (("game", game.name, ""),), 1, event="removed"))


@reads
async def read_table_rules(work: Work, game_id: str | None) -> Rulebook:
    """Return the rules without those of the world in force, which `/rules import` leaves as they are."""
    book, world = await read_rules(work, game_id), work.guild.world
    is_worlds = world is not None and world.system == book.game.id
    return replace(book, rules=world_files.without(book.rules, world.names)) if world and is_worlds else book


@writes
async def set_rule(work: Work, key: str, value: str, game_id: str | None) -> RulesChanged:
    """Set one house rule. Setting a stock fills the shelf again, even to the same number."""
    work.require_gm()
    game = await game_meant(work, game_id)
    rules = rule_revisions.written(game)
    path = rule_files.path_of(rules, key)
    if game.definition and (
        path[0] in game_spelling.SECTIONS or path in (("health", "label"), ("health", "max"))
    ):
        raise Refusal("game-key-in-file")
    _require_no_slip(rules, path, key, value)
    refilled = path[1] if path[0] == "items" and path[2:] == ("stock",) else None
    return await _adopt(work, game, rule_files.with_key(rules, path, value), refilled)


def _require_no_slip(rules: Json, path: tuple[str, ...], key: str, value: str) -> None:
    """Ask before making an entry whose name is close to another's. A name in quotes is taken as it is."""
    entries = rules.get(path[0], {}) if path[0] in CATALOGUES and path[1:] else {}
    if not entries or path[1] in entries or re.search('["«“]', key) or rule_files.is_unset(value):
        return
    if near := [name for name in entries if is_misspelling(path[1], name) or matches(path[1], [(name, 0)])]:
        labels = [*(say("as-is", text=name) for name in near[:3]), say("reading-new-thing", typed=path[1])]
        keys = (".".join((path[0], write_value(name), *path[2:])) for name in (*near[:3], path[1]))
        answers = [Answer(label, {"key": meant}) for label, meant in zip(labels, keys, strict=True)]
        raise Question("thing-near-miss", answers, typed=path[1], names=near[:3])


async def _adopt(work: Work, old: System, document: Document, refilled: str | None = None) -> RulesChanged:
    weapons = [weapon.name for weapon in await table_of(work, old)] if old.combat else []
    data = rule_files.checked(document, old, weapons)
    return await _revise(work, old, old.under(HouseRules.model_validate(data)), data, refilled)


async def _revise(
    work: Work, old: System, new: System, data: Json, refilled: str | None = None
) -> RulesChanged:
    changes = rule_revisions.changes_between(old, new)
    restocked = _restock(work, old, new.rules, refilled)
    if not changes and not restocked:
        return RulesChanged(old.id)
    step = await rule_revisions.install(work, old.id, data, new.definition)
    undoable(work, StepKind.RULES, step=step)
    begun = Rollout(
        system=old.id, number=step.number, earlier_number=step.before, channel_id=work.actor.channel_id
    )
    rollout, goes_on = await reach_some(work, old, begun)
    if goes_on:
        stored_jobs.begin(work, begun.but(last_id=rollout.last_id))
    shown = (tuple(changes[:MAX_SHOWN]), len(changes), rollout.misfits, rollout.misfit_count)
    return work.tell(RulesChanged(old.id, *shown, restocked))


def _restock(work: Work, old: System, new: HouseRules, refilled: str | None) -> tuple[str, ...]:
    restocked = []
    for name, rule in old.rules.items.items():
        sold = work.guild.sold_stock.get(key := ledger.stock_key(old.id, name))
        if sold and (name == refilled or (entry(new.items, name) or ItemRule()).stock != rule.stock):
            ledger.count_sold(work, key, -sold)
            restocked.append(name)
    return tuple(name for name in restocked if name_in(new.items, name))
