"""What every page shares: authentication, the defence against forged forms (CSRF), and the escaping templates."""

import hmac
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from datetime import datetime, time, tzinfo
from decimal import Decimal
from functools import cached_property
from urllib.parse import parse_qsl, urlencode, urlsplit

from jinja2 import Environment, PackageLoader, StrictUndefined, pass_context
from jinja2.runtime import Context
from starlette.datastructures import QueryParams
from starlette.requests import Request
from starlette.responses import HTMLResponse, RedirectResponse, Response

from inforce.core.enums import Action
from inforce.core.errors import InforceError, NotAuthorized
from inforce.core.policy import Policy
from inforce.core.record import Record
from inforce.core.value import format_statement, quoted
from inforce.ledger.credentials import CredentialKind
from inforce.memory import Memory
from inforce.protocol.routes import BODY_BYTES
from inforce.server.api import problem_of, read_body
from inforce.server.auth import Authenticator, Caller, Unauthenticated, parse_bearer_token

_ACTION_MEANINGS = {
    Action.ANSWER: "This is in force, and an agent may say so.",
    Action.WARN: "An agent may give this, and must say why it is in doubt.",
    Action.ANSWER_CONTEXT: "This is background, and not the answer.",
    Action.ARCHIVE_ONLY: "Nothing is in force. What there was is past.",
    Action.VERIFY_FIRST: "Nothing may be given as settled until it is checked.",
    Action.BLOCK: "A rule in force forbids this.",
}

_HEADERS = {
    "content-security-policy": "default-src 'none'; style-src 'self'; img-src 'self'; form-action 'self'; "
    "frame-ancestors 'none'; base-uri 'none'",
    "referrer-policy": "same-origin",
}
_FOREIGN_FORM = "That form did not come from this page, or is from an earlier sign-in. Open the page again."


def link(path: str, /, **query: object) -> str:
    encoded = urlencode({name: value for name, value in query.items() if value is not None}, doseq=True)
    return f"{path}?{encoded}" if encoded else path


def _format_statement(record: Record, most: int | None = None) -> str:
    amount = f"{record.value:,f}" if record.unit and isinstance(record.value, Decimal) else record.value
    words = format_statement(amount, record.unit, record.text) or "(erased)"
    return words if most is None or len(words) <= most else f"{words[: most - 1]}…"


@pass_context
def _format_time(context: Context, moment: datetime, to_the_minute: bool = True) -> str:
    zone: tzinfo = context["zone"]
    local = moment.astimezone(zone)
    day = f"{local.day} {local:%b} {local.year}"
    return f"{day}, {local:%H:%M}" if to_the_minute and local.time() != time() else day


def _format_scope(scope: dict[str, str]) -> str:
    return ", ".join(f"{name}: {value}" for name, value in scope.items()) or "everywhere"


TEMPLATES = Environment(
    loader=PackageLoader(__package__), autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True
)
TEMPLATES.globals.update(link=link, meanings=_ACTION_MEANINGS)
TEMPLATES.filters.update(
    says=_format_statement,
    when=_format_time,
    scope=_format_scope,
    json=quoted,
    term=lambda word: word.replace("_", " "),
)


@dataclass(frozen=True)
class PageRequest:
    """An authenticated request for a page. `seal` is the CSRF token that its forms must carry."""

    caller: Caller
    request: Request
    form: dict[str, str]
    seal: str

    @property
    def query(self) -> QueryParams:
        return self.request.query_params

    @property
    def memory(self) -> Memory:
        return Memory(self.caller.session, owns_connection=False)

    @cached_property
    def policy(self) -> Policy:
        with self.caller.session.ledger.reading() as view:
            return self.caller.session.ledger.active_policy(view).policy

    def field(self, name: str) -> str | None:
        """What was typed into a field of the form, or None if it is blank."""
        return self.form.get(name, "").replace("\r\n", "\n").strip() or None

    def page(self, template: str, error: InforceError | None = None, **context: object) -> Response:
        problem, token = error and problem_of(error), self.caller.token
        frame = {"who": token, "seal": self.seal, "form": self.form, "zone": self.policy.zone, "problem": problem}
        return render_page(template, problem.status if problem else 200, **frame, **context)


def render_page(template: str, status: int = 200, **context: object) -> Response:
    page = TEMPLATES.get_template(f"{template}.html").render({"who": None, "problem": None, **context})
    return HTMLResponse(page, status, _HEADERS | ({"www-authenticate": "Bearer"} if status == 401 else {}))


def redirect(path: str, **query: object) -> Response:
    return RedirectResponse(link(path, **query), 303)


def cookie_name(request: Request) -> str:
    """The name of the sign-in cookie. It includes the port, because a browser shares cookies among a host's ports."""
    _, colon, port = request.headers.get("host", "").rpartition(":")
    return f"inforce-{port}" if colon and port.isascii() and port.isdecimal() else "inforce"


def sign_in_page(authenticator: Authenticator, back: str, why: str | None = None, status: int = 401) -> Response:
    return render_page("sign_in", status, back=back, why=why, provider=authenticator.settings.sign_in is not None)


async def read_form(authenticator: Authenticator, request: Request) -> dict[str, str]:
    """Read a posted form, unless it came from another site."""
    site, origin = request.headers.get("sec-fetch-site"), request.headers.get("origin")
    hosts = (request.headers.get("host"), urlsplit(authenticator.settings.public_url or "").netloc)
    foreign = (
        site not in ("same-origin", "none")
        if site
        else origin and origin.partition("://")[2] not in filter(None, hosts)
    )
    if foreign:
        raise NotAuthorized(_FOREIGN_FORM)
    return dict(parse_qsl((await read_body(request, BODY_BYTES)).decode(errors="replace")))


def build_page_endpoint(
    authenticator: Authenticator, view: Callable[[PageRequest], Response]
) -> Callable[[Request], Awaitable[Response]]:
    def respond(request: Request, form: dict[str, str]) -> Response:
        bearer = parse_bearer_token(request.headers)
        secret = bearer or request.cookies.get(cookie_name(request), "")
        caller = authenticator.authenticate(secret, CredentialKind.TOKEN if bearer else CredentialKind.BROWSER)
        visit = PageRequest(caller, request, form, hmac.new(secret.encode(), b"form", "sha256").hexdigest())
        try:
            if request.method == "POST" and not hmac.compare_digest(form.get("seal", "").encode(), visit.seal.encode()):
                raise NotAuthorized(_FOREIGN_FORM)
            return view(visit)
        except InforceError as error:
            return visit.page("problem", error)

    async def serve(request: Request) -> Response:
        posted = request.method == "POST"
        try:
            form = await read_form(authenticator, request) if posted else {}
            return await authenticator.run(lambda: respond(request, form), "writes" if posted else "other")
        except Unauthenticated as unauthenticated:
            query = {name: request.query_params.getlist(name) for name in request.query_params}
            back = "/" if posted else link(request.scope["path"], **query)
            return sign_in_page(authenticator, back, "Your sign-in has ended." if unauthenticated.token else None)
        except InforceError as error:
            return render_page("problem", (problem := problem_of(error)).status, problem=problem)

    return serve
