"""What there is to ask about: each key in each of its scopes, and each note, in an order that never varies."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime
from functools import cache, cached_property

from inforce.app.metrics.wording import Blank, blanks_in, gist_of
from inforce.core.baseline import plainly_governing
from inforce.core.entry import Entry
from inforce.core.limits import SHOWN
from inforce.core.policy import Policy
from inforce.core.scope import Where
from inforce.core.terms import Kind
from inforce.core.value import digest
from inforce.search.mentions import Said


@dataclass(frozen=True)
class Topic:
    """`governing` claims differ only if they conflict. Without any, the `successor` may have taken over elsewhere."""

    governing: Sequence[Entry]
    replaced: Sequence[Entry]
    proposed: Sequence[Entry]
    successor: Entry | None
    applying: Sequence[Entry]
    blank: Blank | None

    @property
    def lead(self) -> Entry:
        """The record after which questions are worded and others are planted."""
        return (self.governing or self.replaced or self.proposed)[0]

    @property
    def is_settled(self) -> bool:
        return len({claim.meaning for claim in self.governing}) == 1

    def said(self, entries: Sequence[Entry]) -> tuple[Said, ...]:
        return tuple(Said(entry, gist_of(entry, self.blank)) for entry in entries)


class Topics:
    def __init__(self, entries: Sequence[Entry], now: datetime, policy: Policy) -> None:
        self.now, self.policy = now, policy
        self._by_id = {entry.id: entry for entry in entries if not entry.gone}
        self._elevated = [one.where for one in entries if one.kind is Kind.ELEVATION and one.in_force(now)]
        self._shapes: dict[str, set[frozenset[str]]] = defaultdict(set)
        self._groups: dict[tuple[str, Where], list[Entry]] = defaultdict(list)
        for entry in self._by_id.values():
            if entry.kind is not Kind.ELEVATION and (entry.subject or (entry.is_claim and entry.value is None)):
                name = entry.subject or f"\0{self._thread_of(entry).id}"
                self._groups[name, policy.respelled(entry.where)].append(entry)
                self._shapes[name].add(frozenset(entry.scope))
        self._order = sorted(self._groups, key=self._lot)
        self._topic = cache(self._built)

    def each(self, first: Callable[[Sequence[Entry]], bool] = bool) -> Iterator[Topic]:
        """Those of whose records `first` holds come before the others."""
        places = sorted(self._order, key=lambda place: not first(self._groups[place]))
        return filter(None, map(self._topic, places))

    @cached_property
    def successors(self) -> set[str]:
        """The ids of the records that have taken over from one with another key or scope."""
        replaced = (entry for entry in self._by_id.values() if entry.superseded_by)
        return {later.id for entry in replaced if (later := self._latest(entry)).slot != entry.slot}

    def was_replaced(self, entry: Entry) -> bool:
        return entry.is_claim and entry.live and entry.start <= self.now and not entry.in_force(self.now)

    def _lot(self, place: tuple[str, Where]) -> str:
        """Ids are random, so two memories of the same notes would otherwise be asked different things."""
        first = self._groups[place][0]
        return digest(f"{first.subject or first.meaning}{sorted(place[1])}")

    def _thread_of(self, note: Entry) -> Entry:
        """Notes without a key belong with the one that has taken over, or that they propose to replace."""
        if note.pending and note.supersedes:
            note = self._by_id.get(note.supersedes[0], note)
        return self._latest(note)

    def _latest(self, entry: Entry) -> Entry:
        seen = {entry.id}
        while entry.end <= self.now and (later := self._by_id.get(entry.superseded_by or "")) and later.id not in seen:
            seen.add((entry := later).id)
        return entry

    def _built(self, place: tuple[str, Where]) -> Topic | None:
        name, where = place
        own = sorted(self._groups[place], key=lambda entry: entry.recency, reverse=True)
        wheres = {frozenset(pair for pair in where if pair[0] in shape) for shape in self._shapes[name]}
        applying = [entry for wider in wheres for entry in self._groups.get((name, wider), ())]
        elevated = any(self.policy.respelled(scope) <= where for scope in self._elevated)
        governing = plainly_governing(applying, where, self.now, self.policy, elevated)
        replaced = [entry for entry in own if self.was_replaced(entry)][:SHOWN]
        proposed = [entry for entry in own if entry.pending and entry.is_claim][:SHOWN]
        if governing is None or not (known := [*governing, *replaced, *proposed]) or not self._can_ask(known[0]):
            return None
        lead = known[0]
        blank = _telling_blank(lead, known[1:]) if governing and lead.value is None else None
        if lead.key is None and blank is None and len(known) == 1 and not lead.pending:
            return None  # Nothing in it can be asked for without giving it away.
        successor = None if governing or not replaced else self._latest(lead)
        successor = successor if successor and successor.in_force(self.now) else None
        return Topic(governing[:SHOWN], replaced, proposed, successor, applying, blank)

    def _can_ask(self, entry: Entry) -> bool:
        """The policy may have declared the scope's values since, and left this one out."""
        try:
            self.policy.spelled(entry.scope)
        except ValueError:
            return False
        return True


def _telling_blank(note: Entry, others: Sequence[Entry]) -> Blank | None:
    """One that its other versions fill differently, if there is one; else the shortest."""
    blanks = sorted(blanks_in(note), key=lambda blank: len(blank.question))
    theirs = {blank for other in others for blank in blanks_in(other)}
    asked = {blank.question for blank in theirs.difference(blanks)}
    return next((blank for blank in blanks if blank.question in asked), next(iter(blanks), None))
