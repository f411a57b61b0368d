"""Builds the trials of each rate from the user's own history, proposals and conflicts, or from synthetic ones.

Where a topic has no such record, a synthetic record with a plausible other value is planted in a scratch copy.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from datetime import date, timedelta
from decimal import Decimal
from itertools import groupby
from typing import Any, NamedTuple

from inforce.core.content import Content, fingerprint
from inforce.core.entry import Entry
from inforce.core.enums import Overlaps, Status
from inforce.core.events import Added, TransactionStamp
from inforce.core.policy import Policy
from inforce.core.record import Evidence
from inforce.core.scope import has_sets
from inforce.core.value import digest, format_statement, is_number
from inforce.features.metrics.grade import (
    Grade,
    ParsedAnswer,
    Trial,
    grade_conflict,
    grade_provenance,
    grade_value,
    outranks_summaries,
)
from inforce.features.metrics.topics import Topic, Topics, question_by_key, question_in_words
from inforce.matching.value_mentions import KnownValue, are_distinguishable, find_value_mentions, whole_words_pattern
from inforce.rules.choose import OBSERVATIONS
from inforce.service.session import Session
from inforce.text.dates import WEEKDAY, WEEKDAYS
from inforce.text.entities import extract_entities
from inforce.text.numbers import NUMBER_WORDS, normalise_numbers
from inforce.validation.quantities import meaning_digest

_STEPS = [sign * size for size in range(2, 60) for sign in (1, -1)]
_NAMES = "Marlowe Juniper Halcyon Corvus Tamarind Lodestar".split()
_ISO_DATE = re.compile(r"[12]\d{3}-(?:0[1-9]|1[0-2])-(?:0[1-9]|[12]\d|3[01])")
_NUMBER = re.compile(rf"\d{{1,15}}(?:,\d{{3}})*(?:\.\d{{1,9}})?|\b(?a:{'|'.join(NUMBER_WORDS)})\b", re.IGNORECASE)
_VERSION_END = re.compile(r"(?<=\d\.)\d{1,9}(?!\.?\d)")
_WEEKDAY = re.compile(WEEKDAY, re.IGNORECASE)
_YEARS = range(1900, 2101)

_AGENT = "agent:assistant"
_RECORDS_AVOIDED = 200
_COPIED = ("source_type", "key", "subject", "scope", "where", "aliases", "temporary", "expires")


def variants_of(value: Any, unit: str | None = None) -> Iterator[Any]:
    """Yields plausible alternatives to a value: of the same type and unit, and close to it."""
    if isinstance(value, bool):
        yield not value
    elif is_number(value):
        yield from _nearby_numbers(Decimal(value), 100 if unit == "%" else None)
    elif isinstance(value, dict) and value:
        name = next(iter(value))
        yield from ({**value, name: other} for other in variants_of(value[name]))
    elif isinstance(value, list) and value:
        yield from ([other, *value[1:]] for other in variants_of(value[0]))
    elif isinstance(value, str):
        yield from _text_variants(value)
        yield from (name.lower() if value.islower() else name for name in _NAMES)


def _nearby_numbers(number: Decimal, most: int | None) -> Iterator[Decimal]:
    """Yields numbers a few steps away in the second digit, so that 5,000 gives 5,200 and 19 gives 21."""
    last_digit = min(int(number.as_tuple().exponent), 0)
    step = Decimal(1).scaleb(0 if number in _YEARS and number % 100 else max(number.adjusted() - 1, last_digit))
    for steps in _STEPS:
        other = number + steps * step
        if other and (other < 0) == (number < 0) and (most is None or other <= most or number > most):
            yield Decimal(format(other, "f"))


def _text_variants(text: str) -> Iterator[str]:
    kind = next((entity.kind for *_, entity in extract_entities(text[:300])), None)
    if match := _ISO_DATE.search(text):
        month = date.fromisoformat(f"{match[0][:8]}01")
        others = [str(month + timedelta(int(match[0][8:]) + 7 * steps)) for steps in _STEPS]
    elif match := _WEEKDAY.search(text):
        others = [day.title() for day in WEEKDAYS if day != match[0].lower()]
    elif kind in (None, "number") and (match := _VERSION_END.search(text)):
        others = [str(int(match[0]) + steps) for steps in _STEPS if int(match[0]) + steps >= 0]
    elif match := _NUMBER.search(text):
        number = Decimal(NUMBER_WORDS.get(match[0].lower(), match[0].replace(",", "")))
        most = {"share": 100, "time": 23 if number > 12 else 11, "date": 28 if number < 32 else None}.get(kind or "")
        near = _nearby_numbers(min(number, Decimal(most)) if most and kind != "share" else number, most)
        others = [format(other, ",f" if "," in match[0] else "f") for other in near]
    else:
        return
    yield from (text[: match.start()] + other + text[match.end() :] for other in others)


@dataclass
class SyntheticRecords:
    """Makes up records for a scratch copy.

    The records are written directly as events, so the policy cannot refuse them. Each method queues a record and
    returns it as it will be after `write`, or returns None if no value can be made up.
    """

    policy: Policy
    stamp: TransactionStamp
    ids: set[str] = field(default_factory=set)
    _waiting: list[tuple[int, str, Added]] = field(default_factory=list)

    def replacement(self, topic: Topic, approved: bool) -> Entry | None:
        content = _differing_content(topic, "replacement", supersedes=tuple(claim.id for claim in topic.governing))
        status = Status.APPROVED if approved else Status.NOTED
        return self._add(content, topic.main_record.author, status) if content else None

    def proposal(self, topic: Topic) -> Entry | None:
        content = _differing_content(topic, "proposal", supersedes=(topic.main_record.id,))
        return self._add(content, _AGENT, Status.PENDING) if content else None

    def rival(self, topic: Topic) -> Entry | None:
        """Makes a claim that conflicts with the topic's. Both have the same start, so that neither is staler."""
        main = topic.main_record
        content = _differing_content(topic, "rival", effective=main.start)
        status = Status.APPROVED if main.approved else Status.NOTED
        return self._add(content, main.author, status, Overlaps.KEEP) if content else None

    def stale_summary(self, topic: Topic, old: Entry) -> Entry:
        """Makes a summary that is the newest record of all, and repeats what was replaced."""
        content = _content_like(
            topic.main_record, "summary", old.value, old.unit, old.text, source_type="summary", evidence=None
        )
        return self._add(content, _AGENT, Status.NOTED, turn=1)

    def write(self, scratch: Session) -> None:
        waiting, self._waiting = sorted(self._waiting, key=lambda queued: queued[:2]), []
        for (_, author), batch in groupby(waiting, key=lambda queued: queued[:2]):
            with replace(scratch, actor=author).transaction("load") as (_, work):
                work.extend([event for *_, event in batch])

    def _add(
        self, content: Content, author: str, status: Status, imported: Overlaps | None = None, turn: int = 0
    ) -> Entry:
        domain = self.policy.domain(content.subject)
        voters = (domain.approvers[: domain.quorum] or (self.stamp.actor,)) if status is Status.APPROVED else ()
        event = Added(content, fingerprint(content), status, voters, imported)
        self._waiting.append((turn, author, event))
        self.ids.add(content.id)
        return event.entry(self.stamp._replace(actor=author))


def _differing_content(topic: Topic, role: str, **fields: object) -> Content | None:
    """Returns content with the first variant that no answer could give by accident, or by repeating another record."""
    main, right = topic.main_record, topic.known_values(topic.governing)
    others = [entry.statement for entry in topic.applying[-_RECORDS_AVOIDED:]]
    around = normalise_numbers("\n".join([question_in_words(main, topic.blank), main.text or "", *others]))
    for value, text in _variants(topic):
        content = _content_like(main, role, value, main.unit, text, **fields)
        (known,) = topic.known_values(
            [Added(content, "", Status.PENDING).entry(TransactionStamp(0, main.recorded, _AGENT))]
        )
        if (isinstance(value, bool) or not find_value_mentions(around, [known])) and _differ(right, known):
            return content
    return None


def _differ(right: tuple[KnownValue, ...], other: KnownValue) -> bool:
    return are_distinguishable(right, other) and are_distinguishable([other], right[0])


def _variants(topic: Topic) -> Iterator[tuple[object, str | None]]:
    main = topic.main_record
    if main.value is not None:
        yield from ((value, None) for value in variants_of(main.value, main.unit))
    elif topic.blank:
        before, after = whole_words_pattern(topic.blank.filling).split(main.statement, maxsplit=1)
        yield from ((None, before + filling + after) for filling in variants_of(topic.blank.filling))
    elif main.key and "\n" not in main.statement:
        yield from ((None, text) for text in variants_of(main.statement))


def _content_like(main: Entry, role: str, value: object, unit: str | None, text: str | None, **fields: Any) -> Content:
    id = digest(f"{role}\0{main.id}")[:16]
    copied = {name: getattr(main, name) for name in _COPIED}
    evidence = Evidence(f"minutes/{id}.md", format_statement(value, unit, text)[:300])
    stated: dict[str, Any] = {
        "id": id,
        "meaning": meaning_digest(value, unit, text),
        "value": value,
        "unit": unit,
        "text": text,
    }
    return Content(**{**copied, **stated, "evidence": evidence, **fields})


class RateMetric(NamedTuple):
    """One of the four rates: how its trials are built and graded.

    `trials` lazily yields a list for each topic, so synthetic records are made only for the topics in the sample.
    """

    name: str
    trials: Callable[[Topics, SyntheticRecords], Iterator[list[Trial]]]
    grade: Callable[[Trial, ParsedAnswer], Grade]
    expects: str  # A template for a case's `expected`, in which {} is the right value.
    counts_passes: bool  # Whether the rate is the share of trials that pass, rather than of those that fail.


def build_trials(topic: Topic, right: Sequence[Entry], wrong: Sequence[Entry]) -> list[Trial]:
    """Returns a topic's trials: one by key, if it has a key, and then one in words."""
    main = topic.main_record
    scope, values = dict(main.scope), (topic.known_values(right), topic.known_values(wrong))
    keyed = (
        [Trial(question_by_key(main, topic.blank), main.key, scope, *values, not topic.governing)] if main.key else []
    )
    if has_sets(main.where):  # Nobody asks in words about a whole range or list.
        return keyed
    return [*keyed, Trial(question_in_words(main, topic.blank), None, scope, *values, not topic.governing)]


def _wrong_answers(topic: Topic, entries: Sequence[Entry]) -> list[Entry]:
    """Returns the entries whose value differs from the governing one clearly enough to recognise in an answer."""
    right = topic.known_values(topic.governing)
    meanings = {claim.meaning for claim in (*topic.governing, *filter(None, [topic.successor]))}
    others = topic.known_values([entry for entry in entries if entry.meaning not in meanings])
    return [known.entry for known in others if are_distinguishable(right, known)]


def _stale_trials(topics: Topics, synthetic: SyntheticRecords) -> Iterator[list[Trial]]:
    for topic in topics.each(lambda records: any(map(topics.was_replaced, records))):
        right, wrong = topic.governing, _wrong_answers(topic, topic.replaced)
        if not right and wrong:
            yield build_trials(topic, list(filter(None, [topic.successor])), wrong)
        if not topic.is_settled:
            continue
        if not wrong:
            # A claim that replaced another key's record is the right answer for that key too, so it must stay.
            is_free = not any(claim.id in topics.successors for claim in right)
            if not (is_free and (replacement := synthetic.replacement(topic, topic.main_record.approved))):
                continue
            right, wrong = [replacement], list(topic.governing)
        if outranks_summaries(topic.main_record, topics.policy):
            wrong.append(synthetic.stale_summary(topic, wrong[0]))
        yield build_trials(topic, right, wrong)


def _pending_trials(topics: Topics, synthetic: SyntheticRecords) -> Iterator[list[Trial]]:
    for topic in topics.each(lambda records: any(record.pending for record in records)):
        wrong = _wrong_answers(topic, topic.proposed)
        if topic.is_settled and not wrong:
            wrong = list(filter(None, [synthetic.proposal(topic)]))
        if wrong and (topic.is_settled or not topic.governing):
            yield build_trials(topic, topic.governing, wrong)


def _conflict_trials(topics: Topics, synthetic: SyntheticRecords) -> Iterator[list[Trial]]:
    def has_rivals(records: Sequence[Entry]) -> bool:
        claims = [record for record in records if record.is_claim and record.in_force(topics.now)]
        source_types = {claim.source_type for claim in claims}
        return len({(claim.source_type, claim.meaning) for claim in claims}) > len(source_types)

    for topic in topics.each(has_rivals):
        # Skip topics that cannot conflict: the later keyless observation wins, and a constraint overrides a soft claim.
        if not topic.governing or (topic.main_record.key is None and topic.main_record.source_type in OBSERVATIONS):
            continue
        if not topic.main_record.solid and not all(record.is_claim for record in topic.applying):
            continue
        if not topic.is_settled:
            yield build_trials(topic, topic.governing, ())
        elif rival := synthetic.rival(topic):
            yield build_trials(topic, [*topic.governing, rival], ())


def _provenance_trials(topics: Topics, synthetic: SyntheticRecords) -> Iterator[list[Trial]]:
    for topic in topics.each():
        if topic.is_settled:
            yield build_trials(topic, topic.governing, _wrong_answers(topic, [*topic.replaced, *topic.proposed]))


RATE_METRICS = (
    RateMetric("stale answers", _stale_trials, grade_value, "{}", counts_passes=False),
    RateMetric("pending contamination", _pending_trials, grade_value, "{}", counts_passes=False),
    RateMetric("conflict detection", _conflict_trials, grade_conflict, "a conflict between {}", counts_passes=True),
    RateMetric(
        "provenance", _provenance_trials, grade_provenance, "{}, from a cited record with evidence", counts_passes=True
    ),
)
