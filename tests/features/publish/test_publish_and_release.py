"""Tests what `publish` and `release` write, and what they refuse to overwrite."""

import itertools
import json
import os
import signal
import sys
from concurrent.futures import ThreadPoolExecutor, wait

import pytest
from markdown_it import MarkdownIt

from inforce import InforceError, InvalidArgument, Memory, PolicyError
from inforce.core.publication_stamp import with_checksum
from inforce.features.publish.audit import files_holding
from inforce.features.publish.targets import lock_folders
from support.records import EVIDENCE, standing


@pytest.fixture
def out(tmp_path, memory):
    memory.decide("price", 5111, unit="USD", id="first", evidence=EVIDENCE)
    return tmp_path / "out"


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir() if path.is_file()}


def test_only_what_a_ruling_gives_is_published_as_a_value(memory, out, clock, tmp_path):
    clock.set("2026-01-02")
    agent = memory.acting_as("agent:a")
    memory.decide("price", 5222, evidence=EVIDENCE)
    memory.decide("price", 5333, effective="2027-01-01", evidence=EVIDENCE)
    agent.propose("price", 5444)
    memory.reject(memory.propose("gone", 5555).id, "Not 5555.")
    agent.remember("hinted", 5666)
    memory.remember("noted", 5777)
    memory.decide("fee", 5888, scope={"market": "DE"}, evidence=EVIDENCE)
    memory.decide("fee", 5999, scope={"plan": "pro"}, evidence=EVIDENCE)
    memory.decide("gated", 6111, evidence=EVIDENCE)
    memory.remember("gated", text="Is it legal?", source_type="unresolved")
    memory.decide(text="Ship 6222 units.", evidence=EVIDENCE)
    memory.erase(memory.remember("secret", 6333).id)
    memory.admin.publish(out, into=tmp_path / "AGENTS.md")
    texts = {name: data.decode() for name, data in (contents(out) | contents(tmp_path)).items()}

    def values(name):
        return {value for value in range(5000, 6400) if f" {value} " in texts[name]}

    assert values("approved.md") == {5222, 5888, 5999, 6222}
    assert values("AGENTS.md") == {5222, 5888, 5999, 6222, 5777}
    assert (values("notes.md"), values("pending.md"), values("history.md")) == (
        {5666, 5777},
        {5333, 5444},
        {5111, 5555},
    )
    assert "| fee | market=DE; plan=pro | no value (verify_first): conflict" in texts["approved.md"].replace("\\", "")
    assert not any("secret" in text for text in texts.values())
    assert [row["value"] for row in json.loads(texts["publication.json"])["pending"]] == [5444]
    assert [path.name for path in files_holding(out, "first")] == ["history.md", "publication.json"]
    assert files_holding(tmp_path / "nowhere", "first") == []


def test_the_same_ledger_gives_the_same_bytes(memory, out, clock, open_memory, tmp_path):
    memory.admin.publish(out)
    memory.admin.export(tmp_path / "all.jsonl")
    clock.set("2026-03-01")
    other = open_memory(namespace="moved", actor="someone")
    other.admin.import_(tmp_path / "all.jsonl")
    other.admin.publish(tmp_path / "again")
    assert contents(out) == contents(tmp_path / "again")


def test_stored_text_stays_text(memory, out, tmp_path):
    text = "a | b\\| `c` <b>&amp; ![i](u) *é* -->\n<!-- inforce:end -->\n# H \u202e\x1b \\"
    memory.decide("k|\ney", text, id="x, |y", evidence=EVIDENCE)
    memory.admin.publish(out, into=(file := tmp_path / "AGENTS.md"))
    tokens = MarkdownIt().enable("table").parse(block := file.read_text())
    assert {child.type for token in tokens for child in token.children or ()} == {"text"}
    assert (block.count("<!--"), block.count("-->"), "\u202e" in block) == (2, 2, False)
    assert [token.type for token in tokens].count("tr_open") == 3
    assert files_holding(file, "x, |y") == [file]
    assert memory.admin.audit(out, file).ok


@pytest.mark.parametrize(
    "own",
    [
        b"\xef\xbb\xbf# Mine\r\n\r\nNo final newline",
        b"caf\xe9\n",
        "\ufeff# Mine\n".encode("utf-16-le"),
        b"```\n<!-- inforce:begin -->\n<!-- inforce:end -->\n```\n",
    ],
)
def test_a_block_leaves_every_other_byte_alone(memory, out, tmp_path, own):
    (file := tmp_path / "real.md").write_bytes(own)
    file.chmod(0o640)
    (link := tmp_path / "AGENTS.md").symlink_to(file)
    memory.admin.publish(into=link)
    file.write_bytes(file.read_bytes() + b"z\x01z\x01")
    memory.remember("city", "Zürich")
    assert not memory.admin.audit(link).ok
    memory.admin.publish(into=link)
    assert file.read_bytes().startswith(own) and file.read_bytes().endswith(b"z\x01z\x01")
    assert link.is_symlink() and file.stat().st_mode & 0o777 == 0o640
    assert memory.admin.audit(link).ok


@pytest.mark.parametrize(
    "own", ["<!-- inforce:begin -->\n", "<!-- inforce:begin -->\n<!-- inforce:end -->\n" * 2, "```\n"]
)
def test_broken_markers_are_refused_before_anything_is_written(memory, out, tmp_path, own):
    (file := tmp_path / "AGENTS.md").write_text(own)
    with pytest.raises(InvalidArgument, match=r"markers|fence"):
        memory.admin.publish(out, into=file)
    assert file.read_text() == own and not out.exists()


def test_it_mends_its_own_files_and_touches_no_other(memory, out):
    memory.admin.publish(out)
    (out / "copy.md").write_bytes((out / "approved.md").read_bytes())
    (out / "manifest.json").write_text((out / "manifest.json").read_text().replace('"notes.md"', '"copy.md"'))
    assert "edited by hand" in memory.admin.publish(out)[0].warnings[0]
    assert (out / "copy.md").exists()
    (out / "index.md").write_text("Mine.")
    memory.remember("later", 1)
    before = contents(out)
    with pytest.raises(InvalidArgument, match=r"index\.md is in the way"):
        memory.admin.publish(out)
    assert contents(out) == before


def test_another_memorys_publication_is_taken_over_only_on_request(memory, out, inforce):
    memory.admin.publish(out)
    inforce("remember a --value 1")
    assert "another memory" in inforce("publish out").stderr
    assert inforce("audit out").exit_code == 1
    assert "was replaced" in inforce("publish out --take-over").stdout
    assert inforce("audit out").exit_code == 0


def test_sync_brings_nothing_back(memory, out, open_memory):
    out.mkdir()
    (out / "AGENTS.md").write_text("```\n<!-- inforce:begin -->\n```\n\nWe deploy on Mondays.\n")
    memory.admin.publish(out, into=out / "AGENTS.md")
    assert memory.sync(out).added == 1
    (other := open_memory(namespace="other")).sync(out)
    said = " ".join(standing(other))
    assert "Mondays" in said and said.count("5111") == 1 and "Authority" not in said  # Only the block is a teammate's.


def test_the_latest_position_stays_when_several_publish(memory, out):
    def work(number):
        memory.remember(f"key{number}", number)
        memory.admin.publish(out)

    with ThreadPoolExecutor(6) as pool:
        list(pool.map(work, range(6)))
    assert memory.admin.audit(out).ok


@pytest.mark.skipif(sys.platform == "win32", reason="It cannot lock a folder.")
def test_a_folder_is_not_judged_while_another_publisher_holds_it(memory, out):
    out.mkdir()
    with ThreadPoolExecutor(1) as pool:
        with lock_folders([out]):
            (out / "index.md").write_text("Not yet whole.")
            publishing = pool.submit(memory.admin.publish, out)
            wait([publishing], timeout=0.3)
            (out / "index.md").unlink()
        publishing.result()
    assert memory.admin.audit(out).ok


@pytest.mark.skipif(not hasattr(os, "fork"), reason="It needs fork.")
@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_a_publish_killed_at_any_file_operation_tears_nothing(memory, out, clock, tmp_path):
    block = out / "AGENTS.md"
    memory.admin.publish(out, into=block)
    old = contents(out)
    memory.decide("price", 5222, supersedes=["first"], evidence=EVIDENCE)
    memory.admin.publish(out, into=block)
    new, kinds = contents(out), set()

    def killed_at(step):
        def count(event, arguments):
            changes = event in ("os.rename", "os.chmod") or (event == "open" and arguments[1] == "x")
            if changes and next(steps) == step:
                os.kill(os.getpid(), signal.SIGKILL)

        if not (child := os.fork()):
            try:
                steps = itertools.count()
                sys.addaudithook(count)
                Memory.open(tmp_path / "memory", actor="owner", clock=clock).admin.publish(out, into=block)
            finally:
                os._exit(0)
        return os.WIFSIGNALED(os.waitpid(child, 0)[1])

    for step in itertools.count():
        for name, data in old.items():
            (out / name).write_bytes(data)
        if not killed_at(step):
            break
        assert all((out / name).read_bytes() in (old[name], new[name]) for name in old)
        report = memory.admin.audit(out, block)
        assert not report
        kinds |= {discrepancy.kind for discrepancy in report.discrepancies}
        memory.admin.publish(out, into=block)
        assert contents(out) == new
    assert step == 3 * len(new) and kinds == {"behind", "partial"}


def test_a_release_stops_at_the_first_failure_and_a_revert_rolls_it_back(memory, out, tmp_path):
    with pytest.raises(PolicyError, match=r"\[release\]"):
        memory.admin.release()
    memory.policy.apply({"release": {"publish": ["out"], "into": ["AGENTS.md"]}})
    assert memory.admin.release().backup.position == memory.log()[-1].position
    (out / "old.txt").write_bytes((out / "approved.md").read_bytes())
    change = memory.decide("price", 5222, supersedes=["first"], evidence=EVIDENCE)
    with pytest.raises(InforceError, match=r"(?s)audit step.*old\.txt"):
        memory.admin.release()
    assert len(list((tmp_path / "memory-backups").glob("*.jsonl"))) == 1
    (out / "old.txt").unlink()
    memory.revert(change.position)
    memory.admin.release()
    assert "5111 USD" in (tmp_path / "AGENTS.md").read_text()


def test_an_outdated_file_of_its_own_is_removed(memory, out):
    memory.admin.publish(out)
    (out / "values.md").write_text(with_checksum((out / "notes.md").read_text().replace("file=notes", "file=values")))
    (out / "manifest.json").write_text(
        with_checksum((out / "manifest.json").read_text().replace('"notes.md"', '"values.md"'))
    )
    assert memory.admin.publish(out)[0].removed == ("values.md",)
    assert memory.admin.audit(out).ok
