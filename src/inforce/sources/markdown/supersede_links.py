"""Resolves phrases such as "Supersedes ADR-7" into links between entries."""

import posixpath
import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import product
from pathlib import PurePosixPath
from urllib.parse import unquote

from inforce.core.enums import Status
from inforce.core.input_limits import excerpt
from inforce.core.names import fold
from inforce.sources.markdown.build_entries import ParsedEntry
from inforce.sources.markdown.decision_records import RECORD_NUMBER
from inforce.sources.markdown.parse_lines import DATE, LINK, strip_markup

_VERB = re.compile(
    r"^.{0,200}?(?:super[sc]ede[sd]|replace[sd]|obsolete[sd]|deprecate[sd])\b(?:\W*by\b)?", re.IGNORECASE
)
_NEXT_CLAUSE = re.compile(
    r"(?<=\))\. |(?<=\d)\. (?![^\[\]]*\])|[;,] (?:see|which|because|amend|super[sc]ede)", re.IGNORECASE
)
# "Replaces 2 scripts" names no record.
_NUMBER = re.compile(r"(?:\b(?:adr|dr|decision|record)s?[\s#_-]*|#|\b(?=0\d))(\d{1,14})\b", re.IGNORECASE)
_NUMBERS_ALONE = re.compile(
    r"(?:adrs? )?\d{1,14}(?:(?:,? and |, ?)\d{1,14})*(?: on| in)?\W*|\d{1,14}\. \D*", re.IGNORECASE
)


def find_cycles(links: Mapping[int, Sequence[int]]) -> list[set[int]]:
    """Finds the cycles in a graph as its strongly connected components, by Kosaraju's algorithm."""
    backwards = defaultdict(list)
    for source, targets in links.items():
        for target in targets:
            backwards[target].append(source)
    seen: set[int] = set()
    finished = [node for start in links for node in _postorder(start, links, seen)]
    seen.clear()
    parts = (set(_postorder(start, backwards, seen)) for start in reversed(finished))
    return [part for part in parts if len(part) > 1]


def _postorder(start: int, links: Mapping[int, Sequence[int]], seen: set[int]) -> Iterator[int]:
    """Yields the unseen nodes that are reachable from `start`, in depth-first postorder."""
    path = [] if start in seen else [(start, iter(links.get(start, ())))]
    seen.add(start)
    while path:
        following = next((node for node in path[-1][1] if node not in seen), None)
        if following is None:
            yield path.pop()[0]
        else:
            seen.add(following)
            path.append((following, iter(links.get(following, ()))))


class LinkResolver:
    """A resolver of the links between entries, each of which is identified by its index in `entries`.

    For each file, `names` holds the names by which its entries can be linked to, and `sought` the names that they link
    to.
    """

    def __init__(self, entries: Sequence[tuple[PurePosixPath, ParsedEntry]]) -> None:
        self._entries = entries
        self.names: dict[PurePosixPath, set[object]] = defaultdict(set)
        self.sought: dict[PurePosixPath, set[object]] = defaultdict(set)
        # Indexes of entries, keyed by a name and by the entry's file, its folder, or None for anywhere.
        self._names: dict[tuple[str | int, PurePosixPath | None], list[int]] = defaultdict(list)
        # The sections of each document. The first section also has the document's names.
        self._sections: dict[PurePosixPath, list[int]] = defaultdict(list)
        for index, (path, entry) in enumerate(entries):
            name = str(entry.cells.get("key", path.stem)) if entry.is_whole_file else _own_title(entry)
            numbered = RECORD_NUMBER.match(name)
            names = [str(path), name, *entry.titles[-1:]] if entry.is_whole_file else [name]
            if entry.heading or entry.document is not None:
                self._sections[path].append(index)
            if self._sections[path][:1] == [index] and not entry.is_whole_file:
                names, numbered = [str(path), path.stem, entry.document or "", name], RECORD_NUMBER.match(path.stem)
            names.append(str(entry.cells.get("id", "")))
            spellings: set[str | int] = {*map(fold, filter(None, names))}
            for place in product(spellings | ({int(numbered["number"])} if numbered else set()), _lookup_scopes(path)):
                self._names[place].append(index)
                self.names[path].add(place[0])

    def links(self) -> dict[int, list[int]]:
        """Maps each entry to the entries that it supersedes.

        A partly superseded entry is marked as contested instead.
        """
        links: dict[int, list[int]] = defaultdict(list)
        for index, (_, entry) in enumerate(self._entries):
            named = [*self._find_named(index, entry.replaces), *self._documents_by_id(index)]
            links[index] += [target for first in named for target in self._with_sections(first, index)]
            successors = self._find_named(index, entry.replaced_by)
            for successor in successors:
                links[successor].append(index)
            if entry.replaced_by and not successors and (name := _successor_name(entry.replaced_by[0])):
                entry.warnings.append(f"its successor {excerpt(name)} is not among these files")
            for other in self._find_named(index, entry.replaces_in_part) if _is_approved(entry) else ():
                self._entries[other][1].cells.setdefault("certainty", "contested")
        links = {
            index: [target for target in dict.fromkeys(targets) if not self._is_partly_superseded(target)]
            for index, targets in links.items()
        }
        return self._without_cycles({index: targets for index, targets in links.items() if targets})

    def _with_sections(self, named: int, naming: int) -> list[int]:
        """Expands a link's target: a link from another file to a document's first section means all its sections."""
        path = self._entries[named][0]
        is_first = self._sections[path][:1] == [named] and path != self._entries[naming][0]
        return self._sections[path] if is_first else [named]

    def _documents_by_id(self, index: int) -> list[int]:
        supersedes = self._entries[index][1].cells.get("supersedes") or []
        ids = map(str, supersedes) if isinstance(supersedes, list) else re.split(r"[;,]", str(supersedes))
        named = (target for id in ids if id for target in self._find_entry(index, [id.strip()]))
        return [target for target in named if self._entries[target][1].document is not None and target != index]

    def _is_partly_superseded(self, index: int) -> bool:
        entry = self._entries[index][1]
        return _is_approved(entry) and entry.cells.get("certainty") == "contested"

    def _find_named(self, index: int, texts: list[str]) -> list[int]:
        targets = (
            target
            for text in texts
            for name in _referenced_names(text, self._entries[index][0])
            for target in self._find_entry(index, name)
        )
        return [target for target in dict.fromkeys(targets) if target != index]

    def _find_entry(self, index: int, spellings: Sequence[str | int]) -> Iterator[int]:
        """Yields the entry named by the first spelling that is unambiguous, preferring the same file or folder."""
        places = _lookup_scopes(self._entries[index][0])
        names = [fold(spelling) if isinstance(spelling, str) else spelling for spelling in spellings]
        self.sought[self._entries[index][0]].update(names)
        for name in names:
            nearest = next(filter(None, (self._names.get((name, place)) for place in places)), [])
            if len(nearest) == 1:
                yield nearest[0]
                return

    def _without_cycles(self, links: dict[int, list[int]]) -> dict[int, list[int]]:
        """Drops the links within each cycle, and marks its entries as contested."""
        for cycle in find_cycles(links):
            for index in cycle:
                entry = self._entries[index][1]
                links[index] = [target for target in links[index] if target not in cycle]
                entry.warnings.append("it is in a circle of records that supersede each other")
                entry.cells.setdefault("certainty", "contested")
        return links


def _own_title(entry: ParsedEntry) -> str:
    return entry.title and (entry.section or entry.title)


def _lookup_scopes(path: PurePosixPath) -> tuple[PurePosixPath | None, ...]:
    return path, path.parent, None


def _is_approved(entry: ParsedEntry) -> bool:
    return entry.cells.get("status") is Status.APPROVED


def _after_the_verb(text: str) -> str:
    return _NEXT_CLAUSE.split(_VERB.sub("", text[:2000], count=1))[0]


def _successor_name(text: str) -> str:
    return strip_markup(DATE.sub("", _after_the_verb(text))) if re.search(r"\bby\b", text) else ""


def _referenced_names(text: str, source: PurePosixPath) -> Iterator[Sequence[str | int]]:
    """Yields, for each record that the text refers to, the spellings of its name to look up."""
    words = _after_the_verb(text)
    for link in LINK.finditer(words):
        target = PurePosixPath(unquote(link["target"].strip("<>").partition("#")[0]))
        numbered = RECORD_NUMBER.match(target.stem) or RECORD_NUMBER.match(strip_markup(link["words"]))
        whole = posixpath.normpath(source.parent / target)
        yield whole, target.stem, strip_markup(link["words"]), *([int(numbered["number"])] if numbered else [])
    if "](" not in words:
        name = strip_markup(words).strip(" []:.\"'")
        files = re.findall(r"(?<![\w-])(?:adr-)?(\d{1,14}-[a-z][\w-]*)", name, re.IGNORECASE)
        yield from ([file, int(re.split(r"\D", file)[0])] for file in files)
        undated = DATE.sub("", name).strip()
        numbers = re.findall(r"\d+", undated) if _NUMBERS_ALONE.fullmatch(undated) else _NUMBER.findall(undated)
        yield from ([int(number)] for number in ([] if files else numbers))
        yield [name.removesuffix(".md")]
