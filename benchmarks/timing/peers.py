"""Other memories, filled with the given records. Each is a function from a question to its hits' ids, best first."""

import logging
import sqlite3
from types import SimpleNamespace

_BATCH = 1000
_HITS = 10  # As many as `search` gives.


def mem0(folder, rows, texts, embed):
    from mem0 import Memory

    logging.getLogger("mem0").setLevel(logging.ERROR)
    folder.mkdir(exist_ok=True)
    store = {"path": str(folder / "faiss"), "embedding_model_dims": len(embed(texts[:1])[0])}
    unused = {"provider": "openai", "config": {"api_key": "unused"}}  # It must be named, and is never called.
    memory = Memory.from_config(
        {
            "vector_store": {"provider": "faiss", "config": store | {"distance_strategy": "cosine"}},
            "history_db_path": str(folder / "mem0.db"),
            "llm": unused,
            "embedder": unused,
        }
    )
    memory.embedding_model = SimpleNamespace(embed=lambda text, action: embed([text])[0])
    # `add` writes the whole index out for each record, so they go in at once, as it would leave them.
    payloads = [
        {"data": text, "user_id": "u", "value": row.get("value")} for row, text in zip(rows, texts, strict=True)
    ]
    memory.vector_store.insert(embed(texts), payloads, [row["id"] for row in rows])

    def search(question):
        return [hit["id"] for hit in memory.search(question, filters={"user_id": "u"}, top_k=_HITS)["results"]]

    return search


def langgraph(folder, rows, texts, embed):
    from langgraph.store.base import PutOp
    from langgraph.store.sqlite import SqliteStore

    driver = sqlite3
    if not hasattr(sqlite3.Connection, "enable_load_extension"):  # It needs the extension sqlite-vec.
        import pysqlite3 as driver
    connection = driver.connect(folder / "langgraph.db", check_same_thread=False, isolation_level=None)
    index = {"dims": len(embed(texts[:1])[0]), "embed": lambda some: [vector.tolist() for vector in embed(some)]}
    store = SqliteStore(connection, index=index)
    store.setup()
    puts = [
        PutOp(("u",), row["id"], row | {"text": text}, index=["text"]) for row, text in zip(rows, texts, strict=True)
    ]
    for start in range(0, len(puts), _BATCH):
        store.batch(puts[start : start + _BATCH])
    return lambda question: [hit.key for hit in store.search(("u",), query=question, limit=_HITS)]
