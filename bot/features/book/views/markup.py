"""Writing a post as XHTML, or as Markdown that holds no HTML."""

import html
import re
from collections.abc import Iterator, Sequence
from itertools import groupby

from bot.features.book.views.parsing import (
    SPOILER,
    RollText,
    Row,
    Run,
    is_link,
    rows_of,
    without_invalid_characters,
)

_DASH = "—\u00a0"
_GAP = '<span class="gap"> </span>'
# Markdown has no underlining and no spoiler: a spoiler keeps Discord's own bars.
_SIGNS = {"em": "*", "strong": "**", "u": "**", "s": "~~", SPOILER: "||"}
_MEANINGFUL = re.compile(r"[\\*`~|]|(?<![^\W_])_|_(?![^\W_])|&(?=#?\w+;)|(?<=\])[(:]|!(?=\[)")
_OPENS_BLOCK = re.compile(r"^(\d+(?=[.)](?:\s|$))|(?=[#>+=-]))")
_JOINER = "\u2060"


def escape_html(text: str) -> str:
    """Return a text escaped for HTML, without the characters that XML forbids."""
    return html.escape(without_invalid_characters(text))


def _group_by_mark(runs: Sequence[Run], depth: int) -> Iterator[tuple[str | None, list[Run]]]:
    """Yield each stretch of runs that share their mark at that depth, with the mark, or None for no mark."""
    for mark, group in groupby(runs, lambda run: run.marks[depth] if len(run.marks) > depth else None):
        yield mark, list(group)


def _blocks(rows: Sequence[Row]) -> Iterator[tuple[str, list[Row]]]:
    """Yield the kind and the rows of each block, such as a paragraph or a list, without blank edges."""
    for kind, group in groupby(rows, lambda row: row.kind):
        block = list(group)
        filled = [index for index, row in enumerate(block) if any(run.text.strip() for run in row.runs)]
        if filled and kind in ("text", "item"):
            yield kind, block[filled[0] : filled[-1] + 1]
        else:
            yield from ((kind, [block[index]]) for index in filled)


def _with_dialogue_dash(row: Row) -> list[Run]:
    """Return the runs of a line of dialogue, after the long dash that opens it."""
    is_hidden = all(SPOILER in run.marks for run in row.runs)
    return [Run(_DASH, (SPOILER,) if is_hidden else ()), *row.runs]


def to_html(text: str, rolls: Sequence[RollText] = ()) -> str:
    """Return a post as XHTML, with each of its rolls after the line that holds its anchor."""
    made = []
    for is_quoted, rows in groupby(rows_of(text, rolls), lambda row: row.is_quoted):
        body = "".join(_html_block(*block) for block in _blocks(list(rows)))
        made.append(f"<blockquote>{body}</blockquote>" if is_quoted and body else body)
    return "".join(made)


def _html_block(kind: str, rows: list[Row]) -> str:
    """Return one block as XHTML: a list, code, a paragraph, or a line of another kind."""
    if kind == "item":
        tags = {False: "<li>", True: '<li class="nested">'}
        return f"<ul>{''.join(f'{tags[row.is_nested]}{_runs_to_html(row.runs)}</li>' for row in rows)}</ul>"
    if kind == "pre":
        return f"<pre>{_runs_to_html(rows[0].runs)}</pre>"
    if kind != "text":
        line = _with_dialogue_dash(rows[0]) if kind == "speech" else rows[0].runs
        return f'<p class="{kind}">{_runs_to_html(line)}</p>'
    runs: list[Run] = []
    # The rows make one element, so that one tap shows a spoiler of several paragraphs.
    for row in rows:
        if runs:
            is_within = row.runs and runs[-1].marks[:1] == row.runs[0].marks[:1]
            runs.append(Run("\n", runs[-1].marks[:1] if is_within or not row.runs else ()))
        runs += row.runs
    body = re.sub(r"\n(?:\s*\n)+", _GAP, _runs_to_html(runs)).replace("\n", "<br/>")
    return f"<p>{body}</p>"


def _runs_to_html(runs: Sequence[Run], depth: int = 0) -> str:
    """Return runs as XHTML, with a tag for each of their marks from that depth on."""
    made = []
    for mark, group in _group_by_mark(runs, depth):
        if mark is None:
            made += [html.escape(run.text, quote=False) for run in group]
            continue
        is_last = len(group) == 1 and len(group[0].marks) == depth + 1
        inside = html.escape(group[0].text, quote=False) if is_last else _runs_to_html(group, depth + 1)
        if mark == SPOILER:
            made.append(f'<span class="spoiler" tabindex="0">{inside}</span>')
        elif is_link(mark):
            made.append(f'<a href="{html.escape(mark)}">{inside}</a>')
        else:
            made.append(f"<{mark}>{inside}</{mark}>")
    return "".join(made)


def to_markdown(text: str, rolls: Sequence[RollText] = ()) -> str:
    """Return a post as Markdown in which nothing can open a tag, a picture or a heading."""
    made = []
    for is_quoted, rows in groupby(rows_of(text, rolls), lambda row: row.is_quoted):
        body = "\n\n".join(_markdown_block(*block) for block in _blocks(list(rows)))
        made.append(re.sub(r"(?m)^", "> ", body) if is_quoted and body else body)
    return "\n\n".join(filter(None, made))


def _markdown_block(kind: str, rows: list[Row]) -> str:
    """Return one block as Markdown: a list, code, paragraphs, or a line of another kind."""
    runs = rows[0].runs
    if kind == "pre" and SPOILER in runs[0].marks:
        rows = [Row([Run(line, runs[0].marks)]) for line in runs[0].text.split("\n")]
    elif kind == "pre":
        fence = _code_fence(runs[0].text, 3)
        return f"{fence}\n{runs[0].text}\n{fence}"
    elif kind == "heading":
        return _markdown_line([Run(run.text, ("strong", *run.marks)) for run in runs])
    elif kind == "speech":
        return _markdown_line(_with_dialogue_dash(rows[0]))
    elif kind == "event":
        return f"> {_markdown_line(runs)}"
    elif kind == "item":
        return "\n".join(f"{'  ' * row.is_nested}- {_markdown_line(row.runs)}" for row in rows)
    paragraphs = groupby((_markdown_line(row.runs) for row in rows), bool)
    return "\n\n".join("  \n".join(lines) for is_filled, lines in paragraphs if is_filled)


def _code_fence(code: str, least: int) -> str:
    """Return enough backticks to enclose this code, and no fewer than `least`."""
    return "`" * max([least, *(len(ticks) + 1 for ticks in re.findall("`+", code))])


def _markdown_line(runs: Sequence[Run]) -> str:
    """Return runs as one line of Markdown, escaped so that its start opens no heading, list or quote."""
    return _OPENS_BLOCK.sub(r"\1\\", _runs_to_markdown(runs).strip())


def _runs_to_markdown(runs: Sequence[Run], depth: int = 0, within: tuple[str, ...] = ()) -> str:
    """Return runs as Markdown, with their marks from that depth on. `within` holds the signs already open."""
    pieces: list[tuple[str, str]] = []
    for mark, group in _group_by_mark(runs, depth):
        text = "".join([run.text for run in group])
        if mark is None:
            text = _MEANINGFUL.sub(r"\\\g<0>", text).replace("<", "&lt;")
            pieces.append(("", re.sub(r"[\[\]]", r"\\\g<0>", text) if "[" in within else text))
        elif mark in ("code", "pre"):
            ticks = _code_fence(text, 1)
            pieces.append(("", f"{ticks} {text} {ticks}" if ticks[1:] else f"`{text}`"))
        elif is_link(mark):
            label = None if text == mark else _runs_to_markdown(group, depth + 1, (*within, "["))
            pieces.append(("", f"<{mark}>" if label is None else f"[{label}]({mark})"))
        else:
            sign = _SIGNS[mark]
            pieces.append(
                ("" if sign in within else sign, _runs_to_markdown(group, depth + 1, (*within, sign)))
            )
    made = ""
    for index, (sign, text) in enumerate(pieces):
        after = "".join(pieces[index + 1])[:1] if index + 1 < len(pieces) else ""
        text = _wrap_in_signs(sign, text, made[-1:], after) if sign and text.strip() else text
        # Side by side, these would read as one sign: a picture, a link, or a longer mark.
        made += _JOINER + text if made[-1:] + text[:1] in ("![", "](", "]:", "**", "``") else text
    return made


def _wrap_in_signs(sign: str, text: str, before: str, after: str) -> str:
    """Return the text between two emphasis signs, placed so that CommonMark reads them.

    It ignores a sign beside a space, or between a letter and punctuation. `before` and `after` are the
    neighbouring characters.
    """
    core = text.strip()
    lead, _, trail = text.partition(core)
    if sign != "||":
        if not (lead or core[0].isalnum()) and (before.isalnum() or before == "*"):
            core = _JOINER + core
        if not (trail or core[-1].isalnum()) and (after.isalnum() or after == "*"):
            core += _JOINER
    return f"{lead}{sign}{core}{sign}{trail}"
