"""Compiles all rules for the cache from which the hook answers a tool call."""

from collections.abc import Callable

from inforce.calls.patterns import Pattern
from inforce.core.entry import Entry
from inforce.core.enums import Action, Kind
from inforce.core.record import Record, as_personal
from inforce.core.ruling import breach_lines
from inforce.core.scope import PATH_SCOPE
from inforce.core.time import FOREVER
from inforce.features.ask.commands import paths_of
from inforce.features.rules.rules import rules
from inforce.features.withhold.withhold import redact_for_actor
from inforce.matching.named_calls.compile import patterns_of
from inforce.rules.ruling_input import KeyQuery
from inforce.service.key_resolver import open_resolver
from inforce.service.rule_cache import CachedRule, RuleCache
from inforce.service.session import Session


def compile_rules(session: Session, exceptions_to: Callable[[Record], tuple[Pattern, ...]] | None = None) -> RuleCache:
    """The patterns of every constraint that may hold, with a ready reply where the ruling can only be one.

    Scopes, hidden rules, proposals and the ruling log are all left to `check`. `exceptions_to` is given for the
    personal memory, and says where a rule gives way to a project.
    """
    with open_resolver(session) as resolver:
        head, snapshot = resolver.view.head, resolver.snapshot
        entries = resolver.view.unrestricted.briefed()
        now, query = snapshot.now, KeyQuery.about(None, {}, snapshot.now, None, snapshot)
        changes = (
            moment for entry in resolver.view.unrestricted.secrets() + entries for moment in (entry.start, entry.end)
        )
        until = min((moment for moment in changes if moment > now), default=FOREVER)
    listed = () if snapshot.policy.log_rulings else redact_for_actor(session, rules(session, None))
    shown = {rule.record.id: rule.record for rule in listed if rule.patterns}

    def cached(entry: Entry) -> CachedRule:
        record, replies = shown.get(entry.id), {}
        bans = patterns_of(entry).bans
        if record and exceptions_to:
            exceptions, record = exceptions_to(record), as_personal(record)
            bans = tuple(ban._replace(exceptions=ban.exceptions + exceptions) for ban in bans)
        is_plain = entry.scope.keys() <= {PATH_SCOPE} and not (entry.hint or entry.key or query.relative_time_of(entry))
        if record and record.text and is_plain and entry.force is not Action.WARN:
            replies = {action.value: breach_lines(action, record) for action in {entry.force, Action.VERIFY_FIRST}}
        return CachedRule(bans, paths_of(entry), replies)

    may_hold = (entry for entry in entries if entry.kind is Kind.CONSTRAINT and (entry.pending or entry.in_force(now)))
    compiled = [cached(entry) for entry in may_hold if patterns_of(entry).bans]
    return RuleCache(head.hash.hex(), now.timestamp(), until.timestamp(), tuple(compiled))
