"""A scratch copy with its plantings and its publication, on which trials are put to the answerer."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from inforce.app.asking.ask import ask
from inforce.app.copying import scratch_copy
from inforce.app.metrics.answerers import Answerer
from inforce.app.metrics.hearing import Reply, reply_of
from inforce.app.metrics.planting import Planter
from inforce.app.query import get
from inforce.app.session import Session
from inforce.core.grading import Trial
from inforce.core.metrics import MetricCase, Probe

_LONGEST_ANSWER = 2000  # Characters kept of one.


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
            from inforce.app.publishing.publish import publish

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
