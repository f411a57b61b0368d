"""A command line as the simple commands in it. Nothing is expanded or run.

A command line as syntax trees. Some broken lines take tree-sitter quadratic time, so its work is bounded.

The words of one command, told apart: launchers, the program, subcommands, options and prose.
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
_STAGES = 199  # A longer pipeline is read as several. A prime, so that the cuts do not all fall within quotes.
_CHUNK = 256  # Bytes.
_PIECE = re.compile(rb".{1,1000}(?:\Z|(?<=[\n;]))|.{1000}", re.DOTALL)

_QUOTES = re.compile(r"""\\(.)|["']""")
_SPARE, _SHORT_WORD = 1000, 60  # Bytes.

_SUBCOMMANDS = 3


def trees_of(line: str) -> list[tuple[Node, bytes]]:
    """Each root with its text. There is one, unless the line is so tangled that it is read in pieces."""
    pipes = count(1)
    data = _PIPE.sub(lambda _: b"|" if next(pipes) % _STAGES else b";", line.encode())
    if root := _unless_tangled(data):
        return [(root, data)]
    return [(Parser(_BASH).parse(piece).root_node, piece) for piece in _PIECE.findall(data)]


def _unless_tangled(data: bytes) -> Node | None:
    """At each fault the parser reads the rest of the line again. Past an allowance, it is told that the line ends."""
    chunks_left = 1000 + len(data)

    def read(at: int, _: object) -> bytes:
        nonlocal chunks_left
        chunks_left -= 1
        return data[at : at + _CHUNK] if chunks_left > 0 else b""

    root = Parser(_BASH).parse(read).root_node
    return root if chunks_left > 0 else None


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


def program_of(word: str) -> str:
    return re.sub(r"^(python|pip)[\d.]+$", r"\1", posixpath.basename(word) or word)


def unwrapped(words: list[str]) -> tuple[list[str], list[str]]:
    """The words that only launch the command, and the command."""
    at = 0
    while at < min(len(words), 40):
        names = (" ".join([program_of(words[at]), *words[at + 1 : at + length]]) for length in (3, 2, 1))
        if not (launcher := next((name for name in names if name in lexicon.LAUNCHERS), None)):
            break
        start, own = at + launcher.count(" ") + 1, lexicon.LAUNCHERS[launcher]
        while start < len(words) and (words[start].startswith("-") or re.match(r"\w+=", words[start]) or own):
            own -= bool(own) and not words[start].startswith("-")
            start += 1 + (words[start] in lexicon.OPTIONS_WITH_A_VALUE)
        is_code = "-c" in words[at:start] and launcher not in lexicon.SHELLS
        if start >= len(words) or is_code:
            return words[:at], words[at : start if is_code else None]
        at = start
    return words[:at], words[at:]


def without_prose(words: list[str]) -> list[str]:
    is_git = program_of(words[0]) in ("git", "gh")

    def is_prose(before: str, word: str) -> bool:
        short = is_git and re.fullmatch(r"-[a-z]*m|-[tS]", before)
        return bool(short or lexicon.PROSE_OPTIONS & {before, word.partition("=")[0]})

    return [words[0], *(word for before, word in pairwise(words) if not is_prose(before, word))]


def options_in(arguments: list[str], commands: list[str]) -> list[str]:
    given = [word.partition("=")[0] for word in arguments if word.startswith("-")]
    letters = [f"-{letter}" for word in given if re.fullmatch(r"-[a-zA-Z]{1,4}", word) for letter in word[1:]]
    return [*given, *letters, *filter(None, (lexicon.long_option(one, commands) for one in letters))]


def subcommands_in(arguments: list[str]) -> list[str]:
    bare = [
        word
        for before, word in pairwise(["", *arguments])
        if before not in lexicon.OPTIONS_WITH_A_VALUE and re.fullmatch(r"[\w:+][\w:-]*", word)
    ]
    return bare[:_SUBCOMMANDS]
