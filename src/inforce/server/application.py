"""The routes, put together."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from fastapi import FastAPI
from fastapi.telemetry import TelemetryConfig
from prometheus_client import CONTENT_TYPE_LATEST, CollectorRegistry, generate_latest
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.types import ASGIApp

from inforce.core.errors import InforceError
from inforce.server import api, openapi, pages
from inforce.server.counting import Counted
from inforce.server.mcp import Gateway
from inforce.server.office import Office, Unauthenticated
from inforce.server.replies import problem_of, refusal
from inforce.server.webhooks import escalating
from inforce.wire.verbs import VERBS

_NO_TELEMETRY: TelemetryConfig = {"tracing": False, "metrics": False, "logs": False, "auto_configure": False}


def application(office: Office) -> ASGIApp:
    gateway, registry = Gateway(office), CollectorRegistry()

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        async with gateway.running():
            with escalating(office):
                yield

    async def healthz(_: Request) -> Response:
        await office.run(office.base.ledger.unscrubbed, "keyed")
        return JSONResponse({"status": "ok"})

    async def metrics(_: Request) -> Response:
        return Response(generate_latest(registry), media_type=CONTENT_TYPE_LATEST)

    # FastAPI's own pages for the description load scripts from another host.
    app = FastAPI(lifespan=lifespan, docs_url=None, redoc_url=None, redirect_slashes=False, telemetry=_NO_TELEMETRY)
    app.openapi = openapi.description  # type: ignore[method-assign]
    for verb in VERBS:
        app.add_route(f"/v1/{verb.name}", api.endpoint(office, verb), ["POST"])
    app.add_route("/mcp", gateway)  # type: ignore[arg-type]
    app.add_route("/healthz", healthz)
    app.add_route("/metrics", metrics)
    pages.add_to(app, office)
    for kind in (Unauthenticated, InforceError, HTTPException, Exception):
        app.add_exception_handler(kind, _refuse)
    return Counted(app, {getattr(route, "path", "") for route in app.routes}, registry)


async def _refuse(_: Request, error: Exception) -> Response:
    return refusal(problem_of(error), getattr(error, "headers", None))
