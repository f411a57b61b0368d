"""Changes on a terminal: a proposal beside the current record, and the settings of two policies."""

from collections.abc import Iterator, Sequence
from datetime import tzinfo
from zoneinfo import ZoneInfo

from rich.console import Group, RenderableType
from rich.text import Text

from inforce.core.moments import moment_text
from inforce.core.preview import Preview, SettingChange
from inforce.core.reports import Diff
from inforce.core.scope import scope_text
from inforce.core.terms import Kind
from inforce.core.value import quoted
from inforce.present.cells import brief, counted, evidence, labelled, plain, says, says_in_lines, table
from inforce.present.records import show_records, show_written


def show_diff(diff: Diff, zone: tzinfo) -> RenderableType:
    proposed = diff.proposed
    title = Text.assemble(plain(proposed.key or "no key", "bold"), plain(f"  ({scope_text(proposed.scope)})", "dim"))
    return Group(title, labelled(_changes(diff, zone)))


def _changes(diff: Diff, zone: tzinfo) -> Iterator[tuple[str, Text | str]]:
    proposed, current = diff.proposed, diff.current
    yield "old value", brief(current, zone, 600) if current else Text("none", "dim")
    yield "new value" if proposed.kind is Kind.CLAIM else "new constraint", says_in_lines(proposed, style="bold")
    if proposed.value is not None and proposed.text:
        yield "text", proposed.text
    until = f" until {moment_text(proposed.expires, zone)}" if proposed.expires else ""
    yield "effective", f"from {moment_text(diff.effective, zone)}{until}{', temporary' if proposed.temporary else ''}"
    yield "evidence", evidence(proposed)
    yield "reason", proposed.reason or Text("none", "dim")
    yield "source", f"{proposed.source_type} by {proposed.author}"
    if proposed.handling:
        yield "handling", proposed.handling
    if proposed.supersedes:
        yield "supersedes", ", ".join(proposed.supersedes)
    yield from (("warning", plain(warning, "yellow")) for warning in diff.warnings)


def show_settings(changes: Sequence[SettingChange]) -> RenderableType:
    listing = table("setting", "old", "new")
    for change in changes:
        old, new = ("not set" if value is None else quoted(value) for value in (change.old, change.new))
        listing.add_row(plain(change.setting), plain(old, "red"), plain(new, "green"))
    return listing


def show_preview(preview: Preview) -> RenderableType:
    zone = ZoneInfo(preview.timezone)
    parts = [*(_in_brief(preview, zone) if preview.approvals > 1 else (show_diff(one, zone) for one in preview.diffs))]
    if preview.reversals:
        parts.append(Text(f"This leaves {counted(preview.reversals, 'record')} as follows:"))
        parts += [show_written(record, zone) for record in preview.reverted]
        if preview.reversals > len(preview.reverted):
            parts.append(Text(f"and {preview.reversals - len(preview.reverted):,} more", "dim"))
    if preview.overrides:
        parts.append(Text(f"This ends or overrules {counted(preview.overrides, 'record')}, approved or constraining:"))
        parts += [show_records(preview.overridden, zone)] if preview.overridden else []
        if preview.overrides > len(preview.overridden):
            parts.append(Text(f"and {preview.overrides - len(preview.overridden):,} more", "dim"))
    parts += [plain(f"Erasing {id} cannot be undone.") for id in preview.erased]
    if preview.settings:
        parts.append(show_settings(preview.settings))
    return Group(*parts)


def _in_brief(preview: Preview, zone: tzinfo) -> Iterator[RenderableType]:
    yield Text(f"Approving {counted(preview.approvals, 'record')}:")
    listing = table("key", "old value", "new value", "effective", "evidence", "reason")
    for diff in preview.diffs:
        proposed = diff.proposed
        key = f"{proposed.key or ''}{f' ({scope_text(proposed.scope)})' if proposed.scope else ''}"
        old = says(diff.current, 40) if diff.current else Text("none", "dim")
        ref = plain((proposed.evidence and proposed.evidence.ref) or "none")
        when = moment_text(diff.effective, zone)
        listing.add_row(plain(key), old, says(proposed, 40), when, ref, plain(proposed.reason or "", most=40))
    yield listing
    if preview.approvals > len(preview.diffs):
        yield Text(f"and {preview.approvals - len(preview.diffs):,} more", "dim")
