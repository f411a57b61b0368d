"""`backup`: the log of a snapshot, in the format of an export.

`restore`: a backup becomes the log of a namespace without records, less what was erased since.

The backups in a folder, and the list of later erasures that is kept beside them.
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
from inforce.features.maintenance.export import ExportFormat, Label
from inforce.features.maintenance.import_ import live_check_warnings, opened_export
from inforce.ledger import copies, log
from inforce.ledger.copies import CopyKind, Written, hash_at
from inforce.ledger.view import View
from inforce.rules.approval import require_person
from inforce.service import locations
from inforce.service.copies import damage_in, note_copy, scratch_copy
from inforce.service.files import make_folder, path_named, real, require_foreign, written_whole
from inforce.service.session import Session

ERASURES = "inforce-erasures.jsonl"
_LONGEST_LINE = 2**16


class Shelved(NamedTuple):
    """`origin` is the hash of position 0, which the backups of one memory share."""

    path: Path
    position: int
    hash: str
    origin: str

    def is_of(self, view: View) -> bool:
        return hash_at(view, 0) == self.origin

    def is_within(self, view: View) -> bool:
        """Whether the log holds all of it."""
        return self.position <= view.head.position and hash_at(view, self.position) == self.hash


class Notice(msgspec.Struct, frozen=True):
    """An erased record, with the transaction that added it, since other memories may use the same id."""

    erased: str
    position: int
    hash: str


class _Header(Label, frozen=True):
    """It allows other fields, so that the backup of a newer release is not passed over for an older one."""

    position: int
    hash: str


class _Link(msgspec.Struct, frozen=True):
    hash: str


def shelved(path: Path) -> Shelved | None:
    with suppress(OSError, msgspec.DecodeError, UnicodeError, RecursionError):
        if path.is_file():
            with path.open("rb") as file:
                header = msgspec.json.decode(file.readline(_LONGEST_LINE), type=_Header)
                first = msgspec.json.decode(file.readline(_LONGEST_LINE), type=_Link)
            return Shelved(path, header.position, header.hash, first.hash)
    return None


def shelved_in(folder: Path) -> Iterator[Shelved]:
    with suppress(OSError):
        yield from filter(None, map(shelved, sorted(folder.glob("*.jsonl"))))


def give_notice(view: View, folder: Path, ids: Iterable[str]) -> tuple[str, ...]:
    """Returns a warning if it cannot."""
    notices = [Notice(one.id, one.position, hash_at(view, one.position)) for one in view.entries(list(ids))]
    try:
        if notices:
            with (folder / ERASURES).open("ab") as file:
                file.write(b"".join(encode(notice) + b"\n" for notice in notices))
                file.flush()
                os.fsync(file.fileno())
    except OSError as error:
        return (f"{folder / ERASURES} cannot be written ({error.strerror}), so `restore` would undo the erasure.",)
    return ()


def notices_in(folder: Path) -> list[Notice]:
    path = folder / ERASURES
    try:
        return msgspec.json.Decoder(Notice).decode_lines(path.read_text("utf-8-sig"))
    except FileNotFoundError:
        return []
    except (OSError, msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise InvalidRecord(
            f"{path} lists what was erased after the backup, and cannot be read: {error}. "
            "Mend it, or move it away and erase those records again. Nothing was written."
        ) from None


def still_to_erase(view: View, notices: Iterable[Notice]) -> list[str]:
    own = {one.erased for one in notices if 0 < one.position <= view.head.position and _is_in(view, one)}
    return sorted(entry.id for entry in view.entries(own) if not entry.erased)


def _is_in(view: View, notice: Notice) -> bool:
    return hash_at(view, notice.position) == notice.hash


def backup(session: Session, given: object, overwrite: bool = False) -> TransferReport:
    path = path_named(given)
    require_foreign(path)
    is_folder = os.path.isdir(path) or (isinstance(given, str) and given.endswith(("/", os.sep)))  # noqa: PTH112
    make_folder(folder := path if is_folder else path.parent, 0o700)
    if folder.name.startswith(locations.OWN_FOLDER):  # As is the default of a release.
        locations.ignore(folder)
    with scratch_copy(session) as copy:
        with copy.ledger.reading() as view:
            if is_folder:
                namespace = quote(view.namespace, safe="", errors="replace")[:100]
                path /= f"{namespace}-{view.head.position:09}-{view.head.hash.hex()[:8]}.jsonl"
            # To replace an earlier backup of this very log loses nothing.
            replaceable = overwrite or bool((earlier := shelved(path)) and earlier.is_within(view))
        with written_whole(path, replaceable) as file:
            report = export.write(copy, file, ExportFormat.JSONL, str(path))
        damage = damage_in(copy)
    warnings = note_copy(session, CopyKind.BACKUP, path, report.position)
    if damage:
        warnings += (f"The backup is sound, but the memory's database is damaged: {damage}. Run `verify`.",)
    with session.ledger.reading() as view:
        meanwhile = log.erased_ids(view.connection, view.namespace, report.position + 1)
        return replace(report, warnings=warnings + give_notice(view, real(path).parent, meanwhile))


def backup_at(session: Session, given: object) -> Path:
    """The file, or the latest backup in the folder. Refuses what it can without reading that."""
    require_person(session.actor, "restore a memory")
    path = path_named(given)
    if os.path.isdir(path):  # noqa: PTH112 - unlike Path's, it never raises.
        path = _latest_in(path)
    notices_in(real(path).parent)
    return path


def restore(session: Session, given: object) -> TransferReport:
    path, ledger = backup_at(session, given), session.ledger
    with opened_export(path) as export, ledger.writing() as view:
        view = ledger.adopt(view, export.blocks("Restoring"))
        copies.note(view, Written(CopyKind.BACKUP, path, view.head.position, session.now(view)))
        erasing = still_to_erase(view, notices_in(real(path).parent))
        for id in erasing:
            draft = session.draft(view)
            draft.append(Erased(id, "It was erased after the backup was made."))
            view = ledger.commit(view, draft, "erase")
    session.finish_erasure()
    warnings = [f"Erased again, as after the backup: {', '.join(erasing)}."] if erasing else []
    warnings += live_check_warnings(export.vetting.policy)
    records = len(export.vetting.records) - len(erasing)
    return TransferReport(
        str(path), ExportFormat.JSONL.value, records, view.head.position, view.head.hash.hex(), tuple(warnings)
    )


def _latest_in(folder: Path) -> Path:
    """Guesses nothing: a file that it cannot read may be the latest."""
    found = list(shelved_in(folder))
    if not found:
        raise NotFound(f"{folder} holds no backup; name the file that `backup` wrote.")
    latest = max(found, key=lambda one: one.position)
    unread = set(folder.glob("*-*-*.jsonl")) - {one.path for one in found}
    written_last = max(found, key=lambda one: (one.path.stat().st_mtime_ns, one.position))
    if unread or len({one.origin for one in found}) > 1 or written_last.hash != latest.hash:
        raise InvalidArgument(f"It is not clear which backup in {folder} is the latest of one memory; name the file.")
    return latest.path
