"""Bodies in, and problems out."""

from http import HTTPStatus

from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response

from inforce.core.errors import InforceError, StorageError
from inforce.core.value import encode
from inforce.server.office import Unauthenticated, log
from inforce.wire.problems import MEDIA_TYPE, Problem

_NO_STORE = "The server cannot use its store just now; try again. If this was a write, see first whether it was made."


async def body_of(request: Request, most: int) -> bytes:
    too_large = HTTPException(413, f"The body is larger than the limit of {most >> 20} MB; split it.")
    if (length := request.headers.get("content-length", "")).isdecimal() and int(length) > most:
        raise too_large
    body = bytearray()
    try:
        async for chunk in request.stream():
            body += chunk
            if len(body) > most:
                raise too_large
    except ClientDisconnect:
        raise HTTPException(400, "The body was cut off.") from None
    return bytes(body)


def problem_of(error: Exception, in_full: bool = False) -> Problem:
    """Unless `in_full`, what is wrong with the store is for the operator's log alone."""
    if isinstance(error, Unauthenticated):
        return Problem.named("Unauthenticated", 401, str(error))
    if isinstance(error, HTTPException):
        return Problem.named(HTTPStatus(error.status_code).phrase.replace(" ", ""), error.status_code, error.detail)
    if isinstance(error, StorageError) and not in_full:
        log.error("%s", error)
        return Problem.of(StorageError(_NO_STORE))
    if isinstance(error, InforceError):
        return Problem.of(error)
    return Problem.named("InternalServerError", 500, "The server failed; its log has the cause.")


def refusal(problem: Problem, headers: dict[str, str] | None = None) -> Response:
    challenge = {"www-authenticate": "Bearer"} if problem.status == 401 else {}
    return Response(encode(problem), problem.status, {**challenge, **(headers or {})}, MEDIA_TYPE)
