"""Reading Atouts: a name, the player's own detail, and a cost."""

import re

from engine.games.sumnium.aptitudes import ASSETS
from engine.games.sumnium.asset_rules import NUMBER_WORDS, resembled_asset
from engine.games.sumnium.creation import ASSET_POINTS
from engine.sheets.reading.builder import SMALL_WORDS, SheetBuilder, asset_key
from engine.sheets.reading.cleaning import ARROW, EDGES, has_content, shadow
from engine.sheets.reading.ornaments import bare_name
from engine.sheets.reading.scanner import Passage
from engine.sheets.reading.scores import LINKS, MAX_ITEM
from engine.text.names import means_none

_NUMBER = r"(?:(?<= )[x×+])?(?<![0-9])((?:(?<![^ :(])-)?[0-9]{1,9})"
COST = re.compile(rf"(\()?{_NUMBER} ?(?:pats?|points? d'atouts?)(?![a-z0-9])(?(1)\)?)")

_BARE_COST = re.compile(rf"(\()?{_NUMBER}(?: ?(?:pts?|points?))?(?(1)\))(?= ?(?:[,;/|\t&+]|et |and |\.?$))")
_KINDS = {asset_key(kind.name): kind for kind in ASSETS}
_SMALL = rf"(?:(?:{'|'.join(SMALL_WORDS)})[ ':]{{1,3}})"
_LEAD = re.compile(r"[^\w\U000f0000-\U0010ffff]{0,6}(?:(?:bonus|atout)\b[ :-]{0,3}(?:d'|de )?[\"“«' ]{0,2})?")
_NAMES = (
    rf"[ '_-]{{0,3}}{_SMALL}?".join(f"{w.removesuffix('s')}s?" for w in re.findall(r"\w+", shadow(k.name)))
    for k in ASSETS
)
_COUNT = rf"(?P<count>(?:\d{{1,2}}|{'|'.join(NUMBER_WORDS)}) ?x? )?"
_KNOWN = re.compile(rf"{_LEAD.pattern}{_COUNT}(?P<name>{_SMALL}?(?:{'|'.join(_NAMES)}))(?![a-z0-9])'?")
_DETAIL_START = re.compile(rf" \(| - | ?[:{ARROW}\t|;”»\"]")
_SEPARATOR = re.compile(r" ?[,;/|\t&+]| (?:et|and) ")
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
    line, body = passage.line, body.strip(_TRIM).removeprefix("et ").removeprefix("and ").lstrip("&+ ")
    if means_none(body) or (cost is None and not has_content(body)):
        return
    known = _KNOWN.match(shadow(body))
    kind = _KINDS.get(asset_key(known["name"])) if known else None
    if len(body) > MAX_ITEM and not sure:
        draft.leave(line, body)
    elif known and _opens_another(shadow(body), known.end()):
        _add(draft, passage, body[: known.end()], None, sure)
        _add(draft, passage, body[known.end() :], cost, sure)
    elif known and kind:
        detail = f"{known['count'] or ''}{_detail(body[known.end() :])}"
        if cost is None and kind.low != kind.high:
            draft.fault(line, "sumnium-sheet-no-cost", what=kind.name)
        else:
            draft.add_asset(line, kind.name, kind.low if cost is None else cost, detail)
    else:
        _add_invented(draft, line, body, cost, sure)


def _add_invented(draft: SheetBuilder, line: int, body: str, cost: int | None, sure: bool) -> None:
    lead = _LEAD.match(shadow(body))
    named = body[lead.end() :] if lead and has_content(body[lead.end() :]) else body
    cut = _DETAIL_START.search(named)
    end = cut.start() if cut else len(named)
    name = bare_name(named[:end])
    if meant := resembled_asset(name):
        draft.fault(line, "sumnium-sheet-near-miss", typed=draft.shown(name), name=meant)
    elif cost is not None and sure:
        draft.add_asset(line, name, cost, _detail(named[end:]))
    else:
        draft.leave(line, body if cost is None else f"{body} {cost}")


def _detail(text: str) -> str:
    return text.lstrip(_TRIM + '”»"').rstrip(_TRIM) if has_content(text) else ""
