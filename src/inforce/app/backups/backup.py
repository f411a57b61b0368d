"""`backup`: the log of a snapshot, in the format of an export."""

import os
from dataclasses import replace
from urllib.parse import quote

from inforce.app import git
from inforce.app.backups.shelf import give_notice, shelved
from inforce.app.copying import damage_in, note_copy, scratch_copy
from inforce.app.files import make_folder, path_named, real, require_foreign, written_whole
from inforce.app.session import Session
from inforce.app.transfer import exporting
from inforce.app.transfer.exporting import ExportFormat
from inforce.core.transfer import TransferReport
from inforce.ledger import chain
from inforce.ledger.copies import CopyKind


def backup(session: Session, given: object, overwrite: bool = False) -> TransferReport:
    path = path_named(given)
    require_foreign(path)
    is_folder = os.path.isdir(path) or (isinstance(given, str) and given.endswith(("/", os.sep)))  # noqa: PTH112
    make_folder(folder := path if is_folder else path.parent, 0o700)
    if folder.name.startswith(git.OWN_FOLDER):  # As is the default of a release.
        git.ignore(folder)
    with scratch_copy(session) as copy:
        with copy.ledger.reading() as view:
            if is_folder:
                namespace = quote(view.namespace, safe="", errors="replace")[:100]
                path /= f"{namespace}-{view.head.position:09}-{view.head.hash.hex()[:8]}.jsonl"
            # To replace an earlier backup of this very log loses nothing.
            replaceable = overwrite or bool((earlier := shelved(path)) and earlier.is_within(view))
        with written_whole(path, replaceable) as file:
            report = exporting.write(copy, file, ExportFormat.JSONL, str(path))
        damage = damage_in(copy)
    warnings = note_copy(session, CopyKind.BACKUP, path, report.position)
    if damage:
        warnings += (f"The backup is sound, but the memory's database is damaged: {damage}. Run `verify`.",)
    with session.ledger.reading() as view:
        meanwhile = chain.erased_ids(view.connection, view.namespace, report.position + 1)
        return replace(report, warnings=warnings + give_notice(view, real(path).parent, meanwhile))
