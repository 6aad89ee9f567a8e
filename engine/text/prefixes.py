"""The prefixes that say which character speaks in a post.

A prefix is either an opening such as `M:`, or a pair around the word `text`, such as `[text]`.
"""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Generic, NamedTuple, TypeVar

from engine.errors import Refusal
from engine.text.names import APOSTROPHES
from engine.text.prose import is_out_of_character, opens_like_aside

MAX_PREFIX = 16
_T = TypeVar("_T")
# These brackets belong to a roll, a mention, an emoji, a time or a link, and not to a prefix.
_DISCORDS_OWN = re.compile(r"\[\[|<(?:[@#]|a?:\w+:|t:-?\d|/\w|https?://)|\[[^\]\n]*\]\(<?https?://")
_VARIANT = "\ufe0f"
_APOSTROPHE = re.compile(f"[{APOSTROPHES}]")
# A later line of ordinary prose may well start with these, so they are prefixes on the first line only.
_IN_PROSE = ("", "a", "à", "i", "y", "ô", "-", "—", ">")
_CODE = re.compile(r"```.*?```", re.DOTALL)


class Speech(NamedTuple, Generic[_T]):
    """The part of a post that one character speaks: who it is, and where the words start and end."""

    speaker: _T
    start: int
    end: int


def split_prefix(prefix: str) -> tuple[str, str]:
    """Return the part of a prefix that comes before the text, and the part that comes after it."""
    before, found, after = prefix.partition("text")
    is_pair = (
        found and (before or after) and not (before[-1:].isalpha() or after.removeprefix("e")[:1].isalpha())
    )
    return (before.strip(), after.removeprefix("e").strip()) if is_pair else (prefix, "")


def validate_prefix(typed: str) -> str:
    """Return a typed prefix in its stored form, or refuse one that ordinary posts would start with."""
    prefix = re.sub(r"\s+:", ":", typed.strip())
    before, after = split_prefix(prefix)
    # Without a closing part, these signs start commands, links, rolls or dialogue.
    is_common = not after and before.startswith(("<", "[", "«", '"', "“"))
    # Without an opening part, these signs end any sentence.
    is_common = is_common or (not before and not after.strip(".?!… "))
    # Python does not know the emojis that are newer than itself.
    is_hidden = not re.sub("[\u200d\u00a0\u202f\U0001f300-\U0001faff]", "", prefix).isprintable()
    if (
        not 0 < len(before + after) <= MAX_PREFIX
        or opens_like_aside(prefix)
        or before.startswith(("/", "[["))
        or is_common
        or is_hidden
    ):
        raise Refusal("prefix-unusable", limit=MAX_PREFIX)
    return prefix


def _comparable(text: str) -> str:
    """Return the text in lower case with no spaces and one kind of apostrophe, for a quick comparison."""
    return _APOSTROPHE.sub("'", "".join(text.split())).replace(_VARIANT, "").casefold().replace("ı", "i")


def candidate_prefixes(post: str, prefixes: Iterable[tuple[str, _T]]) -> list[tuple[str, _T]]:
    """Return the prefixes whose parts appear somewhere in the post, as a quick filter before matching."""
    text = _comparable(post)
    return [pair for pair in prefixes if all(_comparable(half) in text for half in split_prefix(pair[0]))]


def prefix_key(prefix: str) -> tuple[str, ...]:
    """Return the key that compares prefixes, ignoring case, the kind of apostrophe and emoji variants."""
    return tuple(
        re.sub(f"[{APOSTROPHES}]", "'", half).replace(_VARIANT, "").casefold()
        for half in split_prefix(prefix)
    )


@lru_cache(maxsize=1024)
def _prefix_pattern(prefix: str) -> re.Pattern[str]:
    """Return the regex for a text that has this prefix, with the words in the group `said`."""

    def part_pattern(half: str) -> str:
        """Return the regex for one part of a prefix, allowing for the ways that keyboards type it."""
        # French keyboards put a space before a colon, and phones choose their own apostrophes and emojis.
        forms = {":": r"\s?:", "'": f"['{APOSTROPHES}]"}
        return "".join((forms.get(letter) or re.escape(letter)) + f"{_VARIANT}?+" for letter in half)

    before, after = (
        half.replace(_VARIANT, "")
        for half in (re.sub(f"[{APOSTROPHES}]", "'", h) for h in split_prefix(prefix))
    )
    # The prefix `M` must not match `Mais`, and an emoji must not match the start of a longer emoji.
    opening = part_pattern(before) + (
        r"(?!\S)" if before[-1:].isalnum() else "(?![\u200d\U0001f3fb-\U0001f3ff])"
    )
    closing = (r"(?<!\S)" if after[:1].isalnum() else "") + part_pattern(after)
    return re.compile(rf"{opening}(?P<said>.*){closing}", re.IGNORECASE | re.DOTALL)


def span_inside_prefix(prefix: str, post: str) -> tuple[int, int] | None:
    """Return where a post's words start and end inside a prefix, or None if the post lacks that prefix."""
    before, after = split_prefix(prefix)
    is_discords = _DISCORDS_OWN.match(post) and not _DISCORDS_OWN.match(before)
    found = None if is_discords and before else _prefix_pattern(prefix).fullmatch(post.rstrip())
    # In `[Il rit] puis [[PER]]`, the last bracket belongs to the roll.
    if found is None or (after.endswith("]") and found["said"].count("[[") > found["said"].count("]]")):
        return None
    said, start = found["said"], found.start("said")
    # In `*Il rit* puis *sort*`, the first sign is closed in the middle, so it is not a prefix.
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


def split_by_speaker(post: str, prefixes: Sequence[tuple[str, _T]], default: _T | None) -> list[Speech[_T]]:
    """Split a post among its speakers, at each line that starts with a prefix.

    `default` speaks if the first line has no prefix. The list is empty if nobody speaks that line, or if it
    is out of character.
    """
    found: list[Speech[_T]] = []
    end = len(post)
    openings = [
        (_comparable(split_prefix(prefix)[0]), prefix, speaker)
        for prefix, speaker in candidate_prefixes(post, prefixes)
    ]
    # Going up from the last line lets a prefix with a closing part span all the lines that are left.
    for start in reversed(_line_starts(post)):
        speech = _speech_at(post, start, end, openings)
        if speech is None:
            continue
        said = post[speech.start : speech.end]
        if start == 0 and is_out_of_character(said):
            return []
        if start == 0 or (said and not is_out_of_character(said)):
            found, end = [speech, *found], start
    if end == 0 or default is None:
        return found if end == 0 else []
    return [Speech(default, 0, len(post[:end].rstrip())), *found]


def _line_starts(post: str) -> list[int]:
    """Return the index at which each line of a post starts, except inside code blocks."""
    code = [range(*found.span()) for found in _CODE.finditer(post)]
    starts = (line.end() for line in re.finditer("\n", post))
    return [0, *(start for start in starts if not any(start in span for span in code))]


def _speech_at(post: str, start: int, end: int, openings: list[tuple[str, str, _T]]) -> Speech[_T] | None:
    """Return the speech of the first prefix that fits `post[start:end]`, or None if none does.

    Each of `openings` is a prefix's opening part in comparable form, the whole prefix, and its speaker.
    """
    head = _comparable(post[start : start + 8 * MAX_PREFIX])
    for opening, prefix, speaker in openings:
        is_possible = head.startswith(opening) and (start == 0 or opening.strip("*_~|") not in _IN_PROSE)
        if is_possible and (span := span_inside_prefix(prefix, post[start:end])):
            return Speech(speaker, start + span[0], start + span[1])
    return None
