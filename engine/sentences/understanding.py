"""Understanding a sentence: every way to read it is tried, and the one with the fewest doubts wins."""

from dataclasses import dataclass
from itertools import islice, product

from engine.phrase import Phrase, clip, say
from engine.sentences.actions import Action, Interpretation, interpretations
from engine.sentences.common_words import WordKind
from engine.sentences.grammar import parse
from engine.sentences.tokenizer import read_words, split_notes
from engine.sentences.vocabulary import NamedCharacter, Vocabulary, Word

MAX_READINGS = 10
_MAX_PARSES = 120
_MAX_WORDS = 60


@dataclass(frozen=True, slots=True)
class Understanding:
    """What a sentence asks for. With a `doubt`, its `actions` are offered. With neither, it is only prose."""

    actions: tuple[Action, ...] = ()
    doubt: Phrase | None = None

    @property
    def certain_action(self) -> Action | None:
        """The one action that the sentence means, or None if there is any doubt."""
        return self.actions[0] if self.actions and not self.doubt else None


def understand(text: str, vocabulary: Vocabulary, target: str | None = None) -> Understanding:
    """Return the actions that a sentence may ask for. `target` is a target given outside the sentence.

    Every word must be accounted for, or else it raises a doubt.
    """
    sentence, note = split_notes(text)
    choices = read_words(sentence, vocabulary)
    if not _mentions_the_game(choices, vocabulary):
        return Understanding()
    if len(choices) > _MAX_WORDS:
        return Understanding(doubt=say("sentence-too-long"))
    scored: list[tuple[tuple[bool, int, int], Interpretation]] = []
    for words in islice(product(*choices), _MAX_PARSES):
        cost = sum(word.cost for word in words)
        parsed = parse(words)
        if target and not parsed.all("target"):
            parsed.roles |= {"target": [NamedCharacter(target)], "target_role": ["against"]}
        found = interpretations(words, parsed, vocabulary)
        scored += (((meaning.action is None, len(meaning.doubts), cost), meaning) for meaning in found)
    scored.sort(key=lambda pair: pair[0])
    (best, first), actions = scored[0], list[Action]()
    if first.action is None:
        return Understanding(doubt=first.doubts[0])
    for score, meaning in scored:
        # An interpretation with no doubt competes only with those of exactly the same score.
        is_rival = score == best or (first.doubts and score[:2] == best[:2])
        if meaning.action and is_rival and meaning.action not in actions:
            actions.append(meaning.action)
    doubt = first.doubts[0] if first.doubts else say("sentence-which") if actions[1:] else None
    return Understanding(tuple(_with_note(action, note) for action in actions[:MAX_READINGS]), doubt)


def _with_note(action: Action, note: str | None) -> Action:
    """Return the action with this note added to any note that it already has."""
    notes = " · ".join(str(part) for part in (action.options.get("note"), note) if part)
    return action.with_options(note=clip(notes, 500) if note != notes else note) if notes else action


def _mentions_the_game(choices: list[list[Word]], vocabulary: Vocabulary) -> bool:
    """Return whether a sentence has a word of the game, and so is not just prose."""
    all_known = not any(senses[0].kind == WordKind.UNKNOWN for senses in choices)
    bodily = vocabulary.game.combat.natural_weapons if vocabulary.game.combat else ()

    def is_of_game(word: Word) -> bool:
        """Return whether a word belongs to the game. An everyday word counts only if all words are known."""
        is_everyday = word.is_guess or word.value == "end" or getattr(word.value, "name", None) in bodily
        named = (
            WordKind.VERB,
            WordKind.TRAIT,
            WordKind.SPECIALITY,
            WordKind.THING,
            WordKind.WEAPON,
            WordKind.CHARACTER,
            WordKind.DIE,
            WordKind.DIFFICULTY,
        )
        return word.kind in named and (all_known or not is_everyday)

    # `for` and `end` are more likely English words than Aptitudes.
    return any(is_of_game(senses[0]) and (all_known or not _may_be_common_word(senses)) for senses in choices)


def _may_be_common_word(senses: list[Word]) -> bool:
    """Return whether a word was typed in lower case and also has an everyday sense, such as `for`."""
    return senses[0].text.islower() and any(not word.kind.isupper() for word in senses)
