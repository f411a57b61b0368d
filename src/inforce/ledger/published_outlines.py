"""Stores the outline of the text that was last published under each name. An outline holds no stored text."""

from collections.abc import Mapping

from sqlalchemy import select

from inforce.ledger.schema import outline
from inforce.ledger.view import View


def load(view: View) -> dict[str, bytes]:
    query = select(outline.c.name, outline.c.body).where(outline.c.namespace == view.namespace)
    return {row.name: row.body for row in view.connection.execute(query)}


def save(view: View, bodies: Mapping[str, bytes]) -> None:
    view.connection.execute(outline.delete().where(outline.c.namespace == view.namespace, outline.c.name.in_(bodies)))
    for name, body in bodies.items():
        view.connection.execute(outline.insert(), {"namespace": view.namespace, "name": name, "body": body})
