"""Making sure that a host's command acts on the bot's database, and leaves it one that the bot can open."""

import os
from pathlib import Path

from sqlalchemy import URL

from bot.host.config import SERVICE_CONFIG, Settings
from bot.store.database import parse_url, sqlite_file
from bot.store.failure import Failure

SERVICE_DATA = Path("/var/lib/relance")


def checked_database_url(settings: Settings) -> URL:
    """Return the URL of the settings' database.

    Fail if it is another user's, or a service has the real one.
    """
    url = parse_url(settings.database)
    file = sqlite_file(url)
    if file is None or os.name != "posix":
        return url
    is_default = not settings.model_fields_set & {"data_dir", "database_url"}
    if is_default and not os.path.exists(file) and os.path.lexists(SERVICE_DATA):  # noqa: PTH110
        raise Failure(
            f"There is no database at {file}, but a service keeps its own in {SERVICE_DATA}: set"
            f' data_dir = "{SERVICE_DATA}" in {SERVICE_CONFIG}, and run this as the service\'s user.'
        )
    # Not `Path.exists`, which raises inside a folder that is closed to this user.
    nearest = next(place for place in (file, *file.parents) if os.path.exists(place))  # noqa: PTH110
    owner, me = nearest.stat().st_uid, os.geteuid()
    # Anybody may make a database in a shared folder, but root's would be closed to that folder's owner.
    if owner != me and (nearest == file or me == 0 or not os.access(nearest, os.X_OK)):
        name = _owner_name(nearest)
        raise Failure(
            f"The database {file} belongs to the user {name}, and is left as it is: run this as that user,"
            f" with `sudo -u {name}`."
        )
    return url


def _owner_name(owned: Path) -> str:
    """Return the name of a file's owner, as `sudo -u` takes it."""
    try:
        return owned.owner()
    except KeyError:
        return f"'#{owned.stat().st_uid}'"
