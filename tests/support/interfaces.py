"""Lists the commands, MCP tools and MCP resources, reading them as a user's tools would."""

import anyio
import typer.main
from mcp import Client

from inforce.agents.mcp import server_for
from inforce.cli import application


def commands(group=None, words=()):
    """Each command by its words, such as `policy apply`. The program itself has none."""
    group = group or typer.main.get_command(application())
    found = {" ".join(words): group}
    for name, command in getattr(group, "commands", {}).items():
        found |= commands(command, (*words, name))
    return found


def tools(**settings):
    return {tool.name: tool for tool in _asked(Client.list_tools, settings).tools}


def resources():
    return [str(resource.uri) for resource in _asked(Client.list_resources, {}).resources]


def _asked(request, settings):
    async def run():
        async with Client(server_for(None, **settings)) as client:
            return await request(client)

    return anyio.run(run)
