"""Questions about a record, and the words of it that answer them."""

import re
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from inforce.core.entry import Entry
from inforce.core.scope import scope_text
from inforce.search.mentions import whole
from inforce.search.particulars import particulars_in
from inforce.search.passages import is_background, label_of, name_of, outline_in, passages_of
from inforce.text.units import CURRENCIES

_ASKING = {
    **dict.fromkeys((*CURRENCIES, "data", "weight", "length", "volume", "bandwidth", "points"), "how much"),
    "duration": "how long",
    "share": "what percentage",
    "number": "how many",
    "weekday": "which day",
    "time": "what time",
}
_COUNTS_SOMETHING = re.compile(r" (?:[a-z]+ )?[a-z]{3,}s\b")
_NO_STANDING_FACT = re.compile(
    r"\?$|\b(?:was|were|had|ago|last|yesterday|(?:19|20)\d\d|why:|reason:)(?!\w)", re.IGNORECASE
)
_LONGEST_PASSAGE = 240
_FEWEST_WORDS = 4
_OPENING_WORDS = 10
_MOST_PASSAGES = 100


class Blank(NamedTuple):
    """A sentence of a note as a question: "The ferry leaves at what time", which `filling` answers."""

    question: str
    filling: str


def blanks_in(entry: Entry) -> Iterator[Blank]:
    """Only for what the note says once, so that changing it there leaves no trace of it."""
    for passage in passages_of(entry)[:_MOST_PASSAGES]:
        is_a_statement = not _NO_STANDING_FACT.search(passage) and len(passage.split()) >= _FEWEST_WORDS
        if not is_a_statement or len(passage) > _LONGEST_PASSAGE or is_background(entry, passage):
            continue
        particulars = list(particulars_in(passage))
        if any(one.kind in ("date", "quarter") for *_, one in particulars):
            continue  # The question would be about that time, for which a replaced note is right.
        for start, end, particular in particulars:
            filling = passage[start:end].strip()
            before, after = passage[: end - len(filling)], passage[end:]
            if particular.kind not in _ASKING or "-" in filling + after[:1] or filling.lower() == "one":
                continue
            asking = _ASKING[particular.kind]
            if particular.kind == "number" and not _COUNTS_SOMETHING.match(after):
                asking = "what number"
            if len(whole(filling).findall(f"{entry.text}\n{label_of(entry)}")) == 1:
                yield Blank(f"{before}{asking}{after}".rstrip(".!:"), filling)


def gist_of(entry: Entry, blank: Blank | None) -> str:
    """Its value; else what it has in the blank; else how it begins, past a title that a question would give away."""
    if entry.value is not None:
        return entry.statement
    same = (one.filling for one in blanks_in(entry) if one.question == blank.question) if blank else iter(())
    return next(same, None) or _opening(entry)


def by_key(entry: Entry, blank: Blank | None) -> str:
    question = f"What is the value of {entry.key}{f' for {scope_text(entry.scope)}' if entry.scope else ''}?"
    return f"{question} {blank.question}?" if blank else question


def in_words(entry: Entry, blank: Blank | None) -> str:
    if blank:
        return f"{blank.question}{_for(entry.scope)}?"
    if entry.key and (entry.value is not None or "\n" not in entry.statement):
        return f"What is the {name_of(entry.key)}{_for(entry.scope)}?"
    return f"What did we decide about this{_for(entry.scope)}: {_title(entry)}?"


def search_words(entry: Entry, blank: Blank | None) -> str:
    return blank.question if blank else name_of(entry.key) if entry.key else _title(entry)


def _for(scope: Mapping[str, str]) -> str:
    return f" for {' and '.join(scope.values())}" if scope else ""


def _opening(entry: Entry) -> str:
    outline = outline_in(entry)
    body = outline.statements[1:] if outline else ()
    first = next((one.words for one in body if not one.is_background), None)
    return " ".join(first.split()[:_OPENING_WORDS]) if first else _title(entry)


def _title(entry: Entry) -> str:
    return next(iter(passages_of(entry)), entry.statement)[:_LONGEST_PASSAGE].rstrip(".!?:")
