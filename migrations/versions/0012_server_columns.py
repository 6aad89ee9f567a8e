"""A column for each of a server's twelve notes, and today's shape for what older releases left in a row."""

import json
from collections.abc import Iterator
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0012"
down_revision = "0011"

Json = dict[str, Any]

# For each note that holds a list or a dictionary: its column, and what an empty one holds.
_COLLECTIONS = {
    "absences": ("absences", "{}"),
    "earlier_gm_ids": ("earlier_gm_ids", "[]"),
    "private_ids": ("private_channel_ids", "[]"),
    "chores": ("stored_jobs", "[]"),
    "sold": ("sold_stock", "{}"),
    "rules": ("rule_revisions", "{}"),
    "timed_groups": ("timed_groups", "[]"),
    "flashback_ids": ("flashback_channel_ids", "[]"),
    "unreminded_ids": ("unreminded_ids", "[]"),
}
_COLUMN_OF_NOTE = {note: column for note, (column, _) in _COLLECTIONS.items()} | {
    "world": "world",
    "game": "game_id",
    "may_have_requests": "may_have_requests",
}


def upgrade() -> None:
    _split_server_notes()
    _rename_notes_in_undo_steps()
    op.alter_column("waits", "announced", new_column_name="is_shown")
    op.drop_column("waits", "leased_until")
    op.drop_column("waits", "tries")
    _convert_undo_phrases()
    _convert_unsent_character_posts()
    _convert_unsent_rolls_of_posts()


def _table(name: str) -> sa.Table:
    """Return a table as the database has it now."""
    return sa.Table(name, sa.MetaData(), autoload_with=op.get_bind(), resolve_fks=False)


def _rows_holding(table: sa.Table, column: str, text: str) -> Iterator[tuple[int, Json]]:
    """Yield the id and the JSON of each row whose column holds that text. A damaged row is left as it is."""
    stored = sa.cast(table.c[column], sa.Text)
    for key, value in op.get_bind().execute(sa.select(table.c.id, stored).where(stored.contains(text))).all():
        try:
            data = json.loads(value)
        except ValueError:
            continue
        if isinstance(data, dict):
            yield key, data


def _update(table: sa.Table, key: int, **values: object) -> None:
    op.get_bind().execute(table.update().where(table.c.id == key).values(values))


def _split_server_notes() -> None:
    for column, empty in _COLLECTIONS.values():
        op.add_column("guilds", sa.Column(column, sa.JSON(), nullable=False, server_default=empty))
    op.add_column("guilds", sa.Column("world", sa.JSON(none_as_null=True)))
    op.add_column("guilds", sa.Column("game_id", sa.Text()))
    op.add_column(
        "guilds", sa.Column("may_have_requests", sa.Boolean(), nullable=False, server_default=sa.true())
    )
    guilds = _table("guilds")
    for key, notes in _rows_holding(guilds, "notes", ":"):
        values = {
            column: notes[note] for note, column in _COLUMN_OF_NOTE.items() if notes.get(note) is not None
        }
        if values:
            _update(guilds, key, **values)
    op.drop_column("guilds", "notes")


def _rename_notes_in_undo_steps() -> None:
    """Make the steps that changed a server's note put back its column."""
    steps = _table("undo_steps")
    for key, step in _rows_holding(steps, "data", '"guilds"'):
        for change in step.get("fields") or ():
            if change["table"] == "guilds" and change.get("name", "").startswith("notes."):
                change["name"] = _COLUMN_OF_NOTE[change["name"].removeprefix("notes.")]
        _update(steps, key, data=step)


def _convert_undo_phrases() -> None:
    """Give each kind of undo its own message key, in what a host has asked the other players to agree to."""

    def converted(value: Any) -> Any:
        if isinstance(value, dict) and value.get("key") == "undo-kind":
            return {"key": f"undo-kind-{value['values']['kind']}", "values": {}}
        if isinstance(value, dict):
            return {name: converted(item) for name, item in value.items()}
        return [converted(item) for item in value] if isinstance(value, list) else value

    for table in map(_table, ("waits", "undo_steps", "outbox")):
        for key, data in _rows_holding(table, "data", '"undo-kind"'):
            _update(table, key, data=converted(data))


def _shown(results: list[Json], spoilers: list[int]) -> list[Json]:
    """Return a post's rolls, each with the name of its kind. What could not be rolled is left out."""
    return [
        {"kind": _kind_of(result), "data": result, "spoiler": place in spoilers}
        for place, result in enumerate(results)
        if "why" not in result
    ]


def _kind_of(result: Json) -> str:
    if "attacker" in result:
        return "duelled"
    return "tested" if "roll" in result["roll"] else "free"


def _convert_unsent_character_posts() -> None:
    outbox = _table("outbox")
    for key, post in _rows_holding(outbox, "data", '"rights"'):
        if "results" in post:
            earlier = _shown(post.pop("results"), post.pop("spoilers", []))
            _update(outbox, key, data=post | {"shown": [*earlier, *post.get("shown", ())]})


def _convert_unsent_rolls_of_posts() -> None:
    """Split the one answer to a post into a message for its rolls, and one for each that was not made."""
    outbox, connection = _table("outbox"), op.get_bind()
    others = [column for column in outbox.c if column.name not in ("id", "kind", "data")]
    for key, post in _rows_holding(outbox, "data", '"post_id"'):
        query = sa.select(*others).where(outbox.c.id == key, outbox.c.kind == "post")
        if (row := connection.execute(query).mappings().first()) is None:
            continue
        origin, spoilers = {name: post[name] for name in ("author_id", "post_id")}, post.get("spoilers", [])
        for place, result in enumerate(post["results"]):
            if "why" in result:
                explained = result | {"draft_id": _copy_question(result.get("draft_id"), post["post_id"])}
                explained |= {} if explained["draft_id"] else {"answers": []}
                asked = origin | {"explained": explained, "spoiler": place in spoilers}
                connection.execute(outbox.insert().values({**row, "kind": "post_asked", "data": asked}))
        if shown := _shown(post["results"], spoilers):
            _update(outbox, key, kind="post_played", data=origin | {"shown": shown})
        else:
            connection.execute(outbox.delete().where(outbox.c.id == key))


def _copy_question(draft_id: int | None, post_id: int | None) -> int | None:
    """Return the id of a copy of a question's draft, for today's buttons. Posted ones use the first."""
    drafts, connection = _table("drafts"), op.get_bind()
    if (draft := connection.execute(drafts.select().where(drafts.c.id == draft_id)).first()) is None:
        return None
    data = {"acts": draft.data["answers"], "character_id": None, "post_id": post_id}
    copy = {
        "guild_id": draft.guild_id,
        "user_id": draft.user_id,
        "kind": "bracket",
        "at": draft.at,
        "data": data,
    }
    new_id: int = connection.execute(drafts.insert().values(copy).returning(drafts.c.id)).scalar_one()
    return new_id
