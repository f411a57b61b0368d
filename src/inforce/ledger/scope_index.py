"""The scope values that a namespace holds.

The sets of scope names that each key has been used with.
"""

from collections.abc import Callable, Collection, Iterable
from functools import lru_cache

from msgspec.structs import replace
from sqlalchemy import bindparam, func, select

from inforce.core.entry import Entry
from inforce.core.names import fold
from inforce.core.policy import Policy
from inforce.core.scope import Strays, Where
from inforce.core.value import digest, encode
from inforce.ledger.schema import scope_value, shape
from inforce.ledger.statements import Inserter, Lookup, batched
from inforce.ledger.view import View
from inforce.rules.erasure import masked
from inforce.text.scopes import HeldValue, Standing, standing_of
from inforce.text.tokens import phrase_of

_c = scope_value.c
_KNOWN = select(_c.since, _c.phrase, _c.name, _c.spelling, _c.standing).where(
    _c.namespace == bindparam("ns"), _c.since <= bindparam("position")
)
_HELD = Lookup(lambda phrases: _KNOWN.where(_c.phrase.in_(phrases)))

_ADD = Inserter(shape)
_SHAPES = select(shape.c.subject, shape.c.names).where(shape.c.namespace == bindparam("ns"))
_SHAPES_OF = Lookup(lambda subjects: _SHAPES.where(shape.c.subject.in_(subjects)))


def index_values(view: View, arrivals: Iterable[tuple[Entry, int]]) -> None:
    """Each entry comes with the position that wrote or admitted it, the earliest first."""
    since: dict[tuple[str, str, int], int] = {}
    for one, position in arrivals:
        for name, value in one.scope.items():
            since.setdefault((name, value, int(standing_of(one))), position)
    rows = (
        {"namespace": view.namespace, "phrase": digest(phrase_of(value)), "name": name, "spelling": value}
        | {"digest": digest(f"{name}\0{value}"), "standing": standing, "since": position}
        for (name, value, standing), position in since.items()
    )
    for batch in batched(rows):
        view.connection.execute(view.dialect.insert_unless_present(scope_value), batch)


def forget_value(view: View, pair: tuple[str, str]) -> bool:
    """Every spelling of a canonical name and value. Returns whether there was one."""
    named = (_c.namespace == view.namespace, _c.name == pair[0])
    spellings = {one for one in view.connection.scalars(select(_c.spelling).where(*named)) if fold(one) == pair[1]}
    view.connection.execute(scope_value.delete().where(*named, _c.spelling.in_(spellings)))
    return bool(spellings)


def held_values(view: View, phrases: Collection[str]) -> list[HeldValue]:
    wanted = {digest(phrase): phrase for phrase in phrases}
    rows = _HELD.rows(view.connection, wanted, {"ns": view.namespace, "position": view.position})
    held = sorted((since, HeldValue(wanted[phrase], *rest)) for since, phrase, *rest in rows)
    return [value for _, value in held if _is_in_sight(view, value)]


def vouched_values(view: View, name: str, lengths: tuple[int, int], wanted: Callable[[str], bool]) -> list[str]:
    """The `wanted` ones of a name's values that have about that length and that a solid record uses, oldest first."""
    alike = _c.name == name, _c.standing == int(Standing.VOUCHED), func.length(_c.spelling).between(*lengths)
    rows = view.connection.execute(_KNOWN.where(*alike), {"ns": view.namespace, "position": view.position})
    held = sorted((since, HeldValue("", *rest)) for since, _, *rest in rows if wanted(rest[1]))
    return [value.spelling for _, value in held if _is_in_sight(view, value)]


def _is_in_sight(view: View, value: HeldValue) -> bool:
    """A value that hidden records alone have used must not show in how a question is read."""
    if not (sight := view.sight):
        return True
    using = view.whole.with_scope((value.name, fold(value.spelling)))
    seen = (one for one in using if replace(sight, named=sight.policy.respelled(one.where)).sees(one))
    return any(standing_of(one) >= value.standing for one in seen)


def strays(view: View, policy: Policy) -> Strays:
    """Writes under a policy use its declared values, so for one version the result never grows."""
    if not policy.scopes:
        return {}
    found: dict[tuple[str, str], set[str]] = {}
    held = select(_c.name, _c.spelling).where(_c.namespace == view.namespace, _c.name.in_(policy.scopes))
    for name, spelling in view.connection.execute(held):
        (declared,) = policy.respelled(frozenset([(name, fold(spelling))]))
        if declared[1] != fold(spelling):
            found.setdefault(declared, set()).add(fold(spelling))
    return {declared: tuple(sorted(values)) for declared, values in found.items()}


def index_names(view: View, entries: Iterable[Entry]) -> None:
    wanted = {(one.subject, _names_in(one.where)) for one in entries if one.subject}
    present = set(_SHAPES_OF.rows(view.connection, {subject for subject, _ in wanted}, {"ns": view.namespace}))
    _ADD.insert(
        view.connection, ((view.namespace, key, digest(names), names) for key, names in sorted(wanted - present))
    )


def forget_names(view: View, subject: str) -> None:
    own = shape.c.subject.in_([subject, masked(subject)])
    view.connection.execute(shape.delete().where(shape.c.namespace == view.namespace, own))


@lru_cache(maxsize=1024)
def _names_in(where: Where) -> str:
    return encode(sorted(name for name, _ in where)).decode()
