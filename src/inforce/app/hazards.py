"""What is amiss around a sound log, for `verify` and the inbox: a wrong clock, and a ledger that git tracks."""

from collections.abc import Iterator, Sequence

from inforce.app import git
from inforce.app.session import Session
from inforce.core.entry import Entry
from inforce.core.limits import SHOWN
from inforce.core.moments import LONGEST_STEP_BACK, moment_text
from inforce.core.reports import InboxItem
from inforce.ledger import chain
from inforce.ledger.sqlite import SQLite
from inforce.ledger.view import View


def hazards(session: Session, view: View) -> Iterator[InboxItem]:
    yield from _wrong_clock(session, view)
    yield from _steps_back(session, view)
    yield from (InboxItem("tracked", None, (), reason, None) for reason in tracked_by_git(session))


def tracked_by_git(session: Session) -> Iterator[str]:
    store = session.ledger.database.dialect
    if isinstance(store, SQLite) and store.file and git.tracks(file := store.file):
        yield (
            "The ledger is tracked by git, so a checkout can undo decisions and erasures. "
            f"Run `git rm --cached {file}`. Earlier commits keep their copies, with whatever was erased since."
        )


def _wrong_clock(session: Session, view: View) -> Iterator[InboxItem]:
    now, zone = session.time(), session.ledger.rules(view).policy.zone
    if not (ahead := view.positions_after(now, LONGEST_STEP_BACK)):
        return
    standing = [one.as_record(now) for one in _written_at(view, ahead) if not one.gone][:SHOWN]
    if standing or ahead[-1] == view.head.position:
        first = view.stamp(ahead[0])
        more = f", and {len(ahead) - 1:,} more after it" if len(ahead) > 1 else ""
        reason = (
            f"Position {first.position} was written at {moment_text(first.recorded, zone)}{more}, but the clock says "
            f"{moment_text(now, zone)}, and rulings follow the clock. If it is wrong, set it. If it was wrong then, "
            "`revert` those writes and make them again."
        )
        yield InboxItem("clock", None, tuple(standing), reason, None)


def _steps_back(session: Session, view: View) -> Iterator[InboxItem]:
    """Once the clock has passed both times, it cannot tell which was wrong. To mend either side ends the report."""
    now, zone = session.time(), session.ledger.rules(view).policy.zone
    for run in view.steps_back(LONGEST_STEP_BACK)[-SHOWN:]:
        before, first = view.stamp(run[0] - 1), view.stamp(run[0])
        earlier = _written_at(view, [before.position])
        if before.recorded - now > LONGEST_STEP_BACK or (earlier and all(one.reverted for one in earlier)):
            continue
        if standing := [one.as_record(now) for one in _written_at(view, run) if not _is_dealt_with(one, run)]:
            more = f", with {len(run) - 1:,} more after it" if len(run) > 1 else ""
            reason = (
                f"Position {first.position} was written at {moment_text(first.recorded, zone)}{more}, but the one "
                f"before it at {moment_text(before.recorded, zone)}. A clock was wrong, so records may start at the "
                "wrong time. `revert` the writes that have the wrong date, and make them again."
            )
            yield InboxItem("clock", None, tuple(standing[:SHOWN]), reason, None)


def _is_dealt_with(entry: Entry, run: range) -> bool:
    """Whether a later write has closed or replaced it."""
    closures = (one.position for one in (entry.rejection, entry.retirement) if one)
    successors = (one.position for one in (*entry.named_by, entry.displaced_by) if one)
    return entry.gone or any(position > run[-1] for position in (*closures, *successors))


def _written_at(view: View, positions: Sequence[int]) -> list[Entry]:
    """The records that the last of these wrote or changed."""
    events = (event for at in positions[-SHOWN:] for event in chain.events_at(view.connection, view.namespace, at))
    return list(view.entries(list(dict.fromkeys(filter(None, map(chain.record_of, events))))))
