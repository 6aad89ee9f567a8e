"""The picks that several doors share."""

from collections.abc import Callable, Iterable

from bot.chat.panel.actions import Choice, PanelContext, Prompt, TextBox
from bot.chat.views.common import health_text
from bot.state.panel_situation import Other
from engine.text.option_names import ADVANTAGE_WORDS


def typed(moment: PanelContext, box: TextBox) -> Choice:
    """Return the choice to type an option instead."""
    return Choice(moment.t.plain("choice-other"), boxes=(box,))


def numbers(prompt: str, option: str, *usual: int, label: str | None = None) -> Prompt:
    """Ask for a number, offering the usual ones. `label` is the key that words each."""

    def choices(moment: PanelContext) -> list[Choice]:
        listed = (Choice(moment.t.plain(label, count=n) if label else str(n), {option: n}) for n in usual)
        return [*listed, typed(moment, TextBox(option, prompt, 12, is_number=True))]

    return Prompt(prompt, choices)


def named(moment: PanelContext, option: str, others: Iterable[Other]) -> list[Choice]:
    """Return a choice for each of these characters."""
    return [Choice(o.card.name, {option: o.card.name}, health_text(moment.t, o.card)) for o in others]


def whom(
    prompt: str,
    option: str,
    fits: Callable[[PanelContext, Other], object],
    *,
    many: bool = False,
    me: bool = False,
) -> Prompt:
    """Ask for one or `many` of the other characters that fit; with `me`, the panel's own is offered too."""

    def choices(moment: PanelContext) -> list[Choice]:
        own = [moment.situation.me] if me and moment.situation.me else []
        return named(
            moment, option, (other for other in (*moment.situation.others, *own) if fits(moment, other))
        )

    return Prompt(prompt, choices, many)


def is_player(moment: PanelContext, other: Other) -> bool:
    """Return whether another member plays that character."""
    return other.card.owner_id not in (None, moment.ctx.actor.user_id)


def is_fighting(moment: PanelContext, other: Other) -> bool:
    """Return whether that character is in this channel's scene."""
    return moment.situation.fight is not None and other.card.id in moment.situation.fight.fighter_ids


def traits(moment: PanelContext) -> list[Choice]:
    """Return the game's traits, for a roll asked of others; where it has none, a box for a roll's name."""
    listed = [Choice(trait.name, {"aptitude": trait.code}) for trait in moment.situation.game.rollable]
    return listed or [Choice("", boxes=(TextBox("aptitude", "box-roll-name", 64),))]


def skills(moment: PanelContext) -> list[Choice]:
    """Return what the character can roll: its traits, each followed by its specialities."""
    t, game, sheet = moment.t, moment.situation.game, moment.situation.sheet
    found: list[Choice] = []
    for trait in game.rollable_by(sheet) if sheet else ():
        assert sheet is not None
        score = t.plain(game.rating(sheet, trait.code))
        found.append(Choice(f"{trait.name} · {score}", {"aptitude": trait.code}))
        for item in (item for item in sheet.specialities if game.default_trait(item) == trait.code):
            level = t.plain(game.words("level", level=item.level))
            options = {"aptitude": trait.code, "spe": item.name}
            found.append(
                Choice(f"{item.name} · {score} {level if item.trait else f'+ {level}'}", options, trait.name)
            )
    return found


def _loose_specialities(moment: PanelContext) -> list[Choice]:
    """Return the specialities that belong to no trait, in a game that has such."""
    game, sheet = moment.situation.game, moment.situation.sheet
    fitting = (
        game.specialities_for(sheet, moment.given["aptitude"]) if sheet and "aptitude" in moment.given else ()
    )
    is_open = "spe" not in moment.given
    loose = (Choice(s.name, {"spe": s.name}) for s in fitting if is_open and game.default_trait(s) is None)
    return [Choice(moment.t.plain("choice-no-skill")), *loose]


def difficulties(moment: PanelContext) -> list[Choice]:
    """Return the rungs of the game's ladder that call for dice."""
    game = moment.situation.game
    rungs = (rung for rung in game.ladder if not game.difficulty(rung).automatic)
    return [Choice(moment.t.plain(game.name_difficulty(game.difficulty(r))), {"diff": r}) for r in rungs]


def _difficulty_or_none(moment: PanelContext) -> list[Choice]:
    t, game = moment.t, moment.situation.game
    if game.usual_difficulty is None:
        return [Choice(t.plain("choice-no-difficulty")), *difficulties(moment)]
    others = (c for c in difficulties(moment) if game.difficulty(c.options["diff"]) != game.usual_difficulty)
    usual = (
        game.name_difficulty(game.usual_difficulty) if game.usual_difficulty.is_stated else "choice-as-it-is"
    )
    return [Choice(t.plain(usual)), *others]


def _edges(moment: PanelContext) -> list[Choice]:
    edges = moment.situation.game.advantages
    return [
        Choice(moment.t.plain("choice-edge", edge=edge), {"using": ADVANTAGE_WORDS[edge][0]})
        for edge in edges
    ]


EDGE = Prompt("pick-edge", _edges)
SKILL = (Prompt("pick-skill", skills), Prompt("pick-loose", _loose_specialities))
DIFFICULTY = Prompt("pick-difficulty", _difficulty_or_none)
