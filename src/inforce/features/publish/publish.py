"""`publish`: checks every target, and then writes each."""

import os
from collections.abc import Mapping, Sequence
from pathlib import Path

from inforce.core.errors import InvalidArgument
from inforce.core.publication_stamp import BLOCK, BLOCK_END, BLOCK_START
from inforce.features.publish.ledger_state import render_at
from inforce.features.publish.outlines import reusable_runs, save_outlines
from inforce.features.publish.render import CONTENT_FILES, DATA, FILE_NAMES, add_stamp, render_files
from inforce.features.publish.results import Publication
from inforce.features.publish.targets import (
    PublishTarget,
    WritePlan,
    lock_folders,
    parse_target_path,
    plan_block,
    plan_folder,
    policy_targets,
    published_texts,
    put_in_place,
    write_drafts,
)
from inforce.ledger.written_copies import CopyKind
from inforce.service.files import make_folder, real_path, translate_os_errors
from inforce.service.scratch_copies import register_copy
from inforce.service.session import Session

_NAMES = {CopyKind.PUBLICATION: CONTENT_FILES, CopyKind.BLOCK: (BLOCK,)}


def publish(session: Session, path: object, into: object, take_over: bool = False) -> tuple[Publication, ...]:
    """Publishes to the folder `path` and into the file `into` or, given neither, to the policy's targets."""
    locations = {CopyKind.PUBLICATION: path, CopyKind.BLOCK: into}
    targets = [PublishTarget(kind, parse_target_path(name)) for kind, name in locations.items() if name is not None]
    return publish_to(session, targets or policy_targets(session), take_over)


def publish_to(
    session: Session, requested: Sequence[PublishTarget], take_over: bool = False
) -> tuple[Publication, ...]:
    targets = _distinct_targets(requested)
    folders = [real_path(path) if kind is CopyKind.PUBLICATION else real_path(path).parent for kind, path in targets]
    # Existing targets are checked before any folder is created, so that a refusal leaves nothing behind.
    present = [target for target in targets if target.kind is CopyKind.BLOCK or os.path.lexists(target.path)]
    with lock_folders(folders, shared=True):
        for target in present:
            _plan_target(session, target, {}, f"{BLOCK_START} -->\n{BLOCK_END} -->", take_over)
    for folder in folders:
        make_folder(folder)
    # The ledger is read under the lock, so the last process to write has the latest content.
    with lock_folders(folders):
        names = dict.fromkeys(name for kind, _ in targets for name in _NAMES[kind])
        fresh = render_at(
            session, names, reusable_runs(session, published_texts(session, (path for _, path in targets)))
        )
        texts = render_files(fresh.bodies, fresh.stamp) if DATA in names else {}
        block = add_stamp(BLOCK, fresh.bodies[BLOCK], fresh.stamp) if BLOCK in names else ""
        plans = [_plan_target(session, target, texts, block, take_over) for target in targets]
        for spare in (path for plan in plans for path in plan.spare):
            with translate_os_errors(spare, "removed"):
                spare.unlink(missing_ok=True)
        with write_drafts({path: data for plan in plans for path, data in plan.contents.items()}):
            publications = tuple(
                _carry_out(session, target, plan, fresh.stamp.position)
                for target, plan in zip(targets, plans, strict=True)
            )
        save_outlines(session, fresh.stamp.position, fresh.runs, {**texts, BLOCK: block} if block else texts)
        return publications


def _distinct_targets(requested: Sequence[PublishTarget]) -> list[PublishTarget]:
    """Drops repeated targets, and refuses a block in a file that belongs to a published folder."""
    targets = {(target.kind, real_path(target.path)): target for target in requested}
    folders = [path for kind, path in targets if kind is CopyKind.PUBLICATION]
    taken: set[Path] = {
        path for folder in folders for path in (folder, *folder.parents, *(folder / name for name in FILE_NAMES))
    }
    if clash := next((path for kind, path in targets if kind is CopyKind.BLOCK and path in taken), None):
        raise InvalidArgument(f"{clash} belongs to the published folder; --into takes a file of your own.")
    return list(targets.values())


def _plan_target(
    session: Session, target: PublishTarget, texts: Mapping[str, str], block: str, take_over: bool
) -> WritePlan:
    """Plans writing the `texts` to a folder, or the `block` into a file, and checks that nothing is in the way."""
    with translate_os_errors(target.path, "read"):
        if target.kind is CopyKind.PUBLICATION:
            return plan_folder(session, target.path, texts, take_over)
        return plan_block(session, target.path, block, take_over)


def _carry_out(session: Session, target: PublishTarget, plan: WritePlan, position: int) -> Publication:
    for path in plan.contents:  # One by one and durably, so that even after a power cut the manifest is last.
        put_in_place(path)
    warnings = (*dict.fromkeys(plan.warnings), *register_copy(session, target.kind, target.path, position))
    written, removed = (tuple(path.name for path in paths) for paths in (plan.contents, plan.spare))
    return Publication(str(target.path), position, written, removed, warnings)
