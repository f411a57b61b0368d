"""The canonical forms of keys and actors' names, and the tests for the kind of an actor."""

import re
import unicodedata
from collections.abc import Iterable
from difflib import get_close_matches
from fnmatch import fnmatchcase
from functools import lru_cache
from zlib import crc32

from inforce.core.errors import InvalidArgument
from inforce.core.input_limits import excerpt, validate_name

# The subject of every membership starts with this. A key's subject is in lower case, so the two never clash.
MEMBERSHIPS = "WITHIN "
_SEPARATORS = re.compile(r"[\s._-]+")


def fold(text: str) -> str:
    """Normalises text so that letter case, Unicode form and outer spaces make no difference."""
    if text.isascii():
        return text.strip().lower()
    return unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", text).casefold()).strip()


@lru_cache(maxsize=65_536)
def subject_of(key: str) -> str:
    """The canonical form of a key."""
    return _SEPARATORS.sub(".", fold(key))


def is_membership_subject(subject: str | None) -> bool:
    return subject is not None and subject.startswith(MEMBERSHIPS)


def index_bucket_of(subject: str) -> int:
    """A 20-bit hash that places a key in the indexes.

    A long import writes its keys in the order of this hash, so that the indexes fill page by page.
    """
    return crc32(subject.encode(errors="replace")) >> 12


def matches_glob(subject: str, pattern: str) -> bool:
    """Whether a canonical key matches a pattern. `*` and `?` are wildcards; brackets are plain text, as in keys.

    A membership counts as having the name of its group for a key.
    """
    if is_membership_subject(subject):
        subject = subject_of(subject.removeprefix(MEMBERSHIPS).rpartition(" ")[0])
    return fnmatchcase(subject, subject_of(pattern).replace("[", "[[]"))


def did_you_mean(word: str, choices: Iterable[str]) -> str:
    """A suggestion to append to an error message, or nothing."""
    nearest = get_close_matches(word[:100], list(choices), n=1)
    return f" (did you mean {nearest[0]!r}?)" if nearest else ""


def parse_actor(name: object) -> str:
    """Validates an actor's name. The prefix is folded, so that `Agent:x` cannot pass for a person."""
    try:
        actor = unicodedata.normalize("NFKC", validate_name(name))
    except ValueError as fault:
        raise InvalidArgument(f"The actor {fault}.") from None
    if not actor.isprintable():
        raise InvalidArgument(f"The actor {excerpt(actor)} has a character that cannot be printed; remove it.")
    prefix, colon, rest = actor.partition(":")
    if not colon or fold(prefix) not in ("agent", "system"):
        return actor
    if not rest.strip():
        raise InvalidArgument(f"The actor {actor!r} has no name; write {fold(prefix)}:NAME.")
    return f"{fold(prefix)}:{rest.strip()}"


def is_store_item_key(key: str | None) -> bool:
    """Whether the key is the opaque kind under which an agent framework's store keeps an agent's item."""
    return bool(re.match(r"shelf[0-9a-f]{16}\.", key or ""))


def is_agent(actor: str) -> bool:
    return actor.startswith("agent:")


def is_person(actor: str) -> bool:
    return not actor.startswith(("agent:", "system:"))
