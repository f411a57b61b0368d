"""`index.md`: the order of authority that it proposes, and the source types that it gives to files."""

import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import islice
from pathlib import PurePosixPath

from inforce.core.policy import DOCUMENT
from inforce.sources.markdown.kinds import mapped, sort_of, words_in
from inforce.sources.markdown.labels import LINK, bare, cells_of, unbulleted
from inforce.sources.markdown.lines import Line, Part

_OF_AUTHORITY = re.compile(r"authorit|preceden|hierarchy|\btrust|\bwins?\b|\boutrank|\boverrid|conflict|disagree", re.I)
_UPWARDS = re.compile(r"(?:lowest|least \w+|weakest) (?:\w+ )?(?:first|to)\b", re.IGNORECASE)
_FILE = re.compile(r"(?<![\w/.*-])(?:[\w.*-]+/)*(?:[\w.*-]+\.(?:md|markdown)\b|[\w.*-]+/(?!\w))")
_LISTS, _RANKS = 20, 100
_APART = re.compile(r"\s[-–—=]+>?\s|[:|()→,;]")


@dataclass
class Index:
    """`order` is highest first. `lines` are the numbers of those that it was read from."""

    order: list[str] = field(default_factory=list)
    files: dict[str, str] = field(default_factory=dict)
    lines: set[int] = field(default_factory=set)


def read_index(lines: Sequence[Line], known_types: Collection[str], policy_files: dict[str, str]) -> Index:
    index = Index()
    for line in (line for line in lines if line.part in (Part.ITEM, Part.ROW)):
        words = _words(line)
        types = [name for part in _APART.split(_FILE.sub("", words)) if (name := _type_named(part, known_types))]
        if types and (files := _FILE.findall(words)):
            index.files |= dict.fromkeys(files, types[0])
            index.lines.add(line.number)
    mapping = index.files | policy_files
    for lead, ranks in islice(_lists_of_authority(lines), _LISTS):
        named = [(line, _types_in(words, known_types, mapping)) for line, words in ranks[:_RANKS]]
        order = list(dict.fromkeys(name for _, types in named for name in types))
        if len(order) > 1:
            index.order = order[::-1] if _UPWARDS.search(lead) else order
            index.lines |= {line.number for line, _ in named}
            break
    return index


def order_with(proposed: Sequence[str], current: Sequence[str]) -> tuple[str, ...]:
    """The listed types share out the places that they hold now, and the others keep theirs."""
    places = list(current)
    tail = places.index("summary") if "summary" in places else len(places)
    added = sorted((name for name in proposed if name not in current), key=lambda name: name == DOCUMENT)
    places[tail:tail] = added
    listed = iter(proposed)
    order = tuple(next(listed) if name in proposed else name for name in places)
    # That is where `document` ranks anyway.
    return tuple(current) if added == [DOCUMENT] and order == tuple(places) else order


def _words(line: Line) -> str:
    text = " | ".join(cells_of(line)) if line.part is Part.ROW else unbulleted(line)
    return re.sub(r"`|\*\*", "", LINK.sub(r"\g<target> \g<words>", text[:1000]))


def _lists_of_authority(lines: Sequence[Line]) -> Iterator[tuple[str, list[tuple[Line, str]]]]:
    """Each list, table or chain such as "a > b > c" whose heading or lead speaks of authority."""
    lead = ""
    ranks: list[tuple[Line, str]] = []
    for line in [*lines, Line(0, Part.HEADING, "", "")]:
        if line.part in (Part.ITEM, Part.ROW):
            ranks.append((line, _words(line)))
        elif line.part in (Part.HEADING, Part.TEXT, Part.CODE):
            if ranks and (_OF_AUTHORITY.search(lead) or re.search(r"(?i)\b(?:priority|highest|order of)\b", lead)):
                yield lead, ranks
            lead = line.text if line.part is Part.HEADING or ranks else f"{lead[:1000]} {line.text}"
            ranks = []
            if line.text.count(" > ") > 1 or (" > " in line.text and _OF_AUTHORITY.search(lead)):
                yield lead, [(line, part) for part in _words(line).rpartition(": ")[2].split(" > ")]


def _types_in(words: str, known_types: Collection[str], files: dict[str, str]) -> list[str]:
    """The files that a place in the order opens with, or else the kind of source that it names."""
    parts = [part for part in re.split(r"\s[-–—]\s|[:|]", words) if re.search(r"[^\W\d]", part)]
    opening = parts[0] if parts else ""
    types = []
    for name in _FILE.findall(opening):
        path = PurePosixPath(f"{name}x.md" if name.endswith("/") else name)
        sort = sort_of(path)
        types += [] if sort.status else [mapped(path, files) or sort.source_type]
    if types or _FILE.search(opening):
        return types
    name = words_in(opening)
    named = (
        one for one in known_types if re.search(rf"\b{one.replace('_', ' ').removesuffix('y')}(?:y|ies|s)?\b", name)
    )
    by_file = sort_of(PurePosixPath(name or "x")).source_type
    unnamed = by_file in ("summary", DOCUMENT)
    return [*named][:1] or (["live_check"] if name.startswith("live ") else [] if unnamed else [by_file])


def _type_named(words: str, known_types: Collection[str]) -> str | None:
    name = words_in(bare(words)).removeprefix("source type ").replace(" ", "_")
    return name if name in known_types else None
