"""A table arrives with its own habits: decorated names, markup for prefixes, another game's words."""

import pytest

from bot.client.client import Options
from tests.support.exports import tupper, tupperbox
from tests.support.table import text_of


@pytest.fixture
def options():
    return Options(shard_count=1, inline_rolls=True)


async def move_in(t, *tuppers):
    return await t.run(
        t.alice, "character import", file=("t.json", tupperbox(*tuppers).encode()), confirm=True
    )


async def write(t, text):
    """Return who stands in the channel from this post on, with what they say."""
    before = len(t.posts())
    await t.alice.send(t.channel, text)
    await t.env.advance_time(3)
    return [(post.author.name, text_of(post)) for post in t.posts()[before:]]


async def test_my_voices_name_is_not_the_start_of_a_targets(t):
    await move_in(t, tupper("Tia", "t:", ""))
    assert (await t.run(t.alice, "oppose", aptitude="BAT", target="Tia")).refused("voix")
    assert "Tiago" in await t.run(t.gm, "health", target="Tia")


async def test_emojis_around_a_name_do_not_make_another(t):
    await move_in(t, tupper("Maëlle 🌸", "m:", ""), tupper("🌙 Luna 🌙", "l:", ""))
    assert await write(t, "m: Me voilà.") == [("Maëlle", "Me voilà.")]
    await t.run(t.alice, "say", text="Bonsoir.", character="Luna")
    assert t.last("Bonsoir.").author.name == "🌙 Luna 🌙"


@pytest.mark.parametrize(
    ("text", "speaker", "said"),
    [
        ("*il essuie un verre*", "Conteur", "il essuie un verre"),
        ("**Important** : je pars **demain**", "alice", None),
        ("[a] puis [b]", "alice", None),
        ("on joue ce soir ?", "alice", None),
        (
            "B: Salut.\n*il essuie un verre*\nA ces mots, il sort.",
            "Barman",
            "Salut.\n*il essuie un verre*\nA ces mots, il sort.",
        ),
    ],
)
async def test_ordinary_markup_and_words_are_no_prefix(t, text, speaker, said):
    tuppers = [
        tupper("Conteur", "*", "*", "[", "]", "", "?"),
        tupper("Al", "A ", ""),
        tupper("Barman", "B:", ""),
    ]
    await move_in(t, *tuppers)
    assert await write(t, text) == [(speaker, said or text)]


@pytest.mark.parametrize("written", ["Perception +2", "BAT", "Tir + 1d4", "Tir avec avantage"])
async def test_what_a_free_sheet_cannot_roll_is_answered(t, written):
    await t.paste(t.alice, "Nom : Bob\nJeu : libre\nTir = 1d20")
    await t.run(t.alice, "character voice", character="Bob", prefix="bo:")
    said = " ".join(text for _, text in await write(t, f"bo: Hop [[{written}]]"))
    assert "Pas de jet" in said and "Maëlle" not in said and not await t.log("test")


async def test_a_voice_that_awaits_approval_does_not_roll_as_my_character(t):
    await t.run(t.gm, "rules set", key="creation.approve_all", value="true")
    await move_in(t, tupper("Jo", "j:", ""))
    assert "voix" in (await write(t, "j: salut [[BAT]]"))[-1][1] and not await t.log("test")
