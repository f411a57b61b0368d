"""Tests custom models, model folders, stored vectors and working without models."""

import json
import os
import sys
import threading

import huggingface_hub
import numpy as np
import pytest
import safetensors.numpy
from huggingface_hub.hf_api import RepoFile

from inforce import InvalidArgument, ModelError, Models

NOTE, QUESTION = "The kiln fires on Mondays.", "When does the kiln fire?"


class Letters:
    """An embedder that counts letters, and remembers what it was given."""

    def __init__(self, alphabet="abcdefghijklmnopqrstuvwxyz"):
        self.alphabet, self.seen = alphabet, []

    def __call__(self, texts):
        self.seen += texts
        return [[text.lower().count(letter) for letter in self.alphabet] for text in texts]


def only(embed):
    return Models(embed=embed, judge=None)


def test_a_write_embeds_nothing_and_the_next_question_all_that_is_outstanding(open_memory):
    memory = open_memory(models=only(embed := Letters()))
    memory.remember(text=NOTE)
    assert embed.seen == []
    assert memory.search("klin fries")[0].text == NOTE
    open_memory().remember(text="Glaze dries overnight.")
    assert memory.search("galze dires overnihgt")[0].text == "Glaze dries overnight."
    assert embed.seen.count(NOTE) == 1


def test_a_question_that_names_a_key_loads_no_model(open_memory):
    memory = open_memory(models=only(embed := Letters()))
    memory.remember("kiln.temperature", 1200)
    memory.remember(text=NOTE)
    ruling = memory.ask("What is the kiln temperature?")
    assert (ruling.value, embed.seen, "matching" in ruling.to_prompt()) == (1200, [], False)


def test_vectors_are_kept_until_the_embedder_changes(open_memory):
    open_memory().remember(text=NOTE)
    embedders = [Letters(), Letters(), Letters("zyxwvutsrqponmlkjihgfedcba"), Letters("aeiouklnfr")]
    for embed in embedders:
        assert open_memory(models=only(embed)).search("klin fries on mondyas")[0].text == NOTE
    assert [NOTE in embed.seen for embed in embedders] == [True, False, True, True]


def test_a_writer_does_not_wait_for_an_embedder(open_memory):
    writer = open_memory()
    writer.remember(text=NOTE)

    def embed(texts):
        thread = threading.Thread(target=lambda: writer.remember(text="Clay arrives on Fridays."))
        thread.start()
        thread.join(10)
        assert not thread.is_alive()
        return Letters()(texts)

    def while_indexing(texts):
        return embed(texts) if NOTE in texts else Letters()(texts)

    assert open_memory(models=only(while_indexing)).ask(QUESTION).text == NOTE
    assert len(writer.records()) == 2


@pytest.mark.parametrize("embed", [Letters(), None])
@pytest.mark.parametrize(("probability", "action"), [(1, "answer"), (0.5, "warn"), (0, "verify_first")])
def test_a_callers_function_takes_the_place_of_the_judge(open_memory, embed, probability, action):
    asked = []

    def judge(pairs):
        asked.extend(pairs)
        return [probability] * len(pairs)

    memory = open_memory(models=Models(embed=embed, judge=judge))
    memory.remember(text=NOTE)
    ruling = memory.ask(question := "Which day is the kiln lit?")
    assert (ruling.action, ruling.reading.method, asked) == (action, "models", [("answers", NOTE, question)])


@pytest.mark.parametrize("output", [[], [0.5, 0.5], [2], [float("nan")], ["yes"], None])
def test_a_judge_that_returns_nonsense_is_named(open_memory, output):
    memory = open_memory(models=Models(embed=None, judge=lambda pairs: output))
    memory.remember(text=NOTE)
    with pytest.raises(ModelError, match="`judge` must return"):
        memory.ask(QUESTION)


def test_a_file_that_is_no_judge_is_named_and_done_without(open_memory, models, tmp_path):
    (file := tmp_path / "judge.onnx").write_text("not a model")
    memory = open_memory(models=Models(judge=str(file)))
    memory.remember(text=NOTE)
    ruling = memory.ask(QUESTION)
    assert (ruling.text, ruling.reading.method, file.name in ruling.reading.notes[-1]) == (NOTE, "words", True)


@pytest.mark.parametrize("embed", [lambda texts: [], lambda texts: ["x"] * len(texts), lambda texts: None])
def test_a_function_that_returns_nonsense_is_named(open_memory, embed):
    memory = open_memory(models=only(embed))
    memory.remember(text=NOTE)
    with pytest.raises(ModelError, match="`embed` must return"):
        memory.ask(QUESTION)


def test_wrong_settings_are_refused(open_memory):
    with pytest.raises(InvalidArgument, match="`judge`"):
        Models(judge=3)
    with pytest.raises(InvalidArgument, match="`models`"):
        open_memory(models="small")


def test_without_the_models_it_matches_by_words_and_says_why(open_memory, tmp_path):
    memory = open_memory(models=Models(folder=tmp_path / "empty", download=False))
    memory.remember(text=NOTE)
    ruling = memory.ask(QUESTION)
    assert (ruling.text, ruling.reading.method) == (NOTE, "words")
    assert "`inforce models pull`" in ruling.reading.notes[-1]
    assert "matching: matched by words alone" in ruling.to_prompt()


def test_a_damaged_model_is_named_and_done_without(open_memory, tmp_path):
    (place := tmp_path / "models" / "some--model").mkdir(parents=True)
    for name in ("model.onnx", "tokenizer.json"):
        (place / name).write_text("{")
    memory = open_memory(models=Models(embed="some/model", folder=place.parent, download=False))
    memory.remember(text=NOTE)
    ruling = memory.ask(QUESTION)
    assert (ruling.text, "is damaged" in ruling.reading.notes[-1]) == (NOTE, True)


def test_a_pulled_folder_serves_without_a_network(inforce, open_memory, models, monkeypatch, tmp_path):
    monkeypatch.delenv("INFORCE_MODELS")
    monkeypatch.setenv("INFORCE_JUDGE_MODEL", "off")
    assert "(23 MB)" in inforce("models pull --folder carried").stderr
    monkeypatch.setenv("INFORCE_MODEL_FOLDER", str(tmp_path / "carried"))
    monkeypatch.setenv("INFORCE_MODEL_DOWNLOAD", "off")
    memory = open_memory()
    memory.remember(text=NOTE)
    assert memory.search("When is the pottery oven lit?")[0].text == NOTE


def test_pull_refuses_a_path_for_a_name(inforce, monkeypatch):
    monkeypatch.delenv("INFORCE_MODELS")
    monkeypatch.setenv("INFORCE_EMBED_MODEL", "../elsewhere")
    outcome = inforce("models pull --folder carried")
    assert (outcome.exit_code, "not the name of a model" in outcome.stderr) == (1, True)


def tiny_checkpoint():
    """The files of a BERT without layers."""
    rng, words = np.random.default_rng(1), ["[UNK]", "kiln", "fires"]
    shapes = {f"{name}_embeddings.weight": (256, 8) for name in ("word", "position", "token_type")}
    shapes |= {"LayerNorm.weight": 8, "LayerNorm.bias": 8}
    weights = {f"embeddings.{name}": rng.random(shape, np.float32) for name, shape in shapes.items()}
    config = {"model_type": "bert", "hidden_act": "gelu", "num_hidden_layers": 0, "layer_norm_eps": 1e-12}
    vocabulary = {word: number for number, word in enumerate(words)}
    tokenizer = {
        "version": "1.0",
        "added_tokens": [],
        "pre_tokenizer": {"type": "Whitespace"},
        "model": {"type": "WordLevel", "vocab": vocabulary, "unk_token": "[UNK]"},
    }
    return {
        "model.safetensors": safetensors.numpy.save(weights),
        "config.json": json.dumps(config).encode(),
        "tokenizer.json": json.dumps(tokenizer).encode(),
    }


class TestInterruptedFetch:
    @pytest.fixture
    def hub(self, monkeypatch, tmp_path):
        """The files that the hub's client hands over."""
        files = tiny_checkpoint()

        def download(repository, name, local_dir, revision=None):
            (local_dir / name).write_bytes(files[name])
            return local_dir / name

        def listing(*_, **__):
            return [RepoFile(path=name, size=len(content), oid="") for name, content in files.items()]

        monkeypatch.setattr(huggingface_hub.HfApi, "list_repo_tree", listing)
        monkeypatch.setattr(huggingface_hub, "hf_hub_download", download)
        monkeypatch.delenv("INFORCE_MODELS")
        for job, name in {"EMBED": "some/model", "JUDGE": "off"}.items():
            monkeypatch.setenv(f"INFORCE_{job}_MODEL", name)
        monkeypatch.setenv("INFORCE_MODEL_FOLDER", str(tmp_path / "models"))
        return files

    def test_a_default_is_fetched_at_one_commit_and_kept_under_its_name(self, hub, inforce, monkeypatch, tmp_path):
        download, revisions = huggingface_hub.hf_hub_download, set()

        def noted(*arguments, revision, **options):
            revisions.add(revision)
            return download(*arguments, **options)

        monkeypatch.setattr(huggingface_hub, "hf_hub_download", noted)
        monkeypatch.delenv("INFORCE_EMBED_MODEL")
        inforce("models pull")
        assert [len(revision) for revision in revisions] == [40]
        assert [place.name for place in (tmp_path / "models").iterdir()] == ["Xenova--all-MiniLM-L6-v2"]

    @pytest.mark.parametrize("name", ["model.safetensors", "config.json", "tokenizer.json"])
    def test_half_a_download_is_not_kept(self, hub, inforce, tmp_path, name):
        whole, hub[name] = hub[name], hub[name][: len(hub[name]) // 2]
        outcome = inforce("models pull")
        assert (outcome.exit_code, "some/model could not be fetched" in outcome.stderr) == (1, True)
        assert list((tmp_path / "models").iterdir()) == []
        hub[name] = whole
        assert inforce("models pull").exit_code == 0

    def test_a_checkpoint_is_not_downloaded_without_the_extra_that_converts_it(self, hub, inforce, monkeypatch):
        monkeypatch.setitem(sys.modules, "onnx", None)
        outcome = inforce("models pull")
        assert outcome.exit_code == 1 and "inforce[convert]" in outcome.stderr and "Downloading" not in outcome.stderr

    def test_what_a_killed_conversion_left_is_not_used_and_is_cleared_once_it_is_old(self, hub, inforce, tmp_path):
        for name in ("old", "recent"):
            (ready := tmp_path / "models" / f".partial-{name}" / "ready").mkdir(parents=True)
            (ready / "model.onnx").write_bytes(b"half")
        for path in (old := tmp_path / "models" / ".partial-old", *old.rglob("*")):
            os.utime(path, (0, 0))
        assert inforce("models pull").exit_code == 0
        assert sorted(path.name for path in (tmp_path / "models").iterdir()) == [".partial-recent", "some--model"]

    @pytest.mark.parametrize("name", ["model.onnx", "tokenizer.json"])
    def test_half_a_copy_is_named_and_done_without(self, hub, inforce, tmp_path, name):
        inforce(f"models pull --folder '{tmp_path}/elsewhere'")
        file = (tmp_path / "elsewhere").rename(tmp_path / "models") / "some--model" / name
        os.truncate(file, file.stat().st_size // 2)
        inforce(f"remember --text '{NOTE}'")
        answer = inforce(f"ask '{QUESTION}'").stdout
        assert NOTE in answer and "is damaged" in answer and "is damaged" in inforce("models pull").stderr
