"""What the names of a file and of its sections say about its entries."""

import re
from collections.abc import Mapping, Sequence
from fnmatch import fnmatchcase
from pathlib import PurePosixPath
from typing import NamedTuple

from inforce.core.names import fold
from inforce.core.policy import DOCUMENT
from inforce.core.terms import Status
from inforce.sources.documents.formats import is_markdown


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
        ("corrections?|conventions?|^feedback", Sort("correction")),
        ("current ?state|status|active ?context", Sort("current_state")),
        ("decisions?|decision ?log|road ?map|priorities", Sort("decision")),
        ("preferences?", Sort("preference")),
    ]
]
_SUMMARY = re.compile(r"\b(?:summary|summaries|recaps?|digests?|synopsis|tl ?dr)\b")
# A "salary history policy" is no history, and a "status page guide" no state.
_A_DOCUMENT = re.compile(r"\b(?:policy|policies|handbook|manual|guide|guidelines|terms|faq)(?: v| final)?$")
_SHELVED = re.compile(r"\b(?:archived|pending|proposed)\b")
_DRAFT = re.compile(r"^(?:drafts?|wip)\b|\b(?:draft|wip)(?: v)?$")
_OUTDATED = re.compile(r"^(?:superseded|obsolete|outdated)\b|\b(?:old|superseded|obsolete|outdated|deprecated)(?: v)?$")
MEMORY_TYPES = {
    "feedback": "correction",
    "project": "current_state",
    "reference": "current_state",
    "user": "preference",
}
_ARCHIVES = frozenset({"archive", "archives", "archived", "_archive"})
_OF_ENTRIES = (
    r"decisions?|changes?|proposals?|items|entries|rules|ideas|alternatives|options|approaches|approval|review"
)
_STATUSES = [
    (re.compile(rf"(?:(?:{_OF_ENTRIES}) )?(?:{words})(?: (?:or|and) \w+)?(?: (?:{_OF_ENTRIES}))?"), status)
    for words, status in [
        (
            "pending|proposed|proposals?|drafts?|awaiting|undecided|not (?:yet )?(?:decided|approved|agreed)"
            "|to (?:be )?decided?|under (?:review|discussion|consideration)",
            Status.PENDING,
        ),
        ("rejected|declined|withdrawn|abandoned|(?:alternatives|options) considered", Status.REJECTED),
        (
            "superseded|deprecated|obsolete|archived?|retired|replaced|reversed|reverted"
            r"|no longer (?:valid|appl\w+)|old(?= )",
            Status.HISTORY,
        ),
    ]
]
_MARKER = re.compile(
    r"^[*_]*(?:[\[(]([\w ]{5,30})[\])]|([\w ]{5,30}?)[*_]*:)"
    r"|(?:[\[(]|\s[-–—] )[*_]*(\w[\w ]{4,29}?)(?:(?: by| on| in|[,:]? \d)[^()]{0,200})?[*_\]).]*$"
)
_OPEN = re.compile(r"\b(?:unresolved|open (?:questions?|issues|decisions))\b")
_ANSWERED = re.compile(r"(?:resolved|answered|closed|settled|done)(?: \w+)?")
_LATER = re.compile(r"^(?:ideas|future|later)(?![\w-])|(?<![\w-])(?:ideas|future|later)$")


def words_in(name: str) -> str:
    """Of a file's or a section's name, in lower case: "decisionLog" is "decision log"."""
    return " ".join(re.findall(r"[^\W\d_]+", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name))).lower()


def mapped(path: PurePosixPath, mapping: Mapping[str, str]) -> str | None:
    """A pattern names the end of a path, or a folder in it."""
    whole = fold(f"/{path}/")
    for pattern, source_type in mapping.items():
        wanted = f"/{fold(pattern).removeprefix('./').strip('/')}/"
        if fnmatchcase(whole, f"*{wanted.replace('[', '[[]')}*") if "*" in wanted or "?" in wanted else wanted in whole:
            return source_type
    return None


def is_archived(path: PurePosixPath) -> bool:
    return not _ARCHIVES.isdisjoint(map(fold, path.parent.parts))


def is_named_as_a_document(path: PurePosixPath) -> bool:
    return bool(_A_DOCUMENT.search(words_in(path.stem)))


def sort_of(path: PurePosixPath, declared: str = "") -> Sort:
    """`path` lies within the folder, and `declared` is the `type` of its front matter."""
    folders, stem = list(map(fold, path.parent.parts)), words_in(path.stem)
    if is_archived(path):
        return Sort("archive")
    if "source" in folders:
        return Sort("source_file")
    if declared in MEMORY_TYPES:
        return Sort(MEMORY_TYPES[declared])
    is_a_document = declared == DOCUMENT or (is_named_as_a_document(path) and not _SHELVED.search(stem))
    names = (declared,) if is_a_document else (declared, stem)
    named = (sort for name in names for words, sort in _NAMED if words.search(name))
    in_folder = (sort for name in reversed(folders) for words, sort in _NAMED if words.fullmatch(words_in(name)))
    if (stem == "readme" or (stem == "index" and is_markdown(path.name))) and path.stem.isalpha() and not declared:
        return Sort("summary")
    sort = next(named, None) or next(in_folder, None) or _unclassified([declared, stem, *map(words_in, folders)])
    status = next(filter(None, map(status_named, (path.stem, *folders))), None)
    return sort if sort.source_type == "archive" else Sort(sort.source_type, status or sort.status)


def _unclassified(names: Sequence[str]) -> Sort:
    """A document may answer, so a name that calls it a draft or outdated must count."""
    if any(map(_SUMMARY.search, names)):
        return Sort("summary")
    if any(map(_OUTDATED.search, names)):
        return Sort(DOCUMENT, Status.HISTORY)
    return Sort(DOCUMENT, Status.PENDING if any(map(_DRAFT.search, names)) else None)


def is_about_open_questions(heading: str) -> bool:
    return bool(_OPEN.search(name := words_in(heading))) and len(name.split()) <= 5


def sort_under(headings: Sequence[str], sort: Sort) -> Sort:
    for heading in headings:
        name = words_in(heading)
        if is_about_open_questions(name) and sort.source_type != "archive":
            sort = Sort("unresolved")
        elif sort.source_type == "unresolved" and _ANSWERED.fullmatch(name):
            sort = sort._replace(status=Status.HISTORY)
        elif status := status_named(heading) or status_marked(heading):
            sort = sort._replace(status=status)
    return sort


def status_named(name: str) -> Status | None:
    """Of a section, file or folder such as "Rejected decisions"."""
    words = words_in(name)
    return next((status for pattern, status in _STATUSES if pattern.fullmatch(words)), None)


def status_marked(words: str) -> Status | None:
    """Of a title or a bullet that is struck through, or has a mark such as "[rejected]" at either end."""
    if (
        words.startswith("~~")
        and (words.count("~~") == 2)
        and not re.match(r"[ .]*[A-Z]\w* \w+ \w+", words.rpartition("~~")[2])
    ):
        return Status.HISTORY
    marks = (
        mark for part in (words[:40] + "\0", "\0" + words[-250:]) for found in _MARKER.findall(part) for mark in found
    )
    return next(filter(None, map(status_named, filter(None, marks))), None)


def is_for_later(name: str) -> bool:
    words = " ".join(re.findall(r"[^\W\d_]+(?:-proof\w*)?", name)).lower()
    return len(words.split()) <= 4 and bool(_LATER.search(words))


def is_generic(heading: str) -> bool:
    """Whether it only says what kind of entries follow, and so is no name for their subject."""
    name = re.sub(r"^(?:our|the|project|key|recent|active|current|important) (?=\w+s$)", "", words_in(heading))
    return name in ("", "notes", "memory", "general", "other", "misc", "log") or any(
        words.fullmatch(name) for words, _ in _NAMED
    )
