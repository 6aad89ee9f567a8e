"""Which folder holds a database's backups, and the record of that database which is kept there.

The first database to use the configured folder keeps it. Any other gets a subfolder, so that two bots never
rotate out each other's copies.
"""

import hashlib
import os
import re
from contextlib import suppress
from pathlib import Path

from filelock import FileLock
from pydantic import BaseModel, ValidationError
from sqlalchemy import URL

from bot.store import identity, partial_files
from bot.store.counters import AFTER_A_CRASH, Counters, CounterSkip
from bot.store.database import sqlite_file

_RECORD = ".database.json"


class DatabaseRecord(BaseModel):
    """What is known of a database when it is lost, or when an older copy has taken its place."""

    place: str
    identity: int | None = None
    counters: Counters = {}
    # Whether no process has used the database since these counters were read.
    is_final: bool = False
    # After a restore, the log numbers still to skip once Discord has said which servers the bot is on.
    margin_for_unknown_servers: int = 0

    def counter_skip(self) -> CounterSkip:
        """Return how far to move the counters of an older copy that takes this database's place."""
        if not self.counters:
            return CounterSkip()
        return CounterSkip(self.counters, 0 if self.is_final else AFTER_A_CRASH)


def _location_of(url: URL, folder: Path) -> str:
    """Return the text that names a database.

    A file's is relative to the folder, so both can move together.
    """
    if not (file := sqlite_file(url)):
        return f"postgresql://{url.host or url.query.get('host', '')}:{url.port or 5432}/{url.database}"
    with suppress(ValueError):  # Windows has no path from one drive to another.
        return os.path.relpath(os.path.realpath(file), os.path.realpath(folder))
    return str(file)


def _read_record(folder: Path) -> DatabaseRecord | None:
    """Return the record that a folder holds, or None if it has none that can be read."""
    try:
        return DatabaseRecord.model_validate_json((folder / _RECORD).read_bytes())
    except (OSError, ValidationError):
        return None


def record_of(url: URL, folder: Path) -> DatabaseRecord:
    """Return this database's record, which is blank if the folder holds none."""
    found, blank = _read_record(folder), DatabaseRecord(place=_location_of(url, folder))
    return found if found and found.place == blank.place else blank


def write_record(url: URL, folder: Path, record: DatabaseRecord) -> None:
    """Write the record, as that of the database at `url`."""
    folder.mkdir(parents=True, exist_ok=True)
    with partial_files.writing_atomically(folder / _RECORD) as partial:
        partial.write_text(record.model_copy(update={"place": _location_of(url, folder)}).model_dump_json())


def backup_folder_of(url: URL, configured: Path) -> Path:
    """Return the folder of this database's backups. It changes nothing."""
    folders = [configured]
    with suppress(OSError):
        folders += sorted(found.parent for found in configured.glob(f"*/{_RECORD}"))
    records = {folder: record for folder in folders if (record := _read_record(folder))}
    for folder, record in records.items():
        if record.place == _location_of(url, folder):
            return folder
    file = sqlite_file(url)
    own_identity = file and records and identity.from_file(file)
    for folder, record in records.items():
        # The file was moved or renamed. If the first one is still there, this is a second bot made from it.
        has_left = "://" not in record.place and not os.path.exists(folder / record.place)  # noqa: PTH110
        if own_identity and own_identity == record.identity and has_left:
            return folder
    if configured not in records:
        return configured
    name = re.sub(r"[^\w-]", "_", file.stem if file else str(url.database))[:40]
    return configured / f"{name}-{hashlib.sha256(_location_of(url, configured).encode()).hexdigest()[:8]}"


def claim_folder(url: URL, configured: Path) -> Path:
    """Return the folder of this database's backups, and record that it is this database's."""
    # A folder that cannot be written stops no bot: the first backup says what is wrong with it.
    with suppress(*partial_files.FILE_ERRORS):
        configured.mkdir(parents=True, exist_ok=True)
        with FileLock(configured / ".lock", timeout=10):
            folder = backup_folder_of(url, configured)
            earlier = _read_record(folder)
            if earlier is None or earlier.place != _location_of(url, folder):
                write_record(url, folder, earlier or record_of(url, folder))
    return backup_folder_of(url, configured)


def newest_backup(folder: Path) -> Path | None:
    """Return the latest backup of either kind, but for the databases that a restore set aside."""
    with suppress(OSError):
        copies = (copy for copy in folder.glob("relance-*") if copy.suffix in (".db", ".dump"))
        sound = (copy for copy in copies if not copy.name.startswith("relance-replaced"))
        return max(sound, key=lambda copy: copy.stat().st_mtime, default=None)
    return None
