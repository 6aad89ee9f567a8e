"""What cleaning takes off a sheet's text but its notes still need: its spoilers and its headings."""

import re
from collections import defaultdict

from engine.sheets.private_notes import is_secret_heading
from engine.sheets.reading.cleaning import has_content, without_markup
from engine.text.names import tidy

_SPOILER = re.compile(
    r"\|\|(?P<bars>.+?)\|\|"
    r"|[\[<](?:spoiler|hide|details)\b[^\]>\n]{0,200}[\]>](?P<tags>.*?)(?:[\[<]/(?:spoiler|hide|details)[\]>]|\Z)",
    re.DOTALL | re.IGNORECASE,
)
_HEADING = re.compile(
    r"(?P<hashes>#{1,6}) .*|\W{0,6}?(\*\*|__)(?:(?!\2).)+\2\W{0,6}|\[(?:b|u|h\d)\][^\[]+\[/\w+\]\W{0,3}"
    r"|[^\w\s*|>(\"«-]+ ?[^\W\d_]+(?:[ '’-][^\W\d_]+){0,4} ?[^\w\s.!?…*|)\"»]+"
)
# A title with no markup is a few words with a capital and no full stop, after a sentence or an item.
_BARE_TITLE = re.compile(r"[A-ZÀ-Ý][^\W\d_]*(?:[ '’-][^\W\d_]+){0,3}")
_SENTENCE_OR_ITEM = re.compile(r".*[.!?…]\W{0,3}|[-•*] .*")
_ABOUT_RULES = re.compile(r"(?i)atout|sp[ée]cialit|comp[ée]tence|asset|skill")


def _words_of(text: str) -> set[str]:
    """Return the set of a text's words, in lower case."""
    return set(re.findall(r"\w+", text.casefold()))


class PageLayout:
    """Where the spoilers and the headings of a sheet's text are, by line number."""

    def __init__(self, text: str = "") -> None:
        self._lines = [line.strip() for line in ("", *text.splitlines())]
        self._spoilers: dict[int, list[str]] = defaultdict(list)
        # The lines that have a Discord spoiler. A forum's spoiler tags often only fold a section away.
        self.discord_spoiler_lines: set[int] = set()
        text = "\n".join(self._lines)
        for found in _SPOILER.finditer(text):
            part = "bars" if found["bars"] else "tags"
            for number, hidden in enumerate(found[part].split("\n"), text.count("\n", 0, found.start(part))):
                if has_content(hidden):
                    self._spoilers[number].append(tidy(without_markup(hidden)))
                    self.discord_spoiler_lines |= {number} if part == "bars" else set()

    def with_spoilers(self, number: int, text: str) -> str:
        """Return a text taken from this line, with `||` put back around whatever was in a spoiler there."""
        if number not in self._spoilers:
            return text
        line, bare = tidy(without_markup(self._lines[number])), tidy(without_markup(text))
        marked, rest = "", tidy(text.replace("||", ""))
        for hidden in self._spoilers[number]:
            before, found, after = rest.partition(hidden)
            if found and line.count(hidden) == 1:
                marked, rest = f"{marked}{before}||{hidden}||", after
            elif found or bare not in line.replace(hidden, "\n"):
                # There is no telling which words were hidden, so all of them are.
                return f"||{tidy(text.replace('||', ''))}||"
        return marked + rest

    def is_marked_secret(self, number: int, name: str) -> bool:
        """Return whether an item named on this line is in a spoiler, or under a heading that says secret."""
        if number in self.discord_spoiler_lines:
            return bool(_words_of(name) & _words_of(" ".join(self._spoilers[number])))
        above = (without_markup(line).strip("# ") for line in reversed(self._lines[:number]))
        heading = next((line for line in above if not re.search(r"\d", line)), "")
        return bool(_ABOUT_RULES.search(heading)) and is_secret_heading(heading)

    def heading_depth(self, number: int) -> int | None:
        """Return a heading's number of `#`, which may be 0, or None if this line is not a heading."""
        if not 0 < number < len(self._lines):
            return None
        if found := _HEADING.fullmatch(self._lines[number]):
            return len(found["hashes"] or "")
        is_title = _BARE_TITLE.fullmatch(self._lines[number])
        return 0 if is_title and _SENTENCE_OR_ITEM.fullmatch(self._lines[number - 1]) else None
