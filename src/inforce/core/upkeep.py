"""What `erase`, `verify` and `rebuild` return."""

from dataclasses import dataclass, field

from inforce.core.record import Record


@dataclass(frozen=True, slots=True)
class Copy:
    """A file outside the memory. `kind` is `publication`, `backup`, `export` or `scenario`."""

    kind: str
    path: str


@dataclass(frozen=True)
class Erasure(Record):
    """What is left of an erased record. `copies` are the files that still hold its content."""

    copies: tuple[Copy, ...]
    warnings: tuple[str, ...]

    __hash__ = Record.__hash__


@dataclass(frozen=True, slots=True)
class Checkpoint:
    """The end of a log that was found sound. As text it is `POSITION:HASH`, for keeping elsewhere."""

    position: int
    hash: str
    warnings: tuple[str, ...] = field(default=(), compare=False)

    def __str__(self) -> str:
        return f"{self.position}:{self.hash}"
