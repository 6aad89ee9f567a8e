"""The application's commands, which Discord gives back in a form of its own."""

from tests.support.strict import limits
from tests.support.strict.protocol import APPLICATION

_LEFT_OUT_IF_EMPTY = ("required", "autocomplete", "options", "choices", "channel_types")
_DEFAULTS = {"type": 1, "description": "", "default_member_permissions": None, "dm_permission": True}
_DEFAULTS |= {"contexts": None, "integration_types": [0], "nsfw": False}


class Commands:
    def __init__(self, clock):
        self._clock, self._held = clock, {}
        self.overwrites = 0

    def overwrite(self, commands):
        """A command keeps its id for as long as it keeps its name."""
        limits.check_commands(commands)
        self.overwrites += 1
        earlier, self._held = self._held, {}
        for command in commands:
            key, version = (command.get("type", 1), command["name"]), str(self._clock.new_id())
            own = {"id": earlier.get(key, {}).get("id", version), "version": version}
            self._held[key] = _DEFAULTS | command | own | {"application_id": str(APPLICATION)}
        return self.listed(localized=True)

    def listed(self, *, localized=False):
        return [_as_given_back(command, localized) for command in self._held.values()]

    def id_of(self, kind, name):
        return self._held.get((kind, name), {}).get("id", "1")


def _as_given_back(node, localized):
    shown = {key: value for key, value in node.items() if value or key not in _LEFT_OUT_IF_EMPTY}
    for key in ("name", "description") if "description" in node else ("name",):
        wordings = shown.pop(f"{key}_localizations", None)
        shown |= {f"{key}_localizations": wordings or None} if localized else {}
    for key in shown.keys() & {"options", "choices"}:
        shown[key] = [_as_given_back(child, localized) for child in shown[key]]
    return shown
