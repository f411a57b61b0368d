"""`import`: an export becomes the log of a namespace that has no records."""

import shlex
from typing import NamedTuple

from inforce.app.files import path_named
from inforce.app.preview import setting_changes
from inforce.app.session import Session
from inforce.app.transfer.exporting import ExportFormat
from inforce.app.transfer.reading import opened_export
from inforce.core.admission import require_person
from inforce.core.errors import InvalidRecord
from inforce.core.policy import Policy
from inforce.core.preview import SettingChange
from inforce.core.transfer import TransferReport
from inforce.core.value import quoted

_ACT = "import a memory"


class Prospect(NamedTuple):
    """What an import would bring. `settings` are those in which its policy differs from the namespace's."""

    records: int
    approved: int
    settings: tuple[SettingChange, ...]
    hash: str


def prospect(session: Session, given: object) -> Prospect:
    """Refuses all that the import would, and writes nothing."""
    require_person(session.actor, _ACT)
    with opened_export(path_named(given)) as export:
        with session.ledger.reading() as view:
            session.ledger.require_no_records(view)
            present = session.ledger.rules(view).policy
        for _ in export.blocks("Checking"):
            pass
    found = export.vetting
    settings = setting_changes(present, found.policy or present)
    return Prospect(len(found.records), len(found.approved), settings, export.header.hash)


def import_(session: Session, given: object, agreed: Prospect | None = None) -> TransferReport:
    require_person(session.actor, _ACT)
    path = path_named(given)
    with opened_export(path) as export:
        header = export.header
        if agreed and agreed.hash != header.hash:
            raise InvalidRecord(f"{path} changed after it was checked. Nothing was written; run it again.")
        with session.ledger.writing() as view:
            session.ledger.adopt(view, export.blocks("Importing"))
    records, warnings = len(export.vetting.records), live_check_warnings(export.vetting.policy)
    return TransferReport(str(path), ExportFormat.JSONL.value, records, header.position, header.hash, tuple(warnings))


def live_check_warnings(policy: Policy | None) -> list[str]:
    """Names what `get --verify` will run, fetch or read under a policy that came from a file."""
    return [
        f"Its policy has the live check {quoted(name)}, which {verb} {quoted(target)} when a ruling is verified."
        for name, check in (policy.checks if policy else {}).items()
        for verb, target in (("runs", shlex.join(check.command)), ("fetches", check.http), ("reads", check.file))
        if target
    ]
