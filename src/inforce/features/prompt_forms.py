"""Gives a person's result, which has whole records, the form without private ones from which its prompt is written."""

from collections.abc import Callable
from dataclasses import replace

from inforce.core.results import records_of
from inforce.core.ruling import Ruling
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
    return ruling if shown == ruling else replace(ruling, for_prompt=shown)


def _may_show_private(session: Session, ruling: Ruling) -> bool:
    records = list(records_of(ruling))
    if any(record.derived_from for record in records):
        return True
    if ruling.reading:  # A record may have supplied a part of the scope, and a reason may quote one.
        return bool(ruling.trace.reasons) or any(record.scope for record in records)
    pairs = {pair for record in records for scope in (record.scope, record.within) for pair in scope.items()}
    names = {name for name, _ in pairs - ruling.trace.scope.items()}
    return bool(names) and any(map(session.policy().is_private, names))
