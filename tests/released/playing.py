"""What a game's file and a world's file do when they are played, as plain data to compare with a release."""

import json
import re
import tomllib

ROLLED = ("kind", "trait", "speciality", "faces", "score", "difficulty", "outcome")


async def _accepted(t, who, command, **options):
    answer = await t.run(who, command, **options)
    assert not answer.text.startswith("⚠️"), (command, options, answer)
    return answer


async def _rolls(t):
    rolled = (entry for entry in await t.log() if entry.get("faces"))
    return [" ".join(str(entry[key]) for key in ROLLED) for entry in rolled]


async def _exported(t, command, **options):
    return (await t.file((await _accepted(t, t.gm, command, **options)).message)).decode()


async def play_game(t, file, sheet, lines):
    """Import a game, then roll each line with seeded dice and ask for its odds."""
    await _accepted(t, t.gm, "rules import", file=("game.toml", file.read_bytes()))
    await t.paste(t.alice, sheet)
    odds = []
    for line in lines:
        for _ in range(2):
            await _accepted(t, t.alice, "test", aptitude=line)
    for line in lines[:2]:
        odds.append(re.findall(r"[\d,]+ %", (await _accepted(t, t.alice, "odds", aptitude=line)).text))
    read = tomllib.loads(await _exported(t, "rules export"))
    return {"rolls": await _rolls(t), "odds": odds, "file": json.dumps(read, sort_keys=True)}


async def play_world(t, rules, world):
    """Use each thing that the world brings, and note what Maëlle has after each command."""
    states = []
    for who, command, options in (
        (t.gm, "rules import", {"file": ("rules.toml", rules.read_bytes())}),
        (t.gm, "world start", {"name": "Mer", "file": ("world.toml", world.read_bytes())}),
        (t.alice, "shop buy", {"item": "Boussole folle"}),
        (t.alice, "shop buy", {"item": "Grog"}),
        (t.alice, "shop buy", {"item": "Potion"}),
        (t.gm, "damage", {"target": "Maëlle", "amount": 2}),
        (t.alice, "use", {"what": "Grog"}),
        (t.gm, "give", {"characters": "Maëlle", "what": "Appel du vent"}),
        (t.alice, "test", {"aptitude": "CONT diff:4", "using": "Appel du vent"}),
        (t.gm, "effect add", {"target": "Maëlle", "name": "Mal de mer"}),
        (t.alice, "test", {"aptitude": "AG"}),
        (t.alice, "test", {"aptitude": "PER", "using": "Boussole folle"}),
        (t.alice, "test", {"aptitude": "AG"}),
        (t.gm, "world end", {"confirm": True}),
    ):
        await _accepted(t, who, command, **options)
        held = json.loads(await _exported(t, "character export", character="Maëlle"))
        states.append(f"{command}: Santé {held['health']}, {sorted(held['counters'].items())}")
    return {"states": states, "rolls": await _rolls(t)}
