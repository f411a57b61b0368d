"""What `guard` and `govern` found, for a terminal."""

from collections.abc import Sequence
from datetime import tzinfo

from rich.console import Group, RenderableType
from rich.text import Text

from inforce.core.hits import GovernedHit
from inforce.core.misstating import Misstatement
from inforce.present.cells import brief, labelled, plain, table, term


def show_misstatements(found: Sequence[Misstatement], zone: tzinfo) -> RenderableType:
    parts: list[RenderableType] = []
    for one in found:
        governs = brief(one.governing, zone) if one.governing else "nothing"
        parts.append(Text.assemble((one.kind, "bold red"), "  ", plain(one.passage, most=300)))
        parts.append(labelled([("why", one.reason), ("states", brief(one.record, zone)), ("governs", governs)]))
    return Group(*parts)


def show_hits(hits: Sequence[GovernedHit]) -> RenderableType:
    listing = table("status", "action", "ref", "text", "why")
    for hit in hits:
        status = f"{hit.status}, added" if hit.added else hit.status
        action = term(hit.action) if hit.action else ""
        listing.add_row(status, action, plain(hit.ref or ""), plain(hit.text, most=80), plain(hit.reason))
    return listing
