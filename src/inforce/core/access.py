"""Credentials, and what may not be done over HTTP."""

from dataclasses import dataclass
from datetime import datetime

from inforce.core.errors import NotAuthorized
from inforce.core.limits import excerpt
from inforce.core.names import is_agent
from inforce.core.policy import Policy


@dataclass(frozen=True)
class Token:
    """A credential of one actor in one namespace, without its secret. `revoked` is when it was."""

    id: str
    actor: str
    namespace: str
    created: datetime
    created_by: str
    expires: datetime | None
    revoked: datetime | None


@dataclass(frozen=True)
class NewToken(Token):
    """`token` is the secret. It is not stored, and cannot be shown again."""

    token: str


@dataclass(frozen=True, slots=True)
class Refusal:
    """A write that a server refused. `target` is the id or key that it named, and `error` the name of the error."""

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


def fault_of(token: Token, now: datetime) -> str | None:
    return "revoked" if token.revoked else "expired" if token.expires and token.expires <= now else None


def require_admin(actor: str, policy: Policy, act: str) -> None:
    if actor not in policy.admins:
        raise NotAuthorized(
            f"{actor} may not {act}; over HTTP that takes one of the policy's `admins`. "
            "Whoever opens the store directly can do it, or name some."
        )


def require_no_new_reach(old: Policy, new: Policy) -> None:
    """A policy that arrives over HTTP may drop, and never add, what the server would fetch, run, read or write."""
    added = [f"the live check {excerpt(name)}" for name, check in new.checks.items() if old.checks.get(name) != check]
    if new.allow_commands and not old.allow_commands:
        added.append("allow_commands")
    if new.evidence_root not in (None, old.evidence_root):
        added.append("evidence_root")
    was, becomes = old.release, new.release
    if {*becomes.publish} - {*was.publish} or {*becomes.into} - {*was.into} or becomes.backup not in (None, was.backup):
        added.append("a path under [release]")
    if added:
        raise NotAuthorized(f"Nobody may add or change {added[0]} over HTTP; apply this policy on the store directly.")


def require_agent(actor: str) -> None:
    if not is_agent(actor):
        raise NotAuthorized(
            f"The token is that of {actor}, and a model must not act as a person or a program. "
            "Give it one of its own: `inforce token create agent:NAME`."
        )
