"""The pages on which a person reads one record, changes, corrects or ends it, or writes a new one."""

from dataclasses import replace
from typing import Any

from starlette.responses import Response

from inforce.core.enums import Kind, Status
from inforce.core.errors import InforceError, InvalidArgument, InvalidRecord, InvalidTransition, NotAuthorized
from inforce.core.record import Record
from inforce.core.scope import canonical_scope
from inforce.features.review import edits
from inforce.features.review.receipt import would_work
from inforce.features.review.story import story_of
from inforce.ledger import scope_index
from inforce.memory import Memory
from inforce.server.pages import fields, words
from inforce.server.pages.common import Form, PageRequest
from inforce.server.pages.writing import Write, run_write
from inforce.service.key_resolver import open_resolver
from inforce.service.session import Session

_SOURCE_TYPES = {"value": "decision", "note": "current_state", "rule": "correction", "membership": "decision"}
_BUTTONS = {
    "answer": "Answer it",
    "change": "Change it",
    "correct": "Correct it",
    "confirm": "Confirm it",
    "end": "End it",
    "withdraw": "Withdraw it",
}
_MAX_SUGGESTIONS = 200


def record(visit: PageRequest, error: InforceError | None = None) -> Response:
    stored = visit.memory.record(visit.query.get("id", ""))
    with open_resolver(visit.session) as resolver:
        linked = {entry.id: entry.as_record(visit.now) for entry in resolver.view.entries(_links_of(stored))}
    try:
        ruling = visit.memory.get(stored.key, scope=stored.scope) if stored.key else None
    except InforceError:  # The policy may have dropped a value of its scope.
        ruling = None
    context = {"linked": linked, "story": story_of(visit.session, stored.id), "offers": _offers(visit, stored)}
    return visit.page("record", error, record=stored, ruling=ruling, kind=fields.kind_of(stored), **context)


def _links_of(stored: Record) -> list[str]:
    return [*stored.supersedes[:20], *stored.derived_from[:20], *filter(None, [stored.superseded_by])]


def _offers(visit: PageRequest, stored: Record) -> list[str]:
    """The ways of editing the record that would not be refused."""
    if stored.status not in (Status.APPROVED, Status.NOTED, Status.HISTORY):
        return []
    offers, stands, id = [], stored.status is not Status.HISTORY, stored.id
    is_question = words.noun(stored) == "open question"
    if stored.kind is not Kind.ELEVATION and not visit.why_not("propose") and _is_within_bounds(visit, stored):
        offers += ["answer"] if is_question and stands else ["change", "correct"] if stands else ["correct"]
        if stands and not is_question and _wants_confirming(visit, stored):
            offers.insert(0, "confirm")
    if not visit.why_not("retract") and would_work(visit.session, lambda session: Memory(session).retract(id)):
        offers += ["end", "withdraw"] if stands and (stored.effective or visit.now) <= visit.now else ["withdraw"]
    return offers


def _is_within_bounds(visit: PageRequest, stored: Record) -> bool:
    bound = visit.session.bound
    return not bound or (canonical_scope(bound) <= canonical_scope(stored.scope) and not stored.within)


def _wants_confirming(visit: PageRequest, stored: Record) -> bool:
    """Whether it is a note, whoever approved it, or of any other type that goes stale."""
    goes_stale = visit.policy.rule(stored.source_type).stale_after is not None
    has_started = (stored.effective or visit.now) <= visit.now
    return stored.kind is Kind.CLAIM and has_started and (goes_stale or stored.status is Status.NOTED)


def _decides(visit: PageRequest) -> bool:
    return visit.field("verb") != "propose" and not visit.why_not("revise")


def edit_form(visit: PageRequest, error: InforceError | None = None) -> Response:
    stored, how = visit.memory.record(visit.query.get("id", "")), visit.query.get("how", "")
    if how not in _BUTTONS:
        raise InvalidArgument("This address does not say what to do with the record.")
    if how not in _offers(visit, stored) and not (error and visit.form.get("reason")):
        return record(visit, error or InvalidTransition("That cannot be done with this record as it stands now."))
    if how == "confirm":
        return record(visit, error)
    if visit.request.method == "GET" and how in ("change", "correct"):
        shown = fields.form_of(stored, visit.policy.zone).multi_items()
        visit = replace(visit, form=Form([field for field in shown if how == "correct" or field[0] != "effective"]))
    kind = "value" if how == "answer" else fields.kind_of(stored)
    needs_evidence = how == "answer" or stored.source_type == "decision"
    return visit.page("edit", error, record=stored, how=how, kind=kind, needs_evidence=needs_evidence)


def edit(visit: PageRequest) -> Response:
    stored, how = visit.memory.record(visit.query.get("id", "")), visit.query.get("how", "")
    if how not in _BUTTONS:
        raise InvalidArgument("This address does not say what to do with the record.")
    remarks, decides = list[str](), _decides(visit)

    def act(session: Session) -> Record:
        if how not in _offers(visit, stored):
            raise InvalidTransition(_why_too_late(visit, stored))
        if how == "end":
            return Memory(session).retire(stored.id, fields.typed_end(visit), visit.field("reason"))
        if how == "withdraw":
            return Memory(session).retract(stored.id, visit.field("reason"))
        if how == "answer":
            answer = {"key": stored.key, "scope": stored.scope, "supersedes": [stored.id]}
            return edits.add(session, _typed_record(visit, "value", remarks) | answer, decides)
        changes = {} if how == "confirm" else _typed_changes(visit, stored, how == "correct", remarks)
        return edits.revise(session, stored.id, changes | {"id": visit.field("new_id")}, decides, how == "correct")

    verb = {"end": "retire", "withdraw": "retract"}.get(how, "revise" if decides else "propose")
    return run_write(
        visit, Write(verb, _BUTTONS[how] if verb != "propose" else "Propose it", act, None, remarks), edit_form
    )


def _why_too_late(visit: PageRequest, stored: Record) -> str:
    if stored.status is Status.HISTORY and stored.superseded_by:
        newer = visit.memory.record(stored.superseded_by)
        return f"Nothing was saved: {newer.author} has since replaced this with “{words.says(newer, 80)}”."
    if stored.status in (Status.HISTORY, Status.RETRACTED):
        return f"Nothing was saved: this is {words.term(stored.status)} already."
    return "Nothing was saved: you cannot do that with this record."


def _typed_changes(visit: PageRequest, stored: Record, corrects: bool, remarks: list[str]) -> dict[str, Any]:
    changes = fields.changed_fields(visit, stored, remarks)
    start: object = fields.typed_start(visit)
    if corrects and visit.field("effective") == fields.form_of(stored, visit.policy.zone)["effective"]:
        start = start and stored.effective
    if not changes and not (corrects and start != stored.effective) and not visit.field("ref"):
        raise InvalidRecord("Nothing differs from the record as it stands. Type what is to change.")
    if stored.superseded_by and "expires" not in changes:
        successor = visit.memory.record(stored.superseded_by)
        if (successor.key, successor.scope, successor.source_type) != (stored.key, stored.scope, stored.source_type):
            changes["expires"] = stored.ends  # One of another line would not displace the copy.
    given = {"evidence": fields.typed_evidence(visit), "reason": visit.field("reason"), "effective": start}
    return changes | {name: value for name, value in given.items() if value is not None}


def _typed_record(visit: PageRequest, kind: str, remarks: list[str]) -> dict[str, Any]:
    record = fields.typed_content(visit, kind, remarks) | fields.typed_terms(visit)
    record |= {"id": visit.field("new_id"), "source_type": _SOURCE_TYPES[kind], "expires": fields.typed_end(visit)}
    if visit.field("temporary") and not record["expires"]:
        raise InvalidRecord("Something that holds only for a while needs a last day.")
    return record | {"temporary": bool(visit.field("temporary")), "kind": "constraint" if kind == "rule" else None}


def _kind(visit: PageRequest) -> str:
    if (kind := visit.query.get("kind", "value")) not in _SOURCE_TYPES:
        raise InvalidArgument("You can write a value, a note, a rule or a membership.")
    return kind


def new_form(visit: PageRequest, error: InforceError | None = None) -> Response:
    """The address may fill in `key`, `text` and `scope_name` with `scope_value`, or name a record to start `like`."""
    if why := visit.why_not("propose"):
        raise NotAuthorized(why)
    if visit.request.method == "GET":
        like = visit.memory.record(visit.query["like"]) if "like" in visit.query else None
        given = fields.form_of(like, visit.policy.zone) if like else visit.query
        visit = replace(visit, form=Form([field for field in given.multi_items() if field[0] != "effective"]))
    with visit.session.reading() as view:
        names = [] if view.hides else scope_index.scope_names(view)[:_MAX_SUGGESTIONS]
    return visit.page("new", error, kind=_kind(visit), scope_names=sorted({*names, *visit.policy.scopes}))


def add(visit: PageRequest) -> Response:
    kind, remarks, decides = _kind(visit), list[str](), _decides(visit)

    def act(session: Session) -> Record:
        key, scope = visit.field("key"), fields.typed_scope(visit, "scope")
        if kind == "value" and visit.field("value") and not (key or visit.field("text")):
            raise InvalidRecord("Name the subject, so that agents know what the value is.")
        if kind == "membership" and not scope:
            raise InvalidRecord("Name the member, such as country and Spain.")
        return edits.add(session, _typed_record(visit, kind, remarks) | {"key": key, "scope": scope}, decides)

    write = (
        Write("decide", "Save it", act, None, remarks)
        if decides
        else Write("propose", "Propose it", act, None, remarks)
    )
    return run_write(visit, write, new_form)
