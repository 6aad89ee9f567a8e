"""Sheets of the games that Relance ships, for programs that have no server's games at hand."""

from functools import partial

from engine.formats.json_sheet import sheet_from_data
from engine.formats.text_sheet import sheet_as_text, sheet_from_stats, sheet_from_text
from engine.registry import SYSTEMS

read_sheet = partial(sheet_from_text, SYSTEMS)
write_sheet = partial(sheet_as_text, SYSTEMS)
read_stats = partial(sheet_from_stats, SYSTEMS)
check_json = partial(sheet_from_data, SYSTEMS)
