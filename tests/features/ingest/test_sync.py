"""Tests what `sync` writes when entries are added, changed, moved and removed."""

import json
import os
import random
import signal
import subprocess
import sys

import pytest

from inforce import IdTaken, InvalidArgument, InvalidRecord, Memory, NotFound, Overlap, TooManyRemovals
from inforce.core.progress import report_progress_to
from support.records import ids, standing
from support.sync_samples import BILLING, FRIDAY, TABS, adr, bullets, counts


def test_a_new_entry_is_written_a_changed_one_revised_and_a_removed_one_retired(memory, files, clock):
    files["decisions.md"] = bullets("price: 5 USD", FRIDAY, TABS)
    assert counts(memory.sync(files)) == {"added": 3}
    clock.set("2026-02-01")
    files["decisions.md"] = bullets("price: 7 USD", "Releases go out on Monday.", BILLING)
    assert counts(memory.sync(files)) == {"added": 1, "revised": 2, "retired": 1}
    assert standing(memory) == [BILLING, "Releases go out on Monday.", "price=7"]
    assert memory.get("price", as_of="2026-01-15").value == 5
    assert memory.ask("When do releases go out?").record.supersedes


def test_syncing_again_writes_nothing(memory, files):
    files["decisions.md"] = bullets(TABS, "price: 5 USD")
    files["corrections.md"] = bullets("Use pnpm. Never run npm install.")
    first = memory.sync(files)
    for actor in ("owner", "owner", "agent:x"):
        again = memory.acting_as(actor).sync(files)
        assert (counts(again), again.position) == ({"unchanged": 4}, None)
    assert memory.log()[-1].position == first.position


@pytest.mark.parametrize(
    "text",
    [
        bullets(FRIDAY, TABS),
        bullets(TABS, FRIDAY).replace("\n", "\r\n").encode(),
        bullets(TABS, FRIDAY).replace("\n", "\r").encode(),
        bullets(TABS, FRIDAY).encode("utf-16"),
        bullets(TABS, FRIDAY).replace(" ", "\xa0"),
        bullets(TABS, FRIDAY).encode("utf-8-sig"),
        f"# Decisions\n\n\n* {TABS}  \n\n* Releases go out\n  on Friday.\n*\n<!-- more to come -->",
    ],
)
def test_order_line_ends_encoding_and_wrapping_change_nothing(memory, files, text):
    files["decisions.md"] = bullets(TABS, FRIDAY)
    memory.sync(files)
    files["decisions.md"] = text
    assert memory.sync(files).position is None


def test_an_entry_that_moves_stays_the_same_record_and_gets_its_new_place(memory, files):
    files["decisions.md"] = f"## Style\n\n{bullets(TABS, FRIDAY)}"
    memory.sync(files)
    before = ids(memory.records())
    files["decisions.md"] = f"## Style\n\n{bullets(TABS)}"
    files["roadmap.md"] = f"# Roadmap\n\n## Shipping\n\n{bullets(FRIDAY)}"
    report = memory.sync(files)
    assert counts(report) == {"moved": 1, "unchanged": 1} and ids(memory.records()) == before
    moved = memory.search("shipping")[0]
    assert (moved.text, moved.aliases, moved.evidence.ref) == (FRIDAY, ("Shipping",), f"{files.path}/roadmap.md:5")
    memory.revert(report.position)
    assert memory.record(moved.id).aliases == ("Style",)
    assert memory.record(moved.id).evidence.ref.endswith("decisions.md:4")


def test_the_same_entry_in_two_files_is_one_record(memory, files):
    files["decisions.md"] = files["roadmap.md"] = bullets(TABS)
    memory.sync(files)
    files["decisions.md"] = None
    memory.sync(files)
    assert [(record.text, record.status) for record in memory.records()] == [(TABS, "approved")]


def test_a_folder_may_be_renamed_or_synced_in_parts(memory, files):
    files["a/decisions.md"], files["b/decisions.md"] = bullets(TABS), bullets(FRIDAY)
    memory.sync(files.path / "a")
    assert counts(memory.sync(files)) == {"added": 1, "unchanged": 1}
    assert counts(memory.sync(files.path / "b" / "decisions.md")) == {"unchanged": 1}
    renamed = files.path.rename(files.path.with_name("other"))
    assert counts(memory.sync(renamed)) == {"moved": 2}
    (renamed / "a" / "decisions.md").unlink()
    assert counts(memory.sync(renamed / "b")) == {"unchanged": 1}
    assert counts(memory.sync(renamed)) == {"retired": 1, "unchanged": 1}


def test_what_is_removed_while_its_folder_is_renamed_is_retired(memory, files):
    files["decisions.md"], files["roadmap.md"] = bullets(TABS, BILLING), bullets(FRIDAY)
    memory.sync(files)
    files["roadmap.md"] = None
    memory.sync(files.path.rename(files.path.with_name("other")))
    assert standing(memory) == [BILLING, TABS]


def test_an_archive_that_is_synced_on_its_own_stays_one(memory, files):
    files["archive/decisions.md"] = bullets(TABS)
    memory.sync(files)
    for part in ("archive", "archive/decisions.md"):
        assert counts(memory.sync(files.path / part)) == {"unchanged": 1}


def test_a_folders_sync_leaves_a_table_in_it_alone(memory, files):
    files["prices.csv"], files["decisions.md"] = "key,value\nplan,pro\n", bullets(TABS)
    memory.sync(files.path / "prices.csv")
    assert "prices.csv: a table is synced by its own name" in memory.sync(files).skipped[0]
    assert standing(memory) == [TABS, "plan=pro"]


def test_an_entry_that_comes_back_is_in_force_again_as_the_same_record(memory, files):
    for entries in [(TABS, FRIDAY), (TABS,), (TABS, FRIDAY), (TABS,), (FRIDAY, TABS)]:
        files["decisions.md"] = bullets(*entries)
        report = memory.sync(files)
        assert standing(memory) == sorted(entries)
    assert counts(report) == {"restored": 1, "unchanged": 1} and len(memory.records()) == 2


def test_an_id_or_a_title_makes_any_rewrite_a_revision(memory, files):
    files["decisions.md"] = "## Hosting\n\nWe rent two servers.\n"
    files["a.md"] = "---\nid: mail\nsource type: decision\n---\nPostmark sends it.\n"
    memory.sync(files)
    files["decisions.md"] = "## Hosting\n\nAll runs in the cloud now.\n"
    files["a.md"], files["b.md"] = None, "---\nid: mail\nsource type: decision\n---\nOur own relay delivers.\n"
    assert counts(memory.sync(files)) == {"revised": 2}
    assert memory.record(memory.record("mail").superseded_by).text == "Our own relay delivers."


@pytest.mark.parametrize("verb", ["retire", "retract", "erase"])
def test_what_a_person_ended_stays_ended_while_the_file_has_it(memory, files, verb):
    files["decisions.md"] = bullets(TABS)
    memory.sync(files)
    getattr(memory, verb)(memory.records()[0].id, reason="It is no longer in force.")
    for entries in [(TABS, FRIDAY), (FRIDAY,), (TABS, FRIDAY)]:
        files["decisions.md"] = bullets(*entries)
        memory.sync(files)
        assert standing(memory) == [FRIDAY]


def test_an_edit_supersedes_the_copy_that_confirm_made(memory, files):
    files["status.md"] = bullets("The office printer is on the second floor.")
    memory.sync(files)
    memory.confirm(memory.records()[0].id)
    assert memory.sync(files).position is None
    files["status.md"] = bullets("The office printer is on the third floor.")
    memory.sync(files)
    assert standing(memory) == ["The office printer is on the third floor."]
    memory.confirm(memory.records(status="noted")[0].id)
    for entries in ([], ["The office printer is on the third floor."]):
        files["status.md"] = bullets(*entries)
        memory.sync(files)
        assert standing(memory) == entries


def test_an_agents_decisions_and_corrections_wait_and_its_notes_are_hints(memory, files):
    files["decisions.md"], files["corrections.md"] = bullets("price: 5 USD"), bullets("Never refund gift cards.")
    files["status.md"] = bullets("build: green")
    report = memory.acting_as("agent:x").sync(files)
    assert report.statuses == {"noted": 1, "pending": 2}
    assert (memory.get("price").abstention.reason, memory.get("build").action) == ("pending_only", "warn")
    assert memory.sync(files).position is None, "a person's sync of the same files approves nothing unseen"
    assert "and 1 more wait for `approve`" in memory.sync(files).warnings[0]


def test_an_agents_edit_is_one_proposal_however_often_it_changes(memory, files):
    agent = memory.acting_as("agent:x")
    files["decisions.md"] = bullets("price: 5 USD")
    memory.sync(files)
    for price in (4, 3, 5, 2):
        files["decisions.md"] = bullets(f"price: {price} USD")
        agent.sync(files)
        ruling = memory.get("price")
        assert (ruling.value, [record.value for record in ruling.pending]) == (5, [price] * (price != 5))
        assert [item.kind for item in memory.inbox()] == ["proposal"] * (price != 5)
    memory.approve(ruling.pending[0].id)
    assert standing(memory) == ["price=2"] and agent.sync(files).position is None


def test_what_an_agent_may_not_retire_goes_to_the_inbox_and_stays_in_force(memory, files):
    agent = memory.acting_as("agent:x")
    files["decisions.md"], files["status.md"] = bullets(TABS, FRIDAY), bullets("build: green")
    memory.sync(files)
    files["decisions.md"], files["status.md"] = bullets(TABS), ""
    assert len(agent.sync(files).waiting) == 2 and agent.sync(files).position is None
    assert standing(memory) == [FRIDAY, TABS, "build=green"]
    assert [item.kind for item in memory.inbox()] == ["removal"] * 2
    files["status.md"] = bullets("build: green")
    agent.sync(files)
    assert [item.records[0].text for item in memory.inbox()] == [FRIDAY]
    assert counts(memory.sync(files))["retired"] == 1 and memory.inbox() == ()


def test_an_agent_cannot_bring_back_demote_or_retitle_an_approved_entry(memory, files):
    agent = memory.acting_as("agent:x")
    files["decisions.md"], files["1-mail.md"] = f"## Style\n\n{bullets(TABS, FRIDAY)}", adr("Use Postmark", "Accepted")
    memory.sync(files)
    files["decisions.md"] = f"## Style\n\n{bullets(TABS)}"
    memory.sync(files)
    before = standing(memory)
    for status in ("Rejected", "Deprecated", "Proposed"):
        files["decisions.md"], files["1-mail.md"] = f"## Python\n\n{bullets(TABS, FRIDAY)}", adr("Use Postmark", status)
        agent.sync(files)
        assert standing(memory) == before
    assert [record.aliases for record in memory.records() if record.text == TABS] == [("Style",)]
    assert FRIDAY in [record.text for record in memory.records(status="pending")]


def test_domains_and_profiles_decide_what_a_persons_sync_approves(open_memory, files):
    memory = open_memory(
        policy={"profile": "business", "domains": {"money": {"keys": ["price"], "approvers": ["cfo"]}}}
    )
    files["corrections.md"] = bullets("Never refund gift cards.", "price: 5 USD")
    assert memory.sync(files).statuses == {"approved": 1, "pending": 1}
    assert memory.check("Refund the gift cards").action == "block"


def test_moving_a_proposal_to_the_decisions_approves_it(memory, files):
    files["pending.md"], files["decisions.md"] = bullets("price: 3 USD", FRIDAY), bullets("price: 5 USD")
    memory.sync(files)
    assert memory.get("price").value == 5
    files["pending.md"], files["decisions.md"] = "", bullets("price: 3 USD", FRIDAY)
    memory.sync(files)
    assert standing(memory) == [FRIDAY, "price=3"] and memory.inbox() == ()
    assert [record.value for record in memory.get("price").history] == [5]


def test_deleting_a_proposal_does_not_undo_its_approval(memory, files):
    files["pending.md"] = bullets(FRIDAY)
    memory.sync(files)
    memory.approve(memory.records()[0].id)
    files["pending.md"] = ""
    assert len(memory.sync(files).waiting) == 1 and standing(memory) == [FRIDAY]


def test_a_decision_record_lives_through_its_statuses(memory, files, clock):
    files["0001-mail.md"] = adr("Send mail with Postmark", "Proposed")
    memory.sync(files)
    files["0001-mail.md"] = adr("Send mail with Postmark", "Accepted")
    memory.sync(files)
    assert memory.get("0001-mail").action == "answer" and memory.inbox() == ()
    files["0002-relay.md"] = adr("Run our own relay", "Accepted", "2025-06-01")
    memory.sync(files)
    files["0001-mail.md"] = adr("Send mail with Postmark", "Superseded by [2](0002-relay.md)")
    memory.sync(files)
    assert memory.ask("Do we send mail with Postmark?").record.key == "0002-relay"
    assert memory.get("0001-mail", as_of="2025-03-01").action == "answer"
    clock.set("2026-05-01")
    files["0002-relay.md"] = adr("Run our own relay", "Deprecated", "2025-06-01")
    memory.sync(files)
    assert standing(memory) == [] and memory.get("0002-relay", as_of="2026-04-01").action == "answer"
    files["0001-mail.md"], files["0002-relay.md"] = adr("Send mail with Postmark", "Accepted"), None
    memory.sync(files)
    assert memory.get("0001-mail").action == "answer" and len(standing(memory)) == 1


RATES = "key,value,unit,scope.land,effective\nvat,19,%,DE,2007-01-01\nvat,16,%,DE,2020-07-01\nvat,19,%,DE,2021-01-01\n"


def vat(memory, *days):
    return [memory.get("vat", scope={"land": "DE"}, as_of=day).value for day in days]


def test_a_changed_row_is_a_revision_from_its_own_date(memory, files):
    files["rates.csv"] = RATES
    with pytest.raises(Overlap):
        memory.sync(files.path / "rates.csv")
    first = memory.sync(files.path / "rates.csv", overlaps="series")
    files["rates.csv"] = RATES.replace("16", "15")
    assert counts(memory.sync(files.path / "rates.csv", overlaps="series")) == {"revised": 1, "unchanged": 2}
    assert vat(memory, "2019-01-01", "2020-08-01", None) == [19, 15, 19]
    assert memory.get("vat", scope={"land": "DE"}, as_of="2020-08-01", known_at=first.position).value == 16


def test_mending_a_rows_date_or_link_gives_back_what_it_had_displaced(memory, files):
    table = "id,key,value,effective,supersedes\n,fee,1,2025-01-01,\n,fee,2,{},\n"
    table += "x,host,a,2025-01-01,\ny,server,b,2025-02-01,{}\n"
    for cells, expected in [(("2025-03-01", "x"), ["2", None]), (("2026-09-01", ""), ["1", "a"])]:
        files["t.csv"] = table.format(*cells)
        memory.sync(files.path / "t.csv", overlaps="series")
        assert [memory.get(key).value for key in ("fee", "host")] == expected
    assert memory.sync(files.path / "t.csv", overlaps="series").position is None


def test_a_replacement_that_waits_for_a_quorum_leaves_the_old_row_in_force(memory, files):
    files["t.csv"] = "key,value,effective\nfee,1,2025-01-01\n"
    memory.sync(files.path / "t.csv")
    memory.policy.apply({"domains": {"all": {"keys": ["*"], "approvers": ["owner", "cfo"], "quorum": 2}}})
    files["t.csv"] = "key,value,effective\nfee,2,2025-06-01\n"
    memory.sync(files.path / "t.csv")
    assert memory.get("fee").value == "1"
    memory.acting_as("cfo").approve(memory.get("fee").pending[0].id)
    assert memory.get("fee").value == "2" and memory.inbox() == ()


def test_declaring_a_scope_alias_changes_no_entry(memory, files):
    files["t.csv"] = "key,value,scope.market\nfee,1,Germany\ntax,2,Germany\n"
    memory.sync(files.path / "t.csv")
    memory.erase(memory.records("tax")[0].id)
    memory.policy.apply({"scopes": {"market": {"DE": ["Germany"]}}})
    assert memory.sync(files.path / "t.csv").position is None


def test_no_version_of_a_removed_entry_starts_later(memory, files):
    for entries in (["fee: 2 USD (as of 2026-06-01)"], ["fee: 1 USD (as of 2026-06-01)"], []):
        files["decisions.md"] = bullets(*entries)
        memory.sync(files)
    assert memory.get("fee", as_of="2026-07-01").record is None


def test_a_sync_that_waited_for_another_does_not_put_back_older_files(memory, files, open_memory):
    files["decisions.md"] = bullets("fee: 1 USD")

    def newer_files_are_synced(items, doing, total):
        if doing == "Reading files" and not memory.records():
            files["decisions.md"] = bullets("fee: 2 USD")
            with report_progress_to(lambda items, *_: items):
                open_memory().sync(files)
        return items

    with report_progress_to(newer_files_are_synced):
        memory.sync(files)
    assert standing(memory) == ["fee=2"]


@pytest.mark.parametrize(("date", "expected"), [("2024-01-01", [7, 7, 7]), ("2025-09-01", [None, 5, 7])])
def test_a_row_with_a_new_date_takes_the_place_of_the_removed_one(memory, files, date, expected):
    files["p.csv"] = "key,value,unit,effective\nfee,5,EUR,2025-01-01\n"
    memory.sync(files.path / "p.csv")
    files["p.csv"] = f"key,value,unit,effective\nfee,7,EUR,{date}\n"
    memory.sync(files.path / "p.csv")
    assert [memory.get("fee", as_of=day).value for day in ("2024-06-01", "2025-06-01", None)] == expected


def test_an_entry_is_not_lost_with_the_one_that_had_displaced_it(memory, files):
    files["0001-mail.md"] = adr("Send mail with Postmark", "Accepted")
    for on_the_branch in (True, False, True, False):
        successor = adr("Run a relay", "Accepted\n\nSupersedes ADR 1", "2025-06-01")
        files["0002-relay.md"] = successor if on_the_branch else None
        files["rates.csv"] = RATES + "vat,21,%,DE,2025-01-01\n" * on_the_branch
        memory.sync(files)
        memory.sync(files.path / "rates.csv", overlaps="series")
        assert (memory.get("0001-mail").action == "answer") is not on_the_branch
        assert vat(memory, None) == [21 if on_the_branch else 19]
    assert len(memory.records()) == 6


def test_a_link_by_id_follows_its_rows_revisions(memory, files):
    table = "id,key,value,effective,supersedes\nold,host,{},2024-01-01,\nnew,server,b,2025-01-01,old\n"
    for value in ("a", "z"):
        files["t.csv"] = table.format(value)
        memory.sync(files.path / "t.csv")
        assert standing(memory) == ["server=b"] and memory.get("host", as_of="2024-06-01").value == value


def test_a_table_that_was_loaded_can_be_synced_from_then_on(memory, files):
    files["t.csv"] = "Name,Price\npro,20 USD\nteam,50 USD\n"
    options = {"columns": {"key": "Name", "value": "Price"}}
    memory.load(files.path / "t.csv", **options)
    assert counts(memory.sync(files.path / "t.csv", **options)) == {"unchanged": 2}
    files["t.csv"] = "Name,Price\npro,25 USD\n"
    memory.sync(files.path / "t.csv", **options)
    assert standing(memory) == ["pro=25"]


def test_another_memorys_export_is_mirrored_as_hints(memory, files):
    for drink in ("tea", "coffee"):
        files["mem0.json"] = json.dumps({"results": [{"id": "1", "memory": f"Likes to drink {drink}", "user_id": "u"}]})
        memory.sync(files.path / "mem0.json")
        assert [(record.text, record.author) for record in memory.records(status="noted")] == [
            (f"Likes to drink {drink}", "agent:mem0")
        ]


def test_an_id_that_is_taken_is_refused(memory, files):
    memory.remember("a", 1, id="one")
    files["t.csv"] = "id,key,value\none,b,2\ntwo,c,3\ntwo,d,4\n"
    with pytest.raises(IdTaken) as refused:
        memory.sync(files.path / "t.csv")
    assert [fault.place[-7:] for fault in refused.value.faults] == ["t.csv:2", "t.csv:4"]


MANY = [f"Rule {word} holds." for word in "one two three four five six seven eight nine ten".split()]


@pytest.mark.parametrize("left", ["", None, bullets(*MANY[:4]) + "- Rule fi"])
def test_a_half_saved_emptied_or_missing_file_does_not_wipe_the_memory(memory, files, left):
    files["decisions.md"], files["notes.md"] = bullets(*MANY), bullets(*(f"Note {n} is kept." for n in range(30)))
    memory.sync(files)
    files["decisions.md"] = left
    with pytest.raises(TooManyRemovals, match=r"of the 10 entries of notes/decisions.md would be retired"):
        memory.sync(files)
    assert "needs force" in memory.sync(files, dry_run=True).warnings[0] and len(standing(memory)) == 40
    forced = memory.sync(files, force=True)
    assert forced.retired >= 6
    memory.revert(forced.position)
    assert len(standing(memory)) == 40 and memory.inbox() == ()


@pytest.mark.parametrize(("held", "left"), [(10, 5), (9, 0)])
def test_half_of_a_source_or_a_small_one_may_go(memory, files, held, left):
    files["decisions.md"] = bullets(*MANY[:held])
    memory.sync(files)
    files["decisions.md"] = bullets(*MANY[:left])
    assert memory.sync(files).retired == held - left


def test_a_folder_of_small_files_is_guarded_as_a_whole(memory, files):
    for number, rule in enumerate(MANY):
        files[f"decisions/{number}.md"] = rule
    memory.sync(files)
    for number in range(6):
        files[f"decisions/{number}.md"] = None
    with pytest.raises(TooManyRemovals, match="6 of the 10"):
        memory.sync(files)
    with pytest.raises(NotFound):
        memory.sync(files.path / "gone")


def test_a_reverted_sync_can_be_run_again_and_a_revert_reverted(memory, files):
    files["decisions.md"] = bullets("price: 5 USD", TABS)
    memory.sync(files)
    files["decisions.md"] = bullets("price: 7 USD", BILLING)
    undone = memory.revert(memory.sync(files).position)
    assert standing(memory) == [TABS, "price=5"]
    redone = memory.revert(undone.position)
    assert standing(memory) == [BILLING, "price=7"] and memory.sync(files).position is None
    memory.revert(redone.position)
    assert counts(memory.sync(files)) == {"added": 1, "revised": 1, "retired": 1}
    assert standing(memory) == [BILLING, "price=7"]


def test_a_dry_run_shows_what_would_be_written(memory, files):
    files["decisions.md"] = bullets("price: 5 USD")
    report = memory.sync(files, dry_run=True)
    assert (report.added, report.position, report.sample[0].value, memory.records()) == (1, None, 5, ())
    assert memory.sync(files).added == 1


def test_every_faulty_entry_is_reported_at_once_and_nothing_is_written(memory, files):
    files["a.md"] = "---\nconfidence: 7\n---\n\nToo sure.\n"
    files["b.md"] = "---\nkey: x\nNever closed.\n"
    files["c.md"] = "- Fine as it is.\n<<<<<<< HEAD\n- Ours.\n"
    files["decisions.md"] = f"{bullets(TABS)}\n## Odd\n\nSource type: rumour\n\nWords.\n\n## Due\n\nDate: 03/04/2026\n"
    with pytest.raises(InvalidRecord) as refused:
        memory.sync(files)
    faults = {fault.place.rpartition("/")[2]: fault.message for fault in refused.value.faults}
    causes = {"a.md:1": "confidence", "b.md:1": "not closed", "c.md:2": "merge conflict"}
    causes |= {"decisions.md:3": "not a source type", "decisions.md:9": "ambiguous"}
    assert faults.keys() == causes.keys() and all(cause in faults[place] for place, cause in causes.items())
    assert memory.records() == ()


def test_links_out_of_the_folder_hidden_folders_and_pipes_are_not_read(memory, files, tmp_path):
    (tmp_path / "outside").mkdir()
    (tmp_path / "outside" / "secret.md").write_text("The secret is out.")
    files["decisions.md"], files[".git/x.md"], files["node_modules/a/README.md"] = bullets(TABS), "No.", "No."
    for name, target in {"file.md": "../outside/secret.md", "dir": "../outside", "loop": ".", "own.md": "x"}.items():
        (files.path / name).symlink_to(target)
    os.mkfifo(files.path / "pipe.md")
    report = memory.sync(files)
    assert standing(memory) == [TABS] and sum("leaves the folder" in reason for reason in report.skipped) == 2


def test_what_is_past_a_limit_is_refused(memory, files):
    files["bomb.md"] = (
        "---\na0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(40)) + "---\n"
    )
    with pytest.raises(InvalidRecord, match=r"bomb\.md:2.*expands"):
        memory.sync(files)
    with (files.path / "bomb.md").open("wb") as file:
        file.truncate(2**31)
    with pytest.raises(InvalidRecord, match="limit of 8 MB"):
        memory.sync(files)
    with pytest.raises(InvalidArgument, match="path"):
        memory.sync([{"key": "a", "value": 1}])


@pytest.mark.parametrize("seed", range(6))
def test_whatever_the_edits_the_memory_mirrors_the_files(memory, files, tmp_path, seed):
    """Branches are switched, syncs reverted, and an agent syncs in between."""
    chance = random.Random(seed)
    choices = [[f"price {name}: {n} USD" for n in (1, 2, 3)] for name in "ab"]
    choices += [[f"The {thing} team meets on {day}." for day in ("Monday", "Friday")] for thing in ("red", "blue")]
    choices += [[TABS], [BILLING]]
    for _ in range(12):
        entries = [chance.choice(some) for some in chance.sample(choices, chance.randint(0, 6))]
        cut = chance.randint(0, len(entries))
        files["decisions.md"], files["roadmap.md"] = bullets(*entries[:cut]), bullets(*entries[cut:])
        before, move = standing(memory), chance.random()
        if move < 0.25:
            memory.acting_as("agent:x").sync(files)
            assert standing(memory) == before
            for proposal in memory.records(status="pending"):
                memory.approve(proposal.id, seen=(memory.diff(proposal.id).stale_since or proposal).id)
        elif move < 0.5 and (position := memory.sync(files).position):
            memory.revert(position)
            assert standing(memory) == before
        memory.sync(files)
        assert standing(memory) == sorted(entry.replace(": ", "=").removesuffix(" USD") for entry in entries)
        assert memory.inbox() == ()
    memory.admin.export(tmp_path / "all.jsonl")
    with Memory.open(tmp_path / "copy", actor="owner") as copy:
        copy.admin.import_(tmp_path / "all.jsonl")
        assert copy.records() == memory.records() and copy.sync(files).position is None


def test_the_command_asks_before_it_approves_and_stops_before_it_wipes(inforce, files, tmp_path):
    files["decisions.md"] = bullets(*MANY)
    assert "Dry run of 10 entries in 1 file: 10 added" in inforce("sync notes --dry-run").stdout
    assert inforce("sync notes").exit_code == 1 and not (tmp_path / ".inforce").exists()
    assert json.loads(inforce("sync notes --yes --json").stdout)["statuses"] == {"approved": 10}
    files["decisions.md"] = ""
    stopped = inforce("sync notes --yes")
    assert stopped.exit_code == 1 and "--force" in stopped.stderr
    assert "10 retired" in inforce("sync notes --force --yes").stdout


def test_init_lays_out_files_that_hold_no_entry_and_agree_with_the_policy(inforce, tmp_path):
    (tmp_path / "memory").mkdir()
    (tmp_path / "memory" / "decisions.md").write_text(bullets("price: 5 USD"))
    assert "inforce sync memory" in inforce("init --files --profile coding").stdout
    assert {"index.md", "corrections.md", "current_state.md"} < {file.name for file in (tmp_path / "memory").iterdir()}
    report = json.loads(inforce("sync memory --yes --json").stdout)
    assert (report["entries"], report["warnings"], report["proposed_order"]) == (1, [], None)
    assert "holds the policy that is in force" in inforce("policy diff memory/index.md").stderr


def test_watching_approves_nothing_and_outlives_a_faulty_file(open_memory, files, tmp_path):
    memory = open_memory(clock=None)
    files["decisions.md"], files["corrections.md"] = bullets("price: 5 USD", TABS), bullets("Never skip tests.")
    memory.sync(files)
    command = [sys.executable, "-m", "inforce", "sync", files.path, "--watch", "--json", "--yes", "--memory", "memory"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}
    with subprocess.Popen(command, cwd=tmp_path, env=os.environ | {"INFORCE_ACTOR": "owner"}, **pipes) as watcher:
        signal.alarm(60)
        try:
            assert "Watching" in watcher.stdout.readline() and json.loads(watcher.stdout.readline())["unchanged"] == 3
            files["bad.md"] = "---\nconfidence: 7\n---\nToo sure.\n"
            assert "Nothing was written" in watcher.stdout.readline() and "bad.md" in watcher.stdout.readline()
            files["decisions.md"], files["status.md"] = bullets("price: 1 USD"), bullets("build: green", "price: 3 USD")
            files["corrections.md"], files["bad.md"] = bullets("price: 2 USD"), None
            assert json.loads(watcher.stdout.readline())["statuses"] == {"noted": 1, "pending": 3}
        finally:
            signal.alarm(0)
            watcher.terminate()
    assert standing(memory) == ["Never skip tests.", TABS, "build=green", "price=5"]
    assert [item.kind for item in memory.inbox()] == ["proposal"] * 3 + ["removal"] * 2
