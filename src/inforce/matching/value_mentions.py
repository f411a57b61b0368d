"""Finds known values in free text, however people write them."""

import math
import re
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from inforce.core.entry import Entry
from inforce.core.value import is_number
from inforce.text.entities import Entity, extract_entities
from inforce.text.numbers import normalise_numbers

_SPACED = "[a-z0-9]"  # Not any letter, because some scripts do not space their words.
_TOKEN = re.compile(r"[^\W_]+[+#]*")
_TRUTHS = {
    "true": re.compile(r"\b(?:true|yes|(?<!not )enabled|(?<=is )on(?=\W*$|[.,;]))\b", re.IGNORECASE),
    "false": re.compile(r"\b(?:false|disabled|not enabled|(?<=is )off|no(?=\W*$|[.,;]))\b", re.IGNORECASE),
}
_PIECE = re.compile(r".{1,400}\S{0,100}")  # `extract_entities` is made for sentences, and slow on pages.
_MAX_TOKENS = 60


class KnownValue(NamedTuple):
    """A record, and the wording of its value that is looked for in a text."""

    entry: Entry
    wording: str


class KnownValueMention(NamedTuple):
    """The place in a text where a known value is given."""

    start: int
    end: int
    known: KnownValue


def entities_of(text: str) -> list[Entity]:
    return [entity for line in text.splitlines() for *_, entity in extract_entities(normalise_numbers(line))]


def find_value_mentions(text: str, known_values: Sequence[KnownValue]) -> list[KnownValueMention]:
    """Find the known values in normalised text, in order.

    "Pro" is not mentioned by "Pro Plus" if that is a known value too.
    """
    entities = [
        (piece.start() + start, piece.start() + end, entity)
        for piece in _PIECE.finditer(text)
        for start, end, entity in extract_entities(piece[0])
        if piece[0][start:end].strip().lower() != "one"  # As in "no one".
    ]
    mentions = [
        KnownValueMention(*span, known)
        for known in known_values
        for span in find_value_spans(text, entities, known.wording, known.entry.value)
    ]
    longest: list[KnownValueMention] = []
    for mention in sorted(mentions, key=lambda mention: (mention.start, -mention.end)):
        if not longest or mention.end > longest[-1].end or mention[:2] == longest[-1][:2]:
            longest.append(mention)
    return longest


def are_distinguishable(right: Sequence[KnownValue], wrong: KnownValue) -> bool:
    """Whether a text that gives the `wrong` value can be told from a text that gives any of the `right` values."""

    def read(known: KnownValue) -> set[str]:
        return {
            mention.known.entry.id
            for mention in find_value_mentions(normalise_numbers(known.entry.statement), [*right, wrong])
        }

    return wrong.entry.id in read(wrong) and not any(wrong.entry.id in read(known) for known in right)


def whole_words_pattern(words: str) -> re.Pattern[str]:
    """Return a pattern that matches exactly these words, but not inside a longer word or number."""
    return _bounded(re.escape(words))


def _bounded(pattern: str) -> re.Pattern[str]:
    return re.compile(rf"(?<!{_SPACED})(?<!\d[.,]){pattern}(?!{_SPACED}|[+#]|[.,]\d)", re.IGNORECASE)


def find_value_spans(
    text: str, entities: Iterable[tuple[int, int, Entity]], wording: str, value: object
) -> Iterator[tuple[int, int]]:
    """Yield the start and end of each place where the text gives a value.

    `wording` is the value with its unit or, for a record without a value, the words to look for.
    """
    target = _search_target(wording, is_number(value), value is None)
    if isinstance(target, Entity):
        yield from ((start, end) for start, end, entity in entities if is_same_entity(entity, target))
    else:
        yield from (match.span() for match in target.finditer(text))


@lru_cache(maxsize=1024)
def _search_target(wording: str, is_a_number: bool, is_from_a_note: bool) -> Entity | re.Pattern[str]:
    if truth := _TRUTHS.get(wording.lower()):
        return truth
    wording = wording if is_a_number else normalise_numbers(wording)
    if first := next(extract_entities(wording), None):
        start, end, entity = first
        # As text, "3.10" is not "3.1".
        is_all = (start, end) == (0, len(wording)) and (entity.kind != "number" or is_from_a_note)
        if is_a_number or is_all:
            return entity
    tokens = [token for token in _TOKEN.findall(wording)[:_MAX_TOKENS] if token != "and"]
    return _bounded(
        r"[\W_]+(?:and\W+)?".join(map(re.escape, tokens)) if tokens else re.escape(wording.strip()) or "(?!)"
    )


def is_same_entity(written: Entity, stored: Entity) -> bool:
    """Whether two entities have the same value. The first may leave out a year or a "pm", and either its unit."""
    if written.kind == stored.kind == "date":
        return bool(
            written.value[1:] == stored.value[1:] and (written.value[0] == stored.value[0] or not written.value[0])
        )
    if written.kind == stored.kind == "time" and not written.form:  # "Half past five" may be in the afternoon.
        return stored.value in (written.value, written.value + 12 * 60)
    if written.kind == stored.kind != "number":
        return bool(written.value == stored.value)
    written_number, stored_number = _bare_number(written), _bare_number(stored)
    is_bare = "number" in (written.kind, stored.kind)
    return (
        is_bare
        and written_number is not None
        and stored_number is not None
        and math.isclose(written_number, stored_number, rel_tol=1e-14)
    )


def _bare_number(amount: Entity) -> float | None:
    """The number without its unit."""
    if amount.kind == "number":
        return float(amount.value) if amount.value.count(".") < 2 else None
    return amount.value / amount.form if amount.form and amount.kind != "time" else None
