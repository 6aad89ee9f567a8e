"""Finding the rolls that are written inside a post, such as `[[BAT diff:3]]`."""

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
# Brackets that hold a footnote, an out-of-character remark or a link are not a roll.
_NO_ROLL = re.compile(
    r"[\W\d]*$|\W*[^\W\d]\W*$|\W*(?:hrp|ooc|hj|ndmj|nda|edit|spoiler|https?)\b", re.IGNORECASE
)
_ROLL_SIGNS = re.compile(
    r"\b(?:diff|spe|spé|mod|seuil|malus|bonus|cible|contre|vs)\b|[+−-]\d|\d ?[dr]\b", re.IGNORECASE
)


@dataclass(frozen=True, slots=True)
class InlineRoll:
    """A roll written in a post. `command` is `test`, `roll` or `oppose` if the post named one."""

    text: str
    command: str | None = None
    spoiler: bool = False
    # In a character's post, these say who speaks and whether this attack ends their turn.
    character: str | None = None
    done: bool = False
    # These say whether its spoiler marks are inside its brackets, and whether its post mentions the bot.
    hides_itself: bool = field(default=False, compare=False)
    is_addressed: bool = field(default=False, compare=False)
    # Whether its line, or its whole post, is out of character.
    is_aside: bool = field(default=False, compare=False)
    # Where the roll starts and ends in the post, brackets included.
    span: tuple[int, int] = field(default=(0, 0), compare=False)

    @property
    def ends_turn(self) -> bool:
        """Whether the text only says that the turn is over, as `[[fin]]` does."""
        return self.command is None and self.text.casefold() in ("fin", "done", "fin du tour", "fin de tour")

    @property
    def is_free_dice(self) -> bool:
        """Whether the text is a dice formula, and not a test from a sheet."""
        return self.command == "roll" or (self.command is None and is_free_dice(self.text))

    @property
    def is_surely_a_roll(self) -> bool:
        """Whether the text has a command, dice, an option or a bonus, and so cannot be mere prose."""
        return bool(self.command or self.is_free_dice or _ROLL_SIGNS.search(self.text))


def _mask_code_and_quotes(post: str) -> str:
    """Return the post with its code and quotes blanked out, and everything else at the same position."""
    uncoded = _CODE.sub(lambda found: "\ufffc" * len(found[0]), post)
    return _QUOTES.sub(lambda found: " " * len(found[0]), uncoded)


def _parse_inline_roll(text: str, spoiler: bool) -> InlineRoll:
    """Return the roll that a text stands for, without its emphasis, its spoiler marks and its command."""
    text = text.strip().replace("\\_", "_")
    if spoiler_within := re.fullmatch(r"\|\|(.+)\|\|", text):
        text = spoiler_within[1]
    text = re.sub(r"^(\*{1,3})([^*]+)\1$", r"\2", text)
    named = re.match(_COMMAND, text, re.IGNORECASE)
    command = named[0].strip("/ \t").lower() if named else None
    said, is_hidden = text[named.end() :] if named else text, bool(spoiler_within)
    return InlineRoll(said, command, spoiler or is_hidden, hides_itself=is_hidden and not spoiler)


def find_inline_rolls(post: str) -> list[InlineRoll]:
    """Return each `[[…]]` and each `/test`, `/roll` or `/oppose` line of a post, outside code and quotes."""
    prose = _MENTION.sub(lambda found: " " * len(found[0]), _mask_code_and_quotes(post))
    spoilers = [range(*found.span()) for found in _SPOILER.finditer(prose)]
    return [
        replace(
            _parse_inline_roll(found[1] or found[2], any(found.start() in span for span in spoilers)),
            span=found.span(2) if found[2] else found.span(),
            is_aside=is_out_of_character(post)
            or is_out_of_character(post[post.rfind("\n", 0, found.start()) + 1 :]),
        )
        for found in _ROLL.finditer(prose)
        if found[2] or not _NO_ROLL.match(found[1])
    ]


def replace_spans(post: str, marks: Iterable[tuple[int, int, str]]) -> str:
    """Return the post with each `(start, end)` replaced by its mark. Mentions stay, because they notify."""
    for start, end, mark in sorted(marks, reverse=True):
        kept = " ".join(filter(None, (mark, *_MENTION.findall(post[start:end]))))
        before = post[:start]
        if not kept and post[end : end + 1] in ("", " ", "\n", ".", ",", "*", "_"):
            before = before.removesuffix(" ")
        post = before + kept + post[end:]
    return post.strip()


def roll_after_mention(post: str, mentions: Collection[str]) -> tuple[InlineRoll, bool] | None:
    """Return the rest of the line after one of these mentions as a roll, or None if the post has none.

    The second value says whether the post starts with that mention.
    """
    prose = _mask_code_and_quotes(post)
    found = next((found for found in _MENTION.finditer(prose) if found[0] in mentions), None)
    if not found:
        return None
    rest = prose[found.end() :].partition("\n")[0].strip(" ,:")
    spoiler = any(found.start() in range(*span.span()) for span in _SPOILER.finditer(prose))
    rest = re.sub(r"(?i)^(?=(?:test|roll|oppose) )", "/", rest.partition("||")[0] if spoiler else rest)
    return _parse_inline_roll(rest, spoiler), not prose[: found.start()].strip(" |\n")


def is_free_dice(text: str) -> bool:
    """Return whether a text starts with a dice formula such as `2d6+1`, and not a pool such as `5D2R`."""
    pool = POOL.match(text)
    return bool(_FREE.match(text)) and not (pool and pool[2])
