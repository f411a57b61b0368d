"""Renders what the ledger would publish, now or at an earlier position, and checks stamps against the ledger."""

from collections.abc import Collection, Mapping
from contextlib import suppress
from datetime import datetime
from typing import NamedTuple

from msgspec import DecodeError

from inforce.core.publication_stamp import PublicationStamp
from inforce.core.scope import EVERYWHERE
from inforce.features.publish.outlines import Run
from inforce.features.publish.redactions import Redactions
from inforce.features.publish.render import ROW_GROUPS, render_body
from inforce.features.publish.results import DiscrepancyKind
from inforce.features.publish.runs import StoredRuns
from inforce.ledger import log
from inforce.ledger.entry_queries import memberships_in, snapshot_of
from inforce.ledger.view import View
from inforce.ledger.written_copies import hash_at, memory_id
from inforce.rules.privacy import Privacy
from inforce.service.key_resolver import KeyResolver
from inforce.service.scratch_copies import verified_copy
from inforce.service.session import Session

_MOST_IN_PLACE = 5000  # Records. For more, a checked copy costs little beside the work.

MISMATCH_MESSAGES = {
    DiscrepancyKind.FOREIGN: "was published from another memory or namespace",
    DiscrepancyKind.AHEAD: "was published from changes that this memory does not have, as after restoring a backup",
}


class Rendering(NamedTuple):
    """The bodies of published files at one position, with their stamp and the time for which they were rendered.

    The passing of time changes none of them before `until`.
    """

    stamp: PublicationStamp
    bodies: dict[str, str]
    now: datetime
    until: datetime
    runs: list[Run]


def render_at(
    session: Session,
    names: Collection[str],
    reusable: Mapping[bytes, Run],
    position: int | None = None,
    moment: datetime | None = None,
) -> Rendering:
    """Renders the named files for a position and a moment, by default the latest position and now.

    Where the `reusable` runs leave little to do, it reads the memory itself, as a ruling does. Otherwise it reads a
    copy whose every page and index has been checked.
    """
    if reusable:
        with session.ledger.reading() as view, suppress(DecodeError):  # The check of the copy names the damage.
            if rendering := _render(session, _resolver_at(session, view, position, moment), names, reusable, True):
                return rendering
    with verified_copy(session) as copy, copy.ledger.reading() as view:
        rendering = _render(copy, _resolver_at(copy, view, position, moment), names, reusable, False)
    assert rendering
    return rendering


def _resolver_at(session: Session, latest: View, position: int | None, moment: datetime | None) -> KeyResolver:
    view, now = latest if position is None else latest.at(position), moment or session.now(latest)
    rules = session.ledger.active_policy(view)
    # Anyone may read the files, so nobody has asked for a private scope. An erasure may have taken the last of a name.
    if view.head.erased or session.ledger.holds_private(view, rules.policy):
        memberships = memberships_in(view, rules.policy, rules.aliases)
        view = view.with_privacy(Privacy(rules.policy, memberships, now, session.actor, EVERYWHERE))
    return KeyResolver(view, snapshot_of(view, now, rules.policy, rules.aliases), rules.aliases)


def _render(
    session: Session, resolver: KeyResolver, names: Collection[str], reusable: Mapping[bytes, Run], in_place: bool
) -> Rendering | None:
    """Returns None if that is too much work to do `in_place`."""
    stored, view, with_rows = StoredRuns(resolver), resolver.view, ROW_GROUPS.keys() & names
    redactions = Redactions(stored)
    if in_place and (redactions.needs_search or len(redactions.suspects) > _MOST_IN_PLACE):
        return None
    redacted = redactions.find(session.embeddings)

    def reused(inputs: bytes) -> Run | None:
        run = reusable.get(inputs)
        return run if run and with_rows <= run.rows.keys() and stored.still_holds(run.facts) else None

    planned = [(run, (digest := stored.inputs_of(run, redacted)), reused(digest)) for run in stored.runs]
    if in_place and sum(len(run) for run, _, kept in planned if not kept) > _MOST_IN_PLACE:
        return None
    runs = [kept or stored.render(run, inputs, redacted, with_rows) for run, inputs, kept in planned]
    state, facts = stored.general_state(redacted), [run.facts for run in runs]
    state.has_groups_or_sets = any(fact.has_groups_or_sets for fact in facts)
    state.has_documents = any(fact.has_documents for fact in facts)
    bodies = {name: render_body(name, state, [run.rows.get(name, ()) for run in runs]) for name in names}
    since, until = max(fact.since for fact in facts), min(fact.valid_to for fact in facts)
    stamp = PublicationStamp(view.position, hash_at(view, view.position), memory_id(view), since)
    return Rendering(stamp, bodies, resolver.snapshot.now, until, runs)


def stamp_mismatch(session: Session, stamp: PublicationStamp) -> DiscrepancyKind | None:
    """Returns why a stamp is not from this ledger's log, or None if it is."""
    with session.ledger.reading() as view:
        if stamp.memory != memory_id(view):
            return DiscrepancyKind.FOREIGN
        return None if stamp.hash == hash_at(view, stamp.position) else DiscrepancyKind.AHEAD


def erased_after(session: Session, position: int) -> bool:
    with session.ledger.reading() as view:
        return bool(log.erased_ids(view.connection, view.namespace, position + 1))
