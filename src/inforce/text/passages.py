"""Splits a record into the passages by which it is found and matched, and names the lane in which it is indexed.

A passage is a sentence that can stand alone. Each lane is searched with a budget of its own, so that no kind of record
can crowd out another.
"""

import re
from enum import StrEnum, auto
from functools import lru_cache

from inforce.core.entry import Entry
from inforce.text.outline import REFERS_BACK, Outline, is_document, parse_outline
from inforce.text.sentences import split_sentences

_MARKUP = re.compile(r"^[ \t]*(?:#+|[-*+>]|\d+[.)])[ \t]+|\*\*|__|`", re.MULTILINE)
_MAX_HEADING_CHARS = 80
_MAX_VALUE_CHARS = 300
_OPENING_CHARS = 1500

ALMOST_AS_NEAR = 0.08  # A gap in cosine similarity. Notes that differ only in a value lie this close.


class ConstraintAsClaim(Entry, frozen=True):
    """A constraint that is read as a claim. It keeps the passages by which it is indexed, and so gets no outline."""


def passages_of(entry: Entry) -> tuple[str, ...]:
    """Return a record's passages. A keyed value without a text has none: it is found by the names of its key."""
    if entry.key and entry.value is not None and not entry.text:
        return ()
    if outline := outline_in(entry):
        return outline.passages
    both = entry.text and entry.value is not None and not entry.key and entry.statement not in entry.text
    return _split_passages(
        f"{entry.text} ({entry.statement[:_MAX_VALUE_CHARS]})" if both else entry.text or entry.statement
    )


def outline_in(entry: Entry) -> Outline | None:
    """Return the outline of a claim whose text has several lines. A claim that has a value has no outline."""
    is_stored_claim = entry.is_claim and not isinstance(entry, ConstraintAsClaim)
    is_outlined = is_stored_claim and entry.value is None and is_document(entry.text)
    outline = parse_outline(entry.text) if entry.text and is_outlined else None
    return outline if outline and outline.passages else None


def is_background(entry: Entry, passage: str) -> bool:
    """Whether the passage is background to a decision, such as its context or the options that were rejected."""
    outline = outline_in(entry)
    return bool(
        outline and passage in outline.passages and outline.statements[outline.passages.index(passage)].is_background
    )


def label_of(entry: Entry) -> str:
    """Return the record's key and aliases as words."""
    return ". ".join(map(key_as_words, filter(None, [entry.key, *entry.aliases])))


def context_of(entry: Entry) -> str:
    """Return the context that a record's passages are read in: the start of a longer text, the key and the aliases."""
    opening = entry.text[:_OPENING_CHARS] if entry.text and len(passages_of(entry)) > 1 else ""
    return f"{opening}\n{label_of(entry)}".strip()


def key_as_words(key: str) -> str:
    return re.sub(r"[\s._-]+", " ", key)


def as_sentence(entry: Entry, name: str | None = None) -> str:
    """Render a keyed record as a sentence, such as "The launch price is $40.". `name` is used in place of the key."""
    if entry.value is None:
        return f"{key_as_words(name or entry.key or '')}: {entry.statement[:_MAX_VALUE_CHARS]}"
    return f"The {key_as_words(name or entry.key or 'value')} is {entry.statement[:_MAX_VALUE_CHARS]}."


@lru_cache(maxsize=256)
def _split_passages(text: str) -> tuple[str, ...]:
    text = _MARKUP.sub("", text).strip()
    sentences = split_sentences(text)
    if len(sentences) < 2:
        return tuple(sentences)
    opening = sentences[0]
    heading = f"{opening.rstrip(':')}: " if len(opening) <= _MAX_HEADING_CHARS and opening[-1] not in ".!?。" else ""
    passages = [opening]
    for index, sentence in enumerate(sentences[1:], 1):
        before = sentences[index - 1]
        leans = (REFERS_BACK.search(sentence) or before.endswith(("?", ":"))) and not (heading and index == 1)
        passages.append(f"{heading}{before} {sentence}" if leans else heading + sentence)
    return tuple(passages)


class PassageKind(StrEnum):
    """What an indexed passage is taken from. The values are stored, as the first word of a lane."""

    KEY = auto()  # The names of keys.
    TEXT = auto()  # What keyed claims say.
    NOTE = auto()  # Claims without a key.
    CONSTRAINT = auto()


def lane_of(entry: Entry, kind: PassageKind | None = None) -> str:
    """Return the name of a record's lane: the kind of passage, the record's authority, and a constraint's force."""
    kind = kind or (
        PassageKind.CONSTRAINT if not entry.is_claim else PassageKind.TEXT if entry.subject else PassageKind.NOTE
    )
    if entry.admitted is None:
        return f"{kind} proposal"
    standing = (
        "hint" if entry.hint else "" if kind in (PassageKind.KEY, PassageKind.CONSTRAINT) else f"={entry.source_type}"
    )
    return f"{kind} {standing}{f' {entry.force}' if kind is PassageKind.CONSTRAINT else ''}"


def is_proposal_lane(lane: str) -> bool:
    return lane.split(" ")[1] == "proposal"


def is_hint_lane(lane: str) -> bool:
    return lane.split(" ")[1] == "hint"


def kind_of_lane(lane: str) -> str:
    return lane.partition(" ")[0]
