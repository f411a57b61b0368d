"""Scopes, which say where a record applies. A canonical scope is a set of pairs of a name and its value."""

import re
from collections.abc import Mapping, Sequence
from decimal import Decimal
from itertools import product
from operator import itemgetter
from typing import TypeAlias

from inforce.core.input_limits import (
    KEY_CHARACTERS,
    QUESTION_BYTES,
    SCOPE_LIST_VALUES,
    SCOPE_NAMES,
    excerpt,
    validate_name,
    validate_text,
)
from inforce.core.names import fold
from inforce.core.scope_values import (
    canonical_value,
    common_part,
    includes,
    is_range,
    is_set,
    items_of,
    list_items,
    list_text,
    overlap,
    validate_range,
)

Pair: TypeAlias = tuple[str, str]
CanonicalScope: TypeAlias = frozenset[Pair]
EVERYWHERE: CanonicalScope = frozenset()
PATH_SCOPE = "path"  # The scope name whose values are the globs under which a record holds.
# Maps a scope name and its declared value to the stored values that the policy has since made aliases of that value.
AliasedValues: TypeAlias = Mapping[Pair, tuple[str, ...]]


def parse_scope(raw: object) -> dict[str, str]:
    """Reads a scope from a mapping, or from text such as `market=DE; plan=pro`."""
    if raw is None:
        return {}
    if isinstance(raw, str):
        pairs = parse_scope_pairs(raw)
    elif isinstance(raw, Mapping):
        pairs = list(raw.items())
    else:
        raise ValueError(f"must map names to values, such as {{'market': 'DE'}}, not be a {type(raw).__name__}")
    return scope_of_pairs(pairs)


def parse_scope_pairs(text: str) -> list[tuple[str, str]]:
    """Splits text into names and values.

    A comma separates pairs only if NAME=VALUE follows it, so "city=Washington, D.C." is a single pair.
    """
    pairs: list[tuple[str, list[str]]] = []
    for part in re.findall("[;,]?[^;,]+", text.strip().rstrip(";")):
        name, equals, value = part.lstrip(";,").partition("=")
        if equals:
            pairs.append((name, [value]))
        elif pairs and not part.startswith(";"):
            pairs[-1][1].append(part)
        else:
            raise ValueError(f"{excerpt(name.strip())} is not of the form NAME=VALUE")
    return [(name, "".join(value)) for name, value in pairs]


def scope_of_pairs(pairs: list[tuple[str, str]]) -> dict[str, str]:
    """Builds a scope from validated pairs, with its names folded."""
    if len(pairs) > SCOPE_NAMES:
        raise ValueError(f"has more than the limit of {SCOPE_NAMES} names")
    scope: dict[str, str] = {}
    for raw_name, raw_value in pairs:
        name = fold(_validate_part("has a name that", raw_name))
        value = _validate_value(name, raw_value)
        if fold(scope.setdefault(name, value)) != fold(value):
            raise ValueError(f"gives {name!r} two values; for several, give one list, such as {name}=[DE, AT]")
    return scope


def _validate_value(name: str, raw: object) -> str:
    """A list is returned as text, such as `[DE, AT]`. Text stays as it was typed, since it may be stored as text."""
    error_prefix = f"has a value for {name!r} that"
    if isinstance(raw, list | tuple | set | frozenset):
        values = _validate_items(name, sorted(raw, key=str) if isinstance(raw, set | frozenset) else raw)
        return _validate_list_text(error_prefix, list_text(values))
    is_long = isinstance(raw, str) and len(raw) > KEY_CHARACTERS
    if is_long and (items := list_items(text := _validate_list_text(error_prefix, str(raw)))):
        _validate_items(name, items)
        return text
    return _validate_part(error_prefix, raw)


def validate_set(name: str, text: str) -> None:
    """Raises `ValueError` if a value is written as a range or a list, and is no sound one."""
    if items := list_items(text):
        if len(set(map(fold, _validate_items(name, items)))) == 1:
            raise ValueError(f"has a list for {name!r} that repeats one value; give that without brackets")
    else:
        validate_range(name, text)


def _validate_items(name: str, items: Sequence[object]) -> list[str]:
    if not 0 < len(items) <= SCOPE_LIST_VALUES:
        raise ValueError(f"has a list for {name!r} with {len(items):,} values; give from 1 to {SCOPE_LIST_VALUES}")
    values = [_validate_part(f"has a value for {name!r} that", item) for item in items]
    odd = [value for value in values if is_set(canonical_value(name, value)) or not value.isprintable()]
    if odd and len(values) > 1:
        raise ValueError(f"has {excerpt(odd[0])} in the list for {name!r}, which takes plain values on one line")
    return values


def _validate_list_text(error_prefix: str, text: str) -> str:
    try:
        return validate_text(text, QUESTION_BYTES).strip()
    except ValueError as fault:
        raise ValueError(f"{error_prefix} {fault}") from None


def _validate_part(error_prefix: str, raw: object) -> str:
    try:
        return validate_name(str(raw) if isinstance(raw, bool | float | Decimal) else raw, KEY_CHARACTERS)
    except ValueError as fault:
        raise ValueError(f"{error_prefix} {fault}") from None


def canonical_scope(scope: Mapping[str, str]) -> CanonicalScope:
    return frozenset([(name, canonical_value(name, value)) for name, value in scope.items()]) if scope else EVERYWHERE


def scope_as_text(scope: Mapping[str, str]) -> CanonicalScope:
    """The canonical scope if no value is read as a range or a list, as in version 1 of the format."""
    return frozenset([(name, fold(value)) for name, value in scope.items()])


def has_sets(where: CanonicalScope) -> bool:
    return bool(where) and any(map(is_set, map(itemgetter(1), where)))


def single_values(where: CanonicalScope) -> CanonicalScope:
    """The pairs with each list taken apart, and without ranges."""
    return frozenset(
        (name, item) for name, value in where if not is_range(value) for item in items_of(value) or [value]
    )


def has_value(pairs: CanonicalScope, pair: Pair) -> bool:
    """Whether any of the pairs has this name, and this value or a part of it."""
    name, value = pair
    return pair in pairs or (
        is_set(value) and any(other == name and includes(name, value, part) for other, part in pairs)
    )


def lies_within(pairs: CanonicalScope, where: CanonicalScope) -> bool:
    """Whether a record of the scope `where` holds for `pairs`. It takes no account of memberships."""
    return where <= pairs or all(has_value(pairs, pair) for pair in where)


def common_scope(first: Mapping[str, str], second: Mapping[str, str]) -> dict[str, str] | None:
    """The scope in which records of both scopes hold, or None if there is none without memberships."""
    common = {**first, **second}
    for name in first.keys() & second.keys():
        if (part := common_part(name, first[name], second[name])) is None:
            return None
        common[name] = part
    return common


def scope_spellings(where: CanonicalScope, aliased_values: AliasedValues) -> list[CanonicalScope]:
    """The scope itself, then each variant with aliased values under which older records may be stored."""
    if not aliased_values:
        return [where]
    choices = ([pair, *((pair[0], alias) for alias in aliased_values.get(pair, ()))] for pair in where)
    return [frozenset(pairs) for pairs in product(*choices)]


def scopes_contradict(first: CanonicalScope, second: CanonicalScope) -> bool:
    """Whether the two scopes give a name values that have nothing in common. It takes no account of memberships."""
    values = dict(first)
    return any(name in values and not overlap(name, values[name], value) for name, value in second - first)


def scope_text(scope: Mapping[str, str]) -> str:
    return "; ".join(f"{name}={value}" for name, value in scope.items()) or "everywhere"
