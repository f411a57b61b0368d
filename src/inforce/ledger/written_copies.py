"""The files and folders to which a namespace's content has been written out, and the outlines of publications.

Recording a copy does not move the ledger's position.
"""

import os
from collections.abc import Mapping
from datetime import datetime
from enum import StrEnum, auto
from pathlib import Path
from typing import NamedTuple

from sqlalchemy import select

from inforce.ledger import log
from inforce.ledger.schema import copy, micros, moment_of, outline
from inforce.ledger.view import View


class CopyKind(StrEnum):
    """The ways in which content leaves the memory."""

    PUBLICATION = auto()  # A folder.
    BLOCK = auto()  # A published block within a user's file.
    BACKUP = auto()
    EXPORT = auto()
    SCENARIO = auto()  # The scenario file that `report` writes.


class WrittenCopy(NamedTuple):
    """One copy of the content outside the memory. `at` is when this position was first written to this path."""

    kind: CopyKind
    path: Path
    position: int
    at: datetime


def record_copy(view: View, written: WrittenCopy) -> None:
    place = {"namespace": view.namespace, "kind": written.kind.value, "path": os.fsencode(written.path.resolve())}
    row = {**place, "position": written.position, "written": micros(written.at)}
    view.connection.execute(view.dialect.insert_unless_present(copy), row)


def list_copies(view: View, *kinds: CopyKind) -> list[WrittenCopy]:
    """Returns the copies of these kinds, ordered by position."""
    wanted = select(copy).where(copy.c.namespace == view.namespace, copy.c.kind.in_([kind.value for kind in kinds]))
    rows = view.connection.execute(wanted.order_by(copy.c.position, copy.c.path))
    return [
        WrittenCopy(CopyKind(row.kind), Path(os.fsdecode(row.path)), row.position, moment_of(row.written))
        for row in rows
    ]


def stored_outlines(view: View) -> dict[str, bytes]:
    """Returns the outline of the text that was last published under each name."""
    query = select(outline.c.name, outline.c.body).where(outline.c.namespace == view.namespace)
    return {row.name: row.body for row in view.connection.execute(query)}


def store_outlines(view: View, bodies: Mapping[str, bytes]) -> None:
    view.connection.execute(outline.delete().where(outline.c.namespace == view.namespace, outline.c.name.in_(bodies)))
    for name, body in bodies.items():
        view.connection.execute(outline.insert(), {"namespace": view.namespace, "name": name, "body": body})


def memory_id(view: View) -> str:
    """Returns the id by which a stamp names the namespace that it was published from."""
    return hash_at(view, 0)[:16]


def hash_at(view: View, position: int) -> str:
    """Returns the log's hash at a position in hexadecimal, as stamps have it, or "" if there is no such position."""
    return (log.hash_at(view.connection, view.namespace, position) or b"").hex()
