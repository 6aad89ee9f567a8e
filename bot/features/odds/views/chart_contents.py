"""What the charts of `/odds` and `/luck` show, and their alt text."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import accumulate
from math import ceil

from bot.chat.views.common import faces_text
from bot.features.odds.chances import LuckReport, Odds, Versus
from bot.features.odds.views.bar_charts import Bar, Chart, can_write, draw
from bot.i18n import Locale
from engine.dice.roll import Check
from engine.odds.luck import Luck
from engine.phrase import clip

# Scores rarer than this, all together, share the bar at their end of the chart.
TAIL = 0.01
# Past so many bars, each stands for several scores.
_MOST_BARS = 40

Spread = Mapping[int, float]


@dataclass(frozen=True, slots=True)
class Picture:
    """A PNG file, with its name and alt text."""

    name: str
    png: bytes
    alt: str


def _distribution(t: Locale, check: Check) -> Spread:
    """Return the probability of each score of a roll."""
    return {score: float(chance) for score, chance in t.games[check.system].distribution(check).items()}


def _scores(spreads: Sequence[Spread], line: int | None = None) -> range:
    """Return the lowest score of each bar. If `line` is given, a bar starts at that score."""
    ends = [] if line is None else [line - 1, line]
    for spread in spreads:
        below = list(zip(spread, accumulate(spread.values()), strict=True))
        ends += [next(score for score, share in below if share >= bound) for bound in (TAIL, 1 - TAIL)]
    low, high = min(ends), max(ends)
    step = 1 if high - low < _MOST_BARS else 5 * ceil((high - low + 1) / 100)
    return range(low - (low - (1 if line is None else line)) % step, high + 1, step)


def _shares(spread: Spread, scores: range) -> list[float]:
    """Return the total probability of the scores that each bar stands for."""
    shares = [0.0] * len(scores)
    for score, chance in spread.items():
        shares[(min(max(score, scores[0]), scores[-1]) - scores[0]) // scores.step] += chance
    return shares


def _ticks(spreads: Sequence[Spread], scores: range) -> list[str]:
    """Return the label under each bar, with ≤ or ≥ where an end bar gathers the rare scores."""
    lowest = min(map(min, spreads))
    ticks = [str(max(score, lowest) if scores.step > 1 else score).replace("-", "−") for score in scores]
    if lowest < scores[0]:
        ticks[0] = f"≤{scores[0] + scores.step - 1}".replace("-", "−")
    if max(map(max, spreads)) >= scores[-1] + scores.step:
        ticks[-1] = f"≥{ticks[-1]}"
    return ticks


def _percent(t: Locale, share: float | Fraction) -> str:
    """Return a share as a whole percentage, never rounded to a certainty."""
    rounding = "under" if 0 < share < 0.005 else "over" if 0.995 <= share < 1 else "near"
    return t.plain("chart-percent", value=round(share * 100), rounding=rounding)


def _bar(t: Locale, share: float, *, is_solid: bool = True) -> Bar:
    """Return a bar labelled with its percentage, or with no label if it rounds to zero."""
    return Bar(share, _percent(t, share) if share >= 0.005 else "", is_solid)


def _likeliest(t: Locale, check: Check, spread: Spread) -> str:
    """Say which score is the likeliest, for the alt text."""
    score = max(spread, key=spread.__getitem__)
    result = t.plain(t.games[check.system].words("result", score=score))
    return t.plain("chart-likeliest", result=result, chance=_percent(t, spread[score]))


def _test_chart(t: Locale, result: Odds) -> tuple[Chart, str]:
    """Return the chart of a test's scores, with those that pass filled in, and its alt text."""
    system, spread, asked = t.games[result.check.system], _distribution(t, result.check), result.asked
    needed = system.threshold(result.check, asked) if asked else None
    scores, passes = (
        _scores([spread], needed),
        system.passing_predicate(result.check, asked) if asked else None,
    )
    bars = [
        _bar(t, share, is_solid=passes is None or any(map(passes, range(score, score + scores.step))))
        for score, share in zip(scores, _shares(spread, scores), strict=True)
    ]
    caption = ""
    if asked:
        chance = _percent(t, dict(result.ladder)[asked])
        caption = t.plain("chart-difficulty", difficulty=system.name_difficulty(asked), chance=chance)
    heading = t.plain(system.words("chart"))
    threshold = None if needed is None else scores.index(needed)
    alt = t.plain("chart-alt-test", heading=heading, likeliest=_likeliest(t, result.check, spread))
    alt = t.plain("chart-alt-marked", chart=alt, caption=caption) if caption else alt
    return Chart(heading, _ticks([spread], scores), bars, caption, threshold), alt


def _side_caption(t: Locale, name: str | None, unnamed: str, wins: Fraction) -> str:
    """Return a side's name and chance of winning. `unnamed` replaces a name that the font cannot write."""
    shown = clip(name, 22) if name and can_write(name) else unnamed
    return t.plain("chart-wins", name=shown, chance=_percent(t, wins))


def _confrontation_chart(t: Locale, result: Odds, versus: Versus) -> tuple[Chart, str]:
    """Return the chart that sets two sides' scores face to face, and its alt text."""
    spreads = [_distribution(t, result.check), _distribution(t, versus.check)]
    scores = _scores(spreads)
    own, other = (
        [_bar(t, share, is_solid=spread is spreads[0]) for share in _shares(spread, scores)]
        for spread in spreads
    )
    above = _side_caption(t, result.name, t.plain("chart-own-side"), versus.odds.win)
    below = _side_caption(t, versus.name, t.plain("chart-other-side"), versus.odds.loss)
    alt = t.plain(
        "chart-alt-sides",
        above=above,
        below=below,
        own=_likeliest(t, result.check, spreads[0]),
        other=_likeliest(t, versus.check, spreads[1]),
    )
    return Chart(above, _ticks(spreads, scores), own, below, facing=other), alt


def odds(t: Locale, result: Odds) -> Picture:
    """Draw the picture for `/odds`."""
    chart, alt = _confrontation_chart(t, result, result.versus) if result.versus else _test_chart(t, result)
    return Picture("odds.png", draw([chart]), alt)


def _faces_chart(t: Locale, game: Luck) -> tuple[Chart, str]:
    """Return the chart of how often each face came up in a game, and its alt text."""
    dice, sides = sum(game.faces), len(game.faces)
    bars = [_bar(t, count / dice) for count in game.faces]
    system = t.games[game.system]
    name = system.name if can_write(system.name) else system.id
    heading = t.plain("chart-faces", game=name, count=str(dice), die=system.die)
    fair = t.plain("chart-fair", chance=_percent(t, 1 / sides), size=len(system.face_groups[0]))
    ticks = list(map(faces_text, system.face_groups))
    each = [f"{face} = {_percent(t, bar.share)}" for face, bar in zip(ticks, bars, strict=True)]
    chart = Chart(heading, ticks, bars, fair, level=1 / sides)
    return chart, t.plain("chart-alt-faces", heading=heading, each=each, fair=fair)


def luck(t: Locale, report: LuckReport) -> Picture | None:
    """Draw the picture for `/luck`, or return None if no die was rolled."""
    drawn = [_faces_chart(t, game) for game in report.games if any(game.faces)]
    if not drawn:
        return None
    return Picture("luck.png", draw([chart for chart, _ in drawn]), " ".join(alt for _, alt in drawn))
