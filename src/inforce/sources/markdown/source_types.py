"""Infers the source type and status of entries from the names of their files, folders and sections."""

import re
from collections.abc import Mapping, Sequence
from fnmatch import fnmatchcase
from pathlib import PurePosixPath
from typing import NamedTuple

from inforce.core.enums import Status
from inforce.core.names import fold
from inforce.core.policy import DOCUMENT
from inforce.sources.documents.formats import is_markdown


class Classification(NamedTuple):
    """The source type of a file or a section, with the status that its name implies."""

    source_type: str
    status: Status | None = None


_PENDING = Classification("decision", Status.PENDING)
# The first that fits: "pending decisions" are pending, and an "incident history" is an incident.
_CLASSIFICATION_BY_NAME = [
    (re.compile(rf"\b(?:{words})\b"), classification)
    for words, classification in [
        ("incidents?", Classification("incident")),
        ("run ?books?", Classification("runbook")),
        ("requirements?", Classification("requirement")),
        ("archived?|archives|history|progress|change ?log", Classification("archive")),
        ("pending|proposals?|proposed", _PENDING),
        ("unresolved|open ?(?:questions?|issues)", Classification("unresolved")),
        ("corrections?|conventions?|^feedback", Classification("correction")),
        ("current ?state|status|active ?context", Classification("current_state")),
        ("decisions?|decision ?log|road ?map|priorities", Classification("decision")),
        ("preferences?", Classification("preference")),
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


def name_to_words(name: str) -> str:
    """Splits a file's or a section's name into lower-case words: "decisionLog" is "decision log"."""
    return " ".join(re.findall(r"[^\W\d_]+", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name))).lower()


def mapped_source_type(path: PurePosixPath, mapping: Mapping[str, str]) -> str | None:
    """Returns the source type of the first pattern that matches the end of the path, or a folder in the path."""
    whole = fold(f"/{path}/")
    for pattern, source_type in mapping.items():
        wanted = f"/{fold(pattern).removeprefix('./').strip('/')}/"
        if fnmatchcase(whole, f"*{wanted.replace('[', '[[]')}*") if "*" in wanted or "?" in wanted else wanted in whole:
            return source_type
    return None


def is_archived(path: PurePosixPath) -> bool:
    return not _ARCHIVES.isdisjoint(map(fold, path.parent.parts))


def is_named_as_a_document(path: PurePosixPath) -> bool:
    return bool(_A_DOCUMENT.search(name_to_words(path.stem)))


def classify_file(path: PurePosixPath, declared: str = "") -> Classification:
    """Classifies a file by its path within the folder and by the `type` that its front matter `declared`."""
    folders, stem = list(map(fold, path.parent.parts)), name_to_words(path.stem)
    if is_archived(path):
        return Classification("archive")
    if "source" in folders:
        return Classification("source_file")
    if declared in MEMORY_TYPES:
        return Classification(MEMORY_TYPES[declared])
    is_a_document = declared == DOCUMENT or (is_named_as_a_document(path) and not _SHELVED.search(stem))
    names = (declared,) if is_a_document else (declared, stem)
    named = (
        classification for name in names for words, classification in _CLASSIFICATION_BY_NAME if words.search(name)
    )
    in_folder = (
        classification
        for name in reversed(folders)
        for words, classification in _CLASSIFICATION_BY_NAME
        if words.fullmatch(name_to_words(name))
    )
    if (stem == "readme" or (stem == "index" and is_markdown(path.name))) and path.stem.isalpha() and not declared:
        return Classification("summary")
    classification = (
        next(named, None) or next(in_folder, None) or _classify_unnamed([declared, stem, *map(name_to_words, folders)])
    )
    status = next(filter(None, map(status_from_name, (path.stem, *folders))), None)
    return (
        classification
        if classification.source_type == "archive"
        else Classification(classification.source_type, status or classification.status)
    )


def _classify_unnamed(names: Sequence[str]) -> Classification:
    """Classifies a file whose names imply no source type, as a summary or a document.

    A document can govern, so a name that marks a draft or an outdated version sets the status.
    """
    if any(map(_SUMMARY.search, names)):
        return Classification("summary")
    if any(map(_OUTDATED.search, names)):
        return Classification(DOCUMENT, Status.HISTORY)
    return Classification(DOCUMENT, Status.PENDING if any(map(_DRAFT.search, names)) else None)


def is_about_open_questions(heading: str) -> bool:
    return bool(_OPEN.search(name := name_to_words(heading))) and len(name.split()) <= 5


def classify_section(headings: Sequence[str], classification: Classification) -> Classification:
    """Refines a file's classification by the headings that a section stands under."""
    for heading in headings:
        name = name_to_words(heading)
        if is_about_open_questions(name) and classification.source_type != "archive":
            classification = Classification("unresolved")
        elif classification.source_type == "unresolved" and _ANSWERED.fullmatch(name):
            classification = classification._replace(status=Status.HISTORY)
        elif status := status_from_name(heading) or status_from_mark(heading):
            classification = classification._replace(status=status)
    return classification


def status_from_name(name: str) -> Status | None:
    """Returns the status that a section, file or folder is named for, such as "Rejected decisions"."""
    words = name_to_words(name)
    return next((status for pattern, status in _STATUSES if pattern.fullmatch(words)), None)


def status_from_mark(words: str) -> Status | None:
    """Returns the status of a title or bullet that is struck through, or has a mark like "[rejected]" at either end."""
    if (
        words.startswith("~~")
        and (words.count("~~") == 2)
        and not re.match(r"[ .]*[A-Z]\w* \w+ \w+", words.rpartition("~~")[2])
    ):
        return Status.HISTORY
    marks = (
        mark for part in (words[:40] + "\0", "\0" + words[-250:]) for groups in _MARKER.findall(part) for mark in groups
    )
    return next(filter(None, map(status_from_name, filter(None, marks))), None)


def is_for_later(name: str) -> bool:
    """Whether a name marks ideas for the future."""
    words = " ".join(re.findall(r"[^\W\d_]+(?:-proof\w*)?", name)).lower()
    return len(words.split()) <= 4 and bool(_LATER.search(words))


def is_generic(heading: str) -> bool:
    """Whether a heading names only a kind of entry, such as "Notes" or "Decisions", and not a subject."""
    name = re.sub(r"^(?:our|the|project|key|recent|active|current|important) (?=\w+s$)", "", name_to_words(heading))
    return name in ("", "notes", "memory", "general", "other", "misc", "log") or any(
        words.fullmatch(name) for words, _ in _CLASSIFICATION_BY_NAME
    )
