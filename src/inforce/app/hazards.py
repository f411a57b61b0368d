"""What is amiss around a sound log, for `verify` and the inbox: a wrong clock, and a ledger that git tracks."""

from collections.abc import Iterator

from inforce.app import git
from inforce.app.session import Session
from inforce.core.limits import SHOWN
from inforce.core.moments import LONGEST_STEP_BACK, moment_text
from inforce.core.reports import InboxItem
from inforce.ledger import chain
from inforce.ledger.sqlite import SQLite
from inforce.ledger.view import View


def hazards(session: Session, view: View) -> Iterator[InboxItem]:
    yield from _wrong_clock(session, view)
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
    events = (event for at in ahead[-SHOWN:] for event in chain.events_at(view.connection, view.namespace, at))
    ids = list(dict.fromkeys(filter(None, map(chain.record_of, events))))
    standing = [one.as_record(now) for one in view.entries(ids) if not one.gone][:SHOWN]
    if standing or ahead[-1] == view.head.position:
        first = view.stamp(ahead[0])
        more = f", and {len(ahead) - 1:,} more after it" if len(ahead) > 1 else ""
        reason = (
            f"Position {first.position} was written at {moment_text(first.recorded, zone)}{more}, but the clock says "
            f"{moment_text(now, zone)}, and rulings follow the clock. If it is wrong, set it. If it was wrong then, "
            "`revert` those writes and make them again."
        )
        yield InboxItem("clock", None, tuple(standing), reason, None)
