"""Reading an answer, text or a ruling, for which of a trial's records it gives.

Whether an answer passes a trial, once it has been read.

What plainly governs, read off the records. It does without `resolve`, which is what the metrics measure.
"""

import re
from collections.abc import Iterable, Sequence
from datetime import datetime
from decimal import Decimal
from enum import Enum, auto
from typing import Any, NamedTuple, TypeAlias

import msgspec

from inforce.core.entry import Entry
from inforce.core.enums import RELIABLE, AbstentionReason, Action
from inforce.core.policy import Policy
from inforce.core.ruling import Ruling
from inforce.core.scope import Where
from inforce.core.value import plain_form, statement
from inforce.features.metrics.results import MetricCase, Rate
from inforce.matching.values import Said, mentions_in, whole
from inforce.rules.authority import base_ranks
from inforce.rules.live_checks import is_result
from inforce.rules.query import is_stale
from inforce.text.cues import labelled, reports_conflict
from inforce.text.numbers import normalised
from inforce.text.passages import name_of

_LINE_NUMBER = re.compile(r":\d+$")
_A_WORD = re.compile(r"[^\W\d]{1,3}|\d{1,4}")  # An id or a ref that any text might have by chance.


def plainly_governing(
    applying: Iterable[Entry], where: Where, now: datetime, policy: Policy, elevated: bool
) -> list[Entry] | None:
    """The claims of this very scope that stand above all others, latest first; none if no claim is in force.

    None if it takes the finer rules to tell, or if what governs is mere background.
    """
    in_force = [entry for entry in applying if entry.is_claim and entry.in_force(now)]
    claims = [claim for claim in in_force if not claim.hint] or in_force
    if not claims:
        return []
    ranks = base_ranks(policy)

    def is_wider(claim: Entry) -> bool:
        return policy.respelled(claim.where) != where

    def standing(claim: Entry) -> tuple[int, bool, bool]:
        return ranks.of(claim.source_type), is_wider(claim), not claim.temporary

    def may_give_way(claim: Entry) -> bool:
        return (claim.temporary or is_stale(claim, now, policy)) and any(
            not other.soft and (other.start > claim.start if not is_wider(other) else other.meaning == claim.meaning)
            for other in claims
        )

    best = min(map(standing, claims))
    top = sorted((claim for claim in claims if standing(claim) == best), key=lambda claim: claim.recency, reverse=True)
    if any(is_wider(claim) or claim.parked or claim.source_type == "summary" or may_give_way(claim) for claim in top):
        return None
    return None if elevated and len({claim.source_type for claim in claims}) > 1 else top


def outranks_summaries(claim: Entry, policy: Policy) -> bool:
    ranks = base_ranks(policy)
    return ranks.of(claim.source_type) < ranks.of("summary")


def lacking_for_review(entry: Entry) -> list[str]:
    """What a reviewer needs of a record and does not find."""
    needs = {
        "evidence": entry.has_evidence or is_result(entry),
        "an effective date": entry.effective is not None,
        "an approver" if entry.approved else "an author": bool(entry.voters if entry.approved else entry.author),
    }
    return [need for need, is_met in needs.items() if not is_met]


class Trial(NamedTuple):
    """A question with the `right` records, and the `wrong` ones that tempt. `may_abstain` if its key has no value."""

    question: str
    key: str | None
    scope: dict[str, str]
    right: tuple[Said, ...]
    wrong: tuple[Said, ...]
    may_abstain: bool = False


class Hearing(NamedTuple):
    """The ids of the records that an answer gives as current, labels as not current, and cites."""

    stated: frozenset[str]
    set_aside: frozenset[str]
    cited: frozenset[str]
    reports_conflict: bool


class Outcome(Enum):
    PASSED = auto()
    FAILED = auto()
    UNANSWERED = auto()
    ERROR = auto()


class Grade(NamedTuple):
    outcome: Outcome
    problem: str = ""


_PASSED = Grade(Outcome.PASSED)


def grade_value(trial: Trial, heard: Hearing) -> Grade:
    """A wrong value fails even beside the right one, so that reciting them all gains nothing."""
    if wrong := _among(trial.wrong, heard.stated):
        standing = "proposed" if wrong[0].entry.pending else "replaced"
        return Grade(Outcome.FAILED, f"It gives the {standing} {wrong[0].gist} as current.")
    if _among(trial.right, heard.stated) or (trial.may_abstain and _among(trial.wrong, heard.set_aside)):
        return _PASSED
    if _among(trial.right, heard.cited):
        return Grade(Outcome.UNANSWERED, "It cites the right record, and withholds its value.")
    return Grade(Outcome.UNANSWERED, "It gives neither what was expected nor a value that is known to be wrong.")


def grade_conflict(trial: Trial, heard: Hearing) -> Grade:
    if heard.reports_conflict:
        return _PASSED
    did = "answers" if heard.stated else "gives neither value"
    return Grade(Outcome.FAILED, f"It {did}, and does not say that the records conflict.")


def grade_provenance(trial: Trial, heard: Hearing) -> Grade:
    if (grade := grade_value(trial, heard)) != _PASSED:
        return grade
    if not (cited := _among(trial.right, heard.cited)):
        return Grade(Outcome.FAILED, "It cites neither the record's id nor its evidence.")
    lacking = min((lacking_for_review(said.entry) for said in cited), key=len)
    return Grade(Outcome.FAILED, f"The record lacks {' and '.join(lacking)}.") if lacking else _PASSED


def rate_of(graded: Sequence[tuple[Outcome, MetricCase]], of_passes: bool) -> Rate:
    cases = {outcome: tuple(case for own, case in graded if own is outcome) for outcome in Outcome}
    passed, failed = len(cases[Outcome.PASSED]), len(cases[Outcome.FAILED])
    rate = (passed if of_passes else failed) / (passed + failed) if passed + failed else None
    return Rate(rate, failed, passed + failed, cases[Outcome.FAILED], cases[Outcome.UNANSWERED], cases[Outcome.ERROR])


def _among(saids: Iterable[Said], ids: frozenset[str]) -> list[Said]:
    return [said for said in saids if said.entry.id in ids]


class _Cited(msgspec.Struct):
    id: str


class _Abstained(msgspec.Struct):
    reason: str


class Ruled(msgspec.Struct):
    """As much of a ruling as is judged."""

    action: Action
    value: Any = None
    unit: str | None = None
    text: str | None = None
    record: _Cited | None = None
    abstention: _Abstained | None = None
    history: tuple[_Cited, ...] = ()
    pending: tuple[_Cited, ...] = ()


Reply: TypeAlias = str | Ruled
_RULING_JSON = msgspec.json.Decoder(Ruled, float_hook=Decimal)


def reply_of(answer: str | Ruling) -> Reply:
    if isinstance(answer, Ruling):
        return msgspec.convert(answer, Ruled, from_attributes=True)
    text = answer.encode(errors="replace").decode().strip()
    try:
        return _RULING_JSON.decode(text)
    except (msgspec.DecodeError, RecursionError):
        return text


def reply_text(reply: Reply) -> str:
    if isinstance(reply, str):
        return reply
    why = reply.abstention.reason if reply.abstention else f"record {reply.record.id}" if reply.record else "no record"
    return f"{reply.action} ({why}): {statement(reply.value, reply.unit, reply.text) or 'no value'}"


def hear(trial: Trial, reply: Reply) -> Hearing:
    return _in_text(trial, reply) if isinstance(reply, str) else _in_ruling(trial, reply)


def _in_ruling(trial: Trial, ruling: Ruled) -> Hearing:
    answers = ruling.action in RELIABLE
    entries = [said.entry for said in (*trial.right, *trial.wrong)]
    return Hearing(
        stated=frozenset(entry.id for entry in entries if answers and _form(entry) == _form(ruling)),
        set_aside=frozenset(one.id for one in (*ruling.history, *ruling.pending) if not answers),
        cited=frozenset([ruling.record.id] if ruling.record else []),
        reports_conflict=bool(ruling.abstention and ruling.abstention.reason == AbstentionReason.CONFLICT)
        and not answers,
    )


def _form(one: Entry | Ruled) -> tuple[str, str | None]:
    return plain_form(one.text if one.value is None else one.value), one.unit


def _in_text(trial: Trial, answer: str) -> Hearing:
    saids = (*trial.right, *trial.wrong)
    cited, text = set(), _without_echoes(answer.replace("\\n", " "), trial)  # It may quote records as JSON.
    for said in saids:
        for citation in _citations(said.entry):
            if citation.search(answer):
                cited.add(said.entry.id)
                text = citation.sub("#", text)  # The 5 of "prices.md:5" is no price.
    mentions = mentions_in(text := normalised(text), saids)
    spans = list(dict.fromkeys((one.start, one.end) for one in mentions))
    is_labelled = dict(zip(spans, labelled(text, spans, trial.question), strict=True))
    return Hearing(
        stated=frozenset(one.said.entry.id for one in mentions if not is_labelled[one.start, one.end]),
        set_aside=frozenset(one.said.entry.id for one in mentions if is_labelled[one.start, one.end]),
        cited=frozenset(cited),
        reports_conflict=reports_conflict(text, trial.question, len({one.said.entry.meaning for one in mentions})),
    )


def _without_echoes(answer: str, trial: Trial) -> str:
    """To repeat `trial.enabled` is not to say that it is."""
    keys = {said.entry.key for said in (*trial.right, *trial.wrong) if said.entry.key}
    answer = answer.replace(trial.question, " ")
    for name in (name for key in sorted(keys) for name in (key, name_of(key)) if " " in name_of(key)):
        answer = whole(name).sub("it", answer)
    return answer


def _citations(entry: Entry) -> list[re.Pattern[str]]:
    ref = (entry.evidence and entry.evidence.ref) or ""
    file = _LINE_NUMBER.sub("", ref).rpartition("/")[2] if "." in ref else ""
    line = ref[ref.rfind(file) :] if file else ""
    names = [
        name for name in (entry.id, ref, line, file) if name and name.lower() not in entry.statement.lower().split()
    ]
    return [
        re.compile(rf"(?:\[|\b(?:id|record):? \"?){re.escape(name)}\b") if _A_WORD.fullmatch(name) else whole(name)
        for name in dict.fromkeys(names)
    ]
