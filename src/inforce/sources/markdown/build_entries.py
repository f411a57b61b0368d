"""Turns the chunks of a file into entries, each with the fields of its record.

Each sentence of a correction that forbids something, in a paragraph, list, table or callout, becomes an entry too.
"""

import re
from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from inforce.core.enums import Status
from inforce.core.input_limits import excerpt
from inforce.core.policy import DOCUMENT
from inforce.sources.markdown.chunks import (
    Chunk,
    drop_struck_text,
    find_repeated_labels,
    heading_path,
    parse_key_value,
    render_chunk,
)
from inforce.sources.markdown.entry_boundaries import is_placeholder
from inforce.sources.markdown.metadata import (
    DATE_NAMES,
    ENTRY_FIELD_NAMES,
    ENTRY_PART_NAMES,
    STATUS_NAMES,
    UPDATE_NAMES,
    EntryMetadata,
    find_as_of_date,
    parse_note_status,
    split_date,
    title_of,
)
from inforce.sources.markdown.parse_lines import (
    BULLET,
    DATE,
    LINK,
    LabelledValue,
    LineKind,
    MarkdownLine,
    cells_of,
    find_labelled_values,
    label_in,
    normalize_label,
    strip_bullet,
    strip_markup,
    text_of,
)
from inforce.sources.markdown.source_types import (
    Classification,
    classify_section,
    is_for_later,
    is_generic,
    status_from_mark,
)
from inforce.text.lexicon import pattern_compiler
from inforce.text.prohibitions import (
    WORD_CLASSES,
    introduces_banned_list,
    is_prohibition,
    item_as_prohibition,
    only_forbids,
    opens_with_never,
    without_alert,
    without_emphasis,
)
from inforce.text.sentences import split_sentences

_pattern = pattern_compiler(**WORD_CLASSES)
_IN_BRACKETS = _pattern(r"\((NEVER (?:[^() ]+ ){2}[^()]+)\)")
_LEADING_CONDITION = _pattern(
    r"^((?:in|on|at|for|when|while|during|before|after) (?:(?!(?:i|we|you|they|it)\b)[\w/.-]++ ?){1,4}?(?<!s))"
    r" (?=NEVER )"
)
_REFERS_BACK = _pattern(r"\bNEVER (?:\w+ ){1,2}(?:it|them|that|this|so|those|these)\b(?! \w{4})")
_VERDICT = _pattern(r"\W*(?:(?!blocked|frozen)BANNED|NEVER)\W*")
_ASKS_IF_ALLOWED, _NO = _pattern(r"(?:allowed|permitted|ok)\W*"), _pattern(r"no\b.*|[❌✗✘🚫⛔]")
_METADATA_LABELS = ENTRY_FIELD_NAMES | {*STATUS_NAMES, *DATE_NAMES, "context", "mistake", "wrong", "id", "scope"}
_MARKS = re.compile(r"\*\*|__|^[^\w`\"'“(]+|(?<![\w*`])[*_](?=[A-Za-z]+[*_](?!\w))|(?<=[A-Za-z])[*_](?=[ ,.])")

_MAX_QUOTE_LENGTH = 600  # Characters.
_ALWAYS_FIELDS = ENTRY_FIELD_NAMES | {*DATE_NAMES, "expires", "through", "superseded by"}


class RuleSentence(NamedTuple):
    """A sentence of a correction, with its line and whether it forbids something."""

    sentence: str
    line: MarkdownLine
    forbids: bool


def extract_rule_sentences(lines: Sequence[MarkdownLine], lead: str) -> Iterator[RuleSentence]:
    """Yields the sentences of a correction, without its reasons and metadata.

    Under a `lead` such as "Never:", each bullet is reworded as a prohibition.
    """
    before, aside, under_a_ban, within_a_ban = "", False, introduces_banned_list(plain_rule_text(lead)), False
    columns: list[str] = []
    for line in lines:
        label = label_in(line)
        if line.kind is LineKind.HEADING:
            aside = normalize_label(line.text) in _METADATA_LABELS
        if line.kind is not LineKind.ROW:
            columns = []
        if aside or line.kind is LineKind.CODE or (label and normalize_label(label[0]) in _METADATA_LABELS):
            continue
        if line.kind is LineKind.ROW:
            cells = [
                plain_rule_text(cell) if any(map(str.isalnum, cell)) else cell.strip(":-") for cell in cells_of(line)
            ]
            yield from (RuleSentence(ban, line, True) for ban in prohibitions_in_row(columns, cells, under_a_ban))
            columns = columns or cells
            continue
        words = label[1] if label and normalize_label(label[0]) in ENTRY_PART_NAMES else strip_bullet(line)
        quoted = BULLET.match(words) if line.text.lstrip().startswith(">") else None
        is_item = line.kind is LineKind.ITEM or bool(quoted)
        words = plain_rule_text(words[quoted.end() if quoted else 0 :])
        heads = introduces_banned_list(words)
        if is_item:
            within_a_ban = heads
        elif line.kind is not LineKind.INNER and words:
            under_a_ban = heads
        if heads:
            continue
        is_banned = under_a_ban if is_item else within_a_ban and line.kind is LineKind.INNER and BULLET.match(line.text)
        for index, sentence in enumerate(split_sentences(words)):
            sentence = _LEADING_CONDITION.sub(r"\1, ", without_emphasis(sentence))
            bans = is_prohibition(sentence)
            if not (index or bans) and is_banned:
                sentence, bans = item_as_prohibition(sentence), True
            elif bans and (aside_rule := _IN_BRACKETS.search(sentence)):
                yield RuleSentence(sentence, line, False)
                sentence = f"{aside_rule[1][0].upper()}{aside_rule[1][1:]}."
            if bans or line.kind is not LineKind.HEADING:
                leans = _REFERS_BACK.match(sentence) or (index and sentence[0].islower())
                yield RuleSentence(f"{before} {sentence}".lstrip() if leans else sentence, line, bans)
            before = sentence


def prohibitions_in_row(
    columns: list[str], cells: list[str], under_a_ban: bool, as_ban: Callable[[str], str] = item_as_prohibition
) -> Iterator[str]:
    """Yields the prohibitions in a table row.

    A cell may be a prohibition, be in a column of banned things, or be the first cell of a row that says "Allowed: no".
    """
    named = list(zip(columns, cells, strict=False))
    has_verdict = any(
        _VERDICT.fullmatch(cell) or (_ASKS_IF_ALLOWED.fullmatch(name) and _NO.fullmatch(cell)) for name, cell in named
    )
    first = next((cell for _, cell in named if any(map(str.isalpha, cell)) and not _VERDICT.fullmatch(cell)), None)
    by_column = any(map(introduces_banned_list, columns))
    for name, cell in named:
        if not any(map(str.isalpha, cell)) or _VERDICT.fullmatch(cell) or normalize_label(name) in _METADATA_LABELS:
            continue
        if bans := [sentence for sentence in split_sentences(cell) if is_prohibition(sentence)]:
            yield from (f"{first}: {ban}" if _REFERS_BACK.match(ban) and cell != first else ban for ban in bans)
        elif introduces_banned_list(name) or (cell == first and (has_verdict or (under_a_ban and not by_column))):
            yield as_ban(cell)


def plain_rule_text(words: str) -> str:
    return _MARKS.sub("", without_alert(LINK.sub(r"\g<words>", words).removesuffix(":::").rstrip()))


@dataclass
class ParsedEntry:
    """An entry as it was parsed from a file, before validation."""

    line: int
    cells: dict[str, Any]  # The record's fields by column, with dates still as typed.
    quote: str  # The entry's opening text, exactly as in the file.
    title: str = ""  # Identifies the entry within its file, so that an edited entry is recognised.
    titles: tuple[str, ...] = ()  # Names for the entry's subject, which become aliases.
    warnings: list[str] = field(default_factory=list)
    replaces: list[str] = field(default_factory=list)  # Phrases that name the entries which this one supersedes.
    replaced_by: list[str] = field(default_factory=list)
    replaces_in_part: list[str] = field(default_factory=list)
    is_whole_file: bool = False
    heading: str = ""  # In a document, the path of headings, as in "Handbook > Gifts".
    section: str = ""  # The last heading of that path.
    document: str | None = None  # The title of a file that was split although it has front matter.
    is_instruction: bool = False


def build_entries(
    chunks: Sequence[Chunk], classification: Classification, front: EntryMetadata | None = None
) -> Iterator[ParsedEntry]:
    """Builds the entries of a file's chunks. Each starts from a copy of the `front` matter's fields."""
    if classification.source_type == "unresolved" and len(chunks) > 1 and _is_preamble(chunks[0]):
        chunks = chunks[1:]
    chunks = [chunk for chunk in chunks if not is_placeholder(chunk)]
    no_keys = find_repeated_labels(chunks)
    for chunk in chunks:
        metadata = front.copy() if front else EntryMetadata()
        entry = _build_entry(chunk, classification, metadata, no_keys)
        is_correction = normalize_label(str(entry.cells["source_type"])) == "correction"
        yield from _split_off_prohibitions(entry, chunk) if is_correction else [entry]


def _is_preamble(chunk: Chunk) -> bool:
    return not (chunk.title or chunk.headings or chunk.bullet or "?" in text_of(chunk.lines))


def quote_of(lines: Sequence[MarkdownLine]) -> str:
    """Returns the opening words of the lines, exactly as the file has them."""
    run = [lines[0]]
    for line in lines[1:40]:
        if line.number != run[-1].number + run[-1].raw.count("\n") + 1:
            break
        run.append(line)
    words = "\n".join(line.raw for line in run).strip()
    return words if len(words) <= _MAX_QUOTE_LENGTH else words[:_MAX_QUOTE_LENGTH].rsplit(None, 1)[0]


def _build_entry(
    chunk: Chunk, classification: Classification, metadata: EntryMetadata, no_keys: Collection[str]
) -> ParsedEntry:
    headings = [*chunk.headings, *([chunk.title.text] if chunk.title else [])]
    names = list(map(title_of, headings))
    titles = [name for name in names if not is_generic(name) and normalize_label(name) not in ENTRY_PART_NAMES]
    settled = {labelled_value.line.number for labelled_value in metadata.read_labelled(_fields_of(chunk))}
    classification = classify_section([split_date(heading)[0] for heading in headings], classification)
    in_document = chunk.document is not None and classification.source_type != "unresolved"
    cells = metadata.cells
    cells.setdefault("source_type", classification.source_type)
    entry = ParsedEntry(chunk.first.number, cells, quote_of(chunk.lines or [chunk.first]), warnings=metadata.warnings)
    entry.title, entry.titles = names[-1] if chunk.title else "", tuple(titles[-2:])
    marked = _first_line_and_date(chunk)[0] if chunk.bullet else ""
    if (standing := drop_struck_text(chunk)) is None:
        cells.setdefault("status", Status.HISTORY)
    elif status_from_mark(marked) is not Status.HISTORY:
        chunk = standing
    opening, stamp = _first_line_and_date(chunk)
    if in_document:
        _fill_from_section(entry, chunk, headings, opening, no_keys)
    elif chunk.bullet:
        more = [re.sub(r"^ {1,4}|^\t", "", line.text) for line in chunk.lines[1:] if line.number not in settled]
        _fill_from_bullet(entry, opening, "\n".join([opening, *more]).strip(), no_keys)
    else:
        heading = entry.title if entry.title in titles else ""
        cells.setdefault("text", f"{heading}\n\n{text_of(chunk.lines)}".strip() or entry.title)
    entry.replaces, entry.replaced_by = metadata.replaces, metadata.replaced_by
    _fill_status(entry, metadata.status, classification, marked)
    dates = [stamp, find_as_of_date(opening), *(split_date(heading)[1] for heading in reversed(headings))]
    if date := next(filter(None, dates), None) or _inherited_date(chunk, metadata):
        cells.setdefault("effective", date)
    if any(map(is_for_later, names)):
        cells.setdefault("state", "parked")
    return entry


def _first_line_and_date(chunk: Chunk) -> tuple[str, str | None]:
    """Returns the chunk's first line and, for a bullet, the date stamp that was split off that line."""
    return (
        split_date(strip_bullet(chunk.lines[0]), is_title=False) if chunk.bullet else (text_of(chunk.lines[:1]), None)
    )


def _fields_of(chunk: Chunk) -> list[LabelledValue]:
    """Returns the labelled values that may set a chunk's fields.

    A document's lists and tables often only describe fields (`- id: string`), so most of their values count only if the
    chunk also has a status.
    """
    fields = list(find_labelled_values([*chunk.lines[chunk.bullet :], *chunk.fields]))
    if chunk.document is None or chunk.bullet:
        return fields
    is_a_form = any(
        labelled_value.name == "status" and parse_note_status(labelled_value.value, "decision")
        for labelled_value in fields
    )
    lists = () if is_a_form else (LineKind.ITEM, LineKind.INNER, LineKind.ROW)
    return [
        labelled_value
        for labelled_value in fields
        if labelled_value.line.kind not in lists
        or (labelled_value.line.kind is LineKind.ITEM and labelled_value.name in _ALWAYS_FIELDS)
    ]


def _fill_from_section(
    entry: ParsedEntry, chunk: Chunk, headings: list[str], opening: str, no_keys: Collection[str]
) -> None:
    entry.heading = heading_path([chunk.document or "", *headings])
    entry.section = heading_path(headings[-1:]).replace("#", "")
    # Chapters may each have a section of one name. It stays the same section when its document gets another title.
    entry.title = entry.title and (heading_path(headings) or entry.heading)
    if chunk.bullet:
        whole = "\n".join([opening, *(line.text for line in chunk.lines[1:])])
        if chunk.keyed:
            _fill_from_bullet(entry, opening, whole, no_keys)
        else:
            entry.cells["text"] = whole
    if entry.heading or chunk.lead or not chunk.bullet:
        entry.cells["text"] = render_chunk(entry.heading, chunk)


def _fill_from_bullet(entry: ParsedEntry, opening: str, whole: str, no_keys: Collection[str]) -> None:
    cells = entry.cells
    if not (keyed := parse_key_value(opening, no_keys)):
        cells["text"] = whole
        return
    cells["key"], value = keyed
    # The heading alone would make "port" under "Database" the answer to "Which database?".
    entry.titles = tuple(
        f"{title} {keyed[0]}" for title in entry.titles[-1:] if normalize_label(title) not in normalize_label(keyed[0])
    )
    if cells["source_type"] == "unresolved":
        cells["text"] = whole
    elif cells["source_type"] == "correction" and opens_with_never(value):
        cells["text"] = f"{value[0].upper()}{value[1:]}."
    else:
        cells |= {"value": value} | ({} if whole == opening else {"text": whole})


def _fill_status(entry: ParsedEntry, words: str | None, classification: Classification, opening: str) -> None:
    cells, source_type = entry.cells, normalize_label(str(entry.cells["source_type"]))
    status_cells = {} if words is None else parse_note_status(words, source_type)
    if status_cells is None and source_type == "decision":
        status_cells = {"status": Status.PENDING}
        entry.warnings.append(f"the status {excerpt(strip_markup(words or ''))} is not known, so it is pending")
    asks = source_type == "decision" and opening.endswith("?") and ". " not in opening and not status_cells
    if marked := status_from_mark(opening) or (Status.PENDING if asks else None):
        status_cells = (status_cells or {}) | {"status": marked}
    if entry.replaced_by or (source_type == "unresolved" and opening.lower().startswith(("[x]", "~~"))):
        status_cells = {"status": Status.HISTORY}
    for name, value in ({"status": classification.status} | (status_cells or {})).items():
        if value:
            cells.setdefault(name, value)
    if words and cells.get("status") is Status.HISTORY:
        entry.replaced_by.append(words)


def _inherited_date(chunk: Chunk, metadata: EntryMetadata) -> str | None:
    """Returns the date that a chunk inherits from its dateline or its file.

    A "Last updated" date applies only to current state, summaries and documents. It does not date a decision.
    """
    observed = metadata.cells["source_type"] in ("current_state", "summary", DOCUMENT)
    dateline = chunk.dateline or ""
    if (observed or not dateline.lower().startswith(UPDATE_NAMES)) and (date := DATE.search(dateline)):
        return date[0]
    return metadata.modified or (metadata.updated if observed else None)


def _split_off_prohibitions(entry: ParsedEntry, chunk: Chunk) -> Iterator[ParsedEntry]:
    """Yields a correction as a claim, followed by a constraint for each prohibition in its text.

    A correction that consists of a single prohibition yields only the constraint.
    """
    cells = entry.cells
    if cells.keys() & {"kind", "handling"} or (chunk.bullet and "key" in cells and "value" not in cells):
        yield entry
        return
    lines = list(chunk.lines)
    if chunk.title and entry.title in entry.titles:
        lines.insert(0, MarkdownLine(entry.line, LineKind.HEADING, entry.title, chunk.title.raw))
    elif chunk.bullet:
        lines[0] = MarkdownLine(
            entry.line, LineKind.ITEM, f"- {split_date(strip_bullet(lines[0]), is_title=False)[0]}", lines[0].raw
        )
    rules = list(extract_rule_sentences(lines, title_of(chunk.headings[-1]) if chunk.headings else ""))
    forbidden = {rule.sentence: rule for rule in rules if rule.forbids}
    if len(rules) == len(forbidden) == 1 and "value" not in cells and only_forbids(rules[0].sentence):
        yield replace(entry, cells=cells | {"text": next(iter(forbidden))})
        return
    yield replace(entry, cells=cells | {"kind": "claim"})
    not_inherited = ("id", "key", "value", "unit", "text", "supersedes", "reason", "aliases")
    shared = {name: cell for name, cell in cells.items() if name not in not_inherited}
    quotes = {line.number: quote_of([line]) for line in reversed(lines)}
    for sentence, rule in forbidden.items():
        yield ParsedEntry(rule.line.number, shared | {"text": sentence}, quotes[rule.line.number])
