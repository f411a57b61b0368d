"""The digests of tokens, of one-time links, and of the sign-ins that browsers hold.

The writes that a server refused, without what they said.
"""

from collections.abc import Callable
from datetime import datetime
from enum import StrEnum, auto
from hashlib import sha256
from typing import Any

from sqlalchemy import bindparam, func, or_, select

from inforce.core.credentials import Access, Refusal, Token
from inforce.ledger.database import Database
from inforce.ledger.schema import credential, micros, moment_of, refusal
from inforce.ledger.statements import Prepared, batched
from inforce.ledger.view import View

_KEPT = 10_000  # Of each actor, so that none can push out another's.
_refusals = refusal.c


class Use(StrEnum):
    TOKEN = auto()
    LINK = auto()
    BROWSER = auto()


_c = credential.c
_TOKENS = select(_c.id, _c.actor, _c.namespace, _c.created, _c.creator, _c.access, _c.expires, _c.revoked)
_BY_SECRET = Prepared(_TOKENS.where(_c.digest == bindparam("digest"), _c.kind == bindparam("kind")))


def _digest(secret: str) -> bytes:
    """A secret is 256 random bits, so a slow hash would add nothing."""
    return sha256(secret.encode(errors="replace")).digest()


def _token(row: Any) -> Token:
    id, actor, namespace, created, creator, access, *ends = row
    expires, revoked = (None if one is None else moment_of(one) for one in ends)
    return Token(id, actor, namespace, moment_of(created), creator, expires, revoked, access=Access(access))


def find(database: Database, secret: str, use: Use) -> Token | None:
    return next(map(_token, database.lookup(_BY_SECRET, {"digest": _digest(secret), "kind": use.value})), None)


def listed(view: View, use: Use) -> list[Token]:
    own = _TOKENS.where(_c.namespace == view.namespace, _c.kind == use.value)
    return list(map(_token, view.connection.execute(own.order_by(_c.created, _c.id))))


def held(view: View, id: str) -> Token | None:
    rows = view.connection.execute(_TOKENS.where(_c.namespace == view.namespace, _c.id == id))
    return next(map(_token, rows), None)


def add(view: View, token: Token, secret: str, use: Use, parent: str | None = None) -> None:
    """Tokens stay listed when they have ended. Links and sign-ins do not."""
    ended = (_c.namespace == view.namespace, _c.kind != Use.TOKEN.value, _c.expires < micros(token.created))
    view.connection.execute(credential.delete().where(*ended))
    row = {"namespace": view.namespace, "id": token.id, "digest": _digest(secret), "kind": use.value, "parent": parent}
    row |= {"actor": token.actor, "creator": token.created_by, "access": token.access.value}
    times = {"created": micros(token.created), "expires": token.expires and micros(token.expires)}
    view.connection.execute(credential.insert(), {**row, **times})


def revoke(view: View, id: str, now: datetime) -> None:
    """With the sign-ins that were made by it."""
    _revoke(view, or_(_c.id == id, _c.parent == id), now)


def revoke_all(view: View, actor: str, now: datetime) -> int:
    return _revoke(view, _c.actor == actor, now)


def _revoke(view: View, which: Any, now: datetime) -> int:
    standing = credential.update().where(_c.namespace == view.namespace, _c.revoked.is_(None), which)
    return view.connection.execute(standing.values(revoked=micros(now))).rowcount


def add_refusal(view: View, one: Refusal) -> None:
    own = (_refusals.namespace == view.namespace, _refusals.actor == one.actor)
    number = (view.connection.scalar(select(func.max(_refusals.number)).where(*own)) or 0) + 1
    row = {"actor": one.actor, "at": micros(one.at), "verb": one.verb, "target": one.target, "error": one.error}
    view.connection.execute(refusal.insert(), {"namespace": view.namespace, "number": number, **row})
    view.connection.execute(refusal.delete().where(*own, _refusals.number <= number - _KEPT))


def list_refusals(view: View) -> list[Refusal]:
    rows = select(_refusals.at, _refusals.actor, _refusals.verb, _refusals.target, _refusals.error).where(
        _refusals.namespace == view.namespace
    )
    ordered = view.connection.execute(rows.order_by(_refusals.at, _refusals.actor, _refusals.number))
    return [Refusal(moment_of(at), *rest) for at, *rest in ordered]


def forget_refusals(view: View, repeats: Callable[[str], bool]) -> None:
    """The targets that repeat what was erased."""
    named = (
        select(_refusals.target).where(_refusals.namespace == view.namespace, _refusals.target.is_not(None)).distinct()
    )
    for targets in batched(filter(repeats, view.connection.scalars(named).all())):
        blanked = refusal.update().where(_refusals.namespace == view.namespace, _refusals.target.in_(targets))
        view.connection.execute(blanked.values(target=None))
