"""The words of Discord's API: requests, refusals, flags and users."""

from dataclasses import dataclass, field

TOKEN = "bG9vcGJhY2s.not-a-real.token"
APPLICATION = 900
EPHEMERAL, LOADING, SILENT = 1 << 6, 1 << 7, 1 << 12
EPOCH_MS = 1_420_070_400_000

_REFUSALS = {
    0: (404, "404: Not Found"),
    10003: (404, "Unknown Channel"),
    10004: (404, "Unknown Guild"),
    10007: (404, "Unknown Member"),
    10008: (404, "Unknown Message"),
    10015: (404, "Unknown Webhook"),
    10062: (404, "Unknown interaction"),
    30007: (400, "Maximum number of webhooks reached (15)"),
    30058: (400, "Maximum number of webhooks per guild reached (1000)"),
    40005: (413, "Request entity too large"),
    40060: (400, "Interaction has already been acknowledged."),
    50001: (403, "Missing Access"),
    50005: (403, "Cannot edit a message authored by another user"),
    50006: (400, "Cannot send an empty message"),
    50007: (403, "Cannot send messages to this user"),
    50008: (400, "Cannot send messages in a non-text channel"),
    50013: (403, "Missing Permissions"),
    50024: (400, "Cannot execute action on this channel type"),
    50027: (401, "Invalid Webhook Token"),
    50035: (400, "Invalid Form Body"),
    50083: (400, "Thread is archived"),
    160002: (403, "Cannot reply without permission to read message history"),
    160005: (403, "Thread is locked"),
    220001: (400, "Webhooks posted to forum channels must have a thread_name or thread_id"),
}


class Refused(Exception):
    """One of Discord's JSON errors, by its code."""

    def __init__(self, code, detail="", status=None):
        usual, words = _REFUSALS[code]
        super().__init__(f"{words}: {detail}" if detail else words)
        self.code, self.status = code, status or usual


class RateLimited(Exception):
    def __init__(self, retry_after):
        self.retry_after = retry_after


@dataclass
class Upload:
    """A file, from the bot or from a member."""

    name: str
    data: bytes = field(repr=False)


@dataclass
class Request:
    method: str
    path: str
    query: dict = field(default_factory=dict)
    body: dict | list = field(default_factory=dict)
    files: list[Upload] = field(default_factory=list)
    authorization: str | None = None


def user(user_id):
    named = {"id": str(user_id), "username": f"user{user_id}", "discriminator": "0", "avatar": None}
    return named | {"bot": user_id == APPLICATION}
