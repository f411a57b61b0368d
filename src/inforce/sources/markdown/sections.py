"""The entries of a document: which bullets leave their section, how a long one is cut, and the text that each gets."""

import re
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import replace

from inforce.search.phrasing import sentences_of
from inforce.sources.markdown.kinds import status_marked
from inforce.sources.markdown.labels import bare, name_of, unbulleted
from inforce.sources.markdown.lines import FIELD, Line, Part, text_of, trimmed
from inforce.sources.markdown.pieces import Piece
from inforce.sources.markdown.stamps import title_of, undated

_HEADING, _LEAD_IN, _SECTION = 150, 400, 4000  # Characters.
_NO_TITLES = ("notes", "memory", "general", "misc", "agents.md", "claude.md", "untitled", "document")
_BLANK = Line(0, Part.BLANK, "", "")


def has_own_standing(item: Sequence[Line]) -> bool:
    """Whether a bullet has a status or a date that the rest of its section lacks."""
    opening = unbulleted(item[0])
    fields = (FIELD.match(unbulleted(line)) for line in item[1:] if line.part is Part.INNER)
    return bool(status_marked(opening) or undated(opening, is_title=False)[1] or any(fields))


def lead_in(before: Sequence[Line]) -> tuple[Line, ...]:
    """The paragraph that these lines end with, which introduces a list or a table. Of a long one, its last sentence."""
    last = next((line for line in reversed(before) if line.text), None)
    if last is None or last.part is not Part.TEXT or FIELD.match(last.text):
        return ()
    words = last.text if len(last.text) <= _LEAD_IN else "".join(sentences_of(last.text[-_LEAD_IN:])[-1:])
    return Line(last.number, Part.TEXT, words, last.raw), _BLANK


def introduces(line: Line) -> bool:
    """Whether it is incomplete without what follows."""
    return line.part is Part.HEADING or (line.part is Part.TEXT and line.text.rstrip("*_ ").endswith(":"))


def parts_of(piece: Piece, page_starts: Sequence[int]) -> Iterator[Piece]:
    """A long section in parts, each with its heading and lead-in. A paragraph on a new page starts a part too."""
    lines, start, size = piece.lines, 0, 0
    fields = (*piece.fields, *(line for line in lines[:20] if FIELD.match(unbulleted(line))))
    subheading: tuple[Line, ...] = ()
    lead: tuple[Line, ...] = ()
    before: Line | None = None
    run = 0  # Where the list or the table began.
    for at, line in enumerate(lines):
        if line.part is Part.BLANK:
            continue
        in_run = before is not None and _goes_on(before, line)
        if not in_run:
            run, lead = at, lead_in(lines[max(0, at - 2) : at]) if line.part in (Part.ITEM, Part.ROW) else ()
        if before and not introduces(before) and not piece.bullet:
            opens = line.part in (Part.TEXT, Part.HEADING)
            turns = bisect_right(page_starts, line.number) != bisect_right(page_starts, lines[start].number)
            in_the_middle = in_run and (line.part is Part.ITEM or (line.part is Part.ROW and at > run + 2))
            if (opens and turns) or ((opens or in_the_middle) and size + len(line.text) > _SECTION):
                yield replace(piece, lines=trimmed(lines[start:at]))
                header = lines[run : run + 2] if line.part is Part.ROW else ()
                carried = () if line.part is Part.HEADING else (*subheading, *lead, *header)
                carried = tuple(one for one in carried if len(one.text) <= _SECTION)
                piece, start, size = replace(piece, lead=carried, fields=fields, continues=True), at, 0
        if line.part is Part.HEADING:
            subheading = line, _BLANK
        before, size = line, size + len(line.text)
    yield replace(piece, lines=lines[start:])


def _goes_on(before: Line, line: Line) -> bool:
    """Whether the line belongs to the list or the table of the one before it."""
    if line.part is Part.ROW:
        return before.part is Part.ROW and before.number + 1 == line.number
    return all(one.part in (Part.ITEM, Part.INNER) or (one.part is Part.CODE and one.level) for one in (before, line))


def heading_of(headings: Sequence[str]) -> str:
    """Such as "Handbook > Gifts > Receiving". The outer headings give way first where it would be too long."""
    names = [re.sub(r"^[#>*+\s-]+|(?<!\w)#+|[\s.:!。]+$", "", title_of(heading)) for heading in headings]
    names = list(dict.fromkeys(filter(None, names)))
    while len(names) > 1 and (len(" > ".join(names)) > _HEADING or name_of(names[0]) in _NO_TITLES):
        del names[0]
    whole = " > ".join(names)
    return whole if len(whole) <= _HEADING else whole[:_HEADING].rsplit(None, 1)[0].rstrip(" .:!")


def text_under(heading: str, piece: Piece) -> str:
    """A text that stands alone: the heading, a blank line, the lead-in and the piece's own lines."""
    body = text_of([*piece.lead, *piece.lines]).strip("\n")
    # A heading that is all there is, or too long for its line, is itself what the section says.
    said = bare(piece.title.text) if piece.title and not piece.continues else ""
    if said and (not body or len(said) > _HEADING):
        body = f"{said}\n\n{body}".strip()
    return f"{heading}\n\n{body}".strip()
