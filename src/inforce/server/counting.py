"""What happens to every reply on its way out: it is counted and timed for Prometheus, and marked as not to be kept."""

from time import perf_counter

from prometheus_client import CollectorRegistry, Counter, Histogram
from starlette.types import ASGIApp, Message, Receive, Scope, Send

_ON_EVERY_REPLY = [(b"x-content-type-options", b"nosniff"), (b"cache-control", b"no-store")]


class Counted:
    """The figures are of requests alone. They name no namespace, actor or record, so they need no credential."""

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
