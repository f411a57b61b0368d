"""Sets the rows of an uploaded file beside the memory: which it has already, and which sections they replace."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from datetime import datetime
from pathlib import PurePosixPath

from inforce.core.content import Content, Slot
from inforce.core.entry import Entry
from inforce.core.enums import Status
from inforce.core.names import fold
from inforce.core.scope import CanonicalScope
from inforce.features.ingest.import_rows import ImportRow
from inforce.ledger.view import View
from inforce.rules.unit_of_work import UnitOfWork


def terms_of(content: Content) -> tuple[object, ...]:
    """What a record says, apart from its start, its evidence and its reason."""
    said = content.subject, content.where, content.meaning, content.kind, content.source_type, content.matches
    weight = content.certainty, content.confidence, content.state, content.priority, content.handling
    return *said, *weight, content.expires, content.temporary, content.verify_with


def adds_nothing(content: Content, entry: Entry) -> bool:
    """For records with the same terms. A row need not repeat the words or the other names that a record has."""
    return content.text in (None, entry.text) and {*content.aliases} <= {*entry.aliases}


def lasts(entry: Entry, now: datetime) -> bool:
    """Whether a record is in force, or will be."""
    return entry.takes_effect and entry.end > now


def sections_of(view: View, work: UnitOfWork, name: str) -> list[Entry]:
    """What is in force of the document that was uploaded under a name. A changed copy stands for its original."""
    sections = {}
    for entry in view.parts_of(name):
        while not lasts(entry, work.stamp.recorded) and entry.named_by:
            copy = work.entry(entry.named_by[-1].id)
            if copy.change or copy.mirror or (copy.subject, copy.source_type) != (entry.subject, entry.source_type):
                break
            entry = copy
        if lasts(entry, work.stamp.recorded) and not entry.mirror:
            sections[entry.id] = entry
    return sorted(sections.values(), key=lambda entry: (entry.position, entry.id))


class KnownRows:
    """Finds the records that make rows needless. `sections` are those of a document's last version, or None."""

    def __init__(self, view: View, work: UnitOfWork, file: str, sections: Sequence[Entry] | None) -> None:
        self._view, self._work, self._file, self._now = view, work, fold(file), work.stamp.recorded
        self._sections = None if sections is None else {entry.id for entry in sections}
        self._by_terms: dict[tuple[str | None, CanonicalScope], dict[object, list[Entry]]] = {}
        self.has_synced_namesake = False  # Whether a synced file of the same name has records where the rows belong.

    def twins(self, rows: Sequence[ImportRow]) -> dict[str, str]:
        """By the id of each row that would change nothing, the id of the record that says the same."""
        since: dict[Slot, datetime] = {}
        ordered = sorted(rows, key=self._start_of)
        for row in ordered:
            if row.content.in_line and row.content.slot:
                since.setdefault(row.content.slot, self._start_of(row))
        self._work.prefetch_claims(since)
        twins, changed_lines = {}, set[Slot | None]()
        for row in ordered:
            # After a new row of the same line, a value that merely lasts that long would no longer be in force.
            may_be_older = row.content.slot not in changed_lines
            if twin := next((entry for entry in self._alike(row) if self._stands_for(entry, row, may_be_older)), None):
                twins[row.content.id] = twin.id
            elif row.content.in_line:
                changed_lines.add(row.content.slot)
        return twins

    def _start_of(self, row: ImportRow) -> datetime:
        return row.content.effective or self._now

    def _alike(self, row: ImportRow) -> Iterable[Entry]:
        content = row.content
        if content.in_line and content.slot and row.status is not Status.HISTORY and not content.archived:
            claims = self._work.claims(content.slot, self._start_of(row))
            return [claim for claim in claims if terms_of(claim) == terms_of(content)]
        if (place := (content.subject, content.where)) not in self._by_terms:
            self._by_terms[place] = defaultdict(list)
            for entry in self._may_stand_in(self._view.all_at(*place)):
                self._by_terms[place][terms_of(entry)].append(entry)
        return self._by_terms[place].get(terms_of(content), ())

    def _may_stand_in(self, entries: Iterable[Entry]) -> Iterator[Entry]:
        """A section stays a part of its own document, even if another has the same words."""
        for entry in entries:
            is_synced = entry.mirror and fold(PurePosixPath(entry.mirror.file).name) == self._file
            self.has_synced_namesake |= bool(is_synced and lasts(entry, self._now))
            is_own = self._sections is None or entry.id in self._sections or entry.archived or entry.over_by
            if is_own or is_synced or entry.subject:
                yield entry

    def _stands_for(self, entry: Entry, row: ImportRow, may_be_older: bool) -> bool:
        content = row.content
        if not entry.live or entry.hint or not adds_nothing(content, entry):
            return False
        if row.status is Status.HISTORY or content.archived:
            return content.effective in (None, entry.start)
        if content.effective == entry.start:
            return entry.takes_effect
        return may_be_older and entry.in_force(self._start_of(row)) and not entry.retirement


def pair_sections(new: Sequence[Content], old: Sequence[Entry]) -> dict[str, Entry]:
    """By the id of each new section, the old one with the same subject or, failing a subject, the same titles."""

    def place_of(content: Content) -> object:
        return content.subject or content.aliases, content.where, content.kind

    free = defaultdict(list)
    for entry in reversed(old):
        free[place_of(entry)].append(entry)
    return {content.id: free[place].pop() for content in new if free[place := place_of(content)]}
