"""Discord's markdown as XHTML, or as Markdown that holds no HTML.

Its blocks go by line, unlike CommonMark's.
"""

import html
import re
from itertools import groupby
from typing import Any

from markdown_it import MarkdownIt
from markdown_it.common.utils import escapeHtml
from markdown_it.rules_inline import StateInline

_NOT_XML = re.compile("[\x00-\x08\x0b-\x1f\ud800-\udfff\ufffe\uffff]")
_FENCED = re.compile(r"```(?:[\w+-]{1,12}\n)?(.+?)```", re.DOTALL)
_BLOCK = re.compile(r"(?:(?P<small>-#)|(?P<heading>#{1,3})|(?P<item> *[-*])) +(?=\S)")
_UNMARKED = re.compile(r"[^*_~`\\\[\]<|]+")
# Stars that can only pair with each other: the first follow a space, and the last end a word or a sentence.
_PLAIN_EMPHASIS = re.compile(
    rf"(?<![^ \n])(\*\*?)(?=\w)({_UNMARKED.pattern})(?:(?<=\w)\1(?=[.,!?])|(?<=[\w.!?»])\1(?![^ \n]))"
)
_WEB_LINK = re.compile(
    r"https?://[\w.-]+(?::\d{1,5})?(?:[/?][\w/.,;:@&=+$!*'()~%?-]*)?(?:#[\w/.~%?-]*)?", re.ASCII
)


def _text(state: StateInline, silent: bool) -> bool:
    """The parser's own stops at every mark that any of its rules could want, which is slow on prose."""
    found = _UNMARKED.match(state.src, state.pos, state.posMax)
    if found:
        state.pending, state.pos = state.pending + ("" if silent else found[0]), found.end()
    return bool(found)


def _plain_emphasis(state: StateInline, silent: bool) -> bool:
    """Most of a story's: one token, where the parser's own rule makes up to five and then pairs them."""
    found = None if silent else _PLAIN_EMPHASIS.match(state.src, state.pos, state.posMax)
    if found:
        state.push("emphasised", "em" if found[1] == "*" else "strong", 0).content = found[2]
        state.pos = found.end()
    return bool(found)


def _spoiler(state: StateInline, silent: bool) -> bool:
    start = state.pos
    end = state.src.find("||", start + 3, state.posMax) if state.src.startswith("||", start) else -1
    if end < 0:
        return False
    if not silent:
        limit, state.pos, state.posMax = state.posMax, start + 2, end
        state.push("spoiler_open", "span", 1).attrs = {"class": "spoiler", "tabindex": "0"}
        state.md.inline.tokenize(state)
        state.push("spoiler_close", "span", -1)
        state.posMax = limit
    state.pos = end + 2
    return True


def _emphasised(_renderer: Any, tokens: Any, place: int, *_: Any) -> str:
    token = tokens[place]
    return f"<{token.tag}>{escapeHtml(token.content)}</{token.tag}>"


def _strong(_renderer: Any, tokens: Any, place: int, *_: Any) -> str:
    token = tokens[place]
    return f"<{'/' * (token.nesting < 0)}{'u' if token.markup == '__' else 'strong'}>"


class _Parser(MarkdownIt):
    def __init__(self) -> None:
        super().__init__("zero", {"xhtmlOut": True})
        self.enable(["emphasis", "strikethrough", "backticks", "escape", "link", "autolink"])
        self.inline.ruler.at("text", _text)
        self.inline.ruler.after("text", "plain_emphasis", _plain_emphasis)
        self.inline.ruler.before("emphasis", "spoiler", _spoiler)
        self.add_render_rule("emphasised", _emphasised)
        for rule in ("strong_open", "strong_close"):
            self.add_render_rule(rule, _strong)

    def validateLink(self, url: str) -> bool:
        return bool(_WEB_LINK.fullmatch(url))


_PARSER = _Parser()


def plain(text: str) -> str:
    return html.escape(_NOT_XML.sub("", text))


def inline(text: str) -> str:
    return str(_PARSER.renderInline(_NOT_XML.sub("", text).strip()))


def to_html(text: str) -> str:
    pieces = _FENCED.split(text)
    return "".join(
        f"<pre>{plain(piece).strip()}</pre>" if place % 2 else _quotes(piece)
        for place, piece in enumerate(pieces)
    )


def _quotes(text: str) -> str:
    before, *quoted = re.split(r"(?m)^>>> ", text, maxsplit=1)
    lines = [*before.split("\n"), *(f"> {line}" for rest in quoted for line in rest.split("\n"))]
    return "".join(
        f"<blockquote>{_blocks([line[2:] for line in run])}</blockquote>" if is_quote else _blocks(list(run))
        for is_quote, run in groupby(lines, lambda line: line.startswith("> "))
    )


def _blocks(lines: list[str]) -> str:
    made = []
    for kind, run in groupby(lines, lambda line: (found := _BLOCK.match(line)) and found.lastgroup):
        if not kind:
            # One piece, as a mark may run over several paragraphs.
            body = re.sub(r"\n\s*\n", '<span class="gap"> </span>', inline("\n".join(run))).replace(
                "\n", "<br/>"
            )
            made.append(f"<p>{body}</p>" if body else "")
            continue
        texts = [inline(_BLOCK.sub("", line, count=1)) for line in run]
        if kind == "item":
            made.append(f"<ul>{''.join(f'<li>{text}</li>' for text in texts)}</ul>")
        else:
            made += [f'<p class="{kind}">{text}</p>' for text in texts]
    return "".join(made)


def to_markdown(text: str) -> str:
    """Emphasis, quotes and web links stay; nothing can open a tag, a picture, a heading or a code block."""
    text = re.sub(r"<(https?://[^\s<>]+)>", r"\1", _NOT_XML.sub("", text))
    text = text.replace("&", "&amp;").replace("<", "&lt;").replace("![", "&#33;[")
    text = re.sub(r"\](?=:|\((?!https?://))", "&#93;", text)
    text = re.sub(r"(?m)^>>> ", "> ", re.sub(r"(?m)^-# ", "", text))
    text = re.sub(r"(?m)^([ >*+\d.-]*?)(#|```|~~~|=+ *$|-+ *$)", r"\1\\\2", text)
    return re.sub(r"(?<=\S)\n(?=\S)", "  \n", text.strip())
