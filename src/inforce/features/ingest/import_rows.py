"""Validates the rows that a reader yields, and admits them as records, for both `load` and `sync`.

No step here depends on the order of the rows.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from graphlib import CycleError, TopologicalSorter
from typing import Any, NamedTuple, Self

from msgspec import Struct
from msgspec.structs import replace

from inforce.core.content import Content, Mirror, Slot, fingerprint, validate_span
from inforce.core.entry import Entry
from inforce.core.enums import Overlaps, Status
from inforce.core.errors import IdTaken, InforceError, InvalidRecord, Overlap, combine_row_errors
from inforce.core.events import Added
from inforce.core.input_limits import MAX_SHOWN, excerpt
from inforce.core.names import fold
from inforce.core.record import Evidence
from inforce.core.scope import has_sets, parse_scope, scope_as_text, scope_text
from inforce.core.time import format_moment
from inforce.core.value import digest
from inforce.rules import displacement
from inforce.rules.add_and_approve import id_taken, in_force_in_line
from inforce.rules.approvers import Approvers, require_covering_scope, why_approval_is_needed
from inforce.rules.unit_of_work import UnitOfWork, no_such_record
from inforce.sources.columns import parse_standalone_fields
from inforce.sources.dict_rows import known_cells
from inforce.sources.table import MAX_ROW_QUOTE, RawRow, Table
from inforce.validation.quantities import has_own_unit
from inforce.validation.records import RawFields, RecordValidator
from inforce.validation.similar_rows import SimilarRows

ROW_STATUSES = (Status.APPROVED, Status.NOTED, Status.PENDING, Status.HISTORY, Status.REJECTED)
UNADMITTED_STATUSES = (Status.PENDING, Status.REJECTED)

SAMPLE_ROWS = 10  # The records that a dry run shows.


class ImportRow(Struct, frozen=True, gc=False):
    """A validated row, with the status that the row asks for."""

    place: str  # The file and line.
    content: Content
    fingerprint: str
    status: Status
    named: bool  # Whether the row gave its own id.
    misquoted: bool  # Whether the evidence's quote is missing from the file that it cites.
    mirror: Mirror | None = None
    as_typed: Content | None = None  # The content before ranges, aliases and renames changed it, if they did.


class InvalidRow(NamedTuple):
    """A row that failed validation, with its error."""

    place: str
    id: str | None
    error: InforceError


@dataclass
class ImportOutcome:
    """The result of admitting rows."""

    added: list[ImportRow] = field(default_factory=list)
    unchanged: list[ImportRow] = field(default_factory=list)
    held: dict[str, str] = field(default_factory=dict)  # By place, why a row was left pending against its request.
    conflicts: int = 0
    clashes: list[str] = field(default_factory=list)  # Descriptions of the first few conflicts.


def default_status(source_type: str) -> Status:
    return Status.APPROVED if source_type == "decision" else Status.NOTED


def content_id(fingerprint: str, status: Status) -> str:
    """Derives the id of a row that gives none. `salt_rows` salts it before it is stored."""
    return digest(fingerprint + status)[:16]


def import_rows(
    work: UnitOfWork, input_rows: Sequence[ImportRow | InvalidRow], overlaps: Overlaps, attended: bool
) -> ImportOutcome:
    """Admits the rows, and refuses the import if it makes overlaps that are not allowed."""
    outcome = admit_rows(work, input_rows, overlaps, attended)
    require_no_overlap(overlaps, outcome.conflicts, outcome.clashes)
    return outcome


def admit_rows(
    work: UnitOfWork, input_rows: Sequence[ImportRow | InvalidRow], overlaps: Overlaps, attended: bool = True
) -> ImportOutcome:
    """Adds the new rows to the unit of work, or raises one error that lists all faulty rows.

    An import that is not `attended` has no person to confirm it, and so approves nothing.
    """
    outcome = ImportOutcome()
    faults = {row.place: row.error for row in input_rows if isinstance(row, InvalidRow)}
    rows = _new_rows(work, [row for row in input_rows if isinstance(row, ImportRow)], outcome, faults)
    unreadable = {row.id for row in input_rows if isinstance(row, InvalidRow)}
    events: dict[str, Added] = {}
    for id, row in rows.items():
        try:
            if not unreadable or unreadable.isdisjoint((*row.content.supersedes, *row.content.derived_from)):
                events[id] = _build_added_event(work, row, rows, overlaps, outcome, attended)
        except InforceError as error:
            faults[row.place] = error
    order = _order_superseded_first(rows, faults)
    if faults:
        raise combine_row_errors([(row.place, faults[row.place]) for row in input_rows if row.place in faults])
    notes = [rows[id] for id in order if rows[id].status is Status.NOTED and not rows[id].content.change]
    _admit_notes(work, notes, events, outcome)
    work.extend(list(events.values()))
    outcome.added = list(rows.values())
    pairs = [pair for line in work.settled_lines for pair in displacement.overlapping_pairs(line, work.stamp.position)]
    outcome.conflicts, outcome.clashes = len(pairs), [describe_clash(work, pair, rows) for pair in pairs[:MAX_SHOWN]]
    return outcome


def _new_rows(
    work: UnitOfWork, input_rows: list[ImportRow], outcome: ImportOutcome, faults: dict[str, InforceError]
) -> dict[str, ImportRow]:
    work.prefetch(
        id for row in input_rows for id in (row.content.id, *row.content.supersedes, *row.content.derived_from)
    )
    rows: dict[str, ImportRow] = {}
    for row in input_rows:
        existing = work.find(row.content.id)
        # A reverted import must be able to run again, and its rows cannot have their old ids back.
        # Nor can the rows of a change that was closed, and is proposed anew.
        while (
            existing
            and not (row.named or existing.erased)
            and (existing.reverted or (existing.change and not existing.pending and row.status is not Status.REJECTED))
        ):
            row = replace(row, content=replace(row.content, id=digest(existing.id)[:16]))
            existing = work.find(row.content.id)
        id = row.content.id
        if existing and not existing.erased and existing.fingerprint != row.fingerprint:
            faults[row.place] = id_taken(id)
        elif (duplicate := rows.get(id)) and (duplicate.fingerprint, duplicate.status) != (row.fingerprint, row.status):
            faults[row.place] = IdTaken(
                f"The id {excerpt(id)} is also that of {duplicate.place}; give each row its own."
            )
        elif existing or duplicate:
            outcome.unchanged.append(row)
        else:
            rows[id] = row
    return rows


def _build_added_event(
    work: UnitOfWork,
    row: ImportRow,
    rows: dict[str, ImportRow],
    overlaps: Overlaps,
    outcome: ImportOutcome,
    attended: bool,
) -> Added:
    """Builds the event that adds a row. A note starts as pending; `_admit_notes` decides on notes afterwards."""
    content = row.content
    for id in (*content.supersedes, *content.derived_from):
        if id not in rows and work.find(id) is None:
            raise no_such_record(id)
    superseded = [rows[id].content if id in rows else work.entry(id) for id in content.supersedes]
    require_covering_scope(content, superseded, work.policy)
    if row.status is Status.APPROVED or row.status is Status.NOTED:
        validate_span(content.effective or work.stamp.recorded, content.expires)
    status: Status = Status.REJECTED if row.status is Status.REJECTED else Status.PENDING
    voters: tuple[str, ...] = ()
    if row.status is Status.APPROVED or row.status is Status.HISTORY:
        approvers = Approvers.of(work.policy, content.subject, superseded)
        if content.change:
            pass  # `approve_change` admits it.
        elif not approvers.includes(work.stamp.actor):
            outcome.held[row.place] = f"{work.stamp.actor} may not approve it"
        elif not attended:
            outcome.held[row.place] = "nobody confirms what is read while watching"
        elif not row.misquoted and (lack := approvers.missing_requirement(content)):
            outcome.held[row.place] = lack
        else:
            if row.misquoted:
                approvers.require_evidence(content, misquoted=True)
            voters = (work.stamp.actor,)
            if approvers.quorum > 1:
                outcome.held[row.place] = f"it has one of {approvers.quorum} approvals"
            else:
                status = Status.APPROVED
    return Added(content, row.fingerprint, status, voters, overlaps, row.status is Status.HISTORY, row.mirror)


def _order_superseded_first(rows: dict[str, ImportRow], faults: dict[str, InforceError]) -> list[str]:
    links = {id: row.content.supersedes for id, row in rows.items() if row.content.supersedes}
    try:
        chained = [id for id in TopologicalSorter(links).static_order() if id in links]
    except CycleError as error:
        cycle = error.args[1]
        for id in cycle:
            shown = " > ".join(cycle[:MAX_SHOWN])
            fault = InvalidRecord(f"Rows supersede each other in a cycle ({shown}); remove one link.")
            faults.setdefault(rows[id].place, fault)
        return []
    return [id for id in rows if id not in links] + chained


def _admit_notes(work: UnitOfWork, notes: list[ImportRow], events: dict[str, Added], outcome: ImportOutcome) -> None:
    """Admits the notes that need no approval, judged as if the import's approved rows were already stored."""
    if not notes:
        return
    trial = work.fork()
    if any(event.status is Status.APPROVED for event in events.values()):
        trial.extend(list(events.values()))
    since = _earliest_starts(work, notes)
    trial.prefetch_claims(since)
    approved: dict[Slot | None, list[Entry]] = {
        slot: [claim for claim in trial.claims_in_any_spelling(slot, start) if claim.approved]
        for slot, start in since.items()
    }
    for row in notes:
        superseded = [events[id].entry(work.stamp) if id in events else work.entry(id) for id in row.content.supersedes]
        start = row.content.effective or work.stamp.recorded
        line = in_force_in_line(approved.get(row.content.slot, ()), row.content, start)
        if why := why_approval_is_needed(row.content, work.stamp.actor, work.policy, superseded, line):
            outcome.held[row.place] = why
        else:
            events[row.content.id] = replace(events[row.content.id], status=Status.NOTED)


def _earliest_starts(work: UnitOfWork, rows: Sequence[ImportRow]) -> dict[Slot, datetime]:
    since: dict[Slot, datetime] = {}
    for row in rows:
        if row.content.in_line and (slot := row.content.slot):
            start = row.content.effective or work.stamp.recorded
            since[slot] = min(start, since.get(slot, start))
    return since


def describe_clash(work: UnitOfWork, pair: tuple[Entry, Entry], rows: dict[str, ImportRow]) -> str:
    def described(entry: Entry) -> str:
        place = rows[entry.id].place if entry.id in rows else f"record {entry.id}"
        return f"{excerpt(entry.statement)} from {format_moment(entry.start, work.policy.zone)} ({place})"

    return f"{excerpt(pair[0].key or scope_text(pair[0].scope))}: {' and '.join(map(described, pair))}"


def require_no_overlap(overlaps: Overlaps, conflicts: int, clashes: list[str]) -> None:
    if conflicts and overlaps is Overlaps.REFUSE:
        more = [f"and {conflicts - len(clashes)} more"] if conflicts > len(clashes) else []
        listing = "".join(f"\n  {line}" for line in (*clashes, *more))
        raise Overlap(
            f"Nothing was written. These values would be in force at the same time:{listing}\n"
            "If they are a history, use overlaps=series (--overlaps series): the later date displaces the earlier. "
            "To let both stand as a conflict, use overlaps=keep."
        )


def read_defaults(defaults: RawFields) -> RawFields:
    """Parses the caller's default fields as it would a row's cells."""
    try:
        return parse_standalone_fields(known_cells(defaults))
    except ValueError as fault:
        raise InvalidRecord(f"The defaults are invalid: {fault}.") from None


def validate_rows(
    table: Table, rows: Iterable[RawRow], defaults: RawFields, validator: RecordValidator
) -> Iterator[ImportRow | InvalidRow]:
    """Validates raw rows with the defaults filled in.

    If the file has no evidence column, each row's own place and text become its evidence.
    """
    under_root = table.path is not None and validator.files.holds(table.path)
    similar, has_aliases = SimilarRows(validator), bool(validator.policy.scopes)
    for raw in rows:
        cites_itself = raw.words and not table.has_evidence_column
        own_evidence = Evidence(raw.place, raw.words[:MAX_ROW_QUOTE], under_root) if cites_itself else None
        try:
            yield _validate_row(raw, defaults, similar, own_evidence, has_aliases)
        except InvalidRecord as error:
            id = raw.fields.get("id")
            yield InvalidRow(raw.place, str(id).strip() if isinstance(id, str | int) else None, error)


def _validate_row(
    raw: RawRow, defaults: RawFields, validator: SimilarRows, own_evidence: Evidence | None, has_aliases: bool
) -> ImportRow:
    if raw.fault:
        raise InvalidRecord(f"{raw.fault[0].upper()}{raw.fault[1:]}.")
    fields = _apply_defaults(raw.fields, defaults)
    given_status = fields.pop("status", None)
    content, misquoted, before_renaming = validator.validate(fields)
    if raw.words and content.subject is None and content.text is None:
        raise InvalidRecord("The row has a value but no key or text to say what it is; fill one in, or remove the row.")
    status = default_status(content.source_type) if given_status is None else _parse_status(given_status)
    # The row's own place is left out of its fingerprint, so that it is recognised after the file is reordered.
    # It is also recognised if its key has been renamed since, or an earlier release stored its range as text.
    written, with_sets = before_renaming or content, has_sets(content.where)
    mark = fingerprint(replace(written, where=scope_as_text(content.scope)) if with_sets else written)
    whole = replace(content, id=content.id or content_id(mark, status), evidence=content.evidence or own_evidence)
    typed = scope_as_text(parse_scope(fields.get("scope"))) if has_aliases or with_sets else content.where
    as_typed = before_renaming if typed == content.where else replace(written, where=typed)
    return ImportRow(raw.place, whole, mark, status, named=bool(content.id), misquoted=misquoted, as_typed=as_typed)


def _apply_defaults(row_fields: RawFields, defaults: RawFields) -> dict[str, Any]:
    fields = {**defaults, **row_fields}
    for name in ("scope", "evidence"):
        if name in defaults and isinstance(defaults[name], dict) and isinstance(fields[name], dict):
            fields[name] = defaults[name] | fields[name]
    if "within" in row_fields and "key" not in row_fields:
        fields.pop("key", None)
    if "unit" in defaults and "unit" not in row_fields and ("value" not in fields or has_own_unit(fields["value"])):
        del fields["unit"]
    return fields


def _parse_status(cell: object) -> Status:
    if (name := fold(str(cell))) not in ROW_STATUSES:
        raise InvalidRecord(f"The status cannot be {excerpt(cell)}; give one of {', '.join(ROW_STATUSES)}.")
    return Status(name)


class ImportWarnings:
    """The warnings about an import's rows: for each kind, the place of the first row and how many more there are."""

    def __init__(self) -> None:
        self._first: dict[str, tuple[int, str]] = {}
        self._counts: Counter[str] = Counter()

    def add(self, outcome: ImportOutcome, work: UnitOfWork, numbers: Mapping[str, int] | None = None) -> Self:
        """Adds the warnings of an outcome. `numbers` maps places to row numbers, for rows that arrive out of order."""
        for place, what in _row_warnings(outcome, work):
            row = numbers[place] if numbers else self._counts.total(), place
            self._first[what] = min(row, self._first.get(what, row))
            self._counts[what] += 1
        return self

    def __iter__(self) -> Iterator[str]:
        for what, count in self._counts.items():
            yield f"{self._first[what][1]}{f' and {count - 1} more' if count > 1 else ''} {what}."


def _row_warnings(outcome: ImportOutcome, work: UnitOfWork) -> Iterator[tuple[str, str]]:
    for place, why in outcome.held.items():
        yield place, f"arrived pending, because {why}"
    for row in outcome.added:
        if row.content.change and row.status is Status.REJECTED:
            yield row.place, "arrived rejected, and will not be approved with the change"
        elif row.content.change and row.status is Status.HISTORY:
            yield row.place, "will be history once the change is approved"
    for row in outcome.unchanged:
        known = work.entry(row.content.id)
        if known.gone:
            yield row.place, f"stayed {known.status(work.stamp.recorded)}"
        elif (
            known.pending
            and not known.change
            and row.status is Status.APPROVED
            and known.position < work.stamp.position
        ):
            yield row.place, "stayed pending; use `approve`"
