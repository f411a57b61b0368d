"""What ties a record to the entry of a file that `sync` wrote it for. It is part of the log's format."""

from enum import StrEnum, auto

from msgspec import Struct
from msgspec.structs import replace

from inforce.core.terms import Status


class Presence(StrEnum):
    PRESENT = auto()  # The file has the entry in these words.
    EDITED = auto()
    REMOVED = auto()


class Mirror(Struct, frozen=True, omit_defaults=True, gc=False):
    """The records of one entry share a `thread`. Digests stand for its words."""

    file: str
    thread: str
    mark: str  # Equal for entries with the same content and status.
    status: Status  # The one that the file asked for.
    name: str | None = None  # Of the entry's own id.
    slot: str | None = None  # Of its key, scope and date.
    title: str | None = None
    presence: Presence = Presence.PRESENT
    left: int = 0  # The position at which it stopped being present.

    def without_words(self) -> "Mirror":
        """What keeps an erased entry from coming back. The name of its file may have been its title or its key."""
        folder, slash, name = self.file.rpartition("/")
        return replace(self, file=f"{folder}{slash}erased{name[name.rfind('.') :]}", slot=None, title=None)
