"""Taking the decoration off a sheet's lines: Markdown, forum markup, bullets, emoji and typography."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache

from engine.sheets.reading.ornaments import is_ornament, mark_pips
from engine.text.letters import plain_letters
from engine.text.names import APOSTROPHES, COLOUR_CODE

ARROW = "►"
SEPARATORS = " \t|/;,·•"
_FIRST_TOKEN = 0xF0000
_LONGEST_CACHED = 200

_VERBATIM = re.compile(
    r"⟦(?![<>])((?:[^⟦⟧\n]|⟦[<>]){0,700}+)⟧|\\([*_~|`>#\[\]()-])|([\U000f0000-\U0010ffff])"
)
_TYPOGRAPHY = str.maketrans(
    {**dict.fromkeys(APOSTROPHES, "'"), **dict.fromkeys("▶▸➤➜➔➡→⇒⟶", ARROW), **dict.fromkeys("–—−‑", "-")}
    | {
        "：": ":",
        "｜": "|",
        "│": "|",
        "┃": "|",
        "║": "|",
        **dict.fromkeys("【〔⟨〈《❰❮⦗", "["),
        **dict.fromkeys("】〕⟩〉》❱❯⦘", "]"),
    }
)
_TAGS = (
    "b|i|u|s|em|strong|center|centre|left|right|justify|size|colou?r|font|span|quote|code|spoiler"
    "|list|ul|ol|table|url|sub|sup|h[1-6r]"
)
# Any sign may be a bullet, as may a number, a letter with a bracket, or a letter of Word's symbol fonts.
_LEAD = re.compile(
    r"(?:[\s>#|;,]|-#|(?P<bullet>[^\w\s*`(\[\"“«'~=@<{\U000f0000-\U0010ffff]|[*~=«]++ "
    r"|\(?(?:\d{1,2}|[a-z])[.)°] |[a-zØü]\t|o (?=[A-ZÉ])|\[[ xX]\]))*+"
)
# These replace a forum's BBCode and HTML tags: line breaks, ends of cells, list items, and the rest.
_FORUM_MARKUP = tuple(
    (
        re.compile(
            rf"\[(?:{tags})(?:[= ][^\[\]\n]{{0,200}})?\](?!\()|<(?:{tags})(?: [^<>\n]{{0,200}})?/?>",
            re.IGNORECASE,
        ),
        put,
    )
    for tags, put in (
        ("br|/tr|/p|/div|/li", "\n"),
        ("/t[dh]", "\t"),
        (r"\*|li", "\n- "),
        (f"/?(?:{_TAGS})|t[rdh]|p|div", ""),
    )
)
_DECORATION = re.compile(r"<a?:\w{1,32}:\d{1,20}>|(?<!\S):[a-z_][a-z0-9_]{1,31}:(?!\S)|```(?:\w{1,12}$)?")
_QUOTED_CELL = re.compile(r'(?<![^;,\t])"([^"]{0,400})"(?![^;,\t])')
# Each choice starts with its sign, which lets the search skip every other character.
_INLINE_MARKUP = re.compile(r"\*|`|\|\||_(?<![^\W_]_)|_(?![^\W_])")


@dataclass(frozen=True, slots=True)
class SheetLine:
    """One line of a sheet without its decoration. `bulleted` says that it began with a bullet or an emoji."""

    number: int
    text: str
    bulleted: bool
    # Whether it was set off as a title, by `#`, bold, underlining or a frame.
    titled: bool = False


class VerbatimStore:
    """Hides `⟦verbatim⟧` text behind single placeholder characters, so that no pattern can alter it."""

    def __init__(self) -> None:
        self._kept: dict[int, str] = {}

    def protect(self, text: str) -> str:
        """Return the text with each verbatim passage and escaped sign replaced by a placeholder."""
        return _VERBATIM.sub(self._store, text)

    def restore(self, text: str) -> str:
        """Return the text with each placeholder replaced by what it stands for."""
        return text.translate(self._kept)

    def _store(self, found: re.Match[str]) -> str:
        """Remember one matched passage, and return its new placeholder."""
        token = _FIRST_TOKEN + len(self._kept)
        self._kept[token] = found[found.lastindex or 0].replace("⟦>", "⟧").replace("⟦<", "⟦")
        return chr(token)


def quote_verbatim(text: str) -> str:
    """Return the text between `⟦` and `⟧`, so that a sheet reader takes it exactly as it is.

    Inside the brackets, `⟦<` and `⟦>` stand for the brackets themselves.
    """
    return ("⟦ " if text.startswith(("<", ">")) else "⟦") + text.replace("⟦", "⟦<").replace("⟧", "⟦>") + "⟧"


def clean_lines(text: str) -> Iterator[SheetLine]:
    """Yield the lines of a sheet that have any content, numbered and without their decoration."""
    text = plain_letters(unicodedata.normalize("NFC", COLOUR_CODE.sub("", text))).translate(_TYPOGRAPHY)
    for number, line in enumerate(text.replace("&nbsp;", " ").splitlines(), start=1):
        for tags, put in _FORUM_MARKUP if "[" in line or "<" in line else ():
            line = tags.sub(put, line)
        for part in line.split("\n"):
            cleaned = _clean_line(number, part.strip())
            if has_content(cleaned.text):
                yield cleaned


def _clean_line(number: int, line: str) -> SheetLine:
    """Return one line without its Markdown, emoji and bullet, noting whether it was a bullet or a title."""
    titled = line.startswith("#") or (len(line) > 2 and is_ornament(line[0]) and line[-1] in (line[0], "]"))
    # Microsoft Word's bullets are characters of Unicode's private use area.
    line = re.sub("[\ue000-\uf8ff]", "• ", re.sub("(?<= )[・･∙⋅](?= )", "·", line))
    line = _QUOTED_CELL.sub(r"\1", _DECORATION.sub(" ", mark_pips(line)))
    starts_with_emoji = line[:1] != _plain_character(line[:1] or " ")
    line = "".join(map(_plain_character, line)).replace("=>", ARROW).replace("->", ARROW)
    for mark in ("**", "__"):
        if line.count(mark) > 1:
            line = line.replace(mark, "")
    line, bulleted = _strip_bullet(re.sub(" {2,}", " ", line))
    for mark in ("||", "`", "*", "_"):
        if line.startswith(mark) and line.endswith(mark) and line.count(mark) == 2:
            line, inner_bullet = _strip_bullet(line[len(mark) : -len(mark)])
            bulleted |= inner_bullet
    return SheetLine(number, line, bulleted or starts_with_emoji, titled)


def _strip_bullet(line: str) -> tuple[str, bool]:
    """Return a line without its leading bullets and quote marks, and whether it had a bullet."""
    line = line.strip()
    lead = None if line.startswith("||") else _LEAD.match(line)
    return (line[lead.end() :], bool(lead["bullet"])) if lead else (line, False)


@lru_cache(maxsize=2048)
def _plain_character(char: str) -> str:
    """Return a space for an emoji or an unusual space, nothing for an invisible character, else itself."""
    kind = unicodedata.category(char)
    if char in ("\t", ARROW):
        return char
    if kind in ("Cf", "Cs", "Me") or "\ufe00" <= char <= "\ufe0f":
        return ""
    is_emoji = (kind in ("So", "Sk", "Sm") and char >= "\u2190") or "\U0001f000" <= char <= "\U0001faff"
    return " " if is_emoji or kind in ("Zs", "Cc") or (kind == "Lm" and char >= "\u3000") else char


def has_content(text: str) -> bool:
    """Return whether a text has a letter, a digit or a verbatim placeholder."""
    return any(char.isalnum() or ord(char) >= _FIRST_TOKEN for char in text)


def without_markup(text: str) -> str:
    """Return the text without Markdown's marks for emphasis, code and spoilers."""
    return _INLINE_MARKUP.sub("", text)


def lower_unaccented(text: str) -> str:
    """Return the text in lower case without accents. It keeps its length, so positions carry over."""
    if text.isascii():
        return text.lower()
    return _base_letters_of_line(text) if len(text) <= _LONGEST_CACHED else _base_letters(text)


def _base_letters(text: str) -> str:
    """Return each character of a text in lower case without its accent."""
    return "".join(map(_base_letter, text))


# Reading a sheet asks for each of its lines a dozen times.
_base_letters_of_line = lru_cache(maxsize=256)(_base_letters)


@lru_cache(maxsize=2048)
def _base_letter(char: str) -> str:
    """Return one character in lower case without its accent."""
    # Numbers are left alone, or `½` would become 1.
    return char if char.isnumeric() else unicodedata.normalize("NFKD", char)[0].lower()[0]


def names_pattern(names: Iterable[str]) -> str:
    """Return a regex for any of these names in lower-case, unaccented text, however words are joined."""
    longest_first = sorted({lower_unaccented(name) for name in names}, key=lambda name: (-len(name), name))
    return "(?:" + "|".join("[ '_/-]{0,3}".join(re.findall(r"\w+", name)) for name in longest_first) + ")"
