"""`answer` and `capture`, with a language model behind any OpenAI-compatible endpoint. They need the extra `openai`."""

from inforce.agents.llm.answering import Answer, Draft, answer
from inforce.agents.llm.capturing import Capture, RefusedCandidate, capture

__all__ = ["Answer", "Capture", "Draft", "RefusedCandidate", "answer", "capture"]
