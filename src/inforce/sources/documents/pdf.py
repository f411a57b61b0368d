"""Converts a PDF to Markdown by joining the lines from `pdf_layout` into headings, paragraphs, lists and tables."""

import io
import logging
import re
import zlib
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise

import pdfplumber
from pdfminer.pdfdocument import PDFEncryptionError

from inforce.sources.documents.converted import (
    BULLETS,
    DRAFT_WARNING,
    PAGE_BREAK,
    Converted,
    NotReadable,
    add_front_matter,
    escape_markdown,
    render_table,
    says_draft,
)
from inforce.sources.documents.pdf_layout import TextLine, TextStyle, extract_lines, find_running_lines, watermark_of

_MAX_PAGES, _MAX_STREAM_BYTES = 2000, 256 * 2**20
_HEADING_WORDS = 24
_BULLET = re.compile(rf"[{BULLETS}]\s*|[-–—*o]\s+")
_NUMBER = re.compile(r"(?:\d{1,3}[.)]|\(?[a-z]\)|\((?:\d{1,2}|[ivx]{1,4})\)|[a-z]\.)\s")
_CLAUSE = re.compile(r"\d{1,2}(?:\.\d{1,2})+\.?\s")
_UNKNOWN_GLYPH = re.compile(r"\(cid:\d+\)|[\0\ufffd]")  # A glyph for which the font names no character.
_SENTENCE_END = re.compile(r"(?:[:?!;]|(?<!\.[A-Za-z])\.)[\"”’)]*$")
_CONTENTS_LINE = re.compile(r"(?:\. ?){5,}\s*(?:\d+|[ivx]+)$")

# pdfminer logs each oddity of a file, and without a handler Python would print them all.
logging.getLogger("pdfminer").addHandler(logging.NullHandler())


def from_pdf(data: bytes) -> Converted:
    _refuse_bombs(data)
    lines: list[TextLine] = []
    scans, watermarks = [], []
    try:
        with pdfplumber.open(io.BytesIO(data)) as pdf:
            if len(pdf.pages) > _MAX_PAGES:
                raise NotReadable(f"it has more than the limit of {_MAX_PAGES:,} pages; split it")
            for page in pdf.pages:
                page_lines = extract_lines(page)
                is_picture = any(
                    2 * image["width"] * image["height"] > page.width * page.height for image in page.images
                )
                if (page.images and not page_lines) or (is_picture and len(page_lines) <= 2):
                    scans.append(page.page_number)
                else:
                    lines += page_lines
                watermarks.append(watermark_of(page))
                page.close()
    except Exception as error:
        if any(isinstance(cause, PDFEncryptionError) for cause in (error, *error.args)):
            raise NotReadable("it is encrypted; save a copy without its password") from None
        raise
    if scans and not lines:
        raise NotReadable("it is a scan, with no text; run it through OCR")
    unknown = sum(len(glyph) for line in lines for glyph in _UNKNOWN_GLYPH.findall(line.text))
    if 2 * unknown > sum(len(line.text) for line in lines):
        raise NotReadable("its fonts do not say which letters they show; run it through OCR")
    for line in lines:
        line.text = " ".join(_UNKNOWN_GLYPH.sub(" ", line.text).split())
    running = find_running_lines(lines)
    is_draft = any(map(says_draft, [*watermarks, *(line.text for line in running)]))
    body = [line for line in lines if line.text and line not in running and not _CONTENTS_LINE.search(line.text)]
    warnings = [DRAFT_WARNING] * is_draft
    if scans:
        more = f" and {len(scans) - 1:,} more" if scans[1:] else ""
        warnings.append(f"a scan without text, on page {scans[0]}{more}, was not read; run it through OCR")
    text = "\n".join(_PdfRenderer(body).markdown()) if body else ""
    return Converted(add_front_matter(text, ["status: draft"] * is_draft), tuple(warnings), has_pages=True)


def _refuse_bombs(data: bytes) -> None:
    """Refuses a PDF with a compressed stream over the limit, because pdfminer unpacks streams of any size."""
    for start in re.finditer(rb"(?<!end)stream\r?\n", data):
        unpacker, size = zlib.decompressobj(), 0
        try:
            for offset in range(start.end(), len(data), 2**14):
                size += len(unpacker.decompress(data[offset : offset + 2**14]))
                if size > _MAX_STREAM_BYTES:
                    raise NotReadable("a part of it unpacks to more than the limit of 256 MB")
                if unpacker.eof:
                    break
        except zlib.error:
            continue


class _PdfRenderer:
    """A renderer of a PDF's lines as Markdown, guided by the document's usual style, line spacing and words."""

    def __init__(self, lines: Sequence[TextLine]) -> None:
        self.lines = lines
        styles: Counter[TextStyle] = Counter()
        for line in lines:
            styles[line.style] += 1 if line.rows else len(line.text)
        self.body = styles.most_common(1)[0][0]
        wrapped = (pair for pair in pairwise(lines) if pair[0].page == pair[1].page and pair[1].text[:1].islower())
        steps = Counter(round((b.top - a.top) / a.style.size, 1) for a, b in wrapped if b.top > a.top and a.style.size)
        self.leading = min(steps.most_common(1)[0][0], 2.4) if steps else 1.3
        self.words = {word.lower() for line in lines for word in re.findall(r"\w+", line.text)}

    def markdown(self) -> Iterator[str]:
        blocks = list(self._blocks())
        headings = {index: block[0].style for index, block in enumerate(blocks[:-1]) if self._is_heading(block)}
        ranked = sorted({(style.size, style.bold, not style.italic) for style in headings.values()}, reverse=True)
        page, indents = 1, list[float]()
        for index, block in enumerate(blocks):
            first, words, page_breaks = block[0], self._join_lines(block), PAGE_BREAK * (block[0].page - page)
            page, was_listed = first.page, bool(indents)
            marker = None if index in headings or first.rows else _BULLET.match(words) or _NUMBER.match(words)
            indents = [*(x for x in indents if x < first.left - 4), first.left] if marker else []
            if not (marker and was_listed):
                yield ""
            if first.rows:
                yield page_breaks + "\n".join(render_table(_merge_table_rows(block)))
            elif style := headings.get(index):
                level = min(6, 1 + ranked.index((style.size, style.bold, not style.italic)))
                yield f"{page_breaks}{'#' * level} {words}"
            elif marker:
                rest = words[marker.end() :] if marker.re is _BULLET else words
                bullet = "" if words[0].isdigit() else "- "
                yield f"{page_breaks}{'    ' * (len(indents) - 1)}{bullet}{rest}"
            elif all(map(self._is_code, block)):
                yield page_breaks + "\n".join(["```", *(line.text for line in block), "```"])
            else:
                yield page_breaks + escape_markdown(words)

    def _blocks(self) -> Iterator[list[TextLine]]:
        block = [self.lines[0]]
        for line in self.lines[1:]:
            if not self._continues(block, line):
                yield block
                block = []
            block.append(line)
        yield block

    def _continues(self, block: list[TextLine], line: TextLine) -> bool:
        """Whether the line belongs to the paragraph, list item or table that `block` holds so far."""
        before = block[-1]
        turns = line.page != before.page or line.top < before.top
        is_near = not turns and line.top - before.top <= (self.leading + 0.25) * before.style.size
        if before.rows or line.rows:
            return turns and bool(before.rows and line.rows) and len(before.rows[0]) == len(line.rows[0])
        if abs(line.style.size - before.style.size) > 0.6 or re.match(rf"[{BULLETS}]", line.text):
            return False
        if all(map(self._is_code, (block[0], before, line))):
            return not turns
        # A line ends early only if its paragraph does, or if the next word is too long for it.
        ends = bool(_SENTENCE_END.search(before.text[-10:]))
        slack = before.style.size * (1 if ends else 4)  # A quotation is narrower than its page.
        is_full = before.right + line.first_width + slack > before.margin
        if _BULLET.match(line.text) or _NUMBER.match(line.text) or _CLAUSE.match(line.text):
            in_list = _BULLET.match(block[0].text) or _NUMBER.match(block[0].text)
            goes_on = is_full and not ends and not (in_list and line.left <= block[0].left + 2)
            return goes_on and (is_near or (turns and line.text[0] == "("))
        if line.text[0].islower() and not ends and (turns or is_near):
            return True
        if self._stands_out(before.style) != self._stands_out(line.style) and not (is_full and is_near):
            return False
        return (is_full and not ends) if turns else is_near and (is_full or before.style.size > self.body.size + 1)

    def _is_code(self, line: TextLine) -> bool:
        return line.style.mono and line.is_uniform and not self.body.mono

    def _stands_out(self, style: TextStyle) -> bool:
        body = self.body
        is_marked = style.bold > body.bold or (style.font != body.font and style.colour != body.colour)
        return not style.mono > body.mono and (style.size > body.size + 0.9 or (is_marked and style.size >= body.size))

    def _is_heading(self, block: list[TextLine]) -> bool:
        words, style = self._join_lines(block), block[0].style
        if block[0].rows or len(words.split()) > _HEADING_WORDS or _BULLET.match(words):
            return False
        is_larger = style.size > self.body.size + 0.9
        if not re.search(r"[^\W\d]{2}", words) or (not is_larger and re.search(r"[.:,;!]$|^[\w ]{1,20}: ", words)):
            return False
        in_capitals = words.isupper() and len(block) == 1 and len(words.split()) <= 8
        return in_capitals or all(self._stands_out(line.style) and (is_larger or line.is_uniform) for line in block)

    def _join_lines(self, block: list[TextLine]) -> str:
        text = block[0].text
        for line in block[1:]:
            if broken := re.search(r"(\w+)[-\xad]$", text[-40:]):
                is_one_word = text[-1] == "\xad" or (broken[1] + re.split(r"\W", line.text)[0]).lower() in self.words
                text = (text[:-1] if is_one_word else text) + line.text
            else:
                text = f"{text} {line.text}"
        return text


def _merge_table_rows(parts: list[TextLine]) -> list[list[str]]:
    """Joins the parts of a table that spans pages, dropping repeats of the header."""
    header, *rows = (row for part in parts for row in part.rows)
    return [[_UNKNOWN_GLYPH.sub("", cell) for cell in row] for row in (header, *(row for row in rows if row != header))]
