"""Turning a parsed sentence into the action that it asks for, or the few actions that it may mean."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import product

from engine.errors import Refusal, WrongSpeciality
from engine.phrase import Phrase, clip, say
from engine.ruleset import PowerRule, Usable
from engine.sentences.common_words import WordKind
from engine.sentences.grammar import Parse
from engine.sentences.vocabulary import Vocabulary, Word
from engine.text.options import Value

Options = dict[str, Value]
# The option that marks an answer as making sense only against an attack.
ANSWERS_ATTACK = "to_a_blow"
_ATTACK_VERBS = {"attack", "shoot"}
# The options that each command can take from a sentence.
_ROLL_OPTIONS = ("aptitude", "spe", "mod", "rerolls", "using", "note")
_OPTIONS_BY_COMMAND = {
    "test": (*_ROLL_OPTIONS, "diff", "secret", "apart"),
    "oppose": (*_ROLL_OPTIONS, "target", "weapon", "target_aptitude", "target_spe", "handicap"),
    "answer": (*_ROLL_OPTIONS, "target", "weapon"),
    "dodge": (*_ROLL_OPTIONS, "target"),
    "use": ("using", "target", "note"),
    "firstaid": ("target", "spe", "note"),
    "heal": ("spe", "note"),
    "assist": ("aptitude", "spe", "target", "note"),
    "leave": ("note",),
    "end": ("note",),
}
_ALL_OPTIONS = {name for names in _OPTIONS_BY_COMMAND.values() for name in names}


@dataclass(frozen=True, slots=True)
class Action:
    """One thing that a character does: a command such as `test`, `oppose` or `roll`, with its options."""

    command: str
    options: Mapping[str, Value]
    ends_turn: bool = False

    def with_options(self, **options: Value) -> "Action":
        """Return a copy of the action with these options replaced. A value of None removes its option."""
        return replace(self, options={k: v for k, v in {**self.options, **options}.items() if v is not None})


@dataclass(frozen=True, slots=True)
class Interpretation:
    """One action that a sentence may mean, with each reason to doubt it. With no `action`, it is refused."""

    action: Action | None
    doubts: tuple[Phrase, ...] = ()


def interpretations(words: Sequence[Word], parsed: Parse, vocabulary: Vocabulary) -> Iterator[Interpretation]:
    """Yield the actions that one parse of a sentence may mean, the likeliest first."""
    doubts = [say("sentence-guess", typed=clip(word.text)) for word in words if word.is_guess]
    try:
        extras = _options_for_unparsed_words(words, parsed, doubts)
        command = _choose_command(words, parsed, vocabulary, doubts)
        options = _stated_options(parsed, vocabulary, command)
        missing = _options_to_complete(parsed, vocabulary, command, options, doubts)
    except Refusal as refusal:
        yield Interpretation(None, (refusal.phrase, *doubts))
        return
    is_named = any(word.text.casefold().startswith("dif") for word in words)
    if vocabulary.game.rolls_under and str(options["diff"]).isdigit() and not is_named:
        doubts.append(say("sentence-under", value=str(options["diff"])))
    ends_turn = command != "end" and "end" in parsed.all("verb")
    for more, extra in product(missing, extras):
        action = Action(command, {}, ends_turn).with_options(**options | more | extra)
        unusable = unusable_option_message(action)
        yield Interpretation(None, (unusable, *doubts)) if unusable else Interpretation(action, tuple(doubts))


def unusable_option_message(action: Action) -> Phrase | None:
    """Return a message about an option that the action's command does not take, or None if it takes all."""
    unusable = (
        name
        for name in action.options
        if name in _ALL_OPTIONS and name not in _OPTIONS_BY_COMMAND[action.command]
    )
    return next((say("sentence-spare", what=say(f"part-{name}")) for name in unusable), None)


def _options_for_unparsed_words(words: Sequence[Word], parsed: Parse, doubts: list[Phrase]) -> list[Options]:
    """Return each set of options that could account for the words with no role, and add to `doubts`."""
    if not parsed.unparsed:
        return [{}]
    unparsed = [words[index] for index in parsed.unparsed]
    for index, word in zip(parsed.unparsed, unparsed, strict=True):
        if word.kind == WordKind.NUMBER and index and words[index - 1][:2] == (WordKind.DIE, "d"):
            raise Refusal("defined-no-more-dice", typed=f"d{word.value}")
        following = (w for w in words[index + 1 :] if w.kind.isupper() or w.kind == WordKind.DIFFICULTY)
        if word.kind == WordKind.NOT and next(following, Word(WordKind.VERB, "")).kind != WordKind.UNKNOWN:
            raise Refusal("sentence-negation", typed=word.text)
    first = parsed.unparsed[0]
    while (
        first
        and words[first - 1].kind
        in (WordKind.FILLER, WordKind.ONE, WordKind.OF, WordKind.WITH, WordKind.WITHOUT, WordKind.AGAINST)
        and words[first - 1].text[0].isalpha()
    ):
        first -= 1
    typed = _join_words(words[first : parsed.unparsed[-1] + 1])
    doubts += [
        say("sentence-unknown", typed=clip(_join_words(words[parsed.unparsed[0] : parsed.unparsed[-1] + 1])))
    ] * len(unparsed)
    if len(unparsed) == 1 and unparsed[0].kind == WordKind.NUMBER:
        bonus: Options = {"mod": sum(parsed.all("mod")) + int(str(unparsed[0].value))}
        return [bonus] if parsed.all("diff") else [{"diff": str(unparsed[0].value)}, bonus]
    if len(unparsed) == 1 and unparsed[0].kind == WordKind.BONUS and unparsed[0].value:
        return [{"mod": size * int(str(unparsed[0].value))} for size in (1, 2)]
    is_name = (
        len(unparsed) < 4 and all(word.kind == WordKind.UNKNOWN for word in unparsed) and parsed.all("trait")
    )
    as_skill = is_name and not (parsed.all("spe") or parsed.all("target"))
    return [{"note": typed}, {"spe": _join_words(unparsed)}] if as_skill else [{"note": typed}]


def _join_words(words: Sequence[Word]) -> str:
    """Return the words as they were typed, joined by spaces or by the apostrophe of an elision."""
    elided = ("l", "d", "j", "m", "s", "n", "t", "c", "qu")
    return (
        "".join(word.text + ("'" if word.text.casefold() in elided else " ") for word in words)
        .strip()
        .replace(" ,", ",")
    )


def _choose_command(
    words: Sequence[Word], parsed: Parse, vocabulary: Vocabulary, doubts: list[Phrase]
) -> str:
    """Return the command that the sentence's verbs and objects call for, and add to `doubts`."""
    verbs, targets, target_role = (
        set(parsed.all("verb")) - {"roll"},
        parsed.all("target"),
        parsed.first("target_role"),
    )
    skills = parsed.all("trait") or parsed.all("spe") or parsed.all("pool")
    if verbs == {"end"} and not (skills or targets or parsed.all("using") or parsed.all("weapon")):
        return "end"
    verbs -= {"end"} | ({"use"} if skills or parsed.all("weapon") or len(verbs) > 1 else set())
    verbs -= {"attack", "confront"} if "shoot" in verbs else {"confront"} if "attack" in verbs else set()
    verbs = {"answer" if verb == "parry" else verb for verb in verbs}
    verbs -= {"answer"} if "dodge" in verbs else set()
    if len(verbs) > 1 or len(targets) > 1:
        raise Refusal(
            "sentence-subject" if target_role == "subject" else "sentence-two-acts",
            name=targets[0].name if targets else "",
        )
    if target_role == "subject":
        raise Refusal("sentence-subject", name=targets[0].name)
    verb, things, care = next(iter(verbs), None), parsed.all("using"), vocabulary.game.care
    if verb in ("dodge", "answer", "assist"):
        return str(verb)
    if verb == "flee" and not skills:
        doubts.append(say("sentence-flee"))
        return "leave"
    if (
        things
        and not skills
        and all(_heals_or_gives_effect(thing.rule) for thing in things)
        and verb not in _ATTACK_VERBS
    ):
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
        or verb in (*_ATTACK_VERBS, "confront")
    ):
        return "test"
    is_attack = (
        verb or parsed.all("weapon") or things or {WordKind.ME, WordKind.SELF} & {word.kind for word in words}
    )
    traits = vocabulary.game.combat.traits if vocabulary.game.combat else ()
    if (target_role == "beside" and verb != "confront") or (
        target_role == "object" and not is_attack and _trait_of(parsed, vocabulary) not in traits
    ):
        doubts.append(say("sentence-role", name=targets[0].name))
    if (
        parsed.all("weapon")
        and any(word.text.casefold() in ("lance", "jette", "throw") for word in words)
        and not skills
    ):
        doubts.append(say("sentence-guess", typed=parsed.first("weapon").name))
    return "oppose"


def _heals_or_gives_effect(rule: object) -> bool:
    """Return whether a rule is that of an item or a power that heals or gives an effect without a roll."""
    return (
        isinstance(rule, Usable) and bool(rule.heals or rule.effect) and not getattr(rule, "aptitude", None)
    )


def _trait_of(parsed: Parse, vocabulary: Vocabulary) -> str | None:
    """Return the trait that is named, or else the one that a speciality, power, weapon or verb implies."""
    combat, verbs = vocabulary.game.combat, parsed.all("verb")
    implied = (
        *parsed.all("trait"),
        *map(vocabulary.game.default_trait, parsed.all("spe")),
        *(thing.rule.aptitude for thing in parsed.all("using") if isinstance(thing.rule, PowerRule)),
        *(weapon.trait for weapon in parsed.all("weapon")),
        combat and "shoot" in verbs and combat.traits[-1],
        combat and "attack" in verbs and combat.traits[0],
    )
    return next((trait for trait in implied if isinstance(trait, str)), None)


def _stated_options(parsed: Parse, vocabulary: Vocabulary, command: str) -> Options:
    """Return the options that a sentence gives for this command, or refuse any that contradict each other."""
    game = vocabulary.game
    if len({game.difficulty(typed) for typed in parsed.all("diff")}) > 1:
        raise Refusal("option-twice", option="diff")
    for part in ("trait", "spe", "weapon", "pool", "target_trait", "target_spe", "target_pool", "handicap"):
        if len(parsed.all(part)) > 1 or (part == "spe" and parsed.all(part) and parsed.all("no_spe")):
            raise Refusal("sentence-two-acts")
    if parsed.all("in_dice") and not game.counts_dice:
        raise Refusal("line-no-dice-bonus", game=game.name)
    trait, spe, theirs = _trait_of(parsed, vocabulary), parsed.first("spe"), parsed.first("target_spe")
    if spe and spe.trait not in (None, trait):
        raise WrongSpeciality("speciality-elsewhere", speciality=spe.name, trait=spe.trait, asked=trait)
    if command in ("answer", "dodge"):
        trait = parsed.first("trait") or (spe and game.default_trait(spe))
    elif command in ("firstaid", "heal"):
        trait, spe = None, None if game.care and spe and spe.name == game.care.aid_speciality else spe
    options: Options = {
        "aptitude": " ".join(filter(None, (trait, parsed.first("pool")))) or None,
        "spe": "none" if parsed.all("no_spe") else spe and spe.name,
        "target": parsed.first("target_pool") or getattr(parsed.first("target"), "name", None),
        "target_aptitude": parsed.first("target_trait") or (theirs and game.default_trait(theirs)),
        "target_spe": theirs and theirs.name,
        "weapon": getattr(parsed.first("weapon"), "name", None),
        "using": ", ".join(thing.name for thing in parsed.all("using")) or None,
        "diff": parsed.first("diff"),
        "mod": sum(parsed.all("mod")) or None,
        "rerolls": sum(parsed.all("rerolls")) or None,
        "handicap": parsed.first("handicap"),
    }
    if command == "answer" and (options["weapon"] or "parry" in parsed.all("verb")):
        options[ANSWERS_ATTACK] = True
    return options | dict.fromkeys(parsed.all("switch"), True)


def _options_to_complete(
    parsed: Parse, vocabulary: Vocabulary, command: str, options: Options, doubts: list[Phrase]
) -> list[Options]:
    """Return each way to fill in the trait or target that the command needs and the sentence leaves out."""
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
        near = [f.name for f in vocabulary.characters if f.is_near and f.is_foe == (command == "oppose")]
        if not near:
            raise Refusal("post-oppose-needs-target")
        ways = [way | {"target": name} for way in ways for name in near]
    return ways
