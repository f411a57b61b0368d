"""Gives a person's result, which has whole records, the form without private ones from which its prompt is written."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from inforce.core.enums import Action, Status
from inforce.core.policy import Policy
from inforce.core.results import records_of
from inforce.core.ruling import RECORD_GROUPS, Ruling
from inforce.service.key_resolver import PinnedRead
from inforce.service.session import Session


def with_prompt_form(session: Session, ruling: Ruling, again: Callable[[Session, PinnedRead], Ruling]) -> Ruling:
    """`again` repeats the call. It is spared where the ruling has nothing that could come from a private record."""
    if session.is_for_a_model:
        return ruling
    if not (_may_show_private(session, ruling) and session.holds_private()):
        return ruling
    trace = ruling.trace
    shown = again(session.for_a_model, PinnedRead(trace.position, trace.known_at))
    shown = replace(shown, trace=replace(shown.trace, log_id=trace.log_id))
    if shown == ruling:
        return ruling
    policy = session.policy()
    related = tuple(_related_with_prompt_form(other, shown, policy) for other in ruling.related)
    return replace(ruling, related=related, for_prompt=shown)


def _related_with_prompt_form(related: Ruling, shown: Ruling, policy: Policy) -> Ruling:
    """A related ruling has a prompt too. If a model is shown nothing in its place, that prompt gives no record."""
    records = list(records_of(related))
    names = (name for record in records for name in (*record.scope, *record.within))
    is_derived = any(record.derived_from for record in records)
    if related in shown.related or not (any(map(policy.is_private, names)) or is_derived):
        return related
    same = (
        other for other in shown.related if other.record and related.record and other.record.id == related.record.id
    )
    trace = replace(shown.trace, key=None, reasons=("it is for a private scope",), elevations=(), memberships=())
    groups: dict[str, Any] = dict.fromkeys((*RECORD_GROUPS, "truncated", "verdicts", "related"), ())
    unset: dict[str, Any] = dict.fromkeys(("value", "unit", "text", "record", "abstention", "reading"))
    empty = replace(related, action=Action.VERIFY_FIRST, status=Status.UNKNOWN, trace=trace, **groups, **unset)
    return replace(related, for_prompt=next(same, empty))


def _may_show_private(session: Session, ruling: Ruling) -> bool:
    records = list(records_of(ruling))
    if any(record.derived_from for record in records):
        return True
    if ruling.reading:  # A record may have supplied a part of the scope, and a reason may quote one.
        return bool(ruling.trace.reasons) or any(record.scope for record in records)
    pairs = {pair for record in records for scope in (record.scope, record.within) for pair in scope.items()}
    names = {name for name, _ in pairs - ruling.trace.scope.items()}
    return bool(names) and any(map(session.policy().is_private, names))
