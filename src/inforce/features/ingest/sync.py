"""Implements `sync`: reads what has changed in a source, applies the plan from `sync_plan`, and reports."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace

from inforce.core.enums import Overlaps
from inforce.core.errors import InvalidArgument, NotAuthorized, StorageError, TooManyRemovals
from inforce.core.results import SyncReport
from inforce.features.ingest import sync_plan
from inforce.features.ingest.import_rows import SAMPLE_ROWS, ImportWarnings, read_defaults
from inforce.features.ingest.manifest import (
    Manifest,
    SourceDiff,
    SourceKind,
    build_file_states,
    closed_summaries,
    files_with_closed_summaries,
    find_prior_records,
    is_held_back,
)
from inforce.features.ingest.match_entries import EntryHistory, FileEntry, salt_entries
from inforce.features.ingest.retirements import SyncPermissions
from inforce.features.ingest.shared_memory import is_shared
from inforce.features.ingest.sync_plan import SyncChanges
from inforce.features.ingest.sync_source import PERSONAL_FILE, SyncSource
from inforce.ledger import sync_state
from inforce.ledger.view import View
from inforce.ledger.written_copies import memory_id
from inforce.rules.unit_of_work import UnitOfWork
from inforce.service.overrides import find_overridden
from inforce.service.reader_access import require_links_reachable
from inforce.service.session import Session
from inforce.service.write import validator_for, validator_under
from inforce.sources.collect_files import describe_skipped
from inforce.sources.instruction_files import is_personal
from inforce.sources.markdown.authority_index import merge_order
from inforce.sources.markdown.read_folder import ParsedFolder, in_reading_order
from inforce.sources.table import Layout
from inforce.validation.arguments import enum_argument
from inforce.validation.records import RawFields

_STAYS_A_SUMMARY = "stays a summary until you remove from it the entry that was retired or erased by hand."
_BRANCH_WARNING = (
    "This git worktree lacks entries that the memory has, or has earlier versions of them. "
    "Only a sync in the main checkout retires a record or brings one back."
)


def report_on_files(diff: SourceDiff, manifest: Manifest) -> SyncReport:
    """Builds the report that syncing the same files again would give."""
    source, policy = diff.source, diff.policy
    assert source.file_set is not None
    states = {path: manifest.files[diff.path_hashes[path]] for path in in_reading_order(diff.path_hashes)}
    unreadable = {path: state.unreadable for path, state in states.items() if state.unreadable}
    skipped = {path: state.skipped for path, state in states.items() if state.skipped}
    first = next((state.waits for state in states.values() if state.waiting), "")
    warnings = [
        *(warning for state in states.values() for warning in state.warnings),
        *(f"{file} cannot be read now, so its records stay as they were." for file in manifest.stranded),
        *_pending_warning(first, sum(state.waiting for state in states.values())),
    ]
    order = merge_order(manifest.order, policy.order)
    if order != policy.order:
        warnings.append(
            f"The order of authority in {source.path / 'index.md'} ({' > '.join(manifest.order)}) is not the policy's. "
            "To adopt it, apply that file as the policy (`inforce policy apply FILE`)."
        )
    if not (states or source.file_set.unreadable or source.name in source.gone):
        warnings.append(f"{source.path} holds no Markdown file or other document.")
    entries = sum(state.entries for state in states.values())
    return SyncReport(
        files=len(states) - len(unreadable),
        entries=entries,
        unchanged=entries,
        waiting=tuple(manifest.waiting),
        warnings=tuple(warnings),
        skipped=tuple(describe_skipped(source.file_set, skipped | unreadable)),
        proposed_order=None if order == policy.order else order,
        encoding=", ".join(dict.fromkeys(state.encoding for state in states.values() if state.encoding)) or None,
    )


def report_on_table(
    folder: ParsedFolder, file_entries: Sequence[FileEntry], changes: SyncChanges, work: UnitOfWork
) -> SyncReport:
    """Builds the report that syncing the same table again would give."""
    places = [
        file_entries[index].row.place for index, id in sorted(changes.ids.items()) if is_held_back(work.entry(id))
    ]
    return SyncReport(
        files=1,
        entries=len(file_entries),
        unchanged=len(file_entries),
        waiting=tuple(entry.id for entry in changes.waiting),
        warnings=(*folder.table.warnings, *_pending_warning(next(iter(places), ""), len(places))),
        unused_columns=tuple(folder.table.unused_columns),
        encoding=folder.table.encoding,
    )


def add_changes_to_report(
    base_report: SyncReport, source: SyncSource, changes: SyncChanges, work: UnitOfWork, dry_run: bool
) -> SyncReport:
    """Adds what this sync changed to the report of a sync without changes."""
    now, counts = work.stamp.recorded, changes.counts
    new = [work.entry(row.content.id) for row in changes.outcome.added]
    losses = [f"{describe_removals(source, changes)} That needs force (--force)."] if changes.losses and dry_run else []
    return replace(
        base_report,
        added=counts["added"],
        revised=counts["revised"],
        retired=counts["retired"],
        restored=counts["restored"],
        moved=counts["moved"],
        unchanged=base_report.entries - sum(counts[name] for name in ("added", "revised", "restored", "moved")),
        statuses=dict(sorted(Counter(str(entry.status(now)) for entry in new).items())),
        conflicts=changes.outcome.conflicts,
        warnings=(
            *losses,
            *_retyped_warning(changes),
            *ImportWarnings().add(changes.outcome, work),
            *base_report.warnings,
        ),
        dry_run=dry_run,
        position=work.stamp.position if work.events and not dry_run else None,
        sample=tuple(entry.as_record(now) for entry in new[:SAMPLE_ROWS]) if dry_run else (),
    )


def describe_removals(source: SyncSource, changes: SyncChanges) -> str:
    files = {file: counts for file, counts in changes.losses.items() if file} or {str(source.path): changes.losses[""]}
    return " ".join(
        f"{lost:,} of the {held:,} entries of {file} would be retired."
        for file, (lost, held) in list(files.items())[:10]
    )


def _pending_warning(first: str, count: int) -> Iterator[str]:
    if count:
        yield f"{first}{f' and {count - 1:,} more wait' if count > 1 else ' waits'} for `approve`."


def _retyped_warning(changes: SyncChanges) -> Iterator[str]:
    if files := sorted(changes.retyped):
        more = f" and {len(files) - 1:,} more" if files[1:] else ""
        yield (
            f"The summaries from {files[0]}{more} become documents, which may answer. "
            'To keep a file a summary, give it the type "summary" under [files] in the policy.'
        )


@dataclass(frozen=True)
class SyncOptions:
    """The options of a sync."""

    overlaps: object = None
    dry_run: bool = False
    force: bool = False
    attended: bool = True  # False if no person confirms the sync, as with `--watch`.
    parse_cache: dict[str, ParsedFolder] = field(default_factory=dict)  # See `SourceDiff.read`.
    observe: Callable[[UnitOfWork, SyncChanges], None] | None = None  # Sees what the sync is about to write.


def sync(session: Session, path: object, layout: Layout, defaults: RawFields, options: SyncOptions) -> SyncReport:
    """Updates the memory's records to match a file or a folder, and stores the manifest for the next sync."""
    session.require_unrestricted("use `sync`")
    with session.ledger.reading() as view:
        read_at, memory = view.head.position, memory_id(view)
    source = replace(SyncSource.at(path, session.home, layout, read_defaults(defaults)), memory=memory)
    if is_shared(session) and source.home and is_personal(source.path):
        raise InvalidArgument(PERSONAL_FILE.format(source.path))
    # Conflicting notes must not stop the sync of a whole folder. Rulings report the conflict instead.
    overlaps = options.overlaps or (Overlaps.KEEP if source.file_set else Overlaps.REFUSE)
    options = replace(options, overlaps=enum_argument("option overlaps", Overlaps, overlaps, InvalidArgument))
    who = (session.actor, options.attended, source.is_branch)
    with session.ledger.reading() as view:
        diff = SourceDiff.of(view, source, session.ledger.active_policy(view).policy, *who)
        validator = validator_under(session, diff.policy, view.current_keys())
    if diff.manifest and diff.is_unchanged:
        return replace(report_on_files(diff, diff.manifest), dry_run=options.dry_run)
    folder = diff.read(validator, options.parse_cache if options.attended else {})
    session = session.importing_for(folder.table.author)
    with session.transaction("sync", options.dry_run) as (limited, work):
        view = limited.unrestricted  # The source's own records, whatever their scopes.
        if view.head.position != read_at:  # Another sync may have seen newer files, which these must not undo.
            source = replace(SyncSource.at(path, session.home, layout, source.defaults), memory=memory)
            diff = SourceDiff.of(view, source, work.policy, *who)
            folder = diff.read(validator_for(session, work), options.parse_cache if options.attended else {})
        report, manifest = _apply_sync(session, limited, work, diff, folder, options)
    if manifest and not options.dry_run:
        with suppress(StorageError), session.ledger.writing() as view:
            if view.head.position == manifest.position:  # Else an erasure may have come between.
                sync_state.save_manifest(
                    view, source.name, diff.settings if manifest.listing else "", manifest.encoded()
                )
    return report


def _apply_sync(
    session: Session, limited: View, work: UnitOfWork, diff: SourceDiff, folder: ParsedFolder, options: SyncOptions
) -> tuple[SyncReport, Manifest | None]:
    view, source, validator = limited.unrestricted, diff.source, validator_for(session, work)
    placed, faults = source.validated_entries(folder, validator)
    prior = find_prior_records(view, diff, folder)
    salt = view.salt()
    file_entries = salt_entries([file_entry for _, file_entry in placed], prior.marks, work, salt)
    if summaries := files_with_closed_summaries(closed_summaries(prior.histories, file_entries), diff, validator, salt):
        folder = source.read(diff.policy, diff.digests, summaries)
        placed, faults = source.validated_entries(folder, validator)
        prior = find_prior_records(view, diff, folder)
        file_entries = salt_entries([file_entry for _, file_entry in placed], prior.marks, work, salt)
    require_links_reachable(limited, (file_entry.row.content for file_entry in file_entries))
    unread = diff.unread(folder)
    permissions = SyncPermissions(
        work, options.attended, lambda id, position: view.at(position).find(id), by_trust=bool(source.commit)
    )
    overlaps, held = Overlaps(str(options.overlaps)), sum(state.held for state in unread.values())
    changes = sync_plan.sync_entries(
        permissions, file_entries, faults, prior.histories, prior.elsewhere, overlaps, held, source.is_branch
    )
    if source.commit and any(map(permissions.is_reserved, find_overridden(view, work))):
        raise NotAuthorized("It would override a rule or a person's decision, so it waits for `inforce sync`.")
    if options.observe:
        options.observe(work, changes)
    notes = (_BRANCH_WARNING,) if source.is_branch and _is_out_of_date(prior.histories, changes, work) else ()
    if changes.losses and not (options.force or options.dry_run):
        raise TooManyRemovals(
            f"Nothing was written. {describe_removals(source, changes)} If a file is half saved, emptied or missing, "
            "restore it. To go ahead, sync with force=True (--force)."
        )
    if source.file_set is None:
        report = add_changes_to_report(
            report_on_table(folder, file_entries, changes, work), source, changes, work, options.dry_run
        )
        return replace(report, warnings=report.warnings + notes), None
    for path in summaries:
        folder.files[path].warnings.append(f"{source.file_set.root / path} {_STAYS_A_SUMMARY}")
    if source.commit:  # Some entries may have no record, and the manifest is of the files on disk.
        without_files = Manifest(view.head.position + bool(work.events), b"", {}, [], [], [], SourceKind.of(source))
        report = SyncReport(len(folder.files), len(placed))
        return add_changes_to_report(report, source, changes, work, False), without_files
    states = build_file_states(folder.files, diff.digests, placed, prior.histories, changes, permissions)
    position, waiting = view.head.position + bool(work.events), [entry.id for entry in changes.waiting]
    manifest = Manifest(position, diff.listing, unread | states, folder.order, waiting, sorted(prior.stranded))
    report = add_changes_to_report(report_on_files(diff, manifest), source, changes, work, options.dry_run)
    # Store no digests if an entry was erased: its file's digest could confirm a guess at the erased text.
    if source.is_branch or any(work.entry(id).erased for id in changes.ids.values()):
        manifest = Manifest(position, b"", {}, [], [], [])
    manifest.kind = SourceKind.of(source)
    return replace(report, warnings=report.warnings + notes), manifest


def _is_out_of_date(histories: list[EntryHistory], changes: sync_plan.SyncChanges, work: UnitOfWork) -> bool:
    """Whether the source lacks an entry that the memory has, or has an entry that was since edited or removed."""
    mirrors = [mirror for id in changes.ids.values() if (mirror := work.entry(id).mirror)]
    stored = {history.mirror.thread for history in histories if history.in_source and history.present}
    lacking = stored - {mirror.thread for mirror in mirrors}
    return bool(lacking) or any(mirror.left for mirror in mirrors)
