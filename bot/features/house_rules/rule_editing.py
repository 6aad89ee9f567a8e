"""Reading and changing house rules."""

import re
from collections import Counter
from dataclasses import dataclass, replace

from bot.core import stored_jobs
from bot.core.outbox_messages import outbox_message
from bot.core.public_types import PublicResult
from bot.core.transaction import Transaction
from bot.core.undoable import mark_undoable
from bot.core.use_cases import reads, writes
from bot.features.house_rules import custom_games
from bot.features.house_rules.rollout import MAX_SHOWN, Rollout, apply_to_next_batch
from bot.state import clocks, ledger, lookup, rule_revisions
from bot.state.weapon_table import weapon_table_of
from bot.store.payloads.base import Json
from bot.store.payloads.engine_values import StoredPhrase
from bot.store.payloads.undo_steps import StepKind
from bot.store.tables import Character
from engine.errors import Answer, Question, Refusal
from engine.formats import game_files, game_normalizing, rule_files, world_files
from engine.formats.loose_toml import Document, write_value
from engine.phrase import say
from engine.ruleset import CATALOGUES, HouseRules, ItemRule, find_entry, name_in
from engine.sheets.diff import Change
from engine.system import System, chosen_game
from engine.text.names import is_misspelling, matches


@dataclass(frozen=True, slots=True)
class Rulebook:
    """A game with its house rules, as the GM wrote them."""

    game: System
    rules: Json
    # Its line in the log.
    revision: int | None


@outbox_message("rules_changed")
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


async def game_meant(tx: Transaction, game_id: str | None) -> System:
    """Return the game named; else the server's, the only one with rules, the actor's or the most played."""
    if game_id:
        return tx.game(game_id)
    chosen = chosen_game(tx.games)
    ruled = (
        [chosen] if chosen else [game for game in tx.games.values() if rule_revisions.stored_rules_of(game)]
    )
    own = None if tx.is_gm and ruled else await lookup.default_or_none(tx)
    if own and clocks.is_playable(tx, own):
        return tx.game_of(own)
    if len(ruled) == 1:
        return ruled[0]
    systems = tx.scope.select(Character.sheet["system"].as_string()).filter_by(voice_key=None)
    played = Counter(await tx.session.scalars(systems))
    return max(tx.games.values(), key=lambda game: played[game.id])


@reads
async def read_rules(tx: Transaction, game_id: str | None) -> Rulebook:
    """Return the house rules of the game named, or of the game that the member most likely means."""
    game = await game_meant(tx, game_id)
    revision = tx.guild.rule_revisions.get(game.id)
    return Rulebook(game, rule_revisions.stored_rules_of(game), revision.number if revision else None)


@writes
async def import_rules(tx: Transaction, document: Document) -> RulesChanged:
    """Replace a game's house rules by a file's. A file that defines a game brings or replaces that too."""
    tx.require_gm()
    if game_normalizing.is_game(document.data):
        return await _install_game(tx, _with_world(tx, game_files.game_id_in(document), document))
    game = rule_files.game_named_in(document, tx.games) or await game_meant(tx, None)
    return await _validate_and_apply(tx, game, _with_world(tx, game.id, document))


def _with_world(tx: Transaction, game_id: str, document: Document) -> Document:
    """Add the current world's entries to an imported file, so that importing does not remove them."""
    if (world := tx.guild.world) and world.system == game_id:
        own = world_files.world_entries(rule_revisions.stored_rules_of(tx.game(game_id)), world.names)
        return replace(document, data=world_files.merge_rules(document.data, own))
    return document


async def _install_game(tx: Transaction, document: Document) -> RulesChanged:
    """Add the game that a file defines, or replace the server's game with the same id."""
    new = await custom_games.read_game(tx, document)
    if old := tx.games.get(new.id):
        return await _apply_revision(tx, old, new, rule_revisions.stored_rules_of(new))
    is_first = await custom_games.is_blank_server(tx)
    step = await rule_revisions.install_rules(tx, new.id, rule_revisions.stored_rules_of(new), new.definition)
    mark_undoable(tx, StepKind.RULES, step=step)
    if is_first:
        rule_revisions.choose_game(tx, new.id)
    return tx.queue_result(RulesChanged(new.id, count=1, event="chosen" if is_first else "added"))


@writes
async def remove_game(tx: Transaction, game_id: str) -> RulesChanged:
    """Remove a game that the server defined, and that no character plays."""
    tx.require_gm()
    game = tx.game(game_id)
    if not game.definition:
        raise Refusal("game-stays", game=game.name)
    mark_undoable(tx, StepKind.RULES, step=await rule_revisions.install_revision(tx, game.id, {}))
    if tx.guild.game_id == game.id:
        rule_revisions.choose_game(tx, None)
    return tx.queue_result(RulesChanged(game.id, (("game", game.name, ""),), 1, event="removed"))


@reads
async def read_table_rules(tx: Transaction, game_id: str | None) -> Rulebook:
    """Return the rules without those of the world in force, which `/rules import` leaves as they are."""
    book, world = await read_rules(tx, game_id), tx.guild.world
    is_worlds = world is not None and world.system == book.game.id
    return (
        replace(book, rules=world_files.remove_world(book.rules, world.names))
        if world and is_worlds
        else book
    )


@writes
async def set_rule(tx: Transaction, key: str, value: str, game_id: str | None) -> RulesChanged:
    """Set one house rule. Setting a stock fills the shelf again, even to the same number."""
    tx.require_gm()
    game = await game_meant(tx, game_id)
    rules = rule_revisions.stored_rules_of(game)
    path = rule_files.path_of(rules, key)
    if game.definition and (
        path[0] in game_normalizing.SECTIONS or path in (("health", "label"), ("health", "max"))
    ):
        raise Refusal("game-key-in-file")
    _ask_if_misspelt(rules, path, key, value)
    refilled = path[1] if path[0] == "items" and path[2:] == ("stock",) else None
    return await _validate_and_apply(tx, game, rule_files.with_key(rules, path, value), refilled)


def _ask_if_misspelt(rules: Json, path: tuple[str, ...], key: str, value: str) -> None:
    """Ask before making an entry whose name is close to another's. A name in quotes is taken as it is."""
    entries = rules.get(path[0], {}) if path[0] in CATALOGUES and path[1:] else {}
    if not entries or path[1] in entries or re.search('["«“]', key) or rule_files.is_unset(value):
        return
    if near := [name for name in entries if is_misspelling(path[1], name) or matches(path[1], [(name, 0)])]:
        labels = [*(say("as-is", text=name) for name in near[:3]), say("reading-new-thing", typed=path[1])]
        keys = (".".join((path[0], write_value(name), *path[2:])) for name in (*near[:3], path[1]))
        answers = [Answer(label, {"key": meant}) for label, meant in zip(labels, keys, strict=True)]
        raise Question("thing-near-miss", answers, typed=path[1], names=near[:3])


async def _validate_and_apply(
    tx: Transaction, old: System, document: Document, refilled: str | None = None
) -> RulesChanged:
    """Check a document of house rules, then make it the game's rules."""
    weapons = [weapon.name for weapon in await weapon_table_of(tx, old)] if old.combat else []
    data = rule_files.validate_rules(document, old, weapons)
    return await _apply_revision(tx, old, old.with_rules(HouseRules.model_validate(data)), data, refilled)


async def _apply_revision(
    tx: Transaction, old: System, new: System, data: Json, refilled: str | None = None
) -> RulesChanged:
    """Store a new revision of a game's rules, start applying it to characters, and announce the changes."""
    changes = rule_revisions.changes_between(old, new)
    restocked = _restock(tx, old, new.rules, refilled)
    if not changes and not restocked:
        return RulesChanged(old.id)
    step = await rule_revisions.install_rules(tx, old.id, data, new.definition)
    mark_undoable(tx, StepKind.RULES, step=step)
    begun = Rollout(
        system=old.id, number=step.number, earlier_number=step.before, channel_id=tx.actor.channel_id
    )
    rollout, has_more = await apply_to_next_batch(tx, old, begun)
    if has_more:
        stored_jobs.begin(tx, begun.with_changes(last_id=rollout.last_id))
    shown = (tuple(changes[:MAX_SHOWN]), len(changes), rollout.misfits, rollout.misfit_count)
    return tx.queue_result(RulesChanged(old.id, *shown, restocked))


def _restock(tx: Transaction, old: System, new: HouseRules, refilled: str | None) -> tuple[str, ...]:
    """Refill the shop for each item whose stock was set or changed, and return their names."""
    restocked = []
    for name, rule in old.rules.items.items():
        sold = tx.guild.sold_stock.get(key := ledger.stock_key(old.id, name))
        if sold and (name == refilled or (find_entry(new.items, name) or ItemRule()).stock != rule.stock):
            ledger.count_sold(tx, key, -sold)
            restocked.append(name)
    return tuple(name for name in restocked if name_in(new.items, name))
