"""Finds which of the features that cost a ruling a look-up a namespace has ever used."""

from functools import cache

from sqlalchemy import text

from inforce.core.names import MEMBERSHIPS
from inforce.ledger.prepared_statements import Prepared
from inforce.ledger.schema import TWINS
from inforce.ledger.view import Features, View

_OF_MEMBERSHIPS = f"AND subject > '{MEMBERSHIPS}' AND subject < '{MEMBERSHIPS.strip()}!'"


def find_features(view: View) -> Features:
    """Where a table has a twin index, a row in either counts."""

    def has_rows(table: str, condition: str = "") -> bool:
        has_twin = view.dialect.has_twins and f"{table}_twin" in TWINS
        queries = (_any_row(table, condition, through_twin) for through_twin in {False, has_twin})
        return any(query.rows(view.connection, {"ns": view.namespace}) for query in queries)

    return Features(has_rows("shape", _OF_MEMBERSHIPS), has_rows("scope_set"), has_rows("key_name"))


@cache
def _any_row(table: str, condition: str, through_twin: bool) -> Prepared:
    twin = f"{table}_twin"
    source = f"{table} INDEXED BY {twin} WHERE {TWINS[twin]} AND" if through_twin else f"{table} WHERE"
    return Prepared(text(f"SELECT 1 FROM {source} namespace = :ns {condition} LIMIT 1"))
