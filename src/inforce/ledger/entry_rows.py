"""Encodes an entry as a row of the `entry` table: the columns by which the indexes find it, and its body.

Each projected body ends in a checksum, because SQLite has none and would hand over an overwritten byte.
"""

from bisect import bisect_left
from collections.abc import Iterable
from datetime import datetime
from decimal import Decimal
from enum import StrEnum, auto
from functools import lru_cache
from hashlib import blake2b
from zlib import crc32

import msgspec
from msgspec import DecodeError

from inforce.core.entry import Entry
from inforce.core.enums import Kind
from inforce.core.events import Event
from inforce.core.names import MEMBERSHIPS, index_bucket_of, is_membership_subject
from inforce.core.scope import CanonicalScope, has_sets
from inforce.core.value import encode
from inforce.ledger.log import decode_event
from inforce.ledger.schema import OPEN, micros
from inforce.rules import displacement
from inforce.rules.brief import is_briefed

ELEVATIONS = 0  # The slot that all elevations share.
# Each entry is classed by the least of these durations, in microseconds, that its period of validity fits into. An
# entry that covers a moment ends at most that long after the moment. This bounds the index scan, so a ruling on a past
# day does not read all the later versions of its key.
LENGTHS = (2**16, 2**24, 2**32, 2**40, 2**48, 2**60)

_decode = msgspec.json.Decoder(Entry, float_hook=Decimal).decode


def with_checksum(body: bytes) -> bytes:
    return b"%b%08x" % (body, crc32(body))


def strip_checksum(stored: bytes) -> bytes:
    """Returns a stored body without its checksum, or raises `DecodeError` if the checksum is wrong."""
    if not isinstance(stored, bytes) or stored[-8:] != b"%08x" % crc32(body := stored[:-8]):
        raise DecodeError("It fails its checksum.")
    return body


def unchecked(stored: bytes) -> bytes:
    """Returns a stored body without its checksum, for a caller that checks it before it relies on it."""
    if not isinstance(stored, bytes):
        raise DecodeError("It is no body.")
    return stored[:-8]


def decode_entry(body: bytes) -> Entry:
    return _decode(strip_checksum(body))


def decode_policy(body: bytes) -> Event:
    return decode_event(strip_checksum(body))


class RowRole(StrEnum):
    """The part that an entry plays in a ruling, as an indexed column.

    The first four are the kinds of admitted record.
    """

    CLAIM = auto()
    CONSTRAINT = auto()
    ELEVATION = auto()
    MEMBERSHIP = auto()
    PENDING = auto()
    REJECTED = auto()
    ERASED_CLAIM = auto()  # An erased claim is never the answer, but still displaces earlier claims.
    GONE = auto()  # Any other erased or retracted record.


_ROLES_OF_KINDS = {kind: RowRole(kind) for kind in Kind}


def _index_number(subject: str | None, scope: object) -> int:
    subject = MEMBERSHIPS if is_membership_subject(subject) else subject  # One look-up finds all of a member's.
    # A collision would cost only a wasted row: the core compares keys and scopes in full.
    within = int.from_bytes(blake2b(encode((subject, scope)), digest_size=8).digest()) >> 20
    return (index_bucket_of(subject or "") << 44 | within) - 2**63


def slot_number(subject: str | None, where: CanonicalScope) -> int:
    """Returns the number under which the entries of one key in one scope are indexed."""
    return _index_number(subject, sorted(where))


def slot_numbers(subject: str) -> tuple[int, int]:
    """Returns the least and the greatest number that a slot of the key can have."""
    least = (index_bucket_of(subject) << 44) - 2**63
    return least, least + 2**44 - 1


def shape_number(subject: str | None, names: Iterable[str]) -> int:
    """Returns the number under which the entries of one key with these scope names are indexed."""
    return _index_number(subject, sorted(names))


@lru_cache(maxsize=1024)
def pair_tokens(where: CanonicalScope) -> tuple[str, ...]:
    """Returns a short digest of each name and value of a scope, for the column `pairs`."""
    return tuple(":" + blake2b(encode(pair), digest_size=6).hexdigest() for pair in sorted(where))


def _tokens_of(entry: Entry) -> tuple[str, ...]:
    """The tokens of the scope, and then of the values in its lists and of a membership's group."""
    if not (entry.within or has_sets(entry.where)):
        return pair_tokens(entry.where)
    others = entry.named_pairs - entry.where
    return pair_tokens(entry.where) + pair_tokens(others)


def _role(entry: Entry) -> RowRole:
    if entry.gone:
        return RowRole.ERASED_CLAIM if entry.counts and (entry.is_claim or entry.is_membership) else RowRole.GONE
    if entry.admitted is None:
        return RowRole.REJECTED if entry.rejection else RowRole.PENDING
    return _ROLES_OF_KINDS[entry.kind]


def is_open(entry: Entry, moment: datetime) -> bool:
    """Returns whether the entry's row is pending, or is admitted and covers the moment."""
    return entry.start <= moment < displacement.last_affected_at(entry) if entry.live else entry.pending


def row_of(entry: Entry, namespace: str, known_from: int, known_to: int = OPEN) -> tuple[object, ...]:
    """Returns the entry's row, in the order of the table's columns."""
    start, admitted, id = entry.recency
    role, where, reach = _role(entry), entry.where, displacement.last_affected_at(entry)
    slot = ELEVATIONS if role is RowRole.ELEVATION else slot_number(entry.subject, where)
    shape = shape_number(entry.subject, [name for name, _ in where]) if where else None
    valid_from, valid_to = micros(start), micros(reach)
    in_force_to = valid_from if not entry.takes_effect else valid_to if entry.end is reach else micros(entry.end)
    times = valid_from, valid_to, bisect_left(LENGTHS, valid_to - valid_from), in_force_to
    found_by = (slot, shape, "".join(_tokens_of(entry)), str(role), *times, admitted)
    briefed = is_briefed(entry) or entry.is_secret
    body = with_checksum(encode(entry))
    return namespace, id, known_from, known_to, *found_by, entry.hint, briefed, body, entry.position
