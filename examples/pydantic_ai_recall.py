"""A Pydantic AI agent that is told what is in force with each message. Set OPENAI_API_KEY, and give a model's name."""

import sys
from tempfile import TemporaryDirectory

from pydantic_ai import Agent, RunContext

from inforce import Memory

agent = Agent(f"openai-chat:{sys.argv[1]}", deps_type=Memory, instructions="You answer customers' questions.")


@agent.instructions
def what_is_in_force(context: RunContext[Memory]) -> str:
    return context.deps.recall(context.prompt).to_prompt()


with TemporaryDirectory() as folder, Memory.open(folder, actor="finance-lead") as memory:
    for price in (3000, 5000):
        memory.decide("launch.price", price, unit="USD", evidence={"ref": "minutes", "quote": f"USD {price} it is."})

    print(agent.run_sync("What is the launch price?", deps=memory.acting_as("agent:sales")).output)
