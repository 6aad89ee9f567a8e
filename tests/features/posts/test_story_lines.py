"""Brackets written as a story: each is played or asked about, and none is misread."""

import random
from pathlib import Path

import pytest
from sqlalchemy import select

from bot.core.transaction import Actor
from bot.store.tables import Entry
from tests.support.rules import EXAMPLE
from tests.support.sheets import roman, sheet
from tests.support.snapshots import played_once
from tests.support.story_lines import readings, score, set_situations
from tests.support.table import controls, labels, text_of


def file_of(name):
    return Path(__file__).with_name(f"story_lines_{name}.txt")


@pytest.mark.parametrize(("name", "verdict"), [("played", "at once"), ("asked", "one tap")])
async def test_what_is_sure_is_played_and_what_is_not_is_asked_about(desk, name, verdict):
    await set_situations(desk)
    counts, details = await score(desk, file_of(name))
    assert list(counts) == [verdict], details


@pytest.mark.parametrize(
    ("name", "at_once", "within_a_tap"),
    [
        ("first", 91, 144),
        ("second", 67, 140),
        ("third", 137, 148),
        ("fourth", 118, 146),
        ("fifth", 112, 147),
        ("sixth", 128, 146),
    ],
)
async def test_no_fresh_line_is_misread_or_met_with_silence(desk, name, at_once, within_a_tap):
    await set_situations(desk)
    counts, details = await score(desk, file_of(name))
    assert not counts["misread"] + counts["silence"], [line for line in details if line[0] in "ms"]
    assert counts["at once"] >= at_once and counts["at once"] + counts["one tap"] >= within_a_tap, counts


async def test_a_negation_a_number_or_a_name_is_never_skipped(desk):
    await set_situations(desk)
    chance, tried, skipped = random.Random(1), 0, []
    rows = [
        row for name in ("played", "first", "second") for row in file_of(name).read_text("utf-8").splitlines()
    ]
    for situation, text, _ in (row.split(" | ") for row in rows if row[0] != "#"):
        found, is_asked = await readings(desk, situation, text)
        if is_asked or not found or found[0][0] == "dice" or set(text) & set('#"«'):
            continue
        for word in (chance.choice(("pas", "jamais", "not")), chance.choice("379"), "Valmont"):
            words = text.split()
            words.insert(chance.randrange(len(words) + 1), word)
            if word.lower() not in text.lower() and "capitaine" not in text.lower():
                tried += 1
                changed = " ".join(words)
                skipped += [changed] if await readings(desk, situation, changed) == (found, False) else []
    assert tried > 300 and not skipped, skipped


async def say(t, who, text, faces=""):
    return await t.run(who, "say", text=text, faces=faces)


async def checks(t, kind):
    """Return what each roll of that kind rolled, with its difficulty and its note."""

    async def read(tx):
        entries = await tx.session.scalars(select(Entry).filter_by(kind=kind).order_by(Entry.number))
        return [{**e.detail["check"], "difficulty": e.difficulty, "note": e.note} for e in entries]

    return (await t.services.read(Actor(t.guild.id), read)).value


async def fight(t, first="Maëlle", second="Tiago"):
    await t.run(t.gm, "initiative", characters=f"{first} +5, {second} -5", faces="5 " * 13 + "1 1 1")


async def test_a_bracket_that_is_not_understood_keeps_the_turn_until_it_is_answered(t):
    await fight(t)
    asked = await say(t, t.alice, "Hop. [[je fais le poirier]] [[fin]]")
    assert "BAT, contre Tiago" in labels(asked.messages[-1])[0] and not await t.log("turn")
    await t.pick(t.alice, asked.messages[-1], "reading-trait", "2")
    (check,) = await checks(t, "test")
    assert (check["trait"], check["note"]) == ("AG", "je fais le poirier")
    assert len(await t.log("turn")) == 1


async def test_what_is_no_roll_stays_as_prose_and_ends_the_turn(t):
    await fight(t)
    asked = await say(t, t.alice, "Hop. [[il pleut]] [[fin]]")
    await t.click(t.alice, asked.messages[-1], "pas un jet")
    assert "[[il pleut]]" in t.last("Hop.").content and len(await t.log("turn")) == 1
    assert not await t.log("test")


@pytest.mark.parametrize(
    ("attack", "speciality"),
    [
        ("je frappe Tiago", "Mains nues"),
        ("je frappe Tiago sans spé", None),
        ("je frappe Tiago au couteau", None),
        ("BAT contre Tiago", None),
    ],
)
async def test_an_attack_and_a_parry_in_words_take_the_speciality_that_fits(t, attack, speciality):
    await say(t, t.alice, f"Hop. [[{attack}]]")
    await say(t, t.bruno, "Non. [[je pare son couteau]]")
    assert [check.get("speciality") for check in await checks(t, "oppose")] == [speciality, "Mains nues"]


@pytest.mark.parametrize(
    "typed", ["Esquive", "j'esquive", "Agir (Esquive)", "AG + Esquive", "AG spe:Esquive"]
)
async def test_a_dodge_takes_the_speciality_of_that_name(t, typed):
    carl = t.member("carl")
    await t.paste(carl, sheet("Carl").replace("Saut", "Esquive"))
    await t.run(t.alice, "oppose", aptitude="BAT", target="Carl")
    await say(t, carl, f"Hop. [[{typed}]]")
    _, dodge = await checks(t, "oppose")
    assert (dodge["trait"], dodge["rerolls"]) == ("AG", 2)


async def test_a_gift_in_words_is_given_and_not_used(t):
    await t.run(t.gm, "rules import", file=("r.toml", EXAMPLE.encode()))
    await t.run(t.gm, "give", characters="Maëlle", what="Potion")
    await say(t, t.alice, "Tiens. [[je donne une Potion à Tiago]]")
    moves = [entry["detail"] for entry in await t.log("ledger")]
    assert sorted(move["amount"] for move in moves if move["why"] == "gift") == [-1, 1]
    assert not await t.log("used")


async def test_a_raised_difficulty_is_no_bonus(t):
    await t.run(t.alice, "test", aptitude="SAFA", diff="2+1")
    await t.run(t.gm, "ask", aptitude="SAFA diff:2+1", characters="Tiago")
    await t.run(t.bruno, "answer")
    assert [(check["dice"], check["difficulty"]) for check in await checks(t, "test")] == [(4, 3), (4, 3)]


async def test_a_recovery_asks_for_its_speciality_before_the_attempt_is_spent(t):
    carl = t.member("carl")
    await t.paste(carl, sheet("Carl").replace("Saut (AG)", "Résistance (END)"))
    await t.run(t.gm, "damage", target="Carl", amount=2)
    asked = await t.run(carl, "heal")
    assert labels(asked.message)[:2] == ["Résistance", "Sans Spécialité"] and not await t.log("heal")
    await t.click(carl, asked.message, "Résistance")
    assert [check["rerolls"] for check in await checks(t, "heal")] == [2]


async def test_agir_plus_imposer_leads_to_initiative(t):
    asked = await t.run(t.gm, "test", aptitude="AGIR+IMP", character="Maëlle")
    opened = await t.click(t.gm, asked.message, "initiative")
    assert not opened.text.startswith("⚠️") and controls(opened.message)


@pytest.mark.parametrize(
    ("typed", "dice"), [("Maëlle -1D, Tiago", 7), ("Maëlle (-1), Tiago", 7), ("Maëlle Tiago", 8)]
)
async def test_a_list_of_fighters_as_it_is_typed(t, typed, dice):
    await t.run(t.gm, "initiative", characters=typed)
    assert sorted(check["dice"] for check in await checks(t, "initiative")) == [dice, 8]


@pytest.fixture
@played_once
async def rome(empty):
    await empty.paste(empty.alice, roman("Brennos"))
    await empty.paste(empty.bruno, roman("Tullius").replace("Vigilance", "Esquive"))
    return empty


@pytest.mark.parametrize(
    ("typed", "threshold"),
    [
        ("Dextérité 7 + Artisanat 5 diff 15", 15),
        ("Dextérité + Artisanat seuil de difficulté 15", 15),
        ("Dextérité + Artisanat + 1D10 = 15", 15),
        ("Dextérité spe:Artisanat diff:15+2", 17),
    ],
)
async def test_a_roman_test_as_the_game_writes_it(rome, typed, threshold):
    await rome.run(rome.alice, "test", aptitude=typed)
    await say(rome, rome.alice, f"Hop. [[{typed}]]", faces="6 5")
    rolled = [(check["bonus"], check["difficulty"]) for check in await checks(rome, "test")]
    assert rolled == [(12, threshold)] * 2 and f"marge +{18 - threshold}" in text_of(rome.last("Hop."))


async def test_free_dice_keep_the_threshold_that_they_were_typed_with(rome):
    asked = await rome.run(rome.alice, "test", aptitude="1d10+12 diff:15")
    await rome.click(rome.alice, asked.message, "1d10+12", faces="2")
    assert [entry["outcome"] for entry in await rome.log("free")] == ["failure"]


@pytest.mark.parametrize(("typed", "trait"), [("Défense", "Défense"), ("Dextérité + Esquive", "Dextérité")])
async def test_a_roman_answers_an_attack_in_a_post(rome, typed, trait):
    await rome.run(rome.alice, "oppose", aptitude="Dextérité", target="Tullius")
    await say(rome, rome.bruno, f"Hop. [[{typed}]]")
    assert [check["trait"] for check in await checks(rome, "oppose")] == ["Dextérité", trait]


async def test_a_gm_chooses_what_a_roman_with_no_such_score_opposes(rome):
    await rome.run(rome.gm, "npc", name="Esclave", stats="Perception 5")
    await say(rome, rome.alice, "Hop. [[Dextérité + Artisanat contre l'Esclave]]")
    assert not await rome.log("oppose")
    await rome.run(rome.gm, "answer", aptitude="Perception")
    assert [check["trait"] for check in await checks(rome, "oppose")] == ["Dextérité", "Perception"]


async def test_among_romans_a_new_character_is_roman_and_scores_may_be_abbreviated(rome):
    await rome.run(rome.gm, "npc", name="Garde", health=10)
    short = roman("Livia")
    for name in ("Constitution", "Dextérité", "Charisme", "Relationnel", "Perception", "Esprit"):
        short = short.replace(name, name[:3].upper())
    await rome.paste(rome.member("carl"), short)
    await rome.run(rome.gm, "initiative", characters="Garde, Livia")
    assert sorted(check.get("bonus", 0) for check in await checks(rome, "initiative")) == [0, 7]
