"""The lines of an export: a header, then each transaction followed by its events."""

from collections.abc import Iterable, Iterator
from datetime import datetime
from typing import Annotated

from msgspec import Meta, Raw, Struct

from inforce.core.value import encode
from inforce.ledger.chain import Block

FORMAT = "inforce"
VERSION = 1  # To be raised whenever a release writes an event or a field that the one before would misread.

_Count = Annotated[int, Meta(ge=1, lt=2**62)]
_Hash = Annotated[str, Meta(pattern=r"\A[0-9a-f]{64}\Z")]
_Salt = Annotated[str, Meta(pattern=r"\A[0-9a-f]{32}\Z")]


class Label(Struct, frozen=True):
    """What the first line has in every version."""

    format: str
    version: _Count


class Header(Label, frozen=True, forbid_unknown_fields=True):
    """Says how the file ends, so that one that was cut short is noticed."""

    position: int
    events: _Count
    hash: _Hash


class TransactionLine(Struct, frozen=True, forbid_unknown_fields=True):
    position: int
    recorded: Annotated[datetime, Meta(tz=True)]
    actor: str
    verb: str
    events: _Count
    hash: _Hash


class EventLine(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True, kw_only=True):
    """`event` is the log's own bytes, on which the hashes depend. A remnant has a `seal` in place of the `salt`."""

    event: Raw
    salt: _Salt | None = None
    seal: _Hash | None = None
    digest: _Hash


def lines_of(header: Header, blocks: Iterable[Block]) -> Iterator[bytes]:
    yield encode(header) + b"\n"
    for block in blocks:
        yield encode(TransactionLine(*block.stamp, block.verb, len(block.logged), block.hash.hex())) + b"\n"
        for one in block.logged:
            salt, seal = (None, one.salt.hex()) if one.is_remnant else (one.salt.hex(), None)
            yield encode(EventLine(event=Raw(one.body), salt=salt, seal=seal, digest=one.digest.hex())) + b"\n"
