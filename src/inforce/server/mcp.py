"""MCP over streamable HTTP, for agents' tokens alone. It keeps no state, so any process may take any request."""

from contextlib import AbstractContextManager, nullcontext
from typing import Any

from mcp.server.mcpserver import Context
from mcp.server.transport_security import TransportSecuritySettings
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.types import Receive, Scope, Send

from inforce.agents.mcp import server_for
from inforce.core.credentials import require_agent
from inforce.memory import Memory
from inforce.protocol.routes import BODY_BYTES
from inforce.server.auth import Authenticator, Caller, parse_bearer_token
from inforce.verbs import BY_NAME


class McpEndpoint:
    """The ASGI application at `/mcp`, which works within `running()`."""

    def __init__(self, authenticator: Authenticator) -> None:
        self._authenticator = authenticator
        server = server_for(_memory_of, _audited)
        # DNS rebinding is harmless, since a foreign page has no token, and a proxy may send any Host header.
        any_host = TransportSecuritySettings(enable_dns_rebinding_protection=False)
        server.streamable_http_app(
            stateless_http=True, json_response=True, max_request_body_size=BODY_BYTES, transport_security=any_host
        )
        self._handle, self.running = server.session_manager.handle_request, server.session_manager.run

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        request = Request(scope)
        request.state.caller = await self._authenticator.run(
            lambda: self._authenticator.authenticate(parse_bearer_token(request.headers)), "keyed"
        )
        require_agent(request.state.caller.token.actor)
        if request.method != "POST":
            raise HTTPException(405, "This server opens no stream and keeps no session.", {"allow": "POST"})
        await self._handle(scope, receive, send)


def _memory_of(context: Context[Any, Any]) -> Memory:
    return Memory(_caller(context).session.without_download, owns_connection=False)


def _caller(context: Context[Any, Any]) -> Caller:
    request: Any = context.request_context.request
    caller: Caller = request.state.caller
    return caller


def _audited(context: Context[Any, Any], verb: str, arguments: dict[str, Any]) -> AbstractContextManager[None]:
    return _caller(context).audited(verb, arguments) if BY_NAME[verb].writes else nullcontext()
