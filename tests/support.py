"""What several test modules share."""

import sqlite3
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path
from textwrap import dedent

ROOT = Path(__file__).parent.parent
SHARED = ROOT.parent / "shared"
SCENARIOS = ROOT / "tests/scenarios"
EVIDENCE = {"ref": "minutes", "quote": "Agreed."}


def utc(text):
    return datetime.fromisoformat(text).replace(tzinfo=UTC)


def ids(records):
    return [record.id for record in records]


def execute(tmp_path, statements):
    """On the database of the test's memory, behind the product's back."""
    with closing(sqlite3.connect(tmp_path / "memory" / "ledger.db")) as connection:
        connection.executescript(statements)


class Clock:
    """Stands still until it is set."""

    def __init__(self):
        self.now = utc("2026-01-01")

    def __call__(self):
        return self.now

    def set(self, text):
        self.now = utc(text)


class Files:
    """A folder to sync. `files["a.md"] = text` writes a file, and None deletes it."""

    def __init__(self, path):
        self.path = path
        path.mkdir()

    def __fspath__(self):
        return str(self.path)

    def __setitem__(self, name, text):
        file = self.path / name
        file.parent.mkdir(parents=True, exist_ok=True)
        if text is None:
            file.unlink()
        else:
            file.write_bytes(text if isinstance(text, bytes) else dedent(text).lstrip("\n").encode())


def line_of(record):
    """Of a synced record, in its file."""
    return int(record.evidence.ref.partition("#")[0].rpartition(":")[2])


def standing(memory):
    """What the records in force say."""
    found = [*memory.records(status="approved"), *memory.records(status="noted")]
    return sorted(record.text if record.value is None else f"{record.key}={record.value}" for record in found)
