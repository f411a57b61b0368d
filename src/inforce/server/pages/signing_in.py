"""Ways in for a browser: a token, a one-time link, or OpenID Connect."""

import re
from collections.abc import Mapping
from fnmatch import fnmatchcase
from typing import Any

from fastapi import FastAPI
from starlette.requests import Request
from starlette.responses import RedirectResponse, Response

from inforce.app import tokens
from inforce.core.access import NewToken
from inforce.core.errors import InforceError, NotAuthorized
from inforce.core.names import actor_named, is_person
from inforce.ledger.credentials import Use
from inforce.server.office import Office, Unauthenticated, log
from inforce.server.pages.frame import Visit, cookie_name, form_of, see, sign_in_page
from inforce.server.replies import problem_of
from inforce.server.settings import SignIn

_OWN_PAGE = re.compile(r"/[a-z]*(?:\?[\w=&%+.~-]*)?", re.ASCII)
_CALLBACK = "/sign-in/callback"


def _own_page(given: str | None) -> str:
    """Nobody is sent on to another site."""
    return given if given and _OWN_PAGE.fullmatch(given) else "/"


class Door:
    def __init__(self, office: Office) -> None:
        self.office = office

    async def by_token(self, request: Request) -> Response:
        back = "/"
        try:
            form = await form_of(self.office, request)
            back, secret = _own_page(form.get("back")), form.get("token", "").strip() or "none"
            return self.admit(request, await self.office.run(lambda: self._exchanged(secret, Use.TOKEN)), back)
        except (Unauthenticated, InforceError) as error:
            problem = problem_of(error)
            return sign_in_page(self.office, back, problem.detail, problem.status)

    async def by_link(self, request: Request) -> Response:
        secret = request.query_params.get("code") if request.method == "GET" else None  # A HEAD must not use it up.
        try:
            return self.admit(request, await self.office.run(lambda: self._exchanged(secret, Use.LINK)), "/")
        except (Unauthenticated, NotAuthorized):
            return sign_in_page(self.office, "/", "That link was used or has expired. `inforce review` makes another.")

    def _exchanged(self, secret: str | None, use: Use) -> NewToken:
        caller = self.office.caller(secret, use)
        return tokens.sign_in(caller.session, caller.token, once=use is Use.LINK)

    def admit(self, request: Request, signed_in: NewToken, back: str) -> Response:
        secure = request.scope["scheme"] == "https" or (self.office.settings.public_url or "").startswith("https")
        response = RedirectResponse(back, 303)
        response.set_cookie(cookie_name(request), signed_in.token, secure=secure, httponly=True, samesite="lax")
        return response

    def sign_out(self, visit: Visit) -> Response:
        if (
            visit.request.cookies.get(name := cookie_name(visit.request))
            and "authorization" not in visit.request.headers
        ):
            tokens.end(visit.caller.session, visit.caller.token)
        response = see("/")
        response.delete_cookie(name)
        return response


def add_provider(app: FastAPI, door: Door, settings: SignIn) -> None:
    """The authorization code flow, with state, a nonce and PKCE."""
    import httpx2
    from authlib.common.errors import AuthlibBaseError
    from authlib.integrations.starlette_client import OAuth
    from joserfc.errors import JoseError
    from starlette.middleware import Middleware
    from starlette.middleware.sessions import SessionMiddleware
    from starlette.routing import Route

    office, public_url = door.office, str(door.office.settings.public_url)
    provider: Any = OAuth().register(
        "provider",
        client_id=settings.client_id,
        client_secret=settings.client_secret,
        server_metadata_url=f"{settings.issuer.rstrip('/')}/.well-known/openid-configuration",
        client_kwargs={"scope": "openid email profile", "code_challenge_method": "S256", "timeout": 10},
    )
    failures = (AuthlibBaseError, JoseError, httpx2.HTTPError, ValueError, RuntimeError)

    def failed(error: Exception) -> Response:
        log.warning("A sign-in through %s failed: %r", settings.issuer, error)
        return sign_in_page(office, "/", "The sign-in through your organisation did not succeed. Try again.")

    async def start(request: Request) -> Response:
        request.session["back"] = _own_page(request.query_params.get("back"))
        try:
            response: Response = await provider.authorize_redirect(request, public_url + _CALLBACK)
        except failures as error:
            return failed(error)
        return response

    async def finish(request: Request) -> Response:
        try:
            actor = _person_in((await provider.authorize_access_token(request)).get("userinfo") or {}, settings)
        except failures as error:
            return failed(error)
        except InforceError as error:
            return sign_in_page(office, "/", str(error), 403)
        signed_in = await office.run(lambda: tokens.sign_in(office.session(office.base.ledger.namespace, actor)))
        return door.admit(request, signed_in, _own_page(request.session.pop("back", None)))

    cookie = {"session_cookie": "inforce-sign-in", "max_age": 600, "https_only": public_url.startswith("https")}
    # Every process has the client's secret, so a sign-in may start on one and finish on another.
    state = [Middleware(SessionMiddleware, secret_key=settings.client_secret, path="/sign-in", **cookie)]  # type: ignore[arg-type]
    app.router.routes += [
        Route("/sign-in/provider", start, middleware=state),
        Route(_CALLBACK, finish, middleware=state),
    ]


def _person_in(claims: Mapping[str, Any], settings: SignIn) -> str:
    if not isinstance(name := claims.get(settings.claim), str):
        raise NotAuthorized(f"Your organisation did not say what your {settings.claim} is.")
    if settings.claim == "email":
        if claims.get("email_verified") not in (True, "true"):
            raise NotAuthorized("Your organisation has not verified your email address.")
        name = name.lower() if name.isascii() else name
    # A look-alike that would be folded into another's name is not that person.
    allowed = any(fnmatchcase(name.lower(), pattern.lower()) for pattern in settings.people)
    if not (allowed and actor_named(name) == name and is_person(name)):
        raise NotAuthorized(f"{name} is not among the people who may sign in here.")
    return name
