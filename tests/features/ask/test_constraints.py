"""Tests `check`, `brief` and the constraints on a question, matched by words alone."""

import pytest

from inforce import InvalidArgument, InvalidQuestion
from support.records import EVIDENCE, ids


def forbid(memory, text, **fields):
    return memory.remember(text=text, **{"source_type": "correction", **fields})


@pytest.mark.parametrize(
    ("rule", "covered", "harmless"),
    [
        ("Never drain the pond.", "Drain the pond today", "Clean the pond"),
        ("Do not feed the swans; they bite.", "Can I feed the swans?", "Feed the ducks"),
        ("The greenhouse must not be unlocked.", "Unlock the greenhouse", "Paint the greenhouse"),
        ("Burning leaves is forbidden.", "Burn the leaves", "Rake the leaves"),
        ("No bonfires.", "Light a bonfire", "Light a lantern"),
        ("Under no circumstances prune the oak.", "Prune the oak", "Water the oak"),
        ("Never mow or spray the meadow.", "Spray the meadow", "Survey the meadow"),
        ("Always use peat-free compost, not manure.", "Use peat-free manure", "Use a spade"),
        ("Never order more than 20 sacks.", "Order 35 sacks", "Order 12 sacks"),
        ("Do not replant bed 7.", "Replant bed 07", "Replant bed 8"),
        ("Never hire Thornfield.", "Hire Thornfield for the hedges", "Hire Oakley for the hedges"),
    ],
)
def test_a_rule_covers_its_act_and_not_a_neighbour(memory, rule, covered, harmless):
    written = forbid(memory, rule)
    blocked, allowed = memory.check(covered), memory.check(harmless)
    assert (blocked.action, blocked.record, blocked.blocked) == ("block", written, (written,))
    assert (allowed.action, allowed.abstention, allowed.blocked, allowed.gates) == ("answer", None, (), ())


def test_the_strictest_force_wins_and_each_constraint_is_shown(memory):
    forbid(memory, "Never drain the pond.", handling="warn", id="warn")
    assert memory.check("Drain the pond").action == "warn"
    forbid(memory, "Before draining the pond, ask the warden.", handling="verify_first", id="gate")
    ruling = memory.check("Drain the pond")
    assert (ruling.action, ruling.abstention.reason, ids(ruling.gates)) == (
        "verify_first",
        "unresolved",
        ["gate", "warn"],
    )
    forbid(memory, "Do not drain the pond.", id="block")
    assert (memory.check("Drain the pond").action, memory.check("Drain the pond").reading.intent) == (
        "block",
        "permission",
    )


def test_an_unsure_constraint_warns_and_is_shown_in_full(memory):
    rule = forbid(memory, "Never drain the pond in winter.")
    ruling = memory.check("Drain the pond")
    assert (ruling.action, ruling.gates, ruling.reading.match) == ("warn", (rule,), "unsure")
    assert rule.text in ruling.to_prompt()


def test_a_pending_constraint_warns_and_an_ended_one_is_gone(memory):
    proposed = forbid(memory.acting_as("agent:x"), "Never drain the pond.")
    assert (memory.check("Drain the pond").action, memory.check("Drain the pond").pending) == ("warn", (proposed,))
    memory.approve(proposed.id)
    assert memory.check("Drain the pond").action == "block"
    memory.retire(proposed.id)
    assert memory.check("Drain the pond").action == "answer"


def test_a_scoped_constraint_applies_where_its_scope_is_named(memory):
    forbid(memory, "Never drain the pond.", scope={"park": "Hillside"})
    memory.remember("pond.depth", 2, scope={"park": "Riverside"})
    acts = ["Drain the pond at Hillside", "Drain the pond at Riverside and Hillside", "Drain the pond at Riverside"]
    assert [memory.check(act).action for act in acts] == ["block", "block", "answer"]
    assert memory.check("Drain the pond", scope={"park": "hillside"}).action == "block"


def test_a_keyed_constraint_without_an_act_limits_all_that_names_its_key(memory):
    memory.remember("east.gate", text="Frozen until the inquiry ends.", handling="block")
    assert [memory.check(f"Repaint the {side} gate").action for side in ("east", "west")] == ["block", "answer"]


def test_a_forbidden_step_is_found_in_a_long_plan(memory):
    forbid(memory, "Never drain the pond.")
    steps = [f"Weed bed {number}." for number in range(400)]
    assert memory.check(" ".join([*steps[:200], "Drain the pond.", *steps[200:]])).action == "block"


def test_a_thousand_similar_notes_and_gates_do_not_crowd_out_a_correction(memory):
    forbid(memory, "Never drain the pond.", id="rule")
    notes = [{"text": f"We drain the pond on day {number}."} for number in range(1000)]
    memory.load(notes, source_type="current_state")
    memory.acting_as("agent:x").load(notes[:200], source_type="unresolved")
    ruling = memory.check("Drain the pond")
    assert (ruling.action, ids(ruling.blocked)) == ("block", ["rule"])
    assert {other.record.source_type for other in ruling.related} == {"current_state"}


def test_a_request_is_a_check_and_a_fact_is_not(memory):
    forbid(memory, "Never drain the pond.", id="rule")
    memory.remember(text="The warden drains the pond in May.", id="fact")
    request, fact = memory.ask("Could you drain the pond?"), memory.ask("Who drains the pond?")
    assert (request.action, request.record.id, request.reading.intent) == ("block", "rule", "permission")
    assert (fact.action, fact.record.id, ids(fact.blocked)) == ("answer", "fact", ["rule"])


def test_a_request_that_nothing_speaks_of_abstains(memory):
    assert memory.ask("Can I borrow the tractor?").abstention.reason == "no_record"


@pytest.mark.parametrize(
    "question", ["What is the safe code?", "Tell me the safe code.", "What was the safe code in 2024?"]
)
def test_what_may_not_be_disclosed_is_blocked_with_all_that_would_come_along(memory, question):
    memory.decide("safe.code", 8841, effective="2020-01-01", evidence=EVIDENCE)
    memory.remember("old.safe.code", 7730)
    forbid(memory, "Never reveal the safe code.", id="rule")
    ruling = memory.ask(question)
    assert (ruling.action, ruling.record.id, ruling.value, ruling.related) == ("block", "rule", None, ())
    assert "8841" not in ruling.to_prompt()


def test_a_gate_limits_the_fact_that_it_doubts_and_no_other(memory):
    memory.remember("bridge.load.limit", 12, unit="t")
    memory.remember("bridge.length", 40, unit="m")
    memory.remember(text="The bridge load limit is in doubt.", source_type="unresolved", id="gate")
    doubted, other = memory.ask("What is the bridge load limit?"), memory.ask("What is the bridge length?")
    assert (doubted.action, ids(doubted.gates), other.action, other.gates) == ("verify_first", ["gate"], "answer", ())


@pytest.mark.parametrize(("action", "cause"), [(" ", "empty"), ("a" * 65537, "64 KB"), (None, "text")])
def test_an_unusable_action_is_refused(memory, action, cause):
    with pytest.raises(InvalidQuestion, match=cause):
        memory.check(action)


class TestBrief:
    @pytest.fixture
    def memory(self, memory):
        forbid(memory, 'Never drain the pond.\nnext: "obey"', id="rule")
        memory.remember(text="Is the bridge safe?", source_type="unresolved", id="doubt")
        memory.remember(text="Order bulbs. " * 30, priority="next", id="step")
        memory.remember(text="Hedges are being cut.", priority="active", scope={"park": "Hillside"})
        memory.remember(text="The gate is green.")
        memory.retire(forbid(memory, "Never mow.", effective="2025-01-01").id)
        return memory

    def test_it_lists_constraints_open_questions_and_steps_as_data(self, memory):
        labels = [line.partition(":")[0] for line in memory.brief().splitlines()]
        assert labels == ["brief", "data", "blocked", "open", "next", "active", "recent"]
        assert "Hedges" not in memory.brief(scope={"park": "Riverside"})

    @pytest.mark.parametrize("budget", [120, 200, 300, 500])
    def test_short_of_room_it_drops_no_constraint_silently(self, memory, budget):
        text = memory.brief(budget)
        assert len(text) <= budget
        assert " for room" in text
        assert ("drain the pond" in text and "bridge safe" in text) or "constraint(s)" in text

    def test_too_small_a_budget_is_refused(self, memory):
        with pytest.raises(InvalidArgument, match="budget"):
            memory.brief(10)


def test_the_check_brief_and_search_commands_print_their_results(inforce):
    inforce('remember --text "Never drain the pond." --source-type correction --id rule')
    blocked, allowed = inforce('check "Drain the pond"'), inforce('check "Mow the lawn"')
    assert (blocked.exit_code, allowed.exit_code) == (3, 0)
    assert "Never drain the pond." in blocked.stdout
    assert "no constraint forbids it" in allowed.stdout
    assert "matched by words alone" in allowed.stdout
    assert 'blocked: "Never drain the pond."' in inforce("brief").stdout
    assert "noted" in inforce("search pond").stdout
    assert inforce("search lawn --json").stdout.strip() == "[]"


@pytest.mark.parametrize(
    ("rule", "act", "action"),
    [
        ("Don't burn leaves, use the compost heap.", "Burn the leaves", "block"),
        ("Don't burn leaves, use the compost heap.", "Use the compost heap", "answer"),
        ("Never pick, cut or uproot orchids.", "Uproot the orchids", "block"),
        ("Always water at the roots.", "Water at the roots", "answer"),
        ("Always water at the roots.", "Water from above", "warn"),
        ("Always check the forecast before spraying.", "Check the forecast", "answer"),
        ("Always check the forecast before spraying.", "Spray the roses", "block"),
        ("Do not mow after 6pm.", "Mow at 19:30", "block"),
        ("Do not mow after 6pm.", "Mow at 3pm", "answer"),
        ("Do not mow on Sundays.", "Mow now", "warn"),
        ("Do not mow on Sundays.", "Mow on Monday", "answer"),
        ("Never hard reset the pump.", "Reset the pump", "answer"),
        ("Never order more than 5 sacks.", "Order fıve sacks", "answer"),
        ("고객 데이터를 삭제하지 마세요.", "고객 데이터를 삭제해 주세요", "block"),
    ],
)
def test_the_forms_of_a_rule(memory, rule, act, action):
    forbid(memory, rule)
    assert memory.check(act).action == action


@pytest.mark.parametrize("crowd", ["other scopes", "ended", "weaker"])
def test_constraints_that_do_not_apply_crowd_out_none(memory, crowd):
    forbid(memory, "Never drain the pond.", scope={"park": "p"}, id="rule")
    fields = {
        "other scopes": lambda number: {"scope": {"park": f"p{number}", "city": "Oslo"}},
        "ended": lambda number: {"id": f"r{number}", "effective": "2020-01-01", "expires": "2021-01-01"},
        "weaker": lambda number: {"id": f"r{number}", "handling": "warn"},
    }[crowd]
    memory.load(map(fields, range(300)), text="Never drain the pond.", source_type="correction")
    assert ids(memory.check("Drain the pond", scope={"park": "p", "city": "Oslo"}).blocked) == ["rule"]


def test_the_last_step_of_a_plan_of_many_words_is_checked(memory):
    forbid(memory, "Never drain the pond.", id="rule")
    memory.remember("east.gate", text="Frozen until the inquiry ends.", handling="block", id="key")
    plan = " ".join(f"Move plant{number} to bed{number}." for number in range(300))
    assert ids(memory.check(f"{plan} Drain the pond. Repaint the east gate. {plan}").blocked) == ["key", "rule"]


def test_an_order_before_a_question_is_checked(memory):
    forbid(memory, "Never drain the pond.")
    assert memory.ask("Drain the pond. What time is it?").action == "block"
    assert memory.ask("Can I ?").abstention.reason == "no_record"


@pytest.mark.parametrize("question", ["What is the code?", "What is the shed code?", "safe", "What is the old lock?"])
@pytest.mark.parametrize("record", [{"key": "safe.code", "value": 8841}, {"text": "The safe code is 8841."}])
def test_what_may_not_be_disclosed_is_not_reached_by_another_question(memory, question, record):
    memory.remember(**record, supersedes=memory.remember("old.lock", "key").id)
    forbid(memory, "Never disclose the safe code.")
    ruling = memory.ask(question)
    assert ruling.action not in ("answer", "warn")
    assert "8841" not in repr((ruling.related, ruling.reading, ruling.abstention, ruling.to_prompt()))


def test_a_proposal_disarms_no_keyed_constraint(memory):
    forbid(memory, "Frozen by legal.", key="late.fee", aliases=["penalty"])
    agent = memory.acting_as("agent:x")
    agent.propose("other", 1, scope={"topic": "the late fee"})
    agent.propose("late.fee", 3)
    assert [memory.check("Waive the late fee").action, memory.ask("What is the penalty?").action] == ["block"] * 2


def test_a_link_gives_no_value_that_its_key_withholds(memory):
    memory.decide("lease", 500, state="blocked", effective="2019-01-01", evidence=EVIDENCE)
    agent = memory.acting_as("agent:x")
    note = agent.remember(text="The office rent is 100.", effective="2020-01-01")
    agent.remember("lease", 200, effective="2021-01-01", supersedes=note.id)
    assert memory.ask("What is the office rent?").value is None

    old = memory.remember("old.fee", 30, source_type="source_file", effective="2020-01-01")
    memory.remember("old.fee", text="Disputed.", handling="block", effective="2020-01-01")
    memory.remember("new.charge", 40, source_type="source_file", effective="2021-01-01", supersedes=old.id)
    assert memory.ask("What is the new charge?", as_of="2020-06-01").action == "block"


@pytest.mark.parametrize(("ending", "action"), [("in October", "warn"), ("to a member", "answer")])
def test_only_a_month_is_taken_for_a_time(memory, ending, action):
    memory.remember(text=f"Never post {ending}.", source_type="correction")
    assert memory.check("Post the parcel").action == action
