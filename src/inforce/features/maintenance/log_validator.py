"""Checks that the events of an imported log make sense, since whoever forges a file can compute its hashes."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from functools import lru_cache
from typing import Any, NamedTuple

from msgspec import Struct
from msgspec.structs import astuple

from inforce.core.content import Content, validate_content, validate_membership
from inforce.core.enums import Kind, Status
from inforce.core.errors import InforceError
from inforce.core.events import Added, Approved, Erased, Event, PolicySet, Renamed, Reported, TransactionStamp
from inforce.core.input_limits import KEY_CHARACTERS, excerpt, validate_name, validate_text
from inforce.core.names import parse_actor, subject_of
from inforce.core.policy import Policy
from inforce.core.record import Evidence
from inforce.core.scope import canonical_scope, parse_scope, scope_as_text
from inforce.core.time import next_recorded, parse_instant
from inforce.core.value import validate_value
from inforce.ledger.log import EventAddress, LoggedEvent, SealChecker
from inforce.validation.patterns import validate_patterns
from inforce.validation.policy import read_policy, settings_of

_INITIAL_STATUSES = (Status.PENDING, Status.NOTED, Status.APPROVED, Status.REJECTED)

RECORD_TABLE = (
    "CREATE TABLE record (id TEXT PRIMARY KEY, approved INTEGER, erased INTEGER, keyed INTEGER) WITHOUT ROWID"
)


class InvalidLog(Exception):
    """A line of an export that is well formed, but that no real log could hold."""

    def __init__(self, line: int, cause: str) -> None:
        self.line, self.cause = line, cause


class RecordCounts(NamedTuple):
    """How many records a log holds, and how many of them were approved. Erased ones do not count."""

    records: int
    approved: int


class LogValidator:
    """Validates a log, event by event, and collects its last policy and the ids of its records.

    The ids are kept in `tables`, which has the `RECORD_TABLE`.
    """

    def __init__(self, tables: sqlite3.Connection) -> None:
        self._tables = tables
        self.policy: Policy | None = None
        self._version = 0
        self._awaited: dict[str, int] = {}  # The ids that were named before they were added, each with its line.
        self._seals = SealChecker()
        self._first_lines: list[int] = []  # By position, the line number of the transaction's first event.
        self._last: datetime | None = None  # When the latest transaction was recorded.

    def transaction(self, stamp: TransactionStamp, verb: str, line: int) -> None:
        with _blaming_line("The transaction", line):
            _check_time(stamp.recorded)
            if stamp.recorded != next_recorded(stamp.recorded, self._last):
                raise ValueError("is no later than the one before it")
            _check_actor(stamp.actor)
            validate_name(verb)
        self._last = stamp.recorded if stamp.position else None  # Setting up a namespace does not move its clock.

    def event(self, logged: LoggedEvent, address: EventAddress, is_alone: bool, line: int) -> None:
        with _blaming_line("The event", line):
            if isinstance(logged.event, Erased) and not is_alone:
                raise ValueError("is an erasure, which must be alone in its transaction")
            self._event(logged)
        self._seals.see(address, logged)
        if not address.step:
            self._first_lines.append(line)
        for id in _linked_ids(logged.event):
            if not self._knows(id):
                self._awaited.setdefault(id, line)

    def end_transaction(self) -> None:
        """The rows of one import may name each other in any order, so an id is missed only at the end."""
        for id, line in self._awaited.items():
            raise InvalidLog(line, f"The event names {excerpt(id)}, and no record has that id")

    def counts(self) -> RecordCounts:
        query = "SELECT count(*), coalesce(sum(approved), 0) FROM record WHERE NOT erased"
        return RecordCounts(*self._tables.execute(query).fetchone())

    def finish(self) -> None:
        if place := self._seals.first_broken():
            line = self._first_lines[min(max(place.position, 0), len(self._first_lines) - 1)] + place.step
            raise InvalidLog(line, "The event was not erased, or is not what its erasure left of it")

    def _knows(self, id: str) -> bool:
        return self._tables.execute("SELECT 1 FROM record WHERE id = ?", [id]).fetchone() is not None

    def _event(self, logged: LoggedEvent) -> None:
        event = logged.event
        _check_parts(event)
        if logged.is_remnant and isinstance(event, (PolicySet, Erased)):
            raise ValueError("has a seal where it needs a salt")
        if isinstance(event, PolicySet):
            if event.version != self._version + 1:
                raise ValueError(f"sets version {event.version} of the policy, where {self._version + 1} is due")
            _check_policy(event.policy)
            self._version, self.policy = event.version, event.policy
            return
        if self.policy is None or self._last is None:
            raise ValueError("is about a record, but position 0 must hold the first policy and nothing else")
        if isinstance(event, Reported):
            return
        if isinstance(event, Added):
            if self._knows(event.id):
                raise ValueError(f"adds {excerpt(event.id)} a second time")
            _check_added(event, logged.is_remnant)
            keyed = event.content.subject is not None and not event.content.is_membership
            row = [event.id, event.status is Status.APPROVED, keyed]
            self._tables.execute("INSERT INTO record VALUES (?, ?, 0, ?)", row)
            self._awaited.pop(event.id, None)
        elif not self._knows(event.id):
            raise ValueError(f"is about {excerpt(event.id)}, and no record has that id")
        if isinstance(event, Renamed):
            self._check_renamed(event, logged.is_remnant)
        elif isinstance(event, Erased):
            self._tables.execute("UPDATE record SET erased = 1 WHERE id = ?", [event.id])
        elif isinstance(event, Approved):
            self._tables.execute("UPDATE record SET approved = 1 WHERE id = ?", [event.id])

    def _check_renamed(self, event: Renamed, is_remnant: bool) -> None:
        if not self._tables.execute("SELECT keyed FROM record WHERE id = ?", [event.id]).fetchone()[0]:
            raise ValueError(f"renames {excerpt(event.id)}, which has no key")
        if not is_remnant and event.subject != _subject_of(event.key):
            raise ValueError("has a `subject` that is not its key")


@contextmanager
def _blaming_line(what: str, line: int) -> Iterator[None]:
    """Turns a failed check into an `InvalidLog` that names the line."""
    try:
        yield
    except ValueError as fault:
        raise InvalidLog(line, f"{what} {fault}") from None
    except InforceError as error:
        raise InvalidLog(line, f"{what} makes no sense. {str(error).rstrip('.')}") from None


def _linked_ids(event: Event) -> tuple[str, ...]:
    if isinstance(event, Added):
        content = event.content
        until = content.elevation and content.elevation.until
        return *content.supersedes, *content.derived_from, *([until] if until else [])
    return event.supersedes if isinstance(event, Approved) else ()


def _check_parts(part: Any) -> None:
    """Checks every text and time within an event, whatever its kind."""
    if type(part) is str:
        _checked("a text", validate_text, part)
    elif isinstance(part, datetime):
        _check_time(part)
    elif isinstance(part, Evidence):
        _check_parts((part.ref, part.quote))
    elif isinstance(part, dict):
        _check_parts((*part, *part.values()))
    elif isinstance(part, (Struct, tuple, frozenset)):  # Lists occur only in values, which `validate_value` checks.
        for inner in filter(None, astuple(part) if isinstance(part, Struct) else part):
            _check_parts(inner)


def _checked(what: str, check: Any, *arguments: object) -> Any:
    try:
        return check(*arguments)
    except ValueError as fault:
        raise ValueError(f"has {what} that {fault}") from None


def _check_time(time: datetime) -> None:
    if time.tzinfo is None or time.utcoffset():
        raise ValueError(f"has the time {time.isoformat()}, which is not in UTC")
    if parse_instant(time, UTC) != time:
        raise ValueError(f"has the time {time.isoformat()}, which is too near an end of the calendar")


@lru_cache(maxsize=1024)
def _check_actor(actor: str) -> None:
    # An agent under another spelling would pass for a person.
    if parse_actor(actor) != actor:
        raise ValueError(f"has the actor {excerpt(actor)}, which the ledger spells {excerpt(parse_actor(actor))}")


def _check_policy(policy: Policy) -> None:
    if read_policy(settings_of(policy)).timezone != policy.timezone:
        raise ValueError(f"has {excerpt(policy.timezone)}, which is not a time zone")
    if not all(0 <= threshold <= 1 for threshold in astuple(policy.thresholds)):
        raise ValueError("has a threshold that is not from 0 to 1")


def _check_added(event: Added, is_remnant: bool) -> None:
    content = event.content
    if event.status not in _INITIAL_STATUSES:
        raise ValueError(f"adds a record as {event.status}, which none can be on arrival")
    if _checked("an id", validate_name, content.id) != content.id:
        raise ValueError("has an id with spaces around it")
    if content.id in content.supersedes:
        raise ValueError("adds a record that supersedes itself")
    if not 0 <= content.confidence <= 1:
        raise ValueError("has a confidence that is not from 0 to 1")
    _checked("a value", validate_value, content.value)
    if not is_remnant:
        _check_statement(content)


def _subject_of(key: str | None) -> str:
    return subject_of(_checked("a key", validate_name, key, KEY_CHARACTERS))


def _check_statement(content: Content) -> None:
    validate_content(content)
    validate_patterns(content)
    subject = None if content.key is None else _subject_of(content.key)
    scope = _checked("a scope", parse_scope, content.scope)
    if content.is_membership != bool(content.within):
        raise ValueError("has a `within` that does not fit its kind")
    if content.within:
        subject = validate_membership(scope, _checked("a group", parse_scope, content.within))
    names = sorted(name for name, _ in content.where)
    readings = canonical_scope(scope) | scope_as_text(scope)  # Version 1 had no ranges or lists.
    if subject != content.subject or not content.where <= readings or names != sorted(scope):
        raise ValueError("has a `subject` or `where` that is not its key or scope")
    if (content.kind is Kind.ELEVATION) != (content.elevation is not None):
        raise ValueError("has an `elevation` that does not fit its kind")
