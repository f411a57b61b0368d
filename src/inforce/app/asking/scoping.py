"""The scope in which a question on one key is ruled on, with a part of a scope completed from the key's records."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import replace
from datetime import datetime
from typing import NamedTuple

from inforce.app.asking.inquiry import Inquiry
from inforce.app.asking.leads import Lead
from inforce.core.abstaining import Gap
from inforce.core.choice import Choice
from inforce.core.entry import Entry
from inforce.core.finding import Finding
from inforce.core.limits import excerpt
from inforce.core.scope import EVERYWHERE, Where, scope_text
from inforce.core.terms import AbstentionReason
from inforce.search.circumstances import breadth_of
from inforce.search.scopes import Standing, known_to, standing_of
from inforce.search.subjects import Match, scope_named

_SCOPES_NAMED = 5  # Scopes in one sentence.


class Completion(NamedTuple):
    """`rivals` are the records that have the part that was named, if several do. `doubt` qualifies the scope."""

    scope: dict[str, str]
    rivals: tuple[Entry, ...] = ()
    doubt: str | None = None


class Scoping(NamedTuple):
    """The scope in which a question is ruled on.

    `elsewhere` is the part that another sentence names, as in "I am in Chile. What is the fee?", and `added` the part
    that the key's records have completed.
    """

    completion: Completion
    elsewhere: dict[str, str]
    added: dict[str, str]


def scoping_of(inquiry: Inquiry, focus: str, lead: Lead | None, as_of: datetime | None) -> Scoping:
    elsewhere = {}
    if focus.rstrip("?") != inquiry.text.rstrip("?"):
        whole, own = (
            scope_named(known_to(Standing.VOUCHED, one.mentions), ()).scope
            for one in (inquiry.whole, inquiry.wording(focus))
        )
        elsewhere = {name: whole[name].spelling for name in whole if name not in own and name not in inquiry.scope}
    named = elsewhere | inquiry.scope_of(lead.match if lead else Match())
    key = lead.key if lead and lead.finding.groups["exceptions"] else None
    completion = completed_scope(inquiry, key, named, as_of)
    added = {name: value for name, value in completion.scope.items() if name not in named}
    return Scoping(completion, elsewhere, added)


def completed_scope(
    inquiry: Inquiry, key: str | None, scope: dict[str, str], as_of: datetime | None = None
) -> Completion:
    """The scope with what the key's records add to it: "Chicago" is in IL, if the one record on Chicago says so.

    A place settles the wider places around it, and never a narrower one. Any other part is completed with a doubt,
    and only if the question named it: the caller's own scope means what it does to `get`.
    """
    if not (key and scope):
        return Completion(scope)
    finding = inquiry.judge.rule(key, scope, inquiry.moment(as_of), inquiry.risk)
    winner = finding.choice.winner
    unused = finding.question.where - (winner.where if winner else EVERYWHERE)
    if not (having := closest_exceptions(finding, unused)):
        return Completion(scope)
    part = {name: scope[name] for name, _ in having[0].where & unused}
    lacking = {name for one in having for name in one.scope} - scope.keys()
    wider, narrower = _places_among(lacking, part)
    if part.keys() <= inquiry.scope.keys() and not wider:
        return Completion(scope)
    if narrower and not wider:
        return Completion(scope, doubt=f"a part of {scope_quoted(part)} has a value of its own; see the exceptions")
    if len({one.where for one in having}) > 1:
        return Completion(scope, tuple(having))
    whole = inquiry.judge.vantage.policy.spelled(having[0].scope)
    doubt = f"the question names {scope_quoted(part)}, and the one record that has it is for {scope_quoted(whole)}"
    return Completion(whole | scope, doubt=None if wider == lacking else doubt)


def _places_among(names: set[str], part: Mapping[str, str]) -> tuple[set[str], set[str]]:
    """The scope names that stand for wider places than the part does, and those that stand for narrower ones."""
    if not (own := [breadth for breadth in map(breadth_of, part) if breadth is not None]):
        return set(), set()
    steps = {name: breadth - min(own) for name in names if (breadth := breadth_of(name)) is not None}
    return {name for name in steps if steps[name] > 0}, {name for name in steps if steps[name] < 0}


def closest_exceptions(finding: Finding, unused: Where) -> list[Entry]:
    """The exceptions that have the most of what was named, and add the least. A hint redirects no reviewed answer."""
    sharing = [one for one in finding.groups["exceptions"] if one.where & unused]
    standing = max(map(standing_of, [*sharing, *finding.claims]), default=None)
    sharing = [one for one in sharing if standing_of(one) == standing]
    most = [one for one in sharing if not any(one.where & unused < other.where & unused for other in sharing)]
    return [one for one in most if not any(other.where < one.where for other in most)]


def needing_scope(finding: Finding, rivals: Collection[Entry]) -> Finding:
    """The finding as an abstention that names the rivals. The default would be wrong for each of them."""
    gap = Gap(AbstentionReason.NEEDS_SCOPE, "exceptions", f"The scope: give {scopes_of(rivals)}.")
    groups = {name: group if name in ("gates", "blocked") else [] for name, group in finding.groups.items()}
    groups["exceptions"] = list(rivals)
    return replace(finding, record=None, groups=groups, claims=[], choice=Choice([], {}, None), limits=[], gap=gap)


def scopes_of(entries: Iterable[Entry]) -> str:
    texts = sorted({scope_quoted(one.scope) for one in entries})
    return " or ".join(texts[:_SCOPES_NAMED]) + (" or another" if texts[_SCOPES_NAMED:] else "")


def scope_quoted(scope: Mapping[str, str]) -> str:
    return excerpt(scope_text(scope), 200)
