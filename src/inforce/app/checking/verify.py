"""`get(verify=True)`: runs the checks that a key's records name, and stores the results for the ruling to read."""

from dataclasses import replace

from inforce.app.arguments import key_argument, scope_argument
from inforce.app.checking.running import run_checks
from inforce.app.checking.values import outcome_of
from inforce.app.query import Judge, judging, risk_argument
from inforce.app.session import Session
from inforce.core import checks
from inforce.core.entry import Entry
from inforce.core.errors import InvalidQuestion
from inforce.core.question import Vantage
from inforce.intake.records import random_id


def verify_key(session: Session, key: object, scope: object, as_of: object, known_at: object, risk: object) -> None:
    name = key_argument(key)
    if as_of is not None or known_at is not None:
        raise InvalidQuestion(
            "A live check tells only about the present. Leave out `verify`, or `as_of` and `known_at`."
        )
    risk_argument(risk)
    with judging(session) as judge:
        policy = judge.vantage.policy
        where = scope_argument(scope, policy)
        calls, claims = _calls(judge, name, where)
        # Results date from now, so that they lift no gate and displace no result that arrives while they run.
        began = session.draft(judge.view).stamp.recorded
    if not calls and not any(map(checks.is_result, claims)):
        return
    outputs = run_checks({call.name for call in calls}, policy, session.checks, session.home)

    with replace(session, actor=checks.CHECKER, sees_all=True).transaction("check") as (view, draft):
        now = draft.stamp.recorded
        began = min(began, now)
        vantage = Vantage(view.position, now, draft.policy, view.head.policy_version, view.find)
        # No lock was held meanwhile, so the records that called for a check may have ended.
        calls, claims = _calls(Judge(view, vantage, draft.strays), name, where)
        results = []
        for call, callers in calls.items():
            if call.name in outputs:
                outcome = outcome_of(outputs[call.name], checks.stored_claim(callers, claims))
                results.append(checks.result_of(random_id(), call, callers, outcome, began))
        checks.store(draft, results, claims, began)


def _calls(judge: Judge, key: str, scope: dict[str, str]) -> tuple[dict[checks.Call, list[Entry]], list[Entry]]:
    """The checks that are called for, and the claims in force."""
    finding = judge.rule(key, scope, None, None)
    constraints = finding.constraints
    in_force = [*finding.claims, *constraints.gates, *constraints.lifted, *constraints.blocked]
    return checks.calls_among(in_force, finding.question), finding.claims
