"""Reading the brackets of a post: what each asks for, or what to ask its writer."""

import re
from contextlib import suppress

from bot.core.transaction import Transaction
from bot.features.duels.challenges import OPPOSE_OPTIONS
from bot.features.posts.bracket_actions import defence_asked, waits_for_character
from bot.features.posts.unplayed_brackets import was_meant_as_roll
from bot.features.rolls.checks import TEST_OPTIONS
from bot.state import character_checks, lookup
from bot.state.lookup import WhichCharacter
from bot.state.roll_lines import fits_option_syntax, is_notation, read_line
from bot.state.roll_sentences import interpret_sentence, is_one_name
from bot.store.tables import Character
from engine.errors import AmbiguousName, NearMiss, Question, Refusal, WrongSpeciality
from engine.sentences.actions import Action
from engine.sentences.dice_words import has_dice, understand_dice
from engine.sentences.understanding import Understanding
from engine.text.inline import InlineRoll
from engine.text.options import Line, Value, parse_dice_line, parse_line, split_line

_OPTIONS: dict[str, Value] = {**OPPOSE_OPTIONS, **TEST_OPTIONS, "apart": None}
_MAX_CHARACTERS = 4


async def read_bracket(tx: Transaction, speaker: Character | None, written: InlineRoll) -> Understanding:
    """Return the actions that one bracket may mean, for its speaker or else the writer's default character.

    Prose gives none. A bracket that is surely a roll but cannot be read raises a refusal.
    """
    if written.is_free_dice or (written.command is None and has_dice(written.text)):
        line = parse_dice_line(written.text, note=None, secret=None)
        found = understand_dice(line.aptitude, takes_label=written.command == "roll")
        named = {name: value for name, value in line.options.items() if value}
        return Understanding(tuple(act.with_options(**named) for act in found.actions), found.doubt)
    try:
        unread = split_line(written.text, **_OPTIONS)
    except Refusal as refusal:
        if (
            was_meant_as_roll(written, refusal)
            or (await _read_line(tx, speaker, InlineRoll(re.sub("[:=]", " ", written.text)))).doubt
        ):
            raise
        return Understanding()
    return await _read_line(tx, speaker, written, unread)


async def _read_line(
    tx: Transaction, speaker: Character | None, written: InlineRoll, unread: Line | None = None
) -> Understanding:
    """Find which character a bracket is for, and return what it may mean for that character.

    `unread` is the bracket's text with its `key:value` options split off.
    """
    unread = unread or Line(written.text, {})
    named = unread.text("character")
    subject = (
        await lookup.acting_character(tx, named)
        if named
        else speaker or await _named_subject(tx, unread.aptitude)
    )
    try:
        character = subject or await lookup.acting_character(tx, None)
    except WhichCharacter as asked:
        return await _read_without_character(tx, written, unread, asked)
    except Refusal as refusal:
        return await _read_without_character(tx, written, unread, refusal)
    if character.is_voice:
        if is_notation(unread.aptitude) or await _is_a_roll(tx, written, unread):
            character_checks.require_no_voice(character)
        return Understanding()
    found = await _read_for_character(tx, character, written, unread, is_named=subject is not None)
    # Unnamed, it stays so, and the writer's other characters may be offered.
    return Understanding(
        tuple(act.with_options(character=subject.name) if subject else act for act in found.actions),
        found.doubt,
    )


async def _named_subject(tx: Transaction, sentence: str) -> Character | None:
    """Return the writer's character whose name opens the sentence, if any."""
    words = sentence.replace(",", " ").split()
    for size in range(min(len(words) - 1, 4), 0, -1):
        named = await lookup.by_exact_name(tx, " ".join(words[:size]))
        if named and tx.plays(named) and words[size].casefold() not in ("je", "i"):
            return named
    return None


async def _read_for_character(
    tx: Transaction, character: Character, written: InlineRoll, unread: Line, *, is_named: bool = False
) -> Understanding:
    """Return what a bracket may mean for that character, read as a roll line or as a sentence."""
    game, found = tx.game_of(character), Understanding()
    if is_one_name(game, character, unread.aptitude):
        return Understanding((_action_of(unread, written),))
    if not is_notation(unread.aptitude):
        waits = await waits_for_character(tx, character)
        defence = defence_asked(tx, waits)
        found = await interpret_sentence(
            tx,
            game,
            character,
            unread,
            is_attacked=bool(waits),
            defending_with=defence.trait if defence else None,
        )
        if found.certain_action:
            return found
    try:
        line = parse_line(written.text, **_OPTIONS)
        if fits_option_syntax(
            tx, character, line, may_invent=False, may_ask=not found.actions
        ) or is_notation(unread.aptitude):
            return Understanding((_action_of(line, written),))
        if not found.doubt:
            # No word of the game is in it, but it may be a slip, or another character's Spécialité.
            await read_line(
                tx,
                line.with_options(character=character.name)
                if is_named and game.is_user_defined
                else line.with_options(),
            )
    except Refusal as refusal:
        if not found.doubt and isinstance(refusal, Question):
            return Understanding((_action_of(line, written),))
        if not found.doubt and (
            written.is_surely_a_roll
            or written.is_addressed
            or isinstance(refusal, AmbiguousName | WrongSpeciality)
            # Such a game knows few words, so another game's shows that a roll was meant.
            or (
                game.is_user_defined
                and (isinstance(refusal, NearMiss) or await _is_a_roll(tx, written, unread))
            )
        ):
            raise
    return found


async def _read_without_character(
    tx: Transaction, written: InlineRoll, unread: Line, refusal: Refusal
) -> Understanding:
    """Return what a bracket may mean from a writer who has no default character.

    A bare pool needs none. Otherwise each of their characters is offered, or `refusal` is raised.
    """
    if is_notation(unread.aptitude):
        return Understanding((_action_of(parse_line(written.text, **_OPTIONS), written),))
    acts: list[Action] = []
    for character in (await lookup.owned_by(tx, tx.actor.user_id))[:_MAX_CHARACTERS]:
        with suppress(Refusal):
            acts += [
                act.with_options(character=character.name)
                for act in (await _read_for_character(tx, character, written, unread)).actions[:2]
            ]
    if acts:
        return Understanding(tuple(acts), refusal.phrase)
    if await _is_a_roll(tx, written, unread):
        raise refusal
    return Understanding()


async def _is_a_roll(tx: Transaction, written: InlineRoll, unread: Line) -> bool:
    """Return whether a bracket is more than prose in any game."""
    senses = [await interpret_sentence(tx, game, None, unread) for game in tx.games.values()]
    return written.is_surely_a_roll or any(found.actions or found.doubt for found in senses)


def _action_of(line: Line, written: InlineRoll) -> Action:
    """Return the action that a roll line stands for: an attack if it has a target, or else a test."""
    is_attack = line.text("target") or written.command == "oppose"
    options = {name: value for name, value in line.options.items() if name != "done"}
    act = Action("oppose" if is_attack else "test", {}, line.switch("done"))
    return act.with_options(aptitude=line.aptitude, **options)
