"""A killed process loses no acknowledged write and leaves none half made."""

import os

import pytest

from inforce.ledger.sqlite import SQLite
from support.crash_harness import Folders, kill, loads

pytestmark = [
    pytest.mark.skipif(not hasattr(os, "fork"), reason="It needs fork."),
    pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning"),
]


@pytest.mark.parametrize("kind", Folders.kinds)
def test_a_killed_process_loses_no_write_and_leaves_none_half_made(kind, tmp_path):
    assert kill(kind, Folders(tmp_path), tmp_path, wanted=1, size=30).faults == []


def test_the_kills_find_a_store_without_transactions(tmp_path, monkeypatch):
    monkeypatch.setattr(SQLite, "begin_writing", lambda *_: True)
    assert kill(loads, Folders(tmp_path), tmp_path, wanted=100, size=30).faults
