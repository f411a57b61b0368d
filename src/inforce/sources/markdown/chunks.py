"""Defines the chunk, a group of lines that becomes one entry, and the operations on a single chunk.

The operations parse `key: value` bullets, cut long sections, render a chunk's text and drop struck-through text.
"""

import re
from bisect import bisect_right
from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace

from inforce.sources.markdown.metadata import ENTRY_PART_NAMES, split_date, title_of
from inforce.sources.markdown.parse_lines import (
    FIELD,
    LineKind,
    MarkdownLine,
    label_in,
    normalize_label,
    strip_bullet,
    strip_markup,
    text_of,
    trim_lines,
)
from inforce.sources.markdown.source_types import status_from_mark, status_from_name
from inforce.text.sentences import split_sentences

_KEY = re.compile(r"[^\W\d][\w./%&'’()-]*(?: [\w./%&'’()-]+){0,4}")
IDENTIFIER = re.compile(r"\w+(?:\.\w+)+|\w+_\w+")
_VALUE_WORDS = 8
_AMOUNT = re.compile(r"(?:[A-Z]{3} ?|[$€£¥] ?)?\d")
_FOOTNOTE = re.compile(r" ?\[(?:\^[\w-]{1,40}|\d{1,3}|[a-z*†‡§])\](?!\()")
_REMARK_LABELS = ENTRY_PART_NAMES | frozenset(
    "note|notes|nb|todo|fixme|tip|hint|warning|caution|important|example|examples|e.g.|see|see also|update|updated"
    "|question|answer|idea|never|always|avoid|prefer|do|don't|do not|good|bad|fix|fixed|added|next|open".split("|")
)

_MAX_HEADING, _MAX_LEAD_IN, _MAX_SECTION = 150, 400, 4000  # Characters.
_GENERIC_TITLES = ("notes", "memory", "general", "misc", "agents.md", "claude.md", "untitled", "document")
_BLANK = MarkdownLine(0, LineKind.BLANK, "", "")

_CODE_OR_STRUCK = re.compile(r"(`[^`]*`)|(?P<lead> ?)(?:(\*{0,3})~~(?=[^\s~])[^~]*(?<=\S)~~\3)+(?P<trail> ?)")


@dataclass(frozen=True)
class Chunk:
    """A group of a file's lines that becomes one entry, with the context that the lines inherit."""

    lines: list[MarkdownLine]
    title: MarkdownLine | None = None  # The chunk's own heading.
    headings: tuple[str, ...] = ()  # The enclosing headings, outermost first.
    dateline: str | None = None  # An inherited line such as "As of 5 May 2027".
    bullet: bool = False  # Whether the chunk is a single list item.
    fields: tuple[MarkdownLine, ...] = ()  # Inherited lines such as "Status: draft".
    document: str | None = None  # The document's title, or None if the file is not read as a document.
    lead: tuple[MarkdownLine, ...] = ()  # The lines that introduce the chunk, such as the sentence before a list.
    continues: bool = False  # Whether the chunk is a later part of a long section.
    keyed: bool = False  # Whether a document's bullet may be read as `key: value`.

    @property
    def first(self) -> MarkdownLine:
        return self.lines[0] if self.continues else self.title or self.lines[0]


def parse_key_value(words: str, no_keys: Collection[str]) -> tuple[str, str] | None:
    """Parses a bullet of the form `key: value`, or returns None if the bullet is prose that has a colon.

    A label before a long text or several sentences is a key only if it is written like `launch.price`. The labels in
    `no_keys` are never keys.
    """
    label, value = label_in(MarkdownLine(0, LineKind.TEXT, words, words)) or ("", "")
    if (
        not value
        or label in ("Q", "A")
        or not _KEY.fullmatch(label)
        or normalize_label(label) in _REMARK_LABELS
        or status_from_name(label)
        or normalize_label(label) in no_keys
    ):
        return None
    if not IDENTIFIER.fullmatch(label) and (len(value.split()) > _VALUE_WORDS or re.search(r"[.!?] [A-Z]", value)):
        return None
    value = _FOOTNOTE.sub("", value) if _AMOUNT.match(value) else value
    wrapped = re.fullmatch(r"(\*\*|`|\")([^*`\"]+)\1\.?", value)
    is_abbreviation = value.count(".") > 1 and re.search(r"\.[A-Za-z]\.$|\.\.$", value)
    return label, wrapped[2] if wrapped else value if is_abbreviation else value.removesuffix(".") or value


def flag_keyed_bullets(items: Sequence[Sequence[MarkdownLine]], is_led: bool, has_heading: bool) -> list[bool]:
    """Returns, for each bullet of a document's list, whether it is a `key: value` pair that needs no context.

    A plain label needs context if the list has a lead-in (`is_led`), or if the label is a single word under a heading
    ("Limit" under "Meals").
    """
    openings = [split_date(strip_bullet(item[0]), is_title=False)[0] for item in items]
    pairs = [parse_key_value(opening, ()) for opening in openings]

    def is_setting(opening: str, label: str, value: str) -> bool:
        if len(value.split()) > _VALUE_WORDS:
            return False
        if IDENTIFIER.fullmatch(label):  # In backticks, it is more often a file or a function that is explained.
            return not opening.lstrip("*_").startswith("`") or bool(_AMOUNT.match(value))
        return not is_led and (" " in label or not has_heading) and (all(pairs) or bool(_AMOUNT.match(value)))

    return [bool(pair and is_setting(opening, *pair)) for opening, pair in zip(openings, pairs, strict=True)]


def find_repeated_labels(chunks: Sequence[Chunk]) -> set[str]:
    """Finds labels that several sections repeat, such as each service's "owner" and "port". They are not keys."""
    sections = defaultdict(set)
    for chunk in chunks:
        label = label_in(chunk.lines[0]) if chunk.bullet and chunk.headings else None
        if label and not IDENTIFIER.fullmatch(label[0]) and not split_date(chunk.headings[-1])[1]:
            sections[chunk.headings].add(normalize_label(label[0]))
    counts = Counter(name for names in sections.values() for name in names)
    shared = [{name for name in names if counts[name] > 1} for names in sections.values()]
    return {name for names in shared for name in names if len(names) > 1 or counts[name] > 2}


def has_own_status_or_date(item: Sequence[MarkdownLine]) -> bool:
    """Whether a bullet has a status or a date that the rest of its section lacks."""
    opening = strip_bullet(item[0])
    fields = (FIELD.match(strip_bullet(line)) for line in item[1:] if line.kind is LineKind.INNER)
    return bool(status_from_mark(opening) or split_date(opening, is_title=False)[1] or any(fields))


def find_lead_in(before: Sequence[MarkdownLine]) -> tuple[MarkdownLine, ...]:
    """Returns the paragraph that ends `before`, as the lead-in of a list or table.

    A long one is cut to its last sentence.
    """
    last = next((line for line in reversed(before) if line.text), None)
    if last is None or last.kind is not LineKind.TEXT or FIELD.match(last.text):
        return ()
    words = last.text if len(last.text) <= _MAX_LEAD_IN else "".join(split_sentences(last.text[-_MAX_LEAD_IN:])[-1:])
    return MarkdownLine(last.number, LineKind.TEXT, words, last.raw), _BLANK


def is_introduction(line: MarkdownLine) -> bool:
    """Whether a line is incomplete without what follows."""
    return line.kind is LineKind.HEADING or (line.kind is LineKind.TEXT and line.text.rstrip("*_ ").endswith(":"))


def split_long_chunk(chunk: Chunk, page_starts: Sequence[int]) -> Iterator[Chunk]:
    """Splits a long section into parts, each with its heading and lead-in.

    A paragraph on a new page starts a part too.
    """
    lines, start, size = chunk.lines, 0, 0
    fields = (*chunk.fields, *(line for line in lines[:20] if FIELD.match(strip_bullet(line))))
    subheading: tuple[MarkdownLine, ...] = ()
    lead: tuple[MarkdownLine, ...] = ()
    before: MarkdownLine | None = None
    run = 0  # Where the list or the table began.
    for index, line in enumerate(lines):
        if line.kind is LineKind.BLANK:
            continue
        in_run = before is not None and _continues_run(before, line)
        if not in_run:
            starts_run = line.kind in (LineKind.ITEM, LineKind.ROW)
            run, lead = index, find_lead_in(lines[max(0, index - 2) : index]) if starts_run else ()
        if before and not is_introduction(before) and not chunk.bullet:
            opens = line.kind in (LineKind.TEXT, LineKind.HEADING)
            turns = bisect_right(page_starts, line.number) != bisect_right(page_starts, lines[start].number)
            in_the_middle = in_run and (line.kind is LineKind.ITEM or (line.kind is LineKind.ROW and index > run + 2))
            if (opens and turns) or ((opens or in_the_middle) and size + len(line.text) > _MAX_SECTION):
                yield replace(chunk, lines=trim_lines(lines[start:index]))
                header = lines[run : run + 2] if line.kind is LineKind.ROW else ()
                carried = () if line.kind is LineKind.HEADING else (*subheading, *lead, *header)
                carried = tuple(carried_line for carried_line in carried if len(carried_line.text) <= _MAX_SECTION)
                chunk, start, size = replace(chunk, lead=carried, fields=fields, continues=True), index, 0
        if line.kind is LineKind.HEADING:
            subheading = line, _BLANK
        before, size = line, size + len(line.text)
    yield replace(chunk, lines=lines[start:])


def _continues_run(before: MarkdownLine, line: MarkdownLine) -> bool:
    """Whether the line belongs to the same list or table as the line `before`."""
    if line.kind is LineKind.ROW:
        return before.kind is LineKind.ROW and before.number + 1 == line.number
    return all(
        member.kind in (LineKind.ITEM, LineKind.INNER) or (member.kind is LineKind.CODE and member.level)
        for member in (before, line)
    )


def heading_path(headings: Sequence[str]) -> str:
    """Joins headings as in "Handbook > Gifts > Receiving". Outer headings are dropped if the path is too long."""
    names = [re.sub(r"^[#>*+\s-]+|(?<!\w)#+|[\s.:!。]+$", "", title_of(heading)) for heading in headings]
    names = list(dict.fromkeys(filter(None, names)))
    while len(names) > 1 and (len(" > ".join(names)) > _MAX_HEADING or normalize_label(names[0]) in _GENERIC_TITLES):
        del names[0]
    whole = " > ".join(names)
    return whole if len(whole) <= _MAX_HEADING else whole[:_MAX_HEADING].rsplit(None, 1)[0].rstrip(" .:!")


def render_chunk(heading: str, chunk: Chunk) -> str:
    """Renders a chunk as a text that stands alone: the heading, a blank line, the lead-in and its own lines."""
    body = text_of([*chunk.lead, *chunk.lines]).strip("\n")
    # A heading without a body, or too long for the heading path, goes into the body in full.
    title = strip_markup(chunk.title.text) if chunk.title and not chunk.continues else ""
    if title and (not body or len(title) > _MAX_HEADING):
        body = f"{title}\n\n{body}".strip()
    return f"{heading}\n\n{body}".strip()


def drop_struck_text(chunk: Chunk) -> Chunk | None:
    """Returns the chunk without its struck-through words, or None if that leaves nothing, or only a label."""
    if not any("~~" in line.text for line in chunk.lines):
        return chunk
    lines = drop_struck_from_lines(chunk.lines)
    texts = (label[1] if (label := label_in(line)) else strip_bullet(line) for line in lines)
    return (
        replace(chunk, lines=lines) if lines == chunk.lines or any(re.search(r"\w", text) for text in texts) else None
    )


def drop_struck_from_lines(lines: list[MarkdownLine]) -> list[MarkdownLine]:
    texts = (
        line.text if line.kind is LineKind.CODE else _CODE_OR_STRUCK.sub(_struck_replacement, line.text)
        for line in lines
    )
    return [
        MarkdownLine(line.number, line.kind, text, line.raw, line.level)
        for line, text in zip(lines, texts, strict=True)
    ]


def _struck_replacement(match: re.Match[str]) -> str:
    is_last = match.end() == len(match.string) or (not match["trail"] and match.string[match.end()] in ".,;)")
    return match[1] or ("" if is_last or not match.start() else match["lead"] or match["trail"])
