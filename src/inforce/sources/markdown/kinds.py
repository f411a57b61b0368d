"""What the names of a file and of its sections say about its entries."""

import re
from collections.abc import Mapping, Sequence
from fnmatch import fnmatchcase
from pathlib import PurePosixPath
from typing import NamedTuple

from inforce.core.names import fold
from inforce.core.terms import Status


class Sort(NamedTuple):
    source_type: str
    status: Status | None = None


_PENDING = Sort("decision", Status.PENDING)
# The first that fits: "pending decisions" are pending, and an "incident history" is an incident.
_NAMED = [
    (re.compile(rf"\b(?:{words})\b"), sort)
    for words, sort in [
        ("incidents?", Sort("incident")),
        ("run ?books?", Sort("runbook")),
        ("requirements?", Sort("requirement")),
        ("archived?|archives|history|progress|change ?log", Sort("archive")),
        ("pending|proposals?|proposed", _PENDING),
        ("unresolved|open ?(?:questions?|issues)", Sort("unresolved")),
        ("corrections?|conventions?|feedback", Sort("correction")),
        ("current ?state|status|active ?context", Sort("current_state")),
        ("decisions?|decision ?log|road ?map|priorities", Sort("decision")),
        ("preferences?", Sort("preference")),
    ]
]
_TYPES = {"feedback": "correction", "project": "current_state", "reference": "current_state", "user": "preference"}
_ARCHIVES = frozenset({"archive", "archives", "archived", "_archive"})
_SECTIONS = [
    (re.compile(rf"(?:{words})(?: (?:decisions?|changes?|proposals?|items|entries|rules|approval))?"), status)
    for words, status in [
        ("pending|proposed|proposals?|drafts?|awaiting|under (?:review|discussion|consideration)", Status.PENDING),
        ("rejected|declined|withdrawn", Status.REJECTED),
        ("superseded|deprecated|obsolete|archived?|retired|replaced|reversed", Status.HISTORY),
    ]
]
_OPEN = re.compile(r"\b(?:unresolved|open (?:questions?|issues|decisions))\b")
_ANSWERED = re.compile(r"(?:resolved|answered|closed|settled|done)(?: \w+)?")
_LATER = re.compile(r"^(?:ideas|future|later)(?![\w-])|(?<![\w-])(?:ideas|future|later)$")


def words_in(name: str) -> str:
    """Of a file's or a section's name, in lower case: "decisionLog" is "decision log"."""
    return " ".join(re.findall(r"[^\W\d_]+", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name))).lower()


def mapped(path: PurePosixPath, mapping: Mapping[str, str]) -> str | None:
    """A pattern names the end of a path, or a folder in it."""
    whole = fold(f"/{path}")
    for pattern, source_type in mapping.items():
        wanted = fold(pattern).removeprefix("./").strip("/").replace("[", "[[]")
        if fnmatchcase(whole, f"*/{wanted}") or fnmatchcase(whole, f"*/{wanted}/*"):
            return source_type
    return None


def is_archived(path: PurePosixPath) -> bool:
    return not _ARCHIVES.isdisjoint(map(fold, path.parent.parts))


def sort_of(path: PurePosixPath, declared: str = "") -> Sort:
    """`path` lies within the folder, and `declared` is the `type` of its front matter."""
    folders = list(map(fold, path.parent.parts))
    if is_archived(path):
        return Sort("archive")
    if "source" in folders:
        return Sort("source_file")
    if declared in _TYPES:
        return Sort(_TYPES[declared])
    named = (sort for name in (declared, words_in(path.stem)) for words, sort in _NAMED if words.search(name))
    in_folder = (sort for name in reversed(folders) for words, sort in _NAMED if words.fullmatch(words_in(name)))
    return next(named, None) or next(in_folder, Sort("summary"))


def is_about_open_questions(heading: str) -> bool:
    return bool(_OPEN.search(name := words_in(heading))) and len(name.split()) <= 5


def sort_under(headings: Sequence[str], sort: Sort) -> Sort:
    for name in map(words_in, headings):
        if is_about_open_questions(name) and sort.source_type != "archive":
            sort = Sort("unresolved")
        elif sort.source_type == "unresolved" and _ANSWERED.fullmatch(name):
            sort = sort._replace(status=Status.HISTORY)
        elif status := next((status for words, status in _SECTIONS if words.fullmatch(name)), None):
            sort = sort._replace(status=status)
    return sort


def is_for_later(name: str) -> bool:
    words = " ".join(re.findall(r"[^\W\d_]+(?:-proof\w*)?", name)).lower()
    return len(words.split()) <= 4 and bool(_LATER.search(words))


def is_generic(heading: str) -> bool:
    """Whether it only says what kind of entries follow, and so is no name for their subject."""
    name = re.sub(r"^(?:our|the|project|key|recent|active|current|important) (?=\w+s$)", "", words_in(heading))
    return name in ("", "notes", "memory", "general", "other", "misc", "log") or any(
        words.fullmatch(name) for words, _ in _NAMED
    )
