"""An entry as a row: the columns by which the indexes find it, and its body."""

from collections.abc import Iterable
from decimal import Decimal
from enum import StrEnum, auto
from functools import lru_cache
from hashlib import blake2b
from typing import Any

import msgspec

from inforce.core import timeline
from inforce.core.entry import Entry
from inforce.core.scope import Where
from inforce.core.terms import Kind
from inforce.core.value import encode
from inforce.ledger.schema import OPEN, micros

ELEVATIONS = 0  # The slot that all elevations share.

decode_entry = msgspec.json.Decoder(Entry, float_hook=Decimal).decode


class Role(StrEnum):
    """The first three are the kinds of admitted record."""

    CLAIM = auto()
    CONSTRAINT = auto()
    ELEVATION = auto()
    PENDING = auto()
    REJECTED = auto()
    ERASED_CLAIM = auto()  # It no longer answers, and still displaces.
    GONE = auto()


_ROLES_OF_KINDS = {kind: Role(kind) for kind in Kind}


def _number(parts: object) -> int:
    # A collision would cost only a wasted row: the core compares keys and scopes in full.
    return int.from_bytes(blake2b(encode(parts), digest_size=8).digest(), signed=True)


def slot_number(subject: str | None, where: Where) -> int:
    return _number((subject, sorted(where)))


def shape_number(subject: str | None, names: Iterable[str]) -> int:
    return _number((subject, sorted(names)))


@lru_cache(maxsize=1024)
def pair_tokens(where: Where) -> tuple[str, ...]:
    return tuple(":" + blake2b(encode(pair), digest_size=6).hexdigest() for pair in sorted(where))


def _role(entry: Entry) -> Role:
    if entry.gone:
        return Role.ERASED_CLAIM if entry.counts and entry.is_claim else Role.GONE
    if entry.admitted is None:
        return Role.REJECTED if entry.rejection else Role.PENDING
    return _ROLES_OF_KINDS[entry.kind]


def row_of(entry: Entry, namespace: str, position: int) -> dict[str, Any]:
    start, admitted, id = entry.recency
    role, where = _role(entry), entry.where
    return {
        "namespace": namespace,
        "id": id,
        "known_from": position,
        "known_to": OPEN,
        "slot": ELEVATIONS if role is Role.ELEVATION else slot_number(entry.subject, where),
        "shape": shape_number(entry.subject, (name for name, _ in where)) if where else None,
        "pairs": "".join(pair_tokens(where)),
        "role": str(role),
        "valid_from": micros(start),
        "valid_to": micros(timeline.reach(entry)),
        "admitted": admitted,
        "in_force_to": micros(entry.end if entry.takes_effect else start),
        "hint": entry.hint,
        "body": encode(entry),
    }
