"""The amounts that a message gives for the ranges of a key or a record, and the doubts about them."""

from collections.abc import Iterator, Mapping

from msgspec.structs import replace

from inforce.core.entry import Entry
from inforce.core.input_limits import excerpt
from inforce.core.scope_values import amounts_of, canonical_value, overlap
from inforce.features.ask.query import Query
from inforce.ledger.scope_sets import sets_holding
from inforce.matching.key_names import KeyMatch
from inforce.matching.scope_amounts import RangeNames, ScopeAmount, range_names, read_amounts
from inforce.matching.scope_mentions import ScopeValue
from inforce.rules.authority import TrustLevel, trust_level_of
from inforce.rules.resolve import Resolution
from inforce.text.numbers import words_to_digits
from inforce.text.scope_words import Circumstance, CircumstanceKind, without_circumstances
from inforce.text.tokens import stems_of

Amounts = Mapping[str, list[ScopeAmount]]


def range_names_of_key(query: Query, subject: str) -> RangeNames:
    view = query.resolver.view
    names = {name for shape in view.shapes(subject) for name in shape} if view.features.sets else ()
    held = {name: sets_holding(view, subject, name, ()).dimensions for name in sorted(names)}
    return {name: set(dimensions) for name, dimensions in held.items() if dimensions}


def amounts_for_key(query: Query, subject: str) -> Amounts:
    return _amounts(query, range_names_of_key(query, subject), subject)


def amounts_for_record(query: Query, entry: Entry) -> Amounts:
    return _amounts(query, range_names(entry.where), entry.subject or "")


def _amounts(query: Query, names: RangeNames, subject: str) -> Amounts:
    if not names:
        return {}
    text = query.message_words
    taken = {text.words[index].stem for mention in text.mentions for index in mention.positions}
    return read_amounts(query.text, names, taken.union(stems_of(subject)))


def sure_values(query: Query, amounts: Amounts) -> dict[str, list[str]]:
    """The amounts that are surely meant, for the names that the caller has left open."""
    values = {name: [amount.value or "" for amount in found if amount.is_sure] for name, found in amounts.items()}
    return {name: found for name, found in values.items() if found and name not in query.scope}


def stems_of_amounts(text: str, amounts: Amounts) -> set[str]:
    """The words of the text that only give the amounts, be their numbers spelled out or not."""
    if not amounts:
        return set()
    stems = {stem for found in amounts.values() for amount in found for stem in stems_of(amount.phrase.words)}
    stems |= {stem for name, found in amounts.items() if found[0].tie for stem in stems_of(name)}
    stems |= {f"{stem}+" for stem in stems if stem.isdigit()}
    return stems | (set(stems_of(text)) - set(stems_of(words_to_digits(text))))


def without_amounts(question: str, amounts: Amounts) -> str:
    phrases = [amount.phrase.words for found in amounts.values() for amount in found]
    return without_circumstances(question, (Circumstance(words, CircumstanceKind.AMOUNT) for words in phrases))


def add_amounts(query: Query, match: KeyMatch, amounts: Amounts) -> KeyMatch:
    """Puts the amounts into the scope of a match. Two for one name make it unclear."""
    for name, (first, *others) in amounts.items():
        if name in query.scope or (name in match.scope and not first.tie):
            continue
        if others and others[0].tie:
            match.unclear = f"the question gives more than one amount for {excerpt(name)}; ask about one"
        elif first.value and (first.tie or not others):
            match.scope[name] = ScopeValue("", name, first.value, TrustLevel.VOUCHED)
            match.explained += first.is_sure
    return match


def amount_doubts(query: Query, resolution: Resolution, winner: Entry) -> Iterator[str]:
    """The reasons to think that the message's amounts put the case in another range."""
    amounts = amounts_for_key(query, winner.subject) if winner.subject else amounts_for_record(query, winner)
    scope = resolution.query.scope
    for name, amount in ((name, amount) for name, found in amounts.items() for amount in found):
        words, value = excerpt(amount.phrase.words), amount.value
        if name in query.scope:
            own = canonical_value(name, query.scope[name])
            if value and amount.tie and not _agree(name, own, canonical_value(name, value)):
                yield f"the message gives {words}, and this is the ruling for the caller's {excerpt(name)}"
        elif value and scope.get(name) == value:
            if not amount.is_sure:
                yield f"{words} was taken for {excerpt(name)}, which is a guess"
            elif any(name in entry.scope for entry in resolution.groups["exceptions"]):
                yield f"one of the exceptions may cover {words}"
            elif not _has_trusted_ranges(query, resolution, winner, name):
                yield f"no record in force that stands as high says what holds for {words}"
        elif amount.tie or name in scope or any(name in entry.scope for entry in resolution.groups["exceptions"]):
            yield f"the value depends on {excerpt(name)}, which {words} may give"


def _has_trusted_ranges(query: Query, resolution: Resolution, winner: Entry, name: str) -> bool:
    """Whether the winner or its peers depend on the name. A proposal's range must not explain an amount away."""
    if name in winner.scope:
        return True
    asked, resolver = resolution.query, query.resolver
    others = {other: value for other, value in asked.scope.items() if other != name}
    exceptions = replace(resolver, view=resolver.view.unrestricted).resolve(asked.key, others, asked.as_of, None)
    peers = (entry for entry in exceptions.groups["exceptions"] if trust_level_of(entry) >= trust_level_of(winner))
    return any(name in entry.scope for entry in peers)


def _agree(name: str, first: str, second: str) -> bool:
    amounts = amounts_of(name, first)
    return overlap(name, first, second) or (amounts is not None and amounts == amounts_of(name, second))


def tiers_left_open(query: Query, resolution: Resolution) -> list[Entry]:
    """The exceptions among which the message's amounts do not decide.

    A bound may span several ranges, and an amount may lie in the range of records that need a second one.
    """
    key_query, winner = resolution.query, resolution.choice.winner
    read = key_query.scope.keys() - query.scope.keys()
    return [
        entry
        for entry in resolution.groups["exceptions"]
        if (not entry.hint or not winner or winner.hint) and (ranges := range_names(entry.where).keys()) & read
        if all(name in ranges for name, value in entry.where if not key_query.expanded.has((name, value)))
    ]
