"""Building blocks of terminal output. Stored text is always plain `Text`, never markup or control codes."""

import re
from collections.abc import Iterable, Iterator
from datetime import tzinfo

from rich.table import Table
from rich.text import Text

from inforce.core.enums import Action, Status
from inforce.core.record import Record
from inforce.core.scope import scope_text
from inforce.core.time import format_moment
from inforce.core.value import format_statement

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


def plain_text(text: object, style: str = "", most: int | None = None) -> Text:
    """Make text safe to print on one line: breaks become spaces, control codes are escaped, and it is cut at `most`."""
    line = _truncate(" ".join(filter(None, _LINE_BREAK.split(str(text)))).replace("\t", " "), most)
    return Text(_CONTROLS.sub(lambda match: match[0].encode("unicode_escape").decode(), line), style)


def multiline_text(text: str, style: str = "", most: int | None = None) -> Text:
    """Make text safe to print with its line breaks.

    Put stored text in a cell of `label_grid`, whose indent keeps a line of that text from looking like a label.
    """
    return Text("\n", style).join(
        plain_text(line.expandtabs(4)) for line in _LINE_BREAK.split(_truncate(text, most).rstrip())
    )


def is_multiline(text: str) -> bool:
    return bool(_LINE_BREAK.search(text.rstrip()))


def _truncate(text: str, most: int | None) -> str:
    return text if most is None or len(text) <= most else f"{text[: most - 1]}…"


def status_text(word: Action | Status, style: str = "") -> Text:
    """An action or a status, in its colour."""
    return Text(word, f"{style} {STYLES.get(word, 'dim')}")


def statement_text(record: Record, most: int | None = 80, style: str = "") -> Text:
    return plain_text(format_statement(record.value, record.unit, record.text), style, most)


def value_text(record: Record, most: int, style: str = "") -> Text:
    """What a record says, for a table that shows its scope beside it. Of a membership, that is the group."""
    if record.within:
        return plain_text(f"within {scope_text(record.within)}", style)
    return statement_text(record, most, style)


def subject_text(record: Record) -> str:
    """The key, or what stands in its place in a list."""
    return record.key or ("(membership)" if record.within else "")


def statement_lines(record: Record, most: int | None = None, style: str = "") -> Text:
    return multiline_text(format_statement(record.value, record.unit, record.text), style, most)


def period_text(record: Record, zone: tzinfo) -> str:
    start = f"from {format_moment(record.effective, zone)}" if record.effective else "from approval"
    end = record.ends or record.expires
    return f"{start} until {format_moment(end, zone)}" if end else start


def record_line(record: Record, zone: tzinfo, most: int | None = 80) -> Text:
    """A record on one line, with its id, scope and period."""
    details = [record.id, *([scope_text(record.scope)] if record.scope and not record.within else [])]
    if record.effective:
        details.append(period_text(record, zone))
    return Text.assemble(statement_text(record, most), plain_text(f"  ({', '.join(details)})", "dim"))


def evidence_text(record: Record) -> Text:
    if record.evidence is None:
        return Text("none", "dim")
    quote = f"“{record.evidence.quote}”" if record.evidence.quote else "no quote"
    checked = "verified" if record.evidence.verified else "unverified"
    return Text.assemble(
        plain_text(f"{record.evidence.ref or 'no ref'}: "), multiline_text(quote, most=600), (f" ({checked})", "dim")
    )


def label_grid(rows: Iterable[tuple[str, Text | str]]) -> Table:
    """A grid of labels and their cells. A label that repeats the one above is left blank."""
    grid = Table.grid(padding=(0, 0, 0, 2), pad_edge=True)
    grid.add_column(style="dim", no_wrap=True)
    grid.add_column(overflow="fold")
    last = None
    for label, cell in rows:
        grid.add_row("" if label == last else label, cell if isinstance(cell, Text) else multiline_text(cell))
        last = label
    return grid


def new_table(*headers: str) -> Table:
    result = Table(box=None, header_style="dim", pad_edge=False)
    for header in headers:
        result.add_column(header, overflow="fold")
    return result


def provenance_rows(record: Record, zone: tzinfo) -> Iterator[tuple[str, Text | str]]:
    by = f"approved by {', '.join(record.approvers)}" if record.approved_at else f"by {record.author}"
    yield "id", plain_text(f"{record.id}  ({record.source_type}, {by})")
    yield "status", status_text(record.status)
    yield "scope", scope_text(record.scope)
    yield "effective", period_text(record, zone)
    yield "evidence", evidence_text(record)


def count_text(number: int, noun: str, plural: str | None = None) -> str:
    """A number with its noun, such as "1 record" or "2,000 records"."""
    return f"{number:,} {noun if number == 1 else plural or f'{noun}s'}"
