"""`rules` and `propose_patterns`."""

from collections.abc import Sequence
from datetime import datetime

from inforce.core.entry import Entry
from inforce.core.enums import Action, Kind
from inforce.core.errors import InvalidRecord
from inforce.core.record import Record
from inforce.features.ask.commands import force_on_calls
from inforce.features.ask.corrections import as_claim_if_only_a_fact
from inforce.features.rules.results import Rule
from inforce.matching.named_calls.compile import patterns_of
from inforce.rules.add_and_approve import propose, require_status
from inforce.rules.unit_of_work import no_such_record
from inforce.service.key_resolver import caller_scope, open_resolver
from inforce.service.reader_access import find_reachable, require_writable
from inforce.service.session import Session
from inforce.service.write import validator_for
from inforce.validation.arguments import id_argument

_ASKS = "it has a condition that only a person can judge"


def rules(session: Session, scope: object) -> tuple[Rule, ...]:
    with open_resolver(session) as resolver:
        view = resolver.asking(caller_scope(session, scope, resolver.snapshot.policy)).view
        now, constraints = resolver.snapshot.now, [entry for entry in view.briefed() if entry.kind is Kind.CONSTRAINT]
    proposals = [entry for entry in constraints if entry.pending and entry.matches]
    in_force = sorted((entry for entry in constraints if entry.in_force(now)), key=_place_in_the_list)
    return tuple(rule_of(entry, proposals, now) for entry in in_force if is_a_rule(entry))


def _place_in_the_list(entry: Entry) -> tuple[int, str, str]:
    return entry.position, (entry.evidence and entry.evidence.ref) or "", entry.id


def is_a_rule(constraint: Entry) -> bool:
    """An open question is no rule, and nor is a correction that only states a fact, unless it stops a call."""
    if patterns_of(constraint).bans:
        return True
    return constraint.source_type != "unresolved" and not as_claim_if_only_a_fact(constraint).is_claim


def rule_of(entry: Entry, proposals: Sequence[Entry], now: datetime) -> Rule:
    bans, reason = patterns_of(entry)
    pending = tuple(proposal.id for proposal in proposals if entry.id in proposal.supersedes)
    action = force_on_calls(entry, all(ban.asks for ban in bans)) if bans else Action.ANSWER
    if entry.force is Action.BLOCK and (asking := [line for ban in bans if ban.asks for line in ban.lines]):
        reason = _ASKS if action is not Action.BLOCK else f"{_ASKS}, for {asking[0]}"
    patterns = tuple(dict.fromkeys(line for ban in bans for line in ban.lines))
    return Rule(entry.as_record(now), bool(bans), action, patterns, reason, pending)


def propose_patterns(session: Session, id: object, matches: object, must_match: object, others: object) -> Record:
    if not (matches and must_match):
        raise InvalidRecord("Give `matches`, and in `must_match` a call that they stop, for the approver to judge by.")
    changes = {"matches": matches, "must_match": must_match, "must_not_match": others or ()}
    # The log has it as a revision, so that `erase` knows the copy for a version of the rule.
    with session.transaction("revise") as (view, work):
        if not (rule := find_reachable(view, name := id_argument(id))):
            raise no_such_record(name)
        require_status(work, rule, rule.live and rule.end > work.stamp.recorded, "propose_patterns", "in force")
        submission = validator_for(session, work).revision(rule, changes, work.stamp.recorded)
        require_writable(view, "propose", submission.header)
        return view.trimmed(propose(work, submission)).as_record(work.stamp.recorded)
