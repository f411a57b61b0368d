"""The candidates that a question has matched, and which of them it is about."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby
from operator import attrgetter

from inforce.core.entry import Entry
from inforce.matching.key_names import KeyMatch
from inforce.matching.scoring import MatchLevel, MatchScore
from inforce.rules.authority import Tier, tier_of
from inforce.rules.resolve import Resolution
from inforce.text.passages import outline_in
from inforce.text.question_dates import TimeReference

_TIE_MARGIN = 1.5  # The lead, in log-odds, by which one key beats another.
_BY_RANK = attrgetter("sort_key")


@dataclass(frozen=True)
class Candidate:
    """A key with all its records, or a single note, that may answer a question.

    `resolution` is what the rules say of this key or note before it meets the other candidates. `named` says that the
    question has the words of the key. A candidate that was found by a record's text has that record as `source`, and
    its `passage`.
    """

    score: MatchScore
    match: KeyMatch
    time: TimeReference
    resolution: Resolution
    named: bool = False
    source: Entry | None = None
    passage: str | None = None

    @property
    def entries(self) -> list[Entry]:
        return self.resolution.entries

    @property
    def subject(self) -> str | None:
        return self.resolution.query.subject

    @property
    def key(self) -> str | None:
        return next((entry.key for entry in self.entries), self.resolution.query.key)

    @property
    def tier(self) -> Tier:
        return min(map(tier_of, self.entries), default=Tier.NO_CLAIM)

    @property
    def sure(self) -> bool:
        return self.score.level is MatchLevel.SURE

    @property
    def surely_answers(self) -> bool:
        """Whether it surely matches, and has a claim in force that is no summary, preference or hint."""
        return self.sure and any(claim.solid for claim in self.resolution.claims)

    @property
    def settles_the_subject(self) -> bool:
        """Whether the question names this key outright, so that no model need look for another."""
        return self.named and self.sure and self.tier is Tier.SOLID

    @property
    def is_value(self) -> bool:
        """Whether it is a key's value. A question means one value, while statements may add to each other."""
        return self.source is None or (self.subject is not None and self.source.value is not None)

    @property
    def is_document(self) -> bool:
        return bool(self.entries) and all(map(outline_in, self.entries))

    def is_from(self, entry: Entry) -> bool:
        """Whether it was found by this record's own words."""
        return self.source is not None and self.source.id == entry.id

    def as_implied(self, score: MatchScore) -> "Candidate":
        """A copy for a key that the question means in other words, with the model's score.

        It keeps the matched scope.
        """
        return replace(self, score=score, match=KeyMatch(self.match.scope, unclear=self.match.unclear), named=False)

    @property
    def sort_key(self) -> tuple[int, bool, bool, float, str]:
        """The order of candidates, by tier before wording. Lower is better."""
        name = self.subject or (self.source.id if self.source else "")
        return self.tier, not self.sure, not (self.named and self.sure), -self.score.odds, name


def rank_candidates(candidates: Iterable[Candidate]) -> list[Candidate]:
    """The candidates that match, best first.

    Unsure matches are dropped if a sure match has a claim in force that is no summary, preference or hint.
    """
    matching = sorted((candidate for candidate in candidates if candidate.score.level), key=_BY_RANK)
    best_per_key = {candidate.subject or id(candidate): candidate for candidate in reversed(matching)}
    ranked = sorted(best_per_key.values(), key=_BY_RANK)
    if any(candidate.settles_the_subject or candidate.surely_answers for candidate in ranked):
        ranked = [candidate for candidate in ranked if candidate.sure or candidate.tier is Tier.NO_CLAIM]
    # One reading of the time holds for the whole ruling.
    return [other for other in ranked if other.time[1:] == ranked[0].time[1:] or other.tier is Tier.NO_CLAIM]


def tied_keys(candidates: Sequence[Candidate]) -> list[Candidate]:
    """The keys that match as well as the best candidate, if they would give different rulings."""
    keys = [other for other in candidates if other.is_value and other.tier == candidates[0].tier != Tier.NO_CLAIM]
    tied = [key for key in keys if _is_tied(key, keys[0])]
    outcomes = {(key.resolution.action, key.resolution.record and key.resolution.record.meaning) for key in tied}
    return tied if len(tied) > 1 and (len(outcomes) > 1 or tied[0].resolution.record is None) else []


def _is_tied(candidate: Candidate, best: Candidate) -> bool:
    if candidate.sort_key[:3] != best.sort_key[:3]:
        return False
    return best.score.odds - candidate.score.odds < (1 if best.named else _TIE_MARGIN)


def select_candidates(candidates: Sequence[Candidate]) -> Iterator[Candidate]:
    """The candidates that are resolved together: every statement, and of each tier one value."""
    for tier, same_tier in groupby(candidates, key=lambda candidate: candidate.tier):
        peers = list(same_tier)
        best_value = next((peer for peer in peers if peer.is_value), None)
        yield from (peer for peer in peers if peer is best_value or not peer.is_value or tier is Tier.NO_CLAIM)
