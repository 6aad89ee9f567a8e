"""Finding a sheet's labelled fields and its headings, and handing the rest to the game as passages."""

import re
from dataclasses import dataclass, replace

from ftfy import fix_encoding

from engine.sheets.reading.builder import SheetBuilder
from engine.sheets.reading.cleaning import (
    SEPARATORS,
    SheetLine,
    clean_lines,
    has_content,
    lower_unaccented,
    without_markup,
)
from engine.sheets.reading.labels import FIELDS, OTHER, SheetLabels
from engine.sheets.reading.ornaments import PIP, bare_name, pips_to_numbers, strip_frame, without_pips
from engine.sheets.reading.page_layout import PageLayout
from engine.sheets.reading.tables import flatten_tables
from engine.text.names import fold

_TOTAL = re.compile(
    r"(?<![a-z])(?:totale?|totaux)(?: [a-z]{3,12})?[ *_:=\t|;,►]{0,6}\d{1,3}(?: ?/ ?\d{1,3})?"
    r" ?(?:d|des|pts?|points?|pat)?(?![a-z0-9])(?: ?\([^()]{0,80}\))?"
)
_HEALTH = re.compile(r"(\d{1,9})(?: ?(?:/|sur) ?(\d{1,9}))?(?: ?(?:pv|points?|pts))?")
_SPOILER = re.compile(r"(\|\|[^|]+\|\|)[ \t|/;,·•]*")
_TITLES = tuple(
    map(fold, ("Fiche", "Fiche de personnage", "Feuille de personnage", "Identité", "Character sheet"))
)
_NUMBERING = re.compile(r"^(?:n° ?)?\d{1,2} ?[:.)] (?=[^\W\d])")
_ONLY_NUMBER = re.compile(
    rf" ?[:=] {{0,2}}(?:niveau |rang )?(?:[-+]?\d{{1,9}}(?: ?%)?|{PIP})(?: ?\([^()]{{0,80}}\))?[ .]?"
)
_AGE = re.compile(r"(?: - | ?\()\d{1,3} ans\)?$")
_NICKNAME = re.compile(r"(?i) \([^()]{1,80}\)$|(?:,| -) (?:dite?|alias|aka|surnommée?) .{1,80}$")
_OUT_OF_GAME = re.compile(
    r"\b(?:hors[ -](?:jeu|rp)|secrets?|mj|hrp|ooc|irl|joueu(?:r|se)|player|derriere l'ecran)\b"
)
_BARE_TITLE = re.compile(r"[^\W\d_]+(?:[ '-][^\W\d_]+){0,2} ?:?")
_OWN_TITLES = ("personnage", "lepersonnage", "monpersonnage", "character")
_NEXT_LABEL = re.compile(r"(?: ?[,;/·•] ?| - )[^\W\d][^:,;/]{0,30}:")
# The style of items written on their heading's own line, which no later line can share.
_INLINE_STYLE = ()
_STRUCK = re.compile(r"~~([^~]{1,200})~~")


@dataclass(frozen=True, slots=True)
class Passage:
    """A piece of a line that may hold scores, specialities or assets, for the game to read."""

    line: int
    section: str | None
    text: str
    # Whether it follows a bullet or is on its heading's line, and so is surely an item and not chatter.
    is_list_item: bool
    # Whether it stands under a heading that is not one of the game's, where only scores are read.
    is_free_text: bool = False


def scan(text: str, labels: SheetLabels, builder: SheetBuilder) -> list[Passage]:
    """Put a sheet's name, health and details on the builder, and return the passages left for the game."""
    scanner = _Scanner(labels, builder)
    text = fix_encoding(builder.verbatim_store.protect(text))
    builder.note_collector.page = PageLayout(text)
    for line in flatten_tables(list(clean_lines(text)), labels, builder):
        scanner.read(line)
    return scanner.close()


class _Scanner:
    def __init__(self, grammar: SheetLabels, builder: SheetBuilder) -> None:
        self._grammar = grammar
        self._draft = builder
        self._section: str | None = None
        # How the section's last item was written: with a bullet, with a colon, with its R or PAt.
        self._manner: tuple[bool, ...] | None = None
        self._passages: list[Passage] = []
        # For each field: (had a colon, line, value).
        self._fields: dict[str, list[tuple[bool, int, str]]] = {}
        # The lines of the open foreign heading, or 0, and of the last title; and that title for each field.
        self._heading = self._block = 0
        self._headings: dict[int, int] = {}
        self._is_out_of_game = False
        self._awaited_field: str | None = None
        # Whether the section is one that sheets are known to hold, and not just any unknown label's.
        self._is_aside = False

    def read(self, line: SheetLine) -> None:
        if fold(bare_name(line.text[:80])) in _TITLES:
            return self._open_heading(0)
        self._draft.note_collector.full_lines[line.number].append(without_markup(line.text).strip(SEPARATORS))
        labels = self._grammar.labels_in(line, self._section)
        if not (self._awaited_field or line.bulleted) and _BARE_TITLE.fullmatch(
            title := without_markup(line.text).strip()
        ):
            is_own = any(self._grammar.key_of(label["label"]) != OTHER for label in labels)
            self._block = self._block if is_own else line.number
            self._is_out_of_game = bool(_OUT_OF_GAME.search(lower_unaccented(title)))
            if fold(title) in _OWN_TITLES and ":" not in title:
                return self._open_heading(0)
        awaited, self._awaited_field = self._awaited_field, None
        opening = line.text[: labels[0].start()] if labels else line.text
        is_value = not (
            labels or self._grammar.scores.starts_with_score(opening) or self._grammar.leading_label(opening)
        )
        if awaited and is_value:
            self._field(awaited, True, line.number, opening)
        elif has_content(opening):
            if self._ends_section(replace(line, text=without_markup(opening).strip())):
                self._section = OTHER
                if line.titled or without_markup(line.text).rstrip().endswith(":"):
                    self._open_heading(line.number, opening)
            elif self._grammar.scores.lists_scores(self._grammar.scores.split_items(opening)):
                self._open_heading(0)
            elif self._section == OTHER and self._is_aside:
                self._draft.note_collector.free_text_lines.add(line.number)
            self._passage(line.number, opening, line.bulleted)
        for label, following in zip(labels, [*labels[1:], None], strict=False):
            key, end = str(self._grammar.key_of(label["label"])), following.start() if following else None
            body = line.text[label.end() : end]
            if key == OTHER:
                # In the midst of a list, what follows it may have been meant as an item.
                if not (self._section not in (None, OTHER) and label is not labels[0]):
                    self._draft.note_collector.free_text_lines.add(line.number)
                self._section, self._is_aside = key, True
                if label is labels[0] and not has_content(line.text[label.end() :]):
                    self._open_heading(line.number, label["label"])
                self._aside(line.number, line.text[label.start() : end])
            elif key in self._grammar.sections:
                self._section, self._manner = key, _INLINE_STYLE if has_content(body) else None
                self._is_aside = False
                self._open_heading(0)
                self._passage(line.number, _NUMBERING.sub("", body), True)
            elif self._is_out_of_game:
                self._aside(line.number, line.text[label.start() : end])
            else:
                self._field(key, bool(label["link"]), line.number, body)
        return None

    def _open_heading(self, number: int, text: str = "") -> None:
        self._heading, self._is_out_of_game = number, bool(_OUT_OF_GAME.search(lower_unaccented(text)))

    def _ends_section(self, line: SheetLine) -> bool:
        """A section ends at the next label, even an unknown one: whatever is not written like its items."""
        grammar, text = self._grammar, line.text
        manner = (
            line.bulleted and not line.titled,
            ":" in text,
            bool(grammar.item.search(lower_unaccented(text))),
        )
        bulleted, _, marked = manner
        if marked or grammar.mentions_game_term(text):
            self._manner = manner
            return False
        label = grammar.leading_label(text)
        if not re.search(rf"\d|{PIP}", text):
            return (
                not bulleted and bool(label or line.titled or text.isupper())
                if text[-1:] != ":"
                else not bulleted
            )
        if label and not bulleted:
            gives_number = _ONLY_NUMBER.fullmatch(lower_unaccented(text[len(label) :]))
            if not gives_number or self._manner not in (None, manner):
                return True
        self._manner = manner
        return False

    def _aside(self, number: int, text: str) -> None:
        """Under a label that is none of the game's, only a run of scores is still read."""
        cut = self._grammar.scores.find_scores(text)
        if cut and self._grammar.scores.lists_scores(self._grammar.scores.split_items(text[cut:])):
            self._passage(number, text[cut:], False)
            text = text[:cut]
        self._draft.add_unused(number, pips_to_numbers(without_markup(text)).strip(SEPARATORS))

    def _passage(self, number: int, text: str, listed: bool) -> None:
        for struck in _STRUCK.findall(text):
            self._draft.add_unused(number, struck)
        text = pips_to_numbers(without_markup(_STRUCK.sub("", text)))
        pieces, start = [], 0
        for total in _TOTAL.finditer(lower_unaccented(text)):
            pieces.append(text[start : total.start()].rstrip(" =("))
            start = total.end()
        for piece in (*pieces, text[start:]):
            if has_content(piece):
                self._passages.append(
                    Passage(number, self._section, piece.strip(SEPARATORS), listed, bool(self._heading))
                )

    def _field(self, key: str, firm: bool, number: int, value: str) -> None:
        if cut := self._grammar.scores.find_scores(value):
            self._passage(number, value[cut:], False)
            value = value[:cut]
        if key != "concept" and (label := _NEXT_LABEL.search(value)):
            self._passage(number, value[label.start() :].lstrip(" -"), False)
            value = value[: label.start()]
        value = (
            pips_to_numbers(f"{key} {value}")[len(key) :].strip()
            if key == "health"
            else without_pips(value).strip()
        )
        if spoiler := _SPOILER.fullmatch(value):
            value = spoiler[1]
        else:
            value = value.strip(SEPARATORS).removesuffix(" -")
            value, *beyond = re.split(r"\t| \| ", value, maxsplit=1)
            if beyond and (key != "concept" or ":" in beyond[0]):
                self._passage(number, beyond[0], False)
            elif beyond:
                value += " | " + beyond[0]
        if value.startswith("*") and value.endswith("*") and value.count("*") == 2:
            value = value[1:-1]
        if value:
            self._fields.setdefault(key, []).append((firm, number, value))
            self._headings[number] = max(self._heading, self._block)
        else:
            self._awaited_field = key

    def close(self) -> list[Passage]:
        builder = self._draft
        names: dict[str, tuple[int, str]] = {}
        self._leave_foreign_names()
        for key, stated in self._fields.items():
            # "Nom d'un chien !" is chatter once a line says "Nom :".
            (firm, number, value), *others = sorted(stated, key=lambda entry: not entry[0])
            for other_firm, other_number, other_value in others:
                if other_firm == firm:
                    builder.add_fault(
                        other_number, "sheet-field-twice", typed=builder.excerpt(other_value), first=number
                    )
                else:
                    builder.add_unused(other_number, other_value)
            if key in ("first_name", "name"):
                names[key] = number, self._name(number, value)
                builder.note_collector.used_lines.add(number)
            elif key != "health":
                builder.set_detail(number, key, value)
            elif health := _HEALTH.fullmatch(lower_unaccented(value)):
                builder.set_health(number, int(health[1]), int(health[2]) if health[2] else None)
            else:
                builder.add_fault(
                    number, "sheet-not-number", what=FIELDS["health"][0], typed=builder.excerpt(value)
                )
        if parts := [names[key] for key in ("first_name", "name") if key in names]:
            first, last = parts[0][1], parts[-1][1]
            builder.set_name(parts[-1][0], last if f" {first} " in f" {last} " else f"{first} {last}")
        return self._passages

    def _leave_foreign_names(self) -> None:
        """Leave a first name, or a second name or age, under a later title than the name: it is another's."""
        if "name" not in self._fields:
            return
        own = self._headings[self._fields["name"][0][1]]
        for key, stated in self._fields.items():
            for entry in [e for e in stated[key != "first_name" :] if self._headings[e[1]] > own]:
                stated.remove(entry)
                self._draft.add_unused(entry[1], entry[2])
        self._fields = {key: stated for key, stated in self._fields.items() if stated}

    def _name(self, number: int, value: str) -> str:
        for pattern in (_AGE, _NICKNAME):
            if (remark := pattern.search(value)) and has_content(value[: remark.start()]):
                self._draft.add_unused(number, remark[0].strip(" -,"))
                value = value[: remark.start()]
        if re.search(r" :|: ", value):
            self._draft.add_fault(number, "sheet-name-unclear", typed=self._draft.excerpt(value))
        return strip_frame(value)
