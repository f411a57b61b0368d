"""`metrics`: four rates and the correction latencies, each measured apart."""

from itertools import islice

from inforce.app.copying import scratch_copy
from inforce.app.metrics.answerers import Answerer, NoReply
from inforce.app.metrics.corrections import correction_latencies
from inforce.app.metrics.hearing import hear, reply_text
from inforce.app.metrics.publications import publication_latencies
from inforce.app.metrics.stage import Stage, staged
from inforce.app.metrics.topics import Topics
from inforce.app.metrics.trials import EXAMS, Exam
from inforce.app.session import Session
from inforce.core.errors import InvalidArgument
from inforce.core.grading import Outcome, Trial, rate_of
from inforce.core.metrics import MetricCase, Metrics, Rate
from inforce.intake.progress import tracked

_LARGEST_SAMPLE = 1_000_000
_LONGEST_TIMEOUT = 86_400
_NOTHING_TO_ASK = (
    "Nothing could be asked about. It takes a record with a key, or a note with an amount, a day or a time."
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
