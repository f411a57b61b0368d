"""The commands that add, approve, change and end records."""

from collections.abc import Callable
from datetime import tzinfo
from typing import Annotated, Any

import typer
from rich.console import Group, RenderableType

from inforce.cli.app import WriteOptions, command
from inforce.cli.backend import Backend, open_backend
from inforce.cli.confirm import run_write
from inforce.cli.options import ChangeName, Id, Key, Scope, TextOption, TimeOption, parse_scope
from inforce.cli.output import emit, print_message
from inforce.cli.record_options import FieldOptions, Quote, Ref, ValueOptions, evidence_of, reject_unknown_option
from inforce.cli.render.admin import show_erasure
from inforce.cli.render.change_sets import show_change_diff
from inforce.cli.render.records import show_log, show_may_replace, show_preview, show_written
from inforce.core.record import Record
from inforce.core.results import Preview
from inforce.memory import Memory

_NEGATIVE_NUMBERS = {"ignore_unknown_options": True}
_NewId = Annotated[str | None, typer.Option("--id", metavar="ID")]


def _write(common: WriteOptions, act: Callable[[Backend], Record], creates: bool = False) -> Record:
    record, zone = run_write(common, act, creates)
    emit(record, common.json, lambda: show_written(record, zone))
    return record


def _emit_records(common: WriteOptions, records: tuple[Record, ...], zone: tzinfo) -> None:
    emit(records, common.json, lambda: Group(*(show_written(record, zone) for record in records)))


def _register_add_command(verb: Callable[..., Record]) -> None:
    @command(verb, name=verb.__name__, context_settings=_NEGATIVE_NUMBERS)
    def add(
        common: WriteOptions,
        fields: FieldOptions,
        value: ValueOptions,
        key: Annotated[str | None, typer.Argument(metavar="[KEY]")] = None,
        id: _NewId = None,
    ) -> None:
        arguments = {"key": reject_unknown_option(key), "id": id, **value.arguments(fields.unit)}
        record = _write(
            common,
            lambda backend: getattr(backend.memory, verb.__name__)(**arguments, **fields.arguments(backend)),
            creates=True,
        )
        if record.text and not record.supersedes:
            with open_backend(common) as backend:
                if earlier := backend.memory.may_replace(record.id):
                    print_message(show_may_replace(record, earlier, backend.zone))


_register_add_command(Memory.decide)
_register_add_command(Memory.propose)
_register_add_command(Memory.remember)


@command(Memory.approve)
def approve(
    common: WriteOptions,
    id: Annotated[list[str], typer.Argument(metavar="ID", help="Ids of proposals, or unique prefixes of them.")],
    effective: TimeOption = None,
    evidence: Ref = None,
    quote: Quote = None,
    reason: TextOption = None,
    seen: Annotated[str | None, typer.Option(metavar="ID")] = None,
) -> None:
    """Several are approved in one transaction, all or none. `--seen` then takes ids with commas between."""
    terms: dict[str, Any] = {"effective": effective, "evidence": evidence_of(evidence, quote), "reason": reason}

    def approve_one(backend: Backend) -> Record:
        return backend.memory.approve(backend.resolve_id(id[0]), **terms, seen=seen and backend.resolve_id(seen))

    def approve_each(backend: Backend) -> tuple[Record, ...]:
        ids, seen_ids = (list(map(backend.resolve_id, prefixes)) for prefixes in (id, seen.split(",") if seen else ()))
        return backend.approve_each(ids, terms, seen_ids)

    if len(id) == 1:
        _write(common, approve_one)
    else:
        _emit_records(common, *run_write(common, approve_each))


@command(Memory.approve_change, name="approve-change")
def approve_change(
    common: WriteOptions,
    name: ChangeName,
    effective: TimeOption = None,
    evidence: Ref = None,
    quote: Quote = None,
    reason: TextOption = None,
    seen: Annotated[list[str] | None, typer.Option(metavar="MARK")] = None,
) -> None:
    with open_backend(common) as backend:
        shown, zone = None if common.yes else backend.memory.diff_change(name), backend.zone
    # The mark holds the approval to the rows that were shown. It would also wave a stale row through, unasked.
    if shown and not seen and not any(diff.stale_since for diff in shown.diffs):
        seen = [shown.mark]

    def show(preview: Preview) -> RenderableType:
        says_more = shown and (len(shown.diffs) > len(preview.diffs) or any(diff.warnings for diff in preview.diffs))
        return Group(*([show_change_diff(shown, zone), ""] if shown and says_more else []), show_preview(preview))

    def act(backend: Backend) -> tuple[Record, ...]:
        support = evidence_of(evidence, quote)
        return backend.memory.approve_change(name, effective=effective, evidence=support, reason=reason, seen=seen)

    _emit_records(common, *run_write(common, act, show=show))


@command(Memory.reject_change, name="reject-change")
def reject_change(common: WriteOptions, name: ChangeName, reason: TextOption = None) -> None:
    _emit_records(common, *run_write(common, lambda backend: backend.memory.reject_change(name, reason)))


@command(Memory.rename)
def rename(
    common: WriteOptions, key: Key, to: Annotated[str, typer.Argument(metavar="NEW_KEY")], reason: TextOption = None
) -> None:
    transaction, zone = run_write(common, lambda backend: backend.memory.rename(key, to, reason))
    emit(transaction, common.json, lambda: show_log([transaction], zone))


@command(Memory.reject)
def reject(common: WriteOptions, id: Id, reason: TextOption = None) -> None:
    _write(common, lambda backend: backend.memory.reject(backend.resolve_id(id), reason))


@command(Memory.revise, context_settings=_NEGATIVE_NUMBERS)
def revise(
    common: WriteOptions,
    fields: FieldOptions,
    value: ValueOptions,
    id: Id,
    key: Annotated[str | None, typer.Option(metavar="KEY")] = None,
) -> None:
    reject_unknown_option(id)
    changes: dict[str, Any] = value.arguments(fields.unit) | ({"key": key} if key is not None else {})
    _write(
        common, lambda backend: backend.memory.revise(backend.resolve_id(id), **changes, **fields.arguments(backend))
    )


@command(Memory.confirm)
def confirm(common: WriteOptions, id: Id) -> None:
    _write(common, lambda backend: backend.memory.confirm(backend.resolve_id(id)))


@command(Memory.retire)
def retire(common: WriteOptions, id: Id, effective: TimeOption = None, reason: TextOption = None) -> None:
    _write(common, lambda backend: backend.memory.retire(backend.resolve_id(id), effective, reason))


@command(Memory.retract)
def retract(common: WriteOptions, id: Id, reason: TextOption = None) -> None:
    _write(common, lambda backend: backend.memory.retract(backend.resolve_id(id), reason))


@command(Memory.erase)
def erase(common: WriteOptions, id: Id, reason: TextOption = None) -> None:
    erasure, _ = run_write(common, lambda backend: backend.memory.erase(backend.resolve_id(id), reason))
    emit(erasure, common.json, lambda: show_erasure(erasure))


@command(Memory.revert)
def revert(
    common: WriteOptions, position: Annotated[int, typer.Argument(metavar="POSITION")], reason: TextOption = None
) -> None:
    transaction, zone = run_write(common, lambda backend: backend.memory.revert(position, reason))
    emit(transaction, common.json, lambda: show_log([transaction], zone))


@command(Memory.elevate)
def elevate(
    common: WriteOptions,
    source_type: Annotated[str, typer.Argument(metavar="SOURCE_TYPE")],
    outranks: Annotated[str, typer.Option(metavar="TYPE")],
    mode: Annotated[str, typer.Option(metavar="TEXT")],
    scope: Scope = None,
    expires: TimeOption = None,
    until: Annotated[str | None, typer.Option(metavar="ID")] = None,
    reason: TextOption = None,
    id: _NewId = None,
) -> None:
    def act(backend: Backend) -> Record:
        last = until and backend.resolve_id(until)
        return backend.memory.elevate(source_type, outranks, mode, parse_scope(scope), expires, last, reason, id=id)

    _write(common, act, creates=True)
