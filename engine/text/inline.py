"""Finding the rolls inside a post's prose."""

import re
from collections.abc import Collection, Iterable
from dataclasses import dataclass, field, replace

from engine.text.names import POOL
from engine.text.prose import is_out_of_character

MAX_ROLLS = 5

_CODE = re.compile(r"```.*?```|``[^`].*?``|`[^`]+`", re.DOTALL)
_QUOTES = re.compile(r"^ *>>> .*|^ *> [^\n]*", re.DOTALL | re.MULTILINE)
_MENTION = re.compile(r"<@[!&]?\d{1,20}>")
_SPOILER = re.compile(r"(?<!\\)\|\|.+?\|\|", re.DOTALL)
_COMMAND = r"/(?:test|roll|oppose)[ \t]+"
_ROLL = re.compile(
    rf"(?<!\\)\[\[([^\[\]\n]+)\]\](?!\(<?(?:https?:|url))"
    rf"|(?:^[ \t]*|(?<=\|\|))({_COMMAND}(?:(?!\|\|)[^\n])+)",
    re.MULTILINE | re.IGNORECASE,
)
_FREE = re.compile(
    r"(?:dice|d[ée]s) ?:|(?:[\d +*×x#/(.−–-]|fois){0,100}d(?:[ée]s? ?)?(?:[\d%]|f\b)", re.IGNORECASE
)
# A footnote, an aside out of character, or a link.
_NO_ROLL = re.compile(
    r"[\W\d]*$|\W*[^\W\d]\W*$|\W*(?:hrp|ooc|hj|ndmj|nda|edit|spoiler|https?)\b", re.IGNORECASE
)
_ROLL_SIGNS = re.compile(
    r"\b(?:diff|spe|spé|mod|seuil|malus|bonus|cible|contre|vs)\b|[+−-]\d|\d ?[dr]\b", re.IGNORECASE
)


@dataclass(frozen=True, slots=True)
class Written:
    """`command` is the one that the post named, if it did."""

    text: str
    command: str | None = None
    spoiler: bool = False
    # In a character's post: who speaks, and whether this attack ends their turn.
    character: str | None = None
    done: bool = False
    # Whether its spoiler marks are inside its brackets, and whether its post mentions the bot.
    hides_itself: bool = field(default=False, compare=False)
    is_addressed: bool = field(default=False, compare=False)
    # Whether its line, or its whole post, is out of character.
    is_aside: bool = field(default=False, compare=False)
    # Where it stands in the post, brackets and all.
    span: tuple[int, int] = field(default=(0, 0), compare=False)

    @property
    def ends_turn(self) -> bool:
        return self.command is None and self.text.casefold() in ("fin", "done", "fin du tour", "fin de tour")

    @property
    def is_free_dice(self) -> bool:
        return self.command == "roll" or (self.command is None and is_free_dice(self.text))

    @property
    def is_surely_a_roll(self) -> bool:
        return bool(self.command or self.is_free_dice or _ROLL_SIGNS.search(self.text))


def _prose(post: str) -> str:
    """Return the post with its code and quotes blanked out, and everything else where it was."""
    uncoded = _CODE.sub(lambda found: "\ufffc" * len(found[0]), post)
    return _QUOTES.sub(lambda found: " " * len(found[0]), uncoded)


def _written(text: str, spoiler: bool) -> Written:
    text = text.strip().replace("\\_", "_")
    if spoiler_within := re.fullmatch(r"\|\|(.+)\|\|", text):
        text = spoiler_within[1]
    text = re.sub(r"^(\*{1,3})([^*]+)\1$", r"\2", text)
    named = re.match(_COMMAND, text, re.IGNORECASE)
    command = named[0].strip("/ \t").lower() if named else None
    said, is_hidden = text[named.end() :] if named else text, bool(spoiler_within)
    return Written(said, command, spoiler or is_hidden, hides_itself=is_hidden and not spoiler)


def find_written(post: str) -> list[Written]:
    """Each `[[…]]` and each `/test`, `/roll` or `/oppose` line, outside code and quotes."""
    prose = _MENTION.sub(lambda found: " " * len(found[0]), _prose(post))
    spoilers = [range(*found.span()) for found in _SPOILER.finditer(prose)]
    return [
        replace(
            _written(found[1] or found[2], any(found.start() in span for span in spoilers)),
            span=found.span(2) if found[2] else found.span(),
            is_aside=is_out_of_character(post)
            or is_out_of_character(post[post.rfind("\n", 0, found.start()) + 1 :]),
        )
        for found in _ROLL.finditer(prose)
        if found[2] or not _NO_ROLL.match(found[1])
    ]


def with_marks(post: str, marks: Iterable[tuple[int, int, str]]) -> str:
    """Return the post with each span replaced by its mark. Mentions in a span stay, as they notify."""
    for start, end, mark in sorted(marks, reverse=True):
        kept = " ".join(filter(None, (mark, *_MENTION.findall(post[start:end]))))
        before = post[:start]
        if not kept and post[end : end + 1] in ("", " ", "\n", ".", ",", "*", "_"):
            before = before.removesuffix(" ")
        post = before + kept + post[end:]
    return post.strip()


def said_to(post: str, mentions: Collection[str]) -> tuple[Written, bool] | None:
    """The rest of the line after one of these mentions, and whether the post opens with it."""
    prose = _prose(post)
    found = next((found for found in _MENTION.finditer(prose) if found[0] in mentions), None)
    if not found:
        return None
    rest = prose[found.end() :].partition("\n")[0].strip(" ,:")
    spoiler = any(found.start() in range(*span.span()) for span in _SPOILER.finditer(prose))
    rest = re.sub(r"(?i)^(?=(?:test|roll|oppose) )", "/", rest.partition("||")[0] if spoiler else rest)
    return _written(rest, spoiler), not prose[: found.start()].strip(" |\n")


def is_free_dice(text: str) -> bool:
    """`2d6+1` is free dice; `5D` and `5D2R` are pools."""
    pool = POOL.match(text)
    return bool(_FREE.match(text)) and not (pool and pool[2])
