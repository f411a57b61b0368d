"""Rehearses a write without making it, and sums up one that was made, with whether it can still be undone."""

from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple, TypeVar

from inforce.core.enums import Status
from inforce.core.errors import InforceError
from inforce.core.events import Added, Approved, Event, Rejected, Retired, Retracted, Voted
from inforce.features.review.edits import undo
from inforce.ledger import log
from inforce.ledger.view import View
from inforce.rules.unit_of_work import UnitOfWork
from inforce.service.session import Session

_Seen = TypeVar("_Seen")
Act = Callable[[Session], object]
_OUTCOMES = {Approved: "approved", Rejected: "rejected", Retired: "ended", Retracted: "withdrawn", Voted: "voted"}


class CalledOff(Exception):
    """Raised by a confirm hook, so that nothing is written."""


class Receipt(NamedTuple):
    """What one of the actor's writes did. `counts` has how many records were approved, rejected and so on."""

    position: int
    is_undoing: bool
    counts: dict[str, int]
    can_undo: bool


def rehearse(session: Session, act: Act, look: Callable[[View, UnitOfWork], _Seen]) -> _Seen | None:
    """Runs a write up to its commit, and returns what `look` makes of it, or None if it has nothing to write."""
    seen = []

    def hook(view: View, work: UnitOfWork) -> None:
        seen.append(look(view, work))
        raise CalledOff

    with suppress(CalledOff):
        act(replace(session, confirm_hook=hook, rehearses=True))
    return next(iter(seen), None)


def would_work(session: Session, act: Act) -> bool:
    try:
        return bool(rehearse(session, act, lambda *_: True))
    except InforceError:
        return False


def receipt_for(session: Session, position: int) -> Receipt | None:
    """None unless the actor made that write."""
    with session.ledger.reading() as view:
        if not 0 < position <= view.head.position or view.stamp(position).actor != session.actor:
            return None
        block = log.checked_block(view.connection, view.namespace, position)
        events = block.events
    outcomes = {log.record_of(event): outcome for event in events if (outcome := _outcome(event, session.actor))}
    is_undoing = block.verb == "revert"
    can_undo = not is_undoing and would_work(session, lambda trial: undo(trial, position))
    return Receipt(position, is_undoing, Counter(outcomes.values()), can_undo)


def _outcome(event: Event, actor: str) -> str | None:
    if isinstance(event, Added):
        return ("voted" if event.voters else "proposed") if event.status is Status.PENDING else "recorded"
    return None if isinstance(event, Voted) and actor not in event.voters else _OUTCOMES.get(type(event))
