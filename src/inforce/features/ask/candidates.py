"""The candidates that a question has matched, and which of them it is about."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from enum import IntEnum
from itertools import groupby

from inforce.core.entry import Entry
from inforce.matching.classifier import MatchLevel, MatchScore
from inforce.matching.key import KeyMatch
from inforce.rules.resolve import Resolution
from inforce.text.passages import outline_in
from inforce.text.question_dates import TimeReference

_CLEARLY_BETTER = 1.5  # In log-odds.


class Tier(IntEnum):
    """Authority comes before wording: a lead never keeps one of a higher tier from the ruling."""

    SOLID = 0
    SOFT = 1
    HINT = 2
    PROPOSED = 3
    NO_CLAIM = 4


def tier_of(entry: Entry) -> Tier:
    if not entry.is_claim:
        return Tier.NO_CLAIM
    if entry.admitted is None:
        return Tier.PROPOSED
    return Tier.HINT if entry.hint else Tier.SOFT if entry.soft else Tier.SOLID


@dataclass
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

    @property
    def rank(self) -> tuple[int, bool, bool, float, str]:
        """The sort key, by tier before wording. Lower is better."""
        name = self.subject or (self.source.id if self.source else "")
        return self.tier, not self.sure, not (self.named and self.sure), -self.score.odds, name


def rank_candidates(leads: Iterable[Candidate]) -> list[Candidate]:
    """The candidates that match, best first. Unsure claims count only if every sure one is soft or a hint."""
    ranked = sorted((lead for lead in leads if lead.score.level), key=lambda lead: lead.rank)
    best = list({lead.subject or id(lead): lead for lead in reversed(ranked)}.values())
    best.sort(key=lambda lead: lead.rank)
    if any(lead.settles_the_subject or lead.stands for lead in best):
        best = [lead for lead in best if lead.sure or lead.tier is Tier.NO_CLAIM]
    # One reading of the time holds for the whole ruling.
    return [lead for lead in best if lead.time[1:] == best[0].time[1:] or lead.tier is Tier.NO_CLAIM]


def tied_keys(leads: list[Candidate]) -> list[Candidate]:
    """The keys that match as well as the best candidate, if they would give different rulings."""
    values = [lead for lead in leads if lead.is_value and lead.tier == leads[0].tier != Tier.NO_CLAIM]
    peers = [lead for lead in values if _is_tied(lead, values[0])]
    outcomes = {(peer.resolution.action, peer.resolution.record and peer.resolution.record.meaning) for peer in peers}
    return peers if len(peers) > 1 and (len(outcomes) > 1 or peers[0].resolution.record is None) else []


def _is_tied(lead: Candidate, best: Candidate) -> bool:
    if lead.rank[:3] != best.rank[:3]:
        return False
    return best.score.odds - lead.score.odds < (1 if best.named else _CLEARLY_BETTER)


def select_candidates(leads: list[Candidate]) -> Iterator[Candidate]:
    """The candidates that are resolved together: every statement, and of each tier one value."""
    for tier, same in groupby(leads, key=lambda lead: lead.tier):
        group = list(same)
        value = next((lead for lead in group if lead.is_value), None)
        yield from (lead for lead in group if lead is value or not lead.is_value or tier is Tier.NO_CLAIM)
