"""Erasures, logged rulings and the impact of a policy on a terminal."""

from collections.abc import Sequence
from datetime import tzinfo

from rich.console import Group, RenderableType
from rich.text import Text

from inforce.core.calls import Impact, LoggedRuling
from inforce.core.moments import moment_text
from inforce.core.ruling import Ruling
from inforce.core.scope import scope_text
from inforce.core.upkeep import Erasure
from inforce.present.cells import counted, labelled, plain, says, table, term

_REMEDIES = {
    "publication": "Publish again, and delete older copies.",
    "backup": "Back up again, and delete the older backups.",
    "export": "Delete the exports.",
    "scenario": "Delete the scenarios, or take the record out of them.",
}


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
