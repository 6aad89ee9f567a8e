"""A fight whose few characters are tied up in everything at once, and each command undone from there."""

from contextlib import suppress
from functools import cached_property, partial

from tests.simulation.play.commands import USES
from tests.simulation.play.table import Impossible, Table
from tests.simulation.server import GM

_TRIED = 26
# These reach the most of a scene, and are tried each time.
_ALWAYS = (
    *("scene end", "scene add", "scene remove", "scene next", "character delete", "character transfer"),
    *("damage", "time", "answer", "effect add", "effect remove"),
)


class _Fight(Table):
    """The table, as if it had nothing but these characters and this place."""

    may_lose_characters = True

    def __init__(self, world, ids, place_id):
        super().__init__(world)
        self._ids, self._place_id = ids, place_id

    @cached_property
    def cast(self):
        return {key: character for key, character in super().cast.items() if key in self._ids}

    @cached_property
    def scenes(self):
        return [scene for scene in super().scenes if scene["channel_id"] == self._place_id]

    def fighters(self, scene):
        seats = self.rows.of("seats", "scene_id = ?", scene["id"])
        return [self.cast[seat["character_id"]] for seat in seats if seat["character_id"] in self.cast]

    def exactly(self, member, place_id=None):
        return super().exactly(member, self._place_id)


async def _tie_up(director, gm, cast, guard):
    """Give them goods, wounds, effects, orders, a mission and things to answer."""
    table, step = director.table(), director.step
    names = [character["name"] for character in cast]
    everybody, (first, second, *_) = ", ".join(names), table.chance.sample(cast, len(cast))
    commands = [
        ("npc", {"name": guard, "stats": "BAT 3", "game": "sumnium"}),
        ("give", {"characters": everybody, "what": "40 xp, 150 Pièces, 2 Potion, Gilet, Boule de feu"}),
        ("give", {"characters": everybody, "what": "7 Pièces, Potion", "secret": True}),
        ("damage", {"target": second["name"], "amount": 2}),
        ("story open", {"title": gm.marker("title"), "places": 4, "reward": "5 xp", "characters": everybody}),
        ("initiative", {"characters": f"{everybody}, {guard}", "replace": True}),
        *(
            ("effect add", {"target": everybody, "name": name, "dice": -1, "lasts": lasts, "secret": secret})
            for name, lasts, secret in (
                ("Trempé", "scene", None),
                ("Ivre", "1 round", table.maybe(0.3, True)),
            )
        ),
        ("effect add", {"target": first["name"], "name": "Gelé", "dice": -1, "lasts": "2 jets"}),
        ("orders", {"character": second["name"], "aptitude": "BAT", "targets": guard, "when": "deadline"}),
        ("ask", {"aptitude": "PER", "characters": everybody, **table.one({"diff": "2"}, {"goal": "5"})}),
        ("choose", {"question": gm.marker("note"), "characters": everybody}),
    ]
    for name, options in commands:
        await step(gm.command(name, **options))
    for attacker, target in ((first, second), (second, first)):
        hand = table.exactly(attacker["owner_id"], gm.channel_id)
        await step(hand.command("oppose", aptitude="BAT", character=attacker["name"], target=target["name"]))


async def undo_everything(director):
    world, table = director.world, director.table()
    free = table.characters(lambda c: c["owner_id"] and not c["held"], "sumnium")
    if len(free) < 2:
        raise Impossible
    cast, gm = (
        table.chance.sample(free, min(max(len(free) - 1, 2), 3)),
        table.exactly(GM, table.server.square.id),
    )
    guard = f"Garde{gm.marker('name')}"
    async with world.calm():
        await _tie_up(director, gm, cast, guard)
    onlookers = [character for character in free if character not in cast][:1]
    ids = {c["id"] for c in (*cast, *onlookers, *world.rows.of("characters", "name = ?", guard))}
    others = [name for name, use in USES.items() if use.undone_for and name not in _ALWAYS]
    tried = [*_ALWAYS, *table.chance.sample(others, _TRIED - len(_ALWAYS))]
    for name in table.chance.sample(tried, len(tried)):
        with suppress(Impossible):
            await director.try_undo(name, partial(_choose, name, ids, gm.channel_id))
        if table.often(0.2):
            await director.step(gm.command("scene next"))
    await director.step(gm.command("scene end"))


def _choose(name, ids, place_id, table):
    return USES[name].choose(_Fight(table.world, ids, place_id))
