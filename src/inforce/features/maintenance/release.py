"""`release`: publishes to the policy's targets, audits them, and then makes a backup."""

from collections.abc import Iterator
from contextlib import contextmanager

from inforce.core.errors import Fault, InforceError
from inforce.core.input_limits import MAX_SHOWN
from inforce.features.maintenance.backup import backup
from inforce.features.publish.audit import audit
from inforce.features.publish.publish import publish_to
from inforce.features.publish.results import AuditReport, Release
from inforce.features.publish.targets import parse_target_path, policy_targets, release_settings
from inforce.service.locations import is_folder
from inforce.service.session import Session


def release(session: Session) -> Release:
    targets, backup_setting = policy_targets(session), release_settings(session).backup
    # Not within the memory's folder, where nothing may be left of an erased record.
    store = session.ledger.database.dialect.location
    folder = session.home / parse_target_path(backup_setting or f"{store if is_folder(store) else 'inforce'}-backups")
    with _step("publish", "Nothing was audited or backed up."):
        publications = publish_to(session, targets)
    paths = ", ".join(publication.path for publication in publications)
    done = f"Position {publications[0].position} was published to {paths}"
    with _step("audit", f"{done}; nothing was backed up."):
        if not (report := audit(session, [target.path for target in targets])).ok:
            raise _audit_error(report)
    with _step("backup", f"{done}, and passed the audit."):
        return Release(publications, report, backup(session, f"{folder}/"))


@contextmanager
def _step(name: str, done: str) -> Iterator[None]:
    """Prefixes any error with the step at which the release stopped, and with what was `done` by then."""
    try:
        yield
    except InforceError as error:
        error.args = (f"The release stopped at its {name} step. {done}\n{error}",)
        raise


def _audit_error(report: AuditReport) -> InforceError:
    faults = tuple(Fault(discrepancy.path, discrepancy.message) for discrepancy in report.discrepancies)
    listing = "".join(f"\n  {fault.place}: {fault.message}" for fault in faults[:MAX_SHOWN])
    error = InforceError(f"Put this right, then release again:{listing}")
    error.faults = faults
    return error
