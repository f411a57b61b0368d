"""Commands that say what is in force."""

from dataclasses import dataclass
from typing import Annotated, Any

import typer

from inforce.cli.access import opened
from inforce.cli.commands import Common, command
from inforce.cli.options import Key, Scope, scope_of
from inforce.cli.output import emit, write_bytes
from inforce.core.ruling import Ruling
from inforce.core.terms import RELIABLE, AbstentionReason
from inforce.present.as_json import as_json
from inforce.present.rulings import show_ruling

_PANEL = "Ask"
AsOf = Annotated[str | None, typer.Option(metavar="TIME", help="What governed then: an ISO date or time.")]


@dataclass
class Terms:
    scope: Scope = None
    risk: Annotated[str | None, typer.Option(metavar="low|normal|high", help="How much is at stake.")] = None


@dataclass
class Shown:
    explain: Annotated[bool, typer.Option("--explain", metavar="", help="Show each candidate's verdict, and why.")] = (
        False
    )
    prompt: Annotated[bool, typer.Option("--prompt", metavar="", help="Print the ruling as text for a model.")] = False


@dataclass
class Asked(Terms):
    as_of: AsOf = None
    known_at: Annotated[
        str | None, typer.Option(metavar="TIME|POSITION", help="Rule on what the ledger held then.")
    ] = None

    def arguments(self) -> dict[str, Any]:
        position = self.known_at and self.known_at.isdecimal() and len(self.known_at) < 20
        known_at = int(self.known_at) if self.known_at and position else self.known_at
        return {"scope": scope_of(self.scope), "as_of": self.as_of, "known_at": known_at, "risk": self.risk}


@command(_PANEL)
def get(
    common: Common,
    key: Key,
    shown: Shown,
    asked: Asked,
    verify: Annotated[bool, typer.Option("--verify", metavar="", help="Run the key's live checks first.")] = False,
) -> None:
    """Rule on a key."""
    with opened(common) as desk:
        ruling = desk.memory.get(key, verify=verify, **asked.arguments())
        print_ruling(ruling, common, shown)
        if ruling.abstention and ruling.abstention.reason is AbstentionReason.NO_RECORD:
            desk.suggest(key)
    raise _exit(ruling)


@command(_PANEL)
def ask(
    common: Common, question: Annotated[str, typer.Argument(metavar="QUESTION")], shown: Shown, asked: Asked
) -> None:
    """Rule on the records that answer a question, or abstain."""
    with opened(common) as desk:
        ruling = desk.memory.ask(question, **asked.arguments())
        print_ruling(ruling, common, shown)
    raise _exit(ruling)


@command(_PANEL)
def check(common: Common, action: Annotated[str, typer.Argument(metavar="ACTION")], shown: Shown, terms: Terms) -> None:
    """Say whether an act is allowed."""
    with opened(common) as desk:
        ruling = desk.memory.check(action, scope=scope_of(terms.scope), risk=terms.risk)
        print_ruling(ruling, common, shown)
    raise _exit(ruling)


@command(_PANEL)
def brief(
    common: Common,
    budget: Annotated[int | None, typer.Option(metavar="CHARACTERS", help="The most that it may take.")] = None,
    scope: Scope = None,
) -> None:
    """Print the constraints, open questions and next steps, as text for a model."""
    with opened(common) as desk:
        text = desk.memory.brief(budget, scope=scope_of(scope))
    write_bytes(as_json(text) if common.json else f"{text}\n".encode())


def print_ruling(ruling: Ruling, common: Common, shown: Shown) -> None:
    if shown.prompt and not common.json:
        write_bytes(f"{ruling.to_prompt()}\n".encode())
    else:
        emit(ruling, common.json, lambda: show_ruling(ruling, shown.explain))


def _exit(ruling: Ruling) -> typer.Exit:
    return typer.Exit(0 if ruling.action in RELIABLE else 3)
