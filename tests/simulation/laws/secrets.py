"""Secrets: nobody is shown what happened where they cannot read, nor another's secret roll."""

import csv
import io
import json
import re

from tests.simulation.markers import text_of_message
from tests.simulation.server import GM, MEMBERS, NAMES

_LINKED = re.compile(r"(?:<#|/channels/\d+/)(\d+)")
_NUMBER = re.compile(r"\d+")
_OF_A_PLACE = ("character", "user", "link", "note", "faces", "score", "detail")
_OF_A_SECRET = ("note", "faces", "score", "detail")


class Secrets:
    def __init__(self, world):
        self._world, self._server, self._markers = world, world.server, world.markers
        # By place, whoever has ever been able to read it; and the places that were once open to all.
        self._ever_read, self._was_public = {}, set()
        self._parents = {}
        self.on_access_changed()

    def on_access_changed(self):
        self._markers.admit_new_readers()
        for place_id in self._server.names:
            readers = self._server.readers(place_id)
            self._ever_read[place_id] = self._ever_read.get(place_id, {GM}) | readers
            if (place := self._server.place(place_id)) and place.parent:
                self._parents[place_id] = (
                    place.parent.id if readers == self._server.readers(place.parent.id) else None
                )
            self._was_public |= {place_id} if len(readers) == len(MEMBERS) else set()

    def allow_reveal(self, member, number):
        """A roll's roller, or a GM, is about to publish it."""
        for entry in self._world.rows.of("entries", "number = ?", number):
            if member in (GM, entry["user_id"]) and entry["visibility"] != "public":
                for marker in self._markers.found_in(entry["note"] or ""):
                    marker.readers |= set(MEMBERS)

    def on_message(self, change, message):
        if change == "delete" or not message["author"]["bot"]:
            return
        place_id, discord = int(message["channel_id"]), self._world.discord
        audience = {message["seen_by"]} if "seen_by" in message else self._server.readers(place_id)
        audience |= {member for member, direct in discord.direct.items() if direct.id == place_id}
        where = f"message {message['id']} in #{self._server.names.get(place_id, 'direct')}"
        self.check_shown(text_of_message(message, discord.channels.files), audience, where)

    def check_shown(self, text, audience, where):
        for marker in self._markers.found_in(text):
            marker.readers |= self._later_readers(marker)
            for member in sorted(audience - marker.readers - {marker.author}):
                origin = f"{NAMES[marker.author]}'s {marker.kind} in #{self._server.names[marker.place_id]}"
                self._fail(
                    member, f"{marker.word}, {origin}, in {where}: {_around(text, marker.word)}", marker.word
                )
        for place_id in sorted(self._ever_read.keys() & set(map(int, _LINKED.findall(text)))):
            for member in sorted(audience - self._ever_read[place_id]):
                name = self._server.names[place_id]
                self._fail(member, f"a link to #{name} in {where}: {_around(text, str(place_id))}")

    def _later_readers(self, marker):
        """A character's secrets go with it to a new player, and a choice opens where it was asked."""
        rows = self._world.rows
        if marker.kind == "confided":
            return {rows.value("SELECT owner_id FROM characters WHERE id = ?", key) for key in marker.about}
        if marker.kind == "sealed" and not rows.of(
            "waits", "group_id = ? AND status = 'open'", *marker.about
        ):
            return self._ever_read[marker.place_id] | {GM}
        return set()

    def check_log(self, member, here, exchange):
        """Hold a page of `/history`, or one of its exports, to what each entry may show to this member."""
        entries = self._world.rows.of("entries")
        secret_origins = {e["origin_id"] for e in entries if e["visibility"] == "secret"} - {None}
        readable = {place_id for place_id in self._server.names if member in self._server.readers(place_id)}
        entries = {entry["number"]: entry for entry in entries}
        for number, shown in _records_in(exchange):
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
            if self._is_closed(entry["channel_id"], readable):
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
                int(_NUMBER.search(field["name"])[0]),
                shown | {"user": re.findall(r"<@\d+>|https://", origin)},
            )
