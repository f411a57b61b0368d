"""Scopes, which say where a record applies. A canonical scope is a set of pairs, so "contained in" is `<=`."""

import re
from collections.abc import Mapping
from decimal import Decimal
from itertools import product
from typing import TypeAlias

from inforce.core.input_limits import KEY_CHARACTERS, SCOPE_NAMES, excerpt, validate_name
from inforce.core.names import fold

CanonicalScope: TypeAlias = frozenset[tuple[str, str]]
EVERYWHERE: CanonicalScope = frozenset()
# Maps a scope name and its declared value to the stored values that the policy has since made aliases of that value.
AliasedValues: TypeAlias = Mapping[tuple[str, str], tuple[str, ...]]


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
        value = _validate_part(f"has a value for {name!r} that", raw_value)
        if fold(scope.setdefault(name, value)) != fold(value):
            raise ValueError(f"gives {name!r} two values; a scope has one value a name")
    return scope


def _validate_part(error_prefix: str, raw: object) -> str:
    try:
        return validate_name(str(raw) if isinstance(raw, bool | float | Decimal) else raw, KEY_CHARACTERS)
    except ValueError as fault:
        raise ValueError(f"{error_prefix} {fault}") from None


def canonical_scope(scope: Mapping[str, str]) -> CanonicalScope:
    return frozenset([(name, fold(value)) for name, value in scope.items()]) if scope else EVERYWHERE


def scope_spellings(where: CanonicalScope, aliased_values: AliasedValues) -> list[CanonicalScope]:
    """The scope itself, then each variant with aliased values under which older records may be stored."""
    if not aliased_values:
        return [where]
    choices = ([pair, *((pair[0], alias) for alias in aliased_values.get(pair, ()))] for pair in where)
    return [frozenset(pairs) for pairs in product(*choices)]


def scopes_contradict(first: CanonicalScope, second: CanonicalScope) -> bool:
    """Whether the two scopes give different values to the same name."""
    both = first | second
    return len(both) > len({name for name, _ in both})


def scope_text(scope: Mapping[str, str]) -> str:
    return "; ".join(f"{name}={value}" for name, value in scope.items()) or "everywhere"
