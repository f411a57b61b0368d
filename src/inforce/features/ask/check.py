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
    resolver = _check_command if isinstance(action, str) and _COMMAND.match(action) else _check

    def answer(query: Query) -> Ruling:
        return log_ruling(session, query.resolver, pin, query.request("check"), resolver(query))

    return run_query(session, answer, "action", action, scope=scope, known_at=pin, risk=risk)


def _check(query: Query) -> Ruling:
    topic = ParsedQuestion(query.text, query.text[:_TOPIC], QuestionType.TOPIC)
    sentences = list(dict.fromkeys(split_sentences(query.text)))
    parts = list(map(" ".join, batched(sentences, _SENTENCES)))
    keys = [candidate for part in parts for candidate in KeySearch(query, topic, TimeReference(part)).by_name()]

    def find(wider: Query) -> Iterator[ConstraintMatch]:
        yield from ConstraintSearch(wider, None, list(map(as_order, sentences))).matches()
        anew = (candidate for part in parts for candidate in KeySearch(wider, topic, TimeReference(part)).by_name())
        yield from on_named_keys(keys if wider is query else anew)

    constraints = [
        constraint
        for constraint in with_hidden_constraints(query, find, gates=False, keyless_gates=True)
        if not constraint.faint
    ]
    resolution = _finding(query, topic, constraints)
    notes = NoteSearch(query, topic, TimeReference(topic.focus)).nearest(PassageKind.NOTE, PassageKind.TEXT)
    related = _related(query, [*(candidate for candidate in keys if candidate.match.whole), *notes], resolution)
    return replace(_ruling(query, resolution, constraints), related=related)


def _check_command(query: Query) -> Ruling:
    from inforce.features.ask.commands import match_command

    constraints = with_hidden_constraints(query, match_command)
    return _ruling(query, _finding(query, ParsedQuestion(query.text, "", QuestionType.TOPIC), constraints), constraints)


def _finding(query: Query, topic: ParsedQuestion, constraints: list[ConstraintMatch]) -> Resolution:
    resolution = CandidatePool(
        query, topic, [], constraints, query.scope_of(match_scope(query.message_words.mentions, ()))
    ).resolve(None)
    if not any(limit.action is Action.VERIFY_FIRST for limit in resolution.all_limits):
        resolution.abstention = None  # That nothing forbids an act is an answer.
    elif resolution.abstention:
        resolution.abstention = resolution.abstention._replace(
            missing="The check that the gate demands, before the act."
        )
    return resolution


def _ruling(query: Query, resolution: Resolution, constraints: list[ConstraintMatch]) -> Ruling:
    level = max((constraint.score.level for constraint in constraints), default=MatchLevel.NONE)
    reading = query.reading("permission", resolution.query, None, level.name.lower(), *notes_on(constraints))
    return replace(explain(resolution), reading=reading)


def on_named_keys(keys: Iterable[Candidate]) -> Iterator[ConstraintMatch]:
    """A constraint that names no act of its own limits whatever is done with its key."""
    for candidate in keys:
        for entry in candidate.entries if candidate.match.whole else ():
            if (
                not entry.is_claim
                and entry.rejection is None
                and not any(rule.verb for rule in parse_constraint(entry.statement))
            ):
                yield ConstraintMatch(
                    entry, MatchScore(MatchLevel.SURE, 0, f"the act names its key {excerpt(candidate.key)}"), True
                )


def notes_on(constraints: Iterable[ConstraintMatch]) -> list[str]:
    best = {
        constraint.entry.id: constraint.score
        for constraint in sorted(constraints, key=lambda constraint: (constraint.score, constraint.entry.id))
    }
    return [f"{excerpt(id)}: {score.why}" for id, score in best.items()]


def _related(query: Query, claims: Iterable[Candidate], resolution: Resolution) -> tuple[Ruling, ...]:
    """What may not be disclosed must not come along."""
    secret = any(map(forbids_disclosure, resolution.groups["blocked"]))
    return () if secret else tuple(near_miss_rulings(query, claims, resolution))
