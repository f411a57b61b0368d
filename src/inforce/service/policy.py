"""The verbs that read, apply and roll back versions of the policy."""

import dataclasses
from os import PathLike
from pathlib import Path, PurePosixPath

from msgspec.structs import replace

from inforce.core.credentials import require_admin, require_no_new_server_access
from inforce.core.errors import NotFound, PolicyError
from inforce.core.events import PolicySet
from inforce.core.input_limits import TEXT_BYTES, validate_text
from inforce.core.policy import Policy
from inforce.core.results import PolicyVersion
from inforce.ledger.view import View
from inforce.rules.approvers import require_person
from inforce.rules.unit_of_work import UnitOfWork
from inforce.service.diff_and_inbox import review_due
from inforce.service.session import Session
from inforce.sources.documents.formats import is_markdown
from inforce.sources.markdown.authority_index import merge_order, read_index
from inforce.sources.markdown.parse_lines import MalformedMarkdown
from inforce.sources.markdown.read_file import parse_file
from inforce.validation.arguments import parse_argument
from inforce.validation.policy import PolicySource, read_policy, settings_of
from inforce.validation.text_files import read_text


def seed(source: PolicySource) -> Policy:
    """Reads the policy that a new memory starts with."""
    return read_policy(source)


def current(session: Session) -> PolicyVersion:
    with session.ledger.reading() as view:
        return _as_shown(session, view, _version_in(view, view.head.policy_version))


def versions(session: Session) -> tuple[PolicyVersion, ...]:
    with session.reading() as view:
        return tuple(
            _as_shown(session, view, _version_in(view, number)) for number in range(1, view.policy_version() + 1)
        )


def _as_shown(session: Session, view: View, version: PolicyVersion) -> PolicyVersion:
    """An agent is not told which values a private scope has been declared to have."""
    if not session.is_for_a_model:
        return version
    is_private = session.ledger.active_policy(view).policy.is_private
    scopes = {name: values for name, values in version.settings.get("scopes", {}).items() if not is_private(name)}
    return dataclasses.replace(version, settings={**version.settings, "scopes": scopes})


def apply(session: Session, source: PolicySource, reason: str | None) -> PolicyVersion:
    require_person(session.actor, "change the policy")
    with session.transaction("policy apply") as (view, work):
        number = _append_policy(session, view, work, read_next_policy(work.policy, source), reason)
    return _read_version(session, number)


def read_next_policy(policy: Policy, source: PolicySource) -> Policy:
    """Reads the policy that `source` would put in place of `policy`.

    A folder's Markdown index only proposes an order, and leaves the rest as it is.
    """
    if not (isinstance(source, str | PathLike) and is_markdown(str(source))):
        return read_policy(source)
    try:
        page = parse_file(PurePosixPath("index.md"), read_text(Path(source), TEXT_BYTES, PolicyError).text)
    except MalformedMarkdown as fault:
        raise PolicyError(f"{source}:{fault.line}: {fault}") from None
    if not (order := read_index(page.lines, policy.all_types, policy.files).order):
        raise PolicyError(f"{source} has no order of authority; list the files, highest first, under such a heading.")
    return replace(policy, order=merge_order(order, policy.order))


def rollback(session: Session, version: int | None, reason: str | None) -> PolicyVersion:
    with session.transaction("policy rollback") as (view, work):
        latest = view.head.policy_version
        if version is None and latest == 1:
            raise PolicyError("The policy has never been changed, so there is nothing to roll back to.")
        target = latest - 1 if version is None else version
        if type(target) is not int or not 1 <= target <= latest:
            raise NotFound(f"A policy version is a whole number from 1 to {latest}.")
        require_person(session.actor, "change the policy")
        why = f"Rolled back to version {target}." if reason in (None, "") else reason
        number = _append_policy(session, view, work, view.policy_set(target)[1].policy, why)
    return _read_version(session, number)


def _append_policy(session: Session, view: View, work: UnitOfWork, policy: Policy, reason: str | None) -> int:
    """Adds the policy as a new version unless nothing would change, and returns the version that is then current."""
    if session.served:
        require_admin(session.actor, work.policy, "change the policy")
        require_no_new_server_access(work.policy, policy)
    if policy == work.policy and not (reason and review_due(view)):
        return view.head.policy_version
    if reason is not None:
        parse_argument("reason", lambda: validate_text(reason), PolicyError)
    work.append(PolicySet(view.head.policy_version + 1, policy, reason))
    return view.head.policy_version + 1


def _read_version(session: Session, number: int) -> PolicyVersion:
    with session.ledger.reading() as view:
        return _version_in(view, number)


def _version_in(view: View, number: int) -> PolicyVersion:
    position, event = view.policy_set(number)
    stamp = view.stamp(position)
    return PolicyVersion(number, stamp.actor, stamp.recorded, position, event.reason, settings_of(event.policy))
