"""The simulated server: its members, and a place of each kind."""

from tests.support.strict.guilds import FORUM
from tests.support.strict.protocol import APPLICATION

GUILD = 2**60
GM_ROLE, CREW_ROLE = GUILD + 1, GUILD + 2
_ADMIN_ROLE = GUILD + 3
# The GM manages the server. The second GM has only the role, and so had Flora, who now plays.
GM, ALICE, BRUNO, CHLOE, DENIS, SECOND_GM, FORMER_GM = (2**59 + 1111 * number for number in range(1, 8))
PLAYERS = (ALICE, BRUNO, CHLOE, DENIS, FORMER_GM)
MEMBERS = (GM, SECOND_GM, *PLAYERS)
NAMES = dict(zip(MEMBERS, ("GM", "Second GM", "Alice", "Bruno", "Chloé", "Denis", "Flora"), strict=True))
EMOJI = 4242


class Server:
    def __init__(self, discord, seed):
        self._discord, self.guild = discord, discord.guilds[GUILD]
        self.guild.emojis[EMOJI] = "dague"
        discord.set_role(GUILD, _ADMIN_ROLE, "manage_guild", "manage_threads", "manage_messages")
        discord.set_role(GUILD, GM_ROLE, name="MJ", mentionable=True)
        discord.set_role(GUILD, CREW_ROLE, name="Équipage")
        roles = {GM: (_ADMIN_ROLE, GM_ROLE), ALICE: (CREW_ROLE,), BRUNO: (CREW_ROLE,)}
        roles |= dict.fromkeys((SECOND_GM, FORMER_GM), (GM_ROLE,))
        for member in MEMBERS:
            discord.set_member(GUILD, member, *roles.get(member, ()))
        # By id, every place that there has been.
        self.names = {}
        self.square = self.add_channel("square")
        self.backstage = self._add_backstage(seed)
        tavern, forum = self.add_channel("tavern"), self.add_channel("forum", kind=FORUM)
        crypt = self.add_channel("crypt", only_for=[CREW_ROLE])
        self.add_thread(self.square, "alley")
        self.add_thread(forum, "chronicle")
        self.add_thread(crypt, "tomb")
        self.add_thread(tavern, "booth", only_for=[APPLICATION, ALICE, CHLOE])
        # Commands work in this one, though the bot is not in it.
        self.cellar = self.add_thread(tavern, "cellar", only_for=[BRUNO, DENIS])

    def _add_backstage(self, seed):
        """The GM channel: for GMs alone, open to the crew or to Denis too, or to all but the crew."""
        if seed % 4 < 3:
            return self.add_channel("backstage", only_for=((), (CREW_ROLE,), (DENIS,))[seed % 4])
        channel = self.add_channel("backstage")
        self._discord.overwrite(channel.id, CREW_ROLE, deny=["view_channel"])
        return channel

    def set_gm_role(self, member, has_it):
        roles = self.guild.members[member] - {GM_ROLE} | ({GM_ROLE} if has_it else set())
        self._discord.set_member(GUILD, member, *roles)

    def holders_of(self, role_id):
        return {member for member in MEMBERS if role_id in self.guild.members[member]}

    def add_channel(self, name, only_for=None, **kind):
        readers = None if only_for is None else [*only_for, GM_ROLE, APPLICATION]
        return self._discord.add_channel(GUILD, self._new_id(name), name=name, only_for=readers, **kind)

    def add_thread(self, parent, name, only_for=None):
        return self._discord.add_thread(parent.id, self._new_id(name), name=name, only_for=only_for)

    def _new_id(self, name):
        self.names[place_id := self._discord.clock.new_id()] = name
        return place_id

    def places(self, member=GM):
        """Where that member can play."""
        return [
            place
            for place in self.guild.channels.values()
            if place.type != FORUM and place.shows_to(member) and (member == GM or not place.locked)
        ]

    def place(self, place_id):
        """None once it is deleted."""
        return self.guild.channels.get(int(place_id))

    def readers(self, place_id):
        place = self.place(place_id)
        return {member for member in MEMBERS if place and place.shows_history_to(member)}
