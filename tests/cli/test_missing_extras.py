"""Tests that the advice for a missing extra fits the way in which inforce was installed."""

import json
import sys

import pytest

from inforce import Memory, StorageError

GIT = {
    "url": "https://example.com/tools",
    "vcs_info": {"vcs": "git", "commit_id": "3224479"},
    "subdirectory": "inforce",
}
ORIGINS = {
    '"inforce[postgresql]"': None,
    '"inforce[postgresql] @ file:///my%20wheels/inforce.whl"': {"url": "file:///my%20wheels/inforce.whl"},
    '"inforce[postgresql] @ git+https://example.com/tools@3224479#subdirectory=inforce"': GIT,
    '-e "inforce[postgresql] @ file:///clone"': {"url": "file:///clone", "dir_info": {"editable": True}},
}


@pytest.mark.parametrize(("requirement", "origin"), ORIGINS.items(), ids=["index", "wheel", "git", "editable"])
def test_the_advice_installs_from_where_inforce_came(requirement, origin, tmp_path, monkeypatch):
    (installed := tmp_path / "inforce-0.2.0.dist-info").mkdir()
    (installed / "METADATA").write_text("Name: inforce\nVersion: 0.2.0\n")
    if origin:
        (installed / "direct_url.json").write_text(json.dumps(origin))
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.delitem(sys.modules, "inforce.ledger.postgresql", raising=False)
    monkeypatch.setitem(sys.modules, "psycopg", None)
    with pytest.raises(StorageError) as refused:
        Memory.open(f"postgresql:///memory?host={tmp_path}")
    assert f"`pip install {requirement}`" in str(refused.value)
