"""Reads the weights of a checkpoint in safetensors."""

import re
from pathlib import Path
from typing import Any

from safetensors.numpy import load_file

WORD_VECTORS = "embeddings.word_embeddings.weight"


def encoder_weights(checkpoint: Path) -> dict[str, Any]:
    """A checkpoint's weights, named alike in every family of models."""
    tensors = load_file(checkpoint).items()
    return {re.sub(r"^(?:ro|de)?berta?\.", "", name): tensor.astype("float32", copy=False) for name, tensor in tensors}
