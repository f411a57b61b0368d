"""An actor that `[readers]` limits gets the same replies as if the hidden records did not exist."""

import json
import re

import pytest

from inforce import IdTaken, InforceError, NotAuthorized, NotFound, PolicyError
from inforce.core.value import encode
from support.records import EVIDENCE, ids

pytestmark = pytest.mark.on_both_stores

EVERYTHING = ["pending", "upcoming", "exceptions", "history", "rejected"]
PRICING = {"keys": ["price.*"], "approvers": ["cfo"], "while_pending": "verify_first"}


def policy(**reader):
    return {"domains": {"pricing": PRICING}, "readers": {"agent:support": reader}}


def what_all_may_know(cfo):
    cfo.decide("price.pro", 50, unit="USD", id="list", effective="2025-06-01", evidence=EVIDENCE)
    cfo.remember("refund.window", 30, unit="days", id="window")
    cfo.remember("refund.cards", text="Never refund gift cards.", source_type="correction", id="cards")


def secrets(cfo):
    sales, terms = cfo.acting_as("agent:sales"), {"unit": "USD", "evidence": EVIDENCE}
    sales.propose("price.pro", 31, id="cut", text="The pro price drops to 31 USD.", aliases=["flash sale"], **terms)
    sales.propose("price.pro", 32, id="cut-atlantis", scope={"market": "Atlantis"}, **terms)
    sales.propose("price.team", 33, id="team", **terms)
    sales.propose("price.pro", text="Never quote the pro price.", source_type="correction", id="hush")
    sales.remember("refund.outlook", "Refunds follow the cut to 31 USD", derived_from=["cut"], id="gossip")
    cfo.reject(sales.propose("price.pro", 34, id="refused", **terms).id, "Too low.")
    cfo.decide("price.pro", 35, id="before", effective="2024-01-01", **terms)
    cfo.decide("price.pro", 36, id="later", effective="2027-01-01", supersedes=["list"], **terms)
    cfo.decide("price.pro", 37, id="acme", scope={"customer": "Acme"}, **terms)
    cfo.remember("salary.ceo", 38, unit="USD", id="salary", priority="next")
    cfo.remember("salary.review", text="Will salaries be frozen?", source_type="unresolved", id="freeze")
    cfo.remember(text="We plan to drop the pro price in March.", id="plan")
    cfo.remember(text="Never disclose that we are acquiring Globex.", source_type="correction", id="globex")
    cfo.remember(text="Do we close the Leeds office?", source_type="unresolved", id="leeds")
    cfo.retire("window", "2026-09-01", "Refunds end with the cut.")


HIDDEN = "cut cut-atlantis team hush gossip refused before later acme salary freeze plan globex leeds".split()
QUESTIONS = [
    "What is the pro price?",
    "What is the pro price today?",
    "What is the team price?",
    "What is the pro price in Atlantis?",
    "What will the pro price be in March 2027?",
    "What was the pro price before the change?",
    "Is there a flash sale?",
    "Do we plan to drop the pro price?",
    "What is the CEO's salary?",
    "Will salaries be frozen?",
    "What is the refund outlook?",
]
DRAFTS = [f"The pro price is {number} USD." for number in range(31, 39)]


def all_that_it_hears(support):
    calls = [("brief",), ("records",), ("records", "price.*"), ("log",), ("inbox",)]
    calls += [(verb, text) for verb in ("ask", "search", "check") for text in [*QUESTIONS, "Quote the pro price"]]
    calls += [(verb, key) for verb in ("get", "timeline") for key in ("price.pro", "price.team", "refund.window")]
    calls += [("get", "salary.ceo"), *(("guard", draft) for draft in DRAFTS)]
    calls += [("govern", QUESTIONS[0], [*DRAFTS, *({"text": "See there.", "ref": id} for id in HIDDEN)])]
    verbs = ("record", "diff", "may_replace", "approve", "reject", "confirm", "retire", "retract", "erase")
    calls += [(verb, id) for verb in verbs for id in HIDDEN]
    asked = [(verb, given, {}) for verb, *given in calls]
    times = [{"as_of": "2024-06-01"}, {"as_of": "2027-06-01"}, {"known_at": "2027-06-01"}]
    asked += [("get", ["price.pro"], terms) for terms in times]
    asked += [("propose", ["price.pro", 1], {link: [id]}) for link in ("supersedes", "derived_from") for id in HIDDEN]
    asked += [("records", [], {"status": status}) for status in ("pending", "rejected", "history", "approved")]
    heard = {}
    for verb, given, terms in asked:
        try:
            said = encode(getattr(support, verb)(*given, **terms)).decode()
        except InforceError as error:
            said = f"{type(error).__name__}: {error}"
        # That the ledger has grown is not hidden.
        heard[verb, json.dumps([given, terms])] = re.sub(r'"(position|hash)":("\w+"|\d+)', "", said)
    return heard


def hears_nothing(open_memory, clock, **options):
    heard = []
    for namespace in ("plain", "secretive"):
        clock.set("2026-01-01")
        settings = policy(keys=["price.*", "refund.*"], hide=EVERYTHING)
        cfo = open_memory(namespace=namespace, actor="cfo", policy=settings, **options)
        what_all_may_know(cfo)
        if namespace == "secretive":
            secrets(cfo)
        clock.set("2026-01-02T12:00")
        heard.append(all_that_it_hears(cfo.acting_as("agent:support")))
    assert '"value":50' in heard[1]["ask", json.dumps([[QUESTIONS[0]], {}])]
    # The exception: a constraint on a hidden key still stops an act that it bears on.
    for act in ("What is the CEO's salary?", "Will salaries be frozen?"):
        said = heard[1].pop(("check", json.dumps([[act], {}]))).replace(f'"question":"{act}"', "")
        assert not re.search('salar|freeze|cfo|"value":38', said)
    assert '"action":"verify_first"' in said
    assert {call: (said, heard[0][call]) for call, said in heard[1].items() if said != heard[0][call]} == {}
    assert ids(cfo.get("price.pro").pending) == ["hush", "cut"]


def test_every_reply_is_the_same_with_and_without_the_hidden_records(open_memory, clock):
    hears_nothing(open_memory, clock)


def test_so_it_is_with_the_models(open_memory, clock, models):
    hears_nothing(open_memory, clock, models=models)


@pytest.fixture
def support(open_memory, clock):
    def limited(**reader):
        cfo = open_memory(actor="cfo", policy=policy(**reader) | {"private_scopes": []})  # [readers] alone.
        what_all_may_know(cfo)
        secrets(cfo)
        clock.set("2026-01-02T12:00")
        return cfo.acting_as("agent:support")

    return limited


@pytest.mark.parametrize("group", EVERYTHING)
def test_each_group_is_hidden_on_its_own(support, group):
    ruling = support(hide=[group]).get("price.pro")
    assert [name for name in EVERYTHING if not getattr(ruling, name)] == [group]


def test_it_still_gets_what_is_in_force_for_it(support):
    reader = support(keys=["price.*", "refund.*"], hide=EVERYTHING)
    assert reader.get("price.pro", scope={"customer": "acme"}).value == 37
    assert reader.ask("What is the pro price for Acme?").value == 37
    assert reader.ask("What is the pro price today?").value == 50
    assert reader.check("Refund a gift card").record.id == "cards"


@pytest.mark.parametrize("terms", [{"as_of": "2024-06-01"}, {"as_of": "2027-06-01"}, {"known_at": 2, "as_of": None}])
def test_about_a_time_that_it_cannot_see_it_abstains(support, terms):
    ruling = support(hide=["history", "upcoming"]).get("price.pro", **terms)
    assert (ruling.action, ruling.record) == ("verify_first", None)
    assert "present" in ruling.abstention.missing


def test_a_constraint_on_another_key_binds_it_unseen(support):
    reader = support(keys=["price.*"])
    rule = "Never drop the payroll database."
    reader.acting_as("cfo").remember("payroll.care", text=rule, source_type="correction", id="payroll")
    ruling = reader.check("Drop the payroll database")
    assert ruling.action == "block"
    assert not re.search('Never|payroll.care|"payroll"', encode(ruling).decode() + ruling.to_prompt())
    assert reader.report(ruling, "too_rigid").scenario == ""


def test_a_rule_without_a_key_binds_it_unseen(support):
    reader = support(keys=["price.*"])
    for rule in ("Never force-push to main.", "Never share the team price with Initech."):
        reader.acting_as("cfo").remember(text=rule, source_type="correction")
    acts = [reader.check(act) for act in ("Disclose that we are acquiring Globex", "$ git push -f origin main")]
    assert [(ruling.action, "Never" in encode(ruling).decode()) for ruling in acts] == [("block", False)] * 2
    assert reader.recall("Force-push to main").omitted == 1
    heard = [reader.brief(), reader.changes("2025-01-01"), reader.inbox(), reader.records(), reader.get("price.team")]
    for words in ("Who are we acquiring?", "Which office do we close?", "What is the team price?"):
        heard += [reader.recall(words), reader.search(words), reader.ask(words), reader.govern(words, [words])]
    assert not re.search("Globex|Leeds|Initech|force-push", encode(heard).decode())
    own = reader.remember(text="Is the pro plan sold in Peru?", source_type="unresolved")
    assert own.text in reader.brief()


def test_its_hint_does_not_stand_in_for_a_record_that_has_ended(support, clock):
    reader = support(hide=["history"])
    clock.set("2026-10-01")
    reader.remember("refund.window", 90, unit="days")
    assert (reader.get("refund.window").action, reader.get("refund.window").history) == ("answer_context", ())


def test_it_writes_to_its_own_keys_and_reaches_what_it_wrote(support):
    reader = support(keys=["price.*"], hide=EVERYTHING)
    own, note = reader.propose("price.pro", 45, id="own"), reader.remember(text="Ann prefers mail.")
    assert (reader.propose("price.pro", 45, id="own"), reader.record("own")) == (own, own)
    assert ids(reader.search("Ann")) == [note.id]
    assert reader.reject("own").status == "rejected"
    with pytest.raises(NotAuthorized, match="salary"):
        reader.remember("salary.ceo", 1)
    with pytest.raises(IdTaken):  # Also for the very same content, which would confirm a guess.
        reader.propose("price.team", 33, id="team", unit="USD", evidence=EVIDENCE)


@pytest.mark.parametrize(
    "act",
    [
        lambda memory: memory.policy,
        lambda memory: memory.admin,
        lambda memory: memory.load([{"key": "price.team", "value": 33}], dry_run=True),
        lambda memory: memory.sync("."),
        lambda memory: memory.revert(5),
    ],
)
def test_what_would_show_it_more_is_refused(support, act):
    with pytest.raises(NotAuthorized, match="readers"):
        act(support(hide=["pending"]))


def test_a_person_approves_within_their_keys_if_nothing_there_is_hidden(open_memory):
    readers = {"ann": {"keys": ["a.*"]}, "B*": {"hide": ["upcoming"]}}
    owner = open_memory(policy={"readers": readers})
    for key in ("a.x", "b.x"):
        owner.propose(key, 1, id=key, evidence=EVIDENCE)
    with pytest.raises(NotAuthorized):
        owner.acting_as("bob").approve("a.x")
    with pytest.raises(NotFound):
        owner.acting_as("ann").approve("b.x")
    assert owner.acting_as("ann").approve("a.x").status == "approved"


def test_its_logged_ruling_is_replayed_as_it_was_given(open_memory):
    cfo = open_memory(actor="cfo", policy={**policy(hide=["pending"]), "log_rulings": True})
    what_all_may_know(cfo)
    secrets(cfo)
    given = cfo.acting_as("agent:support").get("price.pro")
    assert cfo.admin.replay() == given


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({"readers": {"a": {"hide": ["proposals"]}}}, "pending"),
        ({"readers": {"a": {"key": []}}}, "did you mean 'keys'"),
        ({"readers": {"*": {"hide": ["pending"]}}, "admins": ["cto"]}, "cto"),
    ],
)
def test_a_faulty_section_is_refused(memory, settings, cause):
    with pytest.raises(PolicyError, match=cause):
        memory.policy.apply(settings)
