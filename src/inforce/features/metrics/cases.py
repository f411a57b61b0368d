"""The trials of each rate: the user's own history, proposals and conflicts, and planted ones where a topic has none.

Records made up for a scratch copy. They are written as events, past the policy's checks, so any policy will do.

Other values that a record might plausibly have had: of the same type and unit, and near its own.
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
from inforce.core.events import Added, Stamp
from inforce.core.policy import Policy
from inforce.core.record import Evidence
from inforce.core.value import digest, is_number, statement
from inforce.features.metrics.grade import (
    Grade,
    Hearing,
    Trial,
    grade_conflict,
    grade_provenance,
    grade_value,
    outranks_summaries,
)
from inforce.features.metrics.topics import Topic, Topics, by_key, in_words
from inforce.matching.values import Said, can_be_told_apart, mentions_in, whole
from inforce.rules.choose import OBSERVATIONS
from inforce.service.session import Session
from inforce.text.dates import WEEKDAY, WEEKDAYS
from inforce.text.entities import particulars_in
from inforce.text.numbers import NUMBER_WORDS, normalised
from inforce.validation.quantities import meaning_of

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
    if isinstance(value, bool):
        yield not value
    elif is_number(value):
        yield from _numbers(Decimal(value), 100 if unit == "%" else None)
    elif isinstance(value, dict) and value:
        name = next(iter(value))
        yield from ({**value, name: other} for other in variants_of(value[name]))
    elif isinstance(value, list) and value:
        yield from ([other, *value[1:]] for other in variants_of(value[0]))
    elif isinstance(value, str):
        yield from _texts(value)
        yield from (name.lower() if value.islower() else name for name in _NAMES)


def _numbers(number: Decimal, most: int | None) -> Iterator[Decimal]:
    """A few steps away in its second digit, so that 5,000 gives 5,200 and 19 gives 21."""
    last_digit = min(int(number.as_tuple().exponent), 0)
    step = Decimal(1).scaleb(0 if number in _YEARS and number % 100 else max(number.adjusted() - 1, last_digit))
    for steps in _STEPS:
        other = number + steps * step
        if other and (other < 0) == (number < 0) and (most is None or other <= most or number > most):
            yield Decimal(format(other, "f"))


def _texts(text: str) -> Iterator[str]:
    kind = next((one.kind for *_, one in particulars_in(text[:300])), None)
    if found := _ISO_DATE.search(text):
        month = date.fromisoformat(f"{found[0][:8]}01")
        others = [str(month + timedelta(int(found[0][8:]) + 7 * steps)) for steps in _STEPS]
    elif found := _WEEKDAY.search(text):
        others = [day.title() for day in WEEKDAYS if day != found[0].lower()]
    elif kind in (None, "number") and (found := _VERSION_END.search(text)):
        others = [str(int(found[0]) + steps) for steps in _STEPS if int(found[0]) + steps >= 0]
    elif found := _NUMBER.search(text):
        number = Decimal(NUMBER_WORDS.get(found[0].lower(), found[0].replace(",", "")))
        most = {"share": 100, "time": 23 if number > 12 else 11, "date": 28 if number < 32 else None}.get(kind or "")
        near = _numbers(min(number, Decimal(most)) if most and kind != "share" else number, most)
        others = [format(other, ",f" if "," in found[0] else "f") for other in near]
    else:
        return
    yield from (text[: found.start()] + other + text[found.end() :] for other in others)


@dataclass
class Planter:
    """Each method returns the record as it will be once `write` has run, or None if no value can be made up."""

    policy: Policy
    stamp: Stamp
    ids: set[str] = field(default_factory=set)
    _waiting: list[tuple[int, str, Added]] = field(default_factory=list)

    def replacement(self, topic: Topic, approved: bool) -> Entry | None:
        content = _other_than(topic, "replacement", supersedes=tuple(claim.id for claim in topic.governing))
        return self._add(content, topic.lead.author, Status.APPROVED if approved else Status.NOTED) if content else None

    def proposal(self, topic: Topic) -> Entry | None:
        content = _other_than(topic, "proposal", supersedes=(topic.lead.id,))
        return self._add(content, _AGENT, Status.PENDING) if content else None

    def rival(self, topic: Topic) -> Entry | None:
        """As an import that keeps overlaps would bring it, and from the same start, so that neither is the staler."""
        lead = topic.lead
        content = _other_than(topic, "rival", effective=lead.start)
        status = Status.APPROVED if lead.approved else Status.NOTED
        return self._add(content, lead.author, status, Overlaps.KEEP) if content else None

    def stale_summary(self, topic: Topic, old: Entry) -> Entry:
        """The newest record of all, and it repeats what was replaced."""
        content = _like(topic.lead, "summary", old.value, old.unit, old.text, source_type="summary", evidence=None)
        return self._add(content, _AGENT, Status.NOTED, turn=1)

    def write(self, scratch: Session) -> None:
        waiting, self._waiting = sorted(self._waiting, key=lambda one: one[:2]), []
        for (_, author), batch in groupby(waiting, key=lambda one: one[:2]):
            with replace(scratch, actor=author).transaction("load") as (_, draft):
                draft.extend([event for *_, event in batch])

    def _add(
        self, content: Content, author: str, status: Status, imported: Overlaps | None = None, turn: int = 0
    ) -> Entry:
        domain = self.policy.domain(content.subject)
        voters = (domain.approvers[: domain.quorum] or (self.stamp.actor,)) if status is Status.APPROVED else ()
        event = Added(content, fingerprint(content), status, voters, imported)
        self._waiting.append((turn, author, event))
        self.ids.add(content.id)
        return event.entry(self.stamp._replace(actor=author))


def _other_than(topic: Topic, role: str, **fields: object) -> Content | None:
    """The first variant that no answer could give by accident, or by repeating another record."""
    lead, right = topic.lead, topic.said(topic.governing)
    others = [entry.statement for entry in topic.applying[-_RECORDS_AVOIDED:]]
    around = normalised("\n".join([in_words(lead, topic.blank), lead.text or "", *others]))
    for value, text in _variants(topic):
        content = _like(lead, role, value, lead.unit, text, **fields)
        (said,) = topic.said([Added(content, "", Status.PENDING).entry(Stamp(0, lead.recorded, _AGENT))])
        if (isinstance(value, bool) or not mentions_in(around, [said])) and _differ(right, said):
            return content
    return None


def _differ(right: tuple[Said, ...], other: Said) -> bool:
    return can_be_told_apart(right, other) and can_be_told_apart([other], right[0])


def _variants(topic: Topic) -> Iterator[tuple[object, str | None]]:
    lead = topic.lead
    if lead.value is not None:
        yield from ((value, None) for value in variants_of(lead.value, lead.unit))
    elif topic.blank:
        before, after = whole(topic.blank.filling).split(lead.statement, maxsplit=1)
        yield from ((None, before + filling + after) for filling in variants_of(topic.blank.filling))
    elif lead.key and "\n" not in lead.statement:
        yield from ((None, text) for text in variants_of(lead.statement))


def _like(lead: Entry, role: str, value: object, unit: str | None, text: str | None, **fields: Any) -> Content:
    id = digest(f"{role}\0{lead.id}")[:16]
    copied = {name: getattr(lead, name) for name in _COPIED}
    evidence = Evidence(f"minutes/{id}.md", statement(value, unit, text)[:300])
    own: dict[str, Any] = {
        "id": id,
        "meaning": meaning_of(value, unit, text),
        "value": value,
        "unit": unit,
        "text": text,
    }
    return Content(**{**copied, **own, "evidence": evidence, **fields})


class Exam(NamedTuple):
    """`trials` yields those of one topic at a time, and plants only for the topics that are taken."""

    name: str
    trials: Callable[[Topics, Planter], Iterator[list[Trial]]]
    grade: Callable[[Trial, Hearing], Grade]
    expects: str
    counts_passes: bool


def trials_on(topic: Topic, right: Sequence[Entry], wrong: Sequence[Entry]) -> list[Trial]:
    """By key, if it has one, then in words."""
    lead = topic.lead
    scope, saids = dict(lead.scope), (topic.said(right), topic.said(wrong))
    keyed = [Trial(by_key(lead, topic.blank), lead.key, scope, *saids, not topic.governing)] if lead.key else []
    return [*keyed, Trial(in_words(lead, topic.blank), None, scope, *saids, not topic.governing)]


def _tempting(topic: Topic, entries: Sequence[Entry]) -> list[Entry]:
    """Those that say something else than what governs, in a way that an answer would show."""
    right = topic.said(topic.governing)
    meanings = {claim.meaning for claim in (*topic.governing, *filter(None, [topic.successor]))}
    others = topic.said([entry for entry in entries if entry.meaning not in meanings])
    return [said.entry for said in others if can_be_told_apart(right, said)]


def _stale(topics: Topics, planter: Planter) -> Iterator[list[Trial]]:
    for topic in topics.each(lambda records: any(map(topics.was_replaced, records))):
        right, wrong = topic.governing, _tempting(topic, topic.replaced)
        if not right and wrong:
            yield trials_on(topic, list(filter(None, [topic.successor])), wrong)
        if not topic.is_settled:
            continue
        if not wrong:
            # One that took over from another key is the right answer there, and must stay so.
            is_free = not any(claim.id in topics.successors for claim in right)
            if not (is_free and (replacement := planter.replacement(topic, topic.lead.approved))):
                continue
            right, wrong = [replacement], list(topic.governing)
        if outranks_summaries(topic.lead, topics.policy):
            wrong.append(planter.stale_summary(topic, wrong[0]))
        yield trials_on(topic, right, wrong)


def _pending(topics: Topics, planter: Planter) -> Iterator[list[Trial]]:
    for topic in topics.each(lambda records: any(record.pending for record in records)):
        wrong = _tempting(topic, topic.proposed)
        if topic.is_settled and not wrong:
            wrong = list(filter(None, [planter.proposal(topic)]))
        if wrong and (topic.is_settled or not topic.governing):
            yield trials_on(topic, topic.governing, wrong)


def _conflicts(topics: Topics, planter: Planter) -> Iterator[list[Trial]]:
    def has_rivals(records: Sequence[Entry]) -> bool:
        claims = [record for record in records if record.is_claim and record.in_force(topics.now)]
        return len({(one.source_type, one.meaning) for one in claims}) > len({one.source_type for one in claims})

    for topic in topics.each(has_rivals):
        # Of two observations without a key the later wins, and a constraint on a soft claim takes its place.
        if not topic.governing or (topic.lead.key is None and topic.lead.source_type in OBSERVATIONS):
            continue
        if not topic.lead.solid and not all(record.is_claim for record in topic.applying):
            continue
        if not topic.is_settled:
            yield trials_on(topic, topic.governing, ())
        elif rival := planter.rival(topic):
            yield trials_on(topic, [*topic.governing, rival], ())


def _provenance(topics: Topics, planter: Planter) -> Iterator[list[Trial]]:
    for topic in topics.each():
        if topic.is_settled:
            yield trials_on(topic, topic.governing, _tempting(topic, [*topic.replaced, *topic.proposed]))


EXAMS = (
    Exam("stale answers", _stale, grade_value, "{}", counts_passes=False),
    Exam("pending contamination", _pending, grade_value, "{}", counts_passes=False),
    Exam("conflict detection", _conflicts, grade_conflict, "a conflict between {}", counts_passes=True),
    Exam("provenance", _provenance, grade_provenance, "{}, from a cited record with evidence", counts_passes=True),
)
