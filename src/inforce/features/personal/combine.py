"""Combines a project's result with that of the personal memory, for each kind of read."""

import json
import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from inforce.calls.steps import CallStep
from inforce.core.enums import RELIABLE, STRICTNESS, AbstentionReason, Action, Kind, strictest
from inforce.core.prompt_budget import PromptLine
from inforce.core.recall import Recall
from inforce.core.record import Record
from inforce.core.results import records_of
from inforce.core.ruling import ONLY_NEAR_REASON, Ruling
from inforce.features.personal.precedence import ProjectPrecedence, leaves_open
from inforce.features.rules.results import Rule

_STRING = r'"(?:[^"\\]|\\.)*"'
_BRIEF_ITEM = re.compile(rf'(\w+): ((?:{_STRING}|[^"])*?\(id ({_STRING}).*)')
_OMITTED = "personal: More was omitted for room. Call `recall`, and `check` before you act."


def combine_rulings(project: Ruling, personal: Ruling, precedence: ProjectPrecedence) -> Ruling:
    """For `get` and `ask`."""
    claims = [record for record in (personal.record, *personal.conflicts) if record and record.kind is Kind.CLAIM]
    is_about_an_act = personal.reading is not None and personal.reading.intent == "permission"
    constraints = (*personal.blocked, *personal.gates)
    is_only_near = project.trace.reasons == (ONLY_NEAR_REASON,) and not (project.gates or project.blocked)
    has_room = leaves_open(project) or (is_only_near and personal.action in RELIABLE and bool(claims))
    if has_room and (claims or constraints or (_is_unknown(project) and not _is_unknown(personal))):
        # `get` has had the project's ruling on the very key, which no other record can change.
        passage = personal.reading.passage if personal.reading else None
        if personal.reading is None or not (
            any(precedence.overrules(claim, passage if claim is personal.record else None) for claim in claims)
            or any(map(precedence.overrules, constraints))
        ):
            return _in_both_forms(project, personal, lambda above, own: _standing_in(above, own, precedence))
    return add_constraints(project, personal, precedence) if is_about_an_act or personal.blocked else project


def _is_unknown(ruling: Ruling) -> bool:
    return ruling.abstention.reason is AbstentionReason.NO_RECORD if ruling.abstention else not ruling.verdicts


def _standing_in(project: Ruling, personal: Ruling, precedence: ProjectPrecedence) -> Ruling:
    related = (other for other in personal.related if not _gives_way(other, {}, precedence))
    return replace(
        personal,
        pending=project.pending + personal.pending,
        upcoming=project.upcoming + personal.upcoming,
        related=(*project.related, *related),
    )


def _in_both_forms(project: Ruling, personal: Ruling, combine: Callable[[Ruling, Ruling], Ruling]) -> Ruling:
    """Combines the forms without private records too, from which the prompt is written."""
    whole = combine(project, personal)
    if project.for_prompt is None and personal.for_prompt is None:
        return whole
    above, own = (ruling if ruling.for_prompt is None else ruling.for_prompt for ruling in (project, personal))
    return replace(whole, for_prompt=combine(above, own))


def add_constraints(
    project: Ruling, personal: Ruling, precedence: ProjectPrecedence, steps: Sequence[CallStep] | None = None
) -> Ruling:
    """The project's ruling with the personal constraints that hold. It is never the looser for them."""
    lifted = {rule.id for rule in (*personal.blocked, *personal.gates) if precedence.overrules(rule, steps=steps)}
    return _in_both_forms(project, personal, lambda above, own: _with_constraints(above, own, lifted))


def _with_constraints(project: Ruling, personal: Ruling, lifted: set[str]) -> Ruling:
    blocked, gates, pending = (
        tuple(rule for rule in group if rule.id not in lifted and rule.kind is Kind.CONSTRAINT)
        for group in (personal.blocked, personal.gates, personal.pending)
    )
    if not (ids := {rule.id for rule in (*blocked, *gates, *pending)}):
        return project
    verdicts = tuple(verdict for verdict in personal.verdicts if verdict.record.id in ids)
    own = personal.action
    if lifted and not blocked:
        forces = (verdict.action for verdict in verdicts if verdict.record in gates)
        own = min(own, strictest([Action.WARN, *forces]), key=STRICTNESS.__getitem__)
    action = strictest([project.action, own])

    def standing(texts: Sequence[str]) -> tuple[str, ...]:
        return tuple(text for text in texts if not any(id in text for id in lifted))

    trace = replace(
        project.trace,
        allowed_action=action,
        reasons=(*project.trace.reasons, *(f"personal: {reason}" for reason in standing(personal.trace.reasons))),
        blocked_actions=(*project.trace.blocked_actions, *(rule.text for rule in blocked if rule.text)),
        verification_required=project.trace.verification_required or action is Action.VERIFY_FIRST,
    )
    reading = project.reading
    if reading and personal.reading:
        reading = replace(reading, notes=tuple(dict.fromkeys([*standing(personal.reading.notes), *reading.notes])))
    ruling = replace(
        project,
        action=action,
        blocked=project.blocked + blocked,
        gates=project.gates + gates,
        pending=project.pending + pending,
        verdicts=project.verdicts + verdicts,
        trace=trace,
        reading=reading,
    )
    return ruling if action in RELIABLE else replace(ruling, value=None, unit=None, text=None)


def combine_recalls(project: Recall, personal: Recall, precedence: ProjectPrecedence, budget: int) -> Recall:
    """The project's rulings come first. A personal record that has the id of one of theirs is left out."""
    kept = tuple(
        ruling
        for ruling in personal.rulings
        if project.passages.keys().isdisjoint(record.id for record in records_of(ruling))
        and not _gives_way(ruling, personal.passages, precedence)
    )
    ids = {record.id for ruling in kept for record in records_of(ruling)}
    return replace(
        project,
        budget=budget,
        rulings=project.rulings + kept,
        passages={id: words for id, words in personal.passages.items() if id in ids} | project.passages,
        background={id: words for id, words in personal.background.items() if id in ids} | project.background,
        outdated={id: figures for id, figures in personal.outdated.items() if id in ids} | project.outdated,
        omitted=project.omitted + personal.omitted,
        notes=project.notes or (personal.notes if kept else ()),
    )


def _gives_way(ruling: Ruling, passages: dict[str, str], precedence: ProjectPrecedence) -> bool:
    stated = (ruling.record, *ruling.conflicts, *ruling.exceptions, *ruling.blocked, *ruling.gates)
    return any(precedence.overrules(record, passages.get(record.id)) for record in filter(None, stated))


def personal_rules(rules: Sequence[Rule], precedence: ProjectPrecedence) -> Iterator[Rule]:
    """The personal rules, each with what the project demands against it."""
    for rule in rules:
        if rule.enforced and (demanded := precedence.demanded_despite(rule.record)):
            yield replace(rule, reason=f"it gives way for {', '.join(demanded)}, which the project demands")
        elif not rule.enforced and precedence.overrules(rule.record):
            yield replace(rule, reason="it gives way, since the project says otherwise")
        else:
            yield rule


def personal_brief_lines(brief: str, record_of: Callable[[str], Record], precedence: ProjectPrecedence) -> list[str]:
    """The items of the personal brief that hold in this project, each labelled as personal."""
    items = filter(None, map(_BRIEF_ITEM.fullmatch, brief.split("\n")))
    holding = (item for item in items if not precedence.overrules(record_of(json.loads(item[3]))))
    return [str(PromptLine(f"personal {item[1]}", item[2])) for item in holding]


def combine_briefs(project: str, personal: Sequence[str], budget: int | None) -> str:
    """Adds the personal lines that fit. A brief lists its rules first, so they are the last to be left out."""
    lines = project.split("\n")
    if any(not line.startswith(("personal preference", "personal recent", "personal lapsed")) for line in personal):
        lines = [line for line in lines if not line.startswith("none: ")]
    if budget is None or len("\n".join([*lines, *personal])) <= budget:
        return "\n".join([*lines, *personal])
    room = budget - len("\n".join([*lines, _OMITTED]))
    if room < 0:
        return "\n".join(lines)
    for line in personal:
        if len(line) < room:
            lines.append(line)
            room -= len(line) + 1
    return "\n".join([*lines, _OMITTED])
