"""Prefixes that say who speaks in a post: `M:`, or any pair around the word `text`, such as `[text]`."""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Generic, NamedTuple, TypeVar

from engine.errors import Refusal
from engine.text.names import APOSTROPHES
from engine.text.prose import is_out_of_character, opens_like_aside

MAX_PREFIX = 16
_T = TypeVar("_T")
# Brackets of a roll, a mention, an emoji, a time, or a link whose preview is turned off.
_DISCORDS_OWN = re.compile(r"\[\[|<(?:[@#]|a?:\w+:|t:-?\d|/\w|https?://)|\[[^\]\n]*\]\(<?https?://")
_VARIANT = "\ufe0f"
_APOSTROPHE = re.compile(f"[{APOSTROPHES}]")
# What a later line of prose may well open with, besides markup.
_IN_PROSE = ("", "a", "à", "i", "y", "ô", "-", "—", ">")
_CODE = re.compile(r"```.*?```", re.DOTALL)


class Speech(NamedTuple, Generic[_T]):
    """Who speaks, and where their words start and end in the post."""

    speaker: _T
    start: int
    end: int


def halves(prefix: str) -> tuple[str, str]:
    """Return what comes before the text, and what comes after."""
    before, found, after = prefix.partition("text")
    is_pair = (
        found and (before or after) and not (before[-1:].isalpha() or after.removeprefix("e")[:1].isalpha())
    )
    return (before.strip(), after.removeprefix("e").strip()) if is_pair else (prefix, "")


def checked_prefix(typed: str) -> str:
    """Return a typed prefix as it is kept, or refuse one that ordinary posts would begin with."""
    prefix = re.sub(r"\s+:", ":", typed.strip())
    before, after = halves(prefix)
    # Alone, these open commands, links, rolls or dialogue.
    is_common = not after and before.startswith(("<", "[", "«", '"', "“"))
    # And these end any sentence.
    is_common = is_common or (not before and not after.strip(".?!… "))
    is_hidden = not re.sub("[\u200d\u00a0\u202f]", "", prefix).isprintable()
    if (
        not 0 < len(before + after) <= MAX_PREFIX
        or opens_like_aside(prefix)
        or before.startswith(("/", "[["))
        or is_common
        or is_hidden
    ):
        raise Refusal("prefix-unusable", limit=MAX_PREFIX)
    return prefix


def _flattened(text: str) -> str:
    return _APOSTROPHE.sub("'", "".join(text.split())).replace(_VARIANT, "").casefold().replace("ı", "i")


def found_in(post: str, prefixes: Iterable[tuple[str, _T]]) -> list[tuple[str, _T]]:
    """Return the prefixes whose halves are somewhere in the post: of a member's hundreds, a few."""
    text = _flattened(post)
    return [pair for pair in prefixes if all(_flattened(half) in text for half in halves(pair[0]))]


def canonical(prefix: str) -> tuple[str, ...]:
    """Return the form under which two prefixes are the same."""
    return tuple(
        re.sub(f"[{APOSTROPHES}]", "'", half).replace(_VARIANT, "").casefold() for half in halves(prefix)
    )


@lru_cache(maxsize=1024)
def _pattern(prefix: str) -> re.Pattern[str]:
    def loosely(half: str) -> str:
        # French keyboards put a space before a colon, and phones choose their own apostrophes and emojis.
        forms = {":": r"\s?:", "'": f"['{APOSTROPHES}]"}
        return "".join((forms.get(letter) or re.escape(letter)) + f"{_VARIANT}?+" for letter in half)

    before, after = (
        half.replace(_VARIANT, "") for half in (re.sub(f"[{APOSTROPHES}]", "'", h) for h in halves(prefix))
    )
    # `M` must not take `Mais`, nor one emoji a longer one.
    opening = loosely(before) + (r"(?!\S)" if before[-1:].isalnum() else "(?![\u200d\U0001f3fb-\U0001f3ff])")
    closing = (r"(?<!\S)" if after[:1].isalnum() else "") + loosely(after)
    return re.compile(rf"{opening}(?P<said>.*){closing}", re.IGNORECASE | re.DOTALL)


def span_within(prefix: str, post: str) -> tuple[int, int] | None:
    """Return where the words of a post stand inside its prefix, or None if it lacks that prefix."""
    before, after = halves(prefix)
    is_discords = _DISCORDS_OWN.match(post) and not _DISCORDS_OWN.match(before)
    found = None if is_discords and before else _pattern(prefix).fullmatch(post.rstrip())
    # The last bracket of `[Il rit] puis [[PER]]` is the roll's.
    if found is None or (after.endswith("]") and found["said"].count("[[") > found["said"].count("]]")):
        return None
    said, start = found["said"], found.start("said")
    # In `*Il rit* puis *sort*`, the first sign has its own end.
    if (
        before
        and not after.isalnum()
        and after
        and after in said
        and not 0 <= said.find(before) < said.find(after)
    ):
        return None
    start += len(said) - len(said.lstrip())
    return start, start + len(said.strip())


def speeches(post: str, prefixes: Sequence[tuple[str, _T]], default: _T | None) -> list[Speech[_T]]:
    """Cut a post at each line that opens with a prefix. `default` speaks where its first line has none.

    Returns nothing if nobody speaks in it, or if it opens out of character.
    """
    code = [range(*found.span()) for found in _CODE.finditer(post)]
    starts = [
        0,
        *(line.end() for line in re.finditer("\n", post) if not any(line.end() in span for span in code)),
    ]
    found: list[Speech[_T]] = []
    end = len(post)
    openings = [
        (_flattened(halves(prefix)[0]), prefix, speaker) for prefix, speaker in found_in(post, prefixes)
    ]
    # From the last line up, so that a pair is tried on all the lines that are left to it.
    for start in reversed(starts):
        head = _flattened(post[start : start + 8 * MAX_PREFIX])
        for opening, prefix, speaker in openings:
            is_possible = head.startswith(opening) and (start == 0 or opening.strip("*_~|") not in _IN_PROSE)
            if not (is_possible and (span := span_within(prefix, post[start:end]))):
                continue
            said = post[start + span[0] : start + span[1]]
            if start == 0 and is_out_of_character(said):
                return []
            if start == 0 or (said and not is_out_of_character(said)):
                found, end = [Speech(speaker, start + span[0], start + span[1]), *found], start
            break
    if end == 0 or default is None:
        return found if end == 0 else []
    return [Speech(default, 0, len(post[:end].rstrip())), *found]
