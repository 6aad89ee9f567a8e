from functools import cache

from engine.shipped import read_sheet

SCORES = "AG: 5 / CONN: 3 / END: 4 / FOR: 3 / PER: 4 / IMP: 3 / SAFA: 4 / BAT: 4 / CONT: 2 / VIS: 3"


def sheet(name, scores=SCORES):
    return f"""Nom : {name} | Age : 41 ans | Concept : Vigie, calme et curieuse

Aptitudes :
{scores} /// TOTAL = 35

Spécialités :
- Saut (AG) ► 2R
- Mains nues (BAT) ► 1R
- Premiers secours (SAFA) ► 1R
- Intimidation (IMP) ► 1R
= TOTAL 30pts (1R = 5pts, 2R = 15pts, 3R = 30pts)

Atouts :
- Carrière (Marine) - SAFA Voiles, CONN Marées ► 3PAt
- Réputation ► 2PAt
= TOTAL 5PAt
"""


@cache
def reading_of(name, scores=SCORES):
    """Return the usual sheet with this name and these scores, read only once for all the tests."""
    return read_sheet(sheet(name, scores))


def roman(name, more=""):
    return f"""Nom : {name} | Peuple : Gaulois | Archétype : Bellator
Valeurs : Virtus 2 / Fides 1 / Pietas 1
Caractéristiques : Constitution 6 / Dextérité 7 / Charisme 3 / Relationnel 4 / Perception 6 / Esprit 4
Compétences : Artisanat 5 / Vigilance 3
Facultés : Défense 5 / Influence 2 / Volonté 6
{more}"""
