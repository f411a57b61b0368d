"""Builds a scenario that reproduces a ruling on an empty memory, and renders it as a file for `inforce test`.

The scenario's writes recreate the records behind the ruling. Several combinations of policy and call are tried until
one gives the same ruling.
"""

import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import replace
from datetime import datetime
from decimal import Decimal
from itertools import product
from typing import Any, NamedTuple

from msgspec.structs import replace as replace_struct

from inforce.core.content import Content, default_confidence, default_kind
from inforce.core.entry import Entry
from inforce.core.enums import Action, Kind, Risk
from inforce.core.errors import InforceError
from inforce.core.events import Renamed
from inforce.core.policy import Policy, ReleaseTargets, SourceRule
from inforce.core.results import RulingRequest, cited_ids, outcome_of
from inforce.core.ruling import Ruling
from inforce.core.scope import canonical_scope
from inforce.core.value import quoted
from inforce.features.ingest import load
from inforce.features.replay.replay import run_call
from inforce.ledger import log
from inforce.ledger.view import View
from inforce.rules.approvers import Approvers
from inforce.service import write
from inforce.service.embeddings import EmbeddingStore
from inforce.service.key_resolver import KeyResolver, PinnedRead, open_resolver
from inforce.service.session import Session, scratch_session
from inforce.sources.table import Layout
from inforce.validation.policy import read_policy, settings_of

_COPIED_FIELDS = (
    "key value unit text scope within temporary reason certainty state priority handling verify_with aliases matches"
).split()
_BLANK = Content("", "", "")
_QUESTION_FIELDS = {"get": "key", "ask": "question", "check": "action"}


class ReproductionStep(NamedTuple):
    """One write of a scenario: when it is made, by whom, and the verb with its arguments."""

    at: datetime
    by: str
    verb: str
    arguments: dict[str, Any]


class Reproduction(NamedTuple):
    """A scenario that should give a ruling again: a policy, the writes, and the call that is made at `now`."""

    policy: Policy
    steps: list[ReproductionStep]
    now: datetime
    call: RulingRequest


def possible_calls(ruling: Ruling) -> list[RulingRequest]:
    """Returns the calls that may have given a ruling.

    A ruling does not record whether its scope and time were arguments or were read from the question, nor whether an
    act came through `ask` or `check`.
    """
    trace, reading = ruling.trace, ruling.reading
    as_of = None if trace.as_of == trace.known_at else trace.as_of
    risk = None if trace.risk is Risk.NORMAL else trace.risk
    if reading is None:
        return [RulingRequest("get", trace.key or "", trace.scope, as_of, risk)]
    verbs = ("check", "ask") if reading.intent == "permission" and as_of is None else ("ask",)
    terms = [(trace.scope, as_of), ({}, None)] if trace.scope or as_of else [({}, None)]
    return [RulingRequest(verb, reading.question, *scope_and_time, risk) for verb in verbs for scope_and_time in terms]


def policies_to_try(policy: Policy) -> Iterator[Policy]:
    """Yields the policy without its machine-specific settings, and then also without its limits on who may write.

    Those limits may be newer than the records, and would then refuse the scenario's writes.
    """
    portable = replace_struct(
        policy,
        evidence_root=None,
        log_rulings=False,
        release=ReleaseTargets(),
        allow_commands=False,
        checks={},
        files={},
        domains=tuple(
            replace_struct(domain, require=tuple(need for need in domain.require if need != "verified_evidence"))
            for domain in policy.domains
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
            replace_struct(domain, approvers=(), quorum=1, owner=domain.who_settles, require=())
            for domain in policy.domains
        ),
    )


def reproduction_steps(
    entries: Collection[Entry], admitted: Mapping[int, datetime], policy: Policy
) -> Iterator[ReproductionStep]:
    """Yields the writes that recreate the entries. `admitted` maps each position of admission to its time."""
    done: set[str] = set()
    for entry in sorted(
        entries, key=lambda entry: (entry.admitted or entry.position, bool(entry.derived_from), entry.recency)
    ):
        time = admitted[entry.admitted] if entry.admitted else entry.recorded
        for by, verb, arguments in _writes(entry, _fields(entry, done), policy):
            yield ReproductionStep(time, by, verb, arguments)
        done.add(entry.id)


def _writes(entry: Entry, fields: dict[str, Any], policy: Policy) -> Iterator[tuple[str, str, dict[str, Any]]]:
    """Yields the actor, verb and arguments of each write that recreates one entry."""
    by, by_id = entry.voters[0] if entry.approved and entry.voters else entry.author, {"id": entry.id}
    if entry.elevation:
        terms = {"source_type": entry.source_type, "outranks": entry.elevation.outranks, "mode": entry.elevation.mode}
        yield by, "elevate", {**by_id, **terms, "scope": entry.scope, "expires": entry.ends or entry.expires}
        return
    if entry.admitted is None:
        yield by, "propose", fields
    elif entry.imported or entry.start >= entry.end:
        # Loaded with `overlaps: keep`, conflicting claims do not displace each other, and so still conflict.
        status = "history" if entry.start >= entry.end else "approved" if entry.approved else "noted"
        yield by, "load", {"data": [{**fields, "status": status}], "overlaps": "keep"}
    else:
        yield by, "decide" if entry.approved else "remember", fields
    if entry.approved:
        yield from (
            (voter, "approve", by_id) for voter in entry.voters[1 : Approvers.of(policy, entry.subject, ()).quorum]
        )
    if entry.rejection or entry.retraction:
        yield by if entry.admitted else entry.author, "retract" if entry.admitted else "reject", by_id


def _fields(entry: Entry, written: Collection[str]) -> dict[str, Any]:
    """Returns the fields with which to write an entry.

    The entry's end becomes its `expires`, so the scenario does not need the record or event that ended it.
    """
    fields = {name: getattr(entry, name) for name in _COPIED_FIELDS if getattr(entry, name) != getattr(_BLANK, name)}
    never = entry.ends is not None and entry.ends <= entry.start
    implied_kinds = default_kind(entry.source_type, entry.value, entry.handling), Kind.MEMBERSHIP
    more = {
        "source_type": entry.source_type,
        "kind": None if entry.kind in implied_kinds else entry.kind,
        "change": entry.change if entry.pending else None,
        "effective": entry.effective,
        "expires": entry.expires if never else entry.ends or entry.expires,
        "confidence": None if entry.confidence == default_confidence(entry.certainty) else entry.confidence,
        "evidence": entry.evidence and {"ref": entry.evidence.ref, "quote": entry.evidence.quote},
        "derived_from": [id for id in entry.derived_from if id in written] or None,
    }
    return {"id": entry.id, **fields, **{name: value for name, value in more.items() if value is not None}}


def find_reproduction(session: Session, ruling: Ruling) -> tuple[Reproduction, bool]:
    """Returns a scenario for a ruling, and whether playing the scenario gives that ruling."""
    now = ruling.trace.known_at
    with open_resolver(session, PinnedRead(ruling.trace.position, now)) as resolver:
        entries = _entries_involved(resolver, ruling)
        if ruling.reading and resolver.view.features.renames:
            entries = [_with_former_keys(resolver.view, entry) for entry in entries]
        admitted = {entry.admitted: resolver.view.stamp(entry.admitted).recorded for entry in entries if entry.admitted}
        policies = list(policies_to_try(resolver.snapshot.policy))
    attempts = [
        Reproduction(policy, list(reproduction_steps(entries, admitted, policy)), now, call)
        for policy, call in product(policies, possible_calls(ruling))
    ]
    faithful = next(
        (attempt for attempt in attempts if outcome_of(_play(session, attempt)) == outcome_of(ruling)), None
    )
    return faithful or attempts[0], faithful is not None


def ids_involved(session: Session, ruling: Ruling) -> list[str]:
    """Returns the ids of the records whose content the ruling's scenario would contain."""
    with open_resolver(session, PinnedRead(ruling.trace.position, ruling.trace.known_at)) as resolver:
        return [entry.id for entry in _entries_involved(resolver, ruling)]


def _with_former_keys(view: View, entry: Entry) -> Entry:
    """A question may use the words of a name that the key had before, so the scenario gives those as aliases."""
    events = log.events_about(view.connection, view.namespace, [entry.id])
    renames = [
        at.position for at, logged in events if isinstance(logged.event, Renamed) and at.position <= view.position
    ]
    former = [was.key for position in renames if (was := view.at(position - 1).find(entry.id)) and was.key]
    return replace_struct(entry, aliases=tuple(dict.fromkeys([*entry.aliases, *former])))


def _entries_involved(resolver: KeyResolver, ruling: Ruling) -> list[Entry]:
    view, snapshot = resolver.view, resolver.snapshot
    entries = {entry.id: entry for entry in view.entries(cited_ids(replace(ruling, related=())))}
    if ruling.record and (winner := entries[ruling.record.id]).hint and winner.subject:
        # A hint is limited by any other record that its key has had.
        entries |= {entry.id: entry for entry in view.of_subject(winner.subject)[:100] if entry.retraction}
    # Memberships also decide which scope is the narrower, and which records are ruled out.
    scopes = [entry.where for entry in entries.values() if not entry.is_membership]
    for where in {canonical_scope(ruling.trace.scope), *map(snapshot.policy.resolve_stored_aliases, scopes)}:
        expanded = snapshot.memberships.expand(where, ruling.trace.as_of)
        entries |= {entry.id: entry for entry in expanded.memberships_for([expanded.reach])}
    while sources := {id for entry in entries.values() for id in entry.derived_from} - entries.keys():
        entries |= {entry.id: entry for entry in view.entries(sources)}
    return [entry for entry in entries.values() if not entry.erased]


def _play(session: Session, scenario: Reproduction) -> Ruling | None:
    """Plays a scenario on an empty memory, and returns its ruling, or None if a step is refused."""
    time = scenario.now
    with scratch_session(session.home, session.actor, lambda: time, scenario.policy) as scratch:
        scratch = replace(scratch, embeddings=EmbeddingStore(scratch.ledger, session.embeddings.models), sees_all=True)
        try:
            for step in scenario.steps:
                time = step.at
                _perform(replace(scratch, actor=step.by), step)
            time = scenario.now
            with scratch.ledger.reading() as view:
                pin = PinnedRead(view.position, scratch.now(view))
            return run_call(scratch, scenario.call, pin)
        except InforceError:
            return None


def _perform(session: Session, step: ReproductionStep) -> None:
    arguments = dict(step.arguments)
    if step.verb == "load":
        load.load(session, arguments["data"], Layout(), arguments["overlaps"], False, {})
    elif step.verb == "approve":
        write.approve(session, arguments["id"], dict.fromkeys(["effective", "evidence", "reason"]), None)
    elif step.verb in ("reject", "retract"):
        write.close(session, step.verb, arguments["id"], None)
    elif step.verb == "elevate":
        write.elevate(session, {"until": None, **arguments})
    else:
        write.add(session, step.verb, arguments)


def render_yaml(name: str, scenario: Reproduction, actions: Sequence[Action], comments: Sequence[str]) -> str:
    """Renders a scenario as a file for `inforce test`.

    Values are written as JSON, which is YAML and keeps every digit.
    """
    settings = settings_of(scenario.policy)
    implied = settings_of(read_policy({"profile": settings["profile"]}))
    types = implied.pop("source_types")
    settings["source_types"] = {
        name: rule for name, rule in settings["source_types"].items() if rule != types.get(name)
    }
    lines = [*(f"# {comment}" for comment in comments), f"- name: {_yaml_value(name[:200])}", "  policy:"]
    lines += [
        f"    {setting}: {_yaml_value(value)}"
        for setting, value in settings.items()
        if setting == "profile" or value not in (implied.get(setting), {})
    ]
    lines.append("  steps:")
    for time, by, verb, arguments in scenario.steps:
        lines += [
            f"    - at: {_yaml_value(time)}",
            f"      by: {_yaml_value(by)}",
            f"      {verb}: {_yaml_value(arguments)}",
        ]
    verb, question, scope, as_of, risk = scenario.call
    terms = {term: value for term, value in {"scope": scope, "as_of": as_of, "risk": risk}.items() if value}
    lines += [
        f"    - at: {_yaml_value(scenario.now)}",
        f"      {verb}: {_yaml_value({_QUESTION_FIELDS[verb]: question, **terms})}",
    ]
    return "\n".join([*lines, f"      expect: {_yaml_value({'action': actions} if actions else {})}", ""])


def _yaml_value(value: object) -> str:
    if isinstance(value, dict):
        return "{" + ", ".join(f"{_yaml_key(name)}: {_yaml_value(part)}" for name, part in value.items()) + "}"
    if isinstance(value, list | tuple):
        return f"[{', '.join(map(_yaml_value, value))}]"
    if isinstance(value, Decimal | float):
        return format(Decimal(str(value)), "f")
    return re.sub("[\ufeff\ufffe\uffff]", lambda match: ascii(match[0])[1:-1], quoted(value))


def _yaml_key(name: str) -> str:
    if re.fullmatch("(?!(null|true|false)$)[a-z_]{1,100}", name):
        return name
    # YAML limits the length of an implicit key.
    return f"? {_yaml_value(name)}" if len(name) > 100 else _yaml_value(name)
