"""What approving a membership would move: the keys whose rulings change for its members, and new conflicts."""

from collections.abc import Iterator
from datetime import datetime
from functools import cache

from inforce.core.entry import Entry
from inforce.core.input_limits import MAX_SHOWN, excerpt
from inforce.core.scope import Pair, scope_text, single_values
from inforce.rules.groups import rival_memberships, spelled_members
from inforce.rules.resolve import Resolution
from inforce.rules.scope_crossings import with_current_scope
from inforce.rules.visibility import Visibility
from inforce.service.trial_rulings import TrialRulings

_MAX_RULINGS = 2000  # For all the diffs of one call.


class MembershipMoves:
    """The warnings name keys and no values, since a value may be blocked."""

    def __init__(self, rulings: TrialRulings) -> None:
        self._rulings, self._left = rulings, _MAX_RULINGS
        self._policy, stamp = rulings.trial.policy, rulings.trial.stamp
        self._visibility = Visibility.of(stamp.actor, self._policy, stamp.recorded)
        self._records_of = cache(self._read_records_of)

    def warnings(self, membership: Entry) -> list[str]:
        as_of = max(membership.start, self._rulings.after.now)
        as_of = as_of if membership.covers(as_of) else membership.start
        warnings: list[str] = []
        for member, spelling in spelled_members(membership, self._policy).items():
            if self._left > 0:
                warnings += self._warnings_for(member, {member[0]: spelling}, as_of)
            if self._left <= 0:
                return [*warnings, "Too much would move to work it all out; other values may change, or conflict."]
        return warnings

    def _warnings_for(self, member: Pair, scope: dict[str, str], as_of: datetime) -> Iterator[str]:
        changed: dict[str, None] = {}
        conflicts: dict[str, None] = {}
        self._left -= 1
        for record, asked in self._questions(member, scope, as_of):
            if self._left <= 0:
                break
            self._left -= 1
            was, would_be, _ = self._rulings.compare(record, asked, as_of)
            if _outcome(was) != _outcome(would_be):
                (conflicts if would_be.groups["conflicts"] else changed)[record.key or ""] = None
        if changed:
            yield f"For {scope_text(scope)}, it would change the ruling on {_listed(changed)}."
        if conflicts:
            yield f"For {scope_text(scope)}, it would create a conflict on {_listed(conflicts)}."
        for rivals in rival_memberships(member, self._rulings.after.memberships, as_of):
            yield f"It would conflict: {scope_text(scope)} would be in more than one {min(rivals[0].within)} at once."

    def _questions(
        self, member: Pair, scope: dict[str, str], as_of: datetime
    ) -> Iterator[tuple[Entry, dict[str, str]]]:
        """Each record of a group that the member joins or leaves, with its scope narrowed to the member."""
        states = self._rulings.before, self._rulings.after
        before, after = (state.memberships.expand(frozenset([member]), as_of) for state in states)
        seen = set()
        for record in (record for group in sorted(before.pairs ^ after.pairs) for record in self._records_of(group)):
            rest = {
                pair[0]: record.scope[pair[0]] for pair in record.where if not (before.has(pair) or after.has(pair))
            }
            question = record.subject, frozenset(rest.items())
            if record.in_force(as_of) and member[0] not in rest and question not in seen:
                seen.add(question)
                yield record, rest | scope

    def _read_records_of(self, group: Pair) -> list[Entry]:
        view, trial = self._rulings.view, self._rulings.trial
        spellings = [group, *((group[0], alias) for alias in trial.aliases.get(group, ()))]
        entries = {entry.id: entry for pair in spellings for entry in view.with_scope(pair)} | trial.changed
        keyed = (with_current_scope(entry, self._policy) for entry in entries.values() if entry.key)
        return [
            entry
            for entry in keyed
            if group in single_values(entry.where) and (not self._visibility or self._visibility.covers(entry.subject))
        ]


def _outcome(resolution: Resolution) -> object:
    rivals = {entry.id for entry in resolution.groups["conflicts"]}
    return resolution.record and resolution.record.meaning, resolution.action, rivals


def _listed(keys: dict[str, None]) -> str:
    more = f" and {len(keys) - MAX_SHOWN:,} more" if len(keys) > MAX_SHOWN else ""
    return ", ".join(excerpt(key, 256) for key in sorted(keys)[:MAX_SHOWN]) + more
