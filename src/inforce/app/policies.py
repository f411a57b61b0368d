"""The versions of the policy."""

from inforce.app.arguments import argument
from inforce.app.session import Session
from inforce.core.admission import require_person
from inforce.core.draft import Draft
from inforce.core.errors import NotFound, PolicyError
from inforce.core.events import PolicySet
from inforce.core.limits import checked_text
from inforce.core.policy import Policy
from inforce.core.reports import PolicyVersion
from inforce.intake.policy_file import PolicySource, read_policy, settings_of
from inforce.ledger.view import View


def current(session: Session) -> PolicyVersion:
    with session.ledger.reading() as view:
        return _version(view, view.head.policy_version)


def versions(session: Session) -> tuple[PolicyVersion, ...]:
    with session.ledger.reading() as view:
        return tuple(_version(view, number) for number in range(1, view.head.policy_version + 1))


def apply(session: Session, source: PolicySource, reason: str | None) -> PolicyVersion:
    require_person(session.actor, "change the policy")
    policy = read_policy(source)
    with session.transaction("policy apply") as (view, draft):
        number = _set(view, draft, policy, reason)
    return _read(session, number)


def rollback(session: Session, version: int | None, reason: str | None) -> PolicyVersion:
    with session.transaction("policy rollback") as (view, draft):
        latest = view.head.policy_version
        if version is None and latest == 1:
            raise PolicyError("The policy has never been changed, so there is nothing to roll back to.")
        target = latest - 1 if version is None else version
        if type(target) is not int or not 1 <= target <= latest:
            raise NotFound(f"A policy version is a whole number from 1 to {latest}.")
        require_person(session.actor, "change the policy")
        why = f"Rolled back to version {target}." if reason in (None, "") else reason
        number = _set(view, draft, view.policy_set(target)[1].policy, why)
    return _read(session, number)


def _set(view: View, draft: Draft, policy: Policy, reason: str | None) -> int:
    if policy == draft.policy:
        return view.head.policy_version
    if reason is not None:
        argument("reason", lambda: checked_text(reason), PolicyError)
    draft.append(PolicySet(view.head.policy_version + 1, policy, reason))
    return view.head.policy_version + 1


def _read(session: Session, number: int) -> PolicyVersion:
    with session.ledger.reading() as view:
        return _version(view, number)


def _version(view: View, number: int) -> PolicyVersion:
    position, event = view.policy_set(number)
    stamp = view.stamp(position)
    return PolicyVersion(number, stamp.actor, stamp.recorded, position, event.reason, settings_of(event.policy))
