"""Parses Markdown into classified lines, front matter and labelled values.

A wrapped paragraph is a single line. A labelled value may be set as `Status: x`, in a list, in a table or under a
heading.
"""

import re
import tomllib
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from decimal import Decimal
from enum import Enum, auto
from functools import cache
from itertools import pairwise
from typing import TYPE_CHECKING, Any, NamedTuple

from msgspec import Struct

from inforce.core import publication_stamp
from inforce.core.input_limits import excerpt
from inforce.sources.columns import column_for_header
from inforce.sources.superscripts import render_superscript
from inforce.text.dates import MONTH
from inforce.text.lexicon import pattern_compiler

if TYPE_CHECKING:
    from markdown_it import MarkdownIt

BULLET = re.compile(r"\s*(?:[-*+]|\d{1,9}[.)])(?:\s+|$)")
LOG_STAMP = re.compile(
    r"(?:\*\*)?(?:\[|(?=\d{4}-\d\d-\d\d \d\d:\d\d:\d\d - ))(?P<when>\d[\d./:TZ +APMUC-]{5,32}?)"
    r"(?:\](?:\*\*)?\s*[-–—:]\s*| - )(?P<title>\S.*)"
)
_OWN_LINE = re.compile(r"\*\*[^*]{1,60}(?::\*\*|\*\*:)|[A-Z][\w-]*(?: [\w-]+){0,2}: |[a-z_ ]{2,25}: \S+(?: \S+)?$|• ")
FIELD = re.compile(
    r"[*_]*(?:status|date|source[ _]type|epistemic[ _]status|verification[ _]required)[*_]*:[*_]* .{1,60}$",
    re.IGNORECASE,
)
_COMMENT_OR_CODE = re.compile(r"`[^`]*`|<!--|(?<![\w%'\"])%%|%%(?=[^%]{1,500}%%)|\{ ?/\*(?![,}])|\{%-? ?comment ?-?%\}")
_HTML_COMMENTS = {"<!--": re.compile("-->")}
_COMMENTS = _HTML_COMMENTS | {"%%": re.compile("%%"), "{/*": re.compile(r"\*/ ?\}")}  # Obsidian's and MDX's.
_COMMENTS |= dict.fromkeys(("{%comment%}", "{%-comment-%}"), re.compile(r"\{%-? ?endcomment ?-?%\}"))  # Jekyll's.

LINK = re.compile(r"!?\[(?P<words>[^\[\]]{0,500})\]\((?P<target>[^()\s]{0,1000})[^()]{0,200}\)")
STRUCK = re.compile(r"~~[^~]*~~")
_LABELLED = re.compile(r"[*_`]{0,3}(?P<label>[^\s:*`|\[][^:*`|\[]{0,79}?)[*_`]{0,3} ?:(?:[*_]{1,3}(?=\s|$))?(?:\s+|$)")
_DECORATION = re.compile(r"^(?::[a-z_]+:|[^\w\[(`*\"'“.$€£@/~-])+|(?::[a-z_]+:|[^\w\])`*\"'”.?!%+#/]){1,20}$")
_EMPHASIS = re.compile(r"\*\*|__|`|(?<![\w*])[*_](?=\S)|(?<=\S)[*_](?![\w*])")
_pattern = pattern_compiler(
    MONTH=rf"{MONTH}\.?",
    DAY=r"\d\d?(?:st|nd|rd|th|\.)?",
    CLOCK=r"[T ]\d\d?:\d\d(?::\d\d(?:\.\d{1,6})?)?(?: ?[ap]m)?(?: ?Z| ?UTC| ?[+-]\d\d:?\d\d)?",
)
DATE = _pattern(
    r"(?<![\w.])(?:(?:\d{4}([-/.])\d\d?\1\d\d?|\d\d?([-/.])\d\d?\2\d{4}|\d\d?/\d\d?/\d\d"
    r"|DAY[ -](?:of )?MONTH,?[ -]\d{4}|MONTH DAY,? \d{4})CLOCK?"
    r"|MONTH,? \d{4}|(?:19|20)\d\d-(?:0\d|1[012]))(?![\w-]|\.\d)"
)

_SETTING = re.compile(r"(?P<name>\w[\w .-]{0,60}):(?:\s+(?P<value>.*))?")
_MAX_FRONT_MATTER_LINES = 2000

_TAG_OR_CODE = re.compile(r"`[^`]*`|<(?P<tag>del|s|strike|sup)>(?P<words>[^<>]{1,1000})</(?P=tag)>")
_CONFLICT = re.compile(r"(?:<{7}|>{7}) ")


class LineKind(Enum):
    """The kind of Markdown element that a line belongs to."""

    BLANK = auto()
    HEADING = auto()
    TEXT = auto()
    ITEM = auto()  # The first line of a top-level list item.
    INNER = auto()  # A later line of a top-level list item, including nested items.
    CODE = auto()
    ROW = auto()
    RULE = auto()


class MarkdownLine(Struct):
    """A logical line of a Markdown file. A wrapped paragraph is one logical line."""

    number: int
    kind: LineKind
    text: str  # The cleaned text, without comments or a heading's `#` marks.
    raw: str  # The text exactly as in the file.
    level: int = 0  # A heading's level, or the nesting depth of a code block.


class MalformedMarkdown(Exception):
    """A Markdown file cannot be read because of a fault at `line`."""

    def __init__(self, line: int, message: str) -> None:
        super().__init__(message)
        self.line = line


@cache
def _parser() -> "MarkdownIt":
    from markdown_it import MarkdownIt

    return MarkdownIt("commonmark").enable("table").disable(["inline", "text_join"])


def parse_lines(raw: Sequence[str], first: int, is_converted: bool = False) -> list[MarkdownLine]:
    """Parses raw lines, which start at line `first` of their file.

    Comments, empty bullets and a published block are left out.
    """
    lines = [
        MarkdownLine(first + index, LineKind.TEXT, normalize_text(text), text)
        for index, text in enumerate(_blank_published_block(raw, first))
    ]
    wrapped = _classify_lines(lines)
    _drop_comments(lines, _HTML_COMMENTS if is_converted else _COMMENTS)
    result: list[MarkdownLine] = []
    runs: dict[int, list[MarkdownLine]] = {}
    for index, line in enumerate(lines):
        if line.kind is not LineKind.CODE:
            if _CONFLICT.match(line.raw):
                raise MalformedMarkdown(line.number, "The file has an unresolved merge conflict; resolve it.")
            _tidy(line)
        if index in wrapped and line.text and result[-1].text and not _breaks_paragraph(line, lines[index - 1]):
            runs.setdefault(len(result) - 1, [result[-1]]).append(line)
        else:
            result.append(line)
    for run in runs.values():
        run[0].text = " ".join([run[0].text, *(line.text.lstrip(" \t>") for line in run[1:])])
        run[0].raw = "\n".join(line.raw for line in run)
    return result


def normalize_text(text: str) -> str:
    """Replaces no-break spaces, which pasted text has, and joins accents that were saved apart from their letters."""
    return text if text.isascii() else unicodedata.normalize("NFC", text).replace("\xa0", " ")


def block_markers(raw: Sequence[str]) -> list[tuple[int, bool]]:
    """Finds the markers of a published block: the index of each line, and whether it opens the block.

    A marker in a code fence is a quotation, and does not count.
    """
    marked = [
        index
        for index, text in enumerate(raw)
        if text.startswith((publication_stamp.BLOCK_START, publication_stamp.BLOCK_END))
    ]
    tokens = _parser().parse("\n".join(raw)) if marked else []
    quoted = {index for token in tokens if token.type == "fence" and token.map for index in range(*token.map)}
    return [(index, raw[index].startswith(publication_stamp.BLOCK_START)) for index in marked if index not in quoted]


def _blank_published_block(raw: Sequence[str], first: int) -> Iterator[str]:
    markers = dict(block_markers(raw))
    last_end = max((index for index, opens in markers.items() if not opens), default=-1)
    inside = False
    for index, text in enumerate(raw):
        if markers.get(index) and index > last_end and publication_stamp.parse_stamp(text):
            raise MalformedMarkdown(
                first + index, f"The published block has lost its `{publication_stamp.BLOCK_END} -->`; put it back."
            )
        inside = inside or (markers.get(index, False) and index < last_end)
        yield "" if inside else text
        inside = inside and markers.get(index, True)


def _classify_lines(lines: list[MarkdownLine]) -> set[int]:
    """Sets the kind of each line, and returns the indexes of the lines that continue a paragraph."""
    wrapped: set[int] = set()
    tokens = _parser().parse("\n".join(line.text for line in lines))
    for index, token in enumerate(tokens):
        if token.map is None:
            continue
        token_lines, top = lines[token.map[0] : token.map[1]], token.level == 0
        if token.type == "list_item_open" and token.level == 1:
            _set_kind(token_lines, LineKind.INNER)
            token_lines[0].kind = LineKind.ITEM
        elif token.type == "paragraph_open":
            wrapped.update(range(token.map[0] + 1, token.map[1]))
        elif token.type in ("fence", "code_block"):
            _set_kind([line for line in token_lines if line.kind is not LineKind.ITEM], LineKind.CODE)
            for line in token_lines:
                line.level = token.level
        elif (
            token.type == "heading_open"
            and top
            and (len(token_lines) <= 2 and (len(token_lines) == 1 or _is_title(token_lines[0].text)))
        ):
            _set_kind(token_lines, LineKind.BLANK)
            heading = token_lines[0]
            heading.kind, heading.text, heading.level = LineKind.HEADING, tokens[index + 1].content, int(token.tag[1])
        elif token.type == "heading_open" and top:  # A paragraph with a rule right under it.
            wrapped.update(range(token.map[0] + 1, token.map[1] - 1))
            token_lines[-1].kind = LineKind.RULE
        elif token.type in ("hr", "table_open") and top:
            _set_kind(token_lines, LineKind.RULE if token.type == "hr" else LineKind.ROW)
    return wrapped


def _drop_comments(lines: list[MarkdownLine], comments: Mapping[str, re.Pattern[str]]) -> None:
    """Removes comments from the lines. A comment that opens in mid-line and is never closed stays as text."""
    last_ends: dict[str, int] = {}
    end: re.Pattern[str] | None = None  # The closing mark of the open comment.
    for index, line in enumerate(lines):
        if not end and (
            line.kind is LineKind.CODE or not any(mark in line.text for mark in ("<!--", "%%", "/*", "{%"))
        ):
            continue
        if end:
            line.kind = LineKind.TEXT
        fragments, position, text = [], 0, line.text
        indent = len(text) - len(text.lstrip())
        while position < len(text):
            if end:
                closed = end.search(text, position)
                position, end = (closed.end(), None) if closed else (len(text), end)
            elif match := _COMMENT_OR_CODE.search(text, position):
                if closing := comments.get(mark := match[0].replace(" ", "")):
                    if mark not in last_ends:
                        last_ends[mark] = _last_end(lines, closing)
                    is_closed = index < last_ends[mark] or (
                        index == last_ends[mark] and closing.search(text, match.end())
                    )
                    end = closing if is_closed or match.start() == indent else None
                fragments.append(text[position : match.start() if end else match.end()])
                position = match.end()
            else:
                fragments.append(text[position:])
                break
        line.text = "".join(fragments)


def _last_end(lines: list[MarkdownLine], closing: re.Pattern[str]) -> int:
    ends = (index for index, line in enumerate(lines) if closing.search(line.text))
    # Mermaid's own comments, in a code block, close none of Obsidian's.
    return max(
        (index for index in ends if lines[index].kind is not LineKind.CODE or "%%" not in lines[index].text), default=-1
    )


def _set_kind(lines: list[MarkdownLine], kind: LineKind) -> None:
    for line in lines:
        line.kind = kind


def _is_title(text: str) -> bool:
    return len(text) < 100 and not text.rstrip().endswith(".") and not _OWN_LINE.match(text)


def _tidy(line: MarkdownLine) -> None:
    line.text = (_TAG_OR_CODE.sub(_replace_html_tag, line.text) if "</" in line.text else line.text).rstrip()
    empty_bullet = line.kind in (LineKind.ITEM, LineKind.INNER) and BULLET.fullmatch(line.text)
    if not line.text or empty_bullet or line.kind is LineKind.BLANK:
        line.kind, line.text = LineKind.BLANK, ""
    elif line.kind is LineKind.INNER and not line.text[0].isspace() and LOG_STAMP.match(line.text):
        line.kind = LineKind.TEXT


def _replace_html_tag(match: re.Match[str]) -> str:
    """Rewrites an HTML tag for struck or raised text in the notation that the document converters use."""
    if match["tag"] == "sup":
        return render_superscript(match.string[max(0, match.start() - 20) : match.start()], match["words"])
    return f"~~{match['words'].strip()}~~" if match["tag"] else match[0]


def _breaks_paragraph(line: MarkdownLine, before: MarkdownLine) -> bool:
    """Whether a line stays separate from the line `before`, although Markdown would join the two in a paragraph.

    That is so for labels and log stamps, and after a hard line break.
    """
    text = line.text.lstrip(" \t>")
    broken = (
        before.raw.endswith(("  ", "\\", "<br>")) or LOG_STAMP.match(before.raw) or FIELD.match(before.raw.lstrip())
    )
    return bool(broken or FIELD.match(text) or LOG_STAMP.match(text) or _OWN_LINE.match(text))


def trim_lines(lines: Sequence[MarkdownLine]) -> list[MarkdownLine]:
    """Drops blank lines and rules at either end, and headings with nothing under them."""
    result: list[MarkdownLine] = []
    following = 0  # The level of the heading that comes next, or 7 for content.
    for line in reversed(lines):
        if line.kind is LineKind.HEADING and following <= line.level:
            continue
        if line.kind in (LineKind.BLANK, LineKind.RULE):
            if result and result[-1].text:
                result.append(MarkdownLine(line.number, LineKind.BLANK, "", ""))
            continue
        following = line.level if line.kind is LineKind.HEADING else 7
        result.append(line)
    return result[-2 if result and result[-1].kind is LineKind.BLANK else -1 :: -1]


def text_of(lines: Sequence[MarkdownLine]) -> str:
    return "\n".join(
        f"{'#' * line.level} {line.text}" if line.kind is LineKind.HEADING else line.text for line in lines
    )


class LabelledValue(NamedTuple):
    """A value with a label, such as `Status: accepted`. `name` is the label in lower case, with single spaces."""

    name: str
    value: str
    line: MarkdownLine


def strip_markup(text: str) -> str:
    """Removes emphasis, the targets of links, and emoji at either end."""
    words = _EMPHASIS.sub("", LINK.sub(r"\g<words>", text) if "](" in text else text)
    return " ".join(_DECORATION.sub("", words.strip()).split())


def normalize_label(label: str) -> str:
    return " ".join(re.split(r"[\s_-]+", strip_markup(label).lower()))


def strip_bullet(line: MarkdownLine) -> str:
    match = BULLET.match(line.text) if line.kind in (LineKind.ITEM, LineKind.INNER) else None
    return line.text[match.end() if match else 0 :].lstrip(" \t>")


def label_in(line: MarkdownLine) -> tuple[str, str] | None:
    """Splits a line into its label, as it is written, and the rest. It is None if there is no label."""
    if line.kind is LineKind.CODE or ":" not in line.text[:100]:
        return None
    text = strip_bullet(line)
    match = _LABELLED.match(text)
    return (strip_markup(match["label"]), text[match.end() :]) if match else None


def cells_of(row: MarkdownLine) -> list[str]:
    return [cell.strip() for cell in row.text.strip().strip("|").split("|")]


def find_labelled_values(lines: Sequence[MarkdownLine]) -> Iterator[LabelledValue]:
    for index, line in enumerate(lines):
        if line.kind is LineKind.ROW:
            yield from _values_in_table(lines, index)
        elif (label := label_in(line)) and label[1]:
            yield LabelledValue(normalize_label(label[0]), label[1], line)
        elif (label or line.kind is LineKind.HEADING or _is_bold(line)) and len(line.text) < 40:
            yield LabelledValue(normalize_label(label[0] if label else line.text), _text_below(lines, index), line)


def _is_bold(line: MarkdownLine) -> bool:
    return line.kind is LineKind.TEXT and line.text.startswith("**") and line.text.endswith("**")


def _text_below(lines: Sequence[MarkdownLine], index: int) -> str:
    """A heading's section, or the paragraph or list that follows a label."""
    texts: list[str] = []
    for following in range(index + 1, min(len(lines), index + 100)):
        line, sectioned = lines[following], lines[index].kind is LineKind.HEADING
        if line.kind is LineKind.HEADING or (not sectioned and texts and (not line.text or _is_bold(line))):
            break
        if not sectioned and line.kind is lines[index].kind and label_in(line):
            break
        texts += filter(None, [line.text.strip()])
    return "\n".join(texts)


def _values_in_table(lines: Sequence[MarkdownLine], index: int) -> Iterator[LabelledValue]:
    """Yields the values whose labels run down the left of two columns, or across the top of a single row."""
    cells = cells_of(lines[index])
    rows = [line for line in lines[index : index + 4] if line.kind is LineKind.ROW]
    across = (
        len(rows) == 3 and rows[2] is lines[index + 2] and (index == 0 or lines[index - 1].kind is not LineKind.ROW)
    )
    if (
        len(cells) == 2
        and len(cells[1]) < 200
        and not (across and {"status", "date"} <= set(map(normalize_label, cells)))
    ):
        yield LabelledValue(normalize_label(cells[0]), cells[1], lines[index])
    if across:
        pairs = zip(cells, cells_of(rows[2]), strict=False)
        yield from (LabelledValue(normalize_label(name), value, rows[2]) for name, value in pairs)


def split_front_matter(raw: list[str]) -> tuple[dict[str, Any] | None, int]:
    """Returns the front matter by its normalised names, and how many lines it takes.

    A tool may put a block of its own before the one that a file has. Both are read, and the first has the last word.
    """
    front, taken = _split_block(raw)
    if front is None or not _opens_with_settings(raw[taken : taken + _MAX_FRONT_MATTER_LINES]):
        return front, taken
    try:
        second, more = _split_block(raw[taken:])
    except MalformedMarkdown as fault:
        raise MalformedMarkdown(taken + fault.line, str(fault)) from None
    return (second or {}) | {name: value for name, value in front.items() if value not in (None, "")}, taken + more


def _opens_with_settings(raw: list[str]) -> bool:
    """Whether the lines open with nothing but lower-case settings between two rules, unlike a note between rules."""
    filled = [text.rstrip() for text in raw if text.strip()]
    if filled[:1] != ["---"] or "---" not in filled[2:]:
        return False
    block = filled[1 : filled.index("---", 2)]
    return all(text[0] in " \t-" or (text[0].islower() and _SETTING.fullmatch(text)) for text in block)


def _split_block(raw: list[str]) -> tuple[dict[str, Any] | None, int]:
    start = next((index for index, text in enumerate(raw[:5]) if text.strip()), 0)
    if raw[start].strip() not in ("---", "+++"):
        return None, 0
    block = list(map(normalize_text, raw[start + 1 : start + 1 + _MAX_FRONT_MATTER_LINES]))
    if raw[start].strip() == "+++":
        return _split_toml(block, start)
    opening = next((text for text in block if text.strip() and not text.startswith("#")), "")
    if not _SETTING.match(opening):
        return None, 0  # The dashes are a horizontal rule.
    end = next((index for index, text in enumerate(block) if text.rstrip() in ("---", "...")), None)
    if end is None:
        raise MalformedMarkdown(start + 1, "The front matter is not closed; end it with a line of three dashes.")
    settings = _parse_front_matter(block[:end], start + 2)
    nested = settings.get("metadata")
    merged = (nested if isinstance(nested, dict) else {}) | settings
    return {normalize_label(str(name)): value for name, value in merged.items()}, start + end + 2


def _split_toml(block: list[str], start: int) -> tuple[dict[str, Any] | None, int]:
    """Parses TOML front matter, as Hugo and Zola write it."""
    if (end := next((index for index, text in enumerate(block) if text.rstrip() == "+++"), None)) is None:
        return None, 0
    try:
        settings = tomllib.loads("\n".join(block[:end]), parse_float=Decimal)
    except (ValueError, RecursionError) as error:
        raise MalformedMarkdown(start + 1, f"The front matter is not valid TOML: {error}.") from None
    return {normalize_label(name): value for name, value in settings.items()}, start + end + 2


def _parse_front_matter(block: list[str], first: int) -> dict[Any, Any]:
    """Parses YAML front matter leniently. A value that is invalid YAML, such as one with a colon, is kept as text."""
    if isinstance(whole := _parse_yaml(block, first), dict):
        return whole
    starts = [index for index, text in enumerate(block) if _SETTING.fullmatch(text.rstrip())]
    settings: dict[Any, Any] = {}
    for start, end in pairwise([*starts, len(block)]):
        name, _, rest = block[start].partition(":")
        parsed, column = _parse_yaml(block[start:end], first + start), column_for_header(name)
        if name in settings and column:
            raise MalformedMarkdown(first + start, f"The front matter gives {excerpt(name)} twice; remove one.")
        if not isinstance(parsed, dict) and column and (rest.lstrip()[:1] in ("", "[", "{")):
            raise MalformedMarkdown(first + start, f"The front matter's {excerpt(name)} is not valid YAML: {parsed}")
        settings |= parsed if isinstance(parsed, dict) else {name: " ".join([rest, *block[start + 1 : end]]).strip()}
    return settings


def _parse_yaml(block: list[str], first: int) -> object:
    """Returns the parsed data, or a description of the syntax error."""
    from inforce.validation.yaml_json import YAML_ERRORS, describe_parse_error, yaml_loader

    try:
        return yaml_loader("\n".join(block).replace("\t", "  ")).get_single_data()
    except YAML_ERRORS as error:
        if type(error) is ValueError:  # It is past a limit.
            raise MalformedMarkdown(first, f"The front matter cannot be read: {error}") from None
        return describe_parse_error(error)
