"""The small parts of what a terminal shows. Stored text is always plain `Text`, never markup or control codes."""

import re
from collections.abc import Iterable, Iterator
from datetime import tzinfo

from rich.table import Table
from rich.text import Text

from inforce.core.enums import Action, Status
from inforce.core.record import Record
from inforce.core.scope import scope_text
from inforce.core.time import moment_text
from inforce.core.value import statement

_CONTROLS = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069\ud800-\udfff]")
_LINE_BREAK = re.compile(r"\r\n?|\n")
STYLES = {
    Action.ANSWER: "green",
    Action.WARN: "yellow",
    Action.ANSWER_CONTEXT: "cyan",
    Action.ARCHIVE_ONLY: "blue",
    Action.VERIFY_FIRST: "magenta",
    Action.BLOCK: "red",
    Status.APPROVED: "green",
    Status.NOTED: "cyan",
    Status.PENDING: "yellow",
}


def plain(text: object, style: str = "", most: int | None = None) -> Text:
    """On one line, wherever it is put."""
    shown = _cut(" ".join(filter(None, _LINE_BREAK.split(str(text)))).replace("\t", " "), most)
    return Text(_CONTROLS.sub(lambda found: found[0].encode("unicode_escape").decode(), shown), style)


def lines(text: str, style: str = "", most: int | None = None) -> Text:
    """With its line breaks. Stored text belongs in a cell of `labelled`, where no line of it can pass for a label."""
    return Text("\n", style).join(plain(line.expandtabs(4)) for line in _LINE_BREAK.split(_cut(text, most).rstrip()))


def has_lines(text: str) -> bool:
    return bool(_LINE_BREAK.search(text.rstrip()))


def _cut(text: str, most: int | None) -> str:
    return text if most is None or len(text) <= most else f"{text[: most - 1]}…"


def term(word: Action | Status, style: str = "") -> Text:
    return Text(word, f"{style} {STYLES.get(word, 'dim')}")


def says(record: Record, most: int | None = 80, style: str = "") -> Text:
    return plain(statement(record.value, record.unit, record.text), style, most)


def says_in_lines(record: Record, most: int | None = None, style: str = "") -> Text:
    return lines(statement(record.value, record.unit, record.text), style, most)


def span(record: Record, zone: tzinfo) -> str:
    start = f"from {moment_text(record.effective, zone)}" if record.effective else "from approval"
    end = record.ends or record.expires
    return f"{start} until {moment_text(end, zone)}" if end else start


def brief(record: Record, zone: tzinfo, most: int | None = 80) -> Text:
    """A record on one line."""
    details = [record.id, *([scope_text(record.scope)] if record.scope else [])]
    if record.effective:
        details.append(span(record, zone))
    return Text.assemble(says(record, most), plain(f"  ({', '.join(details)})", "dim"))


def evidence(record: Record) -> Text:
    if record.evidence is None:
        return Text("none", "dim")
    quote = f"“{record.evidence.quote}”" if record.evidence.quote else "no quote"
    checked = "verified" if record.evidence.verified else "unverified"
    return Text.assemble(
        plain(f"{record.evidence.ref or 'no ref'}: "), lines(quote, most=600), (f" ({checked})", "dim")
    )


def labelled(rows: Iterable[tuple[str, Text | str]]) -> Table:
    """A label that repeats the one above is left blank."""
    grid = Table.grid(padding=(0, 0, 0, 2), pad_edge=True)
    grid.add_column(style="dim", no_wrap=True)
    grid.add_column(overflow="fold")
    last = None
    for label, cell in rows:
        grid.add_row("" if label == last else label, cell if isinstance(cell, Text) else lines(cell))
        last = label
    return grid


def table(*headers: str) -> Table:
    made = Table(box=None, header_style="dim", pad_edge=False)
    for header in headers:
        made.add_column(header, overflow="fold")
    return made


def provenance(record: Record, zone: tzinfo) -> Iterator[tuple[str, Text | str]]:
    by = f"approved by {', '.join(record.approvers)}" if record.approved_at else f"by {record.author}"
    yield "id", plain(f"{record.id}  ({record.source_type}, {by})")
    yield "status", term(record.status)
    yield "scope", scope_text(record.scope)
    yield "effective", span(record, zone)
    yield "evidence", evidence(record)


def counted(number: int, noun: str, plural: str | None = None) -> str:
    return f"{number:,} {noun if number == 1 else plural or f'{noun}s'}"
