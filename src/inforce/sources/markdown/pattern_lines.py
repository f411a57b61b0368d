"""Takes the patterns that stand beside a rule out of a file's lines, so that they are no part of any text."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from inforce.sources.markdown.parse_lines import (
    BULLET,
    LineKind,
    MalformedMarkdown,
    MarkdownLine,
    cells_of,
    label_in,
    normalize_label,
    strip_bullet,
)
from inforce.sources.pattern_cells import CODE_SPAN, PATTERN_COLUMNS, holds_patterns, split_patterns
from inforce.text.prohibitions import is_prohibition

_COLUMN_BY_LABEL = {normalize_label(column): column for column in PATTERN_COLUMNS} | {"except": "matches"}
_SEPARATORS = re.compile(r"(?:[\s,;.]|and|or|<br ?/?>)*")


@dataclass
class WrittenPatterns:
    """The patterns and examples of a file, by the number of the line of the rule that they belong to."""

    by_line: dict[int, dict[str, list[str]]] = field(default_factory=dict)
    warnings: list[str] = field(default_factory=list)

    def add(self, rule: MarkdownLine, label: str, words: str) -> None:
        calls = [f"!{call.removeprefix('!')}" if label == "except" else call for call in split_patterns(words)]
        self.by_line.setdefault(rule.number, {}).setdefault(_COLUMN_BY_LABEL[label], []).extend(calls)


def take_patterns(lines: Sequence[MarkdownLine]) -> tuple[list[MarkdownLine], WrittenPatterns]:
    """Returns the lines without those such as "- Matches: `Bash(rm *)`", and the patterns that those give."""
    kept: list[MarkdownLine] = []
    patterns, index = WrittenPatterns(), 0
    header: list[str] = []
    while index < len(lines):
        line, index = lines[index], index + 1
        is_row = line.kind is LineKind.ROW
        if is_row and header:
            line = _without_pattern_cells(line, header, patterns)
        header = (header or list(map(normalize_label, cells_of(line)))) if is_row else []
        if (label := label_in(line)) and (name := normalize_label(label[0])) in _COLUMN_BY_LABEL:
            below = [] if label[1] else _calls_below(lines, index)
            words, rule = label[1] or " ".join(map(strip_bullet, below)), _rule_above(kept, line)
            if holds_patterns(words):
                if rule is None or (words.startswith("`") and not _SEPARATORS.fullmatch(CODE_SPAN.sub("", words))):
                    cause = f"Write `{label[0]}:` under its rule, with each pattern in backticks and no other words."
                    raise MalformedMarkdown(line.number, cause)
                patterns.add(rule, name, words)
                index += len(below)
                continue
            if rule and name != "except" and (rule.number in patterns.by_line or is_prohibition(strip_bullet(rule))):
                patterns.warnings.append(f"line {line.number} has no pattern such as `Bash(rm *)`, so it is plain text")
        kept.append(line)
    return kept, patterns


def indent_of(line: MarkdownLine) -> int:
    """How deeply a line is nested. A paragraph or a heading stands outside any list."""
    is_listed = line.kind in (LineKind.ITEM, LineKind.INNER)
    return len(text := line.text.expandtabs(4)) - len(text.lstrip()) if is_listed else -1


def _calls_below(lines: Sequence[MarkdownLine], start: int) -> Sequence[MarkdownLine]:
    end = start
    while end < len(lines) and BULLET.match(lines[end].text) and indent_of(lines[end]) > indent_of(lines[start - 1]):
        end += 1
    return lines[start:end]


def _rule_above(kept: Sequence[MarkdownLine], line: MarkdownLine) -> MarkdownLine | None:
    """The bullet that the line is nested in, or else the bullet, paragraph or heading before it."""
    above = (other for other in reversed(kept[-100:]) if other.text and other.kind is not LineKind.CODE)
    return next(
        (other for other in above if line.kind is not LineKind.INNER or indent_of(other) < indent_of(line)), None
    )


def _without_pattern_cells(row: MarkdownLine, header: list[str], patterns: WrittenPatterns) -> MarkdownLine:
    if _COLUMN_BY_LABEL.keys().isdisjoint(header):
        return row
    cells = [cell.strip() for cell in re.split(r"(?<!\\)\|", row.text.strip().removeprefix("|"))][: len(header)]
    for index, (name, cell) in enumerate(zip(header, cells, strict=False)):
        if name in _COLUMN_BY_LABEL and holds_patterns(cell):
            patterns.add(row, name, cell.replace("\\|", "|"))
            cells[index] = ""
    text = f"| {' | '.join(cells)} |" if row.number in patterns.by_line else row.text
    return MarkdownLine(row.number, row.kind, text, row.raw)
