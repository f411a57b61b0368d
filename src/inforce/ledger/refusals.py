"""The writes that a server refused, without what they said."""

from collections.abc import Callable

from sqlalchemy import func, select

from inforce.core.access import Refusal
from inforce.ledger.batches import batched
from inforce.ledger.schema import micros, moment_of, refusal
from inforce.ledger.view import View

_KEPT = 10_000  # Of each actor, so that none can push out another's.
_refusals = refusal.c


def add_refusal(view: View, one: Refusal) -> None:
    own = (_refusals.namespace == view.namespace, _refusals.actor == one.actor)
    number = (view.connection.scalar(select(func.max(_refusals.number)).where(*own)) or 0) + 1
    row = {"actor": one.actor, "at": micros(one.at), "verb": one.verb, "target": one.target, "error": one.error}
    view.connection.execute(refusal.insert(), {"namespace": view.namespace, "number": number, **row})
    view.connection.execute(refusal.delete().where(*own, _refusals.number <= number - _KEPT))


def list_refusals(view: View) -> list[Refusal]:
    rows = select(_refusals.at, _refusals.actor, _refusals.verb, _refusals.target, _refusals.error).where(
        _refusals.namespace == view.namespace
    )
    ordered = view.connection.execute(rows.order_by(_refusals.at, _refusals.actor, _refusals.number))
    return [Refusal(moment_of(at), *rest) for at, *rest in ordered]


def forget_refusals(view: View, repeats: Callable[[str], bool]) -> None:
    """The targets that repeat what was erased."""
    named = (
        select(_refusals.target).where(_refusals.namespace == view.namespace, _refusals.target.is_not(None)).distinct()
    )
    for targets in batched(filter(repeats, view.connection.scalars(named).all())):
        blanked = refusal.update().where(_refusals.namespace == view.namespace, _refusals.target.in_(targets))
        view.connection.execute(blanked.values(target=None))
