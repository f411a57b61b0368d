"""The versions of the policy."""

from os import PathLike
from pathlib import Path, PurePosixPath

from msgspec.structs import replace

from inforce.core.credentials import require_admin, require_no_new_server_access
from inforce.core.errors import NotFound, PolicyError
from inforce.core.events import PolicySet
from inforce.core.limits import TEXT_BYTES, checked_text
from inforce.core.policy import Policy
from inforce.core.results import PolicyVersion
from inforce.ledger.view import View
from inforce.rules.approval import require_person
from inforce.rules.transaction import Draft
from inforce.service.review import review_due
from inforce.service.session import Session
from inforce.sources.documents.formats import is_markdown
from inforce.sources.markdown.file import page_of
from inforce.sources.markdown.parse import Malformed
from inforce.sources.markdown.source_types import order_with, read_index
from inforce.validation.arguments import argument
from inforce.validation.policy import PolicySource, read_policy, settings_of
from inforce.validation.text_files import read_text


def seed(source: PolicySource) -> Policy:
    return read_policy(source)


def current(session: Session) -> PolicyVersion:
    with session.ledger.reading() as view:
        return _version(view, view.head.policy_version)


def versions(session: Session) -> tuple[PolicyVersion, ...]:
    with session.reading() as view:
        return tuple(_version(view, number) for number in range(1, view.policy_version() + 1))


def apply(session: Session, source: PolicySource, reason: str | None) -> PolicyVersion:
    require_person(session.actor, "change the policy")
    with session.transaction("policy apply") as (view, draft):
        number = _set(session, view, draft, successor_of(draft.policy, source), reason)
    return _read(session, number)


def successor_of(policy: Policy, source: PolicySource) -> Policy:
    """A folder's index proposes an order, and leaves the rest as it is."""
    if not (isinstance(source, str | PathLike) and is_markdown(str(source))):
        return read_policy(source)
    try:
        page = page_of(PurePosixPath("index.md"), read_text(Path(source), TEXT_BYTES, PolicyError).text)
    except Malformed as fault:
        raise PolicyError(f"{source}:{fault.line}: {fault}") from None
    if not (order := read_index(page.lines, policy.all_types, policy.files).order):
        raise PolicyError(f"{source} has no order of authority; list the files, highest first, under such a heading.")
    return replace(policy, order=order_with(order, policy.order))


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
        number = _set(session, view, draft, view.policy_set(target)[1].policy, why)
    return _read(session, number)


def _set(session: Session, view: View, draft: Draft, policy: Policy, reason: str | None) -> int:
    if session.served:
        require_admin(session.actor, draft.policy, "change the policy")
        require_no_new_server_access(draft.policy, policy)
    if policy == draft.policy and not (reason and review_due(view)):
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
