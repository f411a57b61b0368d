"""Finds why no record governs, and what is missing for one to."""

from collections.abc import Container, Mapping, Sequence
from typing import NamedTuple

from inforce.core.entry import Entry
from inforce.core.enums import AbstentionReason, Action
from inforce.core.input_limits import MAX_SHOWN, excerpt
from inforce.rules.ruling_input import KeyQuery


class AbstentionCause(NamedTuple):
    """Why no record governs. `group` names the tuple of the ruling that holds the candidates."""

    reason: AbstentionReason
    group: str | None
    missing: str
    key: str | None = None  # These two are set for an ambiguous question, whose query names no key.
    candidates: Sequence[Entry] = ()

    @property
    def action(self) -> Action:
        return Action.ARCHIVE_ONLY if self.reason is AbstentionReason.ENDED else Action.VERIFY_FIRST


def find_abstention_cause(
    groups: Mapping[str, Sequence[Entry]], unsure: Container[str], query: KeyQuery
) -> AbstentionCause:
    """The first reason that applies. Groups are sorted latest first, and `unsure` gates are no reason."""
    proposed = [entry for entry in groups["pending"] if entry.is_claim]
    if groups["conflicts"]:
        missing = "A decision between claims of equal authority that differ."
        return AbstentionCause(AbstentionReason.CONFLICT, "conflicts", missing)
    if any(gate.id not in unsure for gate in groups["gates"]):
        return AbstentionCause(AbstentionReason.UNRESOLVED, "gates", "An answer to the open question.")
    if groups["exceptions"]:
        return AbstentionCause(AbstentionReason.NEEDS_SCOPE, "exceptions", _scope_to_give(groups["exceptions"], query))
    if proposed and not any(entry.has_evidence for entry in proposed):
        missing = "Evidence for what is proposed, then its approval."
        return AbstentionCause(AbstentionReason.MISSING_EVIDENCE, "pending", missing)
    if groups["pending"]:
        return AbstentionCause(AbstentionReason.PENDING_ONLY, "pending", "Approval of what is proposed.")
    if groups["upcoming"]:
        return AbstentionCause(AbstentionReason.NOT_YET, "upcoming", _what_starts(groups["upcoming"], query))
    if groups["history"]:
        return AbstentionCause(AbstentionReason.ENDED, "history", _what_ended(groups["history"][0], query))
    if groups["rejected"]:
        rejection = groups["rejected"][0].rejection
        why = f": {excerpt(rejection.reason, 300)}" if rejection and rejection.reason else "."
        missing = f"An accepted proposal; the last one was rejected{why}"
        return AbstentionCause(AbstentionReason.REJECTED, "rejected", missing)
    if query.is_hidden_time:
        missing = "A question about the present; this reader is shown no other time."
        return AbstentionCause(AbstentionReason.NO_RECORD, None, missing)
    return AbstentionCause(AbstentionReason.NO_RECORD, None, "A record on this subject; none applies.")


def _scope_to_give(exceptions: Sequence[Entry], query: KeyQuery) -> str:
    lacking = ([pair[0] for pair in entry.where if not query.expanded.has(pair)] for entry in exceptions[:MAX_SHOWN])
    wanted = {tuple(sorted(names)) for names in lacking}
    fewest = [names for names in sorted(wanted) if not any(set(other) < set(names) for other in wanted)]
    return f"The scope: give {' or '.join(' and '.join(map(excerpt, names)) for names in fewest)}."


def _what_starts(upcoming: Sequence[Entry], query: KeyQuery) -> str:
    if len(upcoming) > MAX_SHOWN:  # The group was cut, so the soonest may not be in it.
        return "A record that has started."
    return f"A record that has started; one starts {query.snapshot.format_moment(upcoming[-1].start)}."


def _what_ended(last: Entry, query: KeyQuery) -> str:
    successor = query.snapshot.find(last.superseded_by) if last.superseded_by else None
    if successor and not successor.erased and successor.subject != last.subject:
        under = f"the key {excerpt(successor.key, 512)}" if successor.key else "a note without a key"
        return f"A current record; {under} took over, with the record {excerpt(successor.id, 256)}."
    if last.end <= query.as_of:
        return f"A current record; the last one ended {query.snapshot.format_moment(last.end)}."
    return "A current record; the last one is archived."
