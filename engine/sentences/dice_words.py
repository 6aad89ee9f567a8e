"""Reading a dice formula with words around it, such as `2d6 plus 3` or `4d6 sans le plus bas`."""

import re
from contextlib import suppress

from engine.dice import notation
from engine.dice.terms import DICE
from engine.errors import Refusal, UnreadableDice
from engine.phrase import clip, say
from engine.sentences.actions import Action
from engine.sentences.common_words import COMMON_WORDS, WordKind
from engine.sentences.tokenizer import split_notes
from engine.sentences.understanding import Understanding
from engine.sentences.vocabulary import is_common_word
from engine.text.names import fold, tidy
from engine.text.secrecy import asks_for_secrecy, mentions_secrecy

_LEAD = re.compile(
    r"(?i)^(?:(?:je|j'|i|lance[rz]?|jette|jet|fais|tire|test|rolls?|throw|un|une|an?|de|d'|of|mes)"
    r"(?:\b|(?<=')) *)+(?=[0-9(]|d[0-9%f])"
)
_SPELT_OUT = re.compile(r"(?i)\b(\w+) d[ée]s? (?:à|a|de) (\w+) faces\b")
_NUMBERS = {
    word: str(value)
    for kind in (WordKind.NUMBER, WordKind.ONE)
    for value, words in COMMON_WORDS[kind].items()
    for word in words.split()
}
_WITH = r",? *(?:(?:avec|en|with|et|and) +)?(?:(?:un|l'|an?) *)?"
_THE = r"(?:(?:le|la|les|the) +)?"
_LOW, _HIGH = (
    r"(?:plus (?:bas|faibles?|petits?)|pires?|lowest|worst)",
    r"(?:plus (?:hauts?|forts?|grands?)|meilleurs?|highest|best)",
)
_DROP = r"(?:sans|moins|(?:j'|on )?(?:enl[èe]ve|retire)|(?:je )?retire|en retirant|drop(?:ping)?|without)"
_KEEP = r"(?:(?:je |on )?garde[rz]?|en gardant|keep(?:ing)?)"
_SIGNS = {
    "plus": "+",
    "moins": "-",
    "minus": "-",
    "fois": "*",
    "times": "*",
    "divisé par": "/",
    "bonus": "+",
    "malus": "-",
}
_ARITHMETIC = re.compile(rf"(?i){_WITH}\b({'|'.join(_SIGNS)})(?: de| of)? *[+-]?(?=[0-9]+\b|[0-9]*d[0-9])")
# Each pattern comes with the notation that it adds to the first dice, where `{}` is the count it names.
_DICE_MODIFIERS = tuple(
    (re.compile(rf"(?i){_WITH}\b{words}(?!\w)"), suffix)
    for words, suffix in (
        (rf"{_DROP} +{_THE}(?:(\d+) +)?{_LOW}", "dl{}"),
        (rf"{_DROP} +{_THE}(?:(\d+) +)?{_HIGH}", "dh{}"),
        (rf"{_KEEP} +{_THE}(?:(\d+) +)?{_HIGH}(?: (\d+))?", "kh{}"),
        (rf"{_KEEP} +{_THE}(?:(\d+) +)?{_LOW}(?: (\d+))?", "kl{}"),
        (r"(?:explosifs?|explosion|qui explosent|exploding|explodes?|ie)", "!"),
    )
)
_ADVANTAGE = re.compile(rf"(?i){_WITH}\b(d[ée]s|dis)?(?:avantage|adv(?:antage)?)\b")
_AT_MOST = re.compile(r"(?i),? *\b(?:sous|en dessous de|under|below|moins de) +(\d+)")
_AT_LEAST = re.compile(r"(?i),? *\b(?:au moins|at least|difficult[ée]|difficulty) +(\d+)")
_ABOVE = re.compile(r"(?i),? *\b(?:au-dessus de|plus de|over|above) +(\d+)")
# In a label, these words were most likely meant to change the roll.
_SUSPICIOUS_IN_LABEL = re.compile(
    r"(?i)\d|\b(?:plus|moins|sans|pas|minus|without|not|deux|trois|two|three|double|relance\w*|reroll\w*|e|ie)\b"
)


def _spelt_dice_to_figures(text: str) -> str:
    """Return the text with dice spelt out in words, such as `deux dés à six faces`, written as `2d6`."""

    def figures(found: re.Match[str]) -> str:
        """Return one match as `2d6`, or unchanged if its words are not numbers."""
        count, sides = (_NUMBERS.get(word.casefold(), word) for word in found.groups())
        return f"{count}d{sides}" if f"{count}{sides}".isdigit() else found[0]

    return _SPELT_OUT.sub(figures, text)


def has_dice(text: str) -> bool:
    """Return whether a sentence starts with a dice formula, after any verb such as "je lance"."""
    plain = _spelt_dice_to_figures(text)
    return bool((_LEAD.match(plain) and DICE.search(plain)) or (plain != text and DICE.match(plain)))


def understand_dice(text: str, *, takes_label: bool) -> Understanding:
    """Read a sentence that holds a dice formula, and return the rolls that it may mean.

    With `takes_label`, plain words after the dice are the roll's note and raise no doubt. Without it, only
    one word or a purpose is, as in `1d8+3 slashing` and `1d4 pour choisir`.
    """
    text = _spelt_dice_to_figures(text)
    with suppress(Refusal):
        formula = notation.parse(text)
        if not formula.label or re.match(r" ?[#!\[]", tidy(text)[len(formula.text) :]):
            return Understanding((Action("roll", {"dice": text}),))
    sentence, note = split_notes(text)
    notated = _words_to_notation(_LEAD.sub("", sentence))
    variants, doubt = [notated], None
    for pattern, signs in ((_AT_MOST, ("<=", "<")), (_ABOVE, (">", ">=")), (_AT_LEAST, (">=",))):
        if found := pattern.search(notated):
            dice = notated[: found.start()]
            # The dice go in brackets, so that the comparison judges their total and counts no successes.
            total = f"({dice})" if re.fullmatch(r"(?i)(?!1d)\d+d\d+", dice) else dice
            variants = [total + pattern.sub(rf"{sign}\1", notated.removeprefix(dice)) for sign in signs]
            doubt = say("sentence-which") if signs[1:] else None
    actions = []
    for variant in variants:
        formula = notation.parse(variant)
        roll, label = Action("roll", {"dice": formula.text}), formula.label or ""
        if asks_for_secrecy(label):
            actions.append(roll.with_options(note=note, secret=True))
            continue
        roll = roll.with_options(note=" · ".join(filter(None, (label, note))) or None)
        if label and (not (takes_label or _is_plain_label(label)) or _SUSPICIOUS_IN_LABEL.search(label)):
            doubt = say("sentence-unknown", typed=clip(label))
        # In `passage secret`, the word may describe the thing or the roll. A post cannot hold a secret roll.
        if takes_label and mentions_secrecy(label):
            actions.append(roll.with_options(secret=True))
            doubt = say("sentence-secret", typed=clip(label))
        actions.append(roll)
    return Understanding(tuple(actions), doubt)


def _is_plain_label(label: str) -> bool:
    """Return whether the words after some dice can only be their note: one word, or a purpose."""
    is_one_word = label.isalpha() and len(label) > 3 and not is_common_word(fold(label))
    return (is_one_word or label.casefold().startswith(("pour ", "to "))) and not mentions_secrecy(label)


def _words_to_notation(text: str) -> str:
    """Return the text with its words for arithmetic, keeping, exploding and advantage put into notation."""
    if not (dice := DICE.search(text)):
        return text
    head, group, rest = text[: dice.start()], dice[0], text[dice.end() :]
    for pattern, suffix in _DICE_MODIFIERS:
        if found := pattern.search(rest):
            count = next(filter(None, found.groups()), "1")
            group, rest = group + suffix.format(count), pattern.sub("", rest, count=1)
    if found := _ADVANTAGE.search(rest):
        if not re.fullmatch(r"(?i)1?d\d+", group):
            raise UnreadableDice(
                "dice-unreadable", part=clip(found[0].strip(), 30), position=dice.end() + found.start() + 1
            )
        group, rest = f"2{group.lstrip('1')}{'kl1' if found[1] else 'kh1'}", _ADVANTAGE.sub("", rest, count=1)
    return head + group + _ARITHMETIC.sub(lambda found: _SIGNS[found[1].casefold()], rest)


def as_notation(action: Action) -> str:
    """Return a `roll` action as one exact line of notation, with its note after `#`."""
    note = action.options.get("note")
    return f"{action.options['dice']} # {note}" if note else str(action.options["dice"])
