"""Turns a BERT or RoBERTa checkpoint into an int8 ONNX graph, for models that publish none. It reads one text."""

from pathlib import Path
from typing import Any

import numpy as np
from onnx import TensorProto, helper, numpy_helper
from onnxruntime.quantization import quantize_dynamic
from safetensors.numpy import load_file

from inforce.core.errors import ModelError

_FAMILIES = ("bert", "roberta", "xlm-roberta")
_FUSED = "com.microsoft"


def convert(checkpoint: Path, config: dict[str, Any], job: str, target: Path) -> None:
    if config.get("model_type") not in _FAMILIES or config.get("hidden_act") != "gelu":
        raise ModelError(f"it publishes no ONNX file, and is not of a kind that converts ({', '.join(_FAMILIES)})")
    graph = _Graph(load_file(checkpoint), config)
    try:
        hidden = graph.embeddings()
        for layer in range(config["num_hidden_layers"]):
            hidden = graph.layer(hidden, f"encoder.layer.{layer}")
        outputs = graph.head(hidden, job)
    except KeyError as missing:
        raise ModelError(f"it has no weights {missing}, so it is not a model for `{job}`") from None
    inputs = [helper.make_tensor_value_info(name, TensorProto.INT64, [1, "n"]) for name in graph.inputs]
    results = [helper.make_tensor_value_info(name, TensorProto.FLOAT, None) for name in outputs]
    model = helper.make_model(
        helper.make_graph(graph.nodes, job, inputs, results, graph.constants),
        opset_imports=[helper.make_opsetid("", 17), helper.make_opsetid(_FUSED, 1)],
        ir_version=9,
    )
    del graph
    # Without reduce_range, sums overflow on processors that lack VNNI.
    options = {"DefaultTensorType": TensorProto.FLOAT}
    quantize_dynamic(model, target, per_channel=True, reduce_range=True, extra_options=options)


class _Graph:
    def __init__(self, weights: dict[str, Any], config: dict[str, Any]) -> None:
        self._weights = {name.removeprefix("roberta.").removeprefix("bert."): one for name, one in weights.items()}
        self._config = config
        self._is_bert = config["model_type"] == "bert"
        self.inputs = ["input_ids", "position_ids", *(["token_type_ids"] if self._is_bert else [])]
        self.nodes: list[Any] = []
        self.constants: list[Any] = []

    def embeddings(self) -> str:
        words, places, kinds = (
            self._weights[f"embeddings.{name}_embeddings.weight"] for name in ("word", "position", "token_type")
        )
        if self._is_bert:
            kind = self._node("Gather", kinds, "token_type_ids")
            place = self._node("Add", self._node("Gather", places, "position_ids"), kind)
        else:  # RoBERTa has one kind of token, and counts places from after its padding token.
            place = self._node("Gather", places[self._config["pad_token_id"] + 1 :] + kinds[0], "position_ids")
        return self._normalised(self._node("Gather", words, "input_ids"), place, "embeddings")

    def layer(self, hidden: str, name: str) -> str:
        parts = [self._pair(f"{name}.attention.self.{part}") for part in ("query", "key", "value")]
        weight, bias = np.concatenate([one.T for one, _ in parts], axis=1), np.concatenate([one for _, one in parts])
        heads = self._config["num_attention_heads"]
        attended = self._node("Attention", hidden, weight, bias, domain=_FUSED, num_heads=heads)
        attended = self._dense(attended, f"{name}.attention.output.dense")
        hidden = self._normalised(attended, hidden, f"{name}.attention.output")
        inner = self._node("Gelu", self._dense(hidden, f"{name}.intermediate.dense"), domain=_FUSED)
        return self._normalised(self._dense(inner, f"{name}.output.dense"), hidden, f"{name}.output")

    def head(self, hidden: str, job: str) -> list[str]:
        if job == "embed":
            return [hidden]
        if job == "read":
            ends = self._dense(hidden, "qa_outputs")
            return [self._node("Gather", ends, np.array(end), axis=2) for end in (0, 1)]
        inner, outer = ("pooler.dense", "classifier") if self._is_bert else ("classifier.dense", "classifier.out_proj")
        opening = self._node("Gather", hidden, np.array(0), axis=1)
        return [self._dense(self._node("Tanh", self._dense(opening, inner)), outer)]

    def _dense(self, hidden: str, name: str) -> str:
        weight, bias = self._pair(name)
        return self._node("Add", self._node("MatMul", hidden, weight.T), bias)

    def _normalised(self, hidden: str, skipped: str, name: str) -> str:
        scale, shift = self._pair(f"{name}.LayerNorm")
        epsilon = self._config["layer_norm_eps"]
        return self._node("SkipLayerNormalization", hidden, skipped, scale, shift, domain=_FUSED, epsilon=epsilon)

    def _pair(self, name: str) -> tuple[Any, Any]:
        return self._weights[f"{name}.weight"], self._weights[f"{name}.bias"]

    def _node(self, operator: str, *inputs: Any, **attributes: Any) -> str:
        name = f"node{len(self.nodes)}"
        names = [one if isinstance(one, str) else self._constant(one) for one in inputs]
        self.nodes.append(helper.make_node(operator, names, [name], name, **attributes))
        return name

    def _constant(self, array: Any) -> str:
        typed = array.astype(np.float32 if array.dtype.kind == "f" else np.int64)
        self.constants.append(numpy_helper.from_array(typed, f"constant{len(self.constants)}"))
        return str(self.constants[-1].name)
