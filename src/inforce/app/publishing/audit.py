"""`audit`: whether what was published is what the ledger would publish now."""

import os
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from inforce.app.files import real
from inforce.app.publishing.block import split
from inforce.app.publishing.comparing import Comparer, discrepancy
from inforce.app.publishing.disk import draft_of, locked
from inforce.app.publishing.folder import own_files
from inforce.app.publishing.scanning import published_text, text_of
from inforce.app.publishing.strays import strays_beside, strays_in, unreadable
from inforce.app.publishing.targets import place_named, policy_targets
from inforce.app.session import Session
from inforce.core.errors import InvalidArgument
from inforce.core.imprint import BLOCK, Imprint, is_sealed, stamp_in
from inforce.core.publication import AuditReport, Discrepancy
from inforce.core.publication import DiscrepancyKind as Kind
from inforce.present.published.files import CONTENTS, MANIFEST, NAMES, manifest_of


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
