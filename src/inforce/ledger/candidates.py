"""The entries that a ruling on one key needs, read through indexes however many versions or scopes the key has.

All that is in force or pending is read. Of each other group, one more than a ruling shows is, so that it sees the cut.
"""

from collections.abc import Iterator, Mapping
from functools import cache
from itertools import product
from typing import Any

from sqlalchemy import ColumnElement, Executable, Select, bindparam, select, union_all

from inforce.core.entry import Entry
from inforce.core.limits import SHOWN
from inforce.core.question import Question
from inforce.core.scope import Where
from inforce.ledger.rows import ELEVATIONS, Role, pair_tokens, shape_number, slot_number
from inforce.ledger.schema import entry, micros
from inforce.ledger.view import View, bodies, constant

# Stored scope values that the policy has since made aliases, by the name and value that they now stand for.
Strays = Mapping[tuple[str, str], tuple[str, ...]]

_c, _AS_OF = entry.c, bindparam("as_of", type_=entry.c.valid_to.type)
_IN_SLOT = _c.slot == bindparam("slot")
_IN_SHAPE = (_c.shape == bindparam("shape"), _c.pairs.like(bindparam("pairs")))
# Adding 0 keeps a column from choosing the index: there is one by start and one by end.
_COVERING = (_c.valid_to > _AS_OF, _c.valid_from + constant(0) <= _AS_OF)
_STARTED = _c.valid_from <= _AS_OF


def _has(role: Role) -> ColumnElement[bool]:
    return _c.role == constant(role)


def _latest(found: Select[Any], most: int = SHOWN + 1) -> Select[Any]:
    ordered = found.order_by(_c.valid_from.desc(), _c.admitted.desc(), _c.id.desc())
    return select(ordered.limit(constant(most)).subquery())


@cache
def _applying(past: bool) -> Executable:
    claim = (_IN_SLOT, _has(Role.CLAIM))
    return union_all(
        bodies(past, *claim, *_COVERING),
        bodies(past, _IN_SLOT, _has(Role.CONSTRAINT), *_COVERING),
        bodies(past, _IN_SLOT, _has(Role.PENDING)),
        _latest(bodies(past, _IN_SLOT, _has(Role.REJECTED))),
        _latest(bodies(past, *claim, _STARTED, _c.valid_to + constant(0) <= _AS_OF)),
        _latest(bodies(past, *claim, _c.valid_from > _AS_OF, _c.in_force_to > _c.valid_from)),
    )


@cache
def _exceptions(past: bool) -> Executable:
    return _latest(bodies(past, *_IN_SHAPE, _has(Role.CLAIM), _STARTED, _c.in_force_to > _AS_OF))


@cache
def _not_a_hint(past: bool, in_slot: bool) -> Executable:
    return bodies(past, *([_IN_SLOT] if in_slot else _IN_SHAPE), ~_c.hint).limit(1)


@cache
def _elevations(past: bool) -> Executable:
    return bodies(past, _c.slot == constant(ELEVATIONS), _has(Role.ELEVATION), *_COVERING)


def candidates(view: View, question: Question, strays: Strays) -> list[Entry]:
    past, as_of = view.past is not None, micros(question.as_of)
    probes = list(_probes(view, question, strays))
    found: list[Entry] = []
    for probe in probes:
        found += view.fetch(_applying(past) if "slot" in probe else _exceptions(past), as_of=as_of, **probe)
    if found and all(one.hint for one in found):
        # A hint is limited by any other record that the key has ever had, so one of those must be in view.
        for probe in probes:
            found += view.fetch(_not_a_hint(past, "slot" in probe), **probe)
    return [one for one in {one.id: one for one in found}.values() if one.subject == question.subject]


def elevations(view: View, question: Question) -> list[Entry]:
    return view.fetch(_elevations(view.past is not None), as_of=micros(question.as_of)) if question.where else []


def _probes(view: View, question: Question, strays: Strays) -> Iterator[dict[str, object]]:
    """For each shape of the key: its one slot within the question's scope, or its slots that agree with that scope."""
    asked = dict(question.where)
    for names in view.shapes(question.subject) if question.subject else ():
        shared = [(name, asked[name]) for name in names if name in asked]
        for pairs in product(*([pair, *((pair[0], stray) for stray in strays.get(pair, ()))] for pair in shared)):
            where: Where = frozenset(pairs)
            if len(shared) == len(names):
                yield {"slot": slot_number(question.subject, where)}
            else:
                yield {"shape": shape_number(question.subject, names), "pairs": "%".join(["", *pair_tokens(where), ""])}
