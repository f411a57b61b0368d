"""Calls to a server, with its replies as the usual results and errors."""

import math
import os
from collections.abc import Callable, Iterable, Mapping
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
_TIMEOUT = httpx2.Timeout(600, connect=5)
_READ_TIMEOUT = httpx2.Timeout(120, connect=5)


class _Page(msgspec.Struct, Generic[_Item]):
    items: list[_Item]
    next: str | None


@dataclass(frozen=True)
class Line:
    """`confirm` is shown a write that a person should agree to, and calls it off by raising."""

    client: httpx2.Client
    confirm: Callable[[Preview], None] | None = None

    @classmethod
    def to(cls, url: str) -> Self:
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
        """Post to a route, through all its pages. `takes_limit` says that its method has a `limit` of its own."""
        if not route.paged:
            return self._post(route, arguments, returns)
        items: list[object] = []
        paging = {} if takes_limit else {"limit": LARGEST_PAGE}
        kind: Any = _Page[get_args(returns)[0]]  # type: ignore[misc]
        while True:
            page = self._post(route, {**arguments, **paging}, kind)
            items += _exact(page.items)
            if page.next is None:
                return tuple(items)
            paging["cursor"] = page.next

    def _post(self, route: Route, arguments: Mapping[str, Any], kind: Any) -> Any:
        body, agreed = _encoded(arguments), "ask" if self.confirm else ""
        while True:
            reply = self._send(route, body, {CONFIRM: agreed} if agreed else {})
            if reply.status_code == 200:
                return self._decoded(reply, kind)
            if not reply.headers.get("content-type", "").startswith(MEDIA_TYPE):
                raise self._foreign(reply)
            problem = self._decoded(reply, Problem)
            if not (self.confirm and problem.confirm):
                raise problem.as_error()
            self.confirm(problem.preview)
            agreed = problem.confirm

    def _send(self, route: Route, body: bytes, headers: dict[str, str]) -> httpx2.Response:
        if self.client.is_closed:
            raise StorageError("This memory is closed; open it again.")
        if len(body) > route.most_bytes:
            raise InvalidArgument(f"The request is larger than the limit of {route.most_bytes >> 20} MB; split it.")
        try:
            timeout = _TIMEOUT if route.writes or route.who != "anyone" else _READ_TIMEOUT
            return self.client.post(f"v1/{route.name}", content=body, headers=headers, timeout=timeout)
        except httpx2.HTTPError as error:
            unsure = route.writes and not isinstance(error, httpx2.ConnectError | httpx2.ConnectTimeout)
            advice = "See whether the write was made before you repeat it." if unsure else "Check it, and try again."
            cause = str(error).rstrip(".") or type(error).__name__
            raise StorageError(f"The server at {self.client.base_url} did not answer: {cause}. {advice}") from None

    def _decoded(self, reply: httpx2.Response, kind: Any) -> Any:
        try:
            return _exact(_decoder(kind).decode(reply.content))
        except msgspec.DecodeError:
            raise self._foreign(reply) from None

    def _foreign(self, reply: httpx2.Response) -> StorageError:
        return StorageError(
            f"The reply from {self.client.base_url} (status {reply.status_code}) is not that of an inforce server. "
            "Check the URL, and any proxy in front of it."
        )


@cache
def _decoder(kind: Any) -> msgspec.json.Decoder[Any]:
    return msgspec.json.Decoder(kind, float_hook=Decimal)


def _plain(given: object) -> object:
    if isinstance(given, Iterable):
        return dict(given) if isinstance(given, Mapping) else list(given)
    raise TypeError(f"{type(given).__name__} is not JSON")


_encode = msgspec.json.Encoder(enc_hook=_plain, decimal_format="number").encode


def _encoded(arguments: Mapping[str, Any]) -> bytes:
    try:
        if any(isinstance(one, float) and not math.isfinite(one) for one in arguments.values()):
            raise ValueError("a number is not finite")  # It would arrive as null.
        return _encode(arguments)
    except (TypeError, ValueError, RecursionError, OverflowError) as fault:
        raise InvalidArgument(f"The arguments cannot be sent: {fault}.") from None


def _exact(result: Any) -> Any:
    """JSON does not tell a whole `Decimal` from an `int`."""
    if isinstance(result, Record | Ruling) and type(result.value) is int:
        object.__setattr__(result, "value", Decimal(result.value))
    if isinstance(result, Problem):
        _exact((result.diff, result.ruling, result.preview))
    elif is_dataclass(result) and not isinstance(result, Record):
        _exact([getattr(result, one.name) for one in fields(result)])
    elif isinstance(result, list | tuple):
        for part in result:
            _exact(part)
    return result
