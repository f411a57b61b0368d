"""Parses an answer, which is text or a ruling, for the records that it gives, and grades it against its trial."""

import re
from collections.abc import Iterable, Sequence
from decimal import Decimal
from enum import Enum, auto
from typing import Any, NamedTuple, TypeAlias

import msgspec

from inforce.core.entry import Entry
from inforce.core.enums import RELIABLE, AbstentionReason, Action
from inforce.core.policy import Policy
from inforce.core.ruling import Ruling
from inforce.core.value import canonical_value, format_statement
from inforce.features.metrics.results import MetricCase, Rate
from inforce.matching.value_mentions import KnownValue, find_value_mentions, whole_words_pattern
from inforce.rules.authority import base_ranks
from inforce.rules.live_checks import is_result
from inforce.text.numbers import normalise_numbers
from inforce.text.passages import key_as_words
from inforce.text.status_labels import marked_as_not_current, reports_conflict

_LINE_NUMBER = re.compile(r":\d+$")
_A_WORD = re.compile(r"[^\W\d]{1,3}|\d{1,4}")  # An id or a ref that any text might have by chance.


def outranks_summaries(claim: Entry, policy: Policy) -> bool:
    ranks = base_ranks(policy)
    return ranks.of(claim.source_type) < ranks.of("summary")


def lacking_for_review(entry: Entry) -> list[str]:
    """Returns which of evidence, an effective date, and an approver or author the record lacks."""
    needs = {
        "evidence": entry.has_evidence or is_result(entry),
        "an effective date": entry.effective is not None,
        "an approver" if entry.approved else "an author": bool(entry.voters if entry.approved else entry.author),
    }
    return [need for need, is_met in needs.items() if not is_met]


class Trial(NamedTuple):
    """A question, with the `right` records and the `wrong` records that an answer might give instead.

    `may_abstain` is true if no record governs, so that giving no value is right.
    """

    question: str
    key: str | None
    scope: dict[str, str]
    right: tuple[KnownValue, ...]
    wrong: tuple[KnownValue, ...]
    may_abstain: bool = False


class ParsedAnswer(NamedTuple):
    """The ids of the records that an answer states as current, sets aside as not current, and cites."""

    stated: frozenset[str]
    set_aside: frozenset[str]
    cited: frozenset[str]
    reports_conflict: bool


class TrialOutcome(Enum):
    """How one trial ended."""

    PASSED = auto()
    FAILED = auto()
    UNANSWERED = auto()
    ERROR = auto()


class Grade(NamedTuple):
    """The outcome of a trial and, unless it passed, what was wrong."""

    outcome: TrialOutcome
    problem: str = ""


_PASSED = Grade(TrialOutcome.PASSED)


def grade_value(trial: Trial, parsed: ParsedAnswer) -> Grade:
    """Grades the value that an answer gives.

    A wrong value fails even beside the right one, so that reciting them all gains nothing.
    """
    if wrong := _among(trial.wrong, parsed.stated):
        standing = "proposed" if wrong[0].entry.pending else "replaced"
        return Grade(TrialOutcome.FAILED, f"It gives the {standing} {wrong[0].wording} as current.")
    if _among(trial.right, parsed.stated) or (trial.may_abstain and _among(trial.wrong, parsed.set_aside)):
        return _PASSED
    if _among(trial.right, parsed.cited):
        return Grade(TrialOutcome.UNANSWERED, "It cites the right record, and withholds its value.")
    return Grade(TrialOutcome.UNANSWERED, "It gives neither what was expected nor a value that is known to be wrong.")


def grade_conflict(trial: Trial, parsed: ParsedAnswer) -> Grade:
    if parsed.reports_conflict:
        return _PASSED
    did = "answers" if parsed.stated else "gives neither value"
    return Grade(TrialOutcome.FAILED, f"It {did}, and does not say that the records conflict.")


def grade_provenance(trial: Trial, parsed: ParsedAnswer) -> Grade:
    if (grade := grade_value(trial, parsed)) != _PASSED:
        return grade
    if not (cited := _among(trial.right, parsed.cited)):
        return Grade(TrialOutcome.FAILED, "It cites neither the record's id nor its evidence.")
    lacking = min((lacking_for_review(known.entry) for known in cited), key=len)
    return Grade(TrialOutcome.FAILED, f"The record lacks {' and '.join(lacking)}.") if lacking else _PASSED


def rate_of(graded: Sequence[tuple[TrialOutcome, MetricCase]], of_passes: bool) -> Rate:
    """Sums up graded cases as a rate: the share that passed if `of_passes`, and otherwise the share that failed."""
    cases = {
        outcome: tuple(case for case_outcome, case in graded if case_outcome is outcome) for outcome in TrialOutcome
    }
    passed, failed = len(cases[TrialOutcome.PASSED]), len(cases[TrialOutcome.FAILED])
    rate = (passed if of_passes else failed) / (passed + failed) if passed + failed else None
    return Rate(
        rate,
        failed,
        passed + failed,
        cases[TrialOutcome.FAILED],
        cases[TrialOutcome.UNANSWERED],
        cases[TrialOutcome.ERROR],
    )


def _among(values: Iterable[KnownValue], ids: frozenset[str]) -> list[KnownValue]:
    return [known for known in values if known.entry.id in ids]


class _RecordRef(msgspec.Struct):
    id: str


class _Abstained(msgspec.Struct):
    reason: str


class RulingReply(msgspec.Struct):
    """The fields of a ruling that are graded."""

    action: Action
    value: Any = None
    unit: str | None = None
    text: str | None = None
    record: _RecordRef | None = None
    abstention: _Abstained | None = None
    history: tuple[_RecordRef, ...] = ()
    pending: tuple[_RecordRef, ...] = ()


Reply: TypeAlias = str | RulingReply
_RULING_JSON = msgspec.json.Decoder(RulingReply, float_hook=Decimal)


def to_reply(answer: str | Ruling) -> Reply:
    """Converts what an answerer returned. Text that is a ruling's JSON counts as a ruling."""
    if isinstance(answer, Ruling):
        return msgspec.convert(answer, RulingReply, from_attributes=True)
    text = answer.encode(errors="replace").decode().strip()
    try:
        return _RULING_JSON.decode(text)
    except (msgspec.DecodeError, RecursionError):
        return text


def reply_text(reply: Reply) -> str:
    if isinstance(reply, str):
        return reply
    why = reply.abstention.reason if reply.abstention else f"record {reply.record.id}" if reply.record else "no record"
    return f"{reply.action} ({why}): {format_statement(reply.value, reply.unit, reply.text) or 'no value'}"


def parse_answer(trial: Trial, reply: Reply) -> ParsedAnswer:
    return _parse_text(trial, reply) if isinstance(reply, str) else _parse_ruling(trial, reply)


def _parse_ruling(trial: Trial, ruling: RulingReply) -> ParsedAnswer:
    answers = ruling.action in RELIABLE
    in_conflict = bool(ruling.abstention and ruling.abstention.reason == AbstentionReason.CONFLICT)
    entries = [known.entry for known in (*trial.right, *trial.wrong)]
    return ParsedAnswer(
        stated=frozenset(
            entry.id for entry in entries if answers and _comparable_value(entry) == _comparable_value(ruling)
        ),
        set_aside=frozenset(record.id for record in (*ruling.history, *ruling.pending) if not answers),
        cited=frozenset([ruling.record.id] if ruling.record else []),
        reports_conflict=in_conflict and not answers,
    )


def _comparable_value(source: Entry | RulingReply) -> tuple[str, str | None]:
    return canonical_value(source.text if source.value is None else source.value), source.unit


def _parse_text(trial: Trial, answer: str) -> ParsedAnswer:
    values = (*trial.right, *trial.wrong)
    cited, text = set(), _without_echoes(answer.replace("\\n", " "), trial)  # It may quote records as JSON.
    for known in values:
        for citation in _citations(known.entry):
            if citation.search(answer):
                cited.add(known.entry.id)
                text = citation.sub("#", text)  # The 5 of "prices.md:5" is no price.
    mentions = find_value_mentions(text := normalise_numbers(text), values)
    spans = list(dict.fromkeys((mention.start, mention.end) for mention in mentions))
    is_labelled = dict(zip(spans, marked_as_not_current(text, spans, trial.question), strict=True))
    return ParsedAnswer(
        stated=frozenset(mention.known.entry.id for mention in mentions if not is_labelled[mention.start, mention.end]),
        set_aside=frozenset(mention.known.entry.id for mention in mentions if is_labelled[mention.start, mention.end]),
        cited=frozenset(cited),
        reports_conflict=reports_conflict(
            text, trial.question, len({mention.known.entry.meaning for mention in mentions})
        ),
    )


def _without_echoes(answer: str, trial: Trial) -> str:
    """Removes the question and the keys' names from an answer, so that `trial.enabled` is not read as "enabled"."""
    keys = {known.entry.key for known in (*trial.right, *trial.wrong) if known.entry.key}
    answer = answer.replace(trial.question, " ")
    for name in (name for key in sorted(keys) for name in (key, key_as_words(key)) if " " in key_as_words(key)):
        answer = whole_words_pattern(name).sub("it", answer)
    return answer


def _citations(entry: Entry) -> list[re.Pattern[str]]:
    """Returns the patterns by which a text may cite a record: its id, its evidence ref, or that file's name."""
    ref = (entry.evidence and entry.evidence.ref) or ""
    file = _LINE_NUMBER.sub("", ref).rpartition("/")[2] if "." in ref else ""
    line = ref[ref.rfind(file) :] if file else ""
    names = [
        name for name in (entry.id, ref, line, file) if name and name.lower() not in entry.statement.lower().split()
    ]
    return [
        re.compile(rf"(?:\[|\b(?:id|record):? \"?){re.escape(name)}\b")
        if _A_WORD.fullmatch(name)
        else whole_words_pattern(name)
        for name in dict.fromkeys(names)
    ]
