"""`report`: records that a ruling was too loose or too rigid."""

from contextlib import ExitStack

from inforce.app.arguments import argument, term_argument
from inforce.app.reporting.scenario import scenario_for
from inforce.app.review import review_due
from inforce.app.session import Session
from inforce.app.transfer.exporting import require_foreign
from inforce.app.transfer.files import path_named, written_whole
from inforce.core.calls import Report, cited_by
from inforce.core.complaints import actions_wanted
from inforce.core.errors import InvalidArgument
from inforce.core.events import Reported
from inforce.core.limits import checked_text
from inforce.core.ruling import Ruling
from inforce.core.terms import Complaint
from inforce.ledger.view import View
from inforce.present.scenarios import as_yaml


def report(session: Session, ruling: object, kind: object, note: object, scenario_file: object) -> Report:
    if not isinstance(ruling, Ruling):
        raise InvalidArgument("`report` takes a ruling, as `get`, `ask` or `check` returned it.")
    complaint = term_argument("kind of report", Complaint, kind, InvalidArgument)
    words = None if note is None else argument("note", lambda: checked_text(note), InvalidArgument)
    trace, question = ruling.trace, ruling.reading.question if ruling.reading else ruling.trace.key
    with session.ledger.reading() as view:
        _require_own(view, ruling)

    scenario, reproduces = scenario_for(session, ruling)
    wanted = actions_wanted(complaint, ruling.action)
    warnings = [] if reproduces else ["The scenario does not give the reported ruling; add the records that it lacks."]
    warnings += [] if wanted else [f"No action lies beyond {ruling.action}; say in the scenario what to expect."]
    name = f"{complaint.replace('_', ' ')}: {words or question}"
    text = as_yaml(name, scenario, wanted, [f"The ruling was {ruling.action}.", *warnings])

    with ExitStack() as files:  # The file appears once the report is recorded, and a refused file records nothing.
        if scenario_file is not None:
            require_foreign(path := path_named(scenario_file))
            if path.exists():
                raise InvalidArgument(f"{path} exists; name a new file for the scenario. Nothing was reported.")
            files.enter_context(written_whole(path, overwrite=False)).write(text.encode())
        with session.transaction("report") as (view, draft):
            cites = _require_own(view, ruling)
            draft.append(Reported(complaint, trace.position, ruling.action, trace.risk, cites, question, words))
    with session.ledger.reading() as view:
        due = review_due(view) is not None
    return Report(complaint.value, draft.stamp.position, due, text, tuple(warnings))


def _require_own(view: View, ruling: Ruling) -> tuple[str, ...]:
    """Returns the ids of the records that the ruling showed."""
    cites = cited_by(ruling)
    found = {entry.id: entry for entry in view.entries(cites)}
    if erased := sorted(id for id, entry in found.items() if entry.erased):
        raise InvalidArgument(f"The ruling shows {erased[0]}, which was erased since. Ask again, and report that one.")
    foreign = ruling.record and ruling.record.id in found and found[ruling.record.id].recorded != ruling.record.recorded
    if foreign or ruling.trace.position > view.head.position or len(found) < len(cites):
        raise InvalidArgument("The ruling is from another memory or namespace; report it there.")
    return cites
