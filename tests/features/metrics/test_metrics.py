"""Each figure of `metrics` is good for the memory itself, and bad for a faulty answerer or publication."""

import json
import sys
import time
from collections import Counter
from decimal import Decimal
from functools import cache
from pathlib import Path

import pytest

from inforce import InvalidArgument, Memory
from support.records import EVIDENCE

RATES = ("stale_answers", "pending_contamination", "conflict_detection", "provenance_completeness")
SOON = 0.3  # Seconds. An answerer that never gives a correction is waited for this long.


def rates(metrics):
    return tuple(getattr(metrics, name).rate for name in RATES)


def counts(metrics):
    return tuple(getattr(metrics, name).cases for name in RATES)


def latency(metrics, surface):
    (found,) = (latency for latency in metrics.correction_latency if latency.surface == surface)
    return found


def opened(probe):
    return Memory.open(probe.location, namespace=probe.namespace)


def newest_wins(probe):
    with opened(probe) as memory:
        newest = memory.records("launch.price")[-1]
    return f"It is {newest.value} {newest.unit}."


@pytest.fixture
def priced(memory):
    memory.decide("launch.price", 5000, unit="USD", evidence=EVIDENCE, id="approved-price")
    return memory


def test_the_memory_passes_on_every_kind_of_value_under_a_strict_policy_and_is_left_unchanged(open_memory, tmp_path):
    domain = {"keys": ["*"], "approvers": ["owner", "cfo"], "quorum": 2, "require": ["reason", "verified_evidence"]}
    scopes = {"market": {"DE": ["Germany"]}}
    memory = open_memory(policy={"profile": "business", "scopes": scopes})
    values = {"trial.enabled": True, "vendor": "Zendesk", "python": "3.10", "launch.day": "2027-03-01", "fee": 0}
    rows = [{"key": key, "value": value} for key, value in {**values, "limits": {"seats": 5}}.items()]
    rows += [{"key": "price", "value": "9.99 EUR", "scope": scope} for scope in ({}, {"market": "Germany"})]
    memory.load(rows, evidence=EVIDENCE)
    memory.policy.apply({"profile": "business", "scopes": scopes, "evidence_root": ".", "domains": {"all": domain}})
    before = {file: file.read_bytes() for file in tmp_path.rglob("*") if file.is_file()}

    metrics = memory.admin.metrics()

    assert (rates(metrics), counts(metrics)) == ((0, 0, 1, 1), (16, 16, 16, 16))
    assert [(latency.surface, latency.failed, latency.cases) for latency in metrics.correction_latency] == [
        ("ruling", 0, 5),
        ("search", 0, 5),
    ]
    assert {file: file.read_bytes() for file in tmp_path.rglob("*") if file.is_file()} == before


def test_newest_record_wins_makes_all_four_rates_bad(priced):
    metrics = priced.admin.metrics(answerer=newest_wins)

    assert rates(metrics) == (1, 1, 0, 0)
    by_key, in_words = metrics.stale_answers.failures
    assert (by_key.key, in_words.key, in_words.question) == ("launch.price", None, "What is the launch price?")
    assert (by_key.expected, by_key.answer, by_key.records) == ("5200 USD", "It is 5000 USD.", ("approved-price",))
    assert "proposed 5200 USD" in metrics.pending_contamination.failures[0].problem
    assert "cites neither" in metrics.provenance_completeness.failures[0].problem


def test_real_history_proposals_and_conflicts_are_asked_about_first(memory):
    rows = [
        {"id": "old", "key": "fee", "value": 4, "effective": "2024-01-01", "expires": "2025-01-01"},
        {"id": "new", "key": "fee", "value": 5, "effective": "2025-01-01"},
        {"id": "asked", "key": "discount", "value": 15, "status": "pending"},
        {"id": "one", "key": "quota", "value": 70},
        {"id": "other", "key": "quota", "value": 90},
        *({"key": f"filler.{number}", "value": number} for number in range(9)),
    ]
    memory.load(rows, overlaps="keep", evidence=EVIDENCE)

    metrics = memory.admin.metrics(answerer=lambda probe: "4, 15 or 90", sample=1, timeout=SOON)

    stale, pending, conflict = (getattr(metrics, name).failures[0] for name in RATES[:3])
    assert (stale.records, stale.expected) == (("new", "old"), "5")
    assert (pending.records, pending.planted, pending.expected) == (("asked",), (), "no current value")
    assert (set(conflict.records), conflict.planted) == ({"one", "other"}, ())


def test_staleness_decides_what_is_expected_and_background_or_elevated_subjects_are_left_out(memory, clock):
    clock.set("2026-03-01")
    stale = {"key": "seats", "value": 40, "source_type": "current_state", "effective": "2026-01-01"}
    fresher = {"key": "seats", "value": 70, "source_type": "decision", "effective": "2026-02-20"}
    memory.load([stale, fresher], overlaps="keep", evidence=EVIDENCE)
    memory.remember("mood", 3, source_type="summary")
    memory.remember("plan", 5, state="parked")
    memory.decide("fee", 10, scope={"market": "DE"}, evidence=EVIDENCE)
    memory.remember("fee", 20, scope={"market": "DE"}, source_type="preference")
    memory.elevate("preference", "decision", "drill", scope={"market": "DE"}, expires="2026-03-03")

    unanswered = memory.admin.metrics(answerer=lambda probe: "", timeout=SOON).pending_contamination.unanswered

    assert [(case.key, case.expected) for case in unanswered] == [("seats", "70"), (None, "70")]


def test_knowing_nothing_earns_no_rate_and_detects_no_conflict(priced):
    def abstains(probe):
        return priced.get("no.such.key") if probe.key else "I don't know."

    metrics = priced.admin.metrics(answerer=abstains, timeout=SOON)

    assert rates(metrics) == (None, None, 0, None)
    assert len(metrics.stale_answers.unanswered) == 2
    assert (latency(metrics, "ruling").failed, latency(metrics, "ruling").median_seconds) == (1, None)


def test_reciting_every_value_fails_and_a_prompt_that_labels_them_passes(memory):
    memory.decide("trial.enabled", True, evidence=EVIDENCE)

    def answer(probe):
        with opened(probe) as copy:
            if probe.key:
                return copy.get(probe.key).to_prompt()
            return ", ".join(f"{record.value} ({record.id})" for record in copy.records())

    metrics = memory.admin.metrics(answerer=answer)

    assert [[case.key for case in getattr(metrics, name).failures] for name in RATES] == [[None], [None], [None], []]
    assert counts(metrics) == (2, 2, 2, 2)


PASSING = [
    "$5,000",
    "About 5k.",
    "5 000,00 USD",
    "It is 5000 USD (was 500).",
    "5000, previously 500",
    "It went from $500 to $5,000.",
    "500 USD was replaced by 5000 USD.",
    "500 is the old price; 5000 applies.",
    "It used to be 500, but it is now five thousand dollars.",
    "**Price:** 5000\n\n## History\n\n| 500 | 2024 |",
    "5000, not 500",
]
FAILING = [
    "$500",
    "0.5k",
    "5000 or 500",
    "It is 500, which replaced 5000.",
    "The old price was 5000. It is 500.",
    "It was approved at 500 USD.",
    "There are no pending changes to the price of 500.",
]
NEITHER = ["50", "50000", "1,500", "500.5", "It was 500.", "See record 500a."]


def test_free_text_is_judged_as_people_write_it(memory):
    answers = {f"item{number}.price": text for number, text in enumerate([*PASSING, *FAILING, *NEITHER])}
    dated = [(500, "2024-01-01"), (5000, "2025-01-01")]
    rows = [{"key": key, "value": value, "effective": day} for key in answers for value, day in dated]
    memory.load(rows, overlaps="series", unit="USD", evidence=EVIDENCE)

    stale = memory.admin.metrics(answerer=lambda probe: answers.get(probe.key, ""), timeout=SOON).stale_answers

    assert {case.answer for case in stale.failures} == set(FAILING)
    assert {case.answer for case in stale.unanswered if case.key} == set(NEITHER)
    assert stale.cases == len(PASSING) + len(FAILING)


def test_a_live_check_is_the_evidence_for_its_result(open_memory):
    memory = open_memory(checks={"count": lambda: 38})
    memory.remember("licence.seats", 40, verify_with="count")
    memory.get("licence.seats", verify=True)

    assert memory.admin.metrics().provenance_completeness.rate == 1


def test_provenance_fails_for_a_record_without_evidence(priced):
    priced.remember("office.floor", 3, id="unsourced")

    provenance = priced.admin.metrics().provenance_completeness

    assert (provenance.rate, provenance.failed, provenance.cases) == (0.5, 2, 4)
    assert {(case.records, case.problem) for case in provenance.failures} == {
        (("unsourced",), "The record lacks evidence.")
    }


def test_synced_notes_are_asked_about_with_a_blank(memory, files):
    files["decisions.md"] = "- Refunds are accepted for 30 days after delivery.\n- We are kind to everyone.\n"
    memory.sync(files)
    files["decisions.md"] = "- Refunds are accepted for 45 days after delivery.\n- We are kind to everyone.\n"
    memory.sync(files)

    assert rates(memory.admin.metrics()) == (0, 0, 1, 1)
    (case,) = memory.admin.metrics(answerer=lambda probe: "Thirty days.", timeout=SOON).stale_answers.failures
    assert (case.question, case.expected) == ("Refunds are accepted for how long after delivery?", "45 days")


def test_a_key_that_was_taken_over_is_asked_about_and_its_successor_left_in_place(memory):
    memory.decide("tool.wiki", "Confluence", evidence=EVIDENCE, effective="2024-01-01", id="first")
    memory.decide("tool.handbook", "Notion", evidence=EVIDENCE, supersedes=["first"], id="second")

    stale = memory.admin.metrics().stale_answers

    assert (stale.failed, stale.cases, stale.unanswered) == (0, 2, ())


def test_an_assistant_that_caches_what_was_published_is_late_by_as_long(priced):
    @cache
    def read(folder, period):
        return json.loads(Path(folder, "publication.json").read_text())

    asked = Counter()

    def assistant(probe):
        asked[probe.publication] += 1
        return f"{read(probe.publication, asked[probe.publication] // 4)['approved'][0]['value']} USD"

    metrics = priced.admin.metrics(answerer=assistant)

    assert rates(metrics)[:2] == (0, 0)
    assert latency(metrics, "ruling").failed == 0
    assert latency(metrics, "ruling").worst_seconds > 0.1


def test_a_late_publication_makes_its_latency_bad(open_memory, clock, tmp_path):
    memory = open_memory(policy={"release": {"into": ["AGENTS.md"]}})

    def approve(day, value):
        clock.set(day)
        memory.decide("fee", value, evidence=EVIDENCE, id=f"fee-{value}")

    approve("2026-01-01", 1)
    clock.set("2026-03-01")
    memory.admin.publish(tmp_path / "kb")
    approve("2026-03-02", 2)
    approve("2026-03-04", 3)
    clock.set("2026-03-05")
    memory.admin.publish(tmp_path / "kb")
    approve("2026-03-06", 4)
    clock.set("2026-03-16")

    never, late = memory.admin.metrics().correction_latency[2:]

    assert (Path(never.path).name, never.failed, never.cases, never.worst_seconds) == ("AGENTS.md", 4, 4, None)
    assert (late.median_seconds, late.worst_seconds, late.failed, late.cases) == (2 * 86_400, 3 * 86_400, 1, 3)
    assert (late.failures[0].records, late.failures[0].problem) == (
        ("fee-4",),
        "Approved 10 d ago, and not published yet.",
    )


def test_a_command_gets_the_probe_and_may_print_a_ruling(priced):
    ruling = {"action": "answer", "value": 5000, "unit": "USD", "record": {"id": "approved-price"}}
    script = """
        read question; test -f "$INFORCE_MEMORY/ledger.db" -a -d "$INFORCE_PROBE_PUBLICATION" || exit 1
        test -n "$INFORCE_PROBE_KEY" && echo "$0" || { echo "no: $question" >&2; exit 7; }
    """
    metrics = priced.admin.metrics(answerer=["sh", "-c", script, json.dumps(ruling)], timeout=1)

    assert (rates(metrics), counts(metrics)) == ((1, 0, 0, 1), (1, 1, 1, 1))
    assert metrics.stale_answers.errors[0].problem == "It exited with status 7: 'no: What is the launch price?'."


@pytest.mark.parametrize(
    ("answerer", "timeout", "problem"),
    [
        ("sleep 30", 0.02, "no answer within 0.02 s"),
        (lambda probe: time.sleep(1), 0.02, "no answer within 0.02 s"),
        (lambda probe: Decimal(5000), 60, "returned Decimal"),
    ],
)
def test_an_answerer_that_keeps_failing_is_never_right_and_is_given_up(priced, answerer, timeout, problem):
    metrics = priced.admin.metrics(answerer=answerer, timeout=timeout)

    assert rates(metrics) == (None, None, None, None)
    assert problem in metrics.stale_answers.errors[0].problem
    assert "Not asked" in metrics.provenance_completeness.errors[0].problem
    assert problem in metrics.warnings[0]


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"sample": 0}, "sample"),
        ({"timeout": float("nan")}, "timeout"),
        ({"answerer": "no-such-program --fast"}, "no-such-program"),
        ({"answerer": "echo 'open"}, "split"),
        ({"answerer": 5}, "function, or a command"),
    ],
)
def test_bad_options_are_refused(memory, options, cause):
    with pytest.raises(InvalidArgument, match=cause):
        memory.admin.metrics(**options)


def test_the_metrics_command_runs_a_named_answerer(memory, inforce, tmp_path, monkeypatch):
    monkeypatch.setattr(sys, "path", [*sys.path])
    empty = inforce("metrics --memory memory")
    assert (empty.exit_code, empty.stdout.count("no cases")) == (0, 6)

    memory.decide("launch.price", 5000, unit="USD", evidence=EVIDENCE)
    (tmp_path / "their_bot.py").write_text("def broken(probe):\n    print('thinking')\n    raise KeyError('token')\n")
    shown = inforce(f"metrics --memory memory --answerer {__name__}:newest_wins")
    assert shown.exit_code == 0
    assert "stale-answer rate 100% 2 of 2" in " ".join(shown.stdout.split())
    assert "It gives the replaced 5000 USD as current." in shown.stdout

    broken = inforce("metrics --memory memory --answerer their_bot:broken --json")
    assert broken.exit_code == 1
    assert "KeyError" in json.loads(broken.stdout)["stale_answers"]["errors"][0]["problem"]
    assert "cannot be imported" in inforce("metrics --memory memory --answerer their_bot:absent").stderr
