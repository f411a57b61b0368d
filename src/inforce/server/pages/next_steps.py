"""What a person can do about a question that has no answer."""

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from inforce.core.enums import AbstentionReason
from inforce.core.errors import InforceError
from inforce.core.record import Record
from inforce.core.ruling import Ruling
from inforce.features.review.settle import find_conflict
from inforce.rules.visibility import WITHHELD_ID_PREFIX
from inforce.server.pages import words
from inforce.server.pages.common import PageRequest, link

_MAX_STEPS = 4  # The page lists the candidates too.
_ASKED_SUBJECT = re.compile(
    r"(?:what|how much|when|who)(?: is| are|'s) (?:the |our )?([\w .-]{1,60}?)\W*", re.IGNORECASE
)


class NextStep(NamedTuple):
    label: str
    address: str


def next_steps(visit: PageRequest, ruling: Ruling, question: str) -> list[NextStep]:
    """The steps that would not be refused."""
    if not (abstention := ruling.abstention):
        return []
    records = [record for record in abstention.candidates if not record.id.startswith(WITHHELD_ID_PREFIX)]
    may_write = not visit.why_not("propose")
    match abstention.reason:
        case AbstentionReason.CONFLICT:
            steps = _settling(visit, records) if may_write else []
        case AbstentionReason.UNRESOLVED:
            steps = [_answering(record, may_write and not visit.session.bound) for record in records]
        case AbstentionReason.MISSING_EVIDENCE | AbstentionReason.PENDING_ONLY:
            steps = [
                NextStep(f"Review the proposal “{words.says(record, 40)}”", link("/proposal", id=record.id))
                for record in records
            ]
        case AbstentionReason.NEEDS_SCOPE:
            scopes = [ruling.trace.scope | record.scope for record in records]
            steps = [_asking(visit, f"Ask for {words.scope_words(scope)}", question, scope) for scope in scopes]
        case AbstentionReason.AMBIGUOUS:
            steps = [
                _asking(visit, f"Ask about {record.key}", record.key, ruling.trace.scope | record.scope)
                for record in records
                if record.key and not abstention.key
            ]
        case _:
            asked = _ASKED_SUBJECT.fullmatch(question)
            key, scope = abstention.key or (asked and asked[1]), _as_fields(ruling.trace.scope)
            steps = [NextStep("Record it", link("/new", kind="value", key=key, **scope))] if may_write else []
    return list({step.label: step for step in steps}.values())[:_MAX_STEPS]


def _settling(visit: PageRequest, sides: Sequence[Record]) -> list[NextStep]:
    ids = [side.id for side in sides]
    try:
        find_conflict(visit.session, ids)
    except InforceError:  # It may be a conflict only on another day.
        return []
    return [NextStep("Settle the conflict", link("/conflict", id=ids))]


def _answering(gate: Record, may_answer: bool) -> NextStep:
    if may_answer and words.noun(gate) == "open question" and gate.status != "history":
        return NextStep(f"Answer “{words.says(gate, 40)}”", link("/edit", id=gate.id, how="answer"))
    return NextStep(f"Read “{words.says(gate, 40)}”", link("/record", id=gate.id))


def _asking(visit: PageRequest, label: str, question: str, scope: Mapping[str, str]) -> NextStep:
    return NextStep(
        label, link("/ask", q=question, day=visit.field("day"), agent=visit.field("agent"), **_as_fields(scope))
    )


def _as_fields(scope: Mapping[str, str]) -> dict[str, list[str]]:
    return {"scope_name": list(scope), "scope_value": list(scope.values())}
