"""The writes that set up, on an empty memory, the records behind a ruling as they stood."""

from collections.abc import Collection, Iterator, Mapping
from datetime import datetime
from typing import Any, NamedTuple

from msgspec.structs import replace as replace_struct

from inforce.core.admission import Panel
from inforce.core.calls import Call
from inforce.core.content import Content, default_confidence, default_kind
from inforce.core.entry import Entry
from inforce.core.policy import Policy, ReleaseTargets, SourceRule
from inforce.core.ruling import Ruling
from inforce.core.terms import Risk

_AS_WRITTEN = "key value unit text scope temporary reason certainty state priority handling verify_with aliases".split()
_BLANK = Content("", "", "")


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
