"""Laying and lifting effects by hand."""

from dataclasses import dataclass

from bot.core import hidden_characters, secrets
from bot.core.log import record
from bot.core.outbox_messages import outbox_message
from bot.core.public_types import PublicName, PublicResult
from bot.core.transaction import Transaction
from bot.core.undoable import undoable
from bot.core.use_cases import writes
from bot.features.characters.belongings import borne
from bot.state import effects, ledger, lookup, scene_state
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
class Laid(PublicResult):
    names: tuple[PublicName, ...]
    system: str
    effect: ActiveEffect
    is_secret: bool = False


@outbox_message("effect_lifted")
@dataclass(frozen=True, slots=True)
class Lifted(PublicResult):
    names: tuple[PublicName, ...]
    effect: str
    is_secret: bool = False


@dataclass(frozen=True, slots=True)
class EffectTerms:
    """What is given here wins over the house rule of that name."""

    dice: int | None = None
    rerolls: int | None = None
    handicap: int | None = None
    on: str | None = None
    lasts: str | None = None


def _rule_meant(game: System, typed: str, terms: EffectTerms) -> tuple[str, EffectRule]:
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
) -> Laid | None:
    """Put an effect on characters. Return None when all of it waits for their owners."""
    cast = [character for character, _ in await lookup.read_cast(tx, targets)]
    lookup.require_one_game(*(character.sheet.system for character in cast))
    name, rule = _rule_meant(tx.game_of(cast[0]), typed, terms)
    scene, laid = await scene_state.keep_alive(tx), {}
    is_secret = is_secret or not any(
        hidden_characters.is_known_in(tx, one, tx.actor.channel_id) for one in cast
    )
    undoable(tx, StepKind.SECRET if is_secret else StepKind.EFFECT, *cast)
    for character in cast:
        _require_may_lift(
            tx,
            character,
            ledger.borne_as(tx, character, name, is_secret=is_secret)
            if tx.controls(character) or not is_secret
            else None,
        )
        if tx.is_gm or (tx.controls(character) and rule.is_malus):
            laid[hidden_characters.public_name(tx, character)] = await ledger.lay_effect(
                tx, character, name, rule, tx.actor.user_id, is_secret=is_secret
            )
        elif tx.controls(character):
            raise Refusal("effect-only-malus")
        elif scene and not is_secret and tx.hosts(scene) and character.id in scene.turns:
            await open_wait(tx, character, OfferWait(name=name, effect=rule), scene_id=scene.id)
        else:
            raise Refusal("effect-not-yours", name=character.name)
    if not laid:
        return None
    result = Laid(tuple(laid), cast[0].sheet.system, borne(tx, next(iter(laid.values()))), is_secret)
    return result if is_secret else tx.queue_result(result)


def _require_may_lift(tx: Transaction, character: Character, effect: Effect | None) -> None:
    if effect and not tx.is_gm and effect.author_id != tx.actor.user_id:
        raise Refusal("effect-not-author", effect=effect.name, name=character.name)


@writes
async def remove_effect(tx: Transaction, targets: str, typed: str) -> Lifted:
    cast = [character for character, _ in await lookup.read_cast(tx, targets, with_fallen=True)]
    tx.refuse_in_flashback()
    seen = [(c, e) for c in cast for e in effects.active(tx, c) if secrets.knows_effect(tx, c, e)]
    known, typed = {effect.name: effect.name for _, effect in seen}, suggestion_value(tidy(typed))
    name = name_in(known, typed) or pick(typed, list(known.items()), "effect-unknown")
    alike = [(character, effect) for character, effect in seen if name_in({name: None}, effect.name)]
    # Secret ones go only once no other of that name is left, as the reply is either public or not.
    is_secret = all(effect.is_secret for _, effect in alike)
    bearers = {character: effect for character, effect in alike if effect.is_secret == is_secret}
    for character, effect in bearers.items():
        _require_may_lift(tx, character, effect)
        effects.change(tx, character, effect, None)
        line = record(
            tx, EntryKind.EFFECT_REMOVED, character, EffectDetail(name=name, system=character.sheet.system)
        )
        if is_secret:
            line.visibility = Visibility.CONFIDED
        else:
            await ledger.redraw_scenes(tx, character)
    undoable(tx, StepKind.SECRET if is_secret else StepKind.EFFECT, *bearers)
    lifted = Lifted(
        tuple(hidden_characters.public_name(tx, character) for character in bearers), name, is_secret
    )
    return lifted if is_secret else tx.queue_result(lifted)
