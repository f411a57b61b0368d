"""Sends notices from the outbox, at least once each, signed as Standard Webhooks.

Finds what to announce. It reads the log, so it misses no write, whichever process made it and whenever.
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
import standardwebhooks

from inforce.core.entry import Entry
from inforce.core.errors import InforceError
from inforce.core.value import digest, encode
from inforce.ledger import log as listing
from inforce.ledger import outbox
from inforce.ledger.outbox import KINDS, Letter, Notice, kind_of, notice_of, pause_after
from inforce.ledger.view import View
from inforce.server.auth import Office, log
from inforce.server.settings import Webhook
from inforce.service.read import judging
from inforce.service.review import waiting_among
from inforce.service.session import Session

_KEYS_APART = 200  # Beyond that many records, reading all that is open is quicker.

_ACTOR = "system:webhooks"
_POLL = 0.5  # Seconds, as are the next two.
_SWEEP = 600  # A conflict may also begin by a date's passing.
_TIMEOUT = 10
_LEASE = timedelta(seconds=3 * _TIMEOUT)  # No other process takes a notice meanwhile.
_LONGEST_WAIT = 86_400  # Seconds that a receiver may ask for.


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


class _Failure(NamedTuple):
    """Why a notice was not delivered, and how long its receiver asks to be left alone."""

    cause: str
    wait: timedelta = timedelta()
    is_gone: bool = False


@contextmanager
def escalating(office: Office) -> Iterator[None]:
    """Each receiver has a thread, so that a slow one delays no other."""
    hooks, stop = office.settings.webhooks, threading.Event()
    jobs = [_Collector(office).collect, *(partial(_deliver, office, hook, stop) for hook in hooks)] if hooks else []
    threads = [threading.Thread(target=_repeat, args=(office, job, stop), daemon=True) for job in jobs]
    for thread in threads:
        thread.start()
    try:
        yield
    finally:
        stop.set()
        for thread in threads:
            thread.join(_TIMEOUT)


def _repeat(office: Office, job: Callable[[Session], None], stop: threading.Event) -> None:
    failures = 0
    while not stop.is_set():
        try:
            for namespace in office.namespaces():
                job(office.session(namespace, _ACTOR))
            failures = 0
        except Exception as error:  # noqa: BLE001 - the thread must outlive any fault, or nothing is announced again.
            log.error("Webhooks are held up. %s", error, exc_info=not isinstance(error, InforceError))
            failures += 1
        stop.wait(min(_POLL * 2 ** min(failures, 6), 30))


def _hooks_for(office: Office, session: Session) -> list[Webhook]:
    return [hook for hook in office.settings.webhooks if hook.namespace in (None, session.ledger.namespace)]


def _receiver(hook: Webhook) -> str:
    """A URL may hold a secret."""
    return digest(hook.url)


class _Collector:
    def __init__(self, office: Office) -> None:
        self._office = office
        self._read_to: dict[str, int] = {}
        self._swept: dict[str, float] = {}

    def collect(self, session: Session) -> None:
        namespace = session.ledger.namespace
        if not (hooks := _hooks_for(self._office, session)):
            return
        whole = namespace not in self._swept or time.monotonic() - self._swept[namespace] > _SWEEP
        position, found = notices(replace(session, sees_all=True), None if whole else self._read_to[namespace])
        if found or whole:
            with session.ledger.writing() as view:
                for hook in hooks:
                    outbox.add(view, _receiver(hook), (one for one in found if one.kind in hook.events), session.time())
                    if whole and view.position == position:
                        outbox.forget_delivered(view, _receiver(hook), but={one.id for one in found})
        self._read_to[namespace] = position
        if whole:
            self._swept[namespace] = time.monotonic()


def _deliver(office: Office, hook: Webhook, stop: threading.Event, session: Session) -> None:
    receiver, ledger = _receiver(hook), session.ledger
    while hook in _hooks_for(office, session) and not stop.is_set():
        with ledger.reading() as view:
            if not outbox.next_due(view, receiver, session.time()):
                return
        with ledger.writing() as view:
            if not (letter := outbox.next_due(view, receiver, session.time())):
                return
            outbox.reschedule(view, receiver, letter, session.time() + _LEASE)
            body = _body(view, letter, office.settings.public_url)
        fault = _send(hook, letter.notice.id, body, session)
        due = session.time() + max(pause_after(letter.attempts), fault.wait) if fault else None
        with ledger.writing() as view:
            outbox.reschedule(view, receiver, letter, due)
        if fault:
            host = urlsplit(hook.url).hostname
            if fault.is_gone:
                log.error("The webhook at %s is gone (410), and gets nothing until a restart. Correct its URL.", host)
            else:
                log.warning("A webhook to %s failed (%s), and will be sent again.", host, fault.cause)
            # This thread is the receiver's own, so its other notices wait too.
            stop.wait(None if fault.is_gone else fault.wait.total_seconds())
            return


def _body(view: View, letter: Letter, public_url: str | None) -> bytes:
    """It names the matter and says none of it: who reads a team's channel may not be allowed to."""
    notice = letter.notice
    key = next((entry.key for entry in view.entries(notice.records[:1])), None)
    data = {"namespace": view.namespace, "owner": notice.owner, "key": key, "records": notice.records}
    link = public_url and public_url + _page_of(notice)
    return encode({"type": notice.kind, "timestamp": letter.created, "data": {**data, "url": link}})


def _page_of(notice: Notice) -> str:
    page = "record" if notice.kind == "doubt" else notice.kind
    return f"/{page}?{urlencode({'id': notice.records[:20]}, doseq=True)}" if notice.records else "/policy"


def _send(hook: Webhook, id: str, body: bytes, session: Session) -> _Failure | None:
    """Why it failed, if it did. A redirect is not followed, and the reply is not read."""
    now = session.time().replace(microsecond=0)
    signature = standardwebhooks.Webhook(hook.secret).sign(id, now, body)
    headers = {"webhook-id": id, "webhook-timestamp": str(int(now.timestamp())), "webhook-signature": signature}
    try:
        with httpx2.stream(
            "POST", hook.url, content=body, headers={**headers, "content-type": "application/json"}, timeout=_TIMEOUT
        ) as reply:
            if reply.is_success:
                return None
            wait = _wait_asked(reply.headers.get("retry-after", ""), now)
            return _Failure(f"status {reply.status_code}", wait, is_gone=reply.status_code == 410)
    except (httpx2.HTTPError, httpx2.InvalidURL) as error:
        return _Failure(type(error).__name__)


def _wait_asked(retry_after: str, now: datetime) -> timedelta:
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
