"""The commands for agents: `mcp`, `hook` and `connect`; `answer` and `capture`, which call a language model; `guard`
and `govern`.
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
from inforce.agents.connect.clients import Client, ClientSetup
from inforce.cli import hook as hooking
from inforce.cli.app import CommonOptions, WriteOptions, command, flag, location_of, namespace_of
from inforce.cli.backend import memory_exists, open_backend
from inforce.cli.confirm import confirm
from inforce.cli.options import (
    DryRun,
    QueryOptions,
    Question,
    Scope,
    TextOption,
    TimeOption,
    how_to_install,
    parse_scope,
    read_input_text,
    requiring_extra,
)
from inforce.cli.output import emit, emit_list, print_message
from inforce.cli.render.common import multiline_text, plain_text
from inforce.cli.render.records import show_written
from inforce.cli.render.rulings import show_hits, show_misstatements
from inforce.cli.rulings import exit_for
from inforce.core.errors import InvalidArgument, InvalidQuestion, ModelError
from inforce.core.input_limits import excerpt
from inforce.core.names import parse_actor
from inforce.memory import Memory
from inforce.models import download
from inforce.models.settings import JOBS, models_folder, models_without_download, parse_models
from inforce.service.locations import folder_at, is_folder, is_server

_PASSWORD = re.compile(r"://[^/@]*:.*@|[?&]password=")
_DIFF_STYLES = {"+": "green", "-": "red", "@": "dim"}


@command()
def mcp(
    common: CommonOptions,
    name: Annotated[str, typer.Option("--name", metavar="NAME", help="It acts as agent:NAME.")] = "mcp",
    live_checks: Annotated[
        bool, flag("--live-checks", help="Let `get` take `verify`. It is then not marked read-only.")
    ] = False,
) -> None:
    """Serve the memory to an MCP client, over standard input and output."""
    with requiring_extra("mcp"):
        from inforce.agents.mcp import serve_stdio

    actor = parse_actor(f"agent:{name.removeprefix('agent:')}")
    location = location_of(common)
    local_actor = None if is_server(location) else actor
    with Memory.open(
        location, namespace=namespace_of(common), actor=local_actor, models=models_without_download()
    ) as memory:
        serve_stdio(as_agent(memory, actor), live_checks)


@command()
def hook(common: CommonOptions) -> None:
    """Answer a Claude Code hook, whose JSON is on standard input."""
    raise typer.Exit(hooking.run(common.memory, common.namespace))


@command()
def connect(
    common: WriteOptions,
    client: Annotated[Client, typer.Argument(metavar="CLIENT", help=f"One of {', '.join(Client)}.")],
    dry_run: DryRun = False,
) -> None:
    """Add the memory to a client's own settings."""
    from inforce.agents.connect.clients import apply_changes, plan_changes

    location = location_of(common)
    if not is_folder(location) and _PASSWORD.search(location):
        raise InvalidArgument("The URL would be saved in the client's settings; put its password in ~/.pgpass instead.")
    setup = ClientSetup(client, str(folder_at(location)) if is_folder(location) else location, namespace_of(common))
    is_new = not is_server(location) and not memory_exists(common)
    changes = plan_changes(setup.edits(Path.cwd()))
    lines = [line for change in changes for line in change.diff.split("\n")]
    shown = Text("\n").join(plain_text(line.expandtabs(4), _DIFF_STYLES.get(line[:1], "")) for line in lines)
    if not dry_run:
        if changes:
            (print_message if common.yes else confirm)(shown)
        if is_new:  # The hook does not create a memory.
            Memory.open(setup.memory, namespace=setup.namespace, actor=setup.actor).close()
        apply_changes(changes)
        if is_server(location):
            print_message(
                f"Give {client} an agent's token in INFORCE_TOKEN: `inforce token create {setup.actor}` makes one."
            )
        else:
            _prepare_models(setup)
    if not find_spec("mcp"):
        print_message(f"The server cannot start without the package mcp. {how_to_install('mcp')}")

    files = [{"path": str(change.path), "diff": change.diff} for change in changes]
    result = {"client": client, "actor": setup.actor, "memory": setup.memory, "dry_run": dry_run, "files": files}
    message = f"Connected {client} to {setup.memory}; restart it." if changes else f"{client} is already connected."
    emit(result, common.json, lambda: shown if dry_run and changes else plain_text(message))


def _prepare_models(setup: ClientSetup) -> None:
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
        setup.memory, namespace=setup.namespace, actor=setup.actor, models=models_without_download()
    ) as memory:
        memory.search("inforce")  # A search embeds the records, so that the first prompt need not wait for that.


@dataclass
class EndpointOptions:
    """The options that name a language model and its endpoint."""

    model: Annotated[
        str, typer.Option(metavar="NAME", envvar="INFORCE_LANGUAGE_MODEL", help="As the endpoint names it.")
    ]
    base_url: Annotated[
        str | None, typer.Option(metavar="URL", help="Default: OPENAI_BASE_URL. The key is OPENAI_API_KEY.")
    ] = None
    timeout: Annotated[float, typer.Option(metavar="SECONDS", min=0.001, help="For each request.")] = 120


@command()
def answer(
    common: CommonOptions, question: Question, endpoint: EndpointOptions, terms: QueryOptions, as_of: TimeOption = None
) -> None:
    """Answer in a language model's words, held to the ruling."""
    with requiring_extra("openai"):
        from inforce.agents import llm
        from inforce.agents.llm.chat import client_for

    with open_backend(common) as backend, client_for(endpoint.base_url, endpoint.timeout) as client:
        result = llm.answer(
            backend.memory, question, model=endpoint.model, client=client, as_of=as_of, **terms.arguments()
        )
    emit(result, common.json, lambda: multiline_text(result.text))
    is_recalled = result.recall is not None and result.source == "model"
    if not common.json:
        origin = f"{result.ruling.action}, from {result.trace.winning_source or 'no record'}"
        print_message(f"{'from what `recall` found' if is_recalled else origin}, in the {result.source}'s words")
    raise typer.Exit(0) if is_recalled else exit_for(result.ruling)


@command()
def capture(
    common: CommonOptions,
    path: Annotated[str, typer.Argument(metavar="FILE", help="A transcript or minutes; - for standard input.")],
    endpoint: EndpointOptions,
    name: Annotated[str, typer.Option("--name", metavar="NAME", help="It writes as agent:NAME.")] = "capture",
    dry_run: DryRun = False,
) -> None:
    """Extract records from a text with a language model, for a person to review."""
    with requiring_extra("openai"):
        from inforce.agents import llm
        from inforce.agents.llm.chat import client_for

    text, ref = read_input_text(path), "transcript" if path == "-" else path
    with client_for(endpoint.base_url, endpoint.timeout) as client, open_backend(common) as backend:
        captured = llm.capture(
            backend.memory, text, model=endpoint.model, client=client, ref=ref, name=name, dry_run=dry_run
        )
        zone = backend.zone
    shown = [show_written(record, zone) for record in captured.records] or [plain_text("Nothing new was found.")]
    shown += [
        plain_text(f"refused  {excerpt(candidate.quote)}: {candidate.reason}", "dim") for candidate in captured.refused
    ]
    emit(captured, common.json, lambda: Group(*shown))


@command(Memory.guard)
def guard(
    common: CommonOptions,
    draft: Annotated[str | None, typer.Argument(metavar="[DRAFT]", help="Default: standard input.")] = None,
    file: Annotated[str | None, typer.Option("--file", metavar="PATH", help="Read the draft from a file.")] = None,
    question: TextOption = None,
    scope: Scope = None,
    as_of: TimeOption = None,
) -> None:
    if draft is not None and file is not None:
        raise typer.BadParameter("give DRAFT or --file, not both")
    text = read_input_text(file) if draft in (None, "-") else draft
    with open_backend(common) as backend:
        misstatements = backend.memory.guard(text or "", question=question, scope=parse_scope(scope), as_of=as_of)
        emit_list(
            misstatements, common.json, lambda: show_misstatements(misstatements, backend.zone), "Nothing was found."
        )
    raise typer.Exit(3 if misstatements else 0)


@command(Memory.govern)
def govern(
    common: CommonOptions,
    question: Question,
    terms: QueryOptions,
    hits: Annotated[
        str | None, typer.Argument(metavar="[HITS]", help="A file of JSON or JSON Lines. Default: standard input.")
    ] = None,
    as_of: TimeOption = None,
) -> None:
    parsed_hits = _parse_hits(read_input_text(hits))
    with open_backend(common) as backend:
        governed = backend.memory.govern(question, parsed_hits, as_of=as_of, **terms.arguments())
    emit_list(governed, common.json, lambda: show_hits(governed), "There are no hits, and nothing governs.")


def _parse_hits(text: str) -> Any:
    try:
        if text.lstrip().startswith("["):
            return json.loads(text)
        return [json.loads(line) for line in text.split("\n") if line.strip()]
    except (ValueError, RecursionError) as fault:
        raise InvalidQuestion(f"The hits must be a JSON list, or one JSON object a line: {fault}.") from None
