"""`POST /v1/VERB`."""

import re
from collections.abc import Awaitable, Callable
from contextlib import nullcontext
from dataclasses import replace
from typing import Any

from starlette.requests import Request
from starlette.responses import Response

from inforce.app.preview import preview_of
from inforce.core.draft import Draft
from inforce.core.errors import InforceError
from inforce.core.preview import Preview
from inforce.core.ruling import Ruling
from inforce.core.value import digest, encode
from inforce.ledger.view import View
from inforce.server.office import Caller, Office, Unauthenticated, bearer_in
from inforce.server.paging import page_of
from inforce.server.replies import body_of, problem_of, refusal
from inforce.wire.arguments import read_into
from inforce.wire.problems import Problem
from inforce.wire.verbs import BODY_BYTES, CONFIRM, Verb

_RULING_BUDGET = 10_000  # Characters.
_KEYED = ("get", "record", "whoami")
_VERIFYING = re.compile(rb'"verify"\s*:\s*true')  # A live check may take seconds.


class _Unconfirmed(Exception):
    def __init__(self, preview: Preview, mark: str) -> None:
        self.problem = Problem.named("Unconfirmed", 428, "A person should confirm this write. Nothing was written.")
        self.problem.preview, self.problem.confirm = preview, mark


def endpoint(office: Office, verb: Verb) -> Callable[[Request], Awaitable[Response]]:
    lane = "writes" if verb.writes else "keyed" if verb.name in _KEYED else "other"

    async def serve(request: Request) -> Response:
        secret = bearer_in(request.headers)
        if not secret or verb.most_bytes > BODY_BYTES:  # A stranger's body is not worth reading.
            await office.run(lambda: _caller(office, verb, secret), lane)
        body, agreed = await body_of(request, verb.most_bytes), request.headers.get(CONFIRM)
        waits = lane == "keyed" and _VERIFYING.search(body)
        return await office.run(
            lambda: _reply(_caller(office, verb, secret), verb, body, agreed), "other" if waits else lane
        )

    return serve


def _caller(office: Office, verb: Verb, secret: str | None) -> Caller:
    try:
        return office.caller(secret)
    except Unauthenticated as stranger:
        if stranger.token and verb.writes:
            office.holder_of(stranger.token).note_refusal(verb.name, {}, "Unauthenticated")
        raise


def _reply(caller: Caller, verb: Verb, body: bytes, agreed: str | None) -> Response:
    session, arguments = caller.session, dict[str, Any]()
    if agreed is not None:
        session = replace(session, witness=lambda view, draft: _require_agreement(view, draft, agreed))
    try:
        with caller.audited(verb.name, arguments) if verb.writes else nullcontext():
            caller.require_standing(verb)
            read_into(arguments, verb, body)
            if arguments.get("verify"):  # A live check stores its result.
                caller.require_access("get --verify")
            result = page_of(session, verb, arguments) if verb.paged else verb.call(session, arguments)
    except _Unconfirmed as unconfirmed:
        return refusal(unconfirmed.problem)
    except InforceError as error:
        return refusal(problem_of(error, in_full=verb.name == "verify"))
    return Response(_with_prompt(result) if verb.has_prompt else encode(result), media_type="application/json")


def _with_prompt(result: Any) -> bytes:
    """A ruling's prompt would otherwise be as long as its records, which the reply has in full beside it."""
    prompt = result.to_prompt(_RULING_BUDGET) if isinstance(result, Ruling) else result.to_prompt()
    return encode(result).removesuffix(b"}") + b',"prompt":' + encode(prompt) + b"}"


def _require_agreement(view: View, draft: Draft, agreed: str) -> None:
    preview = preview_of(view, draft)
    if preview.needs_confirmation and (mark := digest(encode(preview.gist))) != agreed:
        raise _Unconfirmed(preview, mark)
