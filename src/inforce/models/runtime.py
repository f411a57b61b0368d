"""Runs a stored model.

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

from inforce.models.settings import TOKENS, Pairs

_ANSWER_TOKENS = 30
_CORES = min(4, os.cpu_count() or 1)
_BULK = 16


class _Network:
    def __init__(self, folder: Path, threads: int) -> None:
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = threads
        options.log_severity_level = 4
        # Threads that spin on after one model's run would take the cores from the next model's.
        options.add_session_config_entry("session.force_spinning_stop", "1")
        self._session = onnxruntime.InferenceSession(folder / "model.onnx", options, ["CPUExecutionProvider"])
        self._inputs = [one.name for one in self._session.get_inputs()]
        self.tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json")).compile()
        self.config = json.loads((folder / "config.json").read_bytes())

    def run(self, text: str | tuple[str, str]) -> tuple[list[int], list[Any]]:
        tokens = self.tokenizer.encode(text, encode_special_tokens=True, padding=None, truncation=Truncation(TOKENS))
        given = {
            "input_ids": tokens.ids,
            "attention_mask": tokens.attention_mask,
            "token_type_ids": tokens.type_ids,
            "position_ids": range(len(tokens)),
        }
        outputs = self._session.run(None, {name: np.array([given[name]], np.int64) for name in self._inputs})
        return tokens.ids, [output[0] for output in outputs]


class Embedder:
    def __init__(self, folder: Path) -> None:
        self._network = _Network(folder, 1)

    def __call__(self, texts: Sequence[str]) -> list[Any]:
        if len(texts) < _BULK:
            return list(map(self._vector, texts))
        with ThreadPoolExecutor(_CORES) as pool:
            return list(pool.map(self._vector, texts))

    def _vector(self, text: str) -> Any:
        return self._network.run(text)[1][0].mean(axis=0)


class Reader:
    def __init__(self, folder: Path) -> None:
        self._network = _Network(folder, _CORES)
        self._marks = {
            id for id, token in self._network.tokenizer.added_tokens.items() if "unk" not in token.content.lower()
        }

    def __call__(self, pairs: Pairs) -> list[tuple[str, float]]:
        return list(map(self._answer, pairs))

    def _answer(self, pair: tuple[str, str]) -> tuple[str, float]:
        ids, (starts, ends) = self._network.run(pair)
        opening = 1 + max(at for at, id in enumerate(ids[:-1]) if id in self._marks)
        if opening == len(ids) - 1:
            return "", -20.0
        spans = starts[opening:-1, None] + ends[None, opening:-1]
        possible = np.tril(np.triu(np.ones_like(spans, bool)), _ANSWER_TOKENS)
        start, end = np.unravel_index(np.where(possible, spans, -np.inf).argmax(), spans.shape)
        answer = self._network.tokenizer.decode(ids[opening + start : opening + end + 1])
        return answer.strip(), float(spans[start, end] - starts[0] - ends[0])


class Entailer:
    def __init__(self, folder: Path) -> None:
        self._network = _Network(folder, _CORES)
        places = {label.lower(): int(place) for place, label in self._network.config["id2label"].items()}
        self._entailment, self._contradiction = places["entailment"], places["contradiction"]

    def __call__(self, pairs: Pairs) -> list[tuple[float, float]]:
        return list(map(self._chances, pairs))

    def _chances(self, pair: tuple[str, str]) -> tuple[float, float]:
        _, (scores,) = self._network.run(pair)
        chances = np.exp(scores - scores.max())
        chances /= chances.sum()
        return float(chances[self._entailment]), float(chances[self._contradiction])


RUNNERS: dict[str, Callable[[Path], Callable[[Any], Any]]] = {"embed": Embedder, "read": Reader, "entail": Entailer}
