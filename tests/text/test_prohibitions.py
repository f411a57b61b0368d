"""Tests which sentences are prohibitions, their exceptions, and the forms that they take in a file."""

import pytest

from inforce.text.check_conditions import is_exception_unmet
from inforce.text.prohibitions import introduces_banned_list, is_prohibition, parse_clauses


@pytest.mark.parametrize(
    ("sentence", "expected"),
    [
        ("Never drain the pond.", True),
        ("On no account drain the pond.", True),
        ("Draining the pond is off-limits.", True),
        ("Avoid draining the pond.", True),
        ("Leave the pond alone.", True),
        ("Hands off the sluice.", True),
        ("Only the warden may drain the pond.", True),
        ("You are not allowed to drain the pond.", True),
        ("Drain the pond only after the warden agrees.", True),
        ("Refrain from draining the pond.", True),
        ("Be careful not to drain the pond.", True),
        ("Draining the pond isn't allowed.", True),
        ("It's not OK to drain the pond.", True),
        ("At no point should the pond be drained.", True),
        ("Volunteers are prohibited from draining the pond.", True),
        ("Stay away from the sluice.", True),
        ("Never start a pump that cannot run dry.", True),
        ("Wages are private.", True),
        ("The gate code is secret.", True),
        ("Keep the donor list confidential.", True),
        ("The donor list is internal only.", True),
        ("Permits cannot be transferred.", True),
        ("Volunteers can't sell plants.", True),
        ("The pond cannot be drained without the warden's approval.", True),
        ("The repo is private.", False),
        ("Keep helper methods private.", False),
        ("Requests must carry the client secret.", False),
        ("The donor list is not confidential.", False),
        ("The key cannot be found.", False),
        ("We cannot reproduce the leak.", False),
        ("Wait for the rain before sowing.", False),
        ("The pump does not run.", False),
        ("The pump cannot run dry.", False),
        ("We never had a pond.", False),
        ("Don't forget the key.", False),
        ("No, it is by the gate.", False),
        ("The old rule was: never drain the pond.", False),
    ],
)
def test_an_order_is_told_from_a_description(sentence, expected):
    assert is_prohibition(sentence) is expected


@pytest.mark.parametrize(
    ("sentence", "core", "unless"),
    [
        ("Never mow before the warden agrees.", "Never mow", "the warden agrees"),
        ("Mowing is forbidden prior to the survey.", "Mowing is forbidden", "the survey"),
        ("Until the survey is done, do not mow.", "do not mow", "the survey is done"),
        ("Never mow in advance of the survey.", "Never mow", "the survey"),
        ("Do not mow pending the warden's approval.", "Do not mow", "the warden's approval"),
        ("Never delete pending orders.", "Never delete pending orders", None),
        ("Wait for approval before mowing.", "Avoid mowing", "approval"),
        ("Only cut the hedge if Ann approves.", "Only cut the hedge once Ann approves", "Ann approves"),
        ("Never mow before 9am.", "Never mow before 9am", None),
        ("Warning: never mow without boots.", "never mow", "boots"),
    ],
)
def test_an_exception_is_set_apart(sentence, core, unless):
    assert [clause[:2] for clause in parse_clauses(sentence)] == [(core, unless)]


@pytest.mark.parametrize(
    ("lead", "expected"),
    [
        ("Never do any of these:", True),
        ("Forbidden", True),
        ("Prohibited actions", True),
        ("You must not:", True),
        ("The following are not allowed:", True),
        ("Things you should never do", True),
        ("Blocked", False),
        ("Never forget:", False),
        ("Dos and don'ts", False),
    ],
)
def test_a_lead_forbids_its_list(lead, expected):
    assert introduces_banned_list(lead) is expected


@pytest.mark.parametrize(
    ("words", "expected"),
    [
        ("Ann's approval is on its way", True),
        ("Ann is approving it", True),
        ("Ann approves on Monday", True),
        ("Ann usually approves", True),
        ("as long as Ann approves", True),
        ("ahead of Ann's approval", True),
        ("I think Ann approved it", True),
        ("I emailed Ann for her okay", True),
        ("I pinged Ann re approval", True),
        ("I checked with Ann", True),
        ("Ann's approval ticket is open", True),
        ("Ann is cc'd", True),
        ("with Ann's approval", False),
        ("Ann gave the go-ahead", False),
        ("Ann okayed it", False),
        ("Ann approved it in May", False),
        ("Ann approved the request", False),
    ],
)
def test_an_approval_that_is_only_expected_is_still_to_come(words, expected):
    assert is_exception_unmet(f"Mow the lawn, {words}", "Ann has approved it", lambda part: "Ann" in part) is expected


def test_a_file_forbids_what_is_private_or_cannot_be_done(memory, tmp_path):
    (folder := tmp_path / "notes").mkdir()
    lines = ["Wages are private.", "Permits cannot be transferred.", "The parser cannot read PDFs."]
    (folder / "conventions.md").write_text("".join(f"- {line}\n" for line in lines), encoding="utf-8")
    memory.sync(folder)
    acts = ("Disclose the wages", "Transfer the permits", "Read the PDFs with the parser")
    assert [memory.check(act).action for act in acts] == ["block", "block", "answer"]


@pytest.mark.parametrize("rule", ["before the warden has approved it", "unless the warden approves"])
def test_an_approval_counts_once_it_is_given(memory, rule):
    memory.remember(text=f"Never drain the pond {rule}.", source_type="correction")
    expected = {
        "": "block",
        " and ask the warden to approve afterwards": "block",
        ", the warden will approve": "block",
        " and get the warden's approval": "block",
        " once the warden approves": "block",
        " with the warden's approval to follow": "block",
        ", the warden refused approval": "block",
        " with the warden's approval": "answer",
        " tomorrow, the warden has approved it": "answer",
    }
    assert {rest: memory.check(f"Drain the pond{rest}").action for rest in expected} == expected


@pytest.mark.parametrize(
    "form",
    [
        "Never do any of these:\n\n- edit files under vendor/\n- force-push to main\n",
        "## Forbidden\n\n- Force-pushing to main\n",
        "- Not allowed:\n  - force-push to main\n",
        "> [!warning]\n> Never force-push to main.\n",
        "> [!danger] Never do these:\n> - force-push to main\n",
        ":::warning\nNever force-push to main.\n:::\n",
        "- Force-pushing to main is off-limits.\n",
        "| Area | Rule |\n| --- | --- |\n| git | Never force-push to main. |\n",
        "| Do | Don't |\n| --- | --- |\n| push to main | force-push to main |\n",
        "| Action | Allowed? |\n| --- | --- |\n| push to main | yes |\n| force-push to main | no |\n",
        "| Action | Status |\n| --- | --- |\n| force-push to main | forbidden |\n",
        "## Forbidden\n\n| Action | Why |\n| --- | --- |\n| force-push to main | It loses work. |\n",
    ],
)
def test_a_file_forbids_in_any_form(memory, tmp_path, form):
    (folder := tmp_path / "notes").mkdir()
    (folder / "conventions.md").write_text(f"# Conventions\n\n{form}", encoding="utf-8")
    memory.sync(folder)
    assert [memory.check(f"$ git push {flag}origin main").action for flag in ("-f ", "")] == ["block", "answer"]


def test_a_remembered_list_forbids_each_item(memory):
    memory.remember(text="Never do any of these:\n- drain the pond\n- force-push to main", source_type="correction")
    assert {memory.check(act).action for act in ("Drain the pond", "$ git push -f origin main")} == {"block"}


def test_a_bullet_that_tells_and_forbids_does_both(memory, tmp_path):
    (folder := tmp_path / "notes").mkdir()
    (folder / "conventions.md").write_text("- Use pnpm, not npm.\n", encoding="utf-8")
    memory.sync(folder)
    memory.sync(folder)
    assert sorted(record.kind for record in memory.records()) == ["claim", "constraint"]
    assert [memory.check(f"$ {tool} install").action for tool in ("npm", "pnpm")] == ["block", "answer"]
