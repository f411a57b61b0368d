"""`Admin`: publishing, backups, checks of the log, metrics and tokens."""

from collections.abc import Callable, Sequence
from os import PathLike
from typing import TYPE_CHECKING

from inforce.client.forwarding import forwarding_to_server
from inforce.core.credentials import NewToken, Refusal, Token
from inforce.core.results import Checkpoint, LoggedRuling, TransferReport
from inforce.core.ruling import Ruling
from inforce.core.time import When
from inforce.features.maintenance import export, verify
from inforce.features.maintenance.backup import backup, restore
from inforce.features.metrics.results import Metrics, Probe
from inforce.features.publish.results import AuditReport, Publication, Release
from inforce.protocol.record_fields import ScopeLike
from inforce.service import tokens
from inforce.service.session import Session

if TYPE_CHECKING:
    from inforce.client.connection import Connection


@forwarding_to_server
class Admin:
    """The administration of a namespace, as `memory.admin`."""

    def __init__(self, target: "Session | Connection") -> None:
        self._remote = None if isinstance(target, Session) else target
        if isinstance(target, Session):
            self._session = target

    def publish(
        self,
        path: str | PathLike[str] | None = None,
        *,
        into: str | PathLike[str] | None = None,
        take_over: bool = False,
    ) -> tuple[Publication, ...]:
        """Write what is in force as plain files, for people and other assistants to read.

        `path` is the folder to write to, and `into` a file in which to keep one marked block. The default is
        the policy's targets. `take_over` replaces what another ledger published there.
        """
        from inforce.features.publish.publish import publish

        return publish(self._session, path, into, take_over)

    def audit(self, *paths: str | PathLike[str]) -> AuditReport:
        """Compare publications with the ledger; by default, those that the policy names."""
        from inforce.features.publish.audit import audit

        return audit(self._session, paths)

    def release(self) -> Release:
        """Publish to every target in the policy, audit them, then back up. It stops at the first failure."""
        from inforce.features.maintenance.release import release

        return release(self._session)

    def backup(self, path: str | PathLike[str], *, overwrite: bool = False) -> TransferReport:
        """Write a backup, while others go on writing.

        `path` is a file, or a folder for a new one.
        """
        return backup(self._session, path, overwrite)

    def restore(self, path: str | PathLike[str]) -> TransferReport:
        """Check a backup, and restore it into a namespace that has no records.

        `path` is a file, or a folder whose latest backup is taken.
        """
        return restore(self._session, path)

    def verify(self, checkpoint: Checkpoint | str | PathLike[str] | None = None) -> Checkpoint:
        """Check the chain, and that the projections equal a replay. Gives a checkpoint to keep elsewhere.

        It raises `StorageError` if either check fails, or if the log does not contain the `checkpoint`.
        """
        return verify.verify(self._session, checkpoint)

    def rebuild(self) -> Checkpoint:
        """Regenerate every projection from the log."""
        return verify.rebuild(self._session)

    def rulings(self, *, limit: int | None = None) -> tuple[LoggedRuling, ...]:
        """List the logged rulings, oldest first.

        With `limit`, only that many of the latest are listed.
        """
        from inforce.features.replay.replay import list_rulings

        return list_rulings(self._session, limit)

    def replay(self, id: str | None = None) -> Ruling:
        """Give a logged ruling again, exactly as it was, or fail with `NotReproduced`."""
        from inforce.features.replay.replay import replay

        return replay(self._session, id)

    def metrics(
        self,
        *,
        answerer: Callable[[Probe], str | Ruling] | str | Sequence[str] | None = None,
        sample: int = 50,
        timeout: float = 60,
    ) -> Metrics:
        """Measure stale answers, pending contamination, conflict detection, provenance and correction latency.

        The memory itself, or an `answerer`, is asked about a scratch copy.
        """
        from inforce.features.metrics.run import measure

        return measure(self._session, answerer, sample, timeout)

    def export(
        self, path: str | PathLike[str], *, format: str | None = None, overwrite: bool = False
    ) -> TransferReport:
        """Write the whole log as JSON Lines, or the records as CSV or xlsx.

        `format` is `jsonl`, `csv` or `xlsx`; by default, as the suffix says. What was erased is left out.
        """
        return export.export(self._session, path, format, overwrite)

    def import_(self, path: str | PathLike[str]) -> TransferReport:
        """Make an export the log of a namespace that has no records. Its policy is replaced."""
        from inforce.features.maintenance.import_ import import_

        return import_(self._session, path)

    def create_token(
        self, actor: str, *, expires: When | None = None, access: str = "full", scope: ScopeLike | None = None
    ) -> NewToken:
        """Make a token for a server. It is shown this once.

        `expires` is a time, or a duration such as `90d`. With an `access` of `read` it writes nothing, and with
        `propose` only proposals. With a `scope`, it reads and writes in that scope alone.
        """
        return tokens.create(self._session, actor, expires, access, scope)

    def tokens(self) -> tuple[Token, ...]:
        """List the namespace's tokens, oldest first, without their secrets."""
        return tokens.list_tokens(self._session)

    def revoke_token(self, id: str) -> tuple[Token, ...]:
        """End a token at once, with the sign-ins that were made by it.

        `id` is the token or its id. Given an actor, it ends all their tokens and sign-ins.
        """
        return tokens.revoke(self._session, id)

    def refusals(self) -> tuple[Refusal, ...]:
        """List the writes that a server refused, oldest first."""
        return tokens.list_refusals(self._session)
