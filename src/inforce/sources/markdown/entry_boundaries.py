"""Splits a file's lines into chunks, by deciding where an entry ends and the next begins.

This module also recognises text without content: templates, entries left to be filled in, and lists of links.
"""

import re
from bisect import bisect_left
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import groupby, pairwise
from pathlib import PurePosixPath

from inforce.sources.markdown.chunks import (
    Chunk,
    find_lead_in,
    flag_keyed_bullets,
    has_own_status_or_date,
    is_introduction,
)
from inforce.sources.markdown.metadata import DATE_NAMES, ENTRY_PART_NAMES, UPDATE_NAMES, parse_note_status, split_date
from inforce.sources.markdown.parse_lines import (
    DATE,
    FIELD,
    LINK,
    LOG_STAMP,
    LineKind,
    MarkdownLine,
    cells_of,
    label_in,
    normalize_label,
    strip_bullet,
    strip_markup,
    trim_lines,
)
from inforce.sources.markdown.source_types import (
    is_about_open_questions,
    is_for_later,
    is_generic,
    name_to_words,
    status_from_name,
)
from inforce.text.prohibitions import introduces_banned_list

_MIN_REPEATS, _MAX_FIELDS = 3, 8
# Characters kept from each end of a very long heading, since every entry under the heading parses it again.
_HEADING_END_LENGTH = 300
_STATEMENT = re.compile(r"(?:never|always|do not|don['’]t|we) \S+ \S|\S+ \S+ .*[^.][.?]$", re.IGNORECASE)
_DATELINE = re.compile(
    rf"({'|'.join(sorted((*DATE_NAMES, *UPDATE_NAMES), reverse=True))})(?: on| as of)?:? ", re.IGNORECASE
)

_FILL_IN = r"\[[^\[\]]{2,}\]|\{+[^{}]*\}+|<[^<>]*>"
_PLACEHOLDER = re.compile(
    rf"(?:{_FILL_IN}|\([^()]*\)|n/a|tb[dac]|todo|empty|[^\w\[{{<(]|(?:none|nothing|no open (?:questions|issues))"
    r"(?: (?:yet|so far|currently|at (?:present|this time|the moment)|right now|for now|open|here))*)*+",
    re.IGNORECASE,
)
_TEMPLATE = re.compile(
    r"(?:\w+ (?=adr ))?(?:(?:adr|madr|decision|record|note|entry) )*templates?(?: (?:bare|minimal|short|full|adr))*"
    r"|(?:adr )?(?:nnn+|xxx+|yyyymmdd)\b.*"
)
_PREAMBLE = re.compile(r"(?:use )?this (?:file|document|page|log|folder|section)\b", re.IGNORECASE)
_A_RULE = re.compile(r"\b(?:must|never|always|do not|don['’]t)\b", re.IGNORECASE)
_LOCAL_PAGE = re.compile(r"(?!\w+://)[^#]*\.(?:md|markdown|mdx)(?:#.*)?", re.IGNORECASE)
_CONTENTS_ROW = re.compile(r"\|(?:[^|\[]*\|)?[ *]*\[[^\]]*\]\([^():]*\.md\)")
_PATH = re.compile(r"`?[\w./-]+(?:\.md|/)`?(?:\s*$|\s*[-–—:(|])|\[\[")


@dataclass
class _SectionNode:
    """A heading with its own lines and its subsections."""

    heading: MarkdownLine | None
    lines: list[MarkdownLine] = field(default_factory=list)
    children: list["_SectionNode"] = field(default_factory=list)

    @property
    def name(self) -> str:
        return normalize_label(self.heading.text) if self.heading else ""

    def everything(self) -> Iterator[MarkdownLine]:
        yield from self.lines
        for child in self.children:
            yield from filter(None, [child.heading])
            yield from child.everything()


def split_into_chunks(lines: list[MarkdownLine], document: str | None = None) -> Iterator[Chunk]:
    """Splits a file that is not a single entry into chunks.

    `document` is the title of a file that is read as a document, whose lists mostly stay within their sections. For any
    other file it is None, and bullets become separate chunks.
    """
    stamps = [
        index
        for index, line in enumerate(lines)
        if line.kind in (LineKind.TEXT, LineKind.HEADING) and LOG_STAMP.match(line.text)
    ]
    before = lines[: stamps[0]] if stamps else lines
    names = Counter(normalize_label(line.text) for line in trim_lines(before) if line.kind is LineKind.HEADING)
    repeated = {name for name, count in names.items() if count >= _MIN_REPEATS and name}
    yield from _split_section(_build_tree(before), Chunk([], document=document), repeated, sole=True)
    heading, earlier = "", 0
    for start, end in pairwise([*stamps, len(lines)]):
        heading = next(
            (_clip_heading(line) for line in reversed(lines[earlier:start]) if line.kind is LineKind.HEADING), heading
        )
        own_lines, earlier = trim_lines(lines[start + 1 : end]), start
        # Log entries get appended under any last heading, so "Open questions" applies only to entries that ask.
        asks = any(line.text.endswith("?") or "? " in line.text for line in (lines[start], *own_lines[:2]))
        headings = (heading,) if asks and is_about_open_questions(heading) else ()
        yield Chunk(own_lines, lines[start], headings, document=document)


def split_by_reasons(whole: Chunk) -> list[Chunk]:
    """Splits a chunk that has several `Why:` lines, so that each statement and its reason become one chunk."""
    labels = [normalize_label(label[0]) if (label := label_in(line)) else "" for line in whole.lines]
    reasons = [index for index, name in enumerate(labels) if name == "why" and whole.lines[index].kind is LineKind.TEXT]
    starts = [0]
    for earlier, later in pairwise(reasons):
        opening = (
            index
            for index in range(earlier + 1, later)
            if _starts_paragraph(whole.lines, index) and labels[index] not in ENTRY_PART_NAMES
        )
        headed = [index for index in range(earlier + 1, later) if whole.lines[index].kind is LineKind.HEADING]
        starts += headed[:1] or list(opening)[-1:]
    if len(starts) == 1:
        return [whole]
    headings = (*whole.headings, *([_clip_heading(whole.title)] if whole.title else []))
    parts = (trim_lines(whole.lines[start:end]) for start, end in pairwise([*starts, len(whole.lines)]))
    return [promote_title(replace(whole, lines=part, title=None, headings=headings)) for part in parts]


def is_a_statement(heading: str) -> bool:
    """Whether a heading is a whole statement, such as "Never deploy on Fridays", and so needs no text under it."""
    return bool(_STATEMENT.match(strip_markup(heading[:300])))


def promote_title(chunk: Chunk) -> Chunk:
    """Moves a chunk's opening heading from its `lines` to its `title`."""
    if chunk.lines and chunk.lines[0].kind is LineKind.HEADING:
        return replace(chunk, title=chunk.lines[0], lines=trim_lines(chunk.lines[1:]))
    return chunk


def _clip_heading(heading: MarkdownLine) -> str:
    text = heading.text
    return (
        text if len(text) <= 2 * _HEADING_END_LENGTH else f"{text[:_HEADING_END_LENGTH]} {text[-_HEADING_END_LENGTH:]}"
    )


def _starts_paragraph(lines: list[MarkdownLine], index: int) -> bool:
    return lines[index].kind is LineKind.TEXT and lines[index - 1].kind is LineKind.BLANK


def _build_tree(lines: Sequence[MarkdownLine]) -> _SectionNode:
    path = [_SectionNode(None)]
    for line in lines:
        if line.kind is not LineKind.HEADING:
            path[-1].lines.append(line)
            continue
        while path[-1].heading and path[-1].heading.level >= line.level:
            path.pop()
        path[-1].children.append(child := _SectionNode(line))
        path.append(child)
    return path[0]


def _split_section(section: _SectionNode, around: Chunk, repeated: set[str], sole: bool) -> Iterator[Chunk]:
    """Splits a section and its subsections into chunks, which inherit the context of `around`.

    `repeated` holds the headings that recur in the file. A `sole` section spans the whole file, so its heading is the
    file's title and not an entry's.
    """
    own_lines = trim_lines(section.lines)
    dateline = next((line for line in own_lines[:5] if _is_dateline(line)), None)
    around = replace(around, dateline=strip_markup(strip_bullet(dateline)) if dateline else around.dateline)
    names = [child.name for child in section.children]
    title = None if section.heading is None or (sole and is_generic(section.heading.text)) else section.heading
    parts = [name for name in names if name in ENTRY_PART_NAMES or name in repeated]
    # One "Consequences" among the sections of a document does not make them the parts of one entry.
    holds_together = len(parts) == len(names) or not (sole or around.document is not None)
    if section.heading and parts and len(set(names)) == len(names) and holds_together:
        yield replace(around, lines=trim_lines(list(section.everything())), title=title)
        return
    fields = [
        line for line in own_lines if line.kind is LineKind.TEXT and FIELD.match(line.text) and _is_a_field(line)
    ][:_MAX_FIELDS]
    headings = (*around.headings, *([_clip_heading(section.heading)] if section.heading else []))
    within = replace(around, headings=headings, fields=(*fields, *around.fields))
    speaks = title and (dateline or all(split_date(title.text)) or is_a_statement(title.text))
    if title and ((speaks and not names and own_lines in ([], [dateline])) or any(map(_is_a_field, own_lines))):
        yield from split_by_reasons(replace(around, lines=own_lines, title=title))
    else:
        body = [line for line in own_lines if line is not dateline and line not in fields]
        yield from _split_body(body, replace(around, title=title, fields=within.fields), within)
    yield from _split_children(section.children, within, repeated, sole and len(names) == 1)


def _split_children(children: list[_SectionNode], within: Chunk, repeated: set[str], sole: bool) -> Iterator[Chunk]:
    """Splits sibling sections into chunks.

    A recurring heading, such as "Context", starts an entry, and following parts such as "Decision" join that entry.
    """
    counts = Counter(child.name for child in children if any(line.text for line in child.everything()))
    leader = next(
        (name for name in counts if name in repeated or (name in ENTRY_PART_NAMES and counts[name] > 1)), None
    )
    entry: _SectionNode | None = None
    for child in [*children, _SectionNode(None)]:
        if (
            entry
            and child.heading
            and child.name != leader
            and (child.name in ENTRY_PART_NAMES or counts[child.name] > 1)
        ):
            entry.children.append(child)
            continue
        if entry:
            yield replace(within, lines=trim_lines(list(entry.everything())), title=entry.heading)
        entry = child if child.name == leader else None
        if entry is None and child.heading:
            yield from _split_section(child, within, repeated, sole)


def _is_dateline(line: MarkdownLine) -> bool:
    words = strip_markup(strip_bullet(line)).strip("().") if line.kind is LineKind.TEXT and len(line.text) < 80 else ""
    return bool((match := _DATELINE.match(words)) and DATE.fullmatch(words, match.end()))


def _is_a_field(line: MarkdownLine) -> bool:
    """Whether a line is a field such as "Status: accepted", which shows that its section is a single entry."""
    if line.kind not in (LineKind.ITEM, LineKind.TEXT) or not (label := label_in(line)):
        return False
    name = normalize_label(label[0])
    if name == "status":
        return bool(parse_note_status(label[1], "decision"))
    return name in ENTRY_PART_NAMES or (
        name in DATE_NAMES and line.kind is LineKind.ITEM and bool(DATE.match(strip_markup(label[1])))
    )


def _split_body(lines: list[MarkdownLine], section: Chunk, within: Chunk) -> Iterator[Chunk]:
    """Yields a chunk for each bullet or table row that is a separate entry, and one for the rest of the section.

    `section` is the template for the chunk of the rest, and `within` the template for those that leave the section.
    """
    is_prose = within.document is not None and not any(map(is_about_open_questions, within.headings))
    rest: list[MarkdownLine] = []
    chunks: list[Chunk] = []
    for is_list, run in _group_lists(lines):
        if is_list:
            chunks += (_split_document_list if is_prose else _split_statement_list)(run, rest, section, within)
            continue
        prose, rows = _separate_log_rows(run)
        rest += prose
        for row in rows:
            above = bisect_left(prose, row[0].number, key=lambda line: line.number)
            chunks.append(replace(within, lines=row, lead=find_lead_in(prose[max(0, above - 2) : above])))
    if rest := trim_lines(rest):
        chunks += [replace(section, lines=rest)] if is_prose else split_by_reasons(replace(section, lines=rest))
    yield from sorted(chunks, key=lambda chunk: chunk.first.number)


def _split_statement_list(
    run: list[MarkdownLine], rest: list[MarkdownLine], section: Chunk, within: Chunk
) -> list[Chunk]:
    """Returns a chunk for each bullet of a list of statements. Any other list is appended to `rest` instead."""
    items = _list_items(run)
    lead = next((line for line in reversed(rest) if line.text), None)
    leads = bool(
        lead and lead.kind is LineKind.TEXT and strip_markup(lead.text[-200:] + "x").removesuffix("x").endswith(":")
    )
    if not _are_statements(items, leads, section.title is None):
        rest += run
        return []
    headings = within.headings
    if lead and (leads or lead.text.startswith("**")) and len(lead.text.split()) <= 6:
        headings = (*headings, _clip_heading(lead))
        _drop_last(rest)
    return [replace(within, lines=trim_lines(item), headings=headings, bullet=True) for item in items]


def _split_document_list(
    run: list[MarkdownLine], rest: list[MarkdownLine], section: Chunk, within: Chunk
) -> list[Chunk]:
    """Returns the bullets with a key, status or date of their own. The others join the `rest` of their section."""
    lead, items = find_lead_in(rest), _list_items(run)
    is_led = bool(lead) and (is_introduction(lead[0]) or lead[0].text.startswith("**"))
    label = strip_markup(lead[0].text) if is_led and len(lead[0].text.split()) <= 6 else ""
    is_labelled = bool(status_from_name(label) or is_about_open_questions(label) or is_for_later(label))
    headings = (*within.headings, label) if is_labelled else within.headings
    keyed = flag_keyed_bullets(items, is_led, any(not is_generic(name) for name in headings))
    # The bullets of a list without a heading or a lead-in are separate notes.
    are_notes = not (headings or lead) and _are_statements(items, False, not section.document)
    bullet = replace(within, headings=headings, bullet=True, lead=lead if is_led and not is_labelled else ())
    chunks = []
    for item, has_key in zip(items, keyed, strict=True):
        if is_labelled or are_notes or has_key or has_own_status_or_date(item):
            chunks.append(replace(bullet, lines=trim_lines(item), keyed=has_key))
        else:
            rest += item
    if is_led and len(chunks) == len(items) and lead[0].text == next(line.text for line in reversed(rest) if line.text):
        _drop_last(rest)  # All of the lead-in has gone with its bullets.
    rest.append(MarkdownLine(run[-1].number, LineKind.BLANK, "", ""))
    return chunks


def _drop_last(lines: list[MarkdownLine]) -> None:
    while not lines.pop().text:
        pass


def _separate_log_rows(lines: list[MarkdownLine]) -> tuple[list[MarkdownLine], list[list[MarkdownLine]]]:
    """Takes tables of decisions or statuses out of the lines, and returns each of their rows as labelled lines."""
    prose: list[MarkdownLine] = []
    rows = []
    for is_table, group in groupby(lines, lambda line: line.kind is LineKind.ROW):
        run = list(group)
        names = [strip_markup(cell)[:_HEADING_END_LENGTH] for cell in cells_of(run[0])] if is_table else []
        known = {"status", "decision"} & set(map(normalize_label, names))
        of_bans = bool(known) and any(
            introduces_banned_list(strip_markup(cell)) for row in run[2:] for cell in cells_of(row)
        )
        if not known or of_bans or len(run) < 3 or {"status", "date"} >= set(map(normalize_label, names)):
            prose += run
            continue
        for row in run[2:]:
            cells = sorted(
                zip(names, cells_of(row), strict=False), key=lambda cell: normalize_label(cell[0]) != "decision"
            )
            rows.append(
                [MarkdownLine(row.number, LineKind.TEXT, f"{name}: {cell}", row.raw) for name, cell in cells if cell]
            )
    return prose, list(filter(None, rows))


def _group_lists(lines: list[MarkdownLine]) -> Iterator[tuple[bool, list[MarkdownLine]]]:
    listed = False

    def in_a_list(line: MarkdownLine) -> bool:
        nonlocal listed
        goes_on = line.kind in (LineKind.INNER, LineKind.BLANK) or (line.kind is LineKind.CODE and line.level > 0)
        listed = line.kind is LineKind.ITEM or (listed and goes_on)
        return listed

    return ((is_list, list(run)) for is_list, run in groupby(lines, in_a_list))


def _list_items(run: list[MarkdownLine]) -> list[list[MarkdownLine]]:
    starts = [index for index, line in enumerate(run) if line.kind is LineKind.ITEM]
    return [run[start:end] for start, end in pairwise([*starts, len(run)])]


def _are_statements(items: list[list[MarkdownLine]], led_in: bool, untitled: bool) -> bool:
    """Whether a list's items are independent statements, and not steps, names or endings of the lead-in's sentence."""
    if not items:
        return False
    texts = [strip_markup(strip_bullet(item[0])) for item in items]
    labelled = sum(bool(label_in(item[0])) for item in items)
    sentences = sum(text.endswith((".", "?", "!")) and not text[0].islower() for text in texts if text)
    numbered = items[0][0].text.lstrip()[:1].isdigit()
    if numbered and not untitled:
        return all(text.endswith("?") for text in texts)
    if led_in:
        return not numbered and len(items) in (labelled, sentences)
    phrases = sum(len(text.split()) > 2 or ": " in text or not text.isascii() for text in texts)
    return untitled or 2 * phrases > len(items)


def is_template(path: PurePosixPath) -> bool:
    """Whether a file is named as a template. A decision to "use a template" is not."""
    return any(_TEMPLATE.fullmatch(name_to_words(name)) for name in (*path.parent.parts, path.stem))


def is_placeholder_title(title: str) -> bool:
    words = re.sub(r"^(?:adr)?[\s\dN#.:-]*", "", title[:200], flags=re.IGNORECASE)
    return "YYYY-MM-DD" in title or bool(re.fullmatch(_FILL_IN, words) and not re.search(r"\d", words))


def is_placeholder(chunk: Chunk) -> bool:
    """Whether a chunk has no content: it was left to be filled in, is a preamble, or only links to a page."""
    content = [line for line in chunk.lines if line.text and line.kind is not LineKind.HEADING]
    title = chunk.title.text if chunk.title else ""
    if is_placeholder_title(title) or not content:
        return is_placeholder_title(title) or not (all(split_date(title)) or is_a_statement(title))
    if content[0].kind is LineKind.TEXT and _CONTENTS_ROW.match(content[0].raw):
        return True  # A row of a table of contents.
    if chunk.bullet:
        return (len(content) == 1 and _links_to_a_page(content[0])) or all(map(_is_placeholder_line, content))
    opening = strip_markup(content[0].text[:300])
    # In a document, "This section applies to contractors" is a rule like any other.
    is_preamble = (
        chunk.document is None and len(content) <= 3 and _PREAMBLE.match(opening) and not _A_RULE.search(opening)
    )
    return bool(is_preamble) or all(map(_is_placeholder_line, content))


def is_index_of_links(lines: Sequence[MarkdownLine]) -> bool:
    listed = [line for line in lines if line.kind in (LineKind.ITEM, LineKind.INNER, LineKind.ROW)]
    prose = sum(len(line.text) for line in lines if line.kind in (LineKind.TEXT, LineKind.CODE))
    pointing = sum(_links_to_a_page(line) or bool(_PATH.match(strip_bullet(line).lstrip("| "))) for line in listed)
    table_heads = 2 * any(line.kind is LineKind.ROW for line in listed)
    return (
        any(".md" in line.text or "[[" in line.text for line in listed)
        and pointing > 0
        and pointing >= len(listed) - table_heads
        and prose <= 300
    )


def _is_placeholder_line(line: MarkdownLine) -> bool:
    label = label_in(line)
    words = label[1] if label else strip_bullet(line)
    stands_for_a_value = line.kind is LineKind.ITEM and label and words.lower().startswith(("none", "[", "{", "n/a"))
    blank = _PLACEHOLDER.fullmatch(words) and not stands_for_a_value if len(words) < 300 else False
    return bool(blank or "YYYY-MM-DD" in words[:12])


def _links_to_a_page(line: MarkdownLine) -> bool:
    words = strip_bullet(line).lstrip("*_ ")
    link = LINK.search(words) if line.kind is LineKind.ROW else LINK.match(words)
    goes_on = link and line.kind is not LineKind.ROW and re.match(r"[*_]* [a-z]", words[link.end() :])
    return bool(link and _LOCAL_PAGE.fullmatch(link["target"]) and not goes_on)
