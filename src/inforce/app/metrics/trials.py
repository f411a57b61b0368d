"""The trials of each rate: the user's own history, proposals and conflicts, and planted ones where a topic has none."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from inforce.app.metrics.planting import Planter
from inforce.app.metrics.topics import Topic, Topics
from inforce.app.metrics.wording import by_key, in_words
from inforce.core.baseline import outranks_summaries
from inforce.core.choice import OBSERVATIONS
from inforce.core.entry import Entry
from inforce.core.grading import Grade, Hearing, Trial, grade_conflict, grade_provenance, grade_value
from inforce.search.mentions import can_be_told_apart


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
