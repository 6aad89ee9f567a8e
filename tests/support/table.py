"""The real bot in simcord, with a GM and two players."""

import json

import discord

from bot.app import open_services
from bot.client.client import Options, Relance
from tests.support.sheets import sheet


def text_of(message):
    parts = [message.content]
    for embed in message.embeds:
        fields = [text for field in embed.fields for text in (field.name, field.value)]
        parts += [embed.title, embed.description, *fields, embed.footer.text]
    return "\n".join(filter(None, parts)).replace("\u00a0", " ")


def controls(message):
    message = getattr(message, "message", message)
    return [control for row in message.components for control in row.children]


def labels(message):
    return [
        control.label.replace("\u00a0", " ") for control in controls(message) if hasattr(control, "label")
    ]


class Answer:
    """What came back to an interaction, which must have been acknowledged."""

    def __init__(self, result):
        assert result.acknowledged
        self.result = result
        self.messages = [message for message in (result.response, *result.followups) if message]
        self.message = self.messages[0] if self.messages else None
        self.text = "\n".join(map(text_of, self.messages))
        self.private = all(message.ephemeral for message in self.messages)

    def __contains__(self, text):
        return text in self.text

    def __repr__(self):
        return repr(self.text)

    def refused(self, text):
        return self.private and text in self.text and self.text.startswith("⚠️")


class TableBot(Relance):
    """The bot, whose next sweep comes only when a test lets time pass.

    On the real clock, simcord would sit out the rest of the minute in any test slow enough to near its end.
    """

    env = None
    # A new database has nothing to sweep or to prune.
    sweeps_at_start = True

    async def _sweep_every_minute(self):
        await self.env.external_wait(super()._sweep_every_minute(), reason="the next sweep")

    async def _sweep(self, *, prunes):
        if self.sweeps_at_start:
            await super()._sweep(prunes=prunes)
        self.sweeps_at_start = True


class Table:
    def __init__(self, env, services, backups):
        self.env, self.services, self._backups = env, services, backups
        self.dice, self.clock = services.dice, services.clock
        self.guild = env.create_guild()
        self.channel = self.guild.create_text_channel("table")
        role = self.guild.create_role("admin", permissions=discord.Permissions(manage_guild=True))
        self.gm = self.guild.add_member(env.create_user("gm"), roles=[role])
        self.alice, self.bruno = self.member("alice"), self.member("bruno")

    def member(self, name, **options):
        return self.guild.add_member(self.env.create_user(name), **options)

    async def run(self, who, command, /, faces="", at=None, **options):
        self.dice.load(faces)
        return Answer(await who.slash(at or self.channel, command, **options))

    async def click(self, who, message, label, faces=""):
        self.dice.load(faces)
        (found,) = [c for c in controls(message) if label in getattr(c, "label", "").replace("\u00a0", " ")]
        return Answer(await who.click(message, custom_id=found.custom_id))

    async def pick(self, who, message, action, *values, faces=""):
        self.dice.load(faces)
        found = next(c for c in controls(message) if action in (c.custom_id, c.custom_id.split(":")[0]))
        offered = {option.value.split(":")[-1]: option.value for option in found.options}
        return Answer(
            await who.select(message, [offered[value] for value in values], custom_id=found.custom_id)
        )

    async def submit(self, who, opened, **fields):
        return Answer(await who.submit_modal(opened.result, fields))

    async def paste(self, who, text):
        return await self.submit(who, await self.run(who, "character import"), sheet=text)

    async def seat(self):
        await self.paste(self.alice, sheet("Maëlle"))
        await self.paste(self.bruno, sheet("Tiago"))

    async def suggest(self, who, command, option, typed="", /, **filled):
        return await who.autocomplete(self.channel, command, option, typed, **filled)

    async def file(self, message):
        return await message.attachments[0].read()

    async def log(self, kind=None, who=None):
        answer = await self.run(who or self.gm, "history", export="json")
        return [
            entry for entry in json.loads(await self.file(answer.message)) if kind in (None, entry["kind"])
        ]

    async def health(self, name):
        answer = await self.run(self.gm, "character export", character=name)
        return json.loads(await self.file(answer.message))["health"]

    def posts(self, at=None):
        return [message for message in (at or self.channel).history() if not message.flags.ephemeral]

    def last(self, text="", at=None):
        return next(message for message in reversed(self.posts(at)) if text in text_of(message))

    def tracker(self, at=None):
        return self.last("Scène · round", at)

    def mark(self):
        return len(self.env.http_requests)

    def pinged(self, since):
        """The members and roles that the requests since that mark allowed to be pinged."""
        ids = []
        for request in self.env.http_requests[since:]:
            body = request.json if isinstance(request.json, dict) else {}
            allowed = (body.get("data") or body).get("allowed_mentions") or {}
            assert not allowed.get("parse")
            ids += map(int, (*allowed.get("roles", ()), *allowed.get("users", ())))
        return ids

    async def wait(self, hours):
        """Let time pass, then let the minute's sweep run."""
        self.clock.advance(hours)
        await self.env.advance_time(60)

    async def restart(self, **options):
        # Work that is still under way would open the database again.
        await self.env.settle()
        await self.services.database.close()
        url = self.services.database.url
        self.services = await open_services(url, self._backups, dice=self.dice, clock=self.clock)
        bot = TableBot(self.services, Options(shard_count=1, **options))
        bot.env = self.env
        await self.env.restart_bot(bot)

    async def withhold(self, permission):
        """From everybody who is no administrator, the bot included, in the table's channel."""
        channel = self.env.bot.get_channel(self.channel.id)
        await channel.set_permissions(channel.guild.default_role, **{permission: False})
        await self.env.settle()

    async def private_channel(self, name, *members):
        """A channel that only the bot, the GM and these members can see."""
        place = self.guild.create_text_channel(name)
        await self.env.settle()
        channel = self.env.bot.get_channel(place.id)
        let_in = (discord.Object(m.id, type=discord.Member) for m in (self.env.bot.user, self.gm, *members))
        overwrites = dict.fromkeys(let_in, discord.PermissionOverwrite(view_channel=True))
        overwrites[channel.guild.default_role] = discord.PermissionOverwrite(view_channel=False)
        await channel.edit(overwrites=overwrites)
        await self.env.settle()
        return place

    async def thread(self, name):
        made = await self.env.bot.get_channel(self.channel.id).create_thread(
            name=name, type=discord.ChannelType.public_thread
        )
        await self.env.settle()
        return next(thread for thread in self.channel.threads if thread.id == made.id)
