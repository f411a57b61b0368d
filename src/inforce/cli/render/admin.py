"""Draws tokens, refusals, transfers, publications, erasures, logged rulings and the impact of a policy."""

from collections.abc import Iterable, Sequence
from datetime import datetime, tzinfo

from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from inforce.cli.render.common import count_text, label_grid, new_table, plain_text, statement_text, status_text
from inforce.core.credentials import Refusal, Token, why_token_is_invalid
from inforce.core.input_limits import MAX_SHOWN
from inforce.core.results import Erasure, Impact, LoggedRuling, TransferReport
from inforce.core.ruling import Ruling
from inforce.core.scope import scope_text
from inforce.core.time import format_moment
from inforce.features.publish.results import AuditReport, Publication, Release

_REMEDIES = {
    "publication": "Publish again, and delete older copies.",
    "backup": "Back up again, and delete the older backups.",
    "export": "Delete the exports.",
    "scenario": "Delete the scenarios, or take the record out of them.",
}


def show_tokens(tokens: Sequence[Token], now: datetime, zone: tzinfo) -> Table:
    listing = new_table("id", "actor", "access", "scope", "state", "created", "by", "expires")
    for token in tokens:
        created = format_moment(token.created, zone)
        expires = format_moment(token.expires, zone) if token.expires else "never"
        listing.add_row(
            token.id,
            plain_text(token.actor),
            token.access,
            plain_text(scope_text(token.scope)),
            why_token_is_invalid(token, now) or "valid",
            created,
            plain_text(token.created_by),
            expires,
        )
    return listing


def show_refusals(refusals: Sequence[Refusal], zone: tzinfo) -> Table:
    listing = new_table("at", "actor", "verb", "on", "error")
    for refusal in refusals:
        listing.add_row(
            format_moment(refusal.at, zone),
            plain_text(refusal.actor),
            refusal.verb,
            plain_text(refusal.target or ""),
            refusal.error,
        )
    return listing


def show_transfer(report: TransferReport, did: str, direction: str) -> RenderableType:
    unshown = len(report.warnings) - MAX_SHOWN
    warnings = [*report.warnings[:MAX_SHOWN], *([f"and {unshown:,} more"] if unshown > 0 else [])]
    rows = [*(("warning", warning) for warning in warnings), ("position", str(report.position)), ("hash", report.hash)]
    return Group(
        plain_text(f"{did} {count_text(report.records, 'record')} {direction} {report.path}."), label_grid(rows)
    )


def show_publications(publications: Iterable[Publication]) -> RenderableType:
    parts: list[RenderableType] = []
    for publication in publications:
        changes = (
            f"{count_text(len(publication.written), 'file')} written" if publication.written else "it was up to date"
        )
        parts.append(plain_text(f"Published position {publication.position} to {publication.path}: {changes}."))
        if rows := [
            *(("removed", name) for name in publication.removed),
            *(("warning", text) for text in publication.warnings),
        ]:
            parts.append(label_grid(rows))
    return Group(*parts)


def show_audit(report: AuditReport) -> RenderableType:
    lines = [
        Text.assemble(
            plain_text(f"{discrepancy.path}: "),
            (discrepancy.kind.replace("_", " "), "red"),
            plain_text(f". {discrepancy.message}"),
        )
        for discrepancy in report.discrepancies
    ]
    verdict = "passed" if report.ok else f"found {count_text(len(lines), 'problem')}"
    summary = f"The audit of {count_text(len(report.paths), 'path')} {verdict}, at position {report.position}."
    return Group(*lines, *(plain_text(note, "dim") for note in report.notes), plain_text(summary))


def show_release(release: Release) -> RenderableType:
    backup = show_transfer(release.backup, "Backed up", "to")
    return Group(show_publications(release.publications), show_audit(release.audit), backup)


def show_erasure(erasure: Erasure) -> RenderableType:
    parts: list[RenderableType] = [Text.assemble(status_text(erasure.status, "bold"), "  ", plain_text(erasure.id))]
    if erasure.copies:
        remedies = " ".join(dict.fromkeys(_REMEDIES[copy.kind] for copy in erasure.copies))
        parts += [plain_text(f"These files still hold a copy. {remedies}")]
        parts += [plain_text(f"  {copy.kind:11}  {copy.path}") for copy in erasure.copies]
    return Group(
        *parts, *([label_grid(("warning", warning) for warning in erasure.warnings)] if erasure.warnings else [])
    )


def show_logged_rulings(rulings: Sequence[LoggedRuling], zone: tzinfo) -> RenderableType:
    listing = new_table("id", "known at", "actor", "verb", "question", "action", "record")
    for ruling in rulings:
        who, asked = plain_text(ruling.actor), _question_text(ruling.question, ruling.scope, ruling.risk)
        listing.add_row(
            ruling.id,
            format_moment(ruling.known_at, zone),
            who,
            ruling.verb,
            asked,
            status_text(ruling.action),
            plain_text(ruling.record or ""),
        )
    return listing


def show_impact(impacts: Sequence[Impact]) -> RenderableType:
    if not impacts:
        return plain_text("It would alter no current or logged ruling.")
    listing = new_table("ruling", "question", "now", "would be")
    for impact in impacts:
        source = f"logged {impact.log_id}" if impact.log_id else "current"
        listing.add_row(
            source,
            _question_text(impact.question, impact.scope, impact.risk),
            _outcome_text(impact.before),
            _outcome_text(impact.after),
        )
    return Group(plain_text(f"It would alter {count_text(len(impacts), 'ruling')}:"), listing)


def _question_text(question: str, scope: dict[str, str], risk: str | None) -> Text:
    terms = [*([scope_text(scope)] if scope else []), *([f"{risk} risk"] if risk else [])]
    return Text.assemble(plain_text(question, most=60), plain_text(f" ({'; '.join(terms)})" if terms else "", "dim"))


def _outcome_text(ruling: Ruling | None) -> Text:
    if ruling is None:
        return plain_text("refused: the scope is not declared")
    if ruling.record:
        return Text.assemble(
            status_text(ruling.action),
            " ",
            statement_text(ruling.record, 40),
            plain_text(f" ({ruling.record.id})", "dim"),
        )
    return Text.assemble(
        status_text(ruling.action), plain_text(f" ({ruling.abstention.reason})" if ruling.abstention else "")
    )
