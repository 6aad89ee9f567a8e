"""A server's settings."""

from dataclasses import dataclass, fields
from typing import Any

from bot.payloads.entries import EntryKind, SetupDetail
from bot.payloads.steps import SetupStep, StepKind
from bot.services.core.access import reads, writes
from bot.services.core.context import Work
from bot.services.core.log import record
from bot.services.core.undoable import undoable
from bot.services.table import table_rules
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
    player_scenes: bool = True
    repost: bool = True


@writes
async def configure(work: Work, changes: dict[str, Any]) -> ServerSettings:
    """Change the server's settings.

    `changes` holds only the settings to change, by their names in `ServerSettings`.
    """
    work.require_gm()
    guild = work.guild
    if changes.get("gm_role_id") == guild.id:
        raise Refusal("gm-role-everyone")
    within("deadline", changes.get("deadline_hours", 0), 0, MAX_DEADLINE_HOURS)
    if changes:
        undoable(
            work, StepKind.SETUP, step=SetupStep(before={name: getattr(guild, name) for name in changes})
        )
        table_rules.set_settings(work, changes)
        record(work, EntryKind.SETUP, None, SetupDetail(settings=tuple(sorted(changes))))
    return ServerSettings(**{field.name: getattr(guild, field.name) for field in fields(ServerSettings)})


@reads
async def language_only(work: Work) -> None:
    """Do nothing, for a caller that wants only the language that every use case's result carries."""


@reads
async def gm_only(work: Work) -> None:
    work.require_gm()


@reads
async def is_gm(work: Work) -> bool:
    return work.is_gm
