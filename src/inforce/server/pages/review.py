"""The pages on which a person approves or rejects proposals, one or many or as a change, and settles a conflict."""

from collections.abc import Sequence
from dataclasses import replace

from starlette.responses import RedirectResponse, Response

from inforce.core.enums import Status
from inforce.core.errors import InforceError, InvalidArgument, InvalidTransition, NotFound
from inforce.core.record import Record
from inforce.core.scope import canonical_scope
from inforce.features.review import edits
from inforce.features.review import settle as settling
from inforce.features.review.effect import Effect, effect_of_approving
from inforce.features.review.receipt import Act
from inforce.memory import Memory
from inforce.rules import change_sets
from inforce.rules.approvers import Approvers
from inforce.server.pages import fields, records, words
from inforce.server.pages.common import Form, PageRequest
from inforce.server.pages.writing import Write, agreement, effect_if, run_write
from inforce.service.reader_access import require_reachable_change, require_reviewable
from inforce.service.session import Session

MAX_SELECTED = 1000


def _review(visit: PageRequest, ids: Sequence[str], verb: str, reject: Act) -> dict[str, object]:
    """What a page needs to offer the approval and the rejection of proposals, each with its effect already shown."""
    with visit.session.reading() as view:
        work = visit.session.new_work(view)
        work.prefetch(ids)
        proposals, limit = list(map(work.entry, ids)), visit.why_not(verb)
        try:
            for id in ids if view.hides else ():
                require_reviewable(view, "diff", id)
        except InforceError as error:
            limit = limit or visit.plain(str(error))
        effect, approvers = effect_of_approving(view, work, proposals), change_sets.approvers_of(work, proposals)
        required = {need for domain in approvers.domains for need in domain.require}
    closed = [domain for domain in approvers.domains if not Approvers((domain,)).includes(visit.actor)]
    voters = [name for name in proposals[0].voters if all(name in other.voters for other in proposals)]
    return {
        "effect": effect,
        "approval": None if limit or closed else agreement(verb, effect),
        "rejection": _agreement_to(visit, verb.replace("approve", "reject"), reject),
        "limit": limit,
        "closed": next(iter(closed), None),
        "voters": list(filter(approvers.includes, voters)),
        "quorum": approvers.quorum,
        "needs_evidence": any(one.source_type == "decision" and not one.has_evidence for one in proposals),
        "needs_reason": "reason" in required and not all(one.reason for one in proposals),
    }


def _agreement_to(visit: PageRequest, verb: str, act: Act) -> str | None:
    """None if the write would be refused, and empty if it does harm, which must then be shown first."""
    try:
        effect = None if visit.why_not(verb) else effect_if(visit, act)
    except InforceError:
        return None
    return effect and ("" if _does_harm(effect) else agreement(verb, effect))


def _does_harm(effect: Effect) -> bool:
    return bool(effect.overrides) or any(line.harms for line in effect.lines)


def proposal(visit: PageRequest, error: InforceError | None = None) -> Response:
    proposed = visit.memory.record(visit.query.get("id", ""))
    if proposed.status is not Status.PENDING:
        late = InvalidTransition(f"Nothing more was saved: this is {words.term(proposed.status)} already.")
        return records.record(visit, error and late)
    try:
        ruling = visit.memory.get(proposed.key, scope=proposed.scope) if proposed.key else None
    except InforceError:  # The policy may have dropped a value of its scope.
        ruling = None
    with visit.session.reading() as view:
        work, where = visit.session.new_work(view), canonical_scope(proposed.scope)
        stored = work.entry(proposed.id)
        replaced = [entry for entry in view.entries(proposed.supersedes[:20]) if entry.in_force(visit.now)]
        in_slot = view.of_slot(stored.slot) if stored.is_membership and stored.slot else []
        standing = [entry.as_record(visit.now) for entry in (*replaced, *in_slot) if entry.in_force(visit.now)]
        others = view.pending_at(stored.subject, where)
        rivals = [
            other.as_record(visit.now)
            for other in others
            if other.id != stored.id and (stored.subject or {*other.supersedes} & {*stored.supersedes})
        ]
    context = _review(visit, [proposed.id], "approve", lambda session: Memory(session).reject(proposed.id))
    return visit.page("proposal", error, proposed=proposed, ruling=ruling, standing=standing, rivals=rivals, **context)


def decide_proposal(visit: PageRequest) -> Response:
    id = visit.query.get("id", "")
    if visit.field("verb") == "reject":
        write = Write("reject", "Reject it", lambda session: Memory(session).reject(id, visit.field("why")))
    else:
        write = Write("approve", "Approve it", lambda session: edits.approve(session, id, fields.typed_terms(visit)))
    return _unless_repeated(visit, write, [id]) or run_write(visit, write, proposal)


def _unless_repeated(visit: PageRequest, write: Write, ids: Sequence[str]) -> Response | None:
    """After a second click, leads to where the first one did."""
    with visit.session.reading() as view:
        entries = list(view.entries([id[:256] for id in ids]))
        positions = {
            (entry.rejection and entry.rejection.position) if "reject" in write.verb else entry.admitted
            for entry in entries
            if not entry.gone
        }
        if len(positions) != 1 or not (position := positions.pop()) or view.stamp(position).actor != visit.actor:
            return None
    page = {"id": ids[0]} if len(ids) == 1 else {}
    return RedirectResponse(visit.link("/record" if page else "/", **page, done=position), 303)


def _parts_of(visit: PageRequest, name: str) -> list[Record]:
    with visit.session.reading() as view:
        proposals = change_sets.proposals_of(visit.session.new_work(view), name)
        require_reachable_change(view, name, proposals)
        return [view.trimmed(entry).as_record(visit.now) for entry in proposals]


def change(visit: PageRequest, error: InforceError | None = None) -> Response:
    name = visit.query.get("name", "")
    try:
        parts = _parts_of(visit, name)
    except NotFound:
        return visit.page("problem", InvalidTransition("That change no longer waits: it was approved or rejected."))
    ids = [part.id for part in parts]
    context = _review(visit, ids, "approve_change", lambda session: Memory(session).reject_change(name))
    return visit.page("change", error, name=parts[0].change, proposals=parts, **context)


def decide_change(visit: PageRequest) -> Response:
    name = visit.query.get("name", "")
    if visit.field("verb") == "reject":
        write = Write(
            "reject_change", "Reject all", lambda session: Memory(session).reject_change(name, visit.field("why"))
        )
    else:
        write = Write(
            "approve_change",
            "Approve all",
            lambda session: edits.approve_change(session, name, fields.typed_terms(visit)),
        )
    return run_write(visit, write, change)


def selection(visit: PageRequest, error: InforceError | None = None) -> Response:
    """The page for the proposals that were ticked in the inbox, which posts their ids."""
    ids = _selected(visit)
    with visit.session.reading() as view:
        found = {entry.id: entry for entry in view.entries(ids) if entry.pending and not entry.change}
    if not (waiting := [id for id in ids if id in found]):
        return visit.page("problem", InvalidTransition("None of those proposals waits any more."))
    context = _review(visit, waiting, "approve", lambda session: edits.reject_all(session, waiting, None))
    return visit.page("selection", error, ids=waiting, gone=len(ids) - len(waiting), **context)


def _selected(visit: PageRequest) -> list[str]:
    ids = [id[:256] for id in dict.fromkeys(visit.form.getlist("id")) if id.isprintable()]
    if not 0 < len(ids) <= MAX_SELECTED:
        raise InvalidArgument(f"Tick from 1 to {MAX_SELECTED:,} proposals in the inbox first.")
    return ids


def decide_selection(visit: PageRequest) -> Response:
    ids = _selected(visit)
    if visit.field("verb") == "reject":
        write = Write("reject", "Reject all", lambda session: edits.reject_all(session, ids, visit.field("why")))
    elif visit.field("verb") == "approve":
        write = Write(
            "approve", "Approve all", lambda session: edits.approve_all(session, ids, fields.typed_terms(visit))
        )
    else:
        return selection(visit)
    return _unless_repeated(visit, write, ids) or run_write(visit, write, selection)


def conflict(visit: PageRequest, error: InforceError | None = None) -> Response:
    found = settling.find_conflict(visit.session, visit.query.getlist("id"))
    if visit.request.method == "GET" and found.choices:  # The same date makes a like choice a vote.
        visit = replace(
            visit, form=Form({"effective": fields.form_of(found.choices[0], visit.policy.zone)["effective"]})
        )
    return visit.page("conflict", error, conflict=found, decides=_decides(visit, found))


def _decides(visit: PageRequest, found: settling.Conflict) -> bool:
    return all(map(visit.may_approve, found.sides)) and not visit.why_not("revise")


def settle(visit: PageRequest) -> Response:
    ids = visit.query.getlist("id")
    decides = _decides(visit, settling.find_conflict(visit.session, ids))

    def act(session: Session) -> Record:
        if not (chosen := visit.field("chosen")):
            raise InvalidArgument("Choose the one that is to stand.")
        terms = {name: value for name, value in fields.typed_terms(visit).items() if value or name == "reason"}
        terms |= {"expires": None, "temporary": False} if visit.field("endless") else {}
        terms["id"] = visit.field("new_id")
        return settling.settle(session, ids, visit.form.get("mark", ""), chosen, terms, not decides)

    write = Write("revise", "Settle it", act) if decides else Write("propose", "Propose it", act)
    return run_write(visit, write, conflict)
