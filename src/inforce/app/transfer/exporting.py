"""`export`: the log as JSON Lines, or the records as a table."""

from collections.abc import Iterator
from dataclasses import replace
from enum import StrEnum, auto
from pathlib import Path
from typing import IO

from inforce.app.arguments import term_argument
from inforce.app.copying import note_copy
from inforce.app.files import path_named, require_foreign, written_whole
from inforce.app.session import Session
from inforce.app.transfer.lines import FORMAT, VERSION, Header, lines_of
from inforce.app.withholding import require_nothing_withheld
from inforce.core.errors import InvalidArgument
from inforce.core.events import Added
from inforce.core.transfer import TransferReport
from inforce.intake.progress import tracked
from inforce.ledger import chain
from inforce.ledger.copies import CopyKind
from inforce.present.spreadsheets import sheet_of, write_csv


class ExportFormat(StrEnum):
    JSONL = auto()
    CSV = auto()
    XLSX = auto()


_BY_SUFFIX = {f".{format}": format for format in ExportFormat} | {".ndjson": ExportFormat.JSONL}


def export(session: Session, given: object, format: object, overwrite: bool) -> TransferReport:
    path = path_named(given)
    chosen = _format_of(path, format)
    require_foreign(path)
    with written_whole(path, overwrite) as file:
        report = write(session, file, chosen, str(path))
    return replace(report, warnings=report.warnings + note_copy(session, CopyKind.EXPORT, path, report.position))


def _format_of(path: Path, given: object) -> ExportFormat:
    if given is not None:
        return term_argument("format", ExportFormat, given, InvalidArgument)
    if format := _BY_SUFFIX.get(path.suffix.lower()):
        return format
    raise InvalidArgument(f"The name {path} shows no format. End it in .jsonl, .csv or .xlsx, or give one (--format).")


def write(session: Session, file: IO[bytes], format: ExportFormat, name: str) -> TransferReport:
    session.require_full_sight("export the memory")
    require_nothing_withheld(session, "export the memory")
    if format is ExportFormat.JSONL:
        return _write_log(session, file, name)
    return _write_table(session, file, format, name)


def _write_log(session: Session, file: IO[bytes], name: str) -> TransferReport:
    records = 0

    def counted(blocks: Iterator[chain.Block]) -> Iterator[chain.Block]:
        nonlocal records
        for block in blocks:
            records += sum(isinstance(one.event, Added) and not one.is_remnant for one in block.logged)
            yield block

    with session.ledger.reading() as view:
        header = Header(
            FORMAT,
            VERSION,
            view.head.position,
            chain.event_count(view.connection, view.namespace),
            view.head.hash.hex(),
        )
        lines = lines_of(header, counted(chain.blocks(view.connection, view.namespace, view.head.hash)))
        file.writelines(tracked(lines, "Exporting", header.position + header.events + 2))
    return TransferReport(name, ExportFormat.JSONL.value, records, header.position, header.hash)


def _write_table(session: Session, file: IO[bytes], format: ExportFormat, name: str) -> TransferReport:
    with session.ledger.reading() as view:
        head, now, zone = view.head, session.now(view), session.ledger.rules(view).policy.zone
        entries = sorted(
            (one for one in view.everything() if not one.erased), key=lambda one: (one.position, one.recency)
        )
    scope_names = sorted({name for entry in entries for name in entry.scope})
    sheet = sheet_of((entry.as_record(now) for entry in tracked(entries, "Exporting")), scope_names, zone)
    warnings: list[str] = []
    if format is ExportFormat.CSV:
        write_csv(sheet, file)
    else:
        from inforce.present.workbooks import write_xlsx

        warnings = write_xlsx(sheet, len(entries), file)
    return TransferReport(name, format.value, len(entries), head.position, head.hash.hex(), tuple(warnings))
