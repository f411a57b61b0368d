"""Loads a memory's models when they are needed, and caches their results."""

import logging
import math
import threading
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache, cached_property
from importlib import import_module
from itertools import combinations
from pathlib import Path
from typing import Any

from inforce.core.errors import ModelError
from inforce.models import download
from inforce.models.lookahead import Lookahead
from inforce.models.settings import BUILT_IN_JUDGE, JOBS, Models, models_folder
from inforce.models.tasks import Pair, Task

_LEAST_PROBABILITY = 1e-4  # It keeps log-odds finite.
# Unrelated texts. Their vectors identify an embedder, and show the cosine that it gives to unrelated texts.
_PROBES = ("The tide turns at dusk.", "Invoices go out monthly.", "Who tuned the piano?", "Copper conducts heat well.")

_loading = threading.Lock()
_unfetchable: dict[Path, str] = {}  # So that a machine without a network tries once in a process, not on each question.


class LoadedModels:
    """The models of one memory, loaded on demand. `load_error` says why a model that is set could not be loaded."""

    def __init__(self, models: Models, load_error: str | None = None) -> None:
        self.settings = models
        self.load_error = self._lasting_error = load_error
        self._functions: dict[str, Callable[[Any], Any]] = {}
        self._fetching = threading.Lock()
        self.vector = Lookahead(self._vector)
        self.log_odds = Lookahead(self._log_odds)

    @property
    def can_embed(self) -> bool:
        """Whether the embedder is loaded."""
        return "embed" in self._functions

    @property
    def can_judge(self) -> bool:
        """Whether the judge is loaded. Without the embedder, it sees only the records that are found by their words."""
        return "judge" in self._functions

    @property
    def needs_a_download(self) -> bool:
        return self.settings.download and not all(map(self.is_stored, self.missing()))

    def is_stored(self, job: str) -> bool:
        """Whether the job has a model that needs no download."""
        if isinstance(model := getattr(self.settings, job), str):
            return download.is_stored(download.model_path(model, job, models_folder(self.settings)), job)
        return model is not None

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
            self.load_error = first_error or self._lasting_error

    def fetch_meanwhile(self) -> None:
        """Starts to download the models on another thread, once. A failure sets `load_error`.

        Unlike `load`, it keeps no question waiting that can do without them.
        """

        def fetch() -> None:
            try:
                for job in self.missing():
                    if isinstance(name := getattr(self.settings, job), str):
                        self._runner(name, job, may_fetch=True)
            except ModelError as error:
                self.load_error = str(error)

        if self.needs_a_download and self._fetching.acquire(blocking=False):
            threading.Thread(target=fetch, daemon=True).start()

    def without_embedder(self, cause: str) -> "LoadedModels":
        return LoadedModels(replace(self.settings, embed=None), cause)

    def _runner(self, name: str, job: str, may_fetch: bool) -> Callable[[Any], Any]:
        model_folder = download.model_path(name, job, models_folder(self.settings))
        if not download.is_stored(model_folder, job):
            if not (self.settings.download and may_fetch):
                raise ModelError(
                    f"The {job} model {name} is not in {model_folder.parent}; `inforce models pull` fetches it."
                )
            if model_folder in _unfetchable:
                raise ModelError(_unfetchable[model_folder])
            try:
                download.fetch(name, job, model_folder)
            except ModelError as error:
                _unfetchable[model_folder] = str(error)
                logging.getLogger("inforce").warning("%s Questions are matched by words alone.", error)
                raise
        return open_model(name, job, model_folder)

    def prefetch_vector(self, text: str) -> None:
        """Starts to embed the text on a spare core. A function that the caller supplied runs only on its own thread."""
        if self.can_embed and isinstance(self.settings.embed, str):
            self.vector.begin(text)

    def prefetch_odds(self, pair: Pair) -> None:
        """Like `prefetch_vector`, for the judge."""
        if self.can_judge and isinstance(self.settings.judge, str):
            self.log_odds.begin(pair)

    def _vector(self, text: str) -> Any:
        return self.vectors([text])[0]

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

    def _log_odds(self, pair: Pair) -> float:
        """The judge's log-odds that the pair is a match."""
        output = self._functions["judge"]([pair])
        try:
            (probability,) = map(float, output)
        except (TypeError, ValueError):
            probability = math.nan
        if not 0 <= probability <= 1:
            raise ModelError("`judge` must return one probability, from 0 to 1, for each pair.")
        return math.log((probability + _LEAST_PROBABILITY) / (1 - probability + _LEAST_PROBABILITY))


def preload_embedder(models: Models) -> None:
    """Starts to load a stored embedder on another thread, for a process that has just started and will need it."""
    if isinstance(models.embed, str):
        import_module("inforce.models.runtime")  # An import would gain nothing there, since it holds Python's lock.
        threading.Thread(target=LoadedModels(replace(models, download=False)).load, args=(["embed"],)).start()


@cache
def open_model(name: str, job: str, model_folder: Path) -> Callable[[Any], Any]:
    """Loads a stored model and tries it once. The cached copy serves the whole process."""
    from inforce.models.runtime import Embedder, TrainedJudge

    runner: Callable[[Any], Any]
    try:
        if job == "embed":
            (runner := Embedder(model_folder))(_PROBES[:1])
        else:
            model = Path(__file__).with_name("judge.onnx") if name == BUILT_IN_JUDGE else Path(name)
            (runner := TrainedJudge(model, model_folder))([Pair(Task.ANSWERS, *_PROBES[:2])])
    except Exception as error:  # ONNX Runtime and the tokeniser raise plain exceptions.
        if job == "judge" and name != BUILT_IN_JUDGE:
            raise ModelError(f'The judge {name!r} is neither "{BUILT_IN_JUDGE}" nor the file of a judge.') from error
        raise ModelError(
            f"The model in {model_folder} is damaged, or is not one for `{job}`; delete that folder to fetch it again."
        ) from error
    return runner
