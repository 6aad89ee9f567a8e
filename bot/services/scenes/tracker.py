"""What a scene's tracker shows, and which message shows it."""

from dataclasses import dataclass

from sqlalchemy import update

from bot.payloads.entries import EndReason
from bot.services.core import clocks, scene_state
from bot.services.core.access import reads, writes
from bot.services.core.context import Work
from bot.services.core.results import CharacterSummary
from bot.services.core.wait_status import WaitView, view_waits
from bot.services.core.waits import open_waits
from bot.store.tables import Scene, Wait


@dataclass(frozen=True, slots=True)
class Place:
    """Fighters with one `position` act at the same time."""

    card: CharacterSummary
    position: int
    acted: bool


@dataclass(frozen=True, slots=True)
class Tracker:
    scene_id: int
    channel_id: int
    message_id: int | None
    round: int
    places: tuple[Place, ...]
    awaited: tuple[WaitView, ...]
    end_reason: EndReason | None


@reads
async def scene_here(work: Work) -> int:
    return (await scene_state.require_scene(work)).id


@reads
async def view_tracker(work: Work, scene_id: int) -> Tracker:
    scene = await work.load(Scene, scene_id, "scene-over")
    turns, characters = scene.turns, await scene_state.seated(work, scene)
    fighters = [fighter for fighter in turns.fighters if fighter.id in characters]
    ranks = list(dict.fromkeys(fighter.rank for fighter in fighters))
    places = tuple(
        Place(clocks.card(work, characters[f.id]), ranks.index(f.rank) + 1, f.id in turns.acted)
        for f in fighters
    )
    awaited = await view_waits(work, await open_waits(work, scene_state.turns_of(scene)))
    return Tracker(
        scene.id,
        scene.channel_id,
        scene.message_id,
        turns.round,
        places,
        awaited,
        scene.end_reason,
    )


@writes
async def move_tracker(work: Work, scene_id: int, message_id: int | None, announced: list[int]) -> None:
    """With no `message_id`, Discord refused the post for good, and the old tracker stays."""
    if message_id:
        (await work.load(Scene, scene_id, "scene-over")).message_id = message_id
    told = update(Wait).where(Wait.guild_id == work.guild.id, Wait.id.in_(announced))
    await work.session.execute(told.values(announced=True))
