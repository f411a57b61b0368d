"""Records are searched in lanes, each with a budget of its own, so that no kind can crowd out another."""

from enum import StrEnum, auto

from inforce.core.entry import Entry


class Track(StrEnum):
    KEY = auto()  # The names of keys.
    TEXT = auto()  # What keyed claims say.
    NOTE = auto()  # Claims without a key.
    CONSTRAINT = auto()


def lane_of(entry: Entry, track: Track | None = None) -> str:
    track = track or (Track.CONSTRAINT if not entry.is_claim else Track.TEXT if entry.subject else Track.NOTE)
    if entry.admitted is None or entry.hint:
        return f"{track} {'hint' if entry.hint else 'proposal'}"
    return f"{track} " if track is Track.KEY else f"{track} ={entry.source_type}"


def track_of(lane: str) -> str:
    return lane.partition(" ")[0]
