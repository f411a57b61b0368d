"""Lets a prompt's hook load the embedder while it imports the rest of the product."""

import os

from inforce.models.loader import preload_embedder
from inforce.models.settings import models_without_download


def preload_for_prompt(memory: str | None) -> None:
    """Call it before `Memory` is imported. `memory` is the option `--memory`. A server has its own models."""
    if not (memory or os.environ.get("INFORCE_MEMORY", "")).startswith(("http://", "https://")):
        preload_embedder(models_without_download())
