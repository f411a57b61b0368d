"""Tests how `sync` matches similar entries, treats unconfirmed changes and logs removals."""

import json
import re
from datetime import UTC, datetime

import pytest
import watchfiles

from inforce import IdTaken, InvalidRecord
from support.records import EVIDENCE, ids, standing
from support.sync_samples import BILLING, FRIDAY, TABS, adr, bullets, counts

TEN_WORDS = "Our team ships small parcels every Friday from Leeds station."


@pytest.fixture
def sync(memory, files, clock):
    """Writes the files that are named, without their suffix, and syncs the folder on the next day."""
    days = iter(range(2, 29))

    def write_and_sync(actor="owner", /, **texts):
        for name, text in texts.items():
            files[f"{name}.md"] = text
        clock.set(f"2026-01-{next(days):02}")
        return memory.acting_as(actor).sync(files)

    return write_and_sync


@pytest.fixture
def table(memory, files):
    def write_and_sync(header, *rows, name="t.csv", **options):
        files[name] = "\n".join([header, *rows, ""])
        return memory.sync(files.path / name, **options)

    return write_and_sync


def revisions(memory):
    return {memory.record(id).text: record.text for record in memory.records() for id in record.supersedes}


class TestWhichIsWhich:
    @pytest.mark.parametrize(
        ("edited", "expected"),
        [
            ("OUR TEAM ships small parcels every Friday by night train.", {"revised": 1}),
            ("Our team ships small parcels every week by night train.", {"added": 1, "retired": 1}),
        ],
    )
    def test_text_is_a_revision_if_it_shares_seven_words_in_ten(self, sync, edited, expected):
        sync(decisions=bullets(TEN_WORDS))
        assert counts(sync(decisions=bullets(edited))) == expected

    def test_the_most_similar_are_paired_first(self, memory, sync):
        near, far = TEN_WORDS.replace("Leeds", "York"), TEN_WORDS.replace("Leeds station", "Hull docks")
        sync(decisions=bullets(TEN_WORDS))
        assert counts(sync(decisions=bullets(far, near))) == {"added": 1, "revised": 1}
        assert revisions(memory) == {TEN_WORDS: near}

    def test_each_of_many_similar_entries_revises_its_own_record(self, memory, sync):
        old = [f"The {name} desk at gate {name}x opens early each day." for name in "abcdefg"]
        new = [text.replace("early", "late") for text in old]
        sync(decisions=bullets(*old))
        sync(decisions=bullets(*reversed(new)))
        assert revisions(memory) == dict(zip(old, new, strict=True))

    def test_similar_words_do_not_pair_two_keys_or_two_kinds(self, sync, table):
        table("key,text", f"a,{TEN_WORDS}")
        assert counts(table("key,text", f"b,{TEN_WORDS}")) == {"added": 1, "retired": 1}
        assert counts(table("key,text", f",{TEN_WORDS}")) == {"added": 1, "retired": 1}
        assert counts(table("text,handling", f"{TEN_WORDS},warn")) == {"added": 1, "retired": 1}
        assert counts(table("key,text,handling", f"c,{TEN_WORDS},warn")) == {"added": 1, "retired": 1}

    def test_a_title_pairs_only_within_its_file(self, sync):
        sync(decisions="## Hosting\n\nWe rent two servers.\n")
        moved = sync(decisions="", roadmap="## Hosting\n\nAll runs in the cloud now.\n")
        assert counts(moved) == {"added": 1, "retired": 1}

    def test_a_key_pairs_within_its_file_first_and_then_across_files(self, memory, sync):
        sync(decisions=bullets("fee: 1 USD"), roadmap=bullets("fee: 2 USD"))
        sync(decisions=bullets("fee: 3 USD"), roadmap=bullets("fee: 4 USD"))
        assert {(memory.record(id).value, record.value) for record in memory.records() for id in record.supersedes} == {
            (1, 3),
            (2, 4),
        }
        sync(decisions=bullets("fee: 3 USD", "Never mind: 5 USD"))
        assert counts(sync(decisions=bullets("fee: 3 USD"), roadmap=bullets("fee: 4 USD", "Never mind: 6 USD"))) == {
            "revised": 1,
            "unchanged": 2,
        }

    def test_rows_with_two_ids_are_two_entries_whatever_they_say(self, memory, table):
        table("id,text", f"a,{TABS}")
        assert counts(table("id,text", f"b,{TABS}")) == {"added": 1, "retired": 1}
        assert ids(memory.records(status="approved")) == ["b"]

    def test_the_same_words_under_two_headings_stay_with_their_headings(self, memory, sync):
        python, go = (f"## {heading}\n\n{bullets(TABS)}\n" for heading in ("Python", "Go"))
        assert counts(sync(decisions=python + go)) == {"added": 2}
        assert sync(decisions=go + python).position is None
        assert counts(sync(decisions="", roadmap=go + python)) == {"moved": 2}
        assert counts(sync(roadmap=python)) == {"retired": 1, "unchanged": 1}
        assert [record.aliases for record in memory.records(status="approved")] == [("Python",)]

    def test_an_earlier_wording_is_known_again_after_a_rewrite(self, memory, sync):
        near = TEN_WORDS.replace("Leeds station", "Hull docks")
        for text in (TEN_WORDS, near, near.replace("small parcels", "big crates")):
            sync(decisions=bullets(text))
        assert counts(sync(decisions=bullets(TEN_WORDS))) == {"revised": 1}
        assert standing(memory) == [TEN_WORDS]

    def test_an_entry_that_is_there_is_paired_before_one_that_has_left(self, memory, sync):
        sync(decisions=bullets("fee: 1 USD", "fee: 2 USD"))
        sync(decisions=bullets("fee: 1 USD"))
        assert counts(sync(decisions=bullets("fee: 3 USD"))) == {"revised": 1}
        assert [memory.record(id).value for id in memory.get("fee").record.supersedes] == [1]

    def test_loaded_rows_become_entries_of_their_own(self, memory, files, table):
        files["t.csv"] = "key,value\nfee,1\ntax,2\n"
        memory.load(files.path / "t.csv")
        table("key,value", "fee,1", "tax,2")
        assert counts(table("key,value", "fee,3", "tax,4")) == {"revised": 2}
        assert [memory.record(id).key for id in memory.get("fee").record.supersedes] == ["fee"]

    def test_entries_that_are_written_twice_are_counted_twice_and_stored_once(self, sync):
        assert counts(sync(decisions=bullets(TABS, TABS, TABS))) == {"added": 1, "unchanged": 2}

    def test_an_entry_that_another_source_has_is_left_to_it(self, memory, table):
        table("id,key,value", "a,fee,1", ",tax,2", evidence=EVIDENCE)
        again = table("id,key,value", "a,fee,1", ",tax,2", name="copy.csv", evidence=EVIDENCE)
        assert (counts(again), again.position) == ({"unchanged": 2}, None)

    @pytest.mark.parametrize(("kept", "left"), [((TABS, FRIDAY), []), ((TABS,), [BILLING, FRIDAY, TEN_WORDS])])
    def test_a_folder_was_renamed_if_half_of_its_entries_turn_up(self, memory, files, kept, left):
        files["a/decisions.md"] = bullets(TABS, FRIDAY, BILLING, TEN_WORDS)
        memory.sync(files.path / "a")
        (files.path / "a").rename(files.path / "b")
        files["b/decisions.md"] = bullets(*kept)
        memory.sync(files.path / "b")
        assert standing(memory) == sorted([*kept, *left])


class TestLinks:
    def test_a_summary_follows_the_revision_of_its_source(self, memory, table):
        header = "id,key,value,source_type,derived_from"
        memory.remember("other", 1, id="outside")
        table(header, "cost,cost,1,runbook,")
        table(header, "gist,price,2,summary,cost", "cost,cost,2,runbook,", "far,fee,3,summary,outside")
        assert memory.record("gist").derived_from == (memory.get("cost").record.id,) != ("cost",)
        assert memory.record("far").derived_from == ("outside",)

    def test_a_row_may_supersede_a_record_from_outside_its_file(self, memory, table):
        memory.remember("fee", 1, id="outside")
        table("id,key,value,supersedes", "a,price,2,outside")
        assert memory.record("outside").superseded_by == "a"

    def test_a_cycle_and_a_shared_id_are_refused_by_their_places(self, memory, table, files):
        with pytest.raises(InvalidRecord) as refused:
            table("id,text,supersedes,derived_from", "a,1,b,", "b,2,,a")
        cycle = "Entries supersede or sum up each other in a cycle; remove one link."
        assert [(fault.place[-7:], fault.message) for fault in refused.value.faults] == [
            ("t.csv:2", cycle),
            ("t.csv:3", cycle),
        ]
        memory.remember("fee", 1, id="taken")
        with pytest.raises(IdTaken) as refused:
            table("id,text,supersedes", "a,1,", "a,2,", "taken,3,", "b,4,taken")
        assert [fault.message for fault in refused.value.faults] == [
            f"The id 'a' is also that of {files.path}/t.csv:2; give each its own.",
            "The id 'taken' belongs to a record with other content. Use another id, or `revise` it.",
        ]

    def test_an_id_is_sixteen_digits_and_each_memorys_own(self, open_memory, files):
        memories = [open_memory(namespace=name) for name in "ab"]
        for value in (1, 2, 3):
            files["decisions.md"] = bullets(f"fee: {value} USD")
            for memory in memories:
                memory.revert(memory.sync(files).position)
                memory.sync(files)
        ours, theirs = (ids(memory.records()) for memory in memories)
        assert (len(ours), len({*ours, *theirs}), {len(id) for id in ours}) == (6, 12, {16})


class TestLeaving:
    def test_the_log_says_why_an_entry_went_and_came_back(self, memory, sync, tmp_path):
        def logged():
            memory.admin.export(path := tmp_path / f"{len(memory.log())}.jsonl")
            return re.findall(r'"reason":"(.*?)"', path.read_text())[-1]

        sync(decisions=bullets(TABS), pending=bullets(FRIDAY))
        for name, text, ended in (("decisions", TABS, "history"), ("pending", FRIDAY, "retracted")):
            (record,) = (record for record in memory.records() if record.text == text)
            sync(**{name: ""})
            assert (memory.record(record.id).status, logged()) == (ended, f"It is no longer in notes/{name}.md.")
            assert counts(sync(**{name: bullets(text)})) == {"restored": 1, "unchanged": 1}
            assert (memory.record(record.id), logged()) == (record, "Its entry is back.")

    def test_what_was_superseded_while_it_was_away_comes_back_as_a_new_record(self, memory, sync):
        sync(decisions=bullets(TABS))
        (record,) = memory.records()
        sync(decisions="")
        memory.decide("indent", "spaces", supersedes=[record.id], evidence=EVIDENCE)
        assert counts(sync(decisions=bullets(TABS))) == {"revised": 1}
        assert (standing(memory), memory.record(record.id).status) == ([TABS, "indent=spaces"], "history")

    def test_a_row_that_was_ended_by_hand_is_not_written_again_to_follow_its_link(self, memory, table):
        header, rows = "id,key,value,supersedes", ["old,host,a,", "new,server,b,old"]
        table(header, *rows)
        memory.retire("new")
        assert counts(table(header, "old,host,z,", rows[1])) == {"revised": 1, "unchanged": 1}
        assert memory.get("server").record is None

    def test_rows_that_only_get_a_new_date_are_no_removals(self, table):
        for day in ("2025-01-01", "2025-02-01"):
            report = table("key,value,effective", *(f"k{n},{day[:7]},{day}" for n in range(10)))
        assert counts(report) == {"revised": 10}

    def test_entries_that_left_before_do_not_count_against_too_many_removals(self, sync):
        rules = [f"Rule {letter}{letter} of {letter}x." for letter in "abcdefghijkl"]
        for kept in (12, 6):
            sync(decisions=bullets(*rules[:kept]))
        assert sync(decisions="").retired == 6

    def test_a_note_that_would_need_approval_now_does_not_simply_come_back(self, memory, sync):
        sync(status=bullets("build: green"))
        sync(status="")
        memory.policy.apply({"domains": {"ci": {"keys": ["build"], "approvers": ["owner"]}}})
        assert sync(status=bullets("build: green")).statuses == {"approved": 1}

    def test_a_copy_with_another_value_or_key_outlives_the_entry(self, memory, sync):
        sync(status=bullets("build: green", "floor: second"))
        memory.revise(memory.get("build").record.id, value="red")
        memory.revise(memory.get("floor").record.id, key="storey")
        sync(status="")
        assert standing(memory) == ["build=red", "storey=second"]

    def test_a_proposal_does_not_replace_the_approved_text_that_it_was(self, memory, sync):
        sync(**{"0001-mail": adr("Use Postmark", "Accepted")})
        report = sync(**{"0001-mail": adr("Use Postmark", "Proposed")})
        (proposal,) = memory.records(status="pending")
        assert (counts(report), proposal.supersedes, standing(memory)) == ({"revised": 1}, (), [])

    def test_prose_that_ran_out_before_it_was_read_is_history(self, sync):
        assert sync(a=f"---\nsource type: decision\nexpires: 2026-01-02\n---\n{TABS}\n").statuses == {"history": 1}

    def test_a_mended_date_retracts_the_row_and_a_new_value_supersedes_it(self, memory, table):
        header = "id,key,value,effective"
        table(header, "fee,fee,1,2025-01-01", "tax,tax,1,2025-01-01", "toll,toll,1,2025-01-01")
        table(header, "fee,fee,1,2025-03-01", "tax,tax,2,2025-03-01", "toll,toll,1,2024-01-01")
        assert [memory.record(id).status for id in ("fee", "tax", "toll")] == ["retracted", "history", "history"]

    def test_removing_the_last_rows_of_a_series_gives_back_the_first(self, memory, table):
        rows = [f"r{n},fee,{n},202{n}-01-01" for n in range(3)]
        table("id,key,value,effective", *rows, overlaps="series")
        assert counts(table("id,key,value,effective", rows[0], overlaps="series")) == {"retired": 2, "unchanged": 1}
        assert [memory.record(f"r{n}").status for n in range(3)] == ["approved", "retracted", "retracted"]


class TestWatching:
    @pytest.fixture
    def watch(self, memory, files, inforce, monkeypatch):
        """Writes the files, and runs `sync --watch` until it would wait for a change."""

        def interrupt(*paths, **options):
            raise KeyboardInterrupt

        def write_and_watch(**texts):
            for name, text in texts.items():
                files[f"{name}.md"] = text
            return json.loads(inforce("sync notes --watch --json --memory memory").stdout)

        monkeypatch.setattr(watchfiles, "watch", interrupt)
        return write_and_watch

    def test_it_notes_only_what_an_agent_could_and_nothing_against_an_approved_value(self, memory, watch):
        for key in ("same", "other", "summed"):
            memory.decide(key, "old", evidence=EVIDENCE)
        memory.decide("ended", "old", evidence=EVIDENCE, effective="2024-01-01", expires="2025-01-01")
        memory.remember("noted", "old")
        report = watch(
            status=bullets("same: old", "other: new", "ended: new", "noted: new", BILLING),
            gist="---\nkey: summed\nvalue: new\nsource type: summary\n---\nIt is new.\n",
            corrections=bullets("mended: new"),
            decisions=bullets("decided: new"),
        )
        assert report["statuses"] == {"noted": 5, "pending": 3}
        assert sorted(record.key for record in memory.records(status="pending")) == ["decided", "mended", "other"]
        assert report["warnings"][0].endswith(", because nobody confirms what is read while watching.")

    def test_it_retires_only_the_notes_that_it_could_have_written(self, memory, sync, watch, clock):
        texts = {"status": "build: green", "pending": FRIDAY, "decisions": TABS, "corrections": "fee: low"}
        sync(**{name: bullets(text) for name, text in texts.items()}, open_questions=bullets("Who pays?"))
        report = watch(**dict.fromkeys([*texts, "open_questions"], ""))
        clock.now = datetime.now(UTC)  # That of the command.
        assert (report["retired"], standing(memory)) == (2, [TABS, "Who pays?", "fee=low"])
        assert sorted(report["waiting"]) == sorted(item.records[0].id for item in memory.inbox())


def test_an_end_that_a_person_set_outlasts_the_entrys_absence(memory, files):
    rows, table = ["id,key,value", "a,toll,1", "c,levy,3", "b,fee,2"], files.path / "fees.csv"
    files["fees.csv"] = "\n".join(rows)
    memory.sync(table)
    ends = memory.retire("b", "2027-01-01").ends
    for present in (3, 4, 3, 4):
        files["fees.csv"] = "\n".join(rows[:present])
        memory.sync(table)
        assert (memory.get("fee").value, memory.record("b").ends == ends) == (
            ("2", True) if present == 4 else (None, False)
        )
