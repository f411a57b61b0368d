"""Random histories of writes and questions, and a driver that plays them on a real memory.

A step is drawn as one seed and spelled out against the memory as it then stands, so that most writes name a fitting
record and go through. Hypothesis shrinks a failing history by dropping steps, and prints the calls that are left.
"""

from contextlib import contextmanager
from dataclasses import dataclass, replace
from datetime import timedelta
from random import Random
from typing import NamedTuple
from uuid import uuid4

from hypothesis import note
from hypothesis import strategies as st

from inforce import InforceError, Memory
from support.clock import Clock, utc
from support.records import EVIDENCE

START = utc("2026-01-01")
DATES = [START + timedelta(days=days) for days in (-40, -2, 0, 1, 3, 35)]
PAUSES = [timedelta(minutes=10), timedelta(days=1), timedelta(days=1), timedelta(days=2), timedelta(days=31)]
KEYS = ["price", "host"]
SCOPES = [{}, {"market": "de"}, {"market": "fr"}, {"plan": "pro"}, {"market": "de", "plan": "pro"}]
# For histories with groups. Markets and plans lie within each other both ways, so that circles come about.
GROUPED_VALUES = {
    "market": ["de", "de", "fr", "eu", "eu", "west", ["de", "fr"], ["de", "eu"], ["fr", "west"]],
    "plan": ["pro", "pro", "lite", ["lite", "pro"]],
    "shop": ["oak", "oak", "elm", ["elm", "oak"]],
    "seats": ["3", "5", "2..5", "2..<5", "3..4", "4..", "..3", ">3..6", ["3", "5"]],
}
LINKS = (
    "market=de>market=eu market=de>market=eu market=fr>market=eu market=de>market=west market=eu>market=west "
    "market=west>market=de market=eu>market=de market=de,fr>market=eu shop=oak>plan=pro shop=oak>plan=lite "
    "shop=elm>plan=pro shop=elm,oak>plan=lite shop=oak>market=de shop=oak>market=eu shop=oak>shop=elm shop=oak>seats=3 "
    "plan=pro>market=eu plan=pro>plan=lite market=de>plan=pro market=eu>plan=lite market=eu>shop=oak"
).split()
CHANGES = ["spring", "spring", "autumn"]
PEOPLE, AGENTS, PROGRAM = ["ann", "bob", "eve"], ["agent:one", "agent:two"], "system:probe"
SOURCE_TYPES = (
    "decision decision decision current_state current_state current_state correction live_check live_check "
    "source_file summary preference unresolved archive telemetry runbook"
).split()
TUPLES = ["pending", "upcoming", "history", "rejected", "overruled", "conflicts", "exceptions", "gates", "blocked"]
VERBS = {
    "remember": 22,
    "decide": 24,
    "propose": 6,
    "load": 12,
    "approve": 16,
    "reject": 3,
    "revise": 4,
    "confirm": 2,
    "retire": 6,
    "retract": 3,
    "erase": 2,
    "revert": 5,
    "elevate": 4,
    "repeat": 2,
}
GROUPED_VERBS = {"join": 30, "approve_change": 14, "reject_change": 2, "rename": 3}
RARE_FIELDS = {
    "state": ["parked", "archived", "archived", "blocked", "ready"],
    "priority": ["later", "next"],
    "handling": ["warn", "verify_first", "block"],
    "certainty": ["inferred", "contested", "unresolved", "verification_required"],
    "confidence": [0.4, 0.5, 0.7, 0.8],
}

seeds = st.integers(0, 2**32)


@dataclass
class Setting:
    """The policy, and the few subjects that one history keeps to, so that its records collide."""

    policy: dict
    keys: list
    scopes: list
    source_types: list
    verbs: dict
    links: list = ()  # The memberships to choose from. With any, it has ranges, lists, changes and renames too.


class Call(NamedTuple):
    actor: str
    verb: str
    arguments: dict


def some_policy(random):
    policy = {
        "profile": random.choice(["solo", "solo", "solo", "coding", "research", "incident", "business"]),
        "strictness": random.choice(["risk_adjusted"] * 4 + ["strict", "balanced", "permissive"]),
        "scope_precedence": random.choice([[], [], ["market"], ["plan", "market"]]),
    }
    domain = {"keys": ["price"], "while_pending": random.choice(["answer", "warn", "block"])}
    if random.random() < 0.3:
        domain["risk"] = random.choice(["low", "high"])
    if random.random() < 0.7:
        domain |= {"approvers": ["ann", "bob", *random.choice([[], [PROGRAM]])], "quorum": random.choice([1, 1, 1, 2])}
    return policy | ({"domains": {"pricing": domain}} if random.random() < 0.4 else {})


def some_setting(seed, without):
    random = Random(seed)
    return Setting(
        policy=some_policy(random),
        keys=random.choice([["price"], ["price"], ["price", "price", "host"]]),
        scopes=random.choices([{}, *SCOPES], k=random.choice([1, 2, 4])),
        source_types=random.choices(SOURCE_TYPES, k=random.choice([1, 2, 3, 6])),
        verbs={verb: weight * random.choice([1, 1, 3]) for verb, weight in VERBS.items() if verb not in without},
    )


def some_link(random):
    (name, members), (group_name, group) = (side.split("=") for side in random.choice(LINKS).split(">"))
    return {"scope": {name: members.split(",") if "," in members else members}, "within": {group_name: group}}


def with_groups(setting, seed, without):
    random = Random(f"groups {seed}")
    names = random.sample(sorted(GROUPED_VALUES), random.choice([1, 2, 2, 3]))
    links = [link for link in (some_link(random) for _ in range(12)) if link["scope"].keys() <= set(names)][:6]
    links = links or [some_link(random)]
    scopes = [{}, *(side for link in links for side in link.values())]
    for _ in range(len(scopes)):
        scopes.append({name: random.choice(GROUPED_VALUES[name]) for name in random.choices(names, k=2)})
    for domain in setting.policy.get("domains", {}).values():
        domain["keys"] += random.choice([[], ["plan"], ["cost", "market"]])
    verbs = setting.verbs | {verb: weight * 2 for verb, weight in GROUPED_VERBS.items() if verb not in without}
    return replace(setting, scopes=random.choices(scopes, k=6), links=links, verbs=verbs)


def histories(without=(), min_steps=8, max_steps=24, grouped=0):
    """Pairs of a setting and the seeds of its steps. The share `grouped` of them has groups."""

    def setting_of(seed):
        setting = some_setting(seed, without)
        return with_groups(setting, seed, without) if Random(f"kind {seed}").random() < grouped else setting

    steps = st.lists(seeds, min_size=min_steps, max_size=max_steps, unique=True)
    return st.tuples(seeds.map(setting_of), steps)


class Dice:
    """Spells out one step. Each verb has a method that gives its arguments."""

    def __init__(self, seed, driver):
        self.random, self.driver, self.setting = Random(seed), driver, driver.setting
        self.pick = self.random.choice
        self.records = driver.records

    def chance(self, probability):
        return self.random.random() < probability

    def call(self):
        verbs = {verb: weight for verb, weight in self.setting.verbs.items() if self.has_use_for(verb)}
        [verb] = self.random.choices(list(verbs), list(verbs.values()))
        if verb == "repeat":
            return self.repeat()
        if verb == "join":
            verb = self.pick(["decide"] * 6 + ["propose", "remember"])
            return Call(self.actor(verb), verb, self.membership() | self.change(verb))
        return Call(self.actor(verb), verb, getattr(self, verb)())

    def has_use_for(self, verb):
        if verb in ("approve", "reject"):
            return self.with_status("pending") or self.chance(0.1)
        if verb in ("approve_change", "reject_change"):
            return any(record.change for record in self.with_status("pending")) or self.chance(0.03)
        adds = verb in ("remember", "decide", "propose", "load", "join")
        return adds or self.with_status("approved", "noted", "history") or self.chance(0.1)

    def actor(self, verb):
        if self.chance(0.5 if verb in ("remember", "propose", "load", "revise") else 0.12):
            return self.pick([*PEOPLE, *AGENTS, AGENTS[0], PROGRAM])
        return self.pick(PEOPLE[:2])

    def with_status(self, *statuses):
        return [record for record in self.records if record.status in statuses]

    def target(self, *statuses):
        if not self.records or self.chance(0.01):
            return "missing"
        return self.pick((self.chance(0.9) and self.with_status(*statuses)) or self.records).id

    def admitted(self):
        return self.target("approved", "noted", "history")

    def date(self):
        return self.pick([*DATES, self.driver.clock.now])

    def fields(self):
        fields = {
            "id": self.driver.new_id(),
            "key": self.pick(self.setting.keys),
            "scope": self.pick(self.setting.scopes),
            "source_type": self.pick(SOURCE_TYPES if self.chance(0.1) else self.setting.source_types),
        }
        return fields | self.statement() | self.span() | self.links(fields["scope"]) | self.qualifiers()

    def membership(self):
        fields = {"id": self.driver.new_id(), "source_type": self.pick(["decision", "decision", "source_file"])}
        fields |= self.pick(self.setting.links) | self.span() | ({"evidence": EVIDENCE} if self.chance(0.95) else {})
        return fields | (self.links(fields["scope"]) if self.chance(0.3) else {})

    def change(self, verb):
        share = {"decide": 0.02, "propose": 0.7}.get(verb, 0.15)
        return {"change": self.pick(CHANGES)} if self.setting.links and self.chance(share) else {}

    def approve_change(self):
        waiting = [record.change for record in self.with_status("pending") if record.change]
        terms = {"name": self.pick(waiting or CHANGES)}
        terms |= {"effective": self.date()} if self.chance(0.2) else {}
        terms |= {"evidence": {"ref": "mail", "quote": "Yes."}} if self.chance(0.6) else {}
        if waiting and self.chance(0.8):
            terms["seen"] = self.driver.memory.diff_change(terms["name"]).mark
        return terms

    def reject_change(self):
        return {"name": self.pick(CHANGES)}

    def rename(self):
        return {"key": self.pick([*self.setting.keys, "cost"]), "to": self.pick([*KEYS, "cost", "cost", "fare"])}

    def statement(self):
        if self.chance(0.88):
            return {"value": self.pick([0, 1, 2])}
        words = {"text": self.pick(["Take care.", "Hold off."])}
        return words | self.pick([{}, {"kind": "constraint"}, {"handling": self.pick(RARE_FIELDS["handling"])}])

    def span(self):
        span = {"effective": self.date()} if self.chance(0.6) else {}
        if self.chance(0.25):
            start = span.get("effective", self.driver.clock.now) if self.chance(0.9) else self.date()
            span |= {"expires": start + timedelta(days=self.pick([1, 2, 3, 40])), "temporary": self.chance(0.5)}
        return span

    def links(self, scope):
        links = {}
        covered = [record.id for record in self.records if scope.items() <= record.scope.items()]
        if covered and self.chance(0.18):
            links["supersedes"] = [self.pick(covered) if self.chance(0.9) else self.target()]
        if self.records and self.chance(0.08):
            links["derived_from"] = [self.target()]
        return links

    def qualifiers(self):
        rare = {name: self.pick(values) for name, values in RARE_FIELDS.items() if self.chance(0.06)}
        rare |= {"state": self.pick(["parked", "archived"])} if self.chance(0.06) else {}
        rare |= {"verify_with": "probe"} if self.chance(0.01) else {}
        return rare | ({"evidence": EVIDENCE} if self.chance(0.92) else {})

    def decide(self):
        return self.fields() | self.change("decide")

    def propose(self):
        return self.fields() | self.change("propose")

    def remember(self):
        fields = self.fields() | self.change("remember")
        would_only_wait = fields["source_type"] == "decision"
        return fields | ({"source_type": "current_state"} if would_only_wait and self.chance(0.8) else {})

    def repeat(self):
        """An earlier record's id again, with the same content or another."""
        earlier = [call for call in self.driver.calls if call.verb in ("remember", "decide", "propose", "load")]
        call = self.pick(earlier) if earlier else Call("ann", "remember", self.fields())
        if call.verb == "load" or self.chance(0.6):
            return call
        return call._replace(arguments=call.arguments | {"value": 9})

    def load(self):
        rows = [self.row() for _ in range(self.pick([1, 2, 3, 4]))]
        for row in rows:
            others = [other["id"] for other in rows if other is not row and other["scope"] == row["scope"]]
            if others and self.chance(0.12):
                row["supersedes"] = [self.pick(others)]
        change = self.change("load")
        return {
            "data": [row | change for row in rows],
            "overlaps": self.pick(["refuse", "series", "series", "keep", "keep"]),
        }

    def row(self):
        status = self.pick([*[None, "approved", "history"] * 3, "approved", "noted", "pending", "rejected"])
        fields = self.membership() if self.setting.links and self.chance(0.35) else self.fields()
        return fields | ({"status": status} if status else {})

    def approve(self):
        terms = {"id": self.target("pending")}
        terms |= {"effective": self.date()} if self.chance(0.2) else {}
        terms |= {"evidence": {"ref": "mail", "quote": "Yes."}} if self.chance(0.2) else {}
        if terms["id"] in [record.id for record in self.with_status("pending")] and self.chance(0.85):
            terms["seen"] = self.seen(terms["id"])
        return terms

    def seen(self, id):
        newer = self.driver.memory.diff(id).stale_since
        return self.admitted() if self.chance(0.1) else newer and newer.id

    def reject(self):
        return {"id": self.target("pending")}

    def revise(self):
        changes = [{"value": self.pick([0, 1, 2])}, {"effective": self.date()}, {"state": "parked"}, {"scope": {}}]
        id = self.target("pending") if self.setting.links and self.chance(0.4) else self.admitted()
        return {"id": id} | self.pick(changes) | self.pick(changes)

    def retire(self):
        return {"id": self.admitted(), "effective": self.date() if self.chance(0.4) else None}

    def retract(self):
        return {"id": self.admitted()}

    confirm = erase = retract

    def revert(self):
        latest = self.driver.position
        return {"position": self.pick([latest, self.random.randint(1, latest + 1), self.random.randint(0, latest)])}

    def elevate(self):
        lifted, outranked = self.random.sample(sorted({*self.setting.source_types, "decision", "runbook"}), 2)
        scope = self.pick([scope for scope in self.setting.scopes if scope] or SCOPES)
        expires = {"expires": self.driver.clock.now + timedelta(days=self.pick([1, 3, 7, 7, 7, 8]))}
        end = expires if self.chance(0.6) else {"until": self.target("approved", "noted")}
        terms = {"id": self.driver.new_id(), "source_type": lifted, "outranks": outranked, "mode": "outage"}
        return terms | {"scope": scope} | end

    def question(self):
        """About the present state of the ledger."""
        scope = (
            self.pick(self.setting.scopes) | self.pick(self.setting.scopes) if self.chance(0.8) else self.pick(SCOPES)
        )
        question = {"key": self.pick(self.setting.keys), "scope": scope}
        if self.setting.links and self.chance(0.5):
            question["scope"] = self.pick([{}, scope]) | self.pick(self.setting.links)["scope"]
        if self.setting.links and self.chance(0.1):
            question["key"] = "cost"
        question |= {"as_of": self.moment()} if self.chance(0.5) else {}
        return question | ({"risk": self.pick(["low", "normal", "high"])} if self.chance(0.3) else {})

    def moment(self):
        """At the edge of some record's span, or a little after it."""
        edges = [edge for record in self.records for edge in (record.effective, record.expires) if edge]
        later = [timedelta(), timedelta(), timedelta(minutes=15), timedelta(hours=12), timedelta(days=30)]
        return self.pick([*edges, self.date()]) + self.pick(later)

    def known_at(self):
        return self.random.randint(0, self.driver.position) if self.chance(0.6) else self.moment()


class Driver:
    def __init__(self, memory, clock, setting):
        self.memory, self.clock, self.setting = memory, clock, setting
        self.calls = []
        self.ids = 0
        self.position, self.records = 0, ()

    def new_id(self):
        """Not in the order of writing, which would hide a wrong tie-break."""
        self.ids += 1
        return f"r{self.ids * 37 % 1000:03}"

    def dice(self, seed):
        return Dice(seed, self)

    def wait(self, pause):
        self.clock.now += pause
        note(f"the clock shows {self.clock.now}")

    def next_call(self, seed):
        dice = self.dice(seed)
        if dice.chance(0.25):
            self.wait(dice.pick(PAUSES))
        return dice.call()

    def perform(self, call):
        """What the verb returned, or the error that it raised."""
        self.calls.append(call)
        note(call)
        try:
            result = getattr(self.memory.acting_as(call.actor), call.verb)(**call.arguments)
        except InforceError as error:
            note(f"  raised {error!r}")
            return error
        self.position, self.records = self.memory.log(limit=1)[0].position, self.memory.records()
        return result

    def play(self, steps):
        for seed in steps:
            self.perform(self.next_call(seed))


@contextmanager
def driving(folder, setting):
    """A new namespace is much quicker to make than a new database."""
    clock = Clock()
    note(setting.policy)
    with Memory.open(folder, namespace=uuid4().hex, actor="ann", clock=clock, policy=setting.policy) as memory:
        yield Driver(memory, clock, setting)


def outline(ruling):
    """What a ruling decides, with ids for records."""
    return {
        "action": str(ruling.action),
        "record": ruling.record and ruling.record.id,
        "value": ruling.value,
        "status": str(ruling.status),
        "abstention": ruling.abstention and str(ruling.abstention.reason),
        "truncated": set(ruling.truncated),
        **{name: [record.id for record in getattr(ruling, name)] for name in TUPLES},
    }
