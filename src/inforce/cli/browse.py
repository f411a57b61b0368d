"""The commands that list and show records, proposals, changes and the log, and the one that proposes patterns."""

from typing import Annotated

import typer
from rich.console import Group, RenderableType
from rich.padding import Padding

from inforce.cli.app import CommonOptions, command, flag
from inforce.cli.backend import open_backend
from inforce.cli.options import ChangeName, Id, Key, Scope, TimeOption, parse_scope
from inforce.cli.output import emit, emit_list, emit_text, print_message
from inforce.cli.render.change_sets import point_to_change, show_change_diff
from inforce.cli.render.records import (
    show_changes,
    show_diff,
    show_inbox,
    show_log,
    show_record,
    show_records,
    show_timeline,
    show_written,
)
from inforce.memory import Memory


@command(Memory.inbox)
def inbox(common: CommonOptions) -> None:
    with open_backend(common) as backend:
        items, zone = backend.memory.inbox(), backend.zone
    emit_list(items, common.json, lambda: show_inbox(items, zone), "Nothing waits.")


@command(Memory.diff)
def diff(common: CommonOptions, id: Id) -> None:
    with open_backend(common) as backend:
        change, zone, now = backend.memory.diff(backend.resolve_id(id)), backend.zone, backend.now

    def render() -> RenderableType:
        bars = (
            [Padding(show_timeline(change.timeline, now, zone), (1, 0, 0, 2), expand=False)] if change.timeline else []
        )
        return Group(show_diff(change, zone), *bars)

    emit(change, common.json, render)
    if change.proposed.change and not common.json:
        print_message(point_to_change(change.proposed.change))


@command(Memory.diff_change, name="diff-change")
def diff_change(common: CommonOptions, name: ChangeName) -> None:
    with open_backend(common) as backend:
        change, zone = backend.memory.diff_change(name), backend.zone
    emit(change, common.json, lambda: show_change_diff(change, zone))


@command(Memory.propose_patterns, name="propose-patterns")
def propose_patterns(
    common: CommonOptions,
    id: Id,
    matches: Annotated[list[str], typer.Option(metavar="PATTERN")],
    must_match: Annotated[list[str], typer.Option(metavar="CALL")],
    must_not_match: Annotated[list[str] | None, typer.Option(metavar="CALL")] = None,
) -> None:
    with open_backend(common) as backend:
        proposal = backend.memory.propose_patterns(backend.resolve_id(id), matches, must_match, must_not_match)
        zone = backend.zone
    emit(proposal, common.json, lambda: show_written(proposal, zone))


@command(Memory.may_replace, name="may-replace")
def may_replace(common: CommonOptions, id: Id) -> None:
    with open_backend(common) as backend:
        earlier, zone = backend.memory.may_replace(backend.resolve_id(id)), backend.zone
    emit_list(earlier, common.json, lambda: show_records(earlier, zone), "It seems to replace nothing.")


@command(Memory.timeline)
def timeline(common: CommonOptions, key: Key, scope: Scope = None) -> None:
    """They are drawn as bars over time."""
    with open_backend(common) as backend:
        history, zone, now = backend.memory.timeline(key, scope=parse_scope(scope)), backend.zone, backend.now
        emit_list(history, common.json, lambda: show_timeline(history, now, zone), "No record matches.")
        if not history:
            backend.suggest_keys(key)


@command(Memory.changes)
def changes(
    common: CommonOptions,
    given: Annotated[str | None, typer.Argument(metavar="[SINCE]", help="The same as --since.")] = None,
    since: TimeOption = None,
    until: TimeOption = None,
    scope: Scope = None,
    prompt: Annotated[bool, flag("--prompt", help="Print the changes as text for a model.")] = False,
) -> None:
    if (since := since or given) is None:
        raise typer.BadParameter("give the start of the period, such as 2026-10-01", param_hint="SINCE")
    with open_backend(common) as backend:
        report = backend.memory.changes(since, until, parse_scope(scope))
    if prompt:
        emit_text(report, common.json, report.to_prompt())
    elif report.changes or common.json:
        emit(report, common.json, lambda: show_changes(report))
    else:
        print_message("Nothing came into force, ended or was proposed.")


@command(Memory.search)
def search(
    common: CommonOptions,
    query: Annotated[str, typer.Argument(metavar="QUERY")],
    scope: Scope = None,
    status: Annotated[str | None, typer.Option(metavar="WORD")] = None,
    limit: Annotated[int, typer.Option(metavar="N")] = 10,
) -> None:
    with open_backend(common) as backend:
        matches, zone = backend.memory.search(query, scope=parse_scope(scope), status=status, limit=limit), backend.zone
        if model_error := backend.model_error:
            print_message(f"{model_error} Searched by words alone.")
    emit_list(matches, common.json, lambda: show_records(matches, zone), "No record matches.")


@command(Memory.record)
def record(common: CommonOptions, id: Id) -> None:
    with open_backend(common) as backend:
        stored, zone = backend.memory.record(backend.resolve_id(id)), backend.zone
    emit(stored, common.json, lambda: show_record(stored, zone))


@command(Memory.records)
def records(
    common: CommonOptions,
    key: Annotated[str | None, typer.Argument(metavar="[KEY]")] = None,
    named: Annotated[str | None, typer.Option("--key", metavar="KEY", help="The same as KEY.")] = None,
    scope: Scope = None,
    status: Annotated[str | None, typer.Option(metavar="WORD")] = None,
) -> None:
    with open_backend(common) as backend:
        matches, zone = backend.memory.records(key or named, scope=parse_scope(scope), status=status), backend.zone
        emit_list(matches, common.json, lambda: show_records(matches, zone), "No record matches.")
        if not matches and (wanted := key or named) and not {"*", "?"} & set(wanted):
            backend.suggest_keys(wanted)


@command(Memory.log)
def log(common: CommonOptions, limit: Annotated[int | None, typer.Option(metavar="N")] = None) -> None:
    with open_backend(common) as backend:
        transactions, zone = backend.memory.log(limit=limit), backend.zone
    emit(transactions, common.json, lambda: show_log(transactions, zone))
