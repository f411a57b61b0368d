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
    trace = ruling.trace
    # In a question in words, a record may have supplied a part of the scope, and a reason may quote one.
    given = trace.scope.items() if ruling.reading is None else {}.items()
    may_quote = ruling.reading is not None and bool(trace.reasons)
    linked = (record.derived_from or record.within or record.scope.items() - given for record in records_of(ruling))
    if not (may_quote or any(linked)) or not session.holds_private():
        return ruling
    shown = again(session.for_a_model, PinnedRead(trace.position, trace.known_at))
    shown = replace(shown, trace=replace(shown.trace, log_id=trace.log_id))
    return ruling if shown == ruling else replace(ruling, for_prompt=shown)
