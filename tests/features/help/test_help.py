"""Finding things: `/help`, and the next step that a newcomer is given."""

import inspect
import re

from bot.chat.interaction.handlers import COMMANDS
from bot.features.help.views import HELP_TOPICS, help_page
from bot.i18n import LANGUAGES, locale
from tests.support.sheets import sheet
from tests.support.table import controls, labels

WAYS_IN = ["Coller ma fiche", "Créer pas à pas"]
PLAUSIBLE = {
    "aptitude": "BAT",
    "dice": "2d6 secret:oui",
    "number": 1,
    "days": 1,
    "action": "who",
    "pool": "3D",
}


async def test_the_menus_reach_every_topic_as_a_player_or_a_gm(t, reader_locale):
    for reader_locale["locale"] in ("fr", "en-GB"):
        page = (await t.run(t.alice, "help")).message
        menus = {menu.custom_id: [option.value for option in menu.options] for menu in controls(page)[:2]}
        assert ("start", *menus["help"], *menus["help:1"]) == HELP_TOPICS
        pages = {(await t.pick(t.alice, page, menu, topic)).text for menu in menus for topic in menus[menu]}
        assert len(pages) == len(HELP_TOPICS) - 1


def test_help_names_only_commands_that_exist():
    for language in LANGUAGES:
        text = " ".join(help_page(locale(language), topic).embeds[0].description for topic in HELP_TOPICS)
        named = re.findall(r"[`<]/([^`>]+?)(?:`|:\d+>)", text)
        assert len(named) > 50
        assert [n for n in named if not any(f"{n} ".startswith(f"{name} ") for name in COMMANDS)] == []


async def test_help_ends_in_a_step_that_works_for_whoever_asks(t):
    zoe = t.member("zoe")
    page = await t.run(zoe, "help")
    assert "`/test 5D`" in page and labels(page.message) == WAYS_IN
    assert "Aptitudes" in labels((await t.click(zoe, page.message, "Créer")).message)
    await t.submit(zoe, await t.click(zoe, page.message, "Coller"), sheet=sheet("Zoé"))
    page = await t.run(zoe, "help")
    step = re.search(r"👉 Essayez `/test (\w+)`", page.text)[1]
    assert labels(page.message) == ["▶️ Jouer"] and "Zoé" in await t.run(zoe, "test", "1 " * 5, aptitude=step)
    await t.run(t.gm, "health", target="Zoé", value=0)
    assert "👉 </character list:" in await t.run(zoe, "help")
    assert "👉 Tout marche déjà" in await t.run(t.gm, "help")


async def test_every_private_reply_to_a_newcomer_has_something_to_tap(t):
    bare = []
    for name, command in COMMANDS.items():
        options = list(inspect.signature(command.handler).parameters.values())[1:]
        needed = [option for option in options if option.default is option.empty]
        if all(option.annotation in (str, int) or option.name in PLAUSIBLE for option in needed):
            given = {option.name: PLAUSIBLE.get(option.name, "Tiago") for option in needed}
            channel = t.guild.create_text_channel("ailleurs")
            answer = await t.run(t.member(name), name, "3 4" * (name == "roll"), at=channel, **given)
            if answer.message and answer.message.ephemeral and not controls(answer.message):
                bare.append(name)
    assert bare == ["character delete"]


async def test_players_and_gms_are_spared_those_buttons(t):
    assert labels((await t.run(t.member("zoe"), "pending")).message) == WAYS_IN
    assert not any([controls((await t.run(who, "pending")).message) for who in (t.alice, t.gm)])
