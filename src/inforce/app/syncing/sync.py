"""One sync: read what has changed in the source, let the core mirror it, and report."""

from contextlib import suppress
from dataclasses import dataclass, field, replace

from inforce.app.arguments import term_argument
from inforce.app.rows import read_defaults
from inforce.app.session import Session
from inforce.app.syncing.counterparts import counterparts_of
from inforce.app.syncing.manifest import Manifest, states_after
from inforce.app.syncing.reading import Survey, closed_summaries, files_with
from inforce.app.syncing.report import losses_text, report_of, report_on_files, report_on_table
from inforce.app.syncing.source import Source
from inforce.app.write import intake_for, intake_under
from inforce.core import mirroring
from inforce.core.draft import Draft
from inforce.core.errors import InvalidArgument, StorageError, TooManyRemovals
from inforce.core.leaving import Keeper
from inforce.core.pairing import Thread
from inforce.core.reports import SyncReport
from inforce.core.salting import salted_items
from inforce.core.terms import Overlaps
from inforce.intake.records import Given
from inforce.ledger import mirrors
from inforce.ledger.view import View
from inforce.sources.markdown.folder import Folder
from inforce.sources.table import Layout

_STAYS_A_SUMMARY = "stays a summary until you remove from it the entry that was retired or erased by hand."
_BRANCH = (
    "This git worktree lacks entries that the memory has, or has earlier versions of them. "
    "Only a sync in the main checkout retires a record or brings one back."
)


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
    manner = replace(manner, overlaps=term_argument("option overlaps", Overlaps, given, InvalidArgument))
    who = (session.actor, manner.attended, source.is_branch)
    with session.ledger.reading() as view:
        survey = Survey.of(view, source, session.ledger.rules(view).policy, *who)
    if survey.manifest and survey.is_at_rest:
        return replace(report_on_files(survey, survey.manifest), dry_run=manner.dry_run)
    read = survey.read(intake_under(session, survey.policy), manner.readings if manner.attended else {})
    session = session.importing_for(read.table.author)
    with session.transaction("sync", manner.dry_run) as (view, draft):
        if view.head.position != read_at:  # Another sync may have seen newer files, which these must not undo.
            survey = Survey.of(view, Source.at(path, session.home, layout, source.defaults), draft.policy, *who)
            read = survey.read(intake_for(session, draft), manner.readings if manner.attended else {})
        report, manifest = _mirrored(session, view, draft, survey, read, manner)
    if manifest and not manner.dry_run:
        with suppress(StorageError), session.ledger.writing() as view:
            if view.head.position == manifest.position:  # Else an erasure may have come between.
                mirrors.keep_manifest(
                    view, source.name, survey.settings if manifest.listing else "", manifest.encoded()
                )
    return report


def _mirrored(
    session: Session, view: View, draft: Draft, survey: Survey, read: Folder, manner: Manner
) -> tuple[SyncReport, Manifest | None]:
    source, intake = survey.source, intake_for(session, draft)
    placed, faults = source.placed_items(read, intake)
    earlier = counterparts_of(view, survey, read)
    salt = view.salt()
    items = salted_items([item for _, item in placed], earlier.marks, draft, salt)
    if summaries := files_with(closed_summaries(earlier.threads, items), survey, intake, salt):
        read = source.read(survey.policy, survey.digests, summaries)
        placed, faults = source.placed_items(read, intake)
        earlier = counterparts_of(view, survey, read)
        items = salted_items([item for _, item in placed], earlier.marks, draft, salt)
    unread = survey.unread(read)
    keeper = Keeper(draft, manner.attended, lambda id, position: view.whole.at(position).find(id))
    overlaps, held = Overlaps(str(manner.overlaps)), sum(state.held for state in unread.values())
    changes = mirroring.sync(
        keeper, items, faults, earlier.threads, earlier.elsewhere, overlaps, held, source.is_branch
    )
    notes = (_BRANCH,) if source.is_branch and _is_behind(earlier.threads, changes, draft) else ()
    if changes.losses and not (manner.force or manner.dry_run):
        raise TooManyRemovals(
            f"Nothing was written. {losses_text(source, changes)} If a file is half saved, emptied or missing, "
            "restore it. To go ahead, sync with force=True (--force)."
        )
    if source.shelf is None:
        report = report_of(report_on_table(read, items, changes, draft), source, changes, draft, manner.dry_run)
        return replace(report, warnings=report.warnings + notes), None
    for path in summaries:
        read.files[path].warnings.append(f"{source.shelf.root / path} {_STAYS_A_SUMMARY}")
    states = states_after(read.files, survey.digests, placed, earlier.threads, changes, keeper)
    position, waiting = view.head.position + bool(draft.events), [entry.id for entry in changes.waiting]
    manifest = Manifest(position, survey.listing, unread | states, read.order, waiting, sorted(earlier.stranded))
    report = report_of(report_on_files(survey, manifest), source, changes, draft, manner.dry_run)
    # Digests of its file would confirm a guess at an erased entry.
    if source.is_branch or any(draft.entry(id).erased for id in changes.ids.values()):
        manifest = Manifest(position, b"", {}, [], [], [])
    return replace(report, warnings=report.warnings + notes), manifest


def _is_behind(threads: list[Thread], changes: mirroring.Changes, draft: Draft) -> bool:
    """Whether the source lacks an entry that the memory has, or has one that has left its file."""
    found = [mirror for id in changes.ids.values() if (mirror := draft.entry(id).mirror)]
    lacking = {one.mirror.thread for one in threads if one.here and one.present} - {one.thread for one in found}
    return bool(lacking) or any(one.left for one in found)
