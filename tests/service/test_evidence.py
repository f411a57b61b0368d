"""Tests what evidence a decision needs, and how its quote is verified."""

import pytest

from inforce import EvidenceMismatch, MissingEvidence, PolicyError
from support.records import EVIDENCE

QUOTE = "We launch at USD 5,000."
STRICT = {
    "pricing": {"keys": ["price"], "require": ["verified_evidence"]},
    "hr": {"keys": ["pay"], "require": ["reason"]},
}


@pytest.fixture
def root(tmp_path):
    root = tmp_path / "docs" / "minutes"
    root.mkdir(parents=True)
    (root / "may.md").write_text(f"# May\n\n{QUOTE}\nIt’s final,\n  they said.\n", encoding="utf-8")
    (tmp_path / "docs" / "private.md").write_text(QUOTE)
    return root


@pytest.fixture
def memory(open_memory, root):
    return open_memory(policy={"evidence_root": "docs/minutes", "domains": STRICT})


def citing(ref, quote=QUOTE):
    return {"ref": str(ref), "quote": quote}


@pytest.mark.parametrize("evidence", [None, {"ref": "minutes"}, {"quote": QUOTE}, {"ref": "minutes", "quote": " "}])
def test_a_decision_needs_a_ref_and_a_quote(memory, evidence):
    with pytest.raises(MissingEvidence, match="quote"):
        memory.decide("fee", 1, evidence=evidence)
    assert memory.records() == ()


def test_other_source_types_are_approved_without_evidence(memory):
    assert memory.decide("fee", 1, source_type="current_state").status == "approved"


def test_the_approver_may_supply_the_evidence(memory):
    memory.propose("fee", 1, id="p")
    evidence = memory.approve("p", evidence=citing("may.md")).evidence
    assert (evidence.ref, evidence.quote, evidence.verified) == ("may.md", QUOTE, True)


@pytest.mark.parametrize(
    "ref", ["may.md", "may.md:3", "may.md#may", "minutes/may.md", "docs/minutes/may.md", "{}/may.md"]
)
def test_a_quote_in_a_file_under_the_root_is_verified(memory, root, ref):
    assert memory.decide("price", 1, evidence=citing(ref.format(root))).evidence.verified


def test_line_wrapping_and_typography_are_no_mismatch(memory):
    assert memory.decide("price", 1, evidence=citing("may.md", "It's final, they said.")).evidence.verified


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_file_is_read_in_its_own_encoding(memory, root, encoding, caplog):
    (root / "juni.txt").write_text("Die Gebühr beträgt 5 €.", encoding=encoding)
    assert memory.decide("price", 1, evidence=citing("juni.txt", "Gebühr beträgt 5 €")).evidence.verified
    assert ("which gives 'Gebühr'" in caplog.text) == (encoding == "cp1252")


@pytest.mark.parametrize("ref", ["may.md", "docs/minutes/may.md", "empty.md"])
def test_a_quote_that_is_not_in_the_file_is_a_mismatch(memory, root, ref):
    (root / "empty.md").touch()
    with pytest.raises(EvidenceMismatch, match=ref):
        memory.decide("fee", 1, evidence=citing(ref, "We launch at USD 3,000."))
    assert memory.records() == ()


def test_the_file_is_checked_as_it_is_at_approval(memory, root):
    memory.propose("fee", 1, id="p", evidence=citing("may.md"))
    (root / "may.md").write_text("The launch is off.")
    with pytest.raises(EvidenceMismatch):
        memory.approve("p")
    assert memory.record("p").status == "pending"


def test_a_file_that_has_gone_by_approval_verifies_nothing(memory, root):
    memory.propose("price", 1, id="p", evidence=citing("may.md"))
    (root / "may.md").unlink()
    with pytest.raises(MissingEvidence, match="evidence_root"):
        memory.approve("p")


def test_no_file_is_read_without_an_evidence_root(open_memory, root):
    assert not open_memory().decide("fee", 1, evidence=citing(root / "may.md", "Not there.")).evidence.verified


def test_the_root_does_not_depend_on_the_working_directory(memory, root, monkeypatch):
    monkeypatch.chdir(root)
    assert memory.decide("price", 1, evidence=citing("may.md")).evidence.verified


@pytest.mark.parametrize("quote", [QUOTE, "Not there."])
@pytest.mark.parametrize("ref", ["../private.md", "private.md", "{}/private.md", "link.md", "up/private.md"])
def test_a_ref_that_leaves_the_root_reveals_nothing_of_the_file(memory, root, ref, quote):
    (root / "link.md").symlink_to(root.parent / "private.md")
    (root / "up").symlink_to(root.parent)
    assert not memory.decide("fee", 1, evidence=citing(ref.format(root.parent), quote)).evidence.verified


@pytest.mark.parametrize("ref", ["june.md", ".", "loop", "x" * 300, "ticket 42", "scan.pdf"])
def test_a_ref_that_is_no_readable_text_is_kept_unverified(memory, root, ref):
    (root / "loop").symlink_to(root / "loop")
    (root / "scan.pdf").write_bytes(b"%PDF-1.7 compressed")
    evidence = memory.decide("fee", 1, evidence=citing(ref)).evidence
    assert (evidence.ref, evidence.verified) == (ref, False)


@pytest.mark.parametrize("setting", ["missing", "loop", "~no-such-user/docs"])
def test_an_unusable_root_verifies_nothing_and_stops_no_write(open_memory, tmp_path, setting):
    (tmp_path / "loop").symlink_to(tmp_path / "loop")
    memory = open_memory(policy={"evidence_root": setting})
    assert not memory.decide("fee", 1, evidence=citing("may.md")).evidence.verified


@pytest.mark.parametrize("evidence", [EVIDENCE, {**EVIDENCE, "verified": True}, citing("../private.md")])
def test_a_domain_may_require_evidence_that_the_ledger_verified(memory, evidence):
    with pytest.raises(MissingEvidence, match="pricing"):
        memory.decide("price", 1, evidence=evidence)


def test_a_domain_may_require_a_reason(memory):
    memory.propose("pay", 1, id="p", evidence=EVIDENCE)
    with pytest.raises(MissingEvidence, match="reason"):
        memory.approve("p")
    assert memory.approve("p", reason="Inflation.").reason == "Inflation."


def test_an_unknown_requirement_is_refused(open_memory):
    with pytest.raises(PolicyError, match="require"):
        open_memory(policy={"domains": {"hr": {"keys": ["pay"], "require": ["signature"]}}})
