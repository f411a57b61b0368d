"""Opening the memory for a command.

A memory with the conveniences that only the command line offers, whether it is here or behind a server.
"""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from datetime import datetime, tzinfo
from typing import TYPE_CHECKING
from zoneinfo import ZoneInfo

from inforce.cli.app import Common, location_of, namespace_of
from inforce.cli.output import tell
from inforce.core.errors import NotFound
from inforce.core.policy import Policy
from inforce.core.results import Preview
from inforce.memory import Memory
from inforce.service import browse
from inforce.service.locations import home_of, is_server
from inforce.service.session import Session, actor_or_default, open_session, scratch_session, system_clock

if TYPE_CHECKING:
    from inforce.client.connection import Connection


class Desk(ABC):
    memory: Memory

    @property
    def session(self) -> Session:
        """Behind a server there is none, and the error says so."""
        return self.memory._session

    @property
    @abstractmethod
    def policy(self) -> Policy: ...

    @property
    @abstractmethod
    def zone(self) -> tzinfo: ...

    @property
    @abstractmethod
    def now(self) -> datetime: ...

    @property
    def trouble(self) -> str | None:
        """Why the models were not at hand."""
        return None

    @abstractmethod
    def id(self, prefix: str) -> str: ...

    @abstractmethod
    def witnessed(self, witness: Callable[[Preview], None]) -> Desk:
        """`witness` is shown each write that needs a confirmation, and calls it off by raising."""

    @abstractmethod
    def _keys_near(self, key: str) -> list[str]: ...

    def suggest(self, key: str) -> None:
        if nearest := self._keys_near(key):
            tell(f"The memory has no such key. Did you mean: {', '.join(nearest)}?")


@dataclass
class LocalDesk(Desk):
    memory: Memory

    @property
    def policy(self) -> Policy:
        self.session.require_full_sight("see the policy")
        return self._policy

    @property
    def _policy(self) -> Policy:
        with self.session.ledger.reading() as view:
            return self.session.ledger.rules(view).policy

    @property
    def zone(self) -> tzinfo:
        return self._policy.zone

    @property
    def now(self) -> datetime:
        with self.session.ledger.reading() as view:
            return self.session.now(view)

    @property
    def trouble(self) -> str | None:
        return self.session.meaning.tools.trouble

    def id(self, prefix: str) -> str:
        return browse.id_from_prefix(self.session, prefix)

    def witnessed(self, witness: Callable[[Preview], None]) -> Desk:
        from inforce.service.preview import preview_of

        def show(preview: Preview) -> None:
            if preview.needs_confirmation:
                witness(preview)

        return LocalDesk(Memory(replace(self.session, witness=lambda view, draft: show(preview_of(view, draft)))))

    def _keys_near(self, key: str) -> list[str]:
        return browse.nearest_keys(self.session, key)


class RemoteDesk(Desk):
    def __init__(self, connection: Connection) -> None:
        self._connection, self.memory = connection, Memory(connection)

    @property
    def policy(self) -> Policy:
        return self._connection.fetch_policy()

    @property
    def zone(self) -> tzinfo:
        return ZoneInfo(self._connection.identity.timezone)

    @property
    def now(self) -> datetime:
        return self._connection.identity.now

    def id(self, prefix: str) -> str:
        return self._connection.call("lookup/id", str, prefix=prefix)

    def witnessed(self, witness: Callable[[Preview], None]) -> Desk:
        return RemoteDesk(replace(self._connection, http=replace(self._connection.http, confirm=witness)))

    def _keys_near(self, key: str) -> list[str]:
        return self._connection.call("lookup/keys", list[str], key=key)


@contextmanager
def opened(common: Common, create: bool = False, policy: Policy | None = None) -> Iterator[Desk]:
    location, namespace = location_of(common), namespace_of(common)
    desk: Desk
    if is_server(location):
        from inforce.client.connection import Connection

        desk = RemoteDesk(Connection.open(location, namespace, None, policy))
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
