"""Builds the rulings of `ask` and `check`, with how the text was read and the related rulings."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from inforce.core.enums import RELIABLE, Action, Kind
from inforce.core.input_limits import excerpt
from inforce.core.redaction import as_blocked
from inforce.core.ruling import Reading, Ruling
from inforce.features.ask.candidate_ranking import Candidate
from inforce.features.ask.constraints import ConstraintMatch
from inforce.features.ask.disclosure_rules import forbids_disclosure, is_withheld
from inforce.features.ask.match import Matches
from inforce.features.ask.pool import CandidatePool
from inforce.features.ask.query import Query
from inforce.features.ask.resolve import Outcome
from inforce.features.withhold.blocked_records import BlockChecker
from inforce.matching.scoring import MatchLevel
from inforce.rules.authority import Tier
from inforce.rules.doubt import as_context
from inforce.rules.explain import explain
from inforce.rules.resolve import Resolution
from inforce.text.question import QuestionType

_MAX_NEAR_MISSES = 3


def explain_answer(query: Query, matches: Matches, outcome: Outcome) -> Ruling:
    """The ruling of `ask`, with its reading, the notes that add to it and the near misses."""
    resolution, reading = outcome.resolution, _reading_of(query, matches, outcome)
    if resolution.action is Action.BLOCK or outcome.ambiguous_key:
        return explain(resolution, reading)
    added = [] if outcome.ambiguity else list(_complements(outcome.pool, matches.candidates, resolution))
    shown = {ruling.record.id for ruling in added if ruling.record}
    others = [other for other in matches.retrieved if shown.isdisjoint(entry.id for entry in other.entries)]
    return explain(resolution, reading, (*added, *_near_misses(query, others, resolution)))


def explain_act(
    query: Query, resolution: Resolution, constraints: Sequence[ConstraintMatch], claims: Iterable[Candidate]
) -> Ruling:
    """The ruling of `check`, with its reading and, unless it guards a secret, the claims on the act's topic."""
    is_secret = any(map(forbids_disclosure, resolution.groups["blocked"]))
    related = () if is_secret else tuple(_near_misses(query, claims, resolution))
    level = max((match.score.level for match in constraints), default=MatchLevel.NONE)
    reading = query.reading("permission", resolution.query, None, level.name.lower(), *_why_matched(constraints))
    return explain(resolution, reading, related)


def withhold_repeated_secrets(ruling: Ruling, blocks: BlockChecker) -> Ruling:
    """Blocks an answer, and drops a related ruling, whose note repeats a value that `get` blocks, for any caller."""

    def repeats(other: Ruling) -> bool:
        records = [other.record] if other.record else other.conflicts
        passage = other.reading and other.reading.passage
        texts = (passage or record.text for record in records if record.kind is Kind.CLAIM and record.value is None)
        return other.action is not Action.BLOCK and any(map(blocks.repeats_a_secret, texts))

    if repeats(ruling):
        return as_blocked(replace(ruling, related=()), ())
    return replace(ruling, related=tuple(related for related in ruling.related if not repeats(related)))


def _reading_of(query: Query, matches: Matches, outcome: Outcome) -> Reading:
    resolution, source, constraints, time = outcome.resolution, outcome.source, outcome.pool.constraints, matches.time
    is_act = matches.question.form is QuestionType.ACT or any(match.breached for match in constraints)
    intent = "permission" if is_act else "fact"
    if outcome.ambiguity:
        asked = query.key_query(outcome.ambiguous_key, query.scope, time.as_of)
        return query.reading(intent, asked, time.as_of, "none", outcome.ambiguity)

    best = max([*(match.score for match in constraints), *([source.score] if source else [])], default=None)
    level = "unsure" if outcome.doubts else best.level.name.lower() if best else "none"
    is_reliable = resolution.action in RELIABLE
    notes = outcome.doubts or ([source.score.why] if source and is_reliable else [])
    as_of = resolution.query.as_of if time.as_of or time.before_change else None
    winner = resolution.choice.winner
    answers = is_reliable and winner and resolution.record is winner and source and source.is_from(winner)
    passage = source.passage if source and answers else None
    return query.reading(intent, resolution.query, as_of, level, *notes, *_why_matched(constraints), passage=passage)


def _why_matched(constraints: Iterable[ConstraintMatch]) -> list[str]:
    by_score = sorted(constraints, key=lambda match: (match.score, match.entry.id))
    best = {match.entry.id: match.score for match in by_score}
    return [f"{excerpt(id)}: {score.why}" for id, score in best.items()]


def _complements(pool: CandidatePool, candidates: Iterable[Candidate], main: Resolution) -> Iterator[Ruling]:
    """The rulings on the notes that add to the winner without contradicting it, under the same constraints."""
    if not (winner := main.choice.winner):
        return
    for candidate in candidates:
        note = candidate.resolution.choice.winner
        adds = note and candidate.sure and note.meaning != winner.meaning and not pool.conflicts(note, winner)
        if adds and not is_withheld(pool.query, candidate):
            resolution = replace(pool, candidates=[candidate], origin={}).resolve(main.query.as_of)
            passage = candidate.passage if candidate.source == note else None
            reading = pool.query.reading("fact", resolution.query, None, "sure", candidate.score.why, passage=passage)
            yield explain(resolution, reading)


def _near_misses(query: Query, candidates: Iterable[Candidate], main: Resolution) -> Iterator[Ruling]:
    seen, count = {entry.id for entry in main.entries}, 0
    for candidate in sorted(candidates, key=lambda candidate: (-candidate.score.level, candidate.tier)):
        ids = {entry.id for entry in candidate.entries}
        if count == _MAX_NEAR_MISSES or candidate.tier is Tier.NO_CLAIM or not seen.isdisjoint(ids):
            continue
        seen |= ids
        if not is_withheld(query, candidate):
            count += 1
            resolution, level = as_context(candidate.resolution), "unsure" if candidate.score.level else "none"
            yield explain(resolution, query.reading("fact", resolution.query, None, level, "it is near what was asked"))
