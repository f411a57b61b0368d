"""The rulings that come along with another: notes that add to it, and near misses."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from inforce.app.asking.disclosure import forbids_disclosure, withholding
from inforce.app.asking.inquiry import Inquiry
from inforce.app.asking.leads import Lead, Tier
from inforce.app.asking.pool import Pool
from inforce.core.explain import ruling_of
from inforce.core.finding import Finding
from inforce.core.limiting import Limit
from inforce.core.ruling import ONLY_NEAR, Ruling
from inforce.core.terms import Action

_NEAR_MISSES = 3


def additions(pool: Pool, leads: Iterable[Lead], main: Finding) -> Iterator[Ruling]:
    """Each under the same constraints as the record that it adds to."""
    winner = main.choice.winner
    for lead in leads:
        other = lead.finding.choice.winner
        adds = winner and other and lead.sure and other.meaning != winner.meaning and not pool.differ(other, winner)
        if adds and not is_withheld(pool.inquiry, lead):
            finding = replace(pool, leads=[lead], origin={}).rule(main.question.as_of)
            yield _with_reading(
                pool.inquiry, finding, "sure", lead.fit.why, lead.passage if lead.source == other else None
            )


def near_misses(inquiry: Inquiry, leads: Iterable[Lead], main: Finding) -> Iterator[Ruling]:
    seen, count = {entry.id for entry in main.entries}, 0
    for lead in sorted(leads, key=lambda lead: (-lead.fit.level, lead.tier)):
        if count == _NEAR_MISSES or lead.tier is Tier.NO_CLAIM or not seen.isdisjoint(one.id for one in lead.entries):
            continue
        seen.update(entry.id for entry in lead.entries)
        if is_withheld(inquiry, lead):
            continue
        count += 1
        match = "unsure" if lead.fit.level else "none"
        yield _with_reading(inquiry, as_context(lead.finding), match, "it is near what was asked")


def as_context(finding: Finding) -> Finding:
    """A note that only comes along is no answer, since no constraint was held against it."""
    aside = Limit(Action.ANSWER_CONTEXT, ONLY_NEAR, "asking for it")
    return finding if finding.question.subject else replace(finding, limits=[*finding.limits, aside])


def is_withheld(inquiry: Inquiry, lead: Lead) -> bool:
    finding = lead.finding
    if finding.action is Action.BLOCK or any(map(forbids_disclosure, finding.groups["blocked"])):
        return True
    return any(any(withholding(inquiry, entry, lead.passage)) for entry in lead.entries[:1])


def _with_reading(inquiry: Inquiry, finding: Finding, match: str, why: str, passage: str | None = None) -> Ruling:
    reading = inquiry.reading("fact", finding.question, None, match, why)
    return replace(ruling_of(finding), reading=replace(reading, passage=passage))
