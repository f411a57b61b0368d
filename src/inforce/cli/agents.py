"""The commands for agents: `mcp` and `hook`; `answer` and `capture`, which call a model; `guard` and `govern`."""

import json
from dataclasses import dataclass
from typing import Annotated, Any

import typer
from rich.console import Group

from inforce.cli import hook as hooking
from inforce.cli.app import CommonOptions, command, flag
from inforce.cli.backend import open_backend
from inforce.cli.mcp import serve
from inforce.cli.options import (
    DryRun,
    QueryOptions,
    Question,
    Scope,
    TextOption,
    TimeOption,
    parse_scope,
    read_input_text,
    requiring_extra,
)
from inforce.cli.output import emit, emit_list, print_message
from inforce.cli.render.common import multiline_text, plain_text
from inforce.cli.render.records import show_written
from inforce.cli.render.rulings import show_hits, show_misstatements
from inforce.cli.rulings import exit_for
from inforce.core.errors import InvalidQuestion
from inforce.core.input_limits import excerpt
from inforce.memory import Memory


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
        import inforce.agents.mcp  # noqa: F401
    serve(common.memory, common.namespace, name, live_checks)


@command()
def hook(common: CommonOptions) -> None:
    """Answer a hook of Claude Code, Codex or Cursor, whose JSON is on standard input."""
    raise typer.Exit(hooking.run(common.memory, common.namespace))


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
