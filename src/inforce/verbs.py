"""The verbs that HTTP and MCP serve: each route of the protocol, bound to the method that it calls."""

from collections.abc import Callable
from typing import Any

from inforce.admin import Admin
from inforce.core.credentials import Identity
from inforce.core.record import Record
from inforce.core.results import LoadReport, SyncReport
from inforce.features.withhold.withhold import withholding_from_agents
from inforce.memory import Memory, Policies
from inforce.protocol.record_fields import EvidenceLike
from inforce.protocol.routes import ROUTES, Route
from inforce.protocol.verbs import Verb
from inforce.service import browse, change_sets
from inforce.service.session import Session
from inforce.sources.table import Layout
from inforce.sources.upload import SentSource, SentTable
from inforce.validation.arguments import key_argument


@withholding_from_agents
class ClientSupport:
    """The served methods that `Memory` lacks, and that the client needs to offer all of `Memory` remotely."""

    def __init__(self, session: Session) -> None:
        self._session = session

    def whoami(self) -> Identity:
        """Say whom the credential stands for."""
        with self._session.ledger.reading() as view:
            policy, actor = self._session.ledger.active_policy(view).policy, self._session.actor
            bound = dict(self._session.bound)
            is_admin = actor in policy.admins and not bound
            return Identity(actor, view.namespace, is_admin, policy.timezone, self._session.now(view), bound)

    def id_starting(self, prefix: str) -> str:
        """Give the one id that starts so, or else the prefix itself."""
        return browse.id_from_prefix(self._session, prefix)

    def keys_near(self, key: str) -> list[str]:
        """List up to three keys like one that the memory does not hold."""
        return browse.nearest_keys(self._session, key_argument(key))

    def approve_each(
        self,
        ids: list[str],
        effective: str | None = None,
        evidence: EvidenceLike | None = None,
        reason: str | None = None,
        seen: list[str] | None = None,
    ) -> tuple[Record, ...]:
        """`approve` several proposals in one transaction, all or none."""
        terms = {"effective": effective, "evidence": evidence, "reason": reason}
        return change_sets.approve_each(self._session, ids, terms, seen)

    def load_table(
        self, table: SentTable, overlaps: str = "refuse", dry_run: bool = False, defaults: dict[str, Any] | None = None
    ) -> LoadReport:
        """`load` a file that the client has read."""
        from inforce.features.ingest.load import load

        return load(self._session, table, Layout(), overlaps, dry_run, defaults or {})

    def sync(
        self,
        source: SentSource,
        overlaps: str | None = None,
        dry_run: bool = False,
        force: bool = False,
        attended: bool = True,
        layout: Layout | None = None,
        defaults: dict[str, Any] | None = None,
    ) -> SyncReport:
        """`sync` files that the client has read."""
        from inforce.features.ingest.sync import SyncOptions, sync

        options = SyncOptions(overlaps, dry_run, force, attended)
        return sync(self._session, source, layout or Layout(), defaults or {}, options)


# Each class whose methods are served, and how a session gets an instance. `Memory`'s properties check its rights.
_OWNERS: dict[str, tuple[type, Callable[[Session], object]]] = {
    "Memory": (Memory, Memory),
    "Policies": (Policies, lambda session: Memory(session).policy),
    "Admin": (Admin, lambda session: Memory(session).admin),
    "ClientSupport": (ClientSupport, ClientSupport),
}


def _bind(route: Route) -> Verb:
    class_name, method_name = route.method_name.split(".")
    owner, build_owner = _OWNERS[class_name]
    return Verb(**vars(route), method=getattr(owner, method_name), build_owner=build_owner)


VERBS = tuple(map(_bind, ROUTES))
BY_NAME = {verb.name: verb for verb in VERBS}
