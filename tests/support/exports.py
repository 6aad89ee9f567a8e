"""Tupperbox and PluralKit exports, with the fields that must not be kept."""

import json

PORTRAIT = "https://portraits.example/barman.png?size=256"
PRIVATE = "Texte-intime"


def tupper(name, *brackets, avatar_url=None):
    return {"name": name, "brackets": list(brackets), "avatar_url": avatar_url, "description": PRIVATE}


def member(name, *tags, **fields):
    pairs = [{"prefix": prefix, "suffix": suffix} for prefix, suffix in tags]
    return {"name": name, "display_name": None, "proxy_tags": pairs, "pronouns": PRIVATE} | fields


def tupperbox(*tuppers):
    return json.dumps({"tuppers": tuppers, "groups": [{"name": PRIVATE}]}, ensure_ascii=False)


def pluralkit(*members):
    return json.dumps({"version": 2, "name": PRIVATE, "members": members, "switches": []}, ensure_ascii=False)
