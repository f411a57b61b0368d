"""The sets of scope names that each key has been used with."""

from collections.abc import Iterable
from functools import lru_cache

from sqlalchemy import bindparam, select

from inforce.core.entry import Entry
from inforce.core.masks import masked
from inforce.core.scope import Where
from inforce.core.value import digest, encode
from inforce.ledger.prepared import Inserter, Lookup
from inforce.ledger.schema import shape
from inforce.ledger.view import View

_ADD = Inserter(shape)
_SHAPES = select(shape.c.subject, shape.c.names).where(shape.c.namespace == bindparam("ns"))
_SHAPES_OF = Lookup(lambda subjects: _SHAPES.where(shape.c.subject.in_(subjects)))


def index_names(view: View, entries: Iterable[Entry]) -> None:
    wanted = {(one.subject, _names_in(one.where)) for one in entries if one.subject}
    present = set(_SHAPES_OF.rows(view.connection, {subject for subject, _ in wanted}, {"ns": view.namespace}))
    _ADD.insert(
        view.connection, ((view.namespace, key, digest(names), names) for key, names in sorted(wanted - present))
    )


def forget_names(view: View, subject: str) -> None:
    own = shape.c.subject.in_([subject, masked(subject)])
    view.connection.execute(shape.delete().where(shape.c.namespace == view.namespace, own))


@lru_cache(maxsize=1024)
def _names_in(where: Where) -> str:
    return encode(sorted(name for name, _ in where)).decode()
