"""Decoration on a sheet: rows of pips such as `●●●○○` that stand for a score, and signs around a name."""

import re
import unicodedata

# A row of pips becomes one character of the private use area, until it is known to stand for a score.
_FIRST_PIP = 0xE000
_FILLED, _EMPTY = "●⬤⚫◉■◼⬛★⭐◆♦▰▮♥❤🔴🔵🟢🟡🟠🟣🎲", "○◯⚪◌□◻⬜☆◇♢▱▯♡"
_PIPS = re.compile(rf"[{_FILLED}{_EMPTY}](?:\ufe0f? ?[{_FILLED}{_EMPTY}]){{0,19}}")
PIP = f"[{chr(_FIRST_PIP)}-{chr(_FIRST_PIP + 20)}]"
_SCORE_PIP = re.compile(rf"(?<![^ :=►|\t)\]\w])\[?({PIP})\]?(?![ (\[:►]{{0,3}}\d)")
_QUOTES = '"“”„«»‹›〝〞「」『』'
_QUOTE = re.compile(f"[{_QUOTES}]")
_PAIRS = {")": "(", "]": "["}


def mark_pips(line: str) -> str:
    """Return the line with each row of pips replaced by one character that records how many are filled.

    A row that also starts the line is a frame, and a lone pip is a bullet, so both are left alone.
    """
    opening, end = line.lstrip()[:1], len(line.rstrip())

    def mark(row: re.Match[str]) -> str:
        """Return the character that stands for one row of pips, or the row itself if it is decoration."""
        follows_link = line[max(row.start() - 3, 0) : row.start()].rstrip(" *_").endswith((":", ")"))
        is_frame = row[0][0] == opening and row.end() >= end and not follows_link
        if not row.start() or is_frame or (len(row[0]) == 1 and not follows_link):
            return row[0]
        return f" {chr(_FIRST_PIP + sum(char in _FILLED for char in row[0]))} "

    return _PIPS.sub(mark, line)


def pips_to_numbers(text: str) -> str:
    """Return the text with marked pips as a number where they follow a name that has none, else removed."""

    def count(pip: re.Match[str]) -> str:
        """Return the number that one marked row stands for, or a space if it is decoration."""
        before = text[max(pip.start() - 12, 0) : pip.start()].rstrip(" :=►|\t[")
        numbered = re.search(r"\d ?(?:[dr]|pat)?\)?$", before, re.IGNORECASE)
        return str(ord(pip[1]) - _FIRST_PIP) if before and not numbered else " "

    return without_pips(_SCORE_PIP.sub(count, text))


def without_pips(text: str) -> str:
    """Return the text without the characters that `mark_pips` put in it."""
    return re.sub(f"(?: ?{PIP} ?)+", " ", text).strip(" ")


def is_ornament(char: str) -> bool:
    """Return whether a character is anything but a letter, a digit, an accent or a verbatim placeholder."""
    return not (char.isalnum() or unicodedata.combining(char) or ord(char) >= 0xF0000)


def bare_name(text: str) -> str:
    """Return a speciality's or asset's name without the signs around it.

    `C++` and `(de nuit)` keep theirs.
    """
    name = " ".join(_QUOTE.sub(" ", text).split())
    while name and is_ornament(name[0]):
        name = name[1:]
    while name and is_ornament(name[-1]):
        closes = name[-1] in _PAIRS and name.count(_PAIRS[name[-1]]) >= name.count(name[-1])
        if closes or re.search(r"\w(?:\+\+|#)$", name[-3:]):
            break
        name = name[:-1]
    return name


def strip_frame(name: str) -> str:
    """Return a character's name without the quotes, matching frame or non-ASCII signs around it.

    Other signs stay, because a character may have an odd name.
    """
    if framed := re.fullmatch(
        rf"[{_QUOTES}] ?([^{_QUOTES}]+?) ?[{_QUOTES}]|~+ ?(.+?) ?~+|\[ ?([^\[\]]+?) ?\]", name
    ):
        name = framed[framed.lastindex or 0]
    signs = "".join(
        char for char in set(name) if is_ornament(char) and not char.isascii() and char not in _QUOTES
    )
    return name.strip(f"{signs} ")
