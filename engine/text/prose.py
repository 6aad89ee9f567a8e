"""A post's prose: whether it is in character, and how to cut it without breaking its formatting."""

import re

_ASIDE = re.compile(r"\s*(?:\(|//|[\[*_]*hrp\b)", re.IGNORECASE)
_MARK = re.compile(
    r"\\.|https?://[^\s|]+|```[a-z]{0,12}\n|```|`[^`\n]+`|\|\||\*\*|__|~~|^>>> "
    r"|(?<=\S)\*|\*(?=\S)|(?<!\w)_(?=\S)|(?<=\S)_(?!\w)",
    re.MULTILINE,
)
_FENCE, _QUOTE_ALL = "```", ">>> "
_BREAKS = (r"\n\s*\n", r"\n", r"(?<=[.!?…»])[ ]", r"[ ]")
# For closing, at the end of a part, the marks that are open there.
_SPARE = 16


def is_aside(post: str) -> bool:
    """Out of character."""
    return bool(_ASIDE.match(post))


def split_post(text: str, limit: int) -> list[str]:
    """Cut at a paragraph if it can, then a line, a sentence or a word. Open marks go on in the next part."""
    parts: list[str] = []
    while len(text) > limit:
        head, rest = _cut(text, limit - _SPARE)
        marks = [m for m in _open_marks(head) if m == _QUOTE_ALL or _closing(m).strip() in rest]
        line = head.rpartition("\n")[2]
        cut_in_line = "\n" not in text[len(head) : len(text) - len(rest)]
        lead = next((start for start in ("> ", "-# ") if cut_in_line and line.startswith(start)), "")
        parts.append(head + "".join(map(_closing, reversed(marks))))
        text = lead + "".join(sorted(marks, key=lambda mark: mark != _QUOTE_ALL)) + rest
    return [part for part in (*parts, text) if part.strip()]


def _cut(text: str, room: int) -> tuple[str, str]:
    for pattern in _BREAKS:
        if found := [found for found in re.finditer(pattern, text[:room]) if found.start() > room // 4]:
            return text[: found[-1].start()].rstrip(), text[found[-1].end() :]
    return text[:room], text[room:]


def _open_marks(text: str) -> list[str]:
    marks: list[str] = []
    for mark in _MARK.findall(text):
        if marks and marks[-1].startswith(_FENCE):
            marks = marks[:-1] if mark.startswith(_FENCE) else marks
        elif mark in marks:
            marks = marks if mark == _QUOTE_ALL else [other for other in marks if other != mark]
        elif mark.startswith(_FENCE) or mark[0] in "|*_~>":
            marks.append(mark)
    return marks


def _closing(mark: str) -> str:
    return f"\n{_FENCE}" if mark.startswith(_FENCE) else "" if mark == _QUOTE_ALL else mark
