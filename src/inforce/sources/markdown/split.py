"""Where one entry of a file ends and the next begins.

What says nothing itself: templates, entries that were left to be filled in, and lists of links.
"""

import re
from bisect import bisect_left
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import groupby, pairwise
from pathlib import PurePosixPath

from inforce.sources.markdown.blocks import Piece, has_own_standing, introduces, lead_in, settings_among
from inforce.sources.markdown.fields import DATE_NAMES, PARTS, UPDATE_NAMES, note_status, undated
from inforce.sources.markdown.parse import (
    DATE,
    FIELD,
    LINK,
    STAMP,
    Line,
    Part,
    bare,
    cells_of,
    label_in,
    name_of,
    trimmed,
    unbulleted,
)
from inforce.sources.markdown.source_types import (
    is_about_open_questions,
    is_for_later,
    is_generic,
    status_named,
    words_in,
)
from inforce.text.prohibitions import heads_a_ban

_REPEATS, _FIELDS = 3, 8
_END = 300  # Characters. Every entry under a heading reads it, so of a very long one only the two ends count.
_STATEMENT = re.compile(r"(?:never|always|do not|don['’]t|we) \S+ \S|\S+ \S+ .*[^.][.?]$", re.IGNORECASE)
_DATELINE = re.compile(
    rf"({'|'.join(sorted((*DATE_NAMES, *UPDATE_NAMES), reverse=True))})(?: on| as of)?:? ", re.IGNORECASE
)

_BLANK = r"\[[^\[\]]{2,}\]|\{+[^{}]*\}+|<[^<>]*>"
_PLACEHOLDER = re.compile(
    rf"(?:{_BLANK}|\([^()]*\)|n/a|tb[dac]|todo|empty|[^\w\[{{<(]|(?:none|nothing|no open (?:questions|issues))"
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
class _Section:
    heading: Line | None
    lines: list[Line] = field(default_factory=list)
    children: list["_Section"] = field(default_factory=list)

    @property
    def name(self) -> str:
        return name_of(self.heading.text) if self.heading else ""

    def everything(self) -> Iterator[Line]:
        yield from self.lines
        for child in self.children:
            yield from filter(None, [child.heading])
            yield from child.everything()


def pieces_of(lines: list[Line], document: str | None = None) -> Iterator[Piece]:
    """Of a file that is not one entry. A `document`, given by its title, keeps each list within its section."""
    stamps = [at for at, line in enumerate(lines) if line.part in (Part.TEXT, Part.HEADING) and STAMP.match(line.text)]
    before = lines[: stamps[0]] if stamps else lines
    names = Counter(name_of(line.text) for line in trimmed(before) if line.part is Part.HEADING)
    repeated = {name for name, count in names.items() if count >= _REPEATS and name}
    yield from _in_section(_tree(before), Piece([], document=document), repeated, sole=True)
    heading, earlier = "", 0
    for start, end in pairwise([*stamps, len(lines)]):
        heading = next((_ends(line) for line in reversed(lines[earlier:start]) if line.part is Part.HEADING), heading)
        own, earlier = trimmed(lines[start + 1 : end]), start
        # Logs are appended to under whichever heading comes last, so that counts only for what asks something.
        asks = any(line.text.endswith("?") or "? " in line.text for line in (lines[start], *own[:2]))
        headings = (heading,) if asks and is_about_open_questions(heading) else ()
        yield Piece(own, lines[start], headings, document=document)


def by_reasons(whole: Piece) -> list[Piece]:
    """One piece for each paragraph that has a `Why` of its own, if several have."""
    labels = [name_of(label[0]) if (label := label_in(line)) else "" for line in whole.lines]
    reasons = [at for at, name in enumerate(labels) if name == "why" and whole.lines[at].part is Part.TEXT]
    starts = [0]
    for earlier, later in pairwise(reasons):
        opening = (at for at in range(earlier + 1, later) if _opens(whole.lines, at) and labels[at] not in PARTS)
        headed = [at for at in range(earlier + 1, later) if whole.lines[at].part is Part.HEADING]
        starts += headed[:1] or list(opening)[-1:]
    if len(starts) == 1:
        return [whole]
    headings = (*whole.headings, *([_ends(whole.title)] if whole.title else []))
    parts = (trimmed(whole.lines[start:end]) for start, end in pairwise([*starts, len(whole.lines)]))
    return [titled(replace(whole, lines=part, title=None, headings=headings)) for part in parts]


def is_a_statement(heading: str) -> bool:
    """Whether it says something even if nothing follows."""
    return bool(_STATEMENT.match(bare(heading[:300])))


def titled(piece: Piece) -> Piece:
    """With the heading that it opens with as its title."""
    if piece.lines and piece.lines[0].part is Part.HEADING:
        return replace(piece, title=piece.lines[0], lines=trimmed(piece.lines[1:]))
    return piece


def _ends(heading: Line) -> str:
    text = heading.text
    return text if len(text) <= 2 * _END else f"{text[:_END]} {text[-_END:]}"


def _opens(lines: list[Line], at: int) -> bool:
    return lines[at].part is Part.TEXT and lines[at - 1].part is Part.BLANK


def _tree(lines: Sequence[Line]) -> _Section:
    path = [_Section(None)]
    for line in lines:
        if line.part is not Part.HEADING:
            path[-1].lines.append(line)
            continue
        while path[-1].heading and path[-1].heading.level >= line.level:
            path.pop()
        path[-1].children.append(child := _Section(line))
        path.append(child)
    return path[0]


def _in_section(section: _Section, around: Piece, repeated: set[str], sole: bool) -> Iterator[Piece]:
    """A section is `sole` if it is the whole file's, whose heading names the file and no entry."""
    own = trimmed(section.lines)
    dateline = next((line for line in own[:5] if _is_dateline(line)), None)
    around = replace(around, dateline=bare(unbulleted(dateline)) if dateline else around.dateline)
    names = [child.name for child in section.children]
    title = None if section.heading is None or (sole and is_generic(section.heading.text)) else section.heading
    parts = [name for name in names if name in PARTS or name in repeated]
    # One "Consequences" among the sections of a document does not make them the parts of one entry.
    holds_together = len(parts) == len(names) or not (sole or around.document is not None)
    if section.heading and parts and len(set(names)) == len(names) and holds_together:
        yield replace(around, lines=trimmed(list(section.everything())), title=title)
        return
    fields = [line for line in own if line.part is Part.TEXT and FIELD.match(line.text) and _is_a_field(line)][:_FIELDS]
    headings = (*around.headings, *([_ends(section.heading)] if section.heading else []))
    within = replace(around, headings=headings, fields=(*fields, *around.fields))
    speaks = title and (dateline or all(undated(title.text)) or is_a_statement(title.text))
    if title and ((speaks and not names and own in ([], [dateline])) or any(map(_is_a_field, own))):
        yield from by_reasons(replace(around, lines=own, title=title))
    else:
        body = [line for line in own if line is not dateline and line not in fields]
        yield from _in_body(body, replace(around, title=title, fields=within.fields), within)
    yield from _in_children(section.children, within, repeated, sole and len(names) == 1)


def _in_children(children: list[_Section], within: Piece, repeated: set[str], sole: bool) -> Iterator[Piece]:
    """A heading that repeats among them starts an entry, which takes in the parts that follow."""
    counts = Counter(child.name for child in children if any(line.text for line in child.everything()))
    leader = next((name for name in counts if name in repeated or (name in PARTS and counts[name] > 1)), None)
    entry: _Section | None = None
    for child in [*children, _Section(None)]:
        if entry and child.heading and child.name != leader and (child.name in PARTS or counts[child.name] > 1):
            entry.children.append(child)
            continue
        if entry:
            yield replace(within, lines=trimmed(list(entry.everything())), title=entry.heading)
        entry = child if child.name == leader else None
        if entry is None and child.heading:
            yield from _in_section(child, within, repeated, sole)


def _is_dateline(line: Line) -> bool:
    words = bare(unbulleted(line)).strip("().") if line.part is Part.TEXT and len(line.text) < 80 else ""
    return bool((found := _DATELINE.match(words)) and DATE.fullmatch(words, found.end()))


def _is_a_field(line: Line) -> bool:
    """Whether it shows the section to be one entry, which its other lines describe."""
    if line.part not in (Part.ITEM, Part.TEXT) or not (label := label_in(line)):
        return False
    name = name_of(label[0])
    if name == "status":
        return bool(note_status(label[1], "decision"))
    return name in PARTS or (name in DATE_NAMES and line.part is Part.ITEM and bool(DATE.match(bare(label[1]))))


def _in_body(lines: list[Line], section: Piece, within: Piece) -> Iterator[Piece]:
    """The bullets and rows that are entries of their own, and what is left as one piece."""
    is_prose = within.document is not None and not any(map(is_about_open_questions, within.headings))
    rest: list[Line] = []
    pieces: list[Piece] = []
    for is_list, run in _runs(lines):
        if is_list:
            pieces += (_bullets_of_a_document if is_prose else _statements)(run, rest, section, within)
            continue
        prose, rows = _without_logs(run)
        rest += prose
        for row in rows:
            above = bisect_left(prose, row[0].number, key=lambda line: line.number)
            pieces.append(replace(within, lines=row, lead=lead_in(prose[max(0, above - 2) : above])))
    if rest := trimmed(rest):
        pieces += [replace(section, lines=rest)] if is_prose else by_reasons(replace(section, lines=rest))
    yield from sorted(pieces, key=lambda piece: piece.first.number)


def _statements(run: list[Line], rest: list[Line], section: Piece, within: Piece) -> list[Piece]:
    """Each bullet of a list of statements. Any other list joins the `rest` of its section."""
    items = _items(run)
    lead = next((line for line in reversed(rest) if line.text), None)
    leads = bool(lead and lead.part is Part.TEXT and bare(lead.text[-200:] + "x").removesuffix("x").endswith(":"))
    if not _are_statements(items, leads, section.title is None):
        rest += run
        return []
    headings = within.headings
    if lead and (leads or lead.text.startswith("**")) and len(lead.text.split()) <= 6:
        headings = (*headings, _ends(lead))
        _drop_last(rest)
    return [replace(within, lines=trimmed(item), headings=headings, bullet=True) for item in items]


def _bullets_of_a_document(run: list[Line], rest: list[Line], section: Piece, within: Piece) -> list[Piece]:
    """Those with a key or a standing of their own. The others join the `rest` of their section."""
    lead, items = lead_in(rest), _items(run)
    is_led = bool(lead) and (introduces(lead[0]) or lead[0].text.startswith("**"))
    label = bare(lead[0].text) if is_led and len(lead[0].text.split()) <= 6 else ""
    is_labelled = bool(status_named(label) or is_about_open_questions(label) or is_for_later(label))
    headings = (*within.headings, label) if is_labelled else within.headings
    keyed = settings_among(items, is_led, any(not is_generic(name) for name in headings))
    # A bare list, with nothing above it to lean on, is one of separate notes.
    are_notes = not (headings or lead) and _are_statements(items, False, not section.document)
    bullet = replace(within, headings=headings, bullet=True, lead=lead if is_led and not is_labelled else ())
    pieces = []
    for item, has_key in zip(items, keyed, strict=True):
        if is_labelled or are_notes or has_key or has_own_standing(item):
            pieces.append(replace(bullet, lines=trimmed(item), keyed=has_key))
        else:
            rest += item
    if is_led and len(pieces) == len(items) and lead[0].text == next(one.text for one in reversed(rest) if one.text):
        _drop_last(rest)  # All of the lead-in has gone with its bullets.
    rest.append(Line(run[-1].number, Part.BLANK, "", ""))
    return pieces


def _drop_last(lines: list[Line]) -> None:
    while not lines.pop().text:
        pass


def _without_logs(lines: list[Line]) -> tuple[list[Line], list[list[Line]]]:
    """The lines but for tables of decisions or statuses, and each row of those as labelled lines."""
    prose: list[Line] = []
    rows = []
    for is_table, group in groupby(lines, lambda line: line.part is Part.ROW):
        run = list(group)
        names = [bare(cell)[:_END] for cell in cells_of(run[0])] if is_table else []
        known = {"status", "decision"} & set(map(name_of, names))
        of_bans = bool(known) and any(heads_a_ban(bare(cell)) for row in run[2:] for cell in cells_of(row))
        if not known or of_bans or len(run) < 3 or {"status", "date"} >= set(map(name_of, names)):
            prose += run
            continue
        for row in run[2:]:
            cells = sorted(zip(names, cells_of(row), strict=False), key=lambda cell: name_of(cell[0]) != "decision")
            rows.append([Line(row.number, Part.TEXT, f"{name}: {cell}", row.raw) for name, cell in cells if cell])
    return prose, list(filter(None, rows))


def _runs(lines: list[Line]) -> Iterator[tuple[bool, list[Line]]]:
    listed = False

    def in_a_list(line: Line) -> bool:
        nonlocal listed
        goes_on = line.part in (Part.INNER, Part.BLANK) or (line.part is Part.CODE and line.level > 0)
        listed = line.part is Part.ITEM or (listed and goes_on)
        return listed

    return ((is_list, list(run)) for is_list, run in groupby(lines, in_a_list))


def _items(run: list[Line]) -> list[list[Line]]:
    starts = [at for at, line in enumerate(run) if line.part is Part.ITEM]
    return [run[start:end] for start, end in pairwise([*starts, len(run)])]


def _are_statements(items: list[list[Line]], led_in: bool, untitled: bool) -> bool:
    """Steps, names, and what completes the sentence before the list say nothing alone."""
    if not items:
        return False
    texts = [bare(unbulleted(item[0])) for item in items]
    labelled = sum(bool(label_in(item[0])) for item in items)
    sentences = sum(text.endswith((".", "?", "!")) and not text[0].islower() for text in texts if text)
    numbered = items[0][0].text.lstrip()[:1].isdigit()
    if numbered and not untitled:
        return all(text.endswith("?") for text in texts)
    if led_in:
        return not numbered and len(items) in (labelled, sentences)
    return untitled or 2 * sum(len(text.split()) > 2 or ": " in text or not text.isascii() for text in texts) > len(
        items
    )


def is_template(path: PurePosixPath) -> bool:
    """By its name. A decision to "use a template" is none."""
    return any(_TEMPLATE.fullmatch(words_in(name)) for name in (*path.parent.parts, path.stem))


def is_blank(title: str) -> bool:
    words = re.sub(r"^(?:adr)?[\s\dN#.:-]*", "", title[:200], flags=re.IGNORECASE)
    return "YYYY-MM-DD" in title or bool(re.fullmatch(_BLANK, words) and not re.search(r"\d", words))


def is_placeholder(piece: Piece) -> bool:
    said = [line for line in piece.lines if line.text and line.part is not Part.HEADING]
    title = piece.title.text if piece.title else ""
    if is_blank(title) or not said:
        return is_blank(title) or not (all(undated(title)) or is_a_statement(title))
    if said[0].part is Part.TEXT and _CONTENTS_ROW.match(said[0].raw):
        return True  # A row of a table of contents.
    if piece.bullet:
        return (len(said) == 1 and _links_to_a_page(said[0])) or all(map(_says_nothing, said))
    opening = bare(said[0].text[:300])
    # In a document, "This section applies to contractors" is a rule like any other.
    is_preamble = piece.document is None and len(said) <= 3 and _PREAMBLE.match(opening) and not _A_RULE.search(opening)
    return bool(is_preamble) or all(map(_says_nothing, said))


def is_index_of_links(lines: Sequence[Line]) -> bool:
    listed = [line for line in lines if line.part in (Part.ITEM, Part.INNER, Part.ROW)]
    prose = sum(len(line.text) for line in lines if line.part in (Part.TEXT, Part.CODE))
    pointing = sum(_links_to_a_page(line) or bool(_PATH.match(unbulleted(line).lstrip("| "))) for line in listed)
    table_heads = 2 * any(line.part is Part.ROW for line in listed)
    return (
        any(".md" in line.text or "[[" in line.text for line in listed)
        and pointing > 0
        and pointing >= len(listed) - table_heads
        and prose <= 300
    )


def _says_nothing(line: Line) -> bool:
    label = label_in(line)
    words = label[1] if label else unbulleted(line)
    stands_for_a_value = line.part is Part.ITEM and label and words.lower().startswith(("none", "[", "{", "n/a"))
    blank = _PLACEHOLDER.fullmatch(words) and not stands_for_a_value if len(words) < 300 else False
    return bool(blank or "YYYY-MM-DD" in words[:12])


def _links_to_a_page(line: Line) -> bool:
    words = unbulleted(line).lstrip("*_ ")
    link = LINK.search(words) if line.part is Part.ROW else LINK.match(words)
    goes_on = link and line.part is not Part.ROW and re.match(r"[*_]* [a-z]", words[link.end() :])
    return bool(link and _LOCAL_PAGE.fullmatch(link["target"]) and not goes_on)
