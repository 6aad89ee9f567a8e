"""Finding the rolls inside a post's prose."""

import re

from engine.text.names import POOL

MAX_ROLLS = 5

_CODE = re.compile(r"```.*?```|``[^`].*?``|`[^`]+`", re.DOTALL)
_QUOTES = re.compile(r"^ *>>> .*|^ *> [^\n]*", re.DOTALL | re.MULTILINE)
_MENTION = re.compile(r"<@[!&]?\d{1,20}>")
_ROLL = re.compile(r"(?<!\\)\[\[([^\[\]\n]+)\]\]|^[ \t]*/test[ \t]+([^\n]+)", re.MULTILINE | re.IGNORECASE)
_FREE = re.compile(r"[\d +-]{0,100}d[\d%]", re.IGNORECASE)


def find_rolls(post: str) -> list[str]:
    """Each `[[…]]` and each `/test …` line, outside code and quotes."""
    prose = _MENTION.sub("", _QUOTES.sub("", _CODE.sub("\ufffc", post)))
    found = ((match[1] or match[2]).strip() for match in _ROLL.finditer(prose))
    return [re.sub(r"^/(?:test|roll) +", "", text).replace("\\_", "_") for text in found if text]


def is_free_dice(text: str) -> bool:
    """`2d6+1` is free dice; `5D` and `5D2R` are pools."""
    pool = POOL.match(text)
    return bool(_FREE.match(text)) and not (pool and pool[2])
