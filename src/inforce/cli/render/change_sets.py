"""Draws a change, which is several proposals that are approved together."""

import shlex
from datetime import tzinfo

from rich.console import Group, RenderableType
from rich.text import Text

from inforce.cli.render.common import count_text, label_grid, new_table, plain_text, subject_text, value_text
from inforce.core.enums import Kind
from inforce.core.record import Record
from inforce.core.results import ChangeDiff
from inforce.core.scope import scope_text
from inforce.core.time import format_moment


def show_change_diff(change: ChangeDiff, zone: tzinfo) -> RenderableType:
    """One table with old beside new for each proposal, and below it the warnings and the votes."""
    listing = new_table("id", "key", "scope", "old value", "new value", "effective", "evidence")
    warned: dict[str, list[str]] = {}
    for diff in change.diffs:
        new = diff.proposed
        start = format_moment(diff.effective, zone) if new.effective else "on approval"
        listing.add_row(
            plain_text(new.id),
            plain_text(subject_text(new)),
            plain_text(scope_text(new.scope)),
            _value_with_limits(diff.current) if diff.current else Text("none", "dim"),
            _value_with_limits(new, "bold"),
            f"{start} until {format_moment(new.expires, zone)}" if new.expires else start,
            plain_text((new.evidence and new.evidence.ref) or "none"),
        )
        for warning in diff.warnings:
            warned.setdefault(warning, []).append(new.id)
    rows: list[tuple[str, Text | str]] = []
    for warning, ids in warned.items():
        about = "each" if len(ids) == len(change.diffs) > 1 else ", ".join(ids)
        rows.append(("warning", plain_text(f"{about}: {warning}", "yellow")))
    voters = f" ({', '.join(change.approvers)})" if change.approvers else ""
    rows += [("votes", plain_text(f"{len(change.approvers)} of {change.quorum}{voters}")), ("mark", change.mark)]
    size = f"  ({count_text(len(change.diffs), 'proposal')})"
    return Group(Text.assemble(plain_text(change.name, "bold"), (size, "dim")), listing, label_grid(rows))


def _value_with_limits(record: Record, style: str = "") -> Text:
    limits = [*([record.kind] if record.kind is Kind.CONSTRAINT else []), *filter(None, [record.handling])]
    return Text.assemble(value_text(record, 80, style), (f" ({', '.join(limits)})" if limits else "", "yellow"))


def point_to_change(name: str) -> str:
    return f"A change is approved whole. To see all of this one, run: inforce diff-change {shlex.quote(name)}"
