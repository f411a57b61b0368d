"""The scope in which a question is ruled on, and the signs that a message describes a case with another scope."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from datetime import datetime
from typing import NamedTuple

from inforce.core.entry import Entry
from inforce.core.input_limits import excerpt
from inforce.core.scope import CanonicalScope, canonical_scope, scope_text
from inforce.features.ask.amounts import amount_doubts, amounts_for_key, stems_of_amounts, tiers_left_open
from inforce.features.ask.candidate_ranking import Candidate
from inforce.features.ask.query import Query
from inforce.matching.key_names import KeyMatch, match_scope
from inforce.matching.scope_amounts import range_names
from inforce.matching.scope_mentions import ScopeValue, mentions_trusted_at
from inforce.rules.authority import TrustLevel, trust_level_of
from inforce.rules.privacy import is_stand_in
from inforce.rules.resolve import Resolution
from inforce.text.scope_words import Circumstance, CircumstanceKind, find_circumstances, place_breadth
from inforce.text.tokens import stems_of

_MAX_SCOPES_LISTED = 5  # In one sentence.
_MAX_WORDS_LISTED = 5  # In one doubt.


class CompletedScope(NamedTuple):
    """A scope with the parts that a key's records add.

    `rivals` are the records that have the part that was named, if several do. `doubt` qualifies the scope.
    """

    scope: dict[str, str]
    rivals: tuple[Entry, ...] = ()
    doubt: str | None = None


class QuestionScope(NamedTuple):
    """The scope in which a question is ruled on.

    `elsewhere` is the part that another sentence names, as in "I am in Chile. What is the fee?", and `added` the part
    that the key's records have completed.
    """

    completion: CompletedScope
    elsewhere: dict[str, str]
    added: dict[str, str]


def read_question_scope(query: Query, focus: str, candidate: Candidate | None, as_of: datetime | None) -> QuestionScope:
    elsewhere = {}
    if focus.rstrip("?") != query.text.rstrip("?"):
        whole, own = (
            match_scope(mentions_trusted_at(TrustLevel.VOUCHED, text.mentions), ()).scope
            for text in (query.words_in(query.text, as_of), query.words_in(focus, as_of))
        )
        elsewhere = {name: whole[name].spelling for name in whole if name not in own.keys() | query.settled_names}
    named = elsewhere | query.scope_of(candidate.match if candidate else KeyMatch())
    key = candidate.key if candidate and candidate.resolution.groups["exceptions"] else None
    completion = complete_scope(query, key, named, as_of)
    added = {name: value for name, value in completion.scope.items() if name not in named}
    return QuestionScope(completion, elsewhere, added)


def complete_scope(
    query: Query, key: str | None, scope: dict[str, str], as_of: datetime | None = None
) -> CompletedScope:
    """The scope with what the key's records add to it: "Chicago" is in IL, if the one record on Chicago says so.

    A place settles the wider places around it, and never a narrower one. Any other part is completed with a doubt,
    and only if the question named it: the caller's own scope means what it does to `get`.
    """
    if not (key and scope):
        return CompletedScope(scope)
    resolution = query.resolver.resolve(key, scope, query.moment(as_of), query.risk)
    winner = resolution.choice.winner
    if tiers := tiers_left_open(query, resolution):
        return CompletedScope(scope, tuple(tiers))
    unused = frozenset(
        pair
        for pair in resolution.query.where
        if not (winner and any(map(query.groups_of(pair, as_of).has, winner.where)))
    )
    if not (closest := _closest_exceptions(resolution, unused)):
        return CompletedScope(scope)
    part = {name: scope[name] for name, _ in closest[0].where & unused}
    lacking = {name for entry in closest for name in entry.scope} - _names_given(resolution)
    wider, narrower = _places_among(lacking, part)
    if part.keys() <= query.scope.keys() and not wider:
        return CompletedScope(scope)
    if narrower and not wider:
        return CompletedScope(scope, doubt=f"a part of {_quote_scope(part)} has a value of its own; see the exceptions")
    if len({entry.where for entry in closest}) > 1:
        return CompletedScope(scope, tuple(closest))
    whole = query.resolver.snapshot.policy.resolve_aliases(closest[0].scope)
    doubt = f"the question names {_quote_scope(part)}, and the one record that has it is for {_quote_scope(whole)}"
    whole = {name: value for name, value in whole.items() if name in lacking or name in scope}
    return CompletedScope(whole | scope, doubt=None if wider == lacking else doubt)


def _places_among(names: set[str], part: Mapping[str, str]) -> tuple[set[str], set[str]]:
    """The scope names that stand for wider places than the part does, and those that stand for narrower ones."""
    if not (own := [breadth for breadth in map(place_breadth, part) if breadth is not None]):
        return set(), set()
    steps = {name: breadth - min(own) for name in names if (breadth := place_breadth(name)) is not None}
    return {name for name in steps if steps[name] > 0}, {name for name in steps if steps[name] < 0}


def _closest_exceptions(resolution: Resolution, unused: CanonicalScope) -> list[Entry]:
    """The exceptions that have the most of what was named, and add the least. A hint redirects no reviewed answer."""
    sharing = [entry for entry in resolution.groups["exceptions"] if entry.where & unused and not is_stand_in(entry)]
    highest = max(map(trust_level_of, [*sharing, *resolution.claims]), default=None)
    sharing = [entry for entry in sharing if trust_level_of(entry) == highest]
    most = [entry for entry in sharing if not any(entry.where & unused < other.where & unused for other in sharing)]
    return [entry for entry in most if not any(other.where < entry.where for other in most)]


def list_scopes(entries: Iterable[Entry]) -> str:
    texts = sorted({_quote_scope(entry.scope) for entry in entries})
    return " or ".join(texts[:_MAX_SCOPES_LISTED]) + (" or another" if texts[_MAX_SCOPES_LISTED:] else "")


def _quote_scope(scope: Mapping[str, str]) -> str:
    return excerpt(scope_text(scope), 200)


def scope_doubts(query: Query, resolution: Resolution, focus: str) -> Iterator[str]:
    """The reasons to warn that another scope's record may be meant. `focus` is the part of the message that asks."""
    if not (winner := resolution.choice.winner):
        return
    yield from amount_doubts(query, resolution, winner)
    if not winner.subject:  # Nothing shows which scopes the rivals of a note have.
        yield from _contradiction_doubts(query, resolution, winner, _names_given(resolution), focus)
        yield from _membership_doubts(query, resolution, winner.scope)
        return
    if not (varies_by := {name for shape in query.resolver.view.shapes(winner.subject) for name in shape}):
        return
    yield from (limit.reason for limit in query.resolver.near_misses(resolution))
    scope, open_names = resolution.query.scope, _open_names(resolution)
    deciding = query.with_member_names(varies_by, resolution.query.where, resolution.query.as_of)
    yield from _contradiction_doubts(query, resolution, winner, deciding & _names_given(resolution), focus)
    yield from _membership_doubts(query, resolution, varies_by)
    groupings = open_names.difference(*(range_names(entry.where) for entry in resolution.groups["exceptions"]))
    overlapping = {
        name: value
        for name, value in scope.items()
        if name not in deciding and any(_may_overlap(name, other, name in query.scope) for other in groupings)
    }
    if overlapping:
        yield f"one of the exceptions may cover {_quote_scope(overlapping)}"
    if not winner.scope and (ruled_out := _scopes_ruled_out(query, resolution, varies_by)):
        yield f"no record is for {_quote_scope(scope)}, though one is for {ruled_out}"
    own_places = {name for name in query.scope.keys() & varies_by if place_breadth(name) is not None}
    if unknown := unknown_circumstances(query, query.text, resolution, own_places):
        words = ", ".join(excerpt(circumstance.words) for circumstance in unknown[:_MAX_WORDS_LISTED])
        yield f"no scope knows {words}, and the value {'has exceptions' if open_names else 'depends on the place'}"


def unknown_circumstances(
    query: Query, text: str, resolution: Resolution, own_places: Collection[str] = ()
) -> list[Circumstance]:
    """What the text tells that might put it under an exception, or in another place than the caller's `own_places`."""
    exceptions, open_names = resolution.groups["exceptions"], _open_names(resolution)
    if not (open_names or own_places):
        return []
    kinds = {CircumstanceKind.PLACE, CircumstanceKind.NAME} if open_names else {CircumstanceKind.PLACE}
    if any(place_breadth(name) is None for name in open_names):
        kinds |= {CircumstanceKind.GROUP, CircumstanceKind.AMOUNT}
    wording = query.words_in(text)
    mentions = mentions_trusted_at(max(map(trust_level_of, resolution.entries)), wording.mentions)
    record_words = [
        *(part for entry in resolution.entries for part in (entry.key or "", *entry.aliases, entry.unit or "")),
        *(entry.statement[:200] for entry in resolution.entries if entry.value is not None and entry not in exceptions),
        *resolution.query.scope.values(),
    ]
    known = {stem for part in record_words for stem in stems_of(part)}
    if subject := resolution.query.subject:
        known |= stems_of_amounts(text, amounts_for_key(query, subject))
    known |= {wording.words[index].stem for mention in mentions for index in mention.positions}
    circumstances = find_circumstances(text, known, open_names.union(own_places))
    relevant = (circumstance for circumstance in circumstances if circumstance.kind in kinds)
    return list(dict.fromkeys(circumstance for circumstance in relevant if not _is_its_value(circumstance, resolution)))


def _is_its_value(circumstance: Circumstance, resolution: Resolution) -> bool:
    """Whether it only offers the key's value, as "Is it still 5,000?" does, however its digits are grouped."""
    digits, exceptions = circumstance.words.replace(" ", ""), resolution.groups["exceptions"]
    return any(digits == str(entry.value) for entry in resolution.entries if entry not in exceptions)


def _open_names(resolution: Resolution) -> set[str]:
    """The scope names by which the exceptions differ, and for which the question has no value."""
    return {name for entry in resolution.groups["exceptions"] for name in entry.scope} - _names_given(resolution)


def _names_given(resolution: Resolution) -> set[str]:
    """The scope names for which the question has a value, outright or through memberships."""
    return {name for name, _ in resolution.query.expanded.pairs}


def _membership_doubts(query: Query, resolution: Resolution, names: Collection[str]) -> Iterator[str]:
    """Where the scope has a member and, from the message, a group that it is not in: "Acme on the Starter plan"."""
    asked = resolution.query
    for member in sorted(asked.where):
        groups = query.groups_of(member, asked.as_of)
        for other in sorted(asked.where - {member}):
            own = frozenset(group for group in groups.pairs if group[0] == other[0])
            is_worded = not {member[0], other[0]} <= query.scope.keys()
            if own and is_worded and other[0] in names and not groups.has(other):
                member_text, other_text = (_quote_scope({name: asked.scope[name]}) for name, _ in (member, other))
                yield f"no membership puts {member_text} within {other_text}"


def _contradiction_doubts(
    query: Query, resolution: Resolution, winner: Entry, names: set[str], focus: str
) -> Iterator[str]:
    """The values in the message that the scope contradicts. One in the question may overrule those of a story."""
    scope, reach, settled = resolution.query.scope, resolution.query.expanded.reach, query.settled_names
    asked = {value.name for mention in query.words_in(focus).mentions for value in mention.values} - settled
    for values in _values_named(query, winner) if names else ():
        if all(value.pair not in reach for value in values):
            for value in (value for value in values if value.name in names - asked):
                name = value.name
                whose = "the caller's scope" if name in settled else "the scope"
                other = _quote_scope({name: value.spelling})
                own = _quote_scope({name: scope[name]} if name in scope else scope)
                yield f"the message names {other}, and this is the ruling for {whose} {own}"


def _values_named(query: Query, winner: Entry) -> Iterator[list[ScopeValue]]:
    """The readings of each scope value in the message, but for those within a longer one or within the key."""
    words, own = query.message_words.words, set(stems_of(" ".join([winner.key or "", *winner.aliases])))
    taken: set[int] = set()
    for mention in mentions_trusted_at(trust_level_of(winner), query.message_words.mentions):
        if taken.isdisjoint(mention.positions) and not own.issuperset(words[index].stem for index in mention.positions):
            taken.update(mention.positions)
            yield mention.values


def _may_overlap(name: str, other: str, is_callers: bool) -> bool:
    """Whether a value of one scope name may lie in a value of the other: a country in a market, a role in a grade.

    A caller's scope often has names that bear on no key, so of those only places count.
    """
    places = [place_breadth(scope_name) is not None for scope_name in (name, other)]
    return all(places) or not (any(places) or is_callers)


def _scopes_ruled_out(query: Query, resolution: Resolution, varies_by: set[str]) -> str | None:
    """Lists the scopes of the records on a place that the rest of the scope rules out, as in "Boston, CO"."""
    key_query = resolution.query
    pairs = {name: value for name, value in key_query.scope.items() if name in varies_by}
    for name, value in pairs.items() if len(pairs) > 1 else ():
        if name not in query.scope:
            alone = query.resolver.resolve(key_query.key, {name: value}, key_query.as_of, query.risk)
            if closest := _closest_exceptions(alone, canonical_scope({name: value})):
                return list_scopes(closest)
    return None
