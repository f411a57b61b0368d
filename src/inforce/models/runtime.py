"""Runs a stored model with ONNX Runtime.

Texts run one at a time: int8 scales are set per batch, so in a batch a text's result would depend on its neighbours.
"""

import math
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

import numpy as np
import onnxruntime
from tokenizers import Tokenizer

from inforce.models.lookahead import CORES
from inforce.models.tasks import Pair, Task, model_input
from inforce.models.tokenizer import JudgeTokenizer, WholeTokenizer

_MIN_PARALLEL_TEXTS = 16


class _OnnxModel:
    """An ONNX session that runs on its caller's thread alone. `lookahead` says why, and uses the other cores."""

    def __init__(self, model: Path) -> None:
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        options.log_severity_level = 4
        self._session = onnxruntime.InferenceSession(model, options, ["CPUExecutionProvider"])
        self._inputs = [model_input.name for model_input in self._session.get_inputs()]

    def run(self, inputs: dict[str, Any]) -> Any:
        return self._session.run(None, {name: inputs[name] for name in self._inputs})[0][0]


class Embedder:
    """Turns each text into the mean of its tokens' vectors."""

    def __init__(self, folder: Path) -> None:
        self._model = _OnnxModel(folder / "model.onnx")
        self._tokenize = WholeTokenizer(Tokenizer.from_file(str(folder / "tokenizer.json")))

    def __call__(self, texts: Sequence[str]) -> list[Any]:
        if len(texts) < _MIN_PARALLEL_TEXTS:
            return list(map(self._vector, texts))
        with ThreadPoolExecutor(CORES) as pool:
            return list(pool.map(self._vector, texts))

    def _vector(self, text: str) -> Any:
        return self._model.run(self._tokenize(text)).mean(axis=0)


class TrainedJudge:
    """Gives the probability of a match for each pair. `vocabulary` is the folder of its tokenizer and words."""

    def __init__(self, model: Path, vocabulary: Path) -> None:
        with ThreadPoolExecutor(1) as pool:
            opening = pool.submit(_OnnxModel, model)
            self._tokenize = JudgeTokenizer(vocabulary / "tokenizer.json")
        self._model = opening.result()
        self._word_vectors = np.load(vocabulary / "words.npy", mmap_mode="r")

    def __call__(self, pairs: Sequence[Pair]) -> list[float]:
        return list(map(self._probability, pairs))

    def _probability(self, pair: Pair) -> float:
        inputs = self._tokenize(model_input(pair))
        log_odds = self._model.run(inputs | {"word_vectors": self._word_vectors[inputs["input_ids"]].astype("f4")})
        return 1 / (1 + math.exp(-log_odds[list(Task).index(pair.task)]))
