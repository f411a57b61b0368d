"""Words that are struck through, which an entry no longer says."""

import re
from dataclasses import replace

from inforce.sources.markdown.labels import label_in, unbulleted
from inforce.sources.markdown.lines import Line, Part
from inforce.sources.markdown.pieces import Piece

_CODE_OR_STRUCK = re.compile(r"(`[^`]*`)|(?P<lead> ?)(?:(\*{0,3})~~(?=[^\s~])[^~]*(?<=\S)~~\3)+(?P<trail> ?)")


def unstruck(piece: Piece) -> Piece | None:
    """The piece without them. None if that leaves nothing, or only a label."""
    if not any("~~" in line.text for line in piece.lines):
        return piece
    lines = unstruck_lines(piece.lines)
    said = (label[1] if (label := label_in(line)) else unbulleted(line) for line in lines)
    return replace(piece, lines=lines) if lines == piece.lines or any(re.search(r"\w", one) for one in said) else None


def unstruck_lines(lines: list[Line]) -> list[Line]:
    texts = (one.text if one.part is Part.CODE else _CODE_OR_STRUCK.sub(_kept, one.text) for one in lines)
    return [Line(one.number, one.part, text, one.raw, one.level) for one, text in zip(lines, texts, strict=True)]


def _kept(found: re.Match[str]) -> str:
    is_last = found.end() == len(found.string) or (not found["trail"] and found.string[found.end()] in ".,;)")
    return found[1] or ("" if is_last or not found.start() else found["lead"] or found["trail"])
