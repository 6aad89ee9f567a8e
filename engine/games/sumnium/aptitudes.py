"""Sumnium Mundum's Aptitudes, suggested Spécialités and Atouts."""

from engine.sheets.model import AssetKind, Layout, Trait
from engine.text.names import fold

ID = "sumnium"
MAX_HEALTH = 6

TRAITS = (
    Trait("AG", "Agir", "traits"),
    Trait("CONN", "Connaître", "traits"),
    Trait("END", "Endurer", "traits"),
    Trait("FOR", "Forcer", "traits"),
    Trait("PER", "Percevoir", "traits"),
    Trait("IMP", "S'imposer", "traits", ("Imposer",)),
    Trait("SAFA", "Savoir-faire", "traits"),
    Trait("BAT", "Se battre", "traits", ("Battre",)),
    Trait("CONT", "Se contrôler", "traits", ("Contrôler",)),
    Trait("VIS", "Viser", "traits"),
)

SUGGESTIONS: dict[str | None, tuple[str, ...]] = {
    "AG": ("Équilibre", "Réflexes", "Saut"),
    "CONN": ("Actualité", "Informatique", "Réseau"),
    "END": ("Course", "Respiration", "Résistance"),
    "FOR": ("Lancer", "Pousser", "Tirer"),
    "PER": ("Écoute", "Observation", "Orientation"),
    "IMP": ("Argumentation", "Gestion", "Intimidation"),
    "SAFA": ("Conduite", "Mécanique", "Premiers secours"),
    "BAT": ("Armes blanches", "Armes improvisées", "Mains nues"),
    "CONT": ("Discrétion", "Maîtrise de soi", "Volonté"),
    "VIS": ("Armes à feu", "Cibler", "Lancer"),
}
SUGGESTED = tuple(name for names in SUGGESTIONS.values() for name in names)

# The longer names that some Spécialités go by, each with its short name and its Aptitude.
LONG_FORMS = {
    fold("Lancer (avec force)"): ("Lancer", "FOR"),
    fold("Lancer (avec précision)"): ("Lancer", "VIS"),
    fold("Lancer avec force"): ("Lancer", "FOR"),
    fold("Lancer avec précision"): ("Lancer", "VIS"),
    fold("Réseau (de contacts)"): ("Réseau", "CONN"),
    fold("Résistance (immunitaire)"): ("Résistance", "END"),
}

SCORE_NAMES = ("Handicapé", "Mauvais", "Médiocre", "Moyen", "Bon", "Excellent", "Génie")
LEVEL_NAMES = ("Novice", "Doué", "Compétent", "Expert")

ASSETS = (
    AssetKind("Aptitude", 5, 5, raises_budget=True),
    AssetKind("Spécialité", 5, 5, raises_budget=True),
    AssetKind("Carrière", 1, None),
    AssetKind("Contacts", 1, None),
    AssetKind("Réputation", 1, 5),
    AssetKind("J'aime l'Abysse", 1, 5),
    AssetKind("Illumination", 1, 3),
    AssetKind("Maîtrise pouvoir", 1, 3),
    AssetKind("Résistance Contrecoup", 1, 3),
    AssetKind("Toujours actif", 4, 4),
    AssetKind("Black Friday", 4, 4),
)

LAYOUT = Layout(
    system=ID,
    details=("age", "concept"),
    traits=TRAITS,
    scores=range(len(SCORE_NAMES)),
    default_score=3,
    levels=range(len(LEVEL_NAMES)),
    suggestions=SUGGESTIONS,
    assets=ASSETS,
    fixed_health=MAX_HEALTH,
)
