"""`import`: loads an export as the log of a namespace that has no records.

The file is read one transaction at a time, and refused at the first line that is wrong. Anyone who forges a file can
compute valid hashes for it, so the events are validated too.
"""

import io
import json
import shlex
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import UTC, datetime
from decimal import Decimal
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple, TextIO, TypeVar

import msgspec
from msgspec import Struct
from msgspec.structs import astuple

from inforce.core.content import Content, validate_content, validate_membership
from inforce.core.enums import Kind, Status
from inforce.core.errors import Fault, InforceError, InvalidRecord, NotFound
from inforce.core.events import Added, Approved, Erased, Event, PolicySet, Renamed, Reported, TransactionStamp
from inforce.core.input_limits import KEY_CHARACTERS, TEXT_BYTES, excerpt, validate_name, validate_text
from inforce.core.names import parse_actor, subject_of
from inforce.core.policy import Policy
from inforce.core.progress import track_progress
from inforce.core.record import Evidence
from inforce.core.results import SettingChange, TransferReport
from inforce.core.scope import canonical_scope, parse_scope, scope_as_text
from inforce.core.time import next_recorded, parse_instant
from inforce.core.value import encode, quoted, validate_value
from inforce.features.maintenance.export import (
    FORMAT,
    VERSION,
    EventLine,
    ExportFormat,
    ExportHeader,
    FormatLabel,
    TransactionLine,
)
from inforce.ledger.log import (
    GENESIS,
    Block,
    EventAddress,
    LoggedEvent,
    SealChecker,
    decode_event,
    is_intact,
    unknown_field,
)
from inforce.rules.approvers import require_person
from inforce.service.files import parse_path
from inforce.service.preview import setting_changes
from inforce.service.session import Session
from inforce.validation.patterns import validate_patterns
from inforce.validation.policy import read_policy, settings_of

_INITIAL_STATUSES = (Status.PENDING, Status.NOTED, Status.APPROVED, Status.REJECTED)

_Line = TypeVar("_Line")
_LONGEST_LINE = 128 * TEXT_BYTES  # Room for every text of a record at its limit, with each character escaped.
_LONGEST_HEADER = 2**16
_decode_any = msgspec.json.Decoder(float_hook=Decimal).decode
_LINE_NAMES: dict[type, str] = {ExportHeader: "the header", TransactionLine: "a transaction", EventLine: "an event"}
_EXPORT_AGAIN = "Export the memory again, and copy the file unchanged."
_NO_EXPORT = "It is not an export of inforce. `import` reads the JSON Lines that `export` writes; `load` reads tables."

_ACT = "import a memory"


class InvalidLog(Exception):
    """A line of an export that is well formed, but that no real log could hold."""

    def __init__(self, line: int, cause: str) -> None:
        self.line, self.cause = line, cause


class LogValidator:
    """Validates a log, transaction by transaction, and collects its last policy and the ids of its records.

    `records` and `approved` leave out erased records.
    """

    def __init__(self) -> None:
        self.records: set[str] = set()
        self.approved: set[str] = set()
        self.policy: Policy | None = None
        self._version = 0
        self._erased: set[str] = set()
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

    def events(self, numbered: Sequence[tuple[int, LoggedEvent]]) -> None:
        for step, (line, logged) in enumerate(numbered):
            with _blaming_line("The event", line):
                if isinstance(logged.event, Erased) and len(numbered) > 1:
                    raise ValueError("is an erasure, which must be alone in its transaction")
                self._event(logged)
            self._seals.see(EventAddress(len(self._first_lines), step), logged)
        self._first_lines.append(numbered[0][0])
        # The rows of one import may name each other in any order.
        for line, logged in numbered:
            for id in _linked_ids(logged.event):
                if not self._knows(id):
                    raise InvalidLog(line, f"The event names {excerpt(id)}, and no record has that id")

    def finish(self) -> None:
        if place := self._seals.first_broken():
            line = self._first_lines[min(max(place.position, 0), len(self._first_lines) - 1)] + place.step
            raise InvalidLog(line, "The event was not erased, or is not what its erasure left of it")

    def _knows(self, id: str) -> bool:
        return id in self.records or id in self._erased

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
            self.records.add(event.id)
        elif not self._knows(event.id):
            raise ValueError(f"is about {excerpt(event.id)}, and no record has that id")
        if isinstance(event, Renamed) and not logged.is_remnant and event.subject != _subject_of(event.key):
            raise ValueError("has a `subject` that is not its key")
        if isinstance(event, Erased):
            self._erased.add(event.id)
            self.records.discard(event.id)
            self.approved.discard(event.id)
        elif event.id in self.records and (
            isinstance(event, Approved) or (isinstance(event, Added) and event.status is Status.APPROVED)
        ):
            self.approved.add(event.id)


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


@contextmanager
def open_export(path: Path) -> Iterator["ExportReader"]:
    try:
        if not path.is_file():
            raise NotFound(f"{path} is not a file; check the path.")
        with path.open("rb") as file:
            # A byte that cannot be decoded is left to fail the hash of its line, which is then named.
            yield ExportReader(path, io.TextIOWrapper(file, json.detect_encoding(file.peek(4)), errors="replace"))
    except OSError as error:
        raise InvalidRecord(f"{path} cannot be read: {error.strerror}.") from None


class ExportReader:
    """Reads and checks an export file. `validator` has the counts once `blocks` has run to its end."""

    def __init__(self, path: Path, text: TextIO) -> None:
        self.validator = LogValidator()
        self._path, self._text, self._line = path, text, 0
        self.header = self._header()

    def blocks(self, activity: str) -> Iterator[Block]:
        previous, position, events_left = GENESIS, -1, self.header.events
        steps = iter(track_progress(range(events_left), activity, events_left))
        try:
            while line := self._next_line():
                block = self._block(self._decoded(line, TransactionLine), position + 1, previous, steps)
                previous, position, events_left = block.hash, position + 1, events_left - len(block.logged)
                yield block
            if position < self.header.position:
                raise self._refusal(f"The file ends before position {position + 1}: it was cut short. {_EXPORT_AGAIN}")
            if (position, previous.hex(), events_left) != (self.header.position, self.header.hash, 0):
                raise self._refusal(f"The first line does not fit the rest: the file was edited. {_EXPORT_AGAIN}", 1)
            self.validator.finish()
        except InvalidLog as fault:
            raise self._refusal(f"{fault.cause}. {_EXPORT_AGAIN}", fault.line) from None
        next(steps, None)  # Ends the progress bar.

    def _header(self) -> ExportHeader:
        if not (line := self._next_line(_LONGEST_HEADER)):
            raise self._refusal(f"The file is empty. {_EXPORT_AGAIN}", 1)
        try:
            label = msgspec.json.decode(line, type=FormatLabel)
        except (msgspec.DecodeError, RecursionError):
            raise self._refusal(_NO_EXPORT) from None
        if label.format != FORMAT:
            raise self._refusal(_NO_EXPORT)
        if label.version > VERSION:
            raise self._refusal(
                f"It has format version {label.version}, and this release reads up to {VERSION}; upgrade inforce."
            )
        return self._decoded(line, ExportHeader)

    def _block(self, opening: TransactionLine, position: int, previous: bytes, steps: Iterator[int]) -> Block:
        start, lines, logged = self._line, [], []
        if opening.position != position:
            raise self._refusal(
                f"Position {position} is due here, not {opening.position}: lines were moved. {_EXPORT_AGAIN}"
            )
        stamp = TransactionStamp(position, opening.recorded, opening.actor)
        self.validator.transaction(stamp, opening.verb, start)
        for _ in range(opening.events):
            if not (line := self._next_line()):
                raise self._refusal(f"The file ends within position {position}: it was cut short. {_EXPORT_AGAIN}")
            logged.append(self._logged(self._decoded(line, EventLine)))
            lines.append(self._line)
            next(steps, None)
        block = Block(stamp, opening.verb, bytes.fromhex(opening.hash), logged)
        if not block.follows(previous):
            raise self._refusal(
                f"The hash does not fit: this line was edited, or its events moved. {_EXPORT_AGAIN}", start
            )
        self.validator.events(list(zip(lines, logged, strict=True)))
        return block

    def _logged(self, line: EventLine) -> LoggedEvent:
        body, salt, digest = bytes(line.event), bytes.fromhex(line.salt or line.seal or ""), bytes.fromhex(line.digest)
        try:
            if not is_intact(body, salt, digest):
                body = encode(_decode_any(body))  # Another program may have spaced or escaped it otherwise.
            if is_intact(body, salt, digest):
                if field := unknown_field(body, event := decode_event(body)):
                    raise self._refusal(f"The event has the unknown field {excerpt(field)}; upgrade inforce.")
                return LoggedEvent(event, body, salt, digest)
        except (msgspec.DecodeError, RecursionError, ArithmeticError) as error:
            raise self._refusal(f"The event cannot be read ({_cause(error)}). If it is new, upgrade inforce.") from None
        raise self._refusal(
            f"The event was edited, or saved in an encoding other than UTF-8 or UTF-16. {_EXPORT_AGAIN}"
        )

    def _next_line(self, longest: int = _LONGEST_LINE) -> str | None:
        """Returns the next line that is not blank. A line over `longest` is truncated, and so fails to parse."""
        while line := self._text.readline(longest):
            self._line += 1
            if not line.isspace():
                return line
        return None

    def _decoded(self, line: str, kind: type[_Line]) -> _Line:
        try:
            return msgspec.json.decode(line, type=kind)
        except (msgspec.DecodeError, RecursionError) as error:
            raise self._refusal(
                f"The line is not {_LINE_NAMES[kind]} ({_cause(error)}): the file was cut short or edited. "
                f"{_EXPORT_AGAIN}"
            ) from None

    def _refusal(self, message: str, line: int | None = None) -> InvalidRecord:
        place = f"{self._path}:{line or self._line}"
        refusal = InvalidRecord(f"{place}: {message} Nothing was written.")
        refusal.faults = (Fault(place, message),)
        return refusal


def _cause(error: Exception) -> str:
    return (
        str(error)[:200] if isinstance(error, msgspec.DecodeError) else "it is nested too deep, or a number too large"
    )


class ImportPreview(NamedTuple):
    """What an import would bring. `settings` lists how the file's policy differs from the namespace's."""

    records: int
    approved: int
    settings: tuple[SettingChange, ...]
    hash: str


def preview_import(session: Session, location: object) -> ImportPreview:
    """Returns what an import would bring. It raises the same errors as the import, and writes nothing."""
    require_person(session.actor, _ACT)
    with open_export(parse_path(location)) as export:
        with session.ledger.reading() as view:
            session.ledger.require_no_records(view)
            present = session.ledger.active_policy(view).policy
        for _ in export.blocks("Checking"):
            pass
    validator = export.validator
    settings = setting_changes(present, validator.policy or present)
    return ImportPreview(len(validator.records), len(validator.approved), settings, export.header.hash)


def import_(session: Session, location: object, agreed: ImportPreview | None = None) -> TransferReport:
    """Imports an export. Given the preview that was `agreed` to, it refuses a file that has changed since."""
    require_person(session.actor, _ACT)
    path = parse_path(location)
    with open_export(path) as export:
        header = export.header
        if agreed and agreed.hash != header.hash:
            raise InvalidRecord(f"{path} changed after it was checked. Nothing was written; run it again.")
        with session.ledger.writing() as view:
            session.ledger.adopt(view, export.blocks("Importing"))
    records, warnings = len(export.validator.records), live_check_warnings(export.validator.policy)
    return TransferReport(str(path), ExportFormat.JSONL.value, records, header.position, header.hash, tuple(warnings))


def live_check_warnings(policy: Policy | None) -> list[str]:
    """Returns a warning for each command, URL or file that an imported policy's live checks would use."""
    return [
        f"Its policy has the live check {quoted(name)}, which {verb} {quoted(target)} when a ruling is verified."
        for name, check in (policy.checks if policy else {}).items()
        for verb, target in (("runs", shlex.join(check.command)), ("fetches", check.http), ("reads", check.file))
        if target
    ]
