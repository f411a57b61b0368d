"""Checks which records an actor under `[readers]` may refer to by id. Any other record appears not to exist."""

from collections.abc import Collection, Iterable, Sequence

from inforce.core.content import Content, RecordHeader
from inforce.core.entry import Entry
from inforce.core.errors import NotAuthorized
from inforce.core.input_limits import excerpt
from inforce.core.scope import canonical_scope
from inforce.ledger.view import View
from inforce.rules.add_and_approve import id_taken
from inforce.rules.change_sets import no_such_change
from inforce.rules.unit_of_work import no_such_record


def find_reachable(view: View, id: str) -> Entry | None:
    """The record with that id, if the actor may see it, or if it is the actor's own proposal or hint."""
    if (entry := view.find(id)) or not view.hides:
        return entry
    view = asking_for_own(view, [id])
    if (entry := view.find(id)) or not view.visibility:
        return entry
    hidden = view.with_visibility(None).find(id)
    return view.trimmed(hidden) if hidden and view.visibility.may_name(hidden) else None


def asking_for_own(view: View, ids: Collection[str]) -> View:
    """The view with the private scopes of those of the records that the actor wrote."""
    for entry in view.unrestricted.entries(ids) if view.privacy else ():
        if view.privacy and view.privacy.may_name(entry):
            view = view.asking(entry.where | canonical_scope(entry.within))
    return view


def require_reachable(view: View, ids: Iterable[str]) -> None:
    for id in ids if view.hides else ():
        if find_reachable(view, id) is None:
            raise no_such_record(id)


def require_reachable_change(view: View, name: str, proposals: Sequence[Entry]) -> None:
    """A change of which the actor sees nothing appears not to exist, and one that it sees in part is refused."""
    if view.hides and (hidden := [entry for entry in proposals if not find_reachable(view, entry.id)]):
        raise no_such_change(name) if len(hidden) == len(proposals) else _refusal(view, "act on this change")


def _refusal(view: View, act: str) -> NotAuthorized:
    if view.visibility:
        return view.visibility.refusal(act)
    return NotAuthorized(f"The caller may not {act}, because it bears on scopes that the caller is not shown.")


def require_writable(view: View, verb: str, header: RecordHeader) -> None:
    """Raises unless a limited reader may write a record with this header.

    The id of a hidden record counts as taken: a repeated write returns the record, which would confirm a guess.
    """
    if view.hides:
        require_reachable(view, [*header.derived_from, *header.supersedes])
        _require_whole(view, header.supersedes)
        if view.visibility:
            view.visibility.require_right(verb, header.subject)
        if header.id and view.unrestricted.find(header.id) and not find_reachable(view, header.id):
            raise id_taken(header.id)


def require_links_reachable(view: View, imported: Iterable[Content]) -> None:
    """Raises if an imported record supersedes, or derives from, a stored one that is hidden within its scope."""
    for content in imported if view.privacy else ():
        if links := {*content.supersedes, *content.derived_from}:
            asking = view.asking(content.where | canonical_scope(content.within))
            require_reachable(asking, [entry.id for entry in view.unrestricted.entries(links)])
            _require_whole(asking, content.supersedes)


def _require_whole(view: View, ids: Collection[str]) -> None:
    """Refuses to replace a record whose list has others on it, whom any other refusal would name."""
    if ids and (privacy := asking_for_own(view, ids).privacy):
        for entry in view.unrestricted.entries(ids):
            if privacy.narrowed(entry) is not entry:
                raise NotAuthorized(
                    f"{excerpt(entry.id)} holds for others too. Write a record that does not replace it."
                )


def require_reviewable(view: View, verb: str, id: str) -> None:
    """Raises unless a limited reader may review the proposal, and sees all that it supersedes."""
    if view.hides:
        require_reachable(view := asking_for_own(view, [id]), [id])
        if view.visibility:
            view.visibility.require_right(verb)
        (proposal,) = view.unrestricted.entries([id])
        is_partial = view.privacy and view.privacy.narrowed(proposal) is not proposal
        if is_partial or not all(map(view.find, proposal.supersedes)):
            raise _refusal(view, f"{verb} this record")
