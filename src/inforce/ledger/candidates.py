"""The entries that a ruling on one key needs, read through indexes however many versions or scopes the key has.

All that is in force or pending is read. Of each other group, one more than a ruling shows is, so that it sees the cut.

The entries that something happened to within a period, at the latest position.
"""

from collections.abc import Iterator
from datetime import datetime
from functools import cache
from typing import Any

from sqlalchemy import ColumnElement, Select, and_, bindparam, or_, select, union_all

from inforce.core.entry import Entry
from inforce.core.events import Restored
from inforce.core.limits import SHOWN
from inforce.core.scope import Strays, Where, spellings
from inforce.core.time import TICK
from inforce.ledger import index_check
from inforce.ledger.log import KINDS
from inforce.ledger.rows import ELEVATIONS, LENGTHS, Role, pair_tokens, shape_number, slot_number
from inforce.ledger.schema import entry, event, micros
from inforce.ledger.statements import Prepared
from inforce.ledger.view import View, bodies, constant
from inforce.rules.erasure import with_masks
from inforce.rules.query import Question

_c, _AS_OF = entry.c, bindparam("as_of", type_=entry.c.valid_to.type)
_IN_SLOT = _c.slot == bindparam("slot")
_IN_SHAPE = (_c.shape == bindparam("shape"), _c.pairs.like(bindparam("pairs")))
# Adding 0 keeps a column from choosing the index: there is one by start and one by end.
_COVERING = (_c.valid_to > _AS_OF, _c.valid_from + constant(0) <= _AS_OF)
_OF_EACH_LENGTH = [
    (_c.length == constant(number), _c.valid_to <= _AS_OF + constant(length)) for number, length in enumerate(LENGTHS)
]
_STARTED = _c.valid_from <= _AS_OF


def _has(role: Role) -> ColumnElement[bool]:
    return _c.role == constant(role)


def _latest(found: Select[Any]) -> Select[Any]:
    ordered = found.order_by(_c.valid_from.desc(), _c.admitted.desc(), _c.id.desc())
    return select(ordered.limit(constant(SHOWN + 1)).subquery())


@cache
def _applying(past: bool) -> Prepared:
    claim = (_IN_SLOT, _has(Role.CLAIM))
    groups = union_all(
        *(bodies(past, *claim, *_COVERING, *length) for length in ([()] if past else _OF_EACH_LENGTH)),
        bodies(past, _IN_SLOT, _has(Role.CONSTRAINT), *_COVERING),
        bodies(past, _IN_SLOT, _has(Role.PENDING)),
        _latest(bodies(past, _IN_SLOT, _has(Role.REJECTED))),
        _latest(bodies(past, *claim, _STARTED, _c.valid_to + constant(0) <= _AS_OF)),
        _latest(bodies(past, *claim, _c.valid_from > _AS_OF, _c.in_force_to > _c.valid_from)),
    )
    return Prepared(groups)


@cache
def _exceptions(past: bool) -> Prepared:
    return Prepared(_latest(bodies(past, *_IN_SHAPE, _has(Role.CLAIM), _STARTED, _c.in_force_to > _AS_OF)))


@cache
def _not_a_hint(past: bool, in_slot: bool) -> Prepared:
    return Prepared(bodies(past, *([_IN_SLOT] if in_slot else _IN_SHAPE), ~_c.hint).limit(1))


@cache
def _elevations(past: bool) -> Prepared:
    return Prepared(bodies(past, _c.slot == constant(ELEVATIONS), _has(Role.ELEVATION), *_COVERING))


def candidates(view: View, question: Question, strays: Strays) -> list[Entry]:
    view, past, as_of = view.naming(question.where), view.past is not None, micros(question.as_of)
    found: list[Entry] = []
    for probe in _probes(view, question.subject, question.where, strays):
        if "slot" in probe:
            found += view.fetch_twice(
                _applying(past), index_check.open_in_slot(past), question.as_of, as_of=as_of, **probe
            )
        else:
            found += view.fetch_twice(
                _exceptions(past), index_check.exceptions(past, SHOWN + 1), None, as_of=as_of, **probe
            )
    if found and all(one.hint for one in found):
        # A hint is limited by any other record that the key has ever had, so one of those must be in view.
        for probe in _probes(view, question.subject, with_masks(question.where), strays):
            found += view.fetch(_not_a_hint(past, "slot" in probe), **probe)
        if (sight := view.sight) and question.subject:
            others = [one for one in view.whole.of_subject(question.subject) if not one.hint]
            found += [view.trimmed(one) for one in others if sight.sees(one)][:1]
            found += [one.without_content() for one in others if sight.is_over(one)]
    return [one for one in {one.id: one for one in found}.values() if one.subject == question.subject]


def elevations(view: View, question: Question) -> list[Entry]:
    if not question.where:
        return []
    past = view.past is not None
    return view.fetch_twice(
        _elevations(past), index_check.elevations(past), as_of=micros(question.as_of), slot=ELEVATIONS
    )


def _probes(view: View, subject: str | None, scope: Where, strays: Strays) -> Iterator[dict[str, object]]:
    """For each shape of the key: its one slot within the question's scope, or its slots that agree with that scope."""
    asked = dict(scope)
    for names in view.shapes(subject) if subject else ():
        shared = frozenset([(name, asked[name]) for name in names if name in asked])
        for where in spellings(shared, strays):
            if len(shared) == len(names):
                yield {"slot": slot_number(subject, where)}
            else:
                yield {"shape": shape_number(subject, names), "pairs": "%".join(["", *pair_tokens(where), ""])}


def touched(view: View, since: datetime, until: datetime) -> list[Entry]:
    """At least those that start or end in the period, or that a write in it names. Only they are decoded."""
    span = micros(since), micros(until)
    timed = view.fetch(bodies(False, or_(entry.c.valid_from.between(*span), entry.c.in_force_to.between(*span))))
    written = view.connection.scalars(select(event.c.record).where(_written_within(view, since, until)).distinct())
    return [*timed, *view.entries(set(written) - {found.id for found in timed})]


def restorations(view: View, since: datetime, until: datetime) -> dict[str, datetime]:
    """The ids that a `revert` or a `sync` brought back, with the time."""
    restored = select(event.c.record, event.c.position).where(
        _written_within(view, since, until), event.c.kind == KINDS[Restored]
    )
    rows = view.connection.execute(restored.order_by(event.c.position)).all()
    times = {position: view.stamp(position).recorded for position in {row.position for row in rows}}
    return {row.record: times[row.position] for row in rows}


def _written_within(view: View, since: datetime, until: datetime) -> ColumnElement[bool]:
    positions = event.c.position > view.position_at(since - TICK), event.c.position <= view.position_at(until)
    return and_(event.c.namespace == view.namespace, *positions, event.c.record.is_not(None))
