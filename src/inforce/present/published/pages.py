"""The Markdown of an edition's records: each file's, and the block's."""

from collections.abc import Callable, Iterable
from datetime import datetime, tzinfo
from typing import NamedTuple

from msgspec.structs import replace

from inforce.core.edition import Edition
from inforce.core.moments import moment_text
from inforce.core.published_rows import Row, Standing
from inforce.core.scope import scope_text
from inforce.core.terms import RELIABLE, Action
from inforce.core.value import statement
from inforce.present.published.tables import NO_KEY, cell, listed, table

_FORCES = {Action.BLOCK: "forbidden", Action.VERIFY_FIRST: "verify first", Action.WARN: "warn"}
_STATUSES = {
    Standing.APPROVED: "approved",
    Standing.NOTED: "noted without review",
    Standing.HINT: "an agent's note, without review",
    Standing.PENDING: "pending, NOT in force",
    Standing.UPCOMING: "upcoming, NOT yet in force",
}
_SCOPES = (
    "Of a key's rows, the one with the narrowest scope that fits applies, even if it gives no value. If two fit and "
    "neither is narrower, do not choose: ask the memory."
)


class Section(NamedTuple):
    """`columns` are those between the key and scope, and the id."""

    lead: str
    columns: tuple[str, ...]

    @property
    def headers(self) -> tuple[str, ...]:
        return "Key", "Scope", *self.columns, "Id"


_APPROVED = Section(
    "These values are approved and in force, each up to but not including its Until.",
    ("Approved value", "From", "Until", "Caution", "Source"),
)
_WITHHELD = Section(
    "These have no approved value to give. Say so, and do not use one from elsewhere.", ("No value", "Settled by")
)
_NOTES = Section(
    "These notes are in force, but nobody approved them. Say so when you use one.",
    ("Status", "Noted value", "From", "Until", "Caution", "Source"),
)
_CONSTRAINTS = Section(
    "These limit what may be said or done, whatever any value says.",
    ("Force", "Constraint", "Status", "From", "Until", "Settled by"),
)
_PENDING = Section(
    "These proposals await approval. None of them is in force.",
    ("Status", "Proposed", "From", "Until", "Source", "Settled by"),
)
_UPCOMING = Section(
    "These were admitted and start later. None of them is in force yet.",
    ("Status", "Later value", "From", "Until", "Source"),
)
_HISTORY = Section(
    "These were replaced, ended, archived, overruled or rejected. Never give one as current.",
    ("Status", "Said", "From", "Until", "Source"),
)
SECTIONS = (_APPROVED, _WITHHELD, _NOTES, _CONSTRAINTS, _PENDING, _UPCOMING, _HISTORY)


def record_pages(edition: Edition) -> dict[str, str]:
    def shown(section: Section, rows: Iterable[Row]) -> str:
        return _section(section, rows, edition.policy.zone)

    return {
        "approved.md": f"{_SCOPES} The limits in constraints.md apply as well.\n\n{shown(_APPROVED, edition.approved)}"
        f"\n## No approved value\n\n{shown(_WITHHELD, edition.withheld)}",
        "constraints.md": shown(_CONSTRAINTS, edition.constraints),
        "notes.md": f"{_SCOPES} The rows of approved.md count too.\n\n{shown(_NOTES, edition.notes)}",
        "pending.md": f"{shown(_PENDING, edition.pending)}\n## Upcoming\n\n{shown(_UPCOMING, edition.upcoming)}",
        "history.md": shown(_HISTORY, edition.history),
    }


def block_page(edition: Edition) -> str:
    """Agents take the file for their instructions, so another agent's note gets in only where it lowers certainty."""
    constraints = [
        replace(row, value=None, unit=None, text=row.text or "This is in doubt.")
        if row.status is Standing.HINT
        else row
        for row in edition.constraints
    ]
    parts = (
        ("Constraints", _CONSTRAINTS, constraints),
        ("Approved values", _APPROVED, edition.approved),
        ("Notes without review", _NOTES, [row for row in edition.notes if row.status is not Standing.HINT]),
        ("No value", _WITHHELD, edition.unsettled),
    )
    shown = [f"### {title}\n\n{_section(section, rows, edition.policy.zone)}" for title, section, rows in parts if rows]
    return "\n".join([f"{_SCOPES}\n", *shown]) if shown else "There are no approved values or constraints.\n"


def _section(section: Section, rows: Iterable[Row], zone: tzinfo) -> str:
    columns = [_COLUMNS[header] for header in section.headers]
    return f"{section.lead}\n\n" + table(section.headers, ([column(row, zone) for column in columns] for row in rows))


def _says(row: Row, _: tzinfo) -> str:
    said = statement(row.value, row.unit, row.text)
    return cell(f"{said} ({row.text})" if row.value is not None and row.text and row.text != said else said)


def _not_in_force(row: Row, zone: tzinfo) -> str:
    """Only a constraint has an action here."""
    return (f"constraint ({_FORCES[row.action]}): " if row.action else "") + _says(row, zone)


def _no_value(row: Row, _: tzinfo) -> str:
    verdict = "see notes.md" if row.action in RELIABLE else f"no value ({row.action})"
    return f"{verdict}: {cell('; '.join(row.reasons))}"


def _source(row: Row, _: tzinfo) -> str:
    by = f"approved by {', '.join(row.approvers)}" if row.approvers else f"by {row.author}"
    return cell(f"{row.source_type}, {by}" + (f"; evidence: {row.evidence}" if row.evidence else ""))


def _when(moment: datetime | None, zone: tzinfo) -> str:
    return moment_text(moment, zone) if moment else ""


_COLUMNS: dict[str, Callable[[Row, tzinfo], str]] = {
    "Key": lambda row, _: NO_KEY if row.key is None else cell(row.key),
    "Scope": lambda row, _: cell(scope_text(row.scope)),
    "Status": lambda row, _: (row.status and _STATUSES.get(row.status)) or f"{row.status}, NOT in force",
    "Force": lambda row, _: _FORCES[row.action] if row.action else "",
    **dict.fromkeys(("Approved value", "Noted value"), _says),
    "Constraint": lambda row, zone: _says(row, zone) + "".join(f" ({cell(reason)})" for reason in row.reasons),
    **dict.fromkeys(("Proposed", "Later value", "Said"), _not_in_force),
    "No value": _no_value,
    "From": lambda row, zone: _when(row.effective, zone),
    "Until": lambda row, zone: _when(row.ends, zone),
    "Caution": lambda row, _: ("warn: " if row.action is Action.WARN else "") + cell("; ".join(row.reasons)),
    "Source": _source,
    "Settled by": lambda row, _: cell(row.owner or "any person"),
    "Id": lambda row, _: listed([row.id, *row.related]),
}
