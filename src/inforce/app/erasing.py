"""`erase`: destroys a record's content in the memory, and finds the files outside it that still have it."""

from collections.abc import Iterator
from pathlib import Path

from inforce.app.arguments import id_argument
from inforce.app.backups.shelf import give_notice, shelved, shelved_in
from inforce.app.files import located
from inforce.app.publishing.holding import files_holding
from inforce.app.session import Session
from inforce.app.write import intake_for
from inforce.core import closing
from inforce.core.entry import Entry
from inforce.core.errors import StorageError
from inforce.core.policy import ReleaseTargets
from inforce.core.remnants import repeating
from inforce.core.upkeep import Copy, Erasure
from inforce.ledger import copies
from inforce.ledger.copies import CopyKind
from inforce.ledger.view import View


def erase(session: Session, id: object, reason: object) -> Erasure:
    name, warnings = id_argument(id), list[str]()
    if session.rulings:
        session.rulings.flush()  # What still waits at an erasure is dropped.
    with session.transaction("erase") as (view, draft):
        was = draft.entry(name)
        closing.erase(draft, name, lambda: intake_for(session, draft).reason(reason))
    with session.ledger.reading() as view:
        (left,) = view.entries([name])
        backups = sorted(set(_backups(view, session.home, draft.policy.release, left, draft.stamp.position)))
        for folder in {path.parent for path in backups}:
            warnings += give_notice(view, folder, [name])
        exports = {one.path: one.position for one in copies.listed(view, CopyKind.EXPORT)}
        published = [one.path for one in copies.listed(view, CopyKind.PUBLICATION, CopyKind.BLOCK)]
    published += [located(session.home, path) for path in (*draft.policy.release.publish, *draft.policy.release.into)]
    exported = [path for path, at in exports.items() if left.position <= at < draft.stamp.position and path.is_file()]
    held = {
        "publication": {file for path in set(published) for file in files_holding(path, name)},
        "backup": backups,
        "export": set(exported) - set(backups),
    }
    found = tuple(Copy(kind, str(path)) for kind, paths in held.items() for path in sorted(paths))
    try:
        session.finish_erasure(repeating(was, left))
    except StorageError as error:
        warnings.append(f"Its bytes may be in the memory's files until it is next opened. {error}")
    warnings += filter(None, [session.ledger.database.dialect.keeps_deleted])
    return Erasure(**vars(left.as_record(draft.stamp.recorded)), copies=found, warnings=tuple(warnings))


def _backups(view: View, home: Path, targets: ReleaseTargets, erased: Entry, erased_at: int) -> Iterator[Path]:
    """Their neighbours too: a backup may have been renamed, or made before the memory was restored."""
    known = {one.path for one in copies.listed(view, CopyKind.BACKUP)}
    folders = {path.parent for path in known} | ({located(home, targets.backup)} if targets.backup else set())
    for one in (*filter(None, map(shelved, known)), *(one for folder in folders for one in shelved_in(folder))):
        since = one.position >= erased_at and one.is_within(view)
        if one.is_of(view) and one.position >= erased.position and not since:
            yield one.path
