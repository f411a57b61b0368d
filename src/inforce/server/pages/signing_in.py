"""Ways in for a browser: a token, or a one-time link."""

import re

from starlette.requests import Request
from starlette.responses import RedirectResponse, Response

from inforce.app import tokens
from inforce.core.access import NewToken
from inforce.core.errors import InforceError, NotAuthorized
from inforce.ledger.credentials import Use
from inforce.server.office import Office, Unauthenticated
from inforce.server.pages.frame import Visit, cookie_name, form_of, see, sign_in_page
from inforce.server.replies import problem_of

_OWN_PAGE = re.compile(r"/[a-z]*(?:\?[\w=&%+.~-]*)?", re.ASCII)


def own_page(given: str | None) -> str:
    """Nobody is sent on to another site."""
    return given if given and _OWN_PAGE.fullmatch(given) else "/"


class Door:
    def __init__(self, office: Office) -> None:
        self.office = office

    async def by_token(self, request: Request) -> Response:
        back = "/"
        try:
            form = await form_of(self.office, request)
            back, secret = own_page(form.get("back")), form.get("token", "").strip() or "none"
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
