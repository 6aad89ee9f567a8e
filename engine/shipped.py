"""Reading and writing sheets of the built-in games, for programs that have no server's games at hand."""

from functools import partial

from engine.formats.text_sheet import sheet_as_text, sheet_from_text
from engine.registry import SYSTEMS

read_sheet = partial(sheet_from_text, SYSTEMS)
write_sheet = partial(sheet_as_text, SYSTEMS)
