"""The marked block in a user's own file."""

import os
import re
from itertools import accumulate
from pathlib import Path
from typing import NamedTuple

from inforce.app.files import real
from inforce.app.publishing.disk import draft_of
from inforce.app.publishing.scanning import encoding_of
from inforce.app.publishing.targets import Plan, taking_over
from inforce.app.session import Session
from inforce.core.errors import InvalidArgument
from inforce.core.imprint import BLOCK, BLOCK_END, BLOCK_START, is_sealed, stamp_in
from inforce.intake.text import lines_of
from inforce.sources.markdown.lines import block_markers

_NEWLINE = re.compile(r"\r\n?|\n")
_BEYOND_ASCII = re.compile(r"&#([1-9]\d{2,5}|10\d{5});")
_LEGACY_BYTE = re.compile("[\udc80-\udcff]")


class Host(NamedTuple):
    """`block` has the line ends and characters that it was stamped with, and is None if the file has none."""

    before: str
    block: str | None
    after: str


def split(path: Path, text: str) -> Host:
    lines = list(lines_of(text))
    starts = [0, *accumulate(map(len, lines))]
    markers = block_markers([line.rstrip("\r\n").removeprefix("\ufeff") for line in lines])
    if not markers:
        return Host(text, None, "")
    if [opens for _, opens in markers] != [True, False] or "-->" not in lines[markers[1][0]]:
        raise InvalidArgument(
            f"{path} has broken or doubled markers (line {', '.join(str(at + 1) for at, _ in markers[:10])}). Leave "
            f"one `{BLOCK_START} -->` and, after it, one `{BLOCK_END} -->`; or remove the whole block."
        )
    start, end = text.index(BLOCK_START, starts[markers[0][0]]), text.index("-->", starts[markers[1][0]]) + 3
    block = _NEWLINE.sub("\n", text[start:end])
    block = _BEYOND_ASCII.sub(lambda found: chr(int(found[1])) if int(found[1]) > 127 else found[0], block)
    return Host(text[:start], block, text[end:])


def block_plan(session: Session, path: Path, block: str, take_over: bool) -> Plan:
    if os.path.lexists(file := real(path)) and not file.is_file():
        raise InvalidArgument(f"{path} is a folder or a device; --into takes a text file, such as AGENTS.md.")
    data = file.read_bytes() if file.exists() else b""
    encoding = encoding_of(data)
    lossless = "surrogateescape" if encoding == "utf-8" else "surrogatepass"
    try:
        text = data.decode(encoding, lossless)
    except UnicodeError:
        text = "\0"
    if "\0" in text:
        raise InvalidArgument(f"{path} is not a text file; name one, such as AGENTS.md.")
    if (stamp := stamp_in(text[:400])) and stamp.name != BLOCK:
        raise InvalidArgument(f"{path} is itself published; --into takes a file of your own.")
    plan, host = Plan(), split(path, text)
    if host.block and (stamp := stamp_in(host.block)):
        plan.warnings += taking_over(session, path, stamp.imprint, take_over)
    if host.block and not is_sealed(host.block) and (stamp or "".join(host.block.split("\n")[1:-1]).strip()):
        plan.warnings.append(f"The block in {path} had been edited by hand; the edit is gone.")
    if (new := _with_block(path, host, block).encode(encoding, lossless)) != data:
        plan.contents[file] = new
    plan.spare = [draft for draft in [draft_of(file)] if os.path.lexists(draft)]
    return plan


def _with_block(path: Path, host: Host, block: str) -> str:
    own = host.before + host.after
    newline = found[0] if (found := _NEWLINE.search(own)) else "\n"
    if _LEGACY_BYTE.search(own):  # Markdown's entities are right in whichever encoding the file has.
        block = block.encode("ascii", "xmlcharrefreplace").decode()
    block = block.replace("\n", newline)
    if host.block is not None:
        return host.before + block + host.after
    gap = "" if own in ("", "\ufeff") else newline if own.endswith(newline) else newline * 2
    if split(path, text := own + gap + block + newline).block is None:
        raise InvalidArgument(f"{path} ends within a code fence, where the block would be a quotation; close it.")
    return text
