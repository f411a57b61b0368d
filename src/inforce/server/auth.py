"""Authenticates a request's token, checks what it may do, and gives it a session in its namespace."""

import logging
import threading
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, replace
from typing import TypeVar

from anyio import CapacityLimiter, to_thread

from inforce.core.credentials import Access, Refusal, Token, require_admin, why_not_allowed, why_token_is_invalid
from inforce.core.errors import InforceError, ModelError, NotAuthorized, StorageError
from inforce.core.input_limits import KEY_CHARACTERS
from inforce.ledger import credentials
from inforce.ledger.credentials import CredentialKind
from inforce.ledger.ledger import Ledger
from inforce.ledger.ruling_log import RulingLog
from inforce.protocol.verbs import Verb
from inforce.rules.approvers import require_person
from inforce.server.settings import ServerSettings
from inforce.service.embeddings import EmbeddingStore
from inforce.service.session import Session

_Result = TypeVar("_Result")
log = logging.getLogger("inforce.server")


class Unauthenticated(Exception):
    """The request has no valid credential. `token` is set if the credential is known, but expired or revoked."""

    def __init__(self, why: str, token: Token | None = None) -> None:
        super().__init__(why)
        self.token = token


@dataclass(frozen=True)
class Caller:
    """An authenticated token, and the session in which it acts."""

    token: Token
    session: Session

    def require_role(self, verb: Verb) -> None:
        """Refuse a verb that is for people or admins alone, unless the caller is one."""
        if verb.who != "anyone":
            self.session.require_unbound(f"use `{verb.name}`")
        if verb.who == "people":
            require_person(self.token.actor, f"use `{verb.name}`")
        elif verb.who == "admins":
            with self.session.ledger.reading() as view:
                require_admin(self.token.actor, self.session.ledger.active_policy(view).policy, f"use `{verb.name}`")

    def why_not_allowed(self, verb: str) -> str | None:
        """Why the token's access level forbids a writing verb, or None if it allows the verb."""
        if self.token.access is Access.FULL:
            return None
        with self.session.ledger.reading() as view:
            return why_not_allowed(self.token, self.session.ledger.active_policy(view).policy, verb)

    def require_access(self, verb: str) -> None:
        if why := self.why_not_allowed(verb):
            raise NotAuthorized(why)

    @contextmanager
    def audited(self, verb: str, arguments: Mapping[str, object]) -> Iterator[None]:
        """Enclose a write: refuse it if the token's access level forbids it, and log any refusal.

        `arguments` is read only when a refusal is logged, so the block may still fill it in.
        """
        try:
            self.require_access(verb)
            yield
        except (StorageError, ModelError):
            raise
        except InforceError as error:
            self.log_refusal(verb, arguments, type(error).__name__)
            raise

    def log_refusal(self, verb: str, arguments: Mapping[str, object], error: str) -> None:
        # A token's `id` may be its secret.
        names = ("actor",) if verb.startswith("token") else ("key", "id", "name", "change")
        values = [*map(arguments.get, names), *(ids if isinstance(ids := arguments.get("ids"), list) else ())]
        named = (value for value in values if isinstance(value, str) and value.isprintable())
        target = next((value[:KEY_CHARACTERS] for value in named), None)
        try:
            with self.session.ledger.writing() as view:
                credentials.add_refusal(view, Refusal(self.session.time(), self.token.actor, verb, target, error))
        except StorageError as failure:
            log.error("A refused `%s` by %s could not be kept. %s", verb, self.token.actor, failure)


class Authenticator:
    """Turns secrets into callers, and holds the server's settings, sessions and worker threads.

    `base` is the session of whoever started the server. If `confined`, only that session's namespace is served, and
    otherwise every namespace in the database.
    """

    def __init__(self, base: Session, settings: ServerSettings, confined: bool) -> None:
        self.base, self.settings, self._confined = base, settings, confined
        self._sessions = {base.ledger.namespace: replace(base, served=True)}
        self._opening = threading.Lock()
        # Writes that wait for a lock, and questions that wait for the models, must not take every thread.
        # Keyed reads are short, and more threads would only take turns at the interpreter.
        self._threads = {"keyed": CapacityLimiter(2), "writes": CapacityLimiter(12), "other": CapacityLimiter(8)}

    async def run(self, work: Callable[[], _Result], pool: str = "other") -> _Result:
        """Run blocking work on a thread of the pool `keyed`, `writes` or `other`."""
        return await to_thread.run_sync(work, limiter=self._threads[pool])

    def namespaces(self) -> list[str]:
        return [self.base.ledger.namespace] if self._confined else self.base.ledger.database.namespaces()

    def session(self, namespace: str, actor: str) -> Session:
        if namespace not in self._sessions:
            with self._opening:
                ledger = Ledger(self.base.ledger.database, namespace)
                ledger.prepare()
                embeddings, rulings = EmbeddingStore(ledger, self.base.embeddings.models), RulingLog(ledger)
                opened = replace(self.base, ledger=ledger, served=True, embeddings=embeddings, rulings=rulings)
                self._sessions.setdefault(namespace, opened)
        return replace(self._sessions[namespace], actor=actor)

    def authenticate(self, secret: str | None, use: CredentialKind = CredentialKind.TOKEN) -> Caller:
        if not secret:
            raise Unauthenticated("This needs a token, sent as `Authorization: Bearer TOKEN`.")
        token = credentials.find_by_secret(self.base.ledger.database, secret, use)
        if token is None or (self._confined and token.namespace != self.base.ledger.namespace):
            raise Unauthenticated("This server does not know that token.")
        if fault := why_token_is_invalid(token, self.base.time()):
            raise Unauthenticated(f"That token is {fault}; ask an admin for another.", token)
        return self.caller_for(token)

    def caller_for(self, token: Token) -> Caller:
        return Caller(token, replace(self.session(token.namespace, token.actor), bound=token.scope))

    def close(self) -> None:
        for session in self._sessions.values():
            if session.rulings:
                session.rulings.close()


def parse_bearer_token(headers: Mapping[str, str]) -> str | None:
    scheme, _, secret = headers.get("authorization", "").partition(" ")
    return secret.strip() if scheme.lower() == "bearer" else None
