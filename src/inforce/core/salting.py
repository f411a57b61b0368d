"""The digests by which a memory knows a row or an entry again. They outlive an erasure, so each memory has its own.

What a memory already holds under the plain digest, as 0.1.0 wrote it, keeps that: the chain covers its id.
"""

from collections.abc import Container, Iterable, Sequence

from msgspec.structs import replace

from inforce.core.draft import Draft
from inforce.core.importing import Row, Unreadable
from inforce.core.masks import salted
from inforce.core.pairing import Item


def salted_rows(rows: Sequence[Row | Unreadable], draft: Draft, salt: bytes) -> list[Row | Unreadable]:
    held = _held((row for row in rows if isinstance(row, Row)), draft)
    return [_salted_row(row, held, salt) if isinstance(row, Row) else row for row in rows]


def salted_items(items: Sequence[Item], marks: Container[str], draft: Draft, salt: bytes) -> list[Item]:
    """`marks` are those of the records that the items will be held against."""
    held = _held((item.row for item in items), draft)
    return [
        replace(
            item,
            row=_salted_row(item.row, held, salt),
            mirror=mirror if mirror.mark in marks else replace(mirror, mark=salted(mirror.mark, salt)),
        )
        for item in items
        for mirror in [item.mirror]
    ]


def _held(rows: Iterable[Row], draft: Draft) -> set[str]:
    return {entry.id for entry in draft.stored.entries({row.content.id for row in rows if not row.named})}


def _salted_row(row: Row, held: Container[str], salt: bytes) -> Row:
    if row.named or row.content.id in held:
        return row
    return replace(row, content=replace(row.content, id=salted(row.content.id, salt)))
