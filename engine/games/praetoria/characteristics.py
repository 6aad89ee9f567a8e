"""Praetoria Prima's Valeurs, Caractéristiques, Facultés and known Compétences."""

from engine.sheets.model import Layout, Trait

ID = "praetoria"

VALUES = ("Virtus", "Fides", "Pietas")
# For each Caractéristique, the Valeur whose score is its number of dice.
GOVERNED_BY = {
    "Constitution": "Virtus",
    "Dextérité": "Virtus",
    "Charisme": "Fides",
    "Relationnel": "Fides",
    "Perception": "Pietas",
    "Esprit": "Pietas",
}
FACULTIES = ("Défense", "Influence", "Volonté")
SKILLS = ("Archerie", "Artisanat", "Furtivité", "Intuition", "Médecine", "Rhétorique", "Vigilance")

ROLLABLE = (
    *(Trait(name, name, "characteristics", (name[:3].upper(),)) for name in GOVERNED_BY),
    *(Trait(name, name, "faculties") for name in FACULTIES),
)

LAYOUT = Layout(
    system=ID,
    details=("people", "archetype"),
    traits=(*(Trait(name, name, "values") for name in VALUES), *ROLLABLE),
    scores=range(21),
    default_score=0,
    levels=range(21),
    suggestions={None: SKILLS},
    pairings=dict.fromkeys(GOVERNED_BY, VALUES),
)
