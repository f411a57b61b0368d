"""Commands for looking around."""

from typing import Annotated

import typer
from rich.console import Group, RenderableType
from rich.padding import Padding

from inforce.cli.access import opened
from inforce.cli.commands import Common, command
from inforce.cli.options import Id, Key, Scope, scope_of
from inforce.cli.output import emit, emit_list, tell
from inforce.present.diffs import show_diff
from inforce.present.records import show_inbox, show_log, show_record, show_records
from inforce.present.timelines import show_timeline

_PANEL = "Look around"


@command(_PANEL)
def inbox(common: Common) -> None:
    """List all that waits for a person."""
    with opened(common) as desk:
        items, zone = desk.memory.inbox(), desk.zone
    emit_list(items, common.json, lambda: show_inbox(items, zone), "Nothing waits.")


@command(_PANEL)
def diff(common: Common, id: Id) -> None:
    """Show a proposal beside the current record, with the timeline that would result."""
    with opened(common) as desk:
        change, zone, now = desk.memory.diff(desk.id(id)), desk.zone, desk.now

    def shown() -> RenderableType:
        bars = (
            [Padding(show_timeline(change.timeline, now, zone), (1, 0, 0, 2), expand=False)] if change.timeline else []
        )
        return Group(show_diff(change, zone), *bars)

    emit(change, common.json, shown)


@command(_PANEL)
def timeline(common: Common, key: Key, scope: Scope = None) -> None:
    """Draw a key's history as bars over time."""
    with opened(common) as desk:
        found, zone, now = desk.memory.timeline(key, scope=scope_of(scope)), desk.zone, desk.now
        emit_list(found, common.json, lambda: show_timeline(found, now, zone), "No record matches.")
        if not found:
            desk.suggest(key)


@command(_PANEL)
def search(
    common: Common,
    query: Annotated[str, typer.Argument(metavar="QUERY")],
    scope: Scope = None,
    limit: Annotated[int, typer.Option(metavar="NUMBER", help="How many to list, at most 100.")] = 10,
) -> None:
    """List the records nearest to some words, with their status. Use `ask` to learn which one governs."""
    with opened(common) as desk:
        found, zone = desk.memory.search(query, scope=scope_of(scope), limit=limit), desk.zone
        if trouble := desk.trouble:
            tell(f"{trouble} Searched by words alone.")
    emit_list(found, common.json, lambda: show_records(found, zone), "No record matches.")


@command(_PANEL)
def record(common: Common, id: Id) -> None:
    """Show one record."""
    with opened(common) as desk:
        found, zone = desk.memory.record(desk.id(id)), desk.zone
    emit(found, common.json, lambda: show_record(found, zone))


@command(_PANEL)
def records(
    common: Common,
    pattern: Annotated[
        str | None, typer.Argument(metavar="[KEY]", help="A key, or a pattern such as 'price.*'.")
    ] = None,
    key: Annotated[str | None, typer.Option(metavar="KEY", help="The same as KEY.")] = None,
    scope: Scope = None,
    status: Annotated[str | None, typer.Option(metavar="WORD", help="Such as pending, approved or history.")] = None,
) -> None:
    """List records."""
    with opened(common) as desk:
        found, zone = desk.memory.records(pattern or key, scope=scope_of(scope), status=status), desk.zone
        emit_list(found, common.json, lambda: show_records(found, zone), "No record matches.")
        if not found and (wanted := pattern or key) and not {"*", "?"} & set(wanted):
            desk.suggest(wanted)


@command(_PANEL)
def log(
    common: Common, limit: Annotated[int | None, typer.Option(metavar="N", help="Show the latest N.")] = None
) -> None:
    """List the transactions, oldest first."""
    with opened(common) as desk:
        transactions, zone = desk.memory.log(limit=limit), desk.zone
    emit(transactions, common.json, lambda: show_log(transactions, zone))
