"""The records of earlier syncs that the files which were read must be held against."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cache

from inforce.app.syncing.reading import Survey
from inforce.core.pairing import Thread, mirror_of, threads_of
from inforce.ledger import mirrors
from inforce.ledger.view import View
from inforce.sources.markdown.folder import Folder
from inforce.sources.walking import A_TABLE


@dataclass
class Counterparts:
    """`threads` are those that the files may take up, and `elsewhere` gives other sources' records by their marks.

    `stranded` are the files that have records and cannot be read.
    """

    threads: list[Thread] = field(default_factory=list)
    elsewhere: dict[str, str] = field(default_factory=dict)
    stranded: set[str] = field(default_factory=set)

    @property
    def marks(self) -> set[str]:
        return {mirror_of(one).mark for thread in self.threads for one in thread.records} | self.elsewhere.keys()


def counterparts_of(view: View, survey: Survey, read: Folder) -> Counterparts:
    source, unread, found = survey.source, survey.unread(read), Counterparts()
    reasons = {path: unread[name].unreadable for path, name in survey.names.items() if name in unread}
    reasons |= {path: str(file.unreadable or "") for path, file in read.files.items()}
    reasons |= source.shelf.unreadable if source.shelf else {}
    unreadable = {source.file_at(path): why for path, why in reasons.items() if why}
    exists, covers = cache(source.still_has), cache(_coverage(view, survey))
    for thread in threads_of(mirrors.entries(view, but={id for state in unread.values() for id in state.records})):
        file = thread.mirror.file
        thread.here = covers(file) and file not in unreadable
        if thread.here or not (thread.present and exists(file)):
            found.threads.append(thread)
            continue
        found.elsewhere[thread.mirror.mark] = thread.head.id
        if unreadable.get(file, A_TABLE) != A_TABLE:
            found.stranded.add(file)
    return found


def _coverage(view: View, survey: Survey) -> Callable[[str], bool]:
    """Whether a file's records are this source's. What its walk passes over may be synced on its own."""
    source = survey.source
    inner = tuple(f"{name}/" for name in mirrors.sources(view) if name != source.name and source.contains(name))
    shelved = set(map(source.file_at, survey.digests)) if inner else set()

    def covers(file: str) -> bool:
        is_anothers = f"{file}/".startswith(inner) and file not in shelved and source.still_has(file)
        return source.covers(file) and not is_anothers

    return covers
