"""One sync: read the source, let the core mirror it, and report."""

from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cache

import msgspec

from inforce.app.arguments import term_argument
from inforce.app.rows import SAMPLE_ROWS, Remarks, read_defaults
from inforce.app.session import Session
from inforce.app.syncing.source import Source
from inforce.app.write import intake_for
from inforce.core import mirroring
from inforce.core.draft import Draft
from inforce.core.errors import InvalidArgument, StorageError, TooManyRemovals
from inforce.core.leaving import Keeper
from inforce.core.mirroring import Changes
from inforce.core.pairing import Item, Thread, mirror_of, threads_of
from inforce.core.reports import SyncReport
from inforce.core.terms import Overlaps, Status
from inforce.core.value import encode
from inforce.intake.records import Given
from inforce.ledger import mirrors
from inforce.ledger.view import View
from inforce.sources.markdown.folder import Folder
from inforce.sources.markdown.index import order_with
from inforce.sources.table import Layout

_READING = 2  # Raise it whenever the same files come to be read otherwise.


@dataclass(frozen=True)
class Manner:
    """Unless a sync is `attended`, nobody confirms what it reads. `readings` spares a rehearsed one a second parse."""

    overlaps: object = None
    dry_run: bool = False
    force: bool = False
    attended: bool = True
    readings: dict[str, Folder] = field(default_factory=dict)


def sync(session: Session, path: object, layout: Layout, defaults: Given, manner: Manner) -> SyncReport:
    session.require_full_sight("use `sync`")
    with session.ledger.reading() as view:
        read_at = view.head.position
    source = Source.at(path, session.home, layout, read_defaults(defaults))
    # Notes that contradict each other are for rulings to report. They must not keep a whole folder out.
    given = manner.overlaps or (Overlaps.KEEP if source.shelf else Overlaps.REFUSE)
    overlaps = term_argument("option overlaps", Overlaps, given, InvalidArgument)
    with session.ledger.reading() as view:
        policy = session.ledger.rules(view).policy
        digest = source.shelf and source.digest(session.actor, manner.attended, encode(policy), _release())
        if digest and (known := mirrors.last_report(view, source.name, digest)):
            return replace(msgspec.json.decode(known, type=SyncReport), dry_run=manner.dry_run)
    read = manner.readings.pop(digest or "", None) or source.read(policy)
    if digest and manner.attended:
        manner.readings[digest] = read
    session = session.importing_for(read.table.author)
    with session.transaction("sync", manner.dry_run) as (view, draft):
        if view.head.position != read_at:  # Another sync may have seen newer files, which these must not undo.
            source, digest = Source.at(path, session.home, layout, source.defaults), None
            read = source.read(draft.policy)
        items, faults = source.items(read, intake_for(session, draft))
        threads, elsewhere = _threads(view, source)
        keeper = Keeper(draft, manner.attended, lambda id, position: view.whole.at(position).find(id))
        changes = mirroring.sync(keeper, items, faults, threads, elsewhere, overlaps)
        if changes.losses and not (manner.force or manner.dry_run):
            raise TooManyRemovals(
                f"Nothing was written. {_losses(source, changes)} If a file is half saved, emptied or missing, "
                "restore it. To go ahead, sync with force=True (--force)."
            )
        at_rest = _at_rest(source, read, items, changes, draft)
        report = _report(at_rest, source, changes, draft, manner.dry_run)
        position = view.head.position + bool(draft.events)
    if digest and not manner.dry_run:
        with suppress(StorageError), session.ledger.writing() as view:
            if view.head.position == position:
                mirrors.keep_report(view, source.name, digest, encode(at_rest))
    return report


@cache
def _release() -> str:
    """Another release may read the same files otherwise."""
    from importlib.metadata import version

    return f"{version('inforce')} {_READING}"


def _threads(view: View, source: Source) -> tuple[list[Thread], dict[str, str]]:
    """Those that the source may take up, and the records that stand for entries of other sources, by their marks."""
    exists, covers = cache(source.still_has), cache(source.covers)
    threads, elsewhere = [], {}
    for thread in threads_of(mirrors.entries(view)):
        thread.here = covers(thread.mirror.file)
        if thread.here or not (thread.present and exists(thread.mirror.file)):
            threads.append(thread)
        else:
            elsewhere[thread.mirror.mark] = thread.head.id
    return threads, elsewhere


def _losses(source: Source, changes: Changes) -> str:
    files = {file: counts for file, counts in changes.losses.items() if file} or {str(source.path): changes.losses[""]}
    return " ".join(
        f"{lost:,} of the {held:,} entries of {file} would be retired."
        for file, (lost, held) in list(files.items())[:10]
    )


def _at_rest(source: Source, read: Folder, items: list[Item], changes: Changes, draft: Draft) -> SyncReport:
    """What syncing the same again would report."""
    order = order_with(read.order, draft.policy.order)
    drifted = order != draft.policy.order
    warnings = [*read.table.warnings, *_still_pending(items, changes, draft)]
    if drifted:
        warnings.append(
            f"The order of authority in {source.path / 'index.md'} ({' > '.join(read.order)}) is not the policy's. "
            "To adopt it, apply that file as the policy (`inforce policy apply FILE`)."
        )
    if source.shelf and not source.shelf.files:
        warnings.append(f"{source.path} holds no Markdown file.")
    return SyncReport(
        files=len(source.shelf.files) if source.shelf else 1,
        entries=len(items),
        unchanged=len(items),
        waiting=tuple(entry.id for entry in changes.waiting),
        warnings=tuple(warnings),
        skipped=tuple(read.skipped),
        proposed_order=order if drifted else None,
        unused_columns=tuple(read.table.unused_columns),
        encoding=read.table.encoding,
    )


def _still_pending(items: list[Item], changes: Changes, draft: Draft) -> Iterator[str]:
    records = ((items[index].row.place, draft.entry(id)) for index, id in sorted(changes.ids.items()))
    places = [place for place, one in records if one.pending and one.mirror and mirror_of(one).status != Status.PENDING]
    if places:
        yield f"{places[0]}{f' and {len(places) - 1:,} more wait' if places[1:] else ' waits'} for `approve`."


def _retyped(changes: Changes) -> Iterator[str]:
    if files := sorted(changes.retyped):
        more = f" and {len(files) - 1:,} more" if files[1:] else ""
        yield (
            f"The summaries from {files[0]}{more} become documents, which may answer. "
            'To keep a file a summary, give it the type "summary" under [files] in the policy.'
        )


def _report(at_rest: SyncReport, source: Source, changes: Changes, draft: Draft, dry_run: bool) -> SyncReport:
    now, counts = draft.stamp.recorded, changes.counts
    new = [draft.entry(row.content.id) for row in changes.outcome.added]
    losses = [f"{_losses(source, changes)} That needs force (--force)."] if changes.losses and dry_run else []
    return replace(
        at_rest,
        added=counts["added"],
        revised=counts["revised"],
        retired=counts["retired"],
        restored=counts["restored"],
        moved=counts["moved"],
        unchanged=counts["unchanged"],
        statuses=dict(sorted(Counter(str(entry.status(now)) for entry in new).items())),
        conflicts=changes.outcome.conflicts,
        warnings=(*losses, *_retyped(changes), *Remarks().add(changes.outcome, draft), *at_rest.warnings),
        dry_run=dry_run,
        position=draft.stamp.position if draft.events and not dry_run else None,
        sample=tuple(entry.as_record(now) for entry in new[:SAMPLE_ROWS]) if dry_run else (),
    )
