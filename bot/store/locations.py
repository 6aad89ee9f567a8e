"""Reading paths and database URLs as a host writes them."""

import os
import re
from pathlib import Path
from urllib.parse import unquote

from bot.store.failure import Failure


def expand_home(path: Path | str) -> Path:
    """Return the path with the home folder in place of a leading `~` or `~name`."""
    try:
        return Path(path).expanduser()
    except RuntimeError:
        raise Failure(
            f"The path {path} starts with {Path(path).parts[0]}, but no such user has a home folder on this"
            " machine: write the path in full."
        ) from None


def with_quoted_password(url: str) -> str:
    """Quote each `@` of a password, or its end would be taken for the host, and shown."""
    # Only the last `@` before the options ends the password.
    address = re.split(r"\?(?=(?:user|password|host|passfile|application_name)=)", url)[0]
    found = re.match(r"(postgres[^:]*://[^:/]*:)(.*)@", address, re.DOTALL)
    return f"{found[1]}{found[2].replace('@', '%40')}{url[found.end(2) :]}" if found else url


def file_named(url: str, folder: Path | None = None) -> Path:
    """Return the file of a SQLite URL. A relative one is in `folder`, or else in the working folder."""
    written = url.partition("://")[2].partition("/")[2].partition("?")[0]
    meant, literal = (
        ((folder or Path()) / expand_home(path)).absolute() for path in (unquote(written), written)
    )
    # Under SQLAlchemy 2.0, earlier releases made their database at the path with `%20` in it.
    return literal if os.path.isfile(literal) and not os.path.isfile(meant) else meant  # noqa: PTH113
