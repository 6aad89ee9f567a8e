"""`/effect`: putting effects on characters and taking them off, by hand."""

from dataclasses import dataclass

from bot.core import hidden_characters, secrets
from bot.core.log import record
from bot.core.outbox_messages import outbox_message
from bot.core.public_types import PublicName, PublicResult
from bot.core.transaction import Transaction
from bot.core.undoable import mark_undoable
from bot.core.use_cases import writes
from bot.features.characters.belongings import describe_effect
from bot.state import (
    applying_effects,
    character_checks,
    character_lists,
    effects,
    scene_state,
)
from bot.state.effects import ActiveEffect
from bot.state.waits import open_wait
from bot.store.payloads.holdings import Effect
from bot.store.payloads.log_entries import EffectDetail, EntryKind, Visibility
from bot.store.payloads.undo_steps import StepKind
from bot.store.payloads.wait_terms import OfferWait
from bot.store.tables import Character
from engine.errors import Refusal, check_range
from engine.formats.rule_checks import check_thing_name, rolls_named
from engine.ruleset import MAX_SHIFT, EffectRule, name_in
from engine.state import parse_duration
from engine.system import System
from engine.text.names import closest, pick, suggestion_value, tidy


@outbox_message("effect_laid")
@dataclass(frozen=True, slots=True)
class EffectAdded(PublicResult):
    """An effect that was put on these characters."""

    names: tuple[PublicName, ...]
    system: str
    effect: ActiveEffect
    is_secret: bool = False


@outbox_message("effect_lifted")
@dataclass(frozen=True, slots=True)
class EffectRemoved(PublicResult):
    """An effect that was taken off these characters."""

    names: tuple[PublicName, ...]
    effect: str
    is_secret: bool = False


@dataclass(frozen=True, slots=True)
class EffectTerms:
    """The options of `/effect add`. Any that is given wins over the house rule of that name."""

    dice: int | None = None
    rerolls: int | None = None
    handicap: int | None = None
    on: str | None = None
    lasts: str | None = None


def _rule_meant(game: System, typed: str, terms: EffectTerms) -> tuple[str, EffectRule]:
    """Return the name and the rule of the effect that was typed, with the command's options applied."""
    name = check_thing_name(suggestion_value(typed))
    known = name_in(game.rules.effects, name)
    if known is None and (terms.dice, terms.rerolls, terms.handicap) == (None, None, None):
        if not closest(name, game.rules.effects):
            raise Refusal("effect-needs-numbers", typed=name)
        known = pick(name, [(other, other) for other in game.rules.effects], "unknown-thing")
    if terms.rerolls and not game.has_rerolls:
        raise Refusal("no-rerolls", game=game.name)
    given: dict[str, object] = {
        key: check_range(key, value, 0 if key == "handicap" else -MAX_SHIFT, MAX_SHIFT)
        for key in ("dice", "rerolls", "handicap")
        if (value := getattr(terms, key)) is not None
    }
    given |= {"on": rolls_named(game, [terms.on])} if terms.on else {}
    given |= {"lasts": str(parse_duration(suggestion_value(terms.lasts)))} if terms.lasts else {}
    return known or name, (game.rules.effects[known] if known else EffectRule()).model_copy(update=given)


@writes
async def add_effect(
    tx: Transaction, targets: str, typed: str, terms: EffectTerms, is_secret: bool = False
) -> EffectAdded | None:
    """Put an effect on characters. Return None when all of it waits for their owners."""
    cast = [character for character, _ in await character_lists.read_character_list(tx, targets)]
    character_checks.require_one_game(*(character.sheet.system for character in cast))
    name, rule = _rule_meant(tx.game_of(cast[0]), typed, terms)
    scene, applied = await scene_state.keep_alive(tx), {}
    is_secret = is_secret or not any(
        hidden_characters.is_known_in(tx, one, tx.actor.channel_id) for one in cast
    )
    mark_undoable(tx, StepKind.SECRET if is_secret else StepKind.EFFECT, *cast)
    for character in cast:
        _require_may_remove(
            tx,
            character,
            applying_effects.effect_named(tx, character, name, is_secret=is_secret)
            if tx.controls(character) or not is_secret
            else None,
        )
        if tx.is_gm or (tx.controls(character) and rule.is_malus):
            applied[hidden_characters.public_name(tx, character)] = await applying_effects.apply_effect(
                tx, character, name, rule, tx.actor.user_id, is_secret=is_secret
            )
        elif tx.controls(character):
            raise Refusal("effect-only-malus")
        elif scene and not is_secret and tx.hosts(scene) and character.id in scene.turns:
            await open_wait(tx, character, OfferWait(name=name, effect=rule), scene_id=scene.id)
        else:
            raise Refusal("effect-not-yours", name=character.name)
    if not applied:
        return None
    result = EffectAdded(
        tuple(applied), cast[0].sheet.system, describe_effect(tx, next(iter(applied.values()))), is_secret
    )
    return result if is_secret else tx.queue_result(result)


def _require_may_remove(tx: Transaction, character: Character, effect: Effect | None) -> None:
    """Refuse a player who would remove or replace an effect that somebody else applied."""
    if effect and not tx.is_gm and effect.author_id != tx.actor.user_id:
        raise Refusal("effect-not-author", effect=effect.name, name=character.name)


@writes
async def remove_effect(tx: Transaction, targets: str, typed: str) -> EffectRemoved:
    """Take the named effect off those of these characters that have it."""
    cast = [
        character for character, _ in await character_lists.read_character_list(tx, targets, with_fallen=True)
    ]
    tx.refuse_in_flashback()
    seen = [(c, e) for c in cast for e in effects.active_effects(tx, c) if secrets.knows_effect(tx, c, e)]
    known, typed = {effect.name: effect.name for _, effect in seen}, suggestion_value(tidy(typed))
    name = name_in(known, typed) or pick(typed, list(known.items()), "effect-unknown")
    alike = [(character, effect) for character, effect in seen if name_in({name: None}, effect.name)]
    # Secret ones go only once no other of that name is left, as the reply is either public or not.
    is_secret = all(effect.is_secret for _, effect in alike)
    affected = {character: effect for character, effect in alike if effect.is_secret == is_secret}
    for character, effect in affected.items():
        _require_may_remove(tx, character, effect)
        effects.change_effect(tx, character, effect, None)
        line = record(
            tx, EntryKind.EFFECT_REMOVED, character, EffectDetail(name=name, system=character.sheet.system)
        )
        if is_secret:
            line.visibility = Visibility.PRIVATE
        else:
            await scene_state.redraw_scenes_of(tx, character)
    mark_undoable(tx, StepKind.SECRET if is_secret else StepKind.EFFECT, *affected)
    removed = EffectRemoved(
        tuple(hidden_characters.public_name(tx, character) for character in affected), name, is_secret
    )
    return removed if is_secret else tx.queue_result(removed)
