"""The one way that an effect is applied to a character: logged, and noted for `/undo`."""

from collections.abc import Sequence

from bot.core.log import record
from bot.core.transaction import Transaction
from bot.state import character_checks, effects, scene_state
from bot.state.scene_state import redraw_scenes_of
from bot.store.payloads.holdings import Effect
from bot.store.payloads.log_entries import EffectDetail, EntryKind, Visibility
from bot.store.tables import Character, Scene
from engine.errors import Refusal
from engine.health import DAY
from engine.ruleset import EffectRule
from engine.state import Duration, parse_duration, thing_key

MAX_EFFECTS = 15


def effect_named(
    tx: Transaction, character: Character, name: str, *, is_secret: bool = False
) -> Effect | None:
    """Return the character's active effect of that name. A secret one and a public one are distinct."""
    candidates = (e for e in effects.active_effects(tx, character) if e.is_secret == is_secret)
    return next((effect for effect in candidates if thing_key(effect.name) == thing_key(name)), None)


async def apply_effect(
    tx: Transaction,
    character: Character,
    name: str,
    rule: EffectRule,
    author_id: int | None,
    within: Scene | None = None,
    *,
    is_secret: bool = False,
) -> Effect:
    """Apply an effect to a character, log it, and return it. One of the same name is replaced.

    With no `author_id`, the house rules apply it. With `within`, it ends with that scene at the latest.
    """
    tx.refuse_in_flashback()
    character_checks.require_no_voice(character)
    old = effect_named(tx, character, name, is_secret=is_secret)
    if old and author_id is None and _outranks_rule(old, rule, character):
        return old
    active = effects.active_effects(tx, character)
    if author_id and not old and len(active) >= MAX_EFFECTS:
        raise Refusal("too-many-effects", name=character.name, limit=MAX_EFFECTS)
    for stale in [effect for effect in character.holdings.effects if effect not in active or effect is old]:
        effects.change_effect(tx, character, stale, None)
    effect = _log_new_effect(tx, character, name, rule, author_id, is_secret=is_secret)
    # Even a tracker that is only marked as edited would give a secret effect away.
    scenes = await (scene_state.scenes_of(tx, character) if is_secret else redraw_scenes_of(tx, character))
    if scene := within or (effect.awaits_scene and _nearest_scene(tx, scenes)):
        effect = effects.attached_to_scene(effect, scene, character)
    effects.change_effect(tx, character, None, effect)
    return effect


def _outranks_rule(effect: Effect, rule: EffectRule, character: Character) -> bool:
    """Return whether an effect stays when the house rules would apply one of the same name.

    What a GM or a host applied is never made milder. A player's own reminder shields from nothing.
    """
    return effect.author_id not in (None, character.owner_id) and _strength(effect) >= _strength(rule)


def _log_new_effect(
    tx: Transaction,
    character: Character,
    name: str,
    rule: EffectRule,
    author_id: int | None,
    *,
    is_secret: bool,
) -> Effect:
    """Log that an effect is applied to a character, and return the effect, which has that entry's number."""
    terms = {"name": name, **rule.model_dump(exclude={"description", "lasts"})}
    detail = EffectDetail(**terms, system=character.sheet.system, lasts=rule.lasts)
    entry = record(tx, EntryKind.EFFECT, character, detail)
    effect = Effect(**terms, number=entry.number, author_id=author_id)
    if is_secret:
        entry.visibility = Visibility.PRIVATE
        effect = effect.with_changes(is_secret=True)
    return _with_duration(tx, effect, parse_duration(rule.lasts)) if rule.lasts else effect


def _nearest_scene(tx: Transaction, scenes: Sequence[Scene]) -> Scene | None:
    """Return the one of these scenes that is in the actor's channel, or else the first."""
    here = [scene for scene in scenes if scene.channel_id == tx.actor.channel_id]
    return next(iter(here or scenes), None)


def _strength(terms: Effect | EffectRule) -> int:
    """Return how much an effect changes a roll, for better or worse."""
    return abs(terms.dice) + abs(terms.rerolls) + terms.handicap


def _with_duration(tx: Transaction, effect: Effect, lasts: Duration) -> Effect:
    """Return the effect with the limits that make it end after that duration."""
    if lasts.unit == "roll":
        return effect.with_changes(rolls=lasts.count)
    if lasts.unit == "day":
        return effect.with_changes(until=tx.game_time() + lasts.count * DAY)
    # It must end by itself even if no scene comes.
    until = tx.game_time() + scene_state.IDLE_LIMIT
    rounds = lasts.count if lasts.unit == "round" else None
    return effect.with_changes(awaits_scene=True, until=until, rounds=rounds)
