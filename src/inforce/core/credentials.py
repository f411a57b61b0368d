"""The tokens that a server accepts, and the limits on what their holders may do over HTTP."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import datetime
from enum import StrEnum, auto

from inforce.core.errors import NotAuthorized
from inforce.core.input_limits import excerpt
from inforce.core.names import is_agent
from inforce.core.policy import Policy


class Access(StrEnum):
    """The most that a credential may do. A credential never allows more than the policy allows its actor.

    `BY_POLICY` is for a sign-in through an organisation: `FULL` once the policy names the person, else `PROPOSE`.
    """

    READ = auto()
    PROPOSE = auto()
    FULL = auto()
    BY_POLICY = auto()


@dataclass(frozen=True)
class Token:
    """A credential of one actor in one namespace, without its secret. `revoked` is the time of its revocation.

    `scope` is the scope to which it is bound, if any.
    """

    id: str
    actor: str
    namespace: str
    created: datetime
    created_by: str
    expires: datetime | None
    revoked: datetime | None
    access: Access = field(default=Access.FULL, kw_only=True)
    scope: dict[str, str] = field(default_factory=dict, kw_only=True, hash=False)


@dataclass(frozen=True)
class NewToken(Token):
    """A token that has just been created. `token` is the secret, which is not stored and cannot be shown again."""

    token: str


@dataclass(frozen=True, slots=True)
class Refusal:
    """A write that a server refused. `target` is the id, key or change that it named, and `error` the error's name."""

    at: datetime
    actor: str
    verb: str
    target: str | None
    error: str


@dataclass(frozen=True, slots=True)
class Identity:
    """Whom a credential stands for, with the namespace's time zone and clock."""

    actor: str
    namespace: str
    admin: bool
    timezone: str
    now: datetime
    scope: dict[str, str] = field(default_factory=dict, hash=False)


def why_token_is_invalid(token: Token, now: datetime) -> str | None:
    """Returns "revoked" or "expired", or None for a token that is valid."""
    return "revoked" if token.revoked else "expired" if token.expires and token.expires <= now else None


def why_not_allowed(token: Token, policy: Policy, verb: str) -> str | None:
    """The reason why the token may not use a verb that writes, or None if it may."""
    if token.access is Access.FULL or (token.access is not Access.READ and verb == "propose"):
        return None
    if token.access is not Access.BY_POLICY:
        may = "read" if token.access is Access.READ else "read and propose"
        return f"This token may only {may}, so it may not use `{verb}`. Ask an admin for another."
    responsible = (name for domain in policy.domains for name in (*domain.approvers, domain.owner))
    if token.actor in policy.admins or token.actor in responsible:
        return None
    return (
        f"{token.actor} may read and propose, and not use `{verb}`, until the policy names them as an admin, an "
        "approver or an owner."
    )


def require_admin_outside_domains(actor: str, policy: Policy, verb: str, subjects: Iterable[str | None]) -> None:
    """Requires an admin unless each of the keys has approvers.

    Over HTTP, not every person may erase or revert the records of a key that has no approvers.
    """
    if not all(policy.domain(subject).approvers for subject in subjects):
        require_admin(actor, policy, f"{verb} outside a domain with approvers")


def require_admin(actor: str, policy: Policy, act: str) -> None:
    if actor not in policy.admins:
        raise NotAuthorized(
            f"{actor} may not {act}; over HTTP that takes one of the policy's `admins`. "
            "Whoever opens the store directly can do it, or name some."
        )


def require_no_new_server_access(old: Policy, new: Policy) -> None:
    """Refuses a policy sent over HTTP that adds anything for the server to fetch, run, read or write."""
    added = [f"the live check {excerpt(name)}" for name, check in new.checks.items() if old.checks.get(name) != check]
    if new.allow_commands and not old.allow_commands:
        added.append("allow_commands")
    if new.evidence_root not in (None, old.evidence_root):
        added.append("evidence_root")
    old_targets, new_targets = old.release, new.release
    if (
        {*new_targets.publish} - {*old_targets.publish}
        or {*new_targets.into} - {*old_targets.into}
        or new_targets.backup not in (None, old_targets.backup)
    ):
        added.append("a path under [release]")
    if added:
        raise NotAuthorized(f"Nobody may add or change {added[0]} over HTTP; apply this policy on the store directly.")


def require_agent(actor: str) -> None:
    if not is_agent(actor):
        raise NotAuthorized(
            f"The token is that of {actor}, and a model must not act as a person or a program. "
            "Give it one of its own: `inforce token create agent:NAME`."
        )
