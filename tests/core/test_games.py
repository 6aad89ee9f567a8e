"""A use case plays its server's game, and the log outlives any game's rules."""

from dataclasses import replace

from sqlalchemy import update

from bot.chat.views import roll_results
from bot.features.characters import profiles
from bot.features.characters.views import sheet_messages
from bot.features.duels import challenges
from bot.features.health import wounds
from bot.features.history import log_pages
from bot.features.history.views import log_page
from bot.features.odds import chances
from bot.features.privacy import member_rights
from bot.features.rolls import checks
from bot.features.scenes import combat
from bot.features.server import settings
from bot.i18n import locale
from bot.state import pending_list
from bot.store.tables import Character, Entry
from engine.dice import notation
from engine.games.sumnium import difficulty, pool
from engine.games.sumnium.game import Sumnium
from engine.text.options import parse_line
from tests.support.desk import ALICE, BRUNO, GM, GUILD, Desk


async def test_a_use_case_gets_its_game_from_its_server(desk):
    class Generous(Sumnium):
        def plan(self, sheet, terms):
            return replace(super().plan(sheet, terms), dice=9)

    games = {GUILD: {"sumnium": Generous()}}
    generous = Desk(replace(desk.services, games_of=lambda guild: games[guild.id]))
    assert (await generous(ALICE, checks.roll_test, parse_line("CONT"))).roll.roll.check.dice == 9


async def test_an_old_roll_is_shown_as_rolled_after_the_rules_change(desk, monkeypatch):
    desk.dice.load("5 6 2 3  6 3  6 4   3 4")
    made = [
        await desk(ALICE, checks.roll_test, parse_line("4D 1R diff:4", diff=None, secret=True)),
        await desk(ALICE, checks.roll_free, "2d6kh1-2", None, True),
    ]
    shown = [roll_results.result_message(locale("fr"), roll).embeds[0].description for roll in made]
    monkeypatch.setattr(pool, "SUCCESS", 6)
    monkeypatch.setattr(Sumnium, "draw", None)
    monkeypatch.setattr(notation, "parse", None)
    monkeypatch.setattr(difficulty, "outcome", lambda *_: "failure")
    revealed = [await desk(ALICE, checks.reveal, number) for number in (3, 4)]
    assert [
        roll_results.result_message(locale("fr"), roll).embeds[0].description for roll in revealed
    ] == shown
    assert "[**6**→**6**→3] [2↻**6**→**4**]" in shown[0] and "exceptionnelle" in shown[0]


async def test_a_sheet_of_an_unknown_game_is_unusable_alone(desk):
    (tiago,) = await desk.rows(Character, Character.name == "Tiago")
    await desk(GM, combat.open_scene, "Maëlle, Tiago")
    await desk(GM, settings.configure, {"clock": "story"})
    await desk.execute(
        update(Character).filter_by(id=tiago.id).values(sheet=replace(tiago.sheet, system="gone"))
    )
    await desk.execute(
        update(Entry).filter_by(number=4).values(detail={"check": {"system": "gone", "dice": 8}})
    )
    roster = (
        sheet_messages.roster_message(locale("fr"), await desk(ALICE, profiles.roster, 1))
        .embeds[0]
        .description
    )
    assert "Maëlle" in roster and roster.count("jeu inconnu") == 1
    assert (
        len(
            log_page.page_message(locale("fr"), await desk(ALICE, log_pages.first_page, None))
            .embeds[0]
            .fields
        )
        == 5
    )
    assert await desk.refusal(BRUNO, checks.roll_test, parse_line("AG")) == "sheet-unknown-game"
    assert await desk.refusal(ALICE, challenges.oppose, parse_line("AG"), "Tiago") in (
        "sheet-unknown-game",
        "two-games",
    )
    assert (await desk(GM, chances.luck, None)).games[0].rolls == 1
    assert (await desk(GM, wounds.pass_time, 1)).days == 1 and (
        await desk(GM, pending_list.list_pending)
    ).others
    assert (
        (await desk(BRUNO, member_rights.export_member)).data["characters"][0]["concept"].startswith("Vigie")
    )
    assert await desk(GM, profiles.delete_character, tiago.id) == "Tiago"
