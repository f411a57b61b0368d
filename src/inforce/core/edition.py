"""What is published at one position and moment: a row for each ruling, and for each record that is not in force."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from datetime import UTC, datetime

from inforce.core.entry import Entry
from inforce.core.finding import Finding
from inforce.core.moments import TICK
from inforce.core.policy import Policy
from inforce.core.published_rows import Row, Standing, record_row, ruling_row, withheld_row
from inforce.core.published_rulings import Rule, rulings_on
from inforce.core.question import Question, Vantage, is_stale
from inforce.core.resolve import resolve
from inforce.core.review import respelled
from inforce.core.terms import RELIABLE, STRICTNESS, Kind, Status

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
        edition.constraints.append(record_row(entry, Standing.of(entry), policy))
    elif overruled:
        edition.history.append(record_row(entry, Standing.OVERRULED, policy))


def last_turn(entries: Iterable[Entry], now: datetime, policy: Policy) -> datetime:
    """The latest moment at which time alone may have changed a ruling. From then until `now`, all are the same."""
    turns = [_BEFORE_ALL]
    for entry in (entry for entry in entries if entry.live and entry.start <= now):
        turns += [moment for moment in (entry.start, entry.end) if moment <= now]
        if entry.in_force(now):
            stale_after = policy.rule(entry.source_type).stale_after
            if stale_after is not None and entry.is_claim and is_stale(entry, now, policy):
                turns.append(entry.start + stale_after + TICK)
            if entry.elevation and now - entry.start >= policy.max_elevation:
                turns.append(entry.start + policy.max_elevation)
    return max(turns)
