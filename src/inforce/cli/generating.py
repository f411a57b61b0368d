"""Commands that call a language model."""

from dataclasses import dataclass
from typing import Annotated

import typer
from rich.console import Group

from inforce.cli.access import opened
from inforce.cli.commands import Common, command
from inforce.cli.extras import needing
from inforce.cli.input import text_from
from inforce.cli.options import DryRun, Question, Terms, Time
from inforce.cli.output import emit, tell
from inforce.cli.reading import exit_for
from inforce.core.limits import excerpt
from inforce.present.cells import lines, plain
from inforce.present.records import show_written

_AGENTS = "Agents"


@dataclass
class Endpoint:
    model: Annotated[
        str, typer.Option(metavar="NAME", envvar="INFORCE_LANGUAGE_MODEL", help="As the endpoint names it.")
    ]
    base_url: Annotated[
        str | None, typer.Option(metavar="URL", help="Default: OPENAI_BASE_URL. The key is OPENAI_API_KEY.")
    ] = None
    timeout: Annotated[float, typer.Option(metavar="SECONDS", min=0.001, help="For each request.")] = 120


@command(_AGENTS)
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


@command(_AGENTS)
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
