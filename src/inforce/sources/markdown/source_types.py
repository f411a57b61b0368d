"""What the names of a file and of its sections say about its entries.

`index.md`: the order of authority that it proposes, and the source types that it gives to files.
"""

import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from fnmatch import fnmatchcase
from itertools import islice
from pathlib import PurePosixPath
from typing import NamedTuple

from inforce.core.enums import Status
from inforce.core.names import fold
from inforce.core.policy import DOCUMENT
from inforce.sources.documents.formats import is_markdown
from inforce.sources.markdown.parse import LINK, Line, Part, bare, cells_of, unbulleted

_OF_AUTHORITY = re.compile(r"authorit|preceden|hierarchy|\btrust|\bwins?\b|\boutrank|\boverrid|conflict|disagree", re.I)
_UPWARDS = re.compile(r"(?:lowest|least \w+|weakest) (?:\w+ )?(?:first|to)\b", re.IGNORECASE)
_FILE = re.compile(r"(?<![\w/.*-])(?:[\w.*-]+/)*(?:[\w.*-]+\.(?:md|markdown)\b|[\w.*-]+/(?!\w))")
_LISTS, _RANKS = 20, 100
_APART = re.compile(r"\s[-–—=]+>?\s|[:|()→,;]")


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


@dataclass
class Index:
    """`order` is highest first. `lines` are the numbers of those that it was read from."""

    order: list[str] = field(default_factory=list)
    files: dict[str, str] = field(default_factory=dict)
    lines: set[int] = field(default_factory=set)


def read_index(lines: Sequence[Line], known_types: Collection[str], policy_files: dict[str, str]) -> Index:
    index = Index()
    for line in (line for line in lines if line.part in (Part.ITEM, Part.ROW)):
        words = _words(line)
        types = [name for part in _APART.split(_FILE.sub("", words)) if (name := _type_named(part, known_types))]
        if types and (files := _FILE.findall(words)):
            index.files |= dict.fromkeys(files, types[0])
            index.lines.add(line.number)
    mapping = index.files | policy_files
    for lead, ranks in islice(_lists_of_authority(lines), _LISTS):
        named = [(line, _types_in(words, known_types, mapping)) for line, words in ranks[:_RANKS]]
        order = list(dict.fromkeys(name for _, types in named for name in types))
        if len(order) > 1:
            index.order = order[::-1] if _UPWARDS.search(lead) else order
            index.lines |= {line.number for line, _ in named}
            break
    return index


def order_with(proposed: Sequence[str], current: Sequence[str]) -> tuple[str, ...]:
    """The listed types share out the places that they hold now, and the others keep theirs."""
    places = list(current)
    tail = places.index("summary") if "summary" in places else len(places)
    added = sorted((name for name in proposed if name not in current), key=lambda name: name == DOCUMENT)
    places[tail:tail] = added
    listed = iter(proposed)
    order = tuple(next(listed) if name in proposed else name for name in places)
    # That is where `document` ranks anyway.
    return tuple(current) if added == [DOCUMENT] and order == tuple(places) else order


def _words(line: Line) -> str:
    text = " | ".join(cells_of(line)) if line.part is Part.ROW else unbulleted(line)
    return re.sub(r"`|\*\*", "", LINK.sub(r"\g<target> \g<words>", text[:1000]))


def _lists_of_authority(lines: Sequence[Line]) -> Iterator[tuple[str, list[tuple[Line, str]]]]:
    """Each list, table or chain such as "a > b > c" whose heading or lead speaks of authority."""
    lead = ""
    ranks: list[tuple[Line, str]] = []
    for line in [*lines, Line(0, Part.HEADING, "", "")]:
        if line.part in (Part.ITEM, Part.ROW):
            ranks.append((line, _words(line)))
        elif line.part in (Part.HEADING, Part.TEXT, Part.CODE):
            if ranks and (_OF_AUTHORITY.search(lead) or re.search(r"(?i)\b(?:priority|highest|order of)\b", lead)):
                yield lead, ranks
            lead = line.text if line.part is Part.HEADING or ranks else f"{lead[:1000]} {line.text}"
            ranks = []
            if line.text.count(" > ") > 1 or (" > " in line.text and _OF_AUTHORITY.search(lead)):
                yield lead, [(line, part) for part in _words(line).rpartition(": ")[2].split(" > ")]


def _types_in(words: str, known_types: Collection[str], files: dict[str, str]) -> list[str]:
    """The files that a place in the order opens with, or else the kind of source that it names."""
    parts = [part for part in re.split(r"\s[-–—]\s|[:|]", words) if re.search(r"[^\W\d]", part)]
    opening = parts[0] if parts else ""
    types = []
    for name in _FILE.findall(opening):
        path = PurePosixPath(f"{name}x.md" if name.endswith("/") else name)
        sort = sort_of(path)
        types += [] if sort.status else [mapped(path, files) or sort.source_type]
    if types or _FILE.search(opening):
        return types
    name = words_in(opening)
    named = (
        one for one in known_types if re.search(rf"\b{one.replace('_', ' ').removesuffix('y')}(?:y|ies|s)?\b", name)
    )
    by_file = sort_of(PurePosixPath(name or "x")).source_type
    unnamed = by_file in ("summary", DOCUMENT)
    return [*named][:1] or (["live_check"] if name.startswith("live ") else [] if unnamed else [by_file])


def _type_named(words: str, known_types: Collection[str]) -> str | None:
    name = words_in(bare(words)).removeprefix("source type ").replace(" ", "_")
    return name if name in known_types else None
