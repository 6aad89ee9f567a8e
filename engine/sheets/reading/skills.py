"""Reading a sheet whose skills belong to no trait: each is a name and a level."""

import re
from collections.abc import Iterator

from engine.sheets.reading.builder import SheetBuilder
from engine.sheets.reading.cleaning import has_content, shadow
from engine.sheets.reading.labels import Grammar
from engine.sheets.reading.ornaments import bare_name
from engine.sheets.reading.scanner import Passage, scan
from engine.sheets.reading.scores import LEVEL_WORD, MAX_ITEM, Statement
from engine.text.names import fold

_NUMBER = r"(?<![0-9])((?:(?<![^ :(])-)?[0-9]{1,9}(?:[.,][0-9]+)?)"
_LEVEL = re.compile(rf"\(?(?:{LEVEL_WORD})?{_NUMBER}(?:/100|/[0-9]{{1,2}}| ?%)?[)\]]?(?= |[^\w]?$)")
_REMARK = re.compile(r" (?:\(|- )")


def read_passages(
    text: str, grammar: Grammar, draft: SheetBuilder, *, terse: bool
) -> Iterator[tuple[Passage, Statement]]:
    """Put a text's skills on the draft, and yield what it says of each trait."""
    scores, known = grammar.scores, set(map(fold, draft.layout.suggestions[None]))
    for passage in scan(text, grammar, draft):
        listing = draft.layout.has_specialities and (terse or passage.section == "skills")
        items = scores.items(passage.text, "/" if listing else "")
        vouched = terse or scores.lists_scores(items)
        for item in items:
            if len(item) > MAX_ITEM:
                draft.leave(passage.line, item)
                continue
            statements, rest = scores.read_among_words(item, vouched)
            # `Force d'âme : 40` is a skill, though it opens on a trait.
            if fold(re.split(r"[:=(]|[+-]?\d", item)[0]) in known:
                statements, rest = [], item
            yield from ((passage, statement) for statement in statements)
            if passage.is_shut and not terse:
                draft.leave(passage.line, rest)
            else:
                _read_skills(draft, passage, rest, known, listing=listing)


def _read_skills(draft: SheetBuilder, passage: Passage, item: str, known: set[str], *, listing: bool) -> None:
    levels = list(_LEVEL.finditer(shadow(item)))
    remark = item[levels[-1].end() :] if levels else ""
    if not levels or (has_content(remark) and not _REMARK.match(remark)):
        name, _, typed = item.partition(":")
        if fold(name) in known:
            draft.fault(passage.line, "sheet-not-number", what=draft.shown(name), typed=draft.shown(typed))
        else:
            draft.leave(passage.line, item)
        return
    start, name = 0, ""
    for level in levels:
        earlier, name = name, bare_name(item[start : level.start()]).removeprefix("et ")
        # Without a bullet, a long run of words before a number is chatter.
        plausible = listing and ":" not in name and (passage.listed or len(name.split()) <= 3)
        if earlier and not name and (plausible or fold(earlier) in known):
            draft.fault(passage.line, "sheet-two-numbers", what=draft.shown(earlier), typed=draft.shown(item))
        elif fold(name) not in known and not plausible:
            draft.leave(passage.line, item[start : level.end()])
        elif level[1].lstrip("-").isdigit():
            draft.add_speciality(passage.line, name, None, int(level[1]))
        else:
            draft.fault(passage.line, "sheet-not-number", what=draft.shown(name), typed=level[1])
        start = level.end()
    draft.leave(passage.line, remark)
