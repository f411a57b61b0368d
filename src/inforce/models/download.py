"""Downloads a model from the Hugging Face hub, converts it if need be, and keeps only the files that are run."""

import json
import logging
import os
import re
import shutil
import sys
import time
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory

from inforce.core.errors import ModelError
from inforce.extras import how_to_install

# The judge is in the package, but for its tokenizer and its words' vectors, which are this model's.
JUDGE_VOCABULARY = "MoritzLaurer/deberta-v3-xsmall-zeroshot-v1.1-all-33@262ae02f29173eec1c250f90804dc7edc677dcff"
FILES = {"embed": ("model.onnx", "tokenizer.json"), "judge": ("words.npy", "tokenizer.json")}
_NAME = re.compile(r"\w[\w.-]*(?:/\w[\w.-]*)?(?:@\w[\w.-]*)?")
_WEIGHT_FILES = ("onnx/model_quantized.onnx", "model.safetensors", "onnx/model.onnx", "model.onnx")
# Some RoBERTa checkpoints publish no `tokenizer.json`. They share the vocabulary of this base model.
_ROBERTA = "FacebookAI/roberta-base"
# Matching is tuned to these commits. A pinned commit is not part of the stored folder's name.
_PINNED_REVISIONS = {
    "Xenova/all-MiniLM-L6-v2": "751bff37182d3f1213fa05d7196b954e230abad9",
    _ROBERTA: "e2da8e2f811d1448a5b465c236feacd80ffbac7b",
}
_PARTIAL_PREFIX = ".partial-"
_ABANDONED_SECONDS = 3600


def model_path(name: str, job: str, folder: Path) -> Path:
    """The subfolder of `folder` in which the named model is stored."""
    if job == "judge":
        return folder / "judge-vocabulary"
    if not _NAME.fullmatch(name):
        raise ModelError(f"{name!r} is not the name of a model; write it as OWNER/NAME or OWNER/NAME@REVISION.")
    return folder / name.replace("/", "--")


def is_stored(model_folder: Path, job: str) -> bool:
    return all(os.path.isfile(model_folder / file) for file in FILES[job])  # noqa: PTH113 - it never raises.


def fetch(name: str, job: str, model_folder: Path) -> None:
    """Downloads a model, which appears in `model_folder` whole or not at all."""
    os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")
    try:
        model_folder.parent.mkdir(parents=True, exist_ok=True)
        _remove_abandoned(model_folder.parent)
        with TemporaryDirectory(prefix=_PARTIAL_PREFIX, dir=model_folder.parent) as scratch:
            ready = Path(scratch, "ready")
            ready.mkdir()
            _download_files(name, job, Path(scratch), ready)
            for file in FILES[job]:  # After a power cut, weights that never reached the disk would load as zeros.
                with (ready / file).open("r+b") as written:
                    os.fsync(written.fileno())
            if not is_stored(model_folder, job):  # Else another process was faster.
                shutil.rmtree(model_folder, ignore_errors=True)
                ready.rename(model_folder)
    except Exception as error:  # The hub's client, its transport and the converter share no narrower base.
        if not is_stored(model_folder, job):
            cause = str(error).strip().partition("\n")[0].rstrip(".") or type(error).__name__
            raise ModelError(f"The {job} model {name} could not be fetched: {cause}.") from error


def _remove_abandoned(folder: Path) -> None:
    """Removes the partial downloads of killed processes. Recent downloads stay, since they may still be running."""
    for scratch in folder.glob(f"{_PARTIAL_PREFIX}*"):
        with suppress(OSError):
            if all(path.stat().st_mtime < time.time() - _ABANDONED_SECONDS for path in (scratch, *scratch.rglob("*"))):
                shutil.rmtree(scratch)


def _download_files(name: str, job: str, scratch: Path, ready: Path) -> None:
    from huggingface_hub import HfApi, hf_hub_download
    from huggingface_hub.hf_api import RepoFile

    repository, _, named_revision = (JUDGE_VOCABULARY if job == "judge" else name).partition("@")
    revision = named_revision or _PINNED_REVISIONS.get(repository)
    listed = HfApi().list_repo_tree(repository, recursive=True, revision=revision)
    published = {file.path: file.size for file in listed if isinstance(file, RepoFile)}
    usable = ["model.safetensors"] if job == "judge" else _WEIGHT_FILES
    if not (weights := next((file for file in usable if file in published), None)):
        raise ModelError("it publishes neither an ONNX nor a safetensors file")
    if job != "judge" and not weights.endswith(".onnx") and not find_spec("onnx"):
        raise ModelError(f"converting it needs the package onnx. {how_to_install('convert')}")
    print(f"Downloading {repository} ({published[weights] / 1e6:.0f} MB), once, into {scratch.parent}", file=sys.stderr)

    def download(file: str) -> Path:
        return Path(hf_hub_download(repository, file, revision=revision, local_dir=scratch))

    config = json.loads(download("config.json").read_bytes())
    has_roberta_vocabulary = config.get("model_type") == "roberta" and config.get("vocab_size") == 50265
    if "tokenizer.json" not in published and has_roberta_vocabulary:
        vocabulary = hf_hub_download(
            _ROBERTA, "tokenizer.json", revision=_PINNED_REVISIONS[_ROBERTA], local_dir=scratch
        )
        Path(vocabulary).rename(ready / "tokenizer.json")
    else:
        download("tokenizer.json").rename(ready / "tokenizer.json")
    json.loads((ready / "tokenizer.json").read_bytes())  # Raises for a truncated download.
    if job == "judge":
        _keep_word_vectors(download(weights), ready / "words.npy")
    elif weights.endswith(".onnx"):
        download(weights).rename(ready / "model.onnx")
    else:
        _convert(download(weights), config, ready / "model.onnx")


def _keep_word_vectors(checkpoint: Path, target: Path) -> None:
    import numpy as np

    from inforce.models.checkpoints import WORD_VECTORS, encoder_weights

    np.save(target, encoder_weights(checkpoint)[WORD_VECTORS].astype("float16"))


def _convert(checkpoint: Path, config: dict[str, object], target: Path) -> None:
    from inforce.models.convert import convert

    # The quantiser gives advice through the root logger, which would also install a handler on it.
    muted, quiet = logging.root.manager.disable, logging.NullHandler()
    logging.root.addHandler(quiet)
    logging.disable(logging.WARNING)
    try:
        convert(checkpoint, config, target)
    finally:
        logging.disable(muted)
        logging.root.removeHandler(quiet)
