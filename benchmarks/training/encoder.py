"""A BERT or DeBERTa cross-encoder with low-rank adapters, written to train quickly on a processor.

The `transformers` DeBERTa scores 512 distances for each token, however short the text, and trains half as fast.
"""

import json
from pathlib import Path

import torch
from huggingface_hub import hf_hub_download
from tokenizers import Tokenizer
from torch.nn.functional import gelu, layer_norm, linear

from inforce.models.checkpoints import WORD_VECTORS, encoder_weights
from inforce.models.tasks import Task, model_input
from inforce.models.tokenizer import for_plain_text

RANK, ADAPTER_SCALE = 16, 2.0
MAX_TOKENS = 128  # Up to here, DeBERTa gives each distance a row of its own.


class Encoder:
    """`base` holds the pretrained weights, which stay as they are. `trained` holds all that training changes."""

    def __init__(self, names):
        """Several bases, tuned from one model, are averaged. The first gives the tokenizer and the words' vectors."""
        configs = [json.loads(_download(name, "config.json").read_bytes()) for name in names]
        bases = [encoder_weights(_download(name, "model.safetensors")) for name in names]
        self.names, self.config, self.is_deberta = names, configs[0], configs[0]["model_type"] == "deberta-v2"
        self.tokenizer = for_plain_text(Tokenizer.from_file(str(_download(names[0], "tokenizer.json"))))
        self.tokenizer.enable_truncation(MAX_TOKENS)
        shared = (key for key in bases[0] if not key.startswith(("classifier.", WORD_VECTORS)))
        self.base = {key: _mean([base[key] for base in bases if key in base]) for key in shared}
        self.base[WORD_VECTORS] = torch.from_numpy(bases[0][WORD_VECTORS])
        outputs = [
            (base["classifier.weight"], config)
            for base, config in zip(bases, configs, strict=True)
            if "classifier.weight" in base
        ]
        rows = [_mean([_nearest_output(task, *output) for output in outputs]) for task in Task]
        self.trained = self._untrained(torch.stack(rows))

    def _untrained(self, rows):
        torch.manual_seed(0)
        trained = {"classifier.weight": rows / 2, "classifier.bias": torch.zeros(len(Task))}
        for key, weight in self.base.items():
            if key.startswith(("encoder.layer.", "pooler.")) and weight.ndim == 1:
                trained[key] = weight.clone()
            elif key.startswith(("encoder.layer.", "pooler.")):
                trained[f"{key}.down"] = (2 * torch.rand(RANK, weight.shape[1]) - 1) / weight.shape[1] ** 0.5
                trained[f"{key}.up"] = torch.zeros(weight.shape[0], RANK)
        return {key: weight.requires_grad_() for key, weight in trained.items()}

    def merged(self):
        """All the weights, with the adapters added in."""
        weights = self.base | self.trained
        for name in [key.removesuffix(".up") for key in weights if key.endswith(".up")]:
            weights[name] = weights[name] + ADAPTER_SCALE * weights.pop(f"{name}.up") @ weights.pop(f"{name}.down")
        return {name: weight.detach().numpy() for name, weight in weights.items()}

    def tokens(self, pair):
        return self.tokenizer.encode(*model_input(pair))

    def log_odds(self, pairs):
        encoded = list(map(self.tokens, pairs))
        length = max(len(tokens.ids) for tokens in encoded)
        ids, segments, is_token = (
            torch.tensor(
                [row + [0] * (length - len(row)) for row in (list(getattr(tokens, field)) for tokens in encoded)]
            )
            for field in ("ids", "type_ids", "attention_mask")
        )
        padding = (is_token[:, None, None, :] - 1) * 1e4
        hidden, distances = self._embed(ids, segments)
        layers = self.config["num_hidden_layers"]
        for number in range(layers):
            # Of the last layer, only the first token is read.
            wanted = hidden[:, :1] if number == layers - 1 else hidden
            hidden = self._layer(f"encoder.layer.{number}", wanted, hidden, padding, distances)
        pooled = (gelu if self.is_deberta else torch.tanh)(self._dense(hidden[:, 0], "pooler.dense"))
        outputs = linear(pooled, self.trained["classifier.weight"], self.trained["classifier.bias"])
        return outputs[range(len(pairs)), [list(Task).index(pair.task) for pair in pairs]]

    def _embed(self, ids, segments):
        """The tokens' vectors and, for DeBERTa, those of the distances from 1 - n to n - 1."""
        length, words = ids.shape[1], self.base[WORD_VECTORS][ids]
        if not self.is_deberta:
            places = self.base["embeddings.position_embeddings.weight"][:length]
            words = words + places + self.base["embeddings.token_type_embeddings.weight"][segments]
            return self._normalize(words, "embeddings"), None
        middle = self.config["position_buckets"]
        distances = self.base["encoder.rel_embeddings.weight"][middle + 1 - length : middle + length]
        return self._normalize(words, "embeddings"), self._normalize(distances, "encoder")

    def _layer(self, name, wanted, hidden, padding, distances):
        def project(vectors, part):
            projected = self._dense(vectors, f"{name}.attention.self.{part}{'_proj' * self.is_deberta}")
            return projected.unflatten(-1, (self.config["num_attention_heads"], -1)).transpose(-2, -3)

        queries, keys, values = project(wanted, "query"), project(hidden, "key"), project(hidden, "value")
        scores = queries @ keys.mT
        if self.is_deberta:
            by_query = _by_offset(torch.einsum("bhtw,hdw->bhtd", queries, project(distances.flip(0), "key")))
            by_key = _by_offset(torch.einsum("bhtw,hdw->bhtd", keys, project(distances, "query")))
            scores = scores + by_query + by_key.mT[:, :, : wanted.shape[1]]
        shrink = ((3 if self.is_deberta else 1) * keys.shape[-1]) ** -0.5
        attended = (torch.add(padding, scores, alpha=shrink).softmax(-1) @ values).transpose(1, 2).flatten(2)
        name_of_output = f"{name}.attention.output"
        hidden = self._normalize(wanted + self._dense(attended, f"{name_of_output}.dense"), name_of_output)
        inner = gelu(self._dense(hidden, f"{name}.intermediate.dense"))
        return self._normalize(hidden + self._dense(inner, f"{name}.output.dense"), f"{name}.output")

    def _dense(self, vectors, name):
        rows, down, up = vectors.flatten(0, -2), self.trained[f"{name}.weight.down"], self.trained[f"{name}.weight.up"]
        result = linear(rows, self.base[f"{name}.weight"], self.trained[f"{name}.bias"])
        return result.addmm_(rows @ down.T, up.T, alpha=ADAPTER_SCALE).unflatten(0, vectors.shape[:-1])

    def _normalize(self, vectors, name):
        keys = (f"{name}.LayerNorm.weight", f"{name}.LayerNorm.bias")
        scale, shift = (self.trained.get(key, self.base[key]) for key in keys)
        return layer_norm(vectors, scale.shape, scale, shift, self.config["layer_norm_eps"])


def _download(name, file):
    repository, _, revision = name.partition("@")
    return Path(hf_hub_download(repository, file, revision=revision or None))


def _mean(arrays):
    return torch.from_numpy(sum(arrays) / len(arrays))


def _nearest_output(task, rows, config):
    """A task starts from the base's own output: relevance, entailment or, for a clash, contradiction."""
    labels = {label.lower(): rows[int(at)] for at, label in config["id2label"].items()}
    if task in (Task.COVERS, Task.REPLACES, Task.CONFLICTS) and "contradiction" in labels:
        return labels["contradiction"] - labels["neutral"]
    return labels["entailment"] - rows.mean(0) if "entailment" in labels else rows[0]


def _by_offset(scores):
    """Turns each token's scores of the 2n - 1 offsets into its scores of the n tokens, by shifting each row."""
    rows, offsets = scores.shape[-2:]
    length = (offsets + 1) // 2
    shifted = scores.flatten(-2)[..., length - 1 :]
    if rows == 1:
        return shifted[..., None, :]
    return shifted[..., : rows * (offsets - 1)].unflatten(-1, (rows, -1))[..., :length]
