"""Routes that are no method of `Memory`: what a client needs in order to stand in for one."""

from typing import Any

from inforce.app import browse, ingest
from inforce.app.arguments import key_argument
from inforce.app.session import Session
from inforce.app.withholding import withholding_from_agents
from inforce.core.access import Identity
from inforce.core.reports import LoadReport, SyncReport
from inforce.sources.sending import SentSource, SentTable
from inforce.sources.table import Layout


@withholding_from_agents
class Extras:
    def __init__(self, session: Session) -> None:
        self._session = session

    def whoami(self) -> Identity:
        """Say whom the credential stands for."""
        with self._session.ledger.reading() as view:
            policy, actor = self._session.ledger.rules(view).policy, self._session.actor
            return Identity(actor, view.namespace, actor in policy.admins, policy.timezone, self._session.now(view))

    def id_starting(self, prefix: str) -> str:
        """Give the one id that starts so, or else the prefix itself."""
        return browse.id_from_prefix(self._session, prefix)

    def keys_near(self, key: str) -> list[str]:
        """List up to three keys like one that the memory does not hold."""
        return browse.nearest_keys(self._session, key_argument(key))

    def load_table(
        self, table: SentTable, overlaps: str = "refuse", dry_run: bool = False, defaults: dict[str, Any] | None = None
    ) -> LoadReport:
        """`load` a file that the client has read."""
        return ingest.load(self._session, table, Layout(), overlaps, dry_run, defaults or {})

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
        from inforce.app.syncing.sync import Manner, sync

        manner = Manner(overlaps, dry_run, force, attended)
        return sync(self._session, source, layout or Layout(), defaults or {}, manner)
