"""What says nothing itself: templates, entries that were left to be filled in, and lists of links."""

import re
from collections.abc import Sequence
from pathlib import PurePosixPath

from inforce.sources.markdown.kinds import words_in
from inforce.sources.markdown.labels import LINK, bare, label_in, unbulleted
from inforce.sources.markdown.lines import Line, Part
from inforce.sources.markdown.pieces import Piece
from inforce.sources.markdown.splitting import is_a_statement
from inforce.sources.markdown.stamps import undated

_BLANK = r"\[[^\[\]]{2,}\]|\{+[^{}]*\}+|<[^<>]*>"
_PLACEHOLDER = re.compile(
    rf"(?:{_BLANK}|\([^()]*\)|n/a|tb[dac]|todo|empty|[^\w\[{{<(]|(?:none|nothing|no open (?:questions|issues))"
    r"(?: (?:yet|so far|currently|at (?:present|this time|the moment)|right now|for now|open|here))*)*+",
    re.IGNORECASE,
)
_TEMPLATE = re.compile(
    r"(?:\w+ (?=adr ))?(?:(?:adr|madr|decision|record|note|entry) )*templates?(?: (?:bare|minimal|short|full|adr))*"
    r"|(?:adr )?(?:nnn+|xxx+|yyyymmdd)\b.*"
)
_PREAMBLE = re.compile(r"(?:use )?this (?:file|document|page|log|folder|section)\b", re.IGNORECASE)
_A_RULE = re.compile(r"\b(?:must|never|always|do not|don['’]t)\b", re.IGNORECASE)
_LOCAL_PAGE = re.compile(r"(?!\w+://)[^#]*\.(?:md|markdown|mdx)(?:#.*)?", re.IGNORECASE)
_CONTENTS_ROW = re.compile(r"\|(?:[^|\[]*\|)?[ *]*\[[^\]]*\]\([^():]*\.md\)")
_PATH = re.compile(r"`?[\w./-]+(?:\.md|/)`?(?:\s*$|\s*[-–—:(|])|\[\[")


def is_template(path: PurePosixPath) -> bool:
    """By its name. A decision to "use a template" is none."""
    return any(_TEMPLATE.fullmatch(words_in(name)) for name in (*path.parent.parts, path.stem))


def is_blank(title: str) -> bool:
    words = re.sub(r"^(?:adr)?[\s\dN#.:-]*", "", title[:200], flags=re.IGNORECASE)
    return "YYYY-MM-DD" in title or bool(re.fullmatch(_BLANK, words) and not re.search(r"\d", words))


def is_placeholder(piece: Piece) -> bool:
    said = [line for line in piece.lines if line.text and line.part is not Part.HEADING]
    title = piece.title.text if piece.title else ""
    if is_blank(title) or not said:
        return is_blank(title) or not (all(undated(title)) or is_a_statement(title))
    if said[0].part is Part.TEXT and _CONTENTS_ROW.match(said[0].raw):
        return True  # A row of a table of contents.
    if piece.bullet:
        return (len(said) == 1 and _links_to_a_page(said[0])) or all(map(_says_nothing, said))
    opening = bare(said[0].text[:300])
    # In a document, "This section applies to contractors" is a rule like any other.
    is_preamble = piece.document is None and len(said) <= 3 and _PREAMBLE.match(opening) and not _A_RULE.search(opening)
    return bool(is_preamble) or all(map(_says_nothing, said))


def is_index_of_links(lines: Sequence[Line]) -> bool:
    listed = [line for line in lines if line.part in (Part.ITEM, Part.INNER, Part.ROW)]
    prose = sum(len(line.text) for line in lines if line.part in (Part.TEXT, Part.CODE))
    pointing = sum(_links_to_a_page(line) or bool(_PATH.match(unbulleted(line).lstrip("| "))) for line in listed)
    table_heads = 2 * any(line.part is Part.ROW for line in listed)
    return (
        any(".md" in line.text or "[[" in line.text for line in listed)
        and pointing > 0
        and pointing >= len(listed) - table_heads
        and prose <= 300
    )


def _says_nothing(line: Line) -> bool:
    label = label_in(line)
    words = label[1] if label else unbulleted(line)
    stands_for_a_value = line.part is Part.ITEM and label and words.lower().startswith(("none", "[", "{", "n/a"))
    blank = _PLACEHOLDER.fullmatch(words) and not stands_for_a_value if len(words) < 300 else False
    return bool(blank or "YYYY-MM-DD" in words[:12])


def _links_to_a_page(line: Line) -> bool:
    words = unbulleted(line).lstrip("*_ ")
    link = LINK.search(words) if line.part is Part.ROW else LINK.match(words)
    goes_on = link and line.part is not Part.ROW and re.match(r"[*_]* [a-z]", words[link.end() :])
    return bool(link and _LOCAL_PAGE.fullmatch(link["target"]) and not goes_on)
