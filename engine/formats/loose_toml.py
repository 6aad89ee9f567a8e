"""Reading TOML as people type it, with unquoted accented names and curly quotes, and writing TOML."""

import json
import re
import tomllib
from collections import Counter
from dataclasses import dataclass
from itertools import dropwhile
from typing import Any

from ftfy import fix_encoding

from engine.phrase import Phrase, clip, say
from engine.text.names import tidy

Path = tuple[str, ...]

MAX_FAULTS = 20

_CURLY = re.compile(r"[“„]([^“”\"]*)[”“\"]|\"([^“”\"]*)”|«\s*([^«»]*?)\s*»|(?<!\w)‘(.*?)’(?!\w)")
_HEADER = re.compile(r"\s*\[([^\[\]]+)\]\s*(#.*)?")
_REPEATED_HEADER = re.compile(r"\s*\[\[([^\[\]]+)\]\]\s*(#.*)?")
_PAIR = re.compile(r"\s*((?:\"[^\"]*\"|[^=#\"])+?)\s*=\s*(.*)")
_PART = re.compile(r"\s*(?:\"([^\"]*)\"|'([^']*)'(?=\s*(?:\.|$))|([^.\"]+))\s*\.?")
_SWITCHES = {"true": True, "oui": True, "vrai": True, "yes": True} | dict.fromkeys(
    ("false", "non", "faux", "no"), False
)
_COMMENT = re.compile(r"""^((?:[^#"']|"(?!"")[^"]*"|'(?!'')[^']*')*+)#.*""")
# This matches a line that starts a heading or a `key = value`, and not one more item of a list.
_STATEMENT = re.compile(r"""\s*+(?:\[\[?\s*+["']?[^\W\d][^,]*\]\s*(?:#.*)?$|(?:"[^"]*"|[^=#"{\[])++=)""")
_ONLY_OPENS_STRING = re.compile(r"""[^=#]+=\s*(?:"{3}|'{3})\s*""")
# This starts the name of a table that collects the keys under a faulty heading, to be thrown away.
_SKIPPED = "\0"
# Parsing takes time for each line and each value, and each fault means parsing again.
_MAX_SIZE, _MAX_TOTAL_SIZE = 12_000, 40_000
# `tomllib` takes time and memory by the square of a key's depth.
_DEEP_KEY = re.compile(r"""(?:\.[ \t]*+(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')[ \t]*+){24}""")


@dataclass(frozen=True, slots=True)
class Document:
    """A TOML file that was read: its data, and its syntax faults with their line numbers."""

    data: dict[str, Any]
    # The line where each table and key is written.
    lines: dict[Path, int]
    faults: list[tuple[int, Phrase]]


def read_toml(text: str) -> Document:
    """Read a TOML text leniently. Each line that cannot be read is reported as a fault and skipped."""
    lines = re.split(r"\r\n|[\r\n\x85\u2028\u2029]", fix_encoding(text).lstrip("\ufeff"))
    if (size := len(lines) + sum(map(text.count, "=,["))) > _MAX_SIZE:
        return Document({}, {}, [(1, say("rules-too-long"))])
    if (data := _try_parse(text.lstrip("\ufeff"))) is not None and fix_encoding(text) == text:
        return Document(data, _line_numbers(text.lstrip("\ufeff").split("\n")), [])
    if (data := _try_parse("\n".join(lines))) is not None:
        return Document(data, _line_numbers(lines), [])
    return _read_skipping_faults(_repair_lines(lines), min(MAX_FAULTS, _MAX_TOTAL_SIZE // size))


def _read_skipping_faults(lines: list[str], max_faults: int) -> Document:
    """Parse the lines again and again, each time recording the fault that `tomllib` finds and removing it."""
    faults: list[tuple[int, Phrase]] = []
    while len(faults) < max_faults:
        try:
            data = _loads("\n".join(lines))
        except (ValueError, RecursionError) as error:
            index = _faulty_line(lines, error)
            key = "rules-twice" if "twice" in str(error) or "overwrite" in str(error) else "rules-syntax"
            faults.append((index + 1, say(key, typed=clip(lines[index].strip(), 50))))
            lines = _without_statement(lines, index)
        else:
            kept = {key: value for key, value in data.items() if _SKIPPED not in key}
            return Document(kept, _line_numbers(lines), faults)
    return Document({}, {}, faults)


def _faulty_line(lines: list[str], error: Exception) -> int:
    """Return the index of the line to blame for an error of `tomllib`.

    An unclosed value is noticed only at a later heading or key, or at the end of the file. The line that
    opens the value is then the one to blame.
    """
    found = re.search(r"at line (\d+)", str(error))
    if found is None:
        opening = _unclosed_value_before(lines, len(lines))
        return _last_written_line(lines, len(lines)) if opening is None else opening
    index = int(found[1]) - 1
    # The quotes that were meant to open the next multi-line string close an unclosed one instead.
    previous = _last_written_line(lines, index)
    closes_string = _ONLY_OPENS_STRING.fullmatch(lines[previous]) and _is_valid(lines[:index])
    end = previous if closes_string else index
    opening = _unclosed_value_before(lines, end) if _STATEMENT.match(lines[end]) else None
    return index if opening is None else opening


def _last_written_line(lines: list[str], end: int) -> int:
    """Return the index of the last line before `end` that is not blank, or 0 if there is none."""
    return next((index for index in reversed(range(end)) if lines[index].strip()), 0)


def _unclosed_value_before(lines: list[str], end: int) -> int | None:
    """Return the index of the line that opens a value which is still open at the line `end`, or None."""
    above = range(end - 1, -1, -1)
    # An open array cannot hold a statement, nor an open string its own quotes. That leaves few lines to try.
    nearest = {
        next((index for index in above if _STATEMENT.match(lines[index])), None),
        *(next((index for index in above if quotes in lines[index]), None) for quotes in ('"""', "'''")),
    }
    candidates = [index for index in nearest if index is not None and _opens_value(lines[index])]
    if not candidates or _is_valid(lines[:end]):
        return None
    return next((index for index in sorted(candidates, reverse=True) if _is_valid(lines[:index])), None)


def _opens_value(line: str) -> bool:
    """Return whether a `key = value` line leaves an array, an inline table or a multi-line string open."""
    value = _COMMENT.sub(r"\1", line).partition("=")[2]
    has_open_bracket = value.count("[") > value.count("]") or value.count("{") > value.count("}")
    return has_open_bracket or (value.count('"""') + value.count("'''")) % 2 == 1


def _is_valid(lines: list[str]) -> bool:
    """Return whether these lines are valid TOML by themselves."""
    return _try_parse("\n".join(lines)) is not None


def _without_statement(lines: list[str], index: int) -> list[str]:
    """Return the lines with a faulty one blanked out, along with the rest of any value that it opens."""
    before, after = lines[:index], lines[index + 1 :]
    if lines[index].lstrip().startswith("["):
        # The keys under a faulty heading must not fall into the table above it.
        return [*before, f"[{json.dumps(f'{_SKIPPED}{index}')}]", *after]
    if not _opens_value(lines[index]):
        return [*before, "", *after]
    rest = list(dropwhile(lambda line: not _STATEMENT.match(line), after))
    # The later lines were taken for part of the value, so they have not been repaired yet.
    return [*before, *[""] * (1 + len(after) - len(rest)), *_repair_lines(rest)]


def _repair_lines(lines: list[str]) -> list[str]:
    """Return the lines with code fences removed, quotes straightened, and bare keys and texts quoted.

    A line that is already valid is never changed.
    """
    repaired, in_text, in_list = [], False, False
    for typed in lines:
        line = "" if typed.startswith("```") and not in_text else typed
        code = line if in_text else _COMMENT.sub(r"\1", line)
        quotes = code.count('"""') + code.count("'''")
        if not (in_text or quotes or _try_parse(line) is not None):
            line = _straighten_quotes(line)
            opens_list = line.partition("#")[0].count("[") > line.partition("#")[0].count("]") and "=" in line
            in_list, was_in_list = opens_list or (in_list and "]" not in line), in_list
            line = line if in_list or was_in_list else _add_missing_quotes(line)
        in_text ^= quotes % 2 == 1
        repaired.append(line)
    return repaired


def _loads(text: str) -> dict[str, Any]:
    """Parse TOML with `tomllib`, but first raise `ValueError` for a key so deep that it would be slow."""
    if deep := _DEEP_KEY.search(text):
        number = text.count("\n", 0, deep.start()) + 1
        raise ValueError(f"Too deep a key (at line {number})")
    return tomllib.loads(text)


def _try_parse(text: str) -> dict[str, Any] | None:
    """Return the data of a TOML text, or None if it is not valid."""
    try:
        return _loads(text)
    except (ValueError, RecursionError):
        return None


def _straighten_quotes(line: str) -> str:
    """Return a line tidied, with each text in curly quotes or guillemets rewritten as a TOML string."""
    line = tidy(line)[:2000]
    # Curly quotes inside straight ones are part of the text.
    return re.sub(
        rf'"[^"”]*"|{_CURLY.pattern}',
        lambda found: write_value(found[found.lastindex]) if found.lastindex else found[0],
        line,
    )


def _add_missing_quotes(line: str) -> str:
    """Return a heading or a `key = value` line as valid TOML if quotes are all it lacks, else unchanged."""
    if header := _HEADER.fullmatch(line):
        return f"[{write_key(split_key(header[1]))}]"
    if (pair := _PAIR.fullmatch(line)) and (typed := re.sub(r'(?:^|\s)#[^"]*$', "", pair[2]).strip()):
        value = read_value(typed)
        # An unclosed quote or bracket is a fault, not a text that begins with one.
        if not (value == typed and typed[0] in '"[{'):
            return f"{write_key(split_key(pair[1]))} = {write_value(value)}"
    return line


def split_key(text: str) -> Path:
    """Return the parts of a dotted key, without their quotes."""
    return tuple(part[part.lastindex or 0].strip() for part in _PART.finditer(_straighten_quotes(text)))


def read_value(typed: str) -> Any:
    """Read one typed value. What is not valid TOML is taken as a number, a yes or no, a list or a text."""
    typed = _straighten_quotes(typed)
    if (data := _try_parse(f"v = {typed}")) and not hasattr(data["v"], "isoformat"):
        return data["v"]
    if re.fullmatch(r"[+−–-]? ?[0-9]{1,3}(?: ?[0-9]{3})*", typed):
        return int(re.sub("[−–]", "-", typed).replace(" ", ""))
    if re.fullmatch(r"\[[^\[\]]*\]", typed):
        return [read_value(part) for part in typed[1:-1].split(",") if part.strip()]
    if re.fullmatch(r"\{[^{}]*\}", typed):
        pairs = [_PAIR.fullmatch(part) for part in typed[1:-1].split(",") if part.strip()]
        if all(pairs):
            return {".".join(split_key(pair[1])): read_value(pair[2]) for pair in pairs if pair}
    return _SWITCHES.get(typed.lower(), typed)


def _line_numbers(lines: list[str]) -> dict[Path, int]:
    """Return the number of the line on which each table and each key is first written, by path."""
    places: dict[Path, int] = {}
    table: Path = ()
    repeats = Counter[Path]()
    for number, line in enumerate((line[:400] for line in lines), 1):
        if header := _REPEATED_HEADER.fullmatch(line):
            name = split_key(header[1])
            table = (*name, str(repeats[name]))
            repeats[name] += 1
            places.setdefault(name, number)
            places[table] = number
        elif header := _HEADER.fullmatch(line):
            table = split_key(header[1])
            for size in range(len(table)):
                places.setdefault(table[: size + 1], number)
        elif pair := _PAIR.fullmatch(line):
            places.setdefault(table + split_key(pair[1]), number)
    return places


def write_key(path: Path) -> str:
    """Return a path as a dotted TOML key, with quotes around the parts that need them."""
    return ".".join(part if re.fullmatch("[A-Za-z0-9_-]+", part) else write_value(part) for part in path)


def write_value(value: object) -> str:
    """Return a value as TOML text on one line."""
    if isinstance(value, dict):
        pairs = ", ".join(f"{write_key((key,))} = {write_value(item)}" for key, item in value.items())
        return f"{{ {pairs} }}" if pairs else "{}"
    if isinstance(value, list):
        return f"[{', '.join(map(write_value, value))}]"
    return json.dumps(value, ensure_ascii=False, default=str)
