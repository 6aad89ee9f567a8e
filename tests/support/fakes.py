import random

from engine.dice.sources import ScriptedDice


class SeededDice:
    def __init__(self, seed=0):
        self._random = random.Random(seed)

    def roll(self, sides):
        return self._random.randint(1, sides)


class LoadedDice(ScriptedDice):
    """Scripted faces first, then seeded ones."""

    def __init__(self):
        super().__init__()
        self._rest = SeededDice()
        self.drawn = 0

    def load(self, faces):
        assert not self.faces, f"faces left over: {self.faces}"
        self.faces.extend(map(int, faces.split()))

    def roll(self, sides):
        self.drawn += 1
        return super().roll(sides) if self.faces else self._rest.roll(sides)


class Clock:
    START = 1_800_000_000

    def __init__(self):
        self.now = self.START

    def __call__(self):
        return self.now

    def advance(self, hours):
        self.now += round(hours * 3600)
