"""Recognises and parses architecture decision records: Nygard, MADR, log4brains, or with a What, a Why and a How."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import product
from pathlib import PurePosixPath

from inforce.core.enums import Status
from inforce.core.input_limits import excerpt
from inforce.core.names import subject_of
from inforce.core.policy import DOCUMENT
from inforce.sources.documents.formats import is_markdown
from inforce.sources.markdown.build_entries import ParsedEntry, quote_of
from inforce.sources.markdown.chunks import drop_struck_from_lines
from inforce.sources.markdown.metadata import (
    PARTLY,
    STATUS_NAMES,
    SUPERSEDED_BY,
    EntryMetadata,
    is_empty_link,
    opening_fields,
    parse_decision_status,
    title_of,
)
from inforce.sources.markdown.parse_lines import (
    DATE,
    LOG_STAMP,
    STRUCK,
    LabelledValue,
    LineKind,
    MarkdownLine,
    find_labelled_values,
    normalize_label,
    strip_markup,
    text_of,
    trim_lines,
)
from inforce.sources.markdown.source_types import (
    MEMORY_TYPES,
    classify_file,
    is_archived,
    is_named_as_a_document,
    name_to_words,
    status_from_mark,
    status_from_name,
)
from inforce.text.lexicon import CONTEXT_HEADING, DECISION_HEADING, WHAT_HEADING, WHY_HEADING

RECORD_NUMBER = re.compile(
    r"(?:(?:[a-z]{2,10}[_-])?adr(?:[_-][a-z]{2,20}){0,3}|dr|decision)?"
    r"[\s_#-]*(?P<number>\d{1,14})(?:\s*[.:_–—-]+\s*|\s+|$)",
    re.IGNORECASE,
)
_ADR_NAME = re.compile(r"adr|[a-z]{2,10}[_-]adr[_-]", re.IGNORECASE)
_DATED = re.compile(r"((?:19|20)\d\d)-?(0[1-9]|1[012])-?([012]\d|3[01])(?!\d)")
_ADR_FOLDERS = re.compile(r"adrs?|(?:architecture )?decisions?(?: records)?")
_SUPERSEDES = re.compile(
    r"(?:^|[.,;(] ?)(?:(?:this|it)(?: \w+){0,2}? )?(?:in part |partly |partially )?"
    r"(?:super[sc]edes|replaces|obsoletes|deprecates)\b",
    re.IGNORECASE,
)
_IS_SUPERSEDED = re.compile(
    r"(?:this (?:adr|decision|record|document)(?: record)? (?:has been|is|was)(?: now)? )?(?:part(?:ial)?ly )?"
    r"super[sc]ee?ded[ -](?:in part )?by\b|replaced by:",
    re.IGNORECASE,
)
_LEAD_IN = re.compile(r"^[^\w\[]*(?:(?:note|update|warning|important)\W*:[^\w\[]*)?", re.IGNORECASE)


def is_decision_record(path: PurePosixPath, lines: Sequence[MarkdownLine], metadata: EntryMetadata) -> bool:
    """Whether a file is a single decision record, and not a log of many.

    The signs are the file's name, folder, status and section headings. A file with an ordinary name needs more of the
    others.
    """
    name = _name_of_file(path)
    numbered = bool(RECORD_NUMBER.match(name)) and not re.match(r"\d{4}-\d\d-\d\d", name)
    filed = bool(_ADR_NAME.match(name)) or any(
        _ADR_FOLDERS.fullmatch(name_to_words(folder)) for folder in path.parts[:-1]
    )
    labels = (
        line for line in lines if line.kind is LineKind.HEADING or ((numbered or filed) and line.text[:2] == "**")
    )
    sections = list(map(_section_name, labels))
    decisions = [section for section in sections if DECISION_HEADING.fullmatch(section)]
    statuses = sum(field.name == "status" for field in find_labelled_values(lines))
    stated = bool(metadata.status or statuses)
    contexts = sum(bool(CONTEXT_HEADING.fullmatch(section)) for section in sections)
    # Tutorials have a "What" and a "Why" too, so these count only under a status.
    has_own_status = bool(metadata.status) or any(field.name in STATUS_NAMES for field in opening_fields(lines))
    plainly_named = (
        has_own_status
        and any(map(WHAT_HEADING.fullmatch, sections))
        and (contexts or any(map(WHY_HEADING.fullmatch, sections)))
    )
    if metadata.declared in MEMORY_TYPES:
        return False
    if plainly_named and (numbered or filed or not is_named_as_a_document(path)):
        return True
    if len(decisions) > len(set(decisions)):
        return False
    if not numbered and (statuses > 1 or any(LOG_STAMP.match(line.text) for line in lines)):
        return False
    # A policy may have a year in its name, a background, and a section on the resolution of complaints.
    if not filed and not is_markdown(path.name) and not (stated and decisions):
        return False
    if not (filed or stated or name.startswith("0")) and is_named_as_a_document(path):
        return False
    if numbered:
        return bool(decisions) or stated + bool(contexts) + (filed or name[:3].isdigit()) >= 2
    unnamed = classify_file(PurePosixPath(path.name)).source_type in ("summary", DOCUMENT)
    return bool(decisions) and stated + bool(contexts) + filed + (unnamed and (stated or contexts > 1)) >= 2


def disambiguate_names(entries: Sequence[tuple[PurePosixPath, ParsedEntry]]) -> None:
    """Prefixes the folder to keys and ids that occur in several folders, where they name different things."""
    named = [
        (path, entry)
        for path, entry in entries
        if entry.is_whole_file and entry.cells.get("key") == _name_of_file(path)
    ]
    counts = Counter(subject_of(entry.cells["key"]) for _, entry in named)
    for path, entry in named:
        if counts[subject_of(entry.cells["key"])] > 1 and not is_archived(path):
            entry.cells["key"] = str(path.with_suffix(""))
    folders = defaultdict(set)
    for path, entry in entries:
        folders[str(entry.cells.get("id"))].add(path.parent)
    for path, entry in entries:
        if "id" in entry.cells and len(folders[str(entry.cells["id"])]) > 1:
            entry.cells["id"] = str(path.parent / str(entry.cells["id"]))


def parse_decision_record(
    path: PurePosixPath, lines: list[MarkdownLine], metadata: EntryMetadata, title: str
) -> ParsedEntry:
    """Parses a decision record into an entry. `title` is that of the front matter."""
    opening = lines[0] if lines[0].kind is LineKind.HEADING and not _is_a_section(lines[0]) else None
    body = trim_lines(lines[1:]) if opening else lines
    title = _strip_number(title_of(opening.text if opening else title)) or name_to_words(_name_of_file(path))
    head = body[: next((index for index, line in enumerate(body) if _is_prose_section(line)), len(body))]
    fields = [
        *find_labelled_values(head),
        *(field for field in find_labelled_values(body[len(head) :]) if _describes_the_record(field)),
    ]
    list(metadata.read_labelled(field for field in fields if field.name != "id"))
    cells = metadata.cells
    entry = ParsedEntry(1, cells, quote_of(_decision_lines(body) or lines), "file", (title,), metadata.warnings)
    entry.is_whole_file, entry.replaces = True, list(metadata.replaces)
    status = parse_decision_status(words := metadata.status or "")
    if status is None and words.strip():
        entry.warnings.append(f"the status {excerpt(strip_markup(words))} is not known, so it is pending")
    if date := _date_of(path, metadata, is_approved=bool(status and status["status"] is Status.APPROVED)):
        cells.setdefault("effective", date)
    text = f"{title}\n\n{text_of(drop_struck_from_lines(body))}".strip()
    defaults = {"source_type": "decision", "key": _name_of_file(path), "text": text}
    archived = {"state": "archived"} if is_archived(path) else {}
    marked = status_from_mark(opening.text) if opening else None
    marked_status = next(filter(None, (marked, *map(status_from_name, path.parent.parts))), None)
    entry.cells = defaults | archived | (status or {"status": marked_status or Status.PENDING}) | cells
    if marked_status and entry.cells["status"] is Status.APPROVED and marked_status is not Status.PENDING:
        entry.cells["status"] = marked_status
    _read_links(entry, words, body)
    return entry


def _describes_the_record(field: LabelledValue) -> bool:
    """Whether a field below the opening applies to the whole record. A status in a list or table is an option's."""
    return field.name == "rationale" or (
        field.name in STATUS_NAMES and field.line.kind in (LineKind.HEADING, LineKind.TEXT)
    )


def _date_of(path: PurePosixPath, metadata: EntryMetadata, is_approved: bool) -> str | None:
    """Finds a date for a record without a `Date` field: in the file's name, beside the status, or the last update.

    The last two count only for an accepted record, since otherwise they are not the day on which it took effect.
    """
    if dated := _DATED.match(_name_of_file(path)):
        return "-".join(dated.groups())
    stated = DATE.search(strip_markup(metadata.status or ""))
    return (stated[0] if stated else metadata.updated) if is_approved else None


def _read_links(entry: ParsedEntry, status: str, body: Sequence[MarkdownLine]) -> None:
    """Collects the phrases in which the record says what it supersedes or is superseded by, and adjusts its status."""
    entry.cells.pop("id", None)
    named = entry.cells.pop("supersedes", None) or []
    entry.replaces += [str(name) for name in named] if isinstance(named, list) else [str(named)]
    stated = set(status.splitlines())
    headed = (
        f"{field.name} {field.value}" for field in find_labelled_values(body) if field.line.kind is LineKind.HEADING
    )
    fields = [words for words in headed if words.startswith(("supersedes", "superseded by"))]
    lines = (line.text for line in body if line.kind not in (LineKind.CODE, LineKind.HEADING))
    for text in dict.fromkeys([*status.splitlines(), *fields, *lines]):
        words = _LEAD_IN.sub("", STRUCK.sub("", text[:2000]))
        plain, anywhere = strip_markup(words[:300]), text.strip() in stated
        if is_empty_link(plain):
            continue
        if (_SUPERSEDES.search if anywhere else _SUPERSEDES.match)(plain):
            (entry.replaces_in_part if PARTLY.search(plain) else entry.replaces).append(words)
        elif (SUPERSEDED_BY.search if anywhere else _IS_SUPERSEDED.match)(plain):
            if PARTLY.search(plain):
                entry.cells.setdefault("certainty", "contested")
            elif entry.cells["status"] is not Status.REJECTED:
                entry.replaced_by.append(words)
                entry.cells["status"] = Status.HISTORY


def _name_of_file(path: PurePosixPath) -> str:
    """Returns the file's stem, or its folder's name if the record has a folder of its own."""
    return path.parent.name if path.stem.lower() in ("readme", "index") and path.parent.name else path.stem


def _strip_number(title: str) -> str:
    match = RECORD_NUMBER.match(title.lstrip("[").replace("]", ":", title.startswith("[")))
    marked = match and (not title[0].isdigit() or match[0].strip()[-1] in ".:–—-" or title[0] == "0")
    return title[match.end() + title.startswith("[") :].strip() if match and marked else title


def _section_name(line: MarkdownLine) -> str:
    return re.sub(r"^[\d. ]+", "", normalize_label(line.text.partition(":")[0][:60]))


def _is_a_section(line: MarkdownLine) -> bool:
    return normalize_label(line.text) == "status" or (line.level > 1 and _is_prose_section(line))


def _is_prose_section(line: MarkdownLine) -> bool:
    name = _section_name(line) if line.kind is LineKind.HEADING else ""
    return any(form.fullmatch(name) for form in (DECISION_HEADING, CONTEXT_HEADING, WHAT_HEADING, WHY_HEADING))


def _decision_lines(body: Sequence[MarkdownLine]) -> list[MarkdownLine]:
    """Returns the lines of the record's "Decision" or "What" section."""
    for form, (index, line) in product((DECISION_HEADING, WHAT_HEADING), enumerate(body)):
        if line.kind is LineKind.HEADING and form.fullmatch(_section_name(line)):
            rest = body[index + 1 :]
            headings = ((offset, later) for offset, later in enumerate(rest) if later.kind is LineKind.HEADING)
            end = next((offset for offset, heading in headings if heading.level <= line.level), None)
            return trim_lines(rest[:end])
    return []
