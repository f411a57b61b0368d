"""Whether a log makes sense. Hashes cannot tell, because whoever writes a file can work them out."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import UTC, datetime
from functools import lru_cache
from typing import Any

from msgspec import Struct
from msgspec.structs import astuple

from inforce.core.content import Content, check_sense
from inforce.core.errors import InforceError
from inforce.core.events import Added, Approved, Erased, Event, PolicySet, Reported, Stamp
from inforce.core.limits import KEY_CHARACTERS, checked_name, checked_text, excerpt
from inforce.core.moments import instant, next_recorded
from inforce.core.names import actor_named, subject_of
from inforce.core.policy import Policy
from inforce.core.record import Evidence
from inforce.core.scope import read_scope, where_of
from inforce.core.terms import Kind, Status
from inforce.core.value import checked_value
from inforce.intake.policy_file import read_policy, settings_of
from inforce.ledger.chain import Logged, Place, Seals

_ON_ARRIVAL = (Status.PENDING, Status.NOTED, Status.APPROVED, Status.REJECTED)


class Senseless(Exception):
    def __init__(self, line: int, cause: str) -> None:
        self.line, self.cause = line, cause


class Vetting:
    """Is shown a log in order, and sums it up. `records` and `approved` leave out those that are erased."""

    def __init__(self) -> None:
        self.records: set[str] = set()
        self.approved: set[str] = set()
        self.policy: Policy | None = None
        self._version = 0
        self._erased: set[str] = set()
        self._seals = Seals()
        self._first_lines: list[int] = []  # Of each transaction's events.
        self._last: datetime | None = None

    def transaction(self, stamp: Stamp, verb: str, line: int) -> None:
        with _about("The transaction", line):
            _check_time(stamp.recorded)
            if stamp.recorded != next_recorded(stamp.recorded, self._last):
                raise ValueError("is no later than the one before it")
            _check_actor(stamp.actor)
            checked_name(verb)
        self._last = stamp.recorded if stamp.position else None  # Setting up a namespace does not move its clock.

    def events(self, numbered: Sequence[tuple[int, Logged]]) -> None:
        for step, (line, logged) in enumerate(numbered):
            with _about("The event", line):
                if isinstance(logged.event, Erased) and len(numbered) > 1:
                    raise ValueError("is an erasure, which must be alone in its transaction")
                self._event(logged)
            self._seals.see(Place(len(self._first_lines), step), logged)
        self._first_lines.append(numbered[0][0])
        # The rows of one import may name each other in any order.
        for line, logged in numbered:
            for id in _links(logged.event):
                if not self._knows(id):
                    raise Senseless(line, f"The event names {excerpt(id)}, and no record has that id")

    def finish(self) -> None:
        if place := self._seals.first_broken():
            line = self._first_lines[min(max(place.position, 0), len(self._first_lines) - 1)] + place.step
            raise Senseless(line, "The event was not erased, or is not what its erasure left of it")

    def _knows(self, id: str) -> bool:
        return id in self.records or id in self._erased

    def _event(self, logged: Logged) -> None:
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
            self.records.add(event.id)
        elif not self._knows(event.id):
            raise ValueError(f"is about {excerpt(event.id)}, and no record has that id")
        if isinstance(event, Erased):
            self._erased.add(event.id)
            self.records.discard(event.id)
            self.approved.discard(event.id)
        elif event.id in self.records and (
            isinstance(event, Approved) or (isinstance(event, Added) and event.status is Status.APPROVED)
        ):
            self.approved.add(event.id)


@contextmanager
def _about(what: str, line: int) -> Iterator[None]:
    try:
        yield
    except ValueError as fault:
        raise Senseless(line, f"{what} {fault}") from None
    except InforceError as error:
        raise Senseless(line, f"{what} makes no sense. {str(error).rstrip('.')}") from None


def _links(event: Event) -> tuple[str, ...]:
    if isinstance(event, Added):
        content = event.content
        until = content.elevation and content.elevation.until
        return *content.supersedes, *content.derived_from, *([until] if until else [])
    return event.supersedes if isinstance(event, Approved) else ()


def _check_parts(part: Any) -> None:
    """Every text and time, whatever the kind of event."""
    if type(part) is str:
        _checked("a text", checked_text, part)
    elif isinstance(part, datetime):
        _check_time(part)
    elif isinstance(part, Evidence):
        _check_parts((part.ref, part.quote))
    elif isinstance(part, dict):
        _check_parts((*part, *part.values()))
    elif isinstance(part, (Struct, tuple, frozenset)):  # A list is within a value, which has a check of its own.
        for inner in filter(None, astuple(part) if isinstance(part, Struct) else part):
            _check_parts(inner)


def _checked(what: str, check: Any, *given: object) -> Any:
    try:
        return check(*given)
    except ValueError as fault:
        raise ValueError(f"has {what} that {fault}") from None


def _check_time(time: datetime) -> None:
    if time.tzinfo is None or time.utcoffset():
        raise ValueError(f"has the time {time.isoformat()}, which is not in UTC")
    if instant(time, UTC) != time:
        raise ValueError(f"has the time {time.isoformat()}, which is too near an end of the calendar")


@lru_cache(maxsize=1024)
def _check_actor(actor: str) -> None:
    # An agent under another spelling would pass for a person.
    if actor_named(actor) != actor:
        raise ValueError(f"has the actor {excerpt(actor)}, which the ledger spells {excerpt(actor_named(actor))}")


def _check_policy(policy: Policy) -> None:
    if read_policy(settings_of(policy)).timezone != policy.timezone:
        raise ValueError(f"has {excerpt(policy.timezone)}, which is not a time zone")
    if not all(0 <= threshold <= 1 for threshold in astuple(policy.thresholds)):
        raise ValueError("has a threshold that is not from 0 to 1")


def _check_added(event: Added, is_remnant: bool) -> None:
    content = event.content
    if event.status not in _ON_ARRIVAL:
        raise ValueError(f"adds a record as {event.status}, which none can be on arrival")
    if _checked("an id", checked_name, content.id) != content.id:
        raise ValueError("has an id with spaces around it")
    if content.id in content.supersedes:
        raise ValueError("adds a record that supersedes itself")
    if not 0 <= content.confidence <= 1:
        raise ValueError("has a confidence that is not from 0 to 1")
    _checked("a value", checked_value, content.value)
    if not is_remnant:
        _check_statement(content)


def _check_statement(content: Content) -> None:
    check_sense(content)
    subject = None if content.key is None else subject_of(_checked("a key", checked_name, content.key, KEY_CHARACTERS))
    if (subject, where_of(_checked("a scope", read_scope, content.scope))) != (content.subject, content.where):
        raise ValueError("has a `subject` or `where` that is not its key or scope")
    if (content.kind is Kind.ELEVATION) != (content.elevation is not None):
        raise ValueError("has an `elevation` that does not fit its kind")
