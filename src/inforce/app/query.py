"""The reads that need no matching: `get`, which rules on a key, and `brief`."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import datetime
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from inforce.app.arguments import argument, key_argument, scope_argument, term_argument
from inforce.app.near_scopes import near_misses_of
from inforce.app.session import Session
from inforce.core.calls import Call, LoggedRuling, cited_by
from inforce.core.errors import InvalidQuestion
from inforce.core.explain import ruling_of
from inforce.core.finding import Finding
from inforce.core.limiting import Limit
from inforce.core.moments import instant
from inforce.core.policy import Policy
from inforce.core.question import Question, Vantage
from inforce.core.resolve import resolve
from inforce.core.ruling import Ruling
from inforce.core.scope import Strays, Where
from inforce.core.terms import Risk
from inforce.core.value import digest, encode
from inforce.ledger import vocabulary
from inforce.ledger.candidates import candidates, elevations
from inforce.ledger.view import View


class Pin(NamedTuple):
    """As `known_at`, it sets the position and the clock apart, and perhaps another policy. Nothing is then logged."""

    position: int
    now: datetime
    policy: Policy | None = None


class Judge(Struct, frozen=True):
    """Rules on keys from one vantage."""

    view: View
    vantage: Vantage
    strays: Strays

    def rule(self, key: str | None, scope: dict[str, str], as_of: datetime | None, risk: Risk | None) -> Finding:
        finding = self._resolve(key, scope, as_of, risk)
        if scope:
            finding.limits += self.near_misses(finding)
        return finding

    def near_misses(self, finding: Finding) -> list[Limit]:
        key, as_of = finding.question.key, finding.question.as_of
        return list(near_misses_of(finding, self.view, lambda scope: self._resolve(key, scope, as_of, None)))

    def _resolve(self, key: str | None, scope: dict[str, str], as_of: datetime | None, risk: Risk | None) -> Finding:
        question = Question.about(key, scope, as_of or self.vantage.now, risk, self.vantage)
        return resolve(candidates(self.view, question, self.strays), elevations(self.view, question), question)

    def rule_on(self, key: str, scope: dict[str, str], as_of: datetime | None = None) -> Finding:
        """For a scope that a record has, whose values the policy may since have made aliases, or dropped."""
        with suppress(ValueError):
            scope = self.vantage.policy.spelled(scope)
        return self.rule(key, scope, as_of, None)

    def under(self, policy: Policy) -> "Judge":
        return Judge(self.view, replace(self.vantage, policy=policy), vocabulary.strays(self.view, policy))

    def naming(self, where: Where) -> "Judge":
        return replace(self, view=self.view.naming(where))

    def as_of(self, given: object) -> datetime | None:
        return None if given is None else argument("as_of", lambda: instant(given, self.vantage.policy.zone))


@contextmanager
def judging(session: Session, known_at: object = None, up_to: int | None = None) -> Iterator[Judge]:
    """`up_to` leaves out what was written after that position, without going back in time."""
    with session.reading() as view:
        if known_at is None:
            now = session.now(view)
        elif isinstance(known_at, Pin):
            view, now = view.at(known_at.position), known_at.now
            view = session.sighted(view, now, known_at.policy)
        elif type(known_at) is int:
            if not 0 <= known_at <= view.head.position:
                raise InvalidQuestion(f"As a number, known_at is a ledger position, from 0 to {view.head.position}.")
            view, now = view.at(known_at), view.stamp(known_at).recorded
        else:
            zone = session.ledger.rules(view).policy.zone
            now = argument("known_at", lambda: instant(known_at, zone))
            view = view.at(view.position_at(now))
        if view.sight and view.past is not None and not isinstance(known_at, Pin | None):
            view = view.seeing(replace(view.sight, rewound=True))
        if up_to is not None and up_to < view.position:
            view = view.at(up_to)
        rules = session.ledger.rules(view)
        vantage = Vantage(view.position, now, rules.policy, rules.version, view.whole.find, view.sight)
        judge = Judge(view, vantage, rules.strays)
        yield judge.under(known_at.policy) if isinstance(known_at, Pin) and known_at.policy else judge


def logged(session: Session, judge: Judge, known_at: object, call: Call, ruling: Ruling) -> Ruling:
    """Whether to log is for today's policy to say, also of a ruling on the past."""
    view, vantage = judge.view, judge.vantage
    policy = vantage.policy if view.past is None else session.ledger.rules(view.at(view.head.position)).policy
    if policy.log_rulings and session.rulings and not isinstance(known_at, Pin):
        id, gist = log_id(call, ruling), (ruling.action, ruling.record.id if ruling.record else None, cited_by(ruling))
        entry = LoggedRuling(id, session.actor, *call, vantage.now, vantage.position, *gist)
        session.rulings.add(entry, view.head.erased, policy.max_logged_rulings)
        object.__setattr__(ruling.trace, "log_id", id)  # Nobody else has the ruling yet, and a copy takes longer.
    return ruling


def log_id(call: Call, ruling: Ruling) -> str:
    return digest(encode((call, ruling)))[:16]


def risk_argument(risk: object) -> Risk | None:
    return None if risk is None else term_argument("risk", Risk, risk)


def get(session: Session, key: object, scope: object, as_of: object, known_at: object, risk: object) -> Ruling:
    name = key_argument(key)
    with judging(session, known_at) as judge:
        call = Call("get", name, scope_argument(scope, judge.vantage.policy), judge.as_of(as_of), risk_argument(risk))
        return logged(session, judge, known_at, call, ruling_of(judge.rule(name, call.scope, call.as_of, call.risk)))
