"""The labels of a game's sheets, such as `Nom :` or `Spécialités`, and finding them in a line."""

import re
from collections.abc import Collection, Iterable, Mapping

from engine.sheets.reading.cleaning import (
    ARROW,
    SEPARATORS,
    SheetLine,
    has_content,
    lower_unaccented,
    names_pattern,
    without_markup,
)
from engine.sheets.reading.scores import ScoreReader
from engine.text.names import fold

FIELDS = {
    "name": (
        *("Nom", "Name", "Nom du personnage", "Nom du perso", "Nom complet", "Personnage", "Full name"),
        *("Nom et prénom", "Prénom et nom", "Nom/Prénom", "Prénom/Nom", "Nom de famille", "Patronyme"),
        *("Last name", "Family name", "Surname", "Character name"),
    ),
    "first_name": ("Prénom", "Prénoms", "First name"),
    "health": ("Santé", "Health", "PV", "Points de vie", "Points de santé"),
}
# The key of the sections that sheets often have and that no rule reads, such as Histoire.
OTHER = "other"
# These labels are usually followed by a number, so they can look like a skill and its level.
_NUMBER_LABELS = (
    *("Âge", "XP", "PX", "Exp", "Expérience", "Points d'expérience", "Niveau", "Level", "Taille", "Poids"),
    *("Argent", "Or", "Bourse", "Pièces", "Sesterces", "Deniers", "Crédits", "Mana", "Armure", "Initiative"),
)
_MAY_BE_SKILLS = ("initiative", "armure", "taille", "mana")
# These labels are usually followed by text. One followed by only a number is the name of a skill.
_TEXT_LABELS = (
    *(
        "Équipement",
        "Inventaire",
        "Matériel",
        "Objets",
        "Possessions",
        "Armes",
        "Arme",
        "Histoire",
        "Background",
    ),
    *("Biographie", "Description", "Apparence", "Physique", "Caractère", "Personnalité", "Notes", "Pouvoirs"),
    *("Pouvoir", "Sexe", "Genre", "Race", "Métier", "Profession", "Origine", "Surnom", "Pseudo", "Joueur"),
    *("Langues", "Relations", "Qualités", "Défauts", "Divers", "Equipment", "Inventory", "Gear"),
)
_UNKNOWN_LABEL = re.compile(r"[^\W\d_][^:=\d()\[\],;/|►]{0,40}?(?= ?[:=])")


def _label_key(label: str) -> str:
    """Return the key that compares spellings of a label, such as `Nom & prénom` and `Nom et prénom`."""
    return fold(label).replace("/", "").replace("&", "et")


def is_other_label(text: str) -> bool:
    """Return whether a text is a common label that no rule reads, such as Histoire or Inventaire."""
    return fold(text) in map(fold, (*_NUMBER_LABELS, *_TEXT_LABELS))


class SheetLabels:
    """The labels of one game's sheets: its `fields`, such as the age, and the headings of its `sections`.

    `item` is a regex for what marks a list item, such as `2R`, and `also_items` are headings that may also be
    an item's name. `known` has the specialities and assets that the game lists. `taken` has the folded names
    of the game's own scores, such as Pouvoir, which are then not labels.
    """

    def __init__(
        self,
        scores: ScoreReader,
        fields: Mapping[str, tuple[str, ...]],
        sections: Mapping[str, tuple[str, ...]],
        item: str = "(?!)",
        also_items: tuple[str, ...] = (),
        known: Iterable[str] = (),
        taken: Collection[str] = (),
    ) -> None:
        self.scores = scores
        self.sections = {*sections, OTHER}
        named = {OTHER: (*_NUMBER_LABELS, *_TEXT_LABELS), **FIELDS, **fields, **sections}
        named = {key: tuple(n for n in labels if fold(n) not in taken) for key, labels in named.items()}
        self._keys = {_label_key(label): key for key, labels in named.items() for label in labels}
        self.item = re.compile(item)
        self.also_items = {fold(label) for label in also_items}
        self._known = re.compile(rf"(?<![a-z]){names_pattern(known) if known else '(?!)'}(?![a-z])")
        self._trait = re.compile(rf"(?<![a-z]){scores.pattern}")
        labels = names_pattern(label for labels in named.values() for label in labels).replace(
            "et[", "(?:et|&)["
        )
        self.label = re.compile(
            rf"(?<![^\W_])(?P<mark>[*_`]?)(?:(?:mes|les|my) )?(?P<label>{labels})(?:\(s\))?(?![^\W_]|['-]\w)"
            rf"(?P=mark)?(?: ?\([^()]{{0,40}}\))?[\]»]?(?P<link> ?[:={ARROW}\t|;,»](?P=mark)?| - )? ?"
        )

    def key_of(self, label: str) -> str | None:
        """Return the key of the field or section that a label names, or None if it is not a label."""
        return self._keys.get(_label_key(label))

    def mentions_game_term(self, text: str) -> bool:
        """Return whether a text names a trait, or a speciality or asset that the game lists."""
        lowered = lower_unaccented(text)
        return bool(self._known.search(lowered) or self._trait.search(lowered))

    def leading_label(self, text: str) -> str | None:
        """Return the few words before a colon or `=` that start the text, even unknown ones, or None."""
        found = _UNKNOWN_LABEL.match(without_markup(text[:80]))
        return found[0] if found and len(found[0].split()) <= 5 else None

    def labels_in(self, line: SheetLine, section: str | None) -> list[re.Match[str]]:
        lowered = lower_unaccented(line.text)
        is_item = bool(self.item.search(lowered))
        labels: list[re.Match[str]] = []
        after_field = False
        for found in self.label.finditer(lowered):
            key = self.key_of(found["label"])
            if key is None or lowered[max(found.start() - 6, 0) : found.start()] == "total ":
                continue
            spot = _Spot(lowered, found)
            if key == OTHER:
                # `Mêlée 5, Initiative 2`: in a list, it is one more item.
                is_listed = section not in (None, OTHER, "traits") and not (spot.first or spot.colon)
                is_item_too = is_listed and fold(found["label"]) in _MAY_BE_SKILLS
                accepted = not is_item_too and self._opens_other(spot, after_field)
            elif key in self.sections:
                accepted = self._opens_section(spot, section, line.bulleted and not line.titled)
            elif key in ("health", "age") and not spot.colon:
                numbered = spot.rest[:1].isdigit() and not self.item.match(spot.rest)
                accepted = numbered and (spot.apart or after_field)
            else:
                # "Nom de scène : …" is another label, not a name.
                plain = spot.first and not is_item and not line.bulleted and found["label"] != "personnage"
                plain = plain and not (self.leading_label(spot.rest) and not self.label.search(spot.rest))
                accepted = (spot.linked and spot.apart) or plain or (spot.colon and after_field)
            if accepted:
                labels.append(found)
                after_field = key not in self.sections or key == OTHER
                section = key if key in self.sections else section
        return labels

    def _opens_section(self, spot: "_Spot", section: str | None, bulleted: bool) -> bool:
        heading = spot.apart and (spot.linked or spot.first or not spot.rest)
        heading = heading or (spot.colon and not spot.before.endswith(("us", "(")))
        if fold(spot.found["label"]) not in self.also_items:
            return heading
        priced = re.search(r"\d ?pat\b", spot.found[0] + spot.rest) or spot.rest[:1] == "5"
        in_list = section == "assets" and (bulleted or not spot.first or not spot.linked)
        return heading and not priced and not in_list

    def _opens_other(self, spot: "_Spot", after_field: bool) -> bool:
        cell = re.split(r"[,;/|]", spot.rest)[0]
        if self.item.search(spot.found[0] + cell) or self._trait.search(
            spot.found[0][len(spot.found["label"]) :]
        ):
            return False
        if fold(spot.found["label"]) in map(fold, _NUMBER_LABELS):
            # "Conduite (SAFA) : niveau 2" gives a level.
            is_level = spot.found["label"] in ("niveau", "level") and not (spot.first or after_field)
            if not is_level and spot.apart and spot.rest[:1].isdigit():
                return not is_level
        elif re.fullmatch(r"\d{1,2} ?", cell):
            return False
        heading = spot.first and not has_content(spot.rest)
        return heading or (
            spot.colon and (spot.first or after_field or (spot.apart and spot.before[-1:] != "-"))
        )


class _Spot:
    """What stands around a word that may be a label."""

    def __init__(self, lowered: str, found: re.Match[str]) -> None:
        self.found = found
        self.before = lowered[max(found.start() - 3, 0) : found.start()].rstrip(" ")
        self.rest = lowered[found.end() : found.end() + 80]
        self.first = found.start() <= 40 and not has_content(lowered[: found.start()])
        self.apart = self.first or self.before[-1:] in (*SEPARATORS, "-", ".")
        self.linked = bool(found["link"]) and (self.first or found["link"] != ",")
        self.colon = ":" in (found["link"] or "")
