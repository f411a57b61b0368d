"""A command line as the simple commands in it. Nothing is expanded or run."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import pairwise

import tree_sitter_bash
from tree_sitter import Language, Node, Parser

_BASH = Language(tree_sitter_bash.language())
_QUOTES = re.compile(r"""\\(.)|["']""")


@dataclass
class Command:
    """`settings` are its own variables, `fed` is its here-document, and `after` the command that pipes into it."""

    words: list[str]
    settings: list[str] = field(default_factory=list)
    fed: str = ""
    reads: list[str] = field(default_factory=list)
    writes: list[str] = field(default_factory=list)
    after: "Command | None" = None


def commands_in(line: str) -> list[Command]:
    """In the order written, with those in substitutions, loops and functions."""
    nodes = list(_nodes(Parser(_BASH).parse(line.encode()).root_node))
    found = {node.id: _command(node) for node in nodes if node.type == "command"}
    for node in nodes:
        if node.type == "pipeline":
            stages = [found[last.id] for one in node.named_children if (last := _last_command(one)).id in found]
            for before, stage in pairwise(stages):
                stage.after = before
        elif node.type.endswith("_redirect") and (statement := node.parent):
            owner = statement.parent if statement.type.endswith("_redirect") and statement.parent else statement
            _redirect(found.setdefault(_last_command(owner).id, Command([":"])), node)
    return [command for command in found.values() if command.words]


def _nodes(root: Node) -> Iterator[Node]:
    waiting = [root]
    while waiting:
        yield (node := waiting.pop())
        waiting += reversed(node.named_children)


def _command(node: Node) -> Command:
    words = [_text(one) for part in ("name", "argument") for one in node.children_by_field_name(part)]
    return Command(words, [_text(one) for one in node.named_children if one.type == "variable_assignment"])


def _last_command(node: Node) -> Node:
    while node.type in ("redirected_statement", "list", "pipeline") and node.named_children:
        node = node.child_by_field_name("body") or node.named_children[-1]
    return node


def _redirect(command: Command, node: Node) -> None:
    if node.type != "file_redirect":
        command.fed += " ".join(_raw(one) for one in node.named_children if one.type.endswith(("body", "string")))
    elif destinations := [_text(one) for one in node.children_by_field_name("destination")]:
        if not (destinations[0].isdigit() or destinations[0].startswith("/dev/")):
            (command.reads if _raw(node).startswith("<") else command.writes).append(destinations[0])
        command.words += destinations[1:]


def _text(node: Node) -> str:
    raw = _raw(node)
    return raw[1:-1] if node.type in ("string", "raw_string") else _QUOTES.sub(r"\1", raw)


def _raw(node: Node) -> str:
    return (node.text or b"").decode(errors="replace")
