"""Logged rulings: listing them, giving one again, and what another policy would make of them."""

from collections.abc import Iterator
from dataclasses import replace

from inforce.core.entry import Entry
from inforce.core.enums import Kind, Risk
from inforce.core.errors import InvalidQuestion, NotFound
from inforce.core.limits import excerpt
from inforce.core.policy import Policy
from inforce.core.progress import tracked
from inforce.core.results import Call, Impact, LoggedRuling, NotReproduced, call_of, gist_of
from inforce.core.ruling import Ruling
from inforce.features.ask.ask import ask
from inforce.features.ask.check import check
from inforce.rules.explain import ruling_of
from inforce.rules.query import Question
from inforce.rules.resolve import resolve
from inforce.rules.review import respelled, scopes_to_try
from inforce.service.policy import successor_of
from inforce.service.read import Judge, Pin, get, judging, log_id
from inforce.service.session import Session
from inforce.validation.arguments import id_argument
from inforce.validation.policy import PolicySource


def rulings(session: Session, limit: object = None) -> tuple[LoggedRuling, ...]:
    if limit is not None and (type(limit) is not int or not 1 <= limit < 2**62):
        raise InvalidQuestion("The limit must be a whole number from 1 up.")
    return tuple(session.rulings.latest(limit)) if session.rulings else ()


def replay(session: Session, id: object) -> Ruling:
    logged = _found(session, id)
    with session.ledger.reading() as view:
        if logged.position > view.head.position:
            raise NotReproduced(f"The ruling {logged.id} was given at position {logged.position}, which the log lacks.")
    ruling = rule(replace(session, actor=logged.actor), call_of(logged), Pin(logged.position, logged.known_at))
    if log_id(call_of(logged), ruling) != logged.id:
        was = f"{logged.action} ({logged.record or 'no record'})"
        now = f"{ruling.action} ({ruling.record.id if ruling.record else 'no record'})"
        how = f"It was {was}, and comes out as {now}" if was != now else f"It is {was} again, but differs in detail"
        error = NotReproduced(
            f"The ruling {logged.id} cannot be reproduced. {how}. An erasure, other models or another release of "
            "inforce can cause that; otherwise run `verify`."
        )
        error.ruling = ruling
        raise error
    return replace(ruling, trace=replace(ruling.trace, log_id=logged.id))


def _found(session: Session, id: object) -> LoggedRuling:
    prefix = "" if id is None else id_argument(id).lower()
    found = {one.id: one for one in rulings(session, None if prefix else 1) if one.id.startswith(prefix)}
    if len(found) > 1:
        raise NotFound(f"Several logged rulings start with {excerpt(prefix)}. Give more of the id.")
    for logged in found.values():
        return logged
    raise NotFound(
        f"The ruling log has {f'no ruling {excerpt(prefix)}' if prefix else 'no ruling'}. It keeps the latest, while "
        "the policy has log_rulings = true, and drops those that showed an erased record. `rulings` lists them."
    )


def rule(session: Session, call: Call, pin: Pin) -> Ruling:
    """Without logging it."""
    if call.verb == "check":
        return check(session, call.question, call.scope, call.risk, pin)
    return (get if call.verb == "get" else ask)(session, call.question, call.scope, call.as_of, pin, call.risk)


def impact(session: Session, source: PolicySource) -> tuple[Impact, ...]:
    """Both sides are ruled anew, so that earlier changes of the policy do not count as this one's."""
    with judging(session) as judge:
        current, here = judge.vantage.policy, Pin(judge.vantage.position, judge.vantage.now)
        if (proposed := successor_of(current, source)) == current:
            return ()
        standing = [one for one in judge.view.open_at(here.now) if not one.gone and one.kind is not Kind.ELEVATION]
    found = list(_on_the_present(session, standing, here, proposed))
    for logged in tracked([one for one in rulings(session) if one.position <= here.position], "Replaying rulings"):
        pins = (Pin(logged.position, logged.known_at, policy) for policy in (current, proposed))
        before, after = (_unless_refused(replace(session, actor=logged.actor), call_of(logged), pin) for pin in pins)
        if gist_of(before) != gist_of(after):
            found.append(Impact(logged.question, logged.scope, logged.risk, logged.id, before, after))
    return tuple(found)


def _unless_refused(session: Session, call: Call, pin: Pin) -> Ruling | None:
    try:
        return rule(session, call, pin)
    except InvalidQuestion:
        return None


def _on_the_present(session: Session, standing: list[Entry], here: Pin, proposed: Policy) -> Iterator[Impact]:
    """Each key in each scope that it has, and each note. Another risk is shown only where the usual one is not."""
    subjects: dict[str | tuple[str], list[Entry]] = {}
    for entry in sorted(standing, key=lambda entry: (entry.subject or "", entry.position, entry.id)):
        subjects.setdefault(entry.subject or (entry.id,), []).append(entry)
    for entries in tracked(list(subjects.values()), "Ruling on records"):
        with judging(session, here) as judge:
            judges = judge, judge.under(proposed)
            for scope in scopes_to_try([respelled(one, judge.vantage.policy) for one in entries]):
                for risk in (None, Risk.HIGH, Risk.LOW):
                    before, after = (_on(one, entries[-1], scope, risk) for one in judges)
                    if gist_of(before) != gist_of(after):
                        yield Impact(entries[-1].key or entries[-1].statement, scope, risk, None, before, after)
                        break


def _on(judge: Judge, entry: Entry, scope: dict[str, str], risk: Risk | None) -> Ruling | None:
    try:
        scope = judge.vantage.policy.spelled(scope)
    except ValueError:
        return None
    if entry.key:
        return ruling_of(judge.rule(entry.key, scope, None, risk))
    return ruling_of(resolve([entry], [], Question.about(None, scope, judge.vantage.now, risk, judge.vantage)))
