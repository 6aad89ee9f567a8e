"""No word of a post outside its rolled brackets is lost or changed, in its copy or in the book."""

import html
import io
import random
import re
import zipfile
from functools import cache
from typing import NamedTuple

import pytest
from markdown_it import MarkdownIt

from bot.client.client import Options
from bot.features.book.views import markup
from engine.text.prose import split_post
from tests.support.books import blocks_of, export, read

PROSE = (
    "la pluie redouble sur les toits où l'aube s'éveille déjà cœur Œil garçon Noël aujourd'hui peut-être"
    " qu’elle naïve épée 1789 3e nom_de_code R&D a<b 50% … — ; ? ! 🇫🇷 🇧🇪🇨🇭 🧙‍♀️ 👍🏽 ⚔️ 🎲 ^^ :)"
)
WORDS = PROSE.split()
PROSE_BRACKETS = ("[[Propriété de Valmont]]", "[[1]]", "[[Ci-gît Ambroise]]", "[sic]")
ROLLS = ("[[AG]]", "[[Saut diff:2]]", "[[Percevoir +1]]", "[[3d1]]")
MARKS = ("*", "**", "***", "__", "~~", "||")
OPENINGS = ("", "", "", "", "> ", "- ", "* ", "-# ", "## ")
MARKDOWN = MarkdownIt().enable("strikethrough")
# With its line break. A post that has less room left cannot grow.
SHORTEST_BLOCK = len("\nPuis ; enfin.")
SEEDS, POSTS = range(4), 8


class Text(NamedTuple):
    """As it is typed, as its copy has it, and as a reader sees it, with ⟦ and ⟧ around spoilers."""

    typed: str
    copied: str
    seen: str

    def within(self, before, after=""):
        seen = f"⟦{self.seen}⟧" if after == "||" else self.seen
        return Text(before + self.typed + after, before + self.copied + after, seen)


@cache
def same(typed, seen=None):
    return Text(typed, typed, seen or typed)


PLAIN_WORDS = [same(word) for word in WORDS]


def joined(joint, texts):
    if len(texts) == 1:
        return texts[0]
    return Text(*map(joint.join, zip(*texts, strict=True)))


class Writer:
    def __init__(self, seed, mention="<@1>", name="<@1>", rolls=4):
        self.chance, self.mention, self.rolls = random.Random(seed), same(mention, name), rolls

    def piece(self, used, may_roll):
        chance, draw = self.chance, self.chance.random()
        if draw < 0.12 and (free := [mark for mark in MARKS if mark[0] not in used]):
            mark = chance.choice(free)
            inside = joined(" ", [same("voici"), self.words(used + mark, may_roll), same("fin")])
            return inside.within(mark, " " + mark if mark == "**" and chance.random() < 0.3 else mark)
        if draw < 0.15 and may_roll and self.rolls:
            self.rolls -= 1
            mark = "3" if (roll := chance.choice(ROLLS)) == "[[3d1]]" else "🎲"
            return Text(roll, mark, mark)
        if draw < 0.22:
            return chance.choice(
                [
                    self.mention,
                    same("[la carte](https://a.example/carte?x=1)", "la carte"),
                    same("https://a.example/vieux_port"),
                    same("`code [[AG]] brut`", "code [[AG]] brut"),
                    same("« Halte ! »"),
                ]
            )
        if draw < 0.23 and self.rolls:
            self.rolls -= 1
            return same(chance.choice(PROSE_BRACKETS))
        return chance.choice(PLAIN_WORDS)

    def words(self, used, may_roll, most=6):
        return joined(" ", [self.piece(used, may_roll) for _ in range(self.chance.randint(1, most))])

    def line(self, used, most):
        opening = self.chance.choice(OPENINGS)
        words = self.words(used, opening != "> ", most)
        return joined(" ", [same("Puis"), words, same("enfin.")]).within(opening)

    def block(self, most):
        draw = self.chance.random()
        if draw < 0.08:
            code = "\n".join(" ".join(self.chance.choices(WORDS, k=5)) for _ in range(most // 5 + 1))
            return same(f"```\n{code}\n```", code)
        if draw < 0.25:
            lines = [same("Secret :"), *(self.line("|", most) for _ in range(self.chance.randint(1, 3)))]
            return joined("\n", lines).within("||", "||")
        return self.line("", most)

    def post(self, size):
        post, most = same("Alors"), self.chance.choice((8, 30, 200))
        for _ in range(60):
            longer = joined(self.chance.choice(("\n", "\n\n")), [post, self.block(most)])
            post = longer if len(longer.typed) <= size else post
            if size - len(post.typed) < SHORTEST_BLOCK:
                break
        return post


def signs(text):
    """Its words, emojis and punctuation in order, each with whether it is masked."""
    found, is_masked = [], False
    for sign in re.findall(r"[^\W_]+|[^\s—\u2060]", text):
        if sign in "⟦⟧":
            is_masked = sign == "⟦"
        else:
            found.append((sign, is_masked))
    return found


def of_markdown(text):
    page = MARKDOWN.render(text)
    return re.sub(r"\|\|(.*?)\|\|", r"⟦\1⟧", html.unescape(re.sub(r"<[^>]*>", "", page)))


def of_html(page):
    return "\n".join(blocks_of(re.sub(r'<p class="event">.*?</p>|<h3>.*?</h3>', "", page)))


def unmarked(text):
    return re.findall(r"[^\s*_~|`>#-]+", text)


@pytest.fixture
def options():
    return Options(shard_count=1, inline_rolls=True)


@pytest.mark.parametrize("repost", [True, False])
@pytest.mark.parametrize("seed", SEEDS)
async def test_in_the_copy_and_in_each_form_of_the_book(t, seed, repost):
    await t.run(t.gm, "setup", repost=repost)
    await t.run(t.alice, "character voice", prefix="M:")
    seen = []
    for number in range(POSTS):
        size = (300, 1990, 3990 if repost else 900)[number % 3]
        post, before = Writer(f"{seed} {number}", t.bruno.mention, "@bruno").post(size), len(t.posts())
        if len(post.typed) > 1990:
            await t.submit(t.alice, await t.run(t.alice, "say"), text=post.typed)
        else:
            await t.alice.send(t.channel, f"M: {post.typed}")
        await t.env.advance_time(2)
        seen.append(post.seen)
        if repost:
            parts = [message.content for message in t.posts()[before:] if message.content]
            # Brackets that hold prose are asked about, in a message of their own.
            parts = [part for part in parts if "Pas de jet" not in part]
            assert unmarked("\n".join(parts)) == unmarked(post.copied), post.typed
            assert parts[1:] or parts == [post.copied]
    wanted = signs("\n".join(seen))
    page = (await export(t)).decode()
    assert signs(of_html(re.search(r"<section.*</section>", page, re.DOTALL)[0])) == wanted
    with zipfile.ZipFile(io.BytesIO(await export(t, "epub"))) as epub:
        chapter = epub.read("book/chapter0.xhtml").decode()
    assert signs(of_html(re.search(r"<body>(.*)</body>", chapter, re.DOTALL)[1])) == wanted
    story = (await export(t, "markdown")).decode().partition("### Maëlle")[2]
    assert signs(of_markdown(re.sub(r"(?m)^> (?:\|\|)?🎲 (?:\*\*Maëlle|3d1).*$", "", story))) == wanted
    rolls = [block for block in await read(t) if re.match("⟦?🎲 (?:Maëlle|3d1)", block)]
    assert len(rolls) == len([entry for entry in await t.log() if entry["kind"] in ("test", "free")]) > 0


@pytest.mark.parametrize("limit", [300, 2000])
def test_wherever_a_post_is_cut(limit):
    for seed in range(300):
        post = Writer(seed).post(2 * limit)
        parts = split_post(post.copied, limit)
        assert all(len(part) <= limit for part in parts)
        assert unmarked("\n".join(parts)) == unmarked(post.copied), seed
        assert signs("\n".join(of_html(markup.to_html(part)) for part in parts)) == signs(post.seen), seed
        assert signs("".join(of_markdown(markup.to_markdown(part)) for part in parts)) == signs(post.seen), (
            seed
        )
