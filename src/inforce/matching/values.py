"""Finding known values in free text, as people write them."""

import math
import re
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from inforce.core.entry import Entry
from inforce.core.value import is_number
from inforce.text.entities import Particular, particulars_in
from inforce.text.numbers import normalised

_SPACED = "[a-z0-9]"  # Not any letter, because some scripts do not space their words.
_TOKEN = re.compile(r"[^\W_]+[+#]*")
_TRUTHS = {
    "true": re.compile(r"\b(?:true|yes|(?<!not )enabled|(?<=is )on(?=\W*$|[.,;]))\b", re.IGNORECASE),
    "false": re.compile(r"\b(?:false|disabled|not enabled|(?<=is )off|no(?=\W*$|[.,;]))\b", re.IGNORECASE),
}
_PIECE = re.compile(r".{1,400}\S{0,100}")  # `particulars_in` is made for sentences, and slow on pages.
_MOST_TOKENS = 60


class Said(NamedTuple):
    """A record, and the words by which an answer shows that it gives it."""

    entry: Entry
    gist: str


class Mention(NamedTuple):
    start: int
    end: int
    said: Said


def particulars_of(text: str) -> list[Particular]:
    return [one for line in text.splitlines() for *_, one in particulars_in(normalised(line))]


def mentions_in(text: str, saids: Sequence[Said]) -> list[Mention]:
    """In order, in normalised text. "Pro" is not mentioned by "Pro Plus" if that is a known value too."""
    particulars = [
        (piece.start() + start, piece.start() + end, particular)
        for piece in _PIECE.finditer(text)
        for start, end, particular in particulars_in(piece[0])
        if piece[0][start:end].strip().lower() != "one"  # As in "no one".
    ]
    found = [
        Mention(*span, said) for said in saids for span in spans_of(text, particulars, said.gist, said.entry.value)
    ]
    kept: list[Mention] = []
    for one in sorted(found, key=lambda one: (one.start, -one.end)):
        if not kept or one.end > kept[-1].end or one[:2] == kept[-1][:2]:
            kept.append(one)
    return kept


def can_be_told_apart(right: Sequence[Said], wrong: Said) -> bool:
    """Whether an answer that repeats either is read as giving that one."""

    def read(said: Said) -> set[str]:
        return {one.said.entry.id for one in mentions_in(normalised(said.entry.statement), [*right, wrong])}

    return wrong.entry.id in read(wrong) and not any(wrong.entry.id in read(said) for said in right)


def whole(words: str) -> re.Pattern[str]:
    """A pattern for these very words, where they are no part of a longer word or number."""
    return _bounded(re.escape(words))


def _bounded(pattern: str) -> re.Pattern[str]:
    return re.compile(rf"(?<!{_SPACED})(?<!\d[.,]){pattern}(?!{_SPACED}|[+#]|[.,]\d)", re.IGNORECASE)


def spans_of(
    text: str, particulars: Iterable[tuple[int, int, Particular]], gist: str, value: object
) -> Iterator[tuple[int, int]]:
    """`gist` is the value with its unit or, of a record without one, the words to look for."""
    sought = _sought(gist, is_number(value), value is None)
    if isinstance(sought, Particular):
        yield from ((start, end) for start, end, one in particulars if is_same(one, sought))
    else:
        yield from (found.span() for found in sought.finditer(text))


@lru_cache(maxsize=1024)
def _sought(gist: str, is_a_number: bool, is_from_a_note: bool) -> Particular | re.Pattern[str]:
    if truth := _TRUTHS.get(gist.lower()):
        return truth
    gist = gist if is_a_number else normalised(gist)
    if first := next(particulars_in(gist), None):
        start, end, particular = first
        # As text, "3.10" is not "3.1".
        is_all = (start, end) == (0, len(gist)) and (particular.kind != "number" or is_from_a_note)
        if is_a_number or is_all:
            return particular
    tokens = [token for token in _TOKEN.findall(gist)[:_MOST_TOKENS] if token != "and"]
    return _bounded(r"[\W_]+(?:and\W+)?".join(map(re.escape, tokens)) if tokens else re.escape(gist.strip()) or "(?!)")


def is_same(one: Particular, other: Particular) -> bool:
    if one.kind == other.kind == "date":
        return bool(one.value[1:] == other.value[1:] and (one.value[0] == other.value[0] or not one.value[0]))
    if one.kind == other.kind == "time" and not one.form:  # "Half past five" may be in the afternoon.
        return other.value in (one.value, one.value + 12 * 60)
    if one.kind == other.kind != "number":
        return bool(one.value == other.value)
    mine, theirs = _as_written(one), _as_written(other)
    is_bare = "number" in (one.kind, other.kind)
    return is_bare and mine is not None and theirs is not None and math.isclose(mine, theirs, rel_tol=1e-14)


def _as_written(amount: Particular) -> float | None:
    """The number without its unit."""
    if amount.kind == "number":
        return float(amount.value) if amount.value.count(".") < 2 else None
    return amount.value / amount.form if amount.form and amount.kind != "time" else None
