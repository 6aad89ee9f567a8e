"""Settings: `config.toml`, overridden by the environment."""

import os
import sys
import tomllib
from difflib import get_close_matches
from pathlib import Path
from typing import Any, Literal, Self
from urllib.parse import quote

import platformdirs
from pydantic import Field, SecretStr, ValidationError, field_validator, model_validator
from pydantic_settings import BaseSettings, PydanticBaseSettingsSource, SettingsConfigDict, SettingsError

from bot.store.failure import Failure
from bot.store.locations import expand_home, file_named
from engine.errors import Refusal
from engine.sheets.reading.decoding import decode

FILE_NAME = "config.toml"
SERVICE_CONFIG = Path("/etc/relance") / FILE_NAME


class Settings(BaseSettings):
    """The host's settings. config.example.toml explains each one."""

    model_config = SettingsConfigDict(
        env_prefix="RELANCE_",
        env_ignore_empty=True,
        extra="forbid",
        hide_input_in_errors=True,
        enable_decoding=False,
    )

    token: SecretStr = SecretStr("")
    data_dir: Path = Field(default_factory=lambda: platformdirs.user_data_path("relance", appauthor=False))
    database_url: SecretStr = SecretStr("")
    backup_dir: Path | None = None
    daily_backups: bool = True
    # None follows the Message Content switch in Discord's portal.
    inline_rolls: bool | None = None
    shard_count: int | None = Field(default=None, ge=1)
    shard_ids: list[int] | None = None
    privacy_url: str | None = Field(default=None, pattern=r"^https?://[^\s<>]+$", max_length=500)
    log_level: Literal["debug", "info", "warning", "error"] = "info"

    @classmethod
    def settings_customise_sources(
        cls,
        settings_cls: type[BaseSettings],
        init_settings: PydanticBaseSettingsSource,
        env_settings: PydanticBaseSettingsSource,
        dotenv_settings: PydanticBaseSettingsSource,
        file_secret_settings: PydanticBaseSettingsSource,
    ) -> tuple[PydanticBaseSettingsSource, ...]:
        """Return where pydantic reads settings from, the strongest first."""
        # The file's values come in as arguments, and the environment wins over them.
        return env_settings, init_settings

    @field_validator("token", mode="before")
    @classmethod
    def _bare_token(cls, token: object) -> object:
        """Return the token without the spaces, quotes or `Bot ` that may have been pasted with it."""
        return token.strip().strip("\"'").removeprefix("Bot ") if isinstance(token, str) else token

    @field_validator("log_level", mode="before")
    @classmethod
    def _lower_case(cls, level: object) -> object:
        """Return the log level in lower case, so that `INFO` is accepted."""
        return level.strip().lower() if isinstance(level, str) else level

    @field_validator("shard_ids", mode="before")
    @classmethod
    def _split_ids(cls, ids: object) -> object:
        """Return the shard ids of an environment variable, such as `0,1`, as a list."""
        return ids.strip("[] ").split(",") if isinstance(ids, str) else ids

    @model_validator(mode="after")
    def _shards_agree(self) -> Self:
        """Refuse `shard_ids` that do not fit `shard_count`."""
        ids, count = self.shard_ids, self.shard_count or 0
        if ids is not None and not (ids and len(set(ids)) == len(ids) and all(0 <= n < count for n in ids)):
            raise ValueError("shard_ids needs shard_count, and distinct ids from 0 to shard_count - 1")
        return self

    @property
    def database(self) -> str:
        """The database's URL: the configured one, or else that of the SQLite file in `data_dir`."""
        return self.database_url.get_secret_value() or _sqlite_url_of(
            expand_home(self.data_dir) / "relance.db"
        )

    @property
    def backups(self) -> Path:
        """The folder of backups. If several databases share it, all but the first use a subfolder."""
        return expand_home(self.backup_dir or self.data_dir / "backups").absolute()


def _sqlite_url_of(file: Path) -> str:
    """Return the database URL of a SQLite file."""
    # Quoted, as a URL gives `?` and `%` meanings of its own.
    return "sqlite:///" + quote(str(file), safe="/\\:")


def find_config() -> Path | None:
    """Return the working folder's config.toml, else the user's, else the service's."""
    own = platformdirs.user_config_path("relance", appauthor=False) / FILE_NAME
    # Not `Path.exists`, which raises where `sudo -u` leaves us in a folder that is closed to that user.
    return next(filter(os.path.exists, (Path(FILE_NAME), own, SERVICE_CONFIG)), None)


def load_settings(path: Path | None = None) -> Settings:
    """Return the settings of a config file, or else of the usual one, overridden by the environment."""
    path = expand_home(path) if path else find_config()
    values = _read_toml(path) if path else {}
    for key in values.keys() - Settings.model_fields.keys():
        near = get_close_matches(key.lower().removeprefix("discord_"), Settings.model_fields, n=1)
        fix = f"did you mean `{near[0]}`?" if near else "remove it, or see config.example.toml."
        # A long key may be a token pasted in the wrong place.
        raise Failure(f"{path} has an unknown setting `{key if len(key) <= 20 else '…'}`: {fix}")
    _check_variables()
    try:
        settings = Settings(**values)
        if path:
            as_written, settings = settings, Settings(**_with_paths_from(values, path.absolute().parent))
            _require_no_stray_database(path, as_written, settings)
    except ValidationError as error:
        fault = error.errors(include_input=False)[0]
        name = f"`{fault['loc'][0]}`" if fault["loc"] else "A setting"
        where = f"{path} or in the RELANCE_* variables" if path else "the RELANCE_* variables"
        raise Failure(f"{name} is wrong ({fault['msg']}): correct it in {where}.") from None
    except SettingsError:
        raise Failure("A RELANCE_* variable cannot be read: compare it with config.example.toml.") from None
    if token := os.environ.get("DISCORD_TOKEN", "").strip():
        settings.token = SecretStr(str(Settings._bare_token(token)))
    return settings


def _check_variables() -> None:
    """Refuse a misspelt variable. Others only get a warning, as Docker and Kubernetes make up their own."""
    for variable in sorted(os.environ):
        name = variable.lower().removeprefix("relance_")
        if name == variable.lower() or name in Settings.model_fields or name.startswith("test_"):
            continue
        if near := get_close_matches(name.removeprefix("discord_"), Settings.model_fields, n=1, cutoff=0.75):
            raise Failure(f"The variable {variable} is no setting: did you mean RELANCE_{near[0].upper()}?")
        print(
            f"The variable {variable} is no setting, and is ignored: see config.example.toml.",
            file=sys.stderr,
        )


def _with_paths_from(values: dict[str, Any], folder: Path) -> dict[str, Any]:
    """Return a file's values with their relative paths taken from its folder, wherever the bot is run."""
    paths: dict[str, Any] = {
        key: folder / expand_home(values[key]) for key in ("data_dir", "backup_dir") if key in values
    }
    url = values.get("database_url", "")
    if url.startswith("sqlite") and url.partition(":///")[2] not in ("", ":memory:"):
        paths["database_url"] = _sqlite_url_of(file_named(url, folder))
    return values | paths


def _require_no_stray_database(config: Path, as_written: Settings, settings: Settings) -> None:
    """Fail if a relative path also leads to a database from the working folder.

    Before 0.4.0, such a path was taken from the working folder, and the data may still be there.
    """
    if not settings.database.startswith("sqlite"):
        return
    earlier, meant = file_named(as_written.database), file_named(settings.database)
    exists = os.path.isfile
    if not exists(earlier) or (exists(meant) and earlier.samefile(meant)):
        return
    # With a config file of its own, the working folder is another bot's.
    if not (exists(meant) and exists(FILE_NAME)):
        setting = "database_url" if settings.database_url.get_secret_value() else "data_dir"
        raise Failure(
            f"{config} has a relative {setting}, which means {meant}, but there is a database at {earlier},"
            f" where earlier releases looked: write {setting} with the full path of the one that you want."
        )


def _read_toml(path: Path) -> dict[str, Any]:
    """Return the values of a config file, or fail with what is wrong with it."""
    try:
        return tomllib.loads(decode(path.read_bytes()).replace("\r\n", "\n").replace("\r", "\n"))
    except OSError as error:
        raise Failure(
            f"Cannot read {path} ({error.strerror}): check the path, or run `relance init`."
        ) from None
    except Refusal:
        raise Failure(f"{path} is not a text file: save it as plain text, or run `relance init`.") from None
    except tomllib.TOMLDecodeError as error:
        place = str(error).rpartition("(at ")[2].rstrip(")")
        raise Failure(
            f'{path} is not valid TOML at {place}: write each setting once, as name = "text".'
        ) from None
