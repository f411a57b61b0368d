"""Finds what endangers an intact ledger: writes made under a wrong clock, and a ledger file that git tracks."""

from collections.abc import Iterator, Sequence

from inforce.core.entry import Entry
from inforce.core.input_limits import MAX_SHOWN
from inforce.core.results import InboxItem
from inforce.core.time import LONGEST_STEP_BACK, format_moment
from inforce.ledger import log
from inforce.ledger.sqlite import SQLite
from inforce.ledger.view import View
from inforce.service import locations
from inforce.service.session import Session


def find_hazards(session: Session, view: View) -> Iterator[InboxItem]:
    """Yields an item for each hazard. `verify` and the inbox both show them."""
    yield from _future_write_items(session, view)
    yield from _clock_step_items(session, view)
    yield from (InboxItem("tracked", None, (), reason, None) for reason in git_tracking_warnings(session))


def git_tracking_warnings(session: Session) -> Iterator[str]:
    store = session.ledger.database.dialect
    if isinstance(store, SQLite) and store.file and locations.is_tracked_by_git(file := store.file):
        yield (
            "The ledger is tracked by git, so a checkout can undo decisions and erasures. "
            f"Run `git rm --cached {file}`. Earlier commits keep their copies, with whatever was erased since."
        )


def _future_write_items(session: Session, view: View) -> Iterator[InboxItem]:
    """Reports writes that are dated well after the clock's present time."""
    now, zone = session.time(), session.ledger.active_policy(view).policy.zone
    if not (ahead := view.positions_after(now, LONGEST_STEP_BACK)):
        return
    standing = [entry.as_record(now) for entry in _entries_written_at(view, ahead) if not entry.gone][:MAX_SHOWN]
    if standing or ahead[-1] == view.head.position:
        first = view.stamp(ahead[0])
        more = f", and {len(ahead) - 1:,} more after it" if len(ahead) > 1 else ""
        reason = (
            f"Position {first.position} was written at {format_moment(first.recorded, zone)}{more}, but the clock says "
            f"{format_moment(now, zone)}, and rulings follow the clock. If it is wrong, set it. If it was wrong then, "
            "`revert` those writes and make them again."
        )
        yield InboxItem("clock", None, tuple(standing), reason, None)


def _clock_step_items(session: Session, view: View) -> Iterator[InboxItem]:
    """Reports writes that are dated well before the preceding write.

    Once the clock has passed both dates, there is no knowing which date was wrong. The item therefore disappears when
    either the preceding write is reverted, or the later writes' records are closed or replaced.
    """
    now, zone = session.time(), session.ledger.active_policy(view).policy.zone
    for run in view.steps_back(LONGEST_STEP_BACK)[-MAX_SHOWN:]:
        before, first = view.stamp(run[0] - 1), view.stamp(run[0])
        earlier = _entries_written_at(view, [before.position])
        if before.recorded - now > LONGEST_STEP_BACK or (earlier and all(entry.reverted for entry in earlier)):
            continue
        if standing := [
            entry.as_record(now) for entry in _entries_written_at(view, run) if not _is_dealt_with(entry, run)
        ]:
            more = f", with {len(run) - 1:,} more after it" if len(run) > 1 else ""
            reason = (
                f"Position {first.position} was written at {format_moment(first.recorded, zone)}{more}, but the one "
                f"before it at {format_moment(before.recorded, zone)}. A clock was wrong, so records may start at the "
                "wrong time. `revert` the writes that have the wrong date, and make them again."
            )
            yield InboxItem("clock", None, tuple(standing[:MAX_SHOWN]), reason, None)


def _is_dealt_with(entry: Entry, run: range) -> bool:
    """Whether the entry was erased or retracted, or a write after the `run` of positions closed or replaced it."""
    closures = (closure.position for closure in (entry.rejection, entry.retirement) if closure)
    successors = (succession.position for succession in (*entry.named_by, entry.displaced_by) if succession)
    return entry.gone or any(position > run[-1] for position in (*closures, *successors))


def _entries_written_at(view: View, positions: Sequence[int]) -> list[Entry]:
    """The records that the last few of these positions wrote or changed."""
    events = (
        event
        for position in positions[-MAX_SHOWN:]
        for event in log.events_at(view.connection, view.namespace, position)
    )
    return list(view.entries(list(dict.fromkeys(filter(None, map(log.record_of, events))))))
