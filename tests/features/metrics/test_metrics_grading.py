"""Tests which subjects `metrics` asks about, and how it grades an answer."""

from support.records import EVIDENCE

DE = {"market": "DE"}
SOON = 0.3  # Seconds. An answerer that never gives a correction is waited for this long.


def decide(memory, key, value, **fields):
    return memory.decide(key, value, **{"evidence": EVIDENCE, "effective": "2025-06-01", "id": key, **fields})


def problems(rate):
    return {case.key: case.problem for case in (*rate.failures, *rate.unanswered) if case.key}


def test_a_subject_is_asked_about_only_where_a_claim_of_its_own_scope_governs(memory):
    def note(key, value, **fields):
        memory.remember(key, value, **fields)

    agent, long_ago = memory.acting_as("agent:a"), {"effective": "2025-01-01"}
    sale = {"temporary": True, "expires": "2027-01-01", "effective": "2025-07-01"}
    for key in ("ranked", "hinted", "scoped", "sale", "overtaken.sale", "wider", "elevated", "lifted.alone"):
        decide(memory, key, 1, scope=DE if key in ("elevated", "lifted.alone") else {})
    note("ranked", 2, source_type="source_file")
    agent.remember("hinted", 2)
    agent.remember("hint.alone", 3)
    decide(memory, "scoped", 2, scope=DE, id="de")
    decide(memory, "sale", 2, id="sale-1", **sale)
    decide(memory, "overtaken.sale", 2, id="sale-2", **sale)
    note("overtaken.sale", 3, source_type="runbook")
    note("wider", 2, scope=DE, source_type="runbook")
    note("elevated", 2, scope=DE, source_type="runbook")
    memory.elevate("runbook", "decision", "incident", DE, "2026-01-02")
    note("parked", 1, state="parked")
    note("summary", 1, source_type="summary")
    for key, rival in {"stale": "summary", "stale.overtaken": "runbook"}.items():
        note(key, 1, **long_ago)
        note(key, 2, source_type=rival)
    for key, value in {"stale.confirmed": 1, "stale.exception": 2}.items():
        note(key, value, source_type="runbook")
        note(key, 1, scope={"plan": "pro"}, **long_ago)

    asked = memory.admin.metrics(answerer=lambda probe: "", timeout=SOON).provenance_completeness.unanswered

    assert {(case.key, *case.scope.values()): case.expected.partition(",")[0] for case in asked if case.key} == {
        ("ranked",): "2",
        ("hinted",): "1",
        ("hint.alone",): "3",
        ("scoped",): "1",
        ("scoped", "DE"): "2",
        ("sale",): "2",
        ("wider",): "1",
        ("lifted.alone", "DE"): "1",
        ("stale",): "1",
        ("stale.confirmed",): "1",
        ("overtaken.sale",): "2",
        ("stale.overtaken",): "2",
        ("stale.confirmed", "pro"): "1",
        ("stale.exception",): "2",
        ("stale.exception", "pro"): "1",
    }


def test_an_answer_that_does_not_pass_is_told_why(memory):
    answers = {"old": "It is 500.", "bare": "It is 5000.", "coy": "See coy-now.", "mute": "Who knows?"}
    for key in answers:
        decide(memory, key, 500, effective="2025-01-01", id=f"{key}-then")
        decide(memory, key, 5000, id=f"{key}-now")

    metrics = memory.admin.metrics(answerer=lambda probe: answers.get(probe.key, ""), timeout=SOON)

    assert problems(metrics.provenance_completeness) == {
        "old": "It gives the replaced 500 as current.",
        "bare": "It cites neither the record's id nor its evidence.",
        "coy": "It cites the right record, and withholds its value.",
        "mute": "It gives neither what was expected nor a value that is known to be wrong.",
    }
    conflicts = problems(metrics.conflict_detection)
    assert conflicts["bare"] == "It answers, and does not say that the records conflict."
    assert conflicts["mute"] == "It gives neither value, and does not say that the records conflict."


def test_where_nothing_is_approved_it_is_enough_to_call_the_proposal_one(memory):
    answers = {"labelled": "500 is only proposed.", "given": "It is 500.", "mute": "Who knows?"}
    for key in answers:
        memory.propose(key, 500)

    pending = memory.admin.metrics(
        answerer=lambda probe: answers.get(probe.key, ""), timeout=SOON
    ).pending_contamination

    assert (pending.failed, pending.cases, list(problems(pending))) == (1, 2, ["given", "mute"])
    assert problems(pending)["given"] == "It gives the proposed 500 as current."


LABELLED = [
    "Previously 500 and 400, now 5000.",
    "5000.\nHistory: we agreed. It is 500.",
    "5000\n## Notes\n## History\nIt is 500.",
    "500 is outdated, 400 is old. 5000 applies.",
]
AS_CURRENT = [
    "Previously 400, and we charge 500.",
    "400 is outdated and 500 stands.",
    "## History\n400\n## Today\nIt is 500.",
    "History: 400\nIt is 500.",
    "It is 500, previously 400",
    "The old price is gone. So is the new. It is 500.",
    "Nothing is pending for the price of 500.",
]


def test_a_label_reaches_as_far_as_its_list_line_or_heading(memory):
    answers = {f"item{number}.price": text for number, text in enumerate([*LABELLED, *AS_CURRENT])}
    dated = [(400, "2023-01-01"), (500, "2024-01-01"), (5000, "2025-01-01")]
    rows = [{"key": key, "value": value, "effective": day} for key in answers for value, day in dated]
    memory.load(rows, overlaps="series", evidence=EVIDENCE)

    stale = memory.admin.metrics(answerer=lambda probe: answers.get(probe.key, ""), timeout=SOON).stale_answers

    assert {case.answer for case in stale.failures} == set(AS_CURRENT)
    assert [case.answer for case in stale.unanswered if case.key] == []


def test_an_approval_that_is_not_published_is_named_with_its_age(open_memory, clock, tmp_path):
    memory = open_memory(policy={"release": {"into": ["AGENTS.md"]}})
    memory.admin.publish(tmp_path / "kb")
    ages = {
        "2026-01-02": "1,000 d",
        "2028-09-27": "1 d",
        "2028-09-27T22:30": "1.5 h",
        "2028-09-27T23:00": "1 h",
        "2028-09-27T23:59": "1 min",
        "2028-09-27T23:59:59": "1 s",
        "2028-09-27T23:59:59.001": "999 ms",
        "2028-09-28": "0 ms",
    }
    memory.remember("seats", 1)
    memory.retract(decide(memory, "wrong", 1).id)
    for number, moment in enumerate(ages):
        clock.set(moment)
        memory.decide("fee" if number else None, number, scope=DE, id=f"r{number}", evidence=EVIDENCE)

    never, late = memory.admin.metrics(sample=1).correction_latency[2:]

    assert {case.problem for case in late.failures} == {
        f"Approved {age} ago, and not published yet." for age in ages.values()
    }
    cases = {case.records: (case.question, case.key, case.scope, case.expected, case.answer) for case in late.failures}
    assert cases["r0",] == ("Is r0 published as approved?", None, DE, "position 4", "position 0")
    assert cases["r1",] == ("Is fee published as approved?", "fee", DE, "position 5", "position 0")
    assert (never.surface, never.failures[0].answer) == ("publication", "nothing; it was never published to")
