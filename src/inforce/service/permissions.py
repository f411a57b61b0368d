"""The records that an actor under `[readers]` may name. To it, any other id is one that no record has."""

from collections.abc import Iterable

from inforce.core.content import RecordHeader
from inforce.core.entry import Entry
from inforce.ledger.view import View
from inforce.rules.transaction import no_such_record
from inforce.rules.write import id_taken


def named(view: View, id: str) -> Entry | None:
    if (entry := view.find(id)) or not view.sight:
        return entry
    own = view.whole.find(id)
    return view.trimmed(own) if own and view.sight.may_name(own) else None


def require_in_reach(view: View, ids: Iterable[str]) -> None:
    for id in ids if view.sight else ():
        if named(view, id) is None:
            raise no_such_record(id)


def require_writable(view: View, verb: str, heading: RecordHeader) -> None:
    """A repeated write returns the record, which would confirm a guess at a hidden one."""
    if view.sight:
        require_in_reach(view, [*heading.derived_from, *heading.supersedes])
        view.sight.require_right(verb, heading.subject)
        if heading.id and view.whole.find(heading.id) and not named(view, heading.id):
            raise id_taken(heading.id)


def require_reviewable(view: View, verb: str, id: str) -> None:
    if view.sight:
        require_in_reach(view, [id])
        view.sight.require_right(verb)
        (proposal,) = view.whole.entries([id])
        if not all(map(view.find, proposal.supersedes)):
            raise view.sight.refusal(f"{verb} this record")
