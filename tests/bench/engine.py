"""The engine alone, and the charts."""

import timeit
from contextlib import suppress
from functools import partial

import d20

from bot.features.odds.chances import LuckReport, Odds, Versus
from bot.features.odds.views import chart_contents
from bot.i18n import locale
from engine.dice.roll import Check, Difficulty
from engine.dice.sources import SystemDice
from engine.errors import Refusal
from engine.odds.contest import contest_odds
from engine.odds.luck import Luck
from engine.registry import DEFAULT
from engine.shipped import read_sheet
from tests.bench.tools import report


def best(function, number):
    return min(timeit.repeat(function, number=number, repeat=5)) / number


def read_anything(text):
    with suppress(Refusal):
        read_sheet(text)


def charts():
    small, large, other = Check("sumnium", 5, 1), Check("sumnium", 50, 20), Check("sumnium", 49, 20)
    versus = Versus(None, other, contest_odds(DEFAULT, large, other))
    both = (Luck(game, 9, (9,) * sides, 1, 9, 9, 1) for game, sides in (("sumnium", 6), ("praetoria", 10)))
    jobs = (
        partial(
            chart_contents.odds,
            locale("fr"),
            Odds(None, small, ((Difficulty(3), 0.7),), Difficulty(3), 0, None),
        ),
        partial(chart_contents.odds, locale("fr"), Odds(None, large, (), None, 0, versus)),
        partial(chart_contents.luck, locale("fr"), LuckReport(None, tuple(both))),
    )
    first = timeit.timeit(jobs[0], number=1) * 1000
    slowest = max(max(timeit.repeat(job, number=1, repeat=50)) for job in jobs) * 1000
    report(
        "a chart, slowest of 150", f"{slowest:.0f} ms; the first, {first:.0f} ms", max(first, slowest) < 50
    )


async def measure(_folder):
    charts()
    check, dice = Check("sumnium", 5, 1), SystemDice()
    ours, theirs = best(lambda: DEFAULT.roll(check, dice), 5000), best(lambda: d20.roll("5d6e6"), 5000)
    report("one 5D 1R roll", f"{ours * 1e6:.1f} µs, d20 {theirs * 1e6:.1f} µs", ours <= theirs)
    units = (
        "(",
        "AG 5 ",
        "AG,",
        "1R ",
        "3 PAt,",
        "Nom : ",
        "⟦",
        "~~a",
        " ",
        "9",
        "a\n",
        '"',
        "- ",
        "Atouts:a 1,",
        "total ",
    )
    times = [
        [best(partial(read_anything, unit * (size // len(unit))), 1) for size in (16000, 64000)]
        for unit in units
    ]
    growth = max(whole / quarter for quarter, whole in times)
    report(
        "reading 64 kB of hostile text",
        f"at most {max(t[1] for t in times):.2f} s, {growth:.1f} x a quarter of it",
    )
