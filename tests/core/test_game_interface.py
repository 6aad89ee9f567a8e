"""A game gives its own words, sees the faces and says who wins, and nothing outside it knows how."""

from dataclasses import replace

from bot.chat.views import duel_texts, roll_results
from bot.features.duels import challenges
from bot.features.history import log_pages
from bot.features.history.views import log_page
from bot.features.odds import chances
from bot.features.rolls import checks
from bot.i18n import locale
from engine.dice.roll import Difficulty
from engine.games.sumnium.game import Sumnium
from engine.phrase import say
from engine.text.options import parse_line
from engine.words import Words
from tests.support.desk import ALICE, GM, Desk

FR = locale("fr")


class Marbles(Words):
    def __call__(self, word, of="", /, **values):
        return (
            say("as-is", text=f"{values['score']} billes") if word == "result" else super().__call__(word, of)
        )


class Contrary(Sumnium):
    """The lower score wins, and a pair is a stroke of luck."""

    stores_phrases = True
    layout = replace(Sumnium.layout, own_words=Marbles("sumnium"))

    def difficulty(self, text):
        return Difficulty(0) if text == "0" else super().difficulty(text)

    def judge(self, roll, difficulty):
        return "lucky" if len(set(roll.faces)) < len(roll.faces) else super().judge(roll, difficulty)

    def verdict(self, score, difficulty, result=None):
        return say("outcome", outcome=result)

    def lead(self, own, other):
        return 10 * (other.score - own.score)

    def contest(self, own, other):
        return super().contest(other, own)


def playing(desk, game):
    games = {"sumnium": game}
    return Desk(replace(desk.services, games_of=lambda _guild: games)), FR.with_games(games)


async def test_a_game_sees_the_faces_and_an_outcome_of_its_own_is_no_success(desk):
    table, t = playing(desk, Contrary())
    desk.dice.load("2 2")
    tested = await table(ALICE, checks.roll_test, parse_line("2D diff:0", diff=None))
    assert (tested.roll.outcome, tested.roll.difficulty) == ("lucky", Difficulty(0))
    shown = roll_results.result_message(t, tested).embeds[0].description
    assert "lucky" in shown and "réussite" not in shown


async def test_a_game_says_who_wins_and_by_how_much(desk):
    table, t = playing(desk, Contrary())
    desk.dice.load("4 5  1 4 2")
    duelled = await table(GM, challenges.oppose, parse_line("2D"), "3D")
    assert (duelled.attacker.roll.outcome, duelled.defender.roll.outcome, duelled.margin) == (
        "loss",
        "win",
        10,
    )
    assert (
        "3D" in duel_texts.verdict(t, duelled)
        and "2 billes" in duel_texts.full(t, duelled).embeds[0].description
    )
    odds = (await table(GM, chances.odds, parse_line("1D", target="9D"))).versus.odds
    assert odds.win > 0.9


async def test_a_roll_keeps_its_words_when_its_game_changes_or_goes(desk):
    table, t = playing(desk, Contrary())
    desk.dice.load("4 5")
    tested = await table(ALICE, checks.roll_test, parse_line("2D diff:1", diff=None, secret=True))
    revealed = await desk(ALICE, checks.reveal, tested.roll.number)
    for later in (FR, FR.with_games({})):
        assert (
            roll_results.result_message(later, revealed).embeds[0].description
            == roll_results.result_message(t, tested).embeds[0].description
        )
        page = log_page.page_message(later, await desk(ALICE, log_pages.first_page, None))
        assert "2 billes" in page.embeds[0].fields[1].value
