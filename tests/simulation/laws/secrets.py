"""Secrets: nobody is shown what happened where they cannot read, nor another's secret roll."""

import csv
import io
import json
import re

from tests.simulation.markers import SECRET_KINDS, text_of_message
from tests.simulation.server import GM, MEMBERS, NAMES
from tests.support.strict.guilds import PRIVATE_THREAD
from tests.support.strict.protocol import APPLICATION

_LINKED = re.compile(r"(?:<#|/channels/\d+/)(\d+)")
_MENTIONED = re.compile(r"<@(\d+)>")
# The places where a character of that name has rolled in public, fought, or been handed to a player.
_APPEARANCES = """
    SELECT channel_id FROM entries WHERE character_name LIKE ?
        AND (faces NOT NULL AND visibility = 'public' OR kind = 'transferred')
    UNION SELECT channel_id FROM seats JOIN scenes ON scenes.id = scene_id
        JOIN characters ON characters.id = character_id WHERE name LIKE ?
    UNION SELECT channel_id FROM waits JOIN characters ON characters.id IN (character_id, other_id)
        WHERE kind = 'duel' AND name LIKE ?
"""
_NUMBER = re.compile(r"\d+(?:[\s,]\d{3})*")
_MODERATORS_LINE = re.compile(r'"<@\d+> · https://discord\.com/channels/[\d/]+"')
_OF_A_PLACE = ("character", "user", "link", "note", "faces", "score", "detail")
_OF_A_SECRET = ("note", "faces", "score", "detail")


class Secrets:
    def __init__(self, world):
        self._world, self._server, self._markers = world, world.server, world.markers
        # By place, whoever has ever been able to read it; and the places that were once open to all.
        self._ever_read, self._was_public = {}, set()
        self._parents, self._in_threads = {}, {}
        # Whoever has been a GM since the bot was last at rest.
        self._recent_gms = {GM}
        self.on_access_changed()

    def on_access_changed(self):
        self._markers.admit_new_readers()
        for place_id in self._server.names:
            readers = self._server.readers(place_id)
            self._ever_read[place_id] = self._ever_read.get(place_id, set()) | readers
            if (place := self._server.place(place_id)) and place.parent:
                self._in_threads[place_id] = set(place.members)
                self._parents[place_id] = (
                    place.parent.id if readers == self._server.readers(place.parent.id) else None
                )
            self._was_public |= {place_id} if len(readers) == len(MEMBERS) else set()

    def gms(self, *, is_at_rest=False):
        """The GMs, and unless the bot is at rest those who were when it began what it is doing."""
        self._recent_gms = self._world.gms() | (set() if is_at_rest else self._recent_gms)
        return self._recent_gms

    def allow_reveal(self, member, number, place_id):
        """A roll's roller, or a GM, is about to publish it."""
        for entry in self._world.rows.of("entries", "number = ?", number):
            if member in (*self.gms(), entry["user_id"]) and entry["visibility"] != "public":
                sides = self._world.rows.of("entries", "origin_id = ? AND faces NOT NULL", entry["origin_id"])
                for side in sides if entry["kind"] == "oppose" else [entry]:
                    text = f"{side['note']} {side['character_name']}"
                    self.publish(text, place_id, ("secret", "confided", "hidden"))
                    self.publish(text, entry["channel_id"], ("secret", "confided", "hidden"))

    def publish(self, text, place_id, kinds=("hidden",)):
        """A member shows, by their own choice, the secrets of those kinds that the text names."""
        for marker in self._markers.found_in(text):
            marker.published_in |= {place_id} if marker.kind in kinds else set()

    def on_message(self, change, message):
        place_id, discord = int(message["channel_id"]), self._world.discord
        place = self._server.place(place_id)
        self._follow_threads()
        if change == "delete" or not message["author"]["bot"]:
            return
        is_copy = "avatar_url" in message or "🎭" in message["content"]
        if is_copy:
            self.publish(message["author"]["username"] + message["content"].partition("\n")[0], place_id)
        reader = message.get("seen_by") or next((m for m, d in discord.direct.items() if d.id == place_id), 0)
        where = f"message {message['id']} in #{self._server.names.get(place_id, 'direct')}"
        text = text_of_message(message, discord.channels.files)
        if reader:
            self.check_shown(text, reader, where)
            if not message.get("seen_by") and "`/play`" in text.replace("</play", "`/play`"):
                self._check_is_gm(reader, where)
            return
        self._check_posted(text, place_id, where)
        if place and place.type == PRIVATE_THREAD and not is_copy:
            for member in sorted({*map(int, _MENTIONED.findall(message["content"]))} & set(MEMBERS)):
                if member not in place.members | self._server.readers(place_id) | self.gms():
                    self._fail(member, f"the private thread #{place.name}, by a mention in {where}")

    def _follow_threads(self):
        """A member's post adds to a thread its writer, and whomever it mentions."""
        threads = (place for place in self._server.guild.channels.values() if place.parent)
        if any(thread.members != self._in_threads.get(thread.id) for thread in threads):
            self.on_access_changed()

    def _check_is_gm(self, member, where):
        if member not in self.gms():
            self._fail(member, f"a notice for GMs, in {where}")

    def _check_posted(self, text, place_id, where):
        """No secret is written in a channel, even one that only those who know it can read today."""
        for marker in self._markers.found_in(text):
            if marker.kind in SECRET_KINDS and not self._places_of(marker):
                origin = f"{NAMES[marker.author]}'s {marker.kind}"
                what = f"{marker.word}, {origin}, is written in {where}: {_around(text, marker.word)}"
                self._world.fail("Secrets", what, marker.word)
        for member in sorted(self._server.readers(place_id)):
            self.check_shown(text, member, where)

    def may_know(self, member, marker):
        is_gm = member in self.gms()
        if marker.kind == "whisper" and not is_gm and member != marker.author and self._is_withdrawn(marker):
            return False
        if member in marker.readers or (is_gm and marker.kind != "sealed"):
            return True
        marker.readers |= self._later_readers(marker, is_gm)
        return member in marker.readers

    def _is_withdrawn(self, whisper):
        return self._world.rows.of("whispers", "is_withdrawn AND text LIKE ?", f"%{whisper.word}%")

    def check_shown(self, text, member, where):
        self._follow_threads()
        is_gm = member in self.gms()
        for marker in self._markers.found_in(text):
            if not self.may_know(member, marker):
                place = self._server.names[marker.place_id]
                origin = f"{marker.word}, {NAMES[marker.author]}'s {marker.kind} in #{place}"
                self._fail(member, f"{origin}, in {where}: {_around(text, marker.word)}", marker.word)
        # The moderators' log is meant to link to a post in a private place.
        text = _MODERATORS_LINE.sub("", text)
        for place_id in sorted(self._ever_read.keys() & set(map(int, _LINKED.findall(text)))):
            if not (is_gm or member in self._ever_read[place_id] or self._has_acted_in(member, place_id)):
                name = self._server.names[place_id]
                self._fail(member, f"a link to #{name} in {where}: {_around(text, str(place_id))}")

    def _has_acted_in(self, member, place_id):
        """As a GM can, from elsewhere. Their own lines of the log stay theirs to read."""
        return self._world.rows.of("entries", "user_id = ? AND channel_id = ?", member, place_id)

    def _places_of(self, marker):
        """Where a secret has rightly come out: by its owner's word, an opened choice, a roll or a fight."""
        rows = self._world.rows
        if marker.kind == "sealed" and not rows.of(
            "waits", "group_id = ? AND status = 'open'", *marker.about
        ):
            marker.published_in.add(rows.value("SELECT channel_id FROM waits WHERE id = ?", *marker.about))
        if marker.kind == "hidden":
            marker.published_in |= {place for (place,) in rows.raw(_APPEARANCES, *[f"%{marker.word}%"] * 3)}
        return marker.published_in

    def _later_readers(self, marker, is_gm):
        """A character's secrets go with it to a new player, and what comes out is for those who read it."""
        rows, places = self._world.rows, self._places_of(marker)
        readers = {member for place_id in places for member in self._ever_read.get(place_id, ())}
        if places and (is_gm or places & self._was_public):
            readers |= self.gms() if is_gm else set(MEMBERS)
        if marker.kind in ("confided", "whisper"):
            readers |= {
                rows.value("SELECT owner_id FROM characters WHERE id = ?", key) for key in marker.about
            }
        if marker.kind == "whisper":
            heard = rows.of("whispers", "text LIKE ?", f"%{marker.word}%") if not marker.about else ()
            readers |= {reader for row in heard for reader in row["reader_ids"]}
        if marker.kind in ("note", "hidden", "confided"):
            # A GM still reads the lines of the log that they made, after they stop being one.
            named = "note LIKE ?1 OR character_name LIKE ?1 OR json_extract(detail, '$.name') LIKE ?1"
            made = rows.of("entries", named, f"%{marker.word}%")
            readers |= {row["user_id"] for row in made}
        if marker.kind == "private":
            readers |= {row["owner_id"] for row in rows.of("characters", "sheet LIKE ?", f"%{marker.word}%")}
            readers |= {row["owner_id"] for row in rows.of("entries", "detail LIKE ?", f"%{marker.word}%")}
            # A former GM's export holds the text that they sent in a form, and that was refused.
            sent = rows.of("drafts", "json_extract(data, '$.text') LIKE ?", f"%{marker.word}%")
            readers |= {row["user_id"] for row in sent}
        return readers

    def check_log(self, member, here, exchange, character=None, **_):
        """Hold a page of `/history`, or one of its exports, to what each entry may show to this member."""
        if member in self.gms():
            return
        rows, records = self._world.rows, list(_records_in(exchange))
        # A page shows a few entries of a log that may hold thousands.
        numbers = json.dumps([number for number, _ in records])
        entries = rows.of("entries", "number IN (SELECT value FROM json_each(?))", numbers)
        secret = rows.raw("SELECT origin_id FROM entries WHERE visibility = 'secret'")
        secret_origins = {origin_id for (origin_id,) in secret} - {None}
        readable = {place_id for place_id in self._server.names if member in self._server.readers(place_id)}
        entries = {entry["number"]: entry for entry in entries}
        for number, shown in records:
            entry = entries[number]
            if member == entry["user_id"]:
                continue
            # What a secret roll spent is logged beside it. Its backlash is public.
            is_cost = (
                entry["kind"] == "ledger"
                and entry["origin_id"] in secret_origins
                and not self._is_post(entry)
            )
            if entry["visibility"] == "confided":
                if member != entry["owner_id"] or entry["kind"] == "oppose":
                    self._fail(member, f"entry {number} ({entry['kind']}), confided to others: {shown}")
                continue
            if self._is_closed(entry["channel_id"], readable) and not self._stays_public(entry):
                if character and not entry["was_public"]:
                    self._fail(member, f"that entry {number}, made in private, is about {character}")
                forbidden, why = _OF_A_PLACE, f"made in #{self._server.names[entry['channel_id']]}"
            elif entry["visibility"] in ("secret", "blind") or is_cost:
                forbidden, why = _OF_A_SECRET, "part of a secret roll"
            else:
                if (
                    entry["channel_id"] == here
                    and entry["visibility"] == "public"
                    and shown.get("kind") == "hidden"
                ):
                    self._world.fail(
                        "Secrets", f"entry {number} is hidden from {NAMES[member]} in its own channel"
                    )
                continue
            if leaked := {key: shown[key] for key in forbidden if shown.get(key)}:
                self._fail(member, f"entry {number} ({entry['kind']}), {why}: {leaked}")

    def _is_post(self, entry):
        """A post may hold a secret roll beside a public one."""
        return self._world.rows.value(
            "SELECT 1 FROM entries WHERE origin_id = ? AND faces IS NOT NULL AND visibility = 'public'",
            entry["origin_id"],
        )

    def _stays_public(self, entry):
        """A bot that is shut out of a channel is not told who reads it, so what was public there stays so."""
        place = self._server.place(entry["channel_id"])
        was_public = entry["was_public"] and entry["channel_id"] in self._was_public
        return was_public and place and not place.shows_to(APPLICATION)

    def _is_closed(self, place_id, readable):
        """Where Discord cannot say who reads a place, what was public there stays so."""
        place = self._server.place(place_id)
        # A bot that is shut out of a channel never hears that one of its threads has gone.
        if place is None and self._parents.get(place_id) in readable:
            return False
        is_certain = place_id not in self._was_public or (place and not place.parent)
        return place_id in self._server.names and place_id not in readable and is_certain

    def _fail(self, member, what, word=None):
        self._world.fail("Secrets", f"{NAMES[member]} is shown {what}", word)


def _around(text, word):
    at = text.lower().index(word)
    return repr(text[max(at - 120, 0) : at + 40])


def _records_in(exchange):
    """Each entry's number, and what is shown of it under the keys of the JSON export."""
    for file in exchange.files:
        is_json = file.startswith(b"[")
        records = (
            json.loads(file)
            if is_json
            else csv.DictReader(io.StringIO(file.decode("utf-8-sig")), delimiter=";")
        )
        yield from ((int(record["id"]), record) for record in records)
    for embed in (embed for message in exchange.messages for embed in message.get("embeds", ())):
        for field in embed.get("fields", ()):
            facts, _, origin = field["value"].rpartition("\n")
            shown = {
                "character": re.findall(r"^\*\*.*?\*\*", facts),
                "detail": re.sub(r"^\*\*.*?\*\*", "", facts),
            }
            yield (
                int(re.sub(r"\D", "", _NUMBER.search(field["name"])[0])),
                shown | {"user": re.findall(r"<@\d+>|https://", origin)},
            )
