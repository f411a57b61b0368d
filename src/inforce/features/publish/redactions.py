"""Finds the records that a publication may not show in full. Agents read it, so this holds when a person publishes too.

It is worked out anew on each run, since any record may bring another under a rule against disclosure.
"""

from collections import defaultdict
from itertools import chain

from inforce.core.entry import Entry
from inforce.core.enums import Kind, State
from inforce.core.record import Record
from inforce.features.publish.runs import StoredRuns
from inforce.features.withhold.blocked_records import BlockChecker, blocking_proposals, may_block
from inforce.ledger.entry_scan import ScannedEntry
from inforce.service.embeddings import EmbeddingStore


class Redactions:
    """The `suspects` are the records that have to be checked. `needs_search` says that this reads the word index."""

    def __init__(self, stored: StoredRuns) -> None:
        self._stored = stored
        scanned, policy = list(chain.from_iterable(stored.runs)), stored.resolver.snapshot.policy
        marked = (record.whole() for record in scanned if record.handling or record.state is State.BLOCKED)
        waiting = blocking_proposals(stored.resolver.view.unrestricted, policy)
        self._blocking = [entry for entry in (*stored.rules, *marked, *waiting) if may_block(entry, policy)]
        self.needs_search = any(map(_guards_a_thing, self._blocking))
        self.suspects = scanned if self.needs_search else _within_reach(self._blocking, scanned)

    def find(self, embeddings: EmbeddingStore) -> dict[str, Record]:
        """Returns the redacted form of each such record, by its id."""
        if not self.suspects:
            return {}
        blocks, now = BlockChecker(self._stored.resolver, embeddings), self._stored.resolver.snapshot.now
        records = [entry.as_record(now) for entry in self._stored.shown([record.whole() for record in self.suspects])]
        blocks.expect(records, self._blocking)
        return {record.id: shown for record in records if (shown := blocks.redacted(record, {})) != record}


def _guards_a_thing(entry: Entry) -> bool:
    from inforce.matching.secret_leaks import things_guarded_by
    from inforce.text.passages import passages_of

    return not entry.is_claim and any(map(things_guarded_by, {entry.statement[:2000], *passages_of(entry)}))


def _within_reach(blocking: list[Entry], scanned: list[ScannedEntry]) -> list[ScannedEntry]:
    """The records that the `blocking` ones may affect, where none of those is a rule that guards a thing by name."""
    if not blocking:
        return []
    subjects = {entry.subject for entry in blocking if entry.subject}
    ids = [*(entry.id for entry in blocking), *(record.id for record in scanned if record.subject in subjects)]
    if any(entry.is_secret for entry in blocking):  # Any words may repeat a secret.
        ids += [record.id for record in scanned if record.text or record.kind is not Kind.CLAIM]
    return _with_links_to(ids, scanned)


def _with_links_to(ids: list[str], scanned: list[ScannedEntry]) -> list[ScannedEntry]:
    """The records of these ids, and those that lead to one of them through any number of links."""
    waiting, found = list(ids), set[str]()
    linking = defaultdict(list)
    for record in scanned:
        if record.superseded_by or record.supersedes or record.derived_from:
            for id in (record.superseded_by, *record.supersedes, *record.derived_from):
                linking[id].append(record.id)
    while waiting:
        if (id := waiting.pop()) not in found:
            found.add(id)
            waiting += linking.get(id, ())
    return [record for record in scanned if record.id in found]
