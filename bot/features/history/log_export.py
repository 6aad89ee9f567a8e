"""The log as JSON or CSV files, each whole in itself and small enough to upload."""

import csv
import io
import json
import tempfile
from collections.abc import AsyncIterator, Awaitable, Callable
from dataclasses import replace
from datetime import UTC, datetime
from typing import Any

from bot.core.results import LogLine
from bot.core.transaction import Actor
from bot.features.history.log_pages import LogSelection, read_batch
from bot.runner.services import Services

COLUMNS = (
    *("id", "at", "kind", "character", "trait", "speciality", "dice", "rerolls", "faces", "score"),
    *("difficulty", "outcome", "note", "visibility", "user", "link", "detail", "system"),
)


def as_record(line: LogLine) -> dict[str, Any]:
    """Return a log line as the dictionary that an export holds, with a roll's facts as keys of their own."""
    detail = dict(line.detail)
    record: dict[str, Any] = {
        "id": line.number,
        "at": datetime.fromtimestamp(line.at, UTC).isoformat(),
        "kind": line.kind,
        "character": line.character,
    }
    if line.faces is not None:
        check = detail.pop("check", {})
        record |= {
            "system": check.get("system"),
            "trait": check.get("trait"),
            "speciality": check.get("speciality"),
            "dice": check.get("dice", detail.pop("dice", None)),
            "rerolls": check.get("rerolls", 0),
            "faces": list(line.faces),
            "score": line.score,
            "difficulty": line.difficulty,
            "outcome": line.outcome,
            "note": line.note,
        }
        detail |= {key: check[key] for key in ("mod", "granted", "bonus", "modifiers") if key in check}
    elif line.note:
        record["note"] = line.note
    # A Discord id is text: as a number, JavaScript and spreadsheets would round it.
    user = str(line.user_id) if line.user_id else None
    return record | {"visibility": line.visibility, "user": user, "link": line.link, "detail": detail}


def _cell(value: object) -> object:
    """Return a value for a CSV cell, with an apostrophe before text that would run as a formula."""
    return (
        f"'{value}" if isinstance(value, str) and value.lstrip().startswith(("=", "+", "-", "@")) else value
    )


def _csv_row(cells: list[object]) -> bytes:
    """Return one row of CSV in UTF-8, with semicolons between its cells."""
    text = io.StringIO()
    csv.writer(text, delimiter=";").writerow(cells)
    return text.getvalue().encode()


def _as_csv(line: LogLine) -> bytes:
    """Return a log line as a row of CSV that a spreadsheet reads rightly."""
    record = as_record(line)
    record["at"] = record["at"][:19].replace("T", " ")
    # The faces are in brackets, or a French Excel would read "1 234" as one number.
    record["faces"] = f"[{' '.join(map(str, line.faces))}]" if line.faces else None
    record["user"] = record["user"] and f"<@{record['user']}>"
    record["detail"] = json.dumps(record["detail"], ensure_ascii=False) if record["detail"] else None
    return _csv_row([_cell(record.get(column)) for column in COLUMNS])


def _as_json(line: LogLine) -> bytes:
    """Return a log line as a JSON object, in UTF-8."""
    return json.dumps(as_record(line), ensure_ascii=False).encode()


async def export_parts(
    services: Services,
    actor: Actor,
    scope: LogSelection,
    kind: str,
    limit: int,
    progress: Callable[[float], Awaitable[None]] | None = None,
) -> AsyncIterator[bytes]:
    """Yield the log as files of CSV or JSON, oldest entry first.

    It is read in short batches, and a part fills on disk, so many exports at once take little memory.
    """
    if kind == "csv":
        encode, head, joint, tail = _as_csv, b"\xef\xbb\xbf" + _csv_row(list(COLUMNS)), b"", b""
    else:
        encode, head, joint, tail = _as_json, b"[\n", b",\n", b"\n]\n"
    with tempfile.TemporaryFile() as part:

        def take() -> bytes:
            """Return the file that has been filled so far, and start the next."""
            part.write(tail)
            part.seek(0)
            whole = part.read()
            part.truncate(part.seek(len(head)))
            return whole

        part.write(head)
        after, is_empty = 0, True
        while True:
            lines = (await services.read(replace(actor, reads_in_bulk=True), read_batch, scope, after)).value
            if not (rows := list(map(encode, lines))):
                break
            after = lines[-1].number
            if progress:
                await progress(after / scope.last_number)
            for row in rows:
                if not is_empty and part.tell() + len(joint) + len(row) + len(tail) > limit:
                    yield take()
                    is_empty = True
                part.write(row if is_empty else joint + row)
                is_empty = False
        yield take()
