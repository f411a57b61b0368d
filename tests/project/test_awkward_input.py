"""Tests inputs that once raised the wrong error or took more than linear time.

`benchmarks/timing/growth.py` shows the time.
"""

import pytest

from inforce import InvalidRecord, PolicyError
from support.records import EVIDENCE, standing


@pytest.fixture
def refunds(memory):
    memory.decide("refund.window", 14, unit="day", evidence=EVIDENCE, effective="2024-01-01")
    memory.decide("refund.window", 30, unit="day", evidence=EVIDENCE, effective="2025-01-01")
    memory.remember(text="Never force-push to main.", source_type="correction")
    return memory


@pytest.mark.parametrize("when", ["at fıve o'clock", "at half past sİx", "on 1 ſep", "at mıdnıght"])
def test_a_letter_that_only_passes_for_an_english_one_makes_no_time(refunds, when):
    refunds.remember("shop.closes", text=when)
    stale = refunds.guard(f"The shop closes {when}\nThe refund window is 14 days.")
    assert [finding.passage for finding in stale] == ["The refund window is 14 days."]


def test_a_blank_value_is_stated_nowhere(refunds):
    refunds.remember("list.separator", " ", effective="2024-01-01")
    refunds.remember("list.separator", "comma", effective="2025-01-01")
    assert refunds.guard("Our list separator differs ( ) from theirs.") == ()


@pytest.mark.parametrize("cell", ["!!int ''", "!!float [[1]]", "!!int 1:30", "{!!float sNaN: 1}"])
def test_yaml_that_does_not_fit_its_tag_is_a_fault_of_its_row(memory, files, cell):
    files["a.yaml"] = f"- key: a\n  value: {cell}"
    with pytest.raises(InvalidRecord, match=r"a\.yaml:1: The row cannot be read"):
        memory.load(files.path / "a.yaml")


def test_a_long_number_in_yaml_is_refused_by_the_limit(memory, files):
    files["a.yaml"] = f"- key: a\n  value: {'9' * 5000}"
    with pytest.raises(InvalidRecord, match="limit of 1000 digits"):
        memory.load(files.path / "a.yaml")


def test_a_label_of_many_underscores_is_a_key(memory, files):
    files["decisions.md"] = f"- {'a_' * 35}b/c: 1"
    memory.sync(files)
    assert standing(memory) == [f"{'a_' * 35}b/c=1"]


def test_a_very_long_heading_keeps_the_mark_at_its_end(memory, files):
    files["decisions.md"] = f"# Log\n\n## {'word ' * 2000}(rejected)\n\n- We host in Oslo.\n- We bill by the month."
    assert memory.sync(files).statuses == {"rejected": 2}


def test_only_the_records_in_circles_of_successors_are_contested(memory, files):
    follows = {"Ash": "Box", "Box": "Ash", "Elm": "Fir", "Fir": "Oak", "Oak": "Elm", "Yew": "Bay", "Bay": "none"}
    files["decisions.md"] = "".join(
        f"## {title}\n\nWhy: Cost.\nSupersedes: {old}\n\n" for title, old in follows.items()
    )
    memory.sync(files)
    records = {record.text[:3]: record for record in memory.records()}
    assert {name for name in records if records[name].certainty == "contested"} == follows.keys() - {"Yew", "Bay"}
    assert {name: record.supersedes for name, record in records.items() if record.supersedes} == {
        "Yew": (records["Bay"].id,)
    }


def test_long_front_matter_is_not_repeated_without_end(memory, files):
    front = f"---\ntype: project\nevidence: {'x' * 100_000}\n---\n"
    files["a.md"] = front + "".join(f"We chose plan {n}.\n\n**Why:** Cost.\n\n" for n in range(20))
    with pytest.raises(InvalidRecord, match=r"a\.md:1: .*front matter is over 1 MB"):
        memory.sync(files)
    files["a.md"] = front + "".join(f"We chose plan {n}.\n\n**Why:** Cost.\n\n" for n in range(3))
    assert memory.sync(files).added == 3


@pytest.mark.parametrize(
    "draft",
    [
        f"|term|value|\n|-|-|\n|refund window|It is 14 days. {'More on that follows. ' * 50}|",
        f"{'|' * 100} The refund window is 14 days. |",
    ],
    ids=["a long cell", "a wide row"],
)
def test_a_stale_value_is_found_in_an_outsize_table(refunds, draft):
    assert [finding.record.value for finding in refunds.guard(draft)] == [14]


def test_a_long_question_still_names_the_subject_of_a_draft(refunds):
    question = f"{'I bought a kettle. ' * 100}What is the refund window?"
    assert [finding.record.value for finding in refunds.guard("It is 14 days.", question=question)] == [14]


@pytest.mark.parametrize(
    "line",
    [
        f"{'cat a | ' * 450}git push -f origin main",
        f"echo {'$(echo ' * 300}$(git push -f origin main){')' * 300}",
        f"git push -f origin main\nrm {'{)' * 1500}",
        f"{'cd folder; ' * 100}git push -f origin main",
    ],
    ids=["a long pipeline", "deep substitutions", "a tangle", "deep folders"],
)
def test_a_forbidden_command_is_found_in_an_outsize_line(refunds, line):
    assert refunds.check(f"$ {line}").action == "block"


def test_a_policy_with_thousands_of_faults_names_twenty(memory):
    for policy, fault in [
        ({"order": [f"x{n}" for n in range(2000)]}, "needs"),
        ({f"x{n}": 1 for n in range(2000)}, "known"),
    ]:
        with pytest.raises(PolicyError) as refusal:
            memory.policy.apply(policy)
        assert str(refusal.value).count(fault) == 20


def test_hundreds_of_accents_on_one_letter_are_refused(memory, files):
    files["a.md"] = "A note.\n\n" + (piled := "e" + "\u0301\u0316" * 100)
    with pytest.raises(InvalidRecord, match="accents on one letter"):
        memory.remember(text=piled)
    with pytest.raises(InvalidRecord, match=r"a\.md:3: .*accents on one letter"):
        memory.sync(files)
    assert memory.remember(text="価格\u3099" * 200).text
