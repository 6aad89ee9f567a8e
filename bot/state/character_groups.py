"""The words that stand for several characters in a list: `scene`, `story` and `all`."""

from collections.abc import Sequence

from bot.core.transaction import Transaction
from bot.store.tables import Character, Scene, SpokenPart, Writer
from engine.errors import Refusal
from engine.text.names import fold, suggestion_value

_WORDS = {
    **dict.fromkeys(("scene", "lascene"), "scene"),
    **dict.fromkeys(("story", "histoire", "fil", "lhistoire"), "story"),
    **dict.fromkeys(("all", "tous", "toutlemonde", "everybody", "everyone"), "all"),
}


async def ids_for_word(tx: Transaction, typed: str) -> Sequence[int] | None:
    """Return the ids of the players' characters that `scene`, `story` or `all` means, or else None."""
    if (where := _WORDS.get(fold(suggestion_value(typed)))) is None:
        return None
    query = tx.scope.select(Character.id).where(
        Character.owner_id.is_not(None), Character.voice_key.is_(None)
    )
    if where == "all":
        tx.require_gm()
        query = query.where(Character.approved)
    else:
        query = query.where(
            Character.id.in_(await (_scene_fighter_ids(tx) if where == "scene" else _story_character_ids(tx)))
        )
    if not (found := (await tx.session.scalars(query.order_by(Character.key))).all()):
        raise Refusal("give-nobody-here", where=where)
    return found


async def _scene_fighter_ids(tx: Transaction) -> list[int]:
    """Return the fighters' ids in the open scene, or else the last: a reward mostly follows the fight."""
    here = tx.scope.select(Scene).filter_by(channel_id=tx.actor.channel_id)
    scene = await tx.session.scalar(here.order_by(Scene.open_in.is_(None), Scene.id.desc()).limit(1))
    return [fighter.id for fighter in scene.turns.fighters] if scene else []


async def _story_character_ids(tx: Transaction) -> list[int]:
    """Return the ids of the characters that this story's writers have spoken as, or hold a place with.

    For a writer who has never chosen a character and owns only one, it is that one.
    """
    here = {"channel_id": tx.actor.channel_id}
    writers = (await tx.session.scalars(tx.scope.select(Writer).filter_by(**here, follows=True))).all()
    spoken = tx.scope.select(SpokenPart.character_id).filter_by(**here).distinct()
    ids = list(await tx.session.scalars(spoken.where(SpokenPart.user_id.in_([w.user_id for w in writers]))))
    for writer in writers:
        theirs = tx.scope.select(Character.id).filter_by(owner_id=writer.user_id, voice_key=None)
        owned = () if writer.character_id else (await tx.session.scalars(theirs)).all()
        ids += filter(None, [writer.place_of, owned[0] if len(owned) == 1 else writer.character_id])
    return ids
