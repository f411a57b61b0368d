"""Displacement: works out when each admitted record stops governing, and which record takes over.

A line is the claims of one key, scope and source type. In a line, a later claim displaces an earlier one.
"""

from collections.abc import Iterable, Iterator
from datetime import datetime
from itertools import groupby

from msgspec import Struct
from msgspec.structs import replace

from inforce.core.entry import Entry, Succession
from inforce.core.enums import Overlaps
from inforce.core.time import FOREVER


def succession_by(entry: Entry) -> Succession:
    """The entry as the successor of another record."""
    return Succession(*entry.recency)


def supersedes_apply(entry: Entry) -> bool:
    """Whether the entry's `supersedes` has effect. It lapses if the record was retired before it started."""
    return entry.counts and not (entry.retirement and entry.retirement.at <= entry.start)


def last_affected_at(entry: Entry) -> datetime:
    """The last instant at which a change to the entry's line can affect the entry."""
    if entry.over_by:
        # A row imported as history lasts until its successor starts, however late the successor is written.
        return entry.displaced_by.at if entry.displaced_by else FOREVER
    return max(entry.start, entry.end)


def with_computed_end(entry: Entry, displaced_by: Succession | None = None) -> Entry:
    """The entry with its end worked out, given the record that follows it in its line."""
    if not entry.counts:
        return _with_end(entry, None, None, None)
    if not (entry.expires or entry.retirement or entry.named_by or entry.over_by):
        if displaced_by:
            return _with_end(entry, displaced_by, displaced_by.id, displaced_by.at)
        return _with_end(entry, None, None, None)
    own_end = min(entry.expires or FOREVER, entry.retirement.at if entry.retirement else FOREVER)
    successors = list(entry.named_by)
    if displaced_by and not entry.over_by and displaced_by.at > min([own_end, *(named.at for named in successors)]):
        displaced_by = None  # The entry had already ended.
    if displaced_by:
        successors.append(displaced_by)
    if entry.over_by:
        successors = [
            succession for succession in successors if _ends_history_row(succession, entry.over_by, entry.position)
        ]
        own_end = min(own_end, entry.over_by if successors or entry.expires else entry.start)
    successor = min(successors, default=None, key=lambda succession: succession.at)
    if successor and successor.at <= own_end:
        return _with_end(entry, displaced_by, successor.id, successor.at)
    return _with_end(entry, displaced_by, None, None if own_end == FOREVER else own_end)


def _ends_history_row(successor: Succession, imported_at: datetime, position: int) -> bool:
    """Whether the successor ends a row that was imported as history.

    A record that was both written and started after the import is no evidence of when the row stopped being true.
    """
    return successor.at <= imported_at or successor.position <= position


def _with_end(entry: Entry, displaced_by: Succession | None, superseded_by: str | None, ends: datetime | None) -> Entry:
    ends = ends and max(ends, entry.start)
    if (displaced_by, superseded_by, ends) == (entry.displaced_by, entry.superseded_by, entry.ends):
        return entry
    return replace(entry, displaced_by=displaced_by, superseded_by=superseded_by, ends=ends)


def _displaces_in_line(entry: Entry) -> bool:
    """Whether the claim displaces earlier claims. It does not if it was retired or superseded by its start."""
    if not supersedes_apply(entry) or (entry.over_by and entry.over_by <= entry.start):
        return False
    return not entry.named_by or entry.named_by[0].at > entry.start


class _ClaimGroup(Struct, frozen=True, gc=False):
    """The traits that decide whether a later claim displaces a claim. Grouping by them keeps a large import linear."""

    admitted: int
    imported: Overlaps | None
    hint: bool
    past: bool  # Archived, or imported as history.
    history_import: tuple[datetime, int] | None  # The time and position of an import as history.

    @classmethod
    def of(cls, entry: Entry) -> "_ClaimGroup":
        history_import = (entry.over_by, entry.position) if entry.over_by else None
        past = entry.archived or history_import is not None
        return cls(entry.admitted or 0, entry.imported, entry.hint, past, history_import)

    def order_with(self, later: Entry) -> Overlaps | None:
        """The `overlaps` option that decides whether `later` displaces the group, or None if dates alone decide.

        The option is that of whichever side was admitted last, if an import admitted that side.
        """
        if self.hint != later.hint:
            return None
        return later.imported if (later.admitted or 0) >= self.admitted else self.imported


def compute_line_ends(line: Iterable[Entry]) -> Iterator[Entry]:
    """Yields each claim of one line, with its end and successor worked out."""
    members = sorted(line, key=lambda entry: entry.recency)
    successors: dict[str, Entry] = {}
    standing: dict[_ClaimGroup, dict[str, list[Entry]]] = {}  # The claims not yet displaced, by group and meaning.
    for _, group in groupby(members, key=lambda entry: entry.start):
        same_start = list(group)
        for entry in reversed(same_start):
            if standing and _displaces_in_line(entry):
                successors.update((earlier.id, entry) for earlier in _take_displaced(standing, entry))
        if len(same_start) > 1:
            successors.update(_replaced_at_equal_start(same_start))
        for entry in same_start:
            if entry.id not in successors:
                standing.setdefault(_ClaimGroup.of(entry), {}).setdefault(entry.meaning, []).append(entry)
    for entry in members:
        successor = successors.get(entry.id)
        yield with_computed_end(entry, succession_by(successor) if successor else None)


def _take_displaced(standing: dict[_ClaimGroup, dict[str, list[Entry]]], later: Entry) -> Iterator[Entry]:
    """Removes from `standing`, and yields, the claims that `later` displaces."""
    for group, by_meaning in list(standing.items()):
        if later.hint and not group.hint:
            continue
        if group.history_import and not _ends_history_row(succession_by(later), *group.history_import):
            continue
        by_date = group.past or group.order_with(later) in (None, Overlaps.SERIES)
        for meaning in list(by_meaning) if by_date else [later.meaning]:
            yield from by_meaning.pop(meaning, ())
        if not by_meaning:
            del standing[group]


def _replaced_at_equal_start(same_start: list[Entry]) -> Iterator[tuple[str, Entry]]:
    """Pairs the id of each claim with the claim that replaces it, among claims of the same start.

    A later write replaces an earlier write. A hint or an imported claim replaces only hints, and an imported hint
    replaces nothing.
    """
    over_all: Entry | None = None
    over_hints: Entry | None = None
    for entry in reversed(same_start):
        if successor := over_all or (over_hints if entry.hint else None):
            yield entry.id, successor
        if not _displaces_in_line(entry):
            continue
        if not entry.hint and not entry.imported:
            over_all = over_all or entry
        elif not (entry.hint and entry.imported):
            over_hints = over_hints or entry


def overlapping_pairs(line: Iterable[Entry], position: int) -> Iterator[tuple[Entry, Entry]]:
    """Yields pairs of claims of one line that are in force at once with different values.

    At least one claim of each pair was admitted at `position`. A claim is paired with only one earlier rival, so there
    are never more pairs than claims.
    """
    # The longest-lasting claim of each meaning, keyed by (is a hint, counting only claims admitted at `position`).
    longest: dict[tuple[bool, bool], dict[str, Entry]] = {}
    for entry in sorted((entry for entry in line if entry.takes_effect), key=lambda entry: entry.recency):
        new = entry.admitted == position
        if rival := _find_overlapping_rival(longest.get((entry.hint, not new), {}), entry):
            yield rival, entry
        for new_alone in (False, True) if new else (False,):
            by_meaning = longest.setdefault((entry.hint, new_alone), {})
            if entry.end >= by_meaning.get(entry.meaning, entry).end:
                by_meaning[entry.meaning] = entry


def _find_overlapping_rival(by_meaning: dict[str, Entry], entry: Entry) -> Entry | None:
    """A claim of another value that is in force at the entry's start. Prunes ended claims from `by_meaning`."""
    ended, rival = [], None
    for meaning, other in reversed(by_meaning.items()):
        if other.end <= entry.start:
            ended.append(meaning)
        elif meaning != entry.meaning:
            rival = other
            break
    for meaning in ended:
        del by_meaning[meaning]
    return rival
