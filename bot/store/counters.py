"""The counters behind ids and log numbers, which must never go back.

Posted buttons hold ids. If a restored database gave one out again, an old button would act on something new.
The SQL here is plain text that runs on every released schema, through SQLAlchemy, sqlite3 or psql.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from bot.store.tables import Base

# By name, the last number given out: a table's name for its ids, and a server's id for its log.
Counters = dict[str, int]

_TABLES = sorted(
    name for name, table in Base.metadata.tables.items() if table.dialect_options["sqlite"]["autoincrement"]
)
# What may have been given out in the seconds since counters were noted, or in the days since a backup.
AFTER_A_CRASH, WHEN_UNKNOWN = 1_000, 10_000
# Ids are shared by all servers, so they go faster than one server's log.
_IDS_PER_LOG_NUMBER = 10

# The time that a restore gives to each row of the outbox, by which the bot knows to delete nothing for it.
RESTORED_AT = 0
MARK_OUTBOX_RESTORED = (
    f"UPDATE outbox SET at = {RESTORED_AT}, leased_until = 0",
    "DELETE FROM outbox WHERE kind = 'stale'",
)


def counters_query(*, is_sqlite: bool, with_servers_left: bool = True) -> str:
    """Return the query whose rows are the counters' names and values."""
    ids = (
        "SELECT name, seq FROM sqlite_sequence"
        if is_sqlite
        else "SELECT replace(sequencename::text, '_id_seq', ''), coalesce(last_value, 0) FROM pg_sequences"
        " WHERE schemaname = current_schema() AND sequencename LIKE '%_id_seq'"
    )
    logs = "SELECT CAST(id AS TEXT), last_number FROM guilds"
    return f"{ids} UNION ALL {logs}" + ("" if with_servers_left else " WHERE left_at IS NULL")


def went_back(earlier: Mapping[str, int], now: Mapping[str, int]) -> bool:
    """Return whether any counter is lower now than it was earlier."""
    return any(now.get(name, 0) < value for name, value in earlier.items())


def highest(*readings: Mapping[str, int]) -> Counters:
    """Return each counter's highest value among several readings."""
    names = {name for reading in readings for name in reading}
    return {name: max(reading.get(name, 0) for reading in readings) for name in sorted(names)}


@dataclass(frozen=True, slots=True)
class CounterSkip:
    """How far to move an older database's counters: to those `known`, then by a margin for the unknown."""

    known: Mapping[str, int] = field(default_factory=dict)
    margin: int = WHEN_UNKNOWN

    def statements(self, *, is_sqlite: bool) -> Iterator[str]:
        """Yield the SQL statements that move the counters forward."""
        for table in _TABLES:
            least, margin = self.known.get(table, 0), self.margin * _IDS_PER_LOG_NUMBER
            if is_sqlite:
                yield (
                    f"INSERT INTO sqlite_sequence SELECT '{table}', 0"
                    f" WHERE '{table}' NOT IN (SELECT name FROM sqlite_sequence)"
                )
                yield f"UPDATE sqlite_sequence SET seq = max(seq, {least}) + {margin} WHERE name = '{table}'"
            else:
                last = f"greatest(pg_sequence_last_value(oid), {least}) + {margin}"
                yield (
                    f"SELECT setval(oid, {last}) FROM pg_class"
                    f" WHERE oid = to_regclass('{table}_id_seq') AND {last} > 0"
                )
        # A server that the older database never knew gets its row, with the first schema's defaults.
        logs = [(int(name), number) for name, number in self.known.items() if name.isdecimal() and number]
        for guild_id, number in logs:
            yield (
                "INSERT INTO guilds"
                " (id, language, clock, clock_offset, damage, deadline_hours, blocks, last_number, welcomed)"
                f" VALUES ({guild_id}, 'fr', 'real', 0, 'weapon', 48, false, {number}, false)"
                f" ON CONFLICT (id) DO UPDATE SET last_number = {number} WHERE guilds.last_number < {number}"
            )
        yield f"UPDATE guilds SET last_number = last_number + {self.margin}"

    def targets(self) -> Counters:
        """Return the least that each known counter is afterwards."""
        return {
            name: value + self.margin * (1 if name.isdecimal() else _IDS_PER_LOG_NUMBER)
            for name, value in self.known.items()
            if value
        }
