"""The memberships that a message asks about, as in "Which plan is Acme on?"."""

from dataclasses import replace
from datetime import datetime

from inforce.core.input_limits import MAX_SHOWN
from inforce.core.ruling import Ruling
from inforce.core.scope import canonical_scope
from inforce.features.ask.query import Query
from inforce.matching.scope_mentions import mentions_trusted_at
from inforce.rules.authority import TrustLevel
from inforce.text.tokens import stems_of


def with_named_memberships(query: Query, ruling: Ruling, as_of: datetime | None, every: bool) -> Ruling:
    """Adds to the trace the memberships in force of the members that the message or the caller names.

    Unless `every` one of the message's members is wanted, the message must speak of the group or of its scope name.
    """
    snapshot = query.resolver.snapshot
    if not snapshot.memberships.fetch:
        return ruling
    text = query.words_as_typed(query.text)
    values = [value for mention in mentions_trusted_at(TrustLevel.VOUCHED, text.mentions) for value in mention.values]
    named, stems = {value.pair for value in values}, {word.stem for word in text.words}
    members = canonical_scope(query.scope) | {pair for pair in named if pair[0] not in query.scope}
    shown = {record.id: record for record in ruling.trace.memberships}
    for member in sorted(members):
        expanded = query.groups_of(member, as_of)
        spoken_of = {name for name, _ in named - {member}}
        groups = frozenset(
            group
            for group in expanded.pairs - {member}
            if (every and member in named) or group[0] in spoken_of or stems.issuperset(stems_of(group[0]))
        )
        for entry in snapshot.visible_memberships(expanded.memberships_for([groups])):
            shown.setdefault(entry.id, query.resolver.view.trimmed(entry).as_record(snapshot.now))
    return replace(ruling, trace=replace(ruling.trace, memberships=tuple(shown.values())[:MAX_SHOWN]))
