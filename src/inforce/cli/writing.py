"""Commands that write."""

from collections.abc import Callable
from typing import Annotated, Any

import typer

from inforce.cli.access import written
from inforce.cli.commands import Confirmed, command
from inforce.cli.desks import Desk
from inforce.cli.options import (
    Effective,
    FieldOptions,
    Id,
    Quote,
    Reason,
    Ref,
    Scope,
    ValueOptions,
    evidence_of,
    not_an_option,
    scope_of,
)
from inforce.cli.output import emit
from inforce.core.record import Record
from inforce.present.records import show_log, show_written
from inforce.present.upkeep import show_erasure

_PANEL = "Write"
_NEGATIVE_NUMBERS = {"ignore_unknown_options": True}
_NewId = Annotated[str | None, typer.Option("--id", metavar="ID", help="Default: random. A repeat changes nothing.")]


def _write(common: Confirmed, act: Callable[[Desk], Record], creates: bool = False) -> None:
    record, zone = written(common, act, creates)
    emit(record, common.json, lambda: show_written(record, zone))


def _adding(verb: str, help: str) -> None:
    @command(_PANEL, verb, help=help, context_settings=_NEGATIVE_NUMBERS)
    def add(
        common: Confirmed,
        fields: FieldOptions,
        value: ValueOptions,
        key: Annotated[str | None, typer.Argument(metavar="[KEY]", help="The subject, such as launch.price.")] = None,
        id: _NewId = None,
    ) -> None:
        named = {"key": not_an_option(key), "id": id, **value.given(fields.unit)}
        _write(common, lambda desk: getattr(desk.memory, verb)(**named, **fields.given(desk)), creates=True)


_adding("decide", "Propose and approve a record in one step.")
_adding("propose", "Add a pending record.")
_adding("remember", "Add a note, or a pending record where approval is needed.")


@command(_PANEL)
def approve(
    common: Confirmed,
    id: Id,
    effective: Effective = None,
    evidence: Ref = None,
    quote: Quote = None,
    reason: Reason = None,
    seen: Annotated[str | None, typer.Option(metavar="ID", help="The record admitted since it was proposed.")] = None,
) -> None:
    """Admit a pending record."""

    def act(desk: Desk) -> Record:
        support, last_seen = evidence_of(evidence, quote), seen and desk.id(seen)
        return desk.memory.approve(desk.id(id), effective=effective, evidence=support, reason=reason, seen=last_seen)

    _write(common, act)


@command(_PANEL)
def reject(common: Confirmed, id: Id, reason: Reason = None) -> None:
    """Close a pending record."""
    _write(common, lambda desk: desk.memory.reject(desk.id(id), reason))


@command(_PANEL, context_settings=_NEGATIVE_NUMBERS)
def revise(
    common: Confirmed,
    fields: FieldOptions,
    value: ValueOptions,
    id: Id,
    key: Annotated[str | None, typer.Option(metavar="KEY", help="Move it to another key.")] = None,
) -> None:
    """Supersede a record with a changed copy."""
    not_an_option(id)
    changes: dict[str, Any] = value.given(fields.unit) | ({"key": key} if key is not None else {})
    _write(common, lambda desk: desk.memory.revise(desk.id(id), **changes, **fields.given(desk)))


@command(_PANEL)
def confirm(common: Confirmed, id: Id) -> None:
    """Refresh a stale note, or make an agent's note your own."""
    _write(common, lambda desk: desk.memory.confirm(desk.id(id)))


@command(_PANEL)
def retire(
    common: Confirmed,
    id: Id,
    effective: Annotated[str | None, typer.Option(metavar="TIME", help="When it stops. Default: now.")] = None,
    reason: Reason = None,
) -> None:
    """End a record that was right. What it replaced does not come back."""
    _write(common, lambda desk: desk.memory.retire(desk.id(id), effective, reason))


@command(_PANEL)
def retract(common: Confirmed, id: Id, reason: Reason = None) -> None:
    """Withdraw a record that was never right."""
    _write(common, lambda desk: desk.memory.retract(desk.id(id), reason))


@command(_PANEL)
def erase(common: Confirmed, id: Id, reason: Reason = None) -> None:
    """Destroy a record's content, and name the publications and backups that still hold it."""
    erasure, _ = written(common, lambda desk: desk.memory.erase(desk.id(id), reason))
    emit(erasure, common.json, lambda: show_erasure(erasure))


@command(_PANEL)
def revert(
    common: Confirmed,
    position: Annotated[int, typer.Argument(metavar="POSITION", help="As `inforce log` lists it.")],
    reason: Reason = None,
) -> None:
    """Undo one transaction, such as a bad import."""
    transaction, zone = written(common, lambda desk: desk.memory.revert(position, reason))
    emit(transaction, common.json, lambda: show_log([transaction], zone))


@command(_PANEL)
def elevate(
    common: Confirmed,
    source_type: Annotated[str, typer.Argument(metavar="SOURCE_TYPE", help="The type to lift, such as incident.")],
    outranks: Annotated[str, typer.Option(metavar="TYPE", help="The type that it ranks just above.")],
    mode: Annotated[str, typer.Option(metavar="TEXT", help="The occasion, such as `production incident`.")],
    scope: Scope = None,
    expires: Annotated[str | None, typer.Option(metavar="TIME", help="When it ends.")] = None,
    until: Annotated[str | None, typer.Option(metavar="ID", help="The record with which it ends.")] = None,
    reason: Reason = None,
    id: _NewId = None,
) -> None:
    """Rank one source type above another, within a scope and for a limited time."""

    def act(desk: Desk) -> Record:
        last = until and desk.id(until)
        return desk.memory.elevate(source_type, outranks, mode, scope_of(scope), expires, last, reason, id=id)

    _write(common, act, creates=True)
