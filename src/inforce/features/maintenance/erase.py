"""`erase`: destroys a record's content in the memory, and finds the files outside it that still have it."""

from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from inforce.core.entry import Entry
from inforce.core.errors import StorageError
from inforce.core.policy import ReleaseTargets
from inforce.core.results import Copy, Erasure
from inforce.core.value import quoted
from inforce.features.maintenance.backup import backups_in, read_backup_file, record_erasures
from inforce.features.publish.audit import files_holding
from inforce.ledger import log, written_copies
from inforce.ledger.view import View
from inforce.ledger.written_copies import CopyKind
from inforce.rules import end_and_revert
from inforce.rules.erasure import build_repetition_test, shares_words
from inforce.service.files import resolve_policy_path
from inforce.service.hazards import git_tracking_warnings
from inforce.service.scratch_copies import remove_abandoned_copies
from inforce.service.session import Session
from inforce.service.write import validator_for
from inforce.validation.arguments import id_argument


def erase(session: Session, id: object, reason: object) -> Erasure:
    """Erases a record and its versions with the same words, and lists the copies outside the memory that hold them."""
    name, warnings = id_argument(id), list[str]()
    if session.rulings:
        session.rulings.flush()  # Rulings that are still queued at an erasure would be dropped.
    with session.transaction("erase") as (seen, unused):
        work, view = unused.fork(), seen.unrestricted
        to_erase, read_reason = [work.entry(name)], lambda: validator_for(session, work).reason(reason)
        end_and_revert.erase(work, name, read_reason)
        versions = _other_versions(view, name)
        for version in versions:
            if shares_words(to_erase[0], version):
                end_and_revert.erase(work, version.id, read_reason)
                to_erase.append(version)
        session.require_served_right("erase", work)
        if session.confirm_hook:
            session.confirm_hook(view, work)
        for erasure in work.events:  # Each erasure gets its own position, within one database transaction.
            (single := session.new_work(view)).append(erasure)
            view = session.ledger.commit(view, single, "erase")
    names = [entry.id for entry in to_erase]
    if names[1:]:
        warnings.append(f"Its other versions with the same words were erased too: {', '.join(names[1:])}.")
    if kept_ids := [entry.id for entry in versions if entry.id not in names]:
        warnings.append(f"Its versions that say something else were kept: {', '.join(kept_ids)}.")
    with session.ledger.reading() as view:
        remnants = {entry.id: entry for entry in view.entries(names)}
        remnant, oldest = remnants[name], min(remnants.values(), key=lambda entry: entry.position)
        backups = sorted(set(_backups_holding(view, session.home, work.policy.release, oldest, work.stamp.position)))
        for folder in {path.parent for path in backups}:
            warnings += record_erasures(view, folder, names)
        exports = {copy.path: copy.position for copy in written_copies.list_copies(view, CopyKind.EXPORT)}
        published = [copy.path for copy in written_copies.list_copies(view, CopyKind.PUBLICATION, CopyKind.BLOCK)]
        scenarios = {copy.path for copy in written_copies.list_copies(view, CopyKind.SCENARIO)}
    published += [
        resolve_policy_path(session.home, path) for path in (*work.policy.release.publish, *work.policy.release.into)
    ]
    exported = [
        path
        for path, position in exports.items()
        if oldest.position <= position < work.stamp.position and path.is_file()
    ]
    paths_by_kind = {
        "publication": {file for path in set(published) for id in names for file in files_holding(path, id)},
        "backup": backups,
        "export": set(exported) - set(backups),
        "scenario": {path for path in scenarios if _mentions_any(path, names)},
    }
    outside_copies = tuple(Copy(kind, str(path)) for kind, paths in paths_by_kind.items() for path in sorted(paths))
    tests = [build_repetition_test(original, remnants[original.id]) for original in to_erase]
    try:
        session.finish_erasure(lambda text: any(repeats(text) for repeats in tests))
    except StorageError as error:
        warnings.append(f"Its bytes may be in the memory's files until it is next opened. {error}")
    warnings += filter(None, [session.ledger.database.dialect.keeps_deleted])
    warnings += git_tracking_warnings(session)
    remove_abandoned_copies()
    return Erasure(**vars(remnant.as_record(work.stamp.recorded)), copies=outside_copies, warnings=tuple(warnings))


def _mentions_any(scenario: Path, ids: list[str]) -> bool:
    try:
        text = scenario.read_text("utf-8", "replace")
    except OSError as error:
        return not isinstance(error, FileNotFoundError)
    return any(quoted(id) in text for id in ids)


def _other_versions(view: View, id: str) -> list[Entry]:
    """Returns the unerased records that any chain of `revise` and `confirm` ties to this one, in either direction."""
    ties = defaultdict[str, set[str]](set)
    for revision, original in log.revisions(view.connection, view.namespace):
        ties[revision].add(original)
        ties[original].add(revision)
    reached, waiting = {id}, [id]
    while waiting:
        waiting += (new := ties[waiting.pop()] - reached)
        reached |= new
    return sorted(
        (entry for entry in view.entries(reached - {id}) if not entry.erased), key=lambda entry: entry.position
    )


def _backups_holding(view: View, home: Path, targets: ReleaseTargets, erased: Entry, erased_at: int) -> Iterator[Path]:
    """Yields the backups that hold the erased record.

    The folders of known backups are searched too, since a backup may have been renamed, or made before the memory was
    restored.
    """
    known = {copy.path for copy in written_copies.list_copies(view, CopyKind.BACKUP)}
    folders = {path.parent for path in known}
    if targets.backup:
        folders.add(resolve_policy_path(home, targets.backup))
    nearby = (backup for folder in folders for backup in backups_in(folder))
    for backup in (*filter(None, map(read_backup_file, known)), *nearby):
        after_erasure = backup.position >= erased_at and backup.is_within(view)
        if backup.is_of(view) and backup.position >= erased.position and not after_erasure:
            yield backup.path
