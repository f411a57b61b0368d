"""Tests that what lets a process start sooner changes no result, and that a backlog of vectors is worked off."""

import sqlite3
import threading
from contextlib import closing

import pytest
from tokenizers import Tokenizer

from inforce import Models
from inforce.cli import embedding
from inforce.models import download, tokenizer
from inforce.models.settings import models_folder
from inforce.service import embeddings

PAIRS = [
    ("We run the tests with nose.", "Later: We moved to pytest 8.1 — it’s “quicker”…"),
    ("  ﬁne Ｗide ½ ™ e\u0301 İß\u200b\u00a0x\t\r\n y ", "[MASK] [SEP] [UNK] <0x00> ▁ ▁a"),
    ("東京の価格は５００円 🙂👩‍👩‍👧 a𓀀𓀁b", "Цена: ١٢٣ ₪ \x07"),
    ("", "`rm -rf ./a_b/**` https://example.com/?q=1"),
    ("internationalization " * 90, "1 2 3 " * 200),
]


def test_the_judge_reads_its_first_pairs_as_it_reads_later_ones(models, monkeypatch):
    monkeypatch.setattr(tokenizer, "_MAX_NARROWED_TEXTS", len(PAIRS))
    tokenize = tokenizer.JudgeTokenizer(
        file := download.model_path("", "judge", models_folder(models)) / "tokenizer.json"
    )
    first, later, whole = (
        [{name: numbers.tolist() for name, numbers in one(pair).items()} for pair in PAIRS]
        for one in (tokenize, tokenize, tokenizer.WholeTokenizer(Tokenizer.from_file(str(file))))
    )
    assert first == later == whole


@pytest.fixture
def backlog(open_memory):
    """Opens a memory of 250 new notes. `embedded` lists those that get a vector, and `done` is set at the last."""
    open_memory().load([{"text": f"Kiln {number} fires on Mondays."} for number in range(250)])

    def embed(texts):
        opener.embedded += [text for text in texts if "Mondays" in text]
        if len(opener.embedded) == 250:
            opener.done.set()
        return [[text.lower().count(letter) for letter in "abcdefghijklmnopqrstuvwxyz"] for text in texts]

    def opener():
        return open_memory(models=Models(embed=embed, judge=None))

    opener.embedded, opener.done = [], threading.Event()
    return opener


@pytest.mark.on_both_stores
def test_each_hurried_process_embeds_a_part_of_a_backlog_and_says_so(backlog, monkeypatch):
    monkeypatch.setattr(embeddings, "_BRIEF_BACKLOG", 200)
    progress = []
    for _ in range(2):
        (memory := backlog())._session.embeddings.never_wait_long()
        prompt = (recall := memory.recall("When does kiln 249 fire?")).to_prompt()
        assert "Kiln 249 fires" in prompt
        assert ("by words" in prompt) == ("still to be embedded" in str(recall.notes))
        progress.append((len(backlog.embedded), "by words" in prompt))
    assert progress == [(100, True), (250, False)]


def test_a_server_embeds_a_backlog_unasked(backlog, monkeypatch):
    monkeypatch.setattr(embeddings, "_BACKGROUND_DELAY", 0)
    with backlog()._session.embeddings.catching_up_meanwhile():
        assert backlog.done.wait(30)
    assert backlog().search("klin fries")
    assert len(backlog.embedded) == 250


@pytest.fixture
def vectors_after(inforce, models, monkeypatch, tmp_path):
    """Runs a command with the models on, and gives its result with the number of passages that then have a vector."""
    monkeypatch.delenv("INFORCE_MODELS")
    monkeypatch.setattr(embedding, "BRIEF_STEP", 2)
    monkeypatch.setattr(embedding, "_MANY_KEYS", 2)
    (tmp_path / "notes.csv").write_text("text\nKilns fire on Mondays.\nClay comes by barge.\nGlaze dries overnight.\n")
    (tmp_path / "prices.csv").write_text("key,value\nmug.price,4\njug.price,9\nurn.price,30\n")

    def run(line):
        result = inforce(f"{line} --source-type current_state --memory store --yes")
        assert result.exit_code == 0
        with closing(sqlite3.connect(tmp_path / "store/ledger.db")) as ledger:
            return result, ledger.execute("SELECT count(*) FROM vector WHERE number > 0").fetchone()[0]

    return run


@pytest.mark.parametrize("verb", ["load", "sync"])
def test_an_import_embeds_its_records_unless_told_not_to(vectors_after, verb):
    assert vectors_after(f"{verb} notes.csv --no-embed")[1] == 0
    assert vectors_after(f"{verb} notes.csv --dry-run")[1] == 0
    assert vectors_after(f"{verb} notes.csv")[1] == 3


def test_a_long_table_of_keys_is_embedded_only_on_request(vectors_after):
    result, count = vectors_after("load prices.csv")
    assert count == 0 and "--embed" in result.stderr
    assert vectors_after("load prices.csv --embed")[1] == 3


def test_an_import_downloads_no_model(vectors_after, monkeypatch, tmp_path):
    monkeypatch.setenv("INFORCE_MODEL_FOLDER", str(tmp_path / "models"))
    monkeypatch.setattr(download, "fetch", lambda *_: pytest.fail("It started a download."))
    result, count = vectors_after("load notes.csv")
    assert (count, result.stderr) == (0, "")
