"""Commands that hold other text against the memory."""

import json
from typing import Annotated, Any

import typer

from inforce.cli.access import opened
from inforce.cli.commands import Common, command
from inforce.cli.input import text_from
from inforce.cli.options import Question, Scope, Terms, Time, Words, scope_of
from inforce.cli.output import emit_list
from inforce.core.errors import InvalidQuestion
from inforce.memory import Memory
from inforce.present.guarding import show_hits, show_misstatements

_ASK = "Ask"


@command(_ASK, Memory.guard)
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


@command(_ASK, Memory.govern)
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
