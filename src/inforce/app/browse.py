"""Looking around: records, a key's timeline, the log, and help with half-remembered ids and keys."""

from difflib import get_close_matches

from inforce.app.arguments import id_argument, key_argument, scope_argument, term_argument
from inforce.app.query import Judge, judging
from inforce.app.session import Session
from inforce.core.draft import no_such_record
from inforce.core.entry import Entry
from inforce.core.errors import InvalidQuestion, NotFound
from inforce.core.limits import excerpt
from inforce.core.names import matches_glob, subject_of
from inforce.core.record import Record
from inforce.core.reports import Transaction
from inforce.core.scope import where_of
from inforce.core.terms import Status
from inforce.ledger import chain


def record(session: Session, id: object) -> Record:
    name = id_argument(id)
    with session.ledger.reading() as view:
        if (entry := view.find(name)) is None:
            raise no_such_record(name)
        return entry.as_record(session.now(view))


def records(session: Session, key: object, scope: object, status: object) -> tuple[Record, ...]:
    pattern = None if key is None else key_argument(key)
    wanted = None if status is None else term_argument("status", Status, status)
    with judging(session) as judge:
        now = judge.vantage.now
        if pattern is None or "*" in pattern or "?" in pattern:
            found = judge.view.everything()
        else:
            found = judge.view.of_subject(subject_of(pattern))
        if pattern is not None:
            found = [entry for entry in found if entry.key and entry.subject and matches_glob(entry.subject, pattern)]
        found = [
            entry
            for entry in _within(judge, found, scope)
            if (entry.status(now) is wanted if wanted else not entry.erased)
        ]
        return tuple(entry.as_record(now) for entry in sorted(found, key=lambda entry: (entry.position, entry.recency)))


def timeline(session: Session, key: object, scope: object) -> tuple[Record, ...]:
    subject = subject_of(key_argument(key))
    with judging(session) as judge:
        found = [
            entry for entry in _within(judge, judge.view.of_subject(subject), scope) if entry.live or entry.pending
        ]
        return tuple(entry.as_record(judge.vantage.now) for entry in sorted(found, key=lambda entry: entry.recency))


def _within(judge: Judge, entries: list[Entry], scope: object) -> list[Entry]:
    """Those whose scope has all the given names and values."""
    policy = judge.vantage.policy
    if not (where := where_of(scope_argument(scope, policy))):
        return entries
    return [entry for entry in entries if not entry.erased and where <= policy.respelled(entry.where)]


def log(session: Session, limit: object) -> tuple[Transaction, ...]:
    if limit is not None and (type(limit) is not int or limit < 1):
        raise InvalidQuestion("The limit must be a whole number from 1 up.")
    with session.ledger.reading() as view:
        since = max(0, view.head.position + 1 - limit) if isinstance(limit, int) else 0
        return tuple(chain.transactions(view.connection, view.namespace, since))


def id_from_prefix(session: Session, prefix: str) -> str:
    prefix = id_argument(prefix)
    with session.ledger.reading() as view:
        ids = view.ids_starting(prefix, 6)
    if len(ids) > 1 and prefix not in ids:
        raise NotFound(f"Several ids start with {excerpt(prefix)}: {', '.join(ids[:5])}. Give more of it.")
    return ids[0] if ids else prefix


def nearest_keys(session: Session, key: str) -> list[str]:
    """Keys like one that the memory does not hold."""
    subject = subject_of(key)
    with session.ledger.reading() as view:
        subjects = view.subjects()
        if subject in subjects:
            return []
        containing = [other for other in subjects if f".{subject}." in f".{other}."]
        near = dict.fromkeys([*get_close_matches(subject, subjects, n=3, cutoff=0.7), *containing[:3]])
        spellings = (next((entry.key for entry in view.of_subject(other) if not entry.erased), None) for other in near)
        return [spelling for spelling in spellings if spelling][:3]
