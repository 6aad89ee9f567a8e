"""The text of a post: whether it is in character, and how to split it without breaking its formatting."""

import re

from engine.phrase import truncate_safely

# Markup and brackets may come first, as in `**(HRP : je file)**`.
_LEADING_MARKUP = r"(?:[\s*_~|>]|-# )*+"
_OUT_OF_CHARACTER = re.compile(r"(?:[\s*_~|>(\[{]|-# )*+(?://|(?:hrp|ooc)(?![^\W_]))", re.IGNORECASE)
_PARENTHESIS = re.compile(rf"{_LEADING_MARKUP}\(")
# These match what Discord reads as one piece, then its pairs of marks, in the order that it tries them.
_UNBREAKABLE = r"\\.|\[\[[^\[\]\n]+\]\]|\[[^\[\]\n]+\]\(<?https?://[^\s)]+\)|<[^\s<>]+>|https?://[^\s|]+|``[^\n]+?``(?!`)|`[^`\n]+`"
_PIECE = re.compile(
    rf"(?P<fence>```(?:[a-z]{{0,12}}\n)?)(?s:.+?)```|{_UNBREAKABLE}"
    r"|(?P<pair>\|\||\*\*|__|~~)(?s:.+?)(?P=pair)(?![*_])"
    r"|(?P<star>\*)(?=[^\s*])(?:\*\*|\\.|[^*\\])+?(?<!\s)\*(?!\*)|\b(?P<bar>_)(?:__|\\.|[^\\_])+?_\b"
)
_FENCE, _QUOTE_ALL = "```", ">>> "
_BREAKS = (r"\n\s*\n", r"\n", r"(?<=[.!?…»])[ ]", r"[ ]")
# The room that each part keeps for closing the marks that are still open at its end.
_SPARE = 16


def is_out_of_character(text: str) -> bool:
    """Return whether a text starts with `//`, `HRP` or `OOC`, which mark it as out of character."""
    return bool(_OUT_OF_CHARACTER.match(text))


def is_aside(post: str) -> bool:
    """Return whether a post with no prefix is out of character: it says so, or is all in parentheses."""
    if is_out_of_character(post) or not _PARENTHESIS.match(post):
        return is_out_of_character(post)
    depth, outside = 0, []
    for piece in re.findall(r"<a?:\w+:\d+>|[()]|[^()<]+|<", post):
        depth = max(depth + (piece == "(") - (piece == ")"), 0)
        outside += [] if depth or piece.startswith("<") else [piece]
    return not re.search(r"[^\W_]", "".join(outside))


def opens_like_aside(post: str) -> bool:
    """Return whether a post starts with an out-of-character mark or a parenthesis, whatever follows."""
    return is_out_of_character(post) or bool(_PARENTHESIS.match(post))


def skips_auto_proxy(post: str) -> bool:
    """Return whether a post stays its writer's own, even where their posts go to a character by default."""
    return opens_like_aside(post) or post.lstrip().startswith(("\\", "!"))


def split_post(text: str, limit: int) -> list[str]:
    """Split a text into parts of at most `limit` characters, carrying open formatting over to the next part.

    It cuts at a paragraph if it can, and else at a line, a sentence or a word.
    """
    parts: list[str] = []
    while len(text) > limit:
        unbreakable, pairs = list[range](), list[tuple[range, str]]()
        _scan_markup(text, 0, len(text), unbreakable, pairs)
        end, start = _find_cut(text, limit - _SPARE, unbreakable)
        head, marks = (
            text[:end].rstrip(),
            [mark for span, mark in pairs if span.start < end and start < span.stop],
        )
        quotes_all = _QUOTE_ALL if re.search(r"(?m)^>>> ", head) else ""
        line = head.rpartition("\n")[2] if "\n" not in text[len(head) : start] else ""
        lead = quotes_all or next((opening for opening in ("> ", "-# ") if line.startswith(opening)), "")
        parts.append(head + "".join(f"\n{_FENCE}" if m.startswith(_FENCE) else m for m in reversed(marks)))
        text = lead + "".join(marks) + text[start:]
    return [part for part in (*parts, text) if part.strip()]


def _scan_markup(
    text: str, start: int, end: int, unbreakable: list[range], pairs: list[tuple[range, str]], depth: int = 0
) -> None:
    """Add the spans that must not be cut to `unbreakable`, and the inside of paired marks to `pairs`."""
    for found in _PIECE.finditer(text, start, end):
        if found.lastgroup is None:
            unbreakable.append(range(found.start() + 1, found.end()))
            continue
        mark = found[found.lastgroup]
        inside = range(found.start() + len(mark), found.end() - (3 if found["fence"] else len(mark)))
        pairs.append((inside, mark))
        unbreakable += (range(found.start() + 1, inside.start + 1), range(inside.stop, found.end()))
        if not found["fence"] and depth < 5:
            _scan_markup(text, inside.start, inside.stop, unbreakable, pairs, depth + 1)


def _find_cut(text: str, room: int, unbreakable: list[range]) -> tuple[int, int]:
    """Return where a part of at most `room` characters ends, and where the next part starts."""

    def can_cut(index: int) -> bool:
        """Return whether the text may be cut at this index."""
        return not any(index in span for span in unbreakable)

    for least in (room // 4, _SPARE):
        for pattern in _BREAKS:
            breaks = reversed(
                [found.span() for found in re.finditer(pattern, text[:room]) if found.start() > least]
            )
            if span := next((span for span in breaks if can_cut(span[0]) and can_cut(span[1])), None):
                return span
    end = next((index for index in range(room, room // 4, -1) if can_cut(index)), room)
    return (len(truncate_safely(text, end)) or end,) * 2
