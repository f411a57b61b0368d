"""Tokens and refused writes, for a terminal.

The results of `publish`, `audit` and `release` on a terminal.

The report of an export or an import on a terminal.

Erasures, logged rulings and the impact of a policy on a terminal.
"""

from collections.abc import Iterable, Sequence
from datetime import datetime, tzinfo

from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from inforce.cli.render.common import counted, labelled, plain, says, table, term
from inforce.core.credentials import Refusal, Token, fault_of
from inforce.core.limits import SHOWN
from inforce.core.results import Erasure, Impact, LoggedRuling, TransferReport
from inforce.core.ruling import Ruling
from inforce.core.scope import scope_text
from inforce.core.time import moment_text
from inforce.features.publish.results import AuditReport, Publication, Release

_REMEDIES = {
    "publication": "Publish again, and delete older copies.",
    "backup": "Back up again, and delete the older backups.",
    "export": "Delete the exports.",
    "scenario": "Delete the scenarios, or take the record out of them.",
}


def show_tokens(tokens: Sequence[Token], now: datetime, zone: tzinfo) -> Table:
    listing = table("id", "actor", "access", "state", "created", "by", "expires")
    for one in tokens:
        created, expires = moment_text(one.created, zone), moment_text(one.expires, zone) if one.expires else "never"
        listing.add_row(
            one.id, plain(one.actor), one.access, fault_of(one, now) or "valid", created, plain(one.created_by), expires
        )
    return listing


def show_refusals(refusals: Sequence[Refusal], zone: tzinfo) -> Table:
    listing = table("at", "actor", "verb", "on", "error")
    for one in refusals:
        listing.add_row(moment_text(one.at, zone), plain(one.actor), one.verb, plain(one.target or ""), one.error)
    return listing


def show_transfer(report: TransferReport, did: str, direction: str) -> RenderableType:
    unshown = len(report.warnings) - SHOWN
    warnings = [*report.warnings[:SHOWN], *([f"and {unshown:,} more"] if unshown > 0 else [])]
    rows = [*(("warning", warning) for warning in warnings), ("position", str(report.position)), ("hash", report.hash)]
    return Group(plain(f"{did} {counted(report.records, 'record')} {direction} {report.path}."), labelled(rows))


def show_publications(publications: Iterable[Publication]) -> RenderableType:
    parts: list[RenderableType] = []
    for one in publications:
        changes = f"{counted(len(one.written), 'file')} written" if one.written else "it was up to date"
        parts.append(plain(f"Published position {one.position} to {one.path}: {changes}."))
        if rows := [*(("removed", name) for name in one.removed), *(("warning", text) for text in one.warnings)]:
            parts.append(labelled(rows))
    return Group(*parts)


def show_audit(report: AuditReport) -> RenderableType:
    lines = [
        Text.assemble(plain(f"{one.path}: "), (one.kind.replace("_", " "), "red"), plain(f". {one.message}"))
        for one in report.discrepancies
    ]
    verdict = "passed" if report.ok else f"found {counted(len(lines), 'problem')}"
    summary = f"The audit of {counted(len(report.paths), 'path')} {verdict}, at position {report.position}."
    return Group(*lines, *(plain(note, "dim") for note in report.notes), plain(summary))


def show_release(release: Release) -> RenderableType:
    backup = show_transfer(release.backup, "Backed up", "to")
    return Group(show_publications(release.publications), show_audit(release.audit), backup)


def show_erasure(erasure: Erasure) -> RenderableType:
    parts: list[RenderableType] = [Text.assemble(term(erasure.status, "bold"), "  ", plain(erasure.id))]
    if erasure.copies:
        remedies = " ".join(dict.fromkeys(_REMEDIES[copy.kind] for copy in erasure.copies))
        parts += [plain(f"These files still hold a copy. {remedies}")]
        parts += [plain(f"  {copy.kind:11}  {copy.path}") for copy in erasure.copies]
    return Group(*parts, *([labelled(("warning", one) for one in erasure.warnings)] if erasure.warnings else []))


def show_logged(rulings: Sequence[LoggedRuling], zone: tzinfo) -> RenderableType:
    listing = table("id", "known at", "actor", "verb", "question", "action", "record")
    for one in rulings:
        who, asked = plain(one.actor), _asked(one.question, one.scope, one.risk)
        listing.add_row(
            one.id, moment_text(one.known_at, zone), who, one.verb, asked, term(one.action), plain(one.record or "")
        )
    return listing


def show_impact(impacts: Sequence[Impact]) -> RenderableType:
    if not impacts:
        return plain("It would alter no current or logged ruling.")
    listing = table("ruling", "question", "now", "would be")
    for one in impacts:
        source = f"logged {one.log_id}" if one.log_id else "current"
        listing.add_row(source, _asked(one.question, one.scope, one.risk), _outcome(one.before), _outcome(one.after))
    return Group(plain(f"It would alter {counted(len(impacts), 'ruling')}:"), listing)


def _asked(question: str, scope: dict[str, str], risk: str | None) -> Text:
    terms = [*([scope_text(scope)] if scope else []), *([f"{risk} risk"] if risk else [])]
    return Text.assemble(plain(question, most=60), plain(f" ({'; '.join(terms)})" if terms else "", "dim"))


def _outcome(ruling: Ruling | None) -> Text:
    if ruling is None:
        return plain("refused: the scope is not declared")
    if ruling.record:
        return Text.assemble(term(ruling.action), " ", says(ruling.record, 40), plain(f" ({ruling.record.id})", "dim"))
    return Text.assemble(term(ruling.action), plain(f" ({ruling.abstention.reason})" if ruling.abstention else ""))
