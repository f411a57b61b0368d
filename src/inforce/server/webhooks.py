"""Finds the notices to announce, and sends each from the outbox at least once, signed as Standard Webhooks.

The notices are derived from the log, so no write is missed, whichever process made it and whenever.
"""

import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from email.utils import parsedate_to_datetime
from functools import partial
from typing import NamedTuple
from urllib.parse import urlencode, urlsplit

import httpx2
import msgspec
import standardwebhooks

from inforce.core.entry import Entry
from inforce.core.errors import InforceError
from inforce.core.names import is_agent
from inforce.core.results import InboxItem
from inforce.core.value import digest, encode
from inforce.ledger import transaction_list, webhook_outbox
from inforce.ledger.view import View
from inforce.ledger.webhook_outbox import Notice, QueuedNotice, kind_of, notice_of, retry_delay
from inforce.server.auth import Authenticator, log
from inforce.server.settings import EVENTS, Webhook
from inforce.service.diff_and_inbox import inbox_items_among
from inforce.service.key_resolver import open_resolver
from inforce.service.session import Session

_MAX_TOUCHED_RECORDS = 200  # Beyond that many records, reading all that is open is quicker.
_MAX_PARTS = 100  # So many proposals of a change are named, since a receiver may refuse a large body.

_ACTOR = "system:webhooks"
_POLL = 0.5  # Seconds, as are the next two.
_FULL_SCAN_INTERVAL = 600  # A conflict can also begin without a write, when a record's start date passes.
_TIMEOUT = 10
_LEASE = timedelta(seconds=3 * _TIMEOUT)  # No other process takes a notice meanwhile.
_LONGEST_WAIT = 86_400  # Seconds that a receiver may ask for.


def find_notices(session: Session, after: int | None) -> tuple[int, list[Notice]]:
    """Return the ledger's position and the notices that are due.

    If `after` is a position, only the subjects that were written after it are examined.
    """
    with open_resolver(session) as resolver:
        view = resolver.view
        if after == view.position:
            return after, []
        touched = None if after is None else _touched_entries(view, after)
        items = inbox_items_among(resolver, touched)
        return view.position, [_build_notice(view, item) for item in items if _is_announced(item)]


def _is_announced(item: InboxItem) -> bool:
    if item.kind == "source_changed":  # Agents write many summaries, and nobody has vouched for those.
        return bool(item.records[0].approved_at) or not is_agent(item.records[0].author)
    return kind_of(item) in EVENTS


def _build_notice(view: View, item: InboxItem) -> Notice:
    """A change is known by its first proposal, so that it is not announced again as it grows."""
    if item.kind != "change":
        return notice_of(item, view.namespace, view.head.policy_version)
    notice = notice_of(replace(item, records=item.records[:1]), view.namespace, view.head.policy_version)
    return msgspec.structs.replace(notice, records=tuple(record.id for record in item.records[:_MAX_PARTS]))


def _wants(hook: Webhook, notice: Notice) -> bool:
    """A receiver of proposals also gets changes, or it would never hear of the proposals in them."""
    return notice.kind in hook.events or (notice.kind == "change" and "proposal" in hook.events)


def _touched_entries(view: View, after: int) -> list[Entry] | None:
    """The entries on the subjects written after a position, or None if it is better to read all."""
    transactions = transaction_list.transactions(view, after + 1, view.head.position)
    ids = {id for transaction in transactions for id in transaction.ids}
    if (
        len(ids) > _MAX_TOUCHED_RECORDS
        or after > view.position
        or any(transaction.verb.startswith("policy") for transaction in transactions)
    ):
        return None
    entries = {entry.id: entry for entry in view.entries(ids)}
    entries |= {
        entry.id: entry for entry in view.entries({id for entry in entries.values() for id in entry.supersedes})
    }
    for subject in {entry.subject for entry in entries.values() if entry.subject}:
        entries |= {entry.id: entry for entry in view.of_subject(subject)}
    # A change and a membership reach beyond their own subjects.
    reaches_further = any(entry.is_membership or (entry.pending and entry.change) for entry in entries.values())
    return None if reaches_further else list(entries.values())


class _DeliveryFailure(NamedTuple):
    """Why a notice was not delivered, and how long its receiver asks to be left alone."""

    cause: str
    wait: timedelta = timedelta()
    is_gone: bool = False


@contextmanager
def running_webhooks(authenticator: Authenticator) -> Iterator[None]:
    """Send webhooks while the block runs. Each receiver has a thread, so that a slow one delays no other."""
    hooks, stop = authenticator.settings.webhooks, threading.Event()
    deliveries = [partial(_deliver, authenticator, hook, stop) for hook in hooks]
    jobs = [_NoticeCollector(authenticator).collect, *deliveries] if hooks else []
    threads = [threading.Thread(target=_repeat, args=(authenticator, job, stop), daemon=True) for job in jobs]
    for thread in threads:
        thread.start()
    try:
        yield
    finally:
        stop.set()
        for thread in threads:
            thread.join(_TIMEOUT)


def _repeat(authenticator: Authenticator, job: Callable[[Session], None], stop: threading.Event) -> None:
    failures = 0
    while not stop.is_set():
        try:
            for namespace in authenticator.namespaces():
                job(authenticator.session(namespace, _ACTOR))
            failures = 0
        except Exception as error:  # noqa: BLE001 - the thread must outlive any fault, or nothing is announced again.
            log.error("Webhooks are held up. %s", error, exc_info=not isinstance(error, InforceError))
            failures += 1
        stop.wait(min(_POLL * 2 ** min(failures, 6), 30))


def _hooks_for(authenticator: Authenticator, session: Session) -> list[Webhook]:
    return [hook for hook in authenticator.settings.webhooks if hook.namespace in (None, session.ledger.namespace)]


def _receiver_id(hook: Webhook) -> str:
    """A digest of the webhook's URL, which may hold a secret."""
    return digest(hook.url)


class _NoticeCollector:
    """Adds new notices to the outbox, and remembers how far it has read each namespace's log."""

    def __init__(self, authenticator: Authenticator) -> None:
        self._authenticator = authenticator
        self._read_to: dict[str, int] = {}
        self._last_full_scan: dict[str, float] = {}

    def collect(self, session: Session) -> None:
        namespace = session.ledger.namespace
        if not (hooks := _hooks_for(self._authenticator, session)):
            return
        last_scan = self._last_full_scan.get(namespace)
        is_full_scan = last_scan is None or time.monotonic() - last_scan > _FULL_SCAN_INTERVAL
        position, due_notices = find_notices(
            replace(session, sees_all=True), None if is_full_scan else self._read_to[namespace]
        )
        if due_notices or is_full_scan:
            with session.ledger.writing() as view:
                for hook in hooks:
                    webhook_outbox.add(
                        view,
                        _receiver_id(hook),
                        (notice for notice in due_notices if _wants(hook, notice)),
                        session.time(),
                    )
                    if is_full_scan and view.position == position:
                        webhook_outbox.forget_delivered(
                            view, _receiver_id(hook), but={notice.id for notice in due_notices}
                        )
        self._read_to[namespace] = position
        if is_full_scan:
            self._last_full_scan[namespace] = time.monotonic()


def _deliver(authenticator: Authenticator, hook: Webhook, stop: threading.Event, session: Session) -> None:
    receiver, ledger = _receiver_id(hook), session.ledger
    while hook in _hooks_for(authenticator, session) and not stop.is_set():
        with ledger.reading() as view:
            if not webhook_outbox.next_due(view, receiver, session.time()):
                return
        with ledger.writing() as view:
            if not (queued := webhook_outbox.next_due(view, receiver, session.time())):
                return
            webhook_outbox.reschedule(view, receiver, queued, session.time() + _LEASE)
            body = _build_body(view, queued, authenticator.settings.public_url)
        failure = _send(hook, queued.notice.id, body, session)
        due = session.time() + max(retry_delay(queued.attempts), failure.wait) if failure else None
        with ledger.writing() as view:
            webhook_outbox.reschedule(view, receiver, queued, due)
        if failure:
            host = urlsplit(hook.url).hostname
            if failure.is_gone:
                log.error("The webhook at %s is gone (410), and gets nothing until a restart. Correct its URL.", host)
            else:
                log.warning("A webhook to %s failed (%s), and will be sent again.", host, failure.cause)
            # Each receiver has its own thread, so this wait delays only this receiver's notices.
            stop.wait(None if failure.is_gone else failure.wait.total_seconds())
            return


def _build_body(view: View, queued: QueuedNotice, public_url: str | None) -> bytes:
    """Build a webhook's body.

    It has keys and ids but no values or texts, because the readers of a team's channel may not be allowed to see those.
    """
    notice = queued.notice
    first = next(iter(view.entries(notice.records[:1])), None)
    change = first.change if first and notice.kind == "change" else None
    key = first.key if first and notice.kind != "change" else None
    data = {"namespace": view.namespace, "owner": notice.owner, "key": key, "records": notice.records}
    if notice.kind == "change":
        data["change"] = change
    link = public_url and public_url + _review_path(notice, change)
    return encode({"type": notice.kind, "timestamp": queued.created, "data": {**data, "url": link}})


def _review_path(notice: Notice, change: str | None) -> str:
    if change:
        return f"/change?{urlencode({'name': change})}"
    page = notice.kind if notice.kind in ("proposal", "conflict") else "record"
    return f"/{page}?{urlencode({'id': notice.records[:20]}, doseq=True)}" if notice.records else "/policy"


def _send(hook: Webhook, id: str, body: bytes, session: Session) -> _DeliveryFailure | None:
    """Post one notice, and return why that failed, if it did. A redirect is not followed, and the reply is not read."""
    now = session.time().replace(microsecond=0)
    signature = standardwebhooks.Webhook(hook.secret).sign(id, now.astimezone(UTC), body.decode())
    headers = {"webhook-id": id, "webhook-timestamp": str(int(now.timestamp())), "webhook-signature": signature}
    try:
        with httpx2.stream(
            "POST", hook.url, content=body, headers={**headers, "content-type": "application/json"}, timeout=_TIMEOUT
        ) as reply:
            if reply.is_success:
                return None
            wait = _parse_retry_after(reply.headers.get("retry-after", ""), now)
            return _DeliveryFailure(f"status {reply.status_code}", wait, is_gone=reply.status_code == 410)
    except (httpx2.HTTPError, httpx2.InvalidURL) as error:
        return _DeliveryFailure(type(error).__name__)


def _parse_retry_after(retry_after: str, now: datetime) -> timedelta:
    """The wait in a `Retry-After` header, which holds seconds or a date. Anything else asks for none."""
    try:
        if retry_after.isdecimal():
            seconds = float(retry_after)
        else:
            until = parsedate_to_datetime(retry_after)
            seconds = (until.replace(tzinfo=until.tzinfo or UTC) - now).total_seconds()
    except (ValueError, OverflowError):
        return timedelta()
    return timedelta(seconds=min(max(seconds, 0), _LONGEST_WAIT))
