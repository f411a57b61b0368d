"""Digests that stand for the key and scope of an erased record, so that it keeps its place without their words."""

from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from inforce.core.content import Slot
from inforce.core.entry import Entry
from inforce.core.scope import Where
from inforce.core.value import digest, encode

_MASK = "ERASED."  # No canonical key or scope has capitals.


def is_mask(text: str) -> bool:
    return text.startswith(_MASK)


def masked(text: str) -> str:
    return text if is_mask(text) else _MASK + digest(text)


def salted(plain: str, salt: bytes) -> str:
    """A digest of the same length, which no other memory would give."""
    return digest(salt + plain.encode())[: len(plain)]


def masked_where(where: Where) -> Where:
    return frozenset(pair if is_mask(pair[0]) else (masked(pair[0]), digest(encode(pair))) for pair in where)


def with_masks(where: Where) -> Where:
    """A scope that an erased record's can be compared with, whether that is masked or not."""
    return where | masked_where(where)


def unmasked(tombstones: Iterable[Entry], slots: Iterable[Slot]) -> Iterator[Entry]:
    """Those that get their key or scope back, because a new record brings the words into the memory again."""
    subjects, wheres = {}, {}
    for slot in slots:
        subjects[masked(slot.subject)] = slot.subject
        wheres[slot.subject, masked_where(slot.where)] = slot.where
    for entry in tombstones:
        subject = subjects.get(entry.subject or "", entry.subject)
        where = wheres.get((subject or "", entry.where), entry.where)
        if (subject, where) != (entry.subject, entry.where):
            yield replace(entry, subject=subject, where=where)
