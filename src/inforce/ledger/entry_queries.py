"""Indexed queries for the entries that a ruling on one key needs, and for those that changed within a period.

A ruling reads every entry that is in force or pending. Of ended, upcoming and rejected entries it reads `MAX_SHOWN +
1`, so that it can detect that a list was cut. In the query builders, `past` means that the query reads an earlier
position.
"""

from collections.abc import Collection, Iterator, Set
from datetime import datetime
from functools import cache
from itertools import chain, islice, product
from typing import Any

from sqlalchemy import ColumnElement, Select, and_, bindparam, or_, select, union_all

from inforce.core.content import membership_subject
from inforce.core.entry import Entry
from inforce.core.events import Restored
from inforce.core.input_limits import MAX_SHOWN
from inforce.core.names import MEMBERSHIPS
from inforce.core.policy import Policy
from inforce.core.scope import EVERYWHERE, AliasedValues, CanonicalScope, Pair, has_sets
from inforce.core.scope_values import amounts_of, is_range, items_of
from inforce.core.time import TICK
from inforce.ledger import index_check, scope_sets
from inforce.ledger.entry_rows import ELEVATIONS, LENGTHS, RowRole, pair_tokens, shape_number, slot_number
from inforce.ledger.log import KINDS
from inforce.ledger.prepared_statements import Prepared
from inforce.ledger.schema import entry, event, micros
from inforce.ledger.view import View, constant, select_bodies
from inforce.rules.erasure import scope_with_masks
from inforce.rules.memberships import Memberships, with_unwritten
from inforce.rules.privacy import stand_ins
from inforce.rules.ruling_input import KeyQuery, Snapshot
from inforce.rules.unit_of_work import UnitOfWork

_c, _AS_OF = entry.c, bindparam("as_of", type_=entry.c.valid_to.type)
_IN_SLOT = _c.slot == bindparam("slot")
_IN_SHAPE = (_c.shape == bindparam("shape"), _c.pairs.like(bindparam("pairs")))
# `+ 0` keeps the planner from using the index by start, so that it uses the index by end, or the other way round.
_COVERING = (_c.valid_to > _AS_OF, _c.valid_from + constant(0) <= _AS_OF)
_OF_EACH_LENGTH = [
    (_c.length == constant(number), _c.valid_to <= _AS_OF + constant(length)) for number, length in enumerate(LENGTHS)
]
_STARTED = _c.valid_from <= _AS_OF
# Several names with several values each multiply the look-ups. Past this many, all entries of the key are read.
_MOST_LOOKUPS = 2000


def _has_role(role: RowRole) -> ColumnElement[bool]:
    return _c.role == constant(role)


def _latest(query: Select[Any]) -> Select[Any]:
    ordered = query.order_by(_c.valid_from.desc(), _c.admitted.desc(), _c.id.desc())
    return select(ordered.limit(constant(MAX_SHOWN + 1)).subquery())


@cache
def _applying_query(past: bool) -> Prepared:
    claim = (_IN_SLOT, _has_role(RowRole.CLAIM))
    groups = union_all(
        *(select_bodies(past, *claim, *_COVERING, *length) for length in ([()] if past else _OF_EACH_LENGTH)),
        select_bodies(past, _IN_SLOT, _has_role(RowRole.CONSTRAINT), *_COVERING),
        select_bodies(past, _IN_SLOT, _has_role(RowRole.PENDING)),
        _latest(select_bodies(past, _IN_SLOT, _has_role(RowRole.REJECTED))),
        _latest(select_bodies(past, *claim, _STARTED, _c.valid_to + constant(0) <= _AS_OF)),
        _latest(select_bodies(past, *claim, _c.valid_from > _AS_OF, _c.in_force_to > _c.valid_from)),
    )
    return Prepared(groups)


@cache
def _exceptions_query(past: bool) -> Prepared:
    return Prepared(
        _latest(select_bodies(past, *_IN_SHAPE, _has_role(RowRole.CLAIM), _STARTED, _c.in_force_to > _AS_OF))
    )


@cache
def _non_hint_query(past: bool, in_slot: bool) -> Prepared:
    return Prepared(select_bodies(past, *([_IN_SLOT] if in_slot else _IN_SHAPE), ~_c.hint).limit(1))


@cache
def _elevations_query(past: bool) -> Prepared:
    return Prepared(select_bodies(past, _c.slot == constant(ELEVATIONS), _has_role(RowRole.ELEVATION), *_COVERING))


@cache
def _memberships_query(past: bool) -> Prepared:
    return Prepared(select_bodies(past, _IN_SLOT, _has_role(RowRole.MEMBERSHIP), _c.valid_to > bindparam("since")))


def fetch_candidates(view: View, query: KeyQuery, aliases: AliasedValues) -> list[Entry]:
    """Returns the entries of the key that the rules need to see in order to rule on the query."""
    if not (privacy := view.privacy):
        return _fetch_candidates(view, query, aliases)
    privacy = privacy.asking(query.where & (privacy.asked or EVERYWHERE), query.as_of)  # Its groups at that time.
    entries = _fetch_candidates(view.with_privacy(None), query, aliases)
    hidden = (entry for entry in entries if entry.is_claim and entry.in_force(query.as_of) and not privacy.sees(entry))
    exceptions = (entry for entry in hidden if not (query.lies_in(entry.where) or query.rules_out(entry.where)))
    lacking = {entry.id: entry for entry in stand_ins(exceptions, query.expanded.has)}
    return [*privacy.shown(entries, view.unrestricted.entries), *lacking.values()]


def _fetch_candidates(view: View, query: KeyQuery, aliases: AliasedValues) -> list[Entry]:
    reach = query.expanded.reach
    view, past, as_of = view.naming(reach), view.past is not None, micros(query.as_of)
    lookups = list(islice(_index_lookups(view, query, reach, aliases), _MOST_LOOKUPS + 1))
    entries = view.of_subject(query.subject) if query.subject and len(lookups) > _MOST_LOOKUPS else []
    lookups = lookups if len(lookups) <= _MOST_LOOKUPS else []
    for lookup in lookups:
        if "slot" in lookup:
            entries += view.fetch_twice(
                _applying_query(past), index_check.open_in_slot(past), query.as_of, as_of=as_of, **lookup
            )
        else:
            entries += view.fetch_twice(
                _exceptions_query(past), index_check.exceptions(past, MAX_SHOWN + 1), None, as_of=as_of, **lookup
            )
    if entries and all(candidate.hint for candidate in entries):
        # A hint is limited if its key has ever had a record that is no hint, so the rules must see such a record.
        for lookup in _index_lookups(view, query, scope_with_masks(reach), aliases) if lookups else ():
            entries += view.fetch(_non_hint_query(past, "slot" in lookup), **lookup)
        if (visibility := view.visibility) and query.subject:
            others = [candidate for candidate in view.unrestricted.of_subject(query.subject) if not candidate.hint]
            entries += [view.trimmed(candidate) for candidate in others if visibility.sees(candidate)][:1]
            entries += [candidate.without_content() for candidate in others if visibility.hides_as_history(candidate)]
    return [
        candidate
        for candidate in {candidate.id: candidate for candidate in entries}.values()
        if candidate.subject == query.subject
    ]


def fetch_elevations(view: View, query: KeyQuery) -> list[Entry]:
    """The grants of temporary authority (elevations) that may hold at the query's time."""
    if not query.where:
        return []
    past = view.past is not None
    return view.fetch_twice(
        _elevations_query(past), index_check.elevations(past), as_of=micros(query.as_of), slot=ELEVATIONS
    )


def _index_lookups(
    view: View, query: KeyQuery, pairs: CanonicalScope, aliases: AliasedValues
) -> Iterator[dict[str, object]]:
    """Yields the query parameters that find a key's entries for a scope, given as its `pairs` with their groups.

    A shape is a set of scope names that the key has been used with, and a slot is the key in one exact scope. If the
    scope gives all of a shape's names, the parameters select one slot. Otherwise they select every slot of the shape
    that agrees with the scope.
    """
    if not (subject := query.subject):
        return
    shapes, asked = view.shapes(subject), {name for name, _ in pairs}
    varying = asked.intersection(chain.from_iterable(shapes))
    choices: dict[str, list[Pair]] = {}
    broad = set()
    is_plain = not (aliases or view.features.sets or view.features.memberships or has_sets(query.where))
    for name in varying:
        if is_plain:  # As most memories are, and their rulings should pay for nothing below.
            choices[name] = [pair for pair in pairs if pair[0] == name]
            continue
        choices[name], dimensions = _stored_pairs(view, subject, name, pairs, aliases)
        if any(_has_parts(view, pair, dimensions) for pair in query.expanded.innermost if pair[0] == name):
            broad.add(name)
    for names in shapes:
        given = varying.intersection(names)
        for shared in [given, given - broad] if given & broad else [given]:
            for where in map(frozenset, product(*(choices[name] for name in shared))):
                if len(shared) == len(names):
                    yield {"slot": slot_number(subject, where)}
                else:
                    yield {"shape": shape_number(subject, names), "pairs": "%".join(["", *pair_tokens(where), ""])}


def _stored_pairs(
    view: View, subject: str, name: str, pairs: CanonicalScope, aliases: AliasedValues
) -> tuple[list[Pair], Set[str]]:
    """The values of a name under which records for the pairs may be stored: their own, aliases, ranges and lists.

    With them come the dimensions of the key's ranges for the name.
    """
    values = {item for other, value in pairs if other == name for item in (value, *items_of(value))}
    values.update([alias for value in values for alias in aliases.get((name, value), ())])
    held = scope_sets.sets_holding(view, subject, name, values)
    return [(name, value) for value in sorted(values.union(held.values))], held.dimensions


def _has_parts(view: View, pair: Pair, dimensions: Set[str]) -> bool:
    """Whether records with other values of the name may hold for a part of this one, and so are its exceptions."""
    name, value = pair

    def has_parts(item: str) -> bool:
        amounts = amounts_of(name, item) if dimensions else None
        return bool(dimensions - {amounts and amounts.dimension}) or bool(
            view.features.memberships and view.shapes(membership_subject(name, (name, item)))
        )

    return is_range(value) or any(map(has_parts, items_of(value) or [value]))


def memberships_in(view: View, policy: Policy, aliases: AliasedValues, changed: Collection[Entry] = ()) -> Memberships:
    """The view's memberships, with those that a transaction has `changed`. Hidden ones count as any other does."""
    view, past = view.unrestricted, view.past is not None

    def fetch(member: Pair, since: datetime) -> Iterator[Entry]:
        for pair in _stored_pairs(view, MEMBERSHIPS, member[0], frozenset([member]), aliases)[0]:
            lookup = {"slot": slot_number(MEMBERSHIPS, frozenset([pair])), "since": micros(since)}
            yield from view.fetch_twice(_memberships_query(past), index_check.memberships(past), None, **lookup)

    if changed:
        return Memberships(policy, with_unwritten(fetch, changed, policy))
    return Memberships(policy, fetch if view.features.memberships else None)


def snapshot_of(view: View, now: datetime, policy: Policy, aliases: AliasedValues) -> Snapshot:
    """The view's position, for rulings under this policy."""
    if view.privacy and view.privacy.policy is policy and view.past is None:
        memberships = view.privacy.memberships  # Shared, so that each membership is looked up once.
    else:
        memberships = memberships_in(view, policy, aliases)
    return Snapshot(
        view.position,
        now,
        policy,
        view.policy_version(),
        view.with_visibility(None).find,
        memberships,
        view.visibility,
        view.current_key,
        view.privacy,
    )


def snapshot_after(view: View, work: UnitOfWork) -> Snapshot:
    """The ledger as it would be after a unit of work."""
    memberships = memberships_in(view, work.policy, work.aliases, work.changed.values())
    return Snapshot(view.position, work.stamp.recorded, work.policy, view.head.policy_version, work.find, memberships)


def fetch_touched(view: View, since: datetime, until: datetime) -> list[Entry]:
    """Returns at least the entries that start or end in the period, or that were written to in the period.

    It always reads the latest position.
    """
    span = micros(since), micros(until)
    starts_or_ends = or_(entry.c.valid_from.between(*span), entry.c.in_force_to.between(*span))
    timed = view.fetch(select_bodies(False, starts_or_ends))
    written = view.connection.scalars(select(event.c.record).where(_written_within(view, since, until)).distinct())
    return [*timed, *view.entries(set(written) - {timed_entry.id for timed_entry in timed})]


def fetch_restorations(view: View, since: datetime, until: datetime) -> dict[str, datetime]:
    """Returns, by id, when a `revert` or a `sync` brought a record back within the period."""
    restored = select(event.c.record, event.c.position).where(
        _written_within(view, since, until), event.c.kind == KINDS[Restored]
    )
    rows = view.connection.execute(restored.order_by(event.c.position)).all()
    times = {position: view.stamp(position).recorded for position in {row.position for row in rows}}
    return {row.record: times[row.position] for row in rows}


def _written_within(view: View, since: datetime, until: datetime) -> ColumnElement[bool]:
    positions = event.c.position > view.position_at(since - TICK), event.c.position <= view.position_at(until)
    return and_(event.c.namespace == view.namespace, *positions, event.c.record.is_not(None))
