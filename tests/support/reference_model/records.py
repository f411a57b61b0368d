"""The model's records, its policy, and when each record governs."""

from copy import copy
from dataclasses import dataclass, field
from datetime import datetime, timedelta

from support.reference_model.scopes import as_sets

TICK = timedelta(microseconds=1)
ACTIONS = ["answer", "warn", "answer_context", "archive_only", "verify_first", "block"]
RISKS = ["low", "normal", "high"]
TUPLES = ["pending", "upcoming", "history", "rejected", "overruled", "conflicts", "exceptions", "gates", "blocked"]
SHOWN = 20
ORDERS = {
    "solo": "live_check source_file correction current_state decision unresolved",
    "coding": "live_check source_file requirement correction decision current_state unresolved",
    "research": "live_check source_file current_state correction decision unresolved",
    "incident": "live_check incident telemetry runbook correction current_state source_file decision unresolved",
    "business": "correction decision live_check source_file current_state unresolved",
}
KNOWN_TYPES = {name for order in ORDERS.values() for name in order.split()}
AGENTS_MAY_NOTE = ["current_state", "summary", "preference", "unresolved"]
STALE_AFTER = {
    "live_check": timedelta(minutes=15),
    "telemetry": timedelta(minutes=15),
    "current_state": timedelta(days=30),
}
MAX_ELEVATION = timedelta(days=7)


class Refused(Exception):
    """Carries the name of the error that the product should raise."""


def refuse_if(condition, error):
    if condition:
        raise Refused(error)


def is_agent(actor):
    return actor.startswith("agent:")


def is_person(actor):
    return ":" not in actor


def earliest(*moments):
    return min((moment for moment in moments if moment is not None), default=None)


@dataclass(eq=False)
class Rec:
    id: str
    author: str
    source_type: str
    key: str | None = None
    value: object = None
    text: str | None = None
    kind: str | None = None
    scope: dict = field(default_factory=dict)
    effective: datetime | None = None
    expires: datetime | None = None
    temporary: bool = False
    evidence: dict | None = None
    supersedes: list = field(default_factory=list)
    reason: str | None = None
    certainty: str = "settled"
    confidence: float | None = None
    state: str = "active"
    priority: str = "none"
    handling: str | None = None
    verify_with: str | None = None
    derived_from: list = field(default_factory=list)
    within: dict | None = None
    change: str | None = None
    # Elevations only.
    outranks: str | None = None
    until: str | None = None
    # What has happened to it. Numbers are ledger positions.
    given: dict = field(default_factory=dict)
    added: int = 0
    recorded: datetime | None = None
    admitted: int | None = None
    approved: bool = False
    votes: list = field(default_factory=list)
    overlaps: str | None = None
    is_history_row: bool = False
    rejected: int | None = None
    retracted: int | None = None
    retirement: tuple[int, datetime] | None = None
    erased: int | None = None
    revises: str | None = None

    def __post_init__(self):
        self.scope = as_sets(self.scope)
        self.kind = self.kind or self.default_kind
        if self.confidence is None:
            self.confidence = 0.6 if self.certainty == "inferred" else 1

    @property
    def default_kind(self):
        if self.within:
            return "membership"
        limits = self.value is None and (self.source_type == "correction" or self.handling)
        return "constraint" if limits or self.source_type == "unresolved" else "claim"

    @property
    def is_claim(self):
        return self.kind == "claim"

    @property
    def members(self):
        return {(name, value) for name, values in self.scope.items() for value in values}

    @property
    def group(self):
        return next(iter(self.within.items()))

    @property
    def owned_as(self):
        """What a domain must list to own it."""
        return self.group[0] if self.within else self.key

    @property
    def line(self):
        """What it has in common with the records that it displaces, if it displaces any."""
        if self.temporary or not (self.is_claim or self.within):
            return None
        if self.within:
            return self.scope, self.group if self.group[0] in self.scope else self.group[0]
        return self.scope, self.key, self.source_type

    @property
    def is_hint(self):
        return is_agent(self.author) and self.admitted is not None and not self.approved

    @property
    def is_soft(self):
        return self.source_type in ("summary", "preference")

    @property
    def is_parked(self):
        return self.state == "parked" or self.priority == "later"

    @property
    def is_archived(self):
        return self.state == "archived" or self.source_type == "archive"

    @property
    def is_pending(self):
        return not (self.admitted or self.rejected or self.retracted or self.erased)

    @property
    def stands(self):
        """Erased records still stand in the way of what they displaced."""
        return bool(self.admitted and not self.retracted)

    @property
    def meaning(self):
        if self.within:
            return self.group
        return ("text", self.text) if self.value is None else ("value", self.value)

    @property
    def force(self):
        return self.handling or ("block" if self.source_type == "correction" else "verify_first")

    @property
    def ballot(self):
        return self.votes, self.effective, self.evidence

    @property
    def retired(self):
        return self.retirement and self.retirement[1]

    @property
    def called_off(self):
        return self.retired is not None and self.retired <= self.effective

    def shares_line(self, other):
        return self is not other and self.line is not None and self.line == other.line

    def is_stale(self, moment):
        return self.source_type in STALE_AFTER and moment - self.effective > STALE_AFTER[self.source_type]


def latest_first(records):
    return sorted(records, key=lambda r: (r.effective or r.recorded, r.admitted or r.added, r.id), reverse=True)


class Rules:
    """A policy."""

    def __init__(self, policy):
        self.profile = policy.get("profile", "solo")
        self.strictness = policy.get("strictness", "risk_adjusted")
        self.precedence = policy.get("scope_precedence", [])
        self.domains = list(policy.get("domains", {}).values())

    def domain(self, key):
        return next((domain for domain in self.domains if key in domain["keys"]), {})

    def approvers(self, key):
        return self.domain(key).get("approvers", [])

    def may_approve(self, actor, record):
        return self.has_say(actor, record.owned_as)

    def has_say(self, actor, key):
        approvers = self.approvers(key)
        return not is_agent(actor) and (actor in approvers if approvers else is_person(actor))

    def may_close(self, actor, record):
        return self.may_approve(actor, record) or (record.author == actor and not record.approved)

    def type_needs_approval(self, record):
        if self.profile == "business":
            return record.source_type not in ("unresolved", "summary", "preference")
        uncited = self.profile == "research" and record.source_type == "current_state" and not record.evidence
        return uncited or record.source_type == "decision"

    def tiers(self, elevations=()):
        """Sets of source types of one rank, highest first."""
        named = ORDERS[self.profile].split()
        tiers = [*({name} for name in named), KNOWN_TYPES - set(named), {"summary"}, {"preference"}, {"archive"}]
        for lift in elevations:
            if rank(tiers, lift.source_type) <= rank(tiers, lift.outranks):
                tiers = [tier - {lift.source_type} for tier in tiers]
                tiers.insert(-rank(tiers, lift.outranks), {lift.source_type})
        return tiers

    def risk(self, key, asked):
        return max(filter(None, [asked, self.domain(key).get("risk")]), key=RISKS.index, default="normal")

    def threshold(self, record, risk):
        if self.strictness != "risk_adjusted":
            return {"strict": 0.85, "balanced": 0.70, "permissive": 0.50}[self.strictness]
        if risk == "high":
            return 0.85
        return 0.50 if risk == "low" and record.certainty == "settled" else 0.70


def rank(tiers, source_type):
    """Greater is higher."""
    return -next(place for place, tier in enumerate(tiers) if source_type in tier)


class Ledger:
    """The records as they stood after one transaction, and when each of them governs."""

    def __init__(self, recorded):
        self.position = 0
        self.recorded = recorded
        self.records = []
        self.new_names = {}  # Of renamed keys.
        self.has_rename = False

    def copied(self):
        """Shallow copies will do, since the lists of a record are replaced and never changed."""
        ledger = copy(self)
        ledger.records = [copy(record) for record in self.records]
        return ledger

    def same_as(self, other):
        return list(map(vars, self.records)) == list(map(vars, other.records))

    def current(self, key):
        return self.new_names.get(key, key)

    def memberships(self, moment):
        return [record for record in self.records if record.within and self.in_force(record, moment)]

    def parts(self, change):
        parts = [record for record in self.records if record.is_pending and record.change == change]
        return sorted(parts, key=lambda record: (record.added, record.id))

    def has(self, id):
        return any(record.id == id for record in self.records)

    def find(self, id):
        refuse_if(not self.has(id), "NotFound")
        return next(record for record in self.records if record.id == id)

    def targets(self, record):
        return [self.find(id) for id in record.supersedes]

    def superseders(self, record):
        return [r for r in self.records if record.id in r.supersedes and r.stands and not r.called_off]

    def was_cancelled(self, record):
        return record.called_off or any(r.effective <= record.effective for r in self.superseders(record))

    def displaces(self, new, old):
        if not (new.shares_line(old) and new.stands) or self.was_cancelled(new) or new.id in old.supersedes:
            return False
        if (new.is_hint and not old.is_hint) or (new.is_history_row and new.effective >= new.recorded):
            return False
        over_a_hint = old.is_hint and not new.is_hint
        if new.effective == old.effective:
            return new.admitted > old.admitted and (new.overlaps is None or over_a_hint)
        mode = max(old, new, key=lambda record: record.admitted).overlaps
        bygone = old.is_archived or old.is_history_row
        by_date = mode in (None, "series") or bygone or over_a_hint or self.agree(new, old)
        return by_date and new.effective > old.effective

    def agree(self, *pair):
        """An erased value is forgotten, unless another record of its key and scope has it too."""
        first, last = sorted(pair, key=lambda record: record.added)
        alike = [r for r in self.records if (r.key, r.scope, r.meaning) == (first.key, first.scope, first.meaning)]
        remembered = any(
            r.added <= last.added and r is not last and (r.erased or last.added) >= last.added for r in alike
        )
        return first.meaning == last.meaning and remembered

    def end(self, record):
        successors = self.superseders(record) + [r for r in self.records if self.displaces(r, record)]
        end = earliest(record.expires, record.retired, *(r.effective for r in successors))
        if not record.is_history_row:
            return end
        counted = [r for r in successors if r.effective <= record.recorded or r.admitted <= record.added]
        return earliest(end, record.recorded) if counted or record.expires else record.effective

    def covers(self, record, moment):
        if not record.stands or record.erased or moment < record.effective:
            return False
        end = self.end(record)
        return end is None or moment < end

    def in_force(self, record, moment):
        return not record.is_archived and self.covers(record, moment)

    def status(self, record, now):
        for closed in ("erased", "retracted", "rejected"):
            if getattr(record, closed):
                return closed
        if record.is_pending:
            return "pending"
        if not self.in_force(record, max(now, record.effective)):
            return "history"
        return "approved" if record.approved else "noted"
