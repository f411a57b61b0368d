"""`report`: records a complaint that a ruling was too loose or too rigid, with a scenario that reproduces it."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import UTC

from inforce.core.enums import Complaint
from inforce.core.errors import InvalidArgument, NotAuthorized
from inforce.core.events import Reported
from inforce.core.input_limits import QUESTION_BYTES, validate_text
from inforce.core.names import is_agent
from inforce.core.results import Report, cited_ids
from inforce.core.ruling import Ruling
from inforce.core.scope import canonical_scope, parse_scope
from inforce.core.time import parse_instant
from inforce.features.replay.reproduction import find_reproduction, ids_involved, render_yaml
from inforce.features.withhold.withhold import holds_blocked, require_nothing_private
from inforce.ledger.view import View
from inforce.ledger.written_copies import CopyKind
from inforce.rules.diff_and_inbox import actions_wanted
from inforce.rules.visibility import WITHHELD_ID_PREFIX
from inforce.service.diff_and_inbox import review_due
from inforce.service.files import parse_path, require_not_memory_file, write_atomically
from inforce.service.scratch_copies import register_copy
from inforce.service.session import Session
from inforce.validation.arguments import enum_argument, parse_argument

_NO_SCENARIO = "There is no scenario, because it would show this reader the policy."
_BLOCKED = "There is no scenario, because it would show an agent blocked values."


def report(session: Session, ruling: object, kind: object, note: object, path: object) -> Report:
    """Records a complaint about a ruling, and returns it with a scenario, which is also written to `path` if given."""
    if not isinstance(ruling, Ruling):
        raise InvalidArgument("`report` takes a ruling, as `get`, `ask` or `check` returned it.")
    complaint = enum_argument("kind of report", Complaint, kind, InvalidArgument)
    words = None if note is None else parse_argument("note", lambda: validate_text(note), InvalidArgument)
    trace, question = ruling.trace, ruling.reading.question if ruling.reading else ruling.trace.key
    parse_argument("ruling", lambda: _validate_ruling(ruling, question), InvalidArgument)
    with session.reading() as view:
        _require_from_this_memory(view, ruling)
        limited = view.hides
    if path is not None:
        session.require_unrestricted("write out a scenario")
        require_nothing_private(session, "write out a scenario of the memory")
    if not limited and is_agent(session.actor) and holds_blocked(session, ids_involved(session, ruling)):
        if path is not None:
            raise NotAuthorized(f"{session.actor} may not write out this scenario, because it holds blocked values.")
        text, warnings = "", [_BLOCKED]
    elif limited:
        text, warnings = "", [_NO_SCENARIO]
    else:
        text, warnings = _render_scenario(session, ruling, complaint, words or question)

    with scenario_file(path) as write:
        write(text)
        with session.transaction("report") as (view, work):
            cites = _require_from_this_memory(view, ruling)
            work.append(Reported(complaint, trace.position, ruling.action, trace.risk, cites, question, words))
    if path is not None:
        warnings += register_copy(session, CopyKind.SCENARIO, parse_path(path), work.stamp.position)
    with session.ledger.reading() as view:
        due = review_due(view) is not None
    return Report(complaint.value, work.stamp.position, due, text, tuple(warnings))


@contextmanager
def scenario_file(location: object) -> Iterator[Callable[[str], object]]:
    """Yields a function that writes the scenario's file.

    The path is checked on entry and the file appears on exit, so a bad path records no report and a failed report
    leaves no file.
    """
    if location is None:
        yield lambda text: None
        return
    require_not_memory_file(path := parse_path(location))
    if path.exists():
        raise InvalidArgument(f"{path} exists; name a new file for the scenario. Nothing was reported.")
    with write_atomically(path, overwrite=False) as file:
        yield lambda text: file.write(text.encode())


def _render_scenario(
    session: Session, ruling: Ruling, complaint: Complaint, about: str | None
) -> tuple[str, list[str]]:
    scenario, reproduces = find_reproduction(session, ruling)
    wanted = actions_wanted(complaint, ruling.action)
    warnings = [] if reproduces else ["The scenario does not give the reported ruling; add the records that it lacks."]
    warnings += [] if wanted else [f"No action lies beyond {ruling.action}; say in the scenario what to expect."]
    name = f"{complaint.replace('_', ' ')}: {about}"
    return render_yaml(name, scenario, wanted, [f"The ruling was {ruling.action}.", *warnings]), warnings


def _validate_ruling(ruling: Ruling, question: str | None) -> None:
    """Validates a ruling's texts, times and position, since it may have come over HTTP."""
    trace = ruling.trace
    for text in (question or "", trace.key or "", *cited_ids(ruling)):
        validate_text(text, QUESTION_BYTES)
    parse_scope(trace.scope)
    times = [trace.as_of, trace.known_at, *filter(None, [ruling.reading.as_of if ruling.reading else None])]
    if trace.position < 0 or any(time.utcoffset() is None or parse_instant(time, UTC) != time for time in times):
        raise ValueError("has a position or a time that no ruling has")


def _require_from_this_memory(view: View, ruling: Ruling) -> tuple[str, ...]:
    """Returns the ids that a ruling cites. Refuses a ruling from another memory, or with an erased record."""
    cites = tuple(id for id in cited_ids(ruling) if not (view.hides and id.startswith(WITHHELD_ID_PREFIX)))
    entries = {
        entry.id: entry for entry in view.asking_for_all.naming(canonical_scope(ruling.trace.scope)).entries(cites)
    }
    if erased := sorted(id for id, entry in entries.items() if entry.erased):
        raise InvalidArgument(f"The ruling shows {erased[0]}, which was erased since. Ask again, and report that one.")
    foreign = (
        ruling.record and ruling.record.id in entries and entries[ruling.record.id].recorded != ruling.record.recorded
    )
    if foreign or ruling.trace.position > view.head.position or len(entries) < len(cites):
        raise InvalidArgument("The ruling is from another memory or namespace; report it there.")
    return cites
