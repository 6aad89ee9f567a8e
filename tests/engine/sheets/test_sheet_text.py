import json
import re
import unicodedata
from dataclasses import replace

import pytest

from engine.errors import Refusal
from engine.formats.json_sheet import to_json
from engine.sheets.model import Asset, Speciality
from engine.sheets.reading.decoding import decode
from engine.shipped import read_sheet
from tests.engine.shipped_games import read_stats
from tests.support.sheets import SCORES, roman, sheet

CLEAN = sheet("Noé d'Ys")
EXPECTED = {
    "format": 1,
    "system": "sumnium",
    "name": "Noé d'Ys",
    "age": "41 ans",
    "concept": "Vigie, calme et curieuse",
    "traits": {
        "AG": 5,
        "CONN": 3,
        "END": 4,
        "FOR": 3,
        "PER": 4,
        "IMP": 3,
        "SAFA": 4,
        "BAT": 4,
        "CONT": 2,
        "VIS": 3,
    },
    "specialities": [
        {"name": "Saut", "trait": "AG", "level": 2},
        {"name": "Mains nues", "trait": "BAT", "level": 1},
        {"name": "Premiers secours", "trait": "SAFA", "level": 1},
        {"name": "Intimidation", "trait": "IMP", "level": 1},
    ],
    "assets": [
        {"name": "Carrière", "cost": 3, "detail": "(Marine) - SAFA Voiles, CONN Marées"},
        {"name": "Réputation", "cost": 2},
    ],
    "health": 6,
}
TRAITS = EXPECTED["traits"]
NAMES = ["Agir", "Connaître", "Endurer", "Forcer", "Percevoir", "S’imposer", "Savoir faire", "Se battre"]
NAMES = dict(zip(TRAITS, [*NAMES, "Se contrôler", "Viser"], strict=True))


def scores(form, joint):
    return CLEAN.replace(
        SCORES, joint.join(form.format(c=c, l=c.lower(), n=NAMES[c], v=v) for c, v in TRAITS.items())
    )


def specialities(form):
    return re.sub(r"- ([\w ]+) \((\w+)\) ► (\d)R", form, CLEAN)


def row(cells, joint):
    return joint.join(map(str, cells))


WRITINGS = {
    "community": CLEAN,
    "json": json.dumps(EXPECTED),
    "json in a code block": f"```json\n{json.dumps(EXPECTED, indent=1)}\n```",
    "phone": scores("{l} {v}", ", ")
    .replace("Nom :", "nom")
    .replace(" | ", "\n")
    .replace("Spécialités :\n", "spé: "),
    "markdown": scores("> **{n}** : {v}D", "\n")
    .replace("Nom :", "# Ma fiche\n**Nom :**")
    .replace("Atouts :", "__**ATOUTS**__"),
    "italics": scores("*{c}* : `{v}`", " · ").replace("Nom :", "_Nom :_").replace("Concept :", "*Concept* :"),
    "name and code": scores("• {n} ({c}) = {v}", "\n"),
    "no separator": scores("{c}{v}", " "),
    "dashes": scores("{c} - {v}", " - "),
    "numbered": scores("1. {n} ..... {v}", "\n"),
    "number first": scores("{v}D en {n}", " ; "),
    "level names": scores("{c} : {v}D (Bon)", "\n"),
    "emoji": scores("⚔️ {c} ➡️ {v}\ufe0f\u20e3 <:de:123>", "\n")
    .replace("Nom", "📛 Nom")
    .replace("\n- ", "\n🔹 "),
    "tab rows": scores("{n}\t{c}\t{v}", "\n").replace(" ► ", "\t").replace(" | ", "\n").replace(" : ", "\t"),
    "tab columns": CLEAN.replace(
        SCORES + " /// TOTAL = 35", row(TRAITS, "\t") + "\n" + row(TRAITS.values(), "\t")
    ),
    "table": CLEAN.replace(
        SCORES + " /// TOTAL = 35", f"|{row(TRAITS, '|')}|\n|--|--|\n|{row(TRAITS.values(), ' | ')}|"
    ),
    "csv": scores('"{c}";"{v}"', "\n").replace(" /// TOTAL = 35", "\nTOTAL;35"),
    "coloured code block": "```ansi\n" + scores("\x1b[1;32m{c}\x1b[0m {v}", ", ") + "```",
    "words after the last score": scores("{l} {v}", ", ").replace(" /// TOTAL = 35", " et voilà"),
    "decorated headings": CLEAN.replace("Aptitudes :", "=== APTITUDES ===").replace("Atouts :", "[ ATOUTS ]"),
    "bracketed codes": scores("[{c}] {v}", " ").replace("TOTAL = 35", "Total Aptitudes : 35/35D"),
    "score under its name": scores("{n}\n{v}", "\n").replace(" /// TOTAL = 35", ""),
    "first name apart": CLEAN.replace("Nom : Noé d'Ys", "Nom : d'Ys | Prénom : Noé"),
    "both names": CLEAN.replace("Nom :", "Nom / Prénom :"),
    "signs": CLEAN.replace("2R\n", "+2R\n").replace("► 2PAt", "x2"),
    "another list": CLEAN + "Inventaire :\n- Corde 2",
    "code block": f"```text\n{CLEAN}```",
    "chatter": f"Nom d'un chien, enfin ! I play for 3 hours\n{CLEAN}\nLe soir, je vis 2 rues plus loin, 18",
    "typography": CLEAN.replace(" :", "\u202f:")
    .replace("'", "’")
    .replace("\n", "\r\n")
    .replace(" ►", "\u00a0►"),
    "decomposed accents": "\ufeff" + unicodedata.normalize("NFD", CLEAN),
    "sections reversed": "\n\n".join(reversed(CLEAN.split("\n\n"))),
    "no headings": re.sub(r"(?m)^(Aptitudes|Spécialités|Atouts) :$", "", CLEAN),
    "value under its label": CLEAN.replace("Nom : ", "Nom :\n").replace(" | ", "\n"),
    "headings with budgets": CLEAN.replace("Atouts :", "Atouts (5 PAt) :").replace(
        "Spécialités :", "Spécialités (30 pts)"
    ),
    "bonus": CLEAN.replace("- Réputation ► 2PAt", "* Bonus Réputation (2PAt)"),
    "speciality alone": specialities(r"\1 \3r"),
    "speciality after its code": specialities(r"\2 : \1 \3R"),
    "speciality in cells": specialities(r"\1\t\2\t\3"),
    "speciality with its price": specialities(r"- \1 [\2] : \3R (5 pts)"),
    "speciality level first": specialities(r"- \3R \1 (\2)"),
    "speciality in one bracket": specialities(r"- \1 (\2, \3R)"),
}


@pytest.mark.parametrize("kind", WRITINGS)
def test_every_way_of_writing_gives_the_same_character(kind):
    reading = read_sheet(WRITINGS[kind])
    assert to_json(replace(reading.sheet, notes=()), reading.health) == EXPECTED
    assert bool(reading.unused) == (
        kind in ("markdown", "chatter", "another list", "words after the last score")
    )


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"])
def test_encodings(encoding):
    text = CLEAN.replace("►", ":").replace("'", "’")
    assert to_json(read_sheet(decode(text.encode(encoding))).sheet, 6) == EXPECTED


def faults(text):
    with pytest.raises(Refusal) as refused:
        read_sheet(text)
    return [
        (f.values["line"], f.values["text"].key) if f.key == "on-line" else f.key
        for f in refused.value.details
    ]


def test_all_faults_come_at_once_by_line():
    text = "Nom : Ugo\nAG 4, CONN: ?, END 5, FOR 4, PER 3, IMP 2, SAFA 4, BAT 3, BAT 5, CONT 3"
    text += "\nLancer 1R\nNage (END) 4R"
    assert faults(text) == [
        (2, "sheet-not-number"),
        (2, "sheet-twice"),
        (3, "sheet-which-trait"),
        (4, "sumnium-sheet-level"),
        "sheet-missing",
    ]


@pytest.mark.parametrize(
    ("old", "new", "key"),
    [
        ("AG: 5", "AG: 3,5", "sheet-not-number"),
        ("AG: 5", "AG: 4+1", "sheet-two-numbers"),
        ("AG: 5", "AG: -1", "sheet-score"),
        ("AG: 5", "AG: 55", "sheet-score"),
        ("AG: 5", "Agir (BAT): 5", "sheet-two-traits"),
        ("Saut (AG) ► 2R", "Saut (AG)", "sumnium-sheet-no-level"),
        ("Saut (AG) ► 2R", "Tricot ► 2R", "sheet-no-trait"),
        ("Réputation ► 2PAt", "Réputation", "sumnium-sheet-no-cost"),
        ("Atouts :", "Nom : Autre\nAtouts :", "sheet-field-twice"),
        ("Noé d'Ys", "Noé, d'Ys", "name-has-comma"),
    ],
)
def test_nothing_is_guessed(old, new, key):
    assert [fault[1] for fault in faults(CLEAN.replace(old, new))] == [key]


def test_json_is_checked_like_text():
    assert faults(json.dumps(EXPECTED | {"name": ""})) == ["name-empty"]
    assert faults(json.dumps(EXPECTED | {"format": 2})) == ["json-format"]
    assert faults(json.dumps(EXPECTED | {"health": 7, "traits": TRAITS | {"AG": True}})) == [
        "sheet-not-number",
        "sheet-health",
    ]
    assert faults('{"name":\n?}') == [(2, "json-broken")]


def test_long_forms_inventions_and_atouts_named_like_headings():
    text = f"""Nom : Ugo\n{SCORES}\nSpé : Lancer (avec force) 1R, Lancer (avec précision) 1R
Savoir viser (VIS) 1R
Santé publique (CONN) 1R
Atouts :
Spécialité : 5 PAt\n- Aptitude\nBlack Friday\n- Chat porte-bonheur (noir) 1"""
    read = read_sheet(text).sheet
    assert [(s.name, s.trait) for s in read.specialities] == [
        ("Lancer", "FOR"),
        ("Lancer", "VIS"),
        ("Savoir viser", "VIS"),
        ("Santé publique", "CONN"),
    ]
    assert read.assets == (
        Asset("Spécialité", 5),
        Asset("Aptitude", 5),
        Asset("Black Friday", 4),
        Asset("Chat porte-bonheur", 1, "(noir)"),
    )


@pytest.mark.parametrize(
    "name", ["_Zoé_", "*Max", "||Ombre||", "`code`", "[a](b)", "@everyone", "<@&1>", "=1+x"]
)
def test_odd_names_are_kept_as_typed(name):
    assert read_sheet(sheet(name)).sheet.name == name


@pytest.mark.parametrize(
    "rewrite",
    [
        lambda text: text.replace(" / ", "\n- "),
        lambda text: re.sub(r"(\w+) (\d)", r"**\1** : \2", text),
        lambda text: re.sub(r" (\d)", r"\t\1", text).replace(" / ", "\n"),
        lambda text: (
            "Ave !\n" + text.replace("Dextérité", "DEXTERITE").replace(" / ", ", ").replace("\n", "\r\n")
        ),
    ],
)
def test_roman_sheets_are_recognised_however_written(rewrite):
    clean = read_sheet(roman("Brennos", "Santé : 10")).sheet
    assert (clean.system, clean.max_health, clean.traits["Dextérité"]) == ("praetoria", 10, 7)
    assert clean.specialities == (Speciality("Artisanat", None, 5), Speciality("Vigilance", None, 3))
    assert read_sheet(rewrite(roman("Brennos", "Santé : 10"))).sheet == clean


def test_one_line_stats():
    guard = read_stats("Garde", "BAT 4, AG 2, Krav-Maga (BAT) 2R", None, None).sheet
    assert (guard.traits["BAT"], guard.traits["AG"], guard.traits["VIS"]) == (4, 2, 3)
    assert guard.specialities == (Speciality("Krav-Maga", "BAT", 2),)
    sentry = read_stats("Vigile", "Perception 6, Pietas 2, Pugilat 3", None, 8).sheet
    assert (sentry.system, sentry.max_health, sentry.specialities[0].name) == ("praetoria", 8, "Pugilat")
    with pytest.raises(Refusal, match="stats-unread"):
        read_stats("Garde", "BTA 4", None, None)


@pytest.mark.parametrize(
    ("data", "key"),
    [
        (b"\x89PNG\r\n", "picture"),
        (b"%PDF-1.7", "pdf"),
        (b"PK\x03\x04", "not-text"),
        (b"a" * 65537, "too-large"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_files_that_are_no_sheet(data, key):
    with pytest.raises(Refusal, match=key):
        decode(data)


def test_an_empty_file_is_an_empty_text():
    assert decode(b"") == ""
