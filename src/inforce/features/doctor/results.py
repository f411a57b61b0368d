"""The types in which `doctor` reports its findings."""

from dataclasses import dataclass
from enum import StrEnum, auto


class FindingKind(StrEnum):
    """The kinds of finding, in the order in which they are shown."""

    REFUSED = auto()
    CONTRADICTION = auto()
    SUMMARY = auto()
    SUPERSEDED = auto()
    STATUS = auto()
    STALE = auto()
    EXPIRED = auto()
    OPEN_QUESTION = auto()


@dataclass(frozen=True, order=True)
class Location:
    """A line of a file, with the `text` on that line.

    For a converted document, `file` includes the page or heading, and `line` is 0.
    """

    file: str
    line: int
    text: str = ""

    def __str__(self) -> str:
        return f"{self.file}:{self.line}" if self.line else self.file


@dataclass(frozen=True)
class DoctorFinding:
    """A problem found at a line of a file. `others` are the other locations involved, such as a contradicting line."""

    kind: FindingKind
    file: str
    line: int
    text: str
    message: str
    others: tuple[Location, ...]

    @classmethod
    def at(cls, place: Location, kind: FindingKind, message: str, *others: Location) -> "DoctorFinding":
        return cls(kind, place.file, place.line, place.text, message, others)


@dataclass(frozen=True)
class DoctorReport:
    """The result of `doctor`.

    `ignored` counts the findings of the ignored kinds. `unread` lists the skipped files, each with the reason.
    `notes` say what was not compared.
    """

    findings: tuple[DoctorFinding, ...]
    files: int
    entries: int
    ignored: int
    unread: tuple[str, ...]
    notes: tuple[str, ...]

    @property
    def would_mislead(self) -> bool:
        """An old date, an expiry and an open question are plain to an agent that reads the entry."""
        plain = FindingKind.STALE, FindingKind.EXPIRED, FindingKind.OPEN_QUESTION
        return any(finding.kind not in plain for finding in self.findings)
