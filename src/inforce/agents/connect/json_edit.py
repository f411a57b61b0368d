"""Edits the values of a JSON file in place, so that the user's spelling and layout are kept."""

import json
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from inforce.core.input_limits import excerpt

_BETWEEN = re.compile(r"[\s,:]*")
_INDENT = re.compile(r"^[ \t]+(?=\S)", re.MULTILINE)
_scan = json.JSONDecoder().raw_decode


def read(text: str) -> Any:
    try:
        return json.loads(text, object_pairs_hook=_reject_repeated_names) if text.strip() else {}
    except json.JSONDecodeError as error:
        raise ValueError(
            f"it is not valid JSON at line {error.lineno}, column {error.colno} (JSON has no comments, and no comma "
            "before a closing bracket)"
        ) from None


def rewritten(text: str, new: Any) -> str:
    """Edit the JSON text as little as possible so that it holds the value `new`."""
    text = text if text.strip() else "{}\n"
    start, end = len(text) - len(text.lstrip()), len(text.rstrip())
    indented = _INDENT.search(text, start)
    step = indented[0] if indented else "  " if "\n" in text[start:end] or not read(text) else None
    return text[:start] + _Splicer(text, step).value(start, new) + text[end:]


def _reject_repeated_names(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    for name, count in Counter(name for name, _ in pairs).items():
        if count > 1:
            raise ValueError(f"it has {excerpt(name)} twice in one mapping")
    return dict(pairs)


def _only_appends(old: object, new: object) -> bool:
    if isinstance(old, dict) and isinstance(new, dict):
        return list(new)[: len(old)] == list(old)
    return isinstance(old, list) and isinstance(new, list) and len(old) <= len(new)


def _first_removed(old: object, new: object) -> int | None:
    """The index of a member that a container loses, unless that is its only member."""
    if isinstance(old, dict) and isinstance(new, dict) and len(old) > 1:
        return next((index for index, name in enumerate(old) if name not in new), None)
    if isinstance(old, list) and isinstance(new, list) and len(old) > len(new) > 0:
        return next((index for index, item in enumerate(new) if item != old[index]), len(new))
    return None


@dataclass(frozen=True)
class _Splicer:
    """Splices new values into JSON text. `step` is one level of indentation, or None in a file of one line."""

    text: str
    step: str | None

    def value(self, start: int, new: Any) -> str:
        """The text of the JSON value that begins at `start`, edited to hold `new`."""
        old, end = _scan(self.text, start)
        if old == new:
            return self.text[start:end]
        if (gone := _first_removed(old, new)) is not None:
            return _Splicer(self._without(start, old, gone), self.step).value(start, new)
        if not (old and _only_appends(old, new)):
            return self._dump(new, self._margin(start))
        members = list(new.items()) if isinstance(new, dict) else [(None, item) for item in new]
        spliced, done, last = "", start, start
        for (begins, ends), (_, member) in zip(self._spans(start, old), members, strict=False):
            spliced += self.text[done:begins] + self.value(begins, member)
            done, last = ends, begins
        margin = self._margin(last) if "\n" in self.text[start:last] else None
        for name, member in members[len(old) :]:
            label = "" if name is None else f"{json.dumps(name)}: "
            spliced += (", " if margin is None else f",\n{margin}") + label + self._dump(member, margin)
        return spliced + self.text[done:end]

    def _without(self, start: int, container: dict[str, Any] | list[Any], index: int) -> str:
        """The whole text without one member of a container that has several."""
        ends = [end for _, end in self._spans(start, container)]
        if index:
            return self.text[: ends[index - 1]] + self.text[ends[index] :]
        return self.text[: self._next(start + 1)] + self.text[self._next(ends[0]) :]

    def _spans(self, start: int, container: dict[str, Any] | list[Any]) -> Iterator[tuple[int, int]]:
        """The start and end of the value of each member of a container."""
        end = start + 1
        for _ in container:
            if isinstance(container, dict):
                end = _scan(self.text, self._next(end))[1]
            begins = self._next(end)
            end = _scan(self.text, begins)[1]
            yield begins, end

    def _next(self, position: int) -> int:
        between = _BETWEEN.match(self.text, position)
        return between.end() if between else position

    def _margin(self, position: int) -> str:
        indented = _INDENT.match(self.text, self.text.rfind("\n", 0, position) + 1)
        return indented[0] if indented else ""

    def _dump(self, value: Any, margin: str | None) -> str:
        """Dump a value as JSON. Without a margin, it is on one line."""
        indent = None if margin is None else self.step
        return json.dumps(value, indent=indent, ensure_ascii=False).replace("\n", f"\n{margin}")
