"""Creates, lists and revokes the tokens and browser sign-ins of a server."""

import secrets
from contextlib import suppress
from datetime import datetime, timedelta

from inforce.core.credentials import Access, NewToken, Refusal, Token, why_token_is_invalid
from inforce.core.errors import InvalidArgument, NotAuthorized, NotFound
from inforce.core.input_limits import validate_name
from inforce.core.names import parse_actor
from inforce.core.policy import Policy
from inforce.core.scope import canonical_scope, has_sets, parse_scope
from inforce.core.time import parse_instant
from inforce.ledger import credentials
from inforce.ledger.credentials import CredentialKind
from inforce.ledger.view import View
from inforce.service.session import Session
from inforce.validation.arguments import parse_argument
from inforce.validation.policy import parse_duration

_PREFIX = "inforce_"
_GRANTABLE = (Access.READ, Access.PROPOSE, Access.FULL)
_SIGN_IN_LIFETIME = timedelta(hours=12)
_LINK_LIFETIME = timedelta(minutes=15)


def create(session: Session, actor: object, expires: object, access: object, scope: object) -> NewToken:
    name = parse_actor(actor)
    if access not in _GRANTABLE:
        raise InvalidArgument(f"The access of a token is one of {', '.join(_GRANTABLE)}.")
    with session.ledger.writing() as view:
        now = session.time()
        policy, end = session.ledger.active_policy(view).policy, None
        bound = parse_argument("scope", lambda: _parse_bound_scope(scope, policy), InvalidArgument)
        if expires is not None:
            end = parse_argument("expiry", lambda: _parse_expiry(session, view, expires), InvalidArgument)
        if end and end <= now:
            raise InvalidArgument("The expiry has passed; give a later time, or a duration such as 90d.")
        return _issue(session, view, name, CredentialKind.TOKEN, end, Access(str(access)), scope=bound)


def _parse_bound_scope(raw: object, policy: Policy) -> dict[str, str]:
    scope = policy.resolve_aliases(parse_scope(raw))
    if raw is not None and not scope:  # An empty variable in a script must not make a token that sees everyone.
        raise ValueError("is empty; leave it out for a token that is not bound")
    if has_sets(canonical_scope(scope)):
        raise ValueError("of a token takes one value for each name, and no list or range; bind it to a group instead")
    return scope


def _parse_expiry(session: Session, view: View, raw: object) -> datetime:
    with suppress(ValueError):
        return session.time() + parse_duration(raw)
    return parse_instant(raw, session.ledger.active_policy(view).policy.zone)


def _issue(
    session: Session,
    view: View,
    actor: str,
    use: CredentialKind,
    expires: datetime | None,
    access: Access,
    parent: str | None = None,
    scope: dict[str, str] | None = None,
) -> NewToken:
    id = secrets.token_hex(6)
    secret = f"{_PREFIX}{id}_{secrets.token_hex(32)}"
    token = NewToken(
        id,
        actor,
        view.namespace,
        session.time(),
        session.actor,
        expires,
        None,
        secret,
        access=access,
        scope=scope or {},
    )
    credentials.add(view, token, secret, use, parent)
    return token


def list_tokens(session: Session) -> tuple[Token, ...]:
    with session.ledger.reading() as view:
        return tuple(credentials.list_tokens(view, CredentialKind.TOKEN))


def revoke(session: Session, which: object) -> tuple[Token, ...]:
    """Revokes a token by its id or secret, or all the tokens of an actor, and returns them."""
    name = parse_argument("token", lambda: validate_name(which), InvalidArgument)
    id = name.split("_")[1] if name.startswith(_PREFIX) else name
    with session.ledger.writing() as view:
        tokens = credentials.list_tokens(view, CredentialKind.TOKEN)
        if revoked_ids := {token.id for token in tokens if token.id == id}:
            credentials.revoke(view, id, session.time())
        else:
            revoked_ids = {token.id for token in tokens if token.actor == name}
            if not credentials.revoke_all(view, name, session.time()) and not revoked_ids:
                raise NotFound("No token has that id or actor; `token list` shows those that there are.")
        return tuple(token for token in credentials.list_tokens(view, CredentialKind.TOKEN) if token.id in revoked_ids)


def one_time_link(session: Session) -> NewToken:
    """Issues the secret of a link that signs the actor in once."""
    with session.ledger.writing() as view:
        return _issue(session, view, session.actor, CredentialKind.LINK, session.time() + _LINK_LIFETIME, Access.FULL)


def sign_in(session: Session, by: Token | None = None, once: bool = False) -> NewToken:
    """Issues a browser's secret in exchange for the credential `by`, and makes it end no later than `by` does.

    With `once`, `by` is a one-time link, which is revoked and does not limit the expiry. Without `by`, the person
    signed in through an organisation.
    """
    with session.ledger.writing() as view:
        now = session.time()
        # The credential is checked again under the write lock, since it may have been revoked or used up meanwhile.
        if by and (not (held := credentials.find_by_id(view, by.id)) or why_token_is_invalid(held, now)):
            raise NotAuthorized("That credential has ended.")
        if by and once:
            credentials.revoke(view, by.id, now)
        end = min(filter(None, [now + _SIGN_IN_LIFETIME, by.expires if by and not once else None]))
        access = by.access if by else Access.BY_POLICY
        return _issue(
            session,
            view,
            session.actor,
            CredentialKind.BROWSER,
            end,
            access,
            by.id if by else None,
            by.scope if by else None,
        )


def sign_out(session: Session, token: Token) -> None:
    with session.ledger.writing() as view:
        credentials.revoke(view, token.id, session.time())


def list_refusals(session: Session) -> tuple[Refusal, ...]:
    """The writes that the server has refused."""
    with session.ledger.reading() as view:
        return tuple(credentials.list_refusals(view))
