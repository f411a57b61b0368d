"""From a piece of a file to the fields of its record.

The sentences of a correction that forbid something, in its paragraphs, lists, tables and callouts.
"""

import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from inforce.core.enums import Status
from inforce.core.limits import excerpt
from inforce.core.policy import DOCUMENT
from inforce.sources.markdown.blocks import Piece, heading_of, key_and_value, labels_of_items, text_under, unstruck
from inforce.sources.markdown.fields import (
    DATE_NAMES,
    OWN_NAMES,
    PARTS,
    STATUS_NAMES,
    UPDATE_NAMES,
    Settings,
    note_status,
    stated_date,
    title_of,
    undated,
)
from inforce.sources.markdown.parse import (
    BULLET,
    DATE,
    LINK,
    Labelled,
    Line,
    Part,
    bare,
    cells_of,
    label_in,
    labelled,
    name_of,
    text_of,
    unbulleted,
)
from inforce.sources.markdown.source_types import Sort, is_for_later, is_generic, sort_under, status_marked
from inforce.sources.markdown.split import is_placeholder
from inforce.text.lexicon import patterns_of
from inforce.text.prohibitions import (
    WORD_CLASSES,
    as_ban,
    forbids,
    heads_a_ban,
    only_forbids,
    orders_not_to,
    unstressed,
    without_alert,
)
from inforce.text.question import sentences_of

_pattern = patterns_of(**WORD_CLASSES)
_IN_BRACKETS = _pattern(r"\((NEVER (?:[^() ]+ ){2}[^()]+)\)")
_AFTER_A_CASE = _pattern(
    r"^((?:in|on|at|for|when|while|during|before|after) (?:(?!(?:i|we|you|they|it)\b)[\w/.-]++ ?){1,4}?(?<!s))"
    r" (?=NEVER )"
)
_LEANS = _pattern(r"\bNEVER (?:\w+ ){1,2}(?:it|them|that|this|so|those|these)\b(?! \w{4})")
_VERDICT = _pattern(r"\W*(?:(?!blocked|frozen)BANNED|NEVER)\W*")
_ASKS_IF_ALLOWED, _NO = _pattern(r"(?:allowed|permitted|ok)\W*"), _pattern(r"no\b.*|[❌✗✘🚫⛔]")
_ABOUT_IT = OWN_NAMES | {*STATUS_NAMES, *DATE_NAMES, "context", "mistake", "wrong", "id", "scope"}
_MARKS = re.compile(r"\*\*|__|^[^\w`\"'“(]+|(?<![\w*`])[*_](?=[A-Za-z]+[*_](?!\w))|(?<=[A-Za-z])[*_](?=[ ,.])")

_QUOTED = 600  # Characters.
_ALWAYS_FIELDS = OWN_NAMES | {*DATE_NAMES, "expires", "through", "superseded by"}


class Said(NamedTuple):
    sentence: str
    line: Line
    forbids: bool


def sentences_in(lines: Sequence[Line], lead: str) -> Iterator[Said]:
    """What the lines lay down, without their reasons. Under a `lead` such as "Never:", each bullet is forbidden."""
    before, aside, under_a_ban, within_a_ban = "", False, heads_a_ban(_plain(lead)), False
    columns: list[str] = []
    for line in lines:
        label = label_in(line)
        if line.part is Part.HEADING:
            aside = name_of(line.text) in _ABOUT_IT
        if line.part is not Part.ROW:
            columns = []
        if aside or line.part is Part.CODE or (label and name_of(label[0]) in _ABOUT_IT):
            continue
        if line.part is Part.ROW:
            cells = [_plain(cell) if any(map(str.isalnum, cell)) else cell.strip(":-") for cell in cells_of(line)]
            yield from (Said(one, line, True) for one in _in_row(columns, cells, under_a_ban))
            columns = columns or cells
            continue
        words = label[1] if label and name_of(label[0]) in PARTS else unbulleted(line)
        quoted = BULLET.match(words) if line.text.lstrip().startswith(">") else None
        is_item = line.part is Part.ITEM or bool(quoted)
        words = _plain(words[quoted.end() if quoted else 0 :])
        heads = heads_a_ban(words)
        if is_item:
            within_a_ban = heads
        elif line.part is not Part.INNER and words:
            under_a_ban = heads
        if heads:
            continue
        is_banned = under_a_ban if is_item else within_a_ban and line.part is Part.INNER and BULLET.match(line.text)
        for at, sentence in enumerate(sentences_of(words)):
            sentence = _AFTER_A_CASE.sub(r"\1, ", unstressed(sentence))
            bans = forbids(sentence)
            if not (at or bans) and is_banned:
                sentence, bans = as_ban(sentence), True
            elif bans and (aside_rule := _IN_BRACKETS.search(sentence)):
                yield Said(sentence, line, False)
                sentence = f"{aside_rule[1][0].upper()}{aside_rule[1][1:]}."
            if bans or line.part is not Part.HEADING:
                leans = _LEANS.match(sentence) or (at and sentence[0].islower())
                yield Said(f"{before} {sentence}".lstrip() if leans else sentence, line, bans)
            before = sentence


def _in_row(columns: list[str], cells: list[str], under_a_ban: bool) -> Iterator[str]:
    """What a table's row forbids: by a cell's own words, by its column's name, or by a verdict on its first cell."""
    named = list(zip(columns, cells, strict=False))
    judged = any(
        _VERDICT.fullmatch(cell) or (_ASKS_IF_ALLOWED.fullmatch(name) and _NO.fullmatch(cell)) for name, cell in named
    )
    first = next((cell for _, cell in named if any(map(str.isalpha, cell)) and not _VERDICT.fullmatch(cell)), None)
    by_column = any(map(heads_a_ban, columns))
    for name, cell in named:
        if not any(map(str.isalpha, cell)) or _VERDICT.fullmatch(cell) or name_of(name) in _ABOUT_IT:
            continue
        if own := [sentence for sentence in sentences_of(cell) if forbids(sentence)]:
            yield from (f"{first}: {one}" if _LEANS.match(one) and cell != first else one for one in own)
        elif heads_a_ban(name) or (cell == first and (judged or (under_a_ban and not by_column))):
            yield as_ban(cell)


def _plain(words: str) -> str:
    return _MARKS.sub("", without_alert(LINK.sub(r"\g<words>", words).removesuffix(":::").rstrip()))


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
