"""Understanding a sentence: every way to read it is tried, and the least doubtful is meant."""

from dataclasses import dataclass
from itertools import islice, product

from engine.phrase import Phrase, clip, say
from engine.sentences.acts import Act, Reading, readings
from engine.sentences.common_words import Kind
from engine.sentences.grammar import parse
from engine.sentences.tokenizer import read_words, take_notes
from engine.sentences.vocabulary import Figure, Vocabulary, Word

MAX_READINGS = 10
_MOST_TRIED = 120
_MOST_WORDS = 60


@dataclass(frozen=True, slots=True)
class Understanding:
    """What a sentence asks for. With a `doubt`, its `acts` are offered; with neither, it is only prose."""

    acts: tuple[Act, ...] = ()
    doubt: Phrase | None = None

    @property
    def sure(self) -> Act | None:
        """The one act, if there is no doubt of it."""
        return self.acts[0] if self.acts and not self.doubt else None


def understand(text: str, vocabulary: Vocabulary, target: str | None = None) -> Understanding:
    """Read a sentence, whose `target` may be given apart. Each word is accounted for, or is a doubt."""
    sentence, note = take_notes(text)
    choices = read_words(sentence, vocabulary)
    if not _is_about_play(choices, vocabulary):
        return Understanding()
    if len(choices) > _MOST_WORDS:
        return Understanding(doubt=say("sentence-too-long"))
    scored: list[tuple[tuple[bool, int, int], Reading]] = []
    for words in islice(product(*choices), _MOST_TRIED):
        cost = sum(word.cost for word in words)
        parsed = parse(words)
        if target and not parsed.all("target"):
            parsed.parts |= {"target": [Figure(target)], "bond": ["against"]}
        found = readings(words, parsed, vocabulary)
        scored += (((reading.act is None, len(reading.doubts), cost), reading) for reading in found)
    scored.sort(key=lambda pair: pair[0])
    (best, first), acts = scored[0], list[Act]()
    if first.act is None:
        return Understanding(doubt=first.doubts[0])
    for score, reading in scored:
        # A sure reading has no rival but its equals.
        is_rival = score == best or (first.doubts and score[:2] == best[:2])
        if reading.act and is_rival and reading.act not in acts:
            acts.append(reading.act)
    doubt = first.doubts[0] if first.doubts else say("sentence-which") if acts[1:] else None
    return Understanding(tuple(_noted(act, note) for act in acts[:MAX_READINGS]), doubt)


def _noted(act: Act, note: str | None) -> Act:
    notes = " · ".join(str(part) for part in (act.options.get("note"), note) if part)
    return act.but(note=clip(notes, 500) if note != notes else note) if notes else act


def _is_about_play(choices: list[list[Word]], vocabulary: Vocabulary) -> bool:
    """Return whether the sentence holds a word of the game, and so is no mere prose."""
    is_whole = not any(senses[0].kind == Kind.UNKNOWN for senses in choices)
    bodily = vocabulary.game.combat.bodily if vocabulary.game.combat else ()

    def is_of_game(word: Word) -> bool:
        is_everyday = word.is_guess or word.value == "end" or getattr(word.value, "name", None) in bodily
        named = (
            Kind.VERB,
            Kind.TRAIT,
            Kind.SPECIALITY,
            Kind.THING,
            Kind.WEAPON,
            Kind.WHO,
            Kind.DIE,
            Kind.DIFFICULTY,
        )
        return word.kind in named and (is_whole or not is_everyday)

    # `for` and `end` are English before they are Aptitudes.
    return any(is_of_game(senses[0]) and (is_whole or not _is_small_too(senses)) for senses in choices)


def _is_small_too(senses: list[Word]) -> bool:
    return senses[0].text.islower() and any(not word.kind.isupper() for word in senses)
