"""Renders what the ledger would publish, now or at an earlier position, and checks stamps against the ledger."""

from datetime import datetime
from typing import NamedTuple

from inforce.core.entry import Entry
from inforce.core.publication_stamp import PublicationStamp
from inforce.core.record import Record
from inforce.core.scope import EVERYWHERE
from inforce.features.ask.corrections import as_claim_if_only_a_fact
from inforce.features.publish.build_rows import build_state, last_change, withhold_blocked
from inforce.features.publish.render import render_bodies
from inforce.features.publish.results import DiscrepancyKind
from inforce.features.withhold.blocked_records import BlockChecker, may_block
from inforce.ledger import log
from inforce.ledger.entry_queries import memberships_in, snapshot_of
from inforce.ledger.written_copies import hash_at, memory_id
from inforce.rules.privacy import Privacy
from inforce.service.key_resolver import KeyResolver
from inforce.service.scratch_copies import verified_copy
from inforce.service.session import Session
from inforce.sources.instruction_files import is_instruction_file

MISMATCH_MESSAGES = {
    DiscrepancyKind.FOREIGN: "was published from another memory or namespace",
    DiscrepancyKind.AHEAD: "was published from changes that this memory does not have, as after restoring a backup",
}


class Rendering(NamedTuple):
    """The bodies of all published files at one position, with their stamp and the time for which they were rendered."""

    stamp: PublicationStamp
    bodies: dict[str, str]
    now: datetime


def render_at(session: Session, position: int | None = None, moment: datetime | None = None) -> Rendering:
    """Renders the publication for a position and a moment, by default the latest position and now."""
    with verified_copy(session) as copy, copy.ledger.reading() as latest:
        view, now = latest if position is None else latest.at(position), moment or session.now(latest)
        rules = copy.ledger.active_policy(view)
        # Anyone may read the files, so nobody has asked for a private scope.
        memberships = memberships_in(view, rules.policy, rules.aliases)
        view = view.with_privacy(Privacy(rules.policy, memberships, now, session.actor, EVERYWHERE))
        entries = view.everything()
        resolver = KeyResolver(view, snapshot_of(view, now, rules.policy, rules.aliases), rules.aliases)
        state = build_state(
            map(as_claim_if_only_a_fact, entries),
            resolver.snapshot,
            lambda key, scope: resolver.resolve(key, scope, None, None),
        )
        redacted = _redacted_records(BlockChecker(resolver, copy.embeddings), entries, now)
        withhold_blocked(state, redacted)
        state.patterns = {entry.id: entry.matches for entry in entries if entry.matches and entry.id not in redacted}
        state.instructed = {entry.id for entry in entries if entry.mirror and is_instruction_file(entry.mirror.file)}
        since = last_change(entries, resolver.snapshot)
        stamp = PublicationStamp(view.position, hash_at(view, view.position), memory_id(view), since)
    return Rendering(stamp, render_bodies(state), now)


def _redacted_records(blocks: BlockChecker, entries: list[Entry], now: datetime) -> dict[str, Record]:
    """Returns, by id, the redacted form of each record that agents may not see in full.

    Agents read the published files, so this applies even when a person publishes.
    """
    if not any(map(may_block, entries)):
        return {}
    records = [entry.as_record(now) for entry in entries if not entry.gone]
    blocks.expect(records, entries)
    return {record.id: shown for record in records if (shown := blocks.redacted(record, {})) != record}


def stamp_mismatch(session: Session, stamp: PublicationStamp) -> DiscrepancyKind | None:
    """Returns why a stamp is not from this ledger's log, or None if it is."""
    with session.ledger.reading() as view:
        if stamp.memory != memory_id(view):
            return DiscrepancyKind.FOREIGN
        return None if stamp.hash == hash_at(view, stamp.position) else DiscrepancyKind.AHEAD


def erased_after(session: Session, position: int) -> bool:
    with session.ledger.reading() as view:
        return bool(log.erased_ids(view.connection, view.namespace, position + 1))
