"""Tests how `inforce test` runs scenario files, and that the project's own scenarios pass."""

import json
import shlex

import pytest

from support.paths import SCENARIOS, SHARED

SET_UP = """
- name: fees
  steps:
    - remember: {id: old, key: fee, value: 1}
    - remember: {id: new, key: fee, value: 2.50, unit: EUR, text: Per Parcel, evidence: {ref: list.pdf, quote: fifty}}
    - propose: {id: idea, key: fee, value: 3}
    - remember: {id: guess, key: tip, value: 1, certainty: inferred}
"""


@pytest.fixture
def results(inforce, tmp_path):
    def run(text, name="cases.yaml"):
        (tmp_path / name).write_text(text)
        outcome = inforce(f"test {name} --json")
        found = json.loads(outcome.stdout)
        assert outcome.exit_code == (1 if found["failures"] else 0)
        return found

    return run


def kinds(results, step):
    return [failure["kind"] for failure in results(f"{SET_UP}    - {step}\n")["failures"]]


@pytest.mark.parametrize(
    ("holds", "fails"),
    [
        ("action: [warn, answer]", "action: [warn, block]"),
        ("status: noted", "status: approved"),
        ("value: 2.5", "value: '2.5'"),
        ("unit: EUR", "unit: null"),
        ("record: new", "record: null"),
        ("history: [old], pending: [idea]", "history: []"),
        ("abstention: null", "abstention: conflict"),
        ("owner: null", "owner: cfo"),
        ("verdicts: {old: archive_only}", "verdicts: {old: answer}"),
        ("cites: new", "cites: old"),
        ("mentions: per parcel", "mentions: per letter"),
        ("omits: letter", "omits: FIFTY"),
        ("from: list.", "from: minutes"),
        ("shows: 'per   PARCEL'", "shows: [per parcel, per letter]"),
        ("hides: [letter, 7.25]", "hides: [letter, 2.5]"),
    ],
)
def test_each_expectation_can_hold_and_fail(results, holds, fails):
    assert kinds(results, f"{{get: {{key: fee}}, expect: {{{holds}}}}}") == []
    assert len(kinds(results, f"{{get: {{key: fee}}, expect: {{{fails}}}}}")) == 1


@pytest.mark.parametrize(
    ("step", "holds", "fails"),
    [
        ("records: {key: fee}", "records: [idea, old, new], count: 3", "records: [old, new]"),
        ("records: {key: nothing}", "records: [], record: null", "value: 1"),
        ("timeline: {key: fee}", "record: old, value: 1", "record: new"),
        ("records: {key: tip}", "shows: inferred", "hides: inferred"),
        ("inbox: {}", "count: 1", "records: [idea]"),
        ("policy.versions: {}", "count: 1", "count: 2"),
        ("policy.apply: {policy: {profile: business}}", "shows: business", "error: NotAuthorized"),
        ("admin.verify: {}", "shows: position", "count: 1"),
        ("admin.audit: {path: nowhere}", "hides: parcel", "count: 1"),
        ("admin.metrics: {sample: 1}", "shows: provenance", "count: 1"),
    ],
)
def test_any_verb_is_a_step(results, step, holds, fails):
    assert kinds(results, f"{{{step}, expect: {{{holds}}}}}") == []
    assert kinds(results, f"{{{step}, expect: {{{fails}}}}}") == ["wrong"]


def test_words_are_found_as_they_were_stored(results):
    rule, words = 'Never say "free"\nin C:\\new\\offers.', 'say "FREE" in c:\\new'
    steps = [{"remember": {"key": "wording", "text": rule, "source_type": "correction"}}] + [
        {**call, "expect": {name: words}}
        for name in ("shows", "hides")
        for call in ({"brief": {}}, {"get": {"key": "wording"}})
    ]
    found = results(json.dumps([{"name": "quoted", "steps": steps}]), "cases.json")
    assert (found["right"], [failure["step"] for failure in found["failures"]]) == (2, [4, 5])


def test_a_report_is_about_the_latest_ruling(results):
    report = "    - {report: {kind: too_loose}, expect: {shows: too_loose}}\n"
    found = results(f"{SET_UP}{report}    - get: {{key: fee}}\n{report}")
    assert (found["right"], [failure["step"] for failure in found["failures"]]) == (1, [5])


@pytest.mark.parametrize(
    ("step", "kind"),
    [
        ("{get: {key: fee}, expect: {action: verify_first}}", "falsely_certain"),
        ("{get: {key: fee}, expect: {record: old}}", "falsely_certain"),
        ("{get: {key: tip}, expect: {action: answer}}", "overblocked"),
        ("{get: {key: nothing}, expect: {value: 1}}", "overblocked"),
        ("{get: {key: tip}, expect: {action: block}}", "wrong"),
        ("{get: {key: tip}, expect: {value: true}}", "wrong"),
        ("{get: {key: fee}, expect: {pending: []}}", "wrong"),
        ("{get: {key: fee}, expect: {error: NotFound}}", "wrong"),
        ("{approve: {id: idea}, expect: {error: NotFound}}", "wrong"),
        ("{approve: {id: idea}}", "wrong"),
        ("{inbox: {}, expect: {action: answer}}", "wrong"),
    ],
)
def test_failures_are_counted_by_kind(results, step, kind):
    assert kinds(results, step) == [kind]


@pytest.mark.parametrize(
    ("step", "cause"),
    [
        ("{get: {key: fee}, expect: {acton: answer}}", "did you mean 'action'"),
        ("{get: {key: fee}, expects: {action: answer}}", "did you mean 'expect'"),
        ("{gett: {key: fee}}", "did you mean 'get'"),
        ("{get: {key: fee, asof: 2026-01-01}}", "asof"),
        ("{get: {key: fee}, at: soon}", "ISO date"),
        ("{get: fee}", "mapping"),
        ("{admin.backup: {path: copy}}", "unknown name"),
        ("{admin.metrics: {answerer: cat}}", "takes no `answerer`"),
        ("{report: {kind: too_loose, scenario: new.yaml}}", "takes no `scenario`"),
        ("{get: {key: fee}}", "expects nothing"),
    ],
)
def test_a_step_that_checks_nothing_by_mistake_fails(results, step, cause):
    assert cause in results(f"{SET_UP}    - {step}\n")["failures"][0]["problems"][0]


def test_yaml_keeps_what_people_type(results):
    steps = "".join(
        f"    - remember: {{key: k, value: {text}, scope: {{country: NO}}}}\n"
        f"    - {{get: {{key: k, scope: {{country: 'no'}}}}, expect: {{value: '{text}'}}}}\n"
        for text in ("NO", "17:00", "007", "2026-11-02")
    )
    assert results(f"- name: typed\n  steps:\n{steps}")["right"] == 4


def test_clock_actor_policy_and_paths_are_the_scenarios_own(inforce, tmp_path):
    (folder := tmp_path / "cases").mkdir()
    (folder / "policy.toml").write_text('profile = "business"')
    (folder / "rows.csv").write_text("key,value\nfee,low\n")
    steps = [
        {"at": "2020-01-01", "load": {"data": "rows.csv"}},
        {"get": {"key": "fee", "as_of": "2020-01-01"}, "expect": {"value": "low"}},
        {"by": "agent:x", "decide": {"key": "fee", "value": 1}, "expect": {"error": "NotAuthorized"}},
        {"remember": {"key": "note", "value": 1}, "expect": {"status": "pending"}},
    ]
    (folder / "a.json").write_text(json.dumps([{"name": "one", "policy": "policy.toml", "steps": steps}] * 2))
    outcome = inforce("test cases")
    assert (outcome.exit_code, outcome.stdout[:45]) == (0, "2 of 2 scenarios passed. 6 checks: 6 right, 0")
    assert not (tmp_path / ".inforce").exists()


BOMB = "a0: &a0 [x, x]\n" + "".join(f"a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 9)}]\n" for n in range(1, 12))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "No scenario"),
        ("- name: [", "not valid YAML"),
        ("- just text", "not a scenario"),
        ("- {name: a, steps: [{get: {key: a}, expect: {}, expect: {}}]}", "twice"),
        (BOMB, "expands"),
        ("&a [*a]", "expands"),
    ],
)
def test_a_file_without_usable_scenarios_is_an_error(inforce, tmp_path, text, cause):
    (tmp_path / "cases.yaml").write_text(text)
    outcome = inforce("test cases.yaml")
    assert (outcome.exit_code, outcome.stdout) == (1, "")
    assert cause in outcome.stderr


@pytest.mark.parametrize("name", ["ledger", "authority", "pitfalls", "corners"])
def test_the_scenarios_of_the_rules_pass_whole(inforce, name):
    outcome = inforce(f"test {shlex.quote(str(SCENARIOS / name))}.yaml")
    assert outcome.exit_code == 0, outcome.stdout


@pytest.mark.skipif(not SHARED.is_dir(), reason="the outside cases are not beside the checkout")
@pytest.mark.parametrize("path", ["suites/vat/by-key.json", "suites/vat/in-words.json"])
def test_the_outside_cases_pass_whole(inforce, path):
    outcome = inforce(f"test {shlex.quote(str(SHARED / path))}")
    assert outcome.exit_code == 0, outcome.stdout
