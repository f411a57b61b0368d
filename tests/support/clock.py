"""A clock that tests set, and a short way to write an instant."""

from datetime import UTC, datetime


def utc(text):
    return datetime.fromisoformat(text).replace(tzinfo=UTC)


class Clock:
    """Stands still until it is set."""

    def __init__(self):
        self.now = utc("2026-01-01")

    def __call__(self):
        return self.now

    def set(self, text):
        self.now = utc(text)
