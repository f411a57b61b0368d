"""`audit`: checks whether the published files match what the ledger would publish now.

An audit reports why each file differs and in which rows, and finds outdated copies beside the publication.
`files_holding` finds the published files that still show a record, for `erase`.
"""

import os
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import datetime
from functools import cache, cached_property
from pathlib import Path

from inforce.core.errors import InvalidArgument
from inforce.core.input_limits import excerpt
from inforce.core.publication_stamp import BLOCK, PublicationStamp, has_valid_checksum, parse_stamp
from inforce.features.publish.ledger_state import MISMATCH_MESSAGES, erased_after, render_at, stamp_mismatch
from inforce.features.publish.outlines import reusable_runs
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
    INDEX,
    MANIFEST,
    add_stamp,
    render_files,
    render_manifest,
)
from inforce.features.publish.results import AuditReport, Discrepancy, DiscrepancyKind
from inforce.features.publish.targets import (
    draft_path,
    lock_folders,
    parse_target_path,
    policy_targets,
    published_texts,
    read_published_files,
    split_at_block,
)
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

    def __init__(self, session: Session, paths: Sequence[Path], has_folder: bool) -> None:
        self.session = session
        self._reusable = reusable_runs(session, published_texts(session, paths))
        self.fresh = render_at(session, CONTENT_FILES if has_folder else [BLOCK], self._reusable)
        self._renderings = [self.fresh]
        self._current: dict[tuple[str, str], bool] = {}

    def body(self, name: str) -> str:
        """Returns the body that would be published now."""
        return self._body_at(name, self.fresh.stamp.position, self.fresh.now)

    def is_current(self, name: str, text: str) -> bool:
        """Returns whether the text has the body that would be published now, whatever its stamp's position."""
        if (name, text) not in self._current:
            parsed, body = parse_stamp(text), self.body(name)
            self._current[name, text] = parsed is not None and text == add_stamp(name, body, parsed.stamp)
        return self._current[name, text]

    @cached_property
    def files(self) -> dict[str, str]:
        """The texts of a folder that would be published now."""
        return render_files({name: self.body(name) for name in CONTENT_FILES}, self.fresh.stamp)

    def foreign(self, path: Path, stamp: PublicationStamp) -> Discrepancy | None:
        """Returns a discrepancy if the stamp is from another memory, or from changes that this memory lacks."""
        kind = stamp_mismatch(self.session, stamp)
        return build_discrepancy(kind, path, f"It {MISMATCH_MESSAGES[kind]}.") if kind else None

    def differences(self, path: Path, name: str, text: str) -> Iterator[Discrepancy]:
        """Yields the ways in which a published text is wrong: foreign, edited, expired or behind.

        Three renderings are compared. `then` is the stamp's position at the stamp's time, `aged` is that position at
        the present time, and `now` is the latest position. The text is edited if it differs from `then`, expired if
        `then` differs from `aged`, and behind if `aged` differs from `now`.
        """
        parsed, now = parse_stamp(text), self.body(name)
        if parsed and (foreign := self.foreign(path, parsed.stamp)):
            yield foreign
            return
        if self.is_current(name, text):
            return
        if parsed is None or parsed.name != name:
            rows = parse_rows(text) ^ self.rows(name, now)
            yield build_discrepancy(DiscrepancyKind.EDITED, path, "Its stamp was removed or changed.", rows)
            return
        position = parsed.stamp.position
        then = self._body_at(name, position, parsed.stamp.since)
        behind = f"It is from position {position}, and the ledger is at {self.fresh.stamp.position}."
        if text != add_stamp(name, then, parsed.stamp):
            if has_valid_checksum(text) and erased_after(self.session, position):  # It cannot be rendered again.
                rows = parse_rows(text) ^ self.rows(name, now)
                yield build_discrepancy(DiscrepancyKind.BEHIND, path, f"{behind} A record has been erased.", rows)
                return
            cause = "edited, or written by another release of inforce" if has_valid_checksum(text) else "edited by hand"
            yield build_discrepancy(
                DiscrepancyKind.EDITED, path, f"It was {cause}.", parse_rows(text) ^ self.rows(name, then)
            )
        if then == now:
            return
        aged = self._body_at(name, position, self.fresh.now)
        for kind, problem, before, after in (
            (DiscrepancyKind.EXPIRED, "A date has passed since it was published.", then, aged),
            (DiscrepancyKind.BEHIND, behind, aged, now),
        ):
            if before != after:
                yield build_discrepancy(kind, path, problem, self._differing_rows(name, before, after))

    def rows(self, name: str, body: str) -> set[ParsedRow]:
        return parse_rows(add_stamp(name, body, self.fresh.stamp))

    def _differing_rows(self, name: str, first: str, second: str) -> set[ParsedRow]:
        """Each row of a body is a line, so only the lines that differ are parsed. The index needs its headers."""
        if name != INDEX:
            lines, others = set(first.split("\n")), set(second.split("\n"))
            first, second = "\n".join(lines - others), "\n".join(others - lines)
        return self.rows(name, first) ^ self.rows(name, second)

    def _body_at(self, name: str, position: int, moment: datetime) -> str:
        for rendering in self._renderings:
            since = rendering.stamp.since if rendering is self.fresh else rendering.now
            if rendering.stamp.position == position and since <= moment < rendering.until and name in rendering.bodies:
                return rendering.bodies[name]
        names = [BLOCK] if name == BLOCK else CONTENT_FILES
        self._renderings.append(render_at(self.session, names, self._reusable, position, moment))
        return self._renderings[-1].bodies[name]


def _unreadable(path: Path, error: OSError) -> Discrepancy:
    return build_discrepancy(DiscrepancyKind.UNREADABLE, path, f"It cannot be read: {error.strerror}.")


def find_older_copies(
    comparer: LedgerComparer, folder: Path, audited: Collection[Path], current: Mapping[str, str]
) -> list[Discrepancy]:
    """Finds older or altered copies of a publication, anywhere within its folder.

    `current` holds the texts of the published files that are up to date. A copy of one of those is not reported.
    """
    right = cache(lambda: [without_stamp(text) for text in (*current.values(), *comparer.files.values())])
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
        if (parsed := parse_stamp(text)) and (foreign := comparer.foreign(path, parsed.stamp)):
            discrepancies.append(foreign)
        elif parsed and parsed.name == BLOCK:
            discrepancies += _older_block(comparer, path, text)
        elif without_stamp(text) not in right():
            shown, fresh = parse_rows(text), comparer.files
            likely = [fresh[parsed.name]] if parsed and parsed.name in fresh else fresh.values()
            nearest = min(map(parse_rows, likely), key=lambda rows: (-len(rows & shown), len(rows ^ shown)))
            if is_published(text) or shown - nearest:  # A table alone may be an excerpt, which leaves rows out.
                origin = f"from position {parsed.stamp.position}" if parsed else "without its stamp"
                problem = f"It is an older or altered copy, {origin}; delete it."
                discrepancies.append(build_discrepancy(DiscrepancyKind.OLDER_COPY, path, problem, shown ^ nearest))
    return discrepancies


def find_older_blocks(comparer: LedgerComparer, file: Path, audited: Collection[Path]) -> list[Discrepancy]:
    """Finds this memory's outdated blocks in the other files of the folder that holds `file`.

    That folder is usually a whole project, so its subfolders are not searched.
    """
    discrepancies = []
    for path in walk_files(file.parent, False, lambda *_: None):
        with suppress(OSError):
            text = "" if real_path(path) in audited else read_published_text(path) or ""
            parsed = parse_stamp(text)
            if parsed and parsed.name == BLOCK and parsed.stamp.memory == comparer.fresh.stamp.memory:
                discrepancies += _older_block(comparer, path, text)
    return discrepancies


def _older_block(comparer: LedgerComparer, path: Path, text: str) -> list[Discrepancy]:
    with suppress(InvalidArgument):
        text = split_at_block(path, text, comparer.fresh.stamp.memory).block or text
    if comparer.is_current(BLOCK, text):
        return []
    rows = parse_rows(text) ^ comparer.rows(BLOCK, comparer.body(BLOCK))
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
        comparer = LedgerComparer(session, paths, bool(folders))
        auditor = _Auditor(comparer, {*audited, *(draft_path(file) for file in audited if file.name)})
        discrepancies = []
        for path in paths:
            try:
                discrepancies += [*(auditor.folder(path) if path in folders else auditor.file(path))]
            except OSError as error:
                discrepancies.append(_unreadable(Path(error.filename or path), error))
    position = auditor.comparer.fresh.stamp.position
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
    """One run of `audit`. `audited` are the files that are checked directly, and so do not count as copies."""

    comparer: LedgerComparer
    audited: set[Path]
    positions: dict[Path, int] = field(default_factory=dict)  # The position that each target is stamped with.

    def folder(self, folder: Path) -> Iterator[Discrepancy]:
        texts = {name: decode_text(data) for name, data in read_published_files(folder).items()}
        stamps = {name: parsed.stamp for name, text in texts.items() if (parsed := parse_stamp(text))}
        current = {name: texts[name] for name in CONTENT_FILES if self.comparer.is_current(name, texts.get(name, ""))}
        yield from _leftover_drafts(*(folder / name for name in FILE_NAMES))
        if not stamps:
            yield build_discrepancy(DiscrepancyKind.MISSING, folder, "Nothing is published in this folder.")
        else:
            self.positions[folder] = min(stamp.position for stamp in stamps.values())
            yield from self._contents(folder, texts, stamps)
            current |= {MANIFEST: texts[MANIFEST]} if MANIFEST in texts and len(current) == len(CONTENT_FILES) else {}
        yield from find_older_copies(self.comparer, folder, self.audited, current)

    def _contents(
        self, folder: Path, texts: dict[str, str], stamps: Mapping[str, PublicationStamp]
    ) -> Iterator[Discrepancy]:
        discrepancies = []
        for name in FILE_NAMES:
            if name not in texts:
                discrepancies.append(
                    build_discrepancy(DiscrepancyKind.PARTIAL, folder / name, "It is missing from the publication.")
                )
            elif name != MANIFEST:
                discrepancies += self.comparer.differences(folder / name, name, texts[name])
        yield from discrepancies
        listed = stamps.get(MANIFEST)
        mixed = {name: stamp for name, stamp in stamps.items() if listed and stamp != listed}
        for name, stamp in mixed.items():
            problem = f"It is from position {stamp.position}, and from another run of `publish` than the manifest."
            yield build_discrepancy(DiscrepancyKind.PARTIAL, folder / name, problem)
        if listed and (foreign := self.comparer.foreign(folder / MANIFEST, listed)):
            yield foreign
        elif MANIFEST in texts:
            kinds = {discrepancy.kind for discrepancy in discrepancies}
            intact = not mixed and kinds <= {DiscrepancyKind.BEHIND, DiscrepancyKind.EXPIRED}
            if not (listed and has_valid_checksum(texts[MANIFEST])) or (
                intact and texts[MANIFEST] != render_manifest(texts, listed)
            ):
                yield build_discrepancy(DiscrepancyKind.EDITED, folder / MANIFEST, "It was edited by hand.")

    def file(self, path: Path) -> Iterator[Discrepancy]:
        if not path.is_file():
            yield build_discrepancy(DiscrepancyKind.MISSING, path, "There is no such file or folder.")
            return
        yield from _leftover_drafts(real_path(path))
        text = read_published_text(path) or ""
        if (parsed := parse_stamp(text[:400])) and parsed.name in CONTENT_FILES:
            yield from self.comparer.differences(path, parsed.name, text)
            return
        try:
            host = split_at_block(path, text, self.comparer.fresh.stamp.memory)
        except InvalidArgument as error:
            yield build_discrepancy(DiscrepancyKind.EDITED, path, str(error))
            return
        if host.block is None:
            problem = "It has no published block. Name the folder of a publication."
            yield build_discrepancy(DiscrepancyKind.MISSING, path, problem)
            return
        if parsed := parse_stamp(host.block):
            self.positions[path] = parsed.stamp.position
        yield from self.comparer.differences(path, BLOCK, host.block)
        yield from find_older_blocks(self.comparer, path, self.audited)


def _leftover_drafts(*paths: Path) -> Iterator[Discrepancy]:
    for draft in filter(os.path.lexists, map(draft_path, paths)):
        yield build_discrepancy(DiscrepancyKind.PARTIAL, draft, "It was left by a `publish` that did not finish.")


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
