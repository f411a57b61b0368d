"""The commands `connect` and `disconnect`, which set a project's coding agents up with the memory, and undo that."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from importlib.util import find_spec
from pathlib import Path
from typing import Annotated

import typer
from rich.console import Group, RenderableType
from rich.text import Text

from inforce.agents.connect.clients import Client, find_clients
from inforce.agents.connect.commands import Target
from inforce.agents.connect.file_changes import apply_changes
from inforce.agents.connect.plan import Plan, Project, plan_connect, plan_disconnect
from inforce.cli.app import WriteOptions, command, location_of, namespace_of
from inforce.cli.backend import memory_exists
from inforce.cli.confirm import confirm, run_write
from inforce.cli.memory_location import location_or_default
from inforce.cli.options import DryRun
from inforce.cli.output import emit, print_message
from inforce.cli.render.common import plain_text
from inforce.cli.render.rules import show_rules
from inforce.cli.trust import branch_to_trust, is_trusting, settle_trust
from inforce.cli.waiting_changes import describe_synced
from inforce.core.errors import InvalidArgument, ModelError
from inforce.extras import how_to_install
from inforce.features.ingest.instruction_sync import SyncedFile, sync_instruction_files
from inforce.memory import Memory
from inforce.models import download
from inforce.models.settings import JOBS, models_folder, models_without_download, parse_models
from inforce.service.locations import folder_at, is_folder, is_server
from inforce.sources.instruction_files import find_instruction_files, is_personal

_PASSWORD = re.compile(r"://[^/@]*:.*@|[?&]password=")
_DIFF_STYLES = {"+": "green", "-": "red", "@": "dim"}
_CHOICES = f"One of {', '.join(Client)}."
_CLIENT_NOTES = {
    Client.CODEX: "Codex checks nothing until you trust this project in it, and then the hooks, under /hooks.",
    Client.CURSOR: "Cursor's shell acts as you, so do not let it run `inforce` commands unasked.",
}


@command()
def connect(
    common: WriteOptions,
    client: Annotated[
        Client | None, typer.Argument(metavar="[CLIENT]", help=f"{_CHOICES} Default: the coding agents that you use.")
    ] = None,
    trust: Annotated[
        bool | None,
        typer.Option(
            "--trust-branch/--no-trust-branch",
            help="Admit in your name what is new on the remote's default branch, or end that. Default: ask.",
        ),
    ] = None,
    dry_run: DryRun = False,
) -> None:
    """Set up this project's coding agents, sync its instruction files, and show the rules."""
    project = Project.around(Path.cwd())
    if not (clients := [client] if client else find_clients(project.root)):
        raise InvalidArgument(f"There is no sign of Claude Code, Codex or Cursor here. Name a client. {_CHOICES}")
    target = _target_of(common, project)
    common, plan = replace(common, memory=target.memory), plan_connect(project, clients, target)
    branch = branch_to_trust(common, project, trust)
    found = [] if project.holds_everything else find_instruction_files(project.root)
    found = [path for path in found if is_folder(target.memory) or not is_personal(path)]
    names = ", ".join(_name_of(path, project) for path in found)
    # In a memory that a team shares, one person's checkout must not revise everyone's rules unasked.
    # Nor must a checkout that is behind a trusted branch undo what came from there.
    syncs = bool(found) and is_folder(target.memory) and not is_trusting(common, project)
    shown = Group(_show_diff(plan), *([plain_text(f"It syncs {names}.")] if syncs else []))
    synced: list[SyncedFile] = []
    trust_lines: list[str] = []
    if not dry_run:
        is_new = not is_server(target.memory) and not memory_exists(common)
        _confirm(plan, shown, common)
        if is_new:  # The hook does not create a memory.
            Memory.open(target.memory, namespace=target.namespace, actor=clients[0].actor).close()
        apply_changes(plan.changes)
        if syncs:
            synced = _sync_files(common, project.root)
        elif found and not is_folder(target.memory):
            print_message(f"The memory is shared, so these are left for you to `inforce sync`: {names}.")
        trust_lines = settle_trust(common, project, trust, branch)
        _finish(clients, target, bool(plan.changes))
    if not find_spec("mcp"):
        print_message(f"The server cannot start without the package mcp. {how_to_install('mcp')}")

    listed = ", ".join(clients)
    result: dict[str, object] = {"client": clients[0], "actor": clients[0].actor, "clients": clients}
    result |= {"memory": target.memory, "dry_run": dry_run, "files": _files_of(plan), "synced": synced}
    connected = f"{listed} {'are' if clients[1:] else 'is'} already connected."
    if plan.changes:
        connected = f"Connected {listed} to {target.memory}; restart {'them' if clients[1:] else 'it'}."
    lines = [connected, *_describe_shared(plan, project), *describe_synced(synced), *trust_lines]
    rules = [] if dry_run or common.json or is_server(target.memory) else _shown_rules(target)
    emit(result, common.json, lambda: shown if dry_run and plan.changes else Group(*rules, *map(plain_text, lines)))
    if any(file.error for file in synced):
        raise typer.Exit(1)


@command()
def disconnect(
    common: WriteOptions,
    client: Annotated[Client | None, typer.Argument(metavar="[CLIENT]", help=f"{_CHOICES} Default: all.")] = None,
    dry_run: DryRun = False,
) -> None:
    """Remove what `connect` added to a client's settings. The memory stays."""
    project = Project.around(Path.cwd())
    plan = plan_disconnect(project, [client] if client else [])
    if not dry_run:
        _confirm(plan, _show_diff(plan), common)
        apply_changes(plan.changes)
    ended = [] if dry_run or client else settle_trust(common, project, False, None)
    done = f"Disconnected {client or 'every client'}. The memory is as it was."
    lines = [done, *_describe_shared(plan, project)] if plan.changes else []
    lines = [*lines, *ended] or ["There is nothing to disconnect here."]
    emit(
        {"dry_run": dry_run, "files": _files_of(plan)},
        common.json,
        lambda: _show_diff(plan) if dry_run and plan.changes else Group(*map(plain_text, lines)),
    )


def _target_of(common: WriteOptions, project: Project) -> Target:
    """The memory that any other command would use here. A new one is put into the project's root."""
    location = location_of(common)
    if not is_folder(location):
        if _PASSWORD.search(location):
            raise InvalidArgument(
                "The URL would be saved in the client's settings; put its password in ~/.pgpass instead."
            )
        return Target(location, namespace_of(common))
    if not folder_at(location).exists():
        location = location_or_default(common.memory, str(project.root))
    return Target(str(folder_at(location)), namespace_of(common))


def _confirm(plan: Plan, shown: RenderableType, common: WriteOptions) -> None:
    if plan.changes:
        (print_message if common.yes else confirm)(shown)


def _sync_files(common: WriteOptions, root: Path) -> list[SyncedFile]:
    return sync_instruction_files(root, lambda path: run_write(common, lambda backend: backend.memory.sync(path))[0])


def _shown_rules(target: Target) -> list[RenderableType]:
    with Memory.open(target.memory, namespace=target.namespace, models=False) as memory:
        return [show_rules(rules)] if (rules := memory.rules()) else []


def _finish(clients: Sequence[Client], target: Target, is_changed: bool) -> None:
    for client in clients:
        if is_changed and client in _CLIENT_NOTES:
            print_message(_CLIENT_NOTES[client])
        if is_server(target.memory):
            print_message(
                f"Give {client} an agent's token in INFORCE_TOKEN: `inforce token create {client.actor}` makes one."
            )
    if not is_server(target.memory):
        _prepare_models(target, clients[0].actor)


def _prepare_models(target: Target, actor: str) -> None:
    """Download the models and embed the records now, because the server and the hook never download them."""
    models = parse_models(None)
    try:
        for job in JOBS:
            name = getattr(models, job)
            if not (name and models.download):
                continue
            if not download.is_stored(place := download.model_path(name, job, models_folder(models)), job):
                download.fetch(name, job, place)
    except ModelError as error:
        print_message(f"{error} Questions are matched by words alone until `inforce models pull` succeeds.")
    with Memory.open(
        target.memory, namespace=target.namespace, actor=actor, models=models_without_download()
    ) as memory:
        memory.search("inforce")  # A search embeds the records, so that the first prompt need not wait for that.


def _show_diff(plan: Plan) -> Text:
    lines = [line for change in plan.changes for line in change.diff.split("\n")]
    return Text("\n").join(plain_text(line.expandtabs(4), _DIFF_STYLES.get(line[:1], "")) for line in lines)


def _files_of(plan: Plan) -> list[dict[str, str]]:
    return [{"path": str(change.path), "diff": change.diff} for change in plan.changes]


def _name_of(path: Path, project: Project) -> str:
    return path.relative_to(project.root).as_posix() if path.is_relative_to(project.root) else str(path)


def _describe_shared(plan: Plan, project: Project) -> Iterator[str]:
    if plan.shared:
        names = ", ".join(_name_of(path, project) for path in plan.shared)
        yield f"Git shares {names}. The change holds nothing of this machine, so you can commit it."
