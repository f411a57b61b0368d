"""The commands that say what is in force: `recall`, `get`, `ask`, `check`, `rules` and `brief`."""

from dataclasses import dataclass
from typing import Annotated

import typer

from inforce.cli.app import CommonOptions, command, flag
from inforce.cli.backend import open_for_reading
from inforce.cli.options import DatedQueryOptions, Key, QueryOptions, Question, Scope, parse_scope
from inforce.cli.output import emit, emit_list, emit_text, print_message
from inforce.cli.render.rulings import show_recall, show_ruling
from inforce.core.enums import RELIABLE, AbstentionReason
from inforce.core.ruling import Ruling
from inforce.memory import Memory


@dataclass
class RulingDisplayOptions:
    """The options that say how a ruling is printed."""

    explain: Annotated[bool, flag("--explain", help="Show each candidate's verdict, and why.")] = False
    prompt: Annotated[bool, flag("--prompt", help="Print the ruling as text for a model.")] = False


@command(Memory.recall)
def recall(
    common: CommonOptions,
    text: Annotated[str, typer.Argument(metavar="TEXT")],
    terms: DatedQueryOptions,
    budget: Annotated[int, typer.Option(metavar="CHARACTERS")] = 4000,
    prompt: Annotated[bool, flag("--prompt", help="Print it as text for a model.")] = False,
) -> None:
    with open_for_reading(common) as backend:
        result = backend.memory.recall(text, budget=budget, **terms.arguments())
    if not (result.rulings or result.omitted or common.json):
        print_message("Nothing in the memory bears on this.")
    elif prompt:
        emit_text(result, common.json, result.to_prompt())
    else:
        emit(result, common.json, lambda: show_recall(result))
    if not (prompt or common.json):
        for note in result.notes:
            print_message(f"{note[:1].upper()}{note[1:].removesuffix('.')}.")


@command(Memory.get)
def get(
    common: CommonOptions,
    key: Key,
    shown: RulingDisplayOptions,
    terms: DatedQueryOptions,
    verify: Annotated[bool, flag("--verify")] = False,
) -> None:
    with open_for_reading(common) as backend:
        ruling = backend.memory.get(key, verify=verify, **terms.arguments())
        print_ruling(ruling, common, shown)
        if ruling.abstention and ruling.abstention.reason is AbstentionReason.NO_RECORD:
            backend.suggest_keys(key)
    raise exit_for(ruling)


@command(Memory.ask)
def ask(common: CommonOptions, question: Question, shown: RulingDisplayOptions, terms: DatedQueryOptions) -> None:
    with open_for_reading(common) as backend:
        ruling = backend.memory.ask(question, **terms.arguments())
        print_ruling(ruling, common, shown)
    raise exit_for(ruling)


@command(Memory.check)
def check(
    common: CommonOptions,
    action: Annotated[str, typer.Argument(metavar="ACTION")],
    shown: RulingDisplayOptions,
    terms: QueryOptions,
) -> None:
    """Constraints come from corrections and open questions. A document's prose makes none; `recall` shows it."""
    with open_for_reading(common) as backend:
        ruling = backend.memory.check(action, **terms.arguments())
        print_ruling(ruling, common, shown)
    raise exit_for(ruling)


@command(Memory.rules)
def rules(common: CommonOptions, scope: Scope = None) -> None:
    from inforce.cli.render.rules import show_rules

    with open_for_reading(common) as backend:
        listed = backend.memory.rules(scope=parse_scope(scope))
    emit_list(listed, common.json, lambda: show_rules(listed), "No rule is in force.")


@command(Memory.brief)
def brief(
    common: CommonOptions, budget: Annotated[int | None, typer.Option(metavar="CHARACTERS")] = None, scope: Scope = None
) -> None:
    with open_for_reading(common) as backend:
        text = backend.memory.brief(budget, scope=parse_scope(scope))
    emit_text(text, common.json, text)


def print_ruling(ruling: Ruling, common: CommonOptions, shown: RulingDisplayOptions) -> None:
    if shown.prompt:
        emit_text(ruling, common.json, ruling.to_prompt())
    else:
        emit(ruling, common.json, lambda: show_ruling(ruling, shown.explain))


def exit_for(ruling: Ruling) -> typer.Exit:
    return typer.Exit(0 if ruling.action in RELIABLE else 3)
