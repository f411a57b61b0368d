"""Finds the records that a publication may not show in full. Agents read it, so this holds when a person publishes too.

It is worked out anew on each run, since any record may bring another under a rule against disclosure.
"""

from collections import defaultdict

from inforce.core.entry import Entry
from inforce.core.enums import Kind, State
from inforce.core.record import Record
from inforce.features.publish.runs import StoredRuns
from inforce.features.withhold.blocked_records import BlockChecker, may_block
from inforce.ledger.entry_scan import ScannedEntry
from inforce.service.embeddings import EmbeddingStore

FEW_RECORDS = 500  # Up to so many, all are checked.


class Redactions:
    """The `suspects` are the records that have to be checked. `needs_search` says that this reads the word index."""

    def __init__(self, stored: StoredRuns) -> None:
        self._stored = stored
        scanned = [one for run in stored.runs for one in run]
        marked = (
            one.whole() for one in scanned if (one.handling or one.state is State.BLOCKED) and one.kind is Kind.CLAIM
        )
        self._blocking = [entry for entry in (*stored.rules, *marked) if may_block(entry)]
        self.needs_search = any(map(_forbids_disclosure, self._blocking))
        if not self._blocking or len(scanned) <= FEW_RECORDS or self.needs_search:
            self.suspects = scanned if self._blocking else []
            return
        subjects = {entry.subject for entry in self._blocking if entry.subject}
        ids = [one.id for one in scanned if one.subject in subjects]
        if secrets := [entry.id for entry in self._blocking if entry.is_secret]:  # Any words may repeat one.
            ids += [*secrets, *(one.id for one in scanned if one.text or one.kind is not Kind.CLAIM)]
        self.suspects = _with_links_to(ids, scanned)

    def find(self, embeddings: EmbeddingStore) -> dict[str, Record]:
        """Returns the redacted form of each such record, by its id."""
        if not self.suspects:
            return {}
        blocks, now = BlockChecker(self._stored.resolver, embeddings), self._stored.resolver.snapshot.now
        records = [entry.as_record(now) for entry in self._stored.shown([one.whole() for one in self.suspects])]
        blocks.expect(records, self._blocking)
        return {record.id: shown for record in records if (shown := blocks.redacted(record, {})) != record}


def _forbids_disclosure(entry: Entry) -> bool:
    from inforce.matching.secret_leaks import things_guarded_by
    from inforce.text.passages import passages_of

    return not entry.is_claim and any(map(things_guarded_by, {entry.statement[:2000], *passages_of(entry)}))


def _with_links_to(ids: list[str], scanned: list[ScannedEntry]) -> list[ScannedEntry]:
    """The records of these ids, and those that lead to one of them through any number of links."""
    waiting, found = list(ids), set[str]()
    linking = defaultdict(list)
    for one in scanned if waiting else ():
        if one.superseded_by or one.supersedes or one.derived_from:
            for id in (one.superseded_by, *one.supersedes, *one.derived_from):
                linking[id].append(one.id)
    while waiting:
        if (id := waiting.pop()) not in found:
            found.add(id)
            waiting += linking.get(id, ())
    return [one for one in scanned if one.id in found]
