"""An item of the inbox with what it is sorted and filtered by, and the filters."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple, TypeAlias

from inforce.core.entry import Entry
from inforce.core.names import fold
from inforce.core.policy import Policy
from inforce.core.results import InboxItem
from inforce.core.value import digest
from inforce.rules.approvers import Approvers
from inforce.rules.diff_and_inbox import INBOX_KINDS

# The kind, the position of the write, the key's beginning and a digest. It does not depend on any other item.
SortKey: TypeAlias = tuple[int, int, str, str]

_THOUSANDS = re.compile(r"(?<=\d),(?=\d{3})")


class InboxRow(NamedTuple):
    """`voters` are those whose votes count for all of its records. `subjects` and `words` are what filters search."""

    order: SortKey
    item: InboxItem
    approvers: Approvers
    voters: tuple[str, ...]
    authors: frozenset[str]
    subjects: str
    words: str


def row_for(item: InboxItem, entries: Mapping[str, Entry], policy: Policy) -> InboxRow:
    """`entries` has the item's records by id, and those that its proposals would replace."""
    own = [entries[record.id] for record in item.records if record.id in entries]
    replaced = [entries[id] for entry in own if entry.pending for id in entry.supersedes if id in entries]
    approvers = Approvers(tuple(map(policy.domain, dict.fromkeys(entry.subject for entry in (*own, *replaced)))))
    votes = (name for name in own[0].voters if all(name in entry.voters for entry in own)) if own else ()
    voters = tuple(filter(approvers.includes, votes)) if item.kind in ("proposal", "change") else ()
    name = fold(own[0].change or "") if item.kind == "change" else " ".join(entry.id for entry in own) or item.reason
    position = min((entry.position for entry in own), default=0)
    order = INBOX_KINDS.index(item.kind), position, (item.key or "")[:32], digest(name)[:8]
    subjects = " ".join(filter(None, (name for entry in own for name in (entry.key, *entry.aliases))))
    authors = frozenset(entry.author for entry in own)
    words = " ".join((subjects, *authors, *_words_of(own)))
    return InboxRow(order, item, approvers, voters, authors, _searchable(subjects), _searchable(words))


def _words_of(entries: Sequence[Entry]) -> Iterator[str]:
    for entry in entries:
        yield from filter(None, (entry.statement, entry.value is not None and entry.text, entry.change, entry.reason))
        yield from (f"{name} {value}" for name, value in entry.scope.items())


def _searchable(text: str) -> str:
    return _THOUSANDS.sub("", text.casefold())


class InboxFilters(NamedTuple):
    """What a person has narrowed the inbox to. A field that is empty leaves out nothing."""

    search: str = ""
    kind: str = ""
    subject: str = ""
    author: str = ""
    mine: bool = False

    def apply(self, rows: list[InboxRow], actor: str, may_approve: bool, policy: Policy) -> list[InboxRow]:
        """`may_approve` says whether the actor's token and reader's rule let it approve at all."""

        def is_mine(row: InboxRow) -> bool:
            if not row.approvers.domains:
                return not policy.admins or actor in policy.admins
            owns = any(domain.owner == actor for domain in row.approvers.domains)
            return actor not in row.voters and (owns or (may_approve and row.approvers.includes(actor)))

        if self.kind:
            rows = [row for row in rows if row.item.kind == self.kind]
        if self.author:
            rows = [row for row in rows if self.author in row.authors]
        for word in _searchable(self.subject).split():
            rows = [row for row in rows if word in row.subjects]
        for word in _searchable(self.search).split():
            rows = [row for row in rows if word in row.words]
        return list(filter(is_mine, rows)) if self.mine else rows
