"""`verify` checks the log, and compares the projections with a replay of the log. `rebuild` regenerates them."""

import os
import re
from contextlib import suppress

from inforce.core.errors import InvalidArgument, StorageError
from inforce.core.input_limits import TEXT_BYTES, excerpt
from inforce.core.results import Checkpoint
from inforce.ledger import log
from inforce.ledger.projection_digests import comparing
from inforce.ledger.view import View
from inforce.service.files import parse_path
from inforce.service.hazards import find_hazards
from inforce.service.scratch_copies import find_damage, scratch_copy
from inforce.service.session import Session

_HASH = r"\b([0-9a-f]{64})\b"
_TYPED_CHECKPOINT = re.compile(rf"(?:(\d{{1,18}})(?:\s*+:\s*+|\s++))?{_HASH}")
_CHECKPOINT_IN_FILE = re.compile(
    rf'"position":\s*(\d{{1,18}})\b[^{{}}]{{0,2000}}?"hash":\s*"{_HASH}|\b(\d{{1,18}}):{_HASH}'
)
_MAX_NAMED = 5


def verify(session: Session, checkpoint: object) -> Checkpoint:
    """Checks a scratch copy of the memory, against any earlier checkpoints given, and returns a new checkpoint."""
    checkpoints = [] if checkpoint is None else parse_checkpoints(checkpoint)
    with scratch_copy(session) as copy, comparing() as comparison:
        with copy.ledger.writing() as view:
            damage = view.dialect.damage(view.connection)
            if checkpoints or damage:  # Else the rebuild's own check of the chain is enough.
                _check_log(view, checkpoints)
        if damage:
            raise StorageError(f"The log is sound, but the database is damaged: {damage}. {_remedy(copy)}")
        with copy.ledger.reading() as view:
            comparison.add_stored(view)
        end = copy.ledger.rebuild()
        with copy.ledger.reading() as view:
            comparison.add_replayed(view)
        differing, count = comparison.differences(_MAX_NAMED)
    if differing:
        more = f" and {count - _MAX_NAMED:,} more" if count > _MAX_NAMED else ""
        raise StorageError(
            f"The log is sound, but the memory differs from a replay of it in "
            f"{', '.join(differing)}{more}. Rulings may be wrong until you run `rebuild`."
        )
    with session.ledger.reading() as view:
        return Checkpoint(end.position, end.hash.hex(), tuple(hazard.reason for hazard in find_hazards(session, view)))


def _remedy(copy: Session) -> str:
    """Returns advice for a damaged database.

    `rebuild` cannot repair a page that SQLite cannot read, so it is advised only if it repairs the scratch copy.
    """
    with suppress(StorageError):
        copy.ledger.rebuild()
        if not find_damage(copy):
            return "Run `rebuild`."
    return "Run `backup`, and `restore` that into a new folder."


def rebuild(session: Session) -> Checkpoint:
    end = session.ledger.rebuild()
    return Checkpoint(end.position, end.hash.hex())


def _check_log(view: View, checkpoints: list[tuple[int | None, str]]) -> None:
    """Walks the whole chain, which must pass through each checkpoint."""
    wanted = {hash for _, hash in checkpoints}
    blocks = log.blocks(view.connection, view.namespace, view.head.hash)
    positions = {block.hash.hex(): block.stamp.position for block in blocks if block.hash.hex() in wanted}
    for position, hash in checkpoints:
        if position is not None and position > view.head.position:
            raise StorageError(
                f"The checkpoint is for position {position}, but the log ends at {view.head.position}: "
                "it was cut short, or this is an older copy or another memory."
            )
        if hash not in positions or position not in (None, positions[hash]):
            where = "" if position is None else f" at or before position {position}"
            raise StorageError(f"The log does not fit the checkpoint: it was rewritten{where}, or is another memory's.")


def parse_checkpoints(source: object) -> list[tuple[int | None, str]]:
    """Returns the positions and hashes in a checkpoint object, in `POSITION:HASH`, or in a file that has some."""
    if hasattr(source, "position") and hasattr(source, "hash"):
        source = f"{source.position}:{source.hash}"
        if not _TYPED_CHECKPOINT.fullmatch(source.lower()):  # It must not pass for a path.
            raise InvalidArgument("A checkpoint has a position and a hash of 64 hexadecimal digits.")
    if isinstance(source, str) and (typed := _TYPED_CHECKPOINT.fullmatch(source.strip().lower())):
        return [(int(typed[1]) if typed[1] else None, typed[2])]
    if not isinstance(source, str | os.PathLike) or not os.path.isfile(os.path.expanduser(source)):  # noqa: PTH111, PTH113
        raise InvalidArgument(
            f"The checkpoint {excerpt(source)} is neither POSITION:HASH, as `verify` prints it, "
            "nor a file that has one."
        )
    path = parse_path(source)
    try:
        with path.open("rb") as file:
            # A checkpoint is ASCII, which in UTF-16 only has zeros between its letters.
            text = file.read(TEXT_BYTES).replace(b"\0", b"").decode("ascii", "ignore")
    except OSError as error:
        raise InvalidArgument(f"{path} cannot be read: {error.strerror}.") from None
    checkpoints = [
        (int(json_position or plain_position), hash or plain)
        for json_position, hash, plain_position, plain in _CHECKPOINT_IN_FILE.findall(text)
    ]
    if not checkpoints and not _TYPED_CHECKPOINT.fullmatch(text.strip()):
        raise InvalidArgument(f"{path} has no checkpoint; save what `verify` prints.")
    return [*checkpoints] or parse_checkpoints(text)
