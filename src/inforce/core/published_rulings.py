"""The scopes in which a key's ruling is published, so that the narrowest row that fits a question is its ruling."""

from collections.abc import Callable, Iterator, Sequence
from typing import TypeAlias

from inforce.core.entry import Entry
from inforce.core.finding import Finding
from inforce.core.published_rows import cautions
from inforce.core.question import Vantage
from inforce.core.review import respelled, scopes_to_try
from inforce.core.scope import Where, where_of
from inforce.core.terms import AbstentionReason

Rule: TypeAlias = Callable[[str, dict[str, str]], Finding]
# By the names of a scope, then by the scope: what its row says.
_Outcomes: TypeAlias = dict[frozenset[str], dict[Where, object]]


def rulings_on(
    subject: str, entries: Sequence[Entry], elevations: Sequence[Entry], vantage: Vantage, rule: Rule
) -> Iterator[Finding]:
    """A scope is left out where the wider rows already say the same. `entries` are the key's, in a fixed order."""
    published: _Outcomes = {}
    for scope in _scopes(entries, elevations, vantage):
        finding = rule(subject, scope)
        if finding.gap and finding.gap.reason is AbstentionReason.NO_RECORD:
            continue
        outcome, wider = _outcome(finding), _narrowest_wider(published, finding.question.where)
        if not wider or any(other != outcome for other in wider):
            published.setdefault(frozenset(scope), {})[finding.question.where] = outcome
            yield finding


def _scopes(entries: Sequence[Entry], elevations: Sequence[Entry], vantage: Vantage) -> list[dict[str, str]]:
    """Those of its records and of temporary authority, and those in which two of them cross; the wider first."""
    spelled = [respelled(entry, vantage.policy) for entry in entries]
    bearing = [entry for entry in spelled if entry.pending or entry.in_force(vantage.now)]
    if len({entry.source_type for entry in bearing}) > 1:
        bearing += [respelled(entry, vantage.policy) for entry in elevations]
    scopes = {entry.where: entry.scope for entry in spelled if entry.is_claim}
    scopes |= {where_of(scope): scope for scope in scopes_to_try(bearing)}
    return [scopes[where] for where in sorted(scopes, key=lambda where: (len(where), sorted(where)))]


def _outcome(finding: Finding) -> object:
    rivals = sorted(entry.id for entry in finding.groups["conflicts"])
    return finding.record and finding.record.id, rivals, finding.action, cautions(finding)


def _narrowest_wider(published: _Outcomes, where: Where) -> list[object]:
    given = dict(where)
    fitting = {
        wider: outcomes[wider]
        for names, outcomes in published.items()
        if names < given.keys() and (wider := frozenset((name, given[name]) for name in names)) in outcomes
    }
    return [outcome for wider, outcome in fitting.items() if not any(wider < other for other in fitting)]
