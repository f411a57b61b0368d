"""An agent of OpenAI's Agents SDK that recalls and proposes by tools. Set OPENAI_API_KEY, and give a model's name."""

import sys
from tempfile import TemporaryDirectory

from agents import Agent, RunConfig, RunContextWrapper, Runner, function_tool

from inforce import Memory


@function_tool
def recall(run: RunContextWrapper[Memory], message: str) -> str:
    """Give the decisions, documents and rules that are in force for a message."""
    return run.context.recall(message).to_prompt()


@function_tool
def propose(run: RunContextWrapper[Memory], key: str, value: str, reason: str) -> str:
    """Propose a new value for a key. It changes nothing until a person approves it."""
    return f"The proposal is {run.context.propose(key, value, reason=reason).status}."


agent = Agent("sales", instructions="Call `recall` before you answer.", tools=[recall, propose], model=sys.argv[1])
untraced = RunConfig(tracing_disabled=True)  # A trace would carry the records to OpenAI, whoever serves the model.

with TemporaryDirectory() as folder, Memory.open(folder, actor="finance-lead") as memory:
    for price in (3000, 5000):
        memory.decide("launch.price", price, unit="USD", evidence={"ref": "minutes", "quote": f"USD {price} it is."})

    message = "What is the launch price? A customer asks for 4,000 USD, so please propose that."
    print(Runner.run_sync(agent, message, context=memory.acting_as("agent:sales"), run_config=untraced).final_output)
    for record in memory.records(status="pending"):
        print(f"{record.author} proposes {record.value} {record.unit}.")
