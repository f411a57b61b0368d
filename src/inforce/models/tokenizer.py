"""Turns texts into a model's inputs, and spares a short-lived process the loading of the judge's large vocabulary."""

import threading
from collections.abc import Iterable
from pathlib import Path
from typing import Any, TypeAlias

import msgspec
import numpy as np
from tokenizers import Tokenizer

from inforce.models.settings import MAX_MODEL_TOKENS

ModelText: TypeAlias = str | tuple[str, str]

_MAX_NARROWED_TEXTS, _MAX_NARROWED_CHARACTERS = 20, 4000  # From there on, the whole vocabulary is quicker.


def for_plain_text(tokenizer: Tokenizer) -> Tokenizer:
    """Drops the padding and truncation of the tokenizer's file, and has it read "[SEP]" in a text as mere letters."""
    tokenizer.no_padding()
    tokenizer.no_truncation()
    tokenizer.encode_special_tokens = True
    return tokenizer


class WholeTokenizer:
    """A tokenizer with all of its vocabulary."""

    def __init__(self, tokenizer: Tokenizer) -> None:
        self._tokenizer = for_plain_text(tokenizer)
        self._tokenizer.enable_truncation(MAX_MODEL_TOKENS)

    def __call__(self, text: ModelText) -> dict[str, Any]:
        tokens = self._tokenizer.encode(text) if isinstance(text, str) else self._tokenizer.encode(*text)
        inputs = {
            "input_ids": tokens.ids,
            "attention_mask": tokens.attention_mask,
            "token_type_ids": tokens.type_ids,
            "position_ids": range(len(tokens)),
        }
        return {name: np.array([numbers], np.int64) for name, numbers in inputs.items()}


class JudgeTokenizer:
    """Gives what `WholeTokenizer` gives, but reads its first few pairs with only the pieces that occur in them."""

    def __init__(self, file: Path) -> None:
        self._file, self._lock, self._texts = file, threading.Lock(), 0
        self._tokenizer: _NarrowingTokenizer | WholeTokenizer | None = _NarrowingTokenizer(file)

    def __call__(self, pair: ModelText) -> dict[str, Any]:
        with self._lock:
            self._texts += 1
            is_due = self._texts > _MAX_NARROWED_TEXTS or sum(map(len, pair)) > _MAX_NARROWED_CHARACTERS
            if is_due and isinstance(self._tokenizer, _NarrowingTokenizer):
                self._tokenizer = None  # Its memory is free for the other.
            tokenizer = self._tokenizer = self._tokenizer or WholeTokenizer(Tokenizer.from_file(str(self._file)))
        return tokenizer(pair)


class _Unigram(msgspec.Struct):
    """The model of a `tokenizer.json`. Its vocabulary has each piece with its score, in the order of their ids."""

    type: str
    unk_id: int
    vocab: list[tuple[str, float]]


class _NarrowingTokenizer:
    """A unigram tokenizer picks the likeliest run of pieces, so those that are not in a text make no difference."""

    def __init__(self, file: Path) -> None:
        self._settings = msgspec.json.decode(file.read_bytes(), type=dict[str, msgspec.Raw])
        self._model = msgspec.json.decode(self._settings["model"], type=_Unigram)
        pieces, scores = [piece for piece, _ in self._model.vocab], [score for _, score in self._model.vocab]
        self._pieces, self._ids = pieces, dict(zip(pieces, range(len(pieces)), strict=True))
        self._longest = max(map(len, pieces))
        # The special tokens come first, and keep their ids. The lowest score sets that of an unknown character.
        self._always = {*range(self._model.unk_id + 1), scores.index(min(scores))}
        self._character_ids, characters = self._with_only(id for id, piece in enumerate(pieces) if len(piece) == 1)
        self._speller = for_plain_text(characters)

    def __call__(self, pair: ModelText) -> dict[str, Any]:
        spelt = self._speller.encode(*pair)
        normalized = "".join(self._pieces[self._character_ids[index]] for index in spelt.ids)
        runs = {
            normalized[start : start + length]
            for start in range(len(normalized))
            for length in range(1, self._longest + 1)
        }
        ids, tokenizer = self._with_only(self._ids[run] for run in runs if run in self._ids)
        inputs = WholeTokenizer(tokenizer)(pair)
        return inputs | {"input_ids": np.array(ids, np.int64)[inputs["input_ids"]]}

    def _with_only(self, wanted: Iterable[int]) -> tuple[list[int], Tokenizer]:
        """A tokenizer of the wanted pieces, and for each of its ids the one in the whole vocabulary."""
        ids = sorted(self._always.union(wanted))
        model = msgspec.structs.replace(self._model, vocab=[self._model.vocab[id] for id in ids])
        return ids, Tokenizer.from_str(msgspec.json.encode({**self._settings, "model": model}).decode())
