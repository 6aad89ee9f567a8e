"""A server's settings."""

from dataclasses import dataclass, fields
from typing import Any

from bot.services.core import clocks, scene_state
from bot.services.core.context import Work
from bot.services.core.log import record
from engine.errors import Refusal, within

MAX_DEADLINE_HOURS = 30 * 24


@dataclass(frozen=True, slots=True)
class ServerSettings:
    gm_role_id: int | None
    gm_channel_id: int | None
    language: str
    clock: str
    damage: str
    deadline_hours: int
    blocks: bool


async def configure(work: Work, changes: dict[str, Any]) -> ServerSettings:
    """`changes` holds only the settings to change, by their names in `ServerSettings`."""
    work.require_gm()
    guild = work.guild
    if "gm_role_id" in changes and not work.actor.manages_server:
        raise Refusal("needs-manage-server")
    if changes.get("gm_role_id") == guild.id:
        raise Refusal("gm-role-everyone")
    within("deadline", changes.get("deadline_hours", 0), 0, MAX_DEADLINE_HOURS)
    await scene_state.close_idle_scenes(work)
    before = clocks.game_time(work)
    for name, value in changes.items():
        setattr(guild, name, value)
    # Game time goes on from where it stood, so changing the kind of days keeps everyone's progress.
    guild.clock_offset += before - clocks.game_time(work)
    if changes:
        record(work, "setup", settings=sorted(changes))
    return ServerSettings(**{field.name: getattr(guild, field.name) for field in fields(ServerSettings)})


async def language_only(work: Work) -> None:
    """Every use case's result carries the server's language; this one has nothing else."""
