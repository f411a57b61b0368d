"""`verify` and `rebuild`."""

import os
import re
from contextlib import suppress

from inforce.core.errors import InvalidArgument, StorageError
from inforce.core.limits import TEXT_BYTES, excerpt
from inforce.core.results import Checkpoint
from inforce.ledger import log
from inforce.ledger.digests import digests_of
from inforce.ledger.view import View
from inforce.service.copies import damage_in, scratch_copy
from inforce.service.files import path_named
from inforce.service.review import hazards
from inforce.service.session import Session

_HASH = r"\b([0-9a-f]{64})\b"
_TYPED = re.compile(rf"(?:(\d{{1,18}})(?:\s*+:\s*+|\s++))?{_HASH}")
_IN_A_FILE = re.compile(rf'"position":\s*(\d{{1,18}})\b[^{{}}]{{0,2000}}?"hash":\s*"{_HASH}|\b(\d{{1,18}}):{_HASH}')
_NAMED = 5


def verify(session: Session, given: object) -> Checkpoint:
    kept = [] if given is None else checkpoints_in(given)
    with scratch_copy(session) as copy:
        copy.ledger.database.dialect.location = session.ledger.database.dialect.location  # For its errors.
        with copy.ledger.writing() as view:
            damage = view.dialect.damage(view.connection)
            if kept or damage:  # Else the rebuild's own check of the chain is enough.
                _check_log(view, kept)
        if damage:
            raise StorageError(f"The log is sound, but the database is damaged: {damage}. {_remedy(copy)}")
        with copy.ledger.reading() as view:
            stored = digests_of(view)
        end = copy.ledger.rebuild()
        with copy.ledger.reading() as view:
            replayed = digests_of(view)
    if differing := list(dict.fromkeys(about for about, _ in (stored - replayed) + (replayed - stored))):
        more = f" and {len(differing) - _NAMED:,} more" if len(differing) > _NAMED else ""
        raise StorageError(
            f"The log is sound, but the memory differs from a replay of it in {', '.join(differing[:_NAMED])}{more}. "
            "Rulings may be wrong until you run `rebuild`."
        )
    with session.ledger.reading() as view:
        return Checkpoint(end.position, end.hash.hex(), tuple(one.reason for one in hazards(session, view)))


def _remedy(copy: Session) -> str:
    """A page that SQLite cannot read cannot be cleared either, so a rebuild is tried on the copy."""
    with suppress(StorageError):
        copy.ledger.rebuild()
        if not damage_in(copy):
            return "Run `rebuild`."
    return "Run `backup`, and `restore` that into a new folder."


def rebuild(session: Session) -> Checkpoint:
    end = session.ledger.rebuild()
    return Checkpoint(end.position, end.hash.hex())


def _check_log(view: View, kept: list[tuple[int | None, str]]) -> None:
    """Walks the whole chain, which must pass through each checkpoint."""
    wanted = {hash for _, hash in kept}
    blocks = log.blocks(view.connection, view.namespace, view.head.hash)
    found = {block.hash.hex(): block.stamp.position for block in blocks if block.hash.hex() in wanted}
    for position, hash in kept:
        if position is not None and position > view.head.position:
            raise StorageError(
                f"The checkpoint is for position {position}, but the log ends at {view.head.position}: "
                "it was cut short, or this is an older copy or another memory."
            )
        if hash not in found or position not in (None, found[hash]):
            where = "" if position is None else f" at or before position {position}"
            raise StorageError(f"The log does not fit the checkpoint: it was rewritten{where}, or is another memory's.")


def checkpoints_in(given: object) -> list[tuple[int | None, str]]:
    if hasattr(given, "position") and hasattr(given, "hash"):
        given = f"{given.position}:{given.hash}"
        if not _TYPED.fullmatch(given.lower()):  # It must not pass for a path.
            raise InvalidArgument("A checkpoint has a position and a hash of 64 hexadecimal digits.")
    if isinstance(given, str) and (typed := _TYPED.fullmatch(given.strip().lower())):
        return [(int(typed[1]) if typed[1] else None, typed[2])]
    if not isinstance(given, str | os.PathLike) or not os.path.isfile(os.path.expanduser(given)):  # noqa: PTH111, PTH113
        raise InvalidArgument(
            f"The checkpoint {excerpt(given)} is neither POSITION:HASH, as `verify` prints it, nor a file that has one."
        )
    path = path_named(given)
    try:
        with path.open("rb") as file:
            # A checkpoint is ASCII, which in UTF-16 only has zeros between its letters.
            text = file.read(TEXT_BYTES).replace(b"\0", b"").decode("ascii", "ignore")
    except OSError as error:
        raise InvalidArgument(f"{path} cannot be read: {error.strerror}.") from None
    found = [(int(at or plain_at), hash or plain) for at, hash, plain_at, plain in _IN_A_FILE.findall(text)]
    if not found and not _TYPED.fullmatch(text.strip()):
        raise InvalidArgument(f"{path} has no checkpoint; save what `verify` prints.")
    return [*found] or checkpoints_in(text)
