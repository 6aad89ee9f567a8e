"""Which database a host's command acts on."""

import os
import shutil
import sqlite3

import pytest
from typer.testing import CliRunner

from bot.host import cli, config, database_owner, first_run
from bot.host.config import Settings
from bot.store.database import Database, parse_url, sqlite_file
from bot.store.failure import Failure


@pytest.fixture(autouse=True)
def host(monkeypatch, tmp_path):
    """A machine with no settings, whose system folders are in `tmp_path`."""
    for name in [name for name in os.environ if name.startswith(("RELANCE_", "DISCORD_", "XDG_"))]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("HOME", str(tmp_path / "home"))
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(config, "SERVICE_CONFIG", tmp_path / "etc.toml")
    monkeypatch.setattr(database_owner, "SERVICE_DATA", tmp_path / "service")


def run(*arguments):
    result = CliRunner().invoke(cli.app, list(map(str, arguments)))
    return result.output + str(result.exception)


def test_the_services_database_is_found_named_and_left_to_its_user(tmp_path, migrated_file, monkeypatch):
    (tmp_path / "service").mkdir()
    assert "a service keeps its own" in run("restore", migrated_file) and not (tmp_path / "home").exists()

    (tmp_path / "etc.toml").write_text(f'data_dir = "{tmp_path}/service"')
    live = tmp_path / "service/relance.db"
    assert f"Restored {migrated_file} to {live}." in run("restore", migrated_file)
    assert f"Copied {live}." in run("backup") and f"The database {live} answers" in run("doctor")

    held = {file: file.stat().st_mtime_ns for file in live.parent.rglob("*")}
    monkeypatch.setattr(os, "geteuid", lambda: live.stat().st_uid + 1)
    for command in (["restore", migrated_file], ["backup"], ["doctor"], ["move", "sqlite:///new.db"]):
        assert f"{live} belongs to the user" in run(*command)
    assert {file: file.stat().st_mtime_ns for file in live.parent.rglob("*")} == held


def test_a_space_in_the_path_and_a_database_left_at_its_encoded_form(tmp_path):
    meant, encoded = (tmp_path / name / "relance.db" for name in ("my data", "my%20data"))

    def found():
        return sqlite_file(parse_url(Settings(data_dir=meant.parent).database))

    assert found() == meant
    for file in (encoded, meant):
        file.parent.mkdir()
        file.touch()
        assert found() == file


def test_an_old_sqlite_is_refused_at_once(sqlite_url, monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 34, 1))
    with pytest.raises(Failure, match=r"needs 3\.35"):
        Database(sqlite_url)


def test_a_backup_into_a_missing_folder_makes_no_file(tmp_path, migrated_file, monkeypatch):
    monkeypatch.setenv("RELANCE_DATA_DIR", str(shutil.copytree(migrated_file.parent, tmp_path / "data")))
    assert "There is no folder usb/" in run("backup", "usb/") and not (tmp_path / "usb").exists()
    assert "no such user" in run("backup", "~nobody-here/copy.db")
    (tmp_path / "usb").mkdir()
    assert "Saved usb/relance-manual-" in run("backup", "usb/")


def test_init_on_a_full_disk_leaves_no_file(tmp_path, monkeypatch):
    def start():
        result = CliRunner().invoke(cli.app, ["init"], input="a.b.c\n")
        return result.output + str(result.exception)

    def open_on_a_full_disk(descriptor, *_, **__):
        os.close(descriptor)
        raise OSError(28, "No space left on device")

    with monkeypatch.context() as full:
        full.setattr(first_run.os, "fdopen", open_on_a_full_disk)
        assert "No space left" in start() and not (tmp_path / "config.toml").exists()
    assert "Saved config.toml" in start()
