"""The built-in profiles and defaults from which a policy is expanded."""

from datetime import timedelta

from inforce.core.policy import SOFT, SourceRule, Thresholds

_TAIL = ("unresolved", "summary", "preference", "archive")

ORDERS = {
    "solo": ("live_check", "source_file", "correction", "current_state", "decision", *_TAIL),
    "coding": ("live_check", "source_file", "requirement", "correction", "decision", "current_state", *_TAIL),
    "research": ("live_check", "source_file", "current_state", "correction", "decision", *_TAIL),
    "incident": (
        *("live_check", "incident", "telemetry", "runbook", "correction", "current_state", "source_file", "decision"),
        *_TAIL,
    ),
    "business": ("correction", "decision", "live_check", "source_file", "current_state", *_TAIL),
}

BUILT_IN_TYPES = tuple(dict.fromkeys(name for order in ORDERS.values() for name in order))

THRESHOLDS = {
    "strict": Thresholds(0.85, 0.85, 0.85),
    "balanced": Thresholds(0.70, 0.70, 0.70),
    "permissive": Thresholds(0.50, 0.50, 0.50),
    "risk_adjusted": Thresholds(0.50, 0.70, 0.85),
}

_STALE_AFTER = {
    "live_check": timedelta(minutes=15),
    "telemetry": timedelta(minutes=15),
    "current_state": timedelta(days=30),
}


def default_rule(profile: str, source_type: str) -> SourceRule:
    reviewed = profile == "business" and source_type not in SOFT and source_type != "unresolved"
    return SourceRule(
        stale_after=_STALE_AFTER.get(source_type),
        needs_approval=reviewed or source_type == "decision",
        needs_evidence=profile == "research" and source_type == "current_state",
    )
