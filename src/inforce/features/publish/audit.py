"""`audit`: whether what was published is what the ledger would publish now.

One published text beside the ledger: whether it differs, why, and in which rows.

Copies of an earlier publication that stand beside the present one.

Which published files still show a record.
"""

import os
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path

from inforce.core.errors import InvalidArgument
from inforce.core.limits import excerpt
from inforce.core.publication_stamp import BLOCK, Imprint, is_sealed, stamp_in
from inforce.features.publish.parse import (
    Shown,
    files_in,
    is_published,
    published_text,
    rows_in,
    text_of,
    without_stamp,
)
from inforce.features.publish.render import CONTENTS, MANIFEST, NAMES, files_of, manifest_of, stamped
from inforce.features.publish.results import AuditReport, Discrepancy, DiscrepancyKind
from inforce.features.publish.results import DiscrepancyKind as Kind
from inforce.features.publish.targets import draft_of, locked, own_files, place_named, policy_targets, split
from inforce.features.publish.versions import STRANGERS, Printing, erased_after, printing, stranger
from inforce.service.files import real
from inforce.service.session import Session

_NAMED = 10


def discrepancy(kind: DiscrepancyKind, path: Path, what: str, rows: Collection[Shown] = ()) -> Discrepancy:
    keys = sorted({row.key for row in rows if row.key is not None})
    ids = sorted({row.ids[0] for row in rows if row.key is None})
    names = [*(excerpt(key, 512) for key in keys), *(f"the record {excerpt(id, 256)}" for id in ids)]
    more = f" and {len(names) - _NAMED:,} more" if len(names) > _NAMED else ""
    message = f"{what} It differs in {', '.join(names[:_NAMED])}{more}." if names else what
    return Discrepancy(kind, str(path), message, tuple(keys))


class Comparer:
    def __init__(self, session: Session) -> None:
        self.session = session
        self.fresh = printing(session)
        self._earlier: dict[tuple[int, datetime], Printing] = {}

    def is_current(self, name: str, text: str) -> bool:
        """Whether it says what would be published now, whatever position it is stamped with."""
        stamp = stamp_in(text)
        return stamp is not None and text == stamped(name, self.fresh.bodies[name], stamp.imprint)

    def foreign(self, path: Path, imprint: Imprint) -> Discrepancy | None:
        kind = stranger(self.session, imprint)
        return discrepancy(kind, path, f"It {STRANGERS[kind]}.") if kind else None

    def differences(self, path: Path, name: str, text: str) -> Iterator[Discrepancy]:
        """An edit shows against what its stamp stands for, and a date against that position as it reads now."""
        stamp, now = stamp_in(text), self.fresh.bodies[name]
        if stamp and (foreign := self.foreign(path, stamp.imprint)):
            yield foreign
            return
        if self.is_current(name, text):
            return
        rows = rows_in(text) ^ self.rows(name, now)
        if stamp is None or stamp.name != name:
            yield discrepancy(DiscrepancyKind.EDITED, path, "Its stamp was removed or changed.", rows)
            return
        position = stamp.imprint.position
        then = self._at(position, stamp.imprint.since).bodies[name]
        behind = f"It is from position {position}, and the ledger is at {self.fresh.imprint.position}."
        if text != stamped(name, then, stamp.imprint):
            if is_sealed(text) and erased_after(self.session, position):  # The past can no longer be printed.
                yield discrepancy(DiscrepancyKind.BEHIND, path, f"{behind} A record has been erased.", rows)
                return
            cause = "edited, or written by another release of inforce" if is_sealed(text) else "edited by hand"
            yield discrepancy(DiscrepancyKind.EDITED, path, f"It was {cause}.", rows_in(text) ^ self.rows(name, then))
        if then == now:
            return
        aged = self._at(position, self.fresh.now).bodies[name]
        for kind, what, one, other in (
            (DiscrepancyKind.EXPIRED, "A date has passed since it was published.", then, aged),
            (DiscrepancyKind.BEHIND, behind, aged, now),
        ):
            if one != other:
                yield discrepancy(kind, path, what, self.rows(name, one) ^ self.rows(name, other))

    def rows(self, name: str, body: str) -> set[Shown]:
        return rows_in(stamped(name, body, self.fresh.imprint))

    def _at(self, position: int, moment: datetime) -> Printing:
        fresh = self.fresh
        if position == fresh.imprint.position and fresh.imprint.since <= moment <= fresh.now:
            return fresh
        if (position, moment) not in self._earlier:
            self._earlier[position, moment] = printing(self.session, position, moment)
        return self._earlier[position, moment]


def unreadable(path: Path, error: OSError) -> Discrepancy:
    return discrepancy(DiscrepancyKind.UNREADABLE, path, f"It cannot be read: {error.strerror}.")


def strays_in(comparer: Comparer, folder: Path, own: Collection[Path], current: Mapping[str, str]) -> list[Discrepancy]:
    """`current` are the folder's own files that are right, and of which a copy therefore is."""
    fresh = files_of(comparer.fresh.bodies, comparer.fresh.imprint)
    right = [without_stamp(text) for text in (*current.values(), *fresh.values())]
    found: list[Discrepancy] = []
    paths = files_in(folder, True, lambda path, error: found.append(unreadable(path, error)))
    for path in paths:
        try:
            text = None if real(path) in own else published_text(path)
        except OSError as error:
            found.append(unreadable(path, error))
            continue
        if text is None:
            continue
        if (stamp := stamp_in(text)) and (foreign := comparer.foreign(path, stamp.imprint)):
            found.append(foreign)
        elif stamp and stamp.name == BLOCK:
            found += _older_block(comparer, path, text)
        elif without_stamp(text) not in right:
            shown = rows_in(text)
            likely = [fresh[stamp.name]] if stamp and stamp.name in fresh else fresh.values()
            nearest = min(map(rows_in, likely), key=lambda rows: (-len(rows & shown), len(rows ^ shown)))
            if is_published(text) or shown - nearest:  # A table alone may be an excerpt, which leaves rows out.
                origin = f"from position {stamp.imprint.position}" if stamp else "without its stamp"
                what = f"It is an older or altered copy, {origin}; delete it."
                found.append(discrepancy(DiscrepancyKind.OLDER_COPY, path, what, shown ^ nearest))
    return found


def strays_beside(comparer: Comparer, file: Path, own: Collection[Path]) -> list[Discrepancy]:
    """The folder of a user's file is a whole project, so only its own level is searched, for this memory's block."""
    found = []
    for path in files_in(file.parent, False, lambda *_: None):
        with suppress(OSError):
            text = "" if real(path) in own else published_text(path) or ""
            stamp = stamp_in(text)
            if stamp and stamp.name == BLOCK and stamp.imprint.memory == comparer.fresh.imprint.memory:
                found += _older_block(comparer, path, text)
    return found


def _older_block(comparer: Comparer, path: Path, text: str) -> list[Discrepancy]:
    with suppress(InvalidArgument):
        text = split(path, text).block or text
    if comparer.is_current(BLOCK, text):
        return []
    rows = rows_in(text) ^ comparer.rows(BLOCK, comparer.fresh.bodies[BLOCK])
    what = "It holds an older or altered block; delete it, or publish into this file too."
    return [discrepancy(DiscrepancyKind.OLDER_COPY, path, what, rows)]


def audit(session: Session, given: Sequence[object]) -> AuditReport:
    paths = list(dict.fromkeys([*map(place_named, given)] or [target.path for target in policy_targets(session)]))
    folders = [path for path in paths if os.path.isdir(path)]  # noqa: PTH112 - unlike Path's, it never raises.
    files = [real(path) for path in paths if path not in folders]
    own = [*files, *(real(folder) / name for folder in folders for name in NAMES)]
    with locked([*folders, *(file.parent for file in files)], shared=True):
        auditor, found = _Auditor(Comparer(session), {*own, *(draft_of(one) for one in own if one.name)}), []
        for path in paths:
            try:
                found += [*(auditor.folder(path) if path in folders else auditor.file(path))]
            except OSError as error:
                found.append(unreadable(Path(error.filename or path), error))
    position = auditor.comparer.fresh.imprint.position
    notes = [
        f"{path} is stamped with position {stamped}; the ledger is at {position}, but nothing in it has changed."
        for path, stamped in auditor.positions.items()
        if stamped < position and not any(Path(one.path).is_relative_to(path) for one in found)
    ]
    return AuditReport(not found, position, tuple(map(str, paths)), tuple(dict.fromkeys(found)), tuple(notes))


@dataclass
class _Auditor:
    """`own` are the files that are audited in their own right, and so are nobody's copies."""

    comparer: Comparer
    own: set[Path]
    positions: dict[Path, int] = field(default_factory=dict)

    def folder(self, folder: Path) -> Iterator[Discrepancy]:
        texts = {name: text_of(data) for name, data in own_files(folder).items()}
        imprints = {name: stamp.imprint for name, text in texts.items() if (stamp := stamp_in(text))}
        current = {name: texts[name] for name in CONTENTS if self.comparer.is_current(name, texts.get(name, ""))}
        yield from _drafts(*(folder / name for name in NAMES))
        if not imprints:
            yield discrepancy(Kind.MISSING, folder, "Nothing is published in this folder.")
        else:
            self.positions[folder] = min(imprint.position for imprint in imprints.values())
            yield from self._contents(folder, texts, imprints)
            current |= {MANIFEST: texts[MANIFEST]} if MANIFEST in texts and len(current) == len(CONTENTS) else {}
        yield from strays_in(self.comparer, folder, self.own, current)

    def _contents(self, folder: Path, texts: dict[str, str], imprints: Mapping[str, Imprint]) -> Iterator[Discrepancy]:
        found = []
        for name in NAMES:
            if name not in texts:
                found.append(discrepancy(Kind.PARTIAL, folder / name, "It is missing from the publication."))
            elif name != MANIFEST:
                found += self.comparer.differences(folder / name, name, texts[name])
        yield from found
        listed = imprints.get(MANIFEST)
        mixed = {name: imprint for name, imprint in imprints.items() if listed and imprint != listed}
        for name, imprint in mixed.items():
            what = f"It is from position {imprint.position}, and from another run of `publish` than the manifest."
            yield discrepancy(Kind.PARTIAL, folder / name, what)
        if listed and (foreign := self.comparer.foreign(folder / MANIFEST, listed)):
            yield foreign
        elif MANIFEST in texts:
            intact = not mixed and all(one.kind in (Kind.BEHIND, Kind.EXPIRED) for one in found)
            if not (listed and is_sealed(texts[MANIFEST])) or (
                intact and texts[MANIFEST] != manifest_of(texts, listed)
            ):
                yield discrepancy(Kind.EDITED, folder / MANIFEST, "It was edited by hand.")

    def file(self, path: Path) -> Iterator[Discrepancy]:
        if not path.is_file():
            yield discrepancy(Kind.MISSING, path, "There is no such file or folder.")
            return
        yield from _drafts(real(path))
        text = published_text(path) or ""
        if (stamp := stamp_in(text[:400])) and stamp.name in CONTENTS:
            yield from self.comparer.differences(path, stamp.name, text)
            return
        try:
            host = split(path, text)
        except InvalidArgument as error:
            yield discrepancy(Kind.EDITED, path, str(error))
            return
        if host.block is None:
            yield discrepancy(Kind.MISSING, path, "It has no published block. Name the folder of a publication.")
            return
        if stamp := stamp_in(host.block):
            self.positions[path] = stamp.imprint.position
        yield from self.comparer.differences(path, BLOCK, host.block)
        yield from strays_beside(self.comparer, path, self.own)


def _drafts(*paths: Path) -> Iterator[Discrepancy]:
    for draft in filter(os.path.lexists, map(draft_of, paths)):
        yield discrepancy(Kind.PARTIAL, draft, "It was left by a `publish` that did not finish.")


def files_holding(path: Path, id: str) -> list[Path]:
    """`path` is a publication's folder, or a file with a block. What cannot be read is passed over."""
    holding = []
    with suppress(OSError, ValueError):
        found = files_in(path, True, lambda *_: None) if path.is_dir() else (path, draft_of(real(path)))
        for file in filter(os.path.isfile, found):
            with suppress(OSError):
                if any(id in row.ids for row in rows_in(published_text(file) or "")):
                    holding.append(file)
    return sorted(holding)
