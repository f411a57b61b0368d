"""The outbox of webhooks: notices of what waits for a person, queued for each receiver until they are delivered.

A delivered notice stays in the table, without a due time, so that it is not sent again.
"""

from collections.abc import Collection, Iterable
from datetime import datetime, timedelta
from typing import NamedTuple

import msgspec
from msgspec import Struct
from sqlalchemy import ColumnElement, select

from inforce.core.results import InboxItem
from inforce.core.value import digest, encode
from inforce.ledger.prepared_statements import batched
from inforce.ledger.schema import micros, moment_of, outbox
from inforce.ledger.view import View
from inforce.rules.diff_and_inbox import hint_restriction

_LONGEST_PAUSE = 300  # Seconds.

_c = outbox.c


class Notice(Struct, frozen=True):
    """The announcement of one item of the inbox.

    A notice holds no content of any record, so `erase` can ignore the outbox. The same item always gives the same `id`.
    """

    id: str
    kind: str
    records: tuple[str, ...]
    owner: str | None


def kind_of(item: InboxItem) -> str:
    """Returns the kind of notice for an item.

    An agent's open question counts as a doubt, because it too can make a ruling withhold its value.
    """
    return "doubt" if item.kind == "open_question" and hint_restriction(item.records[0]) else item.kind


def notice_of(item: InboxItem, namespace: str, policy_version: int) -> Notice:
    ids = tuple(sorted(record.id for record in item.records))
    return Notice(digest(encode((namespace, item.kind, ids or policy_version))), kind_of(item), ids, item.owner)


def retry_delay(failures: int) -> timedelta:
    return timedelta(seconds=min(2 ** min(failures, 20), _LONGEST_PAUSE))


_decode = msgspec.json.Decoder(Notice).decode


class QueuedNotice(NamedTuple):
    """A notice in the outbox, with when it was queued and how often its delivery was tried."""

    notice: Notice
    created: datetime
    attempts: int


def _for_receiver(view: View, receiver: str) -> tuple[ColumnElement[bool], ...]:
    return _c.namespace == view.namespace, _c.receiver == receiver


def add(view: View, receiver: str, notices: Iterable[Notice], now: datetime) -> None:
    shared = {
        "namespace": view.namespace,
        "receiver": receiver,
        "created": micros(now),
        "due": micros(now),
        "attempts": 0,
    }
    for batch in batched({**shared, "id": notice.id, "body": encode(notice)} for notice in notices):
        view.connection.execute(view.dialect.insert_unless_present(outbox), batch)


def forget_delivered(view: View, receiver: str, but: Collection[str]) -> None:
    """Deletes the receiver's delivered notices, except those whose ids are in `but`."""
    delivered = view.connection.scalars(select(_c.id).where(*_for_receiver(view, receiver), _c.due.is_(None))).all()
    for ids in batched(id for id in delivered if id not in but):
        view.connection.execute(outbox.delete().where(*_for_receiver(view, receiver), _c.id.in_(ids)))


def next_due(view: View, receiver: str, now: datetime) -> QueuedNotice | None:
    due = select(_c.body, _c.created, _c.attempts).where(*_for_receiver(view, receiver), _c.due <= micros(now))
    row = view.connection.execute(due.order_by(_c.due).limit(1)).first()
    return QueuedNotice(_decode(row.body), moment_of(row.created), row.attempts) if row else None


def reschedule(view: View, receiver: str, queued: QueuedNotice, due: datetime | None) -> None:
    """Counts an attempt at delivery, and sets the time of the next. A `due` of None marks the notice as delivered."""
    update = outbox.update().where(*_for_receiver(view, receiver), _c.id == queued.notice.id)
    view.connection.execute(update.values(due=due and micros(due), attempts=queued.attempts + 1))
