"""Step 3 of a ruling: chooses among the claims in force. Each filter below returns the claims that it keeps."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from datetime import datetime
from functools import partial

from msgspec import Struct

from inforce.core.entry import Entry, latest_first
from inforce.core.scope import CanonicalScope
from inforce.rules.authority import Ranks
from inforce.rules.match_info import MatchInfo
from inforce.rules.ruling_input import KeyQuery

Claims = list[Entry]
# Source types whose later records outdate the earlier ones.
OBSERVATIONS = frozenset({"live_check", "telemetry", "current_state", "summary", "preference"})
OUTRANKED, TOO_WIDE = "another source type ranks higher", "another claim has a narrower scope"


class Choice(Struct, frozen=True):
    """The outcome of step 3. `remaining` is what no step dropped, and `lost` says why each other claim was dropped."""

    remaining: Sequence[Entry]
    lost: Mapping[str, str]
    winner: Entry | None


def choose(claims: Claims, query: KeyQuery, ranks: Ranks, match_info: MatchInfo | None = None) -> Choice:
    """Drops claims step by step. If those that remain agree, one of them wins, and otherwise they are a conflict."""
    lost: dict[str, str] = {}
    for keep, reason in _steps(query, ranks, match_info) if len(claims) > 1 else ():
        kept = keep(claims)
        kept_ids = {claim.id for claim in kept}
        lost.update((claim.id, reason) for claim in claims if claim.id not in kept_ids)
        claims = kept
    if match_info is None:
        agreed = len({claim.meaning for claim in claims}) == 1
        return Choice(claims, lost, max(claims, key=lambda claim: claim.recency) if agreed else None)
    if rivals := [claim for claim in claims if any(match_info.conflicts(claim, other) for other in claims)]:
        return Choice(rivals, lost, None)
    return Choice(claims, lost, max(claims, key=match_info.sort_key, default=None))


def _steps(
    query: KeyQuery, ranks: Ranks, match_info: MatchInfo | None
) -> Iterator[tuple[Callable[[Claims], Claims], str]]:
    yield _without_hints, "an agent's unreviewed note gives way to any other claim"
    yield partial(_without_stale, query), "it is stale, and a fresher claim stands"
    yield partial(_without_lapsed, query), "the time that its words name is over"
    yield _without_parked, "it is parked, and an active claim stands"
    yield partial(_highest_ranked, ranks), OUTRANKED
    yield partial(_narrowest, query), TOO_WIDE
    for name in query.snapshot.policy.scope_precedence:
        yield partial(_naming, query, name), f"a scope that names {name} takes precedence"
    yield _latest_temporary, "a temporary claim lies over it"
    if match_info:
        yield partial(_latest_observed, match_info), "a later observation contradicts it"


def _without_hints(claims: Claims) -> Claims:
    return [claim for claim in claims if not claim.hint] or claims


def _without_stale(query: KeyQuery, claims: Claims) -> Claims:
    firm = [claim for claim in claims if not claim.soft and not claim.parked]
    confirmed = {claim.meaning for claim in firm if claim.approved and not query.is_stale(claim)}
    newest = _latest_start_by_scope(firm)

    def outdated(claim: Entry) -> bool:
        newer = any(
            start > claim.start and not query.is_narrower(claim.where, where) for where, start in newest.items()
        )
        return newer or claim.meaning in confirmed

    return [claim for claim in claims if not (query.is_stale(claim) and outdated(claim))]


def _without_lapsed(query: KeyQuery, claims: Claims) -> Claims:
    lasting = [claim for claim in claims if not query.has_lapsed(claim)]
    return lasting if any(not claim.soft for claim in lasting) else claims


def _without_parked(claims: Claims) -> Claims:
    active = [claim for claim in claims if not claim.parked]
    return active if any(not claim.soft for claim in active) else claims


def _highest_ranked(ranks: Ranks, claims: Claims) -> Claims:
    highest = min(ranks.of(claim.source_type) for claim in claims)
    return [claim for claim in claims if ranks.of(claim.source_type) == highest]


def _narrowest(query: KeyQuery, claims: Claims) -> Claims:
    kept: list[CanonicalScope] = []
    scopes = dict.fromkeys(claim.where for claim in claims)
    for where in scopes:
        if not any(query.is_narrower(other, where) for other in kept):
            kept = [where, *(other for other in kept if not query.is_narrower(where, other))]
    if not query.snapshot.memberships.fetch:
        return [claim for claim in claims if claim.where in kept]
    # Through groups of several names, "narrower" does not carry over: a dropped scope may be all that beats another.
    dropped = scopes.keys() - kept
    narrowest = {where for where in kept if not any(query.is_narrower(other, where) for other in dropped)}
    return [claim for claim in claims if claim.where in narrowest] or claims


def _naming(query: KeyQuery, name: str, claims: Claims) -> Claims:
    """A member has the precedence of its groups: a city that of its country."""
    expand = query.snapshot.memberships.expand
    return [claim for claim in claims if expand(claim.where, query.as_of).names(name)] or claims


def _latest_temporary(claims: Claims) -> Claims:
    latest = _latest_start_by_scope([claim for claim in claims if claim.temporary])
    return [
        claim
        for claim in claims
        if claim.where not in latest or (claim.temporary and claim.start == latest[claim.where])
    ]


def _latest_observed(match_info: MatchInfo, claims: Claims) -> Claims:
    """Drops an observation that a later note contradicts. Within a key, displacement has already done this."""
    ordered = latest_first(claims)

    def outdated(claim: Entry) -> bool:
        return claim.source_type in OBSERVATIONS and any(
            other.recency[:2] > claim.recency[:2]
            and (other.source_type, other.where) == (claim.source_type, claim.where)
            and (claim.subject is None or other.subject is None)
            and match_info.conflicts(claim, other)
            for other in ordered
        )

    return [claim for claim in claims if not outdated(claim)]


def _latest_start_by_scope(claims: Claims) -> dict[CanonicalScope, datetime]:
    return {claim.where: claim.start for claim in sorted(claims, key=lambda claim: claim.start)}
