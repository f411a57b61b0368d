"""A write that ends or overrules an approved record or a constraint needs a confirmation."""

from pathlib import Path

import pytest

from inforce import Memory
from inforce.features.ingest.sync import SyncOptions
from inforce.sources.table import Layout
from support.records import EVIDENCE


@pytest.fixture
def governed(inforce):
    Path("notes").mkdir()
    Path("notes/decisions.md").write_text("- seat.price: USD 20\n")
    Path("notes/corrections.md").write_text("- Never force-push to main.\n")
    with Memory.open(actor="owner") as memory:
        memory.sync("notes")
        memory.decide("fee", 5, id="fee", scope={"market": "DE"}, evidence=EVIDENCE)
        memory.remember("fee", 6, source_type="incident")
        memory.remember(text="Never refund gift cards.", source_type="correction", id="rule")
        memory.acting_as("agent:x").remember(text="Is it final?", source_type="unresolved", id="doubt")
        yield memory


@pytest.mark.parametrize(
    ("line", "edits"),
    [
        ("sync notes", {"decisions.md": ""}),
        ("sync notes", {"corrections.md": ""}),
        ("sync notes", {"corrections.md": "- Never force-push to main on Sundays.\n"}),
        ("sync notes", {"status.md": "- seat.price: USD 3\n"}),
        ("load notes/t.csv", {"t.csv": "key,value,source_type\nfee,1,current_state\n"}),
        ("retire fee", {}),
        ("retract rule", {}),
        ("revise rule --handling warn", {}),
        ("remember seat.price 3 --scope market=DE", {}),
        ("elevate incident --outranks decision --mode outage --scope service=pay --until doubt", {}),
    ],
)
def test_without_a_confirmation_nothing_is_written(inforce, governed, line, edits):
    for name, text in edits.items():
        Path("notes", name).write_text(text)
    before, refused = governed.log(), inforce(line)
    assert (refused.exit_code, "ends or overrules 1 record" in refused.stderr, governed.log()) == (1, True, before)
    assert (inforce(f"{line} --yes").exit_code, len(governed.log())) == (0, len(before) + 1)


def test_what_takes_nothing_away_needs_none(inforce, governed):
    harmless = ["remember fee 5", "remember fee 1 --scope market=FR", "remember fee 1 --source-type summary"]
    assert [inforce(line).exit_code for line in (*harmless, "retire doubt")] == [0] * 4


def test_a_watched_note_does_not_overrule_a_decision_for_another_scope(governed):
    Path("notes/status.md").write_text("- fee: 1\n")
    assert governed._sync("notes", Layout(), {}, SyncOptions(attended=False)).statuses == {"pending": 1}


@pytest.mark.parametrize(
    ("text", "exit_code"),
    [
        ("The seat price is 3 USD.", 1),
        ("The notice period is 10 days.", 1),
        ("The seat price is 20 USD.", 0),
        ("The notice period is thirty days.", 0),
        ("The trial period is 10 days.", 0),
    ],
)
def test_a_synced_note_that_overrules_in_words_needs_it_too(inforce, governed, text, exit_code):
    governed.decide(text="The notice period is 30 days.", evidence=EVIDENCE)
    Path("notes/status.md").write_text(f"- {text}\n")
    synced = inforce("sync notes")
    assert (synced.exit_code, "ends or overrules 1 record" in synced.stderr) == (exit_code, bool(exit_code))
