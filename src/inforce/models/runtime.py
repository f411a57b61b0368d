"""Runs a stored model with ONNX Runtime.

Texts run one at a time: int8 scales are set per batch, so in a batch a text's result would depend on its neighbours.
"""

import json
import os
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

import numpy as np
import onnxruntime
from tokenizers import Tokenizer, Truncation

from inforce.models.settings import MAX_MODEL_TOKENS, Pairs

_MAX_ANSWER_TOKENS = 30
_CORES = min(4, os.cpu_count() or 1)
_MIN_PARALLEL_TEXTS = 16


class _OnnxModel:
    """An ONNX session with its tokenizer and configuration."""

    def __init__(self, folder: Path, threads: int) -> None:
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = threads
        options.log_severity_level = 4
        # Threads that spin on after one model's run would take the cores from the next model's.
        options.add_session_config_entry("session.force_spinning_stop", "1")
        self._session = onnxruntime.InferenceSession(folder / "model.onnx", options, ["CPUExecutionProvider"])
        self._inputs = [model_input.name for model_input in self._session.get_inputs()]
        self.tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json")).compile()
        self.config = json.loads((folder / "config.json").read_bytes())

    def run(self, text: str | tuple[str, str]) -> tuple[list[int], list[Any]]:
        tokens = self.tokenizer.encode(
            text, encode_special_tokens=True, padding=None, truncation=Truncation(MAX_MODEL_TOKENS)
        )
        inputs = {
            "input_ids": tokens.ids,
            "attention_mask": tokens.attention_mask,
            "token_type_ids": tokens.type_ids,
            "position_ids": range(len(tokens)),
        }
        outputs = self._session.run(None, {name: np.array([inputs[name]], np.int64) for name in self._inputs})
        return tokens.ids, [output[0] for output in outputs]


class Embedder:
    """Turns each text into the mean of its tokens' vectors."""

    def __init__(self, folder: Path) -> None:
        self._model = _OnnxModel(folder, 1)

    def __call__(self, texts: Sequence[str]) -> list[Any]:
        if len(texts) < _MIN_PARALLEL_TEXTS:
            return list(map(self._vector, texts))
        with ThreadPoolExecutor(_CORES) as pool:
            return list(pool.map(self._vector, texts))

    def _vector(self, text: str) -> Any:
        return self._model.run(text)[1][0].mean(axis=0)


class AnswerExtractor:
    """Extractive QA: finds the best answer span for each (question, text) pair, with its log-odds against no answer."""

    def __init__(self, folder: Path) -> None:
        self._model = _OnnxModel(folder, _CORES)
        self._special_tokens = {
            id for id, token in self._model.tokenizer.added_tokens.items() if "unk" not in token.content.lower()
        }

    def __call__(self, pairs: Pairs) -> list[tuple[str, float]]:
        return list(map(self._answer, pairs))

    def _answer(self, pair: tuple[str, str]) -> tuple[str, float]:
        ids, (starts, ends) = self._model.run(pair)
        text_start = 1 + max(index for index, id in enumerate(ids[:-1]) if id in self._special_tokens)
        if text_start == len(ids) - 1:
            return "", -20.0
        spans = starts[text_start:-1, None] + ends[None, text_start:-1]
        possible = np.tril(np.triu(np.ones_like(spans, bool)), _MAX_ANSWER_TOKENS)
        start, end = np.unravel_index(np.where(possible, spans, -np.inf).argmax(), spans.shape)
        answer = self._model.tokenizer.decode(ids[text_start + start : text_start + end + 1])
        return answer.strip(), float(spans[start, end] - starts[0] - ends[0])


class EntailmentClassifier:
    """Gives the probabilities of entailment and of contradiction for each (premise, hypothesis) pair."""

    def __init__(self, folder: Path) -> None:
        self._model = _OnnxModel(folder, _CORES)
        label_indexes = {label.lower(): int(index) for index, label in self._model.config["id2label"].items()}
        self._entailment, self._contradiction = label_indexes["entailment"], label_indexes["contradiction"]

    def __call__(self, pairs: Pairs) -> list[tuple[float, float]]:
        return list(map(self._probabilities, pairs))

    def _probabilities(self, pair: tuple[str, str]) -> tuple[float, float]:
        _, (scores,) = self._model.run(pair)
        probabilities = np.exp(scores - scores.max())
        probabilities /= probabilities.sum()
        return float(probabilities[self._entailment]), float(probabilities[self._contradiction])


RUNNERS: dict[str, Callable[[Path], Callable[[Any], Any]]] = {
    "embed": Embedder,
    "read": AnswerExtractor,
    "entail": EntailmentClassifier,
}
