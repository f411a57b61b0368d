"""A Markdown file as lines that know what they are part of. A wrapped paragraph is one line.

The block of settings that may open a Markdown file.

Labelled values in Markdown, however they are set: `Status: x`, in a list, in a table or under a heading.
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
from inforce.core.limits import excerpt
from inforce.sources.columns import column_named
from inforce.sources.superscripts import spelled_out
from inforce.text.dates import MONTH
from inforce.text.lexicon import patterns_of

if TYPE_CHECKING:
    from markdown_it import MarkdownIt

BULLET = re.compile(r"\s*(?:[-*+]|\d{1,9}[.)])(?:\s+|$)")
STAMP = re.compile(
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

LINK = re.compile(r"!?\[(?P<words>[^\[\]]{0,500})\]\((?P<target>[^()\s]{0,1000})[^()]{0,200}\)")
STRUCK = re.compile(r"~~[^~]*~~")
_LABELLED = re.compile(r"[*_`]{0,3}(?P<label>[^\s:*`|\[][^:*`|\[]{0,79}?)[*_`]{0,3} ?:(?:[*_]{1,3}(?=\s|$))?(?:\s+|$)")
_DECORATION = re.compile(r"^(?::[a-z_]+:|[^\w\[(`*\"'“.$€£@/~-])+|(?::[a-z_]+:|[^\w\])`*\"'”.?!%+#/]){1,20}$")
_EMPHASIS = re.compile(r"\*\*|__|`|(?<![\w*])[*_](?=\S)|(?<=\S)[*_](?![\w*])")
_pattern = patterns_of(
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
_LONGEST = 2000  # Lines.


_COMMENTS |= dict.fromkeys(("{%comment%}", "{%-comment-%}"), re.compile(r"\{%-? ?endcomment ?-?%\}"))  # Jekyll's.
_TAG_OR_CODE = re.compile(r"`[^`]*`|<(?P<tag>del|s|strike|sup)>(?P<words>[^<>]{1,1000})</(?P=tag)>")
_CONFLICT = re.compile(r"(?:<{7}|>{7}) ")


class Part(Enum):
    BLANK = auto()
    HEADING = auto()
    TEXT = auto()
    ITEM = auto()  # The start of an item of a list that is in no other.
    INNER = auto()  # More of that item.
    CODE = auto()
    ROW = auto()
    RULE = auto()


class Line(Struct):
    """`raw` is as the file has it. The `text` of a heading has no marks, and `level` counts them."""

    number: int
    part: Part
    text: str
    raw: str
    level: int = 0


class Malformed(Exception):
    def __init__(self, line: int, message: str) -> None:
        super().__init__(message)
        self.line = line


@cache
def _parser() -> "MarkdownIt":
    from markdown_it import MarkdownIt

    return MarkdownIt("commonmark").enable("table").disable(["inline", "text_join"])


def lines_of(raw: Sequence[str], first: int, is_converted: bool = False) -> list[Line]:
    """`raw` starts at line `first` of its file. Comments, empty bullets and a published block are left out."""
    lines = [Line(first + at, Part.TEXT, normal(text), text) for at, text in enumerate(_unpublished(raw, first))]
    wrapped = _mark_parts(lines)
    _drop_comments(lines, _HTML_COMMENTS if is_converted else _COMMENTS)
    kept: list[Line] = []
    runs: dict[int, list[Line]] = {}
    for at, line in enumerate(lines):
        if line.part is not Part.CODE:
            if _CONFLICT.match(line.raw):
                raise Malformed(line.number, "The file has an unresolved merge conflict; resolve it.")
            _tidy(line)
        if at in wrapped and line.text and kept[-1].text and not _stands_alone(line, lines[at - 1]):
            runs.setdefault(len(kept) - 1, [kept[-1]]).append(line)
        else:
            kept.append(line)
    for run in runs.values():
        run[0].text = " ".join([run[0].text, *(line.text.lstrip(" \t>") for line in run[1:])])
        run[0].raw = "\n".join(line.raw for line in run)
    return kept


def normal(text: str) -> str:
    """Pasted text has no-break spaces, and some systems save accents apart from their letters."""
    return text if text.isascii() else unicodedata.normalize("NFC", text).replace("\xa0", " ")


def block_markers(raw: Sequence[str]) -> list[tuple[int, bool]]:
    """The index of each marker's line, and whether it opens the block. One in a code fence is a quotation."""
    marked = [
        at
        for at, text in enumerate(raw)
        if text.startswith((publication_stamp.BLOCK_START, publication_stamp.BLOCK_END))
    ]
    tokens = _parser().parse("\n".join(raw)) if marked else []
    quoted = {at for token in tokens if token.type == "fence" and token.map for at in range(*token.map)}
    return [(at, raw[at].startswith(publication_stamp.BLOCK_START)) for at in marked if at not in quoted]


def _unpublished(raw: Sequence[str], first: int) -> Iterator[str]:
    markers = dict(block_markers(raw))
    last_end = max((at for at, opens in markers.items() if not opens), default=-1)
    inside = False
    for at, text in enumerate(raw):
        if markers.get(at) and at > last_end and publication_stamp.stamp_in(text):
            raise Malformed(
                first + at, f"The published block has lost its `{publication_stamp.BLOCK_END} -->`; put it back."
            )
        inside = inside or (markers.get(at, False) and at < last_end)
        yield "" if inside else text
        inside = inside and markers.get(at, True)


def _mark_parts(lines: list[Line]) -> set[int]:
    """Returns the indexes of the lines that continue a paragraph."""
    wrapped: set[int] = set()
    tokens = _parser().parse("\n".join(line.text for line in lines))
    for at, token in enumerate(tokens):
        if token.map is None:
            continue
        own, top = lines[token.map[0] : token.map[1]], token.level == 0
        if token.type == "list_item_open" and token.level == 1:
            _mark(own, Part.INNER)
            own[0].part = Part.ITEM
        elif token.type == "paragraph_open":
            wrapped.update(range(token.map[0] + 1, token.map[1]))
        elif token.type in ("fence", "code_block"):
            _mark([line for line in own if line.part is not Part.ITEM], Part.CODE)
            for line in own:
                line.level = token.level
        elif token.type == "heading_open" and top and (len(own) <= 2 and (len(own) == 1 or _is_title(own[0].text))):
            _mark(own, Part.BLANK)
            own[0].part, own[0].text, own[0].level = Part.HEADING, tokens[at + 1].content, int(token.tag[1])
        elif token.type == "heading_open" and top:  # A paragraph with a rule right under it.
            wrapped.update(range(token.map[0] + 1, token.map[1] - 1))
            own[-1].part = Part.RULE
        elif token.type in ("hr", "table_open") and top:
            _mark(own, Part.RULE if token.type == "hr" else Part.ROW)
    return wrapped


def _drop_comments(lines: list[Line], comments: Mapping[str, re.Pattern[str]]) -> None:
    """Takes out the comments. One that opens within a line and is never closed is text."""
    last_ends: dict[str, int] = {}
    end: re.Pattern[str] | None = None  # That of the comment which is open.
    for at, line in enumerate(lines):
        if not end and (line.part is Part.CODE or not any(mark in line.text for mark in ("<!--", "%%", "/*", "{%"))):
            continue
        if end:
            line.part = Part.TEXT
        kept, position, text = [], 0, line.text
        indent = len(text) - len(text.lstrip())
        while position < len(text):
            if end:
                closed = end.search(text, position)
                position, end = (closed.end(), None) if closed else (len(text), end)
            elif found := _COMMENT_OR_CODE.search(text, position):
                if closing := comments.get(mark := found[0].replace(" ", "")):
                    if mark not in last_ends:
                        last_ends[mark] = _last_end(lines, closing)
                    is_closed = at < last_ends[mark] or (at == last_ends[mark] and closing.search(text, found.end()))
                    end = closing if is_closed or found.start() == indent else None
                kept.append(text[position : found.start() if end else found.end()])
                position = found.end()
            else:
                kept.append(text[position:])
                break
        line.text = "".join(kept)


def _last_end(lines: list[Line], closing: re.Pattern[str]) -> int:
    ends = (at for at, line in enumerate(lines) if closing.search(line.text))
    # Mermaid's own comments, in a code block, close none of Obsidian's.
    return max((at for at in ends if lines[at].part is not Part.CODE or "%%" not in lines[at].text), default=-1)


def _mark(lines: list[Line], part: Part) -> None:
    for line in lines:
        line.part = part


def _is_title(text: str) -> bool:
    return len(text) < 100 and not text.rstrip().endswith(".") and not _OWN_LINE.match(text)


def _tidy(line: Line) -> None:
    line.text = (_TAG_OR_CODE.sub(_untagged, line.text) if "</" in line.text else line.text).rstrip()
    empty_bullet = line.part in (Part.ITEM, Part.INNER) and BULLET.fullmatch(line.text)
    if not line.text or empty_bullet or line.part is Part.BLANK:
        line.part, line.text = Part.BLANK, ""
    elif line.part is Part.INNER and not line.text[0].isspace() and STAMP.match(line.text):
        line.part = Part.TEXT


def _untagged(found: re.Match[str]) -> str:
    """Struck or raised words in HTML, as a converted document has them."""
    if found["tag"] == "sup":
        return spelled_out(found.string[max(0, found.start() - 20) : found.start()], found["words"])
    return f"~~{found['words'].strip()}~~" if found["tag"] else found[0]


def _stands_alone(line: Line, before: Line) -> bool:
    """People put a label or a stamp on a line of its own, though Markdown would run it on."""
    text = line.text.lstrip(" \t>")
    broken = before.raw.endswith(("  ", "\\", "<br>")) or STAMP.match(before.raw) or FIELD.match(before.raw.lstrip())
    return bool(broken or FIELD.match(text) or STAMP.match(text) or _OWN_LINE.match(text))


def trimmed(lines: Sequence[Line]) -> list[Line]:
    """Without blank lines and rules at either end, or headings that head nothing."""
    kept: list[Line] = []
    following = 0  # The level of the heading that comes next, or 7 for content.
    for line in reversed(lines):
        if line.part is Part.HEADING and following <= line.level:
            continue
        if line.part in (Part.BLANK, Part.RULE):
            if kept and kept[-1].text:
                kept.append(Line(line.number, Part.BLANK, "", ""))
            continue
        following = line.level if line.part is Part.HEADING else 7
        kept.append(line)
    return kept[-2 if kept and kept[-1].part is Part.BLANK else -1 :: -1]


def text_of(lines: Sequence[Line]) -> str:
    return "\n".join(f"{'#' * line.level} {line.text}" if line.part is Part.HEADING else line.text for line in lines)


class Labelled(NamedTuple):
    """`name` is the label in lower case, with single spaces."""

    name: str
    value: str
    line: Line


def bare(text: str) -> str:
    """Without emphasis, the targets of links, or emoji at either end."""
    words = _EMPHASIS.sub("", LINK.sub(r"\g<words>", text) if "](" in text else text)
    return " ".join(_DECORATION.sub("", words.strip()).split())


def name_of(label: str) -> str:
    return " ".join(re.split(r"[\s_-]+", bare(label).lower()))


def unbulleted(line: Line) -> str:
    found = BULLET.match(line.text) if line.part in (Part.ITEM, Part.INNER) else None
    return line.text[found.end() if found else 0 :].lstrip(" \t>")


def label_in(line: Line) -> tuple[str, str] | None:
    """The label as it is written, and the rest of the line."""
    if line.part is Part.CODE or ":" not in line.text[:100]:
        return None
    text = unbulleted(line)
    found = _LABELLED.match(text)
    return (bare(found["label"]), text[found.end() :]) if found else None


def cells_of(row: Line) -> list[str]:
    return [cell.strip() for cell in row.text.strip().strip("|").split("|")]


def labelled(lines: Sequence[Line]) -> Iterator[Labelled]:
    for at, line in enumerate(lines):
        if line.part is Part.ROW:
            yield from _in_table(lines, at)
        elif (label := label_in(line)) and label[1]:
            yield Labelled(name_of(label[0]), label[1], line)
        elif (label or line.part is Part.HEADING or _is_bold(line)) and len(line.text) < 40:
            yield Labelled(name_of(label[0] if label else line.text), _under(lines, at), line)


def _is_bold(line: Line) -> bool:
    return line.part is Part.TEXT and line.text.startswith("**") and line.text.endswith("**")


def _under(lines: Sequence[Line], at: int) -> str:
    """A heading's section, or the paragraph or list that follows a label."""
    found: list[str] = []
    for following in range(at + 1, min(len(lines), at + 100)):
        line, sectioned = lines[following], lines[at].part is Part.HEADING
        if line.part is Part.HEADING or (not sectioned and found and (not line.text or _is_bold(line))):
            break
        if not sectioned and line.part is lines[at].part and label_in(line):
            break
        found += filter(None, [line.text.strip()])
    return "\n".join(found)


def _in_table(lines: Sequence[Line], at: int) -> Iterator[Labelled]:
    """Names down the left of two columns, or across the top of one row."""
    cells = cells_of(lines[at])
    rows = [line for line in lines[at : at + 4] if line.part is Part.ROW]
    across = len(rows) == 3 and rows[2] is lines[at + 2] and (at == 0 or lines[at - 1].part is not Part.ROW)
    if len(cells) == 2 and len(cells[1]) < 200 and not (across and {"status", "date"} <= set(map(name_of, cells))):
        yield Labelled(name_of(cells[0]), cells[1], lines[at])
    if across:
        pairs = zip(cells, cells_of(rows[2]), strict=False)
        yield from (Labelled(name_of(name), value, rows[2]) for name, value in pairs)


def split_front_matter(raw: list[str]) -> tuple[dict[str, Any] | None, int]:
    """The settings by their plain names, and how many lines they take."""
    start = next((at for at, text in enumerate(raw[:5]) if text.strip()), 0)
    if raw[start].strip() not in ("---", "+++"):
        return None, 0
    block = list(map(normal, raw[start + 1 : start + 1 + _LONGEST]))
    if raw[start].strip() == "+++":
        return _split_toml(block, start)
    opening = next((text for text in block if text.strip() and not text.startswith("#")), "")
    if not _SETTING.match(opening):
        return None, 0  # It is a rule.
    end = next((at for at, text in enumerate(block) if text.rstrip() in ("---", "...")), None)
    if end is None:
        raise Malformed(start + 1, "The front matter is not closed; end it with a line of three dashes.")
    settings = _settings(block[:end], start + 2)
    nested = settings.get("metadata")
    given = (nested if isinstance(nested, dict) else {}) | settings
    return {name_of(str(name)): value for name, value in given.items()}, start + end + 2


def _split_toml(block: list[str], start: int) -> tuple[dict[str, Any] | None, int]:
    """As Hugo and Zola write it."""
    if (end := next((at for at, text in enumerate(block) if text.rstrip() == "+++"), None)) is None:
        return None, 0
    try:
        settings = tomllib.loads("\n".join(block[:end]), parse_float=Decimal)
    except (ValueError, RecursionError) as error:
        raise Malformed(start + 1, f"The front matter is not valid TOML: {error}.") from None
    return {name_of(name): value for name, value in settings.items()}, start + end + 2


def _settings(block: list[str], first: int) -> dict[Any, Any]:
    """People, models and other tools write what YAML refuses, such as a colon in a description. That stays as typed."""
    if isinstance(whole := _parsed(block, first), dict):
        return whole
    starts = [at for at, text in enumerate(block) if _SETTING.fullmatch(text.rstrip())]
    settings: dict[Any, Any] = {}
    for start, end in pairwise([*starts, len(block)]):
        name, _, rest = block[start].partition(":")
        own, column = _parsed(block[start:end], first + start), column_named(name)
        if name in settings and column:
            raise Malformed(first + start, f"The front matter gives {excerpt(name)} twice; remove one.")
        if not isinstance(own, dict) and column and (rest.lstrip()[:1] in ("", "[", "{")):
            raise Malformed(first + start, f"The front matter's {excerpt(name)} is not valid YAML: {own}")
        settings |= own if isinstance(own, dict) else {name: " ".join([rest, *block[start + 1 : end]]).strip()}
    return settings


def _parsed(block: list[str], first: int) -> object:
    """The data, or else what is wrong with the YAML."""
    from inforce.validation.yaml_json import YAML_ERRORS, cause_of, yaml_loader

    try:
        return yaml_loader("\n".join(block).replace("\t", "  ")).get_single_data()
    except YAML_ERRORS as error:
        if type(error) is ValueError:  # It is past a limit.
            raise Malformed(first, f"The front matter cannot be read: {error}") from None
        return cause_of(error)
