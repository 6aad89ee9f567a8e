"""The state of play less its secrets. Open play is drawn from it, and so is the same in both twins."""

import math
from functools import cached_property

from tests.simulation.laws.undo import game_time
from tests.simulation.play.hands import Hand
from tests.simulation.play.table import Table
from tests.simulation.server import DENIS

OUTSIDER = DENIS


def _without_secrets(character, now):
    holdings = character["holdings"] or {}
    counters, secret = holdings.get("counters", {}), holdings.get("secret", {})
    seen = {name: counters.get(name, 0) - secret.get(name, 0) for name in sorted({*counters, *secret})}
    # An effect that has run out is stored until another is applied, which may be a secret one.
    running = (effect for effect in holdings.get("effects", ()) if now < (effect.get("until") or math.inf))
    effects = [effect for effect in running if not effect.get("is_secret")]
    return character | {"holdings": {"counters": {k: n for k, n in seen.items() if n}, "effects": effects}}


class PublicTable(Table):
    def is_open(self, place_id):
        return OUTSIDER in self.server.readers(place_id)

    @cached_property
    def cast(self):
        known = self.rows.of("characters", "voice_key IS NULL AND is_hidden IS NOT 1")
        return {row["id"]: _without_secrets(row, game_time(self.world)) for row in known}

    @cached_property
    def scenes(self):
        return [scene for scene in super().scenes if self.is_open(scene["channel_id"])]

    @cached_property
    def waits(self):
        return [wait for wait in super().waits if self.is_open(wait["channel_id"])]

    def placed(self, table, condition="1"):
        return [row for row in self.rows.of(table, condition) if self.is_open(row["channel_id"])]

    def exactly(self, member, place_id=None):
        places = [place.id for place in self.server.places(member) if self.is_open(place.id)]
        return Hand(self.world, member, place_id if place_id in places else self.among(places))
