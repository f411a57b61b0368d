"""`restore`: a backup becomes the log of a namespace without records, less what was erased since."""

import os
from pathlib import Path

from inforce.app.backups.shelf import notices_in, shelved_in, still_to_erase
from inforce.app.files import path_named, real
from inforce.app.session import Session
from inforce.app.transfer.exporting import ExportFormat
from inforce.app.transfer.importing import live_check_warnings
from inforce.app.transfer.reading import opened_export
from inforce.core.admission import require_person
from inforce.core.errors import InvalidArgument, NotFound
from inforce.core.events import Erased
from inforce.core.transfer import TransferReport
from inforce.ledger import copies
from inforce.ledger.copies import CopyKind, Written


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
