"""What is left of an erased record: enough for a replay to give the same rulings, and none of its words.

Digests, called masks, replace the record's key and scope, so that the record keeps its place on the timeline.
"""

import re
from collections.abc import Callable, Collection, Iterable, Iterator
from typing import Any, NamedTuple, TypeVar

from msgspec import NODEFAULT, Struct
from msgspec.structs import fields, replace

from inforce.core.content import Content, Slot
from inforce.core.entry import Entry
from inforce.core.events import Added, Mirrored, RecordEvent, Renamed, Reported
from inforce.core.names import fold
from inforce.core.scope import CanonicalScope
from inforce.core.value import digest, encode, format_statement

_MASK_PREFIX = "ERASED."  # No canonical key or scope has capitals.

_Part = TypeVar("_Part", bound=Struct)

# The fields that survive an erasure, in events and their nested structs. Others are reset to their default, or None.
_KEPT_FIELDS = frozenset(
    """
    id content status voters imported as_history
    source_type kind effective expires temporary supersedes derived_from certainty confidence state priority handling
    rejection retirement retraction position at by_revert by_sync
    action risk cites
    """.split()
)
_GENERATED_ID = re.compile("[0-9a-f]{16}")
_MIN_PHRASE_LENGTH = 3  # Characters. A shorter value says nothing by itself, and turns up anywhere.


def is_mask(text: str) -> bool:
    return text.startswith(_MASK_PREFIX)


def mask_text(text: str) -> str:
    """The digest that replaces a key, a scope name or an id of an erased record."""
    return text if is_mask(text) else _MASK_PREFIX + digest(text)


def salt_digest(plain: str, salt: bytes) -> str:
    """Salts a digest. The result has the same length, and no other memory would give it."""
    return digest(salt + plain.encode())[: len(plain)]


def mask_scope(where: CanonicalScope) -> CanonicalScope:
    return frozenset(pair if is_mask(pair[0]) else (mask_text(pair[0]), digest(encode(pair))) for pair in where)


def scope_with_masks(where: CanonicalScope) -> CanonicalScope:
    """The scope's pairs together with their masks, to compare with an erased record's scope, masked or not."""
    return where | mask_scope(where)


def unmask_tombstones(tombstones: Iterable[Entry], slots: Iterable[Slot]) -> Iterator[Entry]:
    """Yields the erased records that get their key or scope back, because a new record in `slots` has the same."""
    subjects, wheres = {}, {}
    for slot in slots:
        subjects[mask_text(slot.subject)] = slot.subject
        wheres[slot.subject, mask_scope(slot.where)] = slot.where
    for entry in tombstones:
        subject = subjects.get(entry.subject or "", entry.subject)
        where = wheres.get((subject or "", entry.where), entry.where)
        if (subject, where) != (entry.subject, entry.where):
            yield replace(entry, subject=subject, where=where)


class RedactedFields(NamedTuple):
    """The stand-ins for the fields of an erased record that reveal content, but that displacement must compare."""

    subject: str | None
    where: CanonicalScope
    meaning: str

    def subject_for(self, earlier: str | None) -> str | None:
        """The stand-in for a key that the record had at some time. Former names are masked if the present one is."""
        if earlier is None or self.subject is None or mask_text(earlier) == mask_text(self.subject):
            return self.subject
        return mask_text(earlier) if is_mask(self.subject) else earlier


class Remnant(NamedTuple):
    """What is left of the event that added an erased record, and the stand-ins that all its events have."""

    added: Added
    fields: RedactedFields


def plan_redactions(erased: Collection[Entry], others: Collection[Entry]) -> Iterator[tuple[str, RedactedFields]]:
    """Yields the id and the stand-ins of each erased record of one key.

    `others` are the key's remaining records. A key, scope or meaning that one of them shares stays unmasked.
    """
    wheres = {mask_scope(other.where): other.where for other in others}
    surviving_meanings = {(mask_scope(other.where), other.meaning) for other in others}
    stand_ins: dict[tuple[CanonicalScope, str], str] = {}
    for entry in sorted(erased, key=lambda entry: (entry.position, entry.id)):
        subject = entry.subject if others or entry.subject is None else mask_text(entry.subject)
        scoped_meaning = mask_scope(entry.where), entry.meaning
        meaning = (
            entry.meaning
            if scoped_meaning in surviving_meanings
            else stand_ins.setdefault(scoped_meaning, mask_text(entry.id))
        )
        yield entry.id, RedactedFields(subject, wheres.get(scoped_meaning[0], scoped_meaning[0]), meaning)


def redact_event(event: RecordEvent, redacted_fields: RedactedFields, salt: bytes | None) -> RecordEvent:
    """Rewrites an event of an erased record without its words. `salt` is None if the event is already redacted."""
    redacted = _strip_content(event)
    if isinstance(event, Added) and isinstance(redacted, Added):
        # A record with text creates a search lane, which shows in a ruling's reading, so a placeholder text stays.
        text = "erased" if event.content.text or not event.content.subject else None
        # A fingerprint can confirm a guess at the content, so it stays only if a write to this id may be retried.
        retried = not (event.imported or _GENERATED_ID.fullmatch(event.id))
        fingerprint = event.fingerprint if salt is None else salt_digest(event.fingerprint, salt) if retried else ""
        stand_ins = redacted_fields._replace(subject=redacted_fields.subject_for(event.content.subject))._asdict()
        redacted = replace(redacted, content=replace(redacted.content, text=text, **stand_ins), fingerprint=fingerprint)
    if isinstance(event, Renamed):
        return replace(redacted, subject=redacted_fields.subject_for(event.subject))
    if isinstance(event, Added | Mirrored) and event.mirror:
        return replace(redacted, mirror=event.mirror.redacted())
    return redacted


def redact_report(event: Reported) -> Reported:
    return _strip_content(event)


def _strip_content(part: _Part) -> _Part:
    kept_fields: dict[str, Any] = {}
    for field in fields(part):
        if field.name in _KEPT_FIELDS:
            value = getattr(part, field.name)
            kept_fields[field.name] = _strip_content(value) if isinstance(value, Struct) else value
        elif field.default is NODEFAULT and field.default_factory is NODEFAULT:
            kept_fields[field.name] = None
    return type(part)(**kept_fields)


def with_redacted_fields(entry: Entry, remnant: Remnant) -> Entry:
    """A version of an erased record, as a replay of its redacted events gives it."""
    stand_ins = remnant.fields._replace(subject=remnant.fields.subject_for(entry.subject))
    return replace(entry, **stand_ins._asdict(), fingerprint=remnant.added.fingerprint)


def build_repetition_test(content: Content, kept: RedactedFields | Content) -> Callable[[str], bool]:
    """Builds a test of whether a question or note repeats a record's words, apart from a `kept` key and scope."""
    texts = [content.text, content.evidence.quote if content.evidence else None, *content.aliases]
    texts += [*content.matches, *content.must_match, *content.must_not_match]
    texts += [] if content.value is None else [format_statement(content.value, None, None)]
    texts += [] if kept.subject == content.subject else [content.key]
    is_kept = kept.where == content.where and not content.within
    texts += [] if is_kept else [*content.scope.values(), *(value for _, value in content.named_values)]
    phrases = [f" {words} " for words in map(_normalize_words, filter(None, texts)) if len(words) >= _MIN_PHRASE_LENGTH]
    return lambda text: any(map(f" {_normalize_words(text)} ".__contains__, phrases))


def shares_words(erased: Content, version: Content) -> bool:
    """Whether another version of an erased record repeats the erased value or text, or a part of that text."""
    value = None if erased.value is None else format_statement(erased.value, None, None)
    quote = version.evidence and version.evidence.quote
    version_value = None if version.value is None else format_statement(version.value, None, None)
    version_texts = [version.text, quote, version_value]
    pairs = [(part, whole) for part in (value, erased.text) for whole in version_texts] + [(version.text, erased.text)]
    return version.meaning == erased.meaning or any(
        len(words := _normalize_words(part)) >= _MIN_PHRASE_LENGTH and f" {words} " in f" {_normalize_words(whole)} "
        for part, whole in pairs
        if part and whole
    )


def _normalize_words(text: str) -> str:
    return " ".join(re.findall(r"[^\W_]+", fold(text)))
