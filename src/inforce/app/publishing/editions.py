"""What the ledger would publish, now or at an earlier position, and whether a stamp is from it."""

from datetime import datetime
from typing import NamedTuple

from inforce.app.copying import scratch_copy
from inforce.app.query import Judge
from inforce.app.session import Session
from inforce.core.edition import edition_of, last_turn
from inforce.core.imprint import Imprint
from inforce.core.publication import DiscrepancyKind
from inforce.core.question import Vantage
from inforce.ledger import chain
from inforce.ledger.copies import hash_at
from inforce.ledger.view import View
from inforce.present.published.files import bodies_of

STRANGERS = {
    DiscrepancyKind.FOREIGN: "was published from another memory or namespace",
    DiscrepancyKind.AHEAD: "was published from changes that this memory does not have, as after restoring a backup",
}


class Printing(NamedTuple):
    imprint: Imprint
    bodies: dict[str, str]
    now: datetime


def printing(session: Session, position: int | None = None, moment: datetime | None = None) -> Printing:
    with scratch_copy(session) as copy, copy.ledger.reading() as latest:
        view, now = latest if position is None else latest.at(position), moment or session.now(latest)
        rules, entries = copy.ledger.rules(view), view.everything()
        judge = Judge(view, Vantage(view.position, now, rules.policy, rules.version, view.find), rules.strays)
        edition = edition_of(entries, judge.vantage, lambda key, scope: judge.rule(key, scope, None, None))
        since = last_turn(entries, now, rules.policy)
        imprint = Imprint(view.position, hash_at(view, view.position), _memory(view), since)
    return Printing(imprint, bodies_of(edition), now)


def stranger(session: Session, imprint: Imprint) -> DiscrepancyKind | None:
    with session.ledger.reading() as view:
        if imprint.memory != _memory(view):
            return DiscrepancyKind.FOREIGN
        return None if imprint.hash == hash_at(view, imprint.position) else DiscrepancyKind.AHEAD


def erased_after(session: Session, position: int) -> bool:
    with session.ledger.reading() as view:
        return bool(chain.erased_ids(view.connection, view.namespace, position + 1))


def _memory(view: View) -> str:
    return hash_at(view, 0)[:16]
