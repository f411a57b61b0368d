"""`audit`: checks whether what was published is what the ledger would publish now.

It says why each file differs and in which rows, and finds copies of an earlier publication beside the present one.
`files_holding` finds the published files that still show a record, for `erase`.
"""

import os
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path

from inforce.core.errors import InvalidArgument
from inforce.core.limits import excerpt
from inforce.core.publication_stamp import BLOCK, PublicationStamp, has_valid_checksum, parse_stamp
from inforce.features.publish.parse import (
    ParsedRow,
    decode_text,
    is_published,
    parse_rows,
    read_published_text,
    walk_files,
    without_stamp,
)
from inforce.features.publish.render import (
    CONTENT_FILES,
    FILE_NAMES,
    MANIFEST,
    add_stamp,
    render_files,
    render_manifest,
)
from inforce.features.publish.results import AuditReport, Discrepancy, DiscrepancyKind
from inforce.features.publish.results import DiscrepancyKind as Kind
from inforce.features.publish.targets import (
    draft_path,
    lock_folders,
    parse_target_path,
    policy_targets,
    read_published_files,
    split_at_block,
)
from inforce.features.publish.versions import MISMATCH_MESSAGES, Rendering, erased_after, render_at, stamp_mismatch
from inforce.service.files import real_path
from inforce.service.session import Session

_MAX_NAMED = 10


def build_discrepancy(kind: DiscrepancyKind, path: Path, problem: str, rows: Collection[ParsedRow] = ()) -> Discrepancy:
    """Builds a discrepancy whose message goes on to name the keys and records of the rows that differ."""
    keys = sorted({row.key for row in rows if row.key is not None})
    ids = sorted({row.ids[0] for row in rows if row.key is None})
    names = [*(excerpt(key, 512) for key in keys), *(f"the record {excerpt(id, 256)}" for id in ids)]
    more = f" and {len(names) - _MAX_NAMED:,} more" if len(names) > _MAX_NAMED else ""
    message = f"{problem} It differs in {', '.join(names[:_MAX_NAMED])}{more}." if names else problem
    return Discrepancy(kind, str(path), message, tuple(keys))


class LedgerComparer:
    """Compares published texts with what the ledger would publish, now or at the position in their stamp."""

    def __init__(self, session: Session) -> None:
        self.session = session
        self.fresh = render_at(session)
        self._earlier: dict[tuple[int, datetime], Rendering] = {}

    def is_current(self, name: str, text: str) -> bool:
        """Returns whether the text says what would be published now, whatever position it is stamped with."""
        stamp = parse_stamp(text)
        return stamp is not None and text == add_stamp(name, self.fresh.bodies[name], stamp.stamp)

    def foreign(self, path: Path, imprint: PublicationStamp) -> Discrepancy | None:
        """Returns a discrepancy if the stamp is from another memory, or from changes that this one lacks."""
        kind = stamp_mismatch(self.session, imprint)
        return build_discrepancy(kind, path, f"It {MISMATCH_MESSAGES[kind]}.") if kind else None

    def differences(self, path: Path, name: str, text: str) -> Iterator[Discrepancy]:
        """Yields the ways in which a published text is wrong: foreign, edited, expired or behind.

        An edit shows against what the stamp stands for, and a passed date against that position as it reads now.
        """
        stamp, now = parse_stamp(text), self.fresh.bodies[name]
        if stamp and (foreign := self.foreign(path, stamp.stamp)):
            yield foreign
            return
        if self.is_current(name, text):
            return
        rows = parse_rows(text) ^ self.rows(name, now)
        if stamp is None or stamp.name != name:
            yield build_discrepancy(DiscrepancyKind.EDITED, path, "Its stamp was removed or changed.", rows)
            return
        position = stamp.stamp.position
        then = self._at(position, stamp.stamp.since).bodies[name]
        behind = f"It is from position {position}, and the ledger is at {self.fresh.imprint.position}."
        if text != add_stamp(name, then, stamp.stamp):
            if has_valid_checksum(text) and erased_after(self.session, position):  # The past can no longer be printed.
                yield build_discrepancy(DiscrepancyKind.BEHIND, path, f"{behind} A record has been erased.", rows)
                return
            cause = "edited, or written by another release of inforce" if has_valid_checksum(text) else "edited by hand"
            yield build_discrepancy(
                DiscrepancyKind.EDITED, path, f"It was {cause}.", parse_rows(text) ^ self.rows(name, then)
            )
        if then == now:
            return
        aged = self._at(position, self.fresh.now).bodies[name]
        for kind, problem, before, after in (
            (DiscrepancyKind.EXPIRED, "A date has passed since it was published.", then, aged),
            (DiscrepancyKind.BEHIND, behind, aged, now),
        ):
            if before != after:
                yield build_discrepancy(kind, path, problem, self.rows(name, before) ^ self.rows(name, after))

    def rows(self, name: str, body: str) -> set[ParsedRow]:
        return parse_rows(add_stamp(name, body, self.fresh.imprint))

    def _at(self, position: int, moment: datetime) -> Rendering:
        fresh = self.fresh
        if position == fresh.imprint.position and fresh.imprint.since <= moment <= fresh.now:
            return fresh
        if (position, moment) not in self._earlier:
            self._earlier[position, moment] = render_at(self.session, position, moment)
        return self._earlier[position, moment]


def _unreadable(path: Path, error: OSError) -> Discrepancy:
    return build_discrepancy(DiscrepancyKind.UNREADABLE, path, f"It cannot be read: {error.strerror}.")


def find_older_copies(
    comparer: LedgerComparer, folder: Path, audited: Collection[Path], current: Mapping[str, str]
) -> list[Discrepancy]:
    """Finds older or altered copies of a publication, anywhere within its folder.

    `current` holds the folder's own files that are right, so that a copy of one is right too.
    """
    fresh = render_files(comparer.fresh.bodies, comparer.fresh.imprint)
    right = [without_stamp(text) for text in (*current.values(), *fresh.values())]
    discrepancies: list[Discrepancy] = []
    paths = walk_files(folder, True, lambda path, error: discrepancies.append(_unreadable(path, error)))
    for path in paths:
        try:
            text = None if real_path(path) in audited else read_published_text(path)
        except OSError as error:
            discrepancies.append(_unreadable(path, error))
            continue
        if text is None:
            continue
        if (stamp := parse_stamp(text)) and (foreign := comparer.foreign(path, stamp.stamp)):
            discrepancies.append(foreign)
        elif stamp and stamp.name == BLOCK:
            discrepancies += _older_block(comparer, path, text)
        elif without_stamp(text) not in right:
            shown = parse_rows(text)
            likely = [fresh[stamp.name]] if stamp and stamp.name in fresh else fresh.values()
            nearest = min(map(parse_rows, likely), key=lambda rows: (-len(rows & shown), len(rows ^ shown)))
            if is_published(text) or shown - nearest:  # A table alone may be an excerpt, which leaves rows out.
                origin = f"from position {stamp.stamp.position}" if stamp else "without its stamp"
                problem = f"It is an older or altered copy, {origin}; delete it."
                discrepancies.append(build_discrepancy(DiscrepancyKind.OLDER_COPY, path, problem, shown ^ nearest))
    return discrepancies


def find_older_blocks(comparer: LedgerComparer, file: Path, audited: Collection[Path]) -> list[Discrepancy]:
    """Finds this memory's older blocks in the files beside a user's file.

    That folder is a whole project, so its subfolders are not searched.
    """
    discrepancies = []
    for path in walk_files(file.parent, False, lambda *_: None):
        with suppress(OSError):
            text = "" if real_path(path) in audited else read_published_text(path) or ""
            stamp = parse_stamp(text)
            if stamp and stamp.name == BLOCK and stamp.stamp.memory == comparer.fresh.imprint.memory:
                discrepancies += _older_block(comparer, path, text)
    return discrepancies


def _older_block(comparer: LedgerComparer, path: Path, text: str) -> list[Discrepancy]:
    with suppress(InvalidArgument):
        text = split_at_block(path, text).block or text
    if comparer.is_current(BLOCK, text):
        return []
    rows = parse_rows(text) ^ comparer.rows(BLOCK, comparer.fresh.bodies[BLOCK])
    problem = "It holds an older or altered block; delete it, or publish into this file too."
    return [build_discrepancy(DiscrepancyKind.OLDER_COPY, path, problem, rows)]


def audit(session: Session, locations: Sequence[object]) -> AuditReport:
    """Audits the named folders and files or, if none are named, the policy's targets."""
    paths = list(
        dict.fromkeys([*map(parse_target_path, locations)] or [target.path for target in policy_targets(session)])
    )
    folders = [path for path in paths if os.path.isdir(path)]  # noqa: PTH112 - unlike Path's, it never raises.
    files = [real_path(path) for path in paths if path not in folders]
    audited = [*files, *(real_path(folder) / name for folder in folders for name in FILE_NAMES)]
    with lock_folders([*folders, *(file.parent for file in files)], shared=True):
        auditor, discrepancies = (
            _Auditor(LedgerComparer(session), {*audited, *(draft_path(file) for file in audited if file.name)}),
            [],
        )
        for path in paths:
            try:
                discrepancies += [*(auditor.folder(path) if path in folders else auditor.file(path))]
            except OSError as error:
                discrepancies.append(_unreadable(Path(error.filename or path), error))
    position = auditor.comparer.fresh.imprint.position
    notes = [
        f"{path} is stamped with position {stamped}; the ledger is at {position}, but nothing in it has changed."
        for path, stamped in auditor.positions.items()
        if stamped < position and not any(Path(discrepancy.path).is_relative_to(path) for discrepancy in discrepancies)
    ]
    return AuditReport(
        not discrepancies, position, tuple(map(str, paths)), tuple(dict.fromkeys(discrepancies)), tuple(notes)
    )


@dataclass
class _Auditor:
    """One run of `audit`. `audited` are the files checked in their own right, which do not count as copies."""

    comparer: LedgerComparer
    audited: set[Path]
    positions: dict[Path, int] = field(default_factory=dict)

    def folder(self, folder: Path) -> Iterator[Discrepancy]:
        texts = {name: decode_text(data) for name, data in read_published_files(folder).items()}
        imprints = {name: stamp.stamp for name, text in texts.items() if (stamp := parse_stamp(text))}
        current = {name: texts[name] for name in CONTENT_FILES if self.comparer.is_current(name, texts.get(name, ""))}
        yield from _leftover_drafts(*(folder / name for name in FILE_NAMES))
        if not imprints:
            yield build_discrepancy(Kind.MISSING, folder, "Nothing is published in this folder.")
        else:
            self.positions[folder] = min(imprint.position for imprint in imprints.values())
            yield from self._contents(folder, texts, imprints)
            current |= {MANIFEST: texts[MANIFEST]} if MANIFEST in texts and len(current) == len(CONTENT_FILES) else {}
        yield from find_older_copies(self.comparer, folder, self.audited, current)

    def _contents(
        self, folder: Path, texts: dict[str, str], imprints: Mapping[str, PublicationStamp]
    ) -> Iterator[Discrepancy]:
        discrepancies = []
        for name in FILE_NAMES:
            if name not in texts:
                discrepancies.append(
                    build_discrepancy(Kind.PARTIAL, folder / name, "It is missing from the publication.")
                )
            elif name != MANIFEST:
                discrepancies += self.comparer.differences(folder / name, name, texts[name])
        yield from discrepancies
        listed = imprints.get(MANIFEST)
        mixed = {name: imprint for name, imprint in imprints.items() if listed and imprint != listed}
        for name, imprint in mixed.items():
            problem = f"It is from position {imprint.position}, and from another run of `publish` than the manifest."
            yield build_discrepancy(Kind.PARTIAL, folder / name, problem)
        if listed and (foreign := self.comparer.foreign(folder / MANIFEST, listed)):
            yield foreign
        elif MANIFEST in texts:
            intact = not mixed and all(discrepancy.kind in (Kind.BEHIND, Kind.EXPIRED) for discrepancy in discrepancies)
            if not (listed and has_valid_checksum(texts[MANIFEST])) or (
                intact and texts[MANIFEST] != render_manifest(texts, listed)
            ):
                yield build_discrepancy(Kind.EDITED, folder / MANIFEST, "It was edited by hand.")

    def file(self, path: Path) -> Iterator[Discrepancy]:
        if not path.is_file():
            yield build_discrepancy(Kind.MISSING, path, "There is no such file or folder.")
            return
        yield from _leftover_drafts(real_path(path))
        text = read_published_text(path) or ""
        if (stamp := parse_stamp(text[:400])) and stamp.name in CONTENT_FILES:
            yield from self.comparer.differences(path, stamp.name, text)
            return
        try:
            host = split_at_block(path, text)
        except InvalidArgument as error:
            yield build_discrepancy(Kind.EDITED, path, str(error))
            return
        if host.block is None:
            yield build_discrepancy(Kind.MISSING, path, "It has no published block. Name the folder of a publication.")
            return
        if stamp := parse_stamp(host.block):
            self.positions[path] = stamp.stamp.position
        yield from self.comparer.differences(path, BLOCK, host.block)
        yield from find_older_blocks(self.comparer, path, self.audited)


def _leftover_drafts(*paths: Path) -> Iterator[Discrepancy]:
    for draft in filter(os.path.lexists, map(draft_path, paths)):
        yield build_discrepancy(Kind.PARTIAL, draft, "It was left by a `publish` that did not finish.")


def files_holding(path: Path, id: str) -> list[Path]:
    """Returns the published files that show a record, passing over any that cannot be read.

    `path` is a publication's folder, or a file with a block.
    """
    holding = []
    with suppress(OSError, ValueError):
        paths = walk_files(path, True, lambda *_: None) if path.is_dir() else (path, draft_path(real_path(path)))
        for file in filter(os.path.isfile, paths):
            with suppress(OSError):
                if any(id in row.ids for row in parse_rows(read_published_text(file) or "")):
                    holding.append(file)
    return sorted(holding)
