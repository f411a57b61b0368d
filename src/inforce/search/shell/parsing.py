"""A command line as the simple commands in it. Nothing is expanded or run."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache
from itertools import pairwise

from tree_sitter import Node

from inforce.search.shell.trees import trees_of

_QUOTES = re.compile(r"""\\(.)|["']""")
_SPARE, _SHORT_WORD = 1000, 60  # Bytes.


@dataclass
class Command:
    """`settings` are its own variables, `fed` is its here-document, and `after` the command that pipes into it."""

    words: list[str]
    settings: list[str] = field(default_factory=list)
    fed: str = ""
    reads: list[str] = field(default_factory=list)
    writes: list[str] = field(default_factory=list)
    after: "Command | None" = None


class _Source:
    """A substitution is part of every word around it. Once the line has been read twice over, long words are cut."""

    def __init__(self, data: bytes) -> None:
        self.data, self._room = data, 2 * len(data) + _SPARE

    def raw(self, node: Node) -> str:
        length = min(node.end_byte - node.start_byte, max(self._room, _SHORT_WORD))
        self._room -= length
        return self.data[node.start_byte : node.start_byte + length].decode(errors="replace")

    def word(self, node: Node) -> str:
        raw = self.raw(node)
        return raw[1:-1] if node.type in ("string", "raw_string") else _QUOTES.sub(r"\1", raw)


def commands_in(line: str) -> list[Command]:
    """In the order written, with those in substitutions, loops and functions."""
    return [command for root, data in trees_of(line) for command in _commands(root, _Source(data))]


def _commands(root: Node, source: _Source) -> list[Command]:
    nodes = list(_nodes(root))
    found = {node.id: _command(node, source) for node, _ in nodes if node.type == "command"}
    last_of = cache(_last_command)
    for node, statement in nodes:
        if node.type == "pipeline":
            stages = [found[last.id] for one in node.named_children if (last := _last_command(one)).id in found]
            for before, stage in pairwise(stages):
                stage.after = before
        elif node.type.endswith("_redirect"):
            _redirect(found.setdefault(last_of(statement).id, Command([":"])), node, source)
    return [command for command in found.values() if command.words]


def _nodes(root: Node) -> Iterator[tuple[Node, Node]]:
    """Each with the nearest around it that is no redirection. `Node.parent` would walk down from the root."""
    waiting = [(root, root)]
    while waiting:
        node, around = waiting.pop()
        yield node, around
        waiting += ((child, around if node.type.endswith("_redirect") else node) for child in node.named_children[::-1])


def _command(node: Node, source: _Source) -> Command:
    words = [source.word(one) for part in ("name", "argument") for one in node.children_by_field_name(part)]
    return Command(words, [source.word(one) for one in node.named_children if one.type == "variable_assignment"])


def _last_command(node: Node) -> Node:
    while node.type in ("redirected_statement", "list", "pipeline") and node.named_children:
        node = node.child_by_field_name("body") or node.named_children[-1]
    return node


def _redirect(command: Command, node: Node, source: _Source) -> None:
    if node.type != "file_redirect":
        command.fed += " ".join(source.raw(one) for one in node.named_children if one.type.endswith(("body", "string")))
    elif destinations := [source.word(one) for one in node.children_by_field_name("destination")]:
        if not (destinations[0].isdigit() or destinations[0].startswith("/dev/")):
            (command.reads if source.data.startswith(b"<", node.start_byte) else command.writes).append(destinations[0])
        command.words += destinations[1:]
