"""Reports of rulings that were too loose or too rigid: what each asks for, and when they call for a review."""

from collections import Counter
from collections.abc import Sequence

from inforce.core.events import Reported
from inforce.core.limits import excerpt
from inforce.core.policy import Policy
from inforce.core.reports import InboxItem
from inforce.core.terms import RELIABLE, Action, Complaint, Risk

_QUOTED = 5


def actions_wanted(kind: Complaint, given: Action) -> list[Action]:
    """Empty if no action lies that way, so that the complaint must be about something else."""
    stricter = list(Action)[list(Action).index(given) + 1 :]
    if kind is Complaint.TOO_LOOSE:
        return stricter
    return [action for action in Action if action in RELIABLE and action not in (given, *stricter)]


def review_of(reports: Sequence[Reported], policy: Policy) -> InboxItem | None:
    """`reports` are those made since the policy was set."""
    high_risk = sum(report.risk is Risk.HIGH for report in reports)
    trigger = policy.review_trigger
    if len(reports) < trigger["repeated_failures"] and high_risk < trigger["high_risk_failures"]:
        return None
    kinds = Counter(report.kind.replace("_", " ") for report in reports)
    counts = ", ".join(f"{count:,} {kind}" for kind, count in sorted(kinds.items()))
    questions = list(dict.fromkeys(excerpt(report.question) for report in reversed(reports) if report.question))
    at_risk = f" ({high_risk:,} at high risk)" if high_risk else ""
    about = f", on {', '.join(questions[:_QUOTED])}" if questions else ""
    reason = f"Rulings were reported: {counts}{at_risk}{about}. Apply a changed policy, or this one with a reason."
    return InboxItem("policy_review", None, (), reason, next(iter(policy.admins), None))
