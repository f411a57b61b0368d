"""Opening the memory for a command, and asking before a write that needs it."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from datetime import datetime, tzinfo
from typing import TypeVar

import typer
from rich.console import RenderableType

from inforce.app import browse
from inforce.app.preview import preview_of
from inforce.app.session import Session, actor_or_default, folder_at, open_session, scratch_session, system_clock
from inforce.cli.commands import Common, Confirmed, location_of, namespace_of
from inforce.cli.output import tell
from inforce.core.draft import Draft
from inforce.core.errors import NotFound
from inforce.core.policy import Policy
from inforce.core.preview import Preview
from inforce.ledger.view import View
from inforce.memory import Memory
from inforce.present.diffs import show_preview

_Result = TypeVar("_Result")


@dataclass(frozen=True)
class Desk:
    """A memory, with the conveniences that only the command line offers."""

    session: Session

    @property
    def memory(self) -> Memory:
        return Memory(self.session)

    @property
    def policy(self) -> Policy:
        with self.session.ledger.reading() as view:
            return self.session.ledger.rules(view).policy

    @property
    def now(self) -> datetime:
        with self.session.ledger.reading() as view:
            return self.session.now(view)

    def id(self, prefix: str) -> str:
        return browse.id_from_prefix(self.session, prefix)

    def suggest(self, key: str) -> None:
        if nearest := browse.nearest_keys(self.session, key):
            tell(f"The memory has no such key. Did you mean: {', '.join(nearest)}?")


@contextmanager
def opened(common: Common, create: bool = False, policy: Policy | None = None) -> Iterator[Desk]:
    session = open_session(location_of(common), namespace_of(common), None, None, policy, create)
    try:
        yield Desk(session)
    finally:
        session.close()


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
        with scratch_session(
            folder_at(location_of(common)).parent, actor_or_default(None), system_clock, None
        ) as session:
            yield Desk(session)


def written(common: Confirmed, act: Callable[[Desk], _Result], creates: bool = False) -> tuple[_Result, tzinfo]:
    """Runs a write, and returns its result with the zone in which to show it.

    A rehearsal comes first where a person must be asked, so that no lock is held meanwhile, and where the write would
    create the memory, so that a refused one creates nothing.
    """
    agreed = None
    if (creates and not exists(common)) or (sys.stdin and sys.stdin.isatty() and not common.yes):
        with opened_or_empty(common) if creates else opened(common) as desk:
            preview = _rehearsed(desk, act)
        if preview and preview.needs_confirmation and not common.yes:
            confirm(show_preview(preview))
            agreed = preview.gist

    def witness(view: View, draft: Draft) -> None:
        preview = preview_of(view, draft)
        if not preview.needs_confirmation or preview.gist == agreed:
            return
        tell(show_preview(preview))
        if not common.yes:
            _give_up(_NO_TERMINAL if agreed is None else "The memory changed while you were reading. Run it again.")

    with opened(common, creates) as desk:
        return act(Desk(replace(desk.session, witness=witness))), desk.policy.zone


class _CalledOff(Exception):
    pass


def _rehearsed(desk: Desk, act: Callable[[Desk], object]) -> Preview | None:
    previews = []

    def witness(view: View, draft: Draft) -> None:
        previews.append(preview_of(view, draft))
        raise _CalledOff

    with suppress(_CalledOff):
        act(Desk(replace(desk.session, witness=witness)))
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
