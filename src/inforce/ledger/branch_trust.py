"""The git branches that a person trusts. They belong to this machine's clones, so they are no part of the log."""

from typing import NamedTuple

from sqlalchemy import ColumnElement, select

from inforce.ledger.schema import trusted_branch
from inforce.ledger.view import View


class BranchTrust(NamedTuple):
    """A person's trust in one branch at one URL."""

    remote: str
    url: str
    branch: str
    actor: str
    admitted: str = ""  # The last commit that was read.


def _row_of(view: View, repository: str) -> ColumnElement[bool]:
    return (trusted_branch.c.namespace == view.namespace) & (trusted_branch.c.repository == repository)


def find(view: View, repository: str) -> BranchTrust | None:
    columns = (trusted_branch.c[name] for name in BranchTrust._fields)
    row = view.connection.execute(select(*columns).where(_row_of(view, repository))).first()
    return BranchTrust(*row) if row else None


def save(view: View, repository: str, trust: BranchTrust | None) -> None:
    view.connection.execute(trusted_branch.delete().where(_row_of(view, repository)))
    if trust:
        row = {"namespace": view.namespace, "repository": repository, **trust._asdict()}
        view.connection.execute(trusted_branch.insert(), row)
