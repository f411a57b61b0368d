"""Pools a question's candidates, the records linked to them and its constraints, for the rules to resolve at once."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from datetime import datetime

from inforce.core.entry import Entry
from inforce.core.input_limits import MAX_SHOWN
from inforce.features.ask.candidate_ranking import Candidate
from inforce.features.ask.constraints import ConstraintMatch
from inforce.features.ask.disclosure_rules import forbids_disclosure
from inforce.features.ask.query import Query
from inforce.ledger.entry_queries import fetch_candidates, fetch_elevations
from inforce.ledger.view import View
from inforce.matching.conflict import PassagePair
from inforce.matching.scoring import MatchLevel
from inforce.rules.authority import Tier, tier_of
from inforce.rules.match_info import MatchInfo
from inforce.rules.resolve import Resolution, resolve
from inforce.text.passages import as_sentence, is_background, passages_of
from inforce.text.question import ParsedQuestion

_MAX_LINKS = 1000
_MAX_PREDECESSORS = MAX_SHOWN + 1


@dataclass
class CandidatePool:
    """The candidates and constraints of one question. `origin` gives the candidate that reached each record."""

    query: Query
    question: ParsedQuestion
    candidates: Sequence[Candidate]
    constraints: Sequence[ConstraintMatch]
    scope: dict[str, str]
    replaced: frozenset[frozenset[str]] = frozenset()
    origin: dict[str, Candidate] = field(default_factory=dict)
    _known_conflicts: dict[frozenset[str], bool] = field(default_factory=dict)

    def resolve(self, as_of: datetime | None) -> Resolution:
        query = self.query
        best_tier = (candidate for candidate in self.candidates if candidate.tier == self.candidates[0].tier)
        key = next((candidate.key for candidate in best_tier if candidate.subject), None)
        key_query = query.key_query(key, self.scope, as_of)
        entries: dict[str, Entry] = {}
        for candidate in self.candidates:
            for entry in self._entries_of(candidate, key_query.as_of):
                self.origin.setdefault(entry.id, candidate)
                entries.setdefault(entry.id, entry)
        match_info = self._match_info(entries)
        pooled = {match.entry.id: match.entry for match in self.constraints if match.entry.pending} | entries
        elevations = fetch_elevations(query.resolver.view, key_query)
        resolution = resolve(pooled.values(), elevations, key_query, match_info)
        winner = resolution.choice.winner
        if winner and winner.subject and winner.subject != key_query.subject:  # Its own domain sets the risk.
            return resolve(pooled.values(), elevations, query.key_query(winner.key, self.scope, as_of), match_info)
        return resolution

    def conflicts(self, first: Entry, second: Entry) -> bool:
        """Whether two claims cannot both answer the question. This is the rules' `ConflictTest`."""
        if first.meaning == second.meaning:
            return False
        if (first.subject and first.subject == second.subject) or None not in (first.value, second.value):
            return True
        if (pair := frozenset((first.id, second.id))) in self.replaced:
            return True
        if pair not in self._known_conflicts:
            passages = PassagePair(self.question, self._passage(first), self._passage(second))
            are_asserted = not (is_background(first, passages.first) or is_background(second, passages.second))
            self._known_conflicts[pair] = are_asserted and self.query.matcher.answers_conflict(passages)
        return self._known_conflicts[pair]

    def _passage(self, entry: Entry) -> str:
        """The words of a claim that are held against another's: those that matched, or else its first ones."""
        from_it = (candidate for candidate in self.candidates if candidate.source == entry)
        candidate = self.origin.get(entry.id) or next(from_it, None)
        if candidate and candidate.passage and candidate.is_from(entry):
            return candidate.passage
        if entry.key and (entry.value is not None or len(entry.statement) < 40):
            return as_sentence(entry)
        return next(iter(passages_of(entry)), "")

    def _match_info(self, entries: dict[str, Entry]) -> MatchInfo:
        sure = {match.entry.id for match in self.constraints if match.score.level is MatchLevel.SURE}
        breached = {match.entry.id for match in self.constraints if match.breached}
        unsure = {match.entry.id for match in self.constraints}
        for entry in (entry for entry in entries.values() if not entry.is_claim):
            # A key's claims never come without its constraints, however unsure the match.
            candidate = self.origin[entry.id]
            (sure if candidate.sure or candidate.tier is not Tier.NO_CLAIM else unsure).add(entry.id)
            if forbids_disclosure(entry):
                breached.add(entry.id)
        scores = {
            id: round(100 * (100 * candidate.score.level + candidate.score.odds))
            for id, candidate in self.origin.items()
        }
        admitted = [match.entry for match in self.constraints if not match.entry.pending]
        return MatchInfo(self.conflicts, scores, frozenset(unsure - sure), frozenset(breached & sure), admitted)

    def _entries_of(self, candidate: Candidate, as_of: datetime) -> Iterator[Entry]:
        """The candidate's own records, and those that replaced them or that they replaced."""
        if candidate.subject:
            own = self._of_key(candidate.key, as_of)
        else:
            own = [candidate.source] if candidate.source else []
        yield from own
        admitted = [entry for entry in own if entry.is_claim and entry.live]
        highest = min(map(tier_of, admitted), default=None)
        claims = [claim for claim in admitted if tier_of(claim) == highest]
        in_force = [claim for claim in claims if claim.in_force(as_of)]
        asked = candidate.resolution.query
        started = [claim for claim in claims if claim.start <= as_of and asked.lies_in(claim.where)]
        latest = max(in_force or started, key=lambda claim: claim.recency, default=None)
        earliest = latest or min(claims, key=lambda claim: claim.recency, default=None)
        linked = [
            *filter(None, [latest and successor_of(latest, as_of, self.query.resolver.view)]),
            *(self._predecessors(earliest, as_of) if earliest else ()),
        ]
        for entry in linked:
            # What could govern comes with the rest of its key, unless a hint would so lend another's record.
            took_over = entry.key and entry.subject != candidate.subject and not in_force and entry.start <= as_of
            may_govern = took_over and (entry.covers(as_of) or entry is linked[0])
            entries = self._of_key(entry.key, as_of) if may_govern else [entry]
            if not entry.hint or all(other.hint or not other.live for other in entries):
                yield from entries

    def _of_key(self, key: str | None, as_of: datetime) -> list[Entry]:
        resolver = self.query.resolver
        return fetch_candidates(resolver.view, self.query.key_query(key, self.scope, as_of), resolver.aliases)

    def _predecessors(self, entry: Entry, as_of: datetime) -> Iterator[Entry]:
        """The records that it replaced, and further back as far as that time."""
        later = [entry]
        for _ in range(_MAX_LINKS):
            ids = sorted({id for claim in later for id in claim.supersedes})[:_MAX_PREDECESSORS]
            earlier = [claim for claim in self.query.resolver.view.entries(ids) if claim.is_claim and not claim.gone]
            yield from earlier
            if not (later := [claim for claim in earlier if claim.start > as_of]):
                return


def successor_of(entry: Entry, as_of: datetime, view: View) -> Entry | None:
    """The last of the records that replaced it, one after the other, up to that time."""
    successor = None
    for _ in range(_MAX_LINKS):
        if not entry.superseded_by or (successor and entry.end > as_of):
            break
        successor = entry = view.find(entry.superseded_by) or entry
    return None if successor is None or successor.gone else successor
