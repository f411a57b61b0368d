"""Hands what `ask` has matched to the rules, with every doubt about what the question means."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from inforce.core.enums import Action, Risk
from inforce.core.input_limits import excerpt
from inforce.features.ask.candidate_ranking import Candidate, select_candidates, tied_keys
from inforce.features.ask.constraints import ConstraintMatch
from inforce.features.ask.disclosure_rules import disclosure_rules_for, is_withheld
from inforce.features.ask.match import Matches
from inforce.features.ask.notes import candidate_from
from inforce.features.ask.periods import resolve_over_period, rival_time_doubts, tense_doubts
from inforce.features.ask.pool import CandidatePool
from inforce.features.ask.query import Query
from inforce.features.ask.replacements import Replacement, find_replacements
from inforce.features.ask.retrieve import RetrievedPassage
from inforce.features.ask.scopes import list_scopes, scope_doubts
from inforce.matching.answer import QuestionPassagePair
from inforce.matching.key_names import is_about_deciding
from inforce.matching.scoring import MatchLevel, MatchScore
from inforce.rules.authority import Tier
from inforce.rules.choose import OBSERVATIONS
from inforce.rules.doubt import as_ambiguous, as_needing_scope, for_request, with_doubts
from inforce.rules.resolve import Resolution
from inforce.text.passages import label_of
from inforce.text.question import QuestionType
from inforce.text.tokens import words_of

_MAX_REPLACEMENTS = 8  # How far a chain of notes that replace each other is followed.


@dataclass(frozen=True)
class Outcome:
    """The resolution of a question, with what is needed to explain it."""

    resolution: Resolution
    pool: CandidatePool
    source: Candidate | None = None  # The candidate through which the winner was reached, or else the best one.
    doubts: Sequence[str] = ()
    ambiguity: str | None = None  # Why the question could not be read, if it could not.
    ambiguous_key: str | None = None  # The key, if only its scope or its time is in doubt.


def resolve_matches(query: Query, matches: Matches) -> Outcome:
    """Resolves the matches together, or abstains if the question may mean several subjects, scopes or times."""
    candidates = matches.candidates
    if matches.time.unclear:
        return _ambiguous(query, matches, matches.time.unclear)
    if tied := tied_keys(candidates):
        keys = ", ".join(excerpt(candidate.key) for candidate in tied[:10])
        return _ambiguous(query, matches, f"several subjects fit the question ({keys}); name one", tied)
    if candidates and candidates[0].match.unclear:
        return _ambiguous(query, matches, candidates[0].match.unclear, candidates[:1])

    pool = _build_pool(query, matches)
    resolutions = resolve_over_period(pool, matches.time)  # Just one, unless a period was asked about.
    if missed := _disclosure_rules_on_winners(pool, resolutions):
        return resolve_matches(query, replace(matches, constraints=[*matches.constraints, *missed]))
    replacements = list(_replacements_of_winner(matches, pool, resolutions[0]))
    if sure := [replacement for replacement in replacements if replacement.score.level is MatchLevel.SURE]:
        return resolve_matches(query, _with_replacement(query, matches, pool, resolutions[0], sure[0].hit))

    if (rivals := matches.scope.completion.rivals) and resolutions[0].action is not Action.BLOCK:
        return _outcome(matches, pool, as_needing_scope(resolutions[0], rivals, list_scopes(rivals)))
    governed = [resolution for resolution in resolutions if resolution.record]
    if len({resolution.record.meaning for resolution in governed if resolution.record}) > 1:
        dates = ", ".join(query.resolver.snapshot.format_moment(later.query.as_of) for later in resolutions[1:6])
        values = [replace(candidates[0], resolution=resolution) for resolution in governed]
        return _ambiguous(query, matches, f"the value changed within that period ({dates}); name a day", values)
    if 0 < len(governed) < len(resolutions):
        return _outcome(matches, pool, governed[0], "a record governed for only a part of that period")
    doubts = (f"{excerpt(replacement.hit.entry.id)} may end or replace it" for replacement in replacements)
    return _outcome(matches, pool, resolutions[0], *doubts)


def _build_pool(query: Query, matches: Matches) -> CandidatePool:
    chosen = list(select_candidates(matches.candidates))
    pool = CandidatePool(
        query, matches.question, chosen, matches.constraints, matches.scope.completion.scope, matches.replaced
    )
    if not (chosen and chosen[0].settles_the_subject and (winner := chosen[0].resolution.choice.winner)):
        return pool
    # A note beside a key that was asked for by name counts only if it says otherwise.
    kept = [other for other in chosen if other.subject or not other.source or pool.conflicts(other.source, winner)]
    return replace(pool, candidates=kept)


def _disclosure_rules_on_winners(pool: CandidatePool, resolutions: list[Resolution]) -> list[ConstraintMatch]:
    """The rules against giving out a winner that the question's own words did not find."""
    winners = {winner.id: winner for resolution in resolutions if (winner := resolution.choice.winner)}
    breached = {match.entry.id for match in pool.constraints if match.breached}
    return [
        match
        for id, winner in winners.items()
        for match in disclosure_rules_for(pool.query, winner, pool.origin[id].passage)
        if match.entry.id not in breached
    ]


def _replacements_of_winner(matches: Matches, pool: CandidatePool, resolution: Resolution) -> Iterator[Replacement]:
    """The records, not yet weighed against it, that end or replace a winner which answers in words."""
    winner = resolution.choice.winner
    if not winner or resolution.action is Action.BLOCK or len(matches.replaced) == _MAX_REPLACEMENTS:
        return
    source = pool.origin[winner.id]
    if source.passage and source.is_from(winner) and not source.is_value:
        weighed = {id for pair in matches.replaced if winner.id in pair for id in pair}
        if winner.source_type not in OBSERVATIONS:  # Of two that answer, a later observation may still end the other.
            weighed |= {entry.id for entry in resolution.claims}
        yield from find_replacements(pool.query, winner, source.passage, resolution.query, weighed)


def _with_replacement(
    query: Query, matches: Matches, pool: CandidatePool, resolution: Resolution, hit: RetrievedPassage
) -> Matches:
    """The matches, with the record that replaces the winner as its rival. That record may not answer by itself."""
    assert resolution.choice.winner
    winner, candidates = resolution.choice.winner, list(matches.candidates)
    if not any(candidate.is_from(hit.entry) for candidate in candidates):
        source = pool.origin[winner.id]
        pair = QuestionPassagePair(matches.question, hit.passage, "", hit.similarity, label=label_of(hit.entry))
        score = min(query.matcher.passage_answers(pair), source.score)
        if score.level is not MatchLevel.SURE:
            why = f"it ends or replaces {excerpt(winner.id)}, which answered, and may not give the answer itself"
            score = MatchScore(MatchLevel.UNSURE, score.odds, why)
        candidates.append(candidate_from(query, hit.entry, hit.passage, score, source.match, source.time))
    replaced = matches.replaced | {frozenset((winner.id, hit.entry.id))}
    return replace(matches, candidates=sorted(candidates, key=lambda other: other.sort_key), replaced=replaced)


def _ambiguous(query: Query, matches: Matches, why: str, meant: Sequence[Candidate] = ()) -> Outcome:
    """Resolves the constraints alone. `meant` are the candidates that the question may mean."""
    key = meant[0].key if len({candidate.subject for candidate in meant}) == 1 else None
    pool = CandidatePool(query, matches.question, [], matches.constraints, query.scope)
    shown = {entry.id: entry for other in meant if not is_withheld(query, other) for entry in other.entries[:1]}
    resolution = as_ambiguous(pool.resolve(matches.time.as_of), why, key, tuple(shown.values()))
    return Outcome(resolution, pool, ambiguity=why, ambiguous_key=key)


def _outcome(matches: Matches, pool: CandidatePool, resolution: Resolution, *more: str) -> Outcome:
    winner = resolution.choice.winner
    source = pool.origin[winner.id] if winner else next(iter(matches.candidates), None)
    doubts = tuple(dict.fromkeys([*(_find_doubts(matches, pool, source, resolution) if source else ()), *more]))
    resolution = with_doubts(resolution, doubts)
    is_request = matches.question.form is QuestionType.ACT
    return Outcome(for_request(resolution) if is_request else resolution, pool, source, doubts)


def _find_doubts(matches: Matches, pool: CandidatePool, source: Candidate, resolution: Resolution) -> Iterator[str]:
    """The reasons to think that the question means another subject, scope or time than was resolved."""
    focus = matches.question.focus
    if not source.sure:
        yield source.score.why
    elif source.score.narrow and resolution.query.risk is Risk.HIGH:
        yield "it may be about something else than was asked, and the risk is high"
    yield from matches.interpretation.doubts
    yield from rival_time_doubts(matches.interpretation.time_reading, pool, resolution)
    if resolution.record and not matches.scope.elsewhere.keys().isdisjoint(resolution.record.scope):
        yield "its scope is named in another sentence than the one that asks"
    yield from filter(None, [matches.scope.completion.doubt])
    yield from scope_doubts(pool.query, resolution, focus)
    if source.is_value and source.tier is not Tier.NO_CLAIM:
        if not (matches.time.as_of or matches.time.before_change):
            yield from tense_doubts(focus, resolution)
        if source.named and is_about_deciding(words_of(focus), source.match):
            yield "the question is about the record's history, not its value"
