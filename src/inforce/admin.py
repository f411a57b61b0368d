"""The administration of a namespace, as `memory.admin`."""

from collections.abc import Callable, Sequence
from os import PathLike

from inforce.app import replaying, tokens, verifying
from inforce.app.backups.backup import backup
from inforce.app.backups.restore import restore
from inforce.app.session import Session
from inforce.app.transfer import exporting, importing
from inforce.core.access import NewToken, Refusal, Token
from inforce.core.calls import LoggedRuling
from inforce.core.metrics import Metrics, Probe
from inforce.core.moments import When
from inforce.core.publication import AuditReport, Publication, Release
from inforce.core.ruling import Ruling
from inforce.core.transfer import TransferReport
from inforce.core.upkeep import Checkpoint


class Admin:
    def __init__(self, session: Session) -> None:
        self._session = session

    def publish(
        self,
        path: str | PathLike[str] | None = None,
        *,
        into: str | PathLike[str] | None = None,
        take_over: bool = False,
    ) -> tuple[Publication, ...]:
        """Writes what is in force as plain files in a folder, as one marked block in the file `into`, or both.

        Without either, it writes to the policy's targets. `take_over` replaces what another ledger published there.
        """
        from inforce.app.publishing.publish import publish

        return publish(self._session, path, into, take_over)

    def audit(self, *paths: str | PathLike[str]) -> AuditReport:
        """Compares publications with the ledger; by default, those that the policy names."""
        from inforce.app.publishing.audit import audit

        return audit(self._session, paths)

    def release(self) -> Release:
        """Publishes to every target in the policy, audits them, then backs up. It raises at the first failure."""
        from inforce.app.publishing.release import release

        return release(self._session)

    def backup(self, path: str | PathLike[str], *, overwrite: bool = False) -> TransferReport:
        """Writes the log, as it is at one instant, to a file or to a new file in a folder. Writers may go on."""
        return backup(self._session, path, overwrite)

    def restore(self, path: str | PathLike[str]) -> TransferReport:
        """Checks a backup, or the latest in a folder, and makes it the log of this namespace, which has no records."""
        return restore(self._session, path)

    def verify(self, checkpoint: Checkpoint | str | PathLike[str] | None = None) -> Checkpoint:
        """Raises `StorageError` unless the chain holds, has the `checkpoint`, and replays to the same projections."""
        return verifying.verify(self._session, checkpoint)

    def rebuild(self) -> Checkpoint:
        """Regenerates every projection from the log."""
        return verifying.rebuild(self._session)

    def rulings(self, *, limit: int | None = None) -> tuple[LoggedRuling, ...]:
        """The ruling log, oldest first; with `limit`, the latest so many."""
        return replaying.rulings(self._session, limit)

    def replay(self, id: str | None = None) -> Ruling:
        """A logged ruling, by default the latest, exactly as it was given; or else `NotReproduced`."""
        return replaying.replay(self._session, id)

    def metrics(
        self,
        *,
        answerer: Callable[[Probe], str | Ruling] | str | Sequence[str] | None = None,
        sample: int = 50,
        timeout: float = 60,
    ) -> Metrics:
        """Measures how well the memory, or an `answerer`, tells what is in force, by asking on a scratch copy."""
        from inforce.app.metrics.measure import measure

        return measure(self._session, answerer, sample, timeout)

    def export(
        self, path: str | PathLike[str], *, format: str | None = None, overwrite: bool = False
    ) -> TransferReport:
        """Writes the whole log as `jsonl`, or a row for each record as `csv` or `xlsx`; by default as the suffix says.

        What was erased is left out.
        """
        return exporting.export(self._session, path, format, overwrite)

    def import_(self, path: str | PathLike[str]) -> TransferReport:
        """Makes a JSON Lines export the log of this namespace, which must have no records. Its policy is replaced."""
        return importing.import_(self._session, path)

    def create_token(self, actor: str, *, expires: When | None = None) -> NewToken:
        """Makes a credential for a server. `expires` is a time, or a duration such as `90d`."""
        return tokens.create(self._session, actor, expires)

    def tokens(self) -> tuple[Token, ...]:
        """The namespace's tokens, oldest first, without their secrets."""
        return tokens.listed(self._session)

    def revoke_token(self, id: str) -> tuple[Token, ...]:
        """Ends a token at once, by its id or itself. Given an actor, it ends all their tokens and sign-ins."""
        return tokens.revoke(self._session, id)

    def refusals(self) -> tuple[Refusal, ...]:
        """The writes that a server refused, oldest first."""
        return tokens.refused(self._session)
