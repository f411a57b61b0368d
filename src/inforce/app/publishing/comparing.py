"""One published text beside the ledger: whether it differs, why, and in which rows."""

from collections.abc import Collection, Iterator
from datetime import datetime
from pathlib import Path

from inforce.app.publishing.editions import STRANGERS, Printing, erased_after, printing, stranger
from inforce.app.session import Session
from inforce.core.imprint import Imprint, is_sealed, stamp_in
from inforce.core.limits import excerpt
from inforce.core.publication import Discrepancy, DiscrepancyKind
from inforce.present.published.files import stamped
from inforce.present.published.reading import Shown, rows_in

_NAMED = 10


def discrepancy(kind: DiscrepancyKind, path: Path, what: str, rows: Collection[Shown] = ()) -> Discrepancy:
    keys = sorted({row.key for row in rows if row.key is not None})
    ids = sorted({row.ids[0] for row in rows if row.key is None})
    names = [*(excerpt(key, 512) for key in keys), *(f"the record {excerpt(id, 256)}" for id in ids)]
    more = f" and {len(names) - _NAMED:,} more" if len(names) > _NAMED else ""
    message = f"{what} It differs in {', '.join(names[:_NAMED])}{more}." if names else what
    return Discrepancy(kind, str(path), message, tuple(keys))


class Comparer:
    def __init__(self, session: Session) -> None:
        self.session = session
        self.fresh = printing(session)
        self._earlier: dict[tuple[int, datetime], Printing] = {}

    def is_current(self, name: str, text: str) -> bool:
        """Whether it says what would be published now, whatever position it is stamped with."""
        stamp = stamp_in(text)
        return stamp is not None and text == stamped(name, self.fresh.bodies[name], stamp.imprint)

    def foreign(self, path: Path, imprint: Imprint) -> Discrepancy | None:
        kind = stranger(self.session, imprint)
        return discrepancy(kind, path, f"It {STRANGERS[kind]}.") if kind else None

    def differences(self, path: Path, name: str, text: str) -> Iterator[Discrepancy]:
        """An edit shows against what its stamp stands for, and a date against that position as it reads now."""
        stamp, now = stamp_in(text), self.fresh.bodies[name]
        if stamp and (foreign := self.foreign(path, stamp.imprint)):
            yield foreign
            return
        if self.is_current(name, text):
            return
        rows = rows_in(text) ^ self.rows(name, now)
        if stamp is None or stamp.name != name:
            yield discrepancy(DiscrepancyKind.EDITED, path, "Its stamp was removed or changed.", rows)
            return
        position = stamp.imprint.position
        then = self._at(position, stamp.imprint.since).bodies[name]
        behind = f"It is from position {position}, and the ledger is at {self.fresh.imprint.position}."
        if text != stamped(name, then, stamp.imprint):
            if is_sealed(text) and erased_after(self.session, position):  # The past can no longer be printed.
                yield discrepancy(DiscrepancyKind.BEHIND, path, f"{behind} A record has been erased.", rows)
                return
            cause = "edited, or written by another release of inforce" if is_sealed(text) else "edited by hand"
            yield discrepancy(DiscrepancyKind.EDITED, path, f"It was {cause}.", rows_in(text) ^ self.rows(name, then))
        if then == now:
            return
        aged = self._at(position, self.fresh.now).bodies[name]
        for kind, what, one, other in (
            (DiscrepancyKind.EXPIRED, "A date has passed since it was published.", then, aged),
            (DiscrepancyKind.BEHIND, behind, aged, now),
        ):
            if one != other:
                yield discrepancy(kind, path, what, self.rows(name, one) ^ self.rows(name, other))

    def rows(self, name: str, body: str) -> set[Shown]:
        return rows_in(stamped(name, body, self.fresh.imprint))

    def _at(self, position: int, moment: datetime) -> Printing:
        fresh = self.fresh
        if position == fresh.imprint.position and fresh.imprint.since <= moment <= fresh.now:
            return fresh
        if (position, moment) not in self._earlier:
            self._earlier[position, moment] = printing(self.session, position, moment)
        return self._earlier[position, moment]
