"""The circles in a graph of links, all in one pass: its strongly connected parts, by Kosaraju's algorithm."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence


def circles_in(links: Mapping[int, Sequence[int]]) -> list[set[int]]:
    """Circles that share a member are one."""
    backwards = defaultdict(list)
    for source, targets in links.items():
        for target in targets:
            backwards[target].append(source)
    seen: set[int] = set()
    finished = [one for start in links for one in _reached(start, links, seen)]
    seen.clear()
    parts = (set(_reached(start, backwards, seen)) for start in reversed(finished))
    return [part for part in parts if len(part) > 1]


def _reached(start: int, links: Mapping[int, Sequence[int]], seen: set[int]) -> Iterator[int]:
    """Those that were not seen before, each after all that it leads to."""
    path = [] if start in seen else [(start, iter(links.get(start, ())))]
    seen.add(start)
    while path:
        following = next((one for one in path[-1][1] if one not in seen), None)
        if following is None:
            yield path.pop()[0]
        else:
            seen.add(following)
            path.append((following, iter(links.get(following, ()))))
