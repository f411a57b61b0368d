"""Opening the memory for a command."""

from collections.abc import Iterator
from contextlib import contextmanager

from inforce.app.locations import home_of, is_server
from inforce.app.session import actor_or_default, open_session, scratch_session, system_clock
from inforce.cli.commands import Common, location_of, namespace_of
from inforce.cli.desks import Desk, LocalDesk, RemoteDesk
from inforce.core.errors import NotFound
from inforce.core.policy import Policy
from inforce.memory import Memory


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
