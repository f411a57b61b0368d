"""The candidates that a question has matched, and which of them it is about."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

from inforce.core.entry import Entry
from inforce.matching.classifier import MatchLevel, MatchScore
from inforce.matching.key import KeyMatch
from inforce.rules.authority import Tier, tier_of
from inforce.rules.resolve import Resolution
from inforce.text.passages import outline_in
from inforce.text.question_dates import TimeReference

_CLEARLY_BETTER = 1.5  # In log-odds.


@dataclass(frozen=True)
class Candidate:
    """A key with all its records, or one note, with how well it matches and its resolution alone.

    `named` says that the question has the words of the key. A candidate that was found by what a record says has that
    record as `source`, and its `passage`.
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
    def stands(self) -> bool:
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

    @property
    def rank(self) -> tuple[int, bool, bool, float, str]:
        """The sort key, by tier before wording. Lower is better."""
        name = self.subject or (self.source.id if self.source else "")
        return self.tier, not self.sure, not (self.named and self.sure), -self.score.odds, name


def rank_candidates(candidates: Iterable[Candidate]) -> list[Candidate]:
    """The candidates that match, best first. Unsure claims count only if every sure one is soft or a hint."""
    ranked = sorted(
        (candidate for candidate in candidates if candidate.score.level), key=lambda candidate: candidate.rank
    )
    best = list({candidate.subject or id(candidate): candidate for candidate in reversed(ranked)}.values())
    best.sort(key=lambda candidate: candidate.rank)
    if any(candidate.settles_the_subject or candidate.stands for candidate in best):
        best = [candidate for candidate in best if candidate.sure or candidate.tier is Tier.NO_CLAIM]
    # One reading of the time holds for the whole ruling.
    return [
        candidate for candidate in best if candidate.time[1:] == best[0].time[1:] or candidate.tier is Tier.NO_CLAIM
    ]


def tied_keys(candidates: Sequence[Candidate]) -> list[Candidate]:
    """The keys that match as well as the best candidate, if they would give different rulings."""
    values = [
        candidate
        for candidate in candidates
        if candidate.is_value and candidate.tier == candidates[0].tier != Tier.NO_CLAIM
    ]
    peers = [candidate for candidate in values if _is_tied(candidate, values[0])]
    outcomes = {(peer.resolution.action, peer.resolution.record and peer.resolution.record.meaning) for peer in peers}
    return peers if len(peers) > 1 and (len(outcomes) > 1 or peers[0].resolution.record is None) else []


def _is_tied(candidate: Candidate, best: Candidate) -> bool:
    if candidate.rank[:3] != best.rank[:3]:
        return False
    return best.score.odds - candidate.score.odds < (1 if best.named else _CLEARLY_BETTER)


def select_candidates(candidates: Sequence[Candidate]) -> Iterator[Candidate]:
    """The candidates that are resolved together: every statement, and of each tier one value."""
    for tier, same in groupby(candidates, key=lambda candidate: candidate.tier):
        group = list(same)
        value = next((candidate for candidate in group if candidate.is_value), None)
        yield from (
            candidate for candidate in group if candidate is value or not candidate.is_value or tier is Tier.NO_CLAIM
        )
