"""A Markdown file as lines that know what they are part of. A wrapped paragraph is one line."""

import re
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from enum import Enum, auto
from functools import cache
from typing import TYPE_CHECKING

from msgspec import Struct

from inforce.core import imprint
from inforce.sources.superscripts import spelled_out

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
    marked = [at for at, text in enumerate(raw) if text.startswith((imprint.BLOCK_START, imprint.BLOCK_END))]
    tokens = _parser().parse("\n".join(raw)) if marked else []
    quoted = {at for token in tokens if token.type == "fence" and token.map for at in range(*token.map)}
    return [(at, raw[at].startswith(imprint.BLOCK_START)) for at in marked if at not in quoted]


def _unpublished(raw: Sequence[str], first: int) -> Iterator[str]:
    markers = dict(block_markers(raw))
    last_end = max((at for at, opens in markers.items() if not opens), default=-1)
    inside = False
    for at, text in enumerate(raw):
        if markers.get(at) and at > last_end and imprint.stamp_in(text):
            raise Malformed(first + at, f"The published block has lost its `{imprint.BLOCK_END} -->`; put it back.")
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
