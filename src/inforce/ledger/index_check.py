"""Queries that read the rows that decide a ruling a second time, to detect a damaged index.

SQLite has no checksums, so a damaged index would silently hide rows. Each query here goes through a twin, which is a
duplicate of the index that the main query uses. A twin is a partial index whose condition no other query states, so the
planner never chooses it for the main query.
"""

from collections.abc import Collection
from functools import cache

from msgspec import DecodeError
from sqlalchemy import text

from inforce.ledger.entry_rows import LENGTHS
from inforce.ledger.prepared_statements import Prepared
from inforce.ledger.schema import OPEN, TWINS

_COVERS = "valid_to > :as_of AND valid_from <= :as_of"


def _select_through(index: str, past: bool) -> str:
    known = "known_to > :position AND known_from <= :position" if past else f"known_to = {OPEN}"
    return f"SELECT body FROM entry INDEXED BY {index} WHERE {TWINS[index]} AND namespace = :ns AND {known}"


@cache
def open_in_slot(past: bool) -> Prepared:
    """Returns the query for the entries of the parameter `slot` that are pending or cover `as_of`."""
    rows = f"{_select_through('entry_twin', past)} AND slot = :slot AND role ="
    claims = f"{rows} 'claim' AND {_COVERS}"
    if not past:  # One index search for each class of `LENGTHS`, as in the main query.
        lengths = ", ".join(map(str, enumerate(LENGTHS)))
        claims = claims.replace("FROM", f"FROM (VALUES {lengths}) CROSS JOIN")
        claims += " AND length = column1 AND valid_to <= :as_of + column2"
    return Prepared(text(f"{claims} UNION ALL {rows} 'constraint' AND {_COVERS} UNION ALL {rows} 'pending'"))


@cache
def elevations(past: bool) -> Prepared:
    return Prepared(
        text(f"{_select_through('entry_twin', past)} AND slot = :slot AND role = 'elevation' AND {_COVERS}")
    )


@cache
def memberships(past: bool) -> Prepared:
    return Prepared(
        text(f"{_select_through('entry_twin', past)} AND slot = :slot AND role = 'membership' AND valid_to > :since")
    )


@cache
def exceptions(past: bool, most: int) -> Prepared:
    matching = "shape = :shape AND pairs LIKE :pairs AND valid_from <= :as_of AND in_force_to > :as_of"
    latest = f"ORDER BY valid_from DESC, admitted DESC, id DESC LIMIT {most}"
    return Prepared(text(f"{_select_through('entry_shape_twin', past)} AND {matching} {latest}"))


@cache
def briefed(past: bool, claims: bool) -> Prepared:
    return Prepared(text(_select_through("entry_briefed_twin", past) + (" AND role = 'claim'" if claims else "")))


@cache
def count(past: bool) -> Prepared:
    return Prepared(text(_select_through("entry_twin", past).replace("body", "count(*)", 1)))


SHAPES = Prepared(
    text(
        f"SELECT names FROM shape INDEXED BY shape_twin WHERE {TWINS['shape_twin']} "
        "AND namespace = :ns AND subject = :subject"
    )
)


def require_same(first: Collection[object], second: Collection[tuple[object]]) -> None:
    """Raises `DecodeError` unless the twin query's rows (`second`) hold just the main query's values (`first`)."""
    if (first or second) and set(first) != {value for (value,) in second}:
        raise DecodeError("Two indexes differ.")
