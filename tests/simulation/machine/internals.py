"""All that the simulation imports from the bot. The rest sees it from Discord's side, or by SQL."""

import asyncio
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import asdict, fields
from functools import cache
from importlib.resources import files

from bot.app import wire_services
from bot.chat.interaction.handlers import COMPONENTS
from bot.client.client import Options, Relance
from bot.features.book.views.volumes import VolumeBuilder
from bot.features.odds.views import bar_charts
from bot.queues import Queues
from bot.store import backup
from bot.store.database import parse_url
from bot.store.migrate import migrate
from engine.defined.game import DefinedGame
from engine.formats.loose_toml import read_toml
from engine.formats.proxy_exports import read_if_export
from engine.formats.text_sheet import sheet_from_text
from engine.health import Vitals
from engine.registry import SYSTEMS
from engine.ruleset import HouseRules
from engine.sheets.reading.decoding import decode

EXAMPLE_RULES = (files("bot") / "examples" / "sumnium.toml").read_bytes()

# What takes long enough to belong in a thread: always, or when it is given more than a line or two.
SLOW = (VolumeBuilder.add, VolumeBuilder.finish, bar_charts.draw)
SLOW_ON_A_FILE = (sheet_from_text, decode, read_toml, read_if_export)
QUEUE_OF = (Queues, "of")


@cache
def holders_of(function):
    """Return each of the bot's modules and classes that has this function, with its name there."""
    modules = (module for name, module in list(sys.modules.items()) if name.startswith(("bot.", "engine.")))
    owners = (*modules, VolumeBuilder)
    return [(owner, name) for owner in owners for name, value in vars(owner).items() if value is function]


def _url(file):
    return parse_url(f"sqlite:///{file}")


def create_database(file):
    with ThreadPoolExecutor() as apart:
        apart.submit(asyncio.run, migrate(_url(file), file.parent)).result()


def new_client(file, dice, clock, *, reads_posts):
    return Relance(wire_services(_url(file), dice, clock), Options(inline_rolls=reads_posts))


def back_up(file, target):
    return backup.backup(_url(file), target)


def restore(file, source):
    backup.restore(_url(file), source, source.parent)


def control_actions():
    return set(COMPONENTS)


def recovered(character, own_time, revisions):
    """The columns of its Santé, once time has given what is due."""
    key = character["sheet"]["system"]
    stored = [row["data"] for row in revisions if row["system"] == key]
    if key not in SYSTEMS and not stored[-1]:
        return {}
    game = SYSTEMS.get(key) or DefinedGame(key, stored[-1]["definition"])
    if stored and "health" in stored[-1]:
        game = game.with_rules(HouseRules.model_validate({"health": stored[-1]["health"]}))
    gauge = game.gauge.with_max_health(character["sheet"].get("max_health"))
    stored = Vitals(**{field.name: character[field.name] for field in fields(Vitals)})
    return asdict(gauge.recover(stored, own_time))
