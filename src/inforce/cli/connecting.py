"""Commands that put the memory where agents work."""

import re
from importlib.util import find_spec
from pathlib import Path
from typing import Annotated

import typer
from rich.text import Text

from inforce.agents.acting import as_agent
from inforce.agents.clients.settings import Client, SetUp
from inforce.app.locations import folder_at, is_folder, is_server
from inforce.cli import hooking
from inforce.cli.access import exists
from inforce.cli.commands import Common, Confirmed, command, flag, location_of, namespace_of
from inforce.cli.confirming import confirm
from inforce.cli.extras import how_to_install, needing
from inforce.cli.options import DryRun
from inforce.cli.output import emit, tell
from inforce.core.errors import InvalidArgument, ModelError
from inforce.core.names import actor_named
from inforce.memory import Memory
from inforce.models import store
from inforce.models.settings import JOBS, folder_of, models_at_hand, models_given
from inforce.present.cells import plain

_PANEL = "Agents"
_PASSWORD = re.compile(r"://[^/@]*:.*@|[?&]password=")
_STYLES = {"+": "green", "-": "red", "@": "dim"}


@command(_PANEL)
def mcp(
    common: Common,
    name: Annotated[str, typer.Option("--name", metavar="NAME", help="It acts as agent:NAME.")] = "mcp",
    live_checks: Annotated[
        bool, flag("--live-checks", help="Let `get` take `verify`. It is then not marked read-only.")
    ] = False,
) -> None:
    """Serve the memory to an MCP client, over standard input and output."""
    with needing("mcp"):
        from inforce.agents.mcp import serve_stdio

    actor = actor_named(f"agent:{name.removeprefix('agent:')}")
    location = location_of(common)
    own = None if is_server(location) else actor
    with Memory.open(location, namespace=namespace_of(common), actor=own, models=models_at_hand()) as memory:
        serve_stdio(as_agent(memory, actor), live_checks)


@command(_PANEL)
def hook(common: Common) -> None:
    """Answer a Claude Code hook, whose JSON is on standard input."""
    raise typer.Exit(hooking.run(common.memory, common.namespace))


@command(_PANEL)
def connect(
    common: Confirmed,
    client: Annotated[Client, typer.Argument(metavar="CLIENT", help=f"One of {', '.join(Client)}.")],
    dry_run: DryRun = False,
) -> None:
    """Add the memory to a client's own settings."""
    from inforce.agents.clients.changes import changes_for, make

    location = location_of(common)
    if not is_folder(location) and _PASSWORD.search(location):
        raise InvalidArgument("The URL would be saved in the client's settings; put its password in ~/.pgpass instead.")
    set_up = SetUp(client, str(folder_at(location)) if is_folder(location) else location, namespace_of(common))
    is_new = not is_server(location) and not exists(common)
    changes = changes_for(set_up.edits(Path.cwd()))
    lines = [line for change in changes for line in change.diff.split("\n")]
    shown = Text("\n").join(plain(line.expandtabs(4), _STYLES.get(line[:1], "")) for line in lines)
    if not dry_run:
        if changes:
            (tell if common.yes else confirm)(shown)
        if is_new:  # A hook would find none.
            Memory.open(set_up.memory, namespace=set_up.namespace, actor=set_up.actor).close()
        make(changes)
        if is_server(location):
            tell(f"Give {client} an agent's token in INFORCE_TOKEN: `inforce token create {set_up.actor}` makes one.")
        else:
            _prepare_models(set_up)
    if not find_spec("mcp"):
        tell(f"The server cannot start without the package mcp. {how_to_install('mcp')}")

    files = [{"path": str(change.path), "diff": change.diff} for change in changes]
    result = {"client": client, "actor": set_up.actor, "memory": set_up.memory, "dry_run": dry_run, "files": files}
    said = f"Connected {client} to {set_up.memory}; restart it." if changes else f"{client} is already connected."
    emit(result, common.json, lambda: shown if dry_run and changes else plain(said))


def _prepare_models(set_up: SetUp) -> None:
    """The server and the hook never download them."""
    models = models_given(None)
    try:
        for job in JOBS:
            name = getattr(models, job)
            if name and models.download and not store.is_stored(place := store.place_of(name, folder_of(models))):
                store.fetch(name, job, place)
    except ModelError as error:
        tell(f"{error} Questions are matched by words alone until `inforce models pull` succeeds.")
    with Memory.open(set_up.memory, namespace=set_up.namespace, actor=set_up.actor, models=models_at_hand()) as memory:
        memory.search("inforce")  # It embeds what is there, which a prompt would otherwise wait for.
