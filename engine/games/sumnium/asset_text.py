"""Reading Atouts: a name, the player's own detail, and a cost."""

import re

from engine.games.sumnium.creation import ASSET_POINTS
from engine.games.sumnium.traits import ASSETS
from engine.sheets.reading.builder import SheetBuilder
from engine.sheets.reading.cleaning import ARROW, any_of, has_content, shadow
from engine.sheets.reading.scanner import EDGES, Passage
from engine.sheets.reading.scores import LINKS, MAX_ITEM
from engine.text.names import fold, means_none

_NUMBER = r"(?:(?<= )[x×+])?(?<![0-9])((?:(?<![^ :(])-)?[0-9]{1,9})"
COST = re.compile(rf"(\()?{_NUMBER} ?(?:pats?|points? d'atouts?)(?![a-z0-9])(?(1)\)?)")

_BARE_COST = re.compile(rf"(\()?{_NUMBER}(?: ?(?:pts?|points?))?(?(1)\))(?= ?(?:[,;/|\t]|\.?$))")
_KINDS = {fold(kind.name): kind for kind in ASSETS}
_KNOWN = re.compile(rf"(?:bonus (?:d'|de )?)?({any_of(kind.name for kind in ASSETS)})(?![a-z0-9])")
_DETAIL_START = re.compile(rf" \(| - | ?[:{ARROW}\t|;]")
_SEPARATOR = re.compile(r" ?[,;/|\t]")
_TRIM = (LINKS + EDGES).replace(".", "").replace("…", "")


def read_assets(draft: SheetBuilder, passage: Passage) -> None:
    text, dark = passage.text, shadow(passage.text)
    marked = list(COST.finditer(dark))
    costs = marked or list(_BARE_COST.finditer(dark))
    start = 0
    for place, cost in enumerate(costs, start=1):
        body, start = text[start : cost.start()], cost.end()
        if place == len(costs) and not _opens_another(dark, start):
            # What follows the last cost is that Atout's detail: "Réputation (2 PAt) : à Asgard".
            if has_content(text[start:]):
                body = f"{body.rstrip(_TRIM)} {text[start:].lstrip()}"
            start = len(text)
        sure = bool(marked) or passage.listed or 0 < int(cost[2]) <= ASSET_POINTS
        _add(draft, passage, body, int(cost[2]), sure)
    _add(draft, passage, text[start:], None, False)


def _opens_another(dark: str, position: int) -> bool:
    separator = _SEPARATOR.match(dark, position)
    return bool(separator and _KNOWN.match(dark[separator.end() :].lstrip()))


def _add(draft: SheetBuilder, passage: Passage, body: str, cost: int | None, sure: bool) -> None:
    line, body = passage.line, body.strip(_TRIM).removeprefix("et ")
    if means_none(body) or (cost is None and not has_content(body)):
        return
    known = _KNOWN.match(shadow(body))
    kind = _KINDS.get(fold(known[1])) if known else None
    if len(body) > MAX_ITEM and not sure:
        draft.leave(line, body)
    elif known and kind:
        if cost is None and kind.low != kind.high:
            draft.fault(line, "sumnium-sheet-no-cost", what=kind.name)
        else:
            draft.add_asset(
                line, kind.name, kind.low if cost is None else cost, body[known.end() :].strip(_TRIM)
            )
    elif cost is not None and sure:
        cut = _DETAIL_START.search(body)
        end = cut.start() if cut else len(body)
        draft.add_asset(line, body[:end], cost, body[end:].strip(_TRIM))
    else:
        draft.leave(line, body if cost is None else f"{body} {cost}")
