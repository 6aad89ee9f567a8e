"""The messages that the loopback Discord holds, with its rules on nonces and history."""

import json
from itertools import islice

EPHEMERAL = 64
_SHOWN = ("content", "embeds", "components", "flags")


class Channels:
    def __init__(self, ids, author):
        self._ids, self._author = ids, author
        self.messages, self._nonces = {}, {}
        # Channels where the bot lacks Read Message History, which Discord answers with an empty list.
        self.unreadable = set()

    def blank(self, channel_id):
        made = {"id": str(next(self._ids)), "channel_id": str(channel_id), "author": self._author, "type": 0}
        return made | {"content": "", "attachments": [], "embeds": [], "mentions": [], "components": []}

    def post(self, channel_id, body):
        nonce = (channel_id, body["nonce"]) if body.get("enforce_nonce") else None
        if nonce in self._nonces:
            return self._nonces[nonce]
        made = self.blank(channel_id)
        self.messages[made["id"]] = made
        # Only a new message notifies.
        made["pinged"] = [int(user) for user in (body.get("allowed_mentions") or {}).get("users", ())]
        if nonce:
            self._nonces[nonce] = made
        return self.edit(made["id"], body)

    def write(self, channel_id, author, text, message_id=None):
        """A member's post."""
        made = self.blank(channel_id) | {"author": author, "content": text, "pinged": []}
        made["id"] = str(message_id or made["id"])
        self.messages[made["id"]] = made
        return made

    def edit(self, message_id, body):
        if message := self.messages.get(message_id):
            message |= {key: body[key] or type(message.get(key, 0))() for key in _SHOWN if key in body}
        return message

    def public(self, channel_id):
        here = (message for message in self.messages.values() if message["channel_id"] == str(channel_id))
        return [message for message in here if not message.get("flags", 0) & EPHEMERAL]

    def history(self, channel_id, before=None):
        earlier = (
            m for m in reversed(self.public(channel_id)) if before is None or int(m["id"]) < int(before)
        )
        return [] if channel_id in self.unreadable else list(islice(earlier, 100))

    def holding(self, channel_id, text):
        return [m for m in self.public(channel_id) if text in json.dumps(m, ensure_ascii=False)]
