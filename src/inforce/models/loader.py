"""Loads a memory's models when they are needed, and caches their results for embedding, answering and entailment."""

import logging
import math
import threading
from collections.abc import Callable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from functools import cache, cached_property, lru_cache
from itertools import combinations
from pathlib import Path
from typing import Any, NamedTuple

from inforce.core.errors import ModelError
from inforce.models import download
from inforce.models.settings import JOBS, Models, models_folder

_CACHE_SIZE = 4096
_MAX_LOG_ODDS = 8.0  # Entailment log-odds are clamped to this.
# Unrelated texts. Their vectors identify an embedder, and show the cosine that it gives to unrelated texts.
_PROBES = ("The tide turns at dusk.", "Invoices go out monthly.", "Who tuned the piano?", "Copper conducts heat well.")

_loading = threading.Lock()
_unfetchable: dict[Path, str] = {}  # So that a machine without a network tries once in a process, not on each question.


class ExtractedAnswer(NamedTuple):
    """The words that the QA model found. `margin` is their log-odds against there being no answer."""

    words: str
    margin: float


class EntailmentScores(NamedTuple):
    """The log-odds that a premise entails a hypothesis, and that it contradicts it."""

    entails: float
    contradicts: float


class LoadedModels:
    """The models of one memory, loaded on demand. `load_error` says why a model that is set could not be loaded."""

    def __init__(self, models: Models) -> None:
        self.settings = models
        self.load_error: str | None = None
        self._functions: dict[str, Callable[[Any], Any]] = {}
        self._prefetched: tuple[str, Future[Any]] | None = None
        self.vector = lru_cache(_CACHE_SIZE)(self._vector)
        self.answer = lru_cache(_CACHE_SIZE)(self._answer)
        self.entailment = lru_cache(_CACHE_SIZE)(self._inference)

    @property
    def can_embed(self) -> bool:
        """Whether the embedder is loaded."""
        return "embed" in self._functions

    @property
    def all_loaded(self) -> bool:
        """Whether all three models are loaded. Their scores are combined, so two models alone are of no use."""
        return len(self._functions) == len(JOBS)

    @property
    def needs_a_download(self) -> bool:
        names = (name for job in self.missing() if isinstance(name := getattr(self.settings, job), str))
        stored = (download.is_stored(download.model_path(name, models_folder(self.settings))) for name in names)
        return self.settings.download and not all(stored)

    def missing(self, jobs: Sequence[str] = JOBS) -> list[str]:
        """The jobs, among those given, whose model is set and not loaded."""
        return [job for job in jobs if getattr(self.settings, job) is not None and job not in self._functions]

    def load(self, jobs: Sequence[str] = JOBS) -> None:
        """Loads the models for these jobs. A model that fails to load sets `load_error`, and raises nothing."""
        if not self.missing(jobs):
            return
        with _loading:
            first_error = None
            for job in self.missing(jobs):
                model = getattr(self.settings, job)
                try:
                    self._functions[job] = model if callable(model) else self._runner(model, job, not first_error)
                except ModelError as error:
                    first_error = first_error or str(error)
            self.load_error = first_error

    def _runner(self, name: str, job: str, may_fetch: bool) -> Callable[[Any], Any]:
        model_folder = download.model_path(name, models_folder(self.settings))
        if not download.is_stored(model_folder):
            if not (self.settings.download and may_fetch):
                raise ModelError(f"The model {name} is not in {model_folder.parent}; `inforce models pull` fetches it.")
            if model_folder in _unfetchable:
                raise ModelError(_unfetchable[model_folder])
            try:
                download.fetch(name, job, model_folder)
            except ModelError as error:
                _unfetchable[model_folder] = str(error)
                logging.getLogger("inforce").warning("%s Questions are matched by words alone.", error)
                raise
        return open_model(model_folder, job)

    def prefetch_vector(self, text: str) -> None:
        """Starts to embed the text on another thread, while the keyword search runs.

        An embedding function that the caller supplied is not prefetched, so that it runs only on the caller's thread.
        """
        is_started = self._prefetched and self._prefetched[0] == text
        if self.can_embed and isinstance(self.settings.embed, str) and not is_started:
            worker = ThreadPoolExecutor(1)  # A long-lived executor would not survive a fork.
            with suppress(RuntimeError):  # No thread starts while Python exits.
                self._prefetched = text, worker.submit(self.vectors, [text])
            worker.shutdown(wait=False)

    def _vector(self, text: str) -> Any:
        begun = self._prefetched
        return (begun[1].result() if begun and begun[0] == text else self.vectors([text]))[0]

    def vectors(self, texts: Sequence[str]) -> Any:
        """Embeds the texts, as one row of unit length for each."""
        import numpy as np

        output = self._functions["embed"](list(texts))
        try:
            rows = np.asarray(output, np.float32)
        except (TypeError, ValueError):
            rows = np.zeros(0, np.float32)
        if rows.ndim != 2 or len(rows) != len(texts) or not rows.size or not np.isfinite(rows).all():
            raise ModelError("`embed` must return one vector of numbers for each text, all of one length.")
        return rows / np.maximum(np.linalg.norm(rows, axis=1, keepdims=True), 1e-12)

    @cached_property
    def signature(self) -> Any:
        """The vectors of a few fixed texts, which identify the embedding model."""
        return self.vectors(_PROBES)

    @cached_property
    def _floor(self) -> float:
        """The mean cosine that the embedder gives to unrelated texts."""
        cosines = [float(first @ second) for first, second in combinations(self.signature, 2)]
        return min(0.95, max(0.0, sum(cosines) / len(cosines)))

    def scaled(self, cosine: float) -> float:
        """Rescales a cosine to 0 for unrelated texts and 1 for equal ones, whichever the embedder."""
        return (cosine - self._floor) / (1 - self._floor)

    def similarity(self, first: str, second: str) -> float:
        return self.scaled(float(self.vector(first) @ self.vector(second))) if first and second else 0.0

    def _answer(self, question: str, text: str) -> ExtractedAnswer:
        output = self._functions["read"]([(question, text)])
        try:
            ((words, margin),) = output
            return ExtractedAnswer(str(words), _clamp(float(margin), 12))
        except (TypeError, ValueError):
            raise ModelError("`read` must return one (answer, log-odds) for each pair.") from None

    def _inference(self, premise: str, hypothesis: str) -> EntailmentScores:
        output = self._functions["entail"]([(premise, hypothesis)])
        try:
            ((entails, contradicts),) = output
            return EntailmentScores(_log_odds(float(entails)), _log_odds(float(contradicts)))
        except (TypeError, ValueError):
            raise ModelError("`entail` must return two probabilities for each pair.") from None


@cache
def open_model(model_folder: Path, job: str) -> Callable[[Any], Any]:
    """Loads a stored model and tries it once. The cached copy serves the whole process."""
    from inforce.models.runtime import RUNNERS

    try:
        runner = RUNNERS[job](model_folder)
        runner([_PROBES[0] if job == "embed" else _PROBES[:2]])
    except Exception as error:  # ONNX Runtime and the tokeniser raise plain exceptions.
        raise ModelError(
            f"The model in {model_folder} is damaged, or is not one for `{job}`; delete that folder to fetch it again."
        ) from error
    return runner


def _log_odds(probability: float) -> float:
    if not 0 <= probability <= 1:
        raise ValueError(probability)
    return _clamp(math.log((probability + 1e-9) / (1 - probability + 1e-9)), _MAX_LOG_ODDS)


def _clamp(number: float, bound: float) -> float:
    if math.isnan(number):
        raise ValueError(number)
    return max(-bound, min(bound, number))
