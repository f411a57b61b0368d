"""Signs a browser in: with a token, by a one-time link, or through an organisation's OpenID Connect provider."""

import re
from collections.abc import Mapping
from fnmatch import fnmatchcase
from typing import Any

import httpx2
from authlib.common.errors import AuthlibBaseError
from authlib.integrations.starlette_client import OAuth
from joserfc.errors import JoseError
from starlette.applications import Starlette
from starlette.middleware import Middleware
from starlette.middleware.sessions import SessionMiddleware
from starlette.requests import Request
from starlette.responses import RedirectResponse, Response
from starlette.routing import Route

from inforce.core.credentials import NewToken
from inforce.core.errors import InforceError, NotAuthorized
from inforce.core.names import is_person, parse_actor
from inforce.ledger.credentials import CredentialKind
from inforce.server.api import problem_of
from inforce.server.auth import Authenticator, Unauthenticated, log
from inforce.server.pages.common import Form, PageRequest, cookie_name, read_form, redirect, sign_in_page
from inforce.server.settings import SignIn
from inforce.service import tokens

_LOCAL_PATH = re.compile(r"/[a-z]*(?:\?[\w=&%+.~-]*)?", re.ASCII)

_CALLBACK = "/sign-in/callback"
_VERIFIED_CLAIMS = ("email_verified", "xms_edov")  # Entra ID gives the second alone.


def safe_return_path(path: str | None) -> str:
    """The path if it is local to this site, else `/`, so that a sign-in cannot redirect to another site."""
    return path if path and _LOCAL_PATH.fullmatch(path) else "/"


class SignInRoutes:
    """The handlers that exchange a token or a link for a cookie, and that sign out."""

    def __init__(self, authenticator: Authenticator) -> None:
        self.authenticator = authenticator

    async def by_token(self, request: Request) -> Response:
        back, form = "/", Form()
        try:
            form = await read_form(self.authenticator, request)
            back, secret = safe_return_path(form.get("back")), form.get("token", "").strip() or "none"
            signed_in = await self.authenticator.run(lambda: self._exchange(secret, CredentialKind.TOKEN))
        except (Unauthenticated, InforceError) as error:
            problem = problem_of(error)
            return sign_in_page(self.authenticator, back, problem.detail, problem.status, form)
        response = self.admit(request, signed_in, back)
        if form.keys() - {"back", "token"}:  # What was typed before the last sign-in ended is posted to its page.
            response.status_code = 307
        return response

    def welcome_back(self, visit: PageRequest) -> Response:
        return visit.page("welcome")

    async def by_link(self, request: Request) -> Response:
        secret = request.query_params.get("code") if request.method == "GET" else None  # A HEAD must not use it up.
        try:
            return self.admit(
                request, await self.authenticator.run(lambda: self._exchange(secret, CredentialKind.LINK)), "/"
            )
        except (Unauthenticated, NotAuthorized):
            return sign_in_page(self.authenticator, "/", "That link was used or has expired. Ask for a new one.")

    def _exchange(self, secret: str | None, use: CredentialKind) -> NewToken:
        caller = self.authenticator.authenticate(secret, use)
        return tokens.sign_in(caller.session, caller.token, once=use is CredentialKind.LINK)

    def admit(self, request: Request, signed_in: NewToken, back: str) -> Response:
        """Set the sign-in cookie, and redirect to the path `back`."""
        public_url = self.authenticator.settings.public_url or ""
        secure = request.scope["scheme"] == "https" or public_url.startswith("https")
        response = RedirectResponse(back, 303)
        response.set_cookie(cookie_name(request), signed_in.token, secure=secure, httponly=True, samesite="lax")
        return response

    def sign_out(self, visit: PageRequest) -> Response:
        if (
            visit.request.cookies.get(name := cookie_name(visit.request))
            and "authorization" not in visit.request.headers
        ):
            tokens.sign_out(visit.caller.session, visit.caller.token)
        response = redirect("/")
        response.delete_cookie(name)
        return response


def add_provider(app: Starlette, routes: SignInRoutes, settings: SignIn) -> None:
    """Add the routes of the authorization code flow, with state, a nonce and PKCE."""
    authenticator, public_url = routes.authenticator, str(routes.authenticator.settings.public_url)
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
        return sign_in_page(authenticator, "/", "The sign-in through your organisation did not succeed. Try again.")

    async def start(request: Request) -> Response:
        request.session["back"] = safe_return_path(request.query_params.get("back"))
        try:
            response: Response = await provider.authorize_redirect(request, public_url + _CALLBACK)
        except failures as error:
            return failed(error)
        return response

    async def claims_of(request: Request) -> Mapping[str, Any]:
        """The claims of the ID token, or of the UserInfo endpoint if the token lacks one, as Okta's does."""
        token = await provider.authorize_access_token(request)
        claims: Mapping[str, Any] = token.get("userinfo") or {}
        is_whole = settings.claim in claims and (settings.claim != "email" or claims.keys() & _VERIFIED_CLAIMS)
        if is_whole or not claims or "userinfo_endpoint" not in await provider.load_server_metadata():
            return claims
        more = await provider.userinfo(token=token)
        if more.get("sub") != claims["sub"]:
            raise ValueError("The UserInfo endpoint describes another person than the ID token.")
        # An email address and its verified flag must come from the same source.
        return {**more} if settings.claim in more else claims

    async def finish(request: Request) -> Response:
        try:
            actor = _actor_from_claims(await claims_of(request), settings)
        except failures as error:
            return failed(error)
        except InforceError as error:
            return sign_in_page(authenticator, "/", str(error), 403)
        signed_in = await authenticator.run(
            lambda: tokens.sign_in(authenticator.session(authenticator.base.ledger.namespace, actor))
        )
        return routes.admit(request, signed_in, safe_return_path(request.session.pop("back", None)))

    cookie = {"session_cookie": "inforce-sign-in", "max_age": 600, "https_only": public_url.startswith("https")}
    # Every process has the client's secret, so a sign-in may start on one and finish on another.
    state = [Middleware(SessionMiddleware, secret_key=settings.client_secret, path="/sign-in", **cookie)]  # type: ignore[arg-type]
    app.router.routes += [
        Route("/sign-in/provider", start, middleware=state),
        Route(_CALLBACK, finish, middleware=state),
    ]


def _actor_from_claims(claims: Mapping[str, Any], settings: SignIn) -> str:
    if not isinstance(name := claims.get(settings.claim), str):
        raise NotAuthorized(f"Your organisation did not say what your {settings.claim} is.")
    if settings.claim == "email":
        flags = [str(claims[mark]).lower() for mark in _VERIFIED_CLAIMS if mark in claims]
        if not flags:
            raise NotAuthorized(
                "Your organisation did not say whether your email address is verified. "
                "With Entra ID, add the optional claim xms_edov to the application's ID token."
            )
        if not {"true", "1"}.issuperset(flags):
            raise NotAuthorized("Your organisation has not verified your email address.")
        name = name.lower() if name.isascii() else name
    # A name that `parse_actor` would normalise is refused, because it could pass for another person's.
    allowed = any(fnmatchcase(name.lower(), pattern.lower()) for pattern in settings.people)
    if not (allowed and parse_actor(name) == name and is_person(name)):
        raise NotAuthorized(f"{name} is not among the people who may sign in here.")
    return name
