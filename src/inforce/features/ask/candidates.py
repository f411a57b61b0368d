"""What a question has reached, and which of that it is about."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from enum import IntEnum
from itertools import groupby

from inforce.core.entry import Entry
from inforce.matching.classifier import Fit, Level
from inforce.matching.key import Match
from inforce.rules.resolve import Finding
from inforce.text.passages import outline_in
from inforce.text.question_dates import Timing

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
class Lead:
    """A key with all its records, or one note, and the ruling on it alone.

    `named` says that the question has the words of the key. A lead that was found by what a record says has that
    record as `source`, and its `passage`.
    """

    fit: Fit
    match: Match
    timing: Timing
    finding: Finding
    named: bool = False
    source: Entry | None = None
    passage: str | None = None

    @property
    def entries(self) -> list[Entry]:
        return self.finding.entries

    @property
    def subject(self) -> str | None:
        return self.finding.question.subject

    @property
    def key(self) -> str | None:
        return next((entry.key for entry in self.entries), self.finding.question.key)

    @property
    def tier(self) -> Tier:
        return min(map(tier_of, self.entries), default=Tier.NO_CLAIM)

    @property
    def sure(self) -> bool:
        return self.fit.level is Level.SURE

    @property
    def stands(self) -> bool:
        return self.sure and any(claim.solid for claim in self.finding.claims)

    @property
    def settles_the_subject(self) -> bool:
        return self.named and self.sure and self.tier is Tier.SOLID

    @property
    def is_value(self) -> bool:
        """Values are alternatives, of which a question means one. Statements may add to each other."""
        return self.source is None or (self.subject is not None and self.source.value is not None)

    @property
    def is_document(self) -> bool:
        return bool(self.entries) and all(map(outline_in, self.entries))

    @property
    def rank(self) -> tuple[int, bool, bool, float, str]:
        """Lower is better."""
        name = self.subject or (self.source.id if self.source else "")
        return self.tier, not self.sure, not (self.named and self.sure), -self.fit.odds, name


def counted(leads: Iterable[Lead]) -> list[Lead]:
    """The best first. Unsure claims count only when every sure one is soft or a hint."""
    ranked = sorted((lead for lead in leads if lead.fit.level), key=lambda lead: lead.rank)
    best = list({lead.subject or id(lead): lead for lead in reversed(ranked)}.values())
    best.sort(key=lambda lead: lead.rank)
    if any(lead.settles_the_subject or lead.stands for lead in best):
        best = [lead for lead in best if lead.sure or lead.tier is Tier.NO_CLAIM]
    # One reading of the time holds for the whole ruling.
    return [lead for lead in best if lead.timing[1:] == best[0].timing[1:] or lead.tier is Tier.NO_CLAIM]


def equally_fitting(leads: list[Lead]) -> list[Lead]:
    """The keys that fit as well as the best lead, if they would give different rulings."""
    values = [lead for lead in leads if lead.is_value and lead.tier == leads[0].tier != Tier.NO_CLAIM]
    peers = [lead for lead in values if _is_peer(lead, values[0])]
    outcomes = {(one.finding.action, one.finding.record and one.finding.record.meaning) for one in peers}
    return peers if len(peers) > 1 and (len(outcomes) > 1 or peers[0].finding.record is None) else []


def _is_peer(lead: Lead, best: Lead) -> bool:
    if lead.rank[:3] != best.rank[:3]:
        return False
    return best.fit.odds - lead.fit.odds < (1 if best.named else _CLEARLY_BETTER)


def chosen(leads: list[Lead]) -> Iterator[Lead]:
    """Every statement, and of each tier one value."""
    for tier, same in groupby(leads, key=lambda lead: lead.tier):
        group = list(same)
        value = next((lead for lead in group if lead.is_value), None)
        yield from (lead for lead in group if lead is value or not lead.is_value or tier is Tier.NO_CLAIM)
