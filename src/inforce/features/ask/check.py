"""`check`: whether an act is allowed."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace

from inforce.core.enums import Action
from inforce.core.limits import excerpt
from inforce.core.ruling import Ruling
from inforce.features.ask.candidates import Candidate
from inforce.features.ask.combine import CandidatePool, near_miss_rulings
from inforce.features.ask.constraints import ConstraintMatch, Constraints, forbids_disclosure, with_hidden_constraints
from inforce.features.ask.keys import KeySearch
from inforce.features.ask.notes import NoteSearch
from inforce.features.ask.query import Inquiry, inquire
from inforce.ledger.statements import batched
from inforce.matching.classifier import Fit, Level
from inforce.matching.key import scope_named
from inforce.rules.explain import ruling_of
from inforce.rules.resolve import Finding
from inforce.service.read import Pin, logged
from inforce.service.session import Session
from inforce.text.constraints import rules_in
from inforce.text.passages import Track
from inforce.text.question import Form, Phrasing, as_order, sentences_of
from inforce.text.question_dates import Timing

_COMMAND = re.compile(r"\$ (?!\d)")
_SENTENCES = 8  # In which keys are looked for together.
_TOPIC = 500  # Characters of an act by which related claims are looked for.


def check(session: Session, action: object, scope: object, risk: object, pin: Pin | None = None) -> Ruling:
    judge = _check_command if isinstance(action, str) and _COMMAND.match(action) else _check

    def answer(inquiry: Inquiry) -> Ruling:
        return logged(session, inquiry.judge, pin, inquiry.call("check"), judge(inquiry))

    return inquire(session, answer, "action", action, scope=scope, known_at=pin, risk=risk)


def _check(inquiry: Inquiry) -> Ruling:
    topic = Phrasing(inquiry.text, inquiry.text[:_TOPIC], Form.TOPIC)
    sentences = list(dict.fromkeys(sentences_of(inquiry.text)))
    parts = list(map(" ".join, batched(sentences, _SENTENCES)))
    keys = [lead for part in parts for lead in KeySearch(inquiry, topic, Timing(part)).named()]

    def find(wider: Inquiry) -> Iterator[ConstraintMatch]:
        yield from Constraints(wider, None, list(map(as_order, sentences))).bars()
        anew = (lead for part in parts for lead in KeySearch(wider, topic, Timing(part)).named())
        yield from on_named_keys(keys if wider is inquiry else anew)

    bars = [bar for bar in with_hidden_constraints(inquiry, find, gates=False, keyless_gates=True) if not bar.faint]
    finding = _finding(inquiry, topic, bars)
    notes = NoteSearch(inquiry, topic, Timing(topic.focus)).nearest(Track.NOTE, Track.TEXT)
    related = _related(inquiry, [*(lead for lead in keys if lead.match.whole), *notes], finding)
    return replace(_ruling(inquiry, finding, bars), related=related)


def _check_command(inquiry: Inquiry) -> Ruling:
    from inforce.features.ask.commands import match_command

    bars = with_hidden_constraints(inquiry, match_command)
    return _ruling(inquiry, _finding(inquiry, Phrasing(inquiry.text, "", Form.TOPIC), bars), bars)


def _finding(inquiry: Inquiry, topic: Phrasing, bars: list[ConstraintMatch]) -> Finding:
    finding = CandidatePool(inquiry, topic, [], bars, inquiry.scope_of(scope_named(inquiry.whole.mentions, ()))).rule(
        None
    )
    if not any(limit.action is Action.VERIFY_FIRST for limit in finding.all_limits):
        finding.gap = None  # That nothing forbids an act is an answer.
    elif finding.gap:
        finding.gap = finding.gap._replace(missing="The check that the gate demands, before the act.")
    return finding


def _ruling(inquiry: Inquiry, finding: Finding, bars: list[ConstraintMatch]) -> Ruling:
    level = max((bar.fit.level for bar in bars), default=Level.NONE)
    reading = inquiry.reading("permission", finding.question, None, level.name.lower(), *notes_on(bars))
    return replace(ruling_of(finding), reading=reading)


def on_named_keys(keys: Iterable[Candidate]) -> Iterator[ConstraintMatch]:
    """A constraint that names no act of its own limits whatever is done with its key."""
    for lead in keys:
        for entry in lead.entries if lead.match.whole else ():
            if (
                not entry.is_claim
                and entry.rejection is None
                and not any(rule.verb for rule in rules_in(entry.statement))
            ):
                yield ConstraintMatch(entry, Fit(Level.SURE, 0, f"the act names its key {excerpt(lead.key)}"), True)


def notes_on(bars: Iterable[ConstraintMatch]) -> list[str]:
    best = {bar.entry.id: bar.fit for bar in sorted(bars, key=lambda bar: (bar.fit, bar.entry.id))}
    return [f"{excerpt(id)}: {fit.why}" for id, fit in best.items()]


def _related(inquiry: Inquiry, claims: Iterable[Candidate], finding: Finding) -> tuple[Ruling, ...]:
    """What may not be disclosed must not come along."""
    secret = any(map(forbids_disclosure, finding.groups["blocked"]))
    return () if secret else tuple(near_miss_rulings(inquiry, claims, finding))
