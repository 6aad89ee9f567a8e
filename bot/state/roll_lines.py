"""From a typed line to the character and the roll that it means."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from bot.core.transaction import Transaction
from bot.state import lookup
from bot.state.roll_planning import bare_pool, chosen_speciality, plan_check, require_known_trait
from bot.state.roll_sentences import (
    action_as_line,
    action_label,
    interpret_sentence,
    is_one_name,
    with_fitting_speciality,
)
from bot.store.tables import Character
from engine.dice.roll import Check, Difficulty, Terms
from engine.errors import Answer, Question, Refusal
from engine.formats.typed_roll import resolve_line
from engine.phrase import clip, say
from engine.sentences.actions import Action
from engine.system import System
from engine.text.inline import is_free_dice
from engine.text.names import LABEL_MARK
from engine.text.option_names import advantage_named
from engine.text.options import Line


def terms_in(line: Line) -> Terms:
    """Return what a line asks to roll: its trait, Spécialité, modifiers and things used."""
    spe = chosen_speciality(line.text("spe"))
    return Terms(line.aptitude, spe, line.number("mod"), line.number("rerolls"), line.text("using"))


def difficulty_in(tx: Transaction, line: Line, game_id: str) -> Difficulty | None:
    """Return a line's difficulty, or its game's usual one."""
    typed, game = line.text("diff"), tx.game(game_id)
    return game.usual_difficulty if typed is None else game.difficulty(typed)


async def read_line(tx: Transaction, line: Line) -> tuple[Character | None, Check, Line]:
    """Return the character and the check that a line means, and the line as that sheet reads it."""
    line = await _with_character_option(tx, await interpret_line(tx, line))
    named = line.text("character")
    if game := _game_of_pool(tx, line):
        character = await lookup.acting_character(tx, named) if named or _names_things(line) else None
        if character and tx.game_of(character).counts_dice:
            game = tx.game_of(character)
        line = resolve_line(line, game, None)
        return character, plan_check(tx, character, terms_in(line)), line
    character = await lookup.acting_character(tx, named)
    try:
        check, resolved = _plan_for(tx, character, line)
    except Question:
        raise
    except Refusal:
        await _ask_if_other_character_fits(tx, line, character, None)
        raise
    if check.untrained:
        await _ask_if_other_character_fits(tx, line, character, check)
    return character, check, resolved


def _names_things(line: Line) -> bool:
    """Return whether the line's `using` names something that a character holds, and not just an advantage."""
    return any(name and not advantage_named(name) for name in (line.text("using") or "").split(","))


async def _with_character_option(tx: Transaction, line: Line) -> Line:
    """Move a leading character's name to the `character` option, as a result's heading opens with one."""
    name, _, rest = line.aptitude.partition(LABEL_MARK)
    if (
        rest
        and "character" in line.options
        and not line.text("character")
        and await lookup.by_exact_name(tx, name)
    ):
        return line.with_options(rest, character=name)
    return line


def _game_of_pool(tx: Transaction, line: Line) -> System | None:
    """Return the game whose bare pool the line opens with, or None. Ask if it could also be free dice."""
    if not re.match(r"[+-]?\d|d\d", line.aptitude, re.IGNORECASE):
        return None
    words = line.aptitude.split()
    pool = next(filter(None, (bare_pool(tx, Terms(" ".join(words[:end]))) for end in (1, 2))), None)
    whole = (line.literal or line).aptitude
    if is_free_dice(whole) and "secret" in line.options:
        # In `2d6+1` the 1 is a number for those who add dice up, and a die for those who count them.
        judged = f"({whole})>={line.text('diff')}" if (line.text("diff") or "").isdigit() else whole
        summed = {"dice": judged, "note": line.text("note"), "secret": line.switch("secret")}
        answers = [Answer(say("reading-sum", dice=clip(whole, 30)), summed, "roll")]
        if pool is None or (line.number("mod") and not line.in_dice and re.search(r"\d ?[+−-]", whole)):
            counted = (
                [Answer(say("reading-pool", dice=pool.dice + line.number("mod")), line.as_options())]
                if pool
                else []
            )
            raise Question("line-is-dice", counted + answers, typed=clip(whole))
    return tx.game(pool.system) if pool else None


def _plan_for(tx: Transaction, character: Character, line: Line) -> tuple[Check, Line]:
    """Return the check that a line means for this character, and the line as its sheet reads it."""
    line = resolve_line(line, tx.game_of(character), character.sheet)
    check = plan_check(tx, character, terms_in(line))
    require_known_trait(tx, character, check, line.aptitude)
    return check, line


async def _ask_if_other_character_fits(
    tx: Transaction, line: Line, default: Character, untrained: Check | None
) -> None:
    """Ask which character is meant, if none was named and another of the player's has the Spécialité."""
    if line.text("character") or "character" not in line.options or not tx.owns(default):
        return
    fitting = []
    for character in await lookup.owned_by(tx, tx.actor.user_id):
        with suppress(Refusal):
            check, _ = _plan_for(tx, character, line)
            fitting += [(character, check)] if _own_speciality_in(character, check) else []
    if fitting:
        answers = [
            Answer(
                say("reading-character", name=c.name, pool=tx.game_of(c).describe(check)),
                {"character": c.name},
            )
            for c, check in (*fitting, *([(default, untrained)] if untrained else []))
        ]
        names = [character.name for character, _ in fitting]
        raise Question(
            "other-character",
            answers,
            speciality=_own_speciality_in(*fitting[0]),
            name=default.name,
            names=names,
        )


def _own_speciality_in(character: Character, check: Check) -> str | None:
    """Return the sheet's own speciality that a check rolls, alone or with a trait."""
    own = (*(item.name for item in character.sheet.specialities), *character.sheet.rolls)
    return next(
        (name for name in own if name == (check.speciality or check.trait) and not check.untrained), None
    )


async def interpret_line(tx: Transaction, line: Line) -> Line:
    """Return a command's line with its sentence read, or ask which of its readings is meant."""
    unread = line.as_sentence
    if (
        unread is None
        or is_notation(unread.aptitude)
        or any(is_one_name(g, None, unread.aptitude) for g in tx.games.values())
    ):
        return line
    character = await lookup.acting_character(tx, line.text("character"))
    game = tx.game_of(character)
    if is_one_name(game, character, unread.aptitude):
        return line
    found = await interpret_sentence(tx, game, character, unread)
    if found.doubt and found.doubt.key == "sentence-initiative" and not tx.is_post:
        raise Question(found.doubt.key, [Answer(say("act-initiative"), {}, "initiative")])
    actions = [await with_fitting_speciality(tx, character, action) for action in found.actions]
    lines = _lines_for_command(actions, line)
    if found.certain_action and lines:
        return lines[0][1]
    if not (found.doubt and lines) or fits_option_syntax(
        tx, character, line, may_invent=" avec " not in unread.aptitude
    ):
        return replace(line, as_sentence=None)
    answers = [Answer(action_label(action), read.as_options()) for action, read in lines]
    raise Question(found.doubt.key, answers, **found.doubt.values)


def _lines_for_command(actions: Sequence[Action], line: Line) -> list[tuple[Action, Line]]:
    """Return the actions that the command of this line can play, each with its own line."""
    lines = [(one, action_as_line(one, line.options)) for one in actions if one.command in ("test", "oppose")]
    lines = [(action, read.with_options(done=True) if action.ends_turn else read) for action, read in lines]
    return [(action, read) for action, read in lines if read.options.keys() <= line.options.keys()]


def is_notation(text: str) -> bool:
    """Return whether the text opens on a pool, or was copied from a result or a suggestion."""
    return LABEL_MARK in text or bool(
        re.match(r"(?i)[+-]?\d+ ?d(?:6|\b|\d+ ?r|[ée]s? ?(?:$|\d))|d\d|\d+d\d", text)
    )


def fits_option_syntax(
    tx: Transaction, character: Character, line: Line, *, may_invent: bool, may_ask: bool = True
) -> bool:
    """Return whether the options' own syntax reads the whole line.

    `may_invent` allows any Spécialité, and `may_ask` counts a line that this syntax would ask about.
    """
    unread = line.as_sentence or line
    if any(line.text(name) != unread.text(name) for name in ("target", "weapon")):
        return False
    # There, `seuil 30` would be a bonus.
    if tx.game_of(character).rolls_under and (line.text("diff") or "").isdigit() and not unread.text("diff"):
        return False
    try:
        check, _ = _plan_for(tx, character, line)
    except Refusal as refusal:
        return may_ask and isinstance(refusal, Question)
    return may_invent or not check.untrained or unread.text("spe") is not None
