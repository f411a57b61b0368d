"""What a sync reports: first what syncing the same again would, and then what this one changed."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

from inforce.app.rows import SAMPLE_ROWS, Remarks
from inforce.app.syncing.manifest import Manifest, is_held_back
from inforce.app.syncing.reading import Survey
from inforce.app.syncing.source import Source
from inforce.core.draft import Draft
from inforce.core.mirroring import Changes
from inforce.core.pairing import Item
from inforce.core.reports import SyncReport
from inforce.sources.markdown.folder import Folder, in_reading_order
from inforce.sources.markdown.index import order_with
from inforce.sources.walking import skipped_lines


def report_on_files(survey: Survey, manifest: Manifest) -> SyncReport:
    source, policy = survey.source, survey.policy
    assert source.shelf is not None
    states = {path: manifest.files[survey.names[path]] for path in in_reading_order(survey.names)}
    unreadable = {path: state.unreadable for path, state in states.items() if state.unreadable}
    skipped = {path: state.skipped for path, state in states.items() if state.skipped}
    first = next((state.waits for state in states.values() if state.waiting), "")
    warnings = [
        *(warning for state in states.values() for warning in state.warnings),
        *(f"{file} cannot be read now, so its records stay as they were." for file in manifest.stranded),
        *_still_pending(first, sum(state.waiting for state in states.values())),
    ]
    order = order_with(manifest.order, policy.order)
    if order != policy.order:
        warnings.append(
            f"The order of authority in {source.path / 'index.md'} ({' > '.join(manifest.order)}) is not the policy's. "
            "To adopt it, apply that file as the policy (`inforce policy apply FILE`)."
        )
    if not (states or source.shelf.unreadable):
        warnings.append(f"{source.path} holds no Markdown file or other document.")
    entries = sum(state.entries for state in states.values())
    return SyncReport(
        files=len(states) - len(unreadable),
        entries=entries,
        unchanged=entries,
        waiting=tuple(manifest.waiting),
        warnings=tuple(warnings),
        skipped=tuple(skipped_lines(source.shelf, skipped | unreadable)),
        proposed_order=None if order == policy.order else order,
        encoding=", ".join(dict.fromkeys(state.encoding for state in states.values() if state.encoding)) or None,
    )


def report_on_table(read: Folder, items: Sequence[Item], changes: Changes, draft: Draft) -> SyncReport:
    places = [items[index].row.place for index, id in sorted(changes.ids.items()) if is_held_back(draft.entry(id))]
    return SyncReport(
        files=1,
        entries=len(items),
        unchanged=len(items),
        waiting=tuple(entry.id for entry in changes.waiting),
        warnings=(*read.table.warnings, *_still_pending(next(iter(places), ""), len(places))),
        unused_columns=tuple(read.table.unused_columns),
        encoding=read.table.encoding,
    )


def report_of(at_rest: SyncReport, source: Source, changes: Changes, draft: Draft, dry_run: bool) -> SyncReport:
    now, counts = draft.stamp.recorded, changes.counts
    new = [draft.entry(row.content.id) for row in changes.outcome.added]
    losses = [f"{losses_text(source, changes)} That needs force (--force)."] if changes.losses and dry_run else []
    return replace(
        at_rest,
        added=counts["added"],
        revised=counts["revised"],
        retired=counts["retired"],
        restored=counts["restored"],
        moved=counts["moved"],
        unchanged=at_rest.entries - sum(counts[name] for name in ("added", "revised", "restored", "moved")),
        statuses=dict(sorted(Counter(str(entry.status(now)) for entry in new).items())),
        conflicts=changes.outcome.conflicts,
        warnings=(*losses, *_retyped(changes), *Remarks().add(changes.outcome, draft), *at_rest.warnings),
        dry_run=dry_run,
        position=draft.stamp.position if draft.events and not dry_run else None,
        sample=tuple(entry.as_record(now) for entry in new[:SAMPLE_ROWS]) if dry_run else (),
    )


def losses_text(source: Source, changes: Changes) -> str:
    files = {file: counts for file, counts in changes.losses.items() if file} or {str(source.path): changes.losses[""]}
    return " ".join(
        f"{lost:,} of the {held:,} entries of {file} would be retired."
        for file, (lost, held) in list(files.items())[:10]
    )


def _still_pending(first: str, count: int) -> Iterator[str]:
    if count:
        yield f"{first}{f' and {count - 1:,} more wait' if count > 1 else ' waits'} for `approve`."


def _retyped(changes: Changes) -> Iterator[str]:
    if files := sorted(changes.retyped):
        more = f" and {len(files) - 1:,} more" if files[1:] else ""
        yield (
            f"The summaries from {files[0]}{more} become documents, which may answer. "
            'To keep a file a summary, give it the type "summary" under [files] in the policy.'
        )
