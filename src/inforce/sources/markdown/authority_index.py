"""Parses a folder's `index.md`, which may give source types to files and propose an order of authority."""

import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import islice
from pathlib import PurePosixPath

from inforce.core.policy import DOCUMENT
from inforce.sources.markdown.parse_lines import LINK, LineKind, MarkdownLine, cells_of, strip_bullet, strip_markup
from inforce.sources.markdown.source_types import classify_file, mapped_source_type, name_to_words

_OF_AUTHORITY = re.compile(r"authorit|preceden|hierarchy|\btrust|\bwins?\b|\boutrank|\boverrid|conflict|disagree", re.I)
_LOWEST_FIRST = re.compile(r"(?:lowest|least \w+|weakest) (?:\w+ )?(?:first|to)\b", re.IGNORECASE)
_FILE = re.compile(r"(?<![\w/.*-])(?:[\w.*-]+/)*(?:[\w.*-]+\.(?:md|markdown)\b|[\w.*-]+/(?!\w))")
_MAX_LISTS, _MAX_RANKS = 20, 100
_SEPARATOR = re.compile(r"\s[-–—=]+>?\s|[:|()→,;]")


@dataclass
class AuthorityIndex:
    """The declarations in an `index.md`."""

    order: list[str] = field(default_factory=list)  # Source types, highest authority first.
    files: dict[str, str] = field(default_factory=dict)  # Source types, keyed by path pattern.
    lines: set[int] = field(default_factory=set)  # The numbers of the lines that hold declarations.


def read_index(
    lines: Sequence[MarkdownLine], known_types: Collection[str], policy_files: dict[str, str]
) -> AuthorityIndex:
    index = AuthorityIndex()
    for line in (line for line in lines if line.kind in (LineKind.ITEM, LineKind.ROW)):
        words = _index_line_text(line)
        types = [name for part in _SEPARATOR.split(_FILE.sub("", words)) if (name := _type_named(part, known_types))]
        if types and (files := _FILE.findall(words)):
            index.files |= dict.fromkeys(files, types[0])
            index.lines.add(line.number)
    mapping = index.files | policy_files
    for lead, ranks in islice(_lists_of_authority(lines), _MAX_LISTS):
        named = [(line, _types_in(words, known_types, mapping)) for line, words in ranks[:_MAX_RANKS]]
        order = list(dict.fromkeys(name for _, types in named for name in types))
        if len(order) > 1:
            index.order = order[::-1] if _LOWEST_FIRST.search(lead) else order
            index.lines |= {line.number for line, _ in named}
            break
    return index


def merge_order(proposed: Sequence[str], current: Sequence[str]) -> tuple[str, ...]:
    """Merges a proposed order of authority into the current order.

    The proposed types are reordered among the positions that they already hold, and the other types do not move. New
    types enter before `summary`.
    """
    places = list(current)
    tail = places.index("summary") if "summary" in places else len(places)
    added = sorted((name for name in proposed if name not in current), key=lambda name: name == DOCUMENT)
    places[tail:tail] = added
    listed = iter(proposed)
    order = tuple(next(listed) if name in proposed else name for name in places)
    # That is where `document` ranks anyway.
    return tuple(current) if added == [DOCUMENT] and order == tuple(places) else order


def _index_line_text(line: MarkdownLine) -> str:
    text = " | ".join(cells_of(line)) if line.kind is LineKind.ROW else strip_bullet(line)
    return re.sub(r"`|\*\*", "", LINK.sub(r"\g<target> \g<words>", text[:1000]))


def _lists_of_authority(lines: Sequence[MarkdownLine]) -> Iterator[tuple[str, list[tuple[MarkdownLine, str]]]]:
    """Yields each list, table or chain ("a > b > c") that is introduced as an order of authority, with its lead-in."""
    lead = ""
    ranks: list[tuple[MarkdownLine, str]] = []
    for line in [*lines, MarkdownLine(0, LineKind.HEADING, "", "")]:
        if line.kind in (LineKind.ITEM, LineKind.ROW):
            ranks.append((line, _index_line_text(line)))
        elif line.kind in (LineKind.HEADING, LineKind.TEXT, LineKind.CODE):
            if ranks and (_OF_AUTHORITY.search(lead) or re.search(r"(?i)\b(?:priority|highest|order of)\b", lead)):
                yield lead, ranks
            lead = line.text if line.kind is LineKind.HEADING or ranks else f"{lead[:1000]} {line.text}"
            ranks = []
            if line.text.count(" > ") > 1 or (" > " in line.text and _OF_AUTHORITY.search(lead)):
                yield lead, [(line, part) for part in _index_line_text(line).rpartition(": ")[2].split(" > ")]


def _types_in(words: str, known_types: Collection[str], files: dict[str, str]) -> list[str]:
    """Returns the source types that an item of the order names, either by file names or in words."""
    parts = [part for part in re.split(r"\s[-–—]\s|[:|]", words) if re.search(r"[^\W\d]", part)]
    opening = parts[0] if parts else ""
    types = []
    for name in _FILE.findall(opening):
        path = PurePosixPath(f"{name}x.md" if name.endswith("/") else name)
        classification = classify_file(path)
        types += [] if classification.status else [mapped_source_type(path, files) or classification.source_type]
    if types or _FILE.search(opening):
        return types
    name = name_to_words(opening)
    named = (
        known_type
        for known_type in known_types
        if re.search(rf"\b{known_type.replace('_', ' ').removesuffix('y')}(?:y|ies|s)?\b", name)
    )
    by_file = classify_file(PurePosixPath(name or "x")).source_type
    unnamed = by_file in ("summary", DOCUMENT)
    return [*named][:1] or (["live_check"] if name.startswith("live ") else [] if unnamed else [by_file])


def _type_named(words: str, known_types: Collection[str]) -> str | None:
    name = name_to_words(strip_markup(words)).removeprefix("source type ").replace(" ", "_")
    return name if name in known_types else None
