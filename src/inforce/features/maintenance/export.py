"""`export`: writes the log as JSON Lines, or the records as a table.

The JSON Lines are a header, and then each transaction followed by its events.
"""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from datetime import datetime
from enum import StrEnum, auto
from pathlib import Path
from typing import IO, Annotated

from msgspec import Meta, Raw, Struct

from inforce.core.entry import Entry
from inforce.core.errors import InvalidArgument
from inforce.core.events import Added
from inforce.core.progress import track_progress
from inforce.core.results import TransferReport
from inforce.core.value import encode
from inforce.features.maintenance.export_csv import build_table, write_csv
from inforce.features.withhold.withhold import require_nothing_withheld
from inforce.ledger import log
from inforce.ledger.log import Block, LoggedEvent
from inforce.ledger.written_copies import CopyKind
from inforce.ledger.written_order import in_written_order
from inforce.service.files import parse_path, require_not_memory_file, write_atomically
from inforce.service.scratch_copies import register_copy
from inforce.service.session import Session
from inforce.validation.arguments import enum_argument

FORMAT = "inforce"
VERSION = 2  # To be raised whenever a release writes an event or a field that the one before would misread.

_Count = Annotated[int, Meta(ge=1, lt=2**62)]
_Hash = Annotated[str, Meta(pattern=r"\A[0-9a-f]{64}\Z")]
_Salt = Annotated[str, Meta(pattern=r"\A[0-9a-f]{32}\Z")]


class FormatLabel(Struct, frozen=True):
    """The fields that the first line of an export has in every version of the format."""

    format: str
    version: _Count


class ExportHeader(FormatLabel, frozen=True, forbid_unknown_fields=True):
    """The first line of an export. Its last position, event count and last hash reveal a truncated file."""

    position: int
    events: _Count
    hash: _Hash


class TransactionLine(Struct, frozen=True, forbid_unknown_fields=True):
    """The line that opens a transaction. `events` is how many lines of events follow it."""

    position: int
    recorded: Annotated[datetime, Meta(tz=True)]
    actor: str
    verb: str
    events: _Count
    hash: _Hash


class EventLine(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True, kw_only=True):
    """The line of one event.

    `event` is the JSON exactly as the log stores it, because the hashes depend on those bytes. An erased event has a
    `seal` in place of the `salt`.
    """

    event: Raw
    salt: _Salt | None = None
    seal: _Hash | None = None
    digest: _Hash


def encode_lines(header: ExportHeader, blocks: Iterable[Block]) -> Iterator[bytes]:
    yield encode(header) + b"\n"
    for block in blocks:
        yield encode(TransactionLine(*block.stamp, block.verb, block.size, block.hash.hex())) + b"\n"
        for logged in block.logged:
            salt, seal = (None, logged.salt.hex()) if logged.is_remnant else (logged.salt.hex(), None)
            yield encode(EventLine(event=Raw(logged.body), salt=salt, seal=seal, digest=logged.digest.hex())) + b"\n"


class ExportFormat(StrEnum):
    """The file formats of an export. Only JSON Lines holds the log, and can be imported."""

    JSONL = auto()
    CSV = auto()
    XLSX = auto()


_BY_SUFFIX = {f".{format}": format for format in ExportFormat} | {".ndjson": ExportFormat.JSONL}


def export(session: Session, location: object, format: object, overwrite: bool) -> TransferReport:
    path = parse_path(location)
    chosen = _format_of(path, format)
    require_not_memory_file(path)
    with write_atomically(path, overwrite) as file:
        report = write_export(session, file, chosen, str(path))
    return replace(report, warnings=report.warnings + register_copy(session, CopyKind.EXPORT, path, report.position))


def _format_of(path: Path, name: object) -> ExportFormat:
    if name is not None:
        return enum_argument("format", ExportFormat, name, InvalidArgument)
    if format := _BY_SUFFIX.get(path.suffix.lower()):
        return format
    raise InvalidArgument(f"The name {path} shows no format. End it in .jsonl, .csv or .xlsx, or give one (--format).")


def write_export(session: Session, file: IO[bytes], format: ExportFormat, name: str) -> TransferReport:
    """Writes an export to an open file, which the report calls `name`."""
    session.require_unrestricted("export the memory")
    require_nothing_withheld(session, "export the memory")
    if format is ExportFormat.JSONL:
        return _write_log(session, file, name)
    return _write_table(session, file, format, name)


def _write_log(session: Session, file: IO[bytes], name: str) -> TransferReport:
    records = 0

    def counted(events: Iterable[LoggedEvent]) -> Iterator[LoggedEvent]:
        nonlocal records
        for logged in events:
            records += isinstance(logged.event, Added) and not logged.is_remnant
            yield logged

    with session.ledger.reading() as view:
        header = ExportHeader(
            FORMAT,
            VERSION,
            view.head.position,
            log.event_count(view.connection, view.namespace),
            view.head.hash.hex(),
        )
        blocks = log.blocks(view.connection, view.namespace, view.head.hash)
        lines = encode_lines(header, (block._replace(logged=counted(block.logged)) for block in blocks))
        file.writelines(track_progress(lines, "Exporting", header.position + header.events + 2))
    return TransferReport(name, ExportFormat.JSONL.value, records, header.position, header.hash)


def _write_table(session: Session, file: IO[bytes], format: ExportFormat, name: str) -> TransferReport:
    """Reads the records twice, first for the columns and then for the rows."""
    with session.ledger.reading() as view:
        head, now, zone = view.head, session.now(view), session.ledger.active_policy(view).policy.zone

        def entries() -> Iterator[Entry]:
            return (entry for batch in in_written_order(view) for entry in batch if not entry.erased)

        count, scope_names, group_names, has_patterns = 0, set[str](), set[str](), False
        for entry in entries():
            count, has_patterns = count + 1, has_patterns or bool(entry.matches)
            scope_names.update(entry.scope)
            group_names.update(entry.within)
        records = (entry.as_record(now) for entry in track_progress(entries(), "Exporting", count))
        table = build_table(records, sorted(scope_names), sorted(group_names), zone, has_patterns)
        warnings: list[str] = []
        if format is ExportFormat.CSV:
            write_csv(table, file)
        else:
            from inforce.features.maintenance.export_xlsx import write_xlsx

            warnings = write_xlsx(table, count, file)
    return TransferReport(name, format.value, count, head.position, head.hash.hex(), tuple(warnings))
