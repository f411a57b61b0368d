"""Turns a BERT, RoBERTa or DeBERTa checkpoint into an int8 ONNX graph that reads one text."""

from pathlib import Path
from typing import Any

import numpy as np
from onnx import TensorProto, helper, numpy_helper
from onnxruntime.quantization import quantize_dynamic

from inforce.core.errors import ModelError
from inforce.models.checkpoints import WORD_VECTORS, encoder_weights
from inforce.models.settings import MAX_MODEL_TOKENS

_FAMILIES = ("bert", "roberta", "xlm-roberta", "deberta-v2")
FUSED_OPS_DOMAIN = "com.microsoft"


def convert(checkpoint: Path, config: dict[str, Any], target: Path) -> None:
    """Writes an embedder, whose output is the vector of each token."""
    if config.get("model_type") not in _FAMILIES or config.get("hidden_act") != "gelu":
        raise ModelError(f"it publishes no ONNX file, and is not of a kind that converts ({', '.join(_FAMILIES)})")
    graph = (DebertaGraph if config["model_type"] == "deberta-v2" else _BertGraph)(encoder_weights(checkpoint), config)
    try:
        graph.write(graph.encode(), target)
    except KeyError as missing:
        raise ModelError(f"it has no weights {missing}, so it is not a model for `embed`") from None


class _BertGraph:
    """Builds the ONNX nodes of a BERT or RoBERTa encoder. Methods take and return the names of tensors."""

    def __init__(self, weights: dict[str, Any], config: dict[str, Any]) -> None:
        self._weights = weights
        self._config = config
        self._is_bert = config["model_type"] == "bert"
        names = ["input_ids", "position_ids", *(["token_type_ids"] if self._is_bert else [])]
        self.inputs = [helper.make_tensor_value_info(name, TensorProto.INT64, [1, "n"]) for name in names]
        self.nodes: list[Any] = []
        self.constants: list[Any] = []

    def embeddings(self) -> str:
        words, positions, token_types = (
            self._weights[f"embeddings.{name}_embeddings.weight"] for name in ("word", "position", "token_type")
        )
        if self._is_bert:
            token_type = self._node("Gather", token_types, "token_type_ids")
            position = self._node("Add", self._node("Gather", positions, "position_ids"), token_type)
        else:  # RoBERTa has one kind of token, and counts places from after its padding token.
            position = self._node(
                "Gather", positions[self._config["pad_token_id"] + 1 :] + token_types[0], "position_ids"
            )
        return self._add_and_normalize(self._node("Gather", words, "input_ids"), position, "embeddings")

    def _attention(self, hidden: str, name: str) -> str:
        parts = [self._weight_and_bias(f"{name}.{part}") for part in ("query", "key", "value")]
        weight, bias = (
            np.concatenate([tensor.T for tensor, _ in parts], axis=1),
            np.concatenate([tensor for _, tensor in parts]),
        )
        return self._node(
            "Attention", hidden, weight, bias, domain=FUSED_OPS_DOMAIN, num_heads=self._config["num_attention_heads"]
        )

    def layer(self, hidden: str, name: str) -> str:
        attended = self._dense(self._attention(hidden, f"{name}.attention.self"), f"{name}.attention.output.dense")
        hidden = self._add_and_normalize(attended, hidden, f"{name}.attention.output")
        inner = self._node("Gelu", self._dense(hidden, f"{name}.intermediate.dense"), domain=FUSED_OPS_DOMAIN)
        return self._add_and_normalize(self._dense(inner, f"{name}.output.dense"), hidden, f"{name}.output")

    def encode(self) -> str:
        hidden = self.embeddings()
        for layer in range(self._config["num_hidden_layers"]):
            hidden = self.layer(hidden, f"encoder.layer.{layer}")
        return hidden

    def write(self, output: str, target: Path) -> None:
        result = helper.make_tensor_value_info(output, TensorProto.FLOAT, None)
        model = helper.make_model(
            helper.make_graph(self.nodes, "encoder", self.inputs, [result], self.constants),
            opset_imports=[helper.make_opsetid("", 17), helper.make_opsetid(FUSED_OPS_DOMAIN, 1)],
            ir_version=9,
        )
        self._weights, self.constants = {}, []  # The quantiser needs the memory.
        # Without reduce_range, sums overflow on processors that lack VNNI.
        options = {"DefaultTensorType": TensorProto.FLOAT}
        quantize_dynamic(model, target, per_channel=True, reduce_range=True, extra_options=options)

    def _dense(self, hidden: str, name: str) -> str:
        weight, bias = self._weight_and_bias(name)
        return self._node("Add", self._node("MatMul", hidden, weight.T), bias)

    def _add_and_normalize(self, hidden: str, skipped: str, name: str) -> str:
        scale, shift = self._weight_and_bias(f"{name}.LayerNorm")
        epsilon = self._config["layer_norm_eps"]
        return self._node(
            "SkipLayerNormalization", hidden, skipped, scale, shift, domain=FUSED_OPS_DOMAIN, epsilon=epsilon
        )

    def _weight_and_bias(self, name: str) -> tuple[Any, Any]:
        return self._weights[f"{name}.weight"], self._weights[f"{name}.bias"]

    def _node(self, operator: str, *inputs: Any, **attributes: Any) -> str:
        names = [operand if isinstance(operand, str) else self._constant(operand) for operand in inputs]
        name = f"node{len(self.nodes)}"
        self.nodes.append(helper.make_node(operator, names, [name], name, **attributes))
        return name

    def _constant(self, array: Any) -> str:
        typed = array.astype(np.float32 if array.dtype.kind == "f" else np.int64)
        self.constants.append(numpy_helper.from_array(typed, f"constant{len(self.constants)}"))
        return str(self.constants[-1].name)


class DebertaGraph(_BertGraph):
    """Builds the nodes of DeBERTa version 3, whose attention also scores each pair of tokens by their distance."""

    def embeddings(self) -> str:
        config = self._config
        if (
            config.get("position_biased_input", True)
            or not config.get("share_att_key")
            or config.get("conv_kernel_size")
        ):
            raise ModelError("of DeBERTa, only version 3 converts")
        count = self._node("Shape", "position_ids", start=1)
        # Of the table of distances, a text of n tokens needs the rows from 1 - n to n - 1.
        self._window = (
            self._node("Sub", np.array([MAX_MODEL_TOKENS]), count),
            self._node("Add", np.array([MAX_MODEL_TOKENS - 1]), count),
        )
        offsets = self._node("Sub", self._node("Transpose", "position_ids"), "position_ids")
        rows = self._node("Add", offsets, self._node("Sub", count, np.array([1])))
        each_head = np.array([config["num_attention_heads"], 1, 1])
        self._rows = [self._node("Expand", indices, each_head) for indices in (rows, self._node("Transpose", rows))]
        return self._node(
            "LayerNormalization",
            self._words(),
            *self._weight_and_bias("embeddings.LayerNorm"),
            epsilon=config["layer_norm_eps"],
        )

    def _words(self) -> str:
        return self._node("Gather", self._weights[WORD_VECTORS], "input_ids")

    def _attention(self, hidden: str, name: str) -> str:
        heads, width = self._config["num_attention_heads"], self._config["hidden_size"]
        shrink = (3 * width / heads) ** -0.25
        (query, query_bias), (key, key_bias), (value, value_bias) = (
            self._weight_and_bias(f"{name}.{part}_proj") for part in ("query", "key", "value")
        )
        weight = np.concatenate([query * shrink, key * shrink, value]).T
        bias = np.concatenate([query_bias * shrink, key_bias * shrink, value_bias])
        joined = self._node("Add", self._node("MatMul", hidden, weight), bias)
        split = self._node(
            "Transpose", self._node("Reshape", joined, np.array([-1, 3, heads, width // heads])), perm=[1, 2, 0, 3]
        )
        queries, keys, values = (self._node("Gather", split, np.array(part)) for part in range(3))
        distances = (self._distances() @ weight + bias).reshape(-1, 3, heads, width // heads).transpose(1, 2, 3, 0)
        by_query, by_key = (
            self._node(
                "GatherElements",
                self._node("MatMul", tokens, self._node("Slice", table, *self._window, np.array([2]))),
                rows,
                axis=2,
            )
            for tokens, table, rows in zip((queries, keys), distances[1::-1], self._rows, strict=True)
        )
        by_content = self._node("MatMul", queries, self._node("Transpose", keys, perm=[0, 2, 1]))
        scores = self._node("Sum", by_content, by_query, self._node("Transpose", by_key, perm=[0, 2, 1]))
        attended = self._node("MatMul", self._node("Softmax", scores), values)
        return self._node("Reshape", self._node("Transpose", attended, perm=[1, 0, 2]), np.array([1, -1, width]))

    def _distances(self) -> Any:
        """The embedding of each distance between two tokens. Far distances share buckets that grow in size."""
        buckets, longest = self._config["position_buckets"], self._config["max_position_embeddings"]
        offsets, near = np.arange(1 - MAX_MODEL_TOKENS, MAX_MODEL_TOKENS), buckets // 2
        far = np.ceil(np.log(np.maximum(abs(offsets), near) / near) / np.log((longest - 1) / near) * (near - 1)) + near
        bucket = np.where(abs(offsets) <= near, offsets, far * np.sign(offsets)).astype(int)
        table = self._weights["encoder.rel_embeddings.weight"][bucket + buckets]
        scale, shift = self._weight_and_bias("encoder.LayerNorm")
        spread = np.sqrt(table.var(axis=1, keepdims=True) + self._config["layer_norm_eps"])
        return (table - table.mean(axis=1, keepdims=True)) / spread * scale + shift
