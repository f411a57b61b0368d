"""Writes the memory of the coming release, and its export, into the folder of its version.

Run: uv run tests/released/write.py VERSION

Once a version is released, its folder never changes. Its `rulings.yaml` is worked out from this story, not recorded.
"""

import shutil
import sys
from contextlib import chdir
from datetime import UTC, datetime
from pathlib import Path
from tempfile import TemporaryDirectory

from inforce import Memory, Models

AGREED = {"ref": "minutes", "quote": "Agreed."}
FIRST_POLICY = {"profile": "solo", "timezone": "Europe/Berlin", "evidence_root": "."}
POLICY = FIRST_POLICY | {
    "admins": ["ann"],
    "scope_precedence": ["customer", "market"],
    "scopes": {"market": {"DE": ["Germany"], "FR": []}},
    "source_types": {"runbook": {"stale_after": "365d"}},
    "domains": {
        "pricing": {
            "keys": ["launch.*"],
            "approvers": ["ann", "bob"],
            "quorum": 2,
            "owner": "ann",
            "risk": "high",
            "while_pending": "warn",
            "require": ["reason"],
        }
    },
    "files": {"rules.md": "source_file", "dress*.md": "source_file"},
    "log_rulings": True,
    "max_logged_rulings": 50,
    "release": {"publish": ["published"], "into": ["AGENTS.md"], "backup": "backups"},
    "allow_commands": True,
    "checks": {
        "count-seats": {"callable": True, "timeout": "2s"},
        "version": {"file": "VERSION"},
        "health": {"http": "http://localhost/health", "field": "status"},
        "clean": {"command": ["true"], "value": True},
    },
    "readers": {"agent:support": {"keys": ["refund.*"], "hide": ["pending"]}},
}


class Calendar:
    def turn(self, day):
        self.now = datetime.fromisoformat(day).replace(hour=12, tzinfo=UTC)

    def __call__(self):
        return self.now


def think_twice(memory):
    """Reverts the last transaction, and then the revert."""
    for _ in range(2):
        memory.revert(memory.log()[-1].position)


def january(ann):
    """Before the policy has a domain, one approver is enough."""
    Path("minutes.md").write_text("We launch at EUR 5,000.\n")
    minutes = {"ref": "minutes.md", "quote": "We launch at EUR 5,000."}
    ann.decide("launch.price", "EUR 5,000", id="price-1", evidence=minutes, aliases=["sticker price"], reason="Costs.")
    ann.decide("launch.price", "EUR 4,500", id="price-de", scope={"market": "Germany"}, evidence=AGREED)
    rows = [
        {"id": "fee-2023", "value": "0.90", "effective": "2023-01-01", "expires": "2024-01-01", "status": "history"},
        {"id": "fee-2024", "value": "1.10", "effective": "2024-01-01"},
        {"id": "fee-2025", "value": "1.25", "effective": "2025-01-01"},
        {"id": "fee-never", "value": "9.00", "effective": "2025-06-01", "status": "rejected"},
    ]
    ann.load(rows, key="card.fee", unit="EUR", evidence=AGREED, overlaps="series")
    rivals = [{"id": "hq-oslo", "value": "Oslo"}, {"id": "hq-rome", "value": "Rome"}]
    ann.load(rivals, key="office.city", evidence=AGREED, overlaps="keep")
    ann.decide("retry.plan", {"tries": 3, "waits": [1, 5], "jitter": False}, id="retry", evidence=AGREED)


def february(ann):
    bob, agent = ann.acting_as("bob"), ann.acting_as("agent:sales")
    ann.policy.apply(POLICY, "Two people set prices.")
    agent.propose("launch.price", "EUR 6,000", id="price-2")
    for approver in (ann, bob):
        approver.approve("price-2", effective="2026-03-01", evidence=AGREED, reason="Demand.")
    agent.propose("launch.price", "EUR 1", id="price-absurd")
    bob.reject("price-absurd", "Below cost.")
    think_twice(bob)
    agent.propose("launch.date", "2026-09-01", id="date-proposed", evidence=AGREED)

    ann.decide("refund.window", "30 days", id="refund", evidence=AGREED)
    sale = {"effective": "2026-04-01", "expires": "2026-04-08", "temporary": True}
    ann.decide("refund.window", "60 days", id="refund-easter", evidence=AGREED, **sale)
    agent.propose("refund.window", "14 days", id="refund-proposed", evidence=AGREED)
    ann.decide("support.line", "phone", id="line-old", evidence=AGREED)
    ann.decide("support.channel", "chat", id="line-new", supersedes=["line-old"], evidence=AGREED)
    ann.remember(text="Never delete the production database.", source_type="correction", id="ban")
    ann.remember("payroll.total", 81000, id="payroll", source_type="source_file", handling="block")
    ann.remember("churn.rate", "4 %", id="churn", source_type="source_file", certainty="inferred", confidence=0.4)
    ann.remember("mascot.name", "Größe 東京", id="mascot", source_type="source_file", state="parked", priority="later")
    ann.remember("refund.summary", text="A month to return.", id="gist", source_type="summary", derived_from=["refund"])
    agent.remember("lead.count", 12, id="hint")


def march(ann):
    ann.decide("trial.length", "14 days", id="trial", evidence=AGREED)
    ann.retire("trial", "2026-04-01", "No more trials.")
    ann.decide("team.size", 8, id="team-8", evidence=AGREED)
    ann.decide("team.size", 80, id="team-80", evidence=AGREED)
    ann.retract("team-80", "A typing error.")
    think_twice(ann)
    ann.decide("desk.count", 20, id="desks-20", evidence=AGREED)
    ann.revert(ann.decide("desk.count", 2, id="desks-2", evidence=AGREED).position, "The wrong office.")
    ann.decide("backup.hour", 3, id="hour", evidence=AGREED)
    ann.retire("hour", reason="Hourly now.")
    ann.retract("hour", "It never was.")
    ann.revert(ann.log()[-1].position, "It was.")
    ann.revert(ann.log()[-3].position, "And still is.")
    ann.decide("desk.colour", "teal", id="teal", evidence=AGREED)
    think_twice(ann)

    ann.decide("customer.phone", "+44 20 7946 0001", id="phone-old", evidence=AGREED)
    ann.decide("customer.phone", "+44 20 7946 0018", id="phone", evidence=AGREED)
    ann.report(ann.get("customer.phone"), "too_loose", "It should be withheld.")
    ann.erase("phone", "The customer asked.")
    ann.report(ann.ask("What is the churn rate?"), "too_rigid", "It is good enough.")


def april(ann):
    (handbook := Path("handbook")).mkdir()
    (rules := handbook / "rules.md").write_text(first := "- lunch.budget: EUR 12\n- parking.spaces: 4\n- gym.days: 2\n")
    (handbook / "dress.md").write_text(
        "---\nid: dress\nkey: dress.code\nvalue: casual\n---\n# Dress\n\nWear anything.\n"
    )
    ann.sync(handbook)
    rules.write_text("- lunch.budget: EUR 15\n")
    ann.sync(handbook)
    rules.write_text(first.replace("12", "15").replace("- gym.days: 2\n", ""))
    (handbook / "dress.md").rename(handbook / "dress-code.md")
    ann.sync(handbook)
    (ideas := Path("proposals.md")).write_text("- canteen.days: 5\n- garden.beds: 3\n")
    ann.sync(ideas)
    ideas.write_text("- garden.beds: 3\n")
    ann.sync(ideas)


def business(ann):
    """Groups, ranges, lists, a change, a rename, a customer's own terms and a rule with patterns."""
    ann.decide("ship.fee", 9, id="ship", evidence=AGREED)
    ann.decide("ship.fee", 6, id="ship-gold", scope={"plan": "Gold"}, evidence=AGREED)
    light = {"market": ["Germany", "FR"], "weight": "..<2 kg"}
    ann.decide("ship.fee", 4, id="ship-light", scope=light, evidence=AGREED)
    ann.decide("ship.fee", 1, id="ship-globex", scope={"customer": "Globex"}, evidence=AGREED)
    ann.decide(
        id="basic", scope={"customer": "Acme"}, within={"plan": "Basic"}, effective="2026-01-01", evidence=AGREED
    )
    ann.propose(id="gold", scope={"customer": "Acme"}, within={"plan": "Gold"}, change="upgrade")
    ann.propose("support.hours", 24, id="hours", scope={"plan": "Gold"}, change="upgrade")
    ann.approve_change("upgrade", evidence=AGREED)
    ann.propose("support.hours", 12, id="fewer-hours", scope={"plan": "Gold"}, change="cuts")
    examples = {"must_match": ["Edit(vendor/a.c)"], "must_not_match": ["Edit(vendor/README)"]}
    patterns = ["Edit(vendor/**)", "!Edit(vendor/README)"]
    ann.remember(
        text="Leave what we vendor alone.", source_type="correction", id="vendor", matches=patterns, **examples
    )
    ann.rename("ship.fee", "delivery.fee", "Plainer.")


def may(ann):
    business(ann)
    ann.decide("deploy.window", "weekdays", id="deploy", evidence=AGREED)
    ann.remember("deploy.window", "frozen", id="freeze", source_type="runbook", scope={"service": "payments"})
    ann.remember("incident.payments", "open", id="outage", source_type="incident")
    ann.elevate("runbook", "decision", "incident", {"service": "payments"}, "2026-05-05", "outage", "Down.", id="raise")
    ann.remember("licence.seats", 40, id="seats", verify_with="count-seats")
    ann.remember("app.version", "1.0", id="version", verify_with="version")
    for key in ("licence.seats", "app.version"):  # There is no file VERSION, so that check fails.
        ann.get(key, verify=True)
    ann.admin.create_token("agent:support", expires="2026-06-01")
    ann.search("database")  # It stores vectors.


def letters(texts):
    return [[text.lower().count(letter) for letter in "aeiounrst"] for text in texts]


def write(folder):
    calendar = Calendar()
    calendar.turn("2026-01-01")
    models, checks = Models(embed=letters, judge=None), {"count-seats": lambda: 38}
    with Memory.open("memory", actor="ann", clock=calendar, policy=FIRST_POLICY, checks=checks, models=models) as ann:
        for number, month in enumerate((january, february, march, april, may), 1):
            calendar.turn(f"2026-{number:02}-02")
            month(ann)
    with Memory.open("memory", namespace="other", actor="eve", clock=calendar) as eve:
        eve.decide("launch.price", "USD 7", id="price-1", evidence=AGREED)
    for name in ("memory", "handbook"):
        shutil.rmtree(folder / name, ignore_errors=True)
    # Before the export, whose path the memory would note. The memory would also hide itself from git.
    shutil.copytree("memory", folder / "memory", ignore=shutil.ignore_patterns(".gitignore"))
    with Memory.open("memory", actor="ann", clock=calendar) as ann:
        ann.admin.export(folder / "export.jsonl", overwrite=True)
    shutil.copytree("handbook", folder / "handbook")


if __name__ == "__main__":
    target = Path(__file__).resolve().with_name(sys.argv[1])
    with TemporaryDirectory() as scratch, chdir(scratch):
        write(target)
