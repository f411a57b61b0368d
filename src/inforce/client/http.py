"""Posts requests to a server, and turns its replies into the usual results and errors."""

import logging
import math
import os
import threading
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass, fields, is_dataclass
from decimal import Decimal
from functools import cache
from typing import Any, Generic, Self, TypeVar, get_args
from urllib.parse import urlsplit

import httpx2
import msgspec

from inforce.core.errors import InvalidArgument, NotAuthorized, StorageError
from inforce.core.record import Record
from inforce.core.results import Preview
from inforce.core.ruling import Ruling
from inforce.protocol.errors import MEDIA_TYPE, Problem
from inforce.protocol.routes import CONFIRM, LARGEST_PAGE, Route
from inforce.service.locations import without_secrets

_Item = TypeVar("_Item")
_WRITE_TIMEOUT = httpx2.Timeout(600, connect=5, read=None)  # A write waits for as long as an import before it takes.
_ADMIN_TIMEOUT = httpx2.Timeout(600, connect=5)
_READ_TIMEOUT = httpx2.Timeout(120, connect=5)
_QUIET_SECONDS = 5.0


class _ResultPage(msgspec.Struct, Generic[_Item]):
    items: list[_Item]
    next: str | None


@dataclass(frozen=True)
class HttpClient:
    """The HTTP connection to one server.

    `confirm` is called with the preview of each write that needs a confirmation, and raises to cancel the write.
    """

    client: httpx2.Client
    confirm: Callable[[Preview], None] | None = None

    @classmethod
    def connect(cls, url: str) -> Self:
        token = os.environ.get("INFORCE_TOKEN", "").strip()
        if not (token and token.isascii() and token.isprintable()):
            raise NotAuthorized("A server needs a token in INFORCE_TOKEN; `inforce token create ACTOR` makes one.")
        try:
            if (parts := urlsplit(url)).username is not None or parts.query or not parts.hostname:
                raise ValueError
            headers = {"authorization": f"Bearer {token}", "content-type": "application/json"}
            # Loading the certificates takes longer than a hook may, and http:// has no use for them.
            return cls(httpx2.Client(base_url=url, headers=headers, verify=parts.scheme == "https"))
        except (ValueError, httpx2.InvalidURL):
            raise InvalidArgument(f"{without_secrets(url)} is not a URL of the form https://HOST:PORT.") from None

    def call(self, route: Route, arguments: Mapping[str, Any], returns: Any, takes_limit: bool = False) -> Any:
        """Post to a route, and fetch all pages of a list. With `takes_limit`, `limit` is not used as the page size."""
        if not route.paged:
            return self._post(route, arguments, returns)
        items: list[object] = []
        paging = {} if takes_limit else {"limit": LARGEST_PAGE}
        result_type: Any = _ResultPage[get_args(returns)[0]]  # type: ignore[misc]
        while True:
            page = self._post(route, {**arguments, **paging}, result_type)
            items += _restore_decimals(page.items)
            if page.next is None:
                return tuple(items)
            paging["cursor"] = page.next

    def _post(self, route: Route, arguments: Mapping[str, Any], result_type: Any) -> Any:
        body, confirmation = _encode_arguments(arguments), "ask" if self.confirm else ""
        while True:
            reply = self._send(route, body, {CONFIRM: confirmation} if confirmation else {})
            if reply.status_code == 200:
                return self._decode(reply, result_type)
            if not reply.headers.get("content-type", "").startswith(MEDIA_TYPE):
                raise self._foreign_reply_error(reply)
            problem = self._decode(reply, Problem)
            if not (self.confirm and problem.confirm):
                raise problem.as_error()
            self.confirm(problem.preview)
            confirmation = problem.confirm

    def _send(self, route: Route, body: bytes, headers: dict[str, str]) -> httpx2.Response:
        if self.client.is_closed:
            raise StorageError("This memory is closed; open it again.")
        if len(body) > route.max_bytes:
            raise InvalidArgument(f"The request is larger than the limit of {route.max_bytes >> 20} MB; split it.")
        try:
            timeout = _WRITE_TIMEOUT if route.writes else _READ_TIMEOUT if route.who == "anyone" else _ADMIN_TIMEOUT
            with self._telling_of_a_wait() if route.writes else nullcontext():
                return self.client.post(f"v1/{route.name}", content=body, headers=headers, timeout=timeout)
        except httpx2.HTTPError as error:
            unsure = route.writes and not isinstance(error, httpx2.ConnectError | httpx2.ConnectTimeout)
            advice = "See whether the write was made before you repeat it." if unsure else "Check it, and try again."
            cause = str(error).rstrip(".") or type(error).__name__
            raise StorageError(f"The server at {self.client.base_url} did not answer: {cause}. {advice}") from None

    @contextmanager
    def _telling_of_a_wait(self) -> Iterator[None]:
        message = "Waiting for the server at %s, which is busy with this write or with another, such as an import."
        timer = threading.Timer(_QUIET_SECONDS, logging.getLogger("inforce").warning, (message, self.client.base_url))
        timer.start()
        try:
            yield
        finally:
            timer.cancel()

    def _decode(self, reply: httpx2.Response, result_type: Any) -> Any:
        try:
            return _restore_decimals(_decoder(result_type).decode(reply.content))
        except msgspec.DecodeError:
            raise self._foreign_reply_error(reply) from None

    def _foreign_reply_error(self, reply: httpx2.Response) -> StorageError:
        return StorageError(
            f"The reply from {self.client.base_url} (status {reply.status_code}) is not that of an inforce server. "
            "Check the URL, and any proxy in front of it."
        )


@cache
def _decoder(result_type: Any) -> msgspec.json.Decoder[Any]:
    return msgspec.json.Decoder(result_type, float_hook=Decimal)


def _to_builtin(value: object) -> object:
    if isinstance(value, Iterable):
        return dict(value) if isinstance(value, Mapping) else list(value)
    raise TypeError(f"{type(value).__name__} is not JSON")


_encode = msgspec.json.Encoder(enc_hook=_to_builtin, decimal_format="number").encode


def _encode_arguments(arguments: Mapping[str, Any]) -> bytes:
    try:
        if any(isinstance(value, float) and not math.isfinite(value) for value in arguments.values()):
            raise ValueError("a number is not finite")  # It would arrive as null.
        return _encode(arguments)
    except (TypeError, ValueError, RecursionError, OverflowError) as fault:
        raise InvalidArgument(f"The arguments cannot be sent: {fault}.") from None


def _restore_decimals(result: Any) -> Any:
    """Turn a result's whole-number values back into `Decimal`, in place, because JSON decodes them as `int`."""
    if isinstance(result, Record | Ruling) and type(result.value) is int:
        object.__setattr__(result, "value", Decimal(result.value))
    if isinstance(result, Problem):
        _restore_decimals((result.diff, result.ruling, result.preview))
    elif is_dataclass(result) and not isinstance(result, Record):
        _restore_decimals([getattr(result, field.name) for field in fields(result)])
    elif isinstance(result, list | tuple):
        for part in result:
            _restore_decimals(part)
    return result
