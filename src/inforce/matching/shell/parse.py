"""Parses a shell line into simple commands, and each into launchers, program, subcommands, options and prose.

Nothing is expanded or run. Some broken lines take tree-sitter quadratic time, so its work is bounded.
"""

import posixpath
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache
from itertools import count, pairwise

import tree_sitter_bash
from tree_sitter import Language, Node, Parser

from inforce.matching.shell import lexicon

_BASH = Language(tree_sitter_bash.language())
_PIPE = re.compile(rb"(?<!\|)\|(?!\|)")
_MAX_STAGES = 199  # A longer pipeline is read as several. A prime, so that the cuts do not all fall within quotes.
_CHUNK = 256  # Bytes.
_PIECE = re.compile(rb".{1,1000}(?:\Z|(?<=[\n;]))|.{1000}", re.DOTALL)

_QUOTES = re.compile(r"""\\(.)|["']""")
_SPARE, _SHORT_WORD = 1000, 60  # Bytes.

_MAX_SUBCOMMANDS = 3


def parse_trees(line: str) -> list[tuple[Node, bytes]]:
    """Return the line's syntax tree with its text, or several if the line is so tangled that it is read in pieces."""
    pipes = count(1)
    data = _PIPE.sub(lambda _: b"|" if next(pipes) % _MAX_STAGES else b";", line.encode())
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


@dataclass
class Command:
    """A simple command with its redirections.

    `settings` are its own variables, `fed` is its here-document, and `after` the command that pipes into it.
    """

    words: list[str]
    settings: list[str] = field(default_factory=list)
    fed: str = ""
    reads: list[str] = field(default_factory=list)
    writes: list[str] = field(default_factory=list)
    after: "Command | None" = None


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
        return raw[1:-1] if node.type in ("string", "raw_string") else _QUOTES.sub(r"\1", raw)


def parse_commands(line: str) -> list[Command]:
    """Return the commands in the order written, with those in substitutions, loops and functions."""
    return [command for root, data in parse_trees(line) for command in _commands(root, _BoundedSource(data))]


def _commands(root: Node, source: _BoundedSource) -> list[Command]:
    nodes = list(_walk(root))
    commands = {node.id: _read_command(node, source) for node, _ in nodes if node.type == "command"}
    last_of = cache(_last_command)
    for node, statement in nodes:
        if node.type == "pipeline":
            stages = [
                commands[last.id] for child in node.named_children if (last := _last_command(child)).id in commands
            ]
            for before, stage in pairwise(stages):
                stage.after = before
        elif node.type.endswith("_redirect"):
            _apply_redirect(commands.setdefault(last_of(statement).id, Command([":"])), node, source)
    return [command for command in commands.values() if command.words]


def _walk(root: Node) -> Iterator[tuple[Node, Node]]:
    """Yield each node with its nearest ancestor that is no redirection. `Node.parent` would walk down from the root."""
    waiting = [(root, root)]
    while waiting:
        node, around = waiting.pop()
        yield node, around
        waiting += ((child, around if node.type.endswith("_redirect") else node) for child in node.named_children[::-1])


def _read_command(node: Node, source: _BoundedSource) -> Command:
    words = [source.word(child) for part in ("name", "argument") for child in node.children_by_field_name(part)]
    return Command(words, [source.word(child) for child in node.named_children if child.type == "variable_assignment"])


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


def program_of(word: str) -> str:
    return re.sub(r"^(python|pip)[\d.]+$", r"\1", posixpath.basename(word) or word)


def split_launchers(words: list[str]) -> tuple[list[str], list[str]]:
    """Split off the words that only launch a command, such as `sudo` or `uv run`. Return them, and the command."""
    index = 0
    while index < min(len(words), 40):
        names = (" ".join([program_of(words[index]), *words[index + 1 : index + length]]) for length in (3, 2, 1))
        if not (launcher := next((name for name in names if name in lexicon.LAUNCHERS), None)):
            break
        start, own_words = index + launcher.count(" ") + 1, lexicon.LAUNCHERS[launcher]
        while start < len(words) and (words[start].startswith("-") or re.match(r"\w+=", words[start]) or own_words):
            own_words -= bool(own_words) and not words[start].startswith("-")
            start += 1 + (words[start] in lexicon.OPTIONS_WITH_A_VALUE)
        is_code = "-c" in words[index:start] and launcher not in lexicon.SHELLS
        if start >= len(words) or is_code:
            return words[:index], words[index : start if is_code else None]
        index = start
    return words[:index], words[index:]


def without_prose(words: list[str]) -> list[str]:
    """Remove the options and values that only carry text, such as a commit message."""
    is_git = program_of(words[0]) in ("git", "gh")

    def is_prose(before: str, word: str) -> bool:
        short = is_git and re.fullmatch(r"-[a-z]*m|-[tS]", before)
        return bool(short or lexicon.PROSE_OPTIONS & {before, word.partition("=")[0]})

    return [words[0], *(word for before, word in pairwise(words) if not is_prose(before, word))]


def options_in(arguments: list[str], commands: list[str]) -> list[str]:
    """Return the options as typed, as single letters, and in their long forms."""
    options = [word.partition("=")[0] for word in arguments if word.startswith("-")]
    letters = [f"-{letter}" for word in options if re.fullmatch(r"-[a-zA-Z]{1,4}", word) for letter in word[1:]]
    return [*options, *letters, *filter(None, (lexicon.long_option(letter, commands) for letter in letters))]


def subcommands_in(arguments: list[str]) -> list[str]:
    bare = [
        word
        for before, word in pairwise(["", *arguments])
        if before not in lexicon.OPTIONS_WITH_A_VALUE and re.fullmatch(r"[\w:+][\w:-]*", word)
    ]
    return bare[:_MAX_SUBCOMMANDS]
