"""The HTTP API, `POST /v1/VERB`: reads a body, calls the verb, and replies with a result, a page or a problem."""

import re
from collections.abc import Awaitable, Callable
from contextlib import nullcontext
from dataclasses import replace
from http import HTTPStatus
from typing import Any

from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response

from inforce.core.errors import InforceError, StorageError
from inforce.core.results import Preview
from inforce.core.ruling import Ruling
from inforce.core.value import digest, encode
from inforce.ledger.view import View
from inforce.protocol.arguments import parse_arguments_into
from inforce.protocol.errors import MEDIA_TYPE, Problem
from inforce.protocol.routes import BODY_BYTES, CONFIRM
from inforce.protocol.verbs import Verb
from inforce.rules.unit_of_work import UnitOfWork
from inforce.server.auth import Authenticator, Caller, Unauthenticated, log, parse_bearer_token
from inforce.server.list_pages import read_page
from inforce.service.preview import build_preview

_STORE_UNAVAILABLE = (
    "The server cannot use its store just now; try again. If this was a write, see first whether it was made."
)

_RULING_BUDGET = 10_000  # Characters.
_KEYED_VERBS = ("get", "record", "whoami")
_VERIFYING = re.compile(rb'"verify"\s*:\s*true')  # A live check may take seconds.


async def read_body(request: Request, max_bytes: int) -> bytes:
    too_large = HTTPException(413, f"The body is larger than the limit of {max_bytes >> 20} MB; split it.")
    if (length := request.headers.get("content-length", "")).isdecimal() and int(length) > max_bytes:
        raise too_large
    body = bytearray()
    try:
        async for chunk in request.stream():
            body += chunk
            if len(body) > max_bytes:
                raise too_large
    except ClientDisconnect:
        raise HTTPException(400, "The body was cut off.") from None
    return bytes(body)


def problem_of(error: Exception, in_full: bool = False) -> Problem:
    """The problem to reply with for an error.

    The details of a `StorageError` go only to the server's log, unless `in_full` is set.
    """
    if isinstance(error, Unauthenticated):
        return Problem.named("Unauthenticated", 401, str(error))
    if isinstance(error, HTTPException):
        return Problem.named(HTTPStatus(error.status_code).phrase.replace(" ", ""), error.status_code, error.detail)
    if isinstance(error, StorageError) and not in_full:
        log.error("%s", error)
        return Problem.of(StorageError(_STORE_UNAVAILABLE))
    if isinstance(error, InforceError):
        return Problem.of(error)
    return Problem.named("InternalServerError", 500, "The server failed; its log has the cause.")


def problem_response(problem: Problem, headers: dict[str, str] | None = None) -> Response:
    challenge = {"www-authenticate": "Bearer"} if problem.status == 401 else {}
    return Response(encode(problem), problem.status, {**challenge, **(headers or {})}, MEDIA_TYPE)


class _Unconfirmed(Exception):
    """Calls off a write that a person has not yet confirmed."""

    def __init__(self, preview: Preview, checksum: str) -> None:
        self.problem = Problem.named("Unconfirmed", 428, "A person should confirm this write. Nothing was written.")
        self.problem.preview, self.problem.confirm = preview, checksum


def build_endpoint(authenticator: Authenticator, verb: Verb) -> Callable[[Request], Awaitable[Response]]:
    pool = "writes" if verb.writes else "keyed" if verb.name in _KEYED_VERBS else "other"

    async def serve(request: Request) -> Response:
        secret = parse_bearer_token(request.headers)
        if not secret or verb.max_bytes > BODY_BYTES:  # Authenticate before reading a large or anonymous body.
            await authenticator.run(lambda: _authenticate(authenticator, verb, secret), pool)
        body, confirmation = await read_body(request, verb.max_bytes), request.headers.get(CONFIRM)
        runs_live_check = pool == "keyed" and _VERIFYING.search(body)
        return await authenticator.run(
            lambda: _call_verb(_authenticate(authenticator, verb, secret), verb, body, confirmation),
            "other" if runs_live_check else pool,
        )

    return serve


def _authenticate(authenticator: Authenticator, verb: Verb, secret: str | None) -> Caller:
    try:
        return authenticator.authenticate(secret)
    except Unauthenticated as error:
        if error.token and verb.writes:
            authenticator.caller_for(error.token).log_refusal(verb.name, {}, "Unauthenticated")
        raise


def _call_verb(caller: Caller, verb: Verb, body: bytes, confirmation: str | None) -> Response:
    session, arguments = caller.session, dict[str, Any]()
    if confirmation is not None:
        session = replace(session, confirm_hook=lambda view, work: _require_confirmation(view, work, confirmation))
    try:
        with caller.audited(verb.name, arguments) if verb.writes else nullcontext():
            caller.require_role(verb)
            parse_arguments_into(arguments, verb, body)
            if arguments.get("verify"):  # A live check stores its result.
                caller.require_access("get --verify")
            result = read_page(session, verb, arguments) if verb.paged else verb.call(session, arguments)
    except _Unconfirmed as unconfirmed:
        return problem_response(unconfirmed.problem)
    except InforceError as error:
        return problem_response(problem_of(error, in_full=verb.name == "verify"))
    return Response(_encode_with_prompt(result) if verb.has_prompt else encode(result), media_type="application/json")


def _encode_with_prompt(result: Any) -> bytes:
    """Encode a result with its prompt. A ruling's prompt is cut, since the reply has its records in full beside it."""
    prompt = result.to_prompt(_RULING_BUDGET) if isinstance(result, Ruling) else result.to_prompt()
    return encode(result).removesuffix(b"}") + b',"prompt":' + encode(prompt) + b"}"


def _require_confirmation(view: View, work: UnitOfWork, confirmation: str) -> None:
    preview = build_preview(view, work)
    if preview.needs_confirmation and (checksum := digest(encode(preview.confirmed_parts))) != confirmation:
        raise _Unconfirmed(preview, checksum)
