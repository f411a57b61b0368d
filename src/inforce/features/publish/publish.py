"""`publish`: check every target, then write each."""

import os
from collections.abc import Sequence
from pathlib import Path

from inforce.core.errors import InvalidArgument
from inforce.core.publication_stamp import BLOCK, BLOCK_END, BLOCK_START
from inforce.features.publish.render import NAMES, files_of, stamped
from inforce.features.publish.results import Publication
from inforce.features.publish.targets import (
    Plan,
    Target,
    block_plan,
    drafted,
    folder_plan,
    locked,
    place_named,
    policy_targets,
    put_in_place,
)
from inforce.features.publish.versions import Printing, printing
from inforce.ledger.copies import CopyKind
from inforce.service.copies import note_copy
from inforce.service.files import in_words, make_folder, real
from inforce.service.session import Session


def publish(session: Session, path: object, into: object, take_over: bool = False) -> tuple[Publication, ...]:
    given = {CopyKind.PUBLICATION: path, CopyKind.BLOCK: into}
    targets = [Target(kind, place_named(name)) for kind, name in given.items() if name is not None]
    return publish_to(session, targets or policy_targets(session), take_over)


def publish_to(session: Session, given: Sequence[Target], take_over: bool = False) -> tuple[Publication, ...]:
    targets = _distinct(given)
    folders = [real(path) if kind is CopyKind.PUBLICATION else real(path).parent for kind, path in targets]
    # So that a refusal does not leave even a new folder. One that is not there yet has nothing in the way, and no lock.
    present = [one for one in targets if one.kind is CopyKind.BLOCK or os.path.lexists(one.path)]
    with locked(folders, shared=True):
        for target in present:
            _plan(session, target, None, take_over)
    for folder in folders:
        make_folder(folder)
    # The ledger is read under the lock, so whoever writes last has read last.
    with locked(folders):
        fresh = printing(session)
        plans = [_plan(session, target, fresh, take_over) for target in targets]
        for spare in (path for plan in plans for path in plan.spare):
            with in_words(spare, "removed"):
                spare.unlink(missing_ok=True)
        with drafted({path: data for plan in plans for path, data in plan.contents.items()}):
            return tuple(
                _carry_out(session, target, plan, fresh.imprint.position)
                for target, plan in zip(targets, plans, strict=True)
            )


def _distinct(given: Sequence[Target]) -> list[Target]:
    targets = {(target.kind, real(target.path)): target for target in given}
    folders = [path for kind, path in targets if kind is CopyKind.PUBLICATION]
    taken: set[Path] = {path for one in folders for path in (one, *one.parents, *(one / name for name in NAMES))}
    if clash := next((path for kind, path in targets if kind is CopyKind.BLOCK and path in taken), None):
        raise InvalidArgument(f"{clash} belongs to the published folder; --into takes a file of your own.")
    return list(targets.values())


def _plan(session: Session, target: Target, fresh: Printing | None, take_over: bool) -> Plan:
    with in_words(target.path, "read"):
        if target.kind is CopyKind.PUBLICATION:
            return folder_plan(session, target.path, files_of(fresh.bodies, fresh.imprint) if fresh else {}, take_over)
        block = stamped(BLOCK, fresh.bodies[BLOCK], fresh.imprint) if fresh else f"{BLOCK_START} -->\n{BLOCK_END} -->"
        return block_plan(session, target.path, block, take_over)


def _carry_out(session: Session, target: Target, plan: Plan, position: int) -> Publication:
    for path in plan.contents:  # The manifest is the last, after a power cut too.
        put_in_place(path)
    warnings = (*dict.fromkeys(plan.warnings), *note_copy(session, target.kind, target.path, position))
    written, removed = (tuple(path.name for path in paths) for paths in (plan.contents, plan.spare))
    return Publication(str(target.path), position, written, removed, warnings)
