"""Tests the policy's defaults, its validation and its versions."""

import pytest

from inforce import InvalidQuestion, InvalidRecord, Memory, NotAuthorized, NotFound, PolicyError
from support.clock import utc
from support.records import EVIDENCE, ids

MARKETS = {"scopes": {"market": {"DE": ["Germany", "Deutschland"], "FR": []}}}
DE, GERMANY = {"market": "DE"}, {"market": "Germany"}
TOML = """
profile = "coding"
timezone = "Europe/Berlin"
max_elevation = "36h"
agents_may_note = ["gossip"]
review_trigger = { repeated_failures = 3 }

[source_types.gossip]
stale_after = "2d"

[scopes.market]
DE = ["Germany"]

[domains.pricing]
keys = ["price.*"]
approvers = ["cfo", "ceo"]
quorum = 2
require = ["reason"]
"""


def pricing(**settings):
    return {"domains": {"pricing": {"keys": ["price"], **settings}}}


@pytest.fixture
def file(tmp_path):
    (tmp_path / "policy.toml").write_text(TOML)
    return tmp_path / "policy.toml"


@pytest.fixture
def rivals(memory):
    """The note wins under `solo`, and the decision under `coding`."""
    memory.decide("price", "decided", evidence=EVIDENCE)
    memory.remember("price", "noted")


class TestVersions:
    def test_a_new_memory_has_the_documented_defaults(self, memory):
        (first,) = memory.policy.versions()
        defaults = {"profile": "solo", "strictness": "risk_adjusted", "timezone": "UTC", "max_elevation": "7d"}
        assert (first, first.version) == (memory.policy.current(), 1)
        assert first.settings.items() >= defaults.items()

    def test_a_version_has_its_author_start_and_reason(self, memory, clock):
        clock.set("2026-02-01")
        new = memory.acting_as("cto").policy.apply({"profile": "coding"}, "Decisions first.")
        assert (new.version, new.author, new.recorded, new.reason) == (2, "cto", utc("2026-02-01"), "Decisions first.")
        assert (memory.policy.current(), memory.log()[-1].reason) == (new, "Decisions first.")

    def test_applying_replaces_the_whole_policy(self, memory):
        memory.policy.apply(pricing(approvers=["cfo"]))
        assert memory.policy.apply({"profile": "coding"}).settings["domains"] == {}

    def test_the_shown_settings_apply_again_as_no_change(self, memory, file):
        version = memory.policy.apply(file)
        assert memory.policy.apply(version.settings) == version

    def test_a_past_ruling_is_made_under_the_policy_of_its_time(self, memory, clock, rivals):
        clock.set("2026-01-10")
        memory.policy.apply({"profile": "coding"})
        rulings = [memory.get("price", **when) for when in ({}, {"as_of": "2026-01-05"}, {"known_at": "2026-01-05"})]
        assert [(ruling.value, ruling.trace.policy_version) for ruling in rulings] == [
            ("decided", 2),
            ("decided", 2),
            ("noted", 1),
        ]

    def test_a_change_reaches_a_memory_that_is_already_open(self, memory, open_memory, rivals):
        open_memory().policy.apply({"profile": "coding"})
        assert memory.get("price").value == "decided"

    def test_a_new_time_zone_moves_no_stored_time(self, memory):
        memory.remember("seats", 1, id="a", effective="2026-03-01")
        memory.policy.apply({"timezone": "Asia/Tokyo"})
        assert memory.record("a").effective == utc("2026-03-01")

    def test_the_vote_of_a_removed_approver_no_longer_counts(self, memory):
        memory.policy.apply(pricing(approvers=["owner", "cfo"], quorum=2))
        memory.decide("price", 1, id="p", evidence=EVIDENCE)
        memory.policy.apply(pricing(approvers=["ceo", "cfo"], quorum=2))
        assert memory.acting_as("cfo").approve("p").status == "pending"

    @pytest.mark.parametrize("actor", ["agent:a", "system:cron"])
    def test_only_people_change_the_policy(self, memory, actor):
        memory.policy.apply({"profile": "coding"})
        policy = memory.acting_as(actor).policy
        for change in (lambda: policy.apply({}), policy.rollback):
            with pytest.raises(NotAuthorized, match="person"):
                change()
        assert policy.current().version == 2


class TestRollback:
    def test_it_is_a_new_version_that_restores_the_previous_rules(self, memory, rivals):
        middle = memory.policy.apply({"profile": "coding"})
        back = memory.acting_as("cto").policy.rollback(reason="Too strict.")
        assert (back.version, back.author, back.reason) == (3, "cto", "Too strict.")
        assert [version.settings["profile"] for version in memory.policy.versions()] == ["solo", "coding", "solo"]
        assert (memory.get("price").value, memory.get("price", known_at=middle.position).value) == ("noted", "decided")

    def test_it_goes_to_any_version_and_says_which(self, memory, file):
        wanted = memory.policy.apply(file)
        memory.policy.apply({"profile": "research"})
        memory.policy.apply({"profile": "business"})
        back = memory.policy.rollback(2)
        assert (back.version, back.settings) == (5, wanted.settings)
        assert "version 2" in back.reason

    def test_it_can_be_rolled_back(self, memory):
        memory.policy.apply({"profile": "coding"})
        memory.policy.rollback()
        assert memory.policy.rollback().settings["profile"] == "coding"

    def test_going_to_the_current_version_writes_nothing(self, memory):
        current = memory.policy.apply({"profile": "coding"})
        assert (memory.policy.rollback(2), len(memory.log())) == (current, 2)

    def test_it_restores_who_may_approve_and_admits_nothing_by_itself(self, memory):
        memory.policy.apply(pricing(approvers=["cfo"]))
        memory.remember("price", 1, id="p")
        memory.policy.rollback()
        assert (memory.record("p").status, memory.approve("p").status) == ("pending", "approved")

    def test_records_of_a_type_that_it_removes_still_answer(self, memory):
        memory.policy.apply({"source_types": {"contract": {}}})
        memory.remember("price", 1, source_type="contract")
        memory.policy.rollback()
        assert memory.get("price").value == 1
        with pytest.raises(InvalidRecord, match="contract"):
            memory.remember("price", 2, source_type="contract")

    def test_the_first_version_has_nothing_before_it(self, memory):
        with pytest.raises(PolicyError, match="nothing to roll back"):
            memory.policy.rollback()

    @pytest.mark.parametrize("version", [0, -1, 2, "1", True])
    def test_an_unknown_version_is_not_found(self, memory, version):
        with pytest.raises(NotFound, match="version"):
            memory.policy.rollback(version)

    @pytest.mark.parametrize("reason", ["\0", 0])
    def test_a_faulty_reason_changes_nothing(self, memory, reason):
        memory.policy.apply({"profile": "coding"})
        with pytest.raises(PolicyError, match="reason"):
            memory.policy.rollback(reason=reason)
        assert memory.policy.current().version == 2


class TestSettings:
    def test_a_toml_file_seeds_a_memory(self, open_memory, file):
        agent = open_memory(policy=file, actor="agent:a")
        note = agent.remember("mood", "good", source_type="gossip", effective="2026-01-01", scope=GERMANY)
        assert (note.status, note.effective, note.scope) == ("noted", utc("2025-12-31T23:00"), DE)
        assert agent.remember("mood", "bad").status == "pending"

    def test_editing_the_file_changes_nothing_until_it_is_applied(self, open_memory, file):
        open_memory(policy=str(file))
        file.write_text('profile = "research"')
        with pytest.raises(PolicyError, match="apply"):
            open_memory(policy=file)
        assert open_memory().policy.current().settings["profile"] == "coding"
        open_memory().policy.apply(file)
        assert open_memory(policy=file).policy.current().version == 2

    def test_an_order_may_place_a_declared_type(self, memory, rivals):
        memory.policy.apply({"order": ["contract", "decision"], "source_types": {"contract": {"stale_after": "1d"}}})
        assert memory.get("price").value == "decided"
        memory.decide("price", "signed", source_type="contract")
        assert (memory.get("price").value, memory.get("price", as_of="2026-01-03").action) == ("signed", "warn")

    def test_the_first_matching_domain_holds(self, open_memory):
        domains = {"z": {"keys": ["price.*"], "owner": "cfo"}, "a": {"keys": ["*"], "owner": "ceo"}}
        memory = open_memory(policy={"domains": domains})
        assert [memory.get(key).abstention.owner for key in ("Price Pro", "prices")] == ["cfo", "ceo"]

    @pytest.mark.parametrize(
        ("profile", "fields", "status"),
        [
            ("research", {}, "pending"),
            ("research", {"evidence": EVIDENCE}, "noted"),
            *(("business", {"source_type": name}, "pending") for name in ("current_state", "live_check", "runbook")),
            *(("business", {"source_type": name}, "noted") for name in ("unresolved", "summary", "preference")),
        ],
    )
    def test_a_profile_says_which_notes_wait(self, open_memory, profile, fields, status):
        assert open_memory(policy={"profile": profile}).remember("seats", 1, **fields).status == status

    @pytest.mark.parametrize(
        ("policy", "named"),
        [
            ({"profil": "solo"}, "did you mean 'profile'"),
            ({"profile": "chaos"}, "chaos"),
            ({"strictness": 0.9}, "strictness"),
            ({"timezone": "Mars/Olympus"}, "Mars/Olympus"),
            ({"timezone": "Europe"}, "time zone"),
            ({"order": []}, "order"),
            ({"order": ["decison"]}, "did you mean 'decision'"),
            ({"order": ["decision", "decision"]}, "twice"),
            ({"agents_may_note": "summary"}, "agents_may_note"),
            ({"max_elevation": "soon"}, "max_elevation"),
            ({"source_types": {"decision": {"needs_approval": False}}}, "always needs approval"),
            ({"source_types": {"summary": {"stale_after": "-1d"}}}, "stale_after"),
            ({"scopes": {"market": {"DE": ["Europe"], "FR": ["europe"]}}}, "two values"),
            ({"domains": {"pricing": {"approvers": ["cfo"]}}}, "keys"),
            ({"domains": ["pricing"]}, "domains"),
            ({1: 2}, "1"),
            (pricing(aprovers=["cfo"]), "did you mean 'approvers'"),
            (pricing(approvers=["agent:a"]), "agent"),
            (pricing(approvers=["cfo", "cfo"], quorum=2), "quorum"),
            (pricing(quorum=0), "quorum"),
            (pricing(while_pending="panic"), "while_pending"),
            (["solo"], "mapping"),
            ("no-such-policy.toml", "no-such-policy.toml"),
        ],
    )
    def test_an_invalid_policy_is_refused_by_name(self, memory, policy, named):
        with pytest.raises(PolicyError, match=named):
            memory.policy.apply(policy)
        assert len(memory.log()) == 1

    def test_broken_toml_names_the_line_and_creates_no_memory(self, file, tmp_path):
        file.write_text('profile = "solo"\ntimezone = UTC\n')
        with pytest.raises(PolicyError, match=r"policy\.toml.*line 2"):
            Memory.open(tmp_path / "memory", policy=file)
        assert not (tmp_path / "memory").exists()


class TestDeclaredScopes:
    def test_an_alias_stands_for_its_value_in_writes_and_reads(self, open_memory):
        memory = open_memory(policy=MARKETS)
        memory.remember("vat", 16, scope=DE)
        assert memory.remember("vat", 19, scope={"Market": "germany"}).scope == DE
        assert memory.get("vat", scope={"market": "Deutschland", "undeclared": "x"}).value == 19

    def test_another_value_is_refused_with_a_suggestion(self, open_memory):
        memory = open_memory(policy=MARKETS)
        with pytest.raises(InvalidRecord, match=r"(?i)did you mean 'germany'"):
            memory.remember("vat", 19, scope={"market": "Germny"})
        with pytest.raises(InvalidQuestion, match="DE, FR"):
            memory.get("vat", scope={"market": "US"})

    def test_an_alias_declared_later_finds_the_older_records(self, memory):
        memory.remember("vat", 19, id="a", scope=GERMANY)
        memory.policy.apply(MARKETS)
        assert [memory.get("vat", scope=scope).value for scope in (DE, GERMANY)] == [19, 19]
        assert ids(memory.records(scope=DE)) == ["a"]
        assert memory.get("vat", scope=DE, known_at=1).value is None

    def test_a_line_goes_on_after_its_scope_value_became_an_alias(self, memory):
        memory.decide("vat", 16, scope={"market": "Germany"}, id="old", evidence=EVIDENCE)
        memory.decide("fee", 1, scope={"market": "Germany"}, source_type="current_state")
        memory.policy.apply({"scopes": {"market": {"DE": ["Germany"]}}})
        memory.decide("vat", 19, scope={"market": "DE"}, evidence=EVIDENCE)
        ruling = memory.get("vat", scope={"market": "Germany"})
        assert (ruling.value, [record.id for record in ruling.history]) == (19, ["old"])
        assert memory.remember("fee", 2, scope={"market": "DE"}).status == "pending"

    def test_a_record_from_before_the_alias_can_be_revised(self, memory):
        memory.decide("vat", 16, id="a", scope=GERMANY, evidence=EVIDENCE)
        memory.policy.apply(MARKETS)
        memory.revise("a", value=19, evidence=EVIDENCE)
        assert memory.get("vat", scope=GERMANY).value == 19


def test_an_emptied_file_does_not_reset_the_policy(memory, tmp_path):
    (tmp_path / "policy.toml").write_text("\n")
    with pytest.raises(PolicyError, match="empty"):
        memory.policy.apply(tmp_path / "policy.toml")
