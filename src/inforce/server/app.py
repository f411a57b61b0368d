"""Puts the server's routes together as one ASGI application, and runs it on a port."""

import os
import socket
import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from time import perf_counter

import uvicorn
from prometheus_client import CONTENT_TYPE_LATEST, CollectorRegistry, Counter, Histogram, generate_latest
from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from inforce.core.errors import InforceError, InvalidArgument
from inforce.server import api, openapi, pages
from inforce.server.api import problem_of, problem_response
from inforce.server.auth import Authenticator, Unauthenticated
from inforce.server.mcp import McpEndpoint
from inforce.server.pages.common import problem_page
from inforce.server.webhooks import running_webhooks
from inforce.verbs import VERBS

_ON_EVERY_REPLY = [(b"x-content-type-options", b"nosniff"), (b"cache-control", b"no-store")]


class RequestMetrics:
    """Middleware that counts and times each reply for Prometheus, and marks it as not to be cached.

    The metrics name no namespace, actor or record, so `/metrics` needs no credential.
    """

    def __init__(self, app: ASGIApp, routes: set[str], registry: CollectorRegistry) -> None:
        self._app, self._routes = app, routes
        self._count = Counter("inforce_requests", "Requests served.", ["route", "status"], registry=registry)
        self._time = Histogram("inforce_request_seconds", "Time to the reply.", ["route"], registry=registry)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        began = perf_counter()

        async def counting(message: Message) -> None:
            if message["type"] == "http.response.start":
                route = scope["path"] if scope["path"] in self._routes else "other"
                self._count.labels(route, message["status"]).inc()
                self._time.labels(route).observe(perf_counter() - began)
                message["headers"] = [*message.get("headers", ()), *_ON_EVERY_REPLY]
            await send(message)

        await self._app(scope, receive, counting)


def application(authenticator: Authenticator) -> ASGIApp:
    mcp_endpoint, registry = McpEndpoint(authenticator), CollectorRegistry()

    @asynccontextmanager
    async def lifespan(_: Starlette) -> AsyncIterator[None]:
        async with mcp_endpoint.running():
            with running_webhooks(authenticator):
                yield

    async def healthz(_: Request) -> Response:
        await authenticator.run(authenticator.base.ledger.unscrubbed, "keyed")
        return JSONResponse({"status": "ok"})

    async def metrics(_: Request) -> Response:
        return Response(generate_latest(registry), media_type=CONTENT_TYPE_LATEST)

    async def description(_: Request) -> Response:
        return JSONResponse(openapi.description())

    app = Starlette(lifespan=lifespan)
    app.router.redirect_slashes = False
    app.add_route("/openapi.json", description)
    for verb in VERBS:
        app.add_route(f"/v1/{verb.name}", api.build_endpoint(authenticator, verb), ["POST"])
    app.add_route("/mcp", mcp_endpoint)  # type: ignore[arg-type]
    app.add_route("/healthz", healthz)
    app.add_route("/metrics", metrics)
    pages.add_pages(app, authenticator)
    for kind in (Unauthenticated, InforceError, HTTPException, Exception):
        app.add_exception_handler(kind, _handle_error)
    return RequestMetrics(app, {getattr(route, "path", "") for route in app.routes}, registry)


async def _handle_error(request: Request, error: Exception) -> Response:
    if "text/html" in request.headers.get("accept", "") and not request.scope["path"].startswith("/v1/"):
        return problem_page(error)
    return problem_response(problem_of(error), getattr(error, "headers", None))


def open_listener(host: str, port: int) -> socket.socket:
    try:
        listening = socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except (OSError, OverflowError, TypeError) as error:
        number = getattr(error, "errno", None) or 0
        cause = os.strerror(number) if number > 0 else error
        raise InvalidArgument(f"Nothing can listen on {host}:{port}: {cause}. Give another --host or --port.") from None
    # asyncio sets this only on sockets that name their protocol, and without it each reply waits 40 ms.
    listening.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listening


def url_of(listening: socket.socket) -> str:
    host, port = listening.getsockname()[:2]
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def server_for(authenticator: Authenticator) -> uvicorn.Server:
    """Configure Uvicorn. There is no access log, because a query may hold a question or a one-time link."""
    options = {"access_log": False, "log_level": "warning", "server_header": False, "timeout_graceful_shutdown": 20}
    return uvicorn.Server(uvicorn.Config(application(authenticator), ws="none", **options))  # type: ignore[arg-type]


def serve(authenticator: Authenticator, listening: socket.socket) -> None:
    """Serve until the process is told to stop."""
    # After each query, a request waits this long for a thread that works in the background. Python's default is 5 ms.
    sys.setswitchinterval(0.0002)
    try:
        with suppress(KeyboardInterrupt):
            server_for(authenticator).run([listening])
    finally:
        authenticator.close()
