"""Asking a person before a write that needs it."""

import sys
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from datetime import tzinfo
from typing import TypeVar

import typer
from rich.console import RenderableType

from inforce.cli.app import Confirmed, location_of
from inforce.cli.backend import Desk, LocalDesk, exists, opened, opened_or_empty
from inforce.cli.output import tell
from inforce.cli.render.records import show_preview
from inforce.core.results import Preview
from inforce.ledger.view import View
from inforce.memory import Memory
from inforce.rules.transaction import Draft
from inforce.service.locations import is_server
from inforce.service.preview import preview_of

_Result = TypeVar("_Result")
_NO_TERMINAL = "This needs a confirmation, and there is no terminal to ask on. Add --yes to go ahead."


def written(common: Confirmed, act: Callable[[Desk], _Result], creates: bool = False) -> tuple[_Result, tzinfo]:
    """Runs a write, and returns its result with the zone in which to show it.

    A rehearsal comes first where a person must be asked, so that no lock is held meanwhile, and where the write would
    create the memory, so that a refused one creates nothing. A server holds no lock while it waits, and needs none.
    """
    agreed, remote = None, is_server(location_of(common))
    if not remote and ((creates and not exists(common)) or (can_ask() and not common.yes)):
        with opened_or_empty(common) if creates else opened(common) as desk:
            preview = _rehearsed(desk, act)
        if preview and preview.needs_confirmation and not common.yes:
            confirm(show_preview(preview))
            agreed = preview.gist

    def witness(preview: Preview) -> None:
        if remote and not common.yes:
            confirm(show_preview(preview))
        elif preview.gist != agreed:
            tell(show_preview(preview))
            if not common.yes:
                _give_up(_NO_TERMINAL if agreed is None else "The memory changed while you were reading. Run it again.")

    with opened(common, creates) as desk:
        return act(desk.witnessed(witness)), desk.zone


class _CalledOff(Exception):
    pass


def _rehearsed(desk: Desk, act: Callable[[Desk], object]) -> Preview | None:
    previews = []

    def witness(view: View, draft: Draft) -> None:
        previews.append(preview_of(view, draft))
        raise _CalledOff

    with suppress(_CalledOff):
        act(LocalDesk(Memory(replace(desk.session, witness=witness))))
    return next(iter(previews), None)


def can_ask() -> bool:
    return bool(sys.stdin and sys.stdin.isatty())


def confirm(shown: RenderableType) -> None:
    tell(shown)
    if not can_ask():
        _give_up(_NO_TERMINAL)
    print("Type yes to confirm: ", end="", file=sys.stderr, flush=True)
    if sys.stdin.readline().strip().lower() != "yes":
        _give_up("Not confirmed.")


def _give_up(why: str) -> None:
    tell(f"{why} Nothing was written.")
    raise typer.Exit(1)
