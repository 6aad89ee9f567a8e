"""Other words that players use for the game's names. They are Relance's own, and not from the rulebook."""

SYNONYMS = {
    name: tuple(words.split())
    for name, words in {
        "AG": "Agilité agis agit agility",
        "CONN": "Connaissance connais connaît knowledge",
        "END": "Endurance",
        "FOR": "Force strength",
        "PER": "Perception perçois perçoit perceive",
        "IMP": "m'impose",
        "SAFA": "know-how",
        "BAT": "Combat bats bat fight melee mêlée corps_à_corps",
        "CONT": "Contrôle sang-froid self-control",
        "VIS": "vise Visée aim aims",
        "Saut": "jump leap bondis",
        "Équilibre": "balance",
        "Réflexes": "reflexes",
        "Course": "cours courir run",
        "Écoute": "listen",
        "Intimidation": "intimidate",
        "Premiers secours": "first_aid secourisme",
        "Mains nues": "main_nue unarmed bare_hands barehanded",
        "Discrétion": "me_cache se_cache stealth sneak hide",
        "Volonté": "willpower",
        "Poing": "fist punch",
        "Pied": "kick",
        "Tête": "headbutt",
        "Couteau": "knife",
        "Pistolet": "pistol gun flingue",
        "Machette": "machete",
        "Pelle": "shovel",
        "Barre à mine": "crowbar",
        "Chaîne": "chain",
        "Cocktail Molotov": "Molotov",
    }.items()
}
