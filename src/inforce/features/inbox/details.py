"""What the inbox looks up only for the proposals that it shows or offers."""

from collections.abc import Sequence

from inforce.core.errors import InforceError
from inforce.core.record import Record
from inforce.core.scope import has_sets
from inforce.features.inbox.rows import InboxRow
from inforce.ledger.view import View
from inforce.service.key_resolver import KeyResolver
from inforce.service.reader_access import require_reviewable


def selectable_ids(view: View, rows: Sequence[InboxRow], actor: str) -> list[str]:
    """The proposals among the rows that are approved singly, and that the actor may vote for and has not."""
    proposals = (row for row in rows if row.item.kind == "proposal" and actor not in row.voters)
    ids = [row.item.records[0].id for row in proposals if row.approvers.includes(actor)]
    refused = set()
    for entry in view.unrestricted.entries(ids) if view.hides else ():
        try:
            if entry.supersedes or has_sets(entry.where):  # No other proposal reaches beyond what is seen of it.
                require_reviewable(view, "diff", entry.id)
        except InforceError:
            refused.add(entry.id)
    return [id for id in ids if id not in refused]


def old_values(resolver: KeyResolver, id: str) -> list[Record]:
    """What holds without the proposal, where and when it would start. Several records are in conflict, or all go."""
    view, snapshot = resolver.view, resolver.snapshot
    (proposal,) = view.entries([id])
    moment = max(proposal.start, snapshot.now)
    if snapshot.visibility and snapshot.visibility.hides_time(moment):
        moment = snapshot.now
    old = list(view.entries(proposal.supersedes))
    if proposal.is_membership and proposal.slot:
        old += view.of_slot(proposal.slot)
    elif proposal.is_claim and proposal.key:
        choice = resolver.resolve_stored_scope(proposal.key, proposal.scope, moment).choice
        old = [choice.winner] if choice.winner else list(choice.remaining) or old
    return list({entry.id: entry.as_record(snapshot.now) for entry in old if entry.in_force(moment)}.values())
