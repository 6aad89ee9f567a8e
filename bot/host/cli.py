"""The `relance` program. Heavy libraries are imported by the subcommands that need them."""

import asyncio
import io
import os
import sys
from collections.abc import Callable
from importlib import metadata, util
from pathlib import Path
from typing import Annotated

import typer

from bot.host import garbage_collector
from bot.host.config import FILE_NAME, Settings, load_settings
from bot.store.failure import Failure
from bot.store.locations import expand_home

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)

ConfigPath = Annotated[
    Path | None, typer.Option("--config", help="The settings file.", show_default=FILE_NAME)
]


def _settings(context: typer.Context, config: Path | None) -> Settings:
    """Return the settings from the `--config` of the subcommand or of the program, or else the usual file."""
    return load_settings(config or context.obj)


@app.callback(invoke_without_command=True)
def start(
    context: typer.Context,
    config: ConfigPath = None,
    version: Annotated[bool, typer.Option("--version", help="Print the version.")] = False,
) -> None:
    """A Discord bot for play-by-post games. Alone, it runs if a token is set, or else opens the demo."""
    context.obj = config
    if version:
        typer.echo(f"relance {metadata.version('relance')}")
        raise typer.Exit
    if context.invoked_subcommand is None:
        if _settings(context, config).token.get_secret_value():
            run(context)
        else:
            demo()


@app.command()
def run(context: typer.Context, config: ConfigPath = None) -> None:
    """Connect to Discord."""
    settings = _settings(context, config)
    if not settings.token.get_secret_value():
        raise Failure("No token is set: run `relance init`, or set DISCORD_TOKEN.")
    from bot.host.serve import serve

    asyncio.run(serve(settings))


@app.command()
def demo(
    port: Annotated[int | None, typer.Option(min=1, max=65535, help="The loopback port.")] = None,
    browser: Annotated[bool, typer.Option(help="Open the page in a browser.")] = True,
    english: Annotated[bool, typer.Option("--english", help="In English, instead of French.")] = False,
) -> None:
    """Open a try-out table in the browser, with no Discord account."""
    if util.find_spec("simcord") is None:
        raise Failure("The demo is not installed: add the `demo` extra, or go live with `relance init`.")
    from bot.host.demo import run_demo

    asyncio.run(run_demo(port, browser, "en" if english else "fr"))


@app.command()
def init(context: typer.Context, config: ConfigPath = None) -> None:
    """Ask for the token and write a config file that only you can read."""
    from bot.host.first_run import initialise

    initialise(expand_home(config or context.obj or FILE_NAME))


@app.command()
def backup(
    context: typer.Context,
    target: Annotated[str | None, typer.Argument(help="A new file, or a folder.")] = None,
    config: ConfigPath = None,
) -> None:
    """Take a consistent copy of the database, even while the bot runs."""
    from bot.host.database_owner import checked_database_url
    from bot.store import backup as backups
    from bot.store.backup_folder import claim_folder
    from bot.store.database import describe_database

    settings = _settings(context, config)
    url = checked_database_url(settings)
    if target is None:
        made = asyncio.run(backups.snapshot(url, claim_folder(url, settings.backups), "manual"))
    elif target.endswith(("/", os.sep)) and not expand_home(target).is_dir():
        # It is not made, as it may be a drive that is not mounted.
        raise Failure(f"There is no folder {target}: create or mount it, or give the name of a new file.")
    else:
        made = backups.backup(url, expand_home(target))
    typer.echo(f"Copied {describe_database(url)}.\nSaved {made}")


@app.command()
def restore(
    context: typer.Context,
    source: Annotated[Path, typer.Argument(help="A backup.")],
    config: ConfigPath = None,
    force: Annotated[bool, typer.Option("--force", help="Accept a backup of another bot.")] = False,
) -> None:
    """Check a backup and put it in place, keeping the database that it replaces."""
    from bot.host.database_owner import checked_database_url
    from bot.store import backup as backups
    from bot.store.backup_folder import claim_folder
    from bot.store.database import describe_database

    settings = _settings(context, config)
    url = checked_database_url(settings)
    folder = claim_folder(url, settings.backups)
    kept = backups.restore(url, expand_home(source), folder, is_forced=force, tell=typer.echo)
    before = f"The database it replaced is kept as {kept}" if kept else "There was no database there."
    typer.echo(f"Restored {source} to {describe_database(url)}. {before}")


@app.command()
def doctor(context: typer.Context, config: ConfigPath = None) -> None:
    """Check the settings, the database, the token, the intents and each server's permissions."""
    from bot.host.doctor import examine

    if not asyncio.run(examine(config or context.obj)):
        raise typer.Exit(1)


@app.command()
def move(
    context: typer.Context,
    url: Annotated[str, typer.Argument(help="sqlite:///new.db, or postgresql://user@host/name.")],
    config: ConfigPath = None,
) -> None:
    """Copy the database to an empty one of either kind, and verify it. The source is left as it is."""
    from bot.host.database_owner import checked_database_url
    from bot.store import move as moving
    from bot.store.backup_folder import claim_folder
    from bot.store.database import UnreadableUrl, describe_database, parse_url

    settings = _settings(context, config)
    source = checked_database_url(settings)
    try:
        target = parse_url(url)
    except UnreadableUrl:
        raise Failure(
            "Give the new database as sqlite:///path/to/relance.db or postgresql://user:password@host/name."
        ) from None
    rows = asyncio.run(
        moving.move(source, target, claim_folder(source, settings.backups), _progress_printer())
    )
    typer.echo(
        f"Copied and verified {rows:,} rows in {describe_database(target)}."
        f" {describe_database(source)} is as it was."
    )
    typer.echo("Now set database_url to the new URL, and start the bot.")
    if target.get_backend_name() != "sqlite" and not target.password and os.environ.get("PGPASSWORD"):
        typer.echo("The bot needs the password too: put it in database_url, or set PGPASSWORD for the bot.")
    typer.echo(
        f"Once it runs well, delete {describe_database(source)}: what members erase from now on stays in it."
    )


def _progress_printer() -> Callable[[str, int, int], None]:
    """Return a function that prints the progress of a move, at each tenth of a stage."""
    shown: set[tuple[str, int]] = set()

    def show(stage: str, done: int, total: int) -> None:
        if (tenth := (stage, 10 * done // total)) not in shown:
            shown.add(tenth)
            typer.echo(f"{stage.capitalize()}: {100 * done // total}% of {total:,} rows")

    return show


def main() -> None:
    """Run the command line. A `Failure` ends it with its message, and no traceback."""
    garbage_collector.collect_less_often()
    for stream in (sys.stdout, sys.stderr):
        # A console may lack a character of the bot's name, or of a path.
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    try:
        app()
    except Failure as failure:
        sys.exit(str(failure))
