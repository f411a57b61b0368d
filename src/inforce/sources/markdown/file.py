"""One Markdown file as entries, by the first rule of splitting that fits."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import islice
from pathlib import PurePosixPath
from typing import Any

from inforce.core.enums import Status
from inforce.core.limits import TEXT_BYTES, piled_accents
from inforce.core.policy import DOCUMENT
from inforce.core.publication_stamp import PUBLISHED
from inforce.rules.choose import OBSERVATIONS
from inforce.sources.documents.converted import PAGE_BREAK, Converted, NotReadable
from inforce.sources.markdown.blocks import Piece, parts_of
from inforce.sources.markdown.decision_records import decision_of, is_decision_record
from inforce.sources.markdown.entries import Found, entries_of
from inforce.sources.markdown.fields import (
    DATE_NAMES,
    UPDATE_NAMES,
    Settings,
    has_title,
    names_nothing,
    opening_fields,
    title_of,
    withheld_status,
)
from inforce.sources.markdown.parse import (
    Line,
    Malformed,
    Part,
    labelled,
    lines_of,
    name_of,
    split_front_matter,
    trimmed,
)
from inforce.sources.markdown.source_types import (
    MEMORY_TYPES,
    Sort,
    is_for_later,
    is_generic,
    mapped,
    sort_of,
    status_marked,
    status_named,
    words_in,
)
from inforce.sources.markdown.split import (
    by_reasons,
    is_blank,
    is_index_of_links,
    is_placeholder,
    is_template,
    pieces_of,
    titled,
)

_KIND_OF_FILE = re.compile(r"^(?:feedback|project|reference|user)[_-]")
_MDX_CODE = re.compile(r"(?:import|export) ")
_DATES = (*DATE_NAMES, *UPDATE_NAMES)
_SHARED = 4096  # Characters of fields that any number of entries may share.
_NOTE, _LONG = 1000, 4000  # Characters, up to which front matter holds together a document, and any other file.


@dataclass(frozen=True)
class Page:
    """`path` lies within the folder. `skipped` says why it has no entries."""

    path: PurePosixPath
    lines: list[Line]
    front: dict[str, Any] | None = None
    words: str = ""  # Those of the front matter.
    skipped: str | None = None
    page_starts: tuple[int, ...] | None = None  # The line on which each later page of a PDF starts.
    is_converted: bool = False
    warnings: tuple[str, ...] = ()


def page_of(path: PurePosixPath, text: str, is_converted: bool = False) -> Page:
    if text.lstrip().startswith(PUBLISHED):
        return Page(path, [], skipped="it was published from a memory")
    if is_template(path):
        return Page(path, [], skipped="it is a template")
    if (pile := piled_accents(text)) is not None:
        cause = "The line has a hundred or more accents on one letter; remove them."
        raise Malformed(text.count("\n", 0, pile) + 1, cause)
    raw = re.split(r"\r\n?|\n", text)
    front, taken = split_front_matter(raw)
    lines = lines_of(raw[taken:], taken + 1, is_converted)
    if path.suffix.lower() == ".mdx":
        lines = [line for line in lines if not (line.part is Part.TEXT and _MDX_CODE.match(line.text))]
    opening = next((line for line in lines if line.text), None)
    if opening and opening.part is Part.HEADING and opening.level == 1 and is_blank(opening.text):
        return Page(path, [], skipped="it is a template")
    return Page(path, lines, front, "\n".join(raw[:taken]).strip("-+\n "))


def converted_page(path: PurePosixPath, document: Converted) -> Page:
    lines = document.text.replace("\0", "").split("\n")
    starts = tuple(number for number, line in enumerate(lines, 1) for _ in range(line.count(PAGE_BREAK)))
    try:
        page = page_of(path, "\n".join(lines).replace(PAGE_BREAK, ""), is_converted=True)
    except Malformed as fault:
        raise NotReadable(f"{str(fault)[0].lower()}{str(fault)[1:].rstrip('.')}") from None
    return replace(
        page, page_starts=starts if document.has_pages else None, is_converted=True, warnings=document.warnings
    )


def entries_in(page: Page, mappings: Sequence[Mapping[str, str]], unnamed: str) -> list[Found] | None:
    """None for an index of links.

    The first of the `mappings` that names the file gives its source type, and `unnamed` is that of a file which neither
    they nor its name classify.
    """
    lines, front, settings = trimmed(page.lines), page.front or {}, Settings(is_foreign=page.is_converted)
    settings.take_front_matter(front)
    names = [title_of(name) for label in ("title", "name") if isinstance(name := front.get(label), str)]
    source_type = next(filter(None, (mapped(page.path, mapping) for mapping in mappings)), None)
    if lines and source_type in (None, "decision") and is_decision_record(page.path, lines, settings):
        decision = decision_of(page.path, lines, settings, next(iter(names), ""))
        link = f"superseded by {front.get('superseded by') or ''}"
        if not names_nothing(link):
            decision.replaced_by.append(link)
            decision.cells["status"] = Status.HISTORY
        if decision.cells["status"] is Status.APPROVED and withheld_status(lines) is Status.PENDING:
            decision.cells["status"] = Status.PENDING
        return [decision]
    if not settings.cells and is_index_of_links(lines):
        return None
    sort = sort_of(page.path, settings.declared)
    if sort.source_type == DOCUMENT and (given := source_type or unnamed) in (DOCUMENT, "summary"):
        sort = sort._replace(source_type=given)
    elif source_type and source_type != sort.source_type:
        sort = Sort(source_type)
    is_decorated = page.front is not None and not page.is_converted and _only_decorates(page, sort, settings, names)
    if is_decorated:
        page = replace(page, front=None)
    if _is_a_document(page, name_of(str(settings.cells.get("source_type", sort.source_type))), settings):
        found = _sections(page, sort, settings, names)
    elif page.front is None:
        found = _entries(pieces_of(page.lines), sort, settings)
    # As one record, a log would give what it rejects the standing of what it accepts.
    elif not (settings.cells or settings.declared or settings.status) and _has_several_statuses(lines):
        found = list(entries_of(list(pieces_of(page.lines)), sort, Settings(is_foreign=page.is_converted)))
    else:
        found = _with_front_matter(page, sort, settings, names)
    if is_decorated:
        _name(found, names, page.path.stem)
    if withheld := withheld_status(lines):
        _withhold(found, withheld, is_log=sort_of(PurePosixPath(page.path.name)) == Sort("decision"))
    if any(map(is_for_later, [words_in(page.path.stem), *names])):
        for entry in found:
            entry.cells.setdefault("state", "parked")
    return found


def _name(entries: list[Found], names: list[str], stem: str) -> None:
    """Lets links and questions find, by its title, a file that is split in spite of its front matter."""
    titles = [name for name in names[:1] if not is_generic(name)]
    for entry in entries:
        entry.document = next(iter(names), stem)
        # Another name would widen what a prohibition stops.
        if "key" not in entry.cells and (entry.cells["source_type"] != "correction" or "kind" in entry.cells):
            entry.titles = tuple(dict.fromkeys([*titles, *entry.titles]))


def _withhold(entries: list[Found], status: Status, is_log: bool) -> None:
    """Gives the entries their file's status. In a log of decisions, one that says it is accepted keeps its own."""
    settled = (Status.HISTORY, Status.REJECTED, *([Status.APPROVED] if is_log else []))
    for cells in (entry.cells for entry in entries if entry.cells.get("status") not in settled):
        # In a report on the present, "Status: deprecated" is about what it reports on.
        if cells["source_type"] not in (*OBSERVATIONS, "archive", "unresolved"):
            cells["status"] = status


def _is_a_document(page: Page, source_type: str, settings: Settings) -> bool:
    """Whether it is read by its sections. Front matter that gives a key, a value or a text speaks of one record."""
    if not trimmed(page.lines) or settings.cells.keys() & {"key", "value", "text"}:
        return False
    if source_type in ("correction", "unresolved") or settings.declared in MEMORY_TYPES:
        return source_type == DOCUMENT
    is_long = page.front is not None and _size(page) > _LONG and source_type != "summary"
    return source_type == DOCUMENT or page.is_converted or is_long


def _size(page: Page) -> int:
    return sum(len(line.text) for line in page.lines)


def _title_from(path: PurePosixPath) -> str:
    """For a document that has none. A name such as `notes.md` says nothing."""
    words = " ".join(re.split(r"[\s_-]+", path.stem)).strip()
    return "" if len(words) < 2 or is_generic(words) else words[0].upper() + words[1:]


def _sections(page: Page, sort: Sort, settings: Settings, names: list[str]) -> list[Found]:
    lines = trimmed(page.lines)
    is_titled, headings = has_title(lines), sum(line.part is Part.HEADING for line in lines)
    list(settings.take_lines(one for one in opening_fields(lines) if one.line.part is Part.ROW and one.name in _DATES))
    title = next(iter(names), "" if is_titled else _title_from(page.path))
    if marked := status_marked(title):
        sort = sort._replace(status=marked)
    if is_titled and name_of(title) == name_of(title_of(lines[0].text)):
        title = ""
    whole = titled(Piece(lines, document=title)) if is_titled else Piece(lines, document=title)
    is_short = _size(page) <= _NOTE and headings - is_titled < 2 and not _has_several_statuses(lines)
    if page.front is not None and is_short and not page.is_converted:
        return _as_one_note(page, sort, settings, names, whole)
    if is_short and not page.is_converted:  # A title that is added to a few notes must not reword them.
        title = "" if is_titled else _title_from(page.path)
    pieces = [part for piece in pieces_of(page.lines, title) for part in parts_of(piece, page.page_starts or ())]
    found = _entries(pieces, sort, settings)
    for entry in found:
        entry.titles = tuple(dict.fromkeys([*(() if "key" in entry.cells else names[:1]), *entry.titles]))
        entry.document = None if page.front is None else next(iter(names), page.path.stem)
    return found


def _entries(pieces: Iterable[Piece], sort: Sort, settings: Settings) -> list[Found]:
    """The entries of a file that is split, each with the fields of its front matter."""
    # An id names one record, and what the file replaces is replaced once.
    once: dict[str, Any] = {name: settings.cells.pop(name) for name in ("id", "supersedes") if name in settings.cells}
    replaces, settings.replaces = settings.replaces, []
    # Other names of the file are not those of each key in it.
    aliases = settings.cells.pop("aliases", None)
    found = _sharing(settings, entries_of(list(pieces), sort, settings))
    for entry in found:
        if aliases and "key" not in entry.cells:
            entry.cells.setdefault("aliases", aliases)
    for entry in found[:1]:
        entry.cells |= once
        entry.replaces += replaces
    for entry in found[1:]:
        entry.warnings = [warning for warning in entry.warnings if warning not in settings.warnings]
    return found


def _only_decorates(page: Page, sort: Sort, settings: Settings, names: list[str]) -> bool:
    """Whether the file is split as it would be without its front matter, so that adding some ends no record.

    Front matter holds a file together only if it speaks of one record. One that has keys, or is a log, needs an id.
    """
    if settings.cells.keys() & {"id", "key", "value", "text"} or settings.declared in MEMORY_TYPES:
        return False
    if not (settings.cells or settings.declared or settings.status or settings.replaces or names or _description(page)):
        return True
    title = ("" if has_title(trimmed(page.lines)) else _title_from(page.path)) if sort.source_type == DOCUMENT else None
    pieces = [piece for piece in pieces_of(page.lines, title) if not is_placeholder(piece)]
    if any("key" in one.cells for one in entries_of(pieces, sort, Settings())):
        return True
    bullets = sum(piece.bullet for piece in pieces)
    if _only_describes(settings):
        return len(pieces) > 1 or bullets > 0
    return bullets > 1 and is_generic(page.path.stem)


def _only_describes(front: Settings) -> bool:
    """As a title, a date and `type: post` do, which editors and site generators add to any file."""
    says_its_kind = sort_of(PurePosixPath(), front.declared) != Sort(DOCUMENT)
    return front.cells.keys() <= {"aliases", "effective"} and not (front.status or front.replaces or says_its_kind)


def _has_several_statuses(lines: list[Line]) -> bool:
    stated = {one.value for one in labelled(lines) if one.name == "status"}
    return len(stated) > 1 or any(status_named(line.text) for line in lines if line.part is Part.HEADING)


def _sharing(front: Settings, entries: Iterator[Found]) -> list[Found]:
    """Each entry gets a copy of the front matter's fields, so that a small file could stand for a huge one."""
    excess = len(repr(front)) - _SHARED
    most = 1 + TEXT_BYTES // excess if excess > 0 else None
    found = list(islice(entries, most))
    if next(entries, None):
        raise Malformed(1, "Repeated in each of the file's entries, the front matter is over 1 MB; shorten it.")
    return found


def _with_front_matter(page: Page, sort: Sort, settings: Settings, names: list[str]) -> list[Found]:
    lines, summed_up = trimmed(page.lines), _description(page)
    if not lines:
        if not (summed_up or settings.cells.keys() & {"value", "text"}):
            return []
        lines = [Line(1, Part.TEXT, summed_up or page.words, page.words)]
        settings.cells.setdefault("text", summed_up or None)
    sole_heading = [line.level for line in lines if line.part is Part.HEADING].count(lines[0].level) == 1
    return _as_one_note(page, sort, settings, names, titled(Piece(lines)) if sole_heading else Piece(lines))


def _description(page: Page) -> str:
    description = (page.front or {}).get("description")
    return " ".join(description.split()) if isinstance(description, str) else ""


def _as_one_note(page: Page, sort: Sort, settings: Settings, names: list[str], whole: Piece) -> list[Found]:
    summed_up = _description(page)
    pieces = [whole] if settings.cells.keys() & {"id", "key", "value"} else by_reasons(whole)
    found = _sharing(settings, entries_of(pieces, sort, settings))
    own = [_KIND_OF_FILE.sub("", name).replace("_", " ") for name in names or [page.path.stem]]
    own = [name for name in own if not is_generic(name)]
    for at, entry in enumerate(found):
        if entry.cells.get("kind") == "claim" or sort.source_type != "correction":
            entry.titles = (*own, *entry.titles)
        if at == 0 and len(pieces) == 1:
            found[0] = replace(entry, line=1, title="file", is_whole_file=True)
            if summed_up and "key" not in entry.cells:
                found[0].titles += (summed_up[:500].strip(),)
    return found
