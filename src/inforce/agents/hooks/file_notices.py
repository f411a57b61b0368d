"""Reads the synced files again when a session starts, and tells the person and the model what came of it."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from inforce.agents.hooks.events import HookEvent
from inforce.core.input_limits import excerpt
from inforce.features.ingest.refresh import Refresh, Refreshed
from inforce.service.session import Session
from inforce.sources.instruction_files import project_root

_FILES_NAMED = 5


def refresh_files(session: Session, event: HookEvent) -> tuple[str, str]:
    """Returns the notice for the person, and that for the model. An error may quote a file, so the model gets none."""
    try:
        found = Refresh(session, project_root(Path(event.root or event.cwd), session.home)).run()
    except Exception as error:  # noqa: BLE001 - whatever went wrong, the session must get its brief.
        found = Refreshed(faults={"the synced files": f"{type(error).__name__}: {error}"})
    told = list(_describe(found))
    causes = [why[:500] for why in found.faults.values()][:_FILES_NAMED]
    caution = ["Only the user may confirm that; do not run it."] if found.waiting else []
    return "\n".join(told + causes), "\n".join(told + caution)


def _describe(found: Refreshed) -> Iterator[str]:
    if found.admitted and (trust := found.trust):
        yield (
            f"inforce admitted what is new in {_listed(map(excerpt, found.admitted))} on "
            f"{excerpt(f'{trust.remote}/{trust.branch}')} at {trust.admitted[:12]}, in the name of {trust.actor}."
        )
    if found.faults:
        yield f"inforce could not read {_listed(map(excerpt, found.faults))} again, and keeps what it had."
    if found.waiting:
        files = (f"{excerpt(file)} ({new} to add, {old} to end)" for file, (new, old) in found.waiting.items())
        yield (
            f"Changes in {_listed(files)} wait for a person, and the earlier rules stay in force. "
            "`inforce sync` shows them all and asks."
        )


def _listed(names: Iterable[str]) -> str:
    listed = list(names)
    more = f" and {len(listed) - _FILES_NAMED:,} more" if listed[_FILES_NAMED:] else ""
    return ", ".join(listed[:_FILES_NAMED]) + more
