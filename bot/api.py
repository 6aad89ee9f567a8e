"""What a program needs to play on a Relance database without Discord. docs/api.md has an example."""

from bot.app import open_services
from bot.core.results import Rolled
from bot.core.roll_results import FreeRolled, Tested
from bot.core.transaction import Actor
from bot.features.characters.profiles import Profile, show
from bot.features.characters.sheets import Saved, import_sheet
from bot.features.odds.chances import Odds, odds
from bot.features.rolls.checks import roll_free, roll_test
from bot.i18n import locale
from bot.runner.services import Done, Services
from bot.store.database import parse_url
from engine.sheets.reading.builder import Reading
from engine.text.options import Line, parse_line

__all__ = [
    "Actor",
    "Done",
    "FreeRolled",
    "Line",
    "Odds",
    "Profile",
    "Reading",
    "Rolled",
    "Saved",
    "Services",
    "Tested",
    "import_sheet",
    "locale",
    "odds",
    "open_services",
    "parse_line",
    "parse_url",
    "roll_free",
    "roll_test",
    "show",
]
