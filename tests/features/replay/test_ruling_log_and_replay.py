"""Tests the ruling log, `replay`, the impact of a policy, and reports."""

import json
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest
from hypothesis import given, settings

from inforce import InvalidArgument, InvalidTransition, NotFound, NotReproduced
from inforce.evaluate.runner import run
from inforce.ledger.entry_rows import strip_checksum, with_checksum
from support.random_histories import driving, histories
from support.records import EVIDENCE

LOGGING = {"log_rulings": True}


@pytest.fixture
def memory(open_memory):
    memory = open_memory(policy=LOGGING)
    memory.decide("price", 5000, id="list", unit="USD", confidence=0.8, evidence=EVIDENCE)
    memory.remember("office.city", "Oslo", id="office")
    memory.remember(text="Never refund gift cards.", id="rule", source_type="correction")
    return memory


class TestLog:
    def test_it_is_off_unless_the_policy_says_so(self, open_memory, tmp_path):
        memory = open_memory()
        assert memory.get("price").trace.log_id is None and memory.admin.rulings() == ()
        assert not (tmp_path / "memory" / "rulings.db").exists()
        with pytest.raises(NotFound, match="log_rulings"):
            memory.admin.replay()

    def test_a_ruling_replays_exactly_whatever_came_after(self, memory, open_memory, clock):
        clock.set("2026-01-20")
        agent = memory.acting_as("agent:a")
        rulings = [agent.get("office.city", risk="high"), agent.ask("What is the price?", scope={"plan": "pro"})]
        rulings += [agent.check("Refund a gift card"), agent.get("price", known_at=1, as_of="2026-01-02")]
        assert [logged.verb for logged in memory.admin.rulings()] == ["get", "ask", "check", "get"]
        clock.set("2026-06-01")
        memory.revise("list", value=3000, evidence=EVIDENCE)
        memory.retract("rule")
        memory.policy.apply({"strictness": "strict"})
        memory.admin.rebuild()
        other = open_memory()
        assert [other.admin.replay(ruling.trace.log_id[:8]) for ruling in rulings] == rulings
        assert [logged.actor for logged in other.admin.rulings()] == ["agent:a"] * 4

    def test_a_replay_that_gives_another_ruling_raises(self, memory, tmp_path):
        id = memory.get("price").trace.log_id
        with closing(sqlite3.connect(tmp_path / "memory/ledger.db")) as database, database:
            database.create_function(
                "altered", 1, lambda body: with_checksum(strip_checksum(body).replace(b"5000", b"3000"))
            )
            database.execute("UPDATE entry SET body = altered(body)")
        with pytest.raises(NotReproduced) as raised:
            memory.admin.replay(id)
        assert raised.value.ruling.value == 3000

    def test_the_log_keeps_the_latest_rulings(self, open_memory):
        memory = open_memory(policy=LOGGING | {"max_logged_rulings": 3})
        for batch in ("ab", "cdefg", "h"):
            for key in batch:
                memory.get(key)
            kept = memory.admin.rulings()
        assert [logged.question for logged in kept] == ["f", "g", "h"]

    def test_a_ruling_waits_for_no_lock_on_it(self, memory, tmp_path):
        memory.get("price")
        memory.admin.rulings()
        with closing(sqlite3.connect(tmp_path / "memory" / "rulings.db")) as database:
            database.execute("BEGIN EXCLUSIVE")
            assert memory.get("office.city").value == "Oslo"
        assert len(memory.admin.rulings()) == 2

    def test_a_damaged_log_stops_no_ruling(self, memory, tmp_path, caplog):
        (tmp_path / "memory" / "rulings.db").write_bytes(b"no database" * 100)
        assert memory.get("price").value == 5000
        memory.close()
        assert "could not be logged" in caplog.text

    def test_a_process_that_never_closes_the_memory_logs_too(self, memory, inforce, tmp_path):
        script = "import inforce; print(inforce.Memory.open('memory').get('price').trace.log_id)"
        id = subprocess.run([sys.executable, "-c", script], capture_output=True, check=True, text=True).stdout.strip()
        assert memory.admin.replay(id).value == 5000

    def test_the_replay_command_prints_the_original_ruling(self, memory, inforce):
        printed = inforce("get nothing --json --memory memory").stdout
        id = json.loads(printed)["trace"]["log_id"]
        replayed = inforce(f"replay {id} --json --memory memory")
        assert (replayed.exit_code, replayed.stdout) == (0, printed)
        assert id in inforce("rulings --memory memory").stdout

    def test_erasure_takes_the_rulings_that_showed_the_record_and_no_others(self, memory):
        kept, gone = memory.get("price"), memory.ask("Which city is the office in?")
        memory.erase("office")
        assert memory.admin.replay(kept.trace.log_id) == kept
        with pytest.raises(NotFound):
            memory.admin.replay(gone.trace.log_id)


class TestImpact:
    def test_it_lists_what_would_change_and_writes_nothing(self, memory):
        memory.remember(text="Lunch is at noon.", confidence=0.75)
        logged = memory.ask("What is the price?")
        memory.get("office.city")
        memory.revise("list", value=3000, confidence=1, evidence=EVIDENCE)
        log = memory.log()
        found = memory.policy.impact(LOGGING | {"strictness": "strict"})
        assert [(change.question, change.log_id, change.before.action, change.after.action) for change in found] == [
            ("Lunch is at noon.", None, "answer", "warn"),
            ("What is the price?", logged.trace.log_id, "answer", "warn"),
        ]
        assert memory.log() == log and len(memory.admin.rulings()) == 2

    def test_it_tries_each_scope_and_the_other_risks(self, memory):
        memory.remember("price", 4000, scope={"market": "de"}, unit="USD")
        (ranked,) = memory.policy.impact({"order": ["decision", "current_state"]})
        assert (ranked.scope, ranked.before.value, ranked.after.value) == ({"market": "de"}, 4000, 5000)
        (risky,) = memory.policy.impact({"strictness": "balanced"})
        assert (risky.risk, risky.before.action, risky.after.action) == ("high", "verify_first", "answer")
        (refused,) = memory.policy.impact({"scopes": {"market": {"FR": []}}})
        assert refused.after is None

    def test_the_policy_diff_command_shows_the_impact(self, memory, inforce, tmp_path):
        (tmp_path / "strict.toml").write_text('strictness = "strict"')
        shown = inforce("policy diff strict.toml --impact --memory memory").stdout
        assert "alter 1 ruling" in shown and "warn 5000 USD" in shown


class TestReports:
    def due(self, memory):
        return [item for item in memory.inbox() if item.kind == "policy_review"]

    def test_repeated_ones_call_for_a_review_until_the_policy_is_answered_for(self, memory):
        assert not memory.report(memory.get("price"), "too_loose", "It was a guess.").review_due
        assert memory.acting_as("agent:a").report(memory.get("nothing"), "too_rigid").review_due
        assert "1 too loose, 1 too rigid" in self.due(memory)[0].reason
        assert memory.log()[-2].reason == "It was a guess."
        assert memory.policy.apply(LOGGING).version == 1 and self.due(memory)
        assert memory.policy.apply(LOGGING, "Both were misuse.").version == 2 and not self.due(memory)

    def test_one_at_high_risk_is_enough_and_outlives_a_restore(self, memory, open_memory, tmp_path):
        made = memory.report(memory.get("office.city", risk="high"), "too_loose")
        memory.admin.backup(tmp_path / "backup")
        (restored := open_memory(namespace="restored")).admin.restore(tmp_path / "backup")
        assert self.due(restored) == self.due(memory) != []
        with pytest.raises(InvalidTransition):
            memory.revert(made.position)

    @pytest.mark.parametrize(
        ("line", "failure", "mended_by"),
        [
            ("too_loose --get price", "1 falsely certain", "strict"),
            ("too_loose --ask 'What is the price?'", "1 falsely certain", "strict"),
            ("too_rigid --get price --risk high", "1 overblocked", "balanced"),
            ("too_rigid --check 'Refund a gift card'", "1 overblocked", None),
        ],
    )
    def test_its_scenario_fails_until_the_policy_is_mended(self, memory, inforce, tmp_path, line, failure, mended_by):
        assert inforce(f"report {line} --note 'No: #1' --scenario case.yaml --memory memory").exit_code == 0
        assert failure in inforce("test case.yaml").stdout
        if mended_by:
            text = (case := tmp_path / "case.yaml").read_text()
            case.write_text(text.replace("  policy:\n", f"  policy:\n    strictness: {mended_by}\n"))
            assert inforce("test case.yaml").exit_code == 0

    def test_what_is_refused_records_nothing(self, memory, open_memory, tmp_path):
        (taken := tmp_path / "taken.yaml").write_text("mine")
        other = open_memory(namespace="other")
        other.remember("price", 1, id="list")
        ruling, log = memory.get("price"), memory.log()
        for reported, kind, path in [(ruling, "bad", None), (ruling, "too_loose", taken), ("price", "too_loose", None)]:
            with pytest.raises(InvalidArgument):
                memory.report(reported, kind, scenario=path)
        with pytest.raises(InvalidArgument, match="another memory"):
            other.report(ruling, "too_loose")
        assert memory.log() == log and taken.read_text() == "mine"


@settings(max_examples=settings.default.max_examples // 10)
@given(history=histories(without=["erase"], max_steps=14))
def test_a_reported_scenario_gives_the_ruling_again(tmp_path_factory, history):
    setting, steps = history
    with driving(folder := tmp_path_factory.mktemp("memory"), setting) as driver:
        driver.play(steps)
        ruling = driver.memory.get(**driver.dice(steps[0]).question())
        made = driver.memory.report(ruling, "too_loose")
    expect = json.dumps({"action": ruling.action, "record": ruling.record and ruling.record.id})
    (folder / "case.yaml").write_text(f"{made.scenario.rpartition('expect:')[0]}expect: {expect}")
    assert run([folder / "case.yaml"]).failures == (), made.scenario
