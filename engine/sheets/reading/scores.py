"""Splitting a passage into items, and reading the traits and scores in one."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from engine.sheets.model import Trait
from engine.sheets.reading.cleaning import ARROW, any_of, has_content, shadow
from engine.text.names import fold

# Longer than any real item; it bounds the work that a pattern can do on one.
MAX_ITEM = 500
LINKS = f" :={ARROW}.…>-"

_CELL = re.compile(r"(?:\([^()]{0,200}\)|(?<=\d)[,/](?=\d)|[^,;/|\t•·])+")
_VALUE_ONLY = re.compile(r"[(\[]?-?\d{1,9}(?:[.,]\d{1,9})? ?(?:d6?|r|pat|pts?|points?)?[)\]]?")
_GAP = re.compile(r"(?:[ .&+-]|et |and ){0,12}")


@dataclass(frozen=True, slots=True)
class Statement:
    """`score` is text where it was no number; `notes` are whatever stood in brackets around it."""

    trait: str
    score: int | str
    notes: tuple[str, ...] = ()


class Scores:
    def __init__(self, traits: Sequence[Trait], score_names: Sequence[str] = ()) -> None:
        self._codes = {fold(spelling): trait.code for trait in traits for spelling in trait.spellings}
        self.pattern = name = any_of(s for trait in traits for s in trait.spellings) + "(?![a-z])"
        number = (
            r"(?P<score>-?[0-9]{1,9})(?![0-9+]|[.,][0-9])(?: ?(?:d6?|des?|dice)(?![a-z0-9]))?(?:/[0-9]{1,2})?"
        )
        word = rf"(?:[ -]{{1,3}}{any_of(score_names)}(?![a-z]))?" if score_names else ""
        before = rf"(?: ?[(\[](?P<before>[^()\[\]0-9]{{1,40}})[)\]]|[ :-]{{1,3}}(?P<again>{name}))?"
        after = r"(?: ?\((?P<after>[^()]{1,120})\))?"
        self._forms = tuple(
            map(
                re.compile,
                (
                    rf"[(\[]?(?P<trait>{name})[)\]]?{before}(?:-|[{LINKS}]{{0,40}}?)[(\[]?\+?{number}[)\]]?{word}{after}",
                    rf"{number} ?(?:en |in |: )?(?P<trait>{name})",
                    rf"(?P<trait>{name}){before} ?[:={ARROW}] ?(?P<bad>(?!{name})\S{{1,20}}|$)",
                ),
            )
        )
        self._after_separator = re.compile(rf"[,;/|\t] ?(?={name} ?[:=\t]? ?[0-9])")

    def trait_named(self, text: str) -> str | None:
        return self._codes.get(fold(text))

    def starts(self, text: str) -> bool:
        return bool(self._forms[0].match(shadow(text[:MAX_ITEM])))

    def after_separator(self, text: str) -> int | None:
        """Where scores begin, in a line that opened with free text."""
        found = self._after_separator.search(shadow(text))
        return found.start() if found else None

    def items(self, text: str) -> list[str]:
        """Split at separators, then put back together the cells of a spreadsheet's row."""
        cells = [cell.strip() for cell in _CELL.findall(text) if has_content(cell)]
        items: list[str] = []
        for place, cell in enumerate(cells):
            last = items[-1] if items and len(items[-1]) < MAX_ITEM else None
            if last is None:
                items.append(cell)
            elif _VALUE_ONLY.fullmatch(shadow(cell)):
                items[-1] = f"{last} : {cell}"
            elif self.trait_named(cell) and (place == len(cells) - 1 or not re.search(r"\d", last)):
                items[-1] = f"{last} ({cell})"
            elif self.trait_named(last):
                items[-1] = f"{last} : {cell}"
            else:
                items.append(cell)
        return items

    def read(self, item: str) -> tuple[list[Statement], str]:
        """The statements that the item opens with, and the text after them."""
        dark = shadow(item)
        statements: list[Statement] = []
        position = 0
        while found := next(filter(None, (form.match(dark, position) for form in self._forms)), None):
            groups = {
                key: item[slice(*found.span(key))] for key, v in found.groupdict().items() if v is not None
            }
            if (code := self.trait_named(found["trait"])) is None:
                break
            score = groups["bad"] if "bad" in groups else int(found["score"])
            notes = tuple(groups[key] for key in ("before", "again", "after") if key in groups)
            statements.append(Statement(code, score, notes))
            gap = _GAP.match(dark, found.end())
            position = gap.end() if gap else found.end()
        rest = item[position:]
        return statements, rest if has_content(rest) else ""

    def lists_scores(self, items: Sequence[str]) -> bool:
        """Whether one of these items is nothing but scores, which vouches for its neighbours."""
        return any(statements and not rest for statements, rest in map(self.read, items))

    def read_among_words(self, item: str, vouched: bool) -> tuple[list[Statement], str]:
        """Like `read`, but sure of itself only where the words around cannot be what is meant.

        "I play for 3 hours" holds no score; "Voilà : AG 5" and "AG : 5 mon point fort" do.
        """
        statements, rest = self.read(item)
        if statements:
            firm = vouched or re.search(f"[:={ARROW}]", item[: len(item) - len(rest)])
            if not rest or (firm and all(isinstance(stated.score, int) for stated in statements)):
                return statements, rest
        opening, _, tail = item.partition(":")
        statements, rest = self.read(tail.strip())
        return (statements, opening) if statements and not rest else ([], item)
