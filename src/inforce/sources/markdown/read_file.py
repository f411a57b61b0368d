"""Parses a single Markdown file, and extracts its entries by the first way of splitting that fits."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import islice
from pathlib import PurePosixPath
from typing import Any

from inforce.core.enums import Status
from inforce.core.input_limits import TEXT_BYTES, find_stacked_accents
from inforce.core.policy import DOCUMENT
from inforce.core.publication_stamp import PUBLISHED
from inforce.rules.choose import OBSERVATIONS
from inforce.sources.documents.converted import PAGE_BREAK, Converted, NotReadable
from inforce.sources.markdown.build_entries import ParsedEntry, build_entries
from inforce.sources.markdown.chunks import Chunk, split_long_chunk
from inforce.sources.markdown.decision_records import is_decision_record, parse_decision_record
from inforce.sources.markdown.entry_boundaries import (
    is_index_of_links,
    is_placeholder,
    is_placeholder_title,
    is_template,
    promote_title,
    split_by_reasons,
    split_into_chunks,
)
from inforce.sources.markdown.metadata import (
    DATE_NAMES,
    UPDATE_NAMES,
    EntryMetadata,
    has_title,
    is_empty_link,
    opening_fields,
    title_of,
    unapproved_file_status,
)
from inforce.sources.markdown.parse_lines import (
    LineKind,
    MalformedMarkdown,
    MarkdownLine,
    find_labelled_values,
    normalize_label,
    parse_lines,
    split_front_matter,
    trim_lines,
)
from inforce.sources.markdown.pattern_lines import take_patterns
from inforce.sources.markdown.source_types import (
    MEMORY_TYPES,
    Classification,
    classify_file,
    is_archived,
    is_for_later,
    is_generic,
    mapped_source_type,
    name_to_words,
    status_from_mark,
    status_from_name,
)

_MEMORY_TYPE_PREFIX = re.compile(r"^(?:feedback|project|reference|user)[_-]")
_MDX_CODE = re.compile(r"(?:import|export) ")
_DATES = (*DATE_NAMES, *UPDATE_NAMES)
_MAX_SHARED_LENGTH = 4096  # Characters of fields that any number of entries may share.
_MAX_NOTE_LENGTH = 1000  # Characters. A longer document is split into sections even if it has front matter.
_LONG_FILE_LENGTH = 4000  # The same limit for files of other source types.


@dataclass(frozen=True)
class ParsedFile:
    """A Markdown file or a converted document, parsed into lines and front matter."""

    path: PurePosixPath  # Relative to the folder.
    lines: list[MarkdownLine]
    front: dict[str, Any] | None = None  # The parsed front matter.
    front_text: str = ""  # The front matter's source text.
    skipped: str | None = None  # Why the file yields no entries.
    page_starts: tuple[int, ...] | None = None  # The line on which each later page of a PDF starts.
    is_converted: bool = False
    warnings: tuple[str, ...] = ()
    patterns: Mapping[int, Mapping[str, list[str]]] | None = None  # By the number of their rule's line.
    instructs: str | None = None  # For an instruction file, its folder from the project's root.


def parse_file(path: PurePosixPath, text: str, is_converted: bool = False, instructs: str | None = None) -> ParsedFile:
    """Parses Markdown text. Templates and files that were published from a memory are marked as skipped."""
    if text.lstrip().startswith(PUBLISHED):
        return ParsedFile(path, [], skipped="it was published from a memory")
    if instructs is None and is_template(path):
        return ParsedFile(path, [], skipped="it is a template")
    if (pile := find_stacked_accents(text)) is not None:
        cause = "The line has a hundred or more accents on one letter; remove them."
        raise MalformedMarkdown(text.count("\n", 0, pile) + 1, cause)
    raw = re.split(r"\r\n?|\n", text)
    front, taken = split_front_matter(raw)
    lines = parse_lines(raw[taken:], taken + 1, is_converted)
    if path.suffix.lower() == ".mdx":
        lines = [line for line in lines if not (line.kind is LineKind.TEXT and _MDX_CODE.match(line.text))]
    opening = next((line for line in lines if line.text), None)
    if opening and opening.kind is LineKind.HEADING and opening.level == 1 and is_placeholder_title(opening.text):
        return ParsedFile(path, [], skipped="it is a template")
    parsed = ParsedFile(path, lines, front, "\n".join(raw[:taken]).strip("-+\n "))
    if not is_converted:
        lines, patterns = take_patterns(lines)
        parsed = replace(parsed, lines=lines, patterns=patterns.by_line, warnings=tuple(patterns.warnings))
    return replace(parsed, instructs=instructs)


def parse_converted(path: PurePosixPath, document: Converted) -> ParsedFile:
    """Parses a converted document, keeping the lines at which its pages start."""
    lines = document.text.replace("\0", "").split("\n")
    starts = tuple(number for number, line in enumerate(lines, 1) for _ in range(line.count(PAGE_BREAK)))
    try:
        parsed = parse_file(path, "\n".join(lines).replace(PAGE_BREAK, ""), is_converted=True)
    except MalformedMarkdown as fault:
        raise NotReadable(f"{str(fault)[0].lower()}{str(fault)[1:].rstrip('.')}") from None
    return replace(
        parsed, page_starts=starts if document.has_pages else None, is_converted=True, warnings=document.warnings
    )


def extract_entries(
    parsed: ParsedFile, mappings: Sequence[Mapping[str, str]], unnamed: str
) -> list[ParsedEntry] | None:
    """Extracts a file's entries, or returns None for an index of links.

    Each of the `mappings` maps path patterns to source types, and the first match gives the file's source type.
    `unnamed` is the source type of a file that neither a mapping nor the file's name classifies.
    """
    lines, front, metadata = trim_lines(parsed.lines), parsed.front or {}, EntryMetadata(is_foreign=parsed.is_converted)
    metadata.read_front_matter(front)
    names = [title_of(name) for label in ("title", "name") if isinstance(name := front.get(label), str)]
    source_type = next(filter(None, (mapped_source_type(parsed.path, mapping) for mapping in mappings)), None)
    if parsed.instructs is not None:  # Its name says what it is about, and not what kind of file it is.
        metadata.declared = ""
    elif lines and source_type in (None, "decision") and is_decision_record(parsed.path, lines, metadata):
        decision = parse_decision_record(parsed.path, lines, metadata, next(iter(names), ""))
        link = f"superseded by {front.get('superseded by') or ''}"
        if not is_empty_link(link):
            decision.replaced_by.append(link)
            decision.cells["status"] = Status.HISTORY
        if decision.cells["status"] is Status.APPROVED and unapproved_file_status(lines) is Status.PENDING:
            decision.cells["status"] = Status.PENDING
        return [decision]
    if not metadata.cells and parsed.instructs is None and is_index_of_links(lines):
        return None
    classification = classify_file(parsed.path, metadata.declared)
    if parsed.instructs is not None:
        classification = Classification("archive" if is_archived(PurePosixPath(parsed.instructs, "x")) else DOCUMENT)
    if classification.source_type == DOCUMENT and (assigned_type := source_type or unnamed) in (DOCUMENT, "summary"):
        classification = classification._replace(source_type=assigned_type)
    elif source_type and source_type != classification.source_type:
        classification = Classification(source_type)
    is_decorated = (
        parsed.front is not None
        and not parsed.is_converted
        and _front_matter_is_incidental(parsed, classification, metadata, names)
    )
    if is_decorated:
        parsed = replace(parsed, front=None)
    if _is_a_document(
        parsed, normalize_label(str(metadata.cells.get("source_type", classification.source_type))), metadata
    ):
        extracted = _entries_by_section(parsed, classification, metadata, names)
    elif parsed.front is None:
        extracted = _entries_from_chunks(split_into_chunks(parsed.lines), classification, metadata)
    # A log with several statuses is split, or its rejected entries would share the status of its accepted ones.
    elif not (metadata.cells or metadata.declared or metadata.status) and _has_several_statuses(lines):
        extracted = list(
            build_entries(
                list(split_into_chunks(parsed.lines)), classification, EntryMetadata(is_foreign=parsed.is_converted)
            )
        )
    else:
        extracted = _entries_with_front_matter(parsed, classification, metadata, names)
    if is_decorated:
        _add_file_titles(extracted, names, parsed.path.stem)
    if withheld := unapproved_file_status(lines):
        _apply_file_status(
            extracted, withheld, is_log=classify_file(PurePosixPath(parsed.path.name)) == Classification("decision")
        )
    if parsed.instructs is None and any(map(is_for_later, [name_to_words(parsed.path.stem), *names])):
        for entry in extracted:
            entry.cells.setdefault("state", "parked")
    return extracted


def _add_file_titles(entries: list[ParsedEntry], names: list[str], stem: str) -> None:
    """Adds the front matter's title to the entries of a split file, so that links and questions can find them by it."""
    titles = [name for name in names[:1] if not is_generic(name)]
    for entry in entries:
        entry.document = next(iter(names), stem)
        # A prohibition gets no extra title, which would make it block more acts.
        if "key" not in entry.cells and (entry.cells["source_type"] != "correction" or "kind" in entry.cells):
            entry.titles = tuple(dict.fromkeys([*titles, *entry.titles]))


def _apply_file_status(entries: list[ParsedEntry], status: Status, is_log: bool) -> None:
    """Gives the entries their file's status. In a log of decisions, an entry marked as accepted stays approved."""
    settled = (Status.HISTORY, Status.REJECTED, *([Status.APPROVED] if is_log else []))
    for cells in (entry.cells for entry in entries if entry.cells.get("status") not in settled):
        # In an observation, "Status: deprecated" describes the thing observed, and not the entry.
        if cells["source_type"] not in (*OBSERVATIONS, "archive", "unresolved"):
            cells["status"] = status


def _is_a_document(parsed: ParsedFile, source_type: str, metadata: EntryMetadata) -> bool:
    """Whether the file is split by its sections. A key, value or text in the front matter makes it a single record."""
    if not trim_lines(parsed.lines) or metadata.cells.keys() & {"key", "value", "text", "within"}:
        return False
    if source_type in ("correction", "unresolved") or metadata.declared in MEMORY_TYPES:
        return source_type == DOCUMENT
    is_long = parsed.front is not None and _size(parsed) > _LONG_FILE_LENGTH and source_type != "summary"
    return source_type == DOCUMENT or parsed.is_converted or is_long


def _size(parsed: ParsedFile) -> int:
    return sum(len(line.text) for line in parsed.lines)


def _title_from(path: PurePosixPath) -> str:
    """Makes a title from the file's name, or returns "" for a generic name such as `notes.md`."""
    words = " ".join(re.split(r"[\s_-]+", path.stem)).strip()
    return "" if len(words) < 2 or is_generic(words) else words[0].upper() + words[1:]


def _entries_by_section(
    parsed: ParsedFile, classification: Classification, metadata: EntryMetadata, names: list[str]
) -> list[ParsedEntry]:
    lines = trim_lines(parsed.lines)
    is_titled, headings = has_title(lines), sum(line.kind is LineKind.HEADING for line in lines)
    list(
        metadata.read_labelled(
            field for field in opening_fields(lines) if field.line.kind is LineKind.ROW and field.name in _DATES
        )
    )
    title = next(iter(names), "" if is_titled else _title_from(parsed.path))
    if marked := status_from_mark(title):
        classification = classification._replace(status=marked)
    if is_titled and normalize_label(title) == normalize_label(title_of(lines[0].text)):
        title = ""
    whole = promote_title(Chunk(lines, document=title)) if is_titled else Chunk(lines, document=title)
    is_short = _size(parsed) <= _MAX_NOTE_LENGTH and headings - is_titled < 2 and not _has_several_statuses(lines)
    if parsed.front is not None and is_short and not parsed.is_converted:
        return _as_one_note(parsed, classification, metadata, names, whole)
    if is_short and not parsed.is_converted:  # A title that is added to a few notes must not reword them.
        title = "" if is_titled else _title_from(parsed.path)
    chunks = [
        part
        for chunk in split_into_chunks(parsed.lines, title)
        for part in split_long_chunk(chunk, parsed.page_starts or ())
    ]
    extracted = _entries_from_chunks(chunks, classification, metadata)
    for entry in extracted:
        entry.titles = tuple(dict.fromkeys([*(() if "key" in entry.cells else names[:1]), *entry.titles]))
        entry.document = None if parsed.front is None else next(iter(names), parsed.path.stem)
    return extracted


def _entries_from_chunks(
    chunks: Iterable[Chunk], classification: Classification, metadata: EntryMetadata
) -> list[ParsedEntry]:
    """The entries of a file that is split, each with the fields of its front matter."""
    # Only the first entry gets the file's id and its `supersedes` links.
    once: dict[str, Any] = {name: metadata.cells.pop(name) for name in ("id", "supersedes") if name in metadata.cells}
    replaces, metadata.replaces = metadata.replaces, []
    # The file's aliases go only to entries without a key.
    aliases = metadata.cells.pop("aliases", None)
    extracted = _limit_shared_fields(metadata, build_entries(list(chunks), classification, metadata))
    for entry in extracted:
        if aliases and "key" not in entry.cells:
            entry.cells.setdefault("aliases", aliases)
    for entry in extracted[:1]:
        entry.cells |= once
        entry.replaces += replaces
    for entry in extracted[1:]:
        entry.warnings = [warning for warning in entry.warnings if warning not in metadata.warnings]
    return extracted


def _front_matter_is_incidental(
    parsed: ParsedFile, classification: Classification, metadata: EntryMetadata, names: list[str]
) -> bool:
    """Whether the file is split as if it had no front matter, so that adding front matter retires no record.

    Front matter makes a file a single entry only if it describes a single record. A file with `key: value` bullets, or
    a log, is split unless the front matter gives an id, a key, a value, a text or a memory type.
    """
    if metadata.cells.keys() & {"id", "key", "value", "text", "within"} or metadata.declared in MEMORY_TYPES:
        return False
    if not (
        metadata.cells or metadata.declared or metadata.status or metadata.replaces or names or _description(parsed)
    ):
        return True
    title = (
        ("" if has_title(trim_lines(parsed.lines)) else _title_from(parsed.path))
        if classification.source_type == DOCUMENT
        else None
    )
    chunks = [chunk for chunk in split_into_chunks(parsed.lines, title) if not is_placeholder(chunk)]
    if any("key" in entry.cells for entry in build_entries(chunks, classification, EntryMetadata())):
        return True
    bullets = sum(chunk.bullet for chunk in chunks)
    if _only_describes(metadata):
        return len(chunks) > 1 or bullets > 0
    return bullets > 1 and is_generic(parsed.path.stem)


def _only_describes(front: EntryMetadata) -> bool:
    """Whether front matter has only what editors add to any file, such as a title, a date and `type: post`."""
    says_its_kind = classify_file(PurePosixPath(), front.declared) != Classification(DOCUMENT)
    return front.cells.keys() <= {"aliases", "effective"} and not (front.status or front.replaces or says_its_kind)


def _has_several_statuses(lines: list[MarkdownLine]) -> bool:
    stated = {field.value for field in find_labelled_values(lines) if field.name == "status"}
    return len(stated) > 1 or any(status_from_name(line.text) for line in lines if line.kind is LineKind.HEADING)


def _limit_shared_fields(front: EntryMetadata, entries: Iterator[ParsedEntry]) -> list[ParsedEntry]:
    """Collects the entries, and refuses a file whose front matter is too large once copied into every entry.

    Without this limit, a small file could expand into a huge amount of data.
    """
    excess = len(repr(front)) - _MAX_SHARED_LENGTH
    most = 1 + TEXT_BYTES // excess if excess > 0 else None
    extracted = list(islice(entries, most))
    if next(entries, None):
        raise MalformedMarkdown(1, "Repeated in each of the file's entries, the front matter is over 1 MB; shorten it.")
    return extracted


def _entries_with_front_matter(
    parsed: ParsedFile, classification: Classification, metadata: EntryMetadata, names: list[str]
) -> list[ParsedEntry]:
    lines, description = trim_lines(parsed.lines), _description(parsed)
    if not lines:
        if not (description or metadata.cells.keys() & {"value", "text", "within"}):
            return []
        lines = [MarkdownLine(1, LineKind.TEXT, description or parsed.front_text, parsed.front_text)]
        metadata.cells.setdefault("text", description or None)
    sole_heading = [line.level for line in lines if line.kind is LineKind.HEADING].count(lines[0].level) == 1
    return _as_one_note(
        parsed, classification, metadata, names, promote_title(Chunk(lines)) if sole_heading else Chunk(lines)
    )


def _description(parsed: ParsedFile) -> str:
    description = (parsed.front or {}).get("description")
    return " ".join(description.split()) if isinstance(description, str) else ""


def _as_one_note(
    parsed: ParsedFile, classification: Classification, metadata: EntryMetadata, names: list[str], whole: Chunk
) -> list[ParsedEntry]:
    description = _description(parsed)
    chunks = [whole] if metadata.cells.keys() & {"id", "key", "value", "within"} else split_by_reasons(whole)
    extracted = _limit_shared_fields(metadata, build_entries(chunks, classification, metadata))
    titles = [_MEMORY_TYPE_PREFIX.sub("", name).replace("_", " ") for name in names or [parsed.path.stem]]
    titles = [name for name in titles if not is_generic(name)]
    for index, entry in enumerate(extracted):
        if entry.cells.get("kind") == "claim" or classification.source_type != "correction":
            entry.titles = (*titles, *entry.titles)
        if index == 0 and len(chunks) == 1:
            extracted[0] = replace(entry, line=1, title="file", is_whole_file=True)
            if description and "key" not in entry.cells:
                extracted[0].titles += (description[:500].strip(),)
    return extracted
