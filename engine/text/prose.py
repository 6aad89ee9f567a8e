"""A post's prose: whether it is in character, and how to cut it without breaking its formatting."""

import re

from engine.phrase import whole_signs

# Markup and brackets may come first: `**(HRP : je file)**`.
_DRESSING = r"(?:[\s*_~|>]|-# )*+"
_OUT_OF_CHARACTER = re.compile(r"(?:[\s*_~|>(\[{]|-# )*+(?://|(?:hrp|ooc)(?![^\W_]))", re.IGNORECASE)
_PARENTHESIS = re.compile(rf"{_DRESSING}\(")
# What Discord reads as one piece, and the pairs of marks that it reads, in the order that it tries them.
_WHOLE = r"\\.|\[\[[^\[\]\n]+\]\]|\[[^\[\]\n]+\]\(<?https?://[^\s)]+\)|<[^\s<>]+>|https?://[^\s|]+|``[^\n]+?``(?!`)|`[^`\n]+`"
_PIECE = re.compile(
    rf"(?P<fence>```(?:[a-z]{{0,12}}\n)?)(?s:.+?)```|{_WHOLE}"
    r"|(?P<pair>\|\||\*\*|__|~~)(?s:.+?)(?P=pair)(?![*_])"
    r"|(?P<star>\*)(?=[^\s*])(?:\*\*|\\.|[^*\\])+?(?<!\s)\*(?!\*)|\b(?P<bar>_)(?:__|\\.|[^\\_])+?_\b"
)
_FENCE, _QUOTE_ALL = "```", ">>> "
_BREAKS = (r"\n\s*\n", r"\n", r"(?<=[.!?…»])[ ]", r"[ ]")
# For closing, at the end of a part, the marks that are open there.
_SPARE = 16


def is_out_of_character(text: str) -> bool:
    """Return whether it opens with `//`, `HRP` or `OOC`, which make an aside even after a prefix."""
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
    """Return whether a post opens as an aside does, whatever follows."""
    return is_out_of_character(post) or bool(_PARENTHESIS.match(post))


def escapes_auto(post: str) -> bool:
    """Return whether a post is left alone where all that its writer says is a character's."""
    return opens_like_aside(post) or post.lstrip().startswith(("\\", "!"))


def split_post(text: str, limit: int) -> list[str]:
    """Cut at a paragraph if it can, then a line, a sentence or a word. Open marks go on in the next part."""
    parts: list[str] = []
    while len(text) > limit:
        wholes, pairs = list[range](), list[tuple[range, str]]()
        _scan(text, 0, len(text), wholes, pairs)
        end, start = _cut(text, limit - _SPARE, wholes)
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


def _scan(
    text: str, start: int, end: int, wholes: list[range], pairs: list[tuple[range, str]], depth: int = 0
) -> None:
    """Note the spans that must not be cut, and the inside of each pair of marks."""
    for found in _PIECE.finditer(text, start, end):
        if found.lastgroup is None:
            wholes.append(range(found.start() + 1, found.end()))
            continue
        mark = found[found.lastgroup]
        inside = range(found.start() + len(mark), found.end() - (3 if found["fence"] else len(mark)))
        pairs.append((inside, mark))
        wholes += (range(found.start() + 1, inside.start + 1), range(inside.stop, found.end()))
        if not found["fence"] and depth < 5:
            _scan(text, inside.start, inside.stop, wholes, pairs, depth + 1)


def _cut(text: str, room: int, wholes: list[range]) -> tuple[int, int]:
    """Return where a part ends, and where the next starts."""

    def is_free(place: int) -> bool:
        return not any(place in span for span in wholes)

    for least in (room // 4, _SPARE):
        for pattern in _BREAKS:
            breaks = reversed(
                [found.span() for found in re.finditer(pattern, text[:room]) if found.start() > least]
            )
            if span := next((span for span in breaks if is_free(span[0]) and is_free(span[1])), None):
                return span
    end = next((place for place in range(room, room // 4, -1) if is_free(place)), room)
    return (len(whole_signs(text, end)) or end,) * 2
