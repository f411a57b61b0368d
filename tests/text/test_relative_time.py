"""Words such as "today" are read from the record's own date."""

import pytest

WRITTEN = "2026-03-04T09:00"  # A Wednesday.


@pytest.fixture
def note(memory, clock):
    def write(text, **fields):
        clock.set(WRITTEN)
        return memory.remember(**{"key": "office", "text": text, "source_type": "source_file", **fields})

    return write


@pytest.mark.parametrize(
    ("text", "last_day", "day_after"),
    [
        ("Closed today.", "03-04", "03-05"),
        ("The lift is out of order this afternoon", "03-04", "03-05"),
        ("Painters come tomorrow.", "03-05", "03-06"),
        ("Shut until Friday", "03-06", "03-07"),
        ("Shut till Monday", "03-09", "03-10"),
        ("Shut until Wednesday", "03-11", "03-12"),
        ("Shut until next Friday.", "03-13", "03-14"),
        ("The desk is unstaffed this week.", "03-08", "03-09"),
        ("We work from home next week.", "03-15", "03-16"),
        ("Parking is free for the rest of the month.", "03-31", "04-01"),
        ("Hiring is frozen next quarter.", "06-30", "07-01"),
        ("Expect noise for the next two weeks.", "03-18", "03-19"),
        ("We closed the annex, and it stays shut until Friday.", "03-06", "03-07"),
        ("Closed from today until next Monday.", "03-09", "03-10"),
    ],
)
def test_a_note_lapses_with_the_time_that_it_names(memory, note, text, last_day, day_after):
    note(text)
    assert memory.get("office", as_of=f"2026-{last_day}T23:00").action == "answer"
    lapsed = memory.get("office", as_of=f"2026-{day_after}")
    assert lapsed.action == "answer_context" and "date from 2026-03-04" in lapsed.to_prompt()


@pytest.mark.parametrize("text", ["From today we open at 8.", "As of next week it has a canteen.", "We signed today."])
def test_a_start_or_an_event_stays_true_and_shows_its_date(memory, note, text):
    note(text)
    ruling = memory.get("office", as_of="2027-01-01")
    assert ruling.action == "answer" and "date from 2026-03-04" in ruling.to_prompt()


@pytest.mark.parametrize("text", ["Closed on Fridays.", "Today's menu hangs in the hall.", "Open until 6."])
def test_other_words_of_time_are_left_alone(memory, note, text):
    note(text)
    assert memory.get("office", as_of="2027-01-01").trace.reasons == ()


def test_a_lapsed_note_gives_way_to_a_standing_one(memory, note):
    note("Open every weekday.", source_type="runbook")
    note("Closed today.")
    assert memory.get("office").text == "Closed today."
    assert memory.get("office", as_of="2026-03-05").text == "Open every weekday."


def test_a_lapsed_rule_only_warns(memory, note, clock):
    note("Never deploy the shop until next Friday.", key=None, source_type="correction")
    assert memory.check("Deploy the shop").action == "block"
    clock.set("2026-03-14")
    ruling = memory.check("Deploy the shop")
    assert ruling.action == "warn" and "reach to 2026-03-13" in ruling.to_prompt()


def test_the_brief_and_recall_date_such_words_and_label_them_once_they_lapse(memory, note, clock):
    note("Never deploy the shop until next Friday.", key=None, source_type="correction")
    note("The shop is closed today.", key=None, priority="active")
    clock.set("2026-03-05")
    rule, closed = memory.brief().splitlines()[2:]
    assert rule.startswith("blocked: ") and "reach to 2026-03-13" in rule
    assert closed.startswith("lapsed: ") and "date from 2026-03-04" in closed
    assert "- binding rule" in memory.recall("Deploy the shop").to_prompt()
    clock.set("2026-03-14")
    assert [line.partition(":")[0] for line in memory.brief().splitlines()[2:]] == ["lapsed", "lapsed", "none"]
    found = memory.recall("Is the shop closed? Deploy the shop.").to_prompt()
    assert "- caution, lapsed, correction 2026-03-04" in found and "- lapsed, source_file 2026-03-04" in found


def test_a_publication_dates_a_rule_and_expires_with_it(memory, note, clock, tmp_path):
    note("Never deploy the shop until next Friday.", key=None, source_type="correction")
    memory.admin.publish(out := tmp_path / "out")
    assert "reach to 2026-03-13" in (out / "constraints.md").read_text()
    clock.set("2026-03-14")
    assert {discrepancy.kind for discrepancy in memory.admin.audit(out).discrepancies} == {"expired"}
    memory.admin.publish(out)
    assert "| warn |" in (page := (out / "constraints.md").read_text()) and "that is over" in page
