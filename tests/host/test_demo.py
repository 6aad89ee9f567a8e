"""The demo's opening, and what it changes in simcord. Its page is played in `tests/browser`."""

import asyncio
import re
from importlib.resources import files

import pytest

from bot.host.demo.page import WORDS
from bot.host.demo.run import open_demo
from bot.host.demo.typed_commands import command_in, hint_for
from bot.i18n import LANGUAGES, locale
from tests.support.table import Answer, text_of

pytestmark = pytest.mark.usefixtures("no_lingering", "quick_settling")


@pytest.mark.parametrize("language", LANGUAGES)
async def test_it_opens_on_alices_turn_and_its_hint_plays_that_turn(language):
    t = locale(language)
    async with open_demo(t) as (env, cast):
        posts = [post for post in cast.channel.history() if not post.flags.ephemeral]
        spoken = [env.backend.get_message(cast.channel.id, post.id) for post in posts if post.webhook_id]
        assert [post.author_name for post in spoken] == ["Tiago", "Maëlle", "Garde", "Tiago"]
        assert len({env.backend.cdn.get(post.author_avatar) for post in spoken} - {None}) == 3
        assert spoken[1].embeds and env.backend.bot_user.name == "Relance"
        assert "▶️ **2** · **Maëlle**" in text_of(posts[-2])
        assert "⚠️" not in "".join(map(text_of, cast.channel.history()))

        await cast.alice.send(cast.channel, re.search("`(M:.*?)`", posts[-1].content)[1])
        assert not env.errors
        pending = Answer(await cast.alice.slash(cast.channel, "history"))
        assert t.plain("log-oppose") in pending and "**Maëlle**" in pending
        assert "Potion" in Answer(await cast.alice.slash(cast.channel, "shop list"))


async def test_a_typed_line_becomes_a_command_only_if_it_can_run():
    async with open_demo(locale("fr")) as (env, _):
        assert command_in(env, "/oppose BAT target:Garde 1 done:True mod:-1") == (
            "oppose",
            {"aptitude": "BAT", "target": "Garde 1", "done": True, "mod": -1},
        )
        assert command_in(env, " /scene end ") == ("scene end", {})
        for line in ("/oppose BAT", "/test AG secret:oui", "/tester", "/scene show tout", "Je /test AG"):
            assert command_in(env, line) is None


async def test_a_command_that_cannot_run_gets_a_hint_and_a_post_gets_none():
    t = locale("en")
    async with open_demo(t) as (env, _):
        assert "`target` is missing" in hint_for(env, "/oppose BAT", t)
        assert "`aptitude` is missing" in hint_for(env, "/test aptitude:", t)
        assert "does not fit" in hint_for(env, "/test AG secret:oui", t)
        assert "</story export:" in hint_for(env, "/story", t)
        for line in ("/test AG", "/tester", "Je /test", "story", "/", " "):
            assert hint_for(env, line, t) is None


def test_every_label_that_the_page_translates_is_still_in_simcord():
    static = (files("simcord.preview") / "static").iterdir()
    source = "".join(file.read_text(encoding="utf-8") for file in static if file.is_file())
    for selector, words in WORDS.items():
        assert [name for name in re.findall(r"[.#]([\w-]+)", selector) if name not in source] == []
        assert [
            word for word in re.findall(r"\w+", re.sub(r"{\w+}", "", " ".join(words))) if word not in source
        ] == []
        assert all(locale("fr").has(f"demo-page-{key}") for key in words.values())


async def test_closing_it_during_a_sweep_logs_no_error():
    async with open_demo(locale("fr")) as (env, _):
        for _ in range(2):
            await asyncio.sleep(0)
    await asyncio.sleep(0.1)
    assert not env.errors
