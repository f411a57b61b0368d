"""What `load` checks and reports when it proposes rows as a change."""

import shlex
from collections import defaultdict
from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from inforce.core.content import Content
from inforce.core.entry import Entry
from inforce.core.enums import Overlaps, Status
from inforce.core.errors import Overlap
from inforce.core.events import Added, Approved
from inforce.core.input_limits import MAX_SHOWN, excerpt
from inforce.core.names import fold
from inforce.features.ingest.import_rows import ImportOutcome, describe_clash
from inforce.rules import displacement
from inforce.rules.unit_of_work import UnitOfWork


class ProposedRows:
    """The changes that a load proposes, over all its parts.

    A change is meant to replace what is in force, so its rows are compared only with each other, and with the proposals
    that the change had before.
    """

    def __init__(self, overlaps: Overlaps) -> None:
        self._overlaps = overlaps
        self._names: dict[str, str] = {}
        self._earlier: dict[object, list[Entry]] = defaultdict(list)  # By line.
        self._clashes: list[str] = []

    def add(self, outcome: ImportOutcome, work: UnitOfWork) -> None:
        for row in (*outcome.added, *outcome.unchanged):
            name = row.content.change
            if name and fold(name) not in self._names and work.entry(row.content.id).pending:
                self._names[fold(name)] = name
                for entry in work.proposals_in(name):
                    self._earlier[_line_of(entry)].append(entry)
        lines = defaultdict(list)
        for event in work.events if self._names else ():
            if isinstance(event, Added) and event.content.change and event.status is Status.PENDING:
                lines[_line_of(event.content)].append(work.entry(event.id))
        rows = {row.content.id: row for row in outcome.added} if lines else {}
        for key, line in lines.items():
            if key and len(line := [*self._earlier.get(key, ()), *line]) > 1:
                self._clashes += [
                    describe_clash(work, pair, rows) for pair in _overlaps_once_approved(line, work, self._overlaps)
                ]

    def require_no_overlap(self) -> None:
        if self._clashes:
            more = [f"and {len(self._clashes) - MAX_SHOWN} more"] if self._clashes[MAX_SHOWN:] else []
            listing = "".join(f"\n  {line}" for line in (*self._clashes[:MAX_SHOWN], *more))
            raise Overlap(
                f"Nothing was written. The change would put these values in force at the same time:{listing}\n"
                "If they are a history, use overlaps=series (--overlaps series). "
                "To replace the table that was proposed before, `reject-change` it first."
            )

    def next_steps(self) -> Iterator[str]:
        for name in self._names.values():
            typed = shlex.quote(name)
            yield (
                f"Nothing of the change {excerpt(name)} is in force yet. See it with `inforce diff-change {typed}`, "
                f"and approve it with `inforce approve-change {typed}`."
            )


def _line_of(content: Content) -> object:
    return content.in_line and (fold(content.change or ""), content.slot, content.line_type)


def _overlaps_once_approved(line: list[Entry], work: UnitOfWork, overlaps: Overlaps) -> Iterable[tuple[Entry, Entry]]:
    replaced = {id for entry in line for id in entry.supersedes}
    approved = [
        displacement.with_computed_end(Approved(entry.id, entry.supersedes).apply_to(entry, work.stamp))
        for entry in line
        if entry.id not in replaced
    ]
    # As if one import had written them all, so that none wins by having been proposed later.
    together = [replace(entry, position=work.stamp.position, imported=overlaps) for entry in approved]
    return displacement.overlapping_pairs(displacement.compute_line_ends(together), work.stamp.position)
