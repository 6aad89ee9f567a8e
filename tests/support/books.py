"""A story's book, read as its reader sees it."""

import re
from xml.etree import ElementTree

_BLOCKS = ("p", "li", "h2", "h3", "pre")


async def export(t, form="html", who=None, at=None):
    answer = await t.run(who or t.gm, "story export", at=at, format=form)
    assert answer.private
    return await t.file(next(message for message in answer.messages if message.attachments))


def _text(node):
    if node.tag == "br" or node.get("class") == "gap":
        return "\n"
    if "face" in node.get("class", ""):
        return ""
    inside = (node.text or "") + "".join(_text(child) + (child.tail or "") for child in node)
    return f"⟦{inside}⟧" if node.get("class") == "spoiler" else inside


def blocks_of(xhtml):
    """The text of each block, with what is masked between ⟦ and ⟧, and `# ` before a speaker."""
    page = ElementTree.fromstring(f"<div>{xhtml}</div>")
    return [
        "# " * (node.tag == "h3") + _text(node).replace("\u00a0", " ").replace("\u202f", " ")
        for node in page.iter()
        if node.tag in _BLOCKS and node.tag != "h2"
    ]


async def read(t, who=None, at=None):
    """The blocks of the HTML book's chapters."""
    page = (await export(t, who=who, at=at)).decode()
    return blocks_of("".join(re.findall(r"<section.*?</section>", page, re.DOTALL)))
