"""Recognises documents by suffix, chooses the converter for each, and converts plain text.

A converter's library is imported only when a file needs it.
"""

import re
from pathlib import Path, PurePosixPath

from inforce.core.input_limits import excerpt
from inforce.extras import how_to_install
from inforce.sources.documents.converted import BULLETS, Converted, NotReadable
from inforce.validation.text_files import decode_text

MARKDOWN_SUFFIXES = (".md", ".markdown", ".mdx", ".mdc", ".cursorrules")
HTML_SUFFIXES = (".html", ".htm", ".xhtml")
BINARY_SUFFIXES = (".docx", ".docm", ".pdf")
DOCUMENT_SUFFIXES = (".txt", ".rst", *HTML_SUFFIXES, *BINARY_SUFFIXES)
MAX_TEXT_BYTES, MAX_BINARY_BYTES = 8 * 2**20, 64 * 2**20

_BULLET = re.compile(rf"^(\s*)[{BULLETS}]\s*")
_ITEM = re.compile(r"\s*(?:[-*+]|\d{1,9}[.)])\s")
_NUMBER = re.compile(r"(?:\d{1,2}(?:\.\d{1,2}){0,3}\.?|[A-Z]\.|[IVX]{1,5}\.)\s+")
_RULE = re.compile(r"([-=~*_])\1{2,}")
_HEADING_WORDS, _QUESTION_WORDS = 10, 16


def is_markdown(name: str) -> bool:
    return name.lower().endswith(MARKDOWN_SUFFIXES)


def is_document(name: str) -> bool:
    """Whether a file must be converted to Markdown before it is read."""
    return name.lower().endswith(DOCUMENT_SUFFIXES)


def is_plain_text(name: str) -> bool:
    """Whether a file is Markdown or `.txt`, so that the parsed line numbers are those of the file."""
    return is_markdown(name) or name.lower().endswith(".txt")


def why_too_large(name: str, size: int) -> str | None:
    limit = MAX_BINARY_BYTES if name.lower().endswith(BINARY_SUFFIXES) else MAX_TEXT_BYTES
    return f"it is larger than the limit of {limit // 2**20} MB; split it" if size > limit else None


def convert_document(name: str, data: bytes, encoding: str | None = None) -> Converted:
    """Converts a document to Markdown. It raises `NotReadable`, whatever is wrong with the file."""
    if not data:
        raise NotReadable("it is empty")
    try:
        document = _convert(PurePosixPath(name).suffix.lower(), data, encoding)
    except NotReadable:
        raise
    except ModuleNotFoundError as error:
        raise NotReadable(
            f"reading it needs the package {error.name}. {how_to_install('documents').removesuffix('.')}",
            is_transient=True,
        ) from None
    except Exception as error:  # noqa: BLE001 - given a damaged file, the libraries raise errors of every kind.
        cause = excerpt(str(error) or type(error).__name__, 120)
        raise NotReadable(f"it is damaged, or not what its name says ({cause})") from None
    if not re.search(r"\w", document.text):
        raise NotReadable("it holds no text")
    if len(document.text) > MAX_TEXT_BYTES:
        raise NotReadable("its text is larger than the limit of 8 MB; split it")
    return document


def extract_text(path: Path, data: bytes) -> str | None:
    """Returns the text of a document, in which a quote may be looked for, or None if it cannot be read."""
    try:
        return convert_document(path.name, data).text if is_document(path.name) else None
    except NotReadable:
        return None


def _convert(suffix: str, data: bytes, encoding: str | None) -> Converted:
    if suffix == ".pdf":
        from inforce.sources.documents.pdf import from_pdf

        return from_pdf(data)
    if suffix in BINARY_SUFFIXES:
        from inforce.sources.documents.word import from_word

        return from_word(data)
    if (text := decode_text(data, encoding)) is None or "\0" in text.text:
        known = encoding or "any known encoding"
        raise NotReadable(f"it is not text in {known}; save it again, or give its encoding (--encoding)")
    markdown = _text_to_markdown(suffix, re.sub(r"\r\n?", "\n", text.text))
    return Converted(markdown, (text.warning,) if text.warning else ())


def _text_to_markdown(suffix: str, lines: str) -> str:
    if suffix in HTML_SUFFIXES:
        from inforce.sources.documents.html import from_html

        return from_html(lines)
    if suffix == ".rst":
        from inforce.sources.documents.rst import from_rst

        return from_rst(lines)
    return from_plain_text(lines)


def from_plain_text(text: str) -> str:
    """Converts plain text to Markdown, line for line.

    A short, isolated line without final punctuation becomes a heading. Indented lines do not become code blocks.
    """
    lines = [_BULLET.sub(r"\1- ", line.rstrip()) for line in text.replace("\f", "").expandtabs(4).split("\n")]
    if any(re.match(r"#{1,6} \w|```", line) for line in lines):
        return "\n".join(lines)  # It is Markdown under another name.
    padded = ["", *(line.strip() for line in lines), "", ""]
    last = max((index for index, line in enumerate(lines) if line), default=0)
    result, in_list, underlined = [], False, False
    for index, line in enumerate(lines):
        before, words, after, later = padded[index : index + 4]
        if _RULE.fullmatch(words):
            result.append("" if underlined else "***")
            underlined = False
            continue
        stands_apart = not before or bool(_RULE.fullmatch(before))
        underlined = bool(words and stands_apart and _RULE.fullmatch(after)) and len(words.split()) <= _HEADING_WORDS
        if underlined:
            level = 1 if not any(result) or after[0] == "=" else 2
        else:
            level = _heading_level(words, after, later, not any(result)) if stands_apart and index < last else 0
        was_listed = in_list
        in_list = not level and bool(_ITEM.match(line) or (in_list and (not words or line[0] == " " or before)))
        result.append(f"{'#' * level} {words}" if level else line if was_listed and in_list else words)
    return "\n".join(result)


def _heading_level(words: str, after: str, later: str, is_first: bool) -> int:
    """Returns the level of the heading that the line is, or 0. `after` and `later` are the next two lines."""
    number = _NUMBER.match(words)
    title = words[number.end() :] if number else words
    limit = _QUESTION_WORDS if title.endswith("?") else _HEADING_WORDS
    if not title[:1].isupper() or len(title.split()) > limit or re.search(r"[.,;:!]$|: |\s{3}|[$€£%]", title):
        return 0
    if after and not (title.isupper() and not after.isupper()):
        return 0
    if number and number[0][0].isdigit() and _ITEM.match(words) and _NUMBER.match(later) and _ITEM.match(later):
        return 0  # It is a step of a list.
    if number:
        return 2 if number[0][0].isalpha() else 2 + len(re.findall(r"\d+", number[0]))
    return 1 if is_first else 2 if title.isupper() else 3
