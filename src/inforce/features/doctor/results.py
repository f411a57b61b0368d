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
    """A line of a file.

    `text` is what the file says there. In a converted document, `file` names the page or heading and `line` is 0.
    """

    file: str
    line: int
    text: str = ""

    def __str__(self) -> str:
        return f"{self.file}:{self.line}" if self.line else self.file


@dataclass(frozen=True)
class DoctorFinding:
    """A problem found at a line of a file. `others` are the locations that it is at odds with."""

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

    `ignored` counts the findings that were left out, and `unread` names files that hold more.
    """

    findings: tuple[DoctorFinding, ...]
    files: int
    entries: int
    ignored: int
    unread: tuple[str, ...]
