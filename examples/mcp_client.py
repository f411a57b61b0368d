"""Talks to `inforce mcp` with the official client, as an agent's host does. Needs the extra `mcp`."""

import asyncio
import os
import sys
from tempfile import TemporaryDirectory

from mcp import Client, StdioServerParameters

from inforce import Memory


async def main(folder: str) -> None:
    with Memory.open(folder, actor="finance-lead") as memory:
        memory.decide("launch.price", 5000, unit="USD", evidence={"ref": "minutes", "quote": "We launch at USD 5,000."})

    arguments = ["-m", "inforce", "mcp", "--memory", folder, "--name", "sales"]
    settings = {name: value for name, value in os.environ.items() if name.startswith("INFORCE_")}
    async with Client(StdioServerParameters(command=sys.executable, args=arguments, env=settings)) as client:
        proposal = await client.call_tool("propose", {"key": "launch.price", "value": 3000, "unit": "USD"})
        print(proposal.content[0].text, end="\n\n")

        ruling = await client.call_tool("ask", {"question": "What is the launch price?"})
        print(ruling.content[0].text)
        assert ruling.structured_content["value"] == 5000


with TemporaryDirectory() as scratch:
    asyncio.run(main(scratch))
