"""Approving changes on a scratch copy, and timing how long the answerer and search take to give them."""

import time
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice

from inforce.app.asking.search import search
from inforce.app.metrics.answerers import NoReply
from inforce.app.metrics.hearing import Ruled, hear, reply_text
from inforce.app.metrics.stage import Stage
from inforce.app.metrics.topics import Topic, Topics
from inforce.app.metrics.trials import trials_on
from inforce.app.metrics.wording import search_words
from inforce.core.delays import duration_text, latency_of
from inforce.core.grading import Outcome, Trial, grade_value
from inforce.core.metrics import Latency, MetricCase
from inforce.core.terms import Action
from inforce.intake.progress import tracked

_CHANGES = 5
_FIRST_PAUSE, _LONGEST_PAUSE = 0.05, 5.0
_FOUND_AMONG = 10


@dataclass
class _Awaited:
    """`approved` is on the monotonic clock."""

    trial: Trial
    approved: float
    seconds: float | None = None
    answer: str = ""
    error: str | None = None


def correction_latencies(stage: Stage, topics: Topics, sample: int, timeout: float) -> tuple[Latency, Latency]:
    rulings: list[_Awaited] = []
    searches: list[_Awaited] = []
    stage.publish()
    most = min(sample, _CHANGES)
    for topic, trial in tracked(islice(_changes(stage, topics, sample), most), "Timing corrections", most):
        sought = trial._replace(question=search_words(topic.lead, topic.blank))
        # Both are asked beforehand: a cache must hold the old answer to be caught, and loading a model is no latency.
        _search(stage, _Awaited(sought, 0))
        with suppress(NoReply):
            stage.reply(trial)
        stage.planter.write(stage.scratch)
        searches.append(_search(stage, _Awaited(sought, time.monotonic())))
        stage.publish()
        rulings.append(_ask(stage, _Awaited(trial, time.monotonic())))
    _keep_asking(stage, rulings, timeout)
    waited = f" within {duration_text(timeout)}" if stage.answerer else ""
    return (
        _latency(stage, "ruling", rulings, f"It did not give the approved change{waited}."),
        _latency(stage, "search", searches, f"The approved change is not among the first {_FOUND_AMONG} results."),
    )


def _changes(stage: Stage, topics: Topics, sample: int) -> Iterator[tuple[Topic, Trial]]:
    """One to a key, and only where nothing but a delay could keep the new value back."""
    changed = set()
    plain = (topic for topic in topics.each(lambda records: bool(records[0].key)) if _is_unhindered(topic, topics))
    for topic in islice(plain, sample * _CHANGES):
        before = trials_on(topic, topic.governing, ())[0]
        is_found = before.key or grade_value(before, hear(before, stage.own_reply(before))).outcome is Outcome.PASSED
        subject = topic.lead.subject or topic.lead.id
        if is_found and subject not in changed and (change := stage.planter.replacement(topic, approved=True)):
            changed.add(subject)
            yield topic, trials_on(topic, [change], topic.governing)[0]


def _is_unhindered(topic: Topic, topics: Topics) -> bool:
    waits = topics.policy.domain(topic.lead.subject).while_pending not in (Action.ANSWER, Action.WARN)
    return topic.is_settled and not any(
        (record.pending and waits) or (record.in_force(topics.now) and (record.handling or not record.is_claim))
        for record in topic.applying
    )


def _ask(stage: Stage, awaited: _Awaited) -> _Awaited:
    try:
        reply = stage.reply(awaited.trial)
    except NoReply as error:
        awaited.error = str(error)
        return awaited
    heard = hear(awaited.trial, reply)
    awaited.answer, awaited.error = reply_text(reply), None
    # A ruling that rests on the change has it, even if a constraint withholds the value.
    withheld = isinstance(reply, Ruled) and not heard.stated and awaited.trial.right[0].entry.id in heard.cited
    if withheld or grade_value(awaited.trial, heard).outcome is Outcome.PASSED:
        awaited.seconds = time.monotonic() - awaited.approved
    return awaited


def _keep_asking(stage: Stage, awaited: list[_Awaited], timeout: float) -> None:
    """The memory itself would only answer the same again."""
    pause = _FIRST_PAUSE
    while stage.answerer and not stage.answerer.gave_up:
        due = [one for one in awaited if one.seconds is None and time.monotonic() < one.approved + timeout]
        if not due:
            return
        time.sleep(max(0, min(pause, due[0].approved + timeout - time.monotonic())))
        pause = min(pause * 1.5, _LONGEST_PAUSE)
        for one in due:
            _ask(stage, one)


def _search(stage: Stage, awaited: _Awaited) -> _Awaited:
    found = [record.id for record in search(stage.scratch, awaited.trial.question, awaited.trial.scope, _FOUND_AMONG)]
    awaited.answer = ", ".join(found) or "nothing"
    if awaited.trial.right[0].entry.id in found:
        awaited.seconds = time.monotonic() - awaited.approved
    return awaited


def _latency(stage: Stage, surface: str, awaited: list[_Awaited], problem: str) -> Latency:
    failures: list[MetricCase] = [
        stage.case(one.trial, one.answer, one.error or problem) for one in awaited if one.seconds is None
    ]
    return latency_of(surface, None, [one.seconds for one in awaited if one.seconds is not None], failures)
