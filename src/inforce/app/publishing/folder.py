"""What publishing does to a folder. A file is its own only by what the file says, never by the manifest alone."""

import os
from collections.abc import Mapping
from pathlib import Path

from inforce.app.publishing.disk import draft_of
from inforce.app.publishing.editions import stranger
from inforce.app.publishing.scanning import text_of
from inforce.app.publishing.targets import Plan, taking_over
from inforce.app.session import Session
from inforce.core.errors import InvalidArgument
from inforce.core.imprint import is_sealed, stamp_in
from inforce.present.published.files import NAMES
from inforce.present.published.reading import has_notice, names_listed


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
