"""What every page shares: authentication, the defence against forged forms (CSRF), and the escaping templates."""

import hmac
from base64 import urlsafe_b64encode
from collections.abc import AsyncGenerator, Awaitable, Callable, Collection
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import cached_property
from typing import Any, NamedTuple
from urllib.parse import parse_qsl, urlencode, urlsplit

from jinja2 import Environment, PackageLoader, StrictUndefined, pass_context
from starlette.datastructures import ImmutableMultiDict, QueryParams
from starlette.formparsers import MultiPartException, MultiPartParser
from starlette.requests import Request
from starlette.responses import HTMLResponse, RedirectResponse, Response

from inforce.core.content import validate_membership
from inforce.core.errors import InforceError, InvalidArgument, NotAuthorized, NotFound
from inforce.core.names import is_agent, subject_of
from inforce.core.policy import Domain, Policy
from inforce.core.record import Record
from inforce.features.review.receipt import Receipt, receipt_for
from inforce.ledger.credentials import CredentialKind
from inforce.memory import Memory
from inforce.protocol.routes import BODY_BYTES
from inforce.rules.approvers import has_authority
from inforce.rules.visibility import Visibility
from inforce.server.api import problem_of, read_body
from inforce.server.auth import Authenticator, Caller, Unauthenticated, parse_bearer_token
from inforce.server.pages import words
from inforce.service.session import Session
from inforce.verbs import BY_NAME

Form = ImmutableMultiDict[str, str]
View = Callable[["PageRequest"], Response]

UPLOAD_BYTES = 8 * 2**20
_HEADERS = {
    "content-security-policy": "default-src 'none'; style-src 'self'; script-src 'self'; img-src 'self'; "
    "form-action 'self'; frame-ancestors 'none'; base-uri 'none'",
    "referrer-policy": "same-origin",
}
FOREIGN_FORM = "That form did not come from this page, or is from an earlier sign-in. Open the page again."
_NOT_TYPED = ("seal", "token", "back")


def link(path: str, /, **query: object) -> str:
    encoded = urlencode({name: value for name, value in query.items() if value not in (None, "")}, doseq=True)
    return f"{path}?{encoded}" if encoded else path


def _in_zone(write: Callable[..., str]) -> Callable[..., str]:
    return pass_context(lambda context, subject: write(subject, context["zone"]))


TEMPLATES = Environment(
    loader=PackageLoader(__package__), autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True
)
TEMPLATES.globals.update(link=link, meanings=words.ACTION_MEANINGS, why_no_answer=words.WHY_NO_ANSWER)
TEMPLATES.filters.update(
    {write.__name__: _in_zone(write) for write in (words.day, words.when, words.until, words.span)},
    says=words.says,
    noun=words.noun,
    heading=words.title,
    scope=words.scope_words,
    term=words.term,
    counted=words.count,
    listed=words.listed,
    plain=pass_context(lambda context, message: context["visit"].plain(message)),
)


class Refusal(NamedTuple):
    """An error as a page shows it, with one line for each faulty row of a file."""

    detail: str
    status: int
    faults: tuple[str, ...] = ()


@dataclass(frozen=True)
class PageRequest:
    """An authenticated request for a page.

    `seal` is the CSRF token that its forms must carry. A form that `is_stale` came from this site with the seal of an
    earlier sign-in: what was typed may be shown again, and nothing may be written.
    """

    caller: Caller
    request: Request
    form: Form
    seal: str
    is_stale: bool = False

    @property
    def query(self) -> QueryParams:
        return self.request.query_params

    @property
    def session(self) -> Session:
        return self.caller.session

    @property
    def actor(self) -> str:
        return self.caller.token.actor

    @property
    def memory(self) -> Memory:
        return Memory(self.session, owns_connection=False)

    @cached_property
    def policy(self) -> Policy:
        return self.session.policy()

    @cached_property
    def now(self) -> datetime:
        with self.session.ledger.reading() as view:
            return self.session.now(view)

    def field(self, name: str) -> str | None:
        """What was typed into a field of the form, or None if it is blank."""
        return self.form.get(name, "").replace("\r\n", "\n").strip() or None

    def link(self, path: str, /, **query: object) -> str:
        """A link that keeps `place`, which is where the visitor was in the inbox."""
        return link(path, **{"place": self.query.get("place"), **query})

    def domain_of(self, record: Record) -> Domain:
        subject = validate_membership(record.scope, record.within) if record.within else record.key
        return self.policy.domain(subject if record.within or not subject else subject_of(subject))

    def why_not(self, verb: str) -> str | None:
        """Why the visitor may not use a verb that writes, on any record, or None if they may on some."""
        try:
            if visibility := Visibility.of(self.actor, self.policy, self.now):
                visibility.require_right(verb)
            if verb in ("load", "sync", "revert"):
                self.session.require_unbound("do this")
        except NotAuthorized as refusal:
            return self.plain(str(refusal))
        return (why := self.caller.why_not_allowed(verb)) and self.plain(why)

    def may_approve(self, record: Record) -> bool:
        """Whether the visitor is among those who approve on the record's subject."""
        return has_authority(self.actor, self.domain_of(record)) and self._may_approve_any

    @cached_property
    def _may_approve_any(self) -> bool:
        return not self.why_not("approve")

    @cached_property
    def tabs(self) -> list[tuple[str, str]]:
        """The main pages that would not be refused."""
        tabs = [("/", "Inbox"), ("/browse", "Browse"), ("/rules", "Rules"), ("/changes", "Changes"), ("/ask", "Ask")]
        try:
            self.session.require_unrestricted("see the policy")
            tabs.append(("/policy", "Policy"))
            self.caller.require_role(BY_NAME["metrics"])
        except NotAuthorized:
            return tabs
        return [*tabs, ("/measures", "Metrics")]

    def plain(self, message: str) -> str:
        """A message of the API, without its verbs and ids."""

        def find(ids: Collection[str]) -> list[Record]:
            with self.session.reading() as view:
                return [entry.as_record(self.now) for entry in view.entries(ids)]

        return words.plain(message, self.policy.zone, find)

    def refusal(self, error: InforceError) -> Refusal:
        problem = problem_of(error)
        if isinstance(error, NotFound):
            return Refusal("What this address names does not exist, or is no longer there.", problem.status)
        if faults := tuple(f"{fault.place}: {self.plain(fault.message)}" for fault in problem.faults):
            return Refusal("Nothing was saved. Correct these rows, and try again.", problem.status, faults)
        return Refusal(self.plain(problem.detail), problem.status)

    def _receipt(self) -> Receipt | None:
        done = self.query.get("done", "")
        is_position = self.request.method == "GET" and done.isascii() and done.isdecimal() and len(done) < 15
        return receipt_for(self.session, int(done)) if is_position else None

    def page(self, template: str, error: InforceError | None = None, **context: object) -> Response:
        problem = error and self.refusal(error)
        frame = {"visit": self, "form": self.form, "zone": self.policy.zone, "receipt": self._receipt()}
        return render_page(template, problem.status if problem else 200, **frame, problem=problem, **context)


def render_page(template: str, status: int = 200, **context: object) -> Response:
    frame = {"visit": None, "problem": None, "receipt": None, "zone": UTC}
    page = TEMPLATES.get_template(f"{template}.html").render(frame | context)
    return HTMLResponse(page, status, _HEADERS | ({"www-authenticate": "Bearer"} if status == 401 else {}))


def problem_page(error: Exception) -> Response:
    """The page for an error that has no visitor, such as a mistyped address."""
    problem = problem_of(error)
    details = {
        404: "There is no page at this address. Check it for a typing mistake.",
        405: "This address cannot be opened by itself.",
        413: f"That is too large. A file may have up to {UPLOAD_BYTES >> 20} MB.",
    }
    return render_page("problem", problem.status, problem=Refusal(details.get(problem.status, problem.detail), 0))


def redirect(path: str, **query: object) -> Response:
    return RedirectResponse(link(path, **query), 303)


def cookie_name(request: Request) -> str:
    """The name of the sign-in cookie. It includes the port, because a browser shares cookies among a host's ports."""
    _, colon, port = request.headers.get("host", "").rpartition(":")
    return f"inforce-{port}" if colon and port.isascii() and port.isdecimal() else "inforce"


def sign_in_page(
    authenticator: Authenticator, back: str, why: str | None = None, status: int = 401, form: Form | None = None
) -> Response:
    """The page carries what was typed into a `form`, which is posted to `back` again after the sign-in."""
    typed = [(name, text) for name, text in form.multi_items() if name not in _NOT_TYPED] if form else []
    provider = authenticator.settings.sign_in is not None
    return render_page("sign_in", status, back=back, why=why, provider=provider, typed=typed)


async def read_form(authenticator: Authenticator, request: Request) -> Form:
    """Read a posted form, unless it came from another site.

    A file becomes two fields, `NAME` in base64 and `NAME_name`, so that a later page can carry it like any other.
    """
    site, origin = request.headers.get("sec-fetch-site"), request.headers.get("origin")
    hosts = (request.headers.get("host"), urlsplit(authenticator.settings.public_url or "").netloc)
    foreign = (
        site not in ("same-origin", "none")
        if site
        else origin and origin.partition("://")[2] not in filter(None, hosts)
    )
    if foreign:
        raise NotAuthorized(FOREIGN_FORM)
    may_have_a_file = request.scope["path"] in ("/upload", "/sign-in")
    body = await read_body(request, BODY_BYTES + may_have_a_file * UPLOAD_BYTES * 4 // 3)
    if not request.headers.get("content-type", "").startswith("multipart/form-data"):
        return Form(parse_qsl(body.decode(errors="replace"), keep_blank_values=True))

    async def chunks() -> AsyncGenerator[bytes, None]:
        yield body

    try:
        parts = await MultiPartParser(request.headers, chunks(), max_files=1, max_part_size=len(body)).parse()
    except (MultiPartException, ValueError):
        raise InvalidArgument("The form arrived damaged. Send it again.") from None
    fields: list[tuple[str, Any]] = []
    for name, part in parts.multi_items():
        if isinstance(part, str):
            fields.append((name, part))
        elif part.filename:
            fields += [(name, urlsafe_b64encode(await part.read()).decode()), (f"{name}_name", part.filename)]
    await parts.close()
    return Form(fields)


def build_page_endpoint(
    authenticator: Authenticator, view: View, keeps_typing: bool = False
) -> Callable[[Request], Awaitable[Response]]:
    """A view that `keeps_typing` is also called with a stale form, which `writing.run_write` shows again."""

    def respond(request: Request, form: Form) -> Response:
        bearer = parse_bearer_token(request.headers)
        secret = bearer or request.cookies.get(cookie_name(request), "")
        caller = authenticator.authenticate(secret, CredentialKind.TOKEN if bearer else CredentialKind.BROWSER)
        if is_agent(caller.token.actor):  # The pages withhold no blocked or private value.
            return sign_in_page(authenticator, "/", "That token is an agent's, and these pages are for people.", 403)
        seal = hmac.new(secret.encode(), b"form", "sha256").hexdigest()
        is_stale = request.method == "POST" and not hmac.compare_digest(form.get("seal", "").encode(), seal.encode())
        typed = Form([(name, text) for name, text in form.multi_items() if name not in _NOT_TYPED])
        visit = PageRequest(caller, request, typed, seal, is_stale)
        try:
            if is_stale and not keeps_typing:
                raise NotAuthorized(FOREIGN_FORM)
            return view(visit)
        except InforceError as error:
            return visit.page("problem", error)

    async def serve(request: Request) -> Response:
        posted, form = request.method == "POST", Form()
        try:
            form = await read_form(authenticator, request) if posted else form
            return await authenticator.run(lambda: respond(request, form), "writes" if posted else "other")
        except Unauthenticated as unauthenticated:
            query = {name: request.query_params.getlist(name) for name in request.query_params}
            back = link(request.scope["path"], **query) if keeps_typing or not posted else "/"
            why = "Your sign-in has ended." if unauthenticated.token or posted else None
            return sign_in_page(authenticator, back, why, form=form if keeps_typing else None)
        except InforceError as error:
            return problem_page(error)

    return serve
