"""The calls that Claude makes to its memory tool. In an application, pass `tools=[tool]` to the SDK's tool runner."""

from tempfile import TemporaryDirectory

from inforce import Memory
from inforce.agents.anthropic import InforceMemoryTool

with TemporaryDirectory() as folder, Memory.open(folder, actor="finance-lead") as memory:
    memory.decide("launch.price", 5000, unit="USD", evidence={"ref": "minutes", "quote": "We launch at USD 5,000."})
    tool, price = InforceMemoryTool(memory, "sales"), "/memories/governed/launch.price.md"
    print(tool.call({"command": "create", "path": "/memories/acme.md", "file_text": "Acme wants a lower price."}))
    print(tool.call({"command": "str_replace", "path": price, "old_str": "5000", "new_str": "3000"}))
    print(tool.call({"command": "view", "path": price}))
