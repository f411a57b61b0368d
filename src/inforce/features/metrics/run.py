"""`metrics`: four rates and the correction latencies, each measured apart.

A scratch copy with its plantings and its publication, on which trials are put to the answerer.

Approving changes on a scratch copy, and timing how long the answerer and search take to give them.

How long real approvals took to reach each publication.

How long approvals took to reach a surface.
"""

import os
import time
from bisect import bisect_left
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from datetime import datetime
from itertools import accumulate, islice
from pathlib import Path
from statistics import median

from inforce.core.entry import Entry
from inforce.core.enums import Action
from inforce.core.errors import InvalidArgument
from inforce.core.progress import tracked
from inforce.features.ask.ask import ask
from inforce.features.ask.search import search
from inforce.features.metrics.answerers import Answerer, NoReply
from inforce.features.metrics.cases import EXAMS, Exam, Planter, trials_on
from inforce.features.metrics.grade import (
    Outcome,
    Reply,
    Ruled,
    Trial,
    grade_value,
    hear,
    rate_of,
    reply_of,
    reply_text,
)
from inforce.features.metrics.results import Latency, MetricCase, Metrics, Probe, Rate
from inforce.features.metrics.topics import Topic, Topics, search_words
from inforce.ledger import copies
from inforce.ledger.copies import CopyKind
from inforce.service.copies import scratch_copy
from inforce.service.files import located
from inforce.service.read import get
from inforce.service.session import Session

_LONGEST_ANSWER = 2000  # Characters kept of one.

_CHANGES = 5
_FIRST_PAUSE, _LONGEST_PAUSE = 0.05, 5.0
_FOUND_AMONG = 10

_LARGEST_SAMPLE = 1_000_000
_LONGEST_TIMEOUT = 86_400
_NOTHING_TO_ASK = (
    "Nothing could be asked about. It takes a record with a key, or a note with an amount, a day or a time."
)


@dataclass(frozen=True)
class Stage:
    """Without an `answerer`, the memory itself answers."""

    scratch: Session
    planter: Planter
    answerer: Answerer | None

    @property
    def _location(self) -> str:
        return self.scratch.ledger.database.dialect.location

    @property
    def _publication(self) -> Path:
        return Path(self._location, "published")

    def publish(self) -> None:
        if self.answerer and not self.answerer.gave_up:
            from inforce.features.publish.publish import publish

            publish(self.scratch, self._publication, None)

    def reply(self, trial: Trial) -> Reply:
        if self.answerer is None:
            return self.own_reply(trial)
        place = self._location, self.scratch.ledger.namespace, str(self._publication)
        return self.answerer.reply(Probe(trial.question, trial.key, dict(trial.scope), *place))

    def own_reply(self, trial: Trial) -> Reply:
        if trial.key:
            return reply_of(get(self.scratch, trial.key, trial.scope, None, None, None))
        return reply_of(ask(self.scratch, trial.question, None, None, None, None))

    def case(self, trial: Trial, answer: str, problem: str, expects: str = "{}") -> MetricCase:
        values = list({said.entry.meaning: said.gist for said in trial.right}.values())
        expected = " or ".join(["no current value", *values]) if trial.may_abstain else " and ".join(values)
        ids = [said.entry.id for said in (*trial.right, *trial.wrong)]
        own, planted = (tuple(id for id in ids if (id in self.planter.ids) == kind) for kind in (False, True))
        shown = answer[:_LONGEST_ANSWER]
        return MetricCase(
            trial.question, trial.key, trial.scope, expects.format(expected), shown, problem, own, planted
        )


@contextmanager
def staged(base: Session, answerer: Answerer | None) -> Iterator[Stage]:
    """Each metric has a copy of its own, so that what is planted for one cannot spoil another."""
    with scratch_copy(base, named=answerer is not None) as scratch:
        with scratch.ledger.reading() as view:
            draft = scratch.draft(view)
        yield Stage(scratch, Planter(draft.policy, draft.stamp), answerer)


def latency_of(surface: str, path: str | None, seconds: Sequence[float], failures: Sequence[MetricCase]) -> Latency:
    usual, worst = (round(median(seconds), 6), round(max(seconds), 6)) if seconds else (None, None)
    return Latency(surface, path, usual, worst, len(failures), len(seconds) + len(failures), tuple(failures))


def publication_latency(
    path: str, written: Sequence[tuple[int, datetime]], entries: Iterable[Entry], now: datetime
) -> Latency:
    """`written` has each position that was published there, in order. What the first one held was never late."""
    positions = [position for position, _ in written]
    soonest = list(accumulate((at for _, at in reversed(written)), min))[::-1]
    holds = f"position {positions[-1]}" if positions else "nothing; it was never published to"
    seconds, failures = [], []
    for entry in entries:
        if entry.approved_at is None or entry.admitted is None or entry.gone:
            continue
        first = bisect_left(positions, entry.admitted)
        if first == len(positions):
            age = duration_text((now - entry.approved_at).total_seconds())
            expected, problem = f"position {entry.admitted}", f"Approved {age} ago, and not published yet."
            question = f"Is {entry.key or entry.id} published as approved?"
            failures.append(MetricCase(question, entry.key, entry.scope, expected, holds, problem, (entry.id,)))
        elif first:
            seconds.append(max(0.0, (soonest[first] - entry.approved_at).total_seconds()))
    return latency_of("publication", path, seconds, failures)


def duration_text(seconds: float) -> str:
    for unit, size in (("d", 86_400), ("h", 3600), ("min", 60), ("s", 1)):
        if seconds >= size:
            return f"{seconds / size:,.1f}".removesuffix(".0") + f" {unit}"
    return f"{max(seconds, 0) * 1000:.0f} ms"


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


def publication_latencies(session: Session, entries: Sequence[Entry]) -> tuple[list[Latency], list[str]]:
    """With a warning for each that was left out, because it has been deleted and the policy does not name it."""
    with session.ledger.reading() as view:
        now, release = session.now(view), session.ledger.rules(view).policy.release
        written = copies.list_copies(view, CopyKind.PUBLICATION, CopyKind.BLOCK)
    targets = {located(session.home, target) for target in (*release.publish, *release.into)}
    histories: dict[Path, list[tuple[int, datetime]]] = {target: [] for target in targets}
    for one in written:
        histories.setdefault(one.path, []).append((one.position, one.at))
    deleted = {path for path in histories.keys() - targets if not os.path.lexists(path)}
    in_order = sorted(entries, key=lambda entry: entry.admitted or 0)
    return (
        [publication_latency(str(path), histories[path], in_order, now) for path in sorted(histories.keys() - deleted)],
        [f"The publication at {path} is gone, and was left out." for path in sorted(deleted)],
    )


def measure(session: Session, answerer: object, sample: object, timeout: object) -> Metrics:
    if type(sample) is not int or not 1 <= sample <= _LARGEST_SAMPLE:
        raise InvalidArgument(f"The sample must be a whole number from 1 to {_LARGEST_SAMPLE:,}.")
    if isinstance(timeout, bool) or not isinstance(timeout, int | float) or not 0 < timeout <= _LONGEST_TIMEOUT:
        raise InvalidArgument(f"The timeout must be a number of seconds, above 0 and up to {_LONGEST_TIMEOUT:,}.")
    asked = None if answerer is None else Answerer(answerer, timeout)
    with scratch_copy(session) as base:
        with base.ledger.reading() as view:
            entries, position = view.everything(), view.position
            topics = Topics(entries, base.now(view), base.ledger.rules(view).policy)
        published, warnings = publication_latencies(base, entries)
        if next(topics.each(), None):
            base.meaning.catch_up()  # Once, for all the copies of this copy.
        else:
            warnings.append(_NOTHING_TO_ASK)
        stale, pending, conflicts, provenance = (_rate(base, asked, exam, topics, sample) for exam in EXAMS)
        with staged(base, asked) as stage:
            latencies = (*correction_latencies(stage, topics, sample, timeout), *published)
    warnings += filter(None, [asked.gave_up if asked else session.meaning.tools.trouble])
    return Metrics(position, stale, pending, conflicts, provenance, latencies, tuple(warnings))


def _rate(base: Session, answerer: Answerer | None, exam: Exam, topics: Topics, sample: int) -> Rate:
    with staged(base, answerer) as stage:
        trials = [trial for of_a_topic in islice(exam.trials(topics, stage.planter), sample) for trial in of_a_topic]
        stage.planter.write(stage.scratch)
        stage.publish()
        graded = [_graded(stage, exam, trial) for trial in tracked(trials, f"Measuring {exam.name}")]
    return rate_of(graded, exam.counts_passes)


def _graded(stage: Stage, exam: Exam, trial: Trial) -> tuple[Outcome, MetricCase]:
    try:
        reply = stage.reply(trial)
    except NoReply as error:
        return Outcome.ERROR, stage.case(trial, "", str(error), exam.expects)
    outcome, problem = exam.grade(trial, hear(trial, reply))
    return outcome, stage.case(trial, reply_text(reply), problem, exam.expects)
