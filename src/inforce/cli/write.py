"""Commands that write."""

from collections.abc import Callable
from typing import Annotated, Any

import typer

from inforce.cli.app import Confirmed, command
from inforce.cli.backend import Desk
from inforce.cli.confirm import written
from inforce.cli.options import Id, Scope, Time, Words, scope_of
from inforce.cli.output import emit
from inforce.cli.record_options import FieldOptions, Quote, Ref, ValueOptions, evidence_of, not_an_option
from inforce.cli.render.admin import show_erasure
from inforce.cli.render.records import show_log, show_written
from inforce.core.record import Record
from inforce.memory import Memory

_NEGATIVE_NUMBERS = {"ignore_unknown_options": True}
_NewId = Annotated[str | None, typer.Option("--id", metavar="ID")]


def _write(common: Confirmed, act: Callable[[Desk], Record], creates: bool = False) -> None:
    record, zone = written(common, act, creates)
    emit(record, common.json, lambda: show_written(record, zone))


def _adding(verb: Callable[..., Record]) -> None:
    @command(verb, name=verb.__name__, context_settings=_NEGATIVE_NUMBERS)
    def add(
        common: Confirmed,
        fields: FieldOptions,
        value: ValueOptions,
        key: Annotated[str | None, typer.Argument(metavar="[KEY]")] = None,
        id: _NewId = None,
    ) -> None:
        named = {"key": not_an_option(key), "id": id, **value.given(fields.unit)}
        _write(common, lambda desk: getattr(desk.memory, verb.__name__)(**named, **fields.given(desk)), creates=True)


_adding(Memory.decide)
_adding(Memory.propose)
_adding(Memory.remember)


@command(Memory.approve)
def approve(
    common: Confirmed,
    id: Id,
    effective: Time = None,
    evidence: Ref = None,
    quote: Quote = None,
    reason: Words = None,
    seen: Annotated[str | None, typer.Option(metavar="ID")] = None,
) -> None:
    def act(desk: Desk) -> Record:
        support, last_seen = evidence_of(evidence, quote), seen and desk.id(seen)
        return desk.memory.approve(desk.id(id), effective=effective, evidence=support, reason=reason, seen=last_seen)

    _write(common, act)


@command(Memory.reject)
def reject(common: Confirmed, id: Id, reason: Words = None) -> None:
    _write(common, lambda desk: desk.memory.reject(desk.id(id), reason))


@command(Memory.revise, context_settings=_NEGATIVE_NUMBERS)
def revise(
    common: Confirmed,
    fields: FieldOptions,
    value: ValueOptions,
    id: Id,
    key: Annotated[str | None, typer.Option(metavar="KEY")] = None,
) -> None:
    not_an_option(id)
    changes: dict[str, Any] = value.given(fields.unit) | ({"key": key} if key is not None else {})
    _write(common, lambda desk: desk.memory.revise(desk.id(id), **changes, **fields.given(desk)))


@command(Memory.confirm)
def confirm(common: Confirmed, id: Id) -> None:
    _write(common, lambda desk: desk.memory.confirm(desk.id(id)))


@command(Memory.retire)
def retire(common: Confirmed, id: Id, effective: Time = None, reason: Words = None) -> None:
    _write(common, lambda desk: desk.memory.retire(desk.id(id), effective, reason))


@command(Memory.retract)
def retract(common: Confirmed, id: Id, reason: Words = None) -> None:
    _write(common, lambda desk: desk.memory.retract(desk.id(id), reason))


@command(Memory.erase)
def erase(common: Confirmed, id: Id, reason: Words = None) -> None:
    erasure, _ = written(common, lambda desk: desk.memory.erase(desk.id(id), reason))
    emit(erasure, common.json, lambda: show_erasure(erasure))


@command(Memory.revert)
def revert(
    common: Confirmed, position: Annotated[int, typer.Argument(metavar="POSITION")], reason: Words = None
) -> None:
    transaction, zone = written(common, lambda desk: desk.memory.revert(position, reason))
    emit(transaction, common.json, lambda: show_log([transaction], zone))


@command(Memory.elevate)
def elevate(
    common: Confirmed,
    source_type: Annotated[str, typer.Argument(metavar="SOURCE_TYPE")],
    outranks: Annotated[str, typer.Option(metavar="TYPE")],
    mode: Annotated[str, typer.Option(metavar="TEXT")],
    scope: Scope = None,
    expires: Time = None,
    until: Annotated[str | None, typer.Option(metavar="ID")] = None,
    reason: Words = None,
    id: _NewId = None,
) -> None:
    def act(desk: Desk) -> Record:
        last = until and desk.id(until)
        return desk.memory.elevate(source_type, outranks, mode, scope_of(scope), expires, last, reason, id=id)

    _write(common, act, creates=True)
