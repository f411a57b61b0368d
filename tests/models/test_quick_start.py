"""Tests that what lets a process start sooner changes no result, and that a backlog of vectors is worked off."""

import threading

import pytest
from tokenizers import Tokenizer

from inforce import Models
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
    monkeypatch.setattr(embeddings, "_BRIEF_BACKLOG", 100)
    progress = []
    for _ in range(3):
        (memory := backlog())._session.embeddings.never_wait_long()
        prompt = (recall := memory.recall("When does kiln 249 fire?")).to_prompt()
        assert "Kiln 249 fires" in prompt
        assert ("by words" in prompt) == ("still to be embedded" in str(recall.notes))
        progress.append((len(backlog.embedded), "by words" in prompt))
    assert progress == [(100, True), (200, True), (250, False)]


def test_a_server_embeds_a_backlog_unasked(backlog, monkeypatch):
    monkeypatch.setattr(embeddings, "_BACKGROUND_DELAY", 0)
    with backlog()._session.embeddings.catching_up_meanwhile():
        assert backlog.done.wait(30)
    assert backlog().search("klin fries")
    assert len(backlog.embedded) == 250
