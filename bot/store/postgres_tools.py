"""Running PostgreSQL's client programs."""

import os
import subprocess

from sqlalchemy import URL

from bot.store.failure import Failure

OTHER_CLIENTS = (
    "SELECT count(*) - 1 FROM pg_stat_activity"
    " WHERE datname = current_database() AND backend_type = 'client backend'"
)
# A running bot asks its database something every second, and so is connected again within this long.
RECONNECT_SECONDS = 2.5


def run_tool(url: URL | None, tool: str, *arguments: str) -> str:
    """Run a client program, on the database at `url` if there is one, and return its output."""
    environment = dict(os.environ)
    if url:
        # The password goes by the environment, where other users of the machine cannot list it.
        environment |= {"PGPASSWORD": url.password} if url.password else {}
        address = URL.create("postgresql", url.username, None, url.host, url.port, url.database)
        options = {"sslmode" if key == "ssl" else key: str(value) for key, value in url.query.items()}
        arguments = (f"--dbname={address.update_query_dict(options)}", "--no-password", *arguments)
    try:
        done = subprocess.run(
            [tool, *arguments], env=environment, capture_output=True, text=True, check=False
        )
    except FileNotFoundError:
        raise Failure(f"Backups of PostgreSQL need {tool}: install the PostgreSQL client programs.") from None
    if done.returncode:
        raise Failure(f"{tool} failed ({' '.join(done.stderr.split())[:300]}): mend that and try again.")
    return done.stdout


def run_query(url: URL, query: str) -> str:
    """Return a query's rows, one a line, with `|` between their columns."""
    return run_tool(url, "psql", "-XAtc", query).strip()
