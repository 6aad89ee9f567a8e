"""A sheet being read. Text, JSON and guided creation all pass through these checks."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from rapidfuzz.distance import OSA

from engine.errors import Refusal
from engine.phrase import Phrase, Value, clip, say
from engine.sheets.model import Asset, Layout, Sheet, Speciality
from engine.sheets.reading.cleaning import Vault, has_content, shadow
from engine.sheets.reading.notes import MAX_NOTES, MAX_NOTES_SIZE, Margin, within_limits
from engine.sheets.reading.ornaments import bare_name
from engine.text.names import LABEL_MARK, MAX_NAME, check_character_name, fold, tidy

MAX_SPECIALITIES = 40
MAX_ASSETS = 20
MAX_ROLLS = 60
MAX_ROLL_TEXT = 150
MAX_DETAIL = 300
MAX_COST = 99
MAX_GAUGE = 999
SMALL_WORDS = ("bonus", "atout", "le", "la", "les", "l", "de", "des", "du", "d", "au", "aux")
_SHEET_OF = re.compile(r"(?i)^(?:fiche|feuille|présentation)(?: de personnage| perso)? (?:de |d'|- |: )")
# In a command, these would be read as dice or as an option.
_NOT_A_ROLL_NAME = re.compile(r"(?i)^\d* ?d\d|^\d+ ?d\b|[:=\[\]]|[+−-] ?\d+$")
_ONLY_NAME = re.compile(r"[^\W\d_]+(?:[ '-][^\W\d_]+){0,5}")


def asset_key(name: str) -> str:
    """Return the key under which `Bonus “Maîtrise des pouvoirs”` meets `Maîtrise pouvoir`."""
    words = re.findall(r"\w+", shadow(name))
    return "".join(word.removesuffix("s") for word in words if word not in SMALL_WORDS)


@dataclass(frozen=True, slots=True)
class Reading:
    sheet: Sheet
    health: int | None
    unused: tuple[Phrase, ...] = ()
    # Whether all that is unused stood under a label of its own, and is kept whole in the notes.
    only_asides: bool = field(default=False, compare=False)
    # What a JSON sheet says of its character's play.
    counters: Mapping[str, int] = field(default_factory=dict)
    effects: Mapping[str, Mapping[str, object]] = field(default_factory=dict)


class Amendment(NamedTuple):
    """What a faulty line most likely meant. With no `typed`, it is the line that gives the name."""

    line: int
    typed: str | None
    meant: str


class UnreadableSheet(Refusal):
    def __init__(
        self, faults: Sequence[Phrase], unused: Sequence[Phrase] = (), amendments: Sequence[Amendment] = ()
    ) -> None:
        super().__init__("sheet-unreadable", details=faults, count=len(faults))
        self.amendments = tuple(amendments)
        self.unused = tuple(unused)


class SheetBuilder:
    """A sheet being read, which collects every fault. A `line` of 0 means that there is none."""

    def __init__(self, layout: Layout) -> None:
        self.layout = layout
        self.vault = Vault()
        self.name: str | None = None
        self.details: dict[str, str] = {}
        self.traits: dict[str, int] = {}
        self.pairings: dict[str, str] = {}
        self.specialities: list[Speciality] = []
        self.assets: list[Asset] = []
        self.rolls: dict[str, str] = {}
        self.max_health = layout.fixed_health
        self.health: int | None = None
        self.stated: set[str] = set()
        self.unused: list[Phrase] = []
        self.margin = Margin()
        self.notes: list[str] = []
        self._faults: list[tuple[int, Phrase]] = []
        self._amendments: list[Amendment] = []
        # Whether some score stands outside any spoiler, and what the sheet tries to hide of its rules.
        self._is_in_plain_sight = False
        self._marked_secret: list[tuple[int, str]] = []

    def fault(self, line: int, key: str, /, **values: Value) -> None:
        self._faults.append((line, Phrase(key, values)))

    def shown(self, text: str) -> str:
        return clip(tidy(self.vault.restore(text)), 80)

    def leave(self, line: int, text: str) -> None:
        if has_content(text):
            self.margin.left[line].append(text)
            left = say("quoted", text=self.shown(text))
            self.unused.append(say("on-line", line=line, text=left) if line else left)

    def set_name(self, line: int, name: str) -> None:
        self.name = name
        self.margin.used.add(line)
        try:
            self.name = check_character_name(self.vault.restore(name))
        except Refusal as refusal:
            self._faults.append((line, refusal.phrase))

    def set_detail(self, line: int, key: str, text: str) -> None:
        if text := self._text(line, self.margin.layout.with_spoilers(line, text), MAX_DETAIL):
            self.details[key] = text

    def set_health(self, line: int, health: int | None, size: int | None) -> None:
        fixed = self.layout.fixed_health
        self.margin.used.add(line)
        if fixed and self.layout.lifted:
            size = size or max(health or 0, fixed)
        else:
            size = fixed or (health if size is None else size)
        if size is None:
            return
        if not 1 <= size <= MAX_GAUGE or not 0 <= (health or 0) <= size:
            self.fault(line, "sheet-health", limit=size if 1 <= size <= MAX_GAUGE else MAX_GAUGE)
        self.health, self.max_health = health, size

    def set_trait(self, line: int, code: str, score: int | str) -> None:
        scores = self.layout.scores_of(code)
        self.margin.used.add(line)
        self._is_in_plain_sight |= line not in self.margin.layout.barred
        if code in self.stated:
            self.fault(line, "sheet-twice", what=code)
        elif isinstance(score, str):
            key = (
                "sheet-two-numbers"
                if re.search(r"\d\D*[^\d.,]\D*\d|\d.*[a-z]{3}|[a-z]{2}.*\d", score)
                else "sheet-not-number"
            )
            self.fault(line, key, what=code, typed=self.shown(score))
        elif score not in scores:
            key, typed = "sheet-range" if scores[0] else "sheet-score", clip(str(score), 20)
            self.fault(line, key, what=code, typed=typed, low=scores[0], limit=scores[-1])
        else:
            self.traits[code] = score
        self.stated.add(code)

    def add_speciality(
        self, line: int, name: str, trait: str | None, level: int, under: str | None = None
    ) -> None:
        """Add a speciality.

        `under` is the trait that it was written below, which serves unless the game says otherwise.
        """
        layout = self.layout
        is_verbatim, name = self.vault.restore(name) != name, self._name(line, name)
        if not name:
            return None
        if line and not is_verbatim and (meant := self._listed_like(name, trait or under)):
            self._amendments.append(Amendment(line, name, meant))
            return self.fault(line, "sheet-near-listed", typed=name, name=meant)
        homes = {
            code: s for code, names in layout.suggestions.items() for s in names if fold(s) == fold(name)
        }
        name = next(iter(homes.values()), name)
        if not (homes or layout.is_open):
            return self.fault(line, "sheet-not-listed", what=name)
        if level not in layout.levels:
            typed = clip(str(level), 20)
            why = layout.words("sheet-level", what=name, typed=typed, limit=layout.levels[-1])
            self.fault(line, why.key, **why.values)
        if not layout.binds_specialities:
            if fold(name) in (fold(known.name) for known in layout.traits):
                self.fault(line, "sheet-twice", what=name)
        elif trait is None and under and (under in homes or not homes):
            trait = under
        elif trait is None:
            if len(homes) != 1:
                key = "sheet-which-trait" if homes else "sheet-no-trait"
                return self.fault(
                    line, key, what=name, traits=list(homes), example=next(iter(homes), layout.traits[0].code)
                )
            trait = next(iter(homes))
        if len(self.specialities) >= MAX_SPECIALITIES:
            self.fault(line, "sheet-too-many", what=name, limit=MAX_SPECIALITIES)
        elif any((fold(item.name), item.trait) == (fold(name), trait) for item in self.specialities):
            self.fault(line, "sheet-twice", what=name)
        else:
            self.specialities.append(Speciality(name, trait, level))
            self._note_if_secret(line, name)
        return None

    def _listed_like(self, name: str, trait: str | None) -> str | None:
        """Return the game's speciality that this name misspells, if it is not one itself."""
        listed = [(code, known) for code, names in self.layout.suggestions.items() for known in names]
        key = fold(name)
        if any(fold(known) == key for _, known in listed):
            return None
        near = (
            known
            for code, known in listed
            if None in (code, trait) or code == trait
            # One letter makes another word of a short one.
            if asset_key(name) == asset_key(known)
            or (
                len(key) > 6
                and key[0] == fold(known)[0]
                and OSA.distance(key, fold(known)) <= 1 + len(key) // 12
            )
        )
        return next(near, None)

    def add_asset(self, line: int, name: str, cost: int, detail: str) -> None:
        name = self._name(line, name)
        known = (k.name for k in self.layout.assets if asset_key(name) == asset_key(k.name))
        name = next(known, name)
        if not 0 <= cost <= MAX_COST:
            self.fault(line, "sheet-score", what=name, typed=clip(str(cost), 20), limit=MAX_COST)
        elif len(self.assets) >= MAX_ASSETS:
            self.fault(line, "sheet-too-many", what=name, limit=MAX_ASSETS)
        elif name:
            detail = self.margin.layout.with_spoilers(line, detail) if detail else detail
            self.assets.append(Asset(name, cost, self._text(line, detail, MAX_DETAIL)))
            self._note_if_secret(line, name)

    def _note_if_secret(self, line: int, name: str) -> None:
        if line and self.margin.layout.is_marked_secret(line, name):
            self._marked_secret.append((line, name))

    def add_roll(self, line: int, name: str, dice: str) -> None:
        """Add a named roll, or leave it aside in a game that has none."""
        if self.layout.checked_dice is None:
            return self.leave(line, name)
        name, dice = self._name(line, name), self._text(line, dice, MAX_ROLL_TEXT)
        if fold(name) in self.stated:
            self.fault(line, "sheet-twice", what=name)
        elif len(self.rolls) >= MAX_ROLLS:
            self.fault(line, "sheet-too-many", what=name, limit=MAX_ROLLS)
        elif _NOT_A_ROLL_NAME.search(name):
            self.fault(line, "sheet-roll-name", what=name)
        elif name:
            try:
                self.rolls[name] = self.layout.checked_dice(dice)
            except Refusal as refusal:
                self.fault(line, "sheet-roll-dice", what=name, why=refusal.phrase)
        self.stated.add(fold(name))
        return None

    def finish(self) -> Reading:
        layout = self.layout
        # Rolls show these names, so they cannot be kept secret. A sheet that is all one spoiler hides none.
        for line, name in self._marked_secret if self._is_in_plain_sight and not layout.lifted else ():
            self.fault(line, "sheet-cannot-be-secret", what=name)
        located = sorted(self._faults, key=lambda fault: fault[0])
        faults = [say("on-line", line=line, text=fault) if line else fault for line, fault in located]
        if self.name is None and (title := self._likely_title()):
            self._amendments.append(title)
            faults.append(say("sheet-likely-name", name=title.meant))
        elif self.name is None:
            faults.append(say("sheet-no-name"))
        if missing := [t.code for t in layout.traits if t.code not in self.stated and t.default is None]:
            faults.append(say("sheet-missing", traits=missing, count=len(missing), example=missing[0]))
        if faults or self.name is None:
            raise UnreadableSheet(faults, self.unused, self._amendments)
        notes = [*self.notes, *self.margin.notes(self.vault.restore)]
        sheet = Sheet(
            layout.system,
            self.name,
            {trait.code: self.traits.get(trait.code, trait.default or 0) for trait in layout.traits},
            tuple(self.specialities),
            tuple(self.assets),
            {key: self.details[key] for key in layout.details if key in self.details},
            self.pairings,
            self.max_health,
            within_limits(notes),
            self.rolls,
        )
        unused = [*self.unused]
        if is_cut := list(filter(None, sheet.notes)) != list(filter(None, notes)):
            unused.insert(0, say("notes-cut", lines=MAX_NOTES, size=MAX_NOTES_SIZE))
        only_asides = self.margin.left.keys() <= self.margin.asides and not is_cut
        return Reading(
            sheet, self.max_health if self.health is None else self.health, tuple(unused), only_asides
        )

    def _likely_title(self) -> Amendment | None:
        """Return the name that the sheet's first line gives, if it is only a few words."""
        line = min(self.margin.whole, default=0)
        if line in self.margin.used or line not in self.margin.left:
            return None
        title = _SHEET_OF.sub("", bare_name(self.shown(self.margin.whole[line][0])))
        return Amendment(line, None, title) if _ONLY_NAME.fullmatch(title) and title[0].isupper() else None

    def _text(self, line: int, text: str, limit: int) -> str:
        text = tidy(self.vault.restore(text))
        self.margin.used.add(line)
        if len(text) > limit:
            self.fault(line, "sheet-too-long", typed=clip(text, 30), limit=limit)
        return text[:limit]

    def _name(self, line: int, name: str) -> str:
        # The label mark would cut the name short when it comes back from a suggestion.
        name = self._text(line, name, MAX_NAME).replace(LABEL_MARK, " - ")
        if fold(name):
            return name
        self.fault(line, "sheet-nameless")
        return ""
