"""Leaving out of a post what it says out of character."""

import re
from collections.abc import Iterable

from engine.text.prefixes import span_inside_prefix
from engine.text.prose import is_out_of_character

_SIGN = re.compile(r"(?<!:)//|: ?//\s|hrp|ooc", re.IGNORECASE)
_MARKER = r"[\s*_]*(?://|(?:hrp|ooc)(?![^\W_]))"
_CODE = r"```(?s:.+?)```|`[^`\n]+`"
_ENCLOSED = re.compile(
    rf"(?P<code>{_CODE})| ?(?P<dress>[*_]{{0,3}})(?:\({{1,2}}{_MARKER}(?:[^()]|\([^()]*\))*\){{1,2}}"
    rf"|\[{{1,2}}{_MARKER}[^\[\]]*\]{{1,2}}(?!\()|\{{{_MARKER}[^{{}}]*\}})(?P=dress)",
    re.IGNORECASE,
)
_LINE = re.compile(rf"(?:{_CODE}|[^\n])+\n?")
# A prefix that has been dropped since is known by its shape alone.
_LIKE_A_PREFIX = re.compile(r"\w{1,16} ?:(?!//\S)")


def opens_out_of_character(text: str, prefixes: Iterable[str] = ()) -> bool:
    """Return whether a text opens out of character, at once or after a prefix."""
    if not _SIGN.search(text):
        return False
    # A server may have hundreds of prefixes and a post as many lines, so most are ruled out by their first
    # letter.
    openings = (text[0].lower(), text[0].upper(), "text")
    likely = (prefix for prefix in prefixes if prefix.startswith(openings))
    starts = [span[0] for prefix in likely if (span := span_inside_prefix(prefix, text))]
    starts += [found.end()] if (found := _LIKE_A_PREFIX.match(text)) else []
    return any(is_out_of_character(text[start:]) for start in (0, *starts))


def is_all_out_of_character(text: str, prefixes: Iterable[str] = ()) -> bool:
    """Return whether a whole post is out of character. After a remark in brackets, the story may go on."""
    while opens_out_of_character(text, prefixes):
        first, _, text = text.strip().partition("\n")
        # A bare `[HRP]` closes nothing: it marks all that follows.
        closed = (found[0] for found in _ENCLOSED.finditer(first) if not first[found.end() :].strip(" *_|"))
        if not (text.strip() and any(len(re.findall(r"[^\W_]+", aside)) > 1 for aside in closed)):
            return True
    return False


def in_character_text(text: str, prefixes: Iterable[str] = ()) -> str:
    """Return a post without its `(HRP : …)`, and without each line that opens out of character."""
    if not _SIGN.search(text):
        return text

    def line(found: re.Match[str]) -> str:
        """Return what is kept of one line."""
        if not opens_out_of_character(found[0], prefixes):
            return found[0]
        # After a bare prefix, a remark in brackets may be followed by the story again.
        rest = _ENCLOSED.sub(enclosed, found[0])
        is_over = not opens_out_of_character(rest, prefixes) and re.search(r"\w(?!\w* ?:)", rest)
        return (
            rest
            if is_over or (rest == found[0] and _ENCLOSED.match(text, found.start()))
            else _unpaired_spoiler_bars(found[0])
        )

    def enclosed(found: re.Match[str]) -> str:
        """Return what is kept of a match: code stays, and a remark in brackets goes."""
        return found["code"] or _unpaired_spoiler_bars(found[0])

    return _ENCLOSED.sub(enclosed, _LINE.sub(line, text))


def _unpaired_spoiler_bars(dropped: str) -> str:
    """Return `||` if a dropped text opened or closed a spoiler, so that the rest stays hidden."""
    return "||" * (dropped.count("||") % 2)
