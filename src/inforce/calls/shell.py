"""Parses a shell line into simple commands, with their variables, redirections and pipes.

Nothing is expanded or run. Some broken lines take tree-sitter quadratic time, so its work is bounded.
"""

import re
from collections.abc import Iterator
from functools import cache
from itertools import count, pairwise

import tree_sitter_bash
from tree_sitter import Language, Node, Parser

_BASH = Language(tree_sitter_bash.language())
_PIPE = re.compile(rb"(?<!\|)\|(?!\|)")
_MAX_STAGES = 199  # A longer pipeline is read as several. A prime, so that the cuts do not all fall within quotes.
_CHUNK = 256  # Bytes.
_PIECE = re.compile(rb".{1,1000}(?:\Z|(?<=[\n;]))|.{1000}", re.DOTALL)

_COMMANDS = ("command", "declaration_command")
_SUBSHELLS = ("subshell", "command_substitution", "process_substitution")
_QUOTES = re.compile(r"""\\(.)|["']""")
_SPARE, _SHORT_WORD = 1000, 60  # Bytes.


def _parse_trees(line: str) -> list[tuple[Node, bytes]]:
    """Return the line's syntax tree with its text, or several if the line is so tangled that it is read in pieces."""
    pipes = count(1)
    data = _PIPE.sub(lambda _: b"|" if next(pipes) % _MAX_STAGES else b";", line.encode(errors="replace"))
    if root := _parse_within_budget(data):
        return [(root, data)]
    return [(Parser(_BASH).parse(piece).root_node, piece) for piece in _PIECE.findall(data)]


def _parse_within_budget(data: bytes) -> Node | None:
    """Parse a line, or return None if that takes too much work.

    At each fault the parser reads the rest of the line again. Past an allowance, it is told that the line ends.
    """
    chunks_left = 1000 + len(data)

    def read(offset: int, _: object) -> bytes:
        nonlocal chunks_left
        chunks_left -= 1
        return data[offset : offset + _CHUNK] if chunks_left > 0 else b""

    root = Parser(_BASH).parse(read).root_node
    return root if chunks_left > 0 else None


class Command:
    """A simple command with its redirections.

    `settings` are its own variables, `fed` is its here-document, and `after` the command that pipes into it.
    `start` is its offset, and `shell_end` the end of its subshell, or 0.
    """

    def __init__(self, words: list[str], settings: list[str], start: int = 0, shell_end: int = 0) -> None:
        self.words, self.settings, self.start, self.shell_end = words, settings, start, shell_end
        self.fed = ""
        self.reads: list[str] = []
        self.writes: list[str] = []
        self.after: Command | None = None


class _BoundedSource:
    """The text of a line, from which only so much may be read.

    A substitution is part of every word around it. Once the line has been read twice over, long words are cut.
    """

    def __init__(self, data: bytes) -> None:
        self.data, self._room = data, 2 * len(data) + _SPARE

    def raw(self, node: Node) -> str:
        length = min(node.end_byte - node.start_byte, max(self._room, _SHORT_WORD))
        self._room -= length
        return self.data[node.start_byte : node.start_byte + length].decode(errors="replace")

    def word(self, node: Node) -> str:
        raw = self.raw(node)
        if node.type == "string":
            return raw[1:-1].replace('\\"', '"')
        return raw[1:-1] if node.type == "raw_string" else _QUOTES.sub(r"\1", raw)


def parse_commands(line: str) -> list[Command]:
    """Return the commands in the order written, with those in substitutions, loops and functions."""
    return [command for root, data in _parse_trees(line) for command in _commands(root, _BoundedSource(data))]


def _commands(root: Node, source: _BoundedSource) -> list[Command]:
    nodes = list(_walk(root))
    commands = {node.id: _read_command(node, source, end) for node, _, end in nodes if node.type in _COMMANDS}
    last_of = cache(_last_command)
    for node, statement, end in nodes:
        if node.type == "pipeline":
            stages = [
                commands[last.id] for child in node.named_children if (last := _last_command(child)).id in commands
            ]
            for before, stage in pairwise(stages):
                stage.after = before
        elif node.type.endswith("_redirect"):
            command = commands.setdefault(last_of(statement).id, Command([":"], [], node.start_byte, end))
            _apply_redirect(command, node, source)
            # The parser puts what follows `<<EOF |` inside the here-document's node.
            for pipeline in (child for child in node.named_children if child.type == "pipeline"):
                if pipeline.named_children and (piped := commands.get(last_of(pipeline.named_children[0]).id)):
                    piped.after = command
    return sorted((command for command in commands.values() if command.words), key=lambda command: command.start)


def _walk(root: Node) -> Iterator[tuple[Node, Node, int]]:
    """Yield each node with its nearest ancestor that is no redirection, and the end of the subshell that it is in.

    `Node.parent` would walk down from the root.
    """
    waiting = [(root, root, 0)]
    while waiting:
        node, around, end = waiting.pop()
        yield node, around, end
        parent = around if node.type.endswith("_redirect") else node
        end = node.end_byte if node.type in _SUBSHELLS else end
        waiting += ((child, parent, end) for child in node.named_children[::-1])


def _read_command(node: Node, source: _BoundedSource, shell_end: int) -> Command:
    words = [source.word(child) for part in ("name", "argument") for child in node.children_by_field_name(part)]
    settings = [source.word(child) for child in node.named_children if child.type == "variable_assignment"]
    return Command(words if node.type == "command" else ["export"], settings, node.start_byte, shell_end)


def _last_command(node: Node) -> Node:
    while node.type in ("redirected_statement", "list", "pipeline") and node.named_children:
        node = node.child_by_field_name("body") or node.named_children[-1]
    return node


def _apply_redirect(command: Command, node: Node, source: _BoundedSource) -> None:
    if node.type != "file_redirect":
        command.fed += " ".join(
            source.raw(child) for child in node.named_children if child.type.endswith(("body", "string"))
        )
    elif destinations := [source.word(child) for child in node.children_by_field_name("destination")]:
        if not (destinations[0].isdigit() or destinations[0].startswith("/dev/")):
            (command.reads if source.data.startswith(b"<", node.start_byte) else command.writes).append(destinations[0])
        command.words += destinations[1:]
