"""`check`: whether an act is allowed."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace

from inforce.core.enums import Action
from inforce.core.limits import excerpt
from inforce.core.ruling import Ruling
from inforce.features.ask.candidates import Candidate
from inforce.features.ask.combine import CandidatePool, near_miss_rulings
from inforce.features.ask.constraints import (
    ConstraintMatch,
    ConstraintSearch,
    forbids_disclosure,
    with_hidden_constraints,
)
from inforce.features.ask.keys import KeySearch
from inforce.features.ask.notes import NoteSearch
from inforce.features.ask.query import Query, run_query
from inforce.ledger.statements import batched
from inforce.matching.classifier import MatchLevel, MatchScore
from inforce.matching.key import match_scope
from inforce.rules.explain import explain
from inforce.rules.resolve import Resolution
from inforce.service.read import PinnedRead, log_ruling
from inforce.service.session import Session
from inforce.text.constraints import parse_constraint
from inforce.text.passages import PassageKind
from inforce.text.question import ParsedQuestion, QuestionType, as_order, split_sentences
from inforce.text.question_dates import TimeReference

_COMMAND = re.compile(r"\$ (?!\d)")
_SENTENCES = 8  # In which keys are looked for together.
_TOPIC = 500  # Characters of an act by which related claims are looked for.


def check(session: Session, action: object, scope: object, risk: object, pin: PinnedRead | None = None) -> Ruling:
    judge = _check_command if isinstance(action, str) and _COMMAND.match(action) else _check

    def answer(inquiry: Query) -> Ruling:
        return log_ruling(session, inquiry.resolver, pin, inquiry.request("check"), judge(inquiry))

    return run_query(session, answer, "action", action, scope=scope, known_at=pin, risk=risk)


def _check(inquiry: Query) -> Ruling:
    topic = ParsedQuestion(inquiry.text, inquiry.text[:_TOPIC], QuestionType.TOPIC)
    sentences = list(dict.fromkeys(split_sentences(inquiry.text)))
    parts = list(map(" ".join, batched(sentences, _SENTENCES)))
    keys = [lead for part in parts for lead in KeySearch(inquiry, topic, TimeReference(part)).by_name()]

    def find(wider: Query) -> Iterator[ConstraintMatch]:
        yield from ConstraintSearch(wider, None, list(map(as_order, sentences))).matches()
        anew = (lead for part in parts for lead in KeySearch(wider, topic, TimeReference(part)).by_name())
        yield from on_named_keys(keys if wider is inquiry else anew)

    bars = [bar for bar in with_hidden_constraints(inquiry, find, gates=False, keyless_gates=True) if not bar.faint]
    finding = _finding(inquiry, topic, bars)
    notes = NoteSearch(inquiry, topic, TimeReference(topic.focus)).nearest(PassageKind.NOTE, PassageKind.TEXT)
    related = _related(inquiry, [*(lead for lead in keys if lead.match.whole), *notes], finding)
    return replace(_ruling(inquiry, finding, bars), related=related)


def _check_command(inquiry: Query) -> Ruling:
    from inforce.features.ask.commands import match_command

    bars = with_hidden_constraints(inquiry, match_command)
    return _ruling(inquiry, _finding(inquiry, ParsedQuestion(inquiry.text, "", QuestionType.TOPIC), bars), bars)


def _finding(inquiry: Query, topic: ParsedQuestion, bars: list[ConstraintMatch]) -> Resolution:
    finding = CandidatePool(
        inquiry, topic, [], bars, inquiry.scope_of(match_scope(inquiry.message_words.mentions, ()))
    ).resolve(None)
    if not any(limit.action is Action.VERIFY_FIRST for limit in finding.all_limits):
        finding.abstention = None  # That nothing forbids an act is an answer.
    elif finding.abstention:
        finding.abstention = finding.abstention._replace(missing="The check that the gate demands, before the act.")
    return finding


def _ruling(inquiry: Query, finding: Resolution, bars: list[ConstraintMatch]) -> Ruling:
    level = max((bar.score.level for bar in bars), default=MatchLevel.NONE)
    reading = inquiry.reading("permission", finding.query, None, level.name.lower(), *notes_on(bars))
    return replace(explain(finding), reading=reading)


def on_named_keys(keys: Iterable[Candidate]) -> Iterator[ConstraintMatch]:
    """A constraint that names no act of its own limits whatever is done with its key."""
    for lead in keys:
        for entry in lead.entries if lead.match.whole else ():
            if (
                not entry.is_claim
                and entry.rejection is None
                and not any(rule.verb for rule in parse_constraint(entry.statement))
            ):
                yield ConstraintMatch(
                    entry, MatchScore(MatchLevel.SURE, 0, f"the act names its key {excerpt(lead.key)}"), True
                )


def notes_on(bars: Iterable[ConstraintMatch]) -> list[str]:
    best = {bar.entry.id: bar.score for bar in sorted(bars, key=lambda bar: (bar.score, bar.entry.id))}
    return [f"{excerpt(id)}: {fit.why}" for id, fit in best.items()]


def _related(inquiry: Query, claims: Iterable[Candidate], finding: Resolution) -> tuple[Ruling, ...]:
    """What may not be disclosed must not come along."""
    secret = any(map(forbids_disclosure, finding.groups["blocked"]))
    return () if secret else tuple(near_miss_rulings(inquiry, claims, finding))
