"""Bullets of the form `key: value`. Not every bullet with a colon is one."""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Sequence

from inforce.sources.markdown.kinds import status_named
from inforce.sources.markdown.labels import label_in, name_of, unbulleted
from inforce.sources.markdown.lines import Line, Part
from inforce.sources.markdown.pieces import Piece
from inforce.sources.markdown.settings import PARTS
from inforce.sources.markdown.stamps import undated

_KEY = re.compile(r"[^\W\d][\w./%&'’()-]*(?: [\w./%&'’()-]+){0,4}")
IDENTIFIER = re.compile(r"\w+(?:\.\w+)+|\w+_\w+")
_VALUE_WORDS = 8
_AMOUNT = re.compile(r"(?:[A-Z]{3} ?|[$€£¥] ?)?\d")
_FOOTNOTE = re.compile(r" ?\[(?:\^[\w-]{1,40}|\d{1,3}|[a-z*†‡§])\](?!\()")
_REMARKS = PARTS | frozenset(
    "note|notes|nb|todo|fixme|tip|hint|warning|caution|important|example|examples|e.g.|see|see also|update|updated"
    "|question|answer|idea|never|always|avoid|prefer|do|don't|do not|good|bad|fix|fixed|added|next|open".split("|")
)


def key_and_value(words: str, no_keys: Collection[str]) -> tuple[str, str] | None:
    """A lead-in to a sentence is no key, unless it is written like `launch.price`."""
    label, value = label_in(Line(0, Part.TEXT, words, words)) or ("", "")
    if (
        not value
        or label in ("Q", "A")
        or not _KEY.fullmatch(label)
        or name_of(label) in _REMARKS
        or status_named(label)
        or name_of(label) in no_keys
    ):
        return None
    if not IDENTIFIER.fullmatch(label) and (len(value.split()) > _VALUE_WORDS or re.search(r"[.!?] [A-Z]", value)):
        return None
    value = _FOOTNOTE.sub("", value) if _AMOUNT.match(value) else value
    wrapped = re.fullmatch(r"(\*\*|`|\")([^*`\"]+)\1\.?", value)
    is_abbreviation = value.count(".") > 1 and re.search(r"\.[A-Za-z]\.$|\.\.$", value)
    return label, wrapped[2] if wrapped else value if is_abbreviation else value.removesuffix(".") or value


def settings_among(items: Sequence[Sequence[Line]], is_led: bool, has_heading: bool) -> list[bool]:
    """For each bullet of a document's list, whether it is a key with a value, and so means the same anywhere.

    A plain label is not, if it leans on a lead-in, or is one word under a heading ("Limit" under "Meals").
    """
    openings = [undated(unbulleted(item[0]), is_title=False)[0] for item in items]
    pairs = [key_and_value(opening, ()) for opening in openings]

    def is_setting(opening: str, label: str, value: str) -> bool:
        if len(value.split()) > _VALUE_WORDS:
            return False
        if IDENTIFIER.fullmatch(label):  # In backticks, it is more often a file or a function that is explained.
            return not opening.lstrip("*_").startswith("`") or bool(_AMOUNT.match(value))
        return not is_led and (" " in label or not has_heading) and (all(pairs) or bool(_AMOUNT.match(value)))

    return [bool(pair and is_setting(opening, *pair)) for opening, pair in zip(openings, pairs, strict=True)]


def labels_of_items(pieces: Sequence[Piece]) -> set[str]:
    """Labels that sections repeat side by side, such as each service's "owner" and "port", name no one subject."""
    sections = defaultdict(set)
    for piece in pieces:
        label = label_in(piece.lines[0]) if piece.bullet and piece.headings else None
        if label and not IDENTIFIER.fullmatch(label[0]) and not undated(piece.headings[-1])[1]:
            sections[piece.headings].add(name_of(label[0]))
    counts = Counter(name for names in sections.values() for name in names)
    shared = [{name for name in names if counts[name] > 1} for names in sections.values()]
    return {name for names in shared for name in names if len(names) > 1 or counts[name] > 2}
