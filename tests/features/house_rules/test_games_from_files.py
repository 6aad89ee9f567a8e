"""A game from a file, through the whole bot."""

import json
import re
import subprocess
import sys

import pytest

from bot.client.client import Options
from tests.support.games import ABYSSES, MODELS, diver
from tests.support.sheets import sheet
from tests.support.snapshots import played_once
from tests.support.table import labels, text_of


@pytest.fixture
def options():
    return Options(shard_count=1, inline_rolls=True)


async def send(t, text, who=None):
    return await t.run(who or t.gm, "rules import", file=("jeu.toml", text.encode()))


async def exported(t, **options):
    return (await t.file((await t.run(t.gm, "rules export", **options)).message)).decode()


async def post(t, who, text, faces=""):
    t.dice.load(faces)
    await who.send(t.channel, text)
    await t.env.settle()
    return "\n".join(map(text_of, t.posts()[-3:]))


@pytest.fixture
@played_once
async def deep(empty):
    assert "est **Abysses**" in await send(empty, ABYSSES)
    assert "peut jouer" in await empty.paste(empty.alice, diver("Ondine"))
    await empty.paste(empty.bruno, diver("Nérée", 40))
    return empty


@pytest.mark.parametrize(
    ("line", "faces", "said", "outcome"),
    [
        ("FOR", "50", "Réussite", "success"),
        ("Force", "51", "Échec", "failure"),
        ("FOR", "20", "Coup d'éclat", "exceptional"),
        ("Bibliothèque facile +10", "96", "Maladresse", "critical"),
        ("plongée diff:difficile", "26", "pour 25 ou moins", "failure"),
        ("FOR diff:-20 avantage", "90 30", "2d100kl1 ≤ 30 (avantage)", "success"),
        ("Pouvoir avec l'avantage, difficulté -10", "70 51", "pour 50 ou moins", "failure"),
    ],
)
async def test_a_test_by_name(deep, line, faces, said, outcome):
    assert said in await deep.run(deep.alice, "test", faces, aptitude=line)
    (logged,) = await deep.log("test")
    rolled = list(map(int, faces.split()))
    assert (logged["outcome"], logged["score"], logged["faces"]) == (outcome, min(rolled), rolled)


@pytest.mark.parametrize(
    ("line", "why"),
    [
        ("Plognée", "Que désigne"),
        ("Cuisine", "ne se lance pas"),
        ("FOR spe:Plongée", "se lance seule"),
        ("FOR désavantage", "pas de règle de désavantage"),
        ("FOR rerolls:1", "ne relance pas"),
        ("FOR diff:ardu", "facile, difficile"),
    ],
)
async def test_what_the_game_lacks_is_refused(deep, line, why):
    answer = await deep.run(deep.alice, "test", aptitude=line)
    assert answer.private and why in answer and not await deep.log("test")


async def test_a_fight_with_wounds_orders_and_rest(deep):
    t = deep
    await t.run(t.gm, "npc", name="Profond", stats="FOR 30", health=4)
    await t.run(t.gm, "initiative", "10 10", characters="Ondine, Profond")
    said = await post(t, t.alice, "[[j'attaque Profond avec mon couteau]]", "70 80")
    assert "Deux échecs" in said and await t.health("Profond") == 4
    await t.run(t.gm, "orders", character="Profond", aptitude="FOR")
    await t.run(t.alice, "character defence", auto=True)
    await t.run(t.alice, "scene done", "5 60 3")
    assert await t.health("Ondine") == 7
    await t.run(t.gm, "undo")
    assert await t.health("Ondine") == 10
    await t.run(t.gm, "scene end")
    await t.run(t.gm, "health", target="Ondine", value=0)
    assert (await t.run(t.alice, "test", aptitude="FOR")).refused("hors de combat")
    await t.wait(49)
    assert await t.health("Ondine") == 2 and "Réussite" in await t.run(t.alice, "test", "40", aptitude="FOR")


async def test_a_confrontation_compares_results_before_margins(deep):
    await deep.run(deep.alice, "oppose", aptitude="Bibliothèque +40", target="Nérée")
    assert "**Nérée** l'emporte" in await deep.run(deep.bruno, "answer", "96 95")


async def test_a_rival_rolls_an_invented_skill_untrained(deep):
    await deep.run(deep.gm, "npc", name="Profond", stats="FOR 30")
    said = await deep.run(deep.alice, "oppose", "40 1", aptitude="Plongée", target="Profond")
    assert "**Ondine** l'emporte" in said and "1d100 ≤ 0" in said


async def test_effects_and_items_add_to_the_score(deep):
    rules = '[effects.Peur]\ndice = -10\non = ["Bibliothèque"]\n[items.Harpon]\nweapon = "2d6"\ndice = 5\n'
    assert "règles maison changent" in await send(deep, 'game = "abysses"\n' + rules)
    await deep.run(deep.gm, "effect add", target="Ondine", name="Peur")
    await deep.run(deep.gm, "give", characters="Ondine", what="Harpon")
    assert "≤ 60" in await deep.run(deep.alice, "test", "1", aptitude="Bibliothèque")
    await deep.run(deep.alice, "oppose", aptitude="FOR", target="Nérée", weapon="Harpon")
    blow = await deep.run(deep.bruno, "answer", "55 90 3 4")
    assert "≤ 55" in blow and "7 blessures" in blow
    assert "[roll]" in await exported(deep) and "Harpon" in await exported(deep)


async def test_odds_give_each_outcome(deep):
    answer = await deep.run(deep.alice, "odds", aptitude="FOR", diff="facile")
    for row in ("70,00 %** facile", "40,00 %** Coup d'éclat", "30,00 %** Réussite", "5,00 %** Maladresse"):
        assert row in answer
    assert answer.message.attachments[0].filename == "odds.png"
    assert "50,00 %" in await deep.run(deep.gm, "ask", aptitude="FOR", characters="Ondine, Nérée")
    await deep.run(deep.alice, "answer", "99")
    assert "Maladresse" in text_of(deep.last("Jet demandé"))


async def test_a_roll_too_costly_for_odds_still_rolls(empty):
    t = empty
    await send(t, 'game = "gros"\n[traits]\nForce = { max = 3 }\n[roll]\ndice = "Nd100"\ndifficulty = 100')
    await t.paste(t.alice, "Nom : Ada\nForce 3")
    assert (await t.run(t.alice, "odds", aptitude="Force +60")).refused("Il se lance quand même")
    assert "63d100" in await t.run(t.alice, "test", aptitude="Force +60")
    assert "de chances" not in await t.run(t.gm, "ask", aptitude="Force +60", characters="Ada")
    assert "1 jet" in await t.run(t.alice, "luck")


async def test_old_rolls_read_the_same_and_misfits_are_kept(deep):
    t = deep
    await t.run(t.alice, "test", "99", aptitude="FOR", secret=True)
    changed = ABYSSES.replace("Maladresse", "Désastre").replace(
        'POU = { name = "Pouvoir"', 'ESP = { name = "Esprit"'
    )
    said = await send(t, changed.replace('trait = "POU"', 'trait = "ESP"'))
    assert "Ondine : il lui manque ESP" in said
    assert "Maladresse" in await t.run(t.alice, "reveal", number=4) and "Maladresse" in await t.run(
        t.gm, "history"
    )
    assert "n'est pas sur la fiche" in await t.run(t.alice, "test", "5", aptitude="ESP")
    assert "ESP **—**" in await t.run(t.alice, "character show")
    opened = await t.run(t.alice, "character edit")
    assert "POU 60" in opened.result.modal["components"][0]["component"]["value"]
    await t.run(t.gm, "undo")
    assert "≤ 60" in await t.run(t.alice, "test", "5", aptitude="POU")


async def test_a_game_is_removed_only_once_nobody_plays_it(deep):
    t = deep
    await t.run(t.alice, "test", "99", aptitude="FOR")
    assert (await t.run(t.gm, "rules remove", game="abysses")).refused("jouent encore")
    assert (await t.run(t.gm, "undo")).refused("jouent encore")
    assert (await t.run(t.gm, "rules remove", game="sumnium")).refused("ne se retire pas")
    for who in (t.alice, t.bruno):
        await t.run(who, "character delete", character="Ondine" if who is t.alice else "Nérée", confirm=True)
    assert (await t.run(t.alice, "rules remove", game="abysses")).refused("MJ")
    assert "ne se joue plus" in await t.run(t.gm, "rules remove", game="Abysses")
    await t.restart()
    assert "Maladresse" in await t.run(t.gm, "history") and "aucun en particulier" in await t.run(
        t.gm, "setup"
    )
    assert "Je ne vois pas de fiche" in await t.paste(t.alice, diver("Ondine"))
    await t.run(t.gm, "undo")
    assert "**Abysses**" in await t.run(t.gm, "setup")


async def test_a_faulty_file_changes_nothing_and_names_each_line(deep):
    before = await exported(deep)
    faulty = ABYSSES.replace("under", "undr").replace('"critical"', '"crit"').replace("1d4+1", "1dx")
    said = await send(deep, faulty.replace("[30, inf]", "[30, 2]"))
    assert re.findall(r"Ligne (\d+)", said.text) == ["16", "23", "27", "40"]
    assert (await send(deep, ABYSSES, deep.alice)).refused("MJ")
    assert (await send(deep, 'game = "abyss"\n[items.Corde]')).refused("n'a pas de jeu")
    assert await exported(deep) == before and "Rien ne change" in await send(deep, before)


async def test_a_games_words_stay_text(empty):
    t, odd = empty, "**@everyone** <@1> [a](http://b)"
    game = (
        ABYSSES.replace('"Abysses"', f'"{odd}"').replace('"Force"', f'"F {odd}"').replace("Maladresse", odd)
    )
    since = t.mark()
    said = [await send(t, game), await t.paste(t.alice, "Nom : Ada\nFOR 5, POU 20")]
    said += [await t.run(t.alice, "test", "99", aptitude="FOR"), await t.run(t.alice, "odds", aptitude="FOR")]
    said += [await t.run(t.alice, name) for name in ("character show", "history", "luck", "heal")]
    said.append(await t.run(t.alice, "help", topic="test"))
    assert all("everyone" in answer for answer in said) and not t.pinged(since)
    assert not [answer for answer in said if re.search(r"@everyone|(?<!\\)<@1>|(?<!\\)\[a\]", answer.text)]


@pytest.mark.parametrize("game", MODELS)
@pytest.mark.parametrize("language", ["fr", "en"])
async def test_a_shipped_game_is_installed_played_and_undone(empty, reader_locale, game, language):
    t = empty
    reader_locale["locale"] = language
    model = await exported(t, game=game)
    await t.run(t.gm, "setup", language=language, game=game)
    await t.run(t.gm, "undo")
    assert await exported(t, game=game) == model
    await t.run(t.gm, "setup", language=language, game=game)
    for same in (model, await exported(t)):
        assert (await send(t, same)).private
    page = await t.run(t.alice, "help", topic="test")
    scores = re.findall(r"[«“] ?([^«»“”]+?) ?[»”]", page.text)[1]
    assert "✅" in await t.paste(t.alice, f"Name: Ada\n{scores}")
    await t.run(t.gm, "npc", name="Rival", stats=scores)
    trait = (await t.suggest(t.alice, "test", "aptitude"))[0]["value"]
    weapon = (await t.suggest(t.alice, "oppose", "weapon"))[-1]["value"]
    answers = [
        await t.run(t.alice, "test", aptitude=trait),
        await t.run(t.alice, "odds", aptitude=trait),
        await t.run(t.gm, "initiative", characters="Ada, Rival"),
        await t.run(t.gm, "oppose", aptitude=weapon, target="Rival", character="Ada"),
        *[await t.run(t.alice, name) for name in ("luck", "play", "character show", "character create")],
    ]
    assert not [answer for answer in answers if answer.text.startswith("⚠️")]
    assert [entry["kind"] for entry in await t.log()].count("oppose") == 2


async def test_the_servers_game_leads_creation_and_suggestions(t):
    await send(t, ABYSSES)
    chloe = t.member("chloe")
    assert "Sumnium" in await t.run(chloe, "character create")
    await t.run(t.gm, "setup", game="Abysses")
    assert [c["value"] for c in await t.suggest(chloe, "test", "aptitude")] == ["FOR", "POU", "Bibliothèque"]
    assert "Machette" not in await t.run(chloe, "weapon list")
    assert "Se battre" in await t.run(t.alice, "test", aptitude="BAT") and "✅" in await t.paste(
        chloe, sheet("Zoé")
    )
    assert "2d6+1" in await t.run(t.gm, "weapon set", name="Hache", pool="2d6 + 1")
    await t.restart()
    assert "**Hache** · 2d6+1" in await t.run(t.gm, "weapon list")


async def test_guided_creation_types_wide_scores(deep):
    t, chloe = deep, deep.member("chloe")
    panel = await t.run(chloe, "character create")
    refused = await t.submit(
        chloe, await t.click(chloe, panel.message, "Écrire les scores"), FOR="55", POU="5"
    )
    assert refused.refused("") and "de 15 à 90" in refused
    panel = await t.submit(chloe, await t.click(chloe, refused.message, "Corriger"), FOR="55 %", POU="15")
    panel = await t.submit(chloe, await t.click(chloe, panel.message, "Identité"), name="Zoé", health="9")
    panel = await t.click(chloe, panel.message, "Compétences")
    panel = await t.pick(chloe, panel.message, "guide-speciality", "Bibliothèque")
    panel = await t.submit(chloe, await t.click(chloe, panel.message, "Niveau en"), level="65")
    assert "Terminer" in labels(panel.message) and "peut jouer" in await t.click(
        chloe, panel.message, "Terminer"
    )
    data = json.loads(await t.file((await t.run(chloe, "character export")).message))
    assert (data["system"], data["traits"], data["max_health"]) == ("abysses", {"FOR": 55, "POU": 15}, 9)
    assert data["specialities"] == [{"name": "Bibliothèque", "trait": None, "level": 65}]


async def test_a_partial_result_passes_and_is_worded_as_itself(empty):
    t = empty
    await t.run(t.gm, "setup", game="2d6")
    await t.paste(t.alice, "Nom : Ada\nAudace +2, Calme 0, Charme -1, Flair 1, Poigne 0")
    assert (await t.run(t.alice, "test", aptitude="Calme diff:8")).refused("n'a pas de difficulté")
    assert "☑️ **Oui, mais**" in await post(t, t.alice, "[[jet de Charme]]", "4 4")
    await t.run(t.gm, "ask", aptitude="Audace", characters="Ada", goal="all")
    await t.run(t.alice, "answer", "2 3")
    assert [entry["outcome"] for entry in await t.log("test")] == ["partial", "partial"]
    assert (await t.log("effort"))[0]["detail"]["verdict"] == "success"


def test_a_bot_that_asks_no_such_odds_does_not_load_icepool():
    program = "import sys, bot.app, bot.client.client;"
    loaded = subprocess.check_output(
        [sys.executable, "-c", program + "print(*sys.modules)"], text=True
    ).split()
    assert "engine.defined.game" in loaded and "icepool" not in loaded


async def test_an_erasure_takes_a_players_own_skills_out_of_the_log(deep):
    await deep.run(deep.alice, "test", "40", aptitude="Plongée")
    await deep.run(deep.alice, "privacy", action="erase", confirm=True)
    assert "Plongée" not in json.dumps(await deep.log(), ensure_ascii=False)
    assert "total 40" in await deep.run(deep.gm, "history")


@pytest.fixture
@played_once
async def d20(empty):
    await empty.run(empty.gm, "setup", game="d20")
    scores = "FOR 3, DEX 2, CON 1, INT 0, SAG 1, CHA -1, PV 9"
    await empty.paste(
        empty.alice, f"Nom : Ada\n{scores}\nCompétences : Discrétion (DEX) 4, Perception (Sagesse) 3"
    )
    await empty.paste(empty.bruno, f"Nom : Bo\n{scores}")
    return empty


@pytest.mark.parametrize(
    ("written", "dice"),
    [
        ("Perception", "1d20+4"),
        ("Discrétion (DEX)", "1d20+6"),
        ("Force (1d20+3)", "1d20+3"),
        ("FOR +3", "1d20+6"),
    ],
)
async def test_a_roll_as_a_d20_player_writes_it(d20, written, dice):
    assert f"· {dice} ·" in await post(d20, d20.alice, f"[[{written}]]", "10")


@pytest.mark.parametrize("written", ["FOR 1d20+5", "FOR + DEX", "FOR +1d4"])
async def test_what_a_d20_player_may_mean_two_ways_is_not_rolled(d20, written):
    await post(d20, d20.alice, f"[[{written}]]")
    assert (await d20.run(d20.alice, "test", aptitude=written)).private and not await d20.log("test")


async def test_a_dodge_that_the_game_lacks_says_so(d20):
    await d20.run(d20.alice, "oppose", aptitude="FOR", target="Bo")
    assert "Aucune esquive" in await post(d20, d20.bruno, "[[j'esquive]]")


@pytest.mark.parametrize("written", ["FOR contre 30", "FOR seuil 30", "FOR sous 30"])
async def test_a_threshold_never_becomes_a_bonus_unasked(deep, written):
    await post(deep, deep.alice, f"[[{written}]]")
    assert not await deep.log("test")


async def test_what_waits_lapses_when_the_dice_change_and_comes_back_with_them(deep):
    t = deep
    await t.run(t.alice, "oppose", aptitude="FOR", target="Nérée")
    await send(t, ABYSSES.replace("Maladresse", "Désastre"))
    assert "Ondine" in await t.run(t.bruno, "pending")
    await send(t, ABYSSES.replace("difficile = -20", "difficile = -30"))
    assert (await t.run(t.bruno, "answer")).refused("Rien n'attend")
    await t.run(t.gm, "undo")
    assert "l'emporte" in await t.run(t.bruno, "answer", "60 70")
