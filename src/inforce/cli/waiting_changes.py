"""`inforce sync` without a path: shows all that has changed in a project's synced files, and asks once."""

from collections.abc import Iterator, Sequence
from pathlib import Path

import typer
from rich.console import Group
from rich.text import Text

from inforce.cli.app import WriteOptions, location_of
from inforce.cli.backend import open_backend
from inforce.cli.confirm import confirm
from inforce.cli.output import emit, print_message
from inforce.cli.render.common import count_text, plain_text
from inforce.core.entry import Entry
from inforce.core.enums import Kind
from inforce.core.errors import InvalidArgument
from inforce.core.scope import scope_text
from inforce.features.ingest.instruction_sync import SyncedFile
from inforce.features.ingest.refresh import Refresh, WaitingChanges, confirm_changes
from inforce.rules.approvers import require_person
from inforce.service.locations import is_folder
from inforce.sources.instruction_files import project_root


def sync_waiting(common: WriteOptions, dry_run: bool, force: bool) -> None:
    if not is_folder(location_of(common)):
        raise InvalidArgument("The memory is shared, so name the file or folder to sync.")
    synced: list[SyncedFile] = []
    with open_backend(common) as backend:
        session = backend.session
        require_person(session.actor, "review the changed files")
        session.require_unrestricted("use `sync`")
        waiting = Refresh(session, project_root(Path.cwd(), session.home)).compare()
        shown = Group(*_show_changes(waiting))
        if waiting.sources and not dry_run:
            (print_message if common.yes else confirm)(shown)
            synced = confirm_changes(session, waiting, force or not common.yes)
    synced += [SyncedFile(name, error=why) for name, why in waiting.faults.items()]
    lines = list(describe_synced(synced)) or ([] if waiting.sources else ["Nothing waits."])
    files = {
        file: {"starting": [entry.statement for entry in new], "ending": [entry.statement for entry in old]}
        for file, (new, old) in waiting.by_file().items()
    }
    result = {"dry_run": dry_run, "changes": files, "synced": synced}
    emit(result, common.json, lambda: Group(*([shown] if dry_run else []), *map(plain_text, lines)))
    if any(file.error for file in synced):
        raise typer.Exit(1)


def _show_changes(waiting: WaitingChanges) -> Iterator[Text]:
    for file, (starting, ending) in waiting.by_file().items():
        yield plain_text(file, "bold")
        for sign, style, entries in (("-", "red", ending), ("+", "green", starting)):
            yield from (plain_text(f"{sign} {line}", style) for entry in entries for line in _lines_of(entry))
    for file in dict.fromkeys(entry.mirror.file for entry in waiting.moving.values() if entry.mirror):
        yield plain_text(f"Entries move unchanged to {file}.")


def _lines_of(entry: Entry) -> Iterator[str]:
    """All that decides where and how a record holds, since a change to any of it may loosen a rule."""
    kind = f"rule ({entry.force})" if entry.kind is Kind.CONSTRAINT else entry.source_type
    first, *rest = entry.statement.splitlines() or [""]
    yield f"{kind}: {f'{entry.key} = ' if entry.key else ''}{first}"
    details = {
        "text": entry.text if entry.value is not None else None,
        "scope": entry.scope and scope_text(entry.scope),
        "matches": ", ".join(entry.matches),
        "handling": entry.kind is not Kind.CONSTRAINT and entry.handling,
        "state": entry.state != "active" and entry.state,
        "from": entry.effective != entry.recorded and entry.effective,
        "until": entry.expires,
        "status": entry.pending and "pending",
    }
    yield from (f"    {line}" for line in (*rest, *(f"{name}: {said}" for name, said in details.items() if said)))


def describe_synced(synced: Sequence[SyncedFile]) -> Iterator[str]:
    for file in synced:
        if file.report:
            yield f"Synced {file.name}: {count_text(file.report.entries, 'entry', 'entries')}."
            yield from (f"  {line}" for line in (*file.report.warnings, *file.report.skipped))
        else:
            yield f"{file.name} was not synced. {file.error}"
