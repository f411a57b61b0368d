"""Reads the files of other memories (Mem0, the MCP memory server). Their entries become hints."""

import json
import re
from collections.abc import Callable, Iterable, Iterator
from typing import Any, NamedTuple, TypeAlias

from inforce.core.input_limits import KEY_CHARACTERS, excerpt
from inforce.sources.json_yaml import JsonItem
from inforce.sources.table import Table
from inforce.sources.table_builder import TableBuilder

# The cells of one hint, and the text to quote as evidence if that is only a part of the item.
_Hint: TypeAlias = tuple[dict[str, Any], str | None]
DETECTION_ITEMS = 20
_MEM0_MARKS = ("id", "hash", "user_id", "agent_id", "run_id", "app_id", "created_at")


class MemoryFormat(NamedTuple):
    """Another memory's file format: how to recognise an entry and turn it into hints. `used` names the fields read."""

    author: str
    recognises: Callable[[dict[str, Any]], bool]
    hints: Callable[[dict[str, Any]], Iterator[_Hint]]
    used: frozenset[str]


def detect_memory_format(items: list[JsonItem]) -> MemoryFormat | None:
    """Recognises another memory's format by the shape of its entries.

    Any of the first entries may show the shape, so that a faulty one is reported as such.
    """
    first = [item.data for item in items[:DETECTION_ITEMS] if isinstance(item.data, dict)]
    if any("value" in entry or "text" in entry for entry in first):
        return None
    return next((memory for memory in _FORMATS if any(map(memory.recognises, first))), None)


def read_hints(builder: TableBuilder, memory: MemoryFormat, items: Iterable[JsonItem]) -> Table:
    table = builder.table
    table.author = memory.author
    # A decision, which is what `load` defaults to, cannot be a hint.
    is_decision = builder.defaults.get("source_type", "decision") == "decision"
    source_type = {"source_type": "current_state"} if is_decision else {}
    for item in items:
        place, data, words = item.place, item.data, item.words
        try:
            if not isinstance(data, dict):
                raise data if isinstance(data, ValueError) else ValueError("the entry is not an object")
            for cells, own_words in memory.hints(data):
                builder.add(place, (cells | source_type).items(), words and (own_words or words))
            table.unused_columns |= {str(name): None for name in data if name not in memory.used and data[name]}
        except ValueError as fault:
            builder.add_fault(place, fault)
    return builder.finish()


def _required_text(entry: dict[str, Any], name: str) -> str:
    if not isinstance(text := entry.get(name), str) or not text.strip():
        raise ValueError(f"the entry has no text in {excerpt(name)}; fill it in, or remove the entry")
    return text


def _in_snake_case(entry: dict[str, Any]) -> dict[str, Any]:
    """Adds snake_case copies of the keys: Mem0's Python client writes `user_id`, and its TypeScript client `userId`."""
    filled = (pair for pair in entry.items() if pair[1] is not None)
    return entry | {re.sub(r"(?<=[a-z])(?=[A-Z])", "_", str(name)).lower(): value for name, value in filled}


def _mem0_hints(entry: dict[str, Any]) -> Iterator[_Hint]:
    """Converts a Mem0 entry to a hint.

    Mem0 reuses an id when it rewrites a memory, but a record never changes, so Mem0's id is kept only in the evidence.
    """
    entry = _in_snake_case(entry)
    # A user's memory is scoped to the user alone. Any other is scoped to its agent, run and app.
    owners = ("user",) if entry.get("user_id") else ("agent", "run", "app")
    cells = {
        "text": _required_text(entry, "memory"),
        "effective": entry.get("updated_at") or entry.get("created_at"),
        "through": entry.get("expiration_date"),
    }
    yield cells | {f"scope.{owner}": entry.get(f"{owner}_id") for owner in owners}, None


def _graph_hints(entry: dict[str, Any]) -> Iterator[_Hint]:
    """Converts an entity or a relation of the MCP memory server to hints, one for each observation."""
    if "relationType" in entry:
        relation = _required_text(entry, "relationType").replace("_", " ")
        yield {"text": f"{_required_text(entry, 'from')} {relation} {_required_text(entry, 'to')}"}, None
        return
    subject = _required_text(entry, "name") + (f" ({entry['entityType']})" if entry.get("entityType") else "")
    observations = entry.get("observations") or []
    if not isinstance(observations, list) or not all(isinstance(observation, str) for observation in observations):
        raise ValueError("the entity's observations must be a list of texts")
    if len(subject) > KEY_CHARACTERS:
        raise ValueError(f"the entity's name and type are longer than the limit of {KEY_CHARACTERS} characters")
    filled = [observation for observation in observations if observation.strip()]
    for observation in filled:
        yield {"text": f"{subject}: {observation}"}, json.dumps(observation, ensure_ascii=False)
    if not filled:
        yield {"text": subject}, None


_FORMATS = (
    MemoryFormat(
        "agent:mem0",
        lambda entry: "memory" in entry and any(mark in _in_snake_case(entry) for mark in _MEM0_MARKS),
        _mem0_hints,
        frozenset({"memory", "user_id", "created_at", "updated_at", "expiration_date"})
        | {"userId", "createdAt", "updatedAt", "expirationDate"},
    ),
    MemoryFormat(
        "agent:mcp-memory",
        lambda entry: entry.keys() >= {"name", "entityType"} or entry.keys() >= {"from", "to", "relationType"},
        _graph_hints,
        frozenset({"type", "name", "entityType", "observations", "from", "to", "relationType"}),
    ),
)
