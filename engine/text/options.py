"""A whole command typed as one line: `BAT spe:Mains_nues diff:3`, or `BAT -1 diff 3`."""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field

from engine.errors import NotUnderstood, Refusal
from engine.phrase import clip
from engine.text.names import fold, tidy
from engine.text.vocabulary import NUMBERS, SWITCHES, Pair, loosen, spellings

MAX_LINE = 1000

Value = str | int | bool | None

_KEY = re.compile(r"(?<![^ ,;*])([^\W\d][\w-]{0,23})(?:\*\*)? ?[:=] ?")
_QUOTED = re.compile(r'"([^"]*)"(?= |$)|« ?([^»]*?) ?»(?= |$)|“([^”]*)”(?= |$)')
_AMOUNT = re.compile(
    r" ?([+-]?) ?([0-9]{1,20}) ?(?:(d6?|d[ée]s?|dice)|(r|relances?|rerolls?))?(?![^\W_]),?", re.IGNORECASE
)
_EMPHASIS = re.compile(r"\*\*|__|^\*.*\*|\*$")
# Free text may hold a colon of its own.
_PROSE = {"note", "character", "characters", "name", "stats"}
_YES = {"true", "oui", "yes", "vrai", "1"}
_NO = {"false", "non", "no", "faux", "0"}
_HASH_NOTE = re.compile(r'((?:(?!note ?:)[^#"«“])+) #(?!\d) *(.+)', re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class Line:
    aptitude: str
    options: Mapping[str, Value]
    # Whether its `mod` was typed as a number of dice.
    in_dice: bool = False
    # The same without reading any word as an option, for a sheet with a name like "Agent secret".
    literal: "Line | None" = None
    # The same with its opening words as they were typed, for the grammar to read.
    unread: "Line | None" = field(default=None, compare=False, repr=False)

    def text(self, name: str) -> str | None:
        value = self.options.get(name)
        return None if value is None else str(value)

    def number(self, name: str) -> int:
        return int(self.options.get(name) or 0)

    def switch(self, name: str) -> bool:
        return bool(self.options.get(name))

    def but(self, aptitude: str | None = None, **options: Value) -> "Line":
        return Line(aptitude or self.aptitude, {**self.options, **options}, self.in_dice)

    def as_options(self) -> dict[str, Value]:
        """What a command would have to be given to read this very line again."""
        note = self.text("note")
        quoted = {"note": f"« {note} »"} if note and _KEY.search(note) else {}
        return {"aptitude": self.aptitude, **self.options, **quoted}


def parse_line(text: str, /, **given: Value) -> Line:
    """Merge the line with the command's own options; `given` also says which ones exist."""
    pairs = _pairs(text, given)
    loosened = [part for pair in pairs for part in loosen(pair, given)]
    literal = None
    if loosened != pairs:
        with suppress(Refusal):
            literal = _line(pairs, given)
    line = _line(loosened, given, literal)
    if " " not in text:
        return Line(line.aptitude, line.options, line.in_dice, literal, line)
    with suppress(Refusal):
        return Line(
            line.aptitude,
            line.options,
            line.in_dice,
            literal,
            line if loosened == pairs else _unread(pairs, given),
        )
    return line


def split_line(text: str, /, **given: Value) -> Line:
    """Take out only the options that have a colon. The `aptitude` is then a sentence, and may be empty."""
    return _unread(_pairs(text, given), given)


def _unread(pairs: Sequence[Pair], given: Mapping[str, Value]) -> Line:
    named = [part for pair in pairs if pair.name != "aptitude" for part in loosen(pair, given)]
    sentence = " ".join(pair.text for pair in pairs if pair.name == "aptitude")
    return _line([Pair("aptitude", sentence), *named], given)


def parse_dice_line(text: str, /, **given: Value) -> Line:
    """For free dice, where a sign or a word is part of the formula or its label."""
    return _line(_pairs(text, given), given)


def spread_options(given: Mapping[str, Value], kinds: Mapping[str, type]) -> dict[str, Value]:
    """For any other command: an option typed with its colon inside another one goes where it belongs."""
    known, options = spellings(kinds), dict(given)
    # A switch whose own box was left empty comes as False.
    left_off = {name: False for name, value in given.items() if value is False}
    options |= dict.fromkeys(left_off)
    for name, text in given.items():
        if not isinstance(text, str) or name not in kinds:
            continue
        pairs = _split(text, name, known, strict=False)
        if [pair.name for pair in pairs] != [name] or _KEY.match(text):
            options[name] = None
            for pair in pairs:
                kind = kinds[pair.name]
                _put(
                    options,
                    pair.name,
                    _switch(pair) if kind is bool else _whole(pair) if kind is int else pair.text,
                )
    return options | {name: False for name in left_off if options[name] is None}


def _pairs(text: str, given: Mapping[str, Value]) -> list[Pair]:
    if len(text) > MAX_LINE:
        raise Refusal("line-too-long", limit=MAX_LINE)
    known = spellings(("aptitude", *given))
    if (typed := tidy(text)).startswith(("/", "`")):
        typed = re.sub(r"^/(?:test|roll|oppose|odds) ", "", re.sub(r"^`(.+)`$", r"\1", typed))
    # After an option, `#` would be read as part of its value.
    noted = _HASH_NOTE.fullmatch(typed) if "note" in given and ":" in typed.partition("#")[0] else None
    pairs = _split(noted[1] if noted else typed, "aptitude", known, strict=True)
    pairs += [Pair("note", noted[2], "#", quoted=True)] if noted else []
    for name, value in given.items():
        if isinstance(value, str) and (value := tidy(value)):
            pairs += _in_field(name, value, known)
    return pairs


def _in_field(name: str, value: str, known: Mapping[str, str]) -> list[Pair]:
    quoted = _QUOTED.fullmatch(value)
    if not quoted and name in _PROSE and not _KEY.search(value):
        return [Pair(name, value)]
    if quoted and _KEY.search(value):
        return [Pair(name, quoted[quoted.lastindex or 0], quoted=True)]
    pairs = _split(value, name, {key: o for key, o in known.items() if o != "aptitude"}, strict=False)
    if len(pairs) == 1 and not _KEY.match(value):
        return [Pair(name, value)]
    try:
        _merge(pairs, dict.fromkeys(known.values()))
    except Refusal:
        # "secret : il ment" is a note.
        if name == "note":
            return [Pair(name, value)]
    return pairs


def _split(text: str, name: str, known: Mapping[str, str], *, strict: bool) -> list[Pair]:
    spans: list[tuple[str, str, str]] = []
    spelling, start, resume = name, 0, 0
    for key in _KEY.finditer(text):
        following = known.get(fold(key[1]))
        if key.start() < resume or (following is None and (name in _PROSE or not strict)):
            continue
        if following is None and name == "aptitude" and (not key.start() or " :" in key[0]):
            # "Se contrôler : diff 2": the colon is punctuation.
            text = text[: key.end(1)] + " " * (key.end() - key.end(1)) + text[key.end() :]
            continue
        if following is None:
            options = [option for option in dict.fromkeys(known.values()) if option != "aptitude"]
            raise NotUnderstood("option-unknown", typed=key[1], options=options)
        if start or text[: key.start()].strip(" *"):
            spans.append((name, text[start : key.start()].rstrip(" ,;"), spelling))
        name, spelling, start = following, fold(key[1]), key.end()
        quoted = _QUOTED.match(text, start)
        resume = quoted.end() if quoted else start
    spans += [(name, text[start:], spelling)] if text else []
    return [_pair(*span) for span in spans]


def _pair(name: str, typed: str, spelling: str) -> Pair:
    if quoted := _QUOTED.fullmatch(typed):
        typed = quoted[quoted.lastindex or 0]
    elif name not in _PROSE and name != "spe" and _EMPHASIS.search(typed):
        typed = re.sub(r"\*\*|__|^\*|(?<=\w)\*(?= |$)", "", typed).strip()
    if not (typed := tidy(typed)):
        raise Refusal("option-empty", option=name)
    return Pair(name, typed, spelling, quoted=bool(quoted))


def _line(pairs: Sequence[Pair], given: Mapping[str, Value], literal: Line | None = None) -> Line:
    options: dict[str, Value] = {"aptitude": None}
    options |= {name: None if isinstance(v, str) else v for name, v in given.items()}
    in_dice = _merge(pairs, options)
    aptitude = options.pop("aptitude")
    if aptitude is None:
        raise Refusal("line-no-aptitude")
    return Line(str(aptitude), options, in_dice, literal)


def _merge(pairs: Sequence[Pair], options: dict[str, Value]) -> bool:
    """Returns whether a bonus or malus was given in dice."""
    # Under one spelling a number is said once; a bonus and a malus add up.
    amounts: dict[str, dict[str, Value]] = {}
    in_dice = False
    for place, pair in enumerate(pairs):
        if pair.name in NUMBERS:
            for name, amount, dice in _amounts(pair, options):
                _put(amounts.setdefault(name, {}), pair.spelling or str(place), amount, name)
                in_dice |= dice
        elif pair.spelling == "cible" and pair.text.isdigit() and "diff" in options:
            _put(options, "diff", pair.text)
        elif pair.name == "using" and options.get("using"):
            options["using"] = f"{options['using']}, {pair.text}"
        else:
            _put(options, pair.name, _switch(pair) if pair.name in SWITCHES else pair.text)
    for name, parts in amounts.items():
        _put(options, name, sum(int(amount or 0) for amount in parts.values()))
    return in_dice


def _put(options: dict[str, Value], key: str, value: Value, name: str | None = None) -> None:
    known = options.get(key)
    if (
        known is not None
        and known != value
        and not (isinstance(value, str) and fold(str(known)) == fold(value))
    ):
        raise Refusal("option-twice", option=name or key)
    options[key] = value


def _amounts(pair: Pair, options: Mapping[str, Value]) -> Iterator[tuple[str, int, bool]]:
    """Units count: `mod:+2R` is two Relances, and `rerolls:2D` is nothing."""
    text, position = re.sub("[−–]", "-", pair.text), 0
    while position < len(text):
        found = _AMOUNT.match(text, position)
        if not found or (position and not found[1] and not found[4]):
            raise Refusal("option-not-number", option=pair.name, typed=clip(pair.text))
        sign, digits, dice, rerolls = found.groups()
        name = "rerolls" if rerolls and pair.name == "mod" else pair.name
        if name not in options or (dice and name != "mod") or (rerolls and name != "rerolls"):
            raise Refusal("option-wrong-unit", option=pair.name, typed=clip(pair.text))
        yield name, int(("-" if pair.spelling == "malus" else sign) + digits), bool(dice)
        position = found.end()


def _whole(pair: Pair) -> int:
    if not re.fullmatch(r"[+-]?[0-9]{1,15}", pair.text):
        raise Refusal("option-not-number", option=pair.name, typed=clip(pair.text))
    return int(pair.text)


def _switch(pair: Pair) -> bool:
    if fold(pair.text) not in _YES | _NO:
        raise Refusal("option-not-switch", option=pair.name, typed=clip(pair.text))
    return fold(pair.text) in _YES
