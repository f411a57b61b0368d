"""Commands for looking around."""

from typing import Annotated

import typer
from rich.console import Group, RenderableType
from rich.padding import Padding

from inforce.cli.app import Common, command, flag
from inforce.cli.backend import opened
from inforce.cli.options import Id, Key, Scope, Time, scope_of
from inforce.cli.output import emit, emit_list, emit_text, tell
from inforce.cli.render.records import (
    show_changes,
    show_diff,
    show_inbox,
    show_log,
    show_record,
    show_records,
    show_timeline,
)
from inforce.memory import Memory


@command(Memory.inbox)
def inbox(common: Common) -> None:
    with opened(common) as desk:
        items, zone = desk.memory.inbox(), desk.zone
    emit_list(items, common.json, lambda: show_inbox(items, zone), "Nothing waits.")


@command(Memory.diff)
def diff(common: Common, id: Id) -> None:
    with opened(common) as desk:
        change, zone, now = desk.memory.diff(desk.id(id)), desk.zone, desk.now

    def shown() -> RenderableType:
        bars = (
            [Padding(show_timeline(change.timeline, now, zone), (1, 0, 0, 2), expand=False)] if change.timeline else []
        )
        return Group(show_diff(change, zone), *bars)

    emit(change, common.json, shown)


@command(Memory.timeline)
def timeline(common: Common, key: Key, scope: Scope = None) -> None:
    """They are drawn as bars over time."""
    with opened(common) as desk:
        found, zone, now = desk.memory.timeline(key, scope=scope_of(scope)), desk.zone, desk.now
        emit_list(found, common.json, lambda: show_timeline(found, now, zone), "No record matches.")
        if not found:
            desk.suggest(key)


@command(Memory.changes)
def changes(
    common: Common,
    given: Annotated[str | None, typer.Argument(metavar="[SINCE]", help="The same as --since.")] = None,
    since: Time = None,
    until: Time = None,
    scope: Scope = None,
    prompt: Annotated[bool, flag("--prompt", help="Print the changes as text for a model.")] = False,
) -> None:
    if (since := since or given) is None:
        raise typer.BadParameter("give the start of the period, such as 2026-10-01", param_hint="SINCE")
    with opened(common) as desk:
        report = desk.memory.changes(since, until, scope_of(scope))
    if prompt:
        emit_text(report, common.json, report.to_prompt())
    elif report.changes or common.json:
        emit(report, common.json, lambda: show_changes(report))
    else:
        tell("Nothing came into force, ended or was proposed.")


@command(Memory.search)
def search(
    common: Common,
    query: Annotated[str, typer.Argument(metavar="QUERY")],
    scope: Scope = None,
    status: Annotated[str | None, typer.Option(metavar="WORD")] = None,
    limit: Annotated[int, typer.Option(metavar="N")] = 10,
) -> None:
    with opened(common) as desk:
        found, zone = desk.memory.search(query, scope=scope_of(scope), status=status, limit=limit), desk.zone
        if trouble := desk.trouble:
            tell(f"{trouble} Searched by words alone.")
    emit_list(found, common.json, lambda: show_records(found, zone), "No record matches.")


@command(Memory.record)
def record(common: Common, id: Id) -> None:
    with opened(common) as desk:
        found, zone = desk.memory.record(desk.id(id)), desk.zone
    emit(found, common.json, lambda: show_record(found, zone))


@command(Memory.records)
def records(
    common: Common,
    key: Annotated[str | None, typer.Argument(metavar="[KEY]")] = None,
    named: Annotated[str | None, typer.Option("--key", metavar="KEY", help="The same as KEY.")] = None,
    scope: Scope = None,
    status: Annotated[str | None, typer.Option(metavar="WORD")] = None,
) -> None:
    with opened(common) as desk:
        found, zone = desk.memory.records(key or named, scope=scope_of(scope), status=status), desk.zone
        emit_list(found, common.json, lambda: show_records(found, zone), "No record matches.")
        if not found and (wanted := key or named) and not {"*", "?"} & set(wanted):
            desk.suggest(wanted)


@command(Memory.log)
def log(common: Common, limit: Annotated[int | None, typer.Option(metavar="N")] = None) -> None:
    with opened(common) as desk:
        transactions, zone = desk.memory.log(limit=limit), desk.zone
    emit(transactions, common.json, lambda: show_log(transactions, zone))
