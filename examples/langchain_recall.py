"""The memory as a LangChain retriever of its own: a document for each subject that bears on a message."""

from tempfile import TemporaryDirectory

from inforce import Memory
from inforce.agents.langchain import InforceRetriever

with TemporaryDirectory() as folder, Memory.open(folder, actor="finance-lead", models=False) as memory:
    for price in (3000, 5000):
        memory.decide("launch.price", price, unit="USD", evidence={"ref": "minutes", "quote": f"USD {price} it is."})
    memory.remember(text="Never promise a delivery date to a customer.", source_type="correction")

    retriever = InforceRetriever(memory=memory)
    for document in retriever.invoke("A customer wants the launch price and a delivery date."):
        print(document.page_content, end="\n\n")
