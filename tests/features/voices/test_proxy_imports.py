"""`/character import` with a Tupperbox or PluralKit export."""

import pytest

from bot.client.client import Options
from bot.store.tables import Character, Draft, Voice
from tests.features.server.test_server import dump
from tests.support.books import export
from tests.support.desk import Desk
from tests.support.exports import PORTRAIT, PRIVATE, member, pluralkit, tupper, tupperbox
from tests.support.table import labels, text_of

FILE = tupperbox(
    tupper("Barman", "b:", "", "{", "}", avatar_url=PORTRAIT),
    tupper("maelle", "m:", "", "b:", "", avatar_url="https://portraits.example/m.png"),
    tupper("Tiago", "t:", ""),
    tupper("Un, deux", "u:", ""),
    tupper("**@everyone**", "/e", "", avatar_url="http://portraits.example/e.png"),
)


@pytest.fixture
def options():
    return Options(shard_count=1, inline_rolls=True)


async def send(t, who, text, **options):
    return await t.run(who, "character import", file=("export.json", text.encode()), **options)


async def speaker_of(t, who, text):
    await who.send(t.channel, text)
    return t.posts()[-1].author.name


async def count(t, table=Character):
    return len(await Desk(t.services).rows(table))


async def test_it_asks_then_takes_what_it_can_and_says_why_not_the_rest(t):
    asked = await send(t, t.alice, FILE)
    assert asked.private and "Nouvelles voix : **2**" in asked and await count(t) == 2
    for reason in ("Tiago est", "virgule", "Maëlle, préfixe « b: »", "/e", "adresse https"):
        assert reason in asked
    assert "@everyone" not in asked
    stored = str(await dump(t.services))
    assert "b:" in stored and not any(trace in stored for trace in (PRIVATE, "Un, deux", "e.png", "'t:'"))
    await t.restart(inline_rolls=True)
    done = await t.click(t.alice, asked.message, "Importer")
    assert "C'est importé" in done and "virgule" in done and not await count(t, Draft)
    assert [await speaker_of(t, t.alice, post) for post in ("m: Oui", "{Non}")] == ["Maëlle", "Barman"]
    assert [r.json["avatar_url"] for r in t.env.http_requests if "username" in (r.json or ())][-1] == PORTRAIT
    assert (await t.run(t.bruno, "character show", character="Barman")).message.embeds[
        0
    ].thumbnail.url == PORTRAIT
    book = await export(t)
    assert "Barman" in str(book) and "portraits.example" not in str(book)
    again = await send(t, t.alice, FILE, confirm=True)
    assert "rien de nouveau" in again and not labels(again.message)
    assert (await count(t), await count(t, Voice)) == (4, 2) and PRIVATE not in str(await dump(t.services))


async def test_cancelling_keeps_nothing_and_a_late_yes_takes_only_what_still_fits(t):
    await t.click(t.alice, (await send(t, t.alice, FILE)).message, "Annuler")
    assert "Barman" not in str(await dump(t.services))
    asked = await send(t, t.alice, FILE)
    await t.run(t.gm, "npc", name="Barman")
    done = await t.click(t.alice, asked.message, "Importer")
    assert "Nouvelles voix : **1**" in done and "Le nom « Barman »" in done


async def test_a_pluralkit_member_matches_by_either_name_and_a_portrait_is_not_replaced(t):
    first = member("Maëlle", ("m:", None), display_name="Maëlle 🌙", avatar_url=PORTRAIT)
    await send(t, t.alice, pluralkit(first, member("jo", (None, "-j"), display_name="Joanne")), confirm=True)
    assert [await speaker_of(t, t.alice, post) for post in ("m: Oui", "Non -j")] == ["Maëlle", "Joanne"]
    other = pluralkit(first | {"avatar_url": "https://portraits.example/2.png"})
    assert "le sien est conservé" in await send(t, t.alice, other)


async def test_a_pasted_export_is_never_kept_as_text(t):
    assert (await t.paste(t.alice, FILE[:-30])).refused("abîmé") and not await count(t, Draft)
    assert "Importer" in labels((await t.paste(t.alice, FILE)).message)
    assert PRIVATE not in str(await dump(t.services))


async def test_a_large_file_is_taken_up_to_the_limit_and_the_rest_listed(t):
    crowd = [tupper(f"Voix {n}", f"v{n}:", "") | {"description": "x" * 9000} for n in range(220)]
    done = await send(t, t.alice, tupperbox(*crowd), confirm=True)
    listed = (await t.file(done.message)).decode()
    assert listed.count("100 voix au plus") == 120 and await count(t) == 102
    assert await speaker_of(t, t.alice, "v99: Présent") == "Voix 99"
    assert "Maëlle" in await t.run(t.alice, "test", "4 4 4 4 4", aptitude="AG")
    assert (await send(t, t.alice, tupperbox(*crowd * 2))).refused("2 Mio")
    assert (await send(t, t.alice, "Nom : A\n" * 9000)).refused("64 Kio")


async def test_under_approve_all_one_message_asks_for_them_all(t):
    await t.run(t.gm, "rules set", key="creation.approve_all", value="true")
    before = len(t.posts())
    await send(t, t.alice, tupperbox(*(tupper(f"Voix {n}", f"v{n}:", "") for n in range(100))), confirm=True)
    (board,) = t.posts()[before:]
    assert "100 voix" in text_of(board) and (await t.click(t.alice, board, "Tout valider")).refused("MJ")
    assert "Voix 0" in await t.run(t.gm, "pending")
    await t.run(t.gm, "character approve", character="Voix 0", reject=True)
    await t.click(t.gm, board, "Tout valider")
    assert [await speaker_of(t, t.alice, f"v{n}: Oui") for n in (0, 1)] == ["alice", "Voix 1"]
    await t.run(t.gm, "undo")
    assert await speaker_of(t, t.alice, "v1: Oui") == "alice" and "99 voix" in text_of(t.last("demande"))


async def test_a_gms_import_is_their_own_and_is_undone_whole(t):
    await t.run(t.gm, "npc", name="Garde")
    await send(
        t,
        t.gm,
        tupperbox(tupper("Barman", "b:", ""), tupper("Garde", "g:", ""), tupper("Tiago", "t:", "")),
        confirm=True,
    )
    assert [await speaker_of(t, t.gm, post) for post in ("b: A", "g: B", "t: C")] == ["Barman", "Garde", "gm"]
    (barman,) = await Desk(t.services).rows(Character, Character.name == "Barman")
    assert barman.owner_id == t.gm.id
    await t.run(t.gm, "undo")
    assert (await count(t), await count(t, Voice)) == (3, 0)


async def test_erasure_leaves_no_trace(t):
    await send(t, t.gm, FILE, confirm=True)
    await speaker_of(t, t.gm, "b: Oui")
    await send(t, t.gm, tupperbox(tupper("Brouillon")))
    exported = await t.run(t.gm, "privacy", action="export")
    assert PORTRAIT in (await t.file(next(m for m in exported.messages if m.attachments))).decode()
    await t.run(t.gm, "privacy", action="erase", confirm=True)
    stored = str(await dump(t.services))
    assert [
        trace
        for trace in (str(t.gm.id), "arman", "Brouillon", "portraits.example", "{text}")
        if trace in stored
    ] == []
