"""Sheet readers with the built-in games already filled in."""

from functools import partial

from engine.formats.json_sheet import sheet_from_data
from engine.formats.text_sheet import sheet_from_stats
from engine.registry import SYSTEMS

read_stats = partial(sheet_from_stats, SYSTEMS)
check_json = partial(sheet_from_data, SYSTEMS)
