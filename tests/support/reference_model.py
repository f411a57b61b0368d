"""A second, deliberately simple implementation of the rules, to compare the product with.

Nothing is indexed or cached: every question compares every pair of records. It must import nothing from `inforce`.
"""

from copy import copy
from dataclasses import dataclass, field
from datetime import datetime, timedelta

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


def within(scope, other):
    return all(other.get(name) == value for name, value in scope.items())


def contradicts(scope, other):
    return any(other.get(name, value) != value for name, value in scope.items())


def narrower(scope, other):
    return within(other, scope) and scope != other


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
        self.kind = self.kind or self.default_kind
        if self.confidence is None:
            self.confidence = 0.6 if self.certainty == "inferred" else 1

    @property
    def default_kind(self):
        limits = self.value is None and (self.source_type == "correction" or self.handling)
        return "constraint" if limits or self.source_type == "unresolved" else "claim"

    @property
    def is_claim(self):
        return self.kind == "claim"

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
        both_in_a_line = all(record.is_claim and not record.temporary for record in (self, other))
        same = (self.key, self.scope, self.source_type) == (other.key, other.scope, other.source_type)
        return self is not other and both_in_a_line and same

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
        approvers = self.approvers(record.key)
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

    def copied(self):
        """Shallow copies will do, since the lists of a record are replaced and never changed."""
        ledger = copy(self)
        ledger.records = [copy(record) for record in self.records]
        return ledger

    def same_as(self, other):
        return list(map(vars, self.records)) == list(map(vars, other.records))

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
        by_date = mode in (None, "series") or bygone or over_a_hint or new.meaning == old.meaning
        return by_date and new.effective > old.effective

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


class Write:
    """One transaction, made on a copy of the ledger. Verbs return the record that they concern."""

    def __init__(self, rules, earlier, ledger, actor):
        self.rules, self.earlier, self.ledger, self.actor = rules, earlier, ledger, actor
        self.position, self.now = ledger.position, ledger.recorded

    def propose(self, **fields):
        record = self.draft({"source_type": "decision", **fields})
        return self.repeated(record) or self.add(record, admitting=False)

    def remember(self, **fields):
        record = self.draft({"source_type": "current_state", **fields})
        if known := self.repeated(record):
            return known
        self.add(record)
        if not self.needs_approval(record):
            self.admit(record)
        return record

    def decide(self, **fields):
        record = self.draft({"source_type": "decision", **fields})
        refuse_if(not self.may_admit(record), "NotAuthorized")
        if known := self.repeated(record):
            return known
        self.add(record)
        refuse_if(self.lacks_evidence(record), "MissingEvidence")
        refuse_if(self.has_rival_on_its_date(record), "Overlap")
        self.vote(record)
        return record

    def approve(self, id, effective=None, evidence=None, seen=None):
        record = self.ledger.find(id)
        refuse_if(not self.may_admit(record), "NotAuthorized")
        refuse_if(not record.is_pending, "InvalidTransition")
        terms = (effective or record.effective, evidence or record.evidence)
        if terms != (record.effective, record.evidence):
            record.effective, record.evidence = terms
            record.votes = []
        self.validate(record, admitting=not record.is_history_row)
        refuse_if(self.lacks_evidence(record), "MissingEvidence")
        refuse_if(self.last_unseen(record) not in (None, seen), "StaleProposal")
        self.vote(record)
        return record

    def revise(self, id, new_id, **changes):
        old = self.ledger.find(id)
        refuse_if(old.erased or old.kind == "elevation", "InvalidTransition")
        given = {name for name in changes if changes[name] is not None}
        if old.rejected or old.retracted:
            refuse_if(not given & {"value", "text"}, "InvalidTransition")
        elif old.is_pending:
            refuse_if(not given and (self.ledger.superseders(old) or self.last_unseen(old)), "InvalidTransition")
        elif (end := self.ledger.end(old)) and end <= max(self.now, old.effective):
            refuse_if(max(end, old.effective) != old.expires and "effective" not in given, "InvalidTransition")
        # Stating the default kind is the same content as leaving it out, so the copy works it out anew.
        kind = None if old.kind == old.default_kind else old.kind
        kept = {**old.given, "kind": kind, "evidence": old.evidence, "effective": None}
        if old.effective and old.effective > self.now:
            changes["effective"] = changes.get("effective") or old.effective
        successors = [] if old.is_claim and not old.temporary else self.ledger.superseders(old)
        if old.stands:
            kept["expires"] = earliest(old.expires, old.retired, *(r.effective for r in successors))
        fields = {**kept, **changes, "id": new_id, "supersedes": [id]}
        copy = self.build(fields)
        if copy.meaning != old.meaning and (copy.value is not None or copy.text != old.text):
            fields |= {name: None for name in ("text", "evidence") if name not in changes}
        revision = self.draft(fields)
        decides = self.needs_approval(revision) and self.may_admit(revision)
        made = self.decide(**fields) if decides else self.remember(**fields)
        if made.added == self.position:
            made.revises = id
        return made

    confirm = revise

    def reject(self, id):
        record = self.closable(id)
        refuse_if(not record.is_pending, "InvalidTransition")
        record.rejected = self.position
        return record

    def retire(self, id, effective=None):
        record, end = self.closable(id), effective or self.now
        refuse_if(not record.stands or record.erased, "InvalidTransition")
        refuse_if(end <= record.effective <= self.now, "InvalidRecord")
        if record.retired is None or end < record.retired:
            record.retirement = (self.position, end)
        return record

    def retract(self, id):
        record = self.closable(id)
        refuse_if(not record.stands or record.erased, "InvalidTransition")
        record.retracted = self.position
        return record

    def erase(self, id):
        record = self.ledger.find(id)
        refuse_if(not self.rules.may_approve(self.actor, record), "NotAuthorized")
        refuse_if(record.erased, "InvalidTransition")
        record.erased = self.position
        return record

    def revert(self, position):
        refuse_if(position >= self.position, "NotFound")
        refuse_if(position == 0, "InvalidTransition")
        before = {record.id: record for record in self.earlier[position - 1].records}
        touched = [r for r in self.earlier[position].records if r.id not in before or vars(r) != vars(before[r.id])]
        concerned = touched + [old for record in touched if record.admitted for old in self.ledger.targets(record)]
        refuse_if(not all(self.rules.may_approve(self.actor, record) for record in concerned), "NotAuthorized")
        for record in touched:
            self.undo(self.ledger.find(record.id), before.get(record.id), record)
        refuse_if(self.ledger.same_as(self.earlier[-1]), "InvalidTransition")

    def undo(self, record, before, after):
        """What a later transaction has changed again stays as it is."""
        if record.erased:
            return
        if before is None or before.admitted != after.admitted:
            record.retracted = record.retracted or self.position
            return
        if record.is_pending and record.ballot == after.ballot:
            record.votes, record.effective, record.evidence = before.ballot
        for closure in ("retirement", "retracted") if record.admitted else ("rejected", "retracted"):
            if getattr(record, closure) == getattr(after, closure):
                setattr(record, closure, getattr(before, closure))

    def elevate(self, id, source_type, outranks, mode, scope, expires=None, until=None):
        incident = until and self.ledger.find(until)
        refuse_if(not is_person(self.actor), "NotAuthorized")
        refuse_if(not (mode and scope and (expires or until)) or source_type == outranks, "InvalidRecord")
        refuse_if(incident and self.ledger.status(incident, self.now) not in ("approved", "noted"), "InvalidRecord")
        expires = expires or self.now + MAX_ELEVATION
        refuse_if(expires > self.now + MAX_ELEVATION, "InvalidRecord")
        terms = {"scope": scope, "expires": expires, "source_type": source_type, "outranks": outranks, "until": until}
        record = self.add(self.build({"id": id, "kind": "elevation", "text": mode, **terms}))
        self.admit(record, approved=True)
        return record

    def load(self, data, overlaps="refuse"):
        rows = [self.row(**fields) for fields in data]
        fresh = [(record, status) for record, status in rows if not self.repeated(record)]
        self.ledger.records += [record for record, _ in fresh]
        for record, _ in fresh:
            self.check_links(record)
        for record, status in fresh:
            self.validate(record, admitting=status in ("approved", "noted"))
            refuse_if(self.supersedes_itself(record), "InvalidRecord")
        self.admit_rows(fresh, overlaps)
        clashes = [(new, old) for new, _ in fresh for old in self.ledger.records if self.overlap(new, old)]
        refuse_if(overlaps == "refuse" and clashes, "Overlap")

    def row(self, status=None, source_type="decision", **fields):
        record = self.build({"source_type": source_type, **fields})
        return record, status or ("approved" if source_type == "decision" else "noted")

    def admit_rows(self, rows, overlaps):
        for record, status in rows:
            record.is_history_row = status == "history"
            if status == "rejected":
                record.rejected = self.position
            elif status in ("approved", "history") and self.may_admit(record) and not self.lacks_evidence(record):
                self.vote(record, settles=False)
                record.overlaps = overlaps if record.admitted else None
        self.admit_notes([record for record, status in rows if status == "noted"], overlaps)

    def admit_notes(self, notes, overlaps):
        """In rounds, since a note may supersede only what is admitted."""
        while ready := [note for note in notes if note.is_pending and not self.needs_approval(note)]:
            for note in ready:
                self.admit(note)
                note.overlaps = overlaps

    def overlap(self, new, old):
        if not (new.stands and old.stands and new.shares_line(old)) or new.is_hint != old.is_hint:
            return False
        moment = max(new.effective, old.effective)
        return new.meaning != old.meaning and all(self.ledger.in_force(record, moment) for record in (new, old))

    def supersedes_itself(self, record):
        reached = self.ledger.targets(record)
        for _ in self.ledger.records:
            reached = {*reached, *(further for target in reached for further in self.ledger.targets(target))}
        return record in reached

    def build(self, fields):
        return Rec(author=self.actor, given=fields, added=self.position, recorded=self.now, **fields)

    def draft(self, fields):
        record = self.build(fields)
        self.check_links(record)
        return record

    def check_links(self, record):
        for id in record.supersedes + record.derived_from:
            self.ledger.find(id)

    def repeated(self, record):
        if not self.ledger.has(record.id):
            return None
        known = self.ledger.find(record.id)
        refuse_if(known.given != record.given, "IdTaken")
        return known

    def add(self, record, admitting=True):
        self.validate(record, admitting)
        self.ledger.records.append(record)
        return record

    def validate(self, record, admitting):
        refuse_if(record.value is None and record.text is None, "InvalidRecord")
        refuse_if(record.temporary and not record.expires, "InvalidRecord")
        start = self.start(record) if admitting else record.effective
        refuse_if(start and record.expires and record.expires <= start, "InvalidRecord")
        refuse_if(not all(within(record.scope, old.scope) for old in self.ledger.targets(record)), "InvalidRecord")

    def start(self, record):
        return record.effective or self.now

    def closable(self, id):
        record = self.ledger.find(id)
        refuse_if(not self.rules.may_close(self.actor, record), "NotAuthorized")
        return record

    def may_admit(self, record):
        return all(self.rules.may_approve(self.actor, each) for each in [record, *self.ledger.targets(record)])

    def needs_approval(self, record):
        plain_summary = record.source_type == "summary" and record.is_claim and not record.handling
        if self.rules.type_needs_approval(record) or (self.rules.approvers(record.key) and not plain_summary):
            return True
        if any(self.is_protected(old, record) for old in self.ledger.targets(record)):
            return True
        if is_agent(self.actor):
            return record.source_type not in AGENTS_MAY_NOTE or record.handling == "block" or record.state == "blocked"
        return bool(self.approved_in_line(record))

    def is_protected(self, old, new):
        tiers = self.rules.tiers()
        higher = rank(tiers, old.source_type) > rank(tiers, new.source_type)
        return old.approved or higher or not old.admitted or not self.rules.may_close(self.actor, old)

    def approved_in_line(self, record):
        line = [other for other in self.ledger.records if other.shares_line(record)]
        return [other for other in line if other.approved and self.ledger.in_force(other, self.start(record))]

    def has_rival_on_its_date(self, record):
        return any(
            old.effective == self.start(record) and old.meaning != record.meaning and old.id not in record.supersedes
            for old in self.approved_in_line(record)
        )

    def lacks_evidence(self, record):
        return record.source_type == "decision" and not record.evidence

    def last_unseen(self, proposal):
        line = [r for r in self.ledger.records if r.shares_line(proposal) and r.stands and not r.is_hint]
        since = [record for record in line if record.admitted > proposal.added]
        return max(since, key=lambda r: (r.admitted, r.effective, r.id)).id if since else None

    def vote(self, record, settles=True):
        if self.actor not in record.votes:
            record.votes = [*record.votes, self.actor]
        quorum = max(self.rules.domain(each.key).get("quorum", 1) for each in [record, *self.ledger.targets(record)])
        if len(record.votes) >= quorum:
            self.admit(record, approved=True)
            standing = record.is_claim and not (record.temporary or record.is_history_row)
            if settles and standing and record.source_type == "decision":
                self.settle_notes(record)

    def admit(self, record, approved=False):
        record.effective, record.admitted, record.approved = self.start(record), self.position, approved

    def settle_notes(self, decision):
        """Settling a note at its very start uncovers the one before it, hence the loop."""
        subject = [r for r in self.ledger.records if (r.key, r.scope) == (decision.key, decision.scope)]
        notes = [r for r in subject if r.is_claim and r.source_type in ("correction", "current_state")]
        while open_notes := [note.id for note in notes if self.ledger.in_force(note, decision.effective)]:
            decision.supersedes = decision.supersedes + open_notes


class Question:
    def __init__(self, rules, ledger, now, key, scope, as_of, risk):
        self.rules, self.ledger, self.now = rules, ledger, now
        self.key, self.scope, self.as_of, self.risk = key, scope, as_of, rules.risk(key, risk)
        self.compatible = [r for r in ledger.records if r.key == key and not contradicts(r.scope, scope)]
        self.tiers = rules.tiers(self.elevations())

    def elevations(self):
        approvers = self.rules.approvers(self.key)
        lifts = [r for r in self.ledger.records if r.kind == "elevation" and self.ledger.covers(r, self.as_of)]
        lifts = [r for r in lifts if not r.until or self.has_status(r.until, "approved", "noted")]
        return [r for r in lifts if within(r.scope, self.scope) and (not approvers or r.author in approvers)]

    def has_status(self, id, *statuses):
        return self.ledger.status(self.ledger.find(id), self.as_of) in statuses

    def ruling(self):
        found, claims, constraints = self.partition()
        left = self.choose(claims)
        winner = latest_first(left)[0] if len({claim.meaning for claim in left}) == 1 else None
        if winner:
            found["pending"] = [r for r in found["pending"] if not (r.is_claim and r.meaning == winner.meaning)]
        found["overruled"] = [claim for claim in claims if winner and claim.meaning != winner.meaning]
        found["gates"] = [r for r in constraints if r.force != "block" and not self.lifts(winner, r)]
        found["blocked"] = [r for r in constraints if r.force == "block"]
        forbidden = found["blocked"] and all(claim.is_soft or claim.is_hint for claim in left)
        found["conflicts"] = [] if winner or forbidden else left
        record = latest_first(found["blocked"])[0] if forbidden else winner
        reason = None if record else self.abstention(found)
        limits = self.limits(winner, left, claims, found, reason)
        return self.report(record, "block" if forbidden else max(limits, key=ACTIONS.index), reason, found)

    def report(self, record, action, reason, found):
        return {
            "action": action,
            "record": record and record.id,
            "value": record.value if action in ("answer", "warn") else None,
            "status": self.ledger.status(record, self.now) if record else "unknown",
            "abstention": reason,
            "truncated": {name for name in TUPLES if len(found[name]) > SHOWN},
            **{name: [record.id for record in latest_first(found[name])[:SHOWN]] for name in TUPLES},
        }

    def partition(self):
        ledger, as_of = self.ledger, self.as_of
        visible = [r for r in self.compatible if not (r.retracted or r.erased)]
        applying = [r for r in visible if within(r.scope, self.scope)]
        admitted = [r for r in applying if r.admitted and r.is_claim]
        claims = [r for r in admitted if ledger.in_force(r, as_of)]
        if as_of < self.now and all(claim.is_soft or claim.is_hint for claim in claims):
            claims = [r for r in admitted if ledger.covers(r, as_of)]
        found = {
            "exceptions": [r for r in visible if r not in applying and r.is_claim and ledger.in_force(r, as_of)],
            "pending": [r for r in applying if r.is_pending],
            "rejected": [r for r in applying if r.rejected],
            "upcoming": [r for r in admitted if r.effective > as_of and ledger.in_force(r, r.effective)],
            "history": [r for r in admitted if r.effective <= as_of and r not in claims],
        }
        return found, claims, [r for r in applying if not r.is_claim and ledger.in_force(r, as_of)]

    def choose(self, claims):
        left = [c for c in claims if not c.is_hint] or claims
        left = [c for c in left if not (c.is_stale(self.as_of) and any(self.refreshes(o, c) for o in left))]
        if any(not c.is_parked and not c.is_soft for c in left):
            left = [c for c in left if not c.is_parked]
        left = [
            c for c in left if all(rank(self.tiers, o.source_type) <= rank(self.tiers, c.source_type) for o in left)
        ]
        left = [c for c in left if not any(narrower(o.scope, c.scope) for o in left)]
        for name in self.rules.precedence:
            left = [c for c in left if name in c.scope] or left
        return [c for c in left if not any(self.lies_over(o, c) for o in left)]

    def outranks(self, other, claim):
        return rank(self.tiers, other.source_type) > rank(self.tiers, claim.source_type)

    def refreshes(self, other, stale):
        if other.is_soft or other.is_parked:
            return False
        newer = other.effective > stale.effective and not narrower(stale.scope, other.scope)
        return newer or (other.approved and not other.is_stale(self.as_of) and other.meaning == stale.meaning)

    def lies_over(self, other, claim):
        later = not claim.temporary or other.effective > claim.effective
        return other.temporary and other.scope == claim.scope and later

    def lifts(self, winner, gate):
        checked = winner and winner.source_type == "live_check" and not (winner.is_stale(self.as_of) or winner.is_hint)
        return checked and gate.force == "verify_first" and winner.effective > gate.effective

    def abstention(self, found):
        proposals = [record for record in found["pending"] if record.is_claim]
        reasons = {
            "conflict": found["conflicts"],
            "unresolved": found["gates"],
            "needs_scope": found["exceptions"],
            "missing_evidence": proposals and not any(claim.evidence for claim in proposals),
            "pending_only": found["pending"],
            "not_yet": found["upcoming"],
            "ended": found["history"],
            "rejected": found["rejected"],
        }
        return next((reason for reason, applies in reasons.items() if applies), "no_record")

    def limits(self, winner, left, claims, found, reason):
        yield "answer"
        owned = winner and not winner.is_hint and self.rules.approvers(self.key)
        doubts = [claim for claim in claims if claim.handling] + found["gates"]
        yield from ("warn" if owned and doubt.is_hint else doubt.force for doubt in doubts)
        yield from ("block" for claim in left if claim.state == "blocked")
        yield from ("block" for rule in found["blocked"] if rule.source_type != "correction")
        yield from ("warn" for record in found["pending"] if not record.is_claim)
        if reason:
            yield "archive_only" if reason == "ended" else "verify_first"
        if winner:
            yield from self.limits_of_winner(winner, found)

    def limits_of_winner(self, winner, found):
        if self.is_doubtful(winner):
            yield "verify_first" if self.risk == "high" else "warn"
        if not winner.approved and any(c.approved and not self.was_lifted(winner, c) for c in found["overruled"]):
            yield "warn"
        if winner.source_type == "summary" or winner.is_parked:
            yield "answer_context"
        if winner.is_hint and any(not record.is_hint for record in self.compatible):
            yield "answer_context"
        if self.needs_verification(winner):
            yield "verify_first"
        if any(record.is_claim for record in found["pending"]):
            yield self.rules.domain(self.key).get("while_pending", "answer")

    def was_lifted(self, winner, over):
        lifts = [lift for lift in self.elevations() if lift.source_type == winner.source_type]
        return any(rank(self.tiers, lift.outranks) >= rank(self.tiers, over.source_type) for lift in lifts)

    def is_doubtful(self, winner):
        unsure = winner.certainty == "contested" or winner.confidence < self.rules.threshold(winner, self.risk)
        return unsure or winner.is_stale(self.as_of) or (winner.is_hint and winner.source_type != "preference")

    def needs_verification(self, winner):
        return (
            (winner.source_type in ("live_check", "telemetry") and winner.is_stale(self.as_of))
            or winner.certainty in ("unresolved", "verification_required")
            or winner.verify_with
            or any(self.has_status(id, "history", "retracted", "erased") for id in winner.derived_from)
        )


class Model:
    """Keeps a whole ledger for every position."""

    def __init__(self, policy, clock):
        self.rules, self.clock = Rules(policy), clock
        self.ledgers = [Ledger(clock() - TICK)]

    @property
    def ledger(self):
        return self.ledgers[-1]

    @property
    def now(self):
        return max(self.clock(), self.ledger.recorded)

    def write(self, actor, verb, arguments):
        """Returns the status of the record concerned, if there is one, or raises `Refused`."""
        alike = self.versions_alike(arguments["id"]) if verb == "erase" else []
        refuse_if(not all(self.rules.may_approve(actor, record) for record in alike), "NotAuthorized")
        status = self.write_one(actor, verb, arguments)
        for record in alike:
            self.write_one(actor, verb, {"id": record.id})
        return status

    def versions_alike(self, id):
        def origin(record):
            return origin(self.ledger.find(record.revises)) if record.revises else record.id

        if (erased := self.ledger.find(id)).erased:
            return []
        versions = [r for r in self.ledger.records if r is not erased and not r.erased and origin(r) == origin(erased)]
        return [r for r in versions if r.meaning == erased.meaning or (r.text and r.text == erased.text)]

    def write_one(self, actor, verb, arguments):
        ledger = self.ledger.copied()
        ledger.position += 1
        ledger.recorded = max(self.clock(), ledger.recorded + TICK)
        record = getattr(Write(self.rules, self.ledgers, ledger, actor), verb)(**arguments)
        if not ledger.same_as(self.ledger):
            self.ledgers.append(ledger)
        return record and self.ledger.status(self.ledger.find(record.id), self.now)

    def get(self, key, scope=None, as_of=None, known_at=None, risk=None):
        ledger, now = self.as_known(known_at)
        return Question(self.rules, ledger, now, key, scope or {}, as_of or now, risk).ruling()

    def as_known(self, known_at):
        if known_at is None:
            return self.ledger, self.now
        if isinstance(known_at, int):
            ledger, now = self.ledgers[known_at], self.ledgers[known_at].recorded
        else:
            held = [ledger for ledger in self.ledgers if ledger.recorded <= known_at] or self.ledgers[:1]
            ledger, now = held[-1], known_at
        ledger = ledger.copied()
        for record in ledger.records:
            record.erased = self.ledger.find(record.id).erased
        return ledger, now
