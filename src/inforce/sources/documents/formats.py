"""Which files are documents, and the converter of each. A library is imported when a file needs it."""

import re
from pathlib import Path, PurePosixPath

from inforce.core.limits import excerpt
from inforce.intake.text import decoded
from inforce.sources.documents.converted import Converted, NotReadable

MARKDOWN = (".md", ".markdown", ".mdx", ".mdc")
HTML = (".html", ".htm", ".xhtml")
BINARY = (".docx", ".docm", ".pdf")
DOCUMENTS = (".txt", ".rst", *HTML, *BINARY)
LARGEST_TEXT, LARGEST_BINARY = 8 * 2**20, 64 * 2**20


def is_markdown(name: str) -> bool:
    return name.lower().endswith(MARKDOWN)


def is_document(name: str) -> bool:
    """Whether it is read after a conversion to Markdown."""
    return name.lower().endswith(DOCUMENTS)


def is_plain_text(name: str) -> bool:
    """Whether its Markdown has the lines of the file."""
    return is_markdown(name) or name.lower().endswith(".txt")


def too_large(name: str, size: int) -> str | None:
    most = LARGEST_BINARY if name.lower().endswith(BINARY) else LARGEST_TEXT
    return f"it is larger than the limit of {most // 2**20} MB; split it" if size > most else None


def converted(name: str, data: bytes, encoding: str | None = None) -> Converted:
    """Raises `NotReadable`, whatever is wrong with the file."""
    if not data:
        raise NotReadable("it is empty")
    try:
        document = _converted(PurePosixPath(name).suffix.lower(), data, encoding)
    except NotReadable:
        raise
    except ModuleNotFoundError as error:
        raise NotReadable(
            f"reading it needs the package {error.name}; in the clone of inforce, run: pip install '.[documents]'",
            may_pass=True,
        ) from None
    except Exception as error:  # noqa: BLE001 - given a damaged file, the libraries raise errors of every kind.
        cause = excerpt(str(error) or type(error).__name__, 120)
        raise NotReadable(f"it is damaged, or not what its name says ({cause})") from None
    if not re.search(r"\w", document.text):
        raise NotReadable("it holds no text")
    if len(document.text) > LARGEST_TEXT:
        raise NotReadable("its text is larger than the limit of 8 MB; split it")
    return document


def text_in(path: Path, data: bytes) -> str | None:
    """The words of a document in which a quote may be looked for, if it can be read."""
    try:
        return converted(path.name, data).text if is_document(path.name) else None
    except NotReadable:
        return None


def _converted(suffix: str, data: bytes, encoding: str | None) -> Converted:
    if suffix == ".pdf":
        from inforce.sources.documents.pdf import from_pdf

        return from_pdf(data)
    if suffix in BINARY:
        from inforce.sources.documents.word import from_word

        return from_word(data)
    if (text := decoded(data, encoding)) is None or "\0" in text.text:
        known = encoding or "any known encoding"
        raise NotReadable(f"it is not text in {known}; save it again, or give its encoding (--encoding)")
    markdown = _as_markdown(suffix, re.sub(r"\r\n?", "\n", text.text))
    return Converted(markdown, (text.warning,) if text.warning else ())


def _as_markdown(suffix: str, lines: str) -> str:
    if suffix in HTML:
        from inforce.sources.documents.html import from_html

        return from_html(lines)
    if suffix == ".rst":
        from inforce.sources.documents.rst import from_rst

        return from_rst(lines)
    from inforce.sources.documents.plain import from_plain_text

    return from_plain_text(lines)
