"""The tools and the brief. None of them approves, elevates, erases or changes the policy."""

import sys
from collections.abc import AsyncIterator, Callable, Iterable, Iterator
from contextlib import AbstractContextManager, asynccontextmanager, contextmanager, nullcontext, redirect_stdout
from importlib.metadata import version
from typing import Any, NamedTuple, TypeAlias

from anyio import to_thread
from mcp.server.lowlevel.helper_types import ReadResourceContents
from mcp.server.mcpserver import Context, MCPServer
from mcp.server.mcpserver.exceptions import ResourceError, ResourceNotFoundError, ToolError
from mcp.server.mcpserver.tools import Tool
from mcp.server.mcpserver.utilities.func_metadata import FuncMetadata, UntitledJsonSchema
from mcp.types import CallToolResult, Resource, ToolAnnotations
from pydantic import AnyUrl

from inforce.agents.acting import as_agent
from inforce.agents.mcp import arguments, replies
from inforce.core.errors import InforceError
from inforce.core.names import is_agent
from inforce.memory import Memory

MemoryOf: TypeAlias = Callable[[Context[Any, Any]], Memory]
Around: TypeAlias = Callable[[Context[Any, Any], str, dict[str, Any]], AbstractContextManager[None]]

_BRIEF = "inforce://brief"
_INSTRUCTIONS = (
    "This memory knows which of its records is in force. Call `ask` before you state a decided fact, and `check` "
    "before an act that a rule may forbid; then do as the ruling's `action` says. Pending, upcoming and past values "
    f"are not current. You can note and propose; people approve. {_BRIEF} has the constraints and open questions."
)


class _Verb(NamedTuple):
    """A method of `Memory`, under its own name."""

    method: Callable[..., object]
    takes: type[arguments.Arguments]
    reply: Callable[[Any], CallToolResult]
    description: str


_VERBS = (
    _Verb(
        Memory.ask,
        arguments.Ask,
        replies.of_ruling,
        "Call before you state a price, date, policy or other decided fact. Returns the record in force and what you "
        "may do with it, or says that none is.",
    ),
    _Verb(Memory.get, arguments.Get, replies.of_ruling, "Call instead of `ask` when you know the subject's key."),
    _Verb(
        Memory.check,
        arguments.Check,
        replies.of_ruling,
        "Call before you change, send, spend or disclose something. Says whether a constraint forbids the act.",
    ),
    _Verb(
        Memory.remember,
        arguments.Write,
        replies.of_write,
        "Call to note an observation, preference, summary or open question for later. It is kept as a hint, or as a "
        "proposal where approval is needed.",
    ),
    _Verb(
        Memory.propose,
        arguments.Write,
        replies.of_write,
        "Call to suggest a decision or a change to one, with evidence. Nothing changes until a person approves it.",
    ),
    _Verb(
        Memory.timeline,
        arguments.Timeline,
        replies.of_timeline,
        "Call to see how a key has changed: its past, present, upcoming and pending records.",
    ),
    _Verb(
        Memory.guard,
        arguments.Guard,
        replies.of_guard,
        "Call on a draft before you send it. Lists the passages that give a replaced, pending or rejected value as "
        "current.",
    ),
)


def server_for(memory_of: MemoryOf, around: Around = lambda *_: nullcontext(), **settings: Any) -> MCPServer[Any]:
    """`memory_of` gives each request its memory, on a worker thread, and `around` encloses each call of a tool.

    `settings` go to `MCPServer`. A memory whose actor is not an agent acts as `agent:ACTOR`.
    """

    def agents_memory(context: Context[Any, Any]) -> Memory:
        memory = memory_of(context)
        return memory if is_agent(memory.actor) else as_agent(memory, memory.actor)

    return _Server(agents_memory, around, settings)


def serve_stdio(memory: Memory) -> None:
    """Until standard input ends."""
    server_for(lambda _: memory, lifespan=_printing_to_stderr).run("stdio")


@asynccontextmanager
async def _printing_to_stderr(_: object) -> AsyncIterator[None]:
    """The SDK diverts descriptor 1 while it serves, but what `print` has buffered would follow once that ends."""
    with redirect_stdout(sys.stderr):
        yield


class _Server(MCPServer[Any]):
    """It serves the brief itself, because the SDK's own resources are not told whose request it is."""

    def __init__(self, memory_of: MemoryOf, around: Around, settings: dict[str, Any]) -> None:
        tools = [_tool(verb, memory_of, around) for verb in _VERBS]
        usual: dict[str, Any] = {"instructions": _INSTRUCTIONS, "version": version("inforce"), "log_level": None}
        super().__init__("inforce", tools=tools, **(usual | settings))
        self._memory_of = memory_of

    async def list_resources(self) -> list[Resource]:
        description = "The constraints, open questions and next steps. Read it at the start of a conversation."
        return [Resource(uri=_BRIEF, name="brief", description=description, mime_type="text/plain")]

    async def read_resource(
        self, uri: AnyUrl | str, context: Context[Any, Any] | None = None
    ) -> Iterable[ReadResourceContents]:
        if str(uri) != _BRIEF:
            raise ResourceNotFoundError(f"There is no such resource; the brief is {_BRIEF}.")
        with _reported_as(ResourceError):
            text = await to_thread.run_sync(lambda: self._memory_of(context or Context(mcp_server=self)).brief())
        return [ReadResourceContents(text, "text/plain")]


class _Metadata(FuncMetadata):
    def pre_parse_json(self, data: dict[str, Any]) -> dict[str, Any]:
        """Some clients send mappings as JSON in a string, which the SDK decodes. A `value` that is text stays text."""
        return super().pre_parse_json(data) | {name: data[name] for name in data.keys() & {"value"}}


def _tool(verb: _Verb, memory_of: MemoryOf, around: Around) -> Tool:
    name = verb.method.__name__

    def call(context: Context[Any, Any], **given: Any) -> CallToolResult:
        with _reported_as(ToolError), around(context, name, given):
            return verb.reply(getattr(memory_of(context), name)(**given))

    reads = verb.takes is not arguments.Write
    return Tool(
        fn=call,
        name=name,
        title=None,
        description=verb.description,
        parameters=verb.takes.model_json_schema(schema_generator=UntitledJsonSchema),
        fn_metadata=_Metadata(arg_model=verb.takes),
        is_async=False,  # So the SDK runs it on a worker thread.
        context_kwarg="context",
        annotations=ToolAnnotations(read_only_hint=reads, destructive_hint=False, open_world_hint=False),
    )


@contextmanager
def _reported_as(failure: type[Exception]) -> Iterator[None]:
    try:
        yield
    except InforceError as error:
        raise failure(f"{type(error).__name__}: {error}") from None
