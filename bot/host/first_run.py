"""`relance init`: from nothing to a config file."""

import json
import os
import sys
from pathlib import Path

import typer

from bot.store.failure import Failure

_STEPS = """\
Relance needs a bot token from Discord:

  1. Open https://discord.com/developers/applications and press New Application.
  2. On its Bot page, press Reset Token and copy the token.
  3. Paste it here. It is not shown, and it is saved where only you can read it.
"""


def initialise(path: Path) -> None:
    """Ask for the bot's token, and write it to a new config file."""
    if path.exists():
        raise Failure(
            f"{path} exists already and is left as it is: edit it, or remove it and run this again."
        )
    typer.echo(_STEPS)
    token = (typer.prompt("Token", hide_input=True) if sys.stdin.isatty() else sys.stdin.readline()).strip()
    if token.count(".") != 2 or not token.isascii() or " " in token:
        raise Failure(
            "That is not a bot token, which has three parts joined by dots: copy it from the Bot page."
        )
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        _write_new(path, f"# The other settings are in config.example.toml.\ntoken = {json.dumps(token)}\n")
    except OSError as error:
        raise Failure(
            f"Cannot write {path} ({error.strerror}): make room there, or choose another place with --config."
        ) from None
    typer.echo(f"Saved {path}. `relance run --config {path}` starts the bot and prints its invite link.")


def _write_new(path: Path, text: str) -> None:
    """Write a private file, or leave none: a partial one would stop the next try."""
    descriptor = os.open(path, os.O_WRONLY | os.O_CREAT | os.O_EXCL, 0o600)
    try:
        with os.fdopen(descriptor, "w", encoding="utf-8") as file:
            file.write(text)
    except BaseException:
        path.unlink()
        raise
