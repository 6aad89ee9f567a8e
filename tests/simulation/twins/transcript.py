"""All that one outsider is shown, in a form that two runs can be compared by.

What the privacy page lets an outsider learn is taken out here and nowhere else: that a number of the log, or
the id of a row, is taken; and that a command was answered in private.
"""

import hashlib
import json
import re
from dataclasses import dataclass

from tests.simulation.markers import text_of_file
from tests.simulation.server import NAMES

# A twin numbers its log and its rows from here, so that those numbers can be told from any other.
FIRST_NUMBER = 7_000_000
_ROW_NUMBER = re.compile(
    r"(?<![0-9])7(?:0[0-9]{5}|(?:[\s,]|\\u202f)0[0-9]{2}(?:[\s,]|\\u202f)[0-9]{3})(?![0-9])"
)
_TIME = re.compile(r"(?<=<t:)[0-9]+")
_SNOWFLAKE = re.compile(r"[0-9]{17,20}")
# The panel's ids are fingerprints of what it offers, rows' ids among them.
_FINGERPRINT = re.compile(r"[0-9]{6,}")
# An EPUB bears a random id, and the machine's own time.
_BOOK_STAMP = re.compile(r'urn:uuid:[0-9a-f-]+|"dcterms:modified">[^<]+')
_ELSEWHERE = re.compile(r"Dans un salon privé|In a private channel")
_TAKEN_NUMBER = re.compile(
    r'(?m)^(?:\{"id".*"kind": "hidden".*"user": null.*|[0-9]+;[^;]*;hidden;;.*;hidden;;;.*)\n'
)


def _is_same_text(one, other):
    """Times may differ by a second, as a twin's sweep that has more tables to visit gets to each later."""
    times = zip(_TIME.findall(one), _TIME.findall(other), strict=True)
    return _TIME.split(one) == _TIME.split(other) and all(abs(int(a) - int(b)) <= 1 for a, b in times)


@dataclass(frozen=True)
class Shown:
    place: str
    text: str
    # Those of a command that has a public reply.
    options: str | None = None
    # A page of the log, which the numbers that secrets took may have pushed along.
    lines: tuple = ()

    def is_like(self, other):
        return (
            self.place == other.place
            and _is_same_text(self.text, other.text)
            and (self.options == other.options or None in (self.options, other.options))
            and all(mine == theirs for mine, theirs in zip(self.lines, other.lines, strict=False))
        )


class Transcript:
    def __init__(self, world, outsider):
        self._world, self._outsider, self._shown = world, outsider, []
        world.discord.channels.watchers.append(self._on_message)
        world.request_watchers.append(self._on_request)

    def take(self):
        """What has been shown since the last call. Channels are served side by side, so each comes apart."""
        shown, self._shown = self._shown, []
        return sorted(shown, key=lambda one: one.place)

    def replace(self, shown):
        """Forget what has been shown since `take` returned this."""
        self._shown = shown

    def sees(self, place_id, member):
        """Whether to record what is shown in a place, to that member alone or with None to all."""
        direct = self._world.discord.direct.get(self._outsider)
        is_readable = self._outsider in self._world.server.readers(place_id) or (
            direct and direct.id == place_id
        )
        return is_readable and member in (None, self._outsider)

    def components_of(self, message):
        return message["components"]

    def _on_message(self, change, message):
        world, place_id = self._world, int(message["channel_id"])
        if not self.sees(place_id, message.get("seen_by")):
            return
        embeds = [
            {key: part for key, part in embed.items() if key != "fields"} for embed in message["embeds"]
        ]
        fields = [field for embed in message["embeds"] for field in embed.get("fields", ())]
        components = [] if fields else self.components_of(message)
        files = [(file["filename"], self._contents(file)) for file in message["attachments"]]
        author, pings = message["author"]["username"], [message.get(k) for k in ("pinged", "pinged_roles")]
        parts = [change, "seen_by" in message, author, message["content"], embeds, files, pings]
        text = self._masked(parts) + _FINGERPRINT.sub("#", self._masked(components))
        options = self._masked(message["command_options"]) if "command_options" in message else None
        lines = tuple(self._masked(field) for field in fields if not _ELSEWHERE.search(field["name"]))
        self._shown.append(Shown(world.server.names.get(place_id, "direct"), text, options, lines))

    def _on_request(self, request):
        if request.path.endswith("/callback") and request.body["type"] in (8, 9):
            exchange = self._world.discord.exchanges[request.path.split("/")[3]]
            if self.sees(exchange.channel_id, exchange.user_id):
                self._shown.append(Shown("form", _FINGERPRINT.sub("#", self._masked(request.body["data"]))))

    def _contents(self, file):
        data = self._world.discord.channels.files.get(file["id"], b"")
        if data.startswith(b"\x89PNG"):
            return hashlib.sha256(data).hexdigest()[:8]
        return _TAKEN_NUMBER.sub("", _BOOK_STAMP.sub("", text_of_file(data)).replace("},\n", "}\n"))

    def _masked(self, value):
        known = {**NAMES, **self._world.server.names, **dict.fromkeys(self._world.server.guild.roles, "role")}
        text = json.dumps(value, ensure_ascii=False)
        text = _SNOWFLAKE.sub(lambda found: known.get(int(found[0]), "#"), text)
        return _ROW_NUMBER.sub("#", text)
