"""One model of Discord, as strict as its documentation, whatever carries its requests and events."""

from tests.support.strict.administration import Administration
from tests.support.strict.channels import Channels
from tests.support.strict.clock import Clock
from tests.support.strict.commands import Commands
from tests.support.strict.gateway import Gateway
from tests.support.strict.guilds import Guild
from tests.support.strict.interactions import Interactions
from tests.support.strict.members import Members
from tests.support.strict.rest import Rest
from tests.support.strict.webhooks import Webhooks

_MESSAGE_CONTENT_LIMITED = 1 << 19


class Discord(Administration, Members, Rest):
    gateway_url = "ws://discord.invalid/gateway"
    files_url = "http://discord.invalid"

    def __init__(self, guild_ids, virtual_clock=None):
        for part in (Administration, Members, Rest):
            part.__init__(self)
        self.guild_ids, self.guilds = guild_ids, {guild_id: Guild(guild_id) for guild_id in guild_ids}
        # Servers that added the commands but not the bot.
        self.outside = set()
        self.name = "Relance"
        # The portal's switch.
        self.grants_message_content = False
        self.upload_limit = 20 * 2**20
        # What the bot's token has posted: (channel, body).
        self.posts = []
        self.clock = Clock(virtual_clock)
        self.gateway, self.commands = Gateway(self), Commands(self.clock)
        self.channels = Channels(self)
        self.webhooks, self.interactions = Webhooks(self), Interactions(self)

    @property
    def application_flags(self):
        return _MESSAGE_CONTENT_LIMITED * self.grants_message_content
