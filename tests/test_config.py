import os
import re
from pathlib import Path

import pytest

from bot.config import Settings, load_settings
from bot.failure import Failure

EXAMPLE = Path(__file__).parents[1] / "config.example.toml"


@pytest.fixture(autouse=True)
def bare_environment(monkeypatch):
    for name in [name for name in os.environ if name.startswith(("RELANCE_", "DISCORD_"))]:
        monkeypatch.delenv(name)


def test_the_example_comments_every_setting_and_is_valid(tmp_path):
    text = EXAMPLE.read_text()
    assert set(re.findall(r"^#.*\n(?:# )?(\w+) = ", text, re.MULTILINE)) == set(Settings.model_fields)
    assert load_settings(EXAMPLE) == Settings()
    (tmp_path / "all.toml").write_text(re.sub(r"(?m)^# (?=\w+ = )", "", text))
    assert load_settings(tmp_path / "all.toml").shard_ids == [0, 1]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_the_environment_overrides_a_file_however_saved(tmp_path, monkeypatch, encoding):
    file = tmp_path / "config.toml"
    file.write_bytes(
        '# Réglages\r\ntoken = "file"\r\nshard_count = 2\r\ninline_rolls = true\r\n'.encode(encoding)
    )
    assert load_settings(file).token.get_secret_value() == "file"
    monkeypatch.setenv("DISCORD_TOKEN", " Bot env ")
    monkeypatch.setenv("RELANCE_SHARD_COUNT", "4")
    settings = load_settings(file)
    assert (settings.token.get_secret_value(), settings.shard_count, settings.inline_rolls) == (
        "env",
        4,
        True,
    )


def test_a_wrong_value_is_named_but_not_shown(tmp_path):
    (tmp_path / "config.toml").write_text('inline_rolls = "hunter2"')
    with pytest.raises(Failure, match="`inline_rolls` is wrong") as failed:
        load_settings(tmp_path / "config.toml")
    assert "hunter2" not in str(failed.value)
