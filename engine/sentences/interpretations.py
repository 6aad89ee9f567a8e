"""Turning one parse of a sentence into the action that it asks for, or the few actions that it may mean."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import product

from engine.errors import Refusal
from engine.phrase import Phrase, clip
from engine.sentences.actions import ANSWERS_ATTACK, Action, unusable_option_message
from engine.sentences.command_choice import choose_command
from engine.sentences.leftover_words import leftover_options
from engine.sentences.sentence import Sentence
from engine.sentences.stated_options import missing_options, stated_options
from engine.sentences.vocabulary import keys_of


@dataclass(frozen=True, slots=True)
class Interpretation:
    """One action that a sentence may mean, with each reason to doubt it. With no `action`, it is refused."""

    action: Action | None
    doubts: tuple[Phrase, ...] = ()


def interpretations(sentence: Sentence) -> Iterator[Interpretation]:
    """Yield the actions that one parse of a sentence may mean, the likeliest first."""
    for word in (word for word in sentence.words if word.is_guess):
        sentence.doubt("sentence-guess", typed=clip(word.text))
    try:
        leftovers = leftover_options(sentence)
        command = choose_command(sentence)
        options = stated_options(sentence, command)
        missing = missing_options(sentence, command, options)
    except Refusal as refusal:
        yield Interpretation(None, (refusal.phrase, *sentence.doubts))
        return
    is_named = any(word.text.casefold().startswith("dif") for word in sentence.words)
    if sentence.vocabulary.game.rolls_under and str(options["diff"]).isdigit() and not is_named:
        sentence.doubt("sentence-under", value=str(options["diff"]))
    plain = Action(command, {}, command != "end" and _ends_turn(sentence))
    stated = [
        plain.with_options(**options | more | leftover) for more, leftover in product(missing, leftovers)
    ]
    for action in _with_other_meanings(sentence, stated):
        unusable, doubts = unusable_option_message(action), tuple(sentence.doubts)
        yield Interpretation(None, (unusable, *doubts)) if unusable else Interpretation(action, doubts)


def _ends_turn(sentence: Sentence) -> bool:
    """Return whether a sentence ends the turn after its action. There, `passe` seldom means that."""
    if "end" not in sentence.parsed.all("verb"):
        return False
    passing = [word.text for word in sentence.words if word.text.casefold() in ("passe", "pass")]
    if passing:
        sentence.doubt("sentence-guess", typed=passing[0])
    return not passing


def _with_other_meanings(sentence: Sentence, stated: list[Action]) -> list[Action]:
    """Return the stated actions with what else they may be: a plain test, a gift or a defence."""
    first, named = stated[0], sentence.parsed.first("target")
    if first.command == "oppose" and any(doubt.key == "sentence-role" for doubt in sentence.doubts):
        test = replace(first, command="test").with_options(target=None, note=sentence.text)
        if not unusable_option_message(test):
            return [test, *stated] if sentence.has("activity") else [*stated, test]
    thing = first.options.get("weapon") or first.options.get("using")
    may_be_gift = thing and named and not (named.is_foe or sentence.is_bodily(thing))
    if sentence.doubts and may_be_gift and first.command in ("oppose", "use"):
        return [*stated, Action("give", {"using": thing, "target": named.name})]
    return _with_defences(sentence, stated) if sentence.vocabulary.defending_with else stated


def _with_defences(sentence: Sentence, stated: list[Action]) -> list[Action]:
    """Return what the words of a character who is attacked may mean, as they may well be its defence."""
    first, vocabulary = stated[0], sentence.vocabulary
    trait, combat = first.options.get("aptitude"), vocabulary.game.combat
    if first.command == "oppose" and not sentence.has("target", "target_pool"):
        sentence.doubt("sentence-is-defence")
        terms = {name: first.options.get(name) for name in ("weapon", "mod", "rerolls", "using")}
        return [Action("answer", {ANSWERS_ATTACK: True}).with_options(**terms, note=sentence.text), *stated]
    is_narrated = sentence.has("scenery") or (sentence.has("activity") and len(keys_of(sentence.text)) > 1)
    if first.command == "test" and is_narrated and trait != vocabulary.defending_with:
        sentence.doubt("sentence-is-defence")
        if combat and trait == combat.dodge and not first.options.get("diff"):
            return [replace(first, command="dodge"), *stated]
    return stated
