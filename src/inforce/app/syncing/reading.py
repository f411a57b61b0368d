"""Reading as little of a source as gives the result that reading all of it would."""

import posixpath
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from functools import cache
from pathlib import PurePosixPath

from inforce.app.syncing.manifest import FileState, Manifest, add_ties, token
from inforce.app.syncing.source import Source
from inforce.core.masks import salted
from inforce.core.pairing import Item, Thread
from inforce.core.policy import Policy
from inforce.core.value import digest, encode
from inforce.intake.records import Intake
from inforce.ledger import mirrors
from inforce.ledger.view import View
from inforce.sources.documents.formats import is_markdown
from inforce.sources.markdown.folder import Folder, is_index
from inforce.sources.walking import digest_of

_READING = 5  # Raise it whenever the same files come to be read otherwise, or the manifest changes.


@dataclass
class Survey:
    """A source beside its last sync. `changed` holds the tokens of the files that are not as that one left them.

    `settings` is a digest of all but the files that the result depends on.
    """

    source: Source
    policy: Policy
    settings: str = ""
    listing: bytes = b""
    digests: dict[PurePosixPath, bytes] = field(default_factory=dict)
    names: dict[PurePosixPath, bytes] = field(default_factory=dict)
    manifest: Manifest | None = None
    changed: set[bytes] = field(default_factory=set)
    is_at_rest: bool = False

    @classmethod
    def of(cls, view: View, source: Source, policy: Policy, *manner: object) -> "Survey":
        if (shelf := source.shelf) is None:
            return cls(source, policy)
        digests = {path: digest_of(content) for path, content in shelf.files.items()}
        index = [(path, digests[path]) for path in digests if is_index(path)]
        how = (str(source.path), source.layout, source.defaults, index, encode(policy), _release(), manner)
        listing = token(sorted(map(str, (*shelf.skipped, *shelf.unreadable))))
        survey = cls(source, policy, digest(ascii(how)), listing, digests, {path: token(path) for path in digests})
        if stored := mirrors.manifest(view, source.name, survey.settings):
            survey.manifest = manifest = Manifest.decoded(stored)
            records = mirrors.changed_since(view, manifest.position)
            survey.changed = manifest.changed({survey.names[path]: one for path, one in digests.items()}, records)
            survey.is_at_rest = not (survey.changed or records) and listing == manifest.listing
        return survey

    def read(self, intake: Intake, readings: dict[str, Folder]) -> Folder:
        """`readings` keeps the last result, which spares a rehearsed sync a second parse."""
        if self.source.shelf is None:
            return self.source.read(self.policy)
        if (manifest := self.manifest) is None:
            return self._read(self.digests, readings)
        wanted = manifest.closure(self.changed | {name for path, name in self.names.items() if is_index(path)})
        while True:
            read = self._read({path for path, name in self.names.items() if name in wanted}, readings)
            for path, item in self.source.placed_items(read, intake)[0]:
                add_ties(read.files[path], item)
            if wanted == (wanted := manifest.closure(wanted, read.files.values())):
                return read

    def _read(self, paths: Collection[PurePosixPath], readings: dict[str, Folder]) -> Folder:
        key = digest(
            ascii((self.settings, [(self.names[path], self.digests[path]) for path in sorted(paths, key=str)]))
        )
        read = readings.get(key) or self.source.read(self.policy, paths)
        readings.clear()
        readings[key] = read
        return read

    def unread(self, read: Folder) -> dict[bytes, FileState]:
        """The files that are as the last sync left them, and that nothing which was read bears on."""
        known = self.manifest.files if self.manifest else {}
        return {name: known[name] for path, name in self.names.items() if path not in read.files}


def closed_summaries(threads: Sequence[Thread], items: Sequence[Item]) -> dict[str, str]:
    """By their marks, the folders of summaries that a person ended or erased, and that no item is the same as."""
    marks = {item.mirror.mark for item in items}
    return {
        thread.mirror.mark: posixpath.dirname(thread.mirror.file)
        for thread in threads
        if (head := thread.head).source_type == "summary" and thread.present and thread.mirror.mark not in marks
        if head.gone or head.retirement or (head.rejection and thread.mirror.status != "rejected")
    }


def files_with(closed: dict[str, str], survey: Survey, intake: Intake, salt: bytes) -> set[PurePosixPath]:
    """Those that still have such a summary. Read as documents, they would bring it back."""
    source, folders = survey.source, set(closed.values())
    near = {path for path in survey.digests if folders and posixpath.dirname(source.file_at(path)) in folders}
    if not (near := {path for path in near if is_markdown(path.name)}):
        return set()
    items, _ = source.placed_items(source.read(survey.policy, near, summaries=near), intake)
    return {path for path, item in items if item.mirror.mark in closed or salted(item.mirror.mark, salt) in closed}


@cache
def _release() -> str:
    """Another release may read the same files otherwise."""
    from importlib.metadata import version

    return f"{version('inforce')} {_READING}"
