"""`report`: records that a ruling was too loose or too rigid.

Finds a scenario that gives a ruling again on an empty memory, by trying those that the core suggests.

The writes that set up, on an empty memory, the records behind a ruling as they stood.

A scenario as a file for `inforce test`. Values are written as JSON, which is YAML and keeps every digit.
"""

import re
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from datetime import UTC, datetime
from decimal import Decimal
from itertools import product
from typing import Any, NamedTuple

from msgspec.structs import replace as replace_struct

from inforce.core.content import Content, default_confidence, default_kind
from inforce.core.entry import Entry
from inforce.core.enums import Action, Complaint, Risk
from inforce.core.errors import InforceError, InvalidArgument, NotAuthorized
from inforce.core.events import Reported
from inforce.core.limits import QUESTION_BYTES, checked_text
from inforce.core.names import is_agent
from inforce.core.policy import Policy, ReleaseTargets, SourceRule
from inforce.core.results import Call, Report, cited_by, gist_of
from inforce.core.ruling import Ruling
from inforce.core.scope import read_scope, where_of
from inforce.core.time import instant
from inforce.core.value import quoted
from inforce.features.ingest import load
from inforce.features.replay.replay import rule
from inforce.features.withhold.withhold import holds_blocked
from inforce.ledger.copies import CopyKind
from inforce.ledger.view import View
from inforce.rules.approval import Panel
from inforce.rules.review import actions_wanted
from inforce.rules.visibility import WITHHELD
from inforce.service import write
from inforce.service.copies import note_copy
from inforce.service.embeddings import Meaning
from inforce.service.files import path_named, require_foreign, written_whole
from inforce.service.read import Pin, judging
from inforce.service.review import review_due
from inforce.service.session import Session, scratch_session
from inforce.sources.table import Layout
from inforce.validation.arguments import argument, term_argument
from inforce.validation.policy import read_policy, settings_of

_AS_WRITTEN = "key value unit text scope temporary reason certainty state priority handling verify_with aliases".split()
_BLANK = Content("", "", "")

_ASKED_AS = {"get": "key", "ask": "question", "check": "action"}

_NO_SCENARIO = "There is no scenario, because it would show this reader the policy."
_BLOCKED = "There is no scenario, because it would show an agent blocked values."


class Step(NamedTuple):
    at: datetime
    by: str
    verb: str
    arguments: dict[str, Any]


class Scenario(NamedTuple):
    policy: Policy
    steps: list[Step]
    now: datetime
    call: Call


def calls_behind(ruling: Ruling) -> list[Call]:
    """A ruling does not say which of its terms the caller gave, nor whether an act came through `ask`."""
    trace, reading = ruling.trace, ruling.reading
    as_of, risk = (
        None if trace.as_of == trace.known_at else trace.as_of,
        None if trace.risk is Risk.NORMAL else trace.risk,
    )
    if reading is None:
        return [Call("get", trace.key or "", trace.scope, as_of, risk)]
    verbs = ("check", "ask") if reading.intent == "permission" and as_of is None else ("ask",)
    terms = [(trace.scope, as_of), ({}, None)] if trace.scope or as_of else [({}, None)]
    return [Call(verb, reading.question, *given, risk) for verb in verbs for given in terms]


def policies_to_try(policy: Policy) -> Iterator[Policy]:
    """The policy without what ties it to one machine; then without its rules on writing, which may be newer."""
    portable = replace_struct(
        policy,
        evidence_root=None,
        log_rulings=False,
        release=ReleaseTargets(),
        allow_commands=False,
        checks={},
        files={},
        domains=tuple(
            replace_struct(one, require=tuple(need for need in one.require if need != "verified_evidence"))
            for one in policy.domains
        ),
    )
    yield portable
    yield replace_struct(
        portable,
        agents_may_note=tuple(name for name in policy.all_types if name != "decision"),
        source_types={
            name: SourceRule(rule.stale_after, name == "decision") for name, rule in policy.source_types.items()
        },
        domains=tuple(
            replace_struct(one, approvers=(), quorum=1, owner=one.who_settles, require=()) for one in policy.domains
        ),
    )


def steps_for(entries: Collection[Entry], admitted: Mapping[int, datetime], policy: Policy) -> Iterator[Step]:
    """`admitted` gives the time of each position that admitted one of them."""
    done: set[str] = set()
    for entry in sorted(entries, key=lambda one: (one.admitted or one.position, bool(one.derived_from), one.recency)):
        at = admitted[entry.admitted] if entry.admitted else entry.recorded
        for by, verb, arguments in _writes(entry, _fields(entry, done), policy):
            yield Step(at, by, verb, arguments)
        done.add(entry.id)


def _writes(entry: Entry, fields: dict[str, Any], policy: Policy) -> Iterator[tuple[str, str, dict[str, Any]]]:
    by, own = entry.voters[0] if entry.approved and entry.voters else entry.author, {"id": entry.id}
    if entry.elevation:
        terms = {"source_type": entry.source_type, "outranks": entry.elevation.outranks, "mode": entry.elevation.mode}
        yield by, "elevate", {**own, **terms, "scope": entry.scope, "expires": entry.ends or entry.expires}
        return
    if entry.admitted is None:
        yield by, "propose", fields
    elif entry.imported or entry.start >= entry.end:
        # An import vouches for no order, so that rivals stay rivals.
        status = "history" if entry.start >= entry.end else "approved" if entry.approved else "noted"
        yield by, "load", {"data": [{**fields, "status": status}], "overlaps": "keep"}
    else:
        yield by, "decide" if entry.approved else "remember", fields
    if entry.approved:
        yield from ((voter, "approve", own) for voter in entry.voters[1 : Panel.of(policy, entry.subject, ()).quorum])
    if entry.rejection or entry.retraction:
        yield by if entry.admitted else entry.author, "retract" if entry.admitted else "reject", own


def _fields(entry: Entry, written: Collection[str]) -> dict[str, Any]:
    """It expires where it ended, so that whatever ended it need not be there."""
    fields = {name: getattr(entry, name) for name in _AS_WRITTEN if getattr(entry, name) != getattr(_BLANK, name)}
    never = entry.ends is not None and entry.ends <= entry.start
    more = {
        "source_type": entry.source_type,
        "kind": None if entry.kind is default_kind(entry.source_type, entry.value, entry.handling) else entry.kind,
        "effective": entry.effective,
        "expires": entry.expires if never else entry.ends or entry.expires,
        "confidence": None if entry.confidence == default_confidence(entry.certainty) else entry.confidence,
        "evidence": entry.evidence and {"ref": entry.evidence.ref, "quote": entry.evidence.quote},
        "derived_from": [id for id in entry.derived_from if id in written] or None,
    }
    return {"id": entry.id, **fields, **{name: given for name, given in more.items() if given is not None}}


def scenario_for(session: Session, ruling: Ruling) -> tuple[Scenario, bool]:
    """With whether it does give the ruling."""
    now = ruling.trace.known_at
    with judging(session, Pin(ruling.trace.position, now)) as judge:
        entries = _involved(judge.view, ruling)
        admitted = {one.admitted: judge.view.stamp(one.admitted).recorded for one in entries if one.admitted}
        policies = list(policies_to_try(judge.vantage.policy))
    tried = [
        Scenario(policy, list(steps_for(entries, admitted, policy)), now, call)
        for policy, call in product(policies, calls_behind(ruling))
    ]
    found = next((one for one in tried if gist_of(_played(session, one)) == gist_of(ruling)), None)
    return found or tried[0], found is not None


def ids_involved(session: Session, ruling: Ruling) -> list[str]:
    """The records that its scenario would spell out."""
    with judging(session, Pin(ruling.trace.position, ruling.trace.known_at)) as judge:
        return [entry.id for entry in _involved(judge.view, ruling)]


def _involved(view: View, ruling: Ruling) -> list[Entry]:
    entries = {one.id: one for one in view.entries(cited_by(replace(ruling, related=())))}
    if ruling.record and (winner := entries[ruling.record.id]).hint and winner.subject:
        # A hint is limited by any other record that its key has had.
        entries |= {one.id: one for one in view.of_subject(winner.subject)[:100] if one.retraction}
    while sources := {id for one in entries.values() for id in one.derived_from} - entries.keys():
        entries |= {one.id: one for one in view.entries(sources)}
    return [one for one in entries.values() if not one.erased]


def _played(session: Session, scenario: Scenario) -> Ruling | None:
    time = scenario.now
    with scratch_session(session.home, session.actor, lambda: time, scenario.policy) as scratch:
        scratch = replace(scratch, meaning=Meaning(scratch.ledger, session.meaning.tools), sees_all=True)
        try:
            for step in scenario.steps:
                time = step.at
                _perform(replace(scratch, actor=step.by), step)
            time = scenario.now
            with scratch.ledger.reading() as view:
                pin = Pin(view.position, scratch.now(view))
            return rule(scratch, scenario.call, pin)
        except InforceError:
            return None


def _perform(session: Session, step: Step) -> None:
    given = dict(step.arguments)
    if step.verb == "load":
        load.load(session, given["data"], Layout(), given["overlaps"], False, {})
    elif step.verb == "approve":
        write.approve(session, given["id"], dict.fromkeys(["effective", "evidence", "reason"]), None)
    elif step.verb in ("reject", "retract"):
        write.close(session, step.verb, given["id"], None)
    elif step.verb == "elevate":
        write.elevate(session, {"until": None, **given})
    else:
        write.add(session, step.verb, given)


def as_yaml(name: str, scenario: Scenario, actions: Sequence[Action], comments: Sequence[str]) -> str:
    settings = settings_of(scenario.policy)
    implied = settings_of(read_policy({"profile": settings["profile"]}))
    types = implied.pop("source_types")
    settings["source_types"] = {
        name: rule for name, rule in settings["source_types"].items() if rule != types.get(name)
    }
    lines = [*(f"# {comment}" for comment in comments), f"- name: {_flow(name[:200])}", "  policy:"]
    lines += [
        f"    {setting}: {_flow(value)}"
        for setting, value in settings.items()
        if setting == "profile" or value not in (implied.get(setting), {})
    ]
    lines.append("  steps:")
    for at, by, verb, arguments in scenario.steps:
        lines += [f"    - at: {_flow(at)}", f"      by: {_flow(by)}", f"      {verb}: {_flow(arguments)}"]
    verb, question, scope, as_of, risk = scenario.call
    terms = {term: given for term, given in {"scope": scope, "as_of": as_of, "risk": risk}.items() if given}
    lines += [f"    - at: {_flow(scenario.now)}", f"      {verb}: {_flow({_ASKED_AS[verb]: question, **terms})}"]
    return "\n".join([*lines, f"      expect: {_flow({'action': actions} if actions else {})}", ""])


def _flow(value: object) -> str:
    if isinstance(value, dict):
        return "{" + ", ".join(f"{_name(name)}: {_flow(part)}" for name, part in value.items()) + "}"
    if isinstance(value, list | tuple):
        return f"[{', '.join(map(_flow, value))}]"
    if isinstance(value, Decimal | float):
        return format(Decimal(str(value)), "f")
    return re.sub("[\ufeff\ufffe\uffff]", lambda found: ascii(found[0])[1:-1], quoted(value))


def _name(name: str) -> str:
    if re.fullmatch("(?!(null|true|false)$)[a-z_]{1,100}", name):
        return name
    return f"? {_flow(name)}" if len(name) > 100 else _flow(name)  # YAML limits the length of an implicit key.


def report(session: Session, ruling: object, kind: object, note: object, path: object) -> Report:
    if not isinstance(ruling, Ruling):
        raise InvalidArgument("`report` takes a ruling, as `get`, `ask` or `check` returned it.")
    complaint = term_argument("kind of report", Complaint, kind, InvalidArgument)
    words = None if note is None else argument("note", lambda: checked_text(note), InvalidArgument)
    trace, question = ruling.trace, ruling.reading.question if ruling.reading else ruling.trace.key
    argument("ruling", lambda: _check_sense(ruling, question), InvalidArgument)
    with session.reading() as view:
        _require_own(view, ruling)
        limited = view.sight is not None
    if path is not None:
        session.require_full_sight("write out a scenario")
    if not limited and is_agent(session.actor) and holds_blocked(session, ids_involved(session, ruling)):
        if path is not None:
            raise NotAuthorized(f"{session.actor} may not write out this scenario, because it holds blocked values.")
        text, warnings = "", [_BLOCKED]
    else:
        text, warnings = ("", [_NO_SCENARIO]) if limited else _scenario(session, ruling, complaint, words or question)

    with scenario_file(path) as write:
        write(text)
        with session.transaction("report") as (view, draft):
            cites = _require_own(view, ruling)
            draft.append(Reported(complaint, trace.position, ruling.action, trace.risk, cites, question, words))
    if path is not None:
        warnings += note_copy(session, CopyKind.SCENARIO, path_named(path), draft.stamp.position)
    with session.ledger.reading() as view:
        due = review_due(view) is not None
    return Report(complaint.value, draft.stamp.position, due, text, tuple(warnings))


@contextmanager
def scenario_file(given: object) -> Iterator[Callable[[str], object]]:
    """The file appears once the report is recorded, and a refused file records nothing."""
    if given is None:
        yield lambda text: None
        return
    require_foreign(path := path_named(given))
    if path.exists():
        raise InvalidArgument(f"{path} exists; name a new file for the scenario. Nothing was reported.")
    with written_whole(path, overwrite=False) as file:
        yield lambda text: file.write(text.encode())


def _scenario(session: Session, ruling: Ruling, complaint: Complaint, about: str | None) -> tuple[str, list[str]]:
    scenario, reproduces = scenario_for(session, ruling)
    wanted = actions_wanted(complaint, ruling.action)
    warnings = [] if reproduces else ["The scenario does not give the reported ruling; add the records that it lacks."]
    warnings += [] if wanted else [f"No action lies beyond {ruling.action}; say in the scenario what to expect."]
    name = f"{complaint.replace('_', ' ')}: {about}"
    return as_yaml(name, scenario, wanted, [f"The ruling was {ruling.action}.", *warnings]), warnings


def _check_sense(ruling: Ruling, question: str | None) -> None:
    """It may have come over HTTP."""
    trace = ruling.trace
    for text in (question or "", trace.key or "", *cited_by(ruling)):
        checked_text(text, QUESTION_BYTES)
    read_scope(trace.scope)
    times = [trace.as_of, trace.known_at, *filter(None, [ruling.reading.as_of if ruling.reading else None])]
    if trace.position < 0 or any(time.utcoffset() is None or instant(time, UTC) != time for time in times):
        raise ValueError("has a position or a time that no ruling has")


def _require_own(view: View, ruling: Ruling) -> tuple[str, ...]:
    """Returns the ids of the records that the ruling showed."""
    cites = tuple(id for id in cited_by(ruling) if not (view.sight and id.startswith(WITHHELD)))
    found = {entry.id: entry for entry in view.naming(where_of(ruling.trace.scope)).entries(cites)}
    if erased := sorted(id for id, entry in found.items() if entry.erased):
        raise InvalidArgument(f"The ruling shows {erased[0]}, which was erased since. Ask again, and report that one.")
    foreign = ruling.record and ruling.record.id in found and found[ruling.record.id].recorded != ruling.record.recorded
    if foreign or ruling.trace.position > view.head.position or len(found) < len(cites):
        raise InvalidArgument("The ruling is from another memory or namespace; report it there.")
    return cites
