"""What `publish`, `audit` and `release` return."""

from dataclasses import dataclass
from enum import StrEnum, auto

from inforce.core.results import TransferReport


@dataclass(frozen=True, slots=True)
class Publication:
    """The result of publishing to one folder, or to one file with a block.

    `written` and `removed` name the files that changed.
    """

    path: str
    position: int
    written: tuple[str, ...]
    removed: tuple[str, ...] = ()
    warnings: tuple[str, ...] = ()


class DiscrepancyKind(StrEnum):
    """The ways in which a published file can be wrong."""

    MISSING = auto()  # Nothing is published at the path.
    FOREIGN = auto()  # It is from another memory or namespace.
    AHEAD = auto()  # It is from a position that this ledger does not have.
    PARTIAL = auto()  # A file is missing, or is left from another run of `publish`.
    EDITED = auto()  # It was changed after it was published.
    BEHIND = auto()  # The ledger has changed since it was published.
    EXPIRED = auto()  # A date has passed.
    OLDER_COPY = auto()  # It is an outdated or altered copy that lies beside the publication.
    UNREADABLE = auto()


@dataclass(frozen=True, slots=True)
class Discrepancy:
    """What is wrong with one file. `keys` are those whose rows differ; `message` also names records without a key."""

    kind: DiscrepancyKind
    path: str
    message: str
    keys: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class AuditReport:
    """The result of an audit. It is `ok`, and true, when there are no discrepancies.

    `position` is the ledger's. `notes` are not failures.
    """

    ok: bool
    position: int
    paths: tuple[str, ...]
    discrepancies: tuple[Discrepancy, ...]
    notes: tuple[str, ...] = ()

    def __bool__(self) -> bool:
        return self.ok


@dataclass(frozen=True, slots=True)
class Release:
    """The result of a release: what was published, its audit, and the backup."""

    publications: tuple[Publication, ...]
    audit: AuditReport
    backup: TransferReport
