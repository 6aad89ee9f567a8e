"""Finding a sheet's labelled fields and headings, and handing the rest to the game as passages."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace

from engine.sheets.reading.builder import SheetBuilder
from engine.sheets.reading.cleaning import (
    ARROW,
    SheetLine,
    any_of,
    clean_lines,
    has_content,
    shadow,
    without_markup,
)
from engine.sheets.reading.scores import Scores
from engine.text.names import fold

FIELDS = {
    "name": (
        "Nom",
        "Name",
        "Nom du personnage",
        "Nom du perso",
        "Nom complet",
        "Nom et prénom",
        "Prénom et nom",
        "Nom/Prénom",
        "Personnage",
    ),
    "first_name": ("Prénom",),
    "health": ("Santé", "Health", "PV"),
}
EDGES = " \t|/;,·•"

_TOTAL = re.compile(
    r"(?<![a-z])(?:totale?|totaux)(?: [a-z]{3,12})?[ *_:=\t|;,►]{0,6}\d{1,3}(?: ?/ ?\d{1,3})?"
    r" ?(?:d|des|pts?|points?|pat)?(?![a-z0-9])(?: ?\([^()]{0,80}\))?"
)
_HEALTH = re.compile(r"(\d{1,9})(?: ?(?:/|sur) ?(\d{1,9}))?(?: ?(?:pv|points?|pts))?")
_SPOILER = re.compile(r"(\|\|[^|]+\|\|)[ \t|/;,·•]*")
_STRUCK = re.compile(r"~~([^~]{1,200})~~")


@dataclass(frozen=True, slots=True)
class Passage:
    line: int
    section: str | None
    text: str
    # Under a bullet or on its heading's line: surely an item, not chatter.
    listed: bool


def _key(label: str) -> str:
    return fold(label).replace("/", "")


class Grammar:
    """A game's labels. `item` finds what marks a list item; `also_items` are headings that can be one."""

    def __init__(
        self,
        scores: Scores,
        fields: Mapping[str, tuple[str, ...]],
        sections: Mapping[str, tuple[str, ...]],
        item: str = "(?!)",
        also_items: tuple[str, ...] = (),
    ) -> None:
        self.scores = scores
        self.sections = set(sections)
        named = {**FIELDS, **fields, **sections}
        self._keys = {_key(label): key for key, labels in named.items() for label in labels}
        self.item = re.compile(item)
        self.also_items = {fold(label) for label in also_items}
        labels = any_of(label for labels in named.values() for label in labels)
        self.label = re.compile(
            rf"(?<![^\W_])(?P<mark>[*_`]?)(?:(?:mes|les|my) )?(?P<label>{labels})(?:\(s\))?(?![^\W_]|['-]\w)"
            rf"(?P=mark)?(?: ?\([^()]{{0,40}}\))?(?P<link> ?[:={ARROW}\t|;,](?P=mark)?| - )? ?"
        )

    def key_of(self, label: str) -> str | None:
        return self._keys.get(_key(label))


def scan(text: str, grammar: Grammar, draft: SheetBuilder) -> list[Passage]:
    scanner = _Scanner(grammar, draft)
    for line in _untabled(list(clean_lines(draft.vault.protect(text))), grammar):
        scanner.read(line)
    return scanner.close()


def _untabled(lines: list[SheetLine], grammar: Grammar) -> Iterator[SheetLine]:
    """A row of labels over a row of values becomes one labelled value a line."""
    skip = False
    for line, below in zip(lines, [*lines[1:], None], strict=False):
        pairs = None if skip or below is None else _columns(line.text, below.text, grammar)
        if pairs and below:
            yield from (replace(below, text=f"{label} : {value}") for label, value in pairs)
        elif not skip:
            yield line
        skip = bool(pairs)


def _columns(top: str, bottom: str, grammar: Grammar) -> list[tuple[str, str]] | None:
    if re.fullmatch(r"[0-9]{1,2} ?[dD]?", bottom) and grammar.scores.trait_named(top.rstrip(" :")):
        return [(top.rstrip(" :"), bottom)]
    top = without_markup(top).strip(EDGES)
    for separator in filter(top.__contains__, "\t|;/, "):
        labels = [cell.strip() for cell in top.split(separator)]
        if not 3 <= len(labels) <= 30:
            continue
        if all(
            grammar.key_of(cell) or fold(cell) == "total" or grammar.scores.trait_named(cell)
            for cell in labels
        ):
            values = [cell.strip() for cell in bottom.strip(EDGES).split(separator)]
            if len(values) == len(labels):
                return list(zip(labels, values, strict=True))
    return None


class _Scanner:
    def __init__(self, grammar: Grammar, draft: SheetBuilder) -> None:
        self._grammar = grammar
        self._draft = draft
        self._section: str | None = None
        self._passages: list[Passage] = []
        # For each field: (had a colon, line, value).
        self._fields: dict[str, list[tuple[bool, int, str]]] = {}
        self._awaited_field: str | None = None

    def read(self, line: SheetLine) -> None:
        labels = self._labels(line)
        awaited, self._awaited_field = self._awaited_field, None
        opening = line.text[: labels[0].start()] if labels else line.text
        if awaited and not labels and not self._grammar.scores.starts(opening):
            self._field(awaited, True, line.number, opening)
        else:
            if not labels and self._is_other_heading(line):
                self._section = None
            self._passage(line.number, opening, line.bulleted)
        for label, following in zip(labels, [*labels[1:], None], strict=False):
            key = str(self._grammar.key_of(label["label"]))
            body = line.text[label.end() : following.start() if following else None]
            if key in self._grammar.sections:
                self._section = key
                self._passage(line.number, body, True)
            else:
                self._field(key, bool(label["link"]), line.number, body)

    def _is_other_heading(self, line: SheetLine) -> bool:
        """What stands under "Inventaire :" does not belong to the list above it."""
        title = without_markup(line.text).strip()
        return title.endswith(":") and not line.bulleted and not self._grammar.scores.trait_named(title[:-1])

    def _labels(self, line: SheetLine) -> list[re.Match[str]]:
        grammar, dark = self._grammar, shadow(line.text)
        is_item = bool(grammar.item.search(dark))
        labels: list[re.Match[str]] = []
        section, after_field = self._section, False
        for found in grammar.label.finditer(dark):
            if (key := grammar.key_of(found["label"])) is None:
                continue
            before = dark[max(found.start() - 3, 0) : found.start()].rstrip(" ")
            rest = dark[found.end() : found.end() + 80]
            first = found.start() <= 40 and not has_content(dark[: found.start()])
            if dark[max(found.start() - 6, 0) : found.start()] == "total ":
                continue
            apart = first or before[-1:] in (*EDGES, "-", ".")
            linked = bool(found["link"]) and (first or found["link"] != ",")
            colon = ":" in (found["link"] or "")
            if key in grammar.sections:
                heading = (apart and (linked or first or not rest)) or (colon and not before.endswith("us"))
                if fold(found["label"]) in grammar.also_items:
                    priced = (
                        re.search(r"\d ?pat\b", dark[found.start() : found.end() + 80]) or rest[:1] == "5"
                    )
                    in_list = section == "assets" and (line.bulleted or not first or not linked)
                    heading = heading and not priced and not in_list
                accepted = heading
            elif key in ("health", "age") and not colon:
                accepted = apart and rest[:1].isdigit() and not grammar.item.match(rest)
            else:
                plain = first and not is_item and not line.bulleted and found["label"] != "personnage"
                accepted = (linked and apart) or plain or (colon and after_field)
            if accepted:
                labels.append(found)
                after_field = key not in grammar.sections
                section = section if after_field else key
        return labels

    def _passage(self, number: int, text: str, listed: bool) -> None:
        for struck in _STRUCK.findall(text):
            self._draft.leave(number, struck)
        text = without_markup(_STRUCK.sub("", text))
        pieces, start = [], 0
        for total in _TOTAL.finditer(shadow(text)):
            pieces.append(text[start : total.start()].rstrip(" =("))
            start = total.end()
        for piece in (*pieces, text[start:]):
            if has_content(piece):
                self._passages.append(Passage(number, self._section, piece.strip(EDGES), listed))

    def _field(self, key: str, firm: bool, number: int, value: str) -> None:
        if cut := self._grammar.scores.after_separator(value):
            self._passage(number, value[cut:], False)
            value = value[:cut]
        value = value.strip()
        if spoiler := _SPOILER.fullmatch(value):
            value = spoiler[1]
        else:
            value = value.strip(EDGES).removesuffix(" -")
            value, *beyond = re.split(r"\t| \| ", value, maxsplit=1)
            if beyond and (key != "concept" or ":" in beyond[0]):
                self._passage(number, beyond[0], False)
            elif beyond:
                value += " | " + beyond[0]
        if value.startswith("*") and value.endswith("*") and value.count("*") == 2:
            value = value[1:-1]
        if value:
            self._fields.setdefault(key, []).append((firm, number, value))
        else:
            self._awaited_field = key

    def close(self) -> list[Passage]:
        draft = self._draft
        names: dict[str, tuple[int, str]] = {}
        for key, stated in self._fields.items():
            # "Nom d'un chien !" is chatter once a line says "Nom :".
            (firm, number, value), *others = sorted(stated, key=lambda entry: not entry[0])
            for other_firm, other_number, other_value in others:
                if other_firm == firm:
                    draft.fault(
                        other_number, "sheet-field-twice", typed=draft.shown(other_value), first=number
                    )
                else:
                    draft.leave(other_number, other_value)
            if key in ("first_name", "name"):
                names[key] = number, value
            elif key != "health":
                draft.set_detail(number, key, value)
            elif health := _HEALTH.fullmatch(shadow(value)):
                draft.set_health(number, int(health[1]), int(health[2]) if health[2] else None)
            else:
                draft.fault(number, "sheet-not-number", what=FIELDS["health"][0], typed=draft.shown(value))
        if parts := [names[key] for key in ("first_name", "name") if key in names]:
            draft.set_name(parts[-1][0], " ".join(part for _, part in parts))
        return self._passages
