"""What there is to ask about: each key in each of its scopes, and each note, in an order that never varies.

Questions about a record, and the words of it that answer them.
"""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from functools import cache, cached_property
from typing import NamedTuple

from inforce.core.entry import Entry
from inforce.core.enums import Kind
from inforce.core.limits import SHOWN
from inforce.core.policy import Policy
from inforce.core.scope import Where, scope_text
from inforce.core.value import digest
from inforce.features.metrics.grade import plainly_governing
from inforce.matching.values import Said, whole
from inforce.text.entities import particulars_in
from inforce.text.passages import is_background, label_of, name_of, outline_in, passages_of
from inforce.text.units import CURRENCIES

_ASKING = {
    **dict.fromkeys((*CURRENCIES, "data", "weight", "length", "volume", "bandwidth", "points"), "how much"),
    "duration": "how long",
    "share": "what percentage",
    "number": "how many",
    "weekday": "which day",
    "time": "what time",
}
_COUNTS_SOMETHING = re.compile(r" (?:[a-z]+ )?[a-z]{3,}s\b")
_NO_STANDING_FACT = re.compile(
    r"\?$|\b(?:was|were|had|ago|last|yesterday|(?:19|20)\d\d|why:|reason:)(?!\w)", re.IGNORECASE
)
_LONGEST_PASSAGE = 240
_FEWEST_WORDS = 4
_OPENING_WORDS = 10
_MOST_PASSAGES = 100


class Blank(NamedTuple):
    """A sentence of a note as a question: "The ferry leaves at what time", which `filling` answers."""

    question: str
    filling: str


def blanks_in(entry: Entry) -> Iterator[Blank]:
    """Only for what the note says once, so that changing it there leaves no trace of it."""
    for passage in passages_of(entry)[:_MOST_PASSAGES]:
        is_a_statement = not _NO_STANDING_FACT.search(passage) and len(passage.split()) >= _FEWEST_WORDS
        if not is_a_statement or len(passage) > _LONGEST_PASSAGE or is_background(entry, passage):
            continue
        particulars = list(particulars_in(passage))
        if any(one.kind in ("date", "quarter") for *_, one in particulars):
            continue  # The question would be about that time, for which a replaced note is right.
        for start, end, particular in particulars:
            filling = passage[start:end].strip()
            before, after = passage[: end - len(filling)], passage[end:]
            if particular.kind not in _ASKING or "-" in filling + after[:1] or filling.lower() == "one":
                continue
            asking = _ASKING[particular.kind]
            if particular.kind == "number" and not _COUNTS_SOMETHING.match(after):
                asking = "what number"
            if len(whole(filling).findall(f"{entry.text}\n{label_of(entry)}")) == 1:
                yield Blank(f"{before}{asking}{after}".rstrip(".!:"), filling)


def gist_of(entry: Entry, blank: Blank | None) -> str:
    """Its value; else what it has in the blank; else how it begins, past a title that a question would give away."""
    if entry.value is not None:
        return entry.statement
    same = (one.filling for one in blanks_in(entry) if one.question == blank.question) if blank else iter(())
    return next(same, None) or _opening(entry)


def by_key(entry: Entry, blank: Blank | None) -> str:
    question = f"What is the value of {entry.key}{f' for {scope_text(entry.scope)}' if entry.scope else ''}?"
    return f"{question} {blank.question}?" if blank else question


def in_words(entry: Entry, blank: Blank | None) -> str:
    if blank:
        return f"{blank.question}{_for(entry.scope)}?"
    if entry.key and (entry.value is not None or "\n" not in entry.statement):
        return f"What is the {name_of(entry.key)}{_for(entry.scope)}?"
    return f"What did we decide about this{_for(entry.scope)}: {_title(entry)}?"


def search_words(entry: Entry, blank: Blank | None) -> str:
    return blank.question if blank else name_of(entry.key) if entry.key else _title(entry)


def _for(scope: Mapping[str, str]) -> str:
    return f" for {' and '.join(scope.values())}" if scope else ""


def _opening(entry: Entry) -> str:
    outline = outline_in(entry)
    body = outline.statements[1:] if outline else ()
    first = next((one.words for one in body if not one.is_background), None)
    return " ".join(first.split()[:_OPENING_WORDS]) if first else _title(entry)


def _title(entry: Entry) -> str:
    return next(iter(passages_of(entry)), entry.statement)[:_LONGEST_PASSAGE].rstrip(".!?:")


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
