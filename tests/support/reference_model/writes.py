"""The model's verbs."""

from support.reference_model.records import (
    AGENTS_MAY_NOTE,
    MAX_ELEVATION,
    Rec,
    earliest,
    is_agent,
    is_person,
    rank,
    refuse_if,
)
from support.reference_model.scopes import Groups, has_circle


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
        refuse_if(record.change, "InvalidRecord")
        self.add(record)
        refuse_if(self.lacks_evidence(record), "MissingEvidence")
        refuse_if(self.has_rival_on_its_date(record), "Overlap")
        self.vote(record)
        return record

    def approve(self, id, effective=None, evidence=None, seen=None):
        record = self.ledger.find(id)
        refuse_if(not self.may_admit(record), "NotAuthorized")
        refuse_if(not record.is_pending or record.change, "InvalidTransition")
        self.agree(record, effective or record.effective, evidence or record.evidence)
        refuse_if(self.last_unseen(record) not in (None, seen), "StaleProposal")
        self.vote(record)
        return record

    def agree(self, record, effective, evidence):
        if (effective, evidence) != (record.effective, record.evidence):
            record.effective, record.evidence, record.votes = effective, evidence, []
        self.validate(record, admitting=not record.is_history_row)
        refuse_if(self.lacks_evidence(record), "MissingEvidence")

    def approve_change(self, name, effective=None, evidence=None, seen=None):
        """`seen` is the mark of the change as it stands, or is left out."""
        parts = self.ledger.parts(name)
        refuse_if(not parts, "NotFound")
        refuse_if(not all(map(self.may_admit, parts)), "NotAuthorized")
        for part in parts:
            self.agree(part, part.effective or effective, part.evidence or evidence)
        refuse_if(not seen and any(map(self.last_unseen, parts)), "StaleProposal")
        kept = [part for part in parts if not any(part.id in other.supersedes for other in parts)]
        rivals = [(a, b) for a in kept for b in kept if a.shares_line(b) and a.meaning != b.meaning]
        refuse_if(any(self.start(a) == self.start(b) for a, b in rivals), "Overlap")
        for part in parts:
            counted = [voter for voter in part.votes if all(self.may_admit(each, voter) for each in parts)]
            part.votes = counted if self.actor in counted else [*counted, self.actor]
        for_all = [voter for voter in parts[0].votes if all(voter in part.votes for part in parts)]
        if len(for_all) >= max(map(self.quorum, parts)):
            for part in parts:
                self.enact(part)

    def reject_change(self, name):
        parts = self.ledger.parts(name)
        refuse_if(not parts, "NotFound")
        for part in parts:
            self.closable(part.id).rejected = self.position

    def rename(self, key, to):
        old = self.ledger.current(key)
        records = [record for record in self.ledger.records if record.key == old]
        refuse_if(all(record.erased for record in records), "NotFound")
        refuse_if(not (self.rules.has_say(self.actor, old) and self.rules.has_say(self.actor, to)), "NotAuthorized")
        domains = [self.rules.domain(old), self.rules.domain(to)]
        refuse_if(domains[0] != domains[1] and any(d.get("quorum", 1) > 1 for d in domains), "NotAuthorized")
        taken = any(record.key == self.ledger.current(to) != old for record in self.ledger.records)
        refuse_if(to == old or taken, "InvalidTransition")
        for record in records:
            record.key = to
        names = {former: to if new == old else new for former, new in self.ledger.new_names.items()}
        self.ledger.new_names, self.ledger.has_rename = names | {old: to, to: to}, True

    def refuse_circles(self):
        """A proposal is tried as if it were approved, but a change is judged only as a whole."""
        ledger = self.ledger
        new = [r for r in ledger.records if r.within and r.is_pending and r.added == self.position and not r.change]
        for moment in {self.start(record) for record in ledger.records if record.within}:
            proposed = [[r] for r in new if self.start(r) <= moment and not (r.expires and r.expires <= moment)]
            held = ledger.memberships(moment)
            refuse_if(any(has_circle(held + more) for more in [[], *proposed]), "InvalidRecord")

    def revise(self, id, new_id, **changes):
        old = self.ledger.find(id)
        refuse_if(old.erased or old.kind == "elevation", "InvalidTransition")
        given = {name for name in changes if changes[name] is not None}
        if old.rejected or old.retracted:
            refuse_if(not given & {"value", "text"}, "InvalidTransition")
        elif old.is_pending:
            refuse_if(
                not given and (old.change or self.ledger.superseders(old) or self.last_unseen(old)), "InvalidTransition"
            )
        elif (end := self.ledger.end(old)) and end <= max(self.now, old.effective):
            refuse_if(max(end, old.effective) != old.expires and "effective" not in given, "InvalidTransition")
        # Stating the default kind is the same content as leaving it out, so the copy works it out anew.
        kind = None if old.kind == old.default_kind else old.kind
        kept = {**old.given, "key": old.key, "kind": kind, "evidence": old.evidence, "effective": None, "change": None}
        if old.effective and old.effective > self.now:
            changes["effective"] = changes.get("effective") or old.effective
        successors = [] if old.line else self.ledger.superseders(old)
        if old.stands:
            kept["expires"] = earliest(old.expires, old.retired, *(r.effective for r in successors))
        if in_change := old.is_pending and old.change:
            kept |= {"change": old.change, "effective": old.effective}
        fields = {**kept, **changes, "id": new_id, "supersedes": [id, *(old.supersedes if in_change else [])]}
        copy = self.build(fields)
        if copy.meaning != old.meaning and (copy.value is not None or copy.text != old.text or copy.within):
            fields |= {name: None for name in ("text", "evidence") if name not in changes}
        revision = self.draft(fields)
        decides = self.needs_approval(revision) and self.may_admit(revision) and not in_change
        made = self.decide(**fields) if decides else self.remember(**fields)
        if made.added == self.position:
            made.revises = id
        if in_change:
            self.reject(id)
        return made

    confirm = revise

    def reject(self, id):
        record = self.closable(id)
        refuse_if(not record.is_pending, "InvalidTransition")
        record.rejected = self.position
        self.void_votes(record.change)
        return record

    def void_votes(self, change):
        for part in self.ledger.parts(change) if change else []:
            part.votes = []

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
        if all(other.erased for other in self.ledger.records if other.key == record.key):
            self.ledger.new_names = {old: new for old, new in self.ledger.new_names.items() if new != record.key}
        return record

    def revert(self, position):
        refuse_if(position >= self.position, "NotFound")
        refuse_if(position == 0, "InvalidTransition")
        before = {record.id: record for record in self.earlier[position - 1].records}
        touched = [r for r in self.earlier[position].records if r.id not in before or vars(r) != vars(before[r.id])]
        concerned = touched + [old for record in touched if record.admitted for old in self.ledger.targets(record)]
        concerned = [self.ledger.find(record.id) for record in concerned]
        refuse_if(not all(self.rules.may_approve(self.actor, record) for record in concerned), "NotAuthorized")
        refuse_if(self.earlier[position].has_rename, "InvalidTransition")
        waiting = [record for record in self.ledger.records if record.is_pending]
        for record in touched:
            self.undo(self.ledger.find(record.id), before.get(record.id), record)
        for record in waiting:
            self.void_votes(not record.is_pending and record.change)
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
            elif (
                status in ("approved", "history")
                and self.may_admit(record)
                and not (self.lacks_evidence(record) or record.change)
            ):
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
        record = Rec(author=self.actor, given=fields, added=self.position, recorded=self.now, **fields)
        record.key = self.ledger.current(record.key)
        refuse_if(record.within and (len(record.scope) != 1 or record.group in record.members), "InvalidRecord")
        return record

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
        if record.within:
            refuse_if(record.value is not None or record.is_parked, "InvalidRecord")
        else:
            refuse_if(record.value is None and record.text is None, "InvalidRecord")
        refuse_if(record.temporary and not record.expires, "InvalidRecord")
        start = self.start(record) if admitting else record.effective
        refuse_if(start and record.expires and record.expires <= start, "InvalidRecord")
        refuse_if(
            not all(Groups([]).holds(record.scope, old.scope) for old in self.ledger.targets(record)), "InvalidRecord"
        )

    def start(self, record):
        return record.effective or self.now

    def closable(self, id):
        record = self.ledger.find(id)
        refuse_if(not self.rules.may_close(self.actor, record), "NotAuthorized")
        return record

    def may_admit(self, record, actor=None):
        return all(self.rules.may_approve(actor or self.actor, each) for each in [record, *self.ledger.targets(record)])

    def needs_approval(self, record):
        if record.within or record.change:
            return True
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
        if len(record.votes) >= self.quorum(record):
            self.enact(record, settles)

    def quorum(self, record):
        return max(self.rules.domain(each.owned_as).get("quorum", 1) for each in [record, *self.ledger.targets(record)])

    def enact(self, record, settles=True):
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
