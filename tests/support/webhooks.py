"""The loopback Discord's webhooks, with Discord's rules on names, sizes, threads and their number."""

import re

MOST = 15


def refusal(code, status=400):
    return {"message": "refused", "code": code}, status


class Webhooks:
    def __init__(self, ids, channels, owner):
        self._ids, self._channels, self._owner = ids, channels, owner
        self.hooks = {}
        # By thread, its parent.
        self.parents = {}
        # Rules that Discord has not published.
        self.secretly_forbidden = set()

    def of(self, channel_id):
        return [hook for hook in self.hooks.values() if hook["channel_id"] == str(channel_id)]

    def create(self, channel_id, owner=None):
        if channel_id in self.parents:
            return refusal(50024)
        if len(self.of(channel_id)) >= MOST:
            return refusal(30007)
        hook_id = str(next(self._ids))
        made = {"id": hook_id, "type": 1, "token": f"hook{hook_id}", "channel_id": str(channel_id)}
        self.hooks[hook_id] = made | {"user": owner or self._owner}
        return self.hooks[hook_id], 200

    def target(self, hook_id, query):
        """The channel that a request is for."""
        return int(query.get("thread_id") or self.hooks.get(hook_id, {}).get("channel_id", 0))

    def call(self, method, hook_id, message_id, query, body):
        if (hook := self.hooks.get(hook_id)) is None:
            return refusal(10015, 404)
        channel_id = self.target(hook_id, query)
        if "thread_id" in query and self.parents.get(channel_id) != int(hook["channel_id"]):
            return refusal(10003)
        if len(body.get("content") or "") > 2000:
            return refusal(50035)
        if method == "POST":
            return self._execute(hook, channel_id, body)
        message = self._channels.messages.get(message_id, {})
        if (message.get("webhook_id"), message.get("channel_id")) != (hook_id, str(channel_id)):
            return refusal(10008, 404)
        if method == "DELETE":
            del self._channels.messages[message_id]
            return None, 204
        return self._channels.edit(message_id, body), 200

    def _execute(self, hook, channel_id, body):
        name = body["username"]
        forbidden = re.search("clyde|discord|everyone|here|```", name, re.IGNORECASE)
        if forbidden or not 2 <= len(name) <= 80 or name in self.secretly_forbidden:
            return refusal(50035)
        made = self._channels.post(channel_id, body | {"enforce_nonce": False})
        author = {"id": hook["id"], "username": name, "discriminator": "0000", "avatar": None, "bot": True}
        made |= {"author": author, "webhook_id": hook["id"]}
        return made, 200
