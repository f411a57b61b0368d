"""What is published at one position and moment: a row for each ruling, and for each record that is not in force."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import UTC, datetime, time, timedelta

from msgspec.structs import replace

from inforce.core.entry import Entry
from inforce.core.finding import Finding
from inforce.core.moments import TICK
from inforce.core.policy import Policy
from inforce.core.published_rows import Row, Standing, record_row, ruling_row, withheld_row
from inforce.core.published_rulings import Rule, rulings_on
from inforce.core.question import Question, Vantage, is_stale
from inforce.core.record import Record, is_redacted
from inforce.core.redaction import without_excerpts
from inforce.core.resolve import resolve
from inforce.core.review import respelled
from inforce.core.ruling import OVER
from inforce.core.terms import RELIABLE, STRICTNESS, Action, Kind, Status

_BLOCKED = ("its subject is blocked",)
_BEFORE_ALL = datetime(1, 1, 2, tzinfo=UTC)


@dataclass
class Edition:
    """Only `approved` and `notes` hold values to rely on. `withheld` are the rulings that give no approved one.

    `unsettled` are those of them that give none at all, on a key that more than hints and proposals speak of.
    """

    policy: Policy
    policy_version: int
    approved: list[Row] = field(default_factory=list)
    withheld: list[Row] = field(default_factory=list)
    unsettled: list[Row] = field(default_factory=list)
    notes: list[Row] = field(default_factory=list)
    constraints: list[Row] = field(default_factory=list)
    pending: list[Row] = field(default_factory=list)
    upcoming: list[Row] = field(default_factory=list)
    history: list[Row] = field(default_factory=list)
    elevations: list[Row] = field(default_factory=list)


def edition_of(entries: Iterable[Entry], vantage: Vantage, rule: Rule) -> Edition:
    """`entries` are all that the ledger holds, and `rule` rules on a key in a scope."""
    edition = Edition(vantage.policy, vantage.policy_version)
    kept = sorted((entry for entry in entries if not entry.gone), key=_order)
    overruled: set[str] = set()
    for finding in _rulings(kept, vantage, rule):
        _add_ruling(edition, finding)
        overruled.update(claim.id for claim in finding.groups["overruled"])
    overruled -= {row.id for row in (*edition.approved, *edition.notes)}
    for entry in kept:
        _add_record(edition, entry, vantage, entry.id in overruled)
    edition.constraints.sort(key=lambda row: -STRICTNESS[row.action] if row.action else 0)
    return edition


def _order(entry: Entry) -> tuple[object, ...]:
    return entry.subject is None, entry.subject or "", sorted(entry.where), entry.recency


def _rulings(entries: Sequence[Entry], vantage: Vantage, rule: Rule) -> Iterator[Finding]:
    elevations = [entry for entry in entries if entry.kind is Kind.ELEVATION and entry.in_force(vantage.now)]
    by_subject: dict[str, list[Entry]] = {}
    for entry in entries:
        if entry.subject is not None and entry.kind is not Kind.ELEVATION:
            by_subject.setdefault(entry.subject, []).append(entry)
    for subject, own in by_subject.items():
        yield from rulings_on(subject, own, elevations, vantage, rule)
    for entry in entries:
        if entry.subject is None and entry.is_claim and entry.in_force(vantage.now):
            # Only a question in words can tell which other records are its rivals.
            scope = respelled(entry, vantage.policy).scope
            yield resolve([entry], (), Question.about(None, scope, vantage.now, None, vantage))


def _add_ruling(edition: Edition, finding: Finding) -> None:
    record = finding.record
    if record is None or finding.action not in RELIABLE:
        edition.withheld.append(row := withheld_row(finding))
        if any(entry.live and not entry.hint for entry in finding.entries):
            edition.unsettled.append(row)
    elif record.approved:
        edition.approved.append(ruling_row(finding, record))
    else:
        edition.notes.append(ruling_row(finding, record))
        if any(claim.approved for claim in finding.claims):  # Or a reader of the approved values would miss it.
            edition.withheld.append(withheld_row(finding))


def _add_record(edition: Edition, entry: Entry, vantage: Vantage, overruled: bool) -> None:
    status, policy = entry.status(vantage.now), vantage.policy
    if entry.kind is Kind.ELEVATION:
        if entry.in_force(vantage.now) and vantage.now - entry.start < policy.max_elevation:
            edition.elevations.append(record_row(entry, Standing.of(entry), policy))
    elif status is Status.PENDING:
        edition.pending.append(record_row(entry, Standing.PENDING, policy))
    elif status is Status.REJECTED:
        edition.history.append(record_row(entry, Standing.REJECTED, policy))
    elif status is Status.HISTORY:
        ended = Standing.ARCHIVED if entry.archived else Standing.REPLACED if entry.superseded_by else Standing.ENDED
        edition.history.append(record_row(entry, ended, policy))
    elif entry.start > vantage.now:
        edition.upcoming.append(record_row(entry, Standing.UPCOMING, policy))
    elif not entry.is_claim:
        edition.constraints.append(_dated(record_row(entry, Standing.of(entry), policy), entry, vantage))
    elif overruled:
        edition.history.append(record_row(entry, Standing.OVERRULED, policy))


def _dated(row: Row, constraint: Entry, vantage: Vantage) -> Row:
    question = _present(vantage)
    if not (words := question.relative_time_of(constraint)):
        return row
    if question.has_lapsed(constraint):
        return replace(row, action=Action.WARN, reasons=(f"{words}; {OVER}",))
    return replace(row, reasons=(str(words),))


def _present(vantage: Vantage) -> Question:
    return Question.about(None, {}, vantage.now, None, vantage)


def withhold(edition: Edition, redacted: Mapping[str, Record]) -> None:
    """Takes out what is blocked. `redacted` has, by id, what may be shown of each record that loses anything."""

    def shown(row: Row) -> Row:
        if not (record := redacted.get(row.id)):
            return row
        value, source = None if record.value is None else row.value, record.evidence and record.evidence.ref
        reasons = tuple(map(without_excerpts, row.reasons))
        return replace(row, value=value, unit=record.unit, text=record.text, evidence=source, reasons=reasons)

    for rows in (edition.approved, edition.notes):
        blocked = [row for row in rows if row.id in redacted and is_redacted(redacted[row.id])]
        rows[:] = [shown(row) for row in rows if not (row.id in redacted and is_redacted(redacted[row.id]))]
        for row in blocked:
            empty = Row(key=row.key, scope=row.scope, action=Action.BLOCK, reasons=_BLOCKED, owner=row.owner, id=row.id)
            edition.withheld.append(empty)
            edition.unsettled += [] if row.status is Standing.HINT else [empty]
    for rows in (edition.constraints, edition.pending, edition.upcoming, edition.history):
        rows[:] = map(shown, rows)


def last_turn(entries: Iterable[Entry], vantage: Vantage) -> datetime:
    """The latest moment at which time alone may have changed a ruling. From then until now, all are the same."""
    turns, now, policy, question = [_BEFORE_ALL], vantage.now, vantage.policy, _present(vantage)
    for entry in (entry for entry in entries if entry.live and entry.start <= now):
        turns += [moment for moment in (entry.start, entry.end) if moment <= now]
        if entry.in_force(now):
            stale_after = policy.rule(entry.source_type).stale_after
            if stale_after is not None and entry.is_claim and is_stale(entry, now, policy):
                turns.append(entry.start + stale_after + TICK)
            if words := question.relative_time_of(entry):
                days = (day + timedelta(days=1) for day in (words.written, words.last_day) if day)
                midnights = (datetime.combine(day, time(), policy.zone).astimezone(UTC) for day in days)
                turns += [moment for moment in midnights if moment <= now]
            if entry.elevation and now - entry.start >= policy.max_elevation:
                turns.append(entry.start + policy.max_elevation)
    return max(turns)
