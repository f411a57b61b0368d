"""`import`: loads an export as the log of a namespace that has no records.

The file is read a line at a time, and refused at the first line that is wrong.
"""

import io
import json
import shlex
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager
from decimal import Decimal
from pathlib import Path
from typing import NamedTuple, TextIO, TypeVar

import msgspec

from inforce.core.errors import Fault, InvalidRecord, NotFound
from inforce.core.events import TransactionStamp
from inforce.core.input_limits import TEXT_BYTES, excerpt
from inforce.core.policy import Policy
from inforce.core.progress import track_progress
from inforce.core.results import SettingChange, TransferReport
from inforce.core.value import encode, quoted
from inforce.features.maintenance.export import (
    FORMAT,
    VERSION,
    EventLine,
    ExportFormat,
    ExportHeader,
    FormatLabel,
    TransactionLine,
)
from inforce.features.maintenance.log_validator import RECORD_TABLE, InvalidLog, LogValidator, RecordCounts
from inforce.ledger.log import (
    GENESIS,
    Block,
    BlockHash,
    EventAddress,
    LoggedEvent,
    decode_event,
    is_intact,
    unknown_field,
)
from inforce.ledger.temporary_tables import temporary_tables
from inforce.rules.approvers import require_person
from inforce.service.files import parse_path
from inforce.service.preview import setting_changes
from inforce.service.session import Session

_Line = TypeVar("_Line")
_LONGEST_LINE = 128 * TEXT_BYTES  # Room for every text of a record at its limit, with each character escaped.
_LONGEST_HEADER = 2**16
_decode_any = msgspec.json.Decoder(float_hook=Decimal).decode
_LINE_NAMES: dict[type, str] = {ExportHeader: "the header", TransactionLine: "a transaction", EventLine: "an event"}
_EXPORT_AGAIN = "Export the memory again, and copy the file unchanged."
_NO_EXPORT = "It is not an export of inforce. `import` reads the JSON Lines that `export` writes; `load` reads tables."

_ACT = "import a memory"


@contextmanager
def open_export(path: Path) -> Iterator["ExportReader"]:
    try:
        if not path.is_file():
            raise NotFound(f"{path} is not a file; check the path.")
        with path.open("rb") as file, temporary_tables(RECORD_TABLE) as tables:
            # A byte that cannot be decoded is left to fail the hash of its line, which is then named.
            text = io.TextIOWrapper(file, json.detect_encoding(file.peek(4)), errors="replace")
            yield ExportReader(path, text, LogValidator(tables))
    except OSError as error:
        raise InvalidRecord(f"{path} cannot be read: {error.strerror}.") from None


class ExportReader:
    """Reads and checks an export file. It has the `counts` once `blocks` has run to its end."""

    def __init__(self, path: Path, text: TextIO, validator: LogValidator) -> None:
        self.validator, self.counts = validator, RecordCounts(0, 0)
        self._path, self._text, self._line = path, text, 0
        self.header = self._header()

    def blocks(self, activity: str) -> Iterator[Block]:
        previous, position, events_left = GENESIS, -1, self.header.events
        steps = iter(track_progress(range(events_left), activity, events_left))
        try:
            while line := self._next_line():
                block = self._block(self._decoded(line, TransactionLine), position + 1, previous, steps)
                previous, position, events_left = block.hash, position + 1, events_left - block.size
                yield block
                deque(block.logged, 0)  # What the caller has not read is checked all the same.
                self.validator.end_transaction()
            if position < self.header.position:
                raise self._refusal(f"The file ends before position {position + 1}: it was cut short. {_EXPORT_AGAIN}")
            if (position, previous.hex(), events_left) != (self.header.position, self.header.hash, 0):
                raise self._refusal(f"The first line does not fit the rest: the file was edited. {_EXPORT_AGAIN}", 1)
            self.validator.finish()
        except InvalidLog as fault:
            raise self._refusal_for(fault) from None
        self.counts = self.validator.counts()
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
        if opening.position != position:
            raise self._refusal(
                f"Position {position} is due here, not {opening.position}: lines were moved. {_EXPORT_AGAIN}"
            )
        stamp = TransactionStamp(position, opening.recorded, opening.actor)
        self.validator.transaction(stamp, opening.verb, self._line)
        logged = self._events(opening, BlockHash(previous, stamp, opening.verb), steps)
        return Block(stamp, opening.verb, bytes.fromhex(opening.hash), opening.events, logged)

    def _events(self, opening: TransactionLine, chained: BlockHash, steps: Iterator[int]) -> Iterator[LoggedEvent]:
        """Yields the valid events. A wrong hash is reported before an invalid event, since it is the likelier cause."""
        start, position, invalid = self._line, opening.position, None
        for step in range(opening.events):
            if not (line := self._next_line()):
                raise self._refusal(f"The file ends within position {position}: it was cut short. {_EXPORT_AGAIN}")
            chained.add(logged := self._logged(self._decoded(line, EventLine)))
            next(steps, None)
            try:
                if not invalid:
                    self.validator.event(logged, EventAddress(position, step), opening.events == 1, self._line)
                    yield logged
            except InvalidLog as fault:
                invalid = self._refusal_for(fault)
        if chained.digest().hex() != opening.hash:
            raise self._refusal(
                f"The hash does not fit: this line was edited, or its events moved. {_EXPORT_AGAIN}", start
            )
        if invalid:
            raise invalid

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

    def _refusal_for(self, fault: InvalidLog) -> InvalidRecord:
        return self._refusal(f"{fault.cause}. {_EXPORT_AGAIN}", fault.line)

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
    settings = setting_changes(present, export.validator.policy or present)
    return ImportPreview(*export.counts, settings, export.header.hash)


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
    records, warnings = export.counts.records, live_check_warnings(export.validator.policy)
    return TransferReport(str(path), ExportFormat.JSONL.value, records, header.position, header.hash, tuple(warnings))


def live_check_warnings(policy: Policy | None) -> list[str]:
    """Returns a warning for each command, URL or file that an imported policy's live checks would use."""
    return [
        f"Its policy has the live check {quoted(name)}, which {verb} {quoted(target)} when a ruling is verified."
        for name, check in (policy.checks if policy else {}).items()
        for verb, target in (("runs", shlex.join(check.command)), ("fetches", check.http), ("reads", check.file))
        if target
    ]
