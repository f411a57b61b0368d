"""Converts a Word file to Markdown, by way of HTML."""

import io
import re
import zipfile

import mammoth

from inforce.sources.documents.converted import DRAFT_WARNING, Converted, NotReadable, add_front_matter, says_draft
from inforce.sources.documents.html import from_html
from inforce.sources.office_zip import OLE_SIGNATURE, TooLarge, check_unpacked_size, is_encrypted

_MAX_XML_BYTES = 32 * 2**20  # It is held as a tree, at many times its size.
_TRACKED = re.compile(rb"<w:(?:ins|del|moveTo) [^>]*[^/]>")
_DOUBLY_STRUCK = re.compile(rb'(?:<w:strike [^<>]*/>)?<w:dstrike(?: w:val="(?:1|true|on)")? ?/>')
_STYLES = "\n".join(
    [
        "p[style-name='Title'] => h1:fresh",
        *(f"p[style-name='Heading {level}'] => h{level + 1}:fresh" for level in range(1, 6)),
        *(f"p.Heading{level} => h{level + 1}:fresh" for level in range(1, 6)),
        *(f"p[style-name='{name}'] => ul > li:fresh" for name in ("List Bullet", "List Bullet 2", "List Bullet 3")),
        *(f"p[style-name='{name}'] => ol > li:fresh" for name in ("List Number", "List Number 2", "List Number 3")),
        "p[style-name^='toc'] => !",
        "p[style-name='Source Code'] => pre:separator('\\n')",
        "r[style-name='Verbatim Char'] => code",
    ]
)


def from_word(data: bytes) -> Converted:
    if data.startswith(OLE_SIGNATURE):
        raise NotReadable(
            "it is encrypted; save a copy without its password"
            if is_encrypted(data)
            else "it is in Word's old .doc format; save it as .docx"
        )
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        try:
            check_unpacked_size(archive, len(data))
        except TooLarge:
            raise NotReadable("it unpacks to far more than its size, as a zip bomb does") from None
        parts = [part for part in archive.infolist() if part.filename.endswith(".xml")]
        if sum(part.file_size for part in parts) > _MAX_XML_BYTES:
            raise NotReadable("its text unpacks to more than the limit of 32 MB; split it")
        is_tracked = any(_TRACKED.search(archive.read(part)) for part in parts if "document" in part.filename)
        is_draft = any(_says_draft(archive.read(part)) for part in parts if "/header" in part.filename)
        data = _replace_double_strikes(archive) or data
    result = mammoth.convert_to_html(
        io.BytesIO(data), style_map=_STYLES, convert_image=lambda image: [], include_embedded_style_map=False
    )
    # A tracked change is somebody's suggestion, and the text shows it as if it were accepted.
    fields = ["certainty: contested"] * is_tracked + ["status: draft"] * is_draft
    warnings = ["it has tracked changes, so it is read with them and counts as contested"] * is_tracked
    warnings += [DRAFT_WARNING] * is_draft
    return Converted(add_front_matter(from_html(result.value), fields), tuple(warnings))


def _says_draft(header: bytes) -> bool:
    return any(says_draft(words.decode(errors="replace")) for words in re.findall(rb'(?:>|string=")([^<>"]+)', header))


def _replace_double_strikes(archive: zipfile.ZipFile) -> bytes | None:
    """Returns a copy of the file with double strikethrough made single, or None if the file has none.

    Mammoth would read doubly struck text as ordinary text.
    """
    if not any(b"<w:dstrike" in archive.read(name) for name in archive.namelist() if name.endswith(".xml")):
        return None
    with zipfile.ZipFile(copy := io.BytesIO(), "w") as changed:
        for name in dict.fromkeys(name for name in archive.namelist() if name.endswith((".xml", ".rels"))):
            changed.writestr(name, _DOUBLY_STRUCK.sub(b"<w:strike/>", archive.read(name)))
    return copy.getvalue()
