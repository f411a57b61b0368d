"""The topics that the metrics ask about, and the wording of the questions on them.

A topic is a key in one of its scopes, or a note. Topics come in an order that never varies.
"""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import product
from typing import NamedTuple

from inforce.core.entry import Entry, latest_first
from inforce.core.enums import Kind
from inforce.core.input_limits import MAX_SHOWN
from inforce.core.scope import CanonicalScope, has_sets, scope_text
from inforce.core.units import CURRENCIES
from inforce.core.value import digest
from inforce.matching.value_mentions import KnownValue, whole_words_pattern
from inforce.rules.resolve import resolve
from inforce.rules.ruling_input import KeyQuery, Snapshot
from inforce.rules.scope_crossings import with_current_scope
from inforce.text.entities import extract_entities
from inforce.text.passages import is_background, key_as_words, label_of, outline_in, passages_of

_QUESTION_WORDS = {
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
    """A note's sentence as a fill-in question, such as "The ferry leaves at what time". `filling` is the answer."""

    question: str
    filling: str


def blanks_in(entry: Entry) -> Iterator[Blank]:
    """Yields a note's blanks. Each filling occurs only once in the note, so replacing it removes the old value."""
    for passage in passages_of(entry)[:_MOST_PASSAGES]:
        is_a_statement = not _NO_STANDING_FACT.search(passage) and len(passage.split()) >= _FEWEST_WORDS
        if not is_a_statement or len(passage) > _LONGEST_PASSAGE or is_background(entry, passage):
            continue
        entities = list(extract_entities(passage))
        if any(other.kind in ("date", "quarter") for *_, other in entities):
            continue  # The question would be about that time, for which a replaced note is right.
        for start, end, entity in entities:
            filling = passage[start:end].strip()
            before, after = passage[: end - len(filling)], passage[end:]
            if entity.kind not in _QUESTION_WORDS or "-" in filling + after[:1] or filling.lower() == "one":
                continue
            asking = _QUESTION_WORDS[entity.kind]
            if entity.kind == "number" and not _COUNTS_SOMETHING.match(after):
                asking = "what number"
            if len(whole_words_pattern(filling).findall(f"{entry.text}\n{label_of(entry)}")) == 1:
                yield Blank(f"{before}{asking}{after}".rstrip(".!:"), filling)


def expected_words(entry: Entry, blank: Blank | None) -> str:
    """Returns the words that show that an answer gives this record: its value, its filling, or its opening.

    The opening starts after the title, because the question contains the title.
    """
    if entry.value is not None:
        return entry.statement
    same = (other.filling for other in blanks_in(entry) if other.question == blank.question) if blank else iter(())
    return next(same, None) or _opening(entry)


def question_by_key(entry: Entry, blank: Blank | None) -> str:
    question = f"What is the value of {entry.key}{f' for {scope_text(entry.scope)}' if entry.scope else ''}?"
    return f"{question} {blank.question}?" if blank else question


def question_in_words(entry: Entry, blank: Blank | None) -> str:
    if blank:
        return f"{blank.question}{_scope_phrase(entry.scope)}?"
    if entry.key and (entry.value is not None or "\n" not in entry.statement):
        return f"What is the {key_as_words(entry.key)}{_scope_phrase(entry.scope)}?"
    return f"What did we decide about this{_scope_phrase(entry.scope)}: {_title(entry)}?"


def search_words(entry: Entry, blank: Blank | None) -> str:
    return blank.question if blank else key_as_words(entry.key) if entry.key else _title(entry)


def _scope_phrase(scope: Mapping[str, str]) -> str:
    return f" for {' and '.join(scope.values())}" if scope else ""


def _opening(entry: Entry) -> str:
    outline = outline_in(entry)
    body = outline.statements[1:] if outline else ()
    first = next((statement.words for statement in body if not statement.is_background), None)
    return " ".join(first.split()[:_OPENING_WORDS]) if first else _title(entry)


def _title(entry: Entry) -> str:
    return next(iter(passages_of(entry)), entry.statement)[:_LONGEST_PASSAGE].rstrip(".!?:")


@dataclass(frozen=True)
class Topic:
    """A key in one scope, or a note, with the records that govern it, were replaced or are proposed.

    The `governing` claims differ in value only if they conflict. If none governs, `successor` is any record in force
    that replaced the topic's under another key or scope.
    """

    governing: Sequence[Entry]
    replaced: Sequence[Entry]
    proposed: Sequence[Entry]
    successor: Entry | None
    applying: Sequence[Entry]  # All records of the key in this scope or a wider one.
    blank: Blank | None  # The question to ask, if the main record has text but no value.

    @property
    def main_record(self) -> Entry:
        """The record on which the questions and the synthetic records are modelled."""
        return (self.governing or self.replaced or self.proposed)[0]

    @property
    def is_settled(self) -> bool:
        return len({claim.meaning for claim in self.governing}) == 1

    def known_values(self, entries: Sequence[Entry]) -> tuple[KnownValue, ...]:
        return tuple(KnownValue(entry, expected_words(entry, self.blank)) for entry in entries)


class Topics:
    """All the topics of a memory, each built when it is first needed."""

    def __init__(self, entries: Sequence[Entry], snapshot: Snapshot) -> None:
        self._snapshot, self.now, self.policy = snapshot, snapshot.now, snapshot.policy
        self._by_id = {entry.id: entry for entry in entries if not entry.gone and not entry.is_membership}
        self._elevations = [entry for entry in entries if entry.kind is Kind.ELEVATION and entry.in_force(self.now)]
        self._shapes: dict[str, set[frozenset[str]]] = defaultdict(set)
        self._groups: dict[tuple[str, CanonicalScope], list[Entry]] = defaultdict(list)
        for entry in self._by_id.values():
            if entry.kind is not Kind.ELEVATION and (entry.subject or (entry.is_claim and entry.value is None)):
                name = entry.subject or f"\0{self._grouped_under(entry).id}"
                self._groups[name, self.policy.resolve_stored_aliases(entry.where)].append(entry)
                self._shapes[name].add(frozenset(entry.scope))
        self._with_sets: dict[str, list[CanonicalScope]] = defaultdict(list)
        for name, where in self._groups:
            self._with_sets[name] += [where] if has_sets(where) else []
        self._order = sorted(self._groups, key=self._sample_order)
        self._topic = cache(self._build_topic)

    def each(self, first: Callable[[Sequence[Entry]], bool] = bool) -> Iterator[Topic]:
        """Yields the topics, starting with those whose records satisfy `first`."""
        places = sorted(self._order, key=lambda place: not first(self._groups[place]))
        return filter(None, map(self._topic, places))

    @cached_property
    def successors(self) -> set[str]:
        """The ids of the records that have taken over from one with another key or scope."""
        replaced = (entry for entry in self._by_id.values() if entry.superseded_by)
        return {later.id for entry in replaced if (later := self._latest(entry)).slot != entry.slot}

    def was_replaced(self, entry: Entry) -> bool:
        return entry.is_claim and entry.live and entry.start <= self.now and not entry.in_force(self.now)

    def _sample_order(self, place: tuple[str, CanonicalScope]) -> str:
        """Returns a sort key from content, not from random ids, so that equal memories are asked the same things."""
        first = self._groups[place][0]
        return digest(f"{first.subject or first.meaning}{sorted(place[1])}")

    def _grouped_under(self, note: Entry) -> Entry:
        """Returns the latest successor of a keyless note or, for a proposal, of the note that it would replace."""
        if note.pending and note.supersedes:
            note = self._by_id.get(note.supersedes[0], note)
        return self._latest(note)

    def _latest(self, entry: Entry) -> Entry:
        seen = {entry.id}
        while entry.end <= self.now and (later := self._by_id.get(entry.superseded_by or "")) and later.id not in seen:
            seen.add((entry := later).id)
        return entry

    def _build_topic(self, place: tuple[str, CanonicalScope]) -> Topic | None:
        name, where = place
        records = latest_first(self._groups[place])
        applying = [
            entry for wider in self._scopes_around(name, where) for entry in self._groups.get((name, wider), ())
        ]
        governing = self._governing(records[0], applying)
        replaced = [entry for entry in records if self.was_replaced(entry)][:MAX_SHOWN]
        proposed = [entry for entry in records if entry.pending and entry.is_claim][:MAX_SHOWN]
        if governing is None or not (known := [*governing, *replaced, *proposed]) or not self._can_ask(known[0]):
            return None
        main = known[0]
        if main.key is None and has_sets(where):
            return None  # A range or a list is asked about only by key.
        blank = _choose_blank(main, known[1:]) if governing and main.value is None else None
        if main.key is None and blank is None and len(known) == 1 and not main.pending:
            return None  # Any question about this note would give its answer away.
        successor = None if governing or not replaced else self._latest(main)
        successor = successor if successor and successor.in_force(self.now) else None
        return Topic(governing[:MAX_SHOWN], replaced, proposed, successor, applying, blank)

    def _scopes_around(self, name: str, where: CanonicalScope) -> set[CanonicalScope]:
        """Returns the scopes of a key that may hold for this one: with fewer names, a group, a range or a list."""
        expanded = self._snapshot.memberships.expand(where, self.now)
        choices = (
            [[pair for pair in expanded.pairs if pair[0] == part] for part in shape] for shape in self._shapes[name]
        )
        wider = {frozenset(pairs) for choice in choices for pairs in product(*choice)}
        return wider.union(filter(expanded.lies_in, self._with_sets[name]))

    def _governing(self, record: Entry, applying: Sequence[Entry]) -> list[Entry] | None:
        """Returns the claims that `resolve` chooses for the record's key and scope, latest first.

        None means that the topic is left out. A parked claim or a summary is mere background, a wider claim is asked
        about in its own scope, and a planted replacement could end an elevation that decides between source types.
        """
        query = KeyQuery.about(
            record.key, with_current_scope(record, self.policy).scope, self.now, None, self._snapshot
        )
        resolution = resolve(applying, self._elevations, query)
        chosen = list(latest_first(resolution.choice.remaining))
        own = self.policy.resolve_stored_aliases(record.where)
        if any(claim.parked or claim.source_type == "summary" or claim.where != own for claim in chosen):
            return None
        if resolution.elevations and len({claim.source_type for claim in resolution.claims}) > 1:
            return None
        return [self._by_id[claim.id] for claim in chosen]  # As they are stored: `resolve` respells their scopes.

    def _can_ask(self, entry: Entry) -> bool:
        """Returns whether the policy accepts the entry's scope.

        It may since have declared a list without this value.
        """
        try:
            self.policy.resolve_aliases(entry.scope)
        except ValueError:
            return False
        return True


def _choose_blank(note: Entry, others: Sequence[Entry]) -> Blank | None:
    """Returns a blank that the note's other versions fill differently, if there is one, and otherwise the shortest."""
    blanks = sorted(blanks_in(note), key=lambda blank: len(blank.question))
    other_blanks = {blank for other in others for blank in blanks_in(other)}
    asked = {blank.question for blank in other_blanks.difference(blanks)}
    return next((blank for blank in blanks if blank.question in asked), next(iter(blanks), None))
