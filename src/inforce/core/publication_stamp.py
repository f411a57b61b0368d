"""The stamp on a published file or block, which identifies the ledger state that the text was made from."""

import re
from datetime import UTC, datetime
from hashlib import sha256
from typing import NamedTuple

# The markers that `publish` puts at the top of a file that it owns, and around its block in a user's file.
PUBLISHED, BLOCK_START, BLOCK_END = "<!-- inforce:published", "<!-- inforce:begin", "<!-- inforce:end"
BLOCK = "block"  # Used as the file name in the stamp of a block.
_NO_SEAL = "0" * 16
_STAMP = re.compile(
    r'(?:<!-- |"stamp": ?")inforce:(?:published file=(?P<name>[\w.-]{1,64})|begin) position=(?P<position>[0-9]{1,18}) '
    r"hash=(?P<hash>[0-9a-f]{64}) memory=(?P<memory>[0-9a-f]{16}) since=(?P<since>[0-9T:.-]{19,26})Z "
    r"seal=(?P<seal>[0-9a-f]{16})"
)


class PublicationStamp(NamedTuple):
    """The state of the ledger that a published text was made from.

    `hash` is the log's hash at `position`. `memory` is a prefix of the log's first hash, and identifies the namespace.
    `since` is the latest date whose passing had changed a ruling. `position` and `since` are enough to make the same
    text again.
    """

    position: int
    hash: str
    memory: str
    since: datetime

    def render(self, name: str) -> str:
        """The stamp as it is written into the file `name`, with a blank checksum."""
        opening = "inforce:begin" if name == BLOCK else f"inforce:published file={name}"
        since = self.since.replace(tzinfo=None).isoformat()
        return (
            f"{opening} position={self.position} hash={self.hash} memory={self.memory} since={since}Z seal={_NO_SEAL}"
        )


class NamedStamp(NamedTuple):
    """A stamp that was found in a text, with the name under which the text was published."""

    name: str
    stamp: PublicationStamp


def parse_stamp(text: str) -> NamedStamp | None:
    if not (match := _STAMP.search(text)):
        return None
    try:
        since = datetime.fromisoformat(match["since"] + "Z").astimezone(UTC)
    except ValueError:
        return None
    stamp = PublicationStamp(int(match["position"]), match["hash"], match["memory"], since)
    return NamedStamp(match["name"] or BLOCK, stamp)


def with_checksum(text: str) -> str:
    """Puts a digest of the whole text into its stamp, so that an edit can be detected from the text alone."""
    if not (match := _STAMP.search(text)):
        return text
    before, after = text[: match.start("seal")], text[match.end("seal") :]
    return before + sha256((before + after).encode(errors="replace")).hexdigest()[: len(_NO_SEAL)] + after


def has_valid_checksum(text: str) -> bool:
    return parse_stamp(text) is not None and with_checksum(text) == text
