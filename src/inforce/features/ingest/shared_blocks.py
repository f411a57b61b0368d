"""Reads the blocks that teammates' memories published into an instruction file.

A memory cannot check who approved another's record, so the rows count as any line of that file does: a statement is a
document, and a rule is a correction.
"""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import Any

from inforce.core.policy import DOCUMENT
from inforce.core.publication_stamp import parse_stamp
from inforce.core.record import WITHHELD_TEXT
from inforce.features.publish.cells import parse_table_lines, unescape_cell, unescape_patterns
from inforce.features.publish.render import FORCES, NO_KEY
from inforce.sources.markdown.build_entries import ParsedEntry
from inforce.sources.markdown.parse_lines import MalformedMarkdown, block_markers

_HANDLINGS = {word: str(action) for action, word in FORCES.items()}


def read_shared_blocks(own_memory: str, text: str) -> Iterator[ParsedEntry]:
    """Yields the rows of every stamped block but that of `own_memory`, which has those records already."""
    lines = re.split(r"\r\n?|\n", text)
    markers = block_markers(lines)
    for (start, opens), (end, _) in pairwise(markers):
        if not (opens and (parsed := parse_stamp(lines[start]))) or parsed.stamp.memory == own_memory:
            continue
        header: tuple[str, ...] = ()
        for number, line in enumerate(lines[start:end], start + 1):
            if line.startswith(("<<<<<<<", ">>>>>>>")):
                raise MalformedMarkdown(number, "The published block has a merge conflict; keep both blocks whole.")
            for cells in parse_table_lines(line):
                if cells[:2] == ("Key", "Scope") and cells[-1] == "Id":
                    header = cells
                elif len(cells) != len(header):
                    raise MalformedMarkdown(number, "The row does not fit its published table; publish again.")
                elif fields := _fields_of(dict(zip(header, cells, strict=True))):
                    yield ParsedEntry(number, fields, line.strip(), title=cells[-1], is_instruction=True)


def _fields_of(row: dict[str, str]) -> dict[str, Any] | None:
    said = row.get("Constraint") or row.get("Approved value") or row.get("Noted value")
    if not said or unescape_cell(said).startswith(WITHHELD_TEXT) or row.get("Status", "").startswith("an agent"):
        return None
    key, scope = None if row["Key"] == NO_KEY else row["Key"], None if row["Scope"] == "everywhere" else row["Scope"]
    cells = {"key": key, "scope": scope, "text": said, "effective": row.get("From"), "expires": row.get("Until")}
    if key and "Constraint" not in row:  # A value's own brackets are escaped, and its text follows in plain ones.
        cells["value"], _, rest = said.partition(" (")
        cells["text"] = rest.removesuffix(")")
    fields: dict[str, Any] = {name: unescape_cell(cell) for name, cell in cells.items() if cell}
    if "Constraint" not in row:
        return fields | {"source_type": DOCUMENT}
    if patterns := unescape_patterns(row.get("Matches", "")):
        fields["matches"] = patterns
    return fields | {"source_type": "correction", "handling": _HANDLINGS.get(row.get("Force", ""), "block")}
