"""Digests that stand for the key and scope of an erased record, so that it keeps its place without their words.

What is left of an erased record: enough for a replay to give the same rulings, and none of its words.
"""

import re
from collections.abc import Callable, Collection, Iterable, Iterator
from typing import Any, NamedTuple, TypeVar

from msgspec import NODEFAULT, Struct
from msgspec.structs import fields, replace

from inforce.core.content import Content, Slot
from inforce.core.entry import Entry
from inforce.core.events import Added, Mirrored, RecordEvent, Reported
from inforce.core.names import fold
from inforce.core.scope import Where
from inforce.core.value import digest, encode, statement

_MASK = "ERASED."  # No canonical key or scope has capitals.

_Part = TypeVar("_Part", bound=Struct)

# Of events and of the structs within them. A field that is not named here falls to its default, or else to None.
_KEPT = frozenset(
    """
    id content status voters imported as_history
    source_type kind effective expires temporary supersedes derived_from certainty confidence state priority handling
    rejection retirement retraction position at by_revert by_sync
    action risk cites
    """.split()
)
_GENERATED_ID = re.compile("[0-9a-f]{16}")
_TELLING = 3  # Characters. A shorter value says nothing by itself, and turns up anywhere.


def is_mask(text: str) -> bool:
    return text.startswith(_MASK)


def masked(text: str) -> str:
    return text if is_mask(text) else _MASK + digest(text)


def salted(plain: str, salt: bytes) -> str:
    """A digest of the same length, which no other memory would give."""
    return digest(salt + plain.encode())[: len(plain)]


def masked_where(where: Where) -> Where:
    return frozenset(pair if is_mask(pair[0]) else (masked(pair[0]), digest(encode(pair))) for pair in where)


def with_masks(where: Where) -> Where:
    """A scope that an erased record's can be compared with, whether that is masked or not."""
    return where | masked_where(where)


def unmasked(tombstones: Iterable[Entry], slots: Iterable[Slot]) -> Iterator[Entry]:
    """Those that get their key or scope back, because a new record brings the words into the memory again."""
    subjects, wheres = {}, {}
    for slot in slots:
        subjects[masked(slot.subject)] = slot.subject
        wheres[slot.subject, masked_where(slot.where)] = slot.where
    for entry in tombstones:
        subject = subjects.get(entry.subject or "", entry.subject)
        where = wheres.get((subject or "", entry.where), entry.where)
        if (subject, where) != (entry.subject, entry.where):
            yield replace(entry, subject=subject, where=where)


class Disguise(NamedTuple):
    """What stands in for the parts of an erased record that say something, but that displacement compares."""

    subject: str | None
    where: Where
    meaning: str


def disguises(erased: Collection[Entry], others: Collection[Entry]) -> Iterator[tuple[str, Disguise]]:
    """For the erased records of one key. A key, scope or meaning stays where one of its `others` has it as well."""
    wheres = {masked_where(other.where): other.where for other in others}
    said = {(masked_where(other.where), other.meaning) for other in others}
    stand_ins: dict[tuple[Where, str], str] = {}
    for entry in sorted(erased, key=lambda entry: (entry.position, entry.id)):
        subject = entry.subject if others or entry.subject is None else masked(entry.subject)
        saying = masked_where(entry.where), entry.meaning
        meaning = entry.meaning if saying in said else stand_ins.setdefault(saying, masked(entry.id))
        yield entry.id, Disguise(subject, wheres.get(saying[0], saying[0]), meaning)


def remnant_of(event: RecordEvent, disguise: Disguise, salt: bytes | None) -> RecordEvent:
    """There is no `salt` if the event is a remnant already."""
    remnant = _stripped(event)
    if isinstance(event, Added) and isinstance(remnant, Added):
        # A record with words opens a lane of the search, which a question's reading tells of.
        text = "erased" if event.content.text or not event.content.subject else None
        # A fingerprint can confirm a guess, so it stays only where a retry must be told from another write to its id.
        retried = not (event.imported or _GENERATED_ID.fullmatch(event.id))
        mark = event.fingerprint if salt is None else salted(event.fingerprint, salt) if retried else ""
        remnant = replace(remnant, content=replace(remnant.content, text=text, **disguise._asdict()), fingerprint=mark)
    if isinstance(event, Added | Mirrored) and event.mirror:
        return replace(remnant, mirror=event.mirror.without_words())
    return remnant


def remnant_of_report(event: Reported) -> Reported:
    return _stripped(event)


def _stripped(part: _Part) -> _Part:
    left: dict[str, Any] = {}
    for field in fields(part):
        if field.name in _KEPT:
            value = getattr(part, field.name)
            left[field.name] = _stripped(value) if isinstance(value, Struct) else value
        elif field.default is NODEFAULT and field.default_factory is NODEFAULT:
            left[field.name] = None
    return type(part)(**left)


def as_left_by(entry: Entry, remnant: Added) -> Entry:
    """A version of an erased record, as a replay of its remnants gives it."""
    left = remnant.content
    return replace(entry, subject=left.subject, where=left.where, meaning=left.meaning, fingerprint=remnant.fingerprint)


def repeating(content: Content, kept: Disguise | Content) -> Callable[[str], bool]:
    """Tells whether a question or a note repeats a record's words, other than the key and scope that are `kept`."""
    said = [content.text, content.evidence.quote if content.evidence else None, *content.aliases]
    said += [] if content.value is None else [statement(content.value, None, None)]
    said += [] if kept.subject == content.subject else [content.key]
    said += [] if kept.where == content.where else content.scope.values()
    phrases = [f" {words} " for words in map(_words, filter(None, said)) if len(words) >= _TELLING]
    return lambda text: any(map(f" {_words(text)} ".__contains__, phrases))


def shares_words(erased: Content, version: Content) -> bool:
    """Whether another version of a record has its value or its text, or has a text that is a part of its text."""
    value = None if erased.value is None else statement(erased.value, None, None)
    quote = version.evidence and version.evidence.quote
    theirs = [version.text, quote, None if version.value is None else statement(version.value, None, None)]
    pairs = [(part, whole) for part in (value, erased.text) for whole in theirs] + [(version.text, erased.text)]
    return version.meaning == erased.meaning or any(
        len(words := _words(part)) >= _TELLING and f" {words} " in f" {_words(whole)} "
        for part, whole in pairs
        if part and whole
    )


def _words(text: str) -> str:
    return " ".join(re.findall(r"[^\W_]+", fold(text)))
