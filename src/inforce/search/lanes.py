"""Records are searched in lanes, each with a budget of its own, so that no kind can crowd out another."""

from enum import StrEnum, auto

from inforce.core.entry import Entry

ALMOST_AS_NEAR = 0.08  # As a cosine. Notes that say one thing with different values lie this close.


class Track(StrEnum):
    KEY = auto()  # The names of keys.
    TEXT = auto()  # What keyed claims say.
    NOTE = auto()  # Claims without a key.
    CONSTRAINT = auto()


def lane_of(entry: Entry, track: Track | None = None) -> str:
    track = track or (Track.CONSTRAINT if not entry.is_claim else Track.TEXT if entry.subject else Track.NOTE)
    if entry.admitted is None:
        return f"{track} proposal"
    standing = "hint" if entry.hint else "" if track in (Track.KEY, Track.CONSTRAINT) else f"={entry.source_type}"
    return f"{track} {standing}{f' {entry.force}' if track is Track.CONSTRAINT else ''}"


def is_of_proposals(lane: str) -> bool:
    return lane.split(" ")[1] == "proposal"


def is_of_hints(lane: str) -> bool:
    return lane.split(" ")[1] == "hint"


def track_of(lane: str) -> str:
    return lane.partition(" ")[0]
