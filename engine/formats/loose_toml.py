"""Reading TOML as people type it, with unquoted accented names and curly quotes, and writing TOML."""

import json
import re
import tomllib
from collections import Counter
from dataclasses import dataclass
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
    lines = _repair_lines(lines)
    faults: list[tuple[int, Phrase]] = []
    while True:
        try:
            data = _loads("\n".join(lines))
            return Document(
                {k: v for k, v in data.items() if _SKIPPED not in k}, _line_numbers(lines), faults
            )
        except (ValueError, RecursionError) as error:
            at = re.search(r"at line (\d+)", str(error))
            number = int(at[1]) if at else max(n for n, line in enumerate(lines, 1) if line.strip())
            twice = "twice" in str(error) or "overwrite" in str(error)
        line = lines[number - 1]
        faults.append((number, say("rules-twice" if twice else "rules-syntax", typed=clip(line.strip(), 50))))
        if len(faults) >= min(MAX_FAULTS, _MAX_TOTAL_SIZE // size):
            return Document({}, {}, faults)
        # The keys under a faulty heading must not fall into the table above it.
        lines[number - 1] = f"[{json.dumps(f'{_SKIPPED}{number}')}]" if line.lstrip().startswith("[") else ""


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
