"""Looking around: records, a key's timeline, the log, and help with half-remembered ids and keys."""

import re
from dataclasses import replace
from difflib import get_close_matches

from inforce.core.entry import Entry
from inforce.core.enums import Status
from inforce.core.errors import InvalidQuestion, NotFound
from inforce.core.limits import excerpt
from inforce.core.names import matches_glob, subject_of
from inforce.core.record import Record
from inforce.core.results import Transaction
from inforce.core.scope import Where, where_of
from inforce.ledger import log as listing
from inforce.ledger.view import View
from inforce.rules.erasure import is_mask
from inforce.rules.transaction import no_such_record
from inforce.service.permissions import named
from inforce.service.read import Judge, judging
from inforce.service.session import Session
from inforce.validation.arguments import id_argument, key_argument, scope_argument, term_argument

_NARROW = 5000  # Keys.


def record(session: Session, id: object) -> Record:
    name = id_argument(id)
    with session.reading() as view:
        if (entry := named(view, name)) is None:
            raise no_such_record(name)
        return entry.as_record(session.now(view))


def records(session: Session, key: object, scope: object, status: object) -> tuple[Record, ...]:
    pattern = None if key is None else key_argument(key)
    wanted = None if status is None else term_argument("status", Status, status)
    with judging(session) as judge:
        now, where = judge.vantage.now, where_of(scope_argument(scope, judge.vantage.policy))
        found = _with_key_like(judge.view.naming(where), pattern)
        if pattern is not None:
            found = [entry for entry in found if entry.key and entry.subject and matches_glob(entry.subject, pattern)]
        found = [
            entry
            for entry in _within(judge, found, where)
            if (entry.status(now) is wanted if wanted else not entry.erased)
        ]
        return tuple(entry.as_record(now) for entry in sorted(found, key=lambda entry: (entry.position, entry.recency)))


def _with_key_like(view: View, pattern: str | None) -> list[Entry]:
    """At least those. A pattern's plain start narrows the keys, unless so many have it that reading all is quicker."""
    start, *wild = re.split(r"[*?]", subject_of(pattern or "*"))
    if not wild:
        return view.of_subject(start)
    if not start or len(subjects := view.subjects_starting(start, _NARROW + 1)) > _NARROW:
        return view.everything()
    return [entry for subject in subjects for entry in view.of_subject(subject)]


def timeline(session: Session, key: object, scope: object) -> tuple[Record, ...]:
    subject = subject_of(key_argument(key))
    with judging(session) as judge:
        where = where_of(scope_argument(scope, judge.vantage.policy))
        of_key = _within(judge, judge.view.naming(where).of_subject(subject), where)
        found = [entry for entry in of_key if entry.live or entry.pending]
        return tuple(entry.as_record(judge.vantage.now) for entry in sorted(found, key=lambda entry: entry.recency))


def _within(judge: Judge, entries: list[Entry], where: Where) -> list[Entry]:
    """Those whose scope has all the given names and values."""
    policy = judge.vantage.policy
    if not where:
        return entries
    return [entry for entry in entries if not entry.erased and where <= policy.respelled(entry.where)]


def log(session: Session, limit: object) -> tuple[Transaction, ...]:
    if limit is not None and (type(limit) is not int or limit < 1):
        raise InvalidQuestion("The limit must be a whole number from 1 up.")
    with session.reading() as view:
        most = limit if isinstance(limit, int) else view.position + 1
        since = 0 if view.sight else max(0, view.position + 1 - most)
        found = [
            one for one in listing.transactions(view.connection, view.namespace, since) if one.position <= view.position
        ]
        return tuple((_in_sight(view, found) if view.sight else found)[-most:])


def _in_sight(view: View, found: list[Transaction]) -> list[Transaction]:
    """Those that wrote or admitted a visible record. Their reasons may be about others."""
    arrivals = {(at, entry.id) for entry in view.everything() for at in (entry.position, entry.admitted)}
    trimmed = (
        replace(one, ids=tuple(id for id in one.ids if (one.position, id) in arrivals), reason=None) for one in found
    )
    return [one for one in trimmed if one.ids]


def id_from_prefix(session: Session, prefix: str) -> str:
    prefix = id_argument(prefix)
    with session.reading() as view:
        ids = view.ids_starting(prefix, 6)
    if len(ids) > 1 and prefix not in ids:
        raise NotFound(f"Several ids start with {excerpt(prefix)}: {', '.join(ids[:5])}. Give more of it.")
    return ids[0] if ids else prefix


def subjects_containing(session: Session, words: str) -> list[str]:
    with session.reading() as view:
        return [subject for subject in view.subjects() if subject_of(words) in subject and not is_mask(subject)]


def nearest_keys(session: Session, key: str) -> list[str]:
    """Keys like one that the memory does not hold."""
    subject = subject_of(key)
    with session.reading() as view:
        subjects = view.subjects()
        if subject in subjects:
            return []
        containing = [other for other in subjects if f".{subject}." in f".{other}."]
        near = dict.fromkeys([*get_close_matches(subject, subjects, n=3, cutoff=0.7), *containing[:3]])
        spellings = (next((entry.key for entry in view.of_subject(other) if not entry.erased), None) for other in near)
        return [spelling for spelling in spellings if spelling][:3]
