"""The rules of the games, with no I/O, no clock and no translated text.

Other programs may build on `__all__`.
"""

from engine.dice.roll import Check, Difficulty, Roll, Terms
from engine.dice.sources import Dice, ScriptedDice, SystemDice
from engine.errors import Refusal
from engine.odds.contest import ContestOdds, chance, contest_odds
from engine.phrase import Phrase
from engine.registry import system_named
from engine.sheets.model import Sheet
from engine.sheets.reading.builder import Reading
from engine.shipped import read_sheet, write_sheet
from engine.system import System

__all__ = [
    "Check",
    "ContestOdds",
    "Dice",
    "Difficulty",
    "Phrase",
    "Reading",
    "Refusal",
    "Roll",
    "ScriptedDice",
    "Sheet",
    "System",
    "SystemDice",
    "Terms",
    "chance",
    "contest_odds",
    "read_sheet",
    "system_named",
    "write_sheet",
]
