"""`backup` and `restore`, and the file beside the backups that lists the records erased after they were made.

A backup is a JSON Lines export of a snapshot. `restore` loads a backup into a namespace without records, and then
repeats the listed erasures.
"""

import os
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote

import msgspec

from inforce.core.errors import InvalidArgument, InvalidRecord, NotFound
from inforce.core.events import Erased
from inforce.core.results import TransferReport
from inforce.core.value import encode
from inforce.features.maintenance import export
from inforce.features.maintenance.export import ExportFormat, FormatLabel
from inforce.features.maintenance.import_ import live_check_warnings, open_export
from inforce.ledger import log, written_copies
from inforce.ledger.view import View
from inforce.ledger.written_copies import CopyKind, WrittenCopy, hash_at
from inforce.rules.approvers import require_person
from inforce.service import locations
from inforce.service.files import make_folder, parse_path, real_path, require_not_memory_file, write_atomically
from inforce.service.scratch_copies import find_damage, register_copy, scratch_copy
from inforce.service.session import Session

ERASURES_FILE = "inforce-erasures.jsonl"
_LONGEST_LINE = 2**16


class BackupFile(NamedTuple):
    """A backup on disk. `position` and `hash` are those of its last transaction.

    `origin` is the hash of position 0, which is the same in all backups of one memory.
    """

    path: Path
    position: int
    hash: str
    origin: str

    def is_of(self, view: View) -> bool:
        """Returns whether this is a backup of the view's memory."""
        return hash_at(view, 0) == self.origin

    def is_within(self, view: View) -> bool:
        """Returns whether the view's log holds all of this backup."""
        return self.position <= view.head.position and hash_at(view, self.position) == self.hash


class ErasureNotice(msgspec.Struct, frozen=True):
    """One line of the list of erasures: an erased record, and the transaction that added it.

    The transaction is needed because other memories may use the same id.
    """

    erased: str
    position: int
    hash: str


class _BackupHeader(FormatLabel, frozen=True):
    """A backup's first line.

    Unknown fields are allowed, so that a backup by a newer release is still recognised as the latest.
    """

    position: int
    hash: str


class _FirstTransaction(msgspec.Struct, frozen=True):
    """A backup's second line, which is the transaction at position 0."""

    hash: str


def read_backup_file(path: Path) -> BackupFile | None:
    """Reads the first two lines of a backup. Returns None if the file is not one, or cannot be read."""
    with suppress(OSError, msgspec.DecodeError, UnicodeError, RecursionError):
        if path.is_file():
            with path.open("rb") as file:
                header = msgspec.json.decode(file.readline(_LONGEST_LINE), type=_BackupHeader)
                first = msgspec.json.decode(file.readline(_LONGEST_LINE), type=_FirstTransaction)
            return BackupFile(path, header.position, header.hash, first.hash)
    return None


def backups_in(folder: Path) -> Iterator[BackupFile]:
    with suppress(OSError):
        yield from filter(None, map(read_backup_file, sorted(folder.glob("*.jsonl"))))


def record_erasures(view: View, folder: Path, ids: Iterable[str]) -> tuple[str, ...]:
    """Appends the records to the folder's list of erasures. Returns a warning if it cannot."""
    notices = [
        ErasureNotice(entry.id, entry.position, hash_at(view, entry.position)) for entry in view.entries(list(ids))
    ]
    try:
        if notices:
            with (folder / ERASURES_FILE).open("ab") as file:
                file.write(b"".join(encode(notice) + b"\n" for notice in notices))
                file.flush()
                os.fsync(file.fileno())
    except OSError as error:
        return (f"{folder / ERASURES_FILE} cannot be written ({error.strerror}), so `restore` would undo the erasure.",)
    return ()


def read_erasure_notices(folder: Path) -> list[ErasureNotice]:
    path = folder / ERASURES_FILE
    try:
        return msgspec.json.Decoder(ErasureNotice).decode_lines(path.read_text("utf-8-sig"))
    except FileNotFoundError:
        return []
    except (OSError, msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise InvalidRecord(
            f"{path} lists what was erased after the backup, and cannot be read: {error}. "
            "Mend it, or move it away and erase those records again. Nothing was written."
        ) from None


def still_to_erase(view: View, notices: Iterable[ErasureNotice]) -> list[str]:
    """Returns the ids of this log's records that the notices name and that are not erased yet."""
    ids = {
        notice.erased
        for notice in notices
        if 0 < notice.position <= view.head.position and _is_about_this_log(view, notice)
    }
    return sorted(entry.id for entry in view.entries(ids) if not entry.erased)


def _is_about_this_log(view: View, notice: ErasureNotice) -> bool:
    return hash_at(view, notice.position) == notice.hash


def backup(session: Session, location: object, overwrite: bool = False) -> TransferReport:
    """Writes a backup to a file, or into a folder under a name that gives its position."""
    path = parse_path(location)
    require_not_memory_file(path)
    is_folder = os.path.isdir(path) or (isinstance(location, str) and location.endswith(("/", os.sep)))  # noqa: PTH112
    make_folder(folder := path if is_folder else path.parent, 0o700)
    if folder.name.startswith(locations.OWN_FOLDER):  # Such as the default backup folder of `release`.
        locations.add_gitignore(folder)
    with scratch_copy(session) as copy:
        with copy.ledger.reading() as view:
            if is_folder:
                namespace = quote(view.namespace, safe="", errors="replace")[:100]
                path /= f"{namespace}-{view.head.position:09}-{view.head.hash.hex()[:8]}.jsonl"
            # An earlier backup whose transactions are all in this log may be overwritten.
            replaceable = overwrite or bool((earlier := read_backup_file(path)) and earlier.is_within(view))
        with write_atomically(path, replaceable) as file:
            report = export.write_export(copy, file, ExportFormat.JSONL, str(path))
        damage = find_damage(copy)
    warnings = register_copy(session, CopyKind.BACKUP, path, report.position)
    if damage:
        warnings += (f"The backup is sound, but the memory's database is damaged: {damage}. Run `verify`.",)
    with session.ledger.reading() as view:
        meanwhile = log.erased_ids(view.connection, view.namespace, report.position + 1)
        return replace(report, warnings=warnings + record_erasures(view, real_path(path).parent, meanwhile))


def find_backup(session: Session, location: object) -> Path:
    """Returns the named file, or the latest backup in the named folder, after the checks that need no full read."""
    require_person(session.actor, "restore a memory")
    path = parse_path(location)
    if os.path.isdir(path):  # noqa: PTH112 - unlike Path's, it never raises.
        path = _latest_in(path)
    read_erasure_notices(real_path(path).parent)
    return path


def restore(session: Session, location: object) -> TransferReport:
    path, ledger = find_backup(session, location), session.ledger
    with open_export(path) as export, ledger.writing() as view:
        view = ledger.adopt(view, export.blocks("Restoring"))
        written_copies.record_copy(view, WrittenCopy(CopyKind.BACKUP, path, view.head.position, session.now(view)))
        erasing = still_to_erase(view, read_erasure_notices(real_path(path).parent))
        for id in erasing:
            work = session.new_work(view)
            work.append(Erased(id, "It was erased after the backup was made."))
            view = ledger.commit(view, work, "erase")
    session.finish_erasure()
    warnings = [f"Erased again, as after the backup: {', '.join(erasing)}."] if erasing else []
    warnings += live_check_warnings(export.validator.policy)
    records = export.counts.records - len(erasing)
    return TransferReport(
        str(path), ExportFormat.JSONL.value, records, view.head.position, view.head.hash.hex(), tuple(warnings)
    )


def _latest_in(folder: Path) -> Path:
    """Returns the folder's latest backup. Raises if that is unclear, as when one of the files is unreadable."""
    backups = list(backups_in(folder))
    if not backups:
        raise NotFound(f"{folder} holds no backup; name the file that `backup` wrote.")
    latest = max(backups, key=lambda file: file.position)
    unread = set(folder.glob("*-*-*.jsonl")) - {file.path for file in backups}
    written_last = max(backups, key=lambda file: (file.path.stat().st_mtime_ns, file.position))
    if unread or len({file.origin for file in backups}) > 1 or written_last.hash != latest.hash:
        raise InvalidArgument(f"It is not clear which backup in {folder} is the latest of one memory; name the file.")
    return latest.path
