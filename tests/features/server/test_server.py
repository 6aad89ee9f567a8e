import json

import discord
from sqlalchemy import delete, select, update

from bot.store.tables import Base, Guild
from tests.support.table import text_of


async def dump(services):
    """Every row, as a tuple: a `Row` would cut long values short when printed."""
    async with services.database.read() as session:
        return {
            name: list(map(tuple, await session.execute(select(table))))
            for name, table in Base.metadata.tables.items()
        }


async def test_the_welcome_is_posted_once_and_leads_to_a_sheet(empty):
    t = empty
    # simcord announced the server before it had a channel, so the bot leaves and joins again.
    guild = t.env.bot.get_guild(t.guild.id)
    await t.env.bot.on_guild_remove(guild)
    await t.env.bot.on_guild_join(guild)
    await t.env.bot.on_guild_join(guild)
    (welcome,) = t.posts()
    assert "/setup" in welcome.content and (await t.click(t.alice, welcome, "Coller")).result.modal


async def test_a_server_joined_while_the_bot_was_off_gets_its_welcome_once(empty):
    t = empty
    async with t.services.database.write() as session:
        await session.execute(delete(Guild))
    await t.restart()
    await t.restart()
    assert ["/setup" in post.content for post in t.posts()] == [True]


async def test_a_server_that_has_long_played_without_a_welcome_gets_none(t):
    async with t.services.database.write() as session:
        await session.execute(update(Guild).values(welcomed=False))
    before = len(t.posts())
    await t.restart()
    assert len(t.posts()) == before


async def test_the_gm_role_and_missing_permissions(t):
    role = t.guild.create_role("MJ")
    helper = t.member("helper", roles=[role])
    assert (await t.run(helper, "setup")).refused("réservé au MJ")
    assert f"<@&{role.id}>" in await t.run(t.gm, "setup", gm_role=role)
    assert (await t.run(helper, "setup", gm_role=role)).refused("Gérer le serveur")
    assert "toutes les permissions" in await t.run(helper, "setup", damage="margin")
    await t.run(t.gm, "setup", clear="gm_role")
    assert (await t.run(helper, "setup")).refused("réservé au MJ")


async def test_setup_names_a_missing_permission(t, reader_locale):
    reader_locale["app_permissions"] = str(discord.Permissions(view_channel=True, send_messages=True).value)
    assert "Intégrer des liens, Joindre des fichiers" in await t.run(t.gm, "setup")


async def test_data_belongs_to_one_server(t):
    other = t.env.create_guild("autre")
    channel, alice = other.create_text_channel("table"), other.add_member(t.alice.user)
    await t.run(t.bruno, "oppose", aptitude="AG", target="Maëlle")
    assert (await t.run(alice, "test", at=channel, aptitude="AG")).refused("pas encore de personnage")
    assert (await t.run(alice, "answer", at=channel, id=1)).refused("Rien n'attend")


async def test_a_member_exports_then_erases_their_data(t):
    await t.run(t.alice, "character use", character="Maëlle")
    await t.paste(t.alice, "Nom : Brouillon-intime")
    await t.gm.context_menu(t.channel, "Import this sheet", await t.alice.send(t.channel, "Nom : intime"))
    await t.run(t.alice, "test", aptitude="BAT spe:Mains_nues note:Note-intime")
    await t.run(t.alice, "oppose", aptitude="AG note:Note-intime", target="Tiago")
    await t.run(t.bruno, "answer")
    await t.run(t.gm, "initiative", characters="Maëlle, Tiago")
    await t.run(t.alice, "oppose", aptitude="Mains nues note:Note-intime", target="Tiago")
    await t.run(t.gm, "ask", aptitude="AG", characters="Maëlle, Tiago")
    await t.run(t.gm, "damage", target="Maëlle", amount=1)
    menu = (await t.run(t.alice, "privacy")).message
    mine, log = [json.loads(await t.file(m)) for m in (await t.click(t.alice, menu, "Exporter")).messages]
    assert (
        mine["characters"][0]["name"] == "Maëlle"
        and "Brouillon" in str(mine["drafts"])
        and "Note-intime" in str(log)
    )
    await t.click(t.alice, menu, "Effacer")
    assert "sont effacées" in await t.click(t.alice, menu, "Effacer")
    stored = str(await dump(t.services))
    assert not any(trace in stored for trace in (str(t.alice.id), "Maëlle", "intime"))
    assert "Maëlle" not in text_of(t.tracker()) and "Jet n°" in await t.run(t.bruno, "answer")
    for before in (6, 12, 30):
        assert "Maëlle" not in await t.run(t.gm, "history", before=before)


async def test_a_servers_data_goes_thirty_days_after_the_bot(t):
    await t.run(t.gm, "initiative", characters="Maëlle, Tiago")
    await t.env.bot.get_guild(t.guild.id).leave()
    await t.env.settle()
    t.clock.advance(30 * 24 - 1)
    await t.restart()
    assert len((await dump(t.services))["characters"]) == 2
    t.clock.advance(1)
    await t.restart()
    assert not any((await dump(t.services)).values())


async def test_a_transfer_drops_the_last_owners_consent_and_the_group(t):
    await t.run(t.bruno, "character defence", auto=True)
    await t.run(t.gm, "npc", name="Garde", stats="BAT 4", count=3)
    for name in ("Tiago", "Garde 1"):
        await t.run(t.gm, "character transfer", character=name, member=t.alice)
    assert "Défense automatique : non" in await t.run(t.alice, "character defence", character="Tiago")
    assert "Garde 1" not in await t.run(t.gm, "initiative", characters="Garde")
