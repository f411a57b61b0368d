"""What `doctor` found, on a terminal. Each place is `file:line` at the start of its line, for editors to follow.

An import's report on a terminal.

A sync's report on a terminal.
"""

from collections import Counter
from collections.abc import Iterator
from datetime import tzinfo
from itertools import groupby

from rich.console import Group, RenderableType
from rich.text import Text

from inforce.cli.render.common import counted, labelled, plain, says, span, table, term
from inforce.core.record import Record
from inforce.core.results import LoadReport, SyncReport
from inforce.core.scope import scope_text
from inforce.core.value import quoted
from inforce.features.doctor.results import Ailment, Diagnosis, Place, Symptom

_HEADINGS = {
    Ailment.REFUSED: ("Entries that sync would refuse", "red"),
    Ailment.CONTRADICTION: ("Contradictions", "red"),
    Ailment.SUMMARY: ("Summaries that disagree with their source", "red"),
    Ailment.SUPERSEDED: ("Superseded, with no successor", "yellow"),
    Ailment.STATUS: ("Statuses that mislead", "yellow"),
    Ailment.STALE: ("Stale state", "yellow"),
    Ailment.EXPIRED: ("Expired entries", "yellow"),
    Ailment.OPEN_QUESTION: ("Open questions", "cyan"),
}
_QUOTED = 120  # Characters.
_UNREAD_SHOWN = 5

_SKIPPED_SHOWN = 10


def show_diagnosis(diagnosis: Diagnosis) -> Text:
    lines: list[Text] = []
    for kind, group in groupby(diagnosis.findings, lambda symptom: symptom.kind):
        heading, colour = _HEADINGS[kind]
        lines.append(Text(heading, f"bold {colour}"))
        for symptom in group:
            lines += _finding(symptom)
        lines += [Text()] if kind is Ailment.OPEN_QUESTION else []
    lines += [plain(f"Not read: {one}", "dim") for one in diagnosis.unread[:_UNREAD_SHOWN]]
    if (hidden := len(diagnosis.unread) - _UNREAD_SHOWN) > 0:
        lines.append(Text(f"Not read: {hidden:,} more.", "dim"))
    return Text("\n").join([*lines, _summary(diagnosis)])


def _finding(symptom: Symptom) -> Iterator[Text]:
    for place in (Place(symptom.file, symptom.line, symptom.text), *symptom.others):
        yield Text.assemble("  ", plain(place, "bold"), "  ", plain(place.text, most=_QUOTED))
    if symptom.kind is not Ailment.OPEN_QUESTION:  # Their heading says all.
        yield Text.assemble("    ", plain(symptom.message, "dim"))
        yield Text()


def _summary(diagnosis: Diagnosis) -> Text:
    read = f"{counted(diagnosis.entries, 'entry', 'entries')} of {counted(diagnosis.files, 'file')}"
    ignored = f" {diagnosis.ignored:,} ignored." if diagnosis.ignored else ""
    if not diagnosis.findings:
        return Text(f"No findings in {read}.{ignored}", "bold green")
    kinds = ", ".join(f"{kind} {count:,}" for kind, count in Counter(one.kind for one in diagnosis.findings).items())
    return Text(f"{counted(len(diagnosis.findings), 'finding')} in {read} ({kinds}).{ignored}", "bold")


def show_load(report: LoadReport, zone: tzinfo) -> RenderableType:
    statuses = ", ".join(f"{count:,} {status}" for status, count in report.statuses.items())
    added = f"{'Would add' if report.dry_run else 'Added'} {counted(report.added, 'record')}"
    facts = {
        "rows": f"{report.rows:,}, of which {report.unchanged:,} were known already" if report.unchanged else None,
        **facts_of_any_import(report),
    }
    rows = [*(("warning", warning) for warning in report.warnings), *((name, str(x)) for name, x in facts.items() if x)]
    summary = Group(Text(f"{added}: {statuses}." if statuses else f"{added}."), labelled(rows))
    if not report.sample:
        return summary
    first = (
        f"The first {len(report.sample)} of {report.rows:,} rows" if report.rows > len(report.sample) else "The rows"
    )
    return Group(summary, Text(f"\n{first}, as they would be read:"), _sample(report.sample, zone))


def facts_of_any_import(report: LoadReport | SyncReport) -> dict[str, object]:
    return {
        "conflicts": report.conflicts and f"{counted(report.conflicts, 'pair')} of values stand side by side",
        "not used": ", ".join(report.unused_columns),
        "encoding": report.encoding,
        "position": report.position and f"{report.position} (`inforce revert {report.position}` undoes it)",
    }


def _sample(records: tuple[Record, ...], zone: tzinfo) -> RenderableType:
    listing = table("key", "says", "scope", "effective", "status")
    for record in records:
        # Quotation marks show that "1,234" or "007" was read as text.
        said = plain(quoted(record.value), most=60) if isinstance(record.value, str) else says(record, 60)
        scope = plain(scope_text(record.scope))
        listing.add_row(plain(record.key or ""), said, scope, span(record, zone), term(record.status))
    return listing


def show_sync(report: SyncReport, zone: tzinfo) -> RenderableType:
    kinds = ("added", "revised", "retired", "restored", "moved", "unchanged")
    counts = ", ".join(f"{getattr(report, kind):,} {kind}" for kind in kinds if getattr(report, kind))
    found = f"{counted(report.entries, 'entry', 'entries')} in {counted(report.files, 'file')}"
    summary = f"{'Dry run of ' if report.dry_run else ''}{found}{f': {counts}' if counts else ''}."
    hidden = len(report.skipped) - _SKIPPED_SHOWN
    facts = {
        "new records": ", ".join(f"{count:,} {status}" for status, count in report.statuses.items()),
        "in the inbox": report.waiting and f"{len(report.waiting):,} removed, and in force until a person retires them",
        **facts_of_any_import(report),
        "encoding": report.encoding != "utf_8" and report.encoding,
    }
    rows = [
        *(("warning", warning) for warning in report.warnings),
        *(("skipped", one) for one in report.skipped[:_SKIPPED_SHOWN]),
        *([("skipped", f"and {hidden:,} more")] if hidden > 0 else []),
        *((name, str(fact)) for name, fact in facts.items() if fact),
    ]
    parts: list[RenderableType] = [Text(summary), labelled(rows)]
    if report.sample:
        listing = table("from", "type", "key", "says", "effective", "status")
        for record in report.sample:
            place = plain((record.evidence and record.evidence.ref) or "")
            cells = (plain(record.key or "", most=40), says(record, 60), span(record, zone), term(record.status))
            listing.add_row(place, plain(record.source_type), *cells)
        parts += [Text("\nThe first new records:"), listing]
    return Group(*parts)
