"""The picks that several doors share."""

from collections.abc import Callable, Iterable

from bot.chat.panel.doors import Box, Choice, Moment, Pick
from bot.chat.views.common import health_text
from bot.services.pending.situation import Other


def typed(moment: Moment, box: Box) -> Choice:
    """Return the choice to type an option instead."""
    return Choice(moment.t.plain("choice-other"), boxes=(box,))


def numbers(prompt: str, option: str, *usual: int, label: str | None = None) -> Pick:
    """Ask for a number, offering the usual ones. `label` is the key that words each."""

    def choices(moment: Moment) -> list[Choice]:
        listed = (Choice(moment.t.plain(label, count=n) if label else str(n), {option: n}) for n in usual)
        return [*listed, typed(moment, Box(option, prompt, 12, is_number=True))]

    return Pick(prompt, choices)


def named(moment: Moment, option: str, others: Iterable[Other]) -> list[Choice]:
    """Return a choice for each of these characters."""
    return [Choice(o.card.name, {option: o.card.name}, health_text(moment.t, o.card)) for o in others]


def whom(
    prompt: str, option: str, fits: Callable[[Moment, Other], object], *, many: bool = False, me: bool = False
) -> Pick:
    """Ask for one or `many` of the other characters that fit; with `me`, the panel's own is offered too."""

    def choices(moment: Moment) -> list[Choice]:
        own = [Other(moment.now.card, None)] if me and moment.now.card else []
        return named(moment, option, (other for other in (*moment.now.others, *own) if fits(moment, other)))

    return Pick(prompt, choices, many)


def is_player(moment: Moment, other: Other) -> bool:
    """Return whether another member plays that character."""
    return other.card.owner_id not in (None, moment.call.actor.user_id)


def is_fighting(moment: Moment, other: Other) -> bool:
    """Return whether that character is in this channel's scene."""
    return moment.now.fight is not None and other.card.id in moment.now.fight.fighter_ids


def traits(moment: Moment) -> list[Choice]:
    """Return the game's traits, for a roll asked of others."""
    return [Choice(trait.name, {"aptitude": trait.code}) for trait in moment.now.game.rollable]


def skills(moment: Moment) -> list[Choice]:
    """Return what the character can roll: its traits, each followed by its specialities."""
    t, game, sheet = moment.t, moment.now.game, moment.now.sheet
    found: list[Choice] = []
    for trait in game.rollable if sheet else ():
        assert sheet is not None
        score = t.plain(game.words("score", score=sheet.traits[trait.code]))
        found.append(Choice(f"{trait.name} · {score}", {"aptitude": trait.code}))
        for item in (item for item in sheet.specialities if item.trait == trait.code):
            level = t.plain(game.words("level", level=item.level))
            options = {"aptitude": trait.code, "spe": item.name}
            found.append(Choice(f"{item.name} · {score} {level}", options, trait.name))
    return found


def _loose_specialities(moment: Moment) -> list[Choice]:
    """Return the specialities that belong to no trait, in a game that has such."""
    game, sheet = moment.now.game, moment.now.sheet
    fitting = game.fitting(sheet, moment.given["aptitude"]) if sheet and "aptitude" in moment.given else ()
    loose = (Choice(item.name, {"spe": item.name}) for item in fitting if item.trait is None)
    return [Choice(moment.t.plain("choice-no-skill")), *loose]


def difficulties(moment: Moment) -> list[Choice]:
    """Return the rungs of the game's ladder that call for dice."""
    game = moment.now.game
    rungs = (rung for rung in game.ladder if rung.isdigit())
    return [Choice(moment.t.plain(game.name_difficulty(game.difficulty(r))), {"diff": r}) for r in rungs]


SKILL = (Pick("pick-skill", skills), Pick("pick-loose", _loose_specialities))
DIFFICULTY = Pick("pick-difficulty", lambda m: [Choice(m.t.plain("choice-no-difficulty")), *difficulties(m)])
