"""The reads that need no matching: `get`, which rules on a key, and `brief`."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime

from msgspec import Struct

from inforce.app.arguments import argument, key_argument, scope_argument, term_argument
from inforce.app.session import Session
from inforce.core.brief import brief_of
from inforce.core.errors import InvalidQuestion
from inforce.core.explain import ruling_of
from inforce.core.finding import Finding
from inforce.core.moments import instant
from inforce.core.question import Question, Vantage
from inforce.core.resolve import resolve
from inforce.core.ruling import Ruling
from inforce.core.scope import Strays
from inforce.core.terms import Risk
from inforce.ledger.candidates import candidates, elevations
from inforce.ledger.view import View


class Judge(Struct, frozen=True):
    """Rules on keys from one vantage."""

    view: View
    vantage: Vantage
    strays: Strays

    def rule(self, key: str | None, scope: dict[str, str], as_of: datetime | None, risk: Risk | None) -> Finding:
        question = Question.about(key, scope, as_of or self.vantage.now, risk, self.vantage)
        return resolve(candidates(self.view, question, self.strays), elevations(self.view, question), question)

    def as_of(self, given: object) -> datetime | None:
        return None if given is None else argument("as_of", lambda: instant(given, self.vantage.policy.zone))


@contextmanager
def judging(session: Session, known_at: object = None, up_to: int | None = None) -> Iterator[Judge]:
    """`up_to` leaves out what was written after that position, without going back in time."""
    with session.ledger.reading() as view:
        if known_at is None:
            now = session.now(view)
        elif type(known_at) is int:
            if not 0 <= known_at <= view.head.position:
                raise InvalidQuestion(f"As a number, known_at is a ledger position, from 0 to {view.head.position}.")
            view, now = view.at(known_at), view.stamp(known_at).recorded
        else:
            zone = session.ledger.rules(view).policy.zone
            now = argument("known_at", lambda: instant(known_at, zone))
            view = view.at(view.position_at(now))
        if up_to is not None and up_to < view.position:
            view = view.at(up_to)
        rules = session.ledger.rules(view)
        yield Judge(view, Vantage(view.position, now, rules.policy, rules.version, view.find), rules.strays)


def risk_argument(risk: object) -> Risk | None:
    return None if risk is None else term_argument("risk", Risk, risk)


def brief(session: Session, budget: int | None, scope: object) -> str:
    with judging(session) as judge:
        where = scope_argument(scope, judge.vantage.policy)
        return brief_of(
            judge.view.briefed(), Question.about(None, where, judge.vantage.now, None, judge.vantage), budget
        )


def get(session: Session, key: object, scope: object, as_of: object, known_at: object, risk: object) -> Ruling:
    name = key_argument(key)
    with judging(session, known_at) as judge:
        where = scope_argument(scope, judge.vantage.policy)
        return ruling_of(judge.rule(name, where, judge.as_of(as_of), risk_argument(risk)))
