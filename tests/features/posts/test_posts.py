"""Posts as people write them: what is understood, asked about, and left in the channel."""

import pytest

from bot.client.client import Options
from tests.support.round import begin_round, play_round
from tests.support.rules import EXAMPLE
from tests.support.sheets import sheet
from tests.support.snapshots import played_once
from tests.support.table import labels, text_of


@pytest.fixture
def options():
    return Options(shard_count=1, inline_rolls=True)


@pytest.fixture
@played_once
async def t(t):
    await t.run(t.alice, "character voice", prefix="M:")
    await t.run(t.bruno, "character voice", prefix="T:")
    return t


async def write(t, who, text, faces=""):
    """Return what stands in the channel after this post, from it on."""
    t.dice.load(faces)
    post = await who.send(t.channel, text)
    return [message for message in t.posts() if message.id >= post.id]


async def fight(t, other="Tiago"):
    """Open a scene in which Maëlle plays first."""
    if other != "Tiago":
        await t.run(t.gm, "npc", name=other, stats="AG 1, IMP 1, BAT 1")
    await t.run(t.gm, "initiative", "4 4 4 4 1 1 1 1  1 1", characters=f"Maëlle, {other}")


async def test_a_round_of_three_against_two_is_short(t):
    left = await play_round(t, await begin_round(t))
    assert len(left.messages) <= 8 and len(left.bot_lines) <= 25 and left.requests <= 4 * left.posts
    assert not any("[[" in text_of(message) for message in left.messages)
    assert "round 2" in text_of(left.messages[-1]) and len(await t.log("oppose")) == 8


async def test_an_attack_in_words_is_rolled_before_the_turn_ends(t):
    await fight(t, "Garde")
    copy, tracker = await write(t, t.alice, "M: J'attaque [[BAT sur Garde]] [[fin]]")
    assert copy.content == "J'attaque 🎲" and len(copy.embeds[0].description.splitlines()) == 3
    assert "Garde" in tracker.content and len(await t.log("oppose")) == 2


async def test_a_tap_rolls_once_ends_the_turn_and_removes_the_question(t):
    await fight(t, "Garde")
    copy, question = (await write(t, t.alice, "M: Han ! [[attaque Gardr]] [[fin]]"))[:2]
    assert copy.content == "Han ! [[attaque Gardr]]" and "\n" not in question.content and t.dice.drawn == 10
    assert "Maëlle" in t.tracker().content and "tour finira" in question.content
    assert (await t.click(t.bruno, question, "contre Garde")).refused("quelqu'un d'autre")
    await t.restart(inline_rolls=True)
    await t.click(t.alice, question, "contre Garde")
    assert question.id not in [post.id for post in t.posts()]
    assert "Garde" in t.tracker().content and len(await t.log("oppose")) == 2


async def test_a_refused_bracket_keeps_the_turn_and_so_does_prose_until_it_is_said_to_be_no_roll(t):
    await fight(t, "Garde")
    await write(t, t.alice, "M: [[AG diff 2 diff 3]] [[fin]]")
    assert "Votre tour continue" in text_of(t.last("Pas de jet")) and "Maëlle" in t.tracker().content
    copy, question = await write(t, t.alice, "M: [[Propriété de Valmont]], lit-elle. [[fin]]")
    assert copy.content == "[[Propriété de Valmont]], lit-elle." and "Maëlle" in t.tracker().content
    await t.click(t.alice, question, "pas un jet")
    assert "Garde" in t.tracker().content


async def test_free_dice_become_their_total_and_a_note_is_printed(t):
    (copy,) = await write(
        t, t.alice, "M: Je prends [[2d6 plus 3]] pièces [[AG # sans bruit]]", "1 2  4 4 1 1 1"
    )
    assert copy.content == "Je prends 6 pièces 🎲" and "« sans bruit »" in text_of(copy)
    assert [len(embed.description.splitlines()) for embed in copy.embeds] == [1, 2]


@pytest.mark.parametrize("typed", ["Je recule. [[fin]]", "M: (Elle soupire.) Je recule. [[fin]]"])
async def test_the_turn_ends_with_no_prefix_or_after_a_parenthesis(t, typed):
    await fight(t, "Garde")
    await write(t, t.alice, typed)
    assert "Garde" in t.tracker().content


async def test_a_dodge_with_no_prefix_takes_the_challenge_away(t):
    await write(t, t.alice, "M: [[j'attaque Tiago]]")
    await write(t, t.bruno, "Oh là. [[esquive]]")
    assert [entry["trait"] for entry in await t.log("oppose")] == ["BAT", "AG"]
    assert not any(labels(post) for post in t.posts()) and t.posts()[-1].content.startswith(
        f"<@{t.alice.id}>"
    )


@pytest.mark.parametrize(("typed", "trait"), [("j'esquive", "AG"), ("je pare", "BAT")])
async def test_a_defence_with_no_prefix_is_that_of_my_character_who_is_attacked(t, typed, trait):
    await t.paste(t.bruno, sheet("Ysolde"))
    await t.run(t.bruno, "character use", character="Ysolde")
    await write(t, t.alice, "M: [[j'attaque Tiago]]")
    await write(t, t.bruno, f"Oh là. [[{typed}]]")
    rolled = [(entry["character"], entry["trait"]) for entry in await t.log("oppose")]
    assert rolled == [("Maëlle", "BAT"), ("Tiago", trait)]


async def test_a_dodge_that_gives_me_the_turn_lets_my_attack_be_answered_first(t):
    await t.run(t.gm, "initiative", "1 1 1 1 1 1 1 1  4 4 4 4 1 1 1 1", characters="Maëlle, Tiago")
    await write(t, t.bruno, "T: [[BAT contre Maëlle]] [[fin]]")
    await write(t, t.alice, "M: [[esquive]] puis [[BAT contre Tiago]] [[fin]]", "1 1 1 1  4 1 1 1 1")
    assert "réponse de **Tiago**" in text_of(t.tracker()) and "round 1" in text_of(t.tracker())
    await write(t, t.bruno, "T: [[esquive]]", "1 1 1 1  4 1 1 1 1")
    assert "round 2" in text_of(t.tracker())


async def test_a_power_named_in_a_sentence_is_cast(t):
    await t.run(t.gm, "rules import", file=("r.toml", EXAMPLE.encode()))
    await t.run(t.gm, "give", characters="Maëlle", what="Boule de feu")
    await write(t, t.alice, "M: [[CONT avec Boule de feu]]")
    (roll,) = await t.log("test")
    assert roll["speciality"] is None and "Boule de feu" in str(roll["detail"])


async def test_two_speakers_are_two_posts_each_with_its_sheet(t):
    await t.paste(t.alice, sheet("Elara"))
    await t.run(t.alice, "character voice", character="Elara", prefix="E:")
    posts = await write(t, t.alice, "M: Tu viens ?\nE: J'arrive. [[AG]]")
    assert [(p.author.name, p.content) for p in posts] == [
        ("Maëlle", "Tu viens ?"),
        ("Elara", "J'arrive. 🎲"),
    ]
    assert [entry["character"] for entry in await t.log("test")] == ["Elara"]


@pytest.mark.parametrize(
    ("prefix", "typed"),
    [
        ("Z:text", "Z: Oui."),
        ("{text}", "{Oui.}"),
        ("[text]", "[Oui.]"),
        ("<text>", "<Oui.>"),
        ("⚔️", "⚔ Oui."),
        ("M'", "M’ Oui."),
        ("🧙‍♀️", "🧙‍♀️ Oui."),
    ],
)
async def test_prefixes_as_people_set_and_type_them(t, prefix, typed):
    assert "⚠️" not in await t.run(t.alice, "character voice", prefix=prefix)
    assert [(p.author.name, p.content) for p in await write(t, t.alice, typed)] == [("Maëlle", "Oui.")]
    assert (await write(t, t.alice, "M: Encore."))[0].author.name == "Maëlle"


async def test_a_pair_leaves_rolls_mentions_and_times_alone_and_a_quotation_mark_is_no_prefix(t):
    for prefix in ("[text]", "<text>"):
        await t.run(t.alice, "character voice", prefix=prefix)
    for typed in ("[[plus tard]]", f"<@{t.bruno.id}>", "<t:1800045000:t>"):
        assert [p.author.name for p in await write(t, t.alice, typed)] == ["alice"]
    assert (await t.run(t.alice, "character voice", prefix="«")).refused("Essayez")


@pytest.mark.parametrize("typed", ["\\je reviens", "**(HRP : je file)**", "M: (HRP : je file)", "!rang"])
async def test_asides_are_left_alone_under_auto(t, typed):
    await t.run(t.alice, "character voice", auto=True)
    assert [(p.author.name, p.content) for p in await write(t, t.alice, typed)] == [("alice", typed)]


async def test_an_edit_takes_the_whole_of_a_long_post_and_keeps_its_dice(t):
    text = "\n\n".join(f"{'Paragraphe ' * 50}{number}" for number in range(5))
    await t.submit(t.alice, await t.run(t.alice, "say"), text=f"{text} [[AG]]")
    opened = await t.run(t.alice, "post", action="edit")
    assert "Paragraphe 0" in str(opened.result.modal) and "Paragraphe 4" in str(opened.result.modal)
    await t.submit(t.alice, opened, **{"text": "Plus court.", "text:2": ""})
    first, last = t.posts()
    assert (first.content, last.content) == ("Plus court.", "") and "Agir" in text_of(last)


async def test_a_part_that_an_edit_empties_goes_away(t):
    await t.submit(t.alice, await t.run(t.alice, "say"), text="Mot. " * 500)
    opened = await t.run(t.alice, "post", action="edit")
    await t.submit(t.alice, opened, **{"text": "Plus court.", "text:2": ""})
    await t.submit(t.alice, await t.run(t.alice, "post", action="edit"), text="Court.")
    assert [post.content for post in t.posts()] == ["Court."]


async def test_a_story_waits_again_for_the_writer_of_a_deleted_post(t):
    await t.run(t.alice, "story open", title="Le pont")
    for who, text in ((t.alice, "M: Un."), (t.bruno, "T: Deux."), (t.alice, "M: Trois.")):
        await write(t, who, text)
    assert "Le pont" not in await t.run(t.alice, "pending")
    await t.run(t.alice, "post", action="delete")
    assert "Le pont" in await t.run(t.alice, "pending") and "Le pont" not in await t.run(t.bruno, "pending")


async def test_the_dice_of_a_deleted_post_stay_in_their_spoiler(t):
    await write(t, t.alice, "M: Je triche ||[[SAFA diff:2 # sans un bruit]]||")
    await t.run(t.alice, "post", action="delete")
    (dice,) = t.posts()
    before, hidden, after = dice.content.split("||")
    assert "sans un bruit" in hidden and "Maëlle" not in before + after


async def test_after_narration_each_line_rolls_from_its_own_sheet(t):
    await t.paste(t.alice, sheet("Elara"))
    await t.run(t.alice, "character voice", character="Elara", prefix="E:")
    post, *_ = await write(t, t.alice, "La nuit tombe.\nM: Chut. [[PER]]\nE: Quoi ? [[AG]]")
    assert [roll["character"] for roll in await t.log("test")] == ["Maëlle", "Elara"] and not post.webhook_id


async def test_a_parry_answers_the_attack_and_not_an_older_request(t):
    await t.run(t.gm, "ask", aptitude="PER", characters="Tiago")
    await t.run(t.alice, "oppose", aptitude="BAT", target="Tiago")
    await write(t, t.bruno, "T: [[je pare au couteau]]")
    assert len(await t.log("oppose")) == 2 and not await t.log("test")


async def test_an_aside_attacks_nobody(t):
    text = "Je souffle.\nHRP : si je fais [[je frappe Tiago]] ça passe ?"
    assert [post.content for post in await write(t, t.alice, f"M: {text}")] == [text]
    await write(t, t.alice, "// pile ou face [[1d2]], puis [[fin]]")
    assert len(await t.log("free")) == 1 and "Rien" in await t.run(t.bruno, "pending")


async def test_the_question_of_a_deleted_post_rolls_nothing(t):
    _, question = await write(t, t.alice, "M: Hop [[BAT 3]]")
    await t.run(t.alice, "post", action="delete")
    assert "⚠️" in await t.click(t.alice, question, "ifficulté") and not await t.log("test")


async def test_the_book_keeps_a_bracket_that_was_refused(t):
    await write(t, t.alice, "M: ||[[je frappe Tiago au couteau]]||")
    book = await t.run(t.bruno, "story export", format="markdown")
    assert "je frappe Tiago au couteau" in (await t.file(book.messages[-1])).decode()
