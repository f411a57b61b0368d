"""What several test modules share."""

from datetime import UTC, datetime
from pathlib import Path

ROOT = Path(__file__).parent.parent
SHARED = ROOT.parent / "shared"
EVIDENCE = {"ref": "minutes", "quote": "Agreed."}


def utc(text):
    return datetime.fromisoformat(text).replace(tzinfo=UTC)


def ids(records):
    return [record.id for record in records]


class Clock:
    """Stands still until it is set."""

    def __init__(self):
        self.now = utc("2026-01-01")

    def __call__(self):
        return self.now

    def set(self, text):
        self.now = utc(text)
