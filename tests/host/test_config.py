import os
import re
from pathlib import Path

import pytest

from bot.host.config import Settings, load_settings
from bot.store.database import describe_database, parse_url, sqlite_file
from bot.store.failure import Failure

EXAMPLE = Path(__file__).parents[2] / "config.example.toml"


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


@pytest.mark.parametrize(
    ("line", "file"),
    [('data_dir = "data"', "data/relance.db"), ('database_url = "sqlite:///my%20game.db"', "my game.db")],
)
def test_a_relative_path_is_taken_from_the_files_folder(tmp_path, monkeypatch, line, file):
    home, elsewhere = tmp_path / "bot", tmp_path / "elsewhere"
    for folder in (home, elsewhere):
        (folder / "data").mkdir(parents=True)
    (home / "mine.toml").write_text(f'{line}\nbackup_dir = "copies"')
    (home / file).touch()
    for folder, config in ((home, "mine.toml"), (elsewhere, "../bot/mine.toml"), (tmp_path, "bot/mine.toml")):
        monkeypatch.chdir(folder)
        settings = load_settings(Path(config))
        assert sqlite_file(parse_url(settings.database)).samefile(home / file)
        assert settings.backups.resolve() == home / "copies"

    (elsewhere / file).touch()
    monkeypatch.chdir(elsewhere)
    with pytest.raises(Failure, match=f"there is a database at {elsewhere / file}"):
        load_settings(home / "mine.toml")
    # It is then another bot's.
    (elsewhere / "config.toml").touch()
    assert sqlite_file(parse_url(load_settings(home / "mine.toml").database)) == home / file


@pytest.mark.parametrize(
    ("variable", "meant"),
    [
        ("DATADIR", "DATA_DIR"),
        ("DATABASE", "DATABASE_URL"),
        ("DISCORD_TOKEN", "TOKEN"),
        ("BACKUPS_DIR", "BACKUP_DIR"),
    ],
)
def test_a_misspelt_variable_is_refused(monkeypatch, variable, meant):
    monkeypatch.setenv(f"RELANCE_{variable}", "hunter2")
    with pytest.raises(Failure, match=rf"RELANCE_{variable} is no setting: did you mean RELANCE_{meant}\?$"):
        load_settings(EXAMPLE)


def test_a_variable_that_kubernetes_made_up_is_only_named(monkeypatch, capsys):
    monkeypatch.setenv("RELANCE_SERVICE_HOST", "hunter2")
    assert load_settings(EXAMPLE) == Settings()
    assert "RELANCE_SERVICE_HOST is no setting" in capsys.readouterr().err


@pytest.mark.parametrize(
    "line",
    [
        'data_dir = "~nobody-here/a"',
        'backup_dir = "~nobody-here"',
        'database_url = "sqlite:///~nobody-here/a.db"',
    ],
)
def test_an_unknown_users_home_is_named(tmp_path, line):
    (tmp_path / "config.toml").write_text(line)
    with pytest.raises(Failure, match="starts with ~nobody-here, but no such user"):
        load_settings(tmp_path / "config.toml")


@pytest.mark.parametrize("password", ["Sec@ritPart", "a@b@c", "p@ss/word", "p@ss?x=1", "p@ss:word", "a#b"])
@pytest.mark.parametrize("options", ["", "?sslmode=require", "?application_name=bot@home"])
def test_a_password_is_read_whole_and_masked_whole(password, options):
    url = parse_url(f"postgresql://relance:{password}@db.example:5433/table{options}")
    assert url.password == password
    assert describe_database(url) == "postgresql+asyncpg://relance:***@db.example:5433/table"
