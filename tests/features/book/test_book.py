"""A story as a book."""

import io
import os
import re
import subprocess
import zipfile
from xml.etree import ElementTree

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from bot.client.client import Options
from bot.features.book.views import markup
from tests.features.posts.test_speaking import picture

EPUBCHECK = os.environ.get("RELANCE_TEST_EPUBCHECK")
HOSTILE = "<script>alert(1)</script> [clic](javascript:alert(1)) ![x](http://a.example/x.png) & \x08 </p>"


@pytest.fixture
def options():
    return Options(shard_count=1, inline_rolls=True)


@pytest.fixture
async def told(t):
    await t.run(t.alice, "story open", title="La <nuit> & nous", characters="Tiago")
    await t.run(t.alice, "character voice", prefix="M:", portrait=("m.jpg", picture()))
    await t.alice.send(t.channel, "M: *Il pleut.* Je __grimpe__ [[AG diff:2]].\n\n||Un secret.||\n> Halte !")
    await t.bruno.send(t.channel, f"Je la suis. [carte](https://a.example/c?x=1&y=2) {HOSTILE}")
    await t.bruno.send(t.channel, "(je vais manger)")
    await t.run(t.alice, "test", aptitude="VIS", secret=True)
    await t.run(t.gm, "npc", name="Garde", stats="BAT 5")
    await t.run(t.gm, "initiative", characters="Maëlle, Garde")
    await t.run(t.gm, "say", text="En garde !", character="Garde")
    await t.run(t.gm, "damage", target="Garde", amount=2)
    await t.run(t.gm, "scene end")
    await t.alice.send(t.channel, "M: Le calme revient.")
    return t


async def book(t, **options):
    answer = await t.run(t.gm, "story export", **options)
    assert answer.private
    return await t.file(next(message for message in answer.messages if message.attachments))


@pytest.mark.parametrize("form", ["html", "markdown"])
async def test_posts_and_public_events_in_order(told, form):
    text = (await book(told, format=form)).decode()
    story = text[text.index("Il pleut") :]
    order = ("Agir", "Tiago", "Je la suis", "Combat", "En garde", "2 blessures", "Chapitre 3", "Le calme")
    places = [story.index(words) for words in order]
    assert places == sorted(places)
    for absent in ("manger", "Viser", "[[", "6 →", "Au tour de", "Gardez ce message", "<script"):
        assert absent not in text
    if form == "html":
        assert (
            "<u>grimpe</u>" in text and "La &lt;nuit&gt; &amp; nous" in text and text.count("data:image") == 1
        )
        links = re.findall(r'href="([^#][^"]*)', text)
        assert links == ["https://a.example/c?x=1&amp;y=2", "http://a.example/x.png"] and "src=" not in text


async def test_the_epub_is_well_formed_and_passes_epubcheck(told, tmp_path):
    (file := tmp_path / "book.epub").write_bytes(await book(told, format="epub"))
    with zipfile.ZipFile(file) as archive:
        pages = [name for name in archive.namelist() if name.endswith((".xhtml", ".opf"))]
        assert len(pages) == 6 and all(
            len(ElementTree.parse(io.BytesIO(archive.read(p))).getroot()) for p in pages
        )
    if EPUBCHECK:
        checked = subprocess.run(  # noqa: ASYNC221
            ["java", "-jar", EPUBCHECK, "--failonwarnings", file], capture_output=True, text=True, check=False
        )
        assert checked.returncode == 0, checked.stdout + checked.stderr


async def test_only_for_a_reader(told):
    await told.withhold("read_message_history")
    assert (await told.run(told.bruno, "story export")).refused("pouvoir lire")


async def test_a_post_that_was_not_reposted_is_under_its_prefixs_character(t):
    await t.run(t.gm, "setup", repost=False)
    await t.run(t.alice, "character voice", prefix="M:")
    await t.alice.send(t.channel, "M: Il pleut.")
    assert "### Maëlle\n\nIl pleut." in (await book(t, format="markdown")).decode()


PIECES = (
    *"*_|`\n \\[]()<>&#-",
    "**",
    "||",
    "```",
    "> ",
    ">>> ",
    "-# ",
    "a",
    "<b>",
    "![",
    "](javascript:a)",
    "]: ",
)


@settings(max_examples=400, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from(PIECES), max_size=25).map("".join))
def test_any_text_stays_text(text):
    page = ElementTree.fromstring(f"<p>{markup.to_html(text)}</p>")
    assert {node.tag for node in page.iter()} <= {
        "p",
        "em",
        "strong",
        "u",
        "s",
        "code",
        "pre",
        "span",
        "br",
        "blockquote",
        "ul",
        "li",
        "a",
    }
    assert all(node.get("href").startswith("http") for node in page.iter("a"))
    shown = MarkdownIt().render(markup.to_markdown(text))
    assert not re.search(r"<(b>|img|a |h\d|code class)", shown), shown
