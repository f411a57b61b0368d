"""From a piece of a file to the fields of its record."""

import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from inforce.core.limits import excerpt
from inforce.core.policy import DOCUMENT
from inforce.core.terms import Status
from inforce.sources.markdown.keys import key_and_value, labels_of_items
from inforce.sources.markdown.kinds import Sort, is_for_later, is_generic, sort_under, status_marked
from inforce.sources.markdown.labels import DATE, Labelled, bare, labelled, name_of, unbulleted
from inforce.sources.markdown.lines import Line, Part, text_of
from inforce.sources.markdown.pieces import Piece
from inforce.sources.markdown.placeholders import is_placeholder
from inforce.sources.markdown.prohibitions import sentences_in
from inforce.sources.markdown.sections import heading_of, text_under
from inforce.sources.markdown.settings import DATE_NAMES, OWN_NAMES, PARTS, UPDATE_NAMES, Settings
from inforce.sources.markdown.stamps import stated_date, title_of, undated
from inforce.sources.markdown.statuses import note_status
from inforce.sources.markdown.striking import unstruck
from inforce.text.prohibitions import only_forbids, orders_not_to

_QUOTED = 600  # Characters.
_ALWAYS_FIELDS = OWN_NAMES | {*DATE_NAMES, "expires", "through", "superseded by"}


@dataclass
class Found:
    """An entry of a file. `cells` are by column, with dates as they were typed, and `words` open it in the file.

    `title` tells it from the file's other entries, and `titles` name its subject. `replaces`, `replaced_by` and
    `replaces_in_part` hold words that name other entries. An entry of a document has a `heading`, and its `section` is
    the last part of that. `document` is the title of a file that was split although it has front matter.
    """

    line: int
    cells: dict[str, Any]
    words: str
    title: str = ""
    titles: tuple[str, ...] = ()
    warnings: list[str] = field(default_factory=list)
    replaces: list[str] = field(default_factory=list)
    replaced_by: list[str] = field(default_factory=list)
    replaces_in_part: list[str] = field(default_factory=list)
    is_whole_file: bool = False
    heading: str = ""
    section: str = ""
    document: str | None = None


def entries_of(pieces: Sequence[Piece], sort: Sort, front: Settings | None = None) -> Iterator[Found]:
    if sort.source_type == "unresolved" and len(pieces) > 1 and _introduces(pieces[0]):
        pieces = pieces[1:]
    pieces = [piece for piece in pieces if not is_placeholder(piece)]
    no_keys = labels_of_items(pieces)
    for piece in pieces:
        settings = front.copy() if front else Settings()
        entry = _entry(piece, sort, settings, no_keys)
        is_correction = name_of(str(entry.cells["source_type"])) == "correction"
        yield from _with_prohibitions(entry, piece) if is_correction else [entry]


def _introduces(piece: Piece) -> bool:
    return not (piece.title or piece.headings or piece.bullet or "?" in text_of(piece.lines))


def quote_of(lines: Sequence[Line]) -> str:
    """The opening words, exactly as the file has them."""
    run = [lines[0]]
    for line in lines[1:40]:
        if line.number != run[-1].number + run[-1].raw.count("\n") + 1:
            break
        run.append(line)
    words = "\n".join(line.raw for line in run).strip()
    return words if len(words) <= _QUOTED else words[:_QUOTED].rsplit(None, 1)[0]


def _entry(piece: Piece, sort: Sort, settings: Settings, no_keys: Collection[str]) -> Found:
    headings = [*piece.headings, *([piece.title.text] if piece.title else [])]
    names = list(map(title_of, headings))
    titles = [name for name in names if not is_generic(name) and name_of(name) not in PARTS]
    settled = {one.line.number for one in settings.take_lines(_fields_of(piece))}
    sort = sort_under([undated(heading)[0] for heading in headings], sort)
    in_document = piece.document is not None and sort.source_type != "unresolved"
    cells = settings.cells
    cells.setdefault("source_type", sort.source_type)
    entry = Found(piece.first.number, cells, quote_of(piece.lines or [piece.first]), warnings=settings.warnings)
    entry.title, entry.titles = names[-1] if piece.title else "", tuple(titles[-2:])
    marked = _opening(piece)[0] if piece.bullet else ""
    if (standing := unstruck(piece)) is None:
        cells.setdefault("status", Status.HISTORY)
    elif status_marked(marked) is not Status.HISTORY:
        piece = standing
    opening, stamp = _opening(piece)
    if in_document:
        _take_section(entry, piece, headings, opening, no_keys)
    elif piece.bullet:
        more = [re.sub(r"^ {1,4}|^\t", "", line.text) for line in piece.lines[1:] if line.number not in settled]
        _take_bullet(entry, opening, "\n".join([opening, *more]).strip(), no_keys)
    else:
        heading = entry.title if entry.title in titles else ""
        cells.setdefault("text", f"{heading}\n\n{text_of(piece.lines)}".strip() or entry.title)
    entry.replaces, entry.replaced_by = settings.replaces, settings.replaced_by
    _take_status(entry, settings.status, sort, marked)
    dates = [stamp, stated_date(opening), *(undated(heading)[1] for heading in reversed(headings))]
    if date := next(filter(None, dates), None) or _date_around(piece, settings):
        cells.setdefault("effective", date)
    if any(map(is_for_later, names)):
        cells.setdefault("state", "parked")
    return entry


def _opening(piece: Piece) -> tuple[str, str | None]:
    """Its first line, and the date that a bullet is stamped with."""
    return undated(unbulleted(piece.lines[0]), is_title=False) if piece.bullet else (text_of(piece.lines[:1]), None)


def _fields_of(piece: Piece) -> list[Labelled]:
    """A document's lists and tables are often about fields, as `- id: string` is, unless a status stands among them."""
    found = list(labelled([*piece.lines[piece.bullet :], *piece.fields]))
    if piece.document is None or piece.bullet:
        return found
    is_a_form = any(one.name == "status" and note_status(one.value, "decision") for one in found)
    lists = () if is_a_form else (Part.ITEM, Part.INNER, Part.ROW)
    return [
        one
        for one in found
        if one.line.part not in lists or (one.line.part is Part.ITEM and one.name in _ALWAYS_FIELDS)
    ]


def _take_section(entry: Found, piece: Piece, headings: list[str], opening: str, no_keys: Collection[str]) -> None:
    entry.heading = heading_of([piece.document or "", *headings])
    entry.section = heading_of(headings[-1:]).replace("#", "")
    # Chapters may each have a section of one name. It stays the same section when its document gets another title.
    entry.title = entry.title and (heading_of(headings) or entry.heading)
    if piece.bullet:
        whole = "\n".join([opening, *(line.text for line in piece.lines[1:])])
        if piece.keyed:
            _take_bullet(entry, opening, whole, no_keys)
        else:
            entry.cells["text"] = whole
    if entry.heading or piece.lead or not piece.bullet:
        entry.cells["text"] = text_under(entry.heading, piece)


def _take_bullet(entry: Found, opening: str, whole: str, no_keys: Collection[str]) -> None:
    cells = entry.cells
    if not (keyed := key_and_value(opening, no_keys)):
        cells["text"] = whole
        return
    cells["key"], value = keyed
    # The heading alone would make "port" under "Database" the answer to "Which database?".
    entry.titles = tuple(
        f"{title} {keyed[0]}" for title in entry.titles[-1:] if name_of(title) not in name_of(keyed[0])
    )
    if cells["source_type"] == "unresolved":
        cells["text"] = whole
    elif cells["source_type"] == "correction" and orders_not_to(value):
        cells["text"] = f"{value[0].upper()}{value[1:]}."
    else:
        cells |= {"value": value} | ({} if whole == opening else {"text": whole})


def _take_status(entry: Found, words: str | None, sort: Sort, opening: str) -> None:
    cells, source_type = entry.cells, name_of(str(entry.cells["source_type"]))
    given = {} if words is None else note_status(words, source_type)
    if given is None and source_type == "decision":
        given = {"status": Status.PENDING}
        entry.warnings.append(f"the status {excerpt(bare(words or ''))} is not known, so it is pending")
    asks = source_type == "decision" and opening.endswith("?") and ". " not in opening and not given
    if marked := status_marked(opening) or (Status.PENDING if asks else None):
        given = (given or {}) | {"status": marked}
    if entry.replaced_by or (source_type == "unresolved" and opening.lower().startswith(("[x]", "~~"))):
        given = {"status": Status.HISTORY}
    for name, value in ({"status": sort.status} | (given or {})).items():
        if value:
            cells.setdefault(name, value)
    if words and cells.get("status") is Status.HISTORY:
        entry.replaced_by.append(words)


def _date_around(piece: Piece, settings: Settings) -> str | None:
    """When a file was last updated dates what it says of the present, and not its decisions."""
    observed = settings.cells["source_type"] in ("current_state", "summary", DOCUMENT)
    dateline = piece.dateline or ""
    if (observed or not dateline.lower().startswith(UPDATE_NAMES)) and (date := DATE.search(dateline)):
        return date[0]
    return settings.updated if observed else None


def _with_prohibitions(entry: Found, piece: Piece) -> Iterator[Found]:
    """An entry that is one prohibition is that constraint alone."""
    cells = entry.cells
    if cells.keys() & {"kind", "handling"} or (piece.bullet and "key" in cells and "value" not in cells):
        yield entry
        return
    lines = list(piece.lines)
    if piece.title and entry.title in entry.titles:
        lines.insert(0, Line(entry.line, Part.HEADING, entry.title, piece.title.raw))
    elif piece.bullet:
        lines[0] = Line(entry.line, Part.ITEM, f"- {undated(unbulleted(lines[0]), is_title=False)[0]}", lines[0].raw)
    said = list(sentences_in(lines, title_of(piece.headings[-1]) if piece.headings else ""))
    forbidden = {one.sentence: one for one in said if one.forbids}
    if len(said) == len(forbidden) == 1 and "value" not in cells and only_forbids(said[0].sentence):
        yield replace(entry, cells=cells | {"text": next(iter(forbidden))})
        return
    yield replace(entry, cells=cells | {"kind": "claim"})
    own = ("id", "key", "value", "unit", "text", "supersedes", "reason", "aliases")
    shared = {name: cell for name, cell in cells.items() if name not in own}
    quotes = {line.number: quote_of([line]) for line in reversed(lines)}
    for sentence, one in forbidden.items():
        yield Found(one.line.number, shared | {"text": sentence}, quotes[one.line.number])
