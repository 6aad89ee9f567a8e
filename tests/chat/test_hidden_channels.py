"""What is learnt of a hidden channel gives the permissions that discord.py would, had it seen it."""

import random

import discord

from bot.chat.sending import hidden_channels

GUILD, BOT, OWNER, MEMBER = 1, 2, 3, 4
ROLES = (GUILD, 11, 12, 13)
# The permissions that the bot reads of a member in another channel.
NAMES = ("view_channel", "read_message_history", "send_messages", "manage_threads", "connect")


def some_permissions(rng):
    return discord.Permissions(**{name: rng.random() < 0.4 for name in NAMES}).value


def a_server(rng):
    """Return a server, a member, and the same channel as it is, as the gateway masks it, and as JSON."""
    roles = [
        {"id": key, "name": "", "permissions": some_permissions(rng) | 8 * (rng.random() < 0.03)}
        for key in ROLES
    ]
    overwrites = []
    for key in rng.sample([*ROLES, MEMBER], rng.randrange(6)):
        allow = some_permissions(rng)
        deny = some_permissions(rng) & ~allow
        overwrites.append({"id": key, "type": int(key == MEMBER), "allow": allow, "deny": deny})
    true = {"id": 20, "type": rng.choice([0, 2]), "name": "cave", "position": 0, "rate_limit_per_user": 5}
    true |= {"permission_overwrites": overwrites, "bitrate": 1, "user_limit": 0}
    masked = true | {"id": 21, "name": "___hidden___", "permission_overwrites": [], "rate_limit_per_user": 0}
    state = discord.Client(intents=discord.Intents.none())._connection
    state.user = discord.Object(BOT)
    data = {"id": GUILD, "owner_id": OWNER, "roles": roles, "channels": [true, masked]}
    guild = discord.Guild(state=state, data=data)
    user = {"id": rng.choice([MEMBER] * 9 + [OWNER]), "username": "", "discriminator": "0", "avatar": None}
    member = {"user": user, "roles": rng.sample(ROLES[1:], rng.randrange(4)), "flags": 0}
    if rng.random() < 0.1:
        member["communication_disabled_until"] = "2999-01-01T00:00:00+00:00"
    member = discord.Member(state=state, guild=guild, data=member)
    return guild, member, guild.get_channel(20), guild.get_channel(21), true


def test_permissions_are_those_of_the_true_channel():
    rng = random.Random(1)
    for _ in range(300):
        guild, member, true, masked, payload = a_server(rng)
        # The last server's channel had the same id, as after a new gateway session.
        assert hidden_channels.is_hidden(masked)
        hidden_channels.learn(masked, payload)
        assert not hidden_channels.is_hidden(masked)
        assert (hidden_channels.name_of(masked), hidden_channels.slow_mode_seconds(masked)) == ("cave", 5)
        names = NAMES if isinstance(true, discord.VoiceChannel) else NAMES[:-1]
        for who in (member, *guild.roles):
            ours, theirs = hidden_channels.permissions_in(masked, who), true.permissions_for(who)
            assert [getattr(ours, name) for name in names] == [getattr(theirs, name) for name in names]
    hidden_channels.forget_server(GUILD)
    assert hidden_channels.is_hidden(masked)
