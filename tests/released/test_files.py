"""Game and world files keep their meaning.

Beside each file, its JSON holds what the release itself made of it with the same dice. Never edit either.
"""

import json
from pathlib import Path

import pytest

from tests.released.playing import play_game, play_world

_FOLDER = Path(__file__).with_name("files-18c915a")


@pytest.mark.parametrize("file", sorted(_FOLDER.glob("game-*.toml")), ids=lambda file: file.stem)
async def test_a_game_file_gives_the_same_rolls_outcomes_and_odds(empty, file):
    pinned = json.loads(file.with_suffix(".json").read_bytes())
    assert await play_game(empty, file, pinned["sheet"], pinned["lines"]) == pinned["played"]


async def test_a_world_file_brings_and_takes_the_same_things(t):
    played = await play_world(t, _FOLDER / "rules.toml", _FOLDER / "world.toml")
    assert played == json.loads((_FOLDER / "world.json").read_bytes())
