"""`/oppose`, and the buttons that defend against it."""

from bot.chat.autocomplete import suggest
from bot.chat.interaction.context import CommandContext
from bot.chat.interaction.handlers import command, component
from bot.chat.panel import prompts
from bot.chat.panel.actions import Choice, PanelAction, PanelContext, Prompt, add_panel_actions
from bot.features.answers import answering
from bot.features.duels import challenges, plots
from bot.features.duels.views import plot_messages
from bot.state import thing_suggestions, weapon_table
from bot.state.panel_situation import Situation
from bot.state.wait_rules import Reply
from engine.ruleset import PowerRule
from engine.text.options import Line, parse_line


@command(
    "oppose",
    aptitude=suggest.aptitude,
    target=suggest.any_character,
    spe=suggest.speciality,
    character=suggest.own_character,
    target_aptitude=suggest.target_aptitude,
    target_spe=suggest.target_speciality,
    weapon=suggest.weapon,
    using=suggest.using,
)
async def oppose(
    ctx: CommandContext,
    aptitude: str,
    target: str,
    spe: str | None = None,
    character: str | None = None,
    target_aptitude: str | None = None,
    target_spe: str | None = None,
    handicap: int | None = None,
    target_handicap: int | None = None,
    rerolls: int | None = None,
    weapon: str | None = None,
    note: str | None = None,
    mod: int | None = None,
    done: bool | None = None,
    using: str | None = None,
    secret: bool | None = None,
) -> None:
    line = parse_line(
        aptitude,
        target=target,
        spe=spe,
        character=character,
        target_aptitude=target_aptitude,
        target_spe=target_spe,
        handicap=handicap,
        target_handicap=target_handicap,
        rerolls=rerolls,
        weapon=weapon,
        note=note,
        mod=mod,
        done=done,
        using=using,
        secret=secret,
    )
    if line.switch("secret"):
        return await plot(ctx, line, line.text("target") or target)
    await ctx.write(challenges.oppose, line, line.text("target") or target)
    return None


async def plot(ctx: CommandContext, line: Line, target: str) -> None:
    """Run a secret confrontation, and answer in private."""
    ctx.expects_private = True
    plotted = await ctx.write(plots.plot, line, target)
    await ctx.private(plot_messages.plotted(ctx.reader, plotted) if plotted else ctx.reader("plot-waits"))


@component("dodge")
async def dodge(ctx: CommandContext, wait_id: int, choice: int) -> None:
    await ctx.write(answering.answer, wait_id, None, Reply(dodge_choice=choice))


@component("wield")
async def defend_with_weapon(ctx: CommandContext, wait_id: int) -> None:
    await ctx.write(answering.answer, wait_id, None, Reply(weapon_choice=int(ctx.chosen[0])))


def _targets(moment: PanelContext) -> list[Choice]:
    """Return those who stand: in a fight, only its fighters."""
    now = moment.situation
    standing = [o for o in now.others if not o.card.down and o.card.system == now.game.id]
    if now.fight and now.fight.is_joined:
        standing = [other for other in standing if prompts.is_fighting(moment, other)]
    return prompts.named(moment, "target", standing)


def _foes(moment: PanelContext) -> list[Choice]:
    is_npc = moment.situation.card is not None and moment.situation.card.owner_id is None
    names = {other.card.name for other in moment.situation.others if (other.card.owner_id is None) != is_npc}
    targets = _targets(moment)
    return [choice for choice in targets if choice.label in names] or targets


async def _blows(moment: PanelContext) -> list[Choice]:
    """Return the character's weapons and powers: its usual one, what it holds, its body, then the table's."""
    now, combat = moment.situation, moment.situation.game.combat
    _, held = await moment.ctx.read(thing_suggestions.held, moment.name)
    found = [
        Choice(h.name, {"aptitude": h.rule.aptitude, "using": h.name})
        for h in held
        if isinstance(h.rule, PowerRule) and h.rule.weapon and h.rule.aptitude
    ]
    first = (now.weapon, *(h.name for h in held), *(combat.natural_weapons if combat else ()))
    for weapon in await moment.ctx.read(weapon_table.weapons_for, moment.name):
        serves = {"_serves": (weapon.trait, *weapon.also)} if weapon.also else {}
        found.append(Choice(weapon.name, {"aptitude": weapon.trait, "weapon": weapon.name, **serves}))
    if combat and not found:
        found = [Choice(now.game.trait_name(code), {"aptitude": code}) for code in combat.traits]
    return sorted(
        found, key=lambda choice: first.index(choice.label) if choice.label in first else len(first)
    )


def _traits_for_blow(moment: PanelContext) -> list[Choice]:
    """Return each trait that the weapon serves."""
    now, codes = moment.situation, moment.given.get("_serves") or (moment.given["aptitude"],)
    assert now.sheet is not None
    game, sheet = now.game, now.sheet
    labels = {code: f"{game.trait_name(code)} · {moment.t.plain(game.rating(sheet, code))}" for code in codes}
    return [Choice(label, {"aptitude": code}) for code, label in labels.items()]


def _skills_for_blow(moment: PanelContext) -> list[Choice]:
    """Return the specialities that may go with the blow. A non-player character takes its best."""
    now, trait = moment.situation, moment.given["aptitude"]
    own = now.game.specialities_for(now.sheet, trait) if now.sheet and now.card and now.card.owner_id else ()
    return [*(Choice(s.name, {"spe": s.name}) for s in own), Choice(moment.t.plain("choice-no-speciality"))]


def _may_strike(now: Situation) -> bool:
    return now.is_able and now.game.combat is not None


def _is_time_to_strike(now: Situation) -> bool:
    return _may_strike(now) and now.fight is not None and now.fight.may_attack


_BLOW = (
    Prompt("pick-weapon", _blows),
    Prompt("pick-skill", _traits_for_blow),
    Prompt("pick-speciality", _skills_for_blow),
)
_TARGET = Prompt("pick-target", _targets)
add_panel_actions(
    PanelAction(
        "strike",
        "oppose",
        100,
        _is_time_to_strike,
        (Prompt("pick-target", _foes), *_BLOW),
        options={"done": True},
        acts_as="character",
        is_open=True,
        about=lambda now: now.turn,
    ),
    PanelAction(
        "attack",
        "oppose",
        450,
        lambda now: _may_strike(now) and not now.is_my_turn,
        (_TARGET, *_BLOW),
        acts_as="character",
    ),
    PanelAction(
        "oppose", "oppose", 550, lambda now: now.is_able, (_TARGET, *prompts.SKILL), acts_as="character"
    ),
    PanelAction(
        "plot",
        "oppose",
        630,
        lambda now: now.is_able,
        (_TARGET, *prompts.SKILL),
        options={"secret": True},
        acts_as="character",
    ),
)
