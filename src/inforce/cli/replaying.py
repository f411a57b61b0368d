"""`rulings`, `replay` and `report`."""

from typing import Annotated

import typer
from rich.console import Group

from inforce.admin import Admin
from inforce.cli.access import opened
from inforce.cli.commands import Common, command
from inforce.cli.options import DatedTerms, Words
from inforce.cli.output import emit, emit_list, tell
from inforce.cli.reading import Shown, print_ruling
from inforce.memory import Memory
from inforce.present.cells import plain
from inforce.present.upkeep import show_logged

_REVIEW = "Review"


@command(_REVIEW, Admin.rulings)
def rulings(common: Common, limit: Annotated[int, typer.Option(metavar="N")] = 20) -> None:
    with opened(common) as desk:
        found, policy = desk.memory.admin.rulings(limit=limit), desk.policy
    off = "" if policy.log_rulings else " Set log_rulings = true in the policy."
    emit_list(found, common.json, lambda: show_logged(found, policy.zone), f"No ruling is logged.{off}")


@command(_REVIEW, Admin.replay)
def replay(common: Common, shown: Shown, id: Annotated[str | None, typer.Argument(metavar="[ID]")] = None) -> None:
    with opened(common) as desk:
        print_ruling(desk.memory.admin.replay(id), common, shown)


@command(_REVIEW, Memory.report)
def report(
    common: Common,
    asked: DatedTerms,
    kind: Annotated[str, typer.Argument(metavar="too_loose|too_rigid")],
    key: Annotated[str | None, typer.Option("--get", metavar="KEY", help="The ruling on this key.")] = None,
    question: Annotated[str | None, typer.Option("--ask", metavar="QUESTION", help="On this question.")] = None,
    action: Annotated[str | None, typer.Option("--check", metavar="ACTION", help="On this act.")] = None,
    logged: Annotated[str | None, typer.Option("--ruling", metavar="ID", help="This logged ruling.")] = None,
    note: Words = None,
    scenario: Annotated[str | None, typer.Option(metavar="FILE", help="Default: standard output.")] = None,
) -> None:
    terms = {name: given for name, given in asked.arguments().items() if given not in (None, {})}
    if [key, question, action, logged].count(None) != 3:
        raise typer.BadParameter("name the ruling with one of --get, --ask, --check and --ruling")
    if (logged is not None and terms) or (action is not None and terms.keys() & {"as_of", "known_at"}):
        raise typer.BadParameter("--ruling takes no further terms, and --check no time")
    with opened(common) as desk:
        memory = desk.memory
        ways = ((key, memory.get), (question, memory.ask), (action, memory.check), (logged, memory.admin.replay))
        ruling = next(way(given, **terms) for given, way in ways if given is not None)
        made = memory.report(ruling, kind, note, scenario=scenario)
    said = f"Reported the ruling {ruling.action} as {made.kind}, at position {made.position}."
    said += " The policy is due for review." if made.review_due else ""
    for line in (*made.warnings, *([] if scenario else [said])):
        tell(line)
    lines = [said, f"`inforce test {scenario}` runs it."] if scenario else made.scenario.splitlines()
    emit(made, common.json, lambda: Group(*map(plain, lines)))
