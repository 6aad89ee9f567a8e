"""Balances equal the log, no die is rolled twice, and nothing but an undo takes back an advance."""

from collections import Counter, defaultdict


class Accounts:
    def __init__(self, world):
        self._world, self._rows = world, world.rows
        # By command or post, how many plain rolls it asked for.
        self.rolls_asked = {}
        # The characters whose sheet a member has chosen to replace with an older text.
        self.replaced = set()
        self.begin()

    def begin(self):
        """Take the database as it is, at the start or after a restore."""
        self._faces = dict(self._rows.raw("SELECT number, faces FROM entries"))
        self._drawn, self._bought = Counter(), {}
        self._read_to = self._restored_at = max(self._faces, default=0)

    def on_commit(self, transaction):
        self._drawn.update(transaction.faces)

    def check(self):
        self._check_balances()
        self._check_dice()

    def _check_balances(self):
        logged = defaultdict(Counter)
        for entry in self._rows.of("entries", "kind = 'ledger' AND character_id IS NOT NULL"):
            logged[entry["character_id"]][entry["detail"].get("what", "?")] += entry["detail"]["amount"]
        for character in self._rows.of("characters"):
            held = (character["holdings"] or {}).get("counters", {})
            summed = {what: total for what, total in logged[character["id"]].items() if total}
            if held != summed:
                self._world.fail("Balances", f"{character['name']} holds {held}, and its log says {summed}")

    def _check_dice(self):
        present = dict(self._rows.raw("SELECT number, faces FROM entries"))
        last = max(self._faces, default=0)
        fresh = [number for number in present if number > last]
        # A restore skips the numbers that the replaced database had given.
        first = min(fresh, default=0) if last == self._restored_at else last + 1
        if fresh and max(fresh) - first + 1 != len(fresh):
            self._world.fail("Dice", "the log's numbers have a gap")
        for number in (number for number, faces in self._faces.items() if present.get(number) != faces):
            self._world.fail(
                "Dice", f"entry {number} had {self._faces[number]}, and has {present.get(number)}"
            )
        fresh = self._rows.of("entries", "number > ? AND faces IS NOT NULL", last)
        logged = Counter(face for entry in fresh for face in entry["faces"])
        if logged != self._drawn:
            lost, made_up = dict(self._drawn - logged), dict(logged - self._drawn)
            self._world.fail(
                "Dice", f"faces drawn and never logged: {lost}; logged and never drawn: {made_up}"
            )
        self._faces, self._drawn = present, Counter()
        plain = "SELECT origin_id, count(*) FROM entries WHERE kind IN ('test', 'free') GROUP BY origin_id"
        for origin_id, count in self._rows.raw(plain).fetchall():
            if count > self.rolls_asked.get(origin_id, count):
                self._world.fail(
                    "Dice", f"{origin_id} asked for {self.rolls_asked[origin_id]} rolls, and got {count}"
                )

    def check_advances(self):
        """Members only ever raise a score when they edit a sheet, so a bought one can only stay or rise."""
        fresh = self._rows.of(
            "entries", "number > ? AND kind IN ('advance', 'undo', 'edited', 'approved')", self._read_to
        )
        if not fresh:
            return
        self._read_to = max(entry["number"] for entry in fresh)
        traits = {row["id"]: row["sheet"]["traits"] for row in self._rows.of("characters")}
        for entry in fresh:
            if entry["kind"] == "advance":
                key, changes = entry["character_id"], entry["detail"].get("changes", ())
                bought = {
                    (key, name): int(after) for name, _, after in changes if name in traits.get(key, ())
                }
                self._bought |= bought
                self._world.tally["advances followed"] += len(bought)
            elif entry["kind"] == "undo" and entry["detail"].get("what") in ("advance", "edit", "approval"):
                self._bought = {
                    (c, n): s for (c, n), s in self._bought.items() if traits.get(c, {}).get(n, 0) >= s
                }
        for (key, name), score in self._bought.items():
            if key in traits and key not in self.replaced and traits[key][name] < score:
                self._world.fail(
                    "Undo", f"character {key} bought {name} {score}, and is back at {traits[key][name]}"
                )
