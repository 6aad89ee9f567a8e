"""Finding where each of a post's rolls was made, and taking the rolled brackets out of its prose."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from bot.features.book.old_brackets import Sense
from bot.features.book.views.event_prose import Roll
from bot.features.book.views.parsing import ANCHOR
from bot.features.posts.play_post import ROLL_MARK
from bot.store.payloads.log_entries import EntryKind, FreeDetail, RollDetail
from engine.dice.terms import DICE
from engine.sentences.dice_words import has_dice
from engine.text.inline import InlineRoll, replace_spans
from engine.text.names import fold

# These always leave a line in the log at once. An attack may wait, and an answer may be blind.
_LOGGED = ("test", "roll")


class Bracket(NamedTuple):
    written: InlineRoll
    sense: Sense


class _Place(NamedTuple):
    start: int
    end: int
    mark: str
    roll: Roll | None = None


def is_dice(written: InlineRoll) -> bool:
    """Return whether a bracket holds free dice."""
    return written.is_free_dice or (written.command is None and has_dice(written.text))


def _total(roll: Roll) -> str | None:
    line = roll.deed.lines[0]
    return ", ".join(map(str, f.totals or [line.score])) if isinstance(f := line.facts, FreeDetail) else None


def _fits(bracket: Bracket, roll: Roll) -> bool:
    """Return whether a bracket names a roll's dice, trait or Spécialité, or could be read so."""
    written = bracket.written
    if isinstance(free := roll.deed.lines[0].facts, FreeDetail):
        dice = [DICE.search(text.casefold().replace(" ", "")) for text in (written.text, free.formula)]
        return is_dice(written) and len({found and found[0].removeprefix("1") for found in dice}) == 1
    if bracket.sense.difficulty.isdecimal() and bracket.sense.difficulty != str(
        roll.deed.lines[0].difficulty
    ):
        return False
    facts = (line.facts for line in roll.deed.lines)
    terms = (term for f in facts if isinstance(f, RollDetail) for term in (f.check.trait, f.check.speciality))
    said = {fold(words) for words in (written.text, *re.findall(r"\w+", written.text), *bracket.sense.traits)}
    return any(term and fold(term) in said for term in terms)


class Placing:
    """The places of a post's rolls. A bracket that nothing was rolled for stays, as prose.

    In a copy that `is_marked`, the bot has already replaced the brackets that it rolled.
    """

    def __init__(self, text: str, brackets: Sequence[Bracket], rolls: Sequence[Roll], *, is_marked: bool):
        self._text, self._left = text, list(brackets)
        self._places = list(_at_marks(text, rolls)) if is_marked else []
        if not is_marked:
            self._pair_dice([roll for roll in rolls if _total(roll)])
            self._pair_checks([roll for roll in rolls if not _total(roll)])
            self._drop_unlogged()
        self._unplaced = [
            roll for roll in rolls if not any(p.roll and p.roll.deed is roll.deed for p in self._places)
        ]

    def settles(self, roll: Roll) -> bool:
        """Give a later roll the place of the bracket that was asked about, if it fits one."""
        asked = (b for b in self._left if b.sense.is_doubtful or is_dice(b.written))
        if bracket := next((b for b in asked if _fits(b, roll)), None):
            self._take(bracket, roll)
        return bracket is not None

    def anchored(self) -> tuple[str, list[Roll]]:
        """Return the post with an anchor for each roll that has a place, and its rolls in that order."""
        places = sorted(self._places, key=lambda place: place.start)
        text = replace_spans(self._text, ((p.start, p.end, p.mark + ANCHOR * bool(p.roll)) for p in places))
        return text, [*(place.roll for place in places if place.roll), *self._unplaced]

    def _take(self, bracket: Bracket, roll: Roll | None, mark: str = ROLL_MARK) -> None:
        written = bracket.written
        if roll and (total := _total(roll)):
            mark = f"||{total}||" if written.hides_itself else total
        shown = replace(roll, is_hidden=True) if roll and written.spoiler else roll
        self._places.append(_Place(*written.span, mark, shown))
        self._left = [other for other in self._left if other is not bracket]

    def _pair_dice(self, rolls: Sequence[Roll]) -> None:
        """Pair free dice with their rolls: in order, or by their formulas if some were refused."""
        dice = [bracket for bracket in self._left if is_dice(bracket.written)]
        for place, roll in enumerate(rolls):
            fitting = dice[place:] if len(dice) == len(rolls) else [b for b in self._left if _fits(b, roll)]
            if fitting:
                self._take(fitting[0], roll)

    def _pair_checks(self, rolls: Sequence[Roll]) -> None:
        """Pair the rolls with the brackets likeliest to have made them: sheets may have changed since."""
        has_blow = any(roll.deed.first(EntryKind.OPPOSE) for roll in rolls)

        def likelihood(bracket: Bracket) -> int:
            written, command = bracket.written, bracket.sense.command
            if is_dice(written) or command in ("end", "leave") or (command == "oppose" and not has_blow):
                return 0
            sureness = 4 if command else bracket.sense.is_doubtful
            return sureness + 2 * any(_fits(bracket, roll) for roll in rolls) + written.is_surely_a_roll

        likeliest = sorted(filter(likelihood, self._left), key=likelihood, reverse=True)[: len(rolls)]
        for bracket, roll in zip(sorted(likeliest, key=lambda b: b.written.span), rolls, strict=False):
            self._take(bracket, roll)

    def _drop_unlogged(self) -> None:
        for bracket in self._left:
            if bracket.sense.command and bracket.sense.command not in _LOGGED:
                self._take(bracket, None, "" if bracket.sense.command == "end" else ROLL_MARK)


def _at_marks(text: str, rolls: Sequence[Roll]) -> Iterator[_Place]:
    """Yield the places of a copy's rolls at its marks and totals, for as long as they can be told apart."""
    is_plain = text.count(ROLL_MARK) == sum(not _total(roll) for roll in rolls)
    # A number in brackets or in a tag is no total.
    text, done = re.sub(r"\[\[[^\[\]\n]+\]\]|<[^<>\n]+>", lambda found: "." * len(found[0]), text), 0
    for roll in rolls:
        total = _total(roll)
        pattern = rf"(?<![^\s(«*_|~'’]){re.escape(total)}(?![^\W_])" if total else ROLL_MARK
        if not ((total or is_plain) and (found := re.compile(pattern).search(text, done))):
            return
        done = found.end()
        yield _Place(*found.span(), found[0], roll)
