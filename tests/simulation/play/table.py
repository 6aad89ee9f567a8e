"""The state of play at one step, and choices that fit it: who acts, where, and with which character."""

from functools import cached_property

from tests.simulation.play.hands import Hand
from tests.simulation.server import GM, MEMBERS, PLAYERS

_WRONG_PERSON = 0.04
_TRAITS = {
    "sumnium": ("BAT", "AG", "PER", "CONT", "IMP", "SAFA"),
    "praetoria": ("Dextérité", "Perception"),
    "free": ("Tir", "Chance"),
    "abysses": ("FOR", "FOR", "POU", "Plongée", "Bibliothèque"),
}


class Impossible(Exception):
    """Nothing at the table fits; another action is drawn."""


def game_of(character):
    return character["sheet"]["system"]


def counters_of(character):
    return (character["holdings"] or {}).get("counters", {})


class Table:
    share_of_long_posts = 0.12

    @property
    def may_lose_characters(self):
        return len(self.cast) > 10

    def __init__(self, world):
        self.world, self.chance, self.rows, self.server = world, world.chance, world.rows, world.server

    @cached_property
    def cast(self):
        return {row["id"]: row for row in self.rows.of("characters", "voice_key IS NULL")}

    @cached_property
    def voices(self):
        return {row["id"]: row for row in self.rows.of("characters", "voice_key IS NOT NULL")}

    @cached_property
    def scenes(self):
        return [row for row in self.rows.of("scenes", "open_in") if self.server.place(row["channel_id"])]

    @cached_property
    def waits(self):
        waits = self.rows.of("waits", "status = 'open'")
        return [
            wait
            for wait in waits
            if wait["character_id"] in self.cast and self.server.place(wait["channel_id"])
        ]

    def placed(self, table, condition="1"):
        """The rows of a table that belong to places."""
        return self.rows.of(table, condition)

    def one(self, *choices):
        return self.chance.choice(choices)

    def among(self, choices):
        if not (choices := list(choices)):
            raise Impossible
        return self.chance.choice(choices)

    def some(self, choices, most):
        first = self.among(choices := list(choices))
        others = [choice for choice in choices if choice is not first]
        return [first, *self.chance.sample(others, min(len(others), self.chance.randrange(most)))]

    def often(self, share):
        return self.chance.random() < share

    def maybe(self, share, *choices):
        return self.one(*choices) if self.often(share) else None

    def hand(self, member=None, place_id=None):
        """That member, there if they can be. Now and then it is somebody else."""
        member = self.one(*MEMBERS) if member is None or self.often(_WRONG_PERSON) else member
        return self.exactly(member, place_id)

    def exactly(self, member, place_id=None):
        places = [place.id for place in self.server.places(member)]
        busy = [scene["channel_id"] for scene in self.scenes if scene["channel_id"] in places]
        return Hand(self.world, member, place_id if place_id in places else self.among(places + busy))

    def gm(self, place_id=None):
        return self.hand(self.one(GM, *sorted(self.world.gms())), place_id)

    def player(self):
        return self.hand(self.one(*PLAYERS))

    def playing(self, character, place_id=None):
        return self.hand(character["owner_id"] or character["host_id"] or GM, place_id)

    def characters(self, fits=lambda _character: True, game=None):
        """Those that can act."""
        able = (c for c in self.cast.values() if c["approved"] and c["health"] != 0 and not c["extra_of"])
        return [c for c in able if game in (None, game_of(c)) and fits(c)]

    def hero(self, fits=lambda _character: True, game=None):
        """A player's character, and its player somewhere."""
        hero = self.among(self.characters(lambda c: c["owner_id"] and fits(c), game))
        return hero, self.playing(hero)

    def other(self, character, fits=lambda _character: True):
        return self.among(self.characters(lambda c: c is not character and fits(c), game_of(character)))

    def anybody(self, fits=lambda _character: True):
        return self.among(c for c in self.cast.values() if fits(c))

    def trait(self, character):
        # The panel may install any shipped game.
        return self.one(*(_TRAITS.get(game_of(character)) or character["sheet"].get("traits") or ["FOR"]))

    def difficulty(self, character):
        if game_of(character) == "abysses":
            return self.one("facile", "difficile", "-10")
        return str(self.chance.randint(1, 4) if game_of(character) == "sumnium" else self.one(9, 12, 15))

    def scene(self, fits=lambda _scene: True):
        """An open scene, and whoever runs it."""
        scene = self.among(filter(fits, self.scenes))
        return scene, self.hand(self.one(GM, scene["host_id"] or GM), scene["channel_id"])

    def fighters(self, scene):
        seats = self.rows.raw("SELECT character_id FROM seats WHERE scene_id = ?", scene["id"])
        return [self.cast[key] for (key,) in seats.fetchall()]

    def awaited(self, *kinds):
        """Something that waits, the character that it waits for, and its player."""
        wait = self.among(wait for wait in self.waits if wait["kind"] in kinds)
        character = self.cast[wait["character_id"]]
        place_id = wait["channel_id"] if wait["kind"] == "turn" or self.often(0.8) else None
        return wait, character, self.playing(character, place_id)
