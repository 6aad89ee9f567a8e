"""The games as a server plays them, and putting a revision of its house rules in force."""

import hashlib
import json
from collections import OrderedDict
from collections.abc import Mapping
from fractions import Fraction

from sqlalchemy import Select, select
from sqlalchemy.ext.asyncio import AsyncSession

from bot.payloads.base import Json
from bot.payloads.entries import EntryKind, RulesDetail
from bot.payloads.notes import Revision
from bot.payloads.steps import RulesStep
from bot.services.core.context import Work
from bot.services.core.log import record
from bot.services.table import clocks
from bot.store.tables import Character, Guild, Ruleset
from engine.formats.rule_files import differences
from engine.ruleset import HouseRules
from engine.system import System

KEPT = 64
LOGGED_CHANGES = 10

# By content, so that no rollback, restore or other process can make one stale.
_played: OrderedDict[tuple[System, str], System] = OrderedDict()


async def games_in(session: AsyncSession, guild: Guild, plain: Mapping[str, System]) -> Mapping[str, System]:
    if not guild.notes.rules:
        return plain
    games = dict(plain)
    for game_id, revision in guild.notes.rules.items():
        if game_id not in plain:
            continue
        key = (plain[game_id], revision.digest)
        if (game := _played.pop(key, None)) is None:
            data = await session.scalar(
                select(Ruleset.data).filter_by(guild_id=guild.id, number=revision.number)
            )
            game = plain[game_id].under(HouseRules.model_validate(data))
        games[game_id] = _played[key] = game
        while len(_played) > KEPT:
            _played.popitem(last=False)
    return games


def written(game: System) -> Json:
    return game.rules.model_dump(exclude_defaults=True)


def characters_of(work: Work, game: System) -> Select[Character]:
    """Return the query for the server's characters of that game, oldest first."""
    of_game = Character.sheet["system"].as_string() == game.id
    return select(Character).where(Character.guild_id == work.guild.id, of_game).order_by(Character.id)


def _pace(game: System) -> tuple[int, bool]:
    health = game.rules.health
    return health.recovery_hours or game.settings.get("health.recovery_hours") or 1, health.heal_in_scenes


async def install(work: Work, game_id: str, data: Json) -> RulesStep:
    old, before = work.game(game_id), work.guild.notes.rules.get(game_id)
    new = old.under(HouseRules.model_validate(data))
    retimed = _pace(old) != _pace(new)
    resting = characters_of(work, old).where(clocks.may_be_resting())
    characters = (await work.session.scalars(resting)).all() if retimed else ()
    with clocks.retiming(work, characters, Fraction(_pace(new)[0], _pace(old)[0])):
        work.games = {**work.games, game_id: new}
    changes = differences(new, written(old), data)
    detail = RulesDetail(system=game_id, changes=tuple(changes[:LOGGED_CHANGES]), count=len(changes))
    number = record(work, EntryKind.RULES, None, detail).number
    work.session.add(Ruleset(guild_id=work.guild.id, number=number, system=game_id, data=data))
    digest = hashlib.sha256(json.dumps(data).encode()).hexdigest()[:24]
    revisions = work.guild.notes.rules | {game_id: Revision(number=number, digest=digest)}
    work.guild.notes = work.guild.notes.but(rules=revisions)
    return RulesStep(
        system=game_id, before=before.number if before else None, after=digest, retimed=retimed, number=number
    )
