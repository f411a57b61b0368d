"""Finds a scenario that gives a ruling again on an empty memory, by trying those that the core suggests."""

from dataclasses import replace
from itertools import product

from inforce.app import ingest, write
from inforce.app.meaning import Meaning
from inforce.app.query import Pin, judging
from inforce.app.replaying import rule
from inforce.app.session import Session, scratch_session
from inforce.core.calls import cited_by, gist_of
from inforce.core.entry import Entry
from inforce.core.errors import InforceError
from inforce.core.reenacting import Scenario, Step, calls_behind, policies_to_try, steps_for
from inforce.core.ruling import Ruling
from inforce.ledger.view import View
from inforce.sources.table import Layout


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
        ingest.load(session, given["data"], Layout(), given["overlaps"], False, {})
    elif step.verb == "approve":
        write.approve(session, given["id"], dict.fromkeys(["effective", "evidence", "reason"]), None)
    elif step.verb in ("reject", "retract"):
        write.close(session, step.verb, given["id"], None)
    elif step.verb == "elevate":
        write.elevate(session, {"until": None, **given})
    else:
        write.add(session, step.verb, given)
