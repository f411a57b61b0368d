"""`Models`, the setting that says which models a memory uses, and its defaults from the environment."""

import os
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, TypeAlias

from inforce.core.errors import InvalidArgument
from inforce.models.tasks import Pair

Embed: TypeAlias = Callable[[Sequence[str]], Any]
Judge: TypeAlias = Callable[[Sequence[Pair]], Sequence[float]]

JOBS = ("embed", "judge")
BUILT_IN_JUDGE = "built-in"
MAX_MODEL_TOKENS = 256  # The most that a model reads at once.
_OFF = ("off", "none", "0", "false", "no")


@dataclass(frozen=True, kw_only=True)
class Models:
    """The models that a memory uses. Each is a name, a function, or None to do without it.

    `embed` turns texts into one vector each, and its name is one on the Hugging Face hub. `judge` turns
    `(task, record, other)` triples into the probability of a match, and its name is "built-in" or the path of a judge
    that you trained. Named models are kept in `folder`, and fetched into it if `download` allows. `multilingual` says
    that `embed` knows other languages than English.
    """

    embed: str | Embed | None = "Xenova/all-MiniLM-L6-v2"
    judge: str | Judge | None = BUILT_IN_JUDGE
    folder: str | os.PathLike[str] | None = None
    download: bool = True
    multilingual: bool = False

    def __post_init__(self) -> None:
        for job in JOBS:
            model = getattr(self, job)
            if not (model is None or callable(model) or (isinstance(model, str) and model.strip())):
                raise InvalidArgument(f"`{job}` must be the name of a model, a function or None.")
        if not isinstance(self.folder, str | os.PathLike | None):
            raise InvalidArgument("The folder of the models must be a path.")


NO_MODELS = Models(embed=None, judge=None)


def parse_models(models: object) -> Models:
    """Reads the `models` argument: None takes them from the environment, and False means no models."""
    if models is None:
        return _from_environment()
    if models is False:
        return NO_MODELS
    if not isinstance(models, Models):
        raise InvalidArgument("`models` must be an inforce.Models, or False to match by words alone.")
    return models


def models_without_download() -> Models:
    """The models that the environment names, with downloads off, for a caller that must never wait for one."""
    return replace(_from_environment(), download=False)


def _from_environment() -> Models:
    if _setting("MODELS").lower() in _OFF:
        return NO_MODELS
    named: dict[str, Any] = {job: name for job in JOBS if (name := _setting(f"{job.upper()}_MODEL"))}
    return Models(
        **{job: None if name.lower() in _OFF else name for job, name in named.items()},
        download=_setting("MODEL_DOWNLOAD").lower() not in _OFF,
        multilingual=_setting("MULTILINGUAL").lower() not in ("", *_OFF),
    )


def models_folder(models: Models) -> Path:
    cache = Path(os.environ.get("XDG_CACHE_HOME") or "~/.cache")
    return Path(os.path.expanduser(models.folder or _setting("MODEL_FOLDER") or cache / "inforce" / "models"))  # noqa: PTH111


def _setting(name: str) -> str:
    return os.environ.get(f"INFORCE_{name}", "").strip()
