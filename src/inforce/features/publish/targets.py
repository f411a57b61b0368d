"""The folders and files that are published to: planning what to write there, locking them, and replacing their files.

A target is a folder, or a marked block in a user's own file. A file counts as published only if it has a stamp or
notice; being listed in the manifest is not enough. Each file is written as a draft and then renamed, so no file is ever
half written.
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
from inforce.core.publication_stamp import (
    BLOCK,
    BLOCK_END,
    BLOCK_START,
    PublicationStamp,
    has_valid_checksum,
    parse_stamp,
)
from inforce.features.publish.ledger_state import MISMATCH_MESSAGES, stamp_mismatch
from inforce.features.publish.parse import (
    decode_text,
    encoding_of,
    has_notice,
    manifest_file_names,
    read_published_text,
)
from inforce.features.publish.render import FILE_NAMES
from inforce.ledger.written_copies import CopyKind, memory_id
from inforce.service.files import (
    open_folder,
    open_replacement,
    parse_path,
    real_path,
    replace_durably,
    translate_os_errors,
)
from inforce.service.session import Session
from inforce.sources.markdown.parse_lines import block_markers
from inforce.validation.text_files import lines_of

_PATIENCE_SECONDS = 120

_NEWLINE = re.compile(r"\r\n?|\n")
_BEYOND_ASCII = re.compile(r"&#([1-9]\d{2,5}|10\d{5});")
_LEGACY_BYTE = re.compile("[\udc80-\udcff]")


class PublishTarget(NamedTuple):
    """A folder to publish to, or a file to publish a block into."""

    kind: CopyKind
    path: Path


@dataclass
class WritePlan:
    """The changes that publishing will make to one target.

    `contents` are in the order of writing. `spare` lists leftover drafts and outdated files, which are removed first.
    """

    contents: dict[Path, bytes] = field(default_factory=dict)
    spare: list[Path] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)


def parse_target_path(location: object) -> Path:
    try:
        return parse_path(location)
    except InvalidArgument:
        raise InvalidArgument("A publication needs the path of a folder, or of a file such as AGENTS.md.") from None


def release_settings(session: Session) -> ReleaseTargets:
    with session.ledger.reading() as view:
        return session.ledger.active_policy(view).policy.release


def policy_targets(session: Session) -> list[PublishTarget]:
    settings = release_settings(session)
    if not (settings.publish or settings.into):
        raise PolicyError(
            'The policy names nothing to publish to. Under [release], set publish = ["FOLDER"] or '
            'into = ["AGENTS.md"]; `publish` and `audit` also take a path.'
        )
    named = {CopyKind.PUBLICATION: settings.publish, CopyKind.BLOCK: settings.into}
    return [
        PublishTarget(kind, session.home / parse_target_path(name)) for kind, names in named.items() for name in names
    ]


def check_take_over(session: Session, path: Path, stamp: PublicationStamp, allowed: bool) -> list[str]:
    """Refuses to overwrite a file whose stamp is not from this ledger or, if that is `allowed`, returns a warning.

    The file may be the last trace of changes that this ledger lacks.
    """
    if (kind := stamp_mismatch(session, stamp)) is None:
        return []
    if not allowed:
        raise InvalidArgument(
            f"{path} {MISMATCH_MESSAGES[kind]}. Nothing was written. Publish elsewhere or, if this memory is the "
            "right one, replace it with `inforce publish --take-over` (take_over=True)."
        )
    return [f"{path} {MISMATCH_MESSAGES[kind]}; it was replaced."]


@contextmanager
def lock_folders(folders: Iterable[Path], shared: bool = False) -> Iterator[None]:
    """Locks the folders. The lock is on the folder itself, so it leaves no file and ends with the process."""
    with ExitStack() as held:
        for folder in sorted(set(map(real_path, folders))):
            with suppress(OSError):  # Some systems cannot lock a folder, and one that is missing is reported later.
                _lock(held.enter_context(open_folder(folder)), folder, shared)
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


def draft_path(path: Path) -> Path:
    """Returns the path of a file's draft. The name is fixed, so that the next run finds a killed run's drafts."""
    return path.with_name(f".{path.name}.inforce-draft")


@contextmanager
def write_drafts(contents: Mapping[Path, bytes]) -> Iterator[None]:
    """Writes all the drafts before any takes its place, so that a full disk changes nothing."""
    try:
        for path, data in contents.items():
            with translate_os_errors(path, "written"):
                draft_path(path).unlink(missing_ok=True)
                with open_replacement(draft_path(path), path) as file:
                    file.write(data)
        yield
    finally:
        for path in contents:
            with suppress(OSError):
                draft_path(path).unlink()


def put_in_place(path: Path) -> None:
    """Replaces a file with its draft."""
    with translate_os_errors(path, "written"):
        replace_durably(draft_path(path), path)


class HostFile(NamedTuple):
    """A user's file, split around its published block.

    `block` is None if the file has no block. Its line ends and character entities are converted back, so that its
    checksum can be verified.
    """

    before: str
    block: str | None
    after: str


def split_at_block(path: Path, text: str, memory: str, or_another: bool = True) -> HostFile:
    """Splits a file's text around the block of `memory`, and refuses broken or doubled markers.

    Each memory of a team has its own block. If this one has none, an unstamped block is taken, or with `or_another`
    the first.
    """
    lines = list(lines_of(text))
    starts = [0, *accumulate(map(len, lines))]
    markers = block_markers([line.rstrip("\r\n").removeprefix("\ufeff") for line in lines])
    pairs = [(begin[0], end[0]) for begin, end in zip(markers[::2], markers[1::2], strict=False)]
    owners = [parsed.stamp.memory if (parsed := parse_stamp(lines[begin])) else None for begin, _ in pairs]
    is_whole = [opens for _, opens in markers] == [True, False] * len(pairs)
    is_doubled = owners.count(memory) + owners.count(None) > 1
    if is_doubled or not is_whole or any("-->" not in lines[end] for _, end in pairs):
        raise InvalidArgument(
            f"{path} has broken or doubled markers (line {', '.join(str(index + 1) for index, _ in markers[:10])}). "
            f"Leave one `{BLOCK_START} -->` and, after it, one `{BLOCK_END} -->`; or remove the whole block."
        )
    own = [pair for pair, owner in zip(pairs, owners, strict=True) if owner in (memory, None)]
    if not (chosen := own or (pairs if or_another else [])):
        return HostFile(text, None, "")
    start, end = text.index(BLOCK_START, starts[chosen[0][0]]), text.index("-->", starts[chosen[0][1]]) + 3
    block = _NEWLINE.sub("\n", text[start:end])
    block = _BEYOND_ASCII.sub(lambda match: chr(int(match[1])) if int(match[1]) > 127 else match[0], block)
    return HostFile(text[:start], block, text[end:])


def plan_block(session: Session, path: Path, block: str, take_over: bool) -> WritePlan:
    """Plans putting the block into a user's file, keeping the file's encoding and line ends."""
    if os.path.lexists(file := real_path(path)) and not file.is_file():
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
    if (parsed := parse_stamp(text[:400])) and parsed.name != BLOCK:
        raise InvalidArgument(f"{path} is itself published; --into takes a file of your own.")
    with session.ledger.reading() as view:
        memory = memory_id(view)
    plan, host = WritePlan(), split_at_block(path, text, memory, or_another=take_over)
    if host.block and (parsed := parse_stamp(host.block)):
        plan.warnings += check_take_over(session, path, parsed.stamp, take_over)
    if host.block and not has_valid_checksum(host.block) and (parsed or "".join(host.block.split("\n")[1:-1]).strip()):
        plan.warnings.append(f"The block in {path} had been edited by hand; the edit is gone.")
    if (new := _with_block(path, host, block, memory).encode(encoding, lossless)) != data:
        plan.contents[file] = new
    plan.spare = [draft for draft in [draft_path(file)] if os.path.lexists(draft)]
    return plan


def _with_block(path: Path, host: HostFile, block: str, memory: str) -> str:
    user_text = host.before + host.after
    newline = match[0] if (match := _NEWLINE.search(user_text)) else "\n"
    if _LEGACY_BYTE.search(user_text):  # Markdown's entities are right in whichever encoding the file has.
        block = block.encode("ascii", "xmlcharrefreplace").decode()
    block = block.replace("\n", newline)
    if host.block is not None:
        return host.before + block + host.after
    gap = "" if user_text in ("", "\ufeff") else newline if user_text.endswith(newline) else newline * 2
    if split_at_block(path, text := user_text + gap + block + newline, memory, or_another=False).block is None:
        raise InvalidArgument(f"{path} ends within a code fence, where the block would be a quotation; close it.")
    return text


def read_published_files(folder: Path) -> dict[str, bytes]:
    return {name: (folder / name).read_bytes() for name in FILE_NAMES if (folder / name).is_file()}


def published_texts(session: Session, paths: Iterable[Path]) -> Iterator[tuple[str, str]]:
    """Yields the name and text of each file in these folders, and of the block in these files, that can be read."""
    with session.ledger.reading() as view:
        memory = memory_id(view)
    for path in paths:
        with suppress(OSError, InvalidArgument):
            if path.is_dir():
                yield from ((name, decode_text(data)) for name, data in read_published_files(path).items())
            elif path.is_file() and (block := split_at_block(path, read_published_text(path) or "", memory).block):
                yield BLOCK, block


def plan_folder(session: Session, folder: Path, texts: Mapping[str, str], take_over: bool) -> WritePlan:
    """Plans writing these texts to a folder, and refuses if a file that `publish` did not write is in the way."""
    if os.path.lexists(folder) and not folder.is_dir():
        raise InvalidArgument(f"{folder} is not a folder. Name a folder, or keep a block in a file with --into.")
    plan, present = WritePlan(), read_published_files(folder)
    old = {name: decode_text(data) for name, data in present.items()}
    parsed_stamps = {
        name: parsed for name, text in old.items() if (parsed := parse_stamp(text)) and parsed.name == name
    }
    for name in FILE_NAMES:
        path, text = folder / name, old.get(name)
        unstamped = parsed_stamps and text is not None and not parse_stamp(text) and (not text or has_notice(text))
        if path.is_symlink() or (path.exists() and not (name in parsed_stamps or unstamped)):
            raise InvalidArgument(
                f"{path} is in the way, and has no stamp to show that `publish` wrote it. Nothing was written. "
                "Move or delete it, or name another folder."
            )
        if texts and text is not None and not has_valid_checksum(text):
            plan.warnings.append(f"{path} had been edited by hand; the edit is gone. Change the memory instead.")
    for stamp in dict.fromkeys(parsed.stamp for parsed in parsed_stamps.values()):
        plan.warnings += check_take_over(session, folder, stamp, take_over)
    plan.contents = {
        folder / name: data for name, text in texts.items() if present.get(name) != (data := text.encode())
    }
    plan.spare = [draft for name in FILE_NAMES if os.path.lexists(draft := draft_path(folder / name))]
    listed = (folder / name for name in manifest_file_names(old.get(FILE_NAMES[-1], "")) if name not in FILE_NAMES)
    plan.spare += [path for path in listed if _is_outdated(session, path)]
    return plan


def _is_outdated(session: Session, path: Path) -> bool:
    """Returns whether the file is an unedited publication of this memory, under a name that is no longer used."""
    if path.is_symlink() or not path.is_file():
        return False
    parsed = parse_stamp(text := decode_text(path.read_bytes()))
    return bool(
        parsed and parsed.name == path.name and has_valid_checksum(text) and not stamp_mismatch(session, parsed.stamp)
    )
