"""Commands that put the memory where agents work.

Commands that call a language model.

Commands that hold other text against the memory.
"""

import json
import re
from dataclasses import dataclass
from importlib.util import find_spec
from pathlib import Path
from typing import Annotated, Any

import typer
from rich.console import Group
from rich.text import Text

from inforce.agents.common import as_agent
from inforce.agents.connect.clients import Client, SetUp
from inforce.cli import hook as hooking
from inforce.cli.app import Common, Confirmed, command, flag, location_of, namespace_of
from inforce.cli.backend import exists, opened
from inforce.cli.confirm import confirm
from inforce.cli.options import (
    DryRun,
    Question,
    Scope,
    Terms,
    Time,
    Words,
    how_to_install,
    needing,
    scope_of,
    text_from,
)
from inforce.cli.output import emit, emit_list, tell
from inforce.cli.read import exit_for
from inforce.cli.render.common import lines, plain
from inforce.cli.render.records import show_written
from inforce.cli.render.rulings import show_hits, show_misstatements
from inforce.core.errors import InvalidArgument, InvalidQuestion, ModelError
from inforce.core.limits import excerpt
from inforce.core.names import actor_named
from inforce.memory import Memory
from inforce.models import download
from inforce.models.settings import JOBS, folder_of, models_at_hand, models_given
from inforce.service.locations import folder_at, is_folder, is_server

_PASSWORD = re.compile(r"://[^/@]*:.*@|[?&]password=")
_STYLES = {"+": "green", "-": "red", "@": "dim"}


@command()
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


@command()
def hook(common: Common) -> None:
    """Answer a Claude Code hook, whose JSON is on standard input."""
    raise typer.Exit(hooking.run(common.memory, common.namespace))


@command()
def connect(
    common: Confirmed,
    client: Annotated[Client, typer.Argument(metavar="CLIENT", help=f"One of {', '.join(Client)}.")],
    dry_run: DryRun = False,
) -> None:
    """Add the memory to a client's own settings."""
    from inforce.agents.connect.clients import changes_for, make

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
            if name and models.download and not download.is_stored(place := download.place_of(name, folder_of(models))):
                download.fetch(name, job, place)
    except ModelError as error:
        tell(f"{error} Questions are matched by words alone until `inforce models pull` succeeds.")
    with Memory.open(set_up.memory, namespace=set_up.namespace, actor=set_up.actor, models=models_at_hand()) as memory:
        memory.search("inforce")  # It embeds what is there, which a prompt would otherwise wait for.


@dataclass
class Endpoint:
    model: Annotated[
        str, typer.Option(metavar="NAME", envvar="INFORCE_LANGUAGE_MODEL", help="As the endpoint names it.")
    ]
    base_url: Annotated[
        str | None, typer.Option(metavar="URL", help="Default: OPENAI_BASE_URL. The key is OPENAI_API_KEY.")
    ] = None
    timeout: Annotated[float, typer.Option(metavar="SECONDS", min=0.001, help="For each request.")] = 120


@command()
def answer(common: Common, question: Question, endpoint: Endpoint, terms: Terms, as_of: Time = None) -> None:
    """Answer in a language model's words, held to the ruling."""
    with needing("openai"):
        from inforce.agents import llm
        from inforce.agents.llm.chat import client_for

    with opened(common) as desk, client_for(endpoint.base_url, endpoint.timeout) as client:
        said = llm.answer(desk.memory, question, model=endpoint.model, client=client, as_of=as_of, **terms.arguments())
    emit(said, common.json, lambda: lines(said.text))
    is_recalled = said.recall is not None and said.source == "model"
    if not common.json:
        origin = f"{said.ruling.action}, from {said.trace.winning_source or 'no record'}"
        tell(f"{'from what `recall` found' if is_recalled else origin}, in the {said.source}'s words")
    raise typer.Exit(0) if is_recalled else exit_for(said.ruling)


@command()
def capture(
    common: Common,
    path: Annotated[str, typer.Argument(metavar="FILE", help="A transcript or minutes; - for standard input.")],
    endpoint: Endpoint,
    name: Annotated[str, typer.Option("--name", metavar="NAME", help="It writes as agent:NAME.")] = "capture",
    dry_run: DryRun = False,
) -> None:
    """Extract records from a text with a language model, for a person to review."""
    with needing("openai"):
        from inforce.agents import llm
        from inforce.agents.llm.chat import client_for

    text, ref = text_from(path), "transcript" if path == "-" else path
    with client_for(endpoint.base_url, endpoint.timeout) as client, opened(common) as desk:
        found = llm.capture(desk.memory, text, model=endpoint.model, client=client, ref=ref, name=name, dry_run=dry_run)
        zone = desk.zone
    shown = [show_written(record, zone) for record in found.records] or [plain("Nothing new was found.")]
    shown += [plain(f"refused  {excerpt(one.quote)}: {one.reason}", "dim") for one in found.refused]
    emit(found, common.json, lambda: Group(*shown))


@command(Memory.guard)
def guard(
    common: Common,
    draft: Annotated[str | None, typer.Argument(metavar="[DRAFT]", help="Default: standard input.")] = None,
    file: Annotated[str | None, typer.Option("--file", metavar="PATH", help="Read the draft from a file.")] = None,
    question: Words = None,
    scope: Scope = None,
    as_of: Time = None,
) -> None:
    if draft is not None and file is not None:
        raise typer.BadParameter("give DRAFT or --file, not both")
    text = text_from(file) if draft in (None, "-") else draft
    with opened(common) as desk:
        found = desk.memory.guard(text or "", question=question, scope=scope_of(scope), as_of=as_of)
        emit_list(found, common.json, lambda: show_misstatements(found, desk.zone), "Nothing was found.")
    raise typer.Exit(3 if found else 0)


@command(Memory.govern)
def govern(
    common: Common,
    question: Question,
    terms: Terms,
    hits: Annotated[
        str | None, typer.Argument(metavar="[HITS]", help="A file of JSON or JSON Lines. Default: standard input.")
    ] = None,
    as_of: Time = None,
) -> None:
    given = _hits_in(text_from(hits))
    with opened(common) as desk:
        judged = desk.memory.govern(question, given, as_of=as_of, **terms.arguments())
    emit_list(judged, common.json, lambda: show_hits(judged), "There are no hits, and nothing governs.")


def _hits_in(text: str) -> Any:
    try:
        if text.lstrip().startswith("["):
            return json.loads(text)
        return [json.loads(line) for line in text.split("\n") if line.strip()]
    except (ValueError, RecursionError) as fault:
        raise InvalidQuestion(f"The hits must be a JSON list, or one JSON object a line: {fault}.") from None
