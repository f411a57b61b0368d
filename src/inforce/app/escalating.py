"""Finds what to announce. It reads the log, so it misses no write, whichever process made it and whenever."""

from inforce.app.query import judging
from inforce.app.review import waiting_among
from inforce.app.session import Session
from inforce.core.entry import Entry
from inforce.core.escalation import KINDS, Notice, kind_of, notice_of
from inforce.ledger import listing
from inforce.ledger.view import View

_KEYS_APART = 200  # Beyond that many records, reading all that is open is quicker.


def notices(session: Session, after: int | None) -> tuple[int, list[Notice]]:
    """With the ledger's position. With `after`, only about the keys that later transactions touched."""
    with judging(session) as judge:
        view = judge.view
        if after == view.position:
            return after, []
        touched = None if after is None else _touched(view, after)
        items = waiting_among(judge, view.open_at(judge.vantage.now) if touched is None else touched)
        found = [notice_of(item, view.namespace, view.head.policy_version) for item in items if kind_of(item) in KINDS]
        return view.position, found


def _touched(view: View, after: int) -> list[Entry] | None:
    transactions = listing.transactions(view.connection, view.namespace, after + 1)
    ids = {id for one in transactions for id in one.ids}
    if len(ids) > _KEYS_APART or after > view.position or any(one.verb.startswith("policy") for one in transactions):
        return None
    entries = {entry.id: entry for entry in view.entries(ids)}
    entries |= {entry.id: entry for entry in view.entries({id for one in entries.values() for id in one.supersedes})}
    for subject in {entry.subject for entry in entries.values() if entry.subject}:
        entries |= {entry.id: entry for entry in view.of_subject(subject)}
    return list(entries.values())
