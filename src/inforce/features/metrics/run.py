"""Runs `metrics`: the four rates, each on a separate scratch copy, and the correction latencies.

The latencies of rulings and search are timed by approving changes on a copy. The latency of a publication is computed
from the times of real approvals and of real runs of `publish`.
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
from inforce.core.progress import track_progress
from inforce.features.ask.ask import ask
from inforce.features.ask.search import search
from inforce.features.metrics.answerers import Answerer, NoReply
from inforce.features.metrics.grade import (
    Reply,
    RulingReply,
    Trial,
    TrialOutcome,
    grade_value,
    parse_answer,
    rate_of,
    reply_text,
    to_reply,
)
from inforce.features.metrics.results import Latency, MetricCase, Metrics, Probe, Rate
from inforce.features.metrics.topics import Topic, Topics, search_words
from inforce.features.metrics.trials import RATE_METRICS, RateMetric, SyntheticRecords, build_trials
from inforce.ledger import written_copies
from inforce.ledger.written_copies import CopyKind
from inforce.rules.groups import memberships_among
from inforce.rules.ruling_input import Snapshot
from inforce.service.files import resolve_policy_path
from inforce.service.key_resolver import get
from inforce.service.scratch_copies import scratch_copy
from inforce.service.session import Session

_LONGEST_ANSWER = 2000  # How many characters of an answer a case keeps.

_MAX_CHANGES = 5
_FIRST_PAUSE, _LONGEST_PAUSE = 0.05, 5.0
_SEARCH_DEPTH = 10

_LARGEST_SAMPLE = 1_000_000
_LONGEST_TIMEOUT = 86_400
_NOTHING_TO_ASK = (
    "Nothing could be asked about. It takes a record with a key, or a note with an amount, a day or a time."
)


@dataclass(frozen=True)
class Sandbox:
    """A scratch copy, with its synthetic records and its publication, on which trials are put to the answerer.

    Without an `answerer`, the memory itself answers.
    """

    scratch: Session
    synthetic: SyntheticRecords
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
            return to_reply(get(self.scratch, trial.key, trial.scope, None, None, None))
        return to_reply(ask(self.scratch, trial.question, None, None, None, None))

    def case(self, trial: Trial, answer: str, problem: str, expects: str = "{}") -> MetricCase:
        values = list({known.entry.meaning: known.wording for known in trial.right}.values())
        expected = " or ".join(["no current value", *values]) if trial.may_abstain else " and ".join(values)
        ids = [known.entry.id for known in (*trial.right, *trial.wrong)]
        real, planted = (tuple(id for id in ids if (id in self.synthetic.ids) == kind) for kind in (False, True))
        shown = answer[:_LONGEST_ANSWER]
        return MetricCase(
            trial.question, trial.key, trial.scope, expects.format(expected), shown, problem, real, planted
        )


@contextmanager
def open_sandbox(base: Session, answerer: Answerer | None) -> Iterator[Sandbox]:
    """Opens a sandbox. Each metric gets a new one, so that its synthetic records cannot affect another metric."""
    with scratch_copy(base, named=answerer is not None) as scratch:
        with scratch.ledger.reading() as view:
            work = scratch.new_work(view)
        yield Sandbox(scratch, SyntheticRecords(work.policy, work.stamp), answerer)


def latency_of(surface: str, path: str | None, seconds: Sequence[float], failures: Sequence[MetricCase]) -> Latency:
    usual, worst = (round(median(seconds), 6), round(max(seconds), 6)) if seconds else (None, None)
    return Latency(surface, path, usual, worst, len(failures), len(seconds) + len(failures), tuple(failures))


def publication_latency(
    path: str, written: Sequence[tuple[int, datetime]], entries: Iterable[Entry], now: datetime
) -> Latency:
    """Returns how long real approvals took to reach one publication.

    `written` has each position that was published there, in order, with its time. Approvals from before the first
    publication are not counted.
    """
    positions = [position for position, _ in written]
    soonest = list(accumulate((time for _, time in reversed(written)), min))[::-1]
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
class _AwaitedChange:
    """An approved change that a ruling or a search should start to return.

    `approved` is a time on the monotonic clock. `seconds` is the latency, or None until the change arrives.
    """

    trial: Trial
    approved: float
    seconds: float | None = None
    answer: str = ""
    error: str | None = None


def correction_latencies(sandbox: Sandbox, topics: Topics, sample: int, timeout: float) -> tuple[Latency, Latency]:
    """Approves changes in the sandbox, and returns how long the answerer and search take to give them."""
    rulings: list[_AwaitedChange] = []
    searches: list[_AwaitedChange] = []
    sandbox.publish()
    most = min(sample, _MAX_CHANGES)
    changes = islice(_planted_changes(sandbox, topics, sample), most)
    for topic, trial in track_progress(changes, "Timing corrections", most):
        sought = trial._replace(question=search_words(topic.main_record, topic.blank))
        # Search and ask before the change, so that a cache holds the old answer and model loading is not timed.
        _search(sandbox, _AwaitedChange(sought, 0))
        with suppress(NoReply):
            sandbox.reply(trial)
        sandbox.synthetic.write(sandbox.scratch)
        searches.append(_search(sandbox, _AwaitedChange(sought, time.monotonic())))
        sandbox.publish()
        rulings.append(_ask(sandbox, _AwaitedChange(trial, time.monotonic())))
    _keep_asking(sandbox, rulings, timeout)
    waited = f" within {duration_text(timeout)}" if sandbox.answerer else ""
    return (
        _latency(sandbox, "ruling", rulings, f"It did not give the approved change{waited}."),
        _latency(sandbox, "search", searches, f"The approved change is not among the first {_SEARCH_DEPTH} results."),
    )


def _planted_changes(sandbox: Sandbox, topics: Topics, sample: int) -> Iterator[tuple[Topic, Trial]]:
    """Plants a change for each of several keys, and only where nothing but a delay could keep the new value back."""
    changed = set()
    plain = (topic for topic in topics.each(lambda records: bool(records[0].key)) if _is_unhindered(topic, topics))
    for topic in islice(plain, sample * _MAX_CHANGES):
        before = build_trials(topic, topic.governing, ())[0]
        is_found = (
            before.key
            or grade_value(before, parse_answer(before, sandbox.own_reply(before))).outcome is TrialOutcome.PASSED
        )
        subject = topic.main_record.subject or topic.main_record.id
        if is_found and subject not in changed and (change := sandbox.synthetic.replacement(topic, approved=True)):
            changed.add(subject)
            yield topic, build_trials(topic, [change], topic.governing)[0]


def _is_unhindered(topic: Topic, topics: Topics) -> bool:
    """Returns whether the topic has one value, which no constraint, doubt or pending proposal could withhold."""
    waits = topics.policy.domain(topic.main_record.subject).while_pending not in (Action.ANSWER, Action.WARN)
    return topic.is_settled and not any(
        (record.pending and waits) or (record.in_force(topics.now) and (record.handling or not record.is_claim))
        for record in topic.applying
    )


def _ask(sandbox: Sandbox, awaited: _AwaitedChange) -> _AwaitedChange:
    try:
        reply = sandbox.reply(awaited.trial)
    except NoReply as error:
        awaited.error = str(error)
        return awaited
    parsed = parse_answer(awaited.trial, reply)
    awaited.answer, awaited.error = reply_text(reply), None
    # The change has arrived if the ruling cites it, even if a constraint withholds the value.
    withheld = isinstance(reply, RulingReply) and not parsed.stated and awaited.trial.right[0].entry.id in parsed.cited
    if withheld or grade_value(awaited.trial, parsed).outcome is TrialOutcome.PASSED:
        awaited.seconds = time.monotonic() - awaited.approved
    return awaited


def _keep_asking(sandbox: Sandbox, awaited: list[_AwaitedChange], timeout: float) -> None:
    """Polls an external answerer until each change arrives or times out. The memory itself is not polled."""
    pause = _FIRST_PAUSE
    while sandbox.answerer and not sandbox.answerer.gave_up:
        due = [change for change in awaited if change.seconds is None and time.monotonic() < change.approved + timeout]
        if not due:
            return
        time.sleep(max(0, min(pause, due[0].approved + timeout - time.monotonic())))
        pause = min(pause * 1.5, _LONGEST_PAUSE)
        for change in due:
            _ask(sandbox, change)


def _search(sandbox: Sandbox, awaited: _AwaitedChange) -> _AwaitedChange:
    ids = [record.id for record in search(sandbox.scratch, awaited.trial.question, awaited.trial.scope, _SEARCH_DEPTH)]
    awaited.answer = ", ".join(ids) or "nothing"
    if awaited.trial.right[0].entry.id in ids:
        awaited.seconds = time.monotonic() - awaited.approved
    return awaited


def _latency(sandbox: Sandbox, surface: str, awaited: list[_AwaitedChange], problem: str) -> Latency:
    failures: list[MetricCase] = [
        sandbox.case(change.trial, change.answer, change.error or problem)
        for change in awaited
        if change.seconds is None
    ]
    return latency_of(surface, None, [change.seconds for change in awaited if change.seconds is not None], failures)


def publication_latencies(session: Session, entries: Sequence[Entry]) -> tuple[list[Latency], list[str]]:
    """Returns the latency of each publication, and a warning for each publication that was left out.

    A publication is left out if it has been deleted and the policy does not name it.
    """
    with session.ledger.reading() as view:
        now, release = session.now(view), session.ledger.active_policy(view).policy.release
        written = written_copies.list_copies(view, CopyKind.PUBLICATION, CopyKind.BLOCK)
    targets = {resolve_policy_path(session.home, target) for target in (*release.publish, *release.into)}
    histories: dict[Path, list[tuple[int, datetime]]] = {target: [] for target in targets}
    for copy in written:
        histories.setdefault(copy.path, []).append((copy.position, copy.at))
    deleted = {path for path in histories.keys() - targets if not os.path.lexists(path)}
    in_order = sorted(entries, key=lambda entry: entry.admitted or 0)
    return (
        [publication_latency(str(path), histories[path], in_order, now) for path in sorted(histories.keys() - deleted)],
        [f"The publication at {path} is gone, and was left out." for path in sorted(deleted)],
    )


def measure(session: Session, answerer: object, sample: object, timeout: object) -> Metrics:
    """Measures all the metrics, with the memory itself answering unless an `answerer` is given."""
    if type(sample) is not int or not 1 <= sample <= _LARGEST_SAMPLE:
        raise InvalidArgument(f"The sample must be a whole number from 1 to {_LARGEST_SAMPLE:,}.")
    if isinstance(timeout, bool) or not isinstance(timeout, int | float) or not 0 < timeout <= _LONGEST_TIMEOUT:
        raise InvalidArgument(f"The timeout must be a number of seconds, above 0 and up to {_LONGEST_TIMEOUT:,}.")
    external = None if answerer is None else Answerer(answerer, timeout)
    with scratch_copy(session) as base:
        with base.ledger.reading() as view:
            entries, position, rules = view.everything(), view.position, base.ledger.active_policy(view)
            by_id = {entry.id: entry for entry in entries}  # Topics are built after the view has closed.
            memberships = memberships_among(entries, rules.policy)
            snapshot = Snapshot(position, base.now(view), rules.policy, rules.version, by_id.get, memberships)
            topics = Topics(entries, snapshot)
        published, warnings = publication_latencies(base, entries)
        if next(topics.each(), None):
            base.embeddings.catch_up()  # Once, for all the copies of this copy.
        else:
            warnings.append(_NOTHING_TO_ASK)
        stale, pending, conflicts, provenance = (
            _measure_rate(base, external, metric, topics, sample) for metric in RATE_METRICS
        )
        with open_sandbox(base, external) as sandbox:
            latencies = (*correction_latencies(sandbox, topics, sample, timeout), *published)
    warnings += filter(None, [external.gave_up if external else session.embeddings.models.load_error])
    return Metrics(position, stale, pending, conflicts, provenance, latencies, tuple(warnings))


def _measure_rate(base: Session, answerer: Answerer | None, metric: RateMetric, topics: Topics, sample: int) -> Rate:
    with open_sandbox(base, answerer) as sandbox:
        trials = [
            trial for of_a_topic in islice(metric.trials(topics, sandbox.synthetic), sample) for trial in of_a_topic
        ]
        sandbox.synthetic.write(sandbox.scratch)
        sandbox.publish()
        graded = [_run_trial(sandbox, metric, trial) for trial in track_progress(trials, f"Measuring {metric.name}")]
    return rate_of(graded, metric.counts_passes)


def _run_trial(sandbox: Sandbox, metric: RateMetric, trial: Trial) -> tuple[TrialOutcome, MetricCase]:
    try:
        reply = sandbox.reply(trial)
    except NoReply as error:
        return TrialOutcome.ERROR, sandbox.case(trial, "", str(error), metric.expects)
    outcome, problem = metric.grade(trial, parse_answer(trial, reply))
    return outcome, sandbox.case(trial, reply_text(reply), problem, metric.expects)
