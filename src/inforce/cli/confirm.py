"""Runs a command's write, after asking the person at the terminal if the write needs a confirmation."""

import sys
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from datetime import tzinfo
from typing import TypeVar

import typer
from rich.console import RenderableType

from inforce.cli.app import WriteOptions, location_of
from inforce.cli.backend import Backend, LocalBackend, memory_exists, open_backend, open_backend_or_scratch
from inforce.cli.output import print_message
from inforce.cli.render.records import show_preview
from inforce.core.results import Preview
from inforce.ledger.view import View
from inforce.memory import Memory
from inforce.rules.unit_of_work import UnitOfWork
from inforce.service.locations import is_server
from inforce.service.preview import build_preview

_Result = TypeVar("_Result")
_NO_TERMINAL = "This needs a confirmation, and there is no terminal to ask on. Add --yes to go ahead."


def run_write(
    common: WriteOptions,
    act: Callable[[Backend], _Result],
    creates: bool = False,
    show: Callable[[Preview], RenderableType] = show_preview,
) -> tuple[_Result, tzinfo]:
    """Run a write, and return its result with the time zone in which to show it.

    A local write is first rehearsed in two cases: if a person may be asked, so that no lock is held while they read;
    and if the write would create the memory, so that a refused write creates nothing. A server holds no lock while it
    waits for the confirmation, so a remote write is not rehearsed.
    """
    agreed, remote = None, is_server(location_of(common))
    if not remote and ((creates and not memory_exists(common)) or (can_ask() and not common.yes)):
        with open_backend_or_scratch(common) if creates else open_backend(common) as backend:
            preview = _preview_write(backend, act)
        if preview and preview.needs_confirmation and not common.yes:
            confirm(show(preview))
            agreed = preview.confirmed_parts

    def confirm_hook(preview: Preview) -> None:
        if remote and not common.yes:
            confirm(show(preview))
        elif preview.confirmed_parts != agreed:
            print_message(show(preview))
            if not common.yes:
                _abort(_NO_TERMINAL if agreed is None else "The memory changed while you were reading. Run it again.")

    with open_backend(common, creates) as backend:
        return act(backend.with_confirmation(confirm_hook)), backend.zone


class _RehearsalOver(Exception):
    pass


def _preview_write(backend: Backend, act: Callable[[Backend], object]) -> Preview | None:
    """Run a write up to its commit, and return its preview. Nothing is written."""
    previews = []

    def confirm_hook(view: View, work: UnitOfWork) -> None:
        previews.append(build_preview(view, work))
        raise _RehearsalOver

    with suppress(_RehearsalOver):
        act(LocalBackend(Memory(replace(backend.session, confirm_hook=confirm_hook))))
    return next(iter(previews), None)


def can_ask() -> bool:
    return bool(sys.stdin and sys.stdin.isatty())


def confirm(preview: RenderableType) -> None:
    """Show a preview, and exit unless the person types yes."""
    print_message(preview)
    if not can_ask():
        _abort(_NO_TERMINAL)
    if not ask_for_yes("confirm"):
        _abort("Not confirmed.")


def ask_for_yes(purpose: str) -> bool:
    print(f"Type yes to {purpose}: ", end="", file=sys.stderr, flush=True)
    return sys.stdin.readline().strip().lower() == "yes"


def _abort(why: str) -> None:
    print_message(f"{why} Nothing was written.")
    raise typer.Exit(1)
