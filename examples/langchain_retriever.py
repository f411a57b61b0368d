"""A vector store still holds last year's price. Through `GovernedRetriever`, the price in force takes its place."""

from tempfile import TemporaryDirectory

from langchain_core.embeddings import DeterministicFakeEmbedding
from langchain_core.vectorstores import InMemoryVectorStore

from inforce import Memory
from inforce.agents.langchain import GovernedRetriever

wiki = InMemoryVectorStore(DeterministicFakeEmbedding(size=8))
wiki.add_texts(["The launch price is USD 3,000.", "The office is in Lisbon."])

with TemporaryDirectory() as folder, Memory.open(folder, actor="finance-lead", models=False) as memory:
    for price in (3000, 5000):
        memory.decide("launch.price", price, unit="USD", evidence={"ref": "minutes", "quote": f"USD {price} it is."})
    retriever = GovernedRetriever(retriever=wiki.as_retriever(), memory=memory)
    for document in retriever.invoke("What is the launch price?"):
        print(document.metadata["inforce"]["status"], document.page_content)
