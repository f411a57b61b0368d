"""What waits among the admitted records, found once and then found again only where something has changed.

The unit of that is a topic: one key, one record without a key, or all that bears on the rulings of every key.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from datetime import datetime, timedelta
from itertools import chain
from operator import attrgetter
from typing import NamedTuple

from inforce.core.entry import Entry
from inforce.core.enums import Kind
from inforce.core.policy import Policy
from inforce.core.time import FOREVER, TICK
from inforce.features.inbox.rows import InboxRow, row_for
from inforce.features.rivals import passages_to_compare
from inforce.ledger import inbox_queries
from inforce.ledger.view import Head, View
from inforce.service.diff_and_inbox import items_of_records, review_due
from inforce.service.hazards import find_hazards
from inforce.service.key_resolver import KeyResolver, open_resolver
from inforce.service.session import Session

_MAX_EVENTS = 10_000  # After more than these, all is read anew.
# So is it after this time, since words such as "today" lapse, and git begins to track a file, without any write.
_RESCAN_AFTER = timedelta(minutes=10)
# No key has a line break.
_KEYLESS, _ALL_KEYS, _HAZARDS, _REVIEW = "\nid ", "\nall keys", "\nhazards", "\nreview"


class InboxScan(NamedTuple):
    """The rows as of `head` and `now`, in order and by topic. All topics were last read at `began`.

    `turns` has the next moment at which a topic changes without a write, and `dependents` the topics that are derived
    from each. `passages` are those that this step has read, and that may contradict a note or be contradicted.
    """

    head: Head
    now: datetime
    began: datetime
    rows: list[InboxRow]
    by_topic: dict[str, list[InboxRow]]
    turns: dict[str, datetime]
    dependents: dict[str, set[str]]
    passages: Sequence[tuple[Entry, str]] = ()
    has_notes: bool = False

    def is_old(self, now: datetime) -> bool:
        return abs(now - self.began) > _RESCAN_AFTER

    def outdated_topics(self, view: View, now: datetime) -> set[str] | None:
        """The topics that later writes or the time may have changed, or None if nothing of the scan may be shown."""
        # A limited reader may no longer see what has ended, and `turns` reaches only so far.
        if _basis(view.head) != _basis(self.head) or (view.hides and self.is_old(now)):
            return None
        topics = {topic for topic, moment in self.turns.items() if moment <= now}
        if view.position > self.head.position:
            writes = inbox_queries.writes_after(view, self.head.position)
            ids = inbox_queries.ids_written_after(view, self.head.position, _MAX_EVENTS)
            verbs, times = {verb for verb, _ in writes}, [self.head.recorded or now, *(at for _, at in writes), now]
            if ids is None or "rename" in verbs:
                return None
            written = [entry for entry in view.unrestricted.entries(ids) if entry.admitted is not None or entry.gone]
            replaced = view.unrestricted.entries({id for entry in written for id in entry.supersedes})
            topics.update(map(_topic_of, chain(written, replaced)))
            topics.update([_REVIEW] if "report" in verbs else ())
            topics.update([_HAZARDS] if _HAZARDS in self.by_topic or times != sorted(times) else ())
        waiting = list(topics)
        while waiting:
            waiting += (further := self.dependents.get(waiting.pop(), set()) - topics)
            topics |= further
        return None if view.hides and _ALL_KEYS in topics else topics  # A membership may change what is hidden.

    def rows_without(self, topics: set[str]) -> list[InboxRow]:
        outdated = {row.order for topic in topics for row in self.by_topic.get(topic, ())}
        return [row for row in self.rows if row.order not in outdated] if outdated else self.rows


def _basis(head: Head) -> tuple[int, int, int]:
    return head.erased, head.policy_version, head.generation


def _topic_of(entry: Entry) -> str:
    if entry.kind in (Kind.MEMBERSHIP, Kind.ELEVATION):
        return _ALL_KEYS
    return entry.subject or _KEYLESS + entry.id


def scan_again(session: Session, last: InboxScan | None) -> InboxScan:
    """Brings the last scan up to date, or makes the first."""
    with open_resolver(session) as resolver:
        view, now = resolver.view, resolver.snapshot.now
        topics = last.outdated_topics(view, now) if last else None
        if last is None or topics is None or _ALL_KEYS in topics or last.is_old(now):
            entries = _unended(inbox_queries.open_or_upcoming(view, now), now)
            empty = InboxScan(view.head, now, now, [], {}, {}, {})
            scan = _with_topics(session, resolver, empty, {_HAZARDS, _REVIEW}, entries)
        else:
            keyless = [topic.removeprefix(_KEYLESS) for topic in topics if topic.startswith(_KEYLESS)]
            keyed = view.unended([topic for topic in topics if not topic.startswith("\n")], now)
            entries = _unended((one for one in chain(keyed, view.entries(keyless)) if _topic_of(one) in topics), now)
            scan = _with_topics(session, resolver, last, topics, entries)
    had_notes = False
    if last and topics is not None:  # The models are slow, so they compare only what is new.
        entries = [entry for entry in entries if entry.start > last.now or _topic_of(entry) in topics]
        had_notes = last.has_notes
    passages = passages_to_compare(entries, now, with_keys=had_notes)
    return scan._replace(passages=passages, has_notes=had_notes or bool(passages))


def _unended(entries: Iterable[Entry], now: datetime) -> list[Entry]:
    return [entry for entry in entries if entry.takes_effect and entry.end > now]


def _with_topics(
    session: Session, resolver: KeyResolver, last: InboxScan, topics: set[str], entries: list[Entry]
) -> InboxScan:
    """The last scan with `entries` in place of what it had on the topics."""
    view, now, policy = resolver.view, resolver.snapshot.now, resolver.snapshot.policy
    found = defaultdict(list)
    for topic, row in _rows_on(session, resolver, topics, entries):
        found[topic].append(row)
    by_topic = {topic: rows for topic, rows in last.by_topic.items() if topic not in topics} | found
    rows = sorted(chain(last.rows_without(topics), *found.values()), key=attrgetter("order"))

    turns = {topic: moment for topic, moment in last.turns.items() if topic not in topics}
    dependents = dict(last.dependents)
    sources = {one.id: one for one in view.unrestricted.entries({id for entry in entries for id in entry.derived_from})}
    for entry in entries:
        drawn_from = [sources[id] for id in entry.derived_from if id in sources]
        moments = chain(_turns_of(entry, policy), (source.end for source in drawn_from))
        # Whatever turns later is met by a whole scan.
        if (turn := min((at for at in moments if at > now), default=FOREVER)) - now <= _RESCAN_AFTER:
            turns[_topic_of(entry)] = min(turn, turns.get(_topic_of(entry), FOREVER))
        for topic in map(_topic_of, drawn_from):
            dependents[topic] = {*dependents.get(topic, ()), _topic_of(entry)}
    return InboxScan(view.head, now, last.began, rows, by_topic, turns, dependents)


def _rows_on(
    session: Session, resolver: KeyResolver, topics: set[str], entries: list[Entry]
) -> Iterator[tuple[str, InboxRow]]:
    view, policy, by_id = resolver.view, resolver.snapshot.policy, {entry.id: entry for entry in entries}
    for item in items_of_records(resolver, entries):
        yield _topic_of(by_id[item.records[0].id]), row_for(item, by_id, policy)
    if _HAZARDS in topics and not view.hides:
        yield from ((_HAZARDS, row_for(item, {}, policy)) for item in find_hazards(session, view))
    if _REVIEW in topics and not view.hides and (due := review_due(view)):
        yield _REVIEW, row_for(due, {}, policy)


def _turns_of(entry: Entry, policy: Policy) -> Iterator[datetime]:
    """When it starts, ends and goes stale."""
    yield from (entry.start, entry.end)
    if (stale_after := policy.rule(entry.source_type).stale_after) and stale_after < entry.end - entry.start:
        yield entry.start + stale_after + TICK
