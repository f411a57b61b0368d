"""The inbox, and the pages on which what waits there is decided."""

from collections.abc import Callable
from dataclasses import replace

from starlette.responses import Response

from inforce.core.enums import Status
from inforce.core.errors import InforceError, InvalidArgument, InvalidTransition
from inforce.core.names import subject_of
from inforce.core.record import Record
from inforce.core.value import digest, encode
from inforce.features import settle as settling
from inforce.ledger.view import View
from inforce.memory import Memory
from inforce.rules.approval import has_authority
from inforce.rules.transaction import Draft
from inforce.server.pages.browse import Picture
from inforce.server.pages.layout import Visit, see

_PER_PAGE = 50


def inbox(visit: Visit) -> Response:
    items, given = visit.memory.inbox(), visit.query.get("from", "")
    start = int(given) if given.isascii() and given.isdecimal() and len(given) < 10 and int(given) < len(items) else 0
    end = start + _PER_PAGE
    earlier, later = max(start - _PER_PAGE, 0) if start else None, end if end < len(items) else None
    return visit.page("inbox", items=items[start:end], total=len(items), earlier=earlier, later=later)


def _rights(visit: Visit, key: str | None) -> dict[str, object]:
    domain = visit.policy.domain(key and subject_of(key))
    limit = visit.caller.why_not_allowed("approve")
    return {
        "domain": domain,
        "may_approve": has_authority(visit.caller.token.actor, domain) and not limit,
        "limit": limit,
    }


def proposal(visit: Visit, error: InforceError | None = None) -> Response:
    found = visit.memory.record(visit.query.get("id", ""))
    if found.status is not Status.PENDING:
        return record(visit, error)
    diff, now = visit.memory.diff(found.id), visit.caller.session.time()
    shown = diff.timeline[-8:]
    context = {"diff": diff, "shown": shown, "picture": Picture(shown, now, now), "mark": _mark(diff.proposed)}
    return visit.page("proposal", error, **context, **_rights(visit, found.key))


def _mark(proposed: Record) -> str:
    """Of the terms that another approver's vote can change."""
    return digest(encode((proposed.effective, proposed.evidence)))


def _evidence(visit: Visit) -> dict[str, str] | None:
    return {part: words for part in ("ref", "quote") if (words := visit.typed(part))} or None


def decide(visit: Visit) -> Response:
    id, verb = visit.query.get("id", ""), visit.form.get("verb", "")

    def as_shown(view: View, draft: Draft) -> None:
        (before,) = view.entries([id])
        if _mark(before.as_record(draft.stamp.recorded)) != visit.form.get("mark"):
            raise InvalidTransition("Its start or evidence has changed since you opened it. Look again.")

    def approve() -> Record:
        terms = {name: visit.typed(name) for name in ("effective", "reason", "seen")}
        return Memory(replace(visit.caller.session, witness=as_shown)).approve(id, evidence=_evidence(visit), **terms)

    acts = {"approve": approve, "reject": lambda: visit.memory.reject(id, visit.typed("why"))}
    return _written(visit, verb, acts, proposal)


def conflict(visit: Visit, error: InforceError | None = None) -> Response:
    found = settling.conflict_among(visit.caller.session, visit.query.getlist("id"))
    return visit.page("conflict", error, conflict=found, **_rights(visit, found.key))


def settle(visit: Visit) -> Response:
    verb = "propose" if visit.caller.why_not_allowed("revise") else "revise"

    def act() -> Record:
        if not (chosen := visit.form.get("chosen")):
            raise InvalidArgument("Choose the value that is to stand.")
        terms = {"reason": visit.typed("reason"), **({"evidence": given} if (given := _evidence(visit)) else {})}
        return settling.settle(
            visit.caller.session,
            visit.query.getlist("id"),
            visit.form.get("mark", ""),
            chosen,
            terms,
            verb == "propose",
        )

    return _written(visit, verb, {verb: act}, conflict)


def record(visit: Visit, error: InforceError | None = None) -> Response:
    found = visit.memory.record(visit.query.get("id", ""))
    ruling = visit.memory.get(found.key, scope=found.scope) if found.key else None
    context = {"record": found, "ruling": ruling, "done": "done" in visit.query and not error}
    return visit.page("record", error, **context, **_rights(visit, found.key))


def tend(visit: Visit) -> Response:
    id, memory = visit.query.get("id", ""), visit.memory
    acts = {"confirm": lambda: memory.confirm(id), "retire": lambda: memory.retire(id, reason=visit.typed("why"))}
    return _written(visit, visit.form.get("verb", ""), acts, record)


def _written(
    visit: Visit, verb: str, acts: dict[str, Callable[[], Record]], again: Callable[[Visit, InforceError], Response]
) -> Response:
    """After a refusal the page is shown `again`, with what was typed."""
    if verb not in acts:
        raise InvalidArgument("The form does not say what to do.")
    try:
        with visit.caller.audited(verb, visit.query):
            return see("/record", id=acts[verb]().id, done=1)
    except InforceError as error:
        return again(visit, error)
