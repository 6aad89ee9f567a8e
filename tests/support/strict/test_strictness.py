"""The tests' Discord refuses, drops and hides what the real one does."""

import asyncio
import json
from dataclasses import replace

import pytest

from tests.support.desk import ALICE, BRUNO, GUILD, HERE, THERE
from tests.support.strict.gateway import GUILDS, MESSAGES
from tests.support.strict.guilds import FORUM
from tests.support.strict.model import Discord
from tests.support.strict.protocol import APPLICATION, EPHEMERAL, TOKEN, Request, Upload
from tests.support.strict.rest import GLOBAL_LIMIT, Fault

POSTS = f"/channels/{HERE}/messages"
BUTTON = {"type": 2, "style": 1, "label": "Go", "custom_id": "go"}


class Listener:
    def __init__(self):
        self.frames = []
        self.push = self.frames.append

    async def flush(self):
        pass

    def abort(self):
        pass

    def events(self, name):
        return [frame["d"] for frame in self.frames if frame.get("t") == name]


@pytest.fixture
def discord():
    made = Discord([GUILD], virtual_clock=lambda: 1_800_000_000)
    made.add_channel(GUILD, HERE)
    return made


@pytest.fixture
def ask(discord):
    async def run(method, path, body=None, files=(), **query):
        """The answer, or the code of its refusal."""
        response = await discord.serve(Request(method, path, query, body or {}, list(files), f"Bot {TOKEN}"))
        answer = json.loads(response.body or "null")
        return answer if response.status < 400 else answer["code"] or response.status

    return run


async def identify(discord):
    await discord.gateway.receive(heard := Listener(), {"op": 2, "d": {"intents": GUILDS | MESSAGES}})
    return heard


async def webhook(ask, channel_id=HERE):
    hook = await ask("POST", f"/channels/{channel_id}/webhooks", {"name": "Relance"})
    return f"/webhooks/{hook['id']}/{hook['token']}"


def paths(exchange):
    token = exchange.payload["token"]
    return f"/interactions/{exchange.payload['id']}/{token}/callback", f"/webhooks/{APPLICATION}/{token}"


@pytest.mark.parametrize(
    ("body", "code"),
    [
        ({}, 50006),
        ({"content": "a" * 2001}, 50035),
        ({"embeds": [{"title": "a" * 257}]}, 50035),
        ({"embeds": [{"description": "a" * 3001}] * 2}, 50035),
        ({"components": [{"type": 1, "components": [BUTTON, BUTTON]}]}, 50035),
        ({"components": [{"type": 1, "components": [BUTTON | {"label": "a" * 81}]}]}, 50035),
    ],
)
async def test_a_message_past_a_limit_is_refused(ask, body, code):
    assert await ask("POST", POSTS, body) == code


async def test_files_have_a_limit_each_and_together(ask):
    assert await ask("POST", POSTS, files=[Upload("a", bytes(20 * 2**20 + 1))]) == 40005
    assert (await ask("POST", POSTS, files=[Upload("a", bytes(20 * 2**20))]))["attachments"]
    assert await ask("POST", POSTS, files=[Upload("a", bytes(9 * 2**20))] * 3) == 40005
    assert (await ask("POST", POSTS, files=[Upload("a", b"abc")]))["attachments"][0]["size"] == 3


async def test_an_interaction_is_acknowledged_once_in_time_and_its_token_dies(discord, ask):
    late, _ = paths(await discord.command(ALICE, "help"))
    discord.clock.advance(4)
    assert await ask("POST", late, {"type": 5}) == 10062
    callback, follow_up = paths(await discord.command(ALICE, "help"))
    await ask("POST", callback, {"type": 5, "data": {"flags": EPHEMERAL}})
    assert await ask("POST", callback, {"type": 5}) == 40060
    first, second = [await ask("POST", follow_up, {"content": f"<@{BRUNO.user_id}>"}) for _ in range(2)]
    assert (first["flags"], first["pinged"]) == (EPHEMERAL, [])
    assert (second["flags"], second["pinged"]) == (0, [BRUNO.user_id])
    discord.clock.advance(901)
    assert await ask("POST", follow_up, {"content": "trop tard"}) == 50027


async def test_a_form_cannot_answer_a_form(discord, ask):
    box = {"type": 18, "label": "Texte", "component": {"type": 4, "custom_id": "text"}}
    form = {"type": 9, "data": {"title": "Dire", "custom_id": "said", "components": [box]}}
    await ask("POST", paths(opened := await discord.command(ALICE, "say"))[0], form)
    assert await ask("POST", paths(await discord.submit(ALICE, opened, text="a"))[0], form) == 50035


async def test_permissions_drop_an_embed_and_empty_the_history_with_no_error(discord, ask):
    discord.overwrite(HERE, APPLICATION, deny=["embed_links", "read_message_history"])
    assert (await ask("POST", POSTS, {"content": "a", "embeds": [{"title": "b"}]}))["embeds"] == []
    assert await ask("GET", POSTS) == []
    discord.add_channel(GUILD, THERE, only_for=[ALICE.user_id])
    assert await ask("POST", f"/channels/{THERE}/messages", {"content": "a"}) == 50001


async def test_a_private_thread_is_for_its_members_and_an_archived_one_refuses_edits(discord, ask):
    thread, path = discord.add_thread(HERE, THERE, only_for=[ALICE.user_id]), f"/channels/{THERE}"
    assert await ask("GET", f"{path}/messages") == 50001 and not thread.shows_to(BRUNO.user_id)
    await discord.write(replace(ALICE, channel_id=THERE), f"<@{APPLICATION}>")
    assert await ask("GET", f"{path}/thread-members/{BRUNO.user_id}") == 10007
    posted = await ask("POST", f"{path}/messages", {"content": "a"})
    discord.archive(THERE)
    assert await ask("PATCH", f"{path}/messages/{posted['id']}", {"content": "b"}) == 50083
    assert await ask("POST", f"{path}/messages", {"content": "c"}) and not thread.archived
    discord.archive(THERE, locked=True)
    assert await ask("POST", f"{path}/messages", {"content": "d"}) == 160005


async def test_without_message_content_only_the_webhooks_token_reads_its_post(discord, ask):
    heard, hook = await identify(discord), await webhook(ask)
    await discord.write(ALICE, "bonjour")
    await discord.write(ALICE, f"<@{APPLICATION}>")
    copy = await ask("POST", hook, {"content": "salut", "username": "Maëlle"}, wait="1")
    shown = ["", f"<@{APPLICATION}>", ""]
    assert [m["content"] for m in await ask("GET", POSTS)] == shown
    assert [m["content"] for m in heard.events("MESSAGE_CREATE")] == shown
    assert (await ask("GET", f"{hook}/messages/{copy['id']}"))["content"] == "salut"


async def test_history_comes_by_pages_newest_first(discord, ask):
    ids = [(await discord.write(ALICE, "a"))["id"] for _ in range(120)]
    assert [m["id"] for m in await ask("GET", POSTS, limit=100, before=ids[110])] == ids[109:9:-1]
    assert [m["id"] for m in await ask("GET", POSTS, limit=2, after=ids[0])] == [ids[2], ids[1]]
    assert await ask("GET", POSTS, limit=101) == 50035


async def test_a_nonce_lasts_a_few_minutes_and_a_webhook_has_none(discord, ask):
    body, hook = {"content": "a", "nonce": "1", "enforce_nonce": True}, await webhook(ask)
    for path, seconds, count in ((POSTS, 0, 1), (POSTS, 60, 1), (POSTS, 600, 2), (hook, 0, 3), (hook, 0, 4)):
        discord.clock.advance(seconds)
        await ask("POST", path, body)
        assert len(discord.channels.public(HERE)) == count


async def test_a_webhooks_rules(discord, ask):
    discord.add_channel(GUILD, THERE, FORUM)
    discord.add_thread(THERE, 501)
    hook, body = await webhook(ask, THERE), {"content": "<:ailleurs:12>"}
    assert await ask("POST", hook, body) == 220001
    assert await ask("POST", hook, body | {"username": "Clyde"}, thread_id=501) == 50035
    assert [await ask("POST", hook, body, thread_id=501) for _ in range(6)] == [None] * 5 + [429]
    assert discord.channels.public(501)[0]["content"] == ":ailleurs:"
    made = [await ask("POST", f"/channels/{THERE}/webhooks", {"name": "autre"}) for _ in range(15)]
    assert made[-1] == 30007


async def test_only_a_resume_replays_what_was_missed(discord):
    session_id = (await identify(discord)).events("READY")[0]["session_id"]
    discord.gateway.drop()
    discord.delete_message((await discord.write(ALICE, "a"))["id"])
    await discord.gateway.receive(resumed := Listener(), {"op": 6, "d": {"session_id": session_id}})
    assert [frame["t"] for frame in resumed.frames] == ["MESSAGE_CREATE", "MESSAGE_DELETE", "RESUMED"]
    discord.gateway.drop()
    await discord.write(ALICE, "b")
    assert not (await identify(discord)).events("MESSAGE_CREATE")


async def test_a_fault_comes_before_the_deed_after_it_or_never_ends(discord, ask):
    discord.faults += [
        Fault("/messages", 502),
        Fault("/messages", 502, "after"),
        Fault("/messages", None, "after"),
    ]
    for count in (0, 1):
        assert await ask("POST", POSTS, {"content": "a"}) == 502
        assert len(discord.channels.public(HERE)) == count
    hanging = asyncio.create_task(ask("POST", POSTS, {"content": "a"}))
    await asyncio.sleep(0)
    assert len(discord.channels.public(HERE)) == 2 and hanging.cancel()


async def test_commands_are_checked_and_keep_their_ids(ask):
    path, command = f"/applications/{APPLICATION}/commands", {"name": "test", "description": "A test"}
    assert await ask("PUT", path, [command | {"name": "Test"}]) == 50035
    assert await ask("PUT", path, [command | {"description": "a" * 101}]) == 50035
    (first,) = await ask("PUT", path, [command])
    await ask("PUT", path, [command | {"description_localizations": {"fr": "Un jet"}}])
    (second,) = await ask("GET", path)
    assert first["id"] == second["id"] and "description_localizations" not in second


async def test_a_reply_and_a_follow_up_show_their_commands_options(discord, ask):
    callback, follow_up = paths(await discord.command(ALICE, "character show", name="Tiago"))
    await ask("POST", callback, {"type": 4, "data": {"content": "a"}})
    await ask("POST", follow_up, {"content": "b"})
    await ask("POST", POSTS, {"content": "c"})
    await ask("POST", paths(await discord.click(ALICE, "go"))[0], {"type": 4, "data": {"content": "d"}})
    typed = {"name": "character show", "options": {"name": "Tiago"}}
    assert [m.get("command_options") for m in discord.channels.public(HERE)] == [typed, typed, None, None]


@pytest.mark.parametrize("named", [f"<@{BRUNO.user_id}>", "<@&77>"])
async def test_the_bots_mention_adds_a_member_to_a_private_thread(discord, ask, named):
    discord.set_role(GUILD, 77, mentionable=True)
    discord.set_member(GUILD, BRUNO.user_id, 77)
    thread, path = discord.add_thread(HERE, THERE, only_for=[APPLICATION]), f"/channels/{THERE}/messages"
    await ask("POST", path, {"content": named, "allowed_mentions": {"parse": []}})
    await ask("POST", path, {"embeds": [{"description": named}]})
    assert not thread.shows_to(BRUNO.user_id)
    await ask("POST", path, {"content": named})
    assert thread.shows_to(BRUNO.user_id)


async def test_a_roles_ping_needs_it_mentionable_or_the_right_to_mention_everyone(discord, ask):
    async def pinged():
        callback, _ = paths(await discord.command(ALICE, "help"))
        await ask("POST", callback, {"type": 4, "data": {"content": "<@&77>"}})
        await ask("POST", POSTS, {"content": "<@&77>"})
        return [message["pinged_roles"] for message in discord.channels.public(HERE)[-2:]]

    discord.set_role(GUILD, 77, mentionable=True)
    assert await pinged() == [[77], [77]]
    discord.set_role(GUILD, 77)
    assert await pinged() == [[], []]
    discord.overwrite(HERE, APPLICATION, allow=["mention_everyone"])
    assert await pinged() == [[77], [77]]


async def test_a_channel_that_the_bot_cannot_view_is_hidden_but_in_interactions(discord, ask):
    heard = await identify(discord)
    discord.add_channel(GUILD, THERE, name="secret", only_for=[ALICE.user_id])
    (told,) = heard.events("CHANNEL_CREATE")
    assert (told["name"], told["flags"], len(told["permission_overwrites"])) == ("___hidden___", 1 << 17, 1)
    assert [channel["id"] for channel in await ask("GET", f"/guilds/{GUILD}/channels")] == [str(HERE)]
    asked = await discord.command(replace(ALICE, channel_id=THERE), "help")
    assert asked.payload["channel"]["name"] == "secret"
    discord.overwrite(THERE, APPLICATION, allow=["view_channel"])
    assert heard.events("CHANNEL_UPDATE")[-1]["name"] == "secret"


async def test_the_bots_token_has_fifty_requests_a_second(discord, ask):
    discord.global_limit = GLOBAL_LIMIT
    assert [await ask("GET", POSTS) for _ in range(51)] == [[]] * 50 + [429]
    refused = await discord.serve(Request("GET", POSTS, authorization=f"Bot {TOKEN}"))
    assert json.loads(refused.body)["global"]
    discord.clock.advance(1.1)
    assert await ask("GET", POSTS) == []
