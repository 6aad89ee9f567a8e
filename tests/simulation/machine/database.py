"""The bot's database from outside: its rows by SQL, and its transactions by SQLite's own trace."""

import json
import sqlite3
from contextlib import suppress
from dataclasses import dataclass, field
from functools import lru_cache
from weakref import WeakSet

_connect = sqlite3.connect


class Severable(sqlite3.Connection):
    """A connection that can end as its process would: `close` alone keeps its locks while a cursor lives."""

    def __init__(self, *args, **options):
        super().__init__(*args, **options)
        self._cursors = WeakSet()

    def cursor(self, *args):
        self._cursors.add(cursor := super().cursor(*args))
        return cursor

    def execute(self, *args):
        return self.cursor().execute(*args)

    def sever(self):
        with suppress(sqlite3.ProgrammingError):  # It is closed already.
            self.set_trace_callback(None)
            for cursor in self._cursors:
                cursor.close()
            self.rollback()
            self.close()


class Rows:
    def __init__(self, file):
        self._file, self._connection, self._json_columns = file, None, None

    def close(self):
        if self._connection:
            self._connection.close()
            self._connection = None

    def raw(self, sql, *values):
        self._connection = self._connection or _connect(self._file, isolation_level=None)
        return self._connection.execute(sql, values)

    def value(self, sql, *values):
        return next(iter(self.raw(sql, *values).fetchall()), [None])[0]

    def tables(self):
        listed = self.raw("SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite%'")
        return [name for (name,) in listed]

    def of(self, table, condition="1", *values):
        """Its rows as dictionaries, with their JSON read. That JSON is shared, and must not be changed."""
        self._json_columns = self._json_columns or {
            name: [row[1] for row in self.raw(f"PRAGMA table_info({name})") if row[2] == "JSON"]
            for name in self.tables()
        }
        cursor = self.raw(f"SELECT * FROM {table} WHERE {condition}", *values)
        names = [column[0] for column in cursor.description]
        rows = [dict(zip(names, row, strict=True)) for row in cursor]
        for row in rows:
            row |= {name: _parsed(row[name]) for name in self._json_columns[table] if row[name]}
        return rows


@lru_cache(maxsize=4096)
def _parsed(text):
    try:
        return json.loads(text)
    except ValueError:
        return text


@dataclass
class Transaction:
    """One use case's work, whether it has a commit of its own or shares one."""

    statements: int = 0
    rows_read: int = 0
    # How long it held the right to write, on the virtual clock, which moves only while it waits.
    seconds: float = 0
    writes: list = field(default_factory=list)
    faces: list = field(default_factory=list)


class Tracer:
    """Follows one connection. `on_end` gets each `Transaction`, and `on_commit` those that last."""

    def __init__(self, on_end, on_commit, clock):
        self._clock, self._began_at = clock, 0
        self._on_end, self._on_commit = on_end, on_commit
        self.current, self._released, self._depth = Transaction(), [], 0
        self.is_writing = False

    def __call__(self, sql):
        verb = sql[:6]
        if verb == "SAVEPO":
            self._depth += 1
        elif verb == "RELEAS":
            self._depth -= 1
            if not self._depth:
                self._released.append(self._end())
        elif sql.startswith("ROLLBACK TO"):
            if self._depth == 1:
                self._end()
        elif verb in ("COMMIT", "ROLLBA"):
            self.current.seconds = (self._clock() - self._began_at) * self.is_writing
            ended, self._released = [*self._released, self._end()], []
            self._depth, self.is_writing = 0, False
            for transaction in ended if verb == "COMMIT" else ():
                self._on_commit(transaction)
        elif verb == "BEGIN ":
            self.is_writing, self._began_at = "IMMEDIATE" in sql, self._clock()
        else:
            self.current.statements += 1
            if verb in ("INSERT", "UPDATE"):
                self.current.writes.append(sql)

    def count_row(self, _cursor, row):
        """Serve as the connection's row factory."""
        self.current.rows_read += 1
        return row

    def _end(self):
        ended, self.current = self.current, Transaction()
        self._on_end(ended)
        return ended
