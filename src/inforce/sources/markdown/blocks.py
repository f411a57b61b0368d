"""The lines of a file that make one entry, with what they stand under.

Bullets of the form `key: value`. Not every bullet with a colon is one.

The entries of a document: which bullets leave their section, how a long one is cut, and the text that each gets.

Words that are struck through, which an entry no longer says.
"""

import re
from bisect import bisect_right
from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace

from inforce.sources.markdown.fields import PARTS, title_of, undated
from inforce.sources.markdown.parse import FIELD, Line, Part, bare, label_in, name_of, text_of, trimmed, unbulleted
from inforce.sources.markdown.source_types import status_marked, status_named
from inforce.text.question import sentences_of

_KEY = re.compile(r"[^\W\d][\w./%&'’()-]*(?: [\w./%&'’()-]+){0,4}")
IDENTIFIER = re.compile(r"\w+(?:\.\w+)+|\w+_\w+")
_VALUE_WORDS = 8
_AMOUNT = re.compile(r"(?:[A-Z]{3} ?|[$€£¥] ?)?\d")
_FOOTNOTE = re.compile(r" ?\[(?:\^[\w-]{1,40}|\d{1,3}|[a-z*†‡§])\](?!\()")
_REMARKS = PARTS | frozenset(
    "note|notes|nb|todo|fixme|tip|hint|warning|caution|important|example|examples|e.g.|see|see also|update|updated"
    "|question|answer|idea|never|always|avoid|prefer|do|don't|do not|good|bad|fix|fixed|added|next|open".split("|")
)

_HEADING, _LEAD_IN, _SECTION = 150, 400, 4000  # Characters.
_NO_TITLES = ("notes", "memory", "general", "misc", "agents.md", "claude.md", "untitled", "document")
_BLANK = Line(0, Part.BLANK, "", "")

_CODE_OR_STRUCK = re.compile(r"(`[^`]*`)|(?P<lead> ?)(?:(\*{0,3})~~(?=[^\s~])[^~]*(?<=\S)~~\3)+(?P<trail> ?)")


@dataclass(frozen=True)
class Piece:
    """It stands under `headings`, under `fields` such as "Status: draft", and under a `dateline` such as "As of …".

    A piece of a `document` has that document's title, and `lead` holds the lines that introduce it. One that
    `continues` is a later part of a long section, and of its bullets only one that is `keyed` may have a key.
    """

    lines: list[Line]
    title: Line | None = None
    headings: tuple[str, ...] = ()
    dateline: str | None = None
    bullet: bool = False
    fields: tuple[Line, ...] = ()
    document: str | None = None
    lead: tuple[Line, ...] = ()
    continues: bool = False
    keyed: bool = False

    @property
    def first(self) -> Line:
        return self.lines[0] if self.continues else self.title or self.lines[0]


def key_and_value(words: str, no_keys: Collection[str]) -> tuple[str, str] | None:
    """A lead-in to a sentence is no key, unless it is written like `launch.price`."""
    label, value = label_in(Line(0, Part.TEXT, words, words)) or ("", "")
    if (
        not value
        or label in ("Q", "A")
        or not _KEY.fullmatch(label)
        or name_of(label) in _REMARKS
        or status_named(label)
        or name_of(label) in no_keys
    ):
        return None
    if not IDENTIFIER.fullmatch(label) and (len(value.split()) > _VALUE_WORDS or re.search(r"[.!?] [A-Z]", value)):
        return None
    value = _FOOTNOTE.sub("", value) if _AMOUNT.match(value) else value
    wrapped = re.fullmatch(r"(\*\*|`|\")([^*`\"]+)\1\.?", value)
    is_abbreviation = value.count(".") > 1 and re.search(r"\.[A-Za-z]\.$|\.\.$", value)
    return label, wrapped[2] if wrapped else value if is_abbreviation else value.removesuffix(".") or value


def settings_among(items: Sequence[Sequence[Line]], is_led: bool, has_heading: bool) -> list[bool]:
    """For each bullet of a document's list, whether it is a key with a value, and so means the same anywhere.

    A plain label is not, if it leans on a lead-in, or is one word under a heading ("Limit" under "Meals").
    """
    openings = [undated(unbulleted(item[0]), is_title=False)[0] for item in items]
    pairs = [key_and_value(opening, ()) for opening in openings]

    def is_setting(opening: str, label: str, value: str) -> bool:
        if len(value.split()) > _VALUE_WORDS:
            return False
        if IDENTIFIER.fullmatch(label):  # In backticks, it is more often a file or a function that is explained.
            return not opening.lstrip("*_").startswith("`") or bool(_AMOUNT.match(value))
        return not is_led and (" " in label or not has_heading) and (all(pairs) or bool(_AMOUNT.match(value)))

    return [bool(pair and is_setting(opening, *pair)) for opening, pair in zip(openings, pairs, strict=True)]


def labels_of_items(pieces: Sequence[Piece]) -> set[str]:
    """Labels that sections repeat side by side, such as each service's "owner" and "port", name no one subject."""
    sections = defaultdict(set)
    for piece in pieces:
        label = label_in(piece.lines[0]) if piece.bullet and piece.headings else None
        if label and not IDENTIFIER.fullmatch(label[0]) and not undated(piece.headings[-1])[1]:
            sections[piece.headings].add(name_of(label[0]))
    counts = Counter(name for names in sections.values() for name in names)
    shared = [{name for name in names if counts[name] > 1} for names in sections.values()]
    return {name for names in shared for name in names if len(names) > 1 or counts[name] > 2}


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


def unstruck(piece: Piece) -> Piece | None:
    """The piece without them. None if that leaves nothing, or only a label."""
    if not any("~~" in line.text for line in piece.lines):
        return piece
    lines = unstruck_lines(piece.lines)
    said = (label[1] if (label := label_in(line)) else unbulleted(line) for line in lines)
    return replace(piece, lines=lines) if lines == piece.lines or any(re.search(r"\w", one) for one in said) else None


def unstruck_lines(lines: list[Line]) -> list[Line]:
    texts = (one.text if one.part is Part.CODE else _CODE_OR_STRUCK.sub(_kept, one.text) for one in lines)
    return [Line(one.number, one.part, text, one.raw, one.level) for one, text in zip(lines, texts, strict=True)]


def _kept(found: re.Match[str]) -> str:
    is_last = found.end() == len(found.string) or (not found["trail"] and found.string[found.end()] in ".,;)")
    return found[1] or ("" if is_last or not found.start() else found["lead"] or found["trail"])
