"""The model's ruling on a key."""

from support.reference_model.records import ACTIONS, SHOWN, TUPLES, latest_first, rank
from support.reference_model.scopes import Groups


class Question:
    def __init__(self, rules, ledger, now, key, scope, as_of, risk):
        self.groups = Groups(ledger.memberships(as_of))
        self.rules, self.ledger, self.now = rules, ledger, now
        self.key, self.scope, self.as_of, self.risk = key, scope, as_of, rules.risk(key, risk)
        self.compatible = [r for r in ledger.records if r.key == key and not self.groups.rules_out(r.scope, scope)]
        self.tiers = rules.tiers(self.elevations())

    def elevations(self):
        approvers = self.rules.approvers(self.key)
        lifts = [r for r in self.ledger.records if r.kind == "elevation" and self.ledger.covers(r, self.as_of)]
        lifts = [r for r in lifts if not r.until or self.has_status(r.until, "approved", "noted")]
        return [r for r in lifts if self.groups.holds(r.scope, self.scope) and (not approvers or r.author in approvers)]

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
        applying = [r for r in visible if self.groups.holds(r.scope, self.scope)]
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
        left = [c for c in left if not any(self.groups.narrower(o.scope, c.scope) for o in left)] or left
        for name in self.rules.precedence:
            left = [c for c in left if self.groups.names(c.scope, name)] or left
        return [c for c in left if not any(self.lies_over(o, c) for o in left)]

    def outranks(self, other, claim):
        return rank(self.tiers, other.source_type) > rank(self.tiers, claim.source_type)

    def refreshes(self, other, stale):
        if other.is_soft or other.is_parked:
            return False
        newer = other.effective > stale.effective and not self.groups.narrower(stale.scope, other.scope)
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
