"""`report`: records that a ruling was too loose or too rigid."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import UTC

from inforce.app.arguments import argument, term_argument
from inforce.app.copying import note_copy
from inforce.app.files import path_named, require_foreign, written_whole
from inforce.app.reporting.scenario import ids_involved, scenario_for
from inforce.app.review import review_due
from inforce.app.session import Session
from inforce.app.withholding import holds_blocked
from inforce.core.calls import Report, cited_by
from inforce.core.complaints import actions_wanted
from inforce.core.errors import InvalidArgument, NotAuthorized
from inforce.core.events import Reported
from inforce.core.limits import QUESTION_BYTES, checked_text
from inforce.core.moments import instant
from inforce.core.names import is_agent
from inforce.core.ruling import Ruling
from inforce.core.scope import read_scope, where_of
from inforce.core.sight import WITHHELD
from inforce.core.terms import Complaint
from inforce.ledger.copies import CopyKind
from inforce.ledger.view import View
from inforce.present.scenarios import as_yaml

_NO_SCENARIO = "There is no scenario, because it would show this reader the policy."
_BLOCKED = "There is no scenario, because it would show an agent blocked values."


def report(session: Session, ruling: object, kind: object, note: object, path: object) -> Report:
    if not isinstance(ruling, Ruling):
        raise InvalidArgument("`report` takes a ruling, as `get`, `ask` or `check` returned it.")
    complaint = term_argument("kind of report", Complaint, kind, InvalidArgument)
    words = None if note is None else argument("note", lambda: checked_text(note), InvalidArgument)
    trace, question = ruling.trace, ruling.reading.question if ruling.reading else ruling.trace.key
    argument("ruling", lambda: _check_sense(ruling, question), InvalidArgument)
    with session.reading() as view:
        _require_own(view, ruling)
        limited = view.sight is not None
    if path is not None:
        session.require_full_sight("write out a scenario")
    if not limited and is_agent(session.actor) and holds_blocked(session, ids_involved(session, ruling)):
        if path is not None:
            raise NotAuthorized(f"{session.actor} may not write out this scenario, because it holds blocked values.")
        text, warnings = "", [_BLOCKED]
    else:
        text, warnings = ("", [_NO_SCENARIO]) if limited else _scenario(session, ruling, complaint, words or question)

    with scenario_file(path) as write:
        write(text)
        with session.transaction("report") as (view, draft):
            cites = _require_own(view, ruling)
            draft.append(Reported(complaint, trace.position, ruling.action, trace.risk, cites, question, words))
    if path is not None:
        warnings += note_copy(session, CopyKind.SCENARIO, path_named(path), draft.stamp.position)
    with session.ledger.reading() as view:
        due = review_due(view) is not None
    return Report(complaint.value, draft.stamp.position, due, text, tuple(warnings))


@contextmanager
def scenario_file(given: object) -> Iterator[Callable[[str], object]]:
    """The file appears once the report is recorded, and a refused file records nothing."""
    if given is None:
        yield lambda text: None
        return
    require_foreign(path := path_named(given))
    if path.exists():
        raise InvalidArgument(f"{path} exists; name a new file for the scenario. Nothing was reported.")
    with written_whole(path, overwrite=False) as file:
        yield lambda text: file.write(text.encode())


def _scenario(session: Session, ruling: Ruling, complaint: Complaint, about: str | None) -> tuple[str, list[str]]:
    scenario, reproduces = scenario_for(session, ruling)
    wanted = actions_wanted(complaint, ruling.action)
    warnings = [] if reproduces else ["The scenario does not give the reported ruling; add the records that it lacks."]
    warnings += [] if wanted else [f"No action lies beyond {ruling.action}; say in the scenario what to expect."]
    name = f"{complaint.replace('_', ' ')}: {about}"
    return as_yaml(name, scenario, wanted, [f"The ruling was {ruling.action}.", *warnings]), warnings


def _check_sense(ruling: Ruling, question: str | None) -> None:
    """It may have come over HTTP."""
    trace = ruling.trace
    for text in (question or "", trace.key or "", *cited_by(ruling)):
        checked_text(text, QUESTION_BYTES)
    read_scope(trace.scope)
    times = [trace.as_of, trace.known_at, *filter(None, [ruling.reading.as_of if ruling.reading else None])]
    if trace.position < 0 or any(time.utcoffset() is None or instant(time, UTC) != time for time in times):
        raise ValueError("has a position or a time that no ruling has")


def _require_own(view: View, ruling: Ruling) -> tuple[str, ...]:
    """Returns the ids of the records that the ruling showed."""
    cites = tuple(id for id in cited_by(ruling) if not (view.sight and id.startswith(WITHHELD)))
    found = {entry.id: entry for entry in view.naming(where_of(ruling.trace.scope)).entries(cites)}
    if erased := sorted(id for id, entry in found.items() if entry.erased):
        raise InvalidArgument(f"The ruling shows {erased[0]}, which was erased since. Ask again, and report that one.")
    foreign = ruling.record and ruling.record.id in found and found[ruling.record.id].recorded != ruling.record.recorded
    if foreign or ruling.trace.position > view.head.position or len(found) < len(cites):
        raise InvalidArgument("The ruling is from another memory or namespace; report it there.")
    return cites
