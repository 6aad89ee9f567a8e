"""Reading the parts of a roll line that need the game and the sheet, as in `Agir difficile` or `Saut 2R`."""

import re
from dataclasses import replace

from engine.dice.roll import Terms
from engine.errors import Answer, DiceDifferFromSheet, Question, Refusal
from engine.phrase import clip, say
from engine.sheets.model import Sheet
from engine.system import System
from engine.text.names import LABEL_MARK, fold
from engine.text.options import Line

_STATED = re.compile(
    r"(?P<head>.*?[^\s·(])[ ·(]+(?:(?P<best>\d{1,3})d10 (?P<bonus>[+-]\d{1,3})|(?=\d{1,3} ?[dr])"
    r"(?:(?P<dice>\d{1,3}) ?d6?)? ?(?:(?P<rerolls>\d{1,3}) ?r)?)\)?",
    re.IGNORECASE,
)
_NUMBERED = re.compile(r"(?P<head>.*?[^\s·]) (?:à )?(?P<number>[0-9]{1,2})")


def resolve_line(line: Line, game: System, sheet: Sheet | None) -> Line:
    """Return the line with any difficulty or dice that end its names read against the game and the sheet.

    Raise `Question` if it can mean two things, as `BAT 3` can.
    """
    names = {fold(item.name) for item in sheet.specialities} | set(map(fold, sheet.rolls)) if sheet else set()
    if (literal := line.literal) and any(
        fold(whole or "") in names and whole != part
        for whole, part in ((literal.aptitude, line.aptitude), (literal.text("spe"), line.text("spe")))
    ):
        line = literal
    if line.in_dice and not game.counts_dice:
        raise Refusal("line-no-dice-bonus", game=game.name)
    if (spe := line.text("spe")) and fold(spe) not in names:
        spe, line = _take_difficulty(spe, line, game)
        line = line.with_options(spe=spe)
        _ask_about_number(spe, line, game, "spe")
    if fold(line.aptitude) in names:
        return line
    aptitude, line = _take_difficulty(line.aptitude, line, game)
    line = line.with_options(aptitude)
    if sheet and (stated := _STATED.fullmatch(aptitude)) and not game.plan_bare_pool(Terms(aptitude)):
        return _check_stated_dice(stated, line.with_options(stated["head"]), game, sheet)
    numbered = _NUMBERED.fullmatch(aptitude)
    # In `FOR sous 30`, the number is not all that is amiss.
    if not (sheet and numbered and game.is_user_defined and _is_unknown(game, sheet, numbered["head"])):
        _ask_about_number(aptitude, line, game, "aptitude")
    return line


def _is_unknown(game: System, sheet: Sheet, typed: str) -> bool:
    """Return whether a name is not something that the sheet can roll trained."""
    try:
        return game.plan(sheet, Terms(typed)).untrained
    except Refusal:
        return True


def _take_difficulty(text: str, line: Line, game: System) -> tuple[str, Line]:
    """Move a difficulty's name that ends the text into the line's `diff`. Return the text and the line."""
    if len(words := text.split()) < 2:
        return text, line
    for count in (2, 1):
        head, name = " ".join(words[:-count]).rstrip(" ,·"), " ".join(words[-count:]).strip("()")
        if head and "diff" in line.options and fold(name) in map(fold, game.difficulty_names):
            if game.difficulty(line.text("diff") or name) != game.difficulty(name):
                raise Refusal("option-twice", option="diff")
            return head, line.with_options(diff=name)
    return text, line


def _ask_about_number(text: str, line: Line, game: System, option: str) -> None:
    """Raise `Question` if the text ends with a number, which may be a difficulty or a bonus."""
    found = _NUMBERED.fullmatch(text)
    if not found or LABEL_MARK in text:
        return
    number, options = int(found["number"]), line.as_options() | {option: found["head"]}
    answers = []
    if "diff" in options and options["diff"] is None and not game.rolls_under:
        answers.append(Answer(say("reading-difficulty", value=number), options | {"diff": str(number)}))
    if "mod" in options:
        bonus = say("reading-bonus", mod=f"+{number}{'D' * game.counts_dice}")
        answers.append(Answer(bonus, options | {"mod": line.number("mod") + number}))
    if len(answers) < 2:
        answers.append(Answer(say("reading-as-sheet", typed=clip(found["head"], 40)), options))
    raise Question("two-readings", answers, typed=clip(text))


def _check_stated_dice(stated: re.Match[str], line: Line, game: System, sheet: Sheet) -> Line:
    """Return the line if the dice typed after its name are those that the sheet gives.

    Otherwise raise a question, because the difference may be meant as a bonus.
    """
    terms = Terms(line.aptitude, line.text("spe"))
    plain = game.plan(sheet, terms)
    final = game.plan(sheet, replace(terms, mod=line.number("mod"), rerolls=line.number("rerolls")))
    if plain.formula and not game.counts_dice and line.number("mod"):
        return _check_stated_sum(stated, line, game, sheet)
    figures = {
        "dice": stated["dice"] or stated["best"],
        "rerolls": stated["rerolls"],
        "bonus": stated["bonus"],
    }
    wanted = {name: int(figure) for name, figure in figures.items() if figure}
    if any(all(getattr(check, name) == n for name, n in wanted.items()) for check in (plain, final)):
        return line
    gaps = {name: n - getattr(plain, name) for name, n in wanted.items()}
    extra = {
        "mod": gaps.get("dice" if game.counts_dice else "bonus", 0),
        "rerolls": max(gaps.get("rerolls", 0), 0),
    }
    answers = [Answer(game.describe(final), line.as_options())]
    if any(extra.values()) and all(name in line.options for name, n in extra.items() if n):
        as_typed = line.as_options() | {name: n for name, n in extra.items() if n}
        raised = game.plan(sheet, replace(terms, mod=extra["mod"], rerolls=extra["rerolls"]))
        answers.append(Answer(game.describe(raised), as_typed))
    raise DiceDifferFromSheet(
        "not-the-sheets-dice", answers, typed=clip(stated[0]), pool=game.describe(final)
    )


def _check_stated_sum(stated: re.Match[str], line: Line, game: System, sheet: Sheet) -> Line:
    """Return a line such as `FOR 1d20+3` without its bonus if that is the sheet's score, or else ask."""
    terms, added = Terms(line.aptitude, line.text("spe")), line.number("mod")
    plain = game.plan(sheet, terms)
    if (added, int(stated["dice"] or 0)) == (plain.rating, plain.dice):
        return line.with_options(mod=None)
    mods = dict.fromkeys((0, added if game.rolls_under else added - plain.rating, added))
    answers = [
        Answer(
            game.describe(game.plan(sheet, replace(terms, mod=mod))), line.as_options() | {"mod": mod or None}
        )
        for mod in mods
    ]
    raise DiceDifferFromSheet(
        "not-the-sheets-dice", answers, typed=clip(f"{stated[0]} {added:+}"), pool=game.describe(plain)
    )
