"""Builds what a reviewer sees: a proposal's diff, the inbox, and the call for a policy review after reports.

Nothing here writes. The `approve` verb is in `rules/add_and_approve.py`, and `reject` in `rules/end_and_revert.py`.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from datetime import datetime

from inforce.core.content import Presence, constraint_force
from inforce.core.entry import Entry
from inforce.core.enums import RELIABLE, Action, Complaint, Kind, Risk, Status
from inforce.core.events import Reported
from inforce.core.input_limits import excerpt
from inforce.core.names import fold, is_agent
from inforce.core.policy import Policy
from inforce.core.record import Record
from inforce.core.results import Diff, InboxItem
from inforce.core.time import FOREVER
from inforce.rules.add_and_approve import admitted_since
from inforce.rules.approvers import Approvers
from inforce.rules.conflict_search import ConflictSearch, ResolveKey
from inforce.rules.groups import Groups
from inforce.rules.limit import ended_sources
from inforce.rules.live_checks import is_result
from inforce.rules.resolve import Resolution
from inforce.rules.ruling_input import Snapshot, is_stale
from inforce.rules.unit_of_work import UnitOfWork

# In the order of the inbox.
INBOX_KINDS = (
    *("clock", "tracked", "policy_review", "change", "proposal", "removal", "conflict", "unchecked", "doubt"),
    *("open_question", "source_changed", "stale", "disagreement", "contradiction"),
)
_MAX_QUOTED_QUESTIONS = 5


def build_diff(
    work: UnitOfWork,
    proposed: Entry,
    before: Resolution,
    after: Resolution,
    slot_after: list[Entry],
    moves: Sequence[str],
) -> Diff:
    """Shows what approving a proposal would change.

    `before` and `after` are the resolutions at the proposal's start, and `work` is a unit of work that has admitted it.
    `moves` are the warnings on what a membership moves.
    """
    now, admitted = work.stamp.recorded, work.entry(proposed.id)
    replaced = [work.entry(id) for id in proposed.supersedes]
    imported_before = (entry for entry in slot_after if entry.position == entry.admitted == work.stamp.position)
    predecessor = next((entry for entry in imported_before if entry.superseded_by == proposed.id), None)
    displaced = (entry for entry in slot_after if entry.is_membership and entry.superseded_by == proposed.id)
    current = (
        predecessor
        or before.record
        or next(displaced, None)
        or next((entry for entry in replaced if not entry.gone), None)
    )
    timeline = sorted(
        (entry for entry in slot_after if entry.live and (entry.is_claim or entry.is_membership)),
        key=lambda entry: entry.recency,
    )
    gaps = list(_find_gaps(timeline, admitted.start))
    in_its_place = [*after.groups["conflicts"], *filter(None, [after.record])] if proposed.is_claim else []
    rivals = [entry for entry in in_its_place if entry.meaning != proposed.meaning]
    stale_since = admitted_since(work, proposed)
    warnings = []
    if missing := Approvers.of(work.policy, proposed.subject, replaced).missing_requirement(proposed):
        warnings.append(f"It cannot be approved yet: {missing}.")
    if stale_since:
        warnings.append(f"{stale_since.id} was admitted after this was proposed, so approval must name it as seen.")
    if admitted.start >= admitted.end:
        warnings.append("It would never take effect.")
    if rivals:
        outcome = "conflict with" if after.groups["conflicts"] else "be overruled by"
        warnings.append(f"It would {outcome} {', '.join(entry.id for entry in rivals[:5])}.")
    if current and current.meaning != proposed.meaning and proposed.evidence and proposed.evidence == current.evidence:
        warnings.append("Its evidence is that of the current record, which says something else.")
    when = after.query.snapshot.format_moment
    for start, end in gaps:
        warnings.append(f"Nothing would be in force from {when(start)}" + (f" until {when(end)}." if end else " on."))
    return Diff(
        proposed=proposed.as_record(now),
        current=current.as_record(now) if current else None,
        effective=admitted.start,
        timeline=tuple(entry.as_record(now) for entry in timeline),
        gaps=tuple(gaps),
        overruled_by=tuple(entry.as_record(now) for entry in rivals),
        stale_since=stale_since.as_record(now) if stale_since else None,
        warnings=(*warnings, *moves),
    )


def _find_gaps(timeline: list[Entry], since: datetime) -> Iterator[tuple[datetime, datetime | None]]:
    """Yields the periods in which no claim is in force. Gaps that end before `since` are not the proposal's doing."""
    covered_to: datetime | None = None
    for entry in timeline:
        if entry.takes_effect:
            if covered_to and covered_to < entry.start and since <= entry.start:
                yield covered_to, entry.start
            covered_to = max(covered_to or entry.end, entry.end)
    if covered_to and covered_to < FOREVER:
        yield covered_to, None


def build_inbox(entries: Sequence[Entry], groups: Groups, resolve_key: ResolveKey) -> list[InboxItem]:
    """Lists what waits for a person among the entries, which are those that are pending, in force or upcoming."""
    snapshot, search = groups.snapshot, ConflictSearch(groups, resolve_key)
    items = proposal_items(entries, snapshot)
    claims: dict[str, list[Entry]] = {}
    for entry in _in_order(entry for entry in entries if entry.takes_effect and entry.end > snapshot.now):
        if entry.start <= snapshot.now and (need := _need_of(entry, snapshot)):
            items.append(_item(snapshot, *need, entry))
        if entry.is_claim and entry.subject is not None:
            claims.setdefault(entry.subject, []).append(entry)
    clashes = [*search.among_memberships()] if any(entry.is_membership for entry in entries) else []
    clashes += (clash for subject, rivals in claims.items() for clash in search.on_key(subject, rivals))
    items += (_item(snapshot, clash.kind, clash.reason, *clash.entries) for clash in clashes)
    return sorted(items, key=lambda item: INBOX_KINDS.index(item.kind))


def proposal_items(entries: Iterable[Entry], snapshot: Snapshot) -> list[InboxItem]:
    """An item for each change among the entries, and for each other proposal."""
    items: list[InboxItem] = []
    changes: dict[str, list[Entry]] = {}
    for entry in _in_order(entry for entry in entries if entry.pending):
        if entry.change:
            changes.setdefault(fold(entry.change), []).append(entry)
        else:
            overtaken = entry.named_by and f"{entry.named_by[0].id} supersedes it; reject it to close it."
            items.append(_item(snapshot, "proposal", overtaken or "It awaits approval.", entry))
    for proposals in changes.values():
        records = tuple(proposal.as_record(snapshot.now) for proposal in proposals)
        owners = (snapshot.policy.domain(proposal.subject).who_settles for proposal in proposals)
        reason = f"The change {excerpt(proposals[0].change, 256)} awaits approval, as a whole."
        items.append(InboxItem("change", None, records, reason, next(filter(None, owners), None)))
    return items


def _in_order(entries: Iterable[Entry]) -> list[Entry]:
    return sorted(entries, key=lambda entry: (entry.position, entry.id))


def _item(snapshot: Snapshot, kind: str, reason: str, *entries: Entry) -> InboxItem:
    records = tuple(entry.as_record(snapshot.now) for entry in entries)
    return InboxItem(kind, entries[0].key, records, reason, snapshot.policy.domain(entries[0].subject).who_settles)


def _need_of(entry: Entry, snapshot: Snapshot) -> tuple[str, str] | None:
    """The kind and the reason of the item that an entry in force gives by itself, if any."""
    if entry.mirror and entry.mirror.presence is Presence.REMOVED:
        return "removal", f"It is no longer in {entry.mirror.file}; retire it, or put it back."
    if entry.kind is Kind.ELEVATION:
        return None
    if is_open_question(entry):
        return "open_question", "It is unresolved."
    if entry.derived_from and (changed := ", ".join(_changed_sources(entry, snapshot)[:5])):
        return "source_changed", f"It is derived from {changed}, which no longer holds; derive it anew, or retire it."
    if entry.hint and (force := hint_restriction(entry.as_record(snapshot.now))):
        return "doubt", f"{entry.author} set {force} on it, and nobody has reviewed that; retire it to end it."
    if entry.is_claim and is_stale(entry, snapshot.now, snapshot.policy):
        return "stale", f"It dates from {snapshot.format_moment(entry.start)}; confirm, revise or retire it."
    return None


def _changed_sources(entry: Entry, snapshot: Snapshot) -> list[str]:
    """The ids of the records that the entry is derived from, and that no longer hold. A live check's result reruns."""
    return [] if is_result(entry) else ended_sources(entry, snapshot.now, snapshot)


def hint_restriction(record: Record) -> Action | None:
    """The action to which an agent's unreviewed note limits rulings on its subject. None for other records."""
    if record.status is not Status.NOTED or not is_agent(record.author):
        return None
    return constraint_force(record.source_type, record.handling) if record.kind is Kind.CONSTRAINT else record.handling


def is_open_question(entry: Entry) -> bool:
    """Whether the entry is marked as unresolved, and is not a blocking constraint."""
    standing_rule = entry.kind is Kind.CONSTRAINT and entry.force is Action.BLOCK
    return "unresolved" in (entry.source_type, entry.certainty) and not standing_rule


def actions_wanted(kind: Complaint, actual: Action) -> list[Action]:
    """The actions that would satisfy a complaint about a ruling. Empty if no other action would."""
    stricter = list(Action)[list(Action).index(actual) + 1 :]
    if kind is Complaint.TOO_LOOSE:
        return stricter
    return [action for action in Action if action in RELIABLE and action not in (actual, *stricter)]


def policy_review_item(reports: Sequence[Reported], policy: Policy) -> InboxItem | None:
    """The inbox item that calls for a policy review, if the reports made since the policy was set are enough."""
    high_risk = sum(report.risk is Risk.HIGH for report in reports)
    trigger = policy.review_trigger
    if len(reports) < trigger["repeated_failures"] and high_risk < trigger["high_risk_failures"]:
        return None
    kinds = Counter(report.kind.replace("_", " ") for report in reports)
    counts = ", ".join(f"{count:,} {kind}" for kind, count in sorted(kinds.items()))
    questions = list(dict.fromkeys(excerpt(report.question) for report in reversed(reports) if report.question))
    at_risk = f" ({high_risk:,} at high risk)" if high_risk else ""
    about = f", on {', '.join(questions[:_MAX_QUOTED_QUESTIONS])}" if questions else ""
    reason = f"Rulings were reported: {counts}{at_risk}{about}. Apply a changed policy, or this one with a reason."
    return InboxItem("policy_review", None, (), reason, next(iter(policy.admins), None))
