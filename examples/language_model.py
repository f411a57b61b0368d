"""From minutes to an approved price, and an answer. Set OPENAI_BASE_URL or OPENAI_API_KEY, and give a model's name."""

import sys
import tempfile

from inforce import Memory
from inforce.agents.llm import answer, capture

model = sys.argv[1]
with tempfile.TemporaryDirectory() as folder, Memory.open(folder, actor="finance-lead") as memory:
    found = capture(memory, "Item 2. We agreed that the launch price is USD 5,000.", model=model, ref="minutes")
    print(answer(memory, "What is the launch price?", model=model).text)

    for record in found.records:
        if record.status == "pending":
            memory.approve(record.id)  # A person would read it first.
    print(answer(memory, "What is the launch price?", model=model).text)
