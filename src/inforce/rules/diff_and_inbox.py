"""Builds what a reviewer sees: a proposal's diff, the inbox, and the call for a policy review after reports.

Nothing here writes. The `approve` verb is in `rules/add_and_approve.py`, and `reject` in `rules/end_and_revert.py`.
"""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from datetime import datetime

from inforce.core.content import Presence, constraint_force
from inforce.core.entry import Entry, latest_first
from inforce.core.enums import RELIABLE, Action, Complaint, Kind, Risk, Status
from inforce.core.events import Reported
from inforce.core.input_limits import excerpt
from inforce.core.names import fold, is_agent
from inforce.core.policy import Policy
from inforce.core.record import Record
from inforce.core.results import Diff, InboxItem
from inforce.core.scope import scope_as_text, scope_text
from inforce.core.time import FOREVER
from inforce.rules.add_and_approve import admitted_since
from inforce.rules.approvers import Approvers
from inforce.rules.groups import Groups
from inforce.rules.limit import ended_sources
from inforce.rules.live_checks import is_result
from inforce.rules.resolve import Resolution
from inforce.rules.ruling_input import Snapshot, is_stale
from inforce.rules.scope_crossings import contested_scopes, is_weak, with_current_scope
from inforce.rules.unit_of_work import UnitOfWork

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


def build_inbox(
    open_entries: Sequence[Entry], groups: Groups, resolve_key: Callable[[str, dict[str, str]], Resolution]
) -> list[InboxItem]:
    """Lists what waits for a person. `open_entries` are all the entries that are pending or in force."""
    snapshot = groups.snapshot
    items: list[InboxItem] = []
    claims: dict[str, list[Entry]] = {}

    def add(kind: str, reason: str, *entries: Entry) -> None:
        records = tuple(entry.as_record(snapshot.now) for entry in entries)
        owner = snapshot.policy.domain(entries[0].subject).who_settles
        items.append(InboxItem(kind, entries[0].key, records, reason, owner))

    changes: dict[str, list[Entry]] = {}
    for entry in sorted(open_entries, key=lambda entry: (entry.position, entry.id)):
        if entry.pending and entry.change:
            changes.setdefault(fold(entry.change), []).append(entry)
        elif entry.pending:
            overtaken = entry.named_by and f"{entry.named_by[0].id} supersedes it; reject it to close it."
            add("proposal", overtaken or "It awaits approval.", entry)
        elif entry.mirror and entry.mirror.presence is Presence.REMOVED and entry.in_force(snapshot.now):
            add("removal", f"It is no longer in {entry.mirror.file}; retire it, or put it back.", entry)
        elif entry.kind is Kind.ELEVATION or not entry.in_force(snapshot.now):
            continue
        elif is_open_question(entry):
            add("open_question", "It is unresolved.", entry)
        elif changed := _changed_sources(entry, snapshot):
            reason = (
                f"It is derived from {', '.join(changed[:5])}, which no longer holds; derive it anew, or retire it."
            )
            add("source_changed", reason, entry)
        elif entry.hint and (force := hint_restriction(entry.as_record(snapshot.now))):
            add("doubt", f"{entry.author} set {force} on it, and nobody has reviewed that; retire it to end it.", entry)
        elif entry.is_claim and is_stale(entry, snapshot.now, snapshot.policy):
            add("stale", f"It dates from {snapshot.format_moment(entry.start)}; confirm, revise or retire it.", entry)
        if entry.is_claim and entry.subject is not None and not entry.pending:
            claims.setdefault(entry.subject, []).append(with_current_scope(entry, snapshot.policy))

    for proposals in changes.values():
        records = tuple(proposal.as_record(snapshot.now) for proposal in proposals)
        owners = (snapshot.policy.domain(proposal.subject).who_settles for proposal in proposals)
        reason = f"The change {excerpt(proposals[0].change, 256)} awaits approval, as a whole."
        items.append(InboxItem("change", None, records, reason, next(filter(None, owners), None)))

    for member, rivals in groups.rivals() if any(entry.is_membership for entry in open_entries) else ():
        where = scope_text({member[0]: groups.spelling(member)})
        add(
            "conflict",
            f"Memberships put {where} in more than one {min(rivals[0].within)} at once.",
            *latest_first(rivals),
        )

    reported: set[frozenset[str]] = set()
    for subject, rivals in claims.items():
        if len({claim.meaning for claim in rivals}) == 1:
            continue
        scopes, is_cut = contested_scopes(rivals, groups)
        for scope in scopes:
            resolution = resolve_key(subject, scope)
            conflict = resolution.groups["conflicts"]
            if conflict and (ids := frozenset(entry.id for entry in conflict)) not in reported:
                reported.add(ids)
                add("conflict", f"Claims of equal authority differ ({scope_text(scope)}).", *conflict)
            for claim in resolution.groups["overruled"]:
                if (
                    is_weak(claim)
                    and claim.where in (resolution.query.where, scope_as_text(scope))
                    and resolution.record
                ):
                    add(
                        "disagreement",
                        f"It disagrees with {resolution.record.id}, which governs.",
                        claim,
                        resolution.record,
                    )
        if is_cut:
            reason = "The scopes of its key cross in too many places to search, so there may be more conflicts."
            add("unchecked", reason, rivals[0])
    order = (
        "change",
        "proposal",
        "removal",
        "conflict",
        "unchecked",
        "doubt",
        "open_question",
        "source_changed",
        "stale",
        "disagreement",
    )
    return sorted(items, key=lambda item: order.index(item.kind))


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
