"""A command typed on one line, split into its options as Discord's message box would."""

import re
from collections.abc import Iterator, Mapping
from typing import Any

import simcord
from simcord.interactions import check_options, command_leaves

from bot.i18n import Locale, Markup, join

_INTEGER, _BOOLEAN = 4, 5
_SWITCHES = {"true": True, "false": False}


def command_in(env: simcord.Env, line: str) -> tuple[str, dict[str, Any]] | None:
    """Return the line's command and options, or None if Discord would not run it."""
    if (named := _command_opening(env, line)) is None:
        return None
    name, leaf, rest = named
    try:
        options = _parse_options(_declared_options(leaf), rest)
        check_options(name, leaf, options)
    except (KeyError, ValueError, simcord.SetupError):
        return None
    return name, options


def hint_for(env: simcord.Env, line: str, t: Locale) -> str | None:
    """Return what to mend in a line that names a command and cannot run. Any other line gets None."""
    if (named := _command_opening(env, line)) is None:
        group = next(iter(line.split()), "")
        names = [name for name, _ in _commands(env) if f"/{name}".startswith(f"{group} ")]
        listed = join(", ", (f"`/{name}`" for name in names))
        return t("demo-typed-group", commands=listed) if names else None
    if command_in(env, line):
        return None
    name, leaf, rest = named
    declared = _declared_options(leaf)
    required = [option for option in declared if declared[option].get("required")]
    given = _split_options(declared, rest)
    if missing := [option for option in required if option not in given]:
        usage = " ".join((f"/{name}", *(f"{option}:…" for option in required)))
        return t("demo-typed-missing", option=Markup(missing[0]), usage=Markup(usage))
    return t("demo-typed-invalid", command=Markup(f"`/{name}`"))


def _commands(env: simcord.Env) -> Iterator[tuple[str, dict[str, Any]]]:
    """Yield the full name and the declaration of each of the bot's commands."""
    for root in env.backend.commands[None].values():
        for path, leaf in command_leaves(root):
            yield " ".join(path), leaf


def _command_opening(env: simcord.Env, line: str) -> tuple[str, dict[str, Any], str] | None:
    """Return the name and declaration of the command that opens the line, and the rest of the line."""
    for name, leaf in _commands(env):
        if typed := re.fullmatch(rf"/{re.escape(name)}(\s.*)?", line.strip(), re.DOTALL):
            return name, leaf, typed[1] or ""
    return None


def _declared_options(leaf: Mapping[str, Any]) -> dict[str, Any]:
    """Return the declarations of a command's options, by name."""
    return {option["name"]: option for option in leaf.get("options") or ()}


def _split_options(declared: Mapping[str, Mapping[str, Any]], text: str) -> dict[str, str]:
    """Return the text typed for each option.

    Text before any `name:` goes to the first option that is free.
    """
    leading, *named = re.split(rf"\s({'|'.join(declared) or '(?!)'}):", text)
    given = dict(zip(named[::2], named[1::2], strict=True))
    if leading.strip():
        given[next((name for name in declared if name not in given), "")] = leading
    return {name: value.strip() for name, value in given.items() if value.strip()}


def _parse_options(declared: Mapping[str, Mapping[str, Any]], text: str) -> dict[str, Any]:
    """Return the typed options by name, each converted to its declared type."""
    return {
        name: _convert(declared[name]["type"], value)
        for name, value in _split_options(declared, text).items()
    }


def _convert(kind: int, text: str) -> object:
    """Return a typed text as a value of Discord's option type `kind`."""
    if kind == _BOOLEAN:
        return _SWITCHES[text.lower()]
    return int(text) if kind == _INTEGER else text
