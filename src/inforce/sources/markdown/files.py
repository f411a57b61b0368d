"""One Markdown file as entries, by the first rule of splitting that fits."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import islice
from pathlib import PurePosixPath
from typing import Any

from inforce.core.imprint import PUBLISHED
from inforce.core.limits import TEXT_BYTES, piled_accents
from inforce.core.terms import Status
from inforce.sources.markdown.decision_records import decision_of, is_decision_record
from inforce.sources.markdown.entries import Found, entries_of
from inforce.sources.markdown.front_matter import split_front_matter
from inforce.sources.markdown.kinds import Sort, is_for_later, is_generic, mapped, sort_of, status_named, words_in
from inforce.sources.markdown.labels import labelled
from inforce.sources.markdown.lines import Line, Malformed, Part, lines_of, trimmed
from inforce.sources.markdown.placeholders import is_blank, is_index_of_links, is_template
from inforce.sources.markdown.settings import Settings
from inforce.sources.markdown.splitting import Piece, by_reasons, pieces_of, titled
from inforce.sources.markdown.stamps import title_of
from inforce.sources.markdown.statuses import names_nothing

_KIND_OF_FILE = re.compile(r"^(?:feedback|project|reference|user)[_-]")
_SHARED = 4096  # Characters of fields that any number of entries may share.


@dataclass(frozen=True)
class Page:
    """`path` lies within the folder. `skipped` says why it has no entries."""

    path: PurePosixPath
    lines: list[Line]
    front: dict[str, Any] | None = None
    words: str = ""  # Those of the front matter.
    skipped: str | None = None


def page_of(path: PurePosixPath, text: str) -> Page:
    if text.lstrip().startswith(PUBLISHED):
        return Page(path, [], skipped="it was published from a memory")
    if is_template(path):
        return Page(path, [], skipped="it is a template")
    if (pile := piled_accents(text)) is not None:
        cause = "The line has a hundred or more accents on one letter; remove them."
        raise Malformed(text.count("\n", 0, pile) + 1, cause)
    raw = re.split(r"\r\n?|\n", text)
    front, taken = split_front_matter(raw)
    lines = lines_of(raw[taken:], taken + 1)
    opening = next((line for line in lines if line.text), None)
    if opening and opening.part is Part.HEADING and opening.level == 1 and is_blank(opening.text):
        return Page(path, [], skipped="it is a template")
    return Page(path, lines, front, "\n".join(raw[:taken]).strip("-\n "))


def entries_in(page: Page, mappings: Sequence[Mapping[str, str]]) -> list[Found] | None:
    """None for an index of links. The first of the `mappings` that names the file gives its source type."""
    lines, front, settings = trimmed(page.lines), page.front or {}, Settings()
    settings.take_front_matter(front)
    names = [title_of(name) for label in ("title", "name") if isinstance(name := front.get(label), str)]
    source_type = next(filter(None, (mapped(page.path, mapping) for mapping in mappings)), None)
    if lines and source_type in (None, "decision") and is_decision_record(page.path, lines, settings):
        decision = decision_of(page.path, lines, settings, next(iter(names), ""))
        link = f"superseded by {front.get('superseded by') or ''}"
        if not names_nothing(link):
            decision.replaced_by.append(link)
            decision.cells["status"] = Status.HISTORY
        return [decision]
    if not settings.cells and is_index_of_links(lines):
        return None
    sort = sort_of(page.path, settings.declared)
    sort = Sort(source_type) if source_type and source_type != sort.source_type else sort
    # As one record, a log would give what it rejects the standing of what it accepts.
    if page.front is None or (
        not (settings.cells or settings.declared or settings.status) and _has_several_statuses(lines)
    ):
        found = list(entries_of(list(pieces_of(page.lines)), sort))
    else:
        found = _with_front_matter(page, sort, settings, names)
    if any(map(is_for_later, [words_in(page.path.stem), *names])):
        for entry in found:
            entry.cells.setdefault("state", "parked")
    return found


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
    lines, description = trimmed(page.lines), (page.front or {}).get("description")
    summed_up = " ".join(description.split()) if isinstance(description, str) else ""
    if not lines:
        if not (summed_up or settings.cells.keys() & {"value", "text"}):
            return []
        lines = [Line(1, Part.TEXT, summed_up or page.words, page.words)]
        settings.cells.setdefault("text", summed_up or None)
    sole_heading = [line.level for line in lines if line.part is Part.HEADING].count(lines[0].level) == 1
    whole = titled(Piece(lines)) if sole_heading else Piece(lines)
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
