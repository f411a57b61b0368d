"""`erase`: destroys a record's content in the memory, and finds the files outside it that still have it."""

from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from inforce.core.entry import Entry
from inforce.core.errors import StorageError
from inforce.core.policy import ReleaseTargets
from inforce.core.results import Copy, Erasure
from inforce.core.value import quoted
from inforce.features.maintenance.backup import give_notice, shelved, shelved_in
from inforce.features.publish.audit import files_holding
from inforce.ledger import copies, log
from inforce.ledger.copies import CopyKind
from inforce.ledger.view import View
from inforce.rules import retire
from inforce.rules.erasure import repeating, shares_words
from inforce.service.copies import remove_abandoned
from inforce.service.files import located
from inforce.service.review import tracked_by_git
from inforce.service.session import Session
from inforce.service.write import intake_for
from inforce.validation.arguments import id_argument


def erase(session: Session, id: object, reason: object) -> Erasure:
    name, warnings = id_argument(id), list[str]()
    if session.rulings:
        session.rulings.flush()  # What still waits at an erasure is dropped.
    with session.transaction("erase") as (seen, unused):
        draft, view = unused.fork(), seen.whole
        doomed, read_reason = [draft.entry(name)], lambda: intake_for(session, draft).reason(reason)
        retire.erase(draft, name, read_reason)
        versions = _other_versions(view, name)
        for version in versions:
            if shares_words(doomed[0], version):
                retire.erase(draft, version.id, read_reason)
                doomed.append(version)
        session.require_served_right("erase", draft)
        if session.witness:
            session.witness(view, draft)
        for erasure in draft.events:  # Each has a position of its own, and all are committed together.
            (own := session.draft(view)).append(erasure)
            view = session.ledger.commit(view, own, "erase")
    names = [one.id for one in doomed]
    if names[1:]:
        warnings.append(f"Its other versions with the same words were erased too: {', '.join(names[1:])}.")
    if kept := [one.id for one in versions if one.id not in names]:
        warnings.append(f"Its versions that say something else were kept: {', '.join(kept)}.")
    with session.ledger.reading() as view:
        remnants = {one.id: one for one in view.entries(names)}
        left, oldest = remnants[name], min(remnants.values(), key=lambda one: one.position)
        backups = sorted(set(_backups(view, session.home, draft.policy.release, oldest, draft.stamp.position)))
        for folder in {path.parent for path in backups}:
            warnings += give_notice(view, folder, names)
        exports = {one.path: one.position for one in copies.list_copies(view, CopyKind.EXPORT)}
        published = [one.path for one in copies.list_copies(view, CopyKind.PUBLICATION, CopyKind.BLOCK)]
        scenarios = {one.path for one in copies.list_copies(view, CopyKind.SCENARIO)}
    published += [located(session.home, path) for path in (*draft.policy.release.publish, *draft.policy.release.into)]
    exported = [path for path, at in exports.items() if oldest.position <= at < draft.stamp.position and path.is_file()]
    held = {
        "publication": {file for path in set(published) for id in names for file in files_holding(path, id)},
        "backup": backups,
        "export": set(exported) - set(backups),
        "scenario": {path for path in scenarios if _names_any(path, names)},
    }
    found = tuple(Copy(kind, str(path)) for kind, paths in held.items() for path in sorted(paths))
    tests = [repeating(was, remnants[was.id]) for was in doomed]
    try:
        session.finish_erasure(lambda text: any(repeats(text) for repeats in tests))
    except StorageError as error:
        warnings.append(f"Its bytes may be in the memory's files until it is next opened. {error}")
    warnings += filter(None, [session.ledger.database.dialect.keeps_deleted])
    warnings += tracked_by_git(session)
    remove_abandoned()
    return Erasure(**vars(left.as_record(draft.stamp.recorded)), copies=found, warnings=tuple(warnings))


def _names_any(scenario: Path, ids: list[str]) -> bool:
    try:
        text = scenario.read_text("utf-8", "replace")
    except OSError as error:
        return not isinstance(error, FileNotFoundError)
    return any(quoted(id) in text for id in ids)


def _other_versions(view: View, id: str) -> list[Entry]:
    """Those that any run of `revise` and `confirm` ties to it, in either direction, unless they are erased."""
    ties = defaultdict[str, set[str]](set)
    for revision, original in log.revisions(view.connection, view.namespace):
        ties[revision].add(original)
        ties[original].add(revision)
    found, waiting = {id}, [id]
    while waiting:
        waiting += (new := ties[waiting.pop()] - found)
        found |= new
    return sorted((one for one in view.entries(found - {id}) if not one.erased), key=lambda one: one.position)


def _backups(view: View, home: Path, targets: ReleaseTargets, erased: Entry, erased_at: int) -> Iterator[Path]:
    """Their neighbours too: a backup may have been renamed, or made before the memory was restored."""
    known = {one.path for one in copies.list_copies(view, CopyKind.BACKUP)}
    folders = {path.parent for path in known} | ({located(home, targets.backup)} if targets.backup else set())
    for one in (*filter(None, map(shelved, known)), *(one for folder in folders for one in shelved_in(folder))):
        since = one.position >= erased_at and one.is_within(view)
        if one.is_of(view) and one.position >= erased.position and not since:
            yield one.path
