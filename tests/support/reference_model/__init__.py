"""A second, deliberately simple implementation of the rules, to compare the product with.

Nothing is indexed or cached: every question compares every pair of records. It must import nothing from `inforce`.
"""

from support.reference_model.records import TICK, Ledger, Refused, Rules, refuse_if
from support.reference_model.rulings import Question
from support.reference_model.scopes import as_sets
from support.reference_model.writes import Write

__all__ = ["Model", "Refused"]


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
        ledger.position, ledger.has_rename = ledger.position + 1, False
        ledger.recorded = max(self.clock(), ledger.recorded + TICK)
        write = Write(self.rules, self.ledgers, ledger, actor)
        record = getattr(write, verb)(**arguments)
        write.refuse_circles()
        if not ledger.same_as(self.ledger):
            self.ledgers.append(ledger)
        return record and self.ledger.status(self.ledger.find(record.id), self.now)

    def get(self, key, scope=None, as_of=None, known_at=None, risk=None, without_erased=False):
        ledger, now = self.as_known(known_at)
        question = Question(self.rules, ledger, now, ledger.current(key), as_sets(scope or {}), as_of or now, risk)
        if without_erased:
            question.compatible = [record for record in question.compatible if not record.erased]
        return question.ruling()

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
