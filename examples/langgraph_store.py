"""A LangGraph node keeps its own notes, and its overwrite of an approved price becomes a proposal."""

from tempfile import TemporaryDirectory
from typing import TypedDict

from langgraph.graph import START, StateGraph
from langgraph.runtime import Runtime

from inforce import Memory
from inforce.agents.langgraph import InforceStore


class State(TypedDict):
    reply: str


def negotiate(state: State, runtime: Runtime) -> State:
    runtime.store.put(("customers", "Acme"), "wishes", {"price": 3000})
    runtime.store.put(("launch",), "price", {"value": 3000})
    price = runtime.store.get(("launch",), "price").value
    return {"reply": f"The price is {price['value']} {price['unit']}; {price['pending'][0]['value']} awaits approval."}


with TemporaryDirectory() as folder, Memory.open(folder, actor="finance-lead") as memory:
    memory.decide("launch.price", 5000, unit="USD", evidence={"ref": "minutes", "quote": "We launch at USD 5,000."})
    graph = StateGraph(State).add_node(negotiate).add_edge(START, "negotiate")
    print(graph.compile(store=InforceStore(memory, "sales")).invoke({"reply": ""})["reply"])
