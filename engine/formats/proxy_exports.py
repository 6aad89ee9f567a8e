"""Reading the names, prefixes and portraits out of a Tupperbox or PluralKit export."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice, zip_longest
from typing import Any
from urllib.parse import urlsplit

from engine.errors import Refusal
from engine.phrase import Phrase, clip, say
from engine.text.names import check_character_name, tidy
from engine.text.prefixes import split_prefix, validate_prefix

MAX_EXPORT_BYTES = 2 * 2**20
MAX_SPEAKERS = 5000
MAX_ADDRESS = 1000
_MAX_PREFIXES = 20
# This is far more lists than an export has, and few enough that parsing them delays nobody.
_MAX_LISTS = 100_000
_MEMBERS_KEY = re.compile(r'"members"\s*:')
_OWN_KEY = re.compile(r'"(?:tuppers|brackets|proxy_tags)"\s*:')
_SHEET_KEY = re.compile(r'"traits"\s*:')
_OPENS_AS_JSON = re.compile(r"[\s\ufeff`]*+(?:json)?[\s\[]*+\{")


@dataclass(frozen=True, slots=True)
class Speaker:
    """One tupper or PluralKit member. `alias` is its other name, by which it may match a character."""

    name: str
    alias: str | None = None
    prefixes: tuple[str, ...] = ()
    portrait_url: str | None = None


@dataclass(frozen=True, slots=True)
class Export:
    """The speakers that can be imported from a file, and a message for each thing that cannot."""

    speakers: tuple[Speaker, ...]
    left_out: tuple[Phrase, ...] = ()


def is_export(text: str) -> bool:
    """Return whether a text is meant as a Tupperbox or PluralKit export, even a broken one."""
    is_like = _OWN_KEY.search(text) or (_OPENS_AS_JSON.match(text) and _MEMBERS_KEY.search(text))
    return bool(is_like) and not _SHEET_KEY.search(text)


def read_if_export(text: str) -> Export | None:
    """Read a text as an export, or return None if it is meant as something else."""
    return read_export(text) if is_export(text) else None


def read_export(text: str) -> Export:
    """Read the text of a Tupperbox or PluralKit export, or refuse it."""
    if text.count("[") > _MAX_LISTS:
        raise Refusal("export-misshapen")
    try:
        # A hook in Python lets other threads run, which the C parser alone would not.
        data = json.loads(text.strip("\ufeff` \r\n").removeprefix("json"), object_hook=lambda found: found)
    except json.JSONDecodeError as error:
        raise Refusal("export-broken", line=error.lineno, column=error.colno) from None
    except (ValueError, RecursionError):
        raise Refusal("export-misshapen") from None
    entries = (
        data.get("tuppers") or data.get("members", data.get("tuppers")) if isinstance(data, dict) else None
    )
    if not isinstance(entries, list):
        raise Refusal("export-misshapen")
    if not entries:
        raise Refusal("export-empty")
    if len(entries) > MAX_SPEAKERS:
        raise Refusal("export-too-many", limit=MAX_SPEAKERS)
    left_out: list[Phrase] = []
    speakers = [_read_speaker(entry, position, left_out) for position, entry in enumerate(entries, 1)]
    groups = data.get("groups")
    # PluralKit's system has a tag for all its members, and so may each of Tupperbox's groups.
    shared = [data, data.get("system"), *(groups[:MAX_SPEAKERS] if isinstance(groups, list) else ())]
    left_out += [say("import-left-shared-tag", tag=tag) for tag in dict.fromkeys(map(_tag_of, shared)) if tag]
    return Export(tuple(filter(None, speakers)), tuple(left_out))


def _read_speaker(entry: object, position: int, left_out: list[Phrase]) -> Speaker | None:
    """Return the speaker of an export's entry, or None if it has no usable name.

    A message is added to `left_out` for each part of the entry that cannot be imported.
    """
    fields: dict[str, Any] = entry if isinstance(entry, dict) else {}
    names = _read_names(fields, position, left_out)
    if not names:
        return None
    name, alias = names[0], names[1] if len(names) > 1 else None
    prefixes = _read_prefixes(fields, name, left_out)
    if tag := _tag_of(fields):
        left_out.append(say("import-left-tag", name=name, tag=tag))
    if fields.get("show_brackets") is True or fields.get("keep_proxy") is True:
        left_out.append(say("import-left-shown-prefix", name=name))
    url = fields.get("webhook_avatar_url") or fields.get("avatar_url")
    if url and not _is_https(url):
        left_out.append(say("import-left-portrait", name=name, limit=MAX_ADDRESS))
        url = None
    return Speaker(name, alias, prefixes, url or None)


def _read_names(fields: dict[str, Any], position: int, left_out: list[Phrase]) -> list[str]:
    """Return an entry's usable names, the displayed one first, and report the others in `left_out`."""
    names, faults = list[str](), list[Phrase]()
    privacy = fields.get("privacy")
    is_name_private = isinstance(privacy, dict) and privacy.get("name_privacy") == "private"
    # PluralKit posts under the display name, and Tupperbox under the nick.
    for typed in (fields.get("display_name") or fields.get("nick"), fields.get("name")):
        if (isinstance(typed, str) or type(typed) is int) and (text := tidy(str(typed)[:400])):
            try:
                names.append(check_character_name(text))
            except Refusal as refusal:
                faults.append(say("import-left-name", name=clip(text), why=refusal.phrase))
                # A name that its owner keeps private never stands in for a display name.
                if is_name_private:
                    break
    left_out += faults if names or faults else [say("import-nameless", place=position)]
    return names


def _read_prefixes(fields: dict[str, Any], name: str, left_out: list[Phrase]) -> tuple[str, ...]:
    """Return an entry's usable prefixes, and report the others in `left_out`."""
    prefixes: list[str] = []
    pairs = list(islice(_prefix_pairs(fields), _MAX_PREFIXES + 1))
    for before, after in pairs[:_MAX_PREFIXES]:
        try:
            prefixes += filter(None, [_to_prefix(before, after)])
        except Refusal as refusal:
            shown = [clip(tidy(half[:100]), 30) if isinstance(half, str) else "" for half in (before, after)]
            left_out.append(say("import-left-prefix", name=name, prefix="…".join(shown), why=refusal.phrase))
    if len(pairs) > _MAX_PREFIXES:
        left_out.append(say("import-left-rest", name=name, limit=_MAX_PREFIXES))
    return tuple(prefixes)


def _tag_of(fields: object) -> str:
    """Return the tag that the other bot shows after a name, or an empty text if there is none."""
    tag = fields.get("tag") if isinstance(fields, dict) else None
    return clip(tidy(tag[:200])) if isinstance(tag, str) else ""


def _prefix_pairs(fields: dict[str, Any]) -> Iterator[tuple[object, object]]:
    """Yield each of an entry's prefixes with its suffix.

    A shape that neither bot writes is given as `...`.
    """
    brackets, tags = fields.get("brackets"), fields.get("proxy_tags")
    if isinstance(brackets, list):
        # Tupperbox lists them flat: a prefix, its suffix, the next prefix.
        yield from zip_longest(brackets[::2], brackets[1::2], fillvalue=...)
    elif isinstance(tags, list):
        yield from ((t.get("prefix"), t.get("suffix")) if isinstance(t, dict) else (..., ...) for t in tags)
    elif brackets is not None or tags is not None:
        yield ..., ...
    else:
        # PluralKit's oldest exports have one pair, on the member itself.
        yield fields.get("prefix"), fields.get("suffix")


def _to_prefix(before: object, after: object) -> str | None:
    """Return a prefix and its suffix in Relance's form, such as `[text]`, or None if both are empty."""
    if not (isinstance(before, str | None) and isinstance(after, str | None)):
        raise Refusal("import-prefix-misshapen")
    opening, closing = (re.sub(r"\s+:", ":", (half or "")[:200].strip()) for half in (before, after))
    if not (opening or closing):
        return None
    padded = (opening + " " * opening[-1:].isalpha(), " " * closing[:1].isalpha() + closing)
    prefix = validate_prefix("text".join(padded) if closing else opening)
    if split_prefix(prefix) != (opening, closing):
        raise Refusal("import-prefix-has-text")
    return prefix


def _is_https(url: object) -> bool:
    """Return whether a value is a well-formed HTTPS address of an acceptable length."""
    if not (isinstance(url, str) and len(url) <= MAX_ADDRESS and url.isprintable() and " " not in url):
        return False
    try:
        parts = urlsplit(url)
    except ValueError:
        return False
    return url.startswith("https://") and bool(
        re.fullmatch(r"(?:[\w-]+\.)+[\w-]+(?::[0-9]{1,5})?", parts.netloc)
    )
