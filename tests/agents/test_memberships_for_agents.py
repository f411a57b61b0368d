"""An agent uses and proposes memberships, and cannot move one."""

import anyio
import pytest
from anthropic.lib.tools import ToolError
from mcp import Client

from inforce.agents.anthropic import InforceMemoryTool
from inforce.agents.langchain import InforceRetriever
from inforce.agents.langgraph import InforceStore
from inforce.agents.mcp import server_for
from support.records import EVIDENCE, decide, put_within


def test_tools_propose_a_change_with_a_membership_a_list_and_a_range(memory):
    def call(tool, **arguments):
        async def talk():
            async with Client(server_for(lambda _: memory)) as client:
                return (await client.call_tool(tool, arguments)).structured_content

        return anyio.run(talk)

    group = call("remember", scope={"country": ["DE", "AT"]}, within='{"country": "EU"}', change="eu", key="", value="")
    tier = call("propose", key="discount", value=10, scope={"country": "EU", "seats": "10.."}, within={}, change="eu")
    assert (group["status"], tier["status"], 'change "eu"' in tier["prompt"]) == ("pending", "pending", True)
    memory.approve_change("eu", evidence=EVIDENCE)
    ruling = call("get", key="discount", scope={"country": "AT", "seats": 25})
    assert (ruling["value"], "is within country=EU" in ruling["prompt"]) == (10, True)


def test_a_membership_shapes_a_frameworks_rulings_and_is_none_of_its_items(memory):
    put_within(memory, "firm=Acme", "plan=Pro", id="member")
    decide(memory, "seat.price", 18, "plan=Pro")
    scope, before = {"firm": "Acme"}, memory.record("member")
    store, tool = InforceStore(memory, scope=scope), InforceMemoryTool(memory, scope=scope)
    assert [(item.key, item.value["value"]) for item in store.search(())] == [("price", 18)]
    assert "18" in InforceRetriever(memory=memory, scope=scope).invoke("seat price")[0].page_content
    assert "member" not in tool.call({"command": "view", "path": "/memories/governed"})
    for command in ("view", "delete"):
        with pytest.raises(ToolError, match="does not exist"):
            tool.call({"command": command, "path": "/memories/governed/member.md"})
    assert (memory.record("member"), memory.inbox()) == (before, ())
