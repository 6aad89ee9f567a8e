"""The text of `/odds` and `/luck`. Their pictures are in `chart_contents`."""

from fractions import Fraction

import discord

from bot.chat.message import Message, embed
from bot.chat.views.common import faces_text, roll_heading
from bot.chat.views.modifiers import check_modifiers_text
from bot.features.odds.chances import LuckReport, Odds
from bot.i18n import Locale, Markup
from engine.odds.luck import Luck

ORDINARY, RARE = 0.05, 0.01


def _row(t: Locale, chance: Fraction, label: str, asked: bool = False) -> str:
    """Return a line with a percentage and its label, and an arrow if it is the difficulty asked for."""
    return f"**{t.percent(chance)}** {label}{' ◀' if asked else ''}"


def odds(t: Locale, result: Odds) -> Message:
    """Show a roll's chances against each difficulty, and against a rival."""
    system = t.games[result.check.system]
    lines: list[str] = [roll_heading(t, result.name, result.check), check_modifiers_text(t, result.check)]
    lines += [
        _row(t, chance, t(system.name_difficulty(rung)), rung == result.asked)
        for rung, chance in result.ladder
    ]
    if result.outcomes:
        lines += ["\n" + t("odds-outcomes"), *(_row(t, share, t(label)) for label, share in result.outcomes)]
    if result.exceptional and not result.outcomes:
        lines.append(_row(t, result.exceptional, t("outcome", outcome="exceptional")))
    if result.critical and not result.outcomes:
        lines.append(_row(t, result.critical, t("outcome", outcome="critical")))
    if versus := result.versus:
        lines.append("\n" + t("odds-against", other=roll_heading(t, versus.name, versus.check)))
        lines.append(check_modifiers_text(t, versus.check))
        lines += [
            _row(t, getattr(versus.odds, side), t("outcome", outcome=side))
            for side in ("win", "draw", "loss")
        ]
    return Message(embeds=[embed(lines, title=t.plain("odds-title"), footer=t.plain("odds-exact"))])


def _judgement(t: Locale, p: float | None) -> Markup:
    """Say in words how ordinary or rare a result is, from its p-value."""
    if p is None:
        return t("luck-too-few")
    if p >= ORDINARY:
        return t("luck-ordinary")
    return (
        t("luck-unusual" if p >= RARE else "luck-rare", odds=round(1 / p)) if p > 1e-4 else t("luck-extreme")
    )


def _luck_embed(t: Locale, name: str | None, luck: Luck) -> discord.Embed:
    """Show one game's face counts and total score beside those of fair dice."""
    fair = sum(luck.faces) / len(luck.faces)
    lines = [t("luck-of", name=name or t("luck-server"), game=t.games[luck.system].name, count=luck.rolls)]
    lines += [
        Markup(f"`{faces_text(group):>2}` {t('luck-face', count=count, fair=fair)}")
        for group, count in zip(t.games[luck.system].face_groups, luck.faces, strict=True)
    ]
    lines += [
        _judgement(t, luck.faces_p),
        Markup("\n" + t(t.games[luck.system].words("luck", score=luck.score, fair=luck.expected))),
    ]
    return embed([*lines, _judgement(t, luck.score_p)], footer=t.plain("luck-footer"))


def luck(t: Locale, report: LuckReport) -> Message:
    """Show how the dice have fallen in each game."""
    if not report.games:
        return Message(t("luck-none"))
    return Message(embeds=[_luck_embed(t, report.name, game) for game in report.games])
