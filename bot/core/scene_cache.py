"""The scenes and fighters that a transaction has loaded, so that it asks the database once for each."""

from dataclasses import dataclass, field

from bot.store.tables import Character, Scene


@dataclass(slots=True)
class SceneCache:
    """What `state/scene_state.py` has loaded so far. Get it with `tx.local(SceneCache)`."""

    # None for a channel that is known to have no open scene.
    by_channel: dict[int, Scene | None] = field(default_factory=dict)
    fighters: dict[int, Character] = field(default_factory=dict)
    # The scene that the transaction has kept from going idle, and when it was last played in before.
    kept_alive: tuple[Scene, int] | None = None
