"""What `inforce mcp` does. A client waits for its start, so it imports neither Typer nor Rich."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager

from inforce.agents.common import as_agent
from inforce.agents.personal import with_personal
from inforce.cli.memory_location import location_or_default, namespace_or_default
from inforce.core.errors import InforceError
from inforce.core.names import parse_actor
from inforce.memory import Memory
from inforce.models.settings import models_without_download
from inforce.service.locations import is_server


def serve(
    memory: str | None = None, namespace: str | None = None, name: str = "mcp", live_checks: bool = False
) -> None:
    from inforce.agents.mcp import serve_stdio

    actor = parse_actor(f"agent:{name.removeprefix('agent:')}")
    location = location_or_default(memory)
    local_actor = None if is_server(location) else actor
    with (
        Memory.open(
            location, namespace=namespace_or_default(namespace), actor=local_actor, models=models_without_download()
        ) as opened,
        with_personal(as_agent(opened, actor)) as layered,
    ):
        serve_stdio(layered, live_checks)


def exit_after_serving(memory: str | None = None, namespace: str | None = None, name: str = "mcp") -> None:
    """Serve and exit, as the command would. Without the SDK, return, and leave it to the command to say so."""
    try:
        with _importing_quickly():
            import inforce.agents.mcp  # noqa: F401
    except ModuleNotFoundError:
        return
    try:
        serve(memory, namespace, name)
    except InforceError as error:
        from inforce.cli.output import print_error

        print_error(error)
        raise SystemExit(1) from None
    except KeyboardInterrupt:
        raise SystemExit(130) from None
    raise SystemExit(0)


@contextmanager
def _importing_quickly() -> Iterator[None]:
    """The SDK defines hundreds of pydantic models, of which a server needs few, and its import makes no garbage."""
    from pydantic import BaseModel

    gc.disable()
    BaseModel.model_config["defer_build"] = True
    try:
        yield
    finally:
        del BaseModel.model_config["defer_build"]
        gc.freeze()
        gc.enable()
