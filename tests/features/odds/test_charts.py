import io
import threading
from dataclasses import replace

import pytest
from PIL import Image

from bot.features.odds.views import bar_charts, chart_contents
from tests.support.sheets import sheet


@pytest.fixture
def drawn(monkeypatch):
    """The charts that were drawn, none of them on the event loop."""
    seen = []

    def draw(panels):
        assert threading.current_thread() is not threading.main_thread()
        seen.extend(panels)
        return bar_charts.draw(panels)

    monkeypatch.setattr(chart_contents, "draw", draw)
    return seen


async def picture_of(t, answer):
    (attachment,) = answer.message.attachments
    return Image.open(io.BytesIO(await attachment.read())), attachment.description.replace("\u00a0", " ")


async def test_odds_draws_the_distribution_with_the_difficulty_marked(t, drawn):
    answer = await t.run(t.alice, "odds", aptitude="BAT spe:Mains_nues diff:3")
    image, alt = await picture_of(t, answer)
    (chart,) = drawn
    assert answer.private and "**96,88 %**" in answer and "difficulté 3 (difficile) : 60 %" in alt
    assert (image.mode, image.size, image.info.get("transparency")) == ("P", (720, 440), None)
    assert chart.ticks[chart.threshold] == "3" and chart.ticks[-1] == "≥7"
    assert [bar.is_solid for bar in chart.bars] == [False] * 3 + [True] * 5
    assert sum(bar.share for bar in chart.bars) == pytest.approx(1)
    assert sum(bar.share for bar in chart.bars if bar.is_solid) == pytest.approx(0.6, abs=0.001)


async def test_a_confrontation_shows_both_sides_and_no_hidden_sheet(t, drawn):
    await t.paste(t.bruno, sheet("狼"))
    _, alt = await picture_of(t, await t.run(t.alice, "odds", aptitude="AG", target="狼"))
    assert drawn[0].heading.startswith("Maëlle") and drawn[0].caption.startswith("L'autre camp")
    assert [bar.share for bar in drawn[0].bars] == [
        bar.share for bar in drawn[0].facing
    ] and "deux camps" in alt
    await t.run(t.gm, "npc", name="Garde", stats="BAT 4")
    assert (await t.run(t.alice, "odds", aptitude="BAT", target="Garde")).refused("PNJ") and len(drawn) == 1


@pytest.mark.parametrize(
    "line", ["0D diff:1", "1D diff:10", "3D facile", "3D impossible", "50D 20R diff:1", "0D target:0D", "3D"]
)
async def test_the_edges_are_drawn(t, drawn, line):
    assert await picture_of(t, await t.run(t.alice, "odds", aptitude=line))
    assert sum(bar.share for bar in drawn[0].bars) == pytest.approx(1)


async def test_luck_draws_each_games_faces_against_fair_dice(t, drawn):
    assert not (await t.run(t.alice, "luck")).message.attachments
    await t.run(t.alice, "test", "1 1 2 5", aptitude="4D")
    await t.run(t.gm, "npc", name="Brennos", stats="Dextérité 4", game="praetoria")
    await t.run(t.gm, "test", "7", aptitude="Dextérité", character="Brennos")
    image, alt = await picture_of(t, await t.run(t.gm, "luck"))
    six, ten = sorted(drawn, key=lambda chart: len(chart.bars))
    assert [bar.share for bar in six.bars] == [0.5, 0.25, 0, 0, 0.25, 0]
    assert (six.level, ten.level, image.height) == (1 / 6, 1 / 10, 880) and "1 = 50 %" in alt


async def test_the_figures_come_alone_if_discord_refuses_the_picture(t):
    t.env.inject_error("POST", "/webhooks/*", status=403, code=50013)
    answer = await t.run(t.alice, "odds", aptitude="BAT spe:Mains_nues diff:3")
    assert answer.private and "**96,88 %**" in answer and not answer.message.attachments


def test_what_passes_is_told_from_what_fails_without_colour_and_accents_have_glyphs():
    chart = bar_charts.Chart(
        "x", ["0", "1"], [bar_charts.Bar(0.5, "", is_solid=False), bar_charts.Bar(0.5, "")]
    )
    grey = Image.open(io.BytesIO(bar_charts.draw([chart]))).convert("L")
    assert grey.getpixel((528, 300)) - grey.getpixel((192, 300)) > 120
    assert len({bar_charts.draw([replace(chart, heading=letter)]) for letter in "éèçœ≤≥−狼"}) == 8
