"""A command line as syntax trees. Some broken lines take tree-sitter quadratic time, so its work is bounded."""

import re
from itertools import count

import tree_sitter_bash
from tree_sitter import Language, Node, Parser

_BASH = Language(tree_sitter_bash.language())
_PIPE = re.compile(rb"(?<!\|)\|(?!\|)")
_STAGES = 199  # A longer pipeline is read as several. A prime, so that the cuts do not all fall within quotes.
_CHUNK = 256  # Bytes.
_PIECE = re.compile(rb".{1,1000}(?:\Z|(?<=[\n;]))|.{1000}", re.DOTALL)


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
