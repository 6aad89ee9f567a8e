"""Stories: who is awaited, the reminder and the recap. The bot has no privileged intent here."""

from sqlalchemy import event

from bot.store.prepared import RAW


async def post(t, who, at=None):
    return await who.send(at or t.channel, "Il se passe quelque chose.")


async def test_pending_lists_the_threads_that_wait_oldest_first(t):
    other = t.guild.create_text_channel("forêt")
    for place in (t.channel, other):
        await t.run(t.alice, "story open", characters="Tiago", at=place)
    first = await post(t, t.alice, other)
    await t.wait(1)
    await post(t, t.alice)
    await post(t, t.alice, other)
    await post(t, t.member("curieux"))
    await t.restart()
    waiting = (await t.run(t.bruno, "pending")).text
    assert waiting.index(f"<#{other.id}>") < waiting.index(f"<#{t.channel.id}>") and str(first.id) in waiting
    assert "Rien ne vous attend" in await t.run(t.alice, "pending")
    await t.run(t.bruno, "say", text="Me voici.")
    await t.run(t.bruno, "story leave", at=other)
    await post(t, t.alice, other)
    assert "Rien ne vous attend" in await t.run(t.bruno, "pending")
    assert str(t.last("Me voici").id) in await t.run(t.alice, "pending")
    assert (await t.run(t.bruno, "story close")).refused("qui a ouvert")
    await t.run(t.alice, "story close")
    assert "Rien ne vous attend" in await t.run(t.alice, "pending")
    await t.wait(8 * 24)
    assert "en sommeil" in await t.run(t.gm, "story list") and "aucune" in await t.run(t.bruno, "story list")


async def test_one_reminder_never_while_away_and_it_can_be_turned_off(t):
    await t.run(t.alice, "story open", characters="Tiago")
    await post(t, t.alice)
    await t.run(t.bruno, "away", days=3)
    mark = t.mark()
    for hours, pinged in ((48, []), (48, []), (25, [t.bruno.id]), (200, [t.bruno.id])):
        await t.wait(hours)
        assert t.pinged(mark) == pinged
    await post(t, t.bruno)
    await t.click(t.alice, t.last("vous attend"), "Ne plus")
    await t.wait(100)
    assert t.pinged(mark) == [t.bruno.id] and "À vous d'écrire" in await t.run(t.alice, "pending")


async def test_recap(t):
    assert (await t.run(t.bruno, "recap")).refused("/story open")
    await t.run(t.alice, "story open", characters="Tiago")
    await t.run(t.alice, "test", aptitude="FOR")
    await post(t, t.bruno)
    await t.run(t.alice, "say", text="Je grimpe [[AG diff:2]]")
    await t.run(t.alice, "test", aptitude="VIS", secret=True)
    await t.run(t.gm, "damage", target="Tiago", amount=2)
    await t.run(t.alice, "oppose", aptitude="BAT", target="Tiago")
    recap = await t.run(t.bruno, "recap", at=t.guild.create_text_channel("ailleurs"))
    assert recap.private and str(t.last("Je grimpe").id) in recap and "Ont écrit : Maëlle" in recap
    assert all(text in recap for text in ("Agir", "2 blessures", "affronte")) and len(recap.text) < 1000
    assert "Forcer" not in recap and "Viser" not in recap


async def test_a_post_costs_one_write_in_a_story_and_none_elsewhere(t):
    await t.run(t.alice, "story open", characters="Tiago")
    statements = []
    async with t.services.database.write() as session:
        if RAW in session.info:
            session.info[RAW].set_trace_callback(statements.append)
        else:
            event.listen(
                session.bind.sync_engine, "before_cursor_execute", lambda *a: statements.append(a[2])
            )
    statements.clear()
    await post(t, t.alice, t.guild.create_text_channel("bavardage"))
    assert statements == []
    await post(t, t.alice)
    assert [s.split()[:2] for s in statements if s.startswith(("INSERT", "UPDATE", "DELETE"))] == [
        ["UPDATE", "writers"]
    ]
