"""Commands that say what is in force."""

from dataclasses import dataclass
from typing import Annotated

import typer

from inforce.cli.app import Common, command, flag
from inforce.cli.backend import opened
from inforce.cli.options import DatedTerms, Key, Question, Scope, Terms, scope_of
from inforce.cli.output import emit, emit_text, tell
from inforce.cli.render.rulings import show_recall, show_ruling
from inforce.core.enums import RELIABLE, AbstentionReason
from inforce.core.ruling import Ruling
from inforce.memory import Memory


@dataclass
class Shown:
    explain: Annotated[bool, flag("--explain", help="Show each candidate's verdict, and why.")] = False
    prompt: Annotated[bool, flag("--prompt", help="Print the ruling as text for a model.")] = False


@command(Memory.recall)
def recall(
    common: Common,
    text: Annotated[str, typer.Argument(metavar="TEXT")],
    terms: DatedTerms,
    budget: Annotated[int, typer.Option(metavar="CHARACTERS")] = 4000,
    prompt: Annotated[bool, flag("--prompt", help="Print it as text for a model.")] = False,
) -> None:
    with opened(common) as desk:
        found = desk.memory.recall(text, budget=budget, **terms.arguments())
    if not (found.rulings or found.omitted or common.json):
        tell("Nothing in the memory bears on this.")
    elif prompt:
        emit_text(found, common.json, found.to_prompt())
    else:
        emit(found, common.json, lambda: show_recall(found))
    if not (prompt or common.json):
        for note in found.notes:
            tell(f"{note[:1].upper()}{note[1:].removesuffix('.')}.")


@command(Memory.get)
def get(
    common: Common, key: Key, shown: Shown, terms: DatedTerms, verify: Annotated[bool, flag("--verify")] = False
) -> None:
    with opened(common) as desk:
        ruling = desk.memory.get(key, verify=verify, **terms.arguments())
        print_ruling(ruling, common, shown)
        if ruling.abstention and ruling.abstention.reason is AbstentionReason.NO_RECORD:
            desk.suggest(key)
    raise exit_for(ruling)


@command(Memory.ask)
def ask(common: Common, question: Question, shown: Shown, terms: DatedTerms) -> None:
    with opened(common) as desk:
        ruling = desk.memory.ask(question, **terms.arguments())
        print_ruling(ruling, common, shown)
    raise exit_for(ruling)


@command(Memory.check)
def check(common: Common, action: Annotated[str, typer.Argument(metavar="ACTION")], shown: Shown, terms: Terms) -> None:
    with opened(common) as desk:
        ruling = desk.memory.check(action, **terms.arguments())
        print_ruling(ruling, common, shown)
    raise exit_for(ruling)


@command(Memory.brief)
def brief(
    common: Common, budget: Annotated[int | None, typer.Option(metavar="CHARACTERS")] = None, scope: Scope = None
) -> None:
    with opened(common) as desk:
        text = desk.memory.brief(budget, scope=scope_of(scope))
    emit_text(text, common.json, text)


def print_ruling(ruling: Ruling, common: Common, shown: Shown) -> None:
    if shown.prompt:
        emit_text(ruling, common.json, ruling.to_prompt())
    else:
        emit(ruling, common.json, lambda: show_ruling(ruling, shown.explain))


def exit_for(ruling: Ruling) -> typer.Exit:
    return typer.Exit(0 if ruling.action in RELIABLE else 3)
