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
_VALUE_ONLY = re.compile(r"[(\[]?-?\d{1,9}(?:[.,]\d{1,9})? ?(?:d6?|r|pat|pts?|points?|%)?[)\]]?")
_GAP = re.compile(rf"(?:[ .&+:~={ARROW}-]|et |and ){{0,12}}")
LEVEL_WORD = r"(?<![a-z])(?:niveau|niv|nv|level|lvl|lv|rang|rank)\.? ?:? ?"
# A second number after a score: which of the two holds, or their sum, is the writer's to say.
_ANOTHER_NUMBER = re.compile(
    rf"(?: ?[-+x*={ARROW}>] ?| (?:ou|puis|or) |(?P<same> : | ))(?P<number>[0-9]{{1,9}})(?: ?d6?)?"
    r"(?! ?(?:r|relances?|pats?|pts?|points?)(?![a-z]))(?![0-9a-z])(?: ?= ?[0-9]{1,9}d?)?"
)
_ADJUSTMENT = re.compile(r"[-+] ?[0-9]{1,2}(?![0-9]| ?r\b).*")


@dataclass(frozen=True, slots=True)
class Statement:
    """`score` is text where it was no number; `notes` are whatever stood in brackets around it."""

    trait: str
    score: int | str
    notes: tuple[str, ...] = ()


class Scores:
    def __init__(self, traits: Sequence[Trait], score_names: Sequence[str] = ()) -> None:
        self._codes = {fold(spelling): trait.code for trait in traits for spelling in trait.spellings}
        self._ranks = {fold(word) + end: n for n, word in enumerate(score_names) for end in ("", "e", "ne")}
        self.pattern = name = any_of(s for trait in traits for s in trait.spellings) + "(?![a-z])"
        number = r"(?P<score>-?[0-9]{1,9})(?![0-9+]|[.,][0-9])(?: ?(?:d6?|des?|dice|%)(?![a-z0-9]))?"
        number += r"(?:(?:/| sur )(?:100|[0-9]{1,2}))?"
        rank = rf"{any_of(score_names) if score_names else '(?!)'}(?:ne|e)?(?![a-z])"
        before = rf"(?: ?[(\[](?P<before>[^()\[\]0-9]{{1,40}})[)\]]|[ :-]{{1,3}}(?P<again>{name}))?"
        trait = rf"[(\[]?(?P<trait>{name})[)\]]?{before}(?:-|[»~{LINKS}]{{0,40}}?)"
        ranked = rf"(?:(?P<rank>{rank})[{LINKS}]{{0,4}}?|{LEVEL_WORD})?"
        after = r"(?: ?\((?P<after>[^()]{1,120})\))?"
        self._forms = tuple(
            map(
                re.compile,
                (
                    rf"{trait}{ranked}[(\[]?\+?{number}[)\]]?(?:[{LINKS}]{{1,3}}(?P<word>{rank}))?{after}",
                    rf"{number} ?(?:en |in |: )?(?P<trait>{name})",
                    rf"{trait}(?P<rank>{rank}){after}",
                    rf"(?P<trait>{name}){before} ?[:={ARROW}] ?(?P<bad>(?!{name})\S{{1,20}}|$)",
                ),
            )
        )
        self._after_separator = re.compile(rf"[,;/|\t] ?(?={name} ?[:=\t]? ?[0-9])")

    def is_rank(self, text: str) -> bool:
        return fold(text) in self._ranks

    def trait_named(self, text: str) -> str | None:
        return self._codes.get(fold(text))

    def starts(self, text: str) -> bool:
        return bool(self._forms[0].match(shadow(text[:MAX_ITEM])))

    def after_separator(self, text: str) -> int | None:
        """Where scores begin, in a line that opened with free text."""
        found = self._after_separator.search(shadow(text))
        return found.start() if found else None

    def items(self, text: str, joins: str = "") -> list[str]:
        """Split at separators, then put back together a spreadsheet's row, and a name that holds one of
        `joins`.
        """
        cells = [cell for cell in _CELL.finditer(text) if has_content(cell[0])]
        items: list[str] = []
        for place, found in enumerate(cells):
            cell = found[0].strip()
            last = items[-1] if items and len(items[-1]) < MAX_ITEM else None
            between = text[cells[place - 1].end() : found.start()]
            if last is None:
                items.append(cell)
            elif _VALUE_ONLY.fullmatch(shadow(cell)) or (self.is_rank(cell) and self.starts(last)):
                items[-1] = f"{last} : {cell}"
            elif self.trait_named(cell) and (place == len(cells) - 1 or not re.search(r"\d", last)):
                items[-1] = f"{last} ({cell})"
            elif self.trait_named(last):
                items[-1] = f"{last} : {cell}"
            elif (
                between in joins
                and not re.search(r"[\d)\]:]", last)
                and not any(map(self.starts, (last, cell)))
            ):
                spaced = " " * cells[place - 1][0].endswith(" ") + between + " " * found[0].startswith(" ")
                items[-1] = last + spaced + cell
            else:
                items.append(cell)
        return items

    def read(self, item: str) -> tuple[list[Statement], str]:
        """The statements that the item opens with, and the text after them."""
        dark = shadow(item)
        statements: list[Statement] = []
        position = len(item) - len(item.lstrip('«“"~= '))
        while found := next(filter(None, (form.match(dark, position) for form in self._forms)), None):
            if (code := self.trait_named(found["trait"])) is None:
                break
            end = found.end()
            groups = {
                key: item[slice(*found.span(key))] for key, v in found.groupdict().items() if v is not None
            }
            notes = [groups[key] for key in ("before", "again", "rank", "word", "after") if key in groups]
            # A rank word after a figure is only its ornament.
            numbers = [self._ranks[fold(groups["rank"])]] if self.is_rank(groups.get("rank", "")) else []
            numbers += [int(groups["score"])] if "score" in groups else []
            score: int | str = numbers[-1] if numbers else groups.get("bad", found[0])
            other = _ANOTHER_NUMBER.match(dark, end)
            if other and not self._forms[1].match(dark, other.start("number")):
                end, numbers = other.end(), [*numbers, int(other["number"]) if other["same"] else -1]
            if "bad" not in groups and (
                len(set(numbers)) > 1 or _ADJUSTMENT.fullmatch(shadow(groups.get("after", "")))
            ):
                score, notes = item[found.end("trait") : end].strip(LINKS), []
            statements.append(Statement(code, score, tuple(note for note in notes if not self.is_rank(note))))
            gap = _GAP.match(dark, end)
            position = gap.end() if gap else end
        rest = item[position:] if statements else item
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
            firm = vouched or re.search(f"[:={ARROW}]", item[: len(item) - len(rest)].rstrip(LINKS))
            if not rest or (firm and all(isinstance(stated.score, int) for stated in statements)):
                return statements, rest
        opening, _, tail = item.partition(":")
        statements, rest = self.read(tail.strip())
        return (statements, opening) if statements and not rest else ([], item)
