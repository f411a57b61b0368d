"""Where to publish, and what is about to be done there.

The marked block in a user's own file.

What publishing does to a folder. A file is its own only by what the file says, never by the manifest alone.

Taking turns in a folder, and replacing several of its files so that none is ever torn.
"""

import os
import re
import sys
import time
from collections.abc import Iterable, Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass, field
from itertools import accumulate
from pathlib import Path
from typing import NamedTuple

from inforce.core.errors import InvalidArgument, PolicyError, StorageError
from inforce.core.policy import ReleaseTargets
from inforce.core.publication_stamp import BLOCK, BLOCK_END, BLOCK_START, Imprint, is_sealed, stamp_in
from inforce.features.publish.parse import encoding_of, has_notice, names_listed, text_of
from inforce.features.publish.render import NAMES
from inforce.features.publish.versions import STRANGERS, stranger
from inforce.ledger.copies import CopyKind
from inforce.service.files import drafting, in_words, opened_folder, path_named, real, replace_durably
from inforce.service.session import Session
from inforce.sources.markdown.parse import block_markers
from inforce.validation.text_files import lines_of

_PATIENCE_SECONDS = 120

_NEWLINE = re.compile(r"\r\n?|\n")
_BEYOND_ASCII = re.compile(r"&#([1-9]\d{2,5}|10\d{5});")
_LEGACY_BYTE = re.compile("[\udc80-\udcff]")


class Target(NamedTuple):
    kind: CopyKind
    path: Path


@dataclass
class Plan:
    """`contents` are in the order of writing. `spare` files go first: drafts that were left, and outdated files."""

    contents: dict[Path, bytes] = field(default_factory=dict)
    spare: list[Path] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)


def place_named(given: object) -> Path:
    try:
        return path_named(given)
    except InvalidArgument:
        raise InvalidArgument("A publication needs the path of a folder, or of a file such as AGENTS.md.") from None


def release_settings(session: Session) -> ReleaseTargets:
    with session.ledger.reading() as view:
        return session.ledger.rules(view).policy.release


def policy_targets(session: Session) -> list[Target]:
    settings = release_settings(session)
    if not (settings.publish or settings.into):
        raise PolicyError(
            'The policy names nothing to publish to. Under [release], set publish = ["FOLDER"] or '
            'into = ["AGENTS.md"]; `publish` and `audit` also take a path.'
        )
    named = {CopyKind.PUBLICATION: settings.publish, CopyKind.BLOCK: settings.into}
    return [Target(kind, session.home / place_named(name)) for kind, names in named.items() for name in names]


def taking_over(session: Session, path: Path, imprint: Imprint, allowed: bool) -> list[str]:
    """Refuses, or warns, where the stamp is not from this ledger. The file may be the last trace of those changes."""
    if (kind := stranger(session, imprint)) is None:
        return []
    if not allowed:
        raise InvalidArgument(
            f"{path} {STRANGERS[kind]}. Nothing was written. Publish elsewhere or, if this memory is the right one, "
            "replace it with `inforce publish --take-over` (take_over=True)."
        )
    return [f"{path} {STRANGERS[kind]}; it was replaced."]


@contextmanager
def locked(folders: Iterable[Path], shared: bool = False) -> Iterator[None]:
    """The lock is on the folder itself, so it leaves no file and ends with the process."""
    with ExitStack() as held:
        for folder in sorted(set(map(real, folders))):
            with suppress(OSError):  # Some systems cannot lock a folder, and one that is missing is reported later.
                _lock(held.enter_context(opened_folder(folder)), folder, shared)
        yield


def _lock(descriptor: int, folder: Path, shared: bool) -> None:
    if sys.platform != "win32":
        import fcntl

        deadline = time.monotonic() + _PATIENCE_SECONDS
        while time.monotonic() < deadline:
            with suppress(BlockingIOError):
                fcntl.flock(descriptor, (fcntl.LOCK_SH if shared else fcntl.LOCK_EX) | fcntl.LOCK_NB)
                return
            time.sleep(0.02)
        raise StorageError(f"Another process is holding {folder}; try again when that one has finished.")


def draft_of(path: Path) -> Path:
    """Its name is fixed, so that the next run knows what a killed one left."""
    return path.with_name(f".{path.name}.inforce-draft")


@contextmanager
def drafted(contents: Mapping[Path, bytes]) -> Iterator[None]:
    """Writes all the drafts before any takes its place, so that a full disk changes nothing."""
    try:
        for path, data in contents.items():
            with in_words(path, "written"):
                draft_of(path).unlink(missing_ok=True)
                with drafting(draft_of(path), path) as file:
                    file.write(data)
        yield
    finally:
        for path in contents:
            with suppress(OSError):
                draft_of(path).unlink()


def put_in_place(path: Path) -> None:
    with in_words(path, "written"):
        replace_durably(draft_of(path), path)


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


def own_files(folder: Path) -> dict[str, bytes]:
    return {name: (folder / name).read_bytes() for name in NAMES if (folder / name).is_file()}


def folder_plan(session: Session, folder: Path, texts: Mapping[str, str], take_over: bool) -> Plan:
    if os.path.lexists(folder) and not folder.is_dir():
        raise InvalidArgument(f"{folder} is not a folder. Name a folder, or keep a block in a file with --into.")
    plan, present = Plan(), own_files(folder)
    old = {name: text_of(data) for name, data in present.items()}
    stamps = {name: stamp for name, text in old.items() if (stamp := stamp_in(text)) and stamp.name == name}
    for name in NAMES:
        path, text = folder / name, old.get(name)
        unstamped = stamps and text is not None and not stamp_in(text) and (not text or has_notice(text))
        if path.is_symlink() or (path.exists() and not (name in stamps or unstamped)):
            raise InvalidArgument(
                f"{path} is in the way, and has no stamp to show that `publish` wrote it. Nothing was written. "
                "Move or delete it, or name another folder."
            )
        if text is not None and not is_sealed(text):
            plan.warnings.append(f"{path} had been edited by hand; the edit is gone. Change the memory instead.")
    for imprint in dict.fromkeys(stamp.imprint for stamp in stamps.values()):
        plan.warnings += taking_over(session, folder, imprint, take_over)
    plan.contents = {folder / name: text.encode() for name, text in texts.items() if present.get(name) != text.encode()}
    plan.spare = [draft for name in NAMES if os.path.lexists(draft := draft_of(folder / name))]
    listed = (folder / name for name in names_listed(old.get(NAMES[-1], "")) if name not in NAMES)
    plan.spare += [path for path in listed if _is_outdated(session, path)]
    return plan


def _is_outdated(session: Session, path: Path) -> bool:
    """Whether it is just as this memory published it under that name, which another release of inforce used."""
    if path.is_symlink() or not path.is_file():
        return False
    stamp = stamp_in(text := text_of(path.read_bytes()))
    return bool(stamp and stamp.name == path.name and is_sealed(text) and not stranger(session, stamp.imprint))
