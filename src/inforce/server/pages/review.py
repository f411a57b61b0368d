"""The inbox page, and the pages on which a person decides a proposal or change, settles a conflict or sees a record."""

from collections.abc import Callable
from dataclasses import replace

from starlette.responses import Response

from inforce.core.content import validate_membership
from inforce.core.enums import Status
from inforce.core.errors import InforceError, InvalidArgument, InvalidTransition
from inforce.core.names import subject_of
from inforce.core.record import Record
from inforce.core.value import digest, encode
from inforce.features import settle as settling
from inforce.ledger.view import View
from inforce.memory import Memory
from inforce.rules.approvers import has_authority
from inforce.rules.unit_of_work import UnitOfWork
from inforce.server.pages.browse import TimelineChart
from inforce.server.pages.common import PageRequest, redirect

_PER_PAGE = 50


def inbox(visit: PageRequest) -> Response:
    items, offset = visit.memory.inbox(), visit.query.get("from", "")
    is_number = offset.isascii() and offset.isdecimal() and len(offset) < 10
    start = int(offset) if is_number and int(offset) < len(items) else 0
    end = start + _PER_PAGE
    earlier, later = max(start - _PER_PAGE, 0) if start else None, end if end < len(items) else None
    return visit.page("inbox", items=items[start:end], total=len(items), earlier=earlier, later=later)


def _subject_of(record: Record) -> str | None:
    return validate_membership(record.scope, record.within) if record.within else record.key and subject_of(record.key)


def _approval_context(visit: PageRequest, *subjects: str | None) -> dict[str, object]:
    """`domain` is the first domain of the subjects in which the visitor may not approve, or else the first of all."""
    domains = [visit.policy.domain(subject) for subject in dict.fromkeys(subjects)]
    closed = [domain for domain in domains if not has_authority(visit.caller.token.actor, domain)]
    limit = visit.caller.why_not_allowed("approve")
    return {
        "domain": (closed or domains)[0],
        "may_approve": not closed and not limit,
        "limit": limit,
    }


def proposal(visit: PageRequest, error: InforceError | None = None) -> Response:
    proposed = visit.memory.record(visit.query.get("id", ""))
    if proposed.status is not Status.PENDING:
        return record(visit, error)
    diff, now = visit.memory.diff(proposed.id), visit.caller.session.time()
    shown = diff.timeline[-8:]
    context = {
        "diff": diff,
        "shown": shown,
        "picture": TimelineChart(shown, now, now),
        "mark": _checksum(diff.proposed),
    }
    return visit.page("proposal", error, **context, **_approval_context(visit, _subject_of(proposed)))


def _checksum(proposed: Record) -> str:
    """A digest of the terms of a proposal that another approver's vote can change."""
    return digest(encode((proposed.effective, proposed.evidence)))


def _typed_evidence(visit: PageRequest) -> dict[str, str] | None:
    return {part: words for part in ("ref", "quote") if (words := visit.field(part))} or None


def approve_or_reject(visit: PageRequest) -> Response:
    id, verb = visit.query.get("id", ""), visit.form.get("verb", "")

    def require_unchanged(view: View, work: UnitOfWork) -> None:
        (before,) = view.entries([id])
        if _checksum(before.as_record(work.stamp.recorded)) != visit.form.get("mark"):
            raise InvalidTransition("Its start or evidence has changed since you opened it. Look again.")

    def approve() -> Record:
        terms = {name: visit.field(name) for name in ("effective", "reason", "seen")}
        return Memory(replace(visit.caller.session, confirm_hook=require_unchanged)).approve(
            id, evidence=_typed_evidence(visit), **terms
        )

    acts = {"approve": approve, "reject": lambda: visit.memory.reject(id, visit.field("why"))}
    return _run_write(visit, verb, acts, proposal)


def change(visit: PageRequest, error: InforceError | None = None) -> Response:
    whole = visit.memory.diff_change(visit.query.get("name", ""))
    subjects = (_subject_of(diff.proposed) for diff in whole.diffs)
    return visit.page("change", error, change=whole, **_approval_context(visit, *subjects))


def approve_or_reject_change(visit: PageRequest) -> Response:
    name, memory = visit.query.get("name", ""), visit.memory

    def approve() -> Record:
        if not (seen := visit.field("seen")):
            raise InvalidArgument("Confirm that you have seen what was admitted after this was proposed.")
        terms = {field: visit.field(field) for field in ("effective", "reason")}
        return memory.approve_change(name, evidence=_typed_evidence(visit), seen=seen, **terms)[0]

    acts = {"approve_change": approve, "reject_change": lambda: memory.reject_change(name, visit.field("why"))[0]}
    return _run_write(visit, visit.form.get("verb", ""), acts, change)


def conflict(visit: PageRequest, error: InforceError | None = None) -> Response:
    rivals = settling.find_conflict(visit.caller.session, visit.query.getlist("id"))
    return visit.page(
        "conflict", error, conflict=rivals, **_approval_context(visit, rivals.key and subject_of(rivals.key))
    )


def settle(visit: PageRequest) -> Response:
    verb = "propose" if visit.caller.why_not_allowed("revise") else "revise"

    def act() -> Record:
        if not (chosen := visit.form.get("chosen")):
            raise InvalidArgument("Choose the value that is to stand.")
        terms = {
            "reason": visit.field("reason"),
            **({"evidence": evidence} if (evidence := _typed_evidence(visit)) else {}),
        }
        return settling.settle(
            visit.caller.session,
            visit.query.getlist("id"),
            visit.form.get("mark", ""),
            chosen,
            terms,
            verb == "propose",
        )

    return _run_write(visit, verb, {verb: act}, conflict)


def record(visit: PageRequest, error: InforceError | None = None) -> Response:
    stored = visit.memory.record(visit.query.get("id", ""))
    ruling = visit.memory.get(stored.key, scope=stored.scope) if stored.key else None
    context = {"record": stored, "ruling": ruling, "done": "done" in visit.query and not error}
    return visit.page("record", error, **context, **_approval_context(visit, _subject_of(stored)))


def confirm_or_retire(visit: PageRequest) -> Response:
    id, memory = visit.query.get("id", ""), visit.memory
    acts = {"confirm": lambda: memory.confirm(id), "retire": lambda: memory.retire(id, reason=visit.field("why"))}
    return _run_write(visit, visit.form.get("verb", ""), acts, record)


def _run_write(
    visit: PageRequest,
    verb: str,
    acts: dict[str, Callable[[], Record]],
    show_again: Callable[[PageRequest, InforceError], Response],
) -> Response:
    """Carry out the form's verb, and redirect to the record.

    After a refusal the page is shown again, with what was typed.
    """
    if verb not in acts:
        raise InvalidArgument("The form does not say what to do.")
    try:
        with visit.caller.audited(verb, visit.query):
            return redirect("/record", id=acts[verb]().id, done=1)
    except InforceError as error:
        return show_again(visit, error)
