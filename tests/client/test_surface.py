"""The public names, Discord's limits on them, and the docs and locales that must cover them."""

import ast
import inspect
import re
from functools import cache
from pathlib import Path

import pytest
from fluent.syntax import FluentParser
from fluent.syntax import ast as ftl
from fluent.syntax.ast import Message
from fluent.syntax.visitor import Visitor

from bot.chat.interaction.handlers import COMMANDS
from bot.i18n import LANGUAGES, locale, locale_files
from bot.locale_messages import LocaleMessages
from bot.registries import import_everything
from engine.dice.roll import Check
from engine.registry import DEFAULT

import_everything()
ROOT = Path(__file__).parents[2]


def options_of(name):
    return list(inspect.signature(COMMANDS[name].handler).parameters)[1:]


async def test_the_synced_commands_fit_discord_in_both_languages(empty):
    empty.env.backend.commands.clear()
    before = empty.mark()
    await empty.restart()
    (synced,) = [request.json for request in empty.env.http_requests[before:] if request.method == "PUT"]

    def size(node):
        assert re.fullmatch("[a-z_]{1,32}", node["name"]) and not node.get("name_localizations")
        texts = [node["description"], node["description_localizations"]["fr"]]
        assert all(1 < len(text) <= 100 for text in texts) and len(node.get("options", ())) <= 25
        choices = sum(len(choice["name"]) + len(choice["value"]) for choice in node.get("choices", ()))
        return len(node["name"]) + max(map(len, texts)) + choices + sum(map(size, node.get("options", ())))

    assert {command["name"] for command in synced if 1 in command["contexts"]} == {"help", "privacy"}
    scene = next(command for command in synced if command["name"] == "scene")
    (channel,) = next(option for option in scene["options"] if option["name"] == "end")["options"]
    assert sorted(channel["channel_types"]) == [0, 2, 5, 10, 11, 12, 13]
    assert all(size(command) <= 8000 for command in synced if command["type"] == 1)
    menus = [command for command in synced if command["type"] == 3]
    assert len(menus) == 4
    assert all(len(menu["name"]) <= 32 and len(menu["name_localizations"]["fr"]) <= 32 for menu in menus)
    intents = empty.env.bot.intents
    assert not (intents.message_content or intents.members or intents.presences)


def test_every_option_that_takes_a_name_suggests():
    names = {"aptitude", "spe", "character", "characters", "target", "patient", "weapon", "target_spe"}
    assert [
        (n, o) for n, c in COMMANDS.items() for o in options_of(n) if o in names and o not in c.completers
    ] == []


@pytest.mark.parametrize("name", COMMANDS)
def test_the_details_of_play_cover_every_command(name):
    assert f"\n| `/{name}` |" in (ROOT / "docs/playing.md").read_text(encoding="utf-8")


@cache
def messages(language):
    class Variables(Visitor):
        def __init__(self):
            self.names = set()

        def visit_VariableReference(self, node):
            self.names.add(node.id.name)

        def visit_MessageReference(self, node):
            self.visit(entries[node.id.name])

    entries, found = {}, {}
    for file in locale_files(language):
        for entry in FluentParser().parse(file.read_text(encoding="utf-8")).body:
            assert not isinstance(entry, ftl.Junk), entry.content
            if isinstance(entry, ftl.Message):
                assert entry.id.name not in entries
                entries[entry.id.name] = entry
    for key, entry in entries.items():
        (variables := Variables()).visit(entry)
        found[key] = variables.names
    return found


def test_both_languages_have_the_same_messages_and_variables():
    assert messages("fr") == messages("en")


def calls():
    for file in (*ROOT.glob("bot/**/*.py"), *ROOT.glob("engine/**/*.py")):
        for node in ast.walk(ast.parse(file.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Call):
                yield getattr(node.func, "attr", None) or getattr(node.func, "id", ""), node


def test_every_message_that_the_code_names_exists_and_gets_its_variables():
    known, faults = messages("fr"), []
    for function, call in calls():
        place = {"t": 0, "plain": 0, "reader": 0, "table": 0, "say": 0, "Refusal": 0, "fault": 1}.get(
            function
        )
        if place is None or len(call.args) <= place:
            continue
        argument = call.args[place]
        for key in [argument.body, argument.orelse] if isinstance(argument, ast.IfExp) else [argument]:
            given = {keyword.arg for keyword in call.keywords}
            if isinstance(key, ast.Constant) and not known.get(key.value, {"missing"}) <= given:
                faults.append(key.value)
    assert faults == []


def test_the_french_elides_keeps_its_punctuation_together_and_uses_the_games_words():
    t, text = locale("fr"), "".join(file.read_text("utf-8") for file in locale_files("fr"))
    names = {"Elara": "d'", "Éloïse": "d'", "Hélène": "d'", "Yves": "d'", "Yann": "de ", "Tiago": "de "}
    assert all(t("wait-approval", name=name) == f"Fiche {de}{name} à valider" for name, de in names.items())
    assert not re.search(r"\bde \**\{ \$(name|names|other|victim) ", text) and "succès" not in text
    assert t("quoted", text="a b") == "«\u00a0a b\u00a0»" and t("sumnium-result", score=1) == "1 réussite"
    assert "3D\u00a02R" in t(DEFAULT.describe(Check("sumnium", 3, 2)))


def test_a_long_value_is_worded_whole():
    scores = ["Garde 12"] * 400
    assert locale("en")("book-initiative", scores=scores) == "Initiative: " + ", ".join(scores)


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_message_is_cut_out_of_its_file_as_fluent_reads_it(language):
    text = "\n".join(file.read_text(encoding="utf-8") for file in locale_files(language))
    parse = FluentParser(with_spans=False).parse
    whole = {entry.id.name: entry.value for entry in parse(text).body if isinstance(entry, Message)}
    sources = LocaleMessages(language, text, {}).sources
    assert list(sources) == list(whole)
    for key, source in sources.items():
        (alone,) = parse(source).body
        assert alone.value.equals(whole[key]), key
