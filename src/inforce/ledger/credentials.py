"""Stores what a server needs for access control: the digests of secrets, and the writes that it refused.

A secret is a token, a one-time link or a browser's sign-in. A refused write is stored without its content.
"""

import json
from collections.abc import Callable
from datetime import datetime
from enum import StrEnum, auto
from hashlib import sha256
from typing import Any

from sqlalchemy import bindparam, func, or_, select

from inforce.core.credentials import Access, Refusal, Token
from inforce.ledger.database import Database
from inforce.ledger.prepared_statements import Prepared, batched
from inforce.ledger.schema import credential, micros, moment_of, refusal
from inforce.ledger.view import View

_MAX_REFUSALS = 10_000  # Per actor, so that one actor's refusals cannot push out another's.
_refusals = refusal.c


class CredentialKind(StrEnum):
    """What a secret is for: an API token, a one-time sign-in link, or a browser's sign-in."""

    TOKEN = auto()
    LINK = auto()
    BROWSER = auto()


_c = credential.c
_TOKENS = select(_c.id, _c.actor, _c.namespace, _c.created, _c.creator, _c.access, _c.scope, _c.expires, _c.revoked)
_BY_SECRET = Prepared(_TOKENS.where(_c.digest == bindparam("digest"), _c.kind == bindparam("kind")))


def _digest(secret: str) -> bytes:
    """Hashes a secret. It is 256 random bits, so a slow hash would add nothing."""
    return sha256(secret.encode(errors="replace")).digest()


def _token_from_row(row: Any) -> Token:
    id, actor, namespace, created, creator, access, scope, *ends = row
    expires, revoked = (None if end is None else moment_of(end) for end in ends)
    return Token(
        id,
        actor,
        namespace,
        moment_of(created),
        creator,
        expires,
        revoked,
        access=Access(access),
        scope=json.loads(scope or "{}"),
    )


def find_by_secret(database: Database, secret: str, kind: CredentialKind) -> Token | None:
    rows = database.lookup(_BY_SECRET, {"digest": _digest(secret), "kind": kind.value})
    return next(map(_token_from_row, rows), None)


def list_tokens(view: View, kind: CredentialKind) -> list[Token]:
    query = _TOKENS.where(_c.namespace == view.namespace, _c.kind == kind.value)
    return list(map(_token_from_row, view.connection.execute(query.order_by(_c.created, _c.id))))


def find_by_id(view: View, id: str) -> Token | None:
    rows = view.connection.execute(_TOKENS.where(_c.namespace == view.namespace, _c.id == id))
    return next(map(_token_from_row, rows), None)


def add(view: View, token: Token, secret: str, kind: CredentialKind, parent: str | None = None) -> None:
    """Stores a credential, and deletes the links and sign-ins that have expired. Expired tokens stay listed."""
    ended = (_c.namespace == view.namespace, _c.kind != CredentialKind.TOKEN.value, _c.expires < micros(token.created))
    view.connection.execute(credential.delete().where(*ended))
    row = {"namespace": view.namespace, "id": token.id, "digest": _digest(secret), "kind": kind.value, "parent": parent}
    row |= {"actor": token.actor, "creator": token.created_by, "access": token.access.value}
    row["scope"] = json.dumps(token.scope) if token.scope else None
    times = {"created": micros(token.created), "expires": token.expires and micros(token.expires)}
    view.connection.execute(credential.insert(), {**row, **times})


def revoke(view: View, id: str, now: datetime) -> None:
    """Revokes a credential, and the sign-ins that were made with it."""
    _revoke(view, or_(_c.id == id, _c.parent == id), now)


def revoke_all(view: View, actor: str, now: datetime) -> int:
    """Revokes every credential of an actor, and returns how many there were."""
    return _revoke(view, _c.actor == actor, now)


def _revoke(view: View, condition: Any, now: datetime) -> int:
    unrevoked = credential.update().where(_c.namespace == view.namespace, _c.revoked.is_(None), condition)
    return view.connection.execute(unrevoked.values(revoked=micros(now))).rowcount


def add_refusal(view: View, refused: Refusal) -> None:
    of_actor = (_refusals.namespace == view.namespace, _refusals.actor == refused.actor)
    number = (view.connection.scalar(select(func.max(_refusals.number)).where(*of_actor)) or 0) + 1
    row = {
        "actor": refused.actor,
        "at": micros(refused.at),
        "verb": refused.verb,
        "target": refused.target,
        "error": refused.error,
    }
    view.connection.execute(refusal.insert(), {"namespace": view.namespace, "number": number, **row})
    view.connection.execute(refusal.delete().where(*of_actor, _refusals.number <= number - _MAX_REFUSALS))


def list_refusals(view: View) -> list[Refusal]:
    rows = select(_refusals.at, _refusals.actor, _refusals.verb, _refusals.target, _refusals.error).where(
        _refusals.namespace == view.namespace
    )
    ordered = view.connection.execute(rows.order_by(_refusals.at, _refusals.actor, _refusals.number))
    return [Refusal(moment_of(time), *rest) for time, *rest in ordered]


def forget_refusals(view: View, repeats: Callable[[str], bool]) -> None:
    """Blanks the target of each stored refusal for which `repeats(target)` finds erased content."""
    named = (
        select(_refusals.target).where(_refusals.namespace == view.namespace, _refusals.target.is_not(None)).distinct()
    )
    for targets in batched(filter(repeats, view.connection.scalars(named).all())):
        blanked = refusal.update().where(_refusals.namespace == view.namespace, _refusals.target.in_(targets))
        view.connection.execute(blanked.values(target=None))
