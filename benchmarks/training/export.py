"""Writes a trained encoder as the int8 ONNX file that the package ships."""

import logging

import numpy as np
from onnx import TensorProto, helper, numpy_helper

from inforce.models.convert import FUSED_OPS_DOMAIN, DebertaGraph


def export(encoder, path):
    logging.disable(logging.WARNING)  # The quantiser warns of each tensor whose type it has to assume.
    graph = _JudgeGraph(encoder.merged(), encoder.config)
    graph.write(graph.classify(graph.encode()), path)


class _JudgeGraph(DebertaGraph):
    """Takes its tokens' vectors as an input, since their table is larger than all the rest, and gives log-odds."""

    def _words(self):
        shape = [1, "n", self._config["hidden_size"]]
        self.inputs[0] = helper.make_tensor_value_info("word_vectors", TensorProto.FLOAT, shape)
        return "word_vectors"

    def _add_and_normalize(self, hidden, skipped, name):
        """After the last layer's attention, only the first token is read."""
        if name == f"encoder.layer.{self._config['num_hidden_layers'] - 1}.attention.output":
            hidden, skipped = (self._node("Gather", tokens, np.array([0]), axis=1) for tokens in (hidden, skipped))
        return super()._add_and_normalize(hidden, skipped, name)

    def _constant(self, array):
        """A table of distances is stored in bytes. ONNX Runtime scales it back once, when it loads the file."""
        if array.ndim < 3:
            return super()._constant(array)
        step, name = abs(array).max(-1, keepdims=True) / 127, f"table{len(self.constants)}"
        self.constants.append(numpy_helper.from_array(np.rint(array / step).astype(np.int8), name))
        steps = self._node("Reshape", step.ravel(), np.array(step.shape))
        return self._node("Mul", self._node("Cast", name, to=TensorProto.FLOAT), steps)

    def classify(self, hidden):
        first_token = self._node("Gather", hidden, np.array(0), axis=1)
        pooled = self._node("Gelu", self._dense(first_token, "pooler.dense"), domain=FUSED_OPS_DOMAIN)
        return self._dense(pooled, "classifier")
