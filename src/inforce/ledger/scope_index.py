"""Indexes the scope values that a namespace holds, and the sets of scope names that each key has been used with."""

from collections.abc import Callable, Collection, Iterable
from functools import lru_cache

from msgspec.structs import replace
from sqlalchemy import bindparam, func, select

from inforce.core.entry import Entry
from inforce.core.names import fold
from inforce.core.policy import Policy
from inforce.core.scope import AliasedValues, CanonicalScope
from inforce.core.value import digest, encode
from inforce.ledger.prepared_statements import Inserter, Lookup, Prepared, batched
from inforce.ledger.schema import scope_value, shape
from inforce.ledger.view import View
from inforce.matching.scope_mentions import ScopeValue
from inforce.rules.authority import TrustLevel, trust_level_of
from inforce.rules.erasure import mask_text
from inforce.text.tokens import phrase_of

_c = scope_value.c
_KNOWN = select(_c.since, _c.phrase, _c.name, _c.spelling, _c.standing).where(
    _c.namespace == bindparam("ns"), _c.since <= bindparam("position")
)
_HELD = Lookup(lambda phrases: _KNOWN.where(_c.phrase.in_(phrases)))

_NEXT_NAME = Prepared(select(func.min(_c.name)).where(_c.namespace == bindparam("ns"), _c.name > bindparam("after")))

_ADD = Inserter(shape)
_SHAPES = select(shape.c.subject, shape.c.names).where(shape.c.namespace == bindparam("ns"))
_SHAPES_OF = Lookup(lambda subjects: _SHAPES.where(shape.c.subject.in_(subjects)))


def index_values(view: View, arrivals: Iterable[tuple[Entry, int]]) -> None:
    """Indexes the entries' scope values. Each comes with the position that wrote or admitted it, earliest first."""
    since: dict[tuple[str, str, int], int] = {}
    for entry, position in arrivals:
        for name, value in entry.named_values:
            since.setdefault((name, value, int(trust_level_of(entry))), position)
    rows = (
        {"namespace": view.namespace, "phrase": digest(phrase_of(value)), "name": name, "spelling": value}
        | {"digest": digest(f"{name}\0{value}"), "standing": standing, "since": position}
        for (name, value, standing), position in since.items()
    )
    for batch in batched(rows):
        view.connection.execute(view.dialect.insert_unless_present(scope_value), batch)


def forget_value(view: View, pair: tuple[str, str]) -> bool:
    """Removes every spelling of a canonical name and value, and returns whether there was any."""
    named = (_c.namespace == view.namespace, _c.name == pair[0])
    spellings = {
        spelling for spelling in view.connection.scalars(select(_c.spelling).where(*named)) if fold(spelling) == pair[1]
    }
    view.connection.execute(scope_value.delete().where(*named, _c.spelling.in_(spellings)))
    return bool(spellings)


def held_values(view: View, phrases: Collection[str]) -> list[ScopeValue]:
    """Returns the visible scope values that are spelled as one of the phrases, oldest first."""
    wanted = {digest(phrase): phrase for phrase in phrases}
    rows = _HELD.rows(view.connection, wanted, {"ns": view.namespace, "position": view.position})
    held = sorted((since, ScopeValue(wanted[phrase], *rest)) for since, phrase, *rest in rows)
    return [value for _, value in held if _is_visible(view, value)]


def all_values(view: View) -> list[tuple[object, ...]]:
    """Returns the rows of all scope values up to the view's position, with nothing hidden."""
    return sorted(map(tuple, view.connection.execute(_KNOWN, {"ns": view.namespace, "position": view.position})))


def vouched_values(view: View, name: str, lengths: tuple[int, int], wanted: Callable[[str], bool]) -> list[str]:
    """Returns the `wanted` values of a scope name that an admitted record other than a hint uses, oldest first.

    `lengths` are the least and the greatest number of characters in a value.
    """
    alike = _c.name == name, _c.standing == int(TrustLevel.VOUCHED), func.length(_c.spelling).between(*lengths)
    rows = view.connection.execute(_KNOWN.where(*alike), {"ns": view.namespace, "position": view.position})
    held = sorted((since, ScopeValue("", *rest)) for since, _, *rest in rows if wanted(rest[1]))
    return [value.spelling for _, value in held if _is_visible(view, value)]


def _is_visible(view: View, value: ScopeValue) -> bool:
    """Returns whether a visible record uses the value. A value of hidden records must not affect a question."""
    pair = value.name, fold(value.spelling)
    if (
        (privacy := view.privacy)
        and privacy.bound
        and privacy.guards(value.name)
        and not (privacy.is_within_bounds(pair, frozenset()) or _is_named_by_any(view.asking_for_all, pair))
    ):
        return False
    if not (visibility := view.visibility):
        return True
    using = view.unrestricted.with_scope(pair)
    seen = (
        entry
        for entry in using
        if replace(visibility, named=visibility.policy.resolve_stored_aliases(entry.where)).sees(entry)
    )
    return any(trust_level_of(entry) >= value.trust for entry in seen)


def _is_named_by_any(view: View, pair: tuple[str, str]) -> bool:
    named = (named for entry in view.with_scope(pair) for named in entry.named_values)
    return any((name, fold(spelling)) == pair for name, spelling in named)


def scope_names(view: View) -> list[str]:
    """Returns the scope names that the namespace has ever used, with one look-up for each."""
    names = [""]
    while name := _NEXT_NAME.rows(view.connection, {"ns": view.namespace, "after": names[-1]})[0][0]:
        names.append(name)
    return names[1:]


def find_aliased_values(view: View, policy: Policy) -> AliasedValues:
    """Returns, for each scope value that the policy declares, the aliases under which records are stored.

    New writes store the declared value and never an alias, so the result can be cached for each version of the policy.
    """
    if not policy.scopes:
        return {}
    aliases: dict[tuple[str, str], set[str]] = {}
    held = select(_c.name, _c.spelling).where(_c.namespace == view.namespace, _c.name.in_(policy.scopes))
    for name, spelling in view.connection.execute(held):
        (declared,) = policy.resolve_stored_aliases(frozenset([(name, fold(spelling))]))
        if declared[1] != fold(spelling):
            aliases.setdefault(declared, set()).add(fold(spelling))
    return {declared: tuple(sorted(values)) for declared, values in aliases.items()}


def index_names(view: View, entries: Iterable[Entry]) -> None:
    """Indexes the set of scope names with which each entry uses its key."""
    wanted = {(entry.subject, _names_in(entry.where)) for entry in entries if entry.subject}
    present = set(_SHAPES_OF.rows(view.connection, {subject for subject, _ in wanted}, {"ns": view.namespace}))
    _ADD.insert(
        view.connection, ((view.namespace, key, digest(names), names) for key, names in sorted(wanted - present))
    )


def forget_names(view: View, subject: str) -> None:
    of_key = shape.c.subject.in_([subject, mask_text(subject)])
    view.connection.execute(shape.delete().where(shape.c.namespace == view.namespace, of_key))


@lru_cache(maxsize=1024)
def _names_in(where: CanonicalScope) -> str:
    return encode(sorted(name for name, _ in where)).decode()
