"""Words: a text that the bot has stored stays stored, and comes out whole."""

import json

from tests.simulation.markers import text_of_file

# By table, a row's key and the column that holds members' text.
_COLUMNS = {
    "whispers": ("id", "text"),
    "entries": ("number", "note"),
    "characters": ("id", "sheet"),
    "waits": ("id", "data"),
}
_NAMES = ("name", "hidden")
_TERM = 179 * 86400


class KeptTexts:
    def __init__(self, world):
        self._world, self._held = world, {}
        # The member whose erasure is under way.
        self.leaving = None

    def begin(self):
        """Take the database as it is."""
        self._held = self._read()

    def _read(self):
        rows, held = self._world.rows, {}
        for table, (key, column) in _COLUMNS.items():
            for row in rows.of(table, f"{column} LIKE '%zqx%'"):
                markers = self._world.markers.found_in(json.dumps(row[column]))
                held[table, row[key]] = [marker for marker in markers if marker.kind not in _NAMES], row
        return held

    def check(self):
        earlier, self._held = self._held, self._read()
        for (table, key), (markers, row) in earlier.items():
            present = self._held.get((table, key), ((), None))[0]
            for marker in (m for m in markers if m not in present and not self._may_go(table, row, m)):
                self._world.fail("Words", f"{marker.word} is no longer in {table} {key}", marker.word)

    def _may_go(self, table, row, marker):
        world = self._world
        if self.leaving and self.leaving in (marker.author, row.get("owner_id"), row.get("author_id")):
            return True
        if table == "characters":
            is_gone = not world.rows.of(table, "id = ?", row["id"])
            # A GM may undo an edit, and a player's next one starts from what they last proposed.
            return is_gone or "edit" in marker.about or row["id"] in world.accounts.replaced
        if table == "waits":
            # The rest of a wait's text is in its message, or in the log.
            return marker.kind != "sealed" or world.host.clock() > row["opened_at"] + _TERM
        if table == "entries":
            # The log of an erased character goes with it.
            return self.leaving and not world.rows.of("characters", "id = ?", row["character_id"])
        return world.host.clock() > row["at"] + _TERM

    def check_shown(self, texts, exchange, where):
        """What is asked for whole holds every marker of those texts."""
        if not (exchange.files or exchange.form):
            return
        shown = " ".join((exchange.text, json.dumps(exchange.form), *map(text_of_file, exchange.files)))
        for marker in self._world.markers.found_in(" ".join(texts)):
            if marker.word not in shown:
                self._world.fail("Words", f"{marker.word} is missing from {where}", marker.word)
