"""Second readings of what decides a ruling. SQLite has no checksums, so a damaged index would hide rows in silence.

Each goes through an index that no other query can use, since its condition is written nowhere else.
"""

from collections.abc import Collection
from functools import cache

from msgspec import DecodeError
from sqlalchemy import text

from inforce.ledger.rows import LENGTHS
from inforce.ledger.schema import OPEN, TWINS
from inforce.ledger.statements import Prepared

_COVERS = "valid_to > :as_of AND valid_from <= :as_of"


def _rows(index: str, past: bool) -> str:
    known = "known_to > :position AND known_from <= :position" if past else f"known_to = {OPEN}"
    return f"SELECT body FROM entry INDEXED BY {index} WHERE {TWINS[index]} AND namespace = :ns AND {known}"


@cache
def open_in_slot(past: bool) -> Prepared:
    """What is pending in the `slot`, or covers `as_of`."""
    rows = f"{_rows('entry_twin', past)} AND slot = :slot AND role ="
    claims = f"{rows} 'claim' AND {_COVERS}"
    if not past:  # One search for each length, as in `candidates`.
        lengths = ", ".join(map(str, enumerate(LENGTHS)))
        claims = claims.replace("FROM", f"FROM (VALUES {lengths}) CROSS JOIN")
        claims += " AND length = column1 AND valid_to <= :as_of + column2"
    return Prepared(text(f"{claims} UNION ALL {rows} 'constraint' AND {_COVERS} UNION ALL {rows} 'pending'"))


@cache
def elevations(past: bool) -> Prepared:
    return Prepared(text(f"{_rows('entry_twin', past)} AND slot = :slot AND role = 'elevation' AND {_COVERS}"))


@cache
def exceptions(past: bool, most: int) -> Prepared:
    found = "shape = :shape AND pairs LIKE :pairs AND valid_from <= :as_of AND in_force_to > :as_of"
    latest = f"ORDER BY valid_from DESC, admitted DESC, id DESC LIMIT {most}"
    return Prepared(text(f"{_rows('entry_shape_twin', past)} AND {found} {latest}"))


@cache
def briefed(past: bool, claims: bool) -> Prepared:
    return Prepared(text(_rows("entry_briefed_twin", past) + (" AND role = 'claim'" if claims else "")))


SHAPES = Prepared(
    text(
        f"SELECT names FROM shape INDEXED BY shape_twin WHERE {TWINS['shape_twin']} "
        "AND namespace = :ns AND subject = :subject"
    )
)


def require_same(first: Collection[object], second: Collection[tuple[object]]) -> None:
    if (first or second) and set(first) != {one for (one,) in second}:
        raise DecodeError("Two indexes differ.")
