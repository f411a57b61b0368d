"""The MCP server, which serves the tools and the brief from the memory of each request's caller."""

import sys
from collections.abc import AsyncIterator, Callable, Iterable
from contextlib import AbstractContextManager, asynccontextmanager, nullcontext, redirect_stdout
from importlib.metadata import version
from typing import Any, TypeAlias

from anyio import to_thread
from mcp.server.lowlevel.helper_types import ReadResourceContents
from mcp.server.mcpserver import Context, MCPServer
from mcp.server.mcpserver.exceptions import ResourceError, ResourceNotFoundError, ToolError, UnexpectedToolError
from mcp.types import CallToolResult, Resource, Tool
from pydantic import AnyUrl

from inforce.agents.common import as_agent
from inforce.agents.mcp.tools import build_tools
from inforce.core.errors import InforceError
from inforce.core.names import is_agent
from inforce.memory import Memory

MemoryProvider: TypeAlias = Callable[[Context[Any, Any]], Memory]
CallWrapper: TypeAlias = Callable[[Context[Any, Any], str, dict[str, Any]], AbstractContextManager[None]]

_BRIEF = "inforce://brief"
_BRIEF_BUDGET = 20_000  # Characters.
_INSTRUCTIONS = (
    "This memory knows which of its records is in force. Call `recall` first, with the user's message or your task: "
    "it gives the decisions, passages and rules that bear on it. Call `ask` for a ruling on one fact, and `check` "
    "before an act that a rule may forbid; then do as the ruling's `action` says. Pending, upcoming and past values "
    f"are not current. You can note and propose; people approve. {_BRIEF} has the constraints and open questions."
)


def server_for(
    memory_of: MemoryProvider,
    around: CallWrapper = lambda *_: nullcontext(),
    *,
    live_checks: bool = False,
    **settings: Any,
) -> MCPServer[Any]:
    """Build the server.

    `memory_of` gives each request its memory, on a worker thread, and `around` encloses each tool call.

    `settings` go to `MCPServer`. A memory whose actor is not an agent acts as `agent:ACTOR`.
    """

    def agents_memory(context: Context[Any, Any]) -> Memory:
        memory = memory_of(context)
        return memory if is_agent(memory.actor) else as_agent(memory, memory.actor)

    return _MemoryServer(agents_memory, around, live_checks, settings)


def serve_stdio(memory: Memory, live_checks: bool = False) -> None:
    """Serve one memory over standard input and output, until the input ends."""
    with nullcontext() if memory._remote else memory._session.embeddings.catching_up_meanwhile():
        server_for(lambda _: memory, live_checks=live_checks, lifespan=_printing_to_stderr).run("stdio")


@asynccontextmanager
async def _printing_to_stderr(_: object) -> AsyncIterator[None]:
    """Send `print` to standard error.

    The SDK diverts descriptor 1 while it serves, but text left in Python's buffer would reach standard output later.
    """
    with redirect_stdout(sys.stderr):
        yield


class _MemoryServer(MCPServer[Any]):
    """An MCP server that overrides the SDK's handlers.

    The SDK's tools silently drop a misspelt argument, and its resources do not learn who the caller is.
    """

    def __init__(
        self, memory_of: MemoryProvider, around: CallWrapper, live_checks: bool, settings: dict[str, Any]
    ) -> None:
        defaults: dict[str, Any] = {"instructions": _INSTRUCTIONS, "version": version("inforce"), "log_level": None}
        super().__init__("inforce", **(defaults | settings))
        self._memory_of, self._around, self._tools = memory_of, around, build_tools(live_checks)

    async def list_tools(self) -> list[Tool]:
        return [tool.definition() for tool in self._tools.values()]

    async def call_tool(
        self, name: str, arguments: dict[str, Any], context: Context[Any, Any] | None = None
    ) -> CallToolResult:
        if name not in self._tools:
            raise ToolError(f"Unknown tool: {name}")
        return await to_thread.run_sync(self._call, name, arguments, context or Context(mcp_server=self))

    def _call(self, name: str, arguments: dict[str, Any], context: Context[Any, Any]) -> CallToolResult:
        try:
            with self._around(context, name, arguments):
                return self._tools[name].call(self._memory_of(context), arguments)
        except InforceError as error:
            raise ToolError(_error_text(error)) from None
        except Exception as error:
            raise UnexpectedToolError("The server failed; its log has the cause.") from error

    async def list_resources(self) -> list[Resource]:
        description = "The constraints, open questions and next steps. Read it at the start of a conversation."
        return [Resource(uri=_BRIEF, name="brief", description=description, mime_type="text/plain")]

    async def read_resource(
        self, uri: AnyUrl | str, context: Context[Any, Any] | None = None
    ) -> Iterable[ReadResourceContents]:
        if str(uri) != _BRIEF:
            raise ResourceNotFoundError(f"There is no such resource; the brief is {_BRIEF}.")
        try:
            text = await to_thread.run_sync(
                lambda: self._memory_of(context or Context(mcp_server=self)).brief(_BRIEF_BUDGET)
            )
        except InforceError as error:
            raise ResourceError(_error_text(error)) from None
        return [ReadResourceContents(text, "text/plain")]


def _error_text(error: InforceError) -> str:
    return f"{type(error).__name__}: {error}"
