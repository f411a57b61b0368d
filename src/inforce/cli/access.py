"""Opening the memory for a command, and asking before a write that needs it."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from datetime import tzinfo
from typing import TypeVar

import typer
from rich.console import RenderableType

from inforce.app.locations import home_of, is_server
from inforce.app.preview import preview_of
from inforce.app.session import actor_or_default, open_session, scratch_session, system_clock
from inforce.cli.commands import Common, Confirmed, location_of, namespace_of
from inforce.cli.desks import Desk, LocalDesk, RemoteDesk
from inforce.cli.output import tell
from inforce.core.draft import Draft
from inforce.core.errors import NotFound
from inforce.core.policy import Policy
from inforce.core.preview import Preview
from inforce.ledger.view import View
from inforce.memory import Memory
from inforce.present.diffs import show_preview

_Result = TypeVar("_Result")


@contextmanager
def opened(common: Common, create: bool = False, policy: Policy | None = None) -> Iterator[Desk]:
    location, namespace = location_of(common), namespace_of(common)
    desk: Desk
    if is_server(location):
        from inforce.remote.memory import RemoteMemory

        desk = RemoteDesk(RemoteMemory.at(location, namespace, None, policy))
    else:
        desk = LocalDesk(Memory(open_session(location, namespace, None, None, policy, create)))
    with desk.memory:
        yield desk


def exists(common: Common) -> bool:
    try:
        with opened(common):
            return True
    except NotFound:
        return False


@contextmanager
def opened_or_empty(common: Common) -> Iterator[Desk]:
    """The memory, or a stand-in for the one that a write would create."""
    if exists(common):
        with opened(common) as desk:
            yield desk
    else:
        with scratch_session(home_of(location_of(common)), actor_or_default(None), system_clock, None) as session:
            yield LocalDesk(Memory(session))


def written(common: Confirmed, act: Callable[[Desk], _Result], creates: bool = False) -> tuple[_Result, tzinfo]:
    """Runs a write, and returns its result with the zone in which to show it.

    A rehearsal comes first where a person must be asked, so that no lock is held meanwhile, and where the write would
    create the memory, so that a refused one creates nothing. A server holds no lock while it waits, and needs none.
    """
    agreed, remote = None, is_server(location_of(common))
    if not remote and ((creates and not exists(common)) or (sys.stdin and sys.stdin.isatty() and not common.yes)):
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


_NO_TERMINAL = "This needs a confirmation, and there is no terminal to ask on. Add --yes to go ahead."


def confirm(shown: RenderableType) -> None:
    tell(shown)
    if not (sys.stdin and sys.stdin.isatty()):
        _give_up(_NO_TERMINAL)
    print("Type yes to confirm: ", end="", file=sys.stderr, flush=True)
    if sys.stdin.readline().strip().lower() != "yes":
        _give_up("Not confirmed.")


def _give_up(why: str) -> None:
    tell(f"{why} Nothing was written.")
    raise typer.Exit(1)
