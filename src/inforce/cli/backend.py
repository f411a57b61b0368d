"""Opens the memory for a command, in a local store or on a server."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, replace
from datetime import datetime, tzinfo
from typing import TYPE_CHECKING, Any
from zoneinfo import ZoneInfo

from inforce.cli.app import CommonOptions, location_of, namespace_of
from inforce.cli.memory_location import is_named
from inforce.cli.output import print_message
from inforce.core.errors import NotFound
from inforce.core.policy import Policy
from inforce.core.record import Record
from inforce.core.results import Preview
from inforce.memory import Memory
from inforce.service import browse
from inforce.service.locations import home_of, is_server, personal_memory_under
from inforce.service.session import Session, actor_or_default, open_session, scratch_session, system_clock

if TYPE_CHECKING:
    from inforce.client.connection import Connection


class Backend(ABC):
    """A memory with the conveniences that only the command line offers, such as id prefixes and confirmations."""

    memory: Memory

    @property
    def session(self) -> Session:
        """The local session. For a memory on a server, this raises `InvalidArgument`."""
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
    def model_error(self) -> str | None:
        """Why the models could not be loaded, if they could not."""
        return None

    @abstractmethod
    def resolve_id(self, prefix: str) -> str:
        """The one record id that starts with `prefix`, or else the prefix itself."""

    @abstractmethod
    def with_confirmation(self, confirm_hook: Callable[[Preview], None]) -> Backend:
        """A copy that calls `confirm_hook` before each write that needs a confirmation. The hook raises to cancel."""

    @abstractmethod
    def approve_each(self, ids: list[str], terms: dict[str, Any], seen: list[str]) -> tuple[Record, ...]:
        """Approve several proposals in one transaction."""

    @abstractmethod
    def _keys_near(self, key: str) -> list[str]: ...

    def suggest_keys(self, key: str) -> None:
        if nearest := self._keys_near(key):
            print_message(f"The memory has no such key. Did you mean: {', '.join(nearest)}?")


@dataclass
class LocalBackend(Backend):
    """A memory in a folder or in PostgreSQL."""

    memory: Memory

    @property
    def policy(self) -> Policy:
        self.session.require_unrestricted("see the policy")
        return self._policy

    @property
    def _policy(self) -> Policy:
        with self.session.ledger.reading() as view:
            return self.session.ledger.active_policy(view).policy

    @property
    def zone(self) -> tzinfo:
        return self._policy.zone

    @property
    def now(self) -> datetime:
        with self.session.ledger.reading() as view:
            return self.session.now(view)

    @property
    def model_error(self) -> str | None:
        return self.session.embeddings.models.load_error

    def resolve_id(self, prefix: str) -> str:
        return browse.id_from_prefix(self.session, prefix)

    def with_confirmation(self, confirm_hook: Callable[[Preview], None]) -> Backend:
        from inforce.service.preview import build_preview

        def show(preview: Preview) -> None:
            if preview.needs_confirmation:
                confirm_hook(preview)

        return LocalBackend(
            Memory(replace(self.session, confirm_hook=lambda view, draft: show(build_preview(view, draft))))
        )

    def approve_each(self, ids: list[str], terms: dict[str, Any], seen: list[str]) -> tuple[Record, ...]:
        from inforce.service.change_sets import approve_each

        return approve_each(self.session, ids, terms, seen)

    def _keys_near(self, key: str) -> list[str]:
        return browse.nearest_keys(self.session, key)


class RemoteBackend(Backend):
    """A memory on a server."""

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

    def resolve_id(self, prefix: str) -> str:
        return self._connection.call("lookup/id", str, prefix=prefix)

    def with_confirmation(self, confirm_hook: Callable[[Preview], None]) -> Backend:
        return RemoteBackend(replace(self._connection, http=replace(self._connection.http, confirm=confirm_hook)))

    def approve_each(self, ids: list[str], terms: dict[str, Any], seen: list[str]) -> tuple[Record, ...]:
        return self._connection.call("approve/each", tuple[Record, ...], ids=ids, seen=seen, **terms)

    def _keys_near(self, key: str) -> list[str]:
        return self._connection.call("lookup/keys", list[str], key=key)


@contextmanager
def open_backend(common: CommonOptions, create: bool = False, policy: Policy | None = None) -> Iterator[Backend]:
    location, namespace = location_of(common), namespace_of(common)
    backend: Backend
    if is_server(location):
        from inforce.client.connection import Connection

        backend = RemoteBackend(Connection.open(location, namespace, None, policy))
    else:
        backend = LocalBackend(Memory(open_session(location, namespace, None, None, policy, create)))
    with backend.memory:
        yield backend


@contextmanager
def open_for_reading(common: CommonOptions) -> Iterator[Backend]:
    """Open the memory with the personal one under it. A project that has no memory still gets the personal one."""
    location = location_of(common)
    has_personal = personal_memory_under(location)
    with ExitStack() as stack:
        try:
            backend = stack.enter_context(open_backend(common))
        except NotFound:
            if is_named(common.memory) or not has_personal:
                raise
            backend = stack.enter_context(open_backend_or_scratch(common))
        if has_personal:
            from inforce.agents.personal import with_personal

            backend.memory = stack.enter_context(with_personal(backend.memory))
        yield backend


def memory_exists(common: CommonOptions) -> bool:
    try:
        with open_backend(common):
            return True
    except NotFound:
        return False


@contextmanager
def open_backend_or_scratch(common: CommonOptions) -> Iterator[Backend]:
    """Open the memory, or an empty stand-in for the one that a write would create."""
    if memory_exists(common):
        with open_backend(common) as backend:
            yield backend
    else:
        with scratch_session(home_of(location_of(common)), actor_or_default(None), system_clock, None) as session:
            yield LocalBackend(Memory(session))
