"""From a sentence's parts to what it asks for: a command and its options, or the few that it may mean."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import product

from engine.errors import Refusal, WrongSpeciality
from engine.phrase import Phrase, clip, say
from engine.ruleset import PowerRule, Usable
from engine.sentences.common_words import Kind
from engine.sentences.grammar import Parse
from engine.sentences.vocabulary import Vocabulary, Word
from engine.text.options import Value

Options = dict[str, Value]
# The option of an answer that only an attack can call for.
TO_A_BLOW = "to_a_blow"
_STRIKING = {"attack", "shoot"}
# The options that each command can take from a sentence.
_ROLL = ("aptitude", "spe", "mod", "rerolls", "using", "note")
_TAKES = {
    "test": (*_ROLL, "diff", "secret", "apart"),
    "oppose": (*_ROLL, "target", "weapon", "target_aptitude", "target_spe", "handicap"),
    "answer": (*_ROLL, "target", "weapon"),
    "dodge": (*_ROLL, "target"),
    "use": ("using", "target", "note"),
    "firstaid": ("target", "spe", "note"),
    "heal": ("spe", "note"),
    "assist": ("aptitude", "spe", "target", "note"),
    "leave": ("note",),
    "end": ("note",),
}
_PARTS = {name for names in _TAKES.values() for name in names}


@dataclass(frozen=True, slots=True)
class Act:
    """One thing that a character does: a command of `_TAKES`, or `roll` for free dice, with its options."""

    command: str
    options: Mapping[str, Value]
    ends_turn: bool = False

    def but(self, **options: Value) -> "Act":
        return replace(self, options={k: v for k, v in {**self.options, **options}.items() if v is not None})


@dataclass(frozen=True, slots=True)
class Reading:
    """What a sentence may mean, with each reason to doubt it. With no `act`, it can mean nothing."""

    act: Act | None
    doubts: tuple[Phrase, ...] = ()


def readings(words: Sequence[Word], parsed: Parse, vocabulary: Vocabulary) -> Iterator[Reading]:
    """Yield what one parse may mean, the likeliest first."""
    doubts = [say("sentence-guess", typed=clip(word.text)) for word in words if word.is_guess]
    try:
        extras = _leftovers(words, parsed, doubts)
        command = _command(words, parsed, vocabulary, doubts)
        options = _options(parsed, vocabulary, command)
        missing = _completions(parsed, vocabulary, command, options, doubts)
    except Refusal as refusal:
        yield Reading(None, (refusal.phrase, *doubts))
        return
    is_named = any(word.text.casefold().startswith("dif") for word in words)
    if vocabulary.game.rolls_under and str(options["diff"]).isdigit() and not is_named:
        doubts.append(say("sentence-under", value=str(options["diff"])))
    ends_turn = command != "end" and "end" in parsed.all("verb")
    for more, extra in product(missing, extras):
        act = Act(command, {}, ends_turn).but(**options | more | extra)
        spare = spare_in(act)
        yield Reading(None, (spare, *doubts)) if spare else Reading(act, tuple(doubts))


def spare_in(act: Act) -> Phrase | None:
    """Return what to say of an option that the act's command would have to drop."""
    spare = (name for name in act.options if name in _PARTS and name not in _TAKES[act.command])
    return next((say("sentence-spare", what=say(f"part-{name}")) for name in spare), None)


def _leftovers(words: Sequence[Word], parsed: Parse, doubts: list[Phrase]) -> list[Options]:
    """Return the ways to account for the words that have no part."""
    if not parsed.left:
        return [{}]
    left = [words[place] for place in parsed.left]
    for place, word in zip(parsed.left, left, strict=True):
        if word.kind == Kind.NUMBER and place and words[place - 1][:2] == (Kind.DIE, "d"):
            raise Refusal("defined-no-more-dice", typed=f"d{word.value}")
        following = (w for w in words[place + 1 :] if w.kind.isupper() or w.kind == Kind.DIFFICULTY)
        if word.kind == Kind.NOT and next(following, Word(Kind.VERB, "")).kind != Kind.UNKNOWN:
            raise Refusal("sentence-negation", typed=word.text)
    first = parsed.left[0]
    while (
        first
        and words[first - 1].kind in (Kind.FILLER, Kind.ONE, Kind.OF, Kind.WITH, Kind.WITHOUT, Kind.AGAINST)
        and words[first - 1].text[0].isalpha()
    ):
        first -= 1
    typed = _joined(words[first : parsed.left[-1] + 1])
    doubts += [
        say("sentence-unknown", typed=clip(_joined(words[parsed.left[0] : parsed.left[-1] + 1])))
    ] * len(left)
    if len(left) == 1 and left[0].kind == Kind.NUMBER:
        bonus: Options = {"mod": sum(parsed.all("mod")) + int(str(left[0].value))}
        return [bonus] if parsed.all("diff") else [{"diff": str(left[0].value)}, bonus]
    if len(left) == 1 and left[0].kind == Kind.BONUS and left[0].value:
        return [{"mod": size * int(str(left[0].value))} for size in (1, 2)]
    is_name = len(left) < 4 and all(word.kind == Kind.UNKNOWN for word in left) and parsed.all("trait")
    as_skill = is_name and not (parsed.all("spe") or parsed.all("target"))
    return [{"note": typed}, {"spe": _joined(left)}] if as_skill else [{"note": typed}]


def _joined(words: Sequence[Word]) -> str:
    elided = ("l", "d", "j", "m", "s", "n", "t", "c", "qu")
    return (
        "".join(word.text + ("'" if word.text.casefold() in elided else " ") for word in words)
        .strip()
        .replace(" ,", ",")
    )


def _command(words: Sequence[Word], parsed: Parse, vocabulary: Vocabulary, doubts: list[Phrase]) -> str:
    """Return the command that the verbs and the complements call for."""
    verbs, targets, bond = set(parsed.all("verb")) - {"roll"}, parsed.all("target"), parsed.one("bond")
    skills = parsed.all("trait") or parsed.all("spe") or parsed.all("pool")
    if verbs == {"end"} and not (skills or targets or parsed.all("using") or parsed.all("weapon")):
        return "end"
    verbs -= {"end"} | ({"use"} if skills or parsed.all("weapon") or len(verbs) > 1 else set())
    verbs -= {"attack", "confront"} if "shoot" in verbs else {"confront"} if "attack" in verbs else set()
    verbs = {"answer" if verb == "parry" else verb for verb in verbs}
    verbs -= {"answer"} if "dodge" in verbs else set()
    if len(verbs) > 1 or len(targets) > 1:
        raise Refusal(
            "sentence-subject" if bond == "subject" else "sentence-two-acts",
            name=targets[0].name if targets else "",
        )
    if bond == "subject":
        raise Refusal("sentence-subject", name=targets[0].name)
    verb, things, care = next(iter(verbs), None), parsed.all("using"), vocabulary.game.care
    if verb in ("dodge", "answer", "assist"):
        return str(verb)
    if verb == "flee" and not skills:
        doubts.append(say("sentence-flee"))
        return "leave"
    if things and not skills and all(_has_result(thing.rule) for thing in things) and verb not in _STRIKING:
        doubts += [] if verb or targets or parsed.all("verb") else [say("sentence-use", what=things[0].name)]
        return "use"
    is_aid = care and any(item.name == care.aid_speciality for item in parsed.all("spe"))
    if verb == "aid" or (is_aid and targets):
        return "firstaid" if targets else "heal"
    if verb == "use" and not _trait_of(parsed, vocabulary) and things:
        return "use"
    if vocabulary.is_attacked and parsed.all("weapon") and not (verb or targets):
        return "answer"
    if parsed.all("on_self"):
        raise Refusal("oppose-self")
    if not (
        targets
        or parsed.all("target_pool")
        or parsed.all("weapon")
        or parsed.all("target_trait")
        or verb in (*_STRIKING, "confront")
    ):
        return "test"
    is_blow = verb or parsed.all("weapon") or things or {Kind.ME, Kind.SELF} & {word.kind for word in words}
    traits = vocabulary.game.combat.traits if vocabulary.game.combat else ()
    if (bond == "beside" and verb != "confront") or (
        bond == "object" and not is_blow and _trait_of(parsed, vocabulary) not in traits
    ):
        doubts.append(say("sentence-role", name=targets[0].name))
    if (
        parsed.all("weapon")
        and any(word.text.casefold() in ("lance", "jette", "throw") for word in words)
        and not skills
    ):
        doubts.append(say("sentence-guess", typed=parsed.one("weapon").name))
    return "oppose"


def _has_result(rule: object) -> bool:
    return (
        isinstance(rule, Usable) and bool(rule.heals or rule.effect) and not getattr(rule, "aptitude", None)
    )


def _trait_of(parsed: Parse, vocabulary: Vocabulary) -> str | None:
    """Return the trait that is named, or that a Spécialité, a power, a weapon or the verb implies."""
    combat, verbs = vocabulary.game.combat, parsed.all("verb")
    implied = (
        *parsed.all("trait"),
        *map(vocabulary.game.home_of, parsed.all("spe")),
        *(thing.rule.aptitude for thing in parsed.all("using") if isinstance(thing.rule, PowerRule)),
        *(weapon.trait for weapon in parsed.all("weapon")),
        combat and "shoot" in verbs and combat.traits[-1],
        combat and "attack" in verbs and combat.traits[0],
    )
    return next((trait for trait in implied if isinstance(trait, str)), None)


def _options(parsed: Parse, vocabulary: Vocabulary, command: str) -> Options:
    game = vocabulary.game
    if len({game.difficulty(typed) for typed in parsed.all("diff")}) > 1:
        raise Refusal("option-twice", option="diff")
    for part in ("trait", "spe", "weapon", "pool", "target_trait", "target_spe", "target_pool", "handicap"):
        if len(parsed.all(part)) > 1 or (part == "spe" and parsed.all(part) and parsed.all("no_spe")):
            raise Refusal("sentence-two-acts")
    if parsed.all("in_dice") and not game.counts_dice:
        raise Refusal("line-no-dice-bonus", game=game.name)
    trait, spe, theirs = _trait_of(parsed, vocabulary), parsed.one("spe"), parsed.one("target_spe")
    if spe and spe.trait not in (None, trait):
        raise WrongSpeciality("speciality-elsewhere", speciality=spe.name, trait=spe.trait, asked=trait)
    if command in ("answer", "dodge"):
        trait = parsed.one("trait") or (spe and game.home_of(spe))
    elif command in ("firstaid", "heal"):
        trait, spe = None, None if game.care and spe and spe.name == game.care.aid_speciality else spe
    options: Options = {
        "aptitude": " ".join(filter(None, (trait, parsed.one("pool")))) or None,
        "spe": "none" if parsed.all("no_spe") else spe and spe.name,
        "target": parsed.one("target_pool") or getattr(parsed.one("target"), "name", None),
        "target_aptitude": parsed.one("target_trait") or (theirs and game.home_of(theirs)),
        "target_spe": theirs and theirs.name,
        "weapon": getattr(parsed.one("weapon"), "name", None),
        "using": ", ".join(thing.name for thing in parsed.all("using")) or None,
        "diff": parsed.one("diff"),
        "mod": sum(parsed.all("mod")) or None,
        "rerolls": sum(parsed.all("rerolls")) or None,
        "handicap": parsed.one("handicap"),
    }
    if command == "answer" and (options["weapon"] or "parry" in parsed.all("verb")):
        options[TO_A_BLOW] = True
    return options | dict.fromkeys(parsed.all("switch"), True)


def _completions(
    parsed: Parse, vocabulary: Vocabulary, command: str, options: Options, doubts: list[Phrase]
) -> list[Options]:
    """Return the ways to fill in what the command needs and the sentence does not say."""
    ways: list[Options] = [{}]
    if command in ("test", "oppose", "assist") and not options["aptitude"]:
        doubts.append(say("sentence-which-trait"))
        on = [trait for thing in parsed.all("using") if thing.rule for trait in thing.rule.on]
        game, sheet = vocabulary.game, vocabulary.sheet
        fitting = (
            t.code
            for t in game.rollable_by(sheet)
            if not (sheet and parsed.all("spe")) or game.takes_speciality(t.code)
        )
        ways = [{"aptitude": code} for code in on or fitting]
        if not ways:
            raise Refusal("free-nothing-to-roll")
    if command in ("oppose", "assist") and not options["target"]:
        doubts.insert(0, say("sentence-which-target"))
        near = [f.name for f in vocabulary.figures if f.is_near and f.is_foe == (command == "oppose")]
        if not near:
            raise Refusal("post-oppose-needs-target")
        ways = [way | {"target": name} for way in ways for name in near]
    return ways
