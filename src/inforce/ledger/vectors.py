"""The stored vectors of passages. Number 0 holds the signature of the embedder that made the others."""

from collections.abc import Mapping

from sqlalchemy import bindparam, select

from inforce.ledger import passages
from inforce.ledger.prepared import Prepared
from inforce.ledger.schema import vector
from inforce.ledger.view import View

_c = vector.c
_BETWEEN = Prepared(
    select(_c.number, _c.bytes).where(
        _c.namespace == bindparam("ns"), _c.number > bindparam("after"), _c.number <= bindparam("last")
    )
)


def between(view: View, after: int, last: int) -> dict[int, bytes]:
    return dict(_BETWEEN.rows(view.connection, {"ns": view.namespace, "after": after, "last": last}))


def signature(view: View) -> bytes | None:
    return between(view, -1, 0).get(0)


def start_anew(view: View, signature: bytes) -> None:
    view.connection.execute(vector.delete().where(_c.namespace == view.namespace))
    view.connection.execute(vector.insert(), {"namespace": view.namespace, "number": 0, "bytes": signature})


def add(view: View, vectors: Mapping[int, bytes]) -> None:
    """A record may have been erased while its passages were being embedded."""
    standing = [one.number for one in passages.numbered(view, vectors)]
    if rows := [{"namespace": view.namespace, "number": number, "bytes": vectors[number]} for number in standing]:
        view.connection.execute(view.dialect.insert_unless_present(vector), rows)
