"""A memory's models, loaded when they are needed, behind the three questions that matching puts to them."""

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
from inforce.models.settings import JOBS, Models, folder_of

_REMEMBERED = 4096
_SUREST = 8.0  # Log-odds beyond this say nothing more.
# Texts with nothing in common. Their vectors tell one embedder from another, and what it takes for unrelated.
_PROBES = ("The tide turns at dusk.", "Invoices go out monthly.", "Who tuned the piano?", "Copper conducts heat well.")

_loading = threading.Lock()
_unfetchable: dict[Path, str] = {}  # So that a machine without a network tries once in a process, not on each question.


class Answer(NamedTuple):
    """`margin` is the log-odds of these words against there being no answer."""

    words: str
    margin: float


class Inference(NamedTuple):
    """Log-odds."""

    entails: float
    contradicts: float


class Toolkit:
    """`trouble` says why a model that is set is not at hand."""

    def __init__(self, models: Models) -> None:
        self.models = models
        self.trouble: str | None = None
        self._functions: dict[str, Callable[[Any], Any]] = {}
        self._begun: tuple[str, Future[Any]] | None = None
        self.vector = lru_cache(_REMEMBERED)(self._vector)
        self.answer = lru_cache(_REMEMBERED)(self._answer)
        self.inference = lru_cache(_REMEMBERED)(self._inference)

    @property
    def embeds(self) -> bool:
        return "embed" in self._functions

    @property
    def reads(self) -> bool:
        """The three are weighed together, so without one of them the others cannot judge."""
        return len(self._functions) == len(JOBS)

    @property
    def needs_a_download(self) -> bool:
        names = (name for job in self.missing() if isinstance(name := getattr(self.models, job), str))
        stored = (download.is_stored(download.place_of(name, folder_of(self.models))) for name in names)
        return self.models.download and not all(stored)

    def missing(self, jobs: Sequence[str] = JOBS) -> list[str]:
        """Those of the jobs for which a model is set, and not loaded."""
        return [job for job in jobs if getattr(self.models, job) is not None and job not in self._functions]

    def load(self, jobs: Sequence[str] = JOBS) -> None:
        """A model that cannot be had is done without."""
        if not self.missing(jobs):
            return
        with _loading:
            trouble = None
            for job in self.missing(jobs):
                model = getattr(self.models, job)
                try:
                    self._functions[job] = model if callable(model) else self._runner(model, job, not trouble)
                except ModelError as error:
                    trouble = trouble or str(error)
            self.trouble = trouble

    def _runner(self, name: str, job: str, may_fetch: bool) -> Callable[[Any], Any]:
        place = download.place_of(name, folder_of(self.models))
        if not download.is_stored(place):
            if not (self.models.download and may_fetch):
                raise ModelError(f"The model {name} is not in {place.parent}; `inforce models pull` fetches it.")
            if place in _unfetchable:
                raise ModelError(_unfetchable[place])
            try:
                download.fetch(name, job, place)
            except ModelError as error:
                _unfetchable[place] = str(error)
                logging.getLogger("inforce").warning("%s Questions are matched by words alone.", error)
                raise
        return open_model(place, job)

    def begin(self, text: str) -> None:
        """Embeds it on another core while its words are looked up. A caller's own function stays on their thread."""
        if self.embeds and isinstance(self.models.embed, str) and not (self._begun and self._begun[0] == text):
            worker = ThreadPoolExecutor(1)  # One that is kept would not survive a fork.
            with suppress(RuntimeError):  # No thread starts while Python exits.
                self._begun = text, worker.submit(self.vectors, [text])
            worker.shutdown(wait=False)

    def _vector(self, text: str) -> Any:
        begun = self._begun
        return (begun[1].result() if begun and begun[0] == text else self.vectors([text]))[0]

    def vectors(self, texts: Sequence[str]) -> Any:
        """One row of unit length for each text."""
        import numpy as np

        given = self._functions["embed"](list(texts))
        try:
            rows = np.asarray(given, np.float32)
        except (TypeError, ValueError):
            rows = np.zeros(0, np.float32)
        if rows.ndim != 2 or len(rows) != len(texts) or not rows.size or not np.isfinite(rows).all():
            raise ModelError("`embed` must return one vector of numbers for each text, all of one length.")
        return rows / np.maximum(np.linalg.norm(rows, axis=1, keepdims=True), 1e-12)

    @cached_property
    def signature(self) -> Any:
        return self.vectors(_PROBES)

    @cached_property
    def _floor(self) -> float:
        cosines = [float(one @ other) for one, other in combinations(self.signature, 2)]
        return min(0.95, max(0.0, sum(cosines) / len(cosines)))

    def scaled(self, cosine: float) -> float:
        """0 for unrelated texts and 1 for equal ones, whichever the embedder."""
        return (cosine - self._floor) / (1 - self._floor)

    def similarity(self, one: str, other: str) -> float:
        return self.scaled(float(self.vector(one) @ self.vector(other))) if one and other else 0.0

    def _answer(self, question: str, text: str) -> Answer:
        given = self._functions["read"]([(question, text)])
        try:
            ((words, margin),) = given
            return Answer(str(words), _clipped(float(margin), 12))
        except (TypeError, ValueError):
            raise ModelError("`read` must return one (answer, log-odds) for each pair.") from None

    def _inference(self, premise: str, hypothesis: str) -> Inference:
        given = self._functions["entail"]([(premise, hypothesis)])
        try:
            ((entails, contradicts),) = given
            return Inference(_log_odds(float(entails)), _log_odds(float(contradicts)))
        except (TypeError, ValueError):
            raise ModelError("`entail` must return two probabilities for each pair.") from None


@cache
def open_model(place: Path, job: str) -> Callable[[Any], Any]:
    """One copy serves the whole process."""
    from inforce.models.runtime import RUNNERS

    try:
        runner = RUNNERS[job](place)
        runner([_PROBES[0] if job == "embed" else _PROBES[:2]])
    except Exception as error:  # ONNX Runtime and the tokeniser raise plain exceptions.
        raise ModelError(
            f"The model in {place} is damaged, or is not one for `{job}`; delete that folder to fetch it again."
        ) from error
    return runner


def _log_odds(chance: float) -> float:
    if not 0 <= chance <= 1:
        raise ValueError(chance)
    return _clipped(math.log((chance + 1e-9) / (1 - chance + 1e-9)), _SUREST)


def _clipped(number: float, most: float) -> float:
    if math.isnan(number):
        raise ValueError(number)
    return max(-most, min(most, number))
