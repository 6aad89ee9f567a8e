"""Telling whoever waits, the tracker's present state, and the account of what one missed."""

from tests.support.sheets import sheet
from tests.support.table import labels, text_of

HIT, MISS = "4 4 4 1", "1 1 1 1"


async def fight(t):
    await t.run(t.gm, "initiative", "4 4 4 4 1 1 1 1  1 1 1 1 1 1 1 1", characters="Maëlle, Tiago")


async def hosted(t):
    await t.run(t.alice, "initiative", characters="Maëlle, Tiago")
    await t.click(t.bruno, t.posts()[-1], "Rejoindre", "4 4 4 4 1 1 1 1  1 1 1 1 1 1 1 1")


async def test_the_gm_is_told_once_when_all_have_answered_a_blind_request(t):
    await t.run(t.gm, "ask", aptitude="PER", characters="Maëlle, Tiago", blind=True)
    mark = t.mark()
    await t.run(t.alice, "answer")
    assert t.pinged(mark) == []
    await t.run(t.bruno, "answer")
    assert t.pinged(mark) == [t.gm.id] and "réussite" not in text_of(t.posts()[-1])


async def test_the_host_is_told_of_a_declined_invitation_and_of_a_departure(t):
    carl = t.member("carl")
    await t.paste(carl, sheet("Carl"))
    await t.paste(dora := t.member("dora"), sheet("Dora"))
    await t.run(t.alice, "initiative", characters="Maëlle, Tiago, Carl, Dora")
    mark = t.mark()
    await t.run(carl, "answer", decline=True)
    assert t.pinged(mark) == [t.alice.id] and "Carl" in text_of(t.posts()[-1])
    await t.run(t.bruno, "answer")
    await t.run(dora, "answer")
    mark = t.mark()
    await t.run(dora, "scene leave")
    assert t.alice.id in t.pinged(mark)


async def test_a_gm_who_takes_an_objection_rolls_at_its_difficulty(t):
    announced = (await t.run(t.alice, "announce", aptitude="Saut diff 1")).message
    await t.submit(t.bruno, await t.click(t.bruno, announced, "Autre difficulté"), diff="3")
    await t.click(t.gm, t.last("On propose plutôt"), "Accepter et lancer")
    assert [entry["difficulty"] for entry in await t.log("test")] == [3]


async def test_a_host_answers_an_attack_before_ending_the_scene(t):
    await hosted(t)
    await t.run(t.bruno, "oppose", aptitude="BAT", target="Maëlle")
    assert (await t.run(t.alice, "scene end")).refused("Répondez-y d'abord")
    await t.run(t.alice, "answer")
    assert "⚠️" not in await t.run(t.alice, "scene end")


async def test_the_tracker_names_the_defender_then_offers_to_end(t):
    await fight(t)
    await t.run(t.gm, "health", target="Tiago", value=1)
    await t.run(t.alice, "oppose", aptitude="BAT", target="Tiago", done=True)
    assert "réponse de **Tiago**" in text_of(t.tracker())
    await t.run(t.bruno, "answer", f"{HIT} {MISS} 4")
    assert "qu'un camp" in text_of(t.tracker()) and "Au tour de" not in text_of(t.tracker())
    await t.click(t.gm, t.tracker(), labels(t.tracker())[0])
    assert "Tiago : 1 blessure" in text_of(t.posts()[-1])


async def test_a_fall_by_the_gms_word_is_in_the_summary(t):
    await fight(t)
    await t.run(t.gm, "health", target="Tiago", value=0)
    assert "Tiago : 💤 à terre" in await t.run(t.gm, "scene end")


async def test_recap_tells_what_was_done_to_me_first(t):
    await t.run(t.gm, "npc", name="Garde", stats="BAT 1")
    await t.run(t.gm, "story open")
    await t.run(t.bruno, "say", text="Je guette.")
    await t.run(t.alice, "oppose", f"{HIT} 1 4", aptitude="BAT", target="Garde")
    await t.run(
        t.gm, "oppose", "4 1 1 1 1 4", aptitude="BAT", character="Garde", target="Tiago", target_spe="none"
    )
    await t.run(t.gm, "ask", aptitude="PER", characters="Tiago")
    told = (await t.run(t.bruno, "recap")).text
    mine, awaited, rest = (told.index(word) for word in ("Tiago", "Jet demandé", "Maëlle"))
    assert mine < awaited < rest and "Garde" in told[:awaited], told


async def test_the_return_from_away_names_opponents_and_leaves_out_undone_wounds(t):
    await fight(t)
    await t.run(t.bruno, "away")
    await t.run(t.alice, "oppose", f"{HIT} {MISS} 4", aptitude="BAT", target="Tiago")
    await t.run(t.gm, "damage", target="Tiago", amount=3)
    await t.run(t.gm, "undo")
    await t.run(t.gm, "scene end")
    told = await t.run(t.bruno, "away", days=0)
    assert (
        all(part in told for part in ("Maëlle", "1 blessure", "Fin de scène")) and "3 blessures" not in told
    ), told


async def test_recap_tells_a_fight_that_is_no_story(t):
    await fight(t)
    await t.run(t.gm, "damage", target="Tiago", amount=2)
    assert "Ce qui vous est arrivé" in await t.run(t.bruno, "recap")
