"""Putting back what a step moved in the ledger, the shop, the effects and the house rules."""

from bot.core.transaction import Transaction
from bot.state import applying_effects, effects, ledger, rule_revisions, scene_state
from bot.store.payloads.log_entries import Visibility
from bot.store.payloads.undo_steps import RulesStep, Step, WorldEndStep
from bot.store.tables import Character, Ruleset, Scene, Start
from engine.errors import Refusal


async def holders_changed_by(tx: Transaction, step: Step) -> dict[int, Character]:
    """Return by id the characters whose balances or effects a step changed, and that still exist."""
    ids = {*(move.character_id for move in step.moves), *(change.character_id for change in step.effects)}
    found = (
        await tx.session.scalars(tx.scope.select(Character, by_key=True).where(Character.id.in_(ids)))
        if ids
        else ()
    )
    return {character.id: character for character in found}


async def restore_balances(tx: Transaction, step: Step) -> None:
    """Undo a step's changes of balance and stock. Each move gets its opposite, so the log still adds up."""
    characters = await holders_changed_by(tx, step)
    for move in reversed(step.moves):
        if (character := characters.get(move.character_id)) is None:
            continue
        try:
            ledger.change_balance(
                tx,
                character,
                move.what,
                -move.amount,
                "undo",
                visibility=move.visibility,
                secret_part=move.unveiled,
            )
        except Refusal:
            raise Refusal("undo-spent", name=character.name, what=move.what) from None
        if move.start_of and step.fields is None:
            key = ledger.stock_key(character.sheet.system, move.what)
            had = tx.scope.delete(Start).filter_by(user_id=move.start_of, key=key)
            await tx.session.execute(had)
    for key, count in step.sold.items():
        game_id, _, item = key.partition(" ")
        left = ledger.in_stock(tx, tx.game(game_id), item)
        if not isinstance(step, RulesStep | WorldEndStep) and left is not None and left < -count:
            raise Refusal("undo-resold")
        ledger.count_sold(tx, key, -count)


async def restore_effects(tx: Transaction, step: Step) -> None:
    """Remove the effects that a step applied, and bring back those that it removed or changed."""
    characters = await holders_changed_by(tx, step)
    for change in reversed(step.effects):
        if character := characters.get(change.character_id):
            before = change.before
            scene = await tx.scope.find(Scene, before.scene_id if before else None)
            effects.swap_effect(character, change.after, None)
            if (
                before
                and not (scene and not scene.open_in)
                and not applying_effects.effect_named(tx, character, before.name, is_secret=before.is_secret)
            ):
                effects.swap_effect(character, None, before)
    # Players see a tracker being edited, so a secret that is undone must leave it alone.
    changed = (effect for change in step.effects for effect in (change.before, change.after) if effect)
    is_seen = any(not effect.is_secret for effect in changed) or any(
        move.visibility == Visibility.PUBLIC for move in step.moves
    )
    for character in (character for character in characters.values() if character.held):
        # An effect that awaited a scene may come back to a character who has entered one since.
        for scene in await (scene_state.redraw_scenes_of if is_seen else scene_state.scenes_of)(
            tx, character
        ):
            effects.attach_waiting_effects(tx, scene, character)


async def restore_rules(tx: Transaction, step: RulesStep) -> None:
    """Put back the house rules that a step replaced. Refuse if they have changed again since."""
    if tx.guild.rule_revisions[step.system].digest != step.after:
        raise Refusal("undo-rules-changed")
    earlier = await tx.scope.find(Ruleset, step.before or 0)
    await rule_revisions.install_revision(tx, step.system, earlier.data if earlier else {})
